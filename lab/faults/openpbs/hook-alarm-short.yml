---
what: The alarm of the execjob_begin hook node_prep was set on head to 2, meant as minutes but read as seconds. The
  hook needs its usual four seconds, so it is cut off at every start and no job runs.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    add_hook node_prep execjob_begin 'import os
    e = pbs.event()
    os.makedirs("/tmp/work", exist_ok=True)
    # Let the caches settle.
    time.sleep(4)
    e.accept()'
    rm /tmp/hook.py
    qmgr -c 'set hook node_prep alarm = 2'
  node01: wait_for grep -qx alarm=2 $PBS_HOME/mom_priv/hooks/node_prep.HK
  node02: wait_for grep -qx alarm=2 $PBS_HOME/mom_priv/hooks/node_prep.HK
hurts:
  head: |
    mark=result.$RANDOM
    for user in alice bob alice bob; do
        submit_as $user "touch $mark"
    done
    sleep 20
    test ! -e /home/alice/$mark
    test ! -e /home/bob/$mark
undo:
  head: |
    qmgr -c 'delete hook node_prep'
    clear_jobs
  node01: |
    wait_for test ! -e $PBS_HOME/mom_priv/hooks/node_prep.HK
    rm -rf /tmp/work
  node02: |
    wait_for test ! -e $PBS_HOME/mom_priv/hooks/node_prep.HK
    rm -rf /tmp/work
expect: {rule: hook-failure, host: node01, says: 'alarm = 2'}
