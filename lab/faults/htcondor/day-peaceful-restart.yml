---
what: An admin has told the startd on node01 to restart peacefully. It waits for one long job to end, and takes no
  new ones meanwhile, so some jobs wait for the other node.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
    submit alice 1 'executable = /bin/sleep' 'arguments = 86400' "$(on_node node01)"
    eventually has_jobs 1 'JobStatus == 2'; sleep 3
  node01: |
    condor_restart -peaceful -daemon startd
    retiring() { condor_status -af Activity | grep -q Retiring; }
    eventually retiring
    sleep 5
  submit01 again: |
    submit_long alice 2
    submit_long bob 2
    eventually has_jobs 3 'JobStatus == 2'
    sleep 15
    has_jobs 2 'JobStatus == 1 && NumJobStarts == 0'
undo:
  submit01: clear_jobs; sleep 3
  node01: |
    restart condor_master
    daemon condor_master
    eventually pidof condor_startd
    sleep 6
