---
what: NUM_CPUS on node01 was left at 1 after a test, so jobs wait for cores that the node has.
inject:
  node01: |
    configure 'NUM_CPUS = 1'
    restart condor_startd
    eventually pidof condor_startd
hurts:
  submit01: |
    submit_long alice 2
    submit_long bob 2
    eventually has_jobs 3 'JobStatus == 2'
    sleep 8
    has_jobs 1 'JobStatus == 1'
undo:
  submit01: clear_jobs
  node01: unconfigure; restart condor_startd; eventually pidof condor_startd
expect: {rule: jobs-stalled, host: submit01, says: NUM_CPUS = 1}
