---

- id: pbs-script-unreadable
  rule: submission-refused
  needles: ['qsub: script file', 'qsub: script not a file', cannot access script file, 'qsub: opening script file']
  title: qsub cannot read the job's script
  meaning: The path does not exist, is no plain file, or may not be read.
  advice: Check the path. A wrong option before it can make qsub take another word for the script.
  whose: user
  in_logs: 0
  cases:
    - beside: \bqsub (?:.*? )?(?P<option>-[AaeJjlMmNoPqSvW]) (?P<next>-[A-Za-z]{1,3})\b
      title: an option of qsub has no value, so another word was taken for the script
      meaning: >-
        On qsub's command line, {option} has no value. It swallowed {next}, and the word after that was taken for the
        job's script.
      advice: Give {option} a value, or leave it out. Usually the variable that should hold the value is empty.
      example: |-
        $ qsub -A -q fast a.sh
        qsub: script file 'fast' cannot be loaded - No such file or directory
    - when: (?:script file '(?P<path>[^']+)'.*)?No such file
      title: the script that qsub was given does not exist
      meaning: >-
        qsub finds no file {path|at the path that it took for the job's script}. The path is wrong, or a stray word
        among the options was taken for the script.
      example: 'qsub: script file:: No such file or directory'
    - when: script not a file|Is a directory
      title: what qsub took for the script is no plain file
      meaning: The path that qsub took for the job's script is a folder, a pipe or a device.
      example: 'qsub: script not a file'
    - when: Permission denied
      title: the user may not read the job's script
      meaning: qsub runs as the user, who may not read the script or enter a folder above it.
      example: 'qsub: opening script file:: Permission denied'
  source: src/cmds/qsub.c
  example: 'qsub: script file:: No such file or directory'

- id: pbs-script-not-text
  rule: submission-refused
  needles: [file must be an ascii script]
  title: the job's script is not plain text
  meaning: qsub takes a text script. This file is a program, or has characters that are not ASCII at its start.
  advice: Call the program from a shell script, or save the script as plain ASCII.
  whose: user
  in_logs: 0
  source: src/cmds/qsub.c
  example: 'qsub:  file must be an ascii script'

- id: pbs-bad-destination
  rule: submission-refused
  needles: ['qsub: illegally formed destination']
  captures:
    name: 'destination: (\S+)'
  title: the queue's name has the wrong form
  meaning: qsub cannot read {name|the value of -q} as a queue. It must be QUEUE, @SERVER or QUEUE@SERVER.
  advice: Correct -q, and look for a carriage return at the end of the line.
  whose: user
  in_logs: 0
  source: src/cmds/qsub.c
  example: 'qsub: illegally formed destination: a@@b'

- id: pbs-no-terminal
  rule: submission-refused
  needles: [standard input and output must be a terminal]
  title: an interactive job was submitted without a terminal
  meaning: '`qsub -I` cannot run from a pipe, a script or cron.'
  advice: Run it from a login shell, or through `ssh -t`.
  whose: user
  in_logs: 0
  source: src/cmds/qsub.c
  example: 'qsub: standard input and output must be a terminal for'

- id: pbs-no-display
  rule: submission-refused
  needles: ['qsub: DISPLAY not set', 'qsub: Failed to get xauth data']
  title: X forwarding was asked for without a working display
  meaning: '`qsub -X` needs DISPLAY and xauth on the submitting host.'
  advice: Log in with `ssh -X` and check `xauth list`, or leave out -X.
  whose: user
  in_logs: 0
  cases:
    - when: xauth data
      title: qsub cannot get the key of the X display
      meaning: >-
        `qsub -X` asked xauth for the key of the display, and got none. xauth is missing, or DISPLAY names a display
        that is not in the user's .Xauthority.
      example: 'qsub: Failed to get xauth data (check $DISPLAY variable)'
    - when: DISPLAY not set
      title: X forwarding was asked for, and DISPLAY is not set
      meaning: '`qsub -X` needs a display, and this session has none. Usually the user logged in without X forwarding.'
      example: 'qsub: DISPLAY not set'
  source: src/cmds/qsub.c
  example: 'qsub: DISPLAY not set'

- id: pbs-interactive-array
  rule: submission-refused
  needles:
    - interactive job can not be job array
    - interactive and array job submission cannot be used together
  title: an array cannot be interactive
  meaning: qsub was given both -I and an array range.
  advice: Leave out one of them.
  whose: user
  in_logs: 0
  source: src/cmds/qsub.c
  example: 'qsub: interactive job can not be job array.'

- id: pbs-environment-unsendable
  rule: submission-refused
  needles: ['qsub: cannot send environment with the job']
  title: qsub cannot pass the variables to the job
  meaning: >-
    qsub cannot read the list after -v, or cannot encode the environment for -V. Usually a variable in -v is not set,
    or a value has a comma, a quote or a space without quotes around it.
  advice: Give each as NAME=VALUE, and quote values that hold commas.
  whose: user
  in_logs: 0
  cases:
    - beside: (?:qsub|PBS) (?:.*? )?-v (?:\w+=[^\s,]*,)*(?P<name>[A-Za-z_]\w*)(?=[,\s]|$)
      meaning: >-
        qsub cannot read the list after -v. It names {name} without a value, so that variable must be exported where
        qsub runs, and usually it is not. Otherwise a value has a comma or a quote without quotes around it.
      example: |-
        $ qsub -v INPUT a.sh
        qsub: cannot send environment with the job
  source: src/cmds/qsub.c
  example: 'qsub: cannot send environment with the job'

- id: pbs-bad-working-directory
  rule: submission-refused
  needles:
    - 'qsub: cannot stat current directory'
    - 'qsub: Cannot obtain the current directory'
    - 'qsub: Requested working directory'
    - 'qsub: cannot chdir to'
    - 'qsub: unable to get cwd'
  title: the folder that qsub was run in is gone
  meaning: qsub cannot find its current folder. It was deleted, lies on a mount that has failed, or may not be entered.
  advice: Change to a folder that exists, and submit again.
  whose: user
  in_logs: 0
  cases:
    - when: (?:Requested working directory|cannot chdir to) '?(?P<path>[^\s']+)
      title: the working folder that the job asks for cannot be used
      meaning: >-
        The folder {path}, which was given with -d or -w, does not exist on the submitting host or may not be entered.
      advice: Create the folder, or correct the option.
      example: 'qsub: cannot chdir to ''/work/run'' errno: 2 (No such file or directory)'
  source: src/cmds/qsub.c
  example: 'qsub: cannot stat current directory'

