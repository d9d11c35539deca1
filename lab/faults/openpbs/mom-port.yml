---
what: PBS_MOM_SERVICE_PORT in pbs.conf on node01 was changed there alone, so the server loses the node.
inject:
  node01: |
    cp -p /etc/pbs.conf /root/pbs.conf
    printf 'PBS_MOM_SERVICE_PORT=15012\nPBS_MANAGER_SERVICE_PORT=15013\n' >>/etc/pbs.conf
    stop_daemon pbs_mom
    start_daemon pbs_mom
hurts:
  head: |
    sleep 3
    node_is node01 down
undo:
  node01: |
    cp -p /root/pbs.conf /etc/pbs.conf
    stop_daemon pbs_mom
    start_daemon pbs_mom
expect: {rule: config-invalid, host: node01, says: 'PBS_MOM_SERVICE_PORT is 15012'}
