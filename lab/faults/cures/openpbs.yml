---
# What remediation offers for each fault. `python -m lab.gym --cure` tries the fixes, and the unit tests replay this.
fixes:
  comm-dead: [daemon-down:start]
  conf-closed: [job-needs-unmet:permissions]
  default-memory-too-large: [nothing-can-run:unblock]
  home-not-mounted: [job-needs-unmet:take-out]
  hosts-stale: [cluster-name-disagreement:correct-address]
  iff-setuid: [job-needs-unmet:permissions]
  mom-config-typo: [config-invalid:unblock, daemon-down:start]
  mom-disk-full: [job-needs-unmet:take-out]
  mom-down-under-a-job: [daemon-down:start]
  mom-hung: [server-not-responding:continue]
  mom-spool-missing: [job-needs-unmet:take-out, jobs-fail-on-arrival:take-out]
  mom-stack-limit: [jobs-fail-on-arrival:take-out]
  mom-wrong-server: [cluster-server-disagreement:point-back]
  never-requeued: [daemon-down:start]
  no-default-queue: [nothing-can-run:unblock]
  node-missing: [node-down:add-host]
  node-tmp-closed: [jobs-fail-on-arrival:take-out]
  profile-exits: [jobs-fail-on-arrival:take-out]
  prologue-fails: [jobs-fail-on-arrival:take-out]
  prologue-writable: [job-needs-unmet:take-out, jobs-fail-on-arrival:take-out]
  queue-stopped: [queue-disabled:switch-on]
  route-only: [nothing-can-run:unblock]
  route-to-nowhere: [nothing-can-run:unblock]
  run-limit-zero: [nothing-can-run:unblock]
  scheduler-down: [daemon-down:start]
  scheduling-off: [scheduling-disabled:switch-on]
  server-down: [daemon-down:start]
  tmpdir-missing: [jobs-fail-on-arrival:take-out]
  user-unknown-on-node: [jobs-fail-on-arrival:take-out]
# The faults that get no fix, under the reason.
advice:
  It is an access rule, and lifting it could let in those whom it is meant to keep out:
    - access-list-typo
    - acl-hosts
    - auth-method
    - untrusted-login-host
    - user-left-off-list
  The right value is a choice of the site:
    - array-limit
    - cpu-factor
    - cycle-too-short
    - default-cput
    - gpus-not-counted
    - gpus-not-scheduled
    - hook-alarm-short
    - leaf-name-copied
    - leaf-routers
    - licence-zero
    - max-run-of-one
    - mom-port
    - no-backfill
    - node-max-running
    - node-memory-typo
    - node-ncpus-too-low
    - node-stranded
    - node-with-other-mom
    - nodes-in-another-queue
    - pbs-exec-gone
    - queue-partition
    - resource-group-order
    - route-loop
    - sched-config-missing
    - scheduler-iteration-huge
    - scheduler-switched-off
    - server-cores
    - stale-vnodes
    - usecp-lost
    - user-limit-too-low
    - walltime-limit
  A script or a check of the site fails, and jobs may do harm without it:
    - begin-hook
    - epilogue-sweeps
    - hook-broken
    - hook-offlines
    - hook-rejects-all
    - hook-slow
    - licence-script-silent
    - profile-hangs
    - runjob-hook
  Somebody has set the time or the nodes aside, and only they know whether that is over:
    - dedicated-time
    - forgotten-reservation
    - jobs-left-suspended
    - nodes-offline
  The repair is outside the scheduler, and nothing shows that taking a node out would help:
    - comm-port-blocked
    - home-noexec
    - home-owned-by-root
    - host-key-changed
    - late-failures
    - one-users-shell-missing
    - server-renamed
    - ssh-key-open
    - ssh-port-dropped
    - sshd-down
  It would touch a job, stop a daemon or install software:
    - datastore-down
    - datastore-other-release
    - jobs-not-resumed
    - node-readdressed
    - postgres-removed
  Only the site knows what was changed in those files:
    - datastore-conf
    - holidays-reset
    - mom-path-unexpanded
    - mom-priv-open
    - sched-config-wrapped
