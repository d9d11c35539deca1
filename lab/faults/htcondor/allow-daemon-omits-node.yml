---
what: >-
  node01 was given a token with an identity of its own, but ALLOW_DAEMON on cm lists only the identities of the
  other hosts. Since its restart the collector refuses the node's ads, and jobs wait for the lost cores.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
  cm: |
    printf '%s\n' 'ALLOW_DAEMON = $(ALLOW_DAEMON), cm@example.org, submit01@example.org' \
        >>/etc/condor/config.d/50-site.config
    condor_reconfig >/dev/null
    sleep 2
  node01: |
    restart condor_master
    cp -p /etc/condor/tokens.d/pool /root/pool
    condor_token_create -identity node01@example.org >/etc/condor/tokens.d/pool
    mv /etc/condor/passwords.d/POOL /root/POOL
    daemon condor_master
hurts:
  submit01: |
    submit_long alice 2
    submit_long bob 2
    sleep 20
    has_jobs 2 'JobStatus == 1 && NumJobStarts == 0'
  cm: |
    is_unlisted node01
undo:
  submit01: |
    clear_jobs
  cm: |
    rm -f /etc/condor/config.d/50-site.config
    unconfigure
    sleep 2
  node01: |
    restart condor_master
    mv /root/pool /etc/condor/tokens.d/
    mv /root/POOL /etc/condor/passwords.d/
    daemon condor_master
    eventually bash -c "condor_status -af Machine | grep node01"
expect: {rule: authorization-denied, host: cm, says: 'ALLOW_DAEMON ='}
