---
what: NODECFG lets each node run one job, so jobs wait beside idle cores.
inject:
  head: restart_maui 'NODECFG[DEFAULT] MAXJOB=1'
hurts:
  head: |
    start_job "sleep 300"
    start_job "sleep 300"
    a_job_waits
undo:
  head: restart_maui
expect:
  rule: jobs-stalled
  host: head
  says: NODECFG.DEFAULT. MAXJOB=1
