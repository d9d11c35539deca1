---
what: HTCondor on node01 was restarted from a shell with a hard stack limit of 1 MB. Jobs inherit it, so programs that
  need an ordinary amount of stack die there with a segmentation fault.
inject:
  submit01: run_a_job_everywhere; sleep 2
  node01: |
    condor_off -fast -master
    eventually is_gone condor_master
    daemon prlimit --stack=1048576 condor_master
hurts:
  submit01: |
    failed() { [[ $(condor_history "$1" -limit 1 -af 'JobStatus == 4 && ExitBySignal') == true ]]; }
    jobs=()
    for user in alice bob; do
        as_user $user tee analysis.sh >/dev/null <<'END'
    #!/bin/bash
    walk() { if (($1)); then walk $(($1 - 1)); fi; }
    walk 2500
    END
        chmod 755 /home/$user/analysis.sh
        as_user $user ./analysis.sh
        jobs+=("$(submit $user 2 'executable = analysis.sh' 'transfer_executable = true' "$(on_node node01)")")
    done
    for job in "${jobs[@]}"; do eventually failed "${job%% *}"; done
    eventually queue_is_empty
undo:
  submit01: clear_jobs; rm -f /home/{alice,bob}/analysis.*
  node01: |
    condor_off -fast -master
    eventually is_gone condor_master
    daemon condor_master
expect: {rule: job-limit-reached, host: node01, says: 'stack size'}
