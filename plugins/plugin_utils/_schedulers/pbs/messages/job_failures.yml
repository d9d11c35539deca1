---
- id: pbs-prologue-permissions
  rule: job-launch-failure
  needles: [', permission Error', ', Permission Error']
  pattern: epilog(?:ue)? failed
  captures:
    path: 'file: ([^ ,]+)'
  title: a prologue or epilogue has an unsafe owner or mode
  meaning: >-
    The MoM refuses to run {path|the script}. A site's script must belong to root, be executable, and be writable
    by nobody else.
  advice: Check it with `ls -l {path}` on that node. Mode 755 is right.
  whose: site
  source: src/resmom/prolog.c
  example: |-
    pbs_mom: LOG_ERROR::pelog_err, prolog/epilog failed, file: /var/spool/torque/mom_priv/prologue, exit: -1, permission Error

- id: pbs-prologue-timeout
  rule: job-launch-failure
  needles: [prolog/epilog timeout occurred]
  captures:
    path: 'file: ([^ ,]+)'
  title: a prologue or epilogue ran out of time
  meaning: '{path|The script} did not end within $prologalarm. It often waits for a hung mount.'
  advice: Time the script by hand on that node.
  whose: site
  cases:
    - when: cannot kill child
      title: a prologue or epilogue hangs, and cannot be killed
      meaning: >-
        {path|The script} did not end within $prologalarm, and survived the kill. It is stuck in the kernel, usually
        on a hung mount.
      advice: Look for processes in state D on that node, and check its mounts.
      example: |-
        pbs_mom: LOG_ERROR::pelog_err, prolog/epilog failed, file: /var/spool/torque/mom_priv/prologue, exit: -5, prolog/epilog timeout occurred, cannot kill child
  source: src/resmom/prolog.c
  example: |-
    pbs_mom: LOG_ERROR::pelog_err, prolog/epilog failed, file: /var/spool/torque/mom_priv/prologue, exit: -4, prolog/epilog timeout occurred
