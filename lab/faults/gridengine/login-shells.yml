---
what: >-
  login_shells in the global configuration on head lost bash and sh in an edit. Job scripts no longer read
  /etc/profile.d, where the site's applications are put on the PATH, so they fail with 'not found'.
inject:
  head: |
    run_a_job_everywhere; sleep 2
  node01: |
    install -D /bin/true /opt/apps/bin/blastn
    echo 'PATH=/opt/apps/bin:$PATH' >/etc/profile.d/apps.sh
  node02: |
    install -D /bin/true /opt/apps/bin/blastn
    echo 'PATH=/opt/apps/bin:$PATH' >/etc/profile.d/apps.sh
  head again: |
    send_script() {
        setpriv --reuid "$1" --regid "$1" --init-groups --reset-env env --chdir "/home/$1" \
            qsub -terse -o /dev/null -e /dev/null "${@:2}"
    }
    for user in alice bob; do
        printf '%s\n' '#!/bin/sh' 'blastn -query in.fa' >/home/$user/job.sh
        chown $user: /home/$user/job.sh
    done
    id=$(send_script alice job.sh); wait_for ended_well $id
    set_global login_shells ksh,csh,tcsh
    sleep 7
hurts:
  head: |
    send_script() {
        setpriv --reuid "$1" --regid "$1" --init-groups --reset-env env --chdir "/home/$1" \
            qsub -terse -o /dev/null -e /dev/null "${@:2}"
    }
    ids=$(for user in alice bob alice bob; do send_script $user -o /home/$user/job.out -j y job.sh; done)
    for id in $ids; do
        wait_for is_accounted $id
        if ended_well $id; then exit 1; fi
    done
undo:
  head: |
    rm -f /home/{alice,bob}/job.sh
    set_global login_shells bash,sh,ksh,csh,tcsh
    sleep 4
  node01: |
    rm -rf /opt/apps /etc/profile.d/apps.sh /home/{alice,bob}/job.out
  node02: |
    rm -rf /opt/apps /etc/profile.d/apps.sh /home/{alice,bob}/job.out
expect: {rule: jobs-fail-on-arrival, host: head, says: 'login_shells'}
