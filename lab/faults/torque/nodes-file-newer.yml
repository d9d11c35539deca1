---
what: node02 was added to server_priv/nodes on head, and pbs_server was not restarted, so it does not have the node.
inject:
  head: |
    qmgr -c 'delete node node02'
    sleep 2
    echo 'node02 np=4' >>$TORQUE_HOME/server_priv/nodes
hurts:
  head: is_refused alice -l nodes=2:ppn=4
undo:
  head: stop_daemon pbs_server; start_daemon pbs_server; wait_for qstat -B
  node01: stop_daemon pbs_mom; start_daemon pbs_mom
  node02: stop_daemon pbs_mom; start_daemon pbs_mom
  head again: clear_jobs; wait_for nodes_are_free; restart_maui
expect: {rule: config-invalid, host: head, says: reads it only as it starts}
