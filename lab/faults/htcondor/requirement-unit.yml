---
what: A new submit requirement allows 16 MB of memory where 16 GB were meant, so every job is refused and no log says so.
inject:
  submit01: |
    configure 'SUBMIT_REQUIREMENT_NAMES = MaxMemory' 'SUBMIT_REQUIREMENT_MaxMemory = RequestMemory <= 16'
    sleep 2
hurts:
  submit01: |
    if submit alice 1; then exit 1; fi
    if submit bob 1; then exit 1; fi
undo:
  submit01: unconfigure; sleep 2
expect: {rule: submission-refused, host: submit01, says: SUBMIT_REQUIREMENT_MAXMEMORY}
