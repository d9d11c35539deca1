---
what: >-
  /etc/profile.d/modules.sh on node01 waits for the module cache's lock file, which an interrupted update left
  behind. Jobs there show as running but hang in the login shell and never reach their script.
inject:
  head: |
    run_a_job_everywhere; sleep 2
  node01: |
    mkdir -p /var/cache/modules
    cat >/etc/profile.d/modules.sh <<'END'
    while [ -e /var/cache/modules/update.lock ]; do
        sleep 2
    done
    export MODULEPATH=/opt/modulefiles
    END
    touch /var/cache/modules/update.lock
hurts:
  head: |
    mark=ran.$RANDOM
    jobs=()
    for user in alice bob alice bob; do
        jobs+=("$(submit_as $user "touch $mark" -l "$(on_node node01)")")
    done
    sleep 78
    for job in "${jobs[@]}"; do
        job_is_running "$job"
    done
    [[ ! -e /home/alice/$mark && ! -e /home/bob/$mark ]]
undo:
  node01: |
    rm -r /etc/profile.d/modules.sh /var/cache/modules
  head: |
    wait_for has_no_jobs
    rm -f /home/{alice,bob}/ran.*
expect: {rule: job-state-stale, host: node01, says: 'modules.sh'}
