---
what: execd_spool_dir names a disk that node01 does not have, so its execd does not come back from a restart.
inject:
  head: set_global execd_spool_dir /local/sge/spool
  node01: |
    stop_execd
    start_execd
hurts:
  node01: |
    sleep 2
    is_gone sge_execd
undo:
  head: set_global execd_spool_dir /var/spool/gridengine/execd
  node01: start_execd
  head again: wait_for all_nodes_report
expect: {rule: config-invalid, host: node01, says: 'execd_spool_dir /local/sge/spool'}
