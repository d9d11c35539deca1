---
what: PREEMPT on cm and node01 compares the disk that a job asks for, in KiB, with a limit in GiB, so every job is evicted.
inject:
  cm: &policy |
    configure 'PREEMPT = TARGET.RequestDisk > 100' 'WANT_SUSPEND = false' 'WANT_VACATE = false' 'POLLING_INTERVAL = 1'
  node01: *policy
hurts:
  submit01: |
    submit_long alice 1
    submit_long bob 1
    eventually has_jobs 2 'NumShadowStarts > 2'
undo:
  cm: unconfigure
  node01: unconfigure
expect: {rule: job-launch-failure, host: node01, says: 'PREEMPT'}
