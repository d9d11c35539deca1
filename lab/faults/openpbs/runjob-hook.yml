---
what: The runjob hook check_budget cannot reach its database and rejects every start.
inject:
  head: |
    add_hook check_budget runjob 'pbs.event().reject("try later")'
hurts:
  head: |
    a_job_waits
    submit_as bob true
    next_cycle
undo:
  head: |
    qmgr -c 'delete hook check_budget'
expect: {rule: job-launch-failure, host: head, says: 'runjob hook check_budget'}
