---
what: >-
  The host name of head was changed to hpc-master, which neither /etc/hosts nor the PBS configuration knows. Since
  PBS was restarted there, jobs are accepted but never start although the nodes are free.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    daemon /etc/init.d/pbs stop
    hostname hpc-master
    daemon /etc/init.d/pbs start || true
hurts:
  head: |
    mark=ran.$RANDOM
    for user in alice bob alice bob; do
        submit_as $user "touch $mark" || true
    done
    sleep 12
    [[ ! -e /home/alice/$mark && ! -e /home/bob/$mark ]]
undo:
  head: |
    hostname head
    daemon /etc/init.d/pbs stop || true
    daemon /etc/init.d/pbs start
    wait_for qstat -B
    clear_jobs
  node01: |
    stop_daemon pbs_mom
    start_daemon pbs_mom
  node02: |
    stop_daemon pbs_mom
    start_daemon pbs_mom
  head again: |
    wait_for nodes_are_free
expect: {rule: jobs-stalled, host: hpc-master, says: 'host name hpc-master'}
