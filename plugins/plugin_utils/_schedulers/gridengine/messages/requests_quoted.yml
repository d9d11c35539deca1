# Reasons that are quoted as they stand, and failures of running requests.

- id: sge-job-refused-quoted
  rule: submission-refused
  needles: ['Unable to run job: ', 'DeniedByDrmException: ']
  last_resort: true
  continues: 2
  captures:
    said: '(?:Unable to run job|DeniedByDrmException(?:: code 17)?): (.+?)\.?(?: Exiting\b.*)?$'
  title: the job was refused at submission, with a reason
  meaning: The job was refused with the words "{said}".
  advice: >-
    Change the job as those words say. If they are the site's own, they come from a verifier that jsv_url in `qconf
    -sconf`, or -jsv in sge_request, names.
  whose: user
  in_logs: 0
  cases:
    - when: (?i)rejected by \S*jsv
      title: the site's job submission verifier rejected a job
      meaning: The job's options break a rule in the site's JSV script, which says "{said}".
      advice: >-
        Change the options as those words say. If the script has them already, check that each `#$` starts its line.
      example: |-
        Unable to run job: Rejected by site_jsv
        Jobs must name a widget.
        Exiting.
  source: source/clients/qsub/msg_qsub.h
  example: 'Unable to run job: jobs must name a widget.'

- id: sge-denial-quoted
  rule: command-refused
  needles: ['denied: ', 'Unable to initialize environment because of error: ']
  pattern: '^(?!.*Unable to run job)(?:(?:error: |.*\|E\|)?denied: |.*Unable to initialize environment)'
  last_resort: true
  captures:
    said: '(?:because of error|denied): (.+?)\.?(?: Exiting\.?)?$'
  title: a command was refused, with a reason
  meaning: The command was refused with the words "{said}".
  advice: Remove that cause, and run the command again.
  whose: user
  in_logs: 0
  cases:
    - when: 'initialize environment because of error: error without diagnosis'
      title: qsub could not set itself up, and does not say why
      meaning: >-
        qsub stopped while it read the cell's settings or made contact with the qmaster. The job was not judged, so its
        options are not at fault.
      advice: >-
        Run `qstat` as the same user and in the same environment, and read its error. Check that SGE_ROOT, SGE_CELL and
        SGE_QMASTER_PORT are set there. A service or cron job does not read settings.sh by itself.
      example: 'Unable to initialize environment because of error: error without diagnosis message'
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to initialize environment because of error: the widget is stuck'

- id: sge-error-reason-quoted
  rule: job-launch-failure
  needles: ['error reason ']
  pattern: 'error reason \d+:'
  last_resort: true
  captures:
    said: 'error reason \d+: (?:[\d/]{10} [\d:.]{8,15} \[[\d:]+\]: )?(.+)'
  title: a job could not start, and is in the error state
  meaning: 'The execution host could not start the job, and gave this reason: {said}.'
  advice: Remove that cause, and clear the state with `qmod -cj` and the job's id.
  whose: site
  in_logs: 0
  source: source/clients/qstat
  example: 'error reason    1:      the widget is stuck'

- id: sge-critical-quoted
  rule: daemon-down
  needles: ['critical error: ', ' main|', '|worker|', '|listen|', qmaster|, execd|]
  pattern: '\|C\||critical error: \S'
  last_resort: true
  captures:
    said: '(?:\|C\||critical error: )(.+)'
  title: a Grid Engine program met a critical error
  meaning: The program usually exits after such an error. It says "{said}".
  advice: Remove that cause, and start it again. The lines before this one may say more.
  whose: site
  in_logs: 0
  source: source/libs/uti/sge_log.c
  example: 05/03/2024 10:00:01|  main|head|C|the widget is stuck

