---
what: >-
  The configuration of node01 includes the output of a site script, which prints an error message instead of
  settings since its inventory file was moved. HTCondor does not start there after a restart, and jobs wait for the
  lost cores.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
  node01: |
    install -d /etc/site
    echo 'node01 r12' >/etc/site/inventory
    cat >/usr/local/sbin/condor-node-config <<'E'
    #!/bin/sh
    [ -r /etc/site/inventory ] || { echo "cannot read the inventory"; exit 1; }
    rack=$(awk -v host="$(hostname -s)" '$1 == host { print $2 }' /etc/site/inventory)
    echo "Rack = \"$rack\""
    echo 'STARTD_ATTRS = $(STARTD_ATTRS) Rack'
    E
    chmod 755 /usr/local/sbin/condor-node-config
    printf '%s\n' 'include command : /usr/local/sbin/condor-node-config' >>/etc/condor/config.d/50-site.config
    condor_reconfig >/dev/null
    sleep 2
    restart condor_master
    mv /etc/site/inventory /etc/site/hosts.txt
    daemon condor_master || true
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
  node01: |
    restart condor_master
    rm -f /etc/condor/config.d/50-site.config
    rm -r /etc/site /usr/local/sbin/condor-node-config
    daemon condor_master
    eventually bash -c "condor_status -af Machine | grep node01"
expect: {rule: config-invalid, host: node01, says: 'condor-node-config'}
