---
what: The WANT_HOLD policy on cm and node01 compares a job's ImageSize, in KiB, with the slot's Memory, in MiB, so the
  nodes put jobs on hold for their memory although they are far below their request.
inject:
  submit01: run_a_job_everywhere; sleep 2
  cm: &policy |
    configure 'MEMORY_EXCEEDED = (ImageSize > Memory) =?= True' 'PREEMPT = $(MEMORY_EXCEEDED)' \
        'WANT_SUSPEND = False' 'WANT_HOLD = $(MEMORY_EXCEEDED)' \
        'WANT_HOLD_REASON = "Job exceeded the memory of its slot"'
    sleep 2
  node01: *policy
hurts:
  submit01: |
    submit_long alice 2
    submit_long bob 2
    eventually has_jobs 4 'JobStatus == 5 && HoldReasonCode == 21'
undo:
  cm: unconfigure
  node01: unconfigure
  submit01: clear_jobs; sleep 2
expect: {rule: job-launch-failure, host: node01, says: 'WANT_HOLD = '}
