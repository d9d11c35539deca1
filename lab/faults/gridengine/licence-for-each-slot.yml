---
what: The licence consumable ansys, of which each job needs one, is YES in the complex on head where JOB was meant, so
  it is counted for each slot. Four-slot jobs would need four of the site's two licences and never start.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    add_pe mpi 100 '$fill_up'
    set_queue pe_list mpi
    set_complex ansys ansys INT '<=' YES YES 0 0
    qconf -aattr exechost complex_values ansys=2 global
hurts:
  head: |
    for user in alice bob alice bob; do send $user -pe mpi 4 -l ansys=1 /bin/true || true; done
    wait_for ended_well "$(send alice -l ansys=1 /bin/true)"
    sleep 4
    jobs_in qw 4
undo:
  head: |
    clear_jobs
    qconf -rattr exechost complex_values NONE global
    set_complex ansys
    set_queue pe_list NONE
    qconf -dp mpi
expect: {rule: job-request-unsatisfiable, host: head, says: 'consumable YES and not JOB'}
