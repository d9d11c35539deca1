# What the tools and the Python bindings print about their arguments and their surroundings.

- id: condor-usage
  rule: command-refused
  needles:
    - 'Usage: condor_'
    - 'Error: unrecognized argument '
    - 'Error: Unknown argument '
    - 'Error: Unknown option '
    - 'Error: Unknown flag '''
  needs_name: true
  captures:
    command: 'Usage: (condor_\w+)'
  title: a tool does not accept its command line
  meaning: >-
    {command|The tool} printed its usage and did nothing. Unless -help asked for that, an option is misspelled, lacks
    its value, or does not exist in the installed release.
  advice: Compare the command line with that usage, and with `condor_version`.
  whose: user
  in_logs: 0
  overruled_by: [condor-option-unknown, condor-option-without-value, condor-options-conflict]
  source: src/condor_submit.V6/submit.cpp
  example: |-
    Error: unrecognized argument -wdie
    Usage: condor_q [general-opts] [restriction-list] [output-opts | analyze-opts]

- id: condor-option-without-value
  rule: command-refused
  needles:
    - ' requires another argument'
    - ' requires another parameter'
    - ' requires at least one argument'
    - ' requires at least one attribute'
    - ' requires the name of a'
  needs_name: true
  captures:
    option: '(-[\w-]+) requires '
  title: an option was given without its value
  meaning: Nothing follows {option|the option}. In a script, the variable that should hold the value is usually empty.
  advice: Supply the value.
  whose: user
  in_logs: 0
  source: src/condor_submit.V6/submit.cpp
  example: 'condor_submit: -name requires another argument'

- id: condor-argument-name
  rule: submission-refused
  needles: [for attrib=value assigment]
  captures:
    name: attribute name '([^']+)'
  title: condor_submit refuses a name=value argument
  meaning: '{name} is not a valid name on condor_submit''s command line. A custom attribute may not start with + there.'
  advice: Write it as MY.Name=value, or pass it with -append.
  whose: user
  in_logs: 0
  source: src/condor_submit.V6/submit.cpp
  example: 'condor_submit: invalid attribute name ''+Site'' for attrib=value assigment'

- id: condor-constraint-invalid
  rule: command-refused
  needles: [Parse error in constraint, is not a valid constraint, Invalid constraint, could not parse constraint]
  needs_name: true
  title: a constraint is not a valid ClassAd expression
  meaning: >-
    The tool cannot parse the expression. Usually the shell removed the double quotes around a text, or = stands for
    ==.
  advice: Put the whole expression in single quotes, and each text in it in double quotes.
  whose: user
  in_logs: 0
  source: src/condor_q.V6/queue.cpp
  example: 'condor_q: Error: Invalid constraint (Owner = carol@)'

- id: condor-no-history
  rule: command-refused
  needles:
    - No passed search file and configuration key
    - Error opening history file
    - 'Error: No history file is defined'
    - is not defined in your config file. If you want
  title: there is no job history to read on this host
  meaning: >-
    HISTORY is not set, or its file cannot be read. Only the schedd's host has that file, once a job has left the queue.
  advice: Run condor_history on the schedd's host or with -name, and check `condor_config_val HISTORY`.
  cases:
    - when: Error opening
      title: the history file cannot be opened
      meaning: HISTORY names a file that does not exist yet, or is closed to this user.
      reads_inner_error: true
      example: 05/03/24 10:00:01 Error opening history file /var/lib/condor/spool/history
  whose: site
  in_logs: 0
  source: src/condor_tools/history.cpp
  example: 'condor_history: Error: No passed search file and configuration key HISTORY is unset.'

