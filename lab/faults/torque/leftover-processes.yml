---
what: Nothing on node01 ends what a job detaches, so a process of an ended job goes on using the node's CPU.
inject:
  head: run_a_job_everywhere
hurts:
  head: |
    job=$(submit '(setsid sha1sum /dev/zero &); sleep 1' -l nodes=node01 -j oe -o /dev/null)
    wait_for job_has_ended $job
  node01: sleep 6; pidof sha1sum
undo:
  node01: kill $(pidof sha1sum)
expect: {rule: node-crowded, host: node01, says: 'outlived'}
