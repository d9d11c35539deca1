---
what: >-
  HTCondor on cm and node01 was restarted with an http_proxy in its environment that names a local cache which has
  been retired. The transfer plugin inherits it, so jobs with a URL among their input files hang on their slots in
  its retries and never start, although the web server works.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
    install -d /srv/www
    head -c 20000 /dev/urandom >/srv/www/reference.dat
    setsid python3 -m http.server 8080 --directory /srv/www </dev/null >/dev/null 2>&1 &
    echo $! >/root/www.pid
    wait_for bash -c ': </dev/tcp/127.0.0.1/8080'
  cm: |
    restart condor_master
    daemon env http_proxy=http://127.0.0.1:3128 condor_master
  node01: |
    restart condor_master
    daemon env http_proxy=http://127.0.0.1:3128 condor_master
  submit01 again: |
    eventually bash -c 'condor_status -af Machine | grep -q cm'
  submit01 a third time: |
    eventually bash -c 'condor_status -af Machine | grep -q node01'
hurts:
  submit01: |
    for user in alice bob; do
        submit $user 2 'transfer_input_files = http://submit01.example.org:8080/reference.dat'
    done
    sleep 76
    has_jobs 4 'NumShadowStarts > 0 && JobCurrentStartExecutingDate =?= undefined'
undo:
  submit01: |
    clear_jobs
    kill "$(cat /root/www.pid)"
    rm -rf /root/www.pid /srv/www
  cm: |
    restart condor_master
    daemon condor_master
  node01: |
    restart condor_master
    daemon condor_master
  submit01 again: |
    eventually bash -c 'condor_status -af Machine | grep -q cm'
  submit01 a third time: |
    eventually bash -c 'condor_status -af Machine | grep -q node01'
expect: {rule: site-script-hangs, host: node01, says: 'http_proxy'}
