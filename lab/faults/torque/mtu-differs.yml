---
what: >-
  head and node02 were set to an MTU of 9000, but the switch between them passes only 1500, so small messages get
  through and large ones vanish: jobs sent to node02 hang at their start.
inject:
  head first: |
    run_a_job_everywhere; sleep 2
  head: |
    ip link set eth0 mtu 9000
  node02: |
    ip link set eth0 mtu 9000
    stop_daemon pbs_mom; start_daemon pbs_mom
hurts:
  head: |
    m=result.$RANDOM
    s=$(seq -f 'echo step %g' 300)
    for u in alice bob; do for _ in 1 2; do submit_as $u "$s; touch $m" -l nodes=node02; done; done
    sleep 76
    [[ ! -e /home/alice/$m && ! -e /home/bob/$m ]]
undo:
  head: |
    ip link set eth0 mtu 1500
    if is_running pbs_server; then crash_daemon pbs_server; fi
    start_daemon pbs_server; wait_for timeout 5 qstat -B
  node02: |
    ip link set eth0 mtu 1500
    if is_running pbs_mom; then crash_daemon pbs_mom; fi
    rm -rf $TORQUE_HOME/mom_priv/jobs/*
    start_daemon pbs_mom
  node01: |
    stop_daemon pbs_mom; start_daemon pbs_mom
  head last: |
    clear_jobs; wait_for nodes_are_free; restart_maui
expect: {rule: node-down, host: head, says: 'MTU of 9000'}
