# What the commands of both Torque and OpenPBS print about their own arguments and surroundings.

- id: pbs-options-conflict
  rule: command-refused
  needles: ['qstat: conflicting options', cannot combine -B with -q option, 'qstat: option w cannot be used with -F']
  title: this qstat does not accept that combination of options
  meaning: >-
    The options belong to different output formats of qstat. Torque and OpenPBS allow different combinations, so a
    script that was written for one fails on the other.
  advice: >-
    Compare the command with the usage that this qstat prints, and tell the calling program which scheduler this is.
  whose: user
  in_logs: 0
  source: src/cmds/qstat.c
  example: 'qstat: option w cannot be used with -F'

- id: pbs-option-without-value
  rule: command-refused
  needles: [': option requires an argument']
  pattern: '\b(?:q[a-z]{3,5}|pbs\w{1,9}): option requires'
  captures:
    option: argument -- '?(\w)
  title: an option was given without its value
  meaning: Nothing follows -{option|OPTION}. In a script, the variable that should hold the value is usually empty.
  advice: Print the command line before it runs, and supply the value.
  whose: user
  in_logs: 0
  source: src/cmds/qstat.c
  example: 'qsub: option requires an argument -- ''q'''

- id: pbs-job-id-malformed
  rule: command-refused
  needles: [illegally formed job identifier]
  captures:
    name: 'job identifier: (\S+)'
  title: the argument is not a job id
  meaning: >-
    {name|The argument} has not the form NUMBER, NUMBER.SERVER or NUMBER[].SERVER. It may be a job's name, a cut id,
    or other output that a script took for an id.
  advice: Take the full id from `qstat -f`, and quote square brackets.
  whose: user
  in_logs: 0
  overruled_by: [openpbs-conf-incomplete]
  source: src/cmds/qstat.c
  example: 'qdel: illegally formed job identifier: 7.head*x!'

- id: pbs-qmgr-syntax
  rule: command-refused
  needles:
    - 'qmgr: Syntax error'
    - 'qmgr: syntax error'
    - 'qmgr: Illegal operation'
    - 'qmgr: Illegal object type'
    - 'qmgr: No object type given'
  captures:
    said: 'qmgr: (.+)'
  title: qmgr cannot parse the directive
  meaning: >-
    qmgr refused the directive before it changed anything: {said}. A word is misspelled or missing, or a value with
    special characters lacks its quotes.
  advice: >-
    Write it as VERB OBJECT NAME ATTRIBUTE = VALUE, and put a value with commas, spaces or brackets in double quotes.
  whose: user
  in_logs: 0
  source: src/cmds/qmgr.c
  example: 'qmgr: Illegal object type: qeue.'

- id: pbs-qmgr-no-object
  rule: command-refused
  needles: ['No Active Queues, nothing done', 'No Active Nodes, nothing done']
  title: a qmgr directive names no queue or node
  meaning: The directive has no name after its object type, so qmgr had nothing to work on.
  advice: Name the queue or node. `pbsnodes -a` and `qstat -Q` show what exists.
  whose: user
  in_logs: 0
  source: src/cmds/qmgr.c
  example: No Active Nodes, nothing done.

- id: pbs-queue-unknown-to-command
  rule: command-refused
  needles: ['qstat: Unknown queue', 'Queue does not exist: ']
  needs_name: true
  captures:
    queue: '(?:Unknown queue(?: destination)?|not exist:) (?!MSG)([\w.-]*\w)'
  title: the command names a queue that the server does not have
  meaning: The server has no queue {queue|of that name}. qstat takes any argument that is not a job id as a queue.
  advice: List the queues with `qstat -Q`. Use -u for a user's jobs.
  whose: user
  in_logs: 0
  source: src/cmds/qmgr.c
  example: 'qstat: Unknown queue destination carol'

- id: pbs-outside-job
  rule: command-refused
  needles: [': not executing under PBS', PBS_NODEFILE environment variable not set, ': PBS jobid not in environment']
  title: a command that works only inside a job was run outside one
  meaning: The job's PBS_ variables are not set in this shell, as after ssh or sudo, or on a login host.
  advice: Run it from the job's script or from `qsub -I`.
  whose: user
  in_logs: 0
  source: src/cmds/pbsdsh.c
  example: 'pbsdsh: not executing under PBS'

- id: pbs-task-not-spawned
  rule: job-launch-failure
  needles:
    - ': tm_init failed, rc'
    - ': spawn failed on node'
    - 'pbsdsh: error 17000 on spawn'
    - 'plm:tm: failed to spawn daemon'
    - 'plm:tm: failed to poll for a spawned daemon'
  title: a job cannot start tasks through the MoM
  meaning: >-
    pbsdsh or MPI asked the MoM to start a task on the job's nodes, and that failed. A MoM cannot be reached, the
    program is missing there, or the MPI was built against another PBS library.
  advice: Give the program's full path, try `pbsdsh hostname` in a job, and read the MoM logs of the job's nodes.
  whose: site
  in_logs: 0
  source: src/cmds/pbsdsh.c
  example: 'pbsdsh: tm_init failed, rc = TM_ESYSTEM (17000)'

- id: pbs-interactive-no-way-back
  rule: job-launch-failure
  needles:
    - cannot open interactive qsub socket
    - cannot open qsub sock for
    - 'qsub: failed authentication with execution host'
  title: a node cannot connect back to an interactive qsub
  meaning: >-
    The node opens a connection to a random port of the submit host, and that failed. A firewall blocks it, or the
    submit host's name leads to the wrong address there.
  advice: Allow connections from the nodes to the submit host, and run `getent hosts` for its name on the node.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: 'pbs_mom: LOG_ERROR::setup_interactive_job, cannot open interactive qsub socket to host login:40001'

