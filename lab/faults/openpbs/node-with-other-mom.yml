---
what: >-
  node02 was created again on head with Mom = node02-bmc, the name of its management controller, where no MoM runs.
  The node is down although its MoM is up, and jobs that need it wait.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    cp -p /etc/hosts /root/hosts.before
    net=$(getent hosts node02 | awk '{ print $1 }' | cut -d. -f1-3)
    echo "$net.112 node02-bmc.example.org node02-bmc" >>/etc/hosts
    qmgr -c 'delete node node02'
    qmgr -c "create node node02 resources_available.ncpus = $CORES, Mom = node02-bmc"
hurts:
  head: |
    jobs=()
    for user in alice bob alice bob; do
        jobs+=("$(submit_as $user 'sleep 5' -l select=2:ncpus=1 -l place=scatter)")
    done
    sleep 10
    for job in "${jobs[@]}"; do
        [[ $(job_state "$job") =~ ^[QH]$ ]]
    done
    pbsnodes -v node02 | grep -E 'state = .*(down|unknown)'
undo:
  head: |
    clear_jobs
    qmgr -c 'delete node node02'
    qmgr -c "create node node02 resources_available.ncpus = $CORES"
    cat /root/hosts.before >/etc/hosts
  node02: |
    stop_daemon pbs_mom
    start_daemon pbs_mom
  head again: |
    wait_for nodes_are_free
expect: {rule: node-down, host: head, says: 'Mom = node02-bmc'}
