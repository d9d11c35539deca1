---
what: The site's programs in /opt/apps on node02 were closed to all but root, so jobs there cannot run them.
inject:
  node02: install -D /bin/true /opt/apps/bin/solver
  head: run_a_job_everywhere; sleep 2
  node02 again: chmod 700 /opt/apps
hurts:
  head: |
    for user in alice bob alice; do job=$(submit_as $user /opt/apps/bin/solver -l nodes=node02 -j oe -o /dev/null); done
    wait_for job_has_ended $job
    qstat -f $job | grep 'exit_status = 126'
undo:
  node02: rm -r /opt/apps
expect: {rule: jobs-fail-on-arrival, host: head, says: '/opt/apps on \S+ was changed.* mode 0700'}
