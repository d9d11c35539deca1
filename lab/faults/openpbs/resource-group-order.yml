---
what: >-
  sched_priv/resource_group on head was sorted by name, which put alice and bob before their parent group, physics.
  The scheduler drops their lines, and with fairshare_enforce_no_shares their jobs never start while the nodes are
  idle.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    mkdir /root/sched.before
    cp -p $PBS_HOME/sched_priv/sched_config $PBS_HOME/sched_priv/resource_group /root/sched.before
    printf 'physics 10 root 100\nalice 11 physics 50\nbob 12 physics 50\n' >$PBS_HOME/sched_priv/resource_group
    sed -i 's/^fair_share:.*/fair_share: true ALL/' $PBS_HOME/sched_priv/sched_config
    echo 'fairshare_enforce_no_shares: TRUE' >>$PBS_HOME/sched_priv/sched_config
    stop_daemon pbs_sched
    start_daemon pbs_sched
    new_jobs_run
    wait_for has_no_jobs
    sort -o $PBS_HOME/sched_priv/resource_group $PBS_HOME/sched_priv/resource_group
    stop_daemon pbs_sched
    start_daemon pbs_sched
    wait_for sh -c 'qmgr -c "list sched default" | grep -q "state = idle"'
hurts:
  head: |
    jobs=()
    for user in alice bob; do
        for _ in 1 2; do
            jobs+=("$(submit_as $user 'sleep 1')")
        done
    done
    sleep 6
    for job in "${jobs[@]}"; do
        [[ $(job_state "$job") == Q ]]
    done
undo:
  head: |
    clear_jobs
    stop_daemon pbs_sched
    cp -p /root/sched.before/* $PBS_HOME/sched_priv
    rm -rf /root/sched.before $PBS_HOME/sched_priv/usage $PBS_HOME/sched_priv/usage.bak
    start_daemon pbs_sched
    wait_for sh -c 'qmgr -c "list sched default" | grep -q "state = idle"'
expect: {rule: config-warning, host: head, says: 'before its parent group'}