- id: condor-wait-no-log
  rule: job-io-path-error
  needles: [Couldn't open /]
  pattern: condor_wait
  captures:
    path: 'Couldn''t open (\S+):'
  title: condor_wait cannot open the job's event log
  meaning: >-
    condor_wait cannot read {path}. That log is created when the job is submitted, so the submission may have failed.
  advice: Read the output of condor_submit, and compare the path with the submit file's log line.
  whose: user
  in_logs: 0
  source: src/condor_tools/wait.cpp
  example: 'condor_wait: Couldn''t open /data/a.log: No such file or directory'

- id: condor-command-not-delivered
  rule: server-unreachable
  needles: ['Can''t connect to local ', Can't send RESCHEDULE command, 'command to local ']
  pattern: Can't (?:connect(?! to local (?:MySQL )?server)|send)
  captures:
    daemon: 'local (\w+)'
  title: a tool could not deliver its command to a daemon
  meaning: The {daemon|daemon} is not running, or refuses the command from this user or host.
  advice: Run `condor_who -daemons`, and look for PERMISSION DENIED in that daemon's log.
  cases:
    - when: RESCHEDULE
      title: the job was submitted, and the schedd did not take the request to look at it
      meaning: >-
        condor_submit could not send RESCHEDULE afterwards. The job is queued, and may start a little later. The schedd
        is busy or refuses that command.
      example: 05/03/24 10:00:01 Can't send RESCHEDULE command to schedd.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/condor_tools/tool.cpp
  example: 'condor_reconfig: Can''t send Reconfig command to local master'

- id: condor-classad-unparsable
  rule: command-refused
  needles:
    - Unable to parse string into a ClassAd
    - Unable to parse input stream into a ClassAd
    - String does not parse to ClassAd string literal
    - Invalid string to unquote
  title: a program gave the bindings a text that is no valid ClassAd
  meaning: >-
    The Python bindings cannot parse a text as a ClassAd or an expression. Usually a string lacks its double quotes, or
    the value is empty or in Python's own syntax.
  advice: Print the text, and quote strings with classad.quote().
  whose: user
  in_logs: 0
  source: src/python-bindings
  example: 'classad.ClassAdParseError: Unable to parse string into a ClassAd.'

- id: condor-bindings-commit
  rule: submission-refused
  needles:
    - Unable to commit transaction
    - Failed to commit and disconnect from queue
    - Failed to commmit and disconnect from queue
  fallback: true
  needs_name: true
  captures:
    said: (?:transaction:|from queue\.) ?(.+)
  title: the schedd refused a submission from Python
  meaning: >-
    A submit requirement, a transform or a limit of the schedd rejected the job. Its reason is: {said|in SchedLog}.
  advice: Change the job as the reason says.
  whose: user
  in_logs: 0
  source: bindings/python
  example: 'htcondor2.HTCondorException: Unable to commit transaction: jobs must name a widget'

- id: condor-keyword-misspelt
  rule: submission-refused
  needles: ['is not a valid submit keyword, did you mean', 'is not a submit command, did you mean']
  captures:
    name: (\w+) is not a (?:valid )?submit
    meant: did you mean (\w+)
  title: a submit command is misspelt
  meaning: condor_submit does not know {name}, and ignores it. The command is called {meant}.
  advice: Correct the name, and submit again.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'WARNING: request_cpu is not a valid submit keyword, did you mean request_cpus?'

- id: condor-notification-invalid
  rule: submission-refused
  needles: [Notification must be 'Never']
  title: the value of notification is not known
  meaning: notification takes only Never, Always, Complete or Error, and Start in new releases.
  advice: Correct the value. The address belongs in notify_user.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'ERROR: Notification must be ''Never'', ''Always'', ''Complete'', or ''Error'''

- id: condor-transfer-setting
  rule: submission-refused
  needles:
    - ) for ShouldTransferFiles
    - ) for WhenToTransferOutput
    - = IF_NEEDED" are incompatible
    - yet ShouldTransferFiles defined as
  title: the commands for file transfer are invalid or contradict each other
  meaning: >-
    should_transfer_files takes YES, NO or IF_NEEDED. when_to_transfer_output must fit it, and has no meaning with NO.
  advice: Set should_transfer_files = YES and when_to_transfer_output = ON_EXIT, or leave both out.
  cases:
    - when: '\((?P<value>[^)]*)\) for (?P<name>ShouldTransferFiles|WhenToTransferOutput)'
      title: a command for file transfer has an invalid value
      meaning: >-
        {value} is no valid value for {name}. should_transfer_files takes YES, NO or IF_NEEDED, and
        when_to_transfer_output takes ON_EXIT, ON_EXIT_OR_EVICT or, in new releases, ON_SUCCESS.
      example: |-
        Submitting job(s)
        ERROR: invalid value (ALWAYS) for ShouldTransferFiles.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: >-
    condor_submit: ERROR: invalid value (maybe) for ShouldTransferFiles. Please either specify YES, NO, or IF_NEEDED and
    try again.

