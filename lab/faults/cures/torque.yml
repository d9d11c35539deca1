---
# What remediation offers for each fault. `python -m lab.gym --cure` tries the fixes, and the unit tests replay this.
fixes:
  default-memory-too-large: [nothing-can-run:unblock]
  group-missing: [jobs-fail-on-arrival:take-out]
  home-unmounted: [job-needs-unmet:take-out, jobs-fail-on-arrival:take-out]
  maui-down: [daemon-down:start]
  maui-hung: [server-not-responding:continue]
  maui-paused: [scheduling-disabled:switch-on]
  maui-wrong-server: [server-unreachable:point-back]
  mom-dead: [daemon-down:start]
  mom-down-under-a-job: [daemon-down:start]
  mom-spool-permissions: [job-needs-unmet:permissions]
  mom-wrong-server: [config-invalid:point-back]
  neednodes-no-property: [nothing-can-run:unblock]
  no-default-queue: [nothing-can-run:unblock]
  no-submit-host: [submit-host-not-trusted:add-host]
  no-trqauthd-on-nodes: [daemon-down:start]
  node-not-in-nodes-file: [node-down:add-host]
  output-spool-full: [job-needs-unmet:take-out]
  prologue-fails: [jobs-fail-on-arrival:take-out]
  prologue-writable: [job-needs-unmet:take-out]
  pvmem-unit: [nothing-can-run:unblock]
  queue-not-enabled: [queue-disabled:switch-on]
  queue-stopped: [queue-disabled:switch-on]
  queue-takes-no-jobs: [nothing-can-run:unblock]
  route-to-nowhere: [nothing-can-run:unblock]
  server-down: [daemon-down:start]
  stale-node-address: [cluster-name-disagreement:correct-address]
  tmp-closed: [job-needs-unmet:permissions]
  trqauthd-down: [daemon-down:start]
  user-unknown-on-node: [jobs-fail-on-arrival:take-out]
# The faults that get no fix, under the reason.
advice:
  It is an access rule, and lifting it could let in those whom it is meant to keep out:
    - access-list-typo
    - group-acl
    - maui-admin
    - maui-not-operator
  The right value is a choice of the site:
    - default-ppn-too-large
    - default-walltime-seconds
    - long-host-name
    - maui-asks-a-node
    - maui-default-qos
    - maui-limit-too-low
    - maui-node-limit
    - maui-serverhost
    - maui-system-limit
    - max-load
    - max-running
    - nodect-limit
    - np-too-low
    - one-job-each
    - property-lost
    - queue-on-one-node
    - several-kinds-of-node
    - tmpdir-closed
    - usecp-missing
  A script or a check of the site fails, and jobs may do harm without it:
    - epilogue-hangs
    - epilogue-kills-others
    - health-check-error
    - job-starter-fails
    - profile-hangs
    - prologue-hangs
    - site-profile-exits
    - submit-filter
    - submit-filter-hangs
  Somebody has set the time or the nodes aside, and only they know whether that is over:
    - maui-reservation
    - maui-test-mode
    - node-left-offline
    - standing-reservation
  The repair is outside the scheduler, and nothing shows that taking a node out would help:
    - account-lost-on-server
    - login-names-old-server
    - login-prints-text
    - mom-memlock
    - mom-port-blocked
    - mtu-differs
    - node-name-unresolved
    - rule-between-nodes
    - second-address
    - server-port-blocked
    - server-spool-full
    - software-folder-closed
    - uid-differs
    - user-profile-exits
    - user-shell-missing
  It would touch a job, stop a daemon or install software:
    - jobs-forgotten
    - jobs-not-resumed
    - leftover-processes
    - mom-library-gone
    - mom-on-one-cpu
    - mom-port-taken
    - no-scheduler
    - nodes-file-emptied
    - nodes-file-newer
    - nodes-file-typo
    - program-removed
  Anyone could have changed the file, so a person must read it before root does:
    - mom-config-writable
  The server's own name file names another host, which may be a move or a lost alias:
    - server-name
