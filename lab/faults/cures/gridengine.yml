---
# What remediation offers for each fault. `python -m lab.gym --cure` tries the fixes, and the unit tests replay this.
fixes:
  act-qmaster-stale: [cluster-server-disagreement:unblock]
  bootstrap-closed: [job-needs-unmet:permissions]
  default-above-every-node: [nothing-can-run:unblock]
  default-request-too-long: [job-request-unsatisfiable:unblock]
  default-request-unknown-queue: [nothing-can-run:unblock]
  deleted-jobs-keep-licences: [daemon-down:start]
  error-outlives-cause: [queue-error-state:clear]
  execd-down: [daemon-down:start]
  execd-hung: [server-not-responding:continue]
  execd-memlock: [jobs-fail-on-arrival:take-out]
  home-missing: [job-io-path-error:take-out]
  host-group-emptied: [nothing-can-run:unblock]
  host-slots-zero: [nothing-can-run:unblock]
  hostlist-empty: [nothing-can-run:unblock]
  hosts-stale: [cluster-name-disagreement:correct-address]
  interactive-only: [jobs-stalled:unblock]
  library-removed: [job-needs-unmet:take-out]
  no-slots: [nothing-can-run:unblock]
  no-submit-host: [nothing-can-run:add-host, submit-host-not-trusted:add-host]
  node-no-submit-host: [submit-host-not-trusted:add-host]
  one-node-swallows-jobs: [jobs-fail-on-arrival:take-out]
  pe-in-no-queue: [jobs-stalled:unblock]
  pe-without-slots: [jobs-stalled:unblock]
  project-enforced: [nothing-can-run:unblock]
  qmaster-down: [daemon-down:start]
  qrsh-call-back-blocked: [queue-error-state:clear]
  queue-disabled: [queue-disabled:switch-on]
  queue-suspended: [jobs-stalled:resume]
  quota-of-zero: [nothing-can-run:unblock]
  request-typo: [nothing-can-run:unblock]
  scheduler-stopped: [scheduling-disabled:switch-on]
  shepherd-mode: [job-needs-unmet:permissions]
  spool-not-writable: [job-needs-unmet:permissions, queue-error-state:clear]
# The faults that get no fix, under the reason.
advice:
  It is an access rule, and lifting it could let in those whom it is meant to keep out:
    - cluster-access-list
    - forced-resource
    - host-access-list
    - min-uid
    - queue-access-list
    - queue-needs-project
    - spool-closed
    - user-not-enrolled
  The right value is a choice of the site:
    - array-limit
    - bootstrap-other-spool
    - ckpt-list-lost
    - control-slaves
    - default-binding
    - descriptor-limit
    - exclusive-by-default
    - exclusive-in-complex
    - file-size-limit
    - gid-range-in-use
    - gid-range-none
    - gid-range-of-one
    - gpu-by-default
    - interactive-lost
    - job-is-first-task
    - licence-for-each-slot
    - load-adjustment
    - login-shells
    - max-jobs-reached
    - maxujobs-of-one
    - memory-not-requestable
    - no-reservations
    - one-node-in-alarm
    - path-alias-malformed
    - qrsh-over-ssh
    - queue-memory-small
    - queue-shell-missing
    - queue-time-limit
    - queues-overlap
    - quota-for-one-user
    - quota-without-braces
    - relation-turned
    - reschedules-at-once
    - resource-on-no-node
    - shell-start-mode
    - small-queue-suspends-all
    - spool-moved
    - suspend-threshold
    - vmem-default-tiny
    - vmem-unit
  A script or a check of the site fails, and jobs may do harm without it:
    - epilog-fails
    - epilog-hangs
    - epilog-kills-siblings
    - jsv-hangs
    - jsv-missing
    - load-alarm
    - load-sensor-broken
    - pe-start-script-gone
    - profile-hangs
    - prolog-fails
    - prolog-missing
    - prolog-user-unknown
    - resume-misses-processes
    - sensor-without-unit
    - server-jsv-rejects
    - starter-exits-127
    - starter-method-gone
    - terminate-method
    - tmpdir-missing
  Somebody has set the time or the nodes aside, and only they know whether that is over:
    - calendar-off
    - reservation-takes-all
  The repair is outside the scheduler, and nothing shows that taking a node out would help:
    - cell-not-mounted
    - execd-few-files
    - execd-port-differs
    - execd-pythonhome
    - group-emptied
    - head-misnames-node
    - home-read-only
    - loopback-line-first
    - node-renamed
    - own-name-localhost
    - own-request-old-queue
    - profile-link-broken
    - profile-names-old-cell
    - qmaster-disk-full
    - qmaster-port-blocked
    - spool-full
    - spool-noexec
    - user-unknown-on-node
    - wrong-port
  It would touch a job, stop a daemon or install software:
    - execd-library-gone
    - execd-not-root
    - qmaster-few-files
    - system-hold
