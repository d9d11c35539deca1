---
- id: pbs-unknown-job
  rule: command-refused
  needles: [Unknown Job Id, 'qdel: nonexistent job id']
  pattern: ^(?!.*Reject reply)
  captures:
    asked: '(?:Job Id(?: Error)?|job id:) (\d[\w.\[\]-]*)'
  title: the server does not know that job id
  meaning: >-
    The server has no job {asked|of that id}. Usually the job has ended, and the time for which the server keeps
    finished jobs is over (keep_completed or job_history_duration). Otherwise the id is mistyped or belongs to another
    server.
  advice: '`tracejob -n 7 JOB` on the server shows how it ended. Write an array''s id with its brackets, in quotes.'
  whose: user
  in_logs: 0
  cases:
    - when: 'Unknown Job Id(?: Error)? (?P<id>\d+\[\d*\]\S*)'
      meaning: The server has no array or member {id}. It has ended and is forgotten, or the job is no array.
      example: 'qstat: Unknown Job Id 7[].head'
    - when: 'qsub:'
      beside: depend=
      title: the job depends on one that the server no longer knows
      meaning: >-
        The dependency names a job that the server does not have. Usually that job ended before this one was
        submitted.
      advice: Leave finished jobs out of the dependency, or keep finished jobs longer on the server.
      example: |-
        #PBS -W depend=afterok:7.head
        qsub: Unknown Job Id
  source: src/lib/Liblog/pbs_messages.c
  example: 'qdel: Unknown Job Id 7.head'

- id: pbs-undefined-attribute
  rule: command-refused
  needles: [Undefined attribute]
  pattern: ^(?!.*qmgr obj=)
  captures:
    name: Undefined attribute:? +(?!MSG)([a-zA-Z][\w.]+)\W*$
  title: the request names an attribute that does not exist
  meaning: This release has no attribute {name|of that name} for that kind of object.
  advice: Check the spelling with `man pbs_job_attributes`. Torque and OpenPBS have different attributes.
  whose: user
  in_logs: 0
  cases:
    - when: 'qsub: '
      beside: -W ?(?P<setting>(?!depend|group_list|umask|block|sandbox|stagein|stageout|run_count)\w+)=
      title: the job sets an attribute that this server does not have
      meaning: >-
        The server refuses an attribute as unknown. It may be {setting}, which the job sets with -W. Such a name is
        misspelled, or belongs to another scheduler or site.
      example: |-
        #PBS -W x=FLAGS:ADVRES
        qsub: Undefined attribute
  source: src/lib/Liblog/pbs_messages.c
  example: 'qalter: Undefined attribute'

- id: pbs-read-only-attribute
  rule: command-refused
  needles: ['Cannot set attribute, read only or insufficient permission']
  captures:
    name: insufficient permission:? +(?!MSG)([a-zA-Z][\w.]+)
  title: the attribute is read-only, or only a manager may set it
  meaning: >-
    The server refused to set {name|the attribute}. It keeps that itself, or only a manager or operator may set it.
  advice: Leave the attribute out, or run the command as root on the server.
  whose: user
  in_logs: 20
  source: src/lib/Liblog/pbs_messages.c
  example: 'qalter: Cannot set attribute, read only or insufficient permission'

