---
what: The job wrapper on node01 lost its last line, so jobs there end with status 0 and have not run.
inject:
  node01: |
    printf '%s\n' '#!/bin/bash' 'umask 022' >/usr/local/bin/job-wrapper
    chmod 755 /usr/local/bin/job-wrapper
    configure 'USER_JOB_WRAPPER = /usr/local/bin/job-wrapper'
    sleep 2
hurts:
  submit01: |
    job=$(submit alice 1 'executable = /bin/false' "$(on_node node01)")
    eventually ended_well "${job%% *}"
undo:
  node01: unconfigure; rm /usr/local/bin/job-wrapper; sleep 2
expect: {rule: job-launch-failure, host: node01, says: job-wrapper}
