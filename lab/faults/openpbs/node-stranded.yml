---
what: Only node01 was tied to workq, so no queue uses node02, and jobs wait while it is idle.
inject:
  head: |
    qmgr -c 'set node node01 queue = workq'
hurts:
  head: |
    for _ in $(seq 3); do
      submit "sleep 300"
      submit_as bob "sleep 300"
    done
    next_cycle
    [[ -n $(qselect -s Q) ]]
undo:
  head: |
    clear_jobs
    qmgr -c 'unset node node01 queue'
expect: {rule: jobs-stalled, host: head, says: 'node02, which does not have queue = workq'}
