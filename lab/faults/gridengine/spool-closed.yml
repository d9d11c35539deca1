---
what: A hardening run closed /var/spool/gridengine/execd on the nodes, so jobs cannot read their scripts.
inject:
  node01: chmod 700 /var/spool/gridengine/execd
  node02: chmod 700 /var/spool/gridengine/execd
hurts:
  head: |
    printf '%s\n' '#!/bin/bash' 'export A=1' 'for i in 1 2; do echo $i; done' >/home/alice/j.sh
    for _ in 1 2 3; do id=$(as_alice qsub -terse -o /dev/null -e /dev/null j.sh); done
    sleep 8
    if ended_well $id; then exit 1; fi
undo:
  node01: chmod 755 /var/spool/gridengine/execd
  node02: chmod 755 /var/spool/gridengine/execd
expect: {rule: job-needs-unmet, host: node01, says: 'below /var/spool/gridengine/execd.*0700'}
