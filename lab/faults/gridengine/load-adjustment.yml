---
what: job_load_adjustments is 100, far above the load threshold, so one job closes its node for minutes.
inject:
  head: |
    set_queue load_thresholds np_load_avg=20
    set_scheduler job_load_adjustments np_load_avg=100
hurts:
  head: |
    for user in alice bob alice bob; do send $user /bin/sleep 200; done
    sleep 7
    jobs_in qw 2
undo:
  head: |
    set_queue load_thresholds NONE
    set_scheduler job_load_adjustments NONE
expect: {rule: job-limit-reached, host: head, says: 'job_load_adjustments is np_load_avg=100'}
