---
# Short errors that commands print about their connection to the server.

- id: pbs-end-of-file
  rule: server-unreachable
  needles: [': End of File', 'default: End of File']
  pattern: '\b(?:q[a-z]{3,6}|pbsnodes|svr=\S+): (?:submit error \()?End of File'
  fallback: true
  title: the server closed the connection without an answer
  meaning: >-
    pbs_server hung up before it replied. Usually it crashed or timed the request out under load. If it happens each
    time, the client is from another release or product than the server.
  advice: See whether the server restarted, and compare `qstat --version` on both hosts.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/lib/Libdis/dis.c
  example: 'pbsnodes: End of File'

- id: pbs-qmgr-error-number
  rule: command-refused
  needles: ['qmgr: Error (15007) returned', 'qmgr: Error (15002) returned']
  last_resort: true
  title: the server does not count the caller of qmgr as a manager
  meaning: >-
    Error 15007 means "no permission". The server does not know this user on this host as a manager. For root on the
    server itself, the usual reason is that the host's address resolves to another name.
  advice: Compare user@host in the server's log with managers.
  whose: user
  in_logs: 0
  cases:
    - when: '15002'
      title: qmgr named an attribute that does not exist
      meaning: Error 15002 means that this release has no attribute of that name for that kind of object.
      advice: Compare the name with the manual page of the attributes.
      example: 'qmgr: Error (15002) returned from server'
  source: src/cmds/qmgr.c
  example: 'qmgr: Error (15007) returned from server'

- id: pbs-client-read-error
  rule: server-unreachable
  needles: ['qsub: read error']
  title: an interactive qsub lost its terminal or its connection to the job
  meaning: qsub relays between the terminal and the job's node, and reading from one of them failed.
  advice: Check that the node and its MoM still run.
  whose: site
  in_logs: 0
  source: src/cmds/qsub_functions.c
  example: 'qsub: read error: Input/output error'

- id: pbs-command-not-installed
  rule: config-invalid
  needles:
    - 'No such file or directory: ''q'
    - Cannot run program "q
    - Can't exec "q
    - ': not found'
    - 'No such file or directory: ''pbsnodes'
    - 'No such file or directory: ''msub'
  pattern: |-
    (?:directory: '|run program "|exec ")(?:q(?:sub|stat|del|mgr)|pbsnodes|msub)['"]|\bsh: (?:\d+: )?(?:q(?:sub|stat|del)|pbsnodes): not found
  captures:
    command: '\b(q(?:sub|stat|del|mgr)|pbsnodes|msub)(?:[''"]|: not)'
  title: a program cannot find the scheduler's command
  meaning: >-
    {command} is not on the PATH of the program that calls it. This host or container has no such scheduler, or its
    profile script was not read.
  advice: Run the program on a submit host, with the scheduler's bin folder on PATH.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: Python, Java, Perl and dash
  example: 'FileNotFoundError: [Errno 2] No such file or directory: ''qsub'''

- id: pbs-rerun-slow
  rule: server-not-responding
  needles: [Job rerun request still in progress]
  title: the job's node is slow to give the job back
  meaning: >-
    The server waited for job_requeue_timeout, and the node is still ending the job or copying its output. The rerun
    goes on.
  advice: Wait, and check that node if the job stays running.
  whose: site
  in_logs: 0
  source: src/server/req_rerun.c of OpenPBS
  example: 'qrerun: Response timed out. Job rerun request still in progress for 7.head'
