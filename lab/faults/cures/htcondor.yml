---
# What remediation offers for each fault. `python -m lab.gym --cure` tries the fixes, and the unit tests replay this.
fixes:
  cm-name-typo: [host-name-resolution:unblock]
  collector-wrong-port: [cluster-server-disagreement:unblock]
  config-syntax-error: [config-invalid:unblock, daemon-down:start]
  default-memory: [jobs-stalled:unblock]
  execute-noexec: [job-needs-unmet:take-out, jobs-fail-on-arrival:take-out]
  execute-not-writable: [job-needs-unmet:permissions]
  execute-read-only: [job-needs-unmet:take-out]
  log-owner: [job-needs-unmet:permissions]
  max-jobs-per-owner: [nothing-can-run:unblock]
  max-jobs-running: [nothing-can-run:unblock]
  negotiator-frozen: [server-not-responding:continue]
  no-negotiator: [nothing-can-run:unblock]
  node-master-dead: [daemon-down:start]
  reserved-disk: [node-down:unblock]
  schedd-bad-number: [config-invalid:unblock, daemon-down:start]
  schedd-hung: [server-not-responding:continue]
  schedd-off: [daemon-down:start]
  shadow-log-rotated: [job-needs-unmet:permissions]
  shadow-missing: [job-needs-unmet:permissions]
  slot-constraint: [nothing-can-run:unblock]
  spool-owned-by-root: [job-needs-unmet:permissions]
  start-false: [nothing-can-run:unblock]
  start-misspelt: [jobs-stalled:unblock]
  startd-off: [daemon-down:start]
  startd-unlisted: [daemon-down:unblock]
  starter-log-rotated: [jobs-fail-on-arrival:take-out]
  starter-mode: [job-needs-unmet:permissions]
  submit-requirement: [nothing-can-run:unblock]
  tmp-mode: [job-needs-unmet:permissions]
  uid-domain-differs: [cluster-server-disagreement:take-out]
  wrapper-fails: [jobs-fail-on-arrival:take-out]
# The faults that get no fix, under the reason.
advice:
  It is an access rule, and lifting it could let in those whom it is meant to keep out:
    - allow-daemon-omits-node
    - auth-methods
    - deny-write
    - key-readable
    - node-denied
    - signing-key-differs
    - start-owner
    - token-expired
    - token-gone
    - token-scope
    - user-disabled
  The right value is a choice of the site:
    - address-space-limit
    - append-requirements
    - append-unbalanced
    - concurrency-limit
    - defrag-too-eager
    - encryption-never
    - filesystem-domain
    - group-map-missing
    - group-quota
    - jobs-on-one-cpu
    - local-universe-typo
    - memory-unit
    - network-interface
    - no-collector
    - no-dns
    - old-config-copy
    - one-core-node
    - output-limit
    - personal-role
    - preemption-at-once
    - rank-preempts
    - request-rounded-up
    - requirement-unit
    - transform-gpu
    - user-ceiling
    - want-hold-units
  A script or a check of the site fails, and jobs may do harm without it:
    - cron-script-gone
    - gpu-inventory-empty
    - hook-hangs
    - included-script-fails
    - job-wrapper-missing
    - periodic-hold
    - periodic-remove
    - periodic-remove-late
    - preempt-always
    - preempt-late
    - prepare-hook-folder
    - start-health
    - suspend-always
    - wrapper-without-exec
  Somebody has set the time or the nodes aside, and only they know whether that is over:
    - all-drained
    - curbed-at-runtime
  The repair is outside the scheduler, and nothing shows that taking a node out would help:
    - certificate-expired
    - certificate-replaced
    - config-given-away
    - event-log-pipe
    - event-log-slow-share
    - home-not-writable
    - input-share-unmounted
    - lock-folder-closed
    - login-names-old-config
    - manager-log-folder
    - manager-port-blocked
    - node-port-blocked
    - node-share-unmounted
    - slot-user-missing
    - spool-full
    - stack-limit
    - submit-port-blocked
    - user-unknown-on-submit
  It would touch a job, stop a daemon or install software:
    - container-runtime-gone
    - dagman-missing
    - log-folder-gone
    - no-credd
    - startd-library-gone
    - transfer-plugin-gone
