---
what: bob was disabled in the schedd on submit01 with condor_qusers during an incident and never enabled again, so he cannot submit.
inject:
  submit01: |
    submit bob 1
    eventually queue_is_empty
    condor_qusers -disable bob@example.org
hurts:
  submit01: |
    if submit bob 1; then exit 1; fi
    if submit bob 2; then exit 1; fi
undo:
  submit01: condor_qusers -enable bob@example.org
expect: {rule: authorization-denied, host: submit01, says: disabled bob}
