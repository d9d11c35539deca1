---
what: >-
  /etc/pbs.conf on head was rewritten from a template that has PBS_START_SCHED=0, so the restart of the PBS service
  started no scheduler, and all jobs wait on an idle cluster.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    daemon /etc/init.d/pbs stop
    sed -i 's/^PBS_START_SCHED=.*/PBS_START_SCHED=0/' /etc/pbs.conf
    daemon /etc/init.d/pbs start
    wait_for qstat -B
    wait_for nodes_are_free
hurts:
  head: |
    is_stopped pbs_sched
    jobs=()
    for user in alice bob alice bob; do
        jobs+=("$(submit_as $user 'sleep 1')")
    done
    sleep 4
    for job in "${jobs[@]}"; do
        [[ $(job_state "$job") == Q ]]
    done
undo:
  head: |
    clear_jobs
    sed -i 's/^PBS_START_SCHED=.*/PBS_START_SCHED=1/' /etc/pbs.conf
    start_daemon pbs_sched
    sleep 3
expect: {rule: daemon-down, host: head, says: 'PBS_START_SCHED is 0'}
