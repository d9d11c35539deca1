---
what: CURB_MATCHMAKING was set in the running schedd with condor_config_val -rset, so no file shows why jobs wait.
inject:
  submit01: |
    configure 'ENABLE_RUNTIME_CONFIG = true' 'SETTABLE_ATTRS_CONFIG = CURB_MATCHMAKING' 'ALLOW_CONFIG = condor@*'
    restart condor_schedd
    eventually condor_config_val -schedd -rset 'CURB_MATCHMAKING = true'
    condor_reconfig
    sleep 2
hurts:
  submit01: a_job_waits
undo:
  submit01: unconfigure; restart condor_schedd; eventually condor_q
expect: {rule: jobs-stalled, host: submit01, says: CURB_MATCHMAKING = true}
