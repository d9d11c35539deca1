---
what: A rule on node02 blocks traffic to port 17001 (pbs_comm) of head, so the node is down since its MoM was
  restarted.
inject:
  head first: run_a_job_everywhere; sleep 2
  node02: stop_daemon pbs_mom; ip rule add ipproto tcp dport 17001 prohibit; start_daemon pbs_mom
hurts:
  head: |
    a=$(submit_as alice true -l select=1:host=node02); b=$(submit_as bob true -l select=1:host=node02)
    sleep 12
    [[ $(job_state $a) =~ ^[QHW]$ && $(job_state $b) =~ ^[QHW]$ ]]
undo:
  node02: ip rule del ipproto tcp dport 17001 prohibit; stop_daemon pbs_mom; start_daemon pbs_mom
expect: {rule: server-unreachable, host: node02, says: port 17001}
