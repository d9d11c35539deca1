---
# What the commands of OpenPBS say about their own work.

- id: openpbs-background-qsub
  rule: submission-refused
  needles: [Failed to recv data from background qsub, 'Background qsub: Failed at']
  title: qsub lost its own background process
  meaning: >-
    qsub hands jobs to a copy of itself that stays in the background, and that copy ended or did not answer. The job
    may have been submitted all the same.
  advice: Look for the job in `qstat`, and submit with `qsub -f`, which uses no background process.
  whose: site
  in_logs: 0
  source: src/cmds/qsub_sup.c
  example: Failed to recv data from background qsub

- id: openpbs-blocking-qsub-broken
  rule: server-unreachable
  needles: ['qsub: Bad Request Protocol']
  title: a blocking qsub got no valid report of its job's end
  meaning: >-
    With -W block=true, qsub waits on a port for the server's report. The connection broke, or something else
    connected to that port.
  advice: See how the job ended with `qstat -xf JOB`.
  whose: site
  in_logs: 0
  source: src/cmds/qsub.c
  example: 'qsub: Bad Request Protocol, message'

- id: openpbs-subjob-dependency
  rule: submission-refused
  needles: [dependancy on subjob]
  title: a job cannot depend on one member of an array
  meaning: The dependency names a subjob or a range, and only a whole array or a plain job is allowed.
  advice: Depend on the array's id with empty brackets.
  whose: user
  in_logs: 0
  source: src/lib/Libcmds/parse_depend.c
  example: cannot have dependancy on subjob or range

- id: openpbs-wide-option
  rule: command-refused
  needles: [option w can be used only with option]
  title: this qstat does not take -w with that format
  meaning: Older releases allow the wide option -w only with some formats. The caller expects a newer release.
  advice: Leave -w out.
  whose: user
  in_logs: 0
  source: src/cmds/qstat.c of PBS Professional 14 to 19
  example: 'qstat: option w can be used only with option a, n, T or s'

- id: openpbs-express-option
  rule: command-refused
  needles: [Express option can only be used with job ids]
  title: qstat -E was given something that is no job id
  meaning: With -E, each argument must be a job id, and one is not.
  advice: Leave -E out, or pass only ids.
  whose: user
  in_logs: 0
  source: src/cmds/qstat.c
  example: 'qstat: Express option can only be used with job ids'

- id: openpbs-subjob-history
  rule: command-refused
  needles: [History of individual array subjobs not saved]
  title: this release keeps no history of an array's members
  meaning: Only the array as a whole is remembered after it ends.
  advice: Read the accounting log, or ask for the array with empty brackets.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c of PBS Professional 14
  example: 'qstat: History of individual array subjobs not saved'

- id: openpbs-interactive-warning
  rule: command-refused
  needles:
    - Interactive jobs will be treated as not rerunnable
    - for an interactive job will not return job's exit status
  title: an option has no effect on an interactive job
  meaning: qsub submitted the job, and only warns that -r y or block=true does not apply with -I.
  advice: Leave that option out.
  whose: user
  in_logs: 0
  weight: remark
  cases:
    - when: not rerunnable
      meaning: qsub submitted the job, and only warns that an interactive job cannot be run again, whatever -r says.
      example: 'qsub (Warning): Interactive jobs will be treated as not rerunnable'
  source: src/cmds/qsub.c
  example: 'qsub (Warning): Interactive jobs will be treated as not rerunnable'

- id: openpbs-qmgr-disconnected
  rule: server-unreachable
  needles: ['qmgr: Protocol error, server disconnected', Server disconnected due to idle connection timeout]
  title: the server closed qmgr's connection
  meaning: pbs_server went away during the directive. Usually it crashed or was restarted.
  advice: Check that the server runs, and whether the change was made.
  whose: site
  in_logs: 0
  cases:
    - when: idle connection
      title: qmgr was idle for too long
      meaning: The server closes a connection that is silent for 15 minutes, so the directive was not carried out.
      advice: Start qmgr again.
      example: 'qmgr: Server disconnected due to idle connection timeout'
  source: src/cmds/qmgr.c
  example: 'qmgr: Protocol error, server disconnected'

- id: openpbs-security-library
  rule: authentication-failure
  needles: [unable to initialize security library]
  title: a command cannot set up its authentication
  meaning: >-
    The command failed to start its security layer, before it asked the server. Usually the installation on this host
    is incomplete.
  advice: Check PBS_EXEC and the authentication settings in /etc/pbs.conf.
  whose: site
  in_logs: 0
  source: src/cmds/qsub.c
  example: 'qsub: unable to initialize security library.'

- id: openpbs-reservation-id-malformed
  rule: command-refused
  needles: [illegally formed reservation identifier]
  title: the argument is not a reservation id
  meaning: A reservation's id starts with R, S or M, followed by its number.
  advice: Take the id from `pbs_rstat`.
  whose: user
  in_logs: 0
  source: src/cmds/pbs_rdel.c
  example: 'pbs_rdel: illegally formed reservation identifier: x7'

