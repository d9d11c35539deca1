---
what: acl_hosts keeps the only queue on node01, so jobs wait while node02 is idle.
inject:
  head: |
    qmgr -c 'set queue batch acl_hosts = node01'
    restart_maui
hurts:
  head: |
    start_job "sleep 300" -l "$(cores 4)"
    a_job_waits
undo:
  head: |
    qmgr -c 'unset queue batch acl_hosts'
    restart_maui
expect:
  rule: jobs-stalled
  host: head
  says: acl_hosts = node01
