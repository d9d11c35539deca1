---
what: The global gid_range on head, 20000-20100, includes gid 20001 of the Unix group genomics, to which alice and bob
  belong. When a job that was given that id ends, the execd's clean-up kills the members' other jobs on the node.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    groupadd -g 20001 -U alice,bob genomics
    set_global gid_range 20000-20100
  node01: |
    groupadd -g 20001 -U alice,bob genomics
    stop_execd; start_execd
  node02: |
    groupadd -g 20001 -U alice,bob genomics
    stop_execd; start_execd
  head again: wait_for all_nodes_report
hurts:
  head: |
    ids=$(send alice -q all.q@node01 /bin/sleep 600; send bob -q all.q@node02 /bin/sleep 600)
    wait_for jobs_in r 2
    sleep 2
    send bob -q all.q@node01 /bin/sleep 2
    send alice -q all.q@node02 /bin/sleep 2
    for id in $ids; do
        wait_for is_accounted $id
        if ended_well $id; then exit 1; fi
    done
undo:
  head: |
    clear_jobs
    set_global gid_range 65400-65500
    groupdel genomics
  node01: groupdel genomics; stop_execd; start_execd
  node02: groupdel genomics; stop_execd; start_execd
  head again: wait_for all_nodes_report
expect: {rule: config-invalid, host: head, says: 'group genomics'}
