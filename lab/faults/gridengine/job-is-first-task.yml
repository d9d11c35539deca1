---
what: job_is_first_task of the parallel environment mpi, set on head, is TRUE, although the site's MPI launcher starts
  every rank with qrsh -inherit. The first node's execd refuses the last of its ranks, so parallel jobs fail.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    add_pe mpi 100 '$fill_up'
    qconf -mattr pe control_slaves TRUE mpi
    qconf -mattr pe job_is_first_task TRUE mpi
    set_queue pe_list mpi
hurts:
  head: |
    cat >/tmp/mpi.sh <<'END'
    #!/bin/sh
    for host in $(awk '{ for (i = 0; i < $2; i++) print $1 }' "$PE_HOSTFILE"); do
        qrsh -inherit -nostdin "$host" sleep 6 &
        ranks="$ranks $!"
    done
    status=0
    for rank in $ranks; do wait "$rank" || status=1; done
    exit $status
    END
    as() { setpriv --reuid $1 --regid $1 --init-groups --reset-env env --chdir /home/$1 "${@:2}"; }
    for user in alice bob; do
        id=$(as $user qsub -terse -o mpi.out -j y -pe mpi 4 -masterq all.q@node01 /tmp/mpi.sh)
        wait_for eval "cut -d: -f6,13,42 $COMMON/accounting | grep -x $id:1:NONE"
    done
  node01: grep -i "didn't accept task" /home/{alice,bob}/mpi.out
undo:
  head: |
    clear_jobs
    set_queue pe_list NONE
    qconf -dp mpi
    rm -f /tmp/mpi.sh
  node01: rm -f /home/{alice,bob}/mpi.out
expect: {rule: job-failed, host: head, says: 'job_is_first_task = TRUE'}
