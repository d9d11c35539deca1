---
what: >-
  node02 was given a second address for storage, and its route now uses that one as the source, so pbs_server and
  the other MoM do not recognise its messages and jobs that need node02 do not get through.
inject:
  head first: |
    run_a_job_everywhere; sleep 2
  node02: |
    a=$(awk '/node02/ { print $1 }' /etc/hosts)
    ip addr add "${a%.*}.212/24" dev eth0
    ip route replace "${a%.*}.0/24" dev eth0 src "${a%.*}.212"
    stop_daemon pbs_mom; start_daemon pbs_mom
hurts:
  head: |
    m=result.$RANDOM
    for u in alice bob; do for _ in 1 2; do submit_as $u "touch $m" -l nodes=2:ppn=4; done; done
    sleep 76
    [[ ! -e /home/alice/$m && ! -e /home/bob/$m ]]
    qstat | tail -4; pbsnodes -l
undo:
  head: |
    clear_jobs
  node02: |
    a=$(awk '/node02/ { print $1 }' /etc/hosts)
    ip route replace "${a%.*}.0/24" dev eth0 proto kernel scope link src "$a"
    ip addr del "${a%.*}.212/24" dev eth0
    if is_running pbs_mom; then crash_daemon pbs_mom; fi
    rm -rf $TORQUE_HOME/mom_priv/jobs/*
    start_daemon pbs_mom
  node01: |
    if is_running pbs_mom; then crash_daemon pbs_mom; fi
    rm -rf $TORQUE_HOME/mom_priv/jobs/*
    start_daemon pbs_mom
  head last: |
    clear_jobs; wait_for nodes_are_free; restart_maui
expect: {rule: name-address-mismatch, host: node02, says: 'calls from'}
