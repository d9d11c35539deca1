---
what: The prolog of all.q, set on head, is sge@/usr/local/sbin/job-note, copied from a cluster whose admin account
  is sge. The script is there, but the nodes have no such account to run it as, so no job starts.
inject:
  head: run_a_job_everywhere; sleep 2
  node01: &make |
    printf '%s\n' '#!/bin/sh' 'logger -t sge "job $JOB_ID starts" 2>/dev/null' 'exit 0' >/usr/local/sbin/job-note
    chmod 755 /usr/local/sbin/job-note
  node02: *make
  head again: set_queue prolog sge@/usr/local/sbin/job-note
hurts:
  head: |
    ids=$(for user in alice bob alice bob; do send $user /bin/true; done)
    wait_for eval 'has_state E || jobs_in Eqw 4'
    sleep 6
    for id in $ids; do if ended_well "$id"; then exit 1; fi; done
undo:
  head: |
    set_queue prolog NONE
    clear_jobs
  node01: rm -f /usr/local/sbin/job-note
  node02: rm -f /usr/local/sbin/job-note
expect: {rule: user-lookup-failure, host: head, says: 'prolog = sge@'}
