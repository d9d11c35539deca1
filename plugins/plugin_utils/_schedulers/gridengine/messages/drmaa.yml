# What programs that use the DRMAA library, and qsub -sync, are told.

- id: sge-drmaa-no-usage
  rule: job-failed
  needles: [no usage information was returned for the completed job]
  title: a job ended without a record of its usage
  meaning: >-
    The job left Grid Engine without having run. It was deleted while it waited, or it failed to start. DRMAA then
    reports error 24.
  advice: Run `qacct -j` with the job's id, and look for it in the qmaster's messages.
  whose: user
  in_logs: 0
  source: source/libs/japi/japi.c
  example: 'drmaa.errors.NoResourceUsageException: code 24: no usage information was returned for the completed job'

- id: sge-drmaa-job-unknown
  rule: command-refused
  needles: [The job specified by the 'jobid' does not exist]
  title: a DRMAA program asks about a job that its session does not know
  meaning: >-
    The job has ended and was collected already, or it belongs to another session. Grid Engine forgets a job as soon
    as it ends.
  advice: Collect each job's result once, with wait, in the session that submitted it. `qacct -j` still has its record.
  whose: user
  in_logs: 0
  source: source/libs/japi/japi.c
  example: 'drmaa.errors.InvalidJobException: code 18: The job specified by the ''jobid'' does not exist.'

- id: sge-drmaa-session-twice
  rule: command-refused
  needles: [Initialization failed due to existing DRMAA session]
  title: a program opens a second DRMAA session
  meaning: A process can have only one DRMAA session, and the first one is still open.
  advice: Share one session, or close the first before you open another.
  whose: user
  in_logs: 0
  source: source/libs/japi/japi.c
  example: 'drmaa.errors.AlreadyActiveSessionException: code 11: Initialization failed due to existing DRMAA session.'

- id: sge-drmaa-no-session
  rule: command-refused
  needles: ['code 5: No active session', NoActiveSessionException]
  title: a program uses DRMAA without an open session
  meaning: The session was never opened, was closed already, or belongs to the process from which this one was forked.
  advice: Open the session in the process that uses it, and keep it open until the last job has ended.
  whose: user
  in_logs: 0
  source: source/libs/japi/japi.c
  example: 'drmaa.errors.NoActiveSessionException: code 5: No active session'

- id: sge-drmaa-path-colon
  rule: submission-refused
  needles: [attribute must begin with a colon]
  title: a path in a DRMAA job template lacks its colon
  meaning: DRMAA takes the paths of input and output as [HOST]:PATH, and the colon is required.
  advice: Put a colon in front of the path.
  whose: user
  in_logs: 0
  source: source/libs/japi/msg_drmaa.h
  example: The drmaa_output_path attribute must begin with a colon, ':'

- id: sge-drmaa-qmaster-lost
  rule: server-unreachable
  needles: [The qmaster has become unreachable, The qmaster has gone down, Timed out at qmaster. Waiting to reconnect]
  title: a waiting client lost the qmaster
  meaning: >-
    `qsub -sync` or a DRMAA program lost its connection, because the qmaster stopped, restarted or stalled. It tries
    again by itself.
  advice: Read the qmaster's messages from that time.
  whose: site
  in_logs: 0
  source: source/libs/japi/msg_japi.h
  example: The qmaster has gone down.  Waiting to reconnect.

- id: sge-sync-no-status
  rule: job-failed
  needles: [No information available on job]
  title: a job that qsub waited for left no exit status
  meaning: The job has ended, and qsub was told of neither an exit code nor a signal.
  advice: Run `qacct -j` with the job's id.
  whose: user
  in_logs: 0
  source: source/clients/qsub/qsub.c
  example: 'qsub: No information available on job 7''s exit status.'

- id: sge-sync-exit
  rule: job-failed
  needles: [' exited with exit code ', ' exited because of signal ']
  pattern: Job [\d.]+ exited (?!with exit code (?:0|137)|because of signal SIGKILL)
  last_resort: true
  captures:
    how: Job [\d.]+ exited (.+?)\.?$
  title: a job's own program failed
  meaning: Grid Engine started the job, and it ended {how}.
  advice: Read the job's error file, and `qacct -j` for its memory and run time.
  whose: user
  in_logs: 0
  source: source/clients/qsub/msg_qsub.h
  example: |-
    Job 7 exited with exit code 127.
    qacct has its record
