---
what: resources_available.ncpus of the server was left at 2, so jobs wait while most cores are idle.
inject:
  head: |
    qmgr -c 'set server resources_available.ncpus = 2'
hurts:
  head: |
    for _ in $(seq 2); do
      submit "sleep 300"
      submit_as bob "sleep 300"
    done
    next_cycle
    [[ -n $(qselect -s Q) ]]
undo:
  head: |
    qmgr -c 'unset server resources_available.ncpus'
expect: {rule: jobs-stalled, host: head, says: 'server resources_available.ncpus = 2'}
