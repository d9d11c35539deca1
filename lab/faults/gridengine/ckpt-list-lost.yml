---
what: ckpt_list of all.q, set on head, lost the checkpointing environment restart in an edit. No queue offers it
  now, so jobs submitted with -ckpt restart never start, though the nodes are idle.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    define -Ackpt 'ckpt_name restart' 'interface userdefined' 'ckpt_command none' 'migr_command none' \
      'restart_command none' 'clean_command none' 'ckpt_dir /var/tmp' 'signal none' 'when sx'
    set_queue ckpt_list restart
    id=$(send alice -ckpt restart /bin/true)
    wait_for ended_well "$id"
    wait_for no_jobs
    set_queue ckpt_list NONE
hurts:
  head: |
    for user in alice bob alice bob; do send $user -ckpt restart /bin/sleep 5 || true; done
    sleep 8
    jobs_in qw 4
undo:
  head: |
    clear_jobs
    qconf -dckpt restart
expect: {rule: jobs-stalled, host: head, says: 'ckpt_list NONE'}
