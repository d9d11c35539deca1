---
what: >-
  The qmaster on head was restarted from a shell with a limit of 48 open files. That leaves it room for only a few
  event clients, so most of the jobs that the users' pipelines submit with qsub -sync y are refused.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    kill "$(pidof sge_qmaster)"; wait_for is_gone sge_qmaster
    (ulimit -n 48; daemon /etc/init.d/gridengine-master start)
    wait_for qconf -sh
  node01: |
    if pidof sge_execd; then stop_execd; fi
    start_execd
  node02: |
    if pidof sge_execd; then stop_execd; fi
    start_execd
  head again: |
    wait_for all_nodes_report
hurts:
  head: |
    for i in $(seq 14); do
        for user in alice bob; do
            setpriv --reuid $user --regid $user --init-groups --reset-env env --chdir /home/$user \
                setsid -f qsub -sync y -b y -o /dev/null -e /dev/null /bin/sleep 300 \
                </dev/null >>/home/$user/pipeline.log 2>&1
        done
        sleep 0.3
    done
    sleep 5
    grep -i 'event client' /home/{alice,bob}/pipeline.log
undo:
  head: |
    clear_jobs
    wait_for is_gone qsub
    rm -f /home/{alice,bob}/pipeline.log
    kill "$(pidof sge_qmaster)"; wait_for is_gone sge_qmaster
    daemon /etc/init.d/gridengine-master start
    wait_for qconf -sh
  node01: |
    if pidof sge_execd; then stop_execd; fi
    start_execd
  node02: |
    if pidof sge_execd; then stop_execd; fi
    start_execd
  head again: |
    wait_for all_nodes_report
expect: {rule: server-overloaded, host: head, says: 'limit of 48 open files'}