- id: sge-resource-format
  rule: submission-refused
  needles:
    - Unrecognized value-trailer
    - Unexpected end of numerical value
    - is not a valid time specifier
    - contains no valid decimal or fixed float number
  captures:
    value: near '? ?([^\s']*\w)
  title: a resource's value has the wrong form
  meaning: >-
    Grid Engine cannot read {value|the value} as the resource's type. Memory is a number with one letter, such as 4G
    and not 4GB, and time is seconds or HH:MM:SS.
  advice: Correct the value in -l.
  whose: user
  in_logs: 0
  cases:
    - when: time specifier
      title: a time in a request has the wrong form
      meaning: >-
        Grid Engine cannot read {value|the value} as a time. It takes seconds or HH:MM:SS, with both colons and without
        days.
      example: |-
        Unable to run job: Error! numerical value near 1-00:00 invalid. '1-00:00' is not a valid time specifier!
    - when: near .{0,30}\$
      title: a resource's value holds a variable that was not expanded
      meaning: The value is the literal text {value|of a variable}. Shell variables are not expanded in `#$` lines.
      advice: Give -l on qsub's command line.
      example: |-
        Unable to run job: Error! numerical value near $MEM invalid. >$MEM< contains no valid decimal or fixed float number
  source: source/libs/uti/msg_utilib.h
  example: 'Unable to run job: Error! Unexpected end of numerical value near 4GB.'

- id: sge-run-by-csh
  rule: job-failed
  needles:
    - 'export: Command not found'
    - Illegal variable name.
    - 'if: Expression Syntax'
    - Badly placed ()'s
    - Ambiguous output redirect
  needs_name: true
  title: a script for bash was run by csh
  meaning: >-
    These are csh's complaints. With shell_start_mode posix_compliant, Grid Engine runs a script with the queue's
    shell, which is often /bin/csh, and ignores its #! line.
  advice: >-
    Submit with `-S /bin/bash`. Setting the queue's shell_start_mode to unix_behavior works too, but changes how all
    its jobs start.
  whose: user
  in_logs: 0
  source: source/daemons/shepherd/builtin_starter.c
  example: |-
    qacct -j 7
    export: Command not found.

- id: sge-task-not-sent
  rule: job-launch-failure
  needles: [failed sending task to execd@]
  captures:
    host: execd@([\w.-]*\w)
  title: a parallel job cannot reach the execd of another of its hosts
  meaning: >-
    `qrsh -inherit` could not connect to sge_execd on {host}. That daemon is down, a firewall blocks its port between
    the nodes, or the name resolves wrongly.
  advice: Run `qping` from the job's first host to that execd's port.
  whose: site
  in_logs: 0
  source: source/libs/gdi/msg_gdilib.h
  example: 'error: executing task of job 7 failed: failed sending task to execd@n2: can''t find connection'

- id: sge-killed-status
  rule: job-failed
  needles:
    - exit_status 137
    - 'exit_status: 137'
    - exit status 137
    - exit status (137)
    - Exit Status = 137
    - exited with exit code 137
    - exited because of signal SIGKILL
  last_resort: true
  title: a job was killed with signal 9
  meaning: >-
    Status 137 means SIGKILL. Grid Engine sends it at h_vmem or h_rt and at qdel, and the kernel does when memory runs
    out.
  advice: Compare maxvmem and ru_wallclock in `qacct -j` with the job's limits.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: source/daemons/shepherd/shepherd.c
  example: |-
    exit_status  137
    maxvmem      4.000G

- id: sge-deleted-by-user
  rule: job-failed
  needles: [' was killed by ']
  pattern: ^Job
  last_resort: true
  captures:
    user: was killed by (\S+)
  title: someone deleted the job
  meaning: The job did not end by itself. {user} removed it with qdel.
  advice: Ask that user. Workflow tools delete their jobs when they stop.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: |-
    Job 7 (run.sh) was killed by carol@login
    qacct has its record

- id: sge-qsub-quoted
  rule: submission-refused
  needles: ['qsub: ERROR! ', 'Unable to read script file because of error: ERROR! ']
  last_resort: true
  captures:
    said: ERROR! (.+)
  title: qsub cannot use one of its options
  meaning: 'An option on the command line or in a `#$` line of the script is wrong: {said}'
  advice: Correct that option.
  whose: user
  in_logs: 0
  source: source/common/msg_common.h
  example: 'qsub: ERROR! no option argument'

