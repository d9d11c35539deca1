---
what: workq was put into a partition that has no scheduler, so its jobs wait without a comment.
inject:
  head: |
    qmgr -c 'set queue workq partition = p1'
hurts:
  head: |
    a_job_waits
    submit_as bob true
    next_cycle
undo:
  head: |
    qmgr -c 'unset queue workq partition'
expect: {rule: nothing-can-run, host: head, says: 'partition = p1, and no scheduler'}
