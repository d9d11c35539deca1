---
what: NETWORK_INTERFACE on node01 names eth1, which an OS update renamed, so HTCondor does not come up there after the reboot.
inject:
  node01: |
    restart condor_master
    echo 'NETWORK_INTERFACE = eth1' >$FAULT_CONFIG
    daemon condor_master || true
    sleep 5
hurts:
  submit01: a_job_waits "$(on_node node01)"
undo:
  node01: |
    rm $FAULT_CONFIG
    restart condor_master
    daemon condor_master
    eventually pidof condor_startd
expect: {rule: config-invalid, host: node01, says: NETWORK_INTERFACE}