- id: openpbs-reservation-options
  rule: command-refused
  needles:
    - 'pbs_rsub: can''t use -'
    - 'pbs_rsub: missing host(s)'
    - -Wqmove is not compatible with
    - Start/End time cannot be used with --job
    - value must be negative when used with -Wqmove
    - 'pbs_rsub: Duplicate host'
  captures:
    said: 'pbs_rsub: (.+)'
  title: the options of pbs_rsub do not fit together
  meaning: 'pbs_rsub made no reservation: {said}.'
  advice: >-
    With --hosts, give only times and host names, and name each host once. With --job or qmove, give no times. With
    qmove, the value of -I must be negative.
  whose: user
  in_logs: 0
  source: src/cmds/pbs_rsub.c
  example: 'pbs_rsub: can''t use -l with --hosts'

- id: openpbs-reservation-host
  rule: command-refused
  needles: ['pbs_rsub: Host with resources not found', 'pbs_rsub: No nodes found']
  captures:
    host: 'not found: (\S+)'
  title: a host for the maintenance reservation is unknown or has no CPUs
  meaning: >-
    The server has no vnode with CPUs on {host|that host}. The name differs from resources_available.host, or its MoM
    has never reported.
  advice: Compare the name with `pbsnodes -av`.
  whose: site
  in_logs: 0
  source: src/cmds/pbs_rsub.c
  example: 'pbs_rsub: Host with resources not found: n9'

- id: openpbs-reservation-refused-by-scheduler
  rule: job-request-unsatisfiable
  needles: [' DENIED', PBS Failed to confirm resv, Reservation denied]
  pattern: \b[RSM]\d+\.\S+ DENIED|Failed to confirm resv|;Reservation denied
  title: the scheduler finds no room for the reservation
  meaning: >-
    The resources are not free for the whole time. Running jobs without a walltime, other reservations or nodes that
    are down are in the way.
  advice: Read the reason in the scheduler's log, and choose another time or fewer nodes.
  whose: user
  in_logs: 0
  source: src/server/req_rescq.c and src/scheduler/resv_info.cpp
  example: 'pbs_rsub: PBS Failed to confirm resv: R7.head'

- id: openpbs-display-twice
  rule: submission-refused
  needles: ['qsub: invalid usage of incompatible option']
  title: qsub was given both -X and DISPLAY
  meaning: -X sets DISPLAY for the job itself, so it cannot be passed with -v too.
  advice: Take DISPLAY out of -v.
  whose: user
  in_logs: 0
  source: src/cmds/qsub.c
  example: 'qsub: invalid usage of incompatible option -X with -v DISPLAY'

- id: openpbs-probe-modes
  rule: config-invalid
  needles: ['Permission/Ownership Problems:']
  title: files of the installation have a wrong owner or mode
  meaning: >-
    pbs_probe found files whose owner or mode is not what PBS needs. If pbs_iff or pbs_rcp lacks its setuid bit, users
    cannot authenticate or get their output.
  advice: Correct the files that it lists.
  whose: site
  in_logs: 0
  source: src/tools/pbs_probe.c
  example: 'pbs_probe: Permission/Ownership Problems:'

- id: openpbs-old-client-host
  rule: config-invalid
  needles: ['*** Invalid entry in ']
  pattern: mom_priv/config
  title: $clienthost in mom_priv/config names a host that does not resolve
  meaning: The set-up checks each $clienthost, and one is still the placeholder or has no address.
  advice: Put the server's name there, and in PBS_SERVER.
  whose: site
  in_logs: 0
  source: src/cmds/scripts/pbs_habitat.in of PBS Professional 14 to 19
  example: '*** Invalid entry in /var/spool/pbs/mom_priv/config'

- id: openpbs-subjob-limit-twice
  rule: submission-refused
  needles: [multiple max_run_subjobs values found]
  title: the limit on an array's running members is given twice
  meaning: The job sets it more than once, with % in -J or with -W max_run_subjobs.
  advice: Keep one of them.
  whose: user
  in_logs: 0
  source: src/cmds/qsub.c
  example: 'qsub: multiple max_run_subjobs values found'

- id: openpbs-estimates-hidden
  rule: command-refused
  needles: ['qstat: -T option is unavailable']
  title: this user may not see estimated start times
  meaning: qstat -T asks for estimated start times, and the server does not let this user read them.
  advice: Use qstat without -T, or ask a manager.
  whose: user
  in_logs: 0
  source: src/cmds/qstat.c
  example: 'qstat: -T option is unavailable.'

- id: openpbs-release-foreign-node
  rule: command-refused
  needles: [requested to be released not part of the job]
  captures:
    nodes: 'of the job: (\S+)'
  title: the node to release is not one of the job
  meaning: The job does not hold {nodes|those nodes} under that name.
  advice: Take the names from exec_vnode in `qstat -f JOB`.
  whose: user
  in_logs: 0
  source: src/server/svr_jobfunc.c
  example: 'pbs_release_nodes: node(s) requested to be released not part of the job: n9'

- id: openpbs-blocking-qsub-unreachable
  rule: command-refused
  needles: ['Unable to reply to client ', ' not found for block job ']
  needs_name: true
  captures:
    host: to client (\S+)|client host (\S+)
  title: the server cannot tell a waiting qsub that its job has ended
  meaning: >-
    With -W block=true, the server connects back to qsub on {host|the submit host}. That name does not resolve, a
    firewall is in the way, or qsub is gone. A qsub that still runs keeps waiting.
  advice: Check that the server resolves that host and can reach its high ports.
  whose: site
  in_logs: 0
  source: src/server/svr_jobfunc.c
  example: 05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Unable to reply to client login for job 7.head
