---
what: resources_available.ncpus of both nodes is 1 on head although they have several cores, so jobs for more cores of
  a node never start.
inject:
  head first: run_a_job_everywhere; sleep 2
  head: qmgr -c 'set node node01,node02 resources_available.ncpus = 1'
hurts:
  head: |
    a=$(submit_as alice true -l select=1:ncpus=2); b=$(submit_as bob true -l select=1:ncpus=2)
    sleep 8
    [[ $(job_state $a) =~ ^[QHW]$ && $(job_state $b) =~ ^[QHW]$ ]]
undo:
  head: qmgr -c 'set node node01,node02 resources_available.ncpus = 4'
expect: {rule: jobs-stalled, host: head, says: resources_available.ncpus of node01}