- id: condor-java-class
  rule: submission-refused
  needles: ['In Java universe, you must specify the class name']
  title: a Java job names no class
  meaning: The first argument of a job in the java universe must be the class that has main.
  advice: Add it to arguments.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'ERROR: In Java universe, you must specify the class name to run.'

- id: condor-site-attribute
  rule: config-invalid
  needles: [could not insert SUBMIT_ATTR, did you forget to quote a string value]
  captures:
    name: SUBMIT_ATTR (\w+)|attribute (\w+)
  title: a setting that is copied into ClassAds is not a valid expression
  meaning: >-
    The value of {name|a setting in SUBMIT_ATTRS or STARTD_ATTRS} cannot be parsed. Usually it is a text without
    double quotes.
  advice: Put the value in double quotes in the configuration.
  whose: site
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'condor_submit: could not insert SUBMIT_ATTR Site. did you forget to quote a string value?'

- id: condor-file-closed-to-condor
  rule: job-io-path-error
  needles: [is not readable by condor, is not writable by condor]
  captures:
    path: File (\S+) is not
  title: HTCondor may be unable to use one of the job's files
  meaning: >-
    The schedd could not open {path} for the owner. The job is submitted, and may be held later. On AFS or NFS, the
    daemon lacks the user's credentials.
  advice: Check the mode of the file and of its folders.
  whose: user
  in_logs: 0
  weight: remark
  source: src/condor_submit.V6/submit.cpp
  example: 'WARNING: File /home/carol/out is not writable by condor.'

- id: condor-executable-empty
  rule: submission-refused
  needles: [has zero length]
  pattern: Executable file
  captures:
    path: Executable file (\S+)
  title: the job's executable is empty
  meaning: '{path} has no content. It may not have been written or closed yet when the job was submitted.'
  advice: Write the file first, and submit again.
  whose: user
  in_logs: 0
  source: src/condor_submit.V6/submit.cpp
  example: 'condor_submit: WARNING: Executable file run.sh has zero length'

- id: condor-user-may-not-own
  rule: submission-refused
  needles: [The given user is not allowed to own jobs]
  title: that account may not own jobs
  meaning: >-
    The schedd takes no jobs from its own account, condor, from a caller that authenticated as one of the pool's
    daemons, or from an anonymous one.
  advice: >-
    Submit as an ordinary user. `condor_ping -verbose WRITE` shows the name under which the schedd knows the caller.
  whose: user
  in_logs: 0
  source: src/condor_submit.V6/submit.cpp
  example: 'ERROR: The given user is not allowed to own jobs'

- id: condor-queue-job-failed
  rule: submission-refused
  needles: ['ERROR: Failed to queue job', aborting entire submit]
  fallback: true
  title: the schedd did not take the job's attributes
  meaning: The schedd refused one of the job's attributes, or closed the connection during the submission.
  advice: Read the lines above, and SchedLog from that time.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/condor_submit.V6/submit.cpp
  example: 'ERROR: Failed submission for job 7.0 - aborting entire submit'

