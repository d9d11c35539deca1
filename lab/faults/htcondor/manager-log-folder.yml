---
what: /var/log on cm was moved to a new volume, where /var/log/condor was made again empty and as root's. The master
  cannot create its log and does not start, so the pool has no central manager and all jobs stay idle.
inject:
  submit01: run_a_job_everywhere; sleep 2
  cm: |
    condor_off -fast -master
    eventually is_gone condor_master
    mv /var/log/condor /root/condor-log.saved
    install -d -m 755 /var/log/condor
    daemon condor_master || true
    sleep 3
hurts:
  submit01: |
    a_job_waits
    if condor_status; then exit 1; fi
undo:
  submit01: clear_jobs
  cm: |
    if pidof condor_master; then kill -QUIT "$(pidof condor_master)"; fi
    eventually is_gone condor_master
    rm -rf /var/log/condor
    mv /root/condor-log.saved /var/log/condor
    daemon condor_master
    eventually advertised negotiator
expect: {rule: daemon-down, host: cm, says: 'belongs to root'}
