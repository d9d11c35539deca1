---
what: max_running = 1 was left on both nodes after a test, so jobs wait while most cores are idle.
inject:
  head: |
    qmgr -c 'set node node01,node02 max_running = 1'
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
    qmgr -c 'unset node node01,node02 max_running'
expect: {rule: jobs-stalled, host: head, says: 'max_running = 1'}
