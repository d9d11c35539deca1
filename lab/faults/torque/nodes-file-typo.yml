---
what: A hand edit left 'np = 4', with spaces, for node02 in server_priv/nodes on head, so the node is unusable since
  pbs_server was restarted.
inject:
  head first: run_a_job_everywhere; sleep 2
  head: |
    stop_daemon pbs_server
    cp -p $TORQUE_HOME/server_priv/nodes /root/nodes
    sed -i '/^node02/s/np=4/np = 4/' $TORQUE_HOME/server_priv/nodes
    start_daemon pbs_server || true
    sleep 8
hurts:
  head: |
    m=result.$RANDOM
    for u in alice bob; do submit_as $u "touch $m" -l nodes=2:ppn=4 || true; done
    sleep 10
    [[ ! -e /home/alice/$m && ! -e /home/bob/$m ]]
undo:
  head: stop_daemon pbs_server; mv /root/nodes $TORQUE_HOME/server_priv/nodes; start_daemon pbs_server; wait_for qstat -B
  node01: stop_daemon pbs_mom; start_daemon pbs_mom
  node02: stop_daemon pbs_mom; start_daemon pbs_mom
  head again: clear_jobs; wait_for nodes_are_free; restart_maui
expect: {rule: config-invalid, host: head, says: node02 np = 4}
