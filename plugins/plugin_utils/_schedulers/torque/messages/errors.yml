---
- id: torque-mixed-requests
  rule: submission-refused
  needles: [Jobs may not mix -l nodes with, resource requests cannot combine -L with]
  captures:
    other: 'may not mix -l nodes with (-l \w+(?: or -l \w+)*)'
  title: the job mixes two ways of asking for resources
  meaning: -l nodes, -l ncpus, -l size and -L exclude each other.
  advice: 'Keep one of them, on the command line and in the #PBS lines together.'
  whose: user
  in_logs: 0
  cases:
    - when: mix -l nodes with -l
      meaning: The job asks for -l nodes and also for {other}, which qsub does not allow together.
      example: 'qsub: Jobs may not mix -l nodes with -l size or -l ncpus'
    - when: cannot combine -L
      meaning: >-
        The job uses the -L syntax together with a request such as -l nodes, procs or mem, which qsub does not allow.
      example: |-
        qsub: resource requests cannot combine -L with -l memory, gres, geometry, opsys, reqattr, hostlist, or proc count requests
  source: src/include/pbs_error_db.h
  example: 'qsub: Jobs may not mix -l nodes with'

- id: torque-user-queue-full
  rule: job-table-full
  needles:
    - Maximum number of jobs already in queue for user
    - total number of current user's jobs exceeds the queue limit
  captures:
    user: 'limit: user ([^\s,]+)'
    queue: ', queue ([\w.-]*\w)'
  title: one user has as many jobs queued as max_user_queuable allows
  meaning: >-
    {user|That user} has reached max_user_queuable of the queue {queue|or the server}. Further jobs are refused until
    some end. Each member of an array counts.
  advice: Submit fewer at once, or raise max_user_queuable on the queue or the server.
  whose: user
  source: src/include/pbs_error_db.h
  example: 'qsub: Maximum number of jobs already in queue for user'

- id: torque-job-type-refused
  rule: job-request-unsatisfiable
  needles:
    - 'Queue does not allow '
    - 'job is not allowed for queue:'
    - 'jobs are not allowed for queue:'
    - 'job arrays are not allowed for queue:'
    - 'jobs are allowed for queue:'
  captures:
    kind: |-
      does not allow ([a-z ]{1,30}(?:jobs|arrays))|((?:non-?)?(?:interactive|batch|rerunable|fault.tolerant) jobs?|job arrays) (?:is|are) not allowed
    queue: ', queue ([\w.-]*\w)'
  title: the queue does not take this type of job
  meaning: disallowed_types of the queue {queue|that was asked for} excludes {kind|this type of job}.
  advice: Choose another queue, or change disallowed_types.
  whose: user
  cases:
    - when: not allow interactive|interactive job is not
      title: the queue does not take interactive jobs
      meaning: >-
        The job was submitted with -I, and disallowed_types of the queue {queue|that it went to} excludes interactive
        jobs.
      example: |-
        qsub: submit error (Queue does not allow interactive jobs MSG=interactive job is not allowed for queue: user bob@login, queue fast)
  source: src/include/pbs_error_db.h
  example: 'qsub: Queue does not allow interactive jobs'

- id: torque-unknown-array
  rule: command-refused
  needles: [Unknown Array ID]
  title: the server does not know that array
  meaning: The array has ended, or its id is mistyped.
  advice: Write the id with brackets, in quotes. `qstat -t` lists the members.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qdel: Unknown Array ID'

- id: torque-bad-array-request
  rule: submission-refused
  needles: [Bad Job Array Request]
  title: the array's range is malformed or too large
  meaning: The value of -t cannot be read, or passes max_job_array_size or max_slot_limit.
  advice: Write a range such as `-t 1-100%10`, within those limits.
  whose: user
  in_logs: 0
  overruled_by: [torque-array-too-large]
  source: src/include/pbs_error_db.h
  example: 'qsub: Bad Job Array Request'

