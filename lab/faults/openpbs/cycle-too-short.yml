---
what: >-
  sched_cycle_length of the scheduler on head is 2, meant as minutes but read as seconds. Each cycle ends while it
  is still trying the first few jobs, which the site's allocation hook rightly defers, so the runnable jobs behind
  them are never considered and wait on an idle cluster.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    add_hook allocation runjob 'e = pbs.event()
    if e.job.Account_Name:
        import subprocess
        left = int(subprocess.check_output(["/usr/local/sbin/balance", str(e.job.Account_Name)]))
        if left <= 0:
            e.reject("the allocation of %s is used up for this month" % e.job.Account_Name)
    e.accept()'
    rm /tmp/hook.py
    cat >/usr/local/sbin/balance <<'END'
    #!/bin/sh
    /bin/sleep 1
    /usr/bin/awk -v a="$1" '$1 == a { n = $2 } END { print n + 0 }' /var/lib/allocations
    END
    chmod 755 /usr/local/sbin/balance
    printf 'astro 0\nchem 52000\n' >/var/lib/allocations
    qmgr -c 'set sched default sched_cycle_length = 2'
    sleep 2
hurts:
  head: |
    for _ in 1 2 3 4; do
        submit true -A astro
    done
    jobs=()
    for user in alice bob; do
        for _ in 1 2; do
            jobs+=("$(submit_as $user 'sleep 1')")
        done
    done
    sleep 20
    for job in "${jobs[@]}"; do
        [[ $(job_state "$job") == Q ]]
    done
undo:
  head: |
    qmgr -c 'delete hook allocation'
    qmgr -c 'set sched default sched_cycle_length = 00:20:00'
    clear_jobs
    rm /usr/local/sbin/balance /var/lib/allocations
expect: {rule: server-overloaded, host: head, says: 'sched_cycle_length = 00:00:02'}
