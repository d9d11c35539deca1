---
what: A restore left the pool's signing key on cm readable by all, so the collector ignores it and refuses every token.
inject:
  cm: |
    chmod 644 /etc/condor/passwords.d/POOL
    restart condor_collector
    sleep 14
hurts:
  submit01: a_job_waits
undo:
  cm: |
    chmod 600 /etc/condor/passwords.d/POOL
    restart condor_collector
    eventually advertised schedd
expect: {rule: authentication-failure, host: cm, says: does not use /etc/condor/passwords.d/POOL}
