---
what: >-
  The host certificate of cm has expired. node01 authenticates to the collector with SSL and no longer accepts it,
  so since its restart the node is out of the pool and jobs wait.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
  node01: |
    restart condor_master
  cm: |
    install -d /etc/condor/ssl /root/ca
    cd /root/ca
    { printf '\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20'; printf '%032d' 7; } |
        openssl pkey -inform DER -out ca.key
    openssl req -x509 -key ca.key -subj '/O=Example/CN=Example CA' -set_serial 1 -not_before 20240101000000Z \
        -not_after 20440101000000Z -out /etc/condor/ssl/ca.pem
    openssl genpkey -quiet -algorithm RSA -out /etc/condor/ssl/host.key
    printf '%s\n' 'AUTH_SSL_SERVER_CAFILE = /etc/condor/ssl/ca.pem' \
        'AUTH_SSL_SERVER_CERTFILE = /etc/condor/ssl/host.pem' \
        'AUTH_SSL_SERVER_KEYFILE = /etc/condor/ssl/host.key' \
        'AUTH_SSL_CLIENT_CAFILE = /etc/condor/ssl/ca.pem' \
        'AUTH_SSL_CLIENT_CERTFILE = /etc/condor/ssl/host.pem' \
        'AUTH_SSL_CLIENT_KEYFILE = /etc/condor/ssl/host.key' >>/etc/condor/config.d/50-site.config
    openssl req -x509 -key /etc/condor/ssl/host.key -CA /etc/condor/ssl/ca.pem -CAkey /root/ca/ca.key \
        -subj /O=Example/CN=cm.example.org -addext subjectAltName=DNS:cm.example.org \
        -addext basicConstraints=CA:false -not_before 20250101000000Z \
        -not_after 20400101000000Z -out /etc/condor/ssl/host.pem
    echo 'SSL "/O=Example/CN=node01.example.org" condor@example.org' >/etc/condor/ssl/mapfile
    printf '%s\n' 'CERTIFICATE_MAPFILE = /etc/condor/ssl/mapfile' >>/etc/condor/config.d/50-site.config
    condor_reconfig >/dev/null
    sleep 2
  node01 again: |
    install -d /etc/condor/ssl /root/ca
    cd /root/ca
    { printf '\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20'; printf '%032d' 7; } |
        openssl pkey -inform DER -out ca.key
    openssl req -x509 -key ca.key -subj '/O=Example/CN=Example CA' -set_serial 1 -not_before 20240101000000Z \
        -not_after 20440101000000Z -out /etc/condor/ssl/ca.pem
    openssl genpkey -quiet -algorithm RSA -out /etc/condor/ssl/host.key
    printf '%s\n' 'AUTH_SSL_SERVER_CAFILE = /etc/condor/ssl/ca.pem' \
        'AUTH_SSL_SERVER_CERTFILE = /etc/condor/ssl/host.pem' \
        'AUTH_SSL_SERVER_KEYFILE = /etc/condor/ssl/host.key' \
        'AUTH_SSL_CLIENT_CAFILE = /etc/condor/ssl/ca.pem' \
        'AUTH_SSL_CLIENT_CERTFILE = /etc/condor/ssl/host.pem' \
        'AUTH_SSL_CLIENT_KEYFILE = /etc/condor/ssl/host.key' >>/etc/condor/config.d/50-site.config
    openssl req -x509 -key /etc/condor/ssl/host.key -CA /etc/condor/ssl/ca.pem -CAkey /root/ca/ca.key \
        -subj /O=Example/CN=node01.example.org -addext subjectAltName=DNS:node01.example.org \
        -addext basicConstraints=CA:false -not_before 20250101000000Z \
        -not_after 20400101000000Z -out /etc/condor/ssl/host.pem
    printf '%s\n' 'SEC_DEFAULT_AUTHENTICATION_METHODS = FS, SSL' >>/etc/condor/config.d/50-site.config
    daemon condor_master
    eventually bash -c "condor_status -af Machine | grep node01"
    restart condor_master
  cm again: |
    openssl req -x509 -key /etc/condor/ssl/host.key -CA /etc/condor/ssl/ca.pem -CAkey /root/ca/ca.key \
        -subj /O=Example/CN=cm.example.org -addext subjectAltName=DNS:cm.example.org \
        -addext basicConstraints=CA:false -not_before 20250101000000Z \
        -not_after "$(date -u -d '-1 minute' +%Y%m%d%H%M%SZ)" -out /etc/condor/ssl/host.pem
    condor_reconfig >/dev/null
    sleep 1
  node01 once more: |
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
    rm -rf /etc/condor/ssl /root/ca
  node01: |
    restart condor_master
    rm -f /etc/condor/config.d/50-site.config
    rm -rf /etc/condor/ssl /root/ca
    daemon condor_master
    eventually bash -c "condor_status -af Machine | grep node01"
expect: {rule: authentication-failure, host: cm, says: 'host.pem.*expired'}
