---
what: A typo in postgresql.conf keeps the datastore, and so pbs_server, from starting.
inject:
  head: |
    stop_daemon pbs_server
    wait_for is_stopped postgres
    echo "shared_bufers = 1GB" >>$PBS_HOME/datastore/postgresql.conf
    timeout 8 bash -c ". /opt/lab/gym/openpbs.sh; start_daemon pbs_server" || true
    sleep 2
hurts:
  head: |
    ! qstat -B
undo:
  head: |
    sed -i /shared_bufers/d $PBS_HOME/datastore/postgresql.conf
    ! is_running pbs_server || crash_daemon pbs_server
    start_daemon pbs_server
    wait_for qstat -B
expect: {rule: config-invalid, host: head, says: 'postgresql.conf'}
