---
what: >-
  The consumable gpu was added to the complex on head with the default 1 where 0 was meant. Only node02 has a GPU,
  so ordinary jobs run one at a time there, and the rest wait while three of four slots are idle.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    set_complex gpu gpu INT '<=' YES YES 1 0
    qconf -rattr exechost complex_values gpu=0 node01.example.org
    qconf -rattr exechost complex_values gpu=1 node02.example.org
hurts:
  head: |
    for user in alice bob alice bob; do send $user /bin/sleep 900; done
    wait_for jobs_in r 1
    sleep 7
    jobs_in qw 3
undo:
  head: |
    clear_jobs
    set_nodes complex_values NONE
    set_complex gpu
expect: {rule: job-limit-reached, host: head, says: 'default of 1'}
