---
what: The default request is eight cores on a node, and the nodes have four.
inject:
  head: qmgr -c 'set queue batch resources_default.nodes = 1:ppn=8'
hurts:
  head: is_refused alice || a_job_waits
undo:
  head: |
    qmgr -c 'set queue batch resources_default.nodes = 1'
    restart_maui
expect:
  rule: jobs-stalled
  host: head
  says: resources_default.nodes = 1:ppn=8
