---
# Further checks that qsub makes by itself.

- id: pbs-not-in-group-list
  rule: submission-refused
  needles: [isn't a member of one or more groups in]
  captures:
    groups: groups in ([\w.,@-]+)
  title: the user is not in the group that the job asks for
  meaning: >-
    The job sets group_list to {groups|a group}. The submitting host does not know that group, or does not list the
    user as its member. qsub does not count a user's primary group unless the group lists that user too.
  advice: Compare the name with `getent group`, and correct -W group_list.
  whose: user
  in_logs: 0
  source: src/cmds/qsub_functions.c of Torque
  example: 'qsub: User isn''t a member of one or more groups in chem'

- id: pbs-task-request-malformed
  rule: submission-refused
  needles: [malformed piece of -L value]
  captures:
    part: '-L value: ''([^'']+)'
  title: the request after -L is malformed
  meaning: qsub cannot read "{part|a part}" in the request after -L.
  advice: Write it as `-L tasks=2:lprocs=4:memory=8gb`.
  whose: user
  in_logs: 0
  source: src/cmds/qsub_functions.c of Torque
  example: 'qsub: malformed piece of -L value: ''cores=4'''

- id: pbs-mppwidth-mixed
  rule: submission-refused
  needles: [is incompatible with specifying -l mppwidth]
  captures:
    resource: Specifying -l (\w+)
  title: the job asks for cores in two ways at once
  meaning: The job has both mppwidth and {resource}, and Torque takes only one of them.
  advice: Keep the one that the site documents.
  whose: user
  in_logs: 0
  source: src/cmds/qsub_functions.c of Torque
  example: 'qsub: Specifying -l nodes is incompatible with specifying -l mppwidth'

- id: pbs-interactive-cancelled
  rule: job-failed
  needles: [was canceled while waiting to start]
  title: an interactive job was deleted before it started
  meaning: The job was deleted while qsub waited for it, by its owner, an operator or the scheduler.
  advice: '`tracejob JOB` on the server shows who deleted it.'
  whose: site
  in_logs: 0
  weight: symptom
  source: src/cmds/qsub_functions.c of Torque
  example: 'qsub: Job 7.head was canceled while waiting to start'

- id: pbs-command-missing-after-x
  rule: submission-refused
  needles: ['''-x'' used without a script specified']
  title: qsub -x was given no command to run
  meaning: With -I and -x, qsub runs a command in the interactive job, and none was named.
  advice: Add the command, or write -X if X forwarding was meant.
  whose: user
  in_logs: 0
  source: src/cmds/qsub_functions.c of Torque
  example: 'qsub: ''-x'' used without a script specified'

- id: pbs-qsub-reads-input
  rule: submission-refused
  needles: [Job script will be read from standard input]
  title: qsub was given no script, and waits for one on its input
  meaning: >-
    The command line names no script, so qsub waits for one to be typed. An option without its value may have
    swallowed the script's name.
  advice: Put the script's path last on the command line.
  whose: user
  in_logs: 0
  weight: remark
  source: src/cmds/qsub_sup.c of OpenPBS
  example: |-
    $ qsub -N a.sh
    Job script will be read from standard input. Submit with CTRL+D.

- id: pbs-qsub-wait-interrupted
  rule: job-failed
  needles: ['qsub: wait for job ']
  captures:
    signal: by signal (\d+)
  title: a waiting qsub was interrupted, and deletes its job
  meaning: >-
    qsub waited for its job to end, and got signal {signal}, as from Ctrl-C or a closed terminal. It then deletes the
    job.
  advice: Keep qsub running, or submit without -W block=true.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/cmds/qsub.c of OpenPBS
  example: 'qsub: wait for job 7.head interrupted by signal 2'

- id: pbs-qsub-broken-pipe
  rule: server-unreachable
  needles: ['qsub: SIGPIPE received']
  title: qsub lost its connection during the submission
  meaning: >-
    The other end closed while qsub wrote to it. That is the server, the background copy of qsub, or a program that
    reads its output.
  advice: Look for the job in `qstat` before you submit it again, and see whether the server restarted.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: symptom
  source: src/cmds/qsub_sup.c of OpenPBS
  example: 'qsub: SIGPIPE received, job submission interrupted.: Success'
