---
what: >-
  reschedule_unknown in the global configuration on head is 0:0:1 where 1:0:0 was meant, and all.q is rerunnable. So
  a short stop of an execd, which jobs should survive, makes the qmaster start the node's jobs again from the
  beginning, and their work is lost.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    set_queue rerun TRUE
    set_global reschedule_unknown 00:00:01
    sleep 4
hurts:
  head: |
    for user in alice bob alice bob; do send $user /bin/sleep 400; done
    wait_for jobs_in r 4
    sleep 4
  node02: |
    stop_execd
  head again: |
    wait_for jobs_in 'Rq|Rr' 2
  node02 again: |
    start_execd
  head once more: |
    wait_for all_nodes_report
    sleep 4
    jobs_in "Rq|Rr|Rt" 2
undo:
  node02: |
    pidof sge_execd || start_execd
  head: |
    set_global reschedule_unknown 00:00:00
    set_queue rerun FALSE
    clear_jobs
  node02 again: |
    stop_execd
    rm -rf /var/spool/gridengine/execd/node02/{active_jobs,jobs}/*
    start_execd
  head again: sleep 4; wait_for all_nodes_report
expect: {rule: config-invalid, host: head, says: 'reschedule_unknown is'}
