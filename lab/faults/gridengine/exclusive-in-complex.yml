---
what: >-
  The resource exclusive was added to the complex on head with the default 1 where 0 was meant, so every serial job
  takes a whole node, and jobs wait while half the slots are idle.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    set_complex exclusive excl BOOL EXCL YES YES 1 1000
    set_nodes complex_values exclusive=true
hurts:
  head: |
    for user in alice bob alice bob; do send $user /bin/sleep 200; done
    sleep 7
    jobs_in r 2
    jobs_in qw 2
undo:
  head: |
    clear_jobs
    set_nodes complex_values NONE
    set_complex exclusive
expect: {rule: job-limit-reached, host: head, says: 'exclusive the default 1'}
