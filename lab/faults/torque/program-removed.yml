---
what: A clean-up on node01 removed /usr/bin/sort, so the jobs that call it fail there.
inject:
  head: run_a_job_everywhere; sleep 2
  node01: mv /usr/bin/sort /root/sort
hurts:
  head: |
    for user in alice bob alice; do job=$(submit_as $user 'sort /etc/hostname' -l nodes=node01 -j oe -o /dev/null); done
    wait_for job_has_ended $job
    qstat -f $job | grep 'exit_status = 127'
undo:
  node01: mv /root/sort /usr/bin/sort
expect: {rule: jobs-fail-on-arrival, host: head, says: '/usr/bin on \S+ was changed.* lacks sort'}
