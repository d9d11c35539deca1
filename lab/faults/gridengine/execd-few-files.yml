---
what: The execd of node01 was restarted from a shell with a limit of 64 open files, which its jobs inherit.
inject:
  node01: |
    stop_execd
    ulimit -n 64
    start_execd
  head: wait_for all_nodes_report
hurts:
  head: |
    for user in alice bob alice bob; do
      id=$(send $user -q all.q@node01 /bin/bash -c 'for _ in {1..200}; do exec {fd}</etc/passwd || exit 1; done')
    done
    wait_for is_accounted "$id"
    sleep 2
    if ended_well "$id"; then exit 1; fi
undo:
  node01: |
    stop_execd
    start_execd
  head: wait_for all_nodes_report
expect: {rule: jobs-fail-on-arrival, host: head, says: 'own limit of 64 open files'}
