---
what: >-
  node_fail_requeue of the server on head was set to 0, meant as at once but read as never. When node02 lost its MoM
  and its jobs in a crash, the jobs stayed in state R and are never run again on node01, which is idle.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    qmgr -c 'set server node_fail_requeue = 0'
    pbsnodes -o node01
    for user in alice bob alice bob; do
        job=$(submit_as $user 'sleep 60' -r y)
        wait_for job_is_running "$job"
    done
    pbsnodes -r node01
    sleep 2
  node02: |
    crash_daemon pbs_mom
    ps -u alice,bob -o pid= | xargs -r kill -KILL || true
hurts:
  head: |
    wait_for node_is node02 down
    sleep 76
    (($(qselect -s R | wc -l) == 4))
undo:
  node02: |
    daemon $OPENPBS_PREFIX/sbin/pbs_mom
  head: |
    qmgr -c 'set server node_fail_requeue = 310'
    wait_for node_is node02 '\(free\|job-busy\)'
    sleep 2
    clear_jobs
    wait_for nodes_are_free
expect: {rule: config-warning, host: head, says: 'node_fail_requeue = 0'}
