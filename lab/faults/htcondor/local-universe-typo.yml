---
what: >-
  START_LOCAL_UNIVERSE on submit01 was meant to limit the number of local jobs, but misspells
  TotalLocalJobsRunning, so it is undefined and no local universe job ever starts.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
    configure 'START_LOCAL_UNIVERSE = TotalLocalJobRunning < 20'
    sleep 2
hurts:
  submit01: |
    a_job_waits 'universe = local'
    a_job_waits 'universe = local'
    has_jobs 4 'JobStatus == 1'
undo:
  submit01: |
    clear_jobs
  submit01 again: |
    unconfigure
    sleep 2
expect: {rule: jobs-stalled, host: submit01, says: 'TotalLocalJobRunning is misspelt'}
