---
what: A folder for results on node01 was closed to the users, so their jobs there fail at the end of their run.
inject:
  node01: install -d -m 1777 /srv/results
  head: run_a_job_everywhere; sleep 2
  node01 again: chmod 755 /srv/results; sleep 1
hurts:
  head: |
    for user in alice bob; do
        submit_as $user 'sleep 13; touch /srv/results/$USER' -l "$(on_node node01)" -N late
    done
    sleep 5; wait_for has_no_jobs
  node01: '[[ ! -e /srv/results/alice ]]'
undo:
  node01: rmdir /srv/results
  head: rm -f /home/{alice,bob}/late.*
expect: {rule: job-failed, host: head, says: '/srv/results on \S+ was changed'}
