---
what: >-
  ShadowLog on submit01 belongs to root after a log rotation, so every shadow dies as it starts and no job runs.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
    mv /var/log/condor/ShadowLog /var/log/condor/ShadowLog.1
    install -m 644 /dev/null /var/log/condor/ShadowLog
hurts:
  submit01: |
    a_job_fails_to_start
undo:
  submit01: |
    clear_jobs
  submit01 again: |
    mv /var/log/condor/ShadowLog.1 /var/log/condor/ShadowLog
expect: {rule: job-needs-unmet, host: submit01, says: 'ShadowLog, which belongs to root'}
