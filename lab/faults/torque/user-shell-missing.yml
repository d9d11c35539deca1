---
what: bob's login shell on node01 and node02 is /bin/tcsh, which is not installed there, so his jobs die as they start.
inject:
  node01: usermod --shell /bin/tcsh bob
  node02: usermod --shell /bin/tcsh bob
hurts:
  head: jobs_fail_on node02 bob
undo:
  node01: usermod --shell /bin/bash bob
  node02: usermod --shell /bin/bash bob
expect: {rule: job-launch-failure, host: node02, says: /bin/tcsh}
