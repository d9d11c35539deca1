---
what: After an update of /etc/services, node01 looks for the qmaster on port 536.
inject:
  node01: |
    stop_execd
    cp /etc/services /root/services
    sed -i s/6444/536/ /etc/services
    start_execd
hurts:
  head: wait_for has_state u
undo:
  node01: |
    crash sge_execd
    cp /root/services /etc/services
    start_execd
  head: wait_for all_nodes_report
expect: {rule: config-invalid, host: node01, says: 'port 536.*6444'}
