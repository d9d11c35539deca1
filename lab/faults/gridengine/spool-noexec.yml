---
what: >-
  A hardening run mounted the execds' spool /var/spool/gridengine/execd with noexec on both nodes. all.q has
  shell_start_mode unix_behavior, so the spooled job scripts cannot be executed and every script job fails.
inject:
  head: |
    send_script() {
        setpriv --reuid "$1" --regid "$1" --init-groups --reset-env env --chdir "/home/$1" \
            qsub -terse -o /dev/null -e /dev/null "${@:2}"
    }
    run_a_job_everywhere; sleep 2
    set_queue shell_start_mode unix_behavior
    for user in alice bob; do
        printf '%s\n' '#!/bin/bash' 'date' >/home/$user/job.sh
        chown $user: /home/$user/job.sh
    done
    id=$(send_script alice job.sh); wait_for ended_well $id
  node01: |
    stop_execd
    mount --bind /var/spool/gridengine/execd /var/spool/gridengine/execd
    mount -o remount,bind,noexec,nosuid,nodev /var/spool/gridengine/execd
    start_execd
  node02: |
    stop_execd
    mount --bind /var/spool/gridengine/execd /var/spool/gridengine/execd
    mount -o remount,bind,noexec,nosuid,nodev /var/spool/gridengine/execd
    start_execd
  head again: |
    wait_for all_nodes_report
hurts:
  head: |
    send_script() {
        setpriv --reuid "$1" --regid "$1" --init-groups --reset-env env --chdir "/home/$1" \
            qsub -terse -o /dev/null -e /dev/null "${@:2}"
    }
    ids=$(for user in alice bob alice bob; do send_script $user job.sh; done)
    sleep 10
    qstat -f -u '*' -explain E
    for id in $ids; do if ended_well $id; then exit 1; fi; done
undo:
  head: |
    rm -f /home/{alice,bob}/job.sh
    clear_jobs
    set_queue shell_start_mode posix_compliant
  node01: |
    stop_execd
    umount -l /var/spool/gridengine/execd
    start_execd
  node02: |
    stop_execd
    umount -l /var/spool/gridengine/execd
    start_execd
  head again: |
    wait_for all_nodes_report
expect: {rule: job-launch-failure, host: head, says: 'noexec mount'}
