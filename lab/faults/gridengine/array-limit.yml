---
what: The global max_aj_tasks on head is 75 where 75000 was meant, so ordinary array jobs are refused.
inject:
  head: set_global max_aj_tasks 75
hurts:
  head: |
    is_refused -t 1-200
    if send bob -t 1-100 /bin/true; then exit 1; fi
undo:
  head: set_global max_aj_tasks 75000
expect: {rule: job-table-full, host: head, says: max_aj_tasks = 75}
