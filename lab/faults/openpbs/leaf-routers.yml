---
what: PBS_LEAF_ROUTERS on node01 names a host without pbs_comm, so the server loses the node.
inject:
  node01: |
    cp -p /etc/pbs.conf /root/pbs.conf
    echo PBS_LEAF_ROUTERS=node02 >>/etc/pbs.conf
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
expect: {rule: node-down, host: head, says: 'PBS_LEAF_ROUTERS = node02'}
