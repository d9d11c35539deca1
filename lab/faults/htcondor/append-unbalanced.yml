---
what: APPEND_REQUIREMENTS lacks a closing bracket, so condor_submit refuses every job before it calls the schedd.
inject:
  submit01: configure 'APPEND_REQUIREMENTS = (OpSys == "LINUX"'
hurts:
  submit01: |
    if submit alice 1; then exit 1; fi
    if submit bob 1; then exit 1; fi
undo:
  submit01: unconfigure; sleep 2
expect: {rule: submission-refused, host: submit01, says: APPEND_REQUIREMENTS}
