---
what: >-
  /etc/default/gridengine on node02 was copied from another cluster and exports SGE_EXECD_PORT=537. Since a restart
  its execd listens there, while the other hosts call port 6445, so parallel jobs cannot start their tasks on node02
  and fail.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    add_pe mpi 999 '$round_robin'
    qconf -mattr pe control_slaves TRUE mpi
    qconf -mattr pe job_is_first_task FALSE mpi
    set_queue pe_list mpi
  node02: |
    cp -p /etc/default/gridengine /root/gridengine.default
    printf '\nexport SGE_EXECD_PORT=537\n' >>/etc/default/gridengine
    if pidof sge_execd; then stop_execd; fi
    start_execd
  head again: |
    sleep 4; wait_for all_nodes_report
hurts:
  head: |
    send_script() {
        setpriv --reuid "$1" --regid "$1" --init-groups --reset-env env --chdir "/home/$1" \
            qsub -terse -o /dev/null -e /dev/null "${@:2}"
    }
    for user in alice bob; do
        printf '%s\n' '#!/bin/sh' 'for h in $(cut -d" " -f1 $PE_HOSTFILE); do' \
            'qrsh -inherit $h true || exit 1' 'done' >/home/$user/job.sh
        chown $user: /home/$user/job.sh
    done
    ids=$(for user in alice bob; do send_script $user -pe mpi 2 -masterq all.q@node01 job.sh; done)
    for id in $ids; do
        wait_for eval "! qstat -j $id"
        wait_for eval "cut -d: -f6,12,13 $COMMON/accounting | grep -x $id:0:1"
    done
undo:
  node02: |
    cp -p /root/gridengine.default /etc/default/gridengine; rm /root/gridengine.default
    if pidof sge_execd; then stop_execd; fi
    start_execd
  head: |
    rm -f /home/{alice,bob}/job.sh
    wait_for all_nodes_report
    clear_jobs
    set_queue pe_list NONE
    qconf -dp mpi
expect: {rule: config-invalid, host: node02, says: 'listens on port 537'}
