---
what: pbs_mom on node01 was started on one CPU, which all its jobs inherit and share.
inject:
  node01: |
    stop_daemon pbs_mom
    (taskset -p 1 $BASHPID; start_daemon pbs_mom)
  head: sleep 3; wait_for nodes_are_free
hurts:
  head: |
    [[ $(job_output nproc -l nodes=node01:ppn=4) == 1* ]]
    wait_for job_is_running "$(submit 'sleep 20' -l nodes=node01:ppn=4 -j oe -o /dev/null)"
    sleep 2
undo:
  head first: wait_for has_no_jobs
  node01: stop_daemon pbs_mom; start_daemon pbs_mom
  head: rm -f /home/alice/output.*
expect: {rule: node-crowded, host: node01, says: 'only 1 of'}
