---
what: Maui allows no job more than ten minutes, and the default walltime is an hour.
inject:
  head: restart_maui 'SYSTEMMAXJOBWALLTIME 00:10:00'
hurts:
  head: a_job_waits
undo:
  head: restart_maui
expect:
  rule: jobs-stalled
  host: head
  says: SYSTEMMAXJOBWALLTIME
