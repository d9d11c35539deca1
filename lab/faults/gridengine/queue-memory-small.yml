---
what: complex_values of all.q, set on head, still gives the consumable virtual_free as 2G, the size of the former
  nodes. The present nodes offer 20G each, but only one 2G job runs on each, and the others wait while half the slots
  are idle.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    set_complex virtual_free vf MEMORY '<=' YES YES 0 0
    set_nodes complex_values virtual_free=20G
    set_queue complex_values virtual_free=2G
hurts:
  head: |
    for user in alice bob alice bob; do send $user -l virtual_free=2G /bin/sleep 600; done
    wait_for jobs_in r 2
    sleep 5
    jobs_in qw 2
undo:
  head: |
    clear_jobs
    set_queue complex_values NONE
    set_nodes complex_values NONE
    set_complex virtual_free vf MEMORY '<=' YES NO 0 0
expect: {rule: job-limit-reached, host: head, says: 'complex_values virtual_free=2G'}
