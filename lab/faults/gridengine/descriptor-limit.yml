---
what: execd_params, set on head, limits jobs to 64 open files where 64K were meant, so jobs that open many files fail.
inject:
  head: set_global execd_params S_DESCRIPTORS=64,H_DESCRIPTORS=64
  node01: stop_execd && start_execd
  node02: stop_execd && start_execd
  head again: wait_for all_nodes_report
hurts:
  head: |
    ids=$(for user in alice bob alice bob; do
      send $user /bin/bash -c 'for i in $(seq 200); do exec {fd}</etc/passwd || exit 1; done'
    done)
    for id in $ids; do
      wait_for is_accounted "$id"
      if ended_well "$id"; then exit 1; fi
    done
undo:
  head: set_global execd_params none
  node01: stop_execd && start_execd
  node02: stop_execd && start_execd
  head again: wait_for all_nodes_report
expect: {rule: job-limit-reached, host: head, says: 'DESCRIPTORS=64'}
