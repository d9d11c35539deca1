---
what: qrsh was switched from builtin to ssh and sshd -i in the global configuration on head, but the nodes' sshd has
  no host-based authentication and the users have no keys, so every qrsh with a command fails with 'Permission
  denied'.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    set_global rsh_command '/usr/bin/ssh -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null' \
        rsh_daemon '/usr/sbin/sshd -i'
  node01: mkdir -p /run/sshd; stop_execd; start_execd
  node02: mkdir -p /run/sshd; stop_execd; start_execd
  head again: |
    wait_for all_nodes_report
    run_a_job_everywhere
hurts:
  head: |
    as() { setpriv --reuid $1 --regid $1 --init-groups --reset-env env --chdir /home/$1 "${@:2}"; }
    for user in alice bob alice bob; do
        if said=$(as $user setsid -w timeout 30 qrsh -now n hostname 2>&1 </dev/null); then exit 1; fi
        echo "$said"
        [[ $said == *'Permission denied'* ]]
    done
    wait_for eval "((\$(tail -n 4 $COMMON/accounting | cut -d: -f5 | grep -c hostname) == 4))"
undo:
  head: |
    clear_jobs
    set_global rsh_command builtin rsh_daemon builtin
  node01: rmdir /run/sshd; stop_execd; start_execd
  node02: rmdir /run/sshd; stop_execd; start_execd
  head again: wait_for all_nodes_report
expect: {rule: jobs-fail-on-arrival, host: head, says: 'rsh_command = /usr/bin/ssh'}
