---
what: >-
  /etc/profile.d/modules.sh on node01 waits without a time limit for the lock of the module cache, which a stuck
  cache update holds, so jobs there show as running and hold their cores but never reach their scripts.
inject:
  head first: |
    run_a_job_everywhere; sleep 2
  node01: |
    install -d /var/cache/modules
    install -m 644 /dev/null /var/cache/modules/lock
    echo 'export MODULEPATH=/opt/modulefiles' >/var/cache/modules/env
    cat >/etc/profile.d/modules.sh <<'END'
    eval "$(flock -s /var/cache/modules/lock cat /var/cache/modules/env)"
    END
    cat >/usr/local/sbin/update-module-cache <<'END'
    #!/bin/bash
    exec 9</var/cache/modules/lock
    flock 9
    echo $$ >/run/update-module-cache.pid
    until [[ -d /opt/modulefiles ]]; do sleep 5 9<&-; done
    echo 'export MODULEPATH=/opt/modulefiles' >/var/cache/modules/env
    END
    chmod 755 /usr/local/sbin/update-module-cache
    setsid -f /usr/local/sbin/update-module-cache </dev/null &>/dev/null
    wait_for test -s /run/update-module-cache.pid
hurts:
  head: |
    m=result.$RANDOM
    jobs=$(for u in alice bob; do for _ in 1 2; do submit_as $u "touch $m" -l nodes=node01; done; done)
    for job in $jobs; do wait_for job_is_running "$job"; done
    sleep 78
    for job in $jobs; do job_is_running "$job"; done
    [[ ! -e /home/alice/$m && ! -e /home/bob/$m ]]
undo:
  node01: |
    rm /etc/profile.d/modules.sh
    kill "$(</run/update-module-cache.pid)"
    rm /run/update-module-cache.pid /usr/local/sbin/update-module-cache
  head: |
    wait_for has_no_jobs
  node01 again: |
    rm -r /var/cache/modules
expect: {rule: job-state-stale, host: node01, says: 'modules.sh'}
