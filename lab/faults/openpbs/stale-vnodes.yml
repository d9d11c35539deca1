---
what: >-
  node02's cores belong to two vnodes, one for each socket, but their definition file in mom_priv/config.d was lost
  when the node was reinstalled. Since the MoM's restart the server marks both vnodes stale, so node02 offers no
  cores and jobs that need it wait.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    qmgr -c 'set node node02 resources_available.ncpus = 0'
  node02: |
    cat >/root/sockets <<'END'
    $configversion 2
    node02: resources_available.ncpus = 0
    node02[0]: resources_available.ncpus = 2
    node02[1]: resources_available.ncpus = 2
    END
    pbs_mom -s insert sockets /root/sockets
    if is_running pbs_mom; then stop_daemon pbs_mom; fi
    start_daemon pbs_mom
  head again: |
    wait_for sh -c "pbsnodes -v 'node02[1]' | grep 'state = free'"
    job_output true -l "$(on_node node02)"
  node02 again: |
    stop_daemon pbs_mom
    rm -r $PBS_HOME/mom_priv/config.d
    start_daemon pbs_mom
hurts:
  head: |
    wait_for sh -c "pbsnodes -v 'node02[1]' | grep -i 'state = .*stale'"
    jobs=()
    for user in alice bob alice bob; do
        jobs+=("$(submit_as $user 'sleep 1' -l "$(on_node node02)")")
    done
    sleep 4
    for job in "${jobs[@]}"; do
        [[ $(job_state "$job") == Q ]]
    done
undo:
  head: |
    clear_jobs
    qmgr -c 'delete node node02[0]'
    qmgr -c 'delete node node02[1]'
    qmgr -c 'delete node node02'
    qmgr -c "create node node02 resources_available.ncpus = $CORES"
  node02: |
    rm /root/sockets
    if is_running pbs_mom; then stop_daemon pbs_mom; fi
    start_daemon pbs_mom
  head again: |
    wait_for nodes_are_free
expect: {rule: node-down, host: head, says: 'mom_priv/config.d'}
