---
what: A hardening run on node01 changed /var/tmp, where the MoM makes each job's TMPDIR, from mode 1777 to 1770. Users
  cannot reach their TMPDIR, so jobs on that node fail as soon as they make a temporary file.
inject:
  head: |
    run_a_job_everywhere; sleep 2
  node01: chmod o-rwx /var/tmp
hurts:
  head: |
    mark=result.$RANDOM
    for user in alice bob; do
        for node in node01 node01 node02; do
            submit_as $user "set -e; date >\$(mktemp); touch $mark.$node" -l "$(on_node $node)"
        done
    done
    wait_for has_no_jobs
    for user in alice bob; do
        rm /home/$user/$mark.node02
        test ! -e /home/$user/$mark.node01
    done
undo:
  node01: chmod 1777 /var/tmp
expect: {rule: job-needs-unmet, host: node01, says: 'mode 1770'}
