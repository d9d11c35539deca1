---
what: >-
  scheduler_iteration on head is 30000, meant as milliseconds but read as seconds. Without a new submission or a
  job's end no cycle runs for eight hours, so jobs that waited for a licence stay queued on an idle cluster after
  the licences have come free.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    qmgr -c 'create resource comsol type = long'
    mkdir -p /var/lib/licences
    echo 0 >/var/lib/licences/comsol
    printf '#!/bin/sh\ncat /var/lib/licences/comsol\n' >$PBS_HOME/sched_priv/comsol_free
    chmod 750 $PBS_HOME/sched_priv/comsol_free
    cp -p $PBS_HOME/sched_priv/sched_config /root/sched_config.before
    sed -i '/^resources:/s/"$/, comsol"/' $PBS_HOME/sched_priv/sched_config
    echo "server_dyn_res: \"comsol !$PBS_HOME/sched_priv/comsol_free\"" >>$PBS_HOME/sched_priv/sched_config
    signal_daemon HUP pbs_sched
    qmgr -c 'set server scheduler_iteration = 30000'
    # The timer that was already running must be out of the way.
    qmgr -c 'set server scheduling = True'
    sleep 2
hurts:
  head: |
    jobs=()
    for user in alice bob; do
        for _ in 1 2; do
            jobs+=("$(submit_as $user 'sleep 1' -l comsol=1)")
        done
    done
    for job in "${jobs[@]}"; do
        wait_for sh -c "qstat -f $job | grep -q 'comment = .*comsol'"
    done
    sleep 5
    # The workstations give their licences back.
    echo 8 >/var/lib/licences/comsol
    sleep 78
    for job in "${jobs[@]}"; do
        [[ $(job_state "$job") == Q ]]
    done
undo:
  head: |
    clear_jobs
    qmgr -c 'set server scheduler_iteration = 600'
    cat /root/sched_config.before >$PBS_HOME/sched_priv/sched_config
    signal_daemon HUP pbs_sched
    wait_for qmgr -c 'delete resource comsol'
    rm -r /root/sched_config.before /var/lib/licences $PBS_HOME/sched_priv/comsol_free
expect: {rule: config-warning, host: head, says: 'scheduler_iteration = 30000'}
