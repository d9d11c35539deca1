---
what: The site's sge_request on head has -binding linear:1, written with serial jobs in mind. Jobs of the parallel
  environment smp are bound to one core too, so their workers share it and they run at half speed.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    add_pe smp 4 '$pe_slots'
    set_queue pe_list smp
    printf '%s\n' '-j y' '-binding linear:1' >$COMMON/sge_request
hurts:
  head: |
    work='for i in $(seq $NSLOTS); do nice -n 19 timeout 200 sha256sum /dev/zero & done; wait'
    for user in alice bob alice bob; do send $user -N solver -pe smp 2 /bin/sh -c "$work"; done
    wait_for jobs_in r 2
    sleep 75
  node01: |
    pids=$(pidof sha256sum)
    [[ $(wc -w <<<"$pids") == 2 ]]
    for pid in $pids; do grep -E '^Cpus_allowed_list:\s+[0-9]+$' /proc/$pid/status; done
undo:
  head: |
    rm -f $COMMON/sge_request
    clear_jobs
    set_queue pe_list NONE
    qconf -dp smp
  node01: wait_for is_gone sha256sum
  node02: wait_for is_gone sha256sum
expect: {rule: node-crowded, host: head, says: 'binding linear:1'}
