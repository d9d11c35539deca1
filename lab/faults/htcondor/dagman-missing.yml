---
what: >-
  An interrupted package update left submit01 without /usr/bin/condor_dagman, so plain jobs run but nobody can
  submit a DAG.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
    mv /usr/bin/condor_dagman /root/condor_dagman.saved
hurts:
  submit01: |
    for user in alice bob; do
        as_user $user mkdir -p run
        printf '%s\n' 'executable = /bin/sleep' 'arguments = 1' 'transfer_executable = false' \
            'should_transfer_files = yes' 'request_memory = 64' 'request_disk = 1024' queue |
            as_user $user tee run/step.sub >/dev/null
        printf 'JOB step%s step.sub\n' {1..3} | as_user $user tee run/flow.dag >/dev/null
    done
    for user in alice bob; do
        if as_user $user env --chdir run condor_submit_dag flow.dag; then exit 1; fi
    done
undo:
  submit01: |
    mv /root/condor_dagman.saved /usr/bin/condor_dagman
  submit01 again: |
    clear_jobs
    sleep 4
    clear_jobs
    condor_rm -all -forcex >/dev/null 2>&1 || true
    eventually is_gone condor_dagman
    clear_jobs
    rm -rf /home/{alice,bob}/run
expect: {rule: site-program-broken, host: submit01, says: 'condor_dagman does not exist'}