- id: pbs-x11-failed
  rule: job-launch-failure
  needles: ['PBS: X11 forwarding init failed', execution of xauth failed]
  title: X11 forwarding could not be set up for a job
  meaning: The job asks for -X, and xauth is missing or failed, or the node could not open a display port.
  advice: Install xauth on the nodes and the submit host, and check that the owner's home is writable.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: 'PBS: X11 forwarding init failed'

- id: pbs-shell-missing
  rule: job-launch-failure
  needles: ['PBS: exec of shell', 'pbs_mom, exec of ', may not have a shell defined on node]
  captures:
    path: exec of (?:shell )?'?(/[^' ]+)
  title: a node cannot run the job's shell or program
  meaning: >-
    The MoM could not execute {path|the owner's shell}. It is not installed on that node, or the -S option or the
    owner's account names a wrong one.
  advice: Check the path on that node, and the script's line endings.
  whose: user
  in_logs: 0
  source: src/resmom/start_exec.c
  example: 'PBS: exec of shell ''/bin/tcsh'' failed'

- id: pbs-limits-not-set
  rule: job-launch-failure
  needles:
    - Unable to set limits, err=
    - 'PBS: unable to set limits'
    - 'PBS: resource limits setup failed'
    - mom_set_limits failed
  title: a node cannot apply the job's resource limits
  meaning: >-
    The MoM failed to set a limit that the job asks for, such as vmem, pvmem or file, and did not start it. The value
    may be malformed, or above the MoM's own hard limit.
  advice: Compare the job's Resource_List with /proc/PID/limits of pbs_mom.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: 'pbs_mom: Unable to set limits, err=15014'

- id: pbs-cannot-switch-user
  rule: job-launch-failure
  needles:
    - 'PBS: setuid to '
    - 'PBS: setgid to '
    - 'PBS: seteuid to '
    - 'PBS: setgroups for UID'
    - unable to set user privileges
  title: the MoM cannot become the job's owner
  meaning: >-
    The MoM could not take the owner's user or group ids. It does not run as root, its container lacks those ids, or
    the owner is at the limit on processes.
  advice: Check that pbs_mom runs as root, and run `su - USER` on that node.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: 'PBS: setuid to 1500 failed: Resource temporarily unavailable'

- id: pbs-deleted-on-request
  rule: job-failed
  needles: ['Job deleted at request of ']
  pattern: '^Job deleted at|Job deleted at request of root@'
  last_resort: true
  captures:
    user: 'at request of ([\w.@-]+)'
  title: someone deleted the job
  meaning: >-
    The job did not end by itself. {user} asked the server to delete it. If that is the scheduler's account, the
    scheduler did it, mostly for a limit.
  advice: Ask that user, or read the scheduler's log from that time.
  whose: user
  in_logs: 0
  source: src/server/req_delete.c
  example: |-
    PBS Job Id: 7.head
    Job deleted at request of carol@login

- id: pbs-aborted-with-reason
  rule: job-failed
  needles: [Aborted by PBS Server]
  last_resort: true
  continues: 1
  captures:
    said: Aborted by PBS Server (.+)
  title: the server aborted the job
  meaning: 'The server ended the job, and gave this reason: {said|none that is in this text}.'
  advice: Run `tracejob` with the job's id on the server and on the job's first node.
  whose: site
  in_logs: 0
  source: src/server/svr_mail.c
  example: |-
    PBS Job Id: 7.head
    Aborted by PBS Server
    The widget is stuck

- id: pbs-comment-quoted
  rule: job-waiting
  needles: ['Not Running: ']
  last_resort: true
  captures:
    said: 'Not Running: (.+)'
  title: the scheduler says why it does not start the job
  meaning: 'The job stays queued, and its comment gives this reason: {said}.'
  advice: Read the scheduler's log for that job. If the words are the site's own, look for them in its hooks.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: 'Not Running: The widget is stuck'

- id: pbs-reject-quoted
  rule: command-refused
  needles: [Reject reply code=]
  pattern: 'code=\d+ ?\([^()]*MSG=\w'
  last_resort: true
  captures:
    said: 'MSG=(.{1,300}?)\), aux='
    request: 'type=(\w+)'
  title: a request was refused, with a reason
  meaning: 'The daemon refused a request with the words "{said}". The type of the request was {request|-}.'
  advice: Change the request as those words say, and send it again.
  whose: user
  in_logs: 0
  source: src/server/reply_send.c
  example: |-
    05/03/2024 10:00:01;0080;PBS_Server.7;Req;req_reject;Reject reply code=15004(Invalid request MSG=the widget is stuck), aux=0, type=ModifyJob, from bob@head

- id: pbs-sister-lost
  rule: node-down
  needles: [received SISTER_EOF, internal or network failure attempting to communicate with sister]
  captures:
    node: node \d+ \(([\w.-]+)\)
  title: a job was killed because one of its nodes stopped answering
  meaning: >-
    The job's first node lost the MoM on {node|another of its nodes}. That node or its MoM crashed, often for lack of
    memory, or the network between them failed.
  advice: Read the MoM's log and `dmesg` on that node.
  whose: site
  source: src/resmom/mom_comm.c
  example: |-
    =>> PBS: job killed: node 1 (n2) requested job terminate, 'EOF' (code 1099) - received SISTER_EOF attempting to communicate with sister MOM's
