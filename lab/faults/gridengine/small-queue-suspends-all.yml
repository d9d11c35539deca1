---
what: A new queue for small service jobs, set on head, has all.q in its subordinate_list, so one idle service job on
  each node suspends all.q and all its jobs.
inject:
  head first: run_a_job_everywhere; sleep 2
  head: |
    qconf -sq all.q | load -Aq queue qname service.q slots 1 seq_no 10 subordinate_list all.q=1
    for user in alice bob; do send $user -q all.q /bin/sleep 600; done
    wait_for jobs_in r 2
    for node in node01 node02; do send alice -N monitor -q service.q@$node /bin/sleep 6000; done
    wait_for jobs_in S 2
hurts:
  head: |
    a_job_waits
    jobs_in S 2
undo:
  head: |
    clear_jobs
    qconf -dq service.q
expect: {rule: jobs-stalled, host: head, says: service.q has subordinate_list all.q=1}
