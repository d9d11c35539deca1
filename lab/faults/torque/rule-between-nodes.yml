---
what: A routing rule on node01 blocks all traffic to node02, so jobs for both nodes do not start.
inject:
  head: run_a_job_everywhere; sleep 2
  node01: ip rule add to "$(getent hosts node02 | cut -d' ' -f1)" prohibit
hurts:
  head: |
    for user in alice bob; do submit_as $user 'touch ran.both' -l nodes=2:ppn=4; done
    sleep 20
    [[ ! -e /home/alice/ran.both ]]
undo:
  node01: ip rule del to "$(getent hosts node02 | cut -d' ' -f1)" prohibit
expect: {rule: job-launch-failure, host: head, says: 'prohibit'}
