---
what: >-
  node01 reaches the collector with SSL and trusts cm's self-signed certificate through its known_hosts file. The
  certificate on cm was made anew while that file still holds the old one, so since its restart node01 rejects cm
  and is out of the pool, and jobs wait.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
  cm: |
    install -d /etc/condor/ssl
    openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=cm.example.org \
        -addext subjectAltName=DNS:cm.example.org \
        -keyout /etc/condor/ssl/host.key -out /etc/condor/ssl/host.crt 2>/dev/null
    cp -a /etc/condor/known_hosts /root/known_hosts.saved 2>/dev/null || true
    printf '%s\n' 'AUTH_SSL_SERVER_CERTFILE = /etc/condor/ssl/host.crt' \
        'AUTH_SSL_SERVER_KEYFILE = /etc/condor/ssl/host.key' >>$FAULT_CONFIG
    configure 'ALLOW_ADVERTISE_STARTD = $(ALLOW_DAEMON), */node01.example.org' \
        'ALLOW_ADVERTISE_MASTER = $(ALLOW_DAEMON), */node01.example.org'
    sleep 2
  node01: |
    eventually condor_off -fast -daemon startd
    eventually is_gone condor_startd
    sleep 1
    restart condor_master
  cm again: |
    eventually is_unlisted node01
  node01 again: |
    cp -a /etc/condor/known_hosts /root/known_hosts.saved 2>/dev/null || true
    rm -f /etc/condor/known_hosts
    printf '%s\n' 'SEC_CLIENT_AUTHENTICATION_METHODS = FS, SSL' 'BOOTSTRAP_SSL_SERVER_TRUST = true' >>$FAULT_CONFIG
    daemon condor_master
  submit01 again: |
    eventually bash -c 'condor_status -af Machine | grep -q node01'
  node01 a third time: |
    grep -q ' SSL ' /etc/condor/known_hosts
    eventually condor_off -fast -daemon startd
    eventually is_gone condor_startd
    sleep 1
    restart condor_master
  cm a third time: |
    openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=cm.example.org \
        -addext subjectAltName=DNS:cm.example.org \
        -keyout /etc/condor/ssl/host.key -out /etc/condor/ssl/host.crt 2>/dev/null
    restart condor_collector
    sleep 3
  submit01 a third time: |
    eventually bash -c 'condor_status -af Machine | grep -q cm'
  submit01 a fourth time: |
    eventually advertised schedd
  node01 a fourth time: |
    daemon condor_master
hurts:
  submit01: |
    submit_long alice 2
    submit_long bob 2
    eventually has_jobs 2 'JobStatus == 2'
    sleep 12
    has_jobs 2 'JobStatus == 1 && NumJobStarts == 0'
    is_unlisted node01
undo:
  submit01: |
    clear_jobs
  cm: |
    rm -rf /etc/condor/ssl /etc/condor/known_hosts
    if [[ -e /root/known_hosts.saved ]]; then mv /root/known_hosts.saved /etc/condor/known_hosts; fi
    unconfigure
  node01: |
    rm -rf /etc/condor/ssl /etc/condor/known_hosts
    if [[ -e /root/known_hosts.saved ]]; then mv /root/known_hosts.saved /etc/condor/known_hosts; fi
    rm -f $FAULT_CONFIG
    restart condor_master
    daemon condor_master
  submit01 again: |
    eventually bash -c 'condor_status -af Machine | grep -q node01'
expect: {rule: authentication-failure, host: cm, says: 'host.crt'}
