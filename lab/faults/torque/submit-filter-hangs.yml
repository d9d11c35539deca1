---
what: >-
  The submit filter /usr/local/sbin/torque_submitfilter on head logs each submission to a named pipe whose reader
  has died, so every qsub hangs.
inject:
  head first: |
    run_a_job_everywhere; sleep 2
  head: |
    mkfifo -m 622 /var/log/submissions
    cat >/usr/local/sbin/torque_submitfilter <<'END'
    #!/bin/bash
    echo "$(date +%s) $(id -un) $*" >>/var/log/submissions
    exec cat
    END
    chmod 755 /usr/local/sbin/torque_submitfilter
hurts:
  head: |
    m=result.$RANDOM
    for u in alice bob alice bob; do submit_as $u "touch $m" </dev/null &>/dev/null & done
    sleep 76
    (($(jobs -r | wc -l) == 4))
    [[ ! -e /home/alice/$m && ! -e /home/bob/$m ]]
undo:
  head: |
    timeout 2 cat <>/var/log/submissions || true
    rm /usr/local/sbin/torque_submitfilter /var/log/submissions
    clear_jobs
expect: {rule: site-script-hangs, host: head, says: 'submit filter'}
