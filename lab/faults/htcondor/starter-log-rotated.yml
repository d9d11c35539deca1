---
what: >-
  The starter logs on node01 belong to root after a log rotation, so each starter dies as it opens its log and no
  job runs there.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
  node01: |
    for slot in slot1_1 slot1_2; do
        log=/var/log/condor/StarterLog.$slot
        if [[ -e $log ]]; then mv $log $log.1; fi
        install -m 644 /dev/null $log
    done
hurts:
  submit01: |
    a_job_fails_to_start "$(on_node node01)"
undo:
  submit01: |
    clear_jobs
  node01: |
    rm -f /var/log/condor/StarterLog.slot1_[12]{,.1}
    restart condor_startd
  submit01 again: |
    eventually bash -c 'condor_status -af Machine | grep -q node01'
expect: {rule: job-needs-unmet, host: node01, says: 'StarterLog.slot1_1, which belongs to root'}
