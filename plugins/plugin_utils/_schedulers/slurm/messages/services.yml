---
- id: slurm-daemon-gave-up
  rule: daemon-down
  needles:
    - slurmd initialization failed
    - 'fatal: failed to initialize'
    - 'fatal: Failed to initialize'
    - 'fatal: Unable to initialize'
    - 'fatal: slurm_cred_creator_ctx_create'
    - Couldn't load all plugins
  fallback: true
  captures:
    part: to initialize (.{1,60})
  title: a Slurm daemon or command stopped while it was starting
  meaning: It could not set up {part|one of its parts}. The errors just before this one say why.
  advice: Read the lines above it, or start the daemon in the foreground with -D -vv.
  whose: site
  weight: symptom
  overruled_by:
    - slurm-plugin-missing
    - slurm-munge-plugin-missing
    - slurm-cgroup-v2-plugin-missing
    - slurm-plugin-other-version
    - slurm-plugin-not-loadable
    - slurm-cgroup-no-dbus
    - slurm-cgroup-not-mounted
    - slurm-cgroup-not-writable
    - slurm-select-plugin-removed
    - slurm-plugin-init-failed
    - slurm-mysql-plugin-missing
    - slurm-text-accounting-removed
    - slurm-cgroup-namespace
    - slurm-spank-plugin-required
    - slurm-plugin-of-wrong-kind
    - slurm-configless-no-controller
    - slurm-configless-not-ready
    - slurm-configless-fetch-failed
    - slurm-configless-not-loaded
    - slurm-no-conf-source
    - slurm-node-lookup-failed
    - slurm-plugin-not-built
    - slurm-completion-script-missing
  source: src/slurmd/slurmd/slurmd.c
  example: 'slurmd: error: slurmd initialization failed'

- id: slurm-service-failed
  rule: daemon-down
  needles:
    - Failed to start Slurm
    - '.service: Failed with result'
    - 'Active: failed'
    - 'Active: inactive (dead)'
    - entered failed state
    - .service failed because
    - 'Failed to start LSB: slurm'
  pattern: 'slurm\w*\.service|Failed to start (?:LSB: )?[Ss]lurm'
  captures:
    service: (slurm\w*)\.service
  title: a Slurm service is stopped, or failed to start
  meaning: The service {service|of a Slurm daemon} does not run. systemd does not know why; the daemon's own log does.
  advice: >-
    Read `journalctl -u {service|slurmd}` and the end of the daemon's log, or start it in the foreground with -D -vv.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-service-condition
    - slurm-configless-no-controller
    - slurm-configless-not-ready
    - slurm-configless-fetch-failed
    - slurm-configless-not-loaded
    - slurm-daemon-gave-up
    - slurm-dbd-needed-at-start
    - slurm-dbd-call-failed
    - slurm-authentication-error
    - slurm-dbd-handshake-refused
  source: systemd
  example: 'systemd[1]: slurmd.service: Failed with result ''exit-code''.'

- id: slurm-service-condition
  rule: config-invalid
  needles: [ConditionPathExists=/]
  pattern: ConditionPathExists=\S*slurm\S* was not met|(?:skipped|condition).*ConditionPathExists=\S*slurm
  captures:
    path: ConditionPathExists=(/[\w./-]*\w)
  title: systemd does not start the daemon, because its configuration file is missing
  meaning: >-
    systemd skipped the unit, because {path|the configuration file} did not exist when it tried. If that is on a shared
    file system, it may not have been mounted yet at boot.
  advice: >-
    If this host is to run that daemon, create the file. For a configless node, clear the condition with `systemctl edit
    slurmd`.
  whose: site
  in_logs: 0
  source: systemd
  example: >-
    systemd[1]: Slurm node daemon was skipped because of an unmet condition check
    (ConditionPathExists=/etc/slurm/slurm.conf).

- id: slurm-daemon-crashed
  rule: daemon-down
  needles:
    - segfault at
    - code=dumped
    - status=11/SEGV
    - status=6/ABRT
    - Killed process
    - result 'oom-kill'
    - 'Result: core-dump'
  pattern: '\bslurm(?:ctld|dbd|d)(?:\.service|\[\d+\]: segfault|\))'
  captures:
    daemon: \b(slurm(?:ctld|dbd|d))\b
  title: a Slurm daemon crashed, or the kernel killed it for lack of memory
  meaning: '{daemon|The daemon} did not stop by itself. It crashed, or was killed when memory ran out.'
  advice: >-
    Keep the core file and the end of its log for the vendor, and start it again. `coredumpctl list` and `dmesg` show
    which it was.
  whose: site
  cases:
    - when: Killed process|oom-kill
      title: the kernel killed a Slurm daemon for lack of memory
      meaning: The host or the daemon's cgroup ran out of memory, and the kernel chose {daemon|the daemon}.
      advice: Find what used the memory in `dmesg`, and start the daemon again.
      example: 'kernel: Out of memory: Killed process 812 (slurmdbd) total-vm:9000kB'
    - when: segfault|SEGV
      title: a Slurm daemon crashed with a segmentation fault
      meaning: '{daemon|The daemon} met a defect in Slurm, or in a plugin or library that it loads.'
      example: 'kernel: slurmd[812]: segfault at 0 ip 00007f2c sp 00007ffd error 4'
    - when: ABRT
      title: a Slurm daemon aborted
      meaning: >-
        {daemon|The daemon} ended with the signal ABRT, usually because an internal check failed. Its last lines in the
        journal may name the check.
      example: 'systemd[1]: slurmctld.service: Main process exited, code=dumped, status=6/ABRT'
  source: The operating system
  example: 'systemd[1]: slurmctld.service: Main process exited, code=dumped, status=11/SEGV'

