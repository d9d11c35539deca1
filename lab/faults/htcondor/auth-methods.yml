---
what: The authentication methods on node01 no longer include tokens, so since its restart it is out of the pool.
inject:
  node01: |
    restart condor_master
    echo 'SEC_DEFAULT_AUTHENTICATION_METHODS = FS, KERBEROS' >$FAULT_CONFIG
    daemon condor_master
    eventually pidof condor_startd
    sleep 5
hurts:
  submit01: a_job_waits "$(on_node node01)"
undo:
  node01: |
    rm $FAULT_CONFIG
    restart condor_master
    daemon condor_master
    eventually pidof condor_startd
expect: {rule: authentication-failure, host: node01, says: SEC_DEFAULT_AUTHENTICATION_METHODS = FS}
