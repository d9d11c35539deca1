---
what: >-
  resume_method of all.q, /usr/local/sbin/job-resume on both nodes, sends SIGCONT to the job's top process only, not
  to its process group. After a suspension the jobs show as running, but their programs stay stopped and hold every
  slot, so new jobs wait.
inject:
  head: |
    run_a_job_everywhere; sleep 2
  node01: |
    cat >/usr/local/sbin/job-resume <<'END'
    #!/bin/sh
    logger -t sge "resuming job $2" 2>/dev/null
    kill -CONT "$1"
    END
    chmod 755 /usr/local/sbin/job-resume
  node02: |
    cat >/usr/local/sbin/job-resume <<'END'
    #!/bin/sh
    logger -t sge "resuming job $2" 2>/dev/null
    kill -CONT "$1"
    END
    chmod 755 /usr/local/sbin/job-resume
  head again: |
    set_queue resume_method '/usr/local/sbin/job-resume $job_pid $job_id'
hurts:
  head: |
    submit_as() {
        setpriv --reuid $1 --regid "$(id -g $1)" --init-groups --reset-env env --chdir /home/$1 qsub -terse "${@:2}"
    }
    for user in alice bob; do
        cat >/home/$user/model.sh <<'END'
    #!/bin/sh
    sh -c 'for step in $(seq 20); do sleep 1; done'
    echo finished
    END
        chown $user: /home/$user/model.sh
    done
    for user in alice bob alice bob; do submit_as $user -o /dev/null -j y model.sh; done
    wait_for jobs_in r 4
    sleep 3
    qmod -sq all.q
    sleep 5
    qmod -usq all.q
    send alice /bin/true
    send bob /bin/true
    sleep 76
    jobs_in r 4
    jobs_in qw 2
undo:
  head: |
    clear_jobs
    set_queue resume_method NONE
    rm -f /home/{alice,bob}/model.sh
  node01: |
    rm /usr/local/sbin/job-resume
  node02: |
    rm /usr/local/sbin/job-resume
expect: {rule: job-state-stale, host: node01, says: 'resume_method'}
