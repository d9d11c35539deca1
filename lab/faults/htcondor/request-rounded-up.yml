---
what: The nodes round every memory request up to all that they have, so each runs one job and half the cores idle.
inject:
  cm: &round configure 'MODIFY_REQUEST_EXPR_REQUESTMEMORY = quantize(RequestMemory, {2048})'
  node01: *round
hurts:
  submit01: |
    submit_long alice 2
    submit_long bob 2
    eventually has_jobs 2 'JobStatus == 2'
    sleep 8
    has_jobs 2 'JobStatus == 1'
undo:
  cm: unconfigure
  node01: unconfigure
expect: {rule: jobs-stalled, host: submit01, says: MODIFY_REQUEST_EXPR_REQUESTMEMORY}
