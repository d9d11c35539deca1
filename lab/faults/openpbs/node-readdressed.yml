---
what: >-
  node02 was given a new IP address, and /etc/hosts was updated on all hosts, but pbs_server on head was not
  restarted and still holds the old address. It does not accept the MoM, so the node is down and jobs that need it
  wait.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    cp -p /etc/hosts /root/hosts.before
    old=$(getent ahostsv4 node02 | awk 'NR == 1 { print $1 }')
    new=${old%.*}.$((${old##*.} + 100))
    sed "s/^$old /$new /" /root/hosts.before >/etc/hosts
  node01: |
    cp -p /etc/hosts /root/hosts.before
    old=$(getent ahostsv4 node02 | awk 'NR == 1 { print $1 }')
    new=${old%.*}.$((${old##*.} + 100))
    sed "s/^$old /$new /" /root/hosts.before >/etc/hosts
  node02: |
    stop_daemon pbs_mom
    sleep 1
    cp -p /etc/hosts /root/hosts.before
    old=$(getent ahostsv4 node02 | awk 'NR == 1 { print $1 }')
    new=${old%.*}.$((${old##*.} + 100))
    sed "s/^$old /$new /" /root/hosts.before >/etc/hosts
    ip -o -4 address show dev eth0 | awk '{ print $4 }' >/root/address.before
    ip route show default >/root/route.before
    before=$(cat /root/address.before)
    ip address del "$before" dev eth0
    ip address add "$new/${before#*/}" dev eth0
    xargs -r -L1 ip route replace </root/route.before
    start_daemon pbs_mom
hurts:
  head: |
    wait_for node_is node02 down
    jobs=()
    for user in alice bob; do
        for _ in 1 2; do
            jobs+=("$(submit_as $user 'sleep 1' -l "$(on_node node02)")")
        done
    done
    sleep 15
    for job in "${jobs[@]}"; do
        [[ $(job_state "$job") == Q ]]
    done
    node_is node02 down
undo:
  node01: |
    cat /root/hosts.before >/etc/hosts
    rm /root/hosts.before
  head: |
    cat /root/hosts.before >/etc/hosts
    rm /root/hosts.before
  node02: |
    stop_daemon pbs_mom
    sleep 1
    cat /root/hosts.before >/etc/hosts
    rm /root/hosts.before
    ip -4 address flush dev eth0
    ip address add "$(cat /root/address.before)" brd + dev eth0
    xargs -r -L1 ip route replace </root/route.before
    rm /root/address.before /root/route.before
    start_daemon pbs_mom
  head again: |
    clear_jobs
    stop_daemon pbs_server
    wait_for is_stopped postgres
    wait_for is_stopped pbs_ds_monitor
    start_daemon pbs_server
    wait_for qstat -B
    wait_for nodes_are_free
expect: {rule: name-address-mismatch, host: node02, says: 'old address'}
