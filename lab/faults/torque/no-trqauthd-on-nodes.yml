---
what: >-
  trqauthd was not started again on node01 and node02 after an update. The site lets jobs submit from the nodes, but
  their qsub fails there, so the users' job chains stop after the first step.
inject:
  head first: |
    run_a_job_everywhere; sleep 2
  head: |
    qmgr -c 'set server allow_node_submit = true'
    m=result.$RANDOM
    submit "echo touch $m | qsub"
    wait_for rm /home/alice/$m
    wait_for has_no_jobs
  node01: |
    stop_daemon trqauthd
  node02: |
    stop_daemon trqauthd
hurts:
  head: |
    m=result.$RANDOM
    jobs=$(for u in alice bob; do
      for n in node01 node02; do submit_as $u "echo touch $m | qsub" -l nodes=$n; done
    done)
    for job in $jobs; do wait_for job_has_ended "$job"; done
    sleep 5
    has_no_jobs
    [[ ! -e /home/alice/$m && ! -e /home/bob/$m ]]
undo:
  node01: |
    start_daemon trqauthd
  node02: |
    start_daemon trqauthd
  head: |
    qmgr -c 'unset server allow_node_submit'
    clear_jobs
expect: {rule: daemon-down, host: node01, says: 'trqauthd is not running'}