- id: condor-oauth-missing
  rule: authentication-failure
  needles: [to use OAuth service, No Scitokens filename specified, Failed to process job credential requests]
  captures:
    said: 'requests(?: \(\d+\))?: ''(.+)'''
  title: the job's request for a token is incomplete or failed
  meaning: >-
    The submit file asks for an OAuth service or a SciToken. It lacks a command that the site requires for that, names
    no token file, or the credential could not be stored.
  advice: Add the command that the message names, or name the token's file. The site's credmon must offer that service.
  cases:
    - when: No Scitokens filename
      title: a job is to use a SciToken, and names no token file
      meaning: use_scitokens is set, and neither scitokens_file nor BEARER_TOKEN_FILE gives a file.
      example: |-
        Submitting job(s)
        ERROR: No Scitokens filename specified
    - when: Failed to process job cred
      title: condor_submit could not get or store the job's credential
      meaning: The step that hands a Kerberos ticket or token to condor_credd failed. It says "{said|-}".
      weight: symptom
      example: 'Failed to process job credential requests: ''no ticket''; BAILING OUT.'
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'condor_submit: ERROR: You must specify box_oauth_permissions to use OAuth service box.'

- id: condor-exception-quoted
  rule: daemon-down
  needles: ['" at line ']
  pattern: ERROR ".*" at line \d+ in file
  last_resort: true
  captures:
    said: ERROR "(.*)" at line
    program: '/(condor_(?:dagman|schedd|startd|starter|shadow|master|collector|negotiator|gridmanager))[./]'
  title: an HTCondor program stopped at a fatal error
  meaning: The program {program|that wrote this} could not go on, and exited. It says "{said}".
  advice: Remove that cause. The lines before this one in the same log may say more.
  whose: site
  in_logs: 0
  cases:
    - when: 'on \(mysin\.Length'
      title: an HTCondor program crashed, because it has no command port
      meaning: >-
        The program wanted to start a child, such as a script of a DAG, and has no command port to pass on. That
        happens when condor_dagman from before 8.3.6 runs with `-p 0`, which a newer condor_submit_dag adds.
      advice: Use condor_dagman and condor_submit_dag from the same release.
      example: 05/03/24 10:00:01 ERROR "Assertion ERROR on (mysin.Length() > 0)" at line 7 in file daemon_core.cpp
    - when: _queuedNodeJobProcs >= 0
      beside: 'BAD EVENT: (?P<event>job \S+ \w+, submit count < 1)'
      title: DAGMan crashed on a job's event that has no submit event
      meaning: >-
        DAGMan read an event of a job whose submit event it had not counted: {event}. Its count of the node's jobs
        went below zero, and it crashed on an internal assertion.
      advice: Give each node a plain, fixed name, and do not share the DAG's logs with other runs.
      example: |-
        05/03/24 10:00:01 BAD EVENT: job (7.0.0) ended, submit count < 1 (0)
        05/03/24 10:00:01 ERROR "Assertion ERROR on (node->_queuedNodeJobProcs >= 0)" at line 7 in file dag.cpp
    - when: Assertion ERROR
      title: an HTCondor program crashed on an internal assertion
      meaning: >-
        The program {program|that wrote this} crashed, because one of its own checks failed. That is a defect in this
        release, which the step logged just before sets off. It says "{said}".
      advice: Read the lines before this one, and try a newer release.
      example: 05/03/24 10:00:01 ERROR "Assertion ERROR on (widget)" at line 7 in file widget.cpp
  source: src/condor_utils/except.cpp
  example: 05/03/24 10:00:01 ERROR "The widget is stuck" at line 7 in file widget.cpp

- id: condor-starter-quoted
  rule: job-launch-failure
  needles: [Error from slot, Error from glidein, HoldReason]
  last_resort: true
  pattern: ^(?!.*LastHoldReason)
  captures:
    said: |-
      Error from \S+(?: on \S+)?: (.+)|HoldReason = "(.+)"|HoldReason['"]?: ['"]?([^'"]{8,})|"HoldReason"><s>(.+?)</s>
  title: HTCondor stopped or held the job, and gives a reason
  meaning: The reason is "{said}".
  advice: Remove that cause, and release the job if it is held. StarterLog on the execute host says more.
  whose: site
  in_logs: 0
  source: src/condor_shadow.V6.1/pseudo_ops.cpp
  example: 'Error from slot1@n1: the widget is stuck'

