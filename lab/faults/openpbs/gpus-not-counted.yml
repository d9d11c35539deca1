---
what: >-
  The resource ngpus was created on head with flag h where nh is needed, so it is not counted as used. The scheduler
  puts several GPU jobs on the one GPU of node01, where all but the first fail, while the GPU of node02 is idle.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    qmgr -c 'create resource ngpus type = long, flag = h'
    qmgr -c 'set node node01,node02 resources_available.ngpus = 1'
    cp -p $PBS_HOME/sched_priv/sched_config /root/sched_config.before
    sed -i '/^resources:/s/"$/, ngpus"/' $PBS_HOME/sched_priv/sched_config
    signal_daemon HUP pbs_sched
    sleep 2
  node01: |
    install -m 666 /dev/null /run/lock/gpu0
  node02: |
    install -m 666 /dev/null /run/lock/gpu0
hurts:
  head: |
    mark=result.$RANDOM
    script="flock -n /run/lock/gpu0 sleep 300 || { echo 'CUDA error: device busy' >&2; touch $mark; exit 1; }"
    start_job "$script" -l select=1:ncpus=1:ngpus=1
    sleep 3
    for user in bob alice bob; do
        submit_as $user "$script" -l select=1:ncpus=1:ngpus=1
    done
    wait_for sh -c "test -e /home/alice/$mark || test -e /home/bob/$mark"
    sleep 4
    rm -f /home/{alice,bob}/$mark
undo:
  head: |
    clear_jobs
    cat /root/sched_config.before >$PBS_HOME/sched_priv/sched_config
    rm /root/sched_config.before
    signal_daemon HUP pbs_sched
    qmgr -c 'unset node node01,node02 resources_available.ngpus'
    wait_for qmgr -c 'delete resource ngpus'
  node01: |
    rm /run/lock/gpu0
  node02: |
    rm /run/lock/gpu0
expect: {rule: config-warning, host: head, says: 'ngpus has the flags h'}
