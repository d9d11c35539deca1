---
what: A second queue uses the same nodes as all.q, and no host limits its slots, so each node runs twice its share of jobs.
inject:
  head: qconf -sq all.q | load -Aq queue qname long.q
hurts:
  head: |
    for user in alice bob; do send $user -t 1-4 /usr/bin/nice -n 19 timeout 120 sha1sum /dev/zero; done
    wait_for jobs_in r 8
undo:
  head: clear_jobs; qconf -dq long.q
expect: {rule: node-crowded, host: node01, says: 'all.q and long.q'}