- id: condor-submit-quoted
  rule: submission-refused
  needles: [Submitting job(s), Dry-Run job(s)]
  last_resort: true
  continues: 2
  captures:
    said: 'ERROR: (.+)'
  title: condor_submit refused the job and gave a reason
  meaning: >-
    condor_submit says "{said}". If those are the site's own words, they come from one of its submit requirements.
  advice: Change the submit file as those words say.
  whose: user
  in_logs: 0
  source: src/condor_submit.V6/submit.cpp
  example: |-
    Submitting job(s).
    ERROR: jobs must name a widget

- id: condor-submit-file-quoted
  rule: submission-refused
  needles: ['ERROR: ', 'Submit:-1:']
  pattern: 'Submit:-1:|^ERROR: .*(?:submit (?:file|description)|\b[a-z]+_[a-z_]+ ?=|\brequest_\w+|\buniverse\b)'
  last_resort: true
  captures:
    said: 'Submit:-1:(.+)|^ERROR: (.+)'
  title: the submit description was refused, with a reason
  meaning: HTCondor refused the job's description with the words "{said}".
  advice: Change the submit file as those words say.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'HTCondorException: Failed to create job ad, errmsg=Submit:-1:The widget is stuck'

- id: condor-hold-listed
  rule: job-held
  needles: [HELD_SINCE]
  last_resort: true
  continues: 1
  captures:
    said: HOLD_REASON \d+\.\d+ \S+ [\d/]+ [\d:]+ (.+)
  title: a job is held, and HTCondor gives a reason
  meaning: The reason is "{said}".
  advice: Remove that cause, and run condor_release.
  whose: user
  in_logs: 0
  source: src/condor_q.V6/queue.cpp
  example: |-
     ID      OWNER          HELD_SINCE  HOLD_REASON
      7.0    carol          5/3  10:00 The widget is stuck

- id: condor-queue-statement
  rule: submission-refused
  needles:
    - Invalid QUEUE statement
    - invalid Queue statement
    - Invalid queue arguments
    - only one -queue command allowed
    - -queue argument conflicts with queue statement
  title: the queue command is not valid
  meaning: Its arguments cannot be parsed, or it is given both in the submit file and with -queue.
  advice: Write it once, as `queue N`, `queue VAR in (...)`, `queue VAR from FILE` or `queue VAR matching GLOB`.
  cases:
    - when: only one|conflicts
      title: the queue command is given twice
      meaning: A -queue option cannot be combined with another one, or with a queue line in the submit file.
      example: |-
        Submitting job(s)
        ERROR: -queue argument conflicts with queue statement in submit file
  whose: user
  in_logs: 0
  source: src/condor_submit.V6/submit.cpp
  example: 'condor_submit: ERROR: invalid Queue statement'

- id: condor-obsolete-requirement
  rule: submission-refused
  needles: [Requirements expression refers to TARGET.]
  captures:
    name: refers to TARGET\.(\w+)
  title: a job asks for memory or disk in the old way
  meaning: The submit file's requirements name TARGET.{name}. That reserves nothing, and is only a warning.
  advice: Use request_memory and request_disk.
  whose: user
  in_logs: 0
  weight: remark
  source: src/condor_submit.V6/submit.cpp
  example: 'WARNING: your Requirements expression refers to TARGET.Memory. This is obsolete.'

- id: condor-path-has-spaces
  rule: submission-refused
  needles: [''' takes exactly one argument']
  captures:
    name: The '(\w+)' takes
  title: a file's name in the submit file has a space
  meaning: In this old release, {name} takes one word, and its value has several.
  advice: Use a path without spaces, and put no comment on that line.
  whose: user
  in_logs: 0
  source: src/condor_submit.V6/submit.cpp of releases before 8.8
  example: 'ERROR: The ''output'' takes exactly one argument (my out.txt)'
