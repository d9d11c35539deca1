---
- id: condor-bindings-credd-unreachable
  rule: authentication-failure
  needles: ['HTCondorIOError: Communication error', 'HTCondorException: Communication error']
  title: a Python program could not hand a credential to condor_credd
  meaning: >-
    The bindings tried to store or query a credential, such as a Kerberos ticket, and the exchange with condor_credd
    failed. The credd is not running, CREDD_HOST does not lead to it, or it did not authenticate the user.
  advice: >-
    Try `condor_store_cred query-krb -debug` as that user. Check CREDD_HOST and the user's ticket, and read CredLog.
  whose: site
  in_logs: 0
  source: src/python-bindings/htcondor2/credd.cpp
  example: 'htcondor2.HTCondorException: Communication error'

- id: condor-credd-not-found
  rule: daemon-down
  needles:
    - could not locate CredD
    - could not find local CredD
    - failed to connect to credd
    - startCommand to CredD failed
    - Failed to start STORE_CRED command
    - startCommand(CREDD_CHECK_CREDS) failed
    - Failed to query OAuth from the CredD
  title: condor_credd cannot be found or reached
  meaning: >-
    The job needs a stored credential, and the tool cannot talk to the daemon that stores it. CREDD is not in
    DAEMON_LIST, is not running, or CREDD_HOST is wrong.
  advice: Run `condor_who -daemons` on the submit host, and check `condor_config_val CREDD_HOST DAEMON_LIST`.
  cases:
    - when: locate|find local
      title: there is no condor_credd to be found
      meaning: >-
        The job needs a stored credential, and the tool has no address for the daemon that stores it. CREDD is not
        running, or CREDD_HOST is not set on a host that submits remotely.
      example: |-
        Submitting job(s)
        ERROR: could not find local CredD
  whose: site
  in_logs: 0
  source: bindings/python/htcondor2/_credd.py
  example: 'htcondor2.HTCondorException: could not locate CredD'

- id: condor-producer-failed
  rule: authentication-failure
  needles:
    - could not run credential producer
    - credential producer did not exit
    - credential producer did not produce a credential
    - credential producer non-zero exit code
  title: the program that fetches the user's credential failed
  meaning: >-
    The bindings ran SEC_CREDENTIAL_PRODUCER, and got no credential from it. Usually the user has no valid Kerberos
    ticket. Otherwise the program is missing here, as in a container.
  advice: >-
    Run `klist`, and `kinit` if there is no ticket. Check that the program in `condor_config_val
    SEC_CREDENTIAL_PRODUCER` exists.
  cases:
    - when: could not run
      title: the program that fetches the credential cannot be started
      meaning: SEC_CREDENTIAL_PRODUCER names a program that is missing or not executable here, as in a container.
      example: 'htcondor.HTCondorIOError: could not run credential producer'
  whose: user
  in_logs: 0
  source: src/python-bindings/htcondor2/credd.cpp
  example: 'htcondor.HTCondorIOError: credential producer did not produce a credential'

- id: condor-producer-not-set
  rule: config-invalid
  needles: [No credential supplied but SEC_CREDENTIAL_PRODUCER not set, 'ValueError: credential may not be empty']
  title: a Python program has no credential to store
  meaning: >-
    The call gave no credential, and the configuration that the bindings read names no SEC_CREDENTIAL_PRODUCER that
    could make one.
  advice: Point CONDOR_CONFIG at the site's configuration, or skip the call where the pool does not use Kerberos.
  cases:
    - when: may not be empty
      meaning: The call to store a credential was given an empty one.
      example: 'htcondor2: ValueError: credential may not be empty'
  whose: site
  in_logs: 0
  source: bindings/python/htcondor2/_credd.py
  example: 'htcondor.HTCondorValueError: credential may not be empty'

- id: condor-bindings-query-failed
  rule: server-not-responding
  needles:
    - Failed to receive remote ad
    - Timeout when waiting for remote host
    - Timeout when trying to write to remote host
    - Failed to receive history ad
  needs_name: true
  title: the schedd did not finish its answer to a query
  meaning: >-
    A query of the queue or the history timed out or was cut off. Usually the schedd is busy, or the query is too large.
  advice: Narrow the constraint, give a projection and a limit, and try again. Read SchedLog for that time.
  cases:
    - when: Timeout when
      title: the schedd did not answer a query in time
      meaning: The bindings gave up at their timeout. The schedd is busy, or the query is too large.
      example: 'htcondor.HTCondorIOError: Timeout when waiting for remote host'
  whose: site
  in_logs: 0
  source: src/condor_tools/history.cpp
  example: 'htcondor.HTCondorIOError: Timeout when waiting for remote host'

