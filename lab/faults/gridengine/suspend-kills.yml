---
what: >-
  suspend_method of all.q, set on head, is SIGTERM where SIGTSTP was meant. So when a job in the queue urgent
  suspends all.q on a node, the jobs there are killed, not paused, and their work is lost.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    qconf -sq all.q | load -Aq queue qname urgent slots 1 seq_no 10 subordinate_list all.q=1
    set_queue suspend_method SIGTERM
hurts:
  head: |
    ids=$(for user in alice bob alice bob; do send $user -q all.q /bin/sleep 900; done)
    wait_for jobs_in r 4
    sleep 3
    urgent=$(send alice -q urgent@node01 /bin/sleep 8; send bob -q urgent@node02 /bin/sleep 8)
    for id in $ids; do
        wait_for is_accounted $id
        if ended_well $id; then exit 1; fi
    done
    for id in $urgent; do wait_for ended_well $id; done
undo:
  head: |
    clear_jobs
    set_queue suspend_method NONE
    qconf -dq urgent
expect: {rule: config-warning, host: head, says: 'suspend_method = SIGTERM'}
