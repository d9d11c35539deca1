---
what: node02 lost its property bigmem when it was deleted and added again on head, so jobs that ask for bigmem are
  refused or wait.
inject:
  head first: run_a_job_everywhere; sleep 2
  head: |
    qmgr -c 'set node node02 properties = bigmem'
    sleep 5
    job_output true -l nodes=1:bigmem
    qmgr -c 'delete node node02'
    qmgr -c 'create node node02 np=4'
  node02: stop_daemon pbs_mom; start_daemon pbs_mom
  head again: wait_for nodes_are_free
hurts:
  head: |
    m=result.$RANDOM
    for u in alice bob; do submit_as $u "touch $m" -l nodes=1:bigmem || true; done
    sleep 10
    [[ ! -e /home/alice/$m && ! -e /home/bob/$m ]]
undo:
  head: clear_jobs; qmgr -c 'set node node02 properties = bigmem'
expect: {rule: submission-refused, host: head, says: property bigmem}
