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
  pattern: 'requires another|-[\w:-]+ requires '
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
      title: the schedd did not take the request to look for new jobs
      meaning: >-
        The tool could not send RESCHEDULE. condor_submit sends it after the submission, so the job is normally queued
        and may start a little later. The schedd is busy, has stopped, or refuses that command.
      advice: Look for the job with `condor_q` before you submit it again. Read SchedLog for that time.
      example: Can't send RESCHEDULE command to condor scheduler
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
      advice: Check the user's ticket or token, and read CredLog on the submit host.
      example: 'Failed to process job credential requests: ''no ticket''; BAILING OUT.'
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'condor_submit: ERROR: You must specify box_oauth_permissions to use OAuth service box.'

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
