---
what: >-
  alice's line was dropped from /etc/passwd on head by an account synchronisation, while the nodes still have it,
  so every qsub from the session that she has open is refused.
inject:
  head first: |
    run_a_job_everywhere; sleep 2
  head: |
    cp -p /etc/passwd /root/passwd.before
    sed -i '/^alice:/d' /etc/passwd
hurts:
  head: |
    for _ in 1 2 3; do
        if setpriv --reuid 1500 --regid 1500 --clear-groups env --chdir /home/alice \
            HOME=/home/alice USER=alice LOGNAME=alice qsub <<<true; then exit 1; fi
    done
    job=$(submit_as bob true)
    wait_for job_has_ended "$job"
undo:
  head: |
    cat /root/passwd.before >/etc/passwd; rm /root/passwd.before
expect: {rule: user-lookup-failure, host: head, says: 'alice does not exist here'}