- id: pbs-invalid-request
  rule: command-refused
  needles: [': Invalid request', submit error (Invalid request]
  pattern: '(?:\bq[a-z]{2,6}|pbs\w{1,10}|svr=\S{1,80}): (?:submit error \()?Invalid request'
  fallback: true
  title: the request does not apply to that object
  meaning: The server understood the command, but it makes no sense for that job, queue or node.
  advice: Read the text after MSG=, or the server's log at that time.
  whose: user
  in_logs: 0
  cases:
    - when: job cancel in progress
      title: an earlier deletion of the job has not finished
      meaning: >-
        The job was deleted before, and the server still waits for its MoM to confirm the kill. Usually that node is
        down, or a process of the job hangs.
      advice: Check the job's first node with `pbsnodes` and `momctl -d 3 -h NODE`.
      example: 'qdel: Invalid request MSG=job cancel in progress 7.head'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qdel: Invalid request 7.head'

- id: pbs-unknown-request
  rule: command-refused
  needles: [': Unknown request']
  pattern: '\bq[a-z]{2,6}: Unknown request'
  title: the daemon does not know that kind of request
  meaning: The client is from another release or product than the daemon, or it talks to the wrong port.
  advice: Compare `qstat --version` on the client and the server.
  whose: site
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qdel: Unknown request'

- id: pbs-job-id-exists
  rule: job-state-stale
  needles: [Job with requested ID already exists]
  title: a new job got an id that is still in use
  meaning: >-
    The server's job counter went back, as after a restore, or a node still holds an old copy of the job.
  advice: >-
    In Torque, set next_job_number above the highest id in `qstat`. If a node refuses, look for the job's
    files in its mom_priv/jobs.
  whose: site
  in_logs: 3
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Job with requested ID already exists'

- id: pbs-internal-error
  rule: command-refused
  needles: [PBS server internal error]
  pattern: internal error(?! \(150\d\d\) in )
  fallback: true
  title: the server failed inside while it handled the request
  meaning: The request may be right. The server met a state that it did not expect.
  advice: The server's log at that time names the function that failed. Check `df -h` on its spool too.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: PBS server internal error'

- id: pbs-unknown-signal
  rule: command-refused
  needles: [Unknown/illegal signal name]
  title: the signal's name is not known
  meaning: The node knows no signal of that name.
  advice: Use a name from `kill -l`, or suspend or resume, with `qsig -s`.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsig: Unknown/illegal signal name 7.head'

- id: pbs-routing-loop
  rule: config-invalid
  needles: [Job routing over too many hops]
  title: routing queues pass a job around in a loop
  meaning: The job was routed too many times without reaching an execution queue.
  advice: Follow route_destinations in `qmgr -c 'print server'`, and remove the loop.
  whose: site
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Job routing over too many hops'

- id: pbs-not-supported
  rule: command-refused
  needles: [No support for requested service]
  title: this build does not offer that service
  meaning: >-
    The request needs something that the daemon lacks. Most often it is checkpointing, for `qhold` on a running job.
  advice: To pause a running job, use `qsig -s suspend JOB`.
  whose: user
  in_logs: 0
  overruled_by: [pbs-iff]
  cases:
    - when: '\bqhold: '
      title: a running job cannot be held without checkpoints
      meaning: >-
        qhold stops a running job by checkpointing it, and its node has no checkpointing. So the job goes on running.
      example: 'qhold: No support for requested service 7.head'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qhold: No support for requested service 7.head'

- id: pbs-protocol-error
  rule: server-unreachable
  needles: [Batch protocol error, Bad DIS based Request Protocol]
  fallback: true
  title: a request or its reply could not be decoded
  meaning: The connection broke in the middle, or the two sides are from different releases or products.
  advice: Compare `qstat --version` on both hosts. If they agree, see whether the daemon restarted at that time.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/lib/Liblog/pbs_messages.c
  example: 'qdel: Batch protocol error'

- id: pbs-resources-busy
  rule: job-waiting
  needles: ['qrun: Resource temporarily unavailable']
  fallback: true
  title: the nodes chosen for the job are not free
  meaning: The server refused to start the job, since what it needs is in use or offline.
  advice: See the nodes' state and jobs in `pbsnodes -a`.
  whose: site
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qrun: Resource temporarily unavailable 7.head'

- id: pbs-bad-group
  rule: user-lookup-failure
  needles: [Bad GID for job execution]
  fallback: true
  title: the job's group is unknown, or its owner is not in it
  meaning: >-
    The server could not match the job's group, from group_list or the owner's account, with its own group database.
  advice: Run `id USER` and `getent group GROUP` on the server. Correct `-W group_list`, or the membership.
  whose: site
  in_logs: 5
  cases:
    - when: 'qsub: '
      beside: group_list=(?P<group>[\w.-]+)
      meaning: >-
        The job asks to run under the group {group}. The server does not know that group, or does not count the owner
        as its member.
      example: |-
        #PBS -W group_list=chem
        qsub: Bad GID for job execution
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Bad GID for job execution'

- id: pbs-shutting-down
  rule: daemon-down
  needles: ['Request not allowed: Server shutting down']
  title: the server is shutting down
  meaning: It takes no new requests while it stops.
  advice: Try again after it has restarted. Its log says who stopped it.
  whose: site
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Request not allowed: Server shutting down'

- id: pbs-system-error
  rule: command-refused
  needles: [': System error']
  pattern: '(?:\bq[a-z]{2,6}|pbs\w{1,10}|svr=\S{1,80}): System error'
  fallback: true
  title: a system call failed in the client or the server
  meaning: The operating system refused something, such as a write or a connection. The request itself may be right.
  advice: The server's log at that time names the call. Check `df -h` on its spool too.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: System error: 28'

- id: pbs-no-connections
  rule: server-overloaded
  needles: [No free connections]
  title: a client has used up its table of connections
  meaning: One process has opened too many connections to the server without closing them.
  advice: Restart that program. If it is a scheduler or a portal, look for a leak of connections.
  whose: site
  in_logs: 20
  source: src/lib/Liblog/pbs_messages.c
  example: 'qstat: No free connections'