- id: torque-job-not-found
  rule: command-refused
  needles:
    - Job not found in queue
    - Job is being recycled
    - 'qdel: Job not found'
    - 15086(Job not found
  title: the job ended or moved while the request was handled
  meaning: The server no longer had the job where the request expected it.
  advice: See with `qstat JOB` whether it is still there.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qdel: Job not found in queue'

- id: torque-socket-broken
  rule: server-unreachable
  needles: [Error writing data to socket, Error reading data from socket, Socket close detected]
  fallback: true
  title: the connection broke during a request
  meaning: The other side closed it, as a daemon does when it restarts or times out.
  advice: Read the server's log at that time, and check that trqauthd runs.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/include/pbs_error_db.h
  example: 'qsub: Error writing data to socket'

- id: torque-cannot-establish
  rule: server-unreachable
  needles: [Can not establish connection]
  fallback: true
  title: a connection to another daemon could not be opened
  meaning: The daemon is stopped, or a firewall is in the way.
  advice: Check that it runs, and that ports 15001 to 15003 are open.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/include/pbs_error_db.h
  example: 'qsub: Can not establish connection'

- id: torque-auth-type
  rule: authentication-failure
  needles: [Invalid auth type in request]
  title: the client and the daemon use different kinds of authentication
  meaning: One was built for MUNGE or Unix sockets, and the other was not.
  advice: Install the same build on both hosts.
  whose: site
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qsub: Invalid auth type in request'

- id: torque-file-not-written
  rule: spool-disk-full
  needles: [Error saving file, Error writing file, Error moving file, Error opening file]
  pattern: q(?:sub|mgr|alter|del)\b|code=151\d\d
  title: a daemon cannot save one of its files
  meaning: Its spool is full, read-only or missing a folder.
  advice: Run `df -h` and `df -i` on Torque's spool. The daemon's log names the file.
  whose: site
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qsub: Error saving file'

- id: torque-state-change-refused
  rule: command-refused
  needles:
    - Current sub state does not allow transaction
    - The requested state or substate can't be set from the job's current state
    - Current sub state does not allow trasaction
  fallback: true
  title: the job cannot go from its present state to the one asked for
  meaning: It is starting, ending or complete.
  advice: See job_state and substate in `qstat -f JOB`, and try again later.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qalter: Current sub state does not allow transaction'

- id: torque-slot-limit
  rule: job-limit-reached
  needles: [(slot limit in effect)]
  title: the array's slot limit holds this member back
  meaning: As many members run as the number after % in -t allows.
  advice: 'It starts when another ends. To raise the limit: `qalter -t %N ''ARRAY[]''`.'
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qrun: (slot limit in effect)'

- id: torque-already-in-queue
  rule: command-refused
  needles: [Job is already in destination queue]
  title: the job is in that queue already
  meaning: Nothing was moved.
  advice: Nothing needs fixing.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qmove: Job is already in destination queue.'

- id: torque-login-busy
  rule: job-waiting
  needles: [Login node is currently too busy to run a job]
  title: the Cray login node is too busy to start a job
  meaning: The job stays queued for now.
  advice: The scheduler tries again. If it is frequent, add login nodes.
  whose: site
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qrun: Login node is currently too busy to run a job'

- id: torque-node-deleted
  rule: command-refused
  needles: [Node was deleted during work]
  title: a node was deleted while the request used it
  meaning: The request was given up.
  advice: Try again.
  whose: site
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qrun: Node was deleted during work'

- id: torque-cgroups-disabled
  rule: job-request-unsatisfiable
  needles: [Cgroups are not enabled on this node]
  title: the request needs cgroups, and this MoM was built without them
  meaning: The server and the MoMs must all be built with --enable-cgroups, or all without.
  advice: Install the same build on that node.
  whose: site
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qsub: Cgroups are not enabled on this node'

- id: torque-unalterable
  rule: command-refused
  needles:
    - The requested attribute cannot be altered after submission
    - The -L attribute cannot be modified after submission
  title: that attribute is fixed when the job is submitted
  meaning: qalter cannot change it.
  advice: Delete the job, and submit it again.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qalter: The requested attribute cannot be altered after submission'

- id: torque-ghost-queue
  rule: datastore-failure
  needles: [This queue had errors during its recovery]
  title: the queue's file was lost, and the queue takes no new jobs
  meaning: The server made an empty ghost queue at its start, to keep the queue's jobs.
  advice: Set the queue's attributes again, then run `qmgr -c 'unset queue QUEUE ghost_queue'`.
  whose: site
  source: src/include/pbs_error_db.h
  example: 'qsub: This queue had errors during its recovery'

- id: torque-gpu-mode
  rule: submission-refused
  needles: [Invalid gpu mode requested]
  title: the job asks for a GPU mode that is not allowed
  meaning: The mode is misspelled, or is prohibited.
  advice: Use exclusive_process, exclusive_thread or default.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qsub: Invalid gpu mode requested'

- id: torque-not-in-group
  rule: submission-refused
  needles: [' is not a member of group ']
  pattern: 'user \S{1,200} is not a member of group '
  captures:
    user: user ([\w$/.@+-]{0,160}[\w/]) is
    group: of group ([\w$/.@+-]{0,160}[\w/])
  subject: user
  title: the job's owner is not in the group that the job names
  meaning: >-
    The job asks to run in the group {group|that it names}. On the server, {user|the user} is no member of that group.
  advice: Correct `-W group_list`, or check `id {user}` on the server.
  whose: user
  in_logs: 5
  source: src/include/pbs_error_db.h
  example: 'qsub: Bad GID for job execution MSG=user bob is not a member of group chem'

- id: torque-proxy-refused
  rule: authorization-denied
  needles: [is attempting to submit a proxy job for user]
  captures:
    user: '[Uu]ser ''?([^\s'']+)''? is attempting'
    other: proxy job for user '?([\w.@-]*\w)
  title: only a manager may submit a job for another user
  meaning: >-
    {user|Someone} submitted a job with -P for {other|another user}, and is not in managers. In Torque -P names a
    user, and not a project as in PBS Professional or Grid Engine.
  advice: Submit as that user, or as a manager.
  whose: user
  in_logs: 5
  source: src/include/pbs_error_db.h
  example: 'qsub: is attempting to submit a proxy job for user'

- id: torque-wrong-job-type
  rule: command-refused
  needles: [Wrong job type]
  title: an interactive job cannot be suspended
  meaning: It would not resume properly, so the server refuses the signal.
  advice: Let it run, or delete it.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qsig: Wrong job type 7.head'

- id: torque-invalid-syntax
  rule: command-refused
  needles: [Command syntax invalid]
  title: the request's syntax is wrong
  meaning: The server or MoM could not parse it.
  advice: Compare the command with its manual page.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qsub: Command syntax invalid'

- id: torque-layout-infeasible
  rule: job-request-unsatisfiable
  needles: [no nodes have the requested numa configuration]
  title: no node has the sockets, NUMA nodes, cores or threads that the job asks for
  meaning: The -L request fits no node's layout.
  advice: Compare it with total_sockets, total_numa_nodes and total_cores in `pbsnodes -a`.
  whose: user
  source: src/include/pbs_error_db.h
  example: |-
    qsub: Cannot locate feasible nodes (nodes file is empty, or no nodes have the requested numa configuration
