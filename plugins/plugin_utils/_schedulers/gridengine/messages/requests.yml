# Requests that a client or the qmaster cannot parse or will not accept.

- id: sge-job-name-empty
  rule: submission-refused
  needles:
    - empty string argument to -N option
    - job name too long, maximum allowed
    - there is no job_name in the request
  title: a job's name is empty or too long
  meaning: The value of -N is missing, or longer than Grid Engine allows.
  advice: Give a short name with -N.
  whose: user
  in_logs: 0
  source: source/common/msg_common.h
  example: 'qsub: ERROR! empty string argument to -N option invalid'

- id: sge-task-range-invalid
  rule: submission-refused
  needles:
    - 0 is an invalid task id
    - Negative or zero step in range
    - has unknown trailer
    - -t option only allows one range
    - pe range must be greater than zero
  captures:
    said: '(?:rejected: |ERROR! |qsub: |job: )+(.+)'
  title: a range of tasks or slots is not valid
  meaning: >-
    Grid Engine refused the range: {said|see the message}. Tasks and slots count from 1, and -t takes one range of the
    form FIRST-LAST:STEP.
  advice: Correct the value of -t or -pe. Use -tc, and not %, to limit how many tasks run at once.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'Unable to run job: job rejected: 0 is an invalid task id.'

- id: sge-option-incomplete
  rule: submission-refused
  needles: ['option must have ']
  pattern: ^(?!.*must have argument)
  captures:
    said: (-\S+ option must have [\w /-]+)
  title: an option lacks its value
  meaning: >-
    The command line or a `#$` line is incomplete: {said|an option has no value}. Often a template or variable left the
    value empty.
  advice: Supply the value. In a script, look for an empty variable.
  whose: user
  in_logs: 0
  cases:
    - when: -pe option must
      meaning: The option -pe needs both the name of a parallel environment and a number of slots, and one is missing.
      example: 'qsub: ERROR! -pe option must have range as 2nd argument'
  source: source/common/msg_common.h
  example: 'qsub: ERROR! -pe option must have range as 2nd argument'

- id: sge-variable-list
  rule: submission-refused
  needles: [Wrong variable list format, variable names may not be empty, Could not parse environment (bad]
  title: the job's list of variables cannot be read
  meaning: A name in -v is empty or not set, or a value holds a comma that qsub takes as a separator.
  advice: Export such variables, and pass them by name or with -V.
  whose: user
  in_logs: 0
  source: source/common/msg_common.h
  example: 'qsub: ERROR! Wrong variable list format -v "A,,B" or environment variable not set'

- id: sge-priority-range
  rule: submission-refused
  needles: [ust be an integer from -1023 to 1024]
  title: a job's priority is out of range
  meaning: The value of -p must be an integer from -1023 to 1024. The option may be meant for another scheduler.
  advice: Correct it, or leave it out.
  whose: user
  in_logs: 0
  source: source/common/msg_common.h
  example: 'qsub: ERROR! invalid priority, must be an integer from -1023 to 1024'

- id: sge-start-time-invalid
  rule: submission-refused
  needles:
    - Invalid format of date/hour-minute field
    - Starttime specifier field length exceeds
    - Invalid month specification.
    - Invalid day specification.
    - Invalid hour specification.
  title: a date in a request cannot be read
  meaning: -a and -dl take a time as [[CC]YY]MMDDhhmm[.SS].
  advice: Write the time in that form.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'qsub: Invalid format of date/hour-minute field.'

- id: sge-attribute-value
  rule: command-refused
  needles: [is not a double, ' is not time', ' is not memory']
  pattern: value for attribute
  captures:
    said: value for attribute (.+)
  title: a setting's value does not fit its type
  meaning: 'Grid Engine refused the value: {said}.'
  advice: Write memory as a number with K, M or G, and time as seconds or HH:MM:SS.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'qconf: value for attribute "h_vmem" "lots" is not memory'

- id: sge-complex-invalid
  rule: command-refused
  needles:
    - can have only <= as an relational operator
    - cannot be a consumable
    - cannot have a (non-zero) default value
    - needs a default value because it is not requestable
    - has an invalid relational operator
    - Invalid complex attribute
    - cannot be changed due to its built in status
  captures:
    said: ((?:Consumable|Complex|Invalid complex|The type of) .+)
  title: the definition of a complex is not valid
  meaning: 'The qmaster refused the change: {said}'
  advice: Correct that line in `qconf -mc`. A consumable needs a numeric type and the operator <=.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'error: qconf: Consumable "gpu" can have only <= as an relational operator'

- id: sge-no-such-queue-selected
  rule: command-refused
  needles:
    - No queues remaining after
    - no queues remaining after
    - No cluster queue or queue instance matches the phrase
  title: no queue matches the name or filter in the command
  meaning: The name is misspelled, or the queue has no instance on any host that fits.
  advice: List the queues with `qconf -sql`, and their instances with `qstat -f`.
  whose: user
  in_logs: 0
  source: source/clients/common/msg_clients_common.h
  example: |-
    error: no queues remaining after -pe queue selection
    qconf

- id: sge-nothing-defined
  rule: config-invalid
  needles: [no execution host defined, no execution hosts defined, no cqueue list defined, no submit host defined]
  captures:
    what: 'no (.+?)(?: list)? defined'
  title: the cluster has no execution host, submit host or queue yet
  meaning: The qmaster's list of {what} entries is empty, so no job can be submitted or run.
  advice: Add them with `qconf -ae`, `qconf -as` and `qconf -aq`.
  whose: site
  in_logs: 0
  source: source/clients/qconf
  example: 'qconf: no execution host defined'

- id: sge-already-exists
  rule: command-refused
  needles: ['" already exists']
  pattern: (?:host|queue|cqueue|hostgroup|environment|user|project|manager|operator|entry) "[^"]+" already exists
  needs_name: true
  captures:
    name: (\w+ "[^"]+") already exists
  title: the object to be added exists already
  meaning: The qmaster has the {name}, and changed nothing.
  advice: Use the qconf option that modifies it, if it should change.
  whose: user
  in_logs: 0
  weight: remark
  source: source/common/msg_common.h
  example: 'qconf: submithost "login" already exists'