- id: condor-bindings-no-connection
  rule: server-unreachable
  needles:
    - Unable to connect to schedd
    - Unable to connect to startd
    - Unable to connect to the negotiator
    - Unable to connect to the remote daemon
    - Unable to connect to daemon
    - Failed to connect to daemon
    - Unable to locate schedd address
    - Unable to locate negotiator address
  needs_name: true
  captures:
    name: (?:connect to|locate) (?:the )?(schedd|startd|negotiator)
  title: a Python program cannot open a session with an HTCondor daemon
  meaning: >-
    The bindings could not connect or authenticate to the {name|daemon}. It is down or has a new address since the
    object was made, or it does not accept this caller.
  advice: Call `htcondor.enable_debug()` to see the reason, and locate the daemon again before each retry.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/condor_job_router/submit_job.cpp
  example: 'htcondor.HTCondorIOError: Unable to connect to schedd'

- id: condor-bindings-edit-refused
  rule: command-refused
  needles: [Unable to edit job]
  needs_name: true
  title: the schedd refused to change a job's attribute
  meaning: >-
    No job matches, the job belongs to someone else, the attribute is protected, or the value is no valid ClassAd
    expression.
  advice: >-
    Check that the job is still queued. Put a text value in quotes with `classad.quote`. SchedLog names a refused
    attribute.
  whose: user
  in_logs: 0
  source: src/python-bindings/htcondor2/schedd.cpp
  example: 'htcondor.HTCondorIOError: Unable to edit jobs matching constraint'

- id: condor-bindings-action-failed
  rule: command-refused
  needles: [Error when performing action on the schedd]
  title: the schedd did not carry out a remove, hold or release
  meaning: >-
    The bindings got no result for the action. The schedd could not be reached, did not authenticate the caller, or
    could not use the constraint.
  advice: Try the same with condor_rm or condor_hold and -debug, which print the reason.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/python-bindings/htcondor2/schedd.cpp
  example: 'htcondor.HTCondorReplyError: Error when performing action on the schedd.'

- id: condor-bindings-advertise-failed
  rule: server-unreachable
  needles: [Failed to advertise to collector]
  title: a Python program could not send its ad to the collector
  meaning: The collector cannot be reached, or does not let this caller advertise.
  advice: Run `condor_ping -type collector -table ALL` as that user, and read CollectorLog.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/python-bindings/htcondor2/collector.cpp
  example: 'htcondor.HTCondorIOError: Failed to advertise to collector'

- id: condor-bindings-event-log
  rule: job-io-path-error
  needles: [JobEventLog not initialized, Could not initialize JobEventLog]
  title: a Python program cannot open a job's event log
  meaning: >-
    The file given to JobEventLog does not exist yet or may not be read. The host may also have run out of inotify
    instances.
  advice: Check the path and its rights. The file exists only after the submission, and only if the job sets log.
  whose: user
  in_logs: 0
  source: src/python-bindings/JobEventLog.cpp
  example: 'htcondor.HTCondorIOError: JobEventLog not initialized. Check the debug log'

- id: condor-event-log-damaged
  rule: job-io-path-error
  needles:
    - ULOG_RD_ERROR
    - ULOG_UNK_ERROR
    - ULOG_MISSED_EVENT
    - 'ReadUserLog: error reading event on second try'
    - 'ReadUserLog: unable to instantiate event'
    - Unknown result reading user log
  title: a job's event log cannot be read to its end
  meaning: >-
    The reader could not open the log, or met a damaged event or one from a newer release. Events get damaged when the
    disk is full, or when several hosts write one log over NFS.
  advice: >-
    Check the log's rights, and look at its end. Give each submission its own log on a local disk, and use tools as new
    as the schedd.
  cases:
    - when: unable to instantiate
      title: an event log has a kind of event that the reader does not know
      meaning: The log was written by a newer release than the reader, or its text is damaged.
      example: '05/03/24 10:00:01 ReadUserLog: unable to instantiate event'
  whose: user
  in_logs: 0
  source: src/condor_utils/condor_event.cpp
  example: 'htcondor.HTCondorIOError: ULOG_RD_ERROR'

- id: condor-bindings-transaction
  rule: command-refused
  needles: [Transaction already in progress for schedd, Job queue attempt without active transaction]
  needs_name: true
  title: a Python program misuses the schedd's transaction
  meaning: >-
    A process can have one transaction at a time, and jobs must be queued inside it. Here a second one was opened, as
    from another thread, or it had ended.
  advice: Use `Schedd.submit`, which needs no transaction, and submit from one thread only.
  cases:
    - when: already in progress
      title: a Python program opened a second transaction with the schedd
      meaning: A process can have one at a time. Another thread has one open, or an earlier one was never closed.
      example: 'htcondor.HTCondorIOError: Transaction already in progress for schedd.'
    - when: without active
      title: a Python program queued a job outside a transaction
      meaning: The transaction had already ended when the job was queued.
      example: 'htcondor.HTCondorIOError: Job queue attempt without active transaction'
  whose: user
  in_logs: 0
  source: src/python-bindings/schedd.cpp
  example: 'RuntimeError: Transaction already in progress for schedd.'
