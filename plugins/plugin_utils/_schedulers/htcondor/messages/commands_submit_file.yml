# Mistakes in the commands of a submit file.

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