- id: sge-no-current-directory
  rule: submission-refused
  needles: [cannot read current working directory]
  title: the current folder is gone
  meaning: The folder in which the command ran was removed, or its mount is stale. -cwd needs it.
  advice: Change into a folder that exists, and submit again.
  whose: user
  in_logs: 0
  source: source/clients/common/msg_clients_common.h
  example: 'Unable to run job: cannot read current working directory.'

- id: sge-interactive-not-started
  rule: job-launch-failure
  needles: [Could not start interactive job]
  title: an interactive job was scheduled and could not start
  meaning: The execution host failed to start the session, or could not connect back to the submit host.
  advice: Read the execd's messages on that host, and check qlogin_daemon and rsh_daemon in `qconf -sconf`.
  whose: site
  in_logs: 0
  weight: symptom
  source: source/clients/qsh/msg_qsh.h
  example: 'qlogin: Could not start interactive job.'

- id: sge-session-command-failed
  rule: job-launch-failure
  needles: [' exited with exit code ']
  pattern: (?:qlogin|rlogin|ssh|rsh)[\w.-]* exited with exit code 255
  captures:
    command: (\S+) exited with exit code
  title: the program that opens an interactive session failed
  meaning: The job was scheduled, but {command} could not log in on the execution host, or lost its connection.
  advice: >-
    Compare qlogin_command, rlogin_command and their daemons in `qconf -sconf`, for the submit host and the execution
    host.
  whose: site
  in_logs: 0
  source: source/clients/qsh/msg_qsh.h
  example: 'qlogin: /opt/sge/util/qlogin_wrapper exited with exit code 255'

- id: sge-job-refused-quoted
  rule: submission-refused
  needles: ['Unable to run job: ', 'DeniedByDrmException: ']
  last_resort: true
  captures:
    said: '(?:Unable to run job|DeniedByDrmException(?:: code 17)?): (.+?)\.?(?: Exiting\.?)?$'
  title: the job was refused at submission, with a reason
  meaning: The job was refused with the words "{said}".
  advice: >-
    Change the job as those words say. If they are the site's own, they come from a verifier that jsv_url in `qconf
    -sconf`, or -jsv in sge_request, names.
  whose: user
  in_logs: 0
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
  needles: [exit_status 137, 'exit_status: 137', exit status 137, exit status (137)]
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
  source: source/clients/qrsh/qrsh_starter.c
  example: 'qrsh_starter: executing child process solver failed: No such file or directory'
