---
what: The epilog of all.q, /usr/local/sbin/job-sweep on both nodes, is meant to end a job's leftover processes but
  takes those of every job of the same owner on the node. When one job ends, its owner's other jobs there are
  killed.
inject:
  head: run_a_job_everywhere; sleep 2
  node01: &make |
    printf '%s\n' '#!/bin/bash' 'for dir in "${SGE_JOB_SPOOL_DIR%/*}"/*; do' \
      '    grep -qx "job_owner=$USER" "$dir/config" || continue' \
      '    pid=$(cat "$dir/job_pid") && ((pid > 1)) && kill -KILL -- "-$pid"' \
      'done 2>/dev/null' 'exit 0' >/usr/local/sbin/job-sweep
    chmod 755 /usr/local/sbin/job-sweep
  node02: *make
  head again: set_queue epilog /usr/local/sbin/job-sweep
hurts:
  head: |
    for _ in 1 2; do
      ids=$(send alice -q all.q@node01 /bin/sleep 200 && send bob -q all.q@node02 /bin/sleep 200)
      wait_for jobs_in r 2
      send alice -q all.q@node01 /bin/sleep 2
      send bob -q all.q@node02 /bin/sleep 2
      for id in $ids; do
        wait_for is_accounted "$id"
        if ended_well "$id"; then exit 1; fi
      done
      wait_for no_jobs
    done
undo:
  head: |
    set_queue epilog NONE
    clear_jobs
  node01: rm -f /usr/local/sbin/job-sweep
  node02: rm -f /usr/local/sbin/job-sweep
expect: {rule: job-failed, host: head, says: 'job-sweep'}
