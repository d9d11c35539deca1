---
what: pbs_mom on node01 was started on one CPU, which all its jobs inherit and share.
inject:
  node01: |
    stop_daemon pbs_mom
    (taskset -p 1 $BASHPID; start_daemon pbs_mom)
  head: sleep 3; wait_for nodes_are_free
hurts:
  head: '[[ $(job_output nproc -l nodes=node01:ppn=4) == 1* ]]'
undo:
  node01: stop_daemon pbs_mom; start_daemon pbs_mom
  head: rm -f /home/alice/output.*
expect: {rule: node-crowded, host: node01, says: 'only 1 of'}
