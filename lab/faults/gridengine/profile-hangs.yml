---
what: >-
  A new /etc/profile.d/apps.sh on both nodes waits in a loop for /apps/modules/init/sh, which the nodes do not have.
  Job scripts start in a login shell, so they show as running, never begin their work and hold every slot.
inject:
  head: |
    run_a_job_everywhere; sleep 2
  node01: |
    cat >/etc/profile.d/apps.sh <<'END'
    # Environment modules
    while [ -n "${JOB_ID:-}" ] && [ ! -r /apps/modules/init/sh ]; do
        sleep 5
    done
    if [ -r /apps/modules/init/sh ]; then . /apps/modules/init/sh; fi
    END
  node02: |
    cat >/etc/profile.d/apps.sh <<'END'
    # Environment modules
    while [ -n "${JOB_ID:-}" ] && [ ! -r /apps/modules/init/sh ]; do
        sleep 5
    done
    if [ -r /apps/modules/init/sh ]; then . /apps/modules/init/sh; fi
    END
hurts:
  head: |
    submit_as() {
        setpriv --reuid $1 --regid "$(id -g $1)" --init-groups --reset-env env --chdir /home/$1 qsub -terse "${@:2}"
    }
    for user in alice bob; do
        cat >/home/$user/quick.sh <<'END'
    #!/bin/sh
    date
    END
        chown $user: /home/$user/quick.sh
    done
    for user in alice bob alice bob alice bob; do submit_as $user -o /dev/null -j y quick.sh; done
    wait_for jobs_in r 4
    sleep 76
    jobs_in r 4
    jobs_in qw 2
undo:
  node01: |
    rm /etc/profile.d/apps.sh
  node02: |
    rm /etc/profile.d/apps.sh
  head: |
    clear_jobs
    rm -f /home/{alice,bob}/quick.sh
expect: {rule: job-state-stale, host: node01, says: 'apps.sh'}
