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
  cases:
    - when: option w cannot be used with -F
      title: this qstat does not take -w together with -F
      meaning: The wide format (-w) cannot be combined with the JSON or DSV format (-F), so qstat printed no jobs.
      advice: Leave -w out.
      example: 'qstat: option w cannot be used with -F'
    - when: (?P<option>-[fBQ]) incompatible with
      meaning: >-
        This qstat does not take {option} together with another option of the command. The command line may have been
        written for another scheduler.
      example: 'qstat: conflicting options. -f incompatible with one or more options. Read qstat man page'
  source: src/cmds/qstat.c
  example: 'qstat: option w cannot be used with -F'

- id: pbs-option-without-value
  rule: command-refused
  needles: [': option requires an argument']
  pattern: '\b(?:q[a-z]{3,5}|pbs\w{1,9}): option requires'
  captures:
    option: argument -- '?(\w)
    command: '(\w+): option requires'
  title: an option was given without its value
  meaning: >-
    {command|The command} got nothing after -{option|OPTION}. In a script, the variable that should hold the value is
    usually empty.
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
  cases:
    - when: 'identifier: ?[\''"]?$'
      title: the command was given an empty job id
      meaning: >-
        The argument that should be a job id is empty. Usually the submission before it failed, or a script did not
        catch the id that qsub printed.
      example: 'qdel: illegally formed job identifier:'
    - when: 'identifier: (?:None|null|NULL|NA|undefined)\b'
      title: a program passed on a job id that it never got
      meaning: >-
        The argument is {name}, which is a program's word for no value. The submission failed, or the program could
        not read the id that qsub printed.
      example: 'qdel: illegally formed job identifier: None'
    - when: 'identifier: [A-Za-z][\w.-]*(?:\s|$)'
      title: the command needs a job id, and was given a name or another word
      meaning: >-
        {name} does not start with a number, so it is no job id. Usually it is the job's name, which the commands of
        PBS do not take.
      example: 'qdel: illegally formed job identifier: align'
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
  cases:
    - when: No Active (?P<kind>Queues|Nodes)
      meaning: >-
        The directive is about {kind} and names none, and none was chosen with `active`. So qmgr had nothing to work
        on.
      example: No Active Queues, nothing done.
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
  captures:
    command: '(\w+): (?:not executing|PBS jobid)'
  title: a command that works only inside a job was run outside one
  meaning: >-
    {command|The command} does not find the job's PBS_ variables. They are not set in this shell, as after ssh or
    sudo, or on a login host.
  advice: Run it from the job's script or from `qsub -I`.
  whose: user
  in_logs: 0
  source: src/cmds/pbsdsh.c
  example: 'pbsdsh: not executing under PBS'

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
