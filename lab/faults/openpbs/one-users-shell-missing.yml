---
what: bob's login shell on node01 and node02 is /bin/tcsh, which is not installed there, so his jobs die as they
  start.
inject:
  head first: run_a_job_everywhere; sleep 2
  node01: usermod -s /bin/tcsh bob
  node02: usermod -s /bin/tcsh bob
hurts:
  head: |
    m=result.$RANDOM
    for u in alice bob bob bob; do submit_as $u "touch $m"; done
    sleep 10
    [[ -e /home/alice/$m && ! -e /home/bob/$m ]]
undo:
  node01: usermod -s /bin/bash bob
  node02: usermod -s /bin/bash bob
expect: {rule: job-launch-failure, host: node01, says: /bin/tcsh}
