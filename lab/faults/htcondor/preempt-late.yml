---
what: PREEMPT on the nodes has seconds where hours were meant, so jobs run for a while, are evicted, and start again.
inject:
  cm: &preempt configure 'PREEMPT = (time() - JobStart) > 22'
  node01: *preempt
hurts:
  submit01: |
    submit_long alice 1
    submit_long bob 1
    sleep 45
    eventually has_jobs 2 'NumShadowStarts > 2'
undo:
  cm: unconfigure
  node01: unconfigure
expect: {rule: job-failed, host: submit01, says: PREEMPT = }
