---
what: >-
  EVENT_LOG on submit01 is a named pipe for a log shipper that is no longer running. The schedd blocks when it opens
  it, so condor_submit and condor_q hang for everyone.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
  submit01 again: |
    install -d /var/lib/logship
    mkfifo -m 660 /var/lib/logship/condor-events
    chown condor: /var/lib/logship/condor-events
    printf '%s\n' 'EVENT_LOG = /var/lib/logship/condor-events' \
        'EVENT_LOG_MAX_SIZE = 0' >>/etc/condor/config.d/50-site.config
    condor_reconfig >/dev/null
    sleep 2
hurts:
  submit01: |
    for user in alice bob; do
        submit $user 2 >/dev/null 2>&1 &
    done
    sleep 70
    if as_user alice timeout 8 condor_q; then exit 1; fi
    for pid in $(jobs -p); do kill $(pgrep -P $pid) $pid 2>/dev/null || true; done
undo:
  submit01: |
    rm -f /etc/condor/config.d/50-site.config
    exec 3<>/var/lib/logship/condor-events
    rm -r /var/lib/logship
    unconfigure
    sleep 2
    restart condor_schedd
    clear_jobs
expect: {rule: server-not-responding, host: submit01, says: 'EVENT_LOG =.*named pipe'}
