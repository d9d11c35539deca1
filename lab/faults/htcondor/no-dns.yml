---
what: NO_DNS was switched on on node01 during a name server outage and left so, while CONDOR_HOST is still a host name.
  Since its restart the node cannot find the collector's address, so it is out of the pool and jobs wait.
inject:
  submit01: run_a_job_everywhere; sleep 2
  node01: |
    restart condor_master
    eventually is_unlisted node01
    printf '%s\n' 'NO_DNS = True' 'DEFAULT_DOMAIN_NAME = example.org' >>$FAULT_CONFIG
    daemon condor_master || true
    sleep 8
hurts:
  submit01: |
    submit_long alice 2
    submit_long bob 2
    eventually has_jobs 2 'JobStatus == 2'
    sleep 12
    has_jobs 2 'JobStatus == 1 && NumJobStarts == 0'
    is_unlisted node01
undo:
  submit01: clear_jobs
  node01: |
    restart condor_master
    rm -f $FAULT_CONFIG
    daemon condor_master
    listed() { ! is_unlisted node01; }
    eventually listed
expect: {rule: cluster-server-disagreement, host: node01, says: 'NO_DNS is true'}