- id: pbs-no-temporary-copy
  rule: submission-refused
  needles:
    - 'qsub: could not create copy of script'
    - 'qsub: error writing copy of script'
    - 'qsub: could not create tmp job file'
    - 'qsub: could not create filter o/p'
    - 'qsub: could not create/open tmp file'
  title: qsub cannot write its temporary copy of the script
  meaning: The temporary folder on the submitting host is full, missing or not writable.
  advice: Check `df -h /tmp`, `ls -ld /tmp` and the user's TMPDIR.
  whose: site
  in_logs: 0
  source: src/cmds/qsub.c
  example: 'qsub: could not create copy of script /tmp/qsub.a1'

- id: pbs-interactive-deleted
  rule: job-launch-failure
  needles: [apparently deleted]
  pattern: 'qsub: job \S{1,200} apparently deleted'
  title: an interactive job ended before it could connect back to qsub
  meaning: Someone deleted it, or its node could not start it or could not reach the submitting host.
  advice: Read `tracejob JOB` on the node. The node must resolve the submitting host and reach its high ports.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/cmds/qsub.c
  example: 'qsub: job 7.head apparently deleted'

- id: pbs-parent-in-route-queue
  rule: submission-refused
  needles: [Dependent parent job currently in routing queue]
  title: the job depends on one that is still in a routing queue
  meaning: A dependency can be set only on a job that has reached an execution queue.
  advice: Wait until the first job is routed, or submit it straight to an execution queue.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Dependent parent job currently in routing queue'

- id: pbs-no-default-queue
  rule: job-request-unsatisfiable
  needles: [No default queue specified]
  title: the job names no queue, and the server has no default queue
  meaning: default_queue is not set on the server, so every job must name its queue with -q.
  advice: Submit with -q, or run `qmgr -c 'set server default_queue = QUEUE'`.
  whose: site
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: No default queue specified'

- id: pbs-route-expired
  rule: job-request-unsatisfiable
  needles: [Time in Route Queue Expired, Route queue lifetime exceeded]
  title: the job stayed in a routing queue too long, and was deleted
  meaning: No destination took it within route_lifetime.
  advice: Check that the destinations are enabled and not full, or raise route_lifetime.
  whose: user
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Time in Route Queue Expired'

- id: pbs-invalid-account
  rule: submission-refused
  needles: [Invalid Account]
  title: the job's account is not accepted
  meaning: The account given with -A is not valid for that user.
  advice: Correct -A, or ask who keeps the site's accounts.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Invalid Account'

- id: pbs-invalid-dependency
  rule: submission-refused
  needles: [Invalid Job Dependency, illegal -W dependency value]
  title: the job's dependency is malformed, or names a job that is gone
  meaning: >-
    The list in -W depend is not valid. It has an empty or unknown job id, names a job that the server has forgotten,
    or mixes arrays and plain jobs under one type.
  advice: Write `-W depend=afterok:JOB` with the id that qsub printed, and check that the id was not empty.
  whose: user
  in_logs: 0
  cases:
    - beside: depend=(?P<kind>(?:after|before)\w*):?(?=[\s'",:]|$)(?!:\w)(?!:["']?[$`{])
      title: a job id in the dependency is empty
      meaning: >-
        The dependency {kind} has no job id after it. The script did not get the id of the earlier job, or that
        submission failed.
      example: |-
        #PBS -W depend=afterok:
        qsub: submit error (Invalid Job Dependency)
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Invalid Job Dependency'