- id: sge-overbooked
  rule: job-waiting
  needles: [would exceed remaining capacity of]
  captures:
    resource: debiting \S+ of (\w+)
    where: on (\w+ \S+) for
  title: a job needs more of a consumable than its host or queue has left
  meaning: >-
    The qmaster cannot book {resource|the resource} on {where|the host}. The scheduler worked from older values, or
    complex_values was lowered below what running jobs hold.
  advice: Compare complex_values there with `qhost -F` and the job's request.
  whose: site
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: |-
    05/03/2024 10:00:01|worker|head|E|debiting 2.0 of gpu on host n1 for 1 slots would exceed remaining capacity of 1.0

- id: sge-shepherd-status
  rule: job-launch-failure
  needles: ['exited with exit status = ']
  pattern: shepherd of job \S+ exited with exit status = (?:[7-9]|1[01]|2[678])\b
  last_resort: true
  captures:
    status: exit status = (\d+)
  title: a job's shepherd failed
  meaning: >-
    The shepherd ended with status {status}, which is the job's failed code: 7 to 11 are its own set-up, the prolog
    and the start of a parallel environment, 26 an output file, 27 the shell, and 28 the working directory.
  advice: Read the qmaster's messages for that job, which give the reason in words.
  whose: site
  in_logs: 0
  cases:
    - when: exit status = 8\b
      title: the prolog failed, so the job did not start
      meaning: The shepherd ended with status 8, which means that the prolog could not run or ended with an error.
      example: 05/03/2024 10:00:01|  main|n1|E|shepherd of job 7.1 exited with exit status = 8
    - when: exit status = 10\b
      title: the start script of a parallel environment failed
      meaning: The shepherd ended with status 10, which means that start_proc_args could not run or ended with an error.
      example: 05/03/2024 10:00:01|  main|n1|E|shepherd of job 7.1 exited with exit status = 10
    - when: exit status = 26\b
      title: a job's output or input file could not be opened
      meaning: >-
        The shepherd ended with status 26, which means that the owner could not open the -o, -e or -i path on that host.
      example: 05/03/2024 10:00:01|  main|n1|E|shepherd of job 7.1 exited with exit status = 26
    - when: exit status = 27\b
      title: a job's shell or script could not be run
      meaning: >-
        The shepherd ended with status 27, which means that the shell or the interpreter of the job was not found on
        that host.
      example: 05/03/2024 10:00:01|  main|n1|E|shepherd of job 7.1 exited with exit status = 27
    - when: exit status = 28\b
      title: a job's working directory is not usable on the execution host
      meaning: >-
        The shepherd ended with status 28, which means that the working directory is missing there, or is closed to the
        owner.
      example: 05/03/2024 10:00:01|  main|n1|E|shepherd of job 7.1 exited with exit status = 28
  source: source/daemons/execd/msg_execd.h
  example: 05/03/2024 10:00:01|  main|n1|E|shepherd of job 7.1 exited with exit status = 26

- id: sge-qrsh-command
  rule: job-launch-failure
  needles: ['qrsh_starter: executing child process', 'qrsh_starter: cannot change to directory']
  captures:
    name: (?:child process|to directory) "?([^\s":]+)
  title: qrsh cannot run its command on the execution host
  meaning: '{name|The command or the working directory} is missing there, or is closed to the user.'
  advice: Give a full path that exists on the execution hosts.
  whose: user
  in_logs: 0
  cases:
    - when: cannot change to directory
      title: qrsh's working directory is not usable on the execution host
      meaning: The folder {name|of the job} is missing there, or is closed to the user.
      reads_inner_error: true
      example: 'qrsh_starter: cannot change to directory /data/a'
  source: source/clients/qrsh/qrsh_starter.c
  example: 'qrsh_starter: executing child process solver failed: No such file or directory'
