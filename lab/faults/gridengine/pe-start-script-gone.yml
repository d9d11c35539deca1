---
what: An MPI update removed from the nodes the script that start_proc_args of the parallel environment mpi names, so parallel jobs fail as they start.
inject:
  head: |
    add_pe mpi 4 '$fill_up'
    qconf -mattr pe start_proc_args '/opt/openmpi-4.1.5/sge/startmpi.sh $pe_hostfile' mpi
    set_queue pe_list mpi
hurts:
  head: |
    id=$(send alice -pe mpi 2 /bin/true)
    send bob -pe mpi 2 /bin/true
    wait_for is_accounted "$id"
    sleep 4
    if ended_well "$id"; then exit 1; fi
undo:
  head: |
    clear_jobs
    set_queue pe_list NONE
    qconf -dp mpi
expect: {rule: job-launch-failure, host: head, says: 'start_proc_args.*parallel environment mpi'}
