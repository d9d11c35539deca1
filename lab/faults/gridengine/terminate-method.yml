---
what: terminate_method of all.q, set on head, is a clean-up script that never kills the job, so deleted jobs keep running and hold every slot.
inject:
  node01: &script |
    printf '%s\n' '#!/bin/sh' '# Remove the scratch folder of a job that is deleted.' 'rm -rf "/scratch/job-$1"' >/usr/local/sbin/sge-terminate
    chmod 755 /usr/local/sbin/sge-terminate
  node02: *script
  head: set_queue terminate_method '/usr/local/sbin/sge-terminate $job_id'
hurts:
  head: |
    for _ in 1 2 3 4; do send alice /bin/sleep 900; done
    wait_for jobs_in r 4
    sleep 2
    as_alice qdel -u alice
    a_job_waits
    # The audit gives deleted jobs 30 s to end.
    sleep 32
    jobs_in dr 4
undo:
  head: set_queue terminate_method NONE
  node01: &clean |
    rm /usr/local/sbin/sge-terminate
    for pid in $(pgrep -u alice -x sleep); do kill -KILL "$pid"; done
  node02: *clean
expect: {rule: job-state-stale, host: head, says: 'terminate_method = /usr/local/sbin/sge-terminate'}
