---
what: A DAEMON_SHUTDOWN expression meant for idle cloud workers reached submit01 through a shared configuration file.
  The schedd shut itself down when its queue was empty and is not started again, so nobody can submit.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
    configure 'DAEMON_SHUTDOWN = State =?= "Unclaimed" || TotalJobAds =?= 0'
    eventually is_gone condor_schedd
    sleep 6
hurts:
  submit01: |
    if submit alice 1; then exit 1; fi
    if submit bob 1; then exit 1; fi
undo:
  submit01: |
    restart condor_master
    rm -f $FAULT_CONFIG
    daemon condor_master
    clear_jobs
expect: {rule: daemon-down, host: submit01, says: 'DAEMON_SHUTDOWN'}
