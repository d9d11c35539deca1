---
what: The execd of node01 was restarted from an admin's shell that exports PYTHONHOME=/root/miniconda3. Jobs inherit
  the execd's environment, so every Python job on that node dies as it starts. On node02 they work.
inject:
  head: run_a_job_everywhere; sleep 2
  node01: |
    stop_execd
    daemon env HOME=/root LOGNAME=root PYTHONHOME=/root/miniconda3 /etc/init.d/gridengine-exec start
  head again: wait_for all_nodes_report
hurts:
  head: |
    id=$(send bob -q all.q@node02 /usr/bin/python3 -c 'import json')
    wait_for ended_well "$id"
    jobs_die -q all.q@node01 -e '$HOME/analysis.err' /usr/bin/python3 -c 'import json'
undo:
  node01: |
    stop_execd
    daemon /etc/init.d/gridengine-exec start
    rm -f /home/{alice,bob}/analysis.err
  head: wait_for all_nodes_report
expect: {rule: jobs-fail-on-arrival, host: head, says: 'variable PYTHONHOME'}
