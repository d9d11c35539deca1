---
what: STARTER_RLIMIT_AS on cm and node01 is 8, as if it were in GiB and not MiB, so real programs die as they start.
inject:
  cm: configure 'STARTER_RLIMIT_AS = 8'
  node01: configure 'STARTER_RLIMIT_AS = 8'
hurts:
  submit01: |
    jobs=$(for user in alice bob alice bob; do
      submit $user 1 'executable = /usr/bin/python3' 'arguments = -c bytearray(20000000)' | cut -d' ' -f1
    done)
    eventually queue_is_empty
    for job in $jobs; do
      if ended_well "$job"; then exit 1; fi
    done
undo:
  cm: unconfigure
  node01: unconfigure
  submit01: |
    sleep 2
    job=$(submit alice 1 'executable = /usr/bin/python3' 'arguments = -c bytearray(20000000)')
    eventually ended_well "${job%% *}"
expect: {rule: nothing-can-run, host: node01, says: STARTER_RLIMIT_AS}