- id: slurm-command-missing
  rule: config-invalid
  needles: [ommand not found, 'No such file or directory: ''']
  pattern: >-
    \bs(?:batch|run|alloc|queue|info|control|acct|acctmgr|cancel): [Cc]ommand not found|directory:
    's(?:batch|run|queue|info|acct)'
  captures:
    command: \b(s(?:batch|run|alloc|queue|info|control|acctmgr|acct|cancel))[:']
  title: a Slurm command is not installed here, or is not on PATH
  meaning: >-
    The shell cannot find {command|the command}. Slurm's clients are not installed on this host or in this container, or
    their folder is not on PATH.
  advice: Install the client package or load Slurm's module. sudo and cron use a PATH of their own.
  whose: site
  in_logs: 0
  source: The operating system
  example: 'bash: sbatch: command not found'
- id: slurm-pid-file-late
  rule: config-warning
  needles: [Can't open PID file, 'not readable (yet?) after start', Failed to parse PID from file]
  pattern: slurm
  captures:
    path: PID file (/\S+)|from file (/[^\s:]+)
  title: >-
    systemd does not find the daemon's PID file, usually because the unit and Slurm's configuration give different paths
  meaning: >-
    systemd looks for {path|the unit's PIDFile}. If the start then times out, the daemon writes its PID file elsewhere,
    or may not write it. If the service runs, the file was only late, which is harmless.
  advice: Compare PIDFile in `systemctl cat` of the unit with SlurmctldPidFile, SlurmdPidFile or PidFile.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: remark
  source: systemd
  example: >-
    systemd[1]: slurmctld.service: Can't open PID file /run/slurmctld.pid (yet?) after start: No such file or directory

- id: slurm-start-timed-out
  rule: config-invalid
  needles:
    - operation timed out. Terminating
    - failed because a timeout was exceeded
    - Failed with result 'timeout'
    - 'failed (Result: timeout)'
  pattern: slurm\w*\.service
  title: systemd stopped the daemon because it did not see it start, usually for a wrong PID file
  meaning: >-
    systemd waited for a PID file that never appeared, because PIDFile in the unit differs from the path in Slurm's
    configuration or its folder is missing. A daemon that waits for its database or controller also times out.
  advice: >-
    Make SlurmctldPidFile, SlurmdPidFile or PidFile the same as PIDFile in `systemctl cat` of the unit. Read the
    daemon's own log too.
  cases:
    - beside: PID file (?P<file>/\S+) (?:\(yet|not readable)
      title: systemd stopped the daemon, because it did not find its PID file
      meaning: >-
        systemd waited for {file}, which never appeared. The unit and Slurm's configuration give different paths for the
        PID file, or the daemon may not write it there.
      example: |-
        systemd[1]: slurmd.service: Can't open PID file /run/slurmd.pid (yet?) after start: No such file or directory
        systemd[1]: slurmd.service: start operation timed out. Terminating.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-pid-file]
  source: systemd
  example: 'systemd[1]: slurmd.service: start operation timed out. Terminating.'

- id: slurm-pid-file
  rule: config-invalid
  needles: [Unable to open pidfile, Unable to access old pidfile]
  pattern: slurm
  captures:
    path: (?<![\w/.-])(/[\w./-]*\.pid)
  title: the daemon cannot write its PID file
  meaning: >-
    The file {path|with the process id} was not written. Its folder is missing or closed to SlurmUser. A unit that waits
    for it then times out.
  advice: >-
    Make SlurmctldPidFile, SlurmdPidFile or PidFile the same as PIDFile in `systemctl cat` of the unit, in a folder that
    exists.
  inner:
    ENOENT:
      title: the folder of the daemon's PID file does not exist
      meaning: >-
        The daemon cannot create {path|its PID file}, because the folder is missing. Folders under /run vanish at each
        boot. A unit that waits for the file then times out.
    EACCES:
      title: the daemon may not write its PID file
      meaning: >-
        The user that the daemon was started as may not write {path|its PID file}. A unit that waits for the file then
        times out.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/common/daemonize.c
  example: 'slurmctld: error: Unable to open pidfile `/var/run/slurm/slurmctld.pid'': No such file or directory'
- id: slurm-service-disabled
  rule: daemon-down
  needles: [.service; disabled]
  pattern: 'Loaded: .*/slurm\w*\.service; disabled'
  captures:
    service: (slurm\w*)\.service
  title: a Slurm service is not enabled, so it did not start at boot
  meaning: The unit {service} is disabled and is not running. systemd does not start it when the host boots.
  advice: If this host is to run that daemon, run `systemctl enable --now {service}`.
  whose: site
  in_logs: 0
  overruled_by: [slurm-service-was-started, slurm-service-condition]
  source: systemd
  example: 'Loaded: loaded (/lib/systemd/system/slurmd.service; disabled; preset: enabled)'
- id: slurm-service-was-started
  rule: daemon-down
  needles: ['Active: ']
  pattern: 'slurm\w*\.service: Active: (?!inactive \(dead\)$)'
  meaning: The service has been started since the host booted.
  whose: site
  in_logs: 0
  evidence_only: true
  source: systemd
  example: 'slurmd.service: Active: active (running) since Tue 2025-03-04 10:00:01 UTC'
