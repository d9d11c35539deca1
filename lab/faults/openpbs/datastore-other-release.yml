---
what: >-
  The datastore on head is still marked as PostgreSQL 13's (datastore/PG_VERSION), as after a system upgrade that
  brought PostgreSQL 15 and did not convert it. The data service refuses it, so pbs_server does not come up and
  nobody can submit.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    stop_daemon pbs_server
    wait_for is_stopped postgres
    cp -p $PBS_HOME/datastore/PG_VERSION /root/PG_VERSION.before
    echo 13 >$PBS_HOME/datastore/PG_VERSION
    start_daemon pbs_server || true
    sleep 2
hurts:
  head: |
    is_refused alice -f
    is_refused bob -f
undo:
  head: |
    if is_running pbs_server; then crash_daemon pbs_server; fi
    cat /root/PG_VERSION.before >$PBS_HOME/datastore/PG_VERSION
    start_daemon pbs_server
    wait_for qstat -B
    wait_for nodes_are_free
expect: {rule: config-invalid, host: head, says: 'says 13'}
