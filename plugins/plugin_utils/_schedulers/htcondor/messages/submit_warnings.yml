---
- id: condor-requirements-overridden
  rule: submission-refused
  needles: [or +Requirements overrides requirements]
  title: +Requirements replaces the requirements of the submit file
  meaning: Both are set, and only +Requirements or MY.Requirements counts.
  advice: Keep only the requirements command.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/condor_utils/submit_utils.cpp
  example: 'WARNING: Use of MY.Requirements or +Requirements overrides requirements.'

- id: condor-schedd-too-old-for-gpus
  rule: submission-refused
  needles: [like require_gpus that is not supported by]
  title: the schedd is too old for require_gpus
  meaning: The job is queued, and will not run before the schedd has release 9.8 or later.
  advice: Remove that command, or upgrade the schedd.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'WARNING: Your job uses a custom resource requirement like require_gpus that is not supported by the Schedd.'

- id: condor-units-advised
  rule: submission-refused
  needles: [should contain a units suffix]
  title: a request has no unit
  meaning: >-
    A bare number is megabytes for memory and kilobytes for disk, which may not be what was meant. The job is submitted.
  advice: Write the unit, as in 2GB.
  whose: user
  in_logs: 0
  weight: remark
  source: src/condor_utils/submit_utils.cpp
  example: 'WARNING: request_disk=2 defaults to kilobytes, should contain a units suffix (i.e K, M, or B)'

- id: condor-deferral-in-scheduler
  rule: submission-refused
  needles: [does not work for scheduler universe jobs]
  title: a job of the scheduler universe asks for a deferred or cron start
  meaning: That universe has no starter that could wait for the time.
  advice: Use the local universe.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'ERROR: CronTab scheduling does not work for scheduler universe jobs.'

- id: condor-commit-warning
  rule: submission-refused
  needles: [into the queue with the following warning]
  continues: 1
  captures:
    said: 'warning\(s\): (?:WARNING: )?(.+)'
  title: the schedd took the job, with a warning from one of the site's rules
  meaning: 'The job is queued. The site warns: {said|see the next line}'
  advice: Follow the warning, since the site may later refuse such jobs.
  whose: user
  in_logs: 0
  weight: remark
  source: src/condor_submit.V6/submit.cpp
  example: |-
    WARNING: Committed job submission into the queue with the following warning(s):
    WARNING: Please set a project.

- id: condor-producer-not-run
  rule: authentication-failure
  needles: [) invoking /]
  pattern: '\(\d+\) invoking /'
  captures:
    path: 'invoking (/\S+)'
  title: condor_submit cannot run the program that fetches the credential
  meaning: >-
    SEC_CREDENTIAL_PRODUCER or SEC_CREDENTIAL_STORER names {path}. That program failed, or it is missing here, as in a
    container that uses the configuration of its host.
  advice: Read what it printed above this line, and check that it exists on this host or in this container.
  whose: site
  in_logs: 0
  source: src/condor_submit.V6/submit.cpp, in 9.0
  example: 'ERROR: (2) invoking /usr/bin/condor_krb5_producer'

- id: condor-executable-not-spooled
  rule: job-io-path-error
  needles: [failed to transfer executable file, 'ERROR: Request to transfer executable']
  title: condor_submit could not copy the executable to the schedd's spool
  meaning: The file is unreadable, or SPOOL is full or not writable.
  advice: Check the file, and the free space of SPOOL on the submit host.
  whose: site
  in_logs: 0
  source: src/condor_submit.V6/submit.cpp, in older releases
  example: 'ERROR: failed to transfer executable file run.sh'

- id: condor-dag-log-in-tmp
  rule: job-io-path-error
  needles: ['Warning: default node log file']
  pattern: is in /tmp
  title: a DAG's node log is in /tmp
  meaning: >-
    DAGMan warns because files there may be cleaned away. With the default DAGMAN_USE_STRICT, that warning ends the DAG.
  advice: Submit the DAG from another folder.
  whose: user
  in_logs: 0
  overruled_by: [condor-dag-strict]
  source: src/condor_dagman/dagman_main.cpp
  example: '05/03/24 10:00:01 Warning: default node log file /tmp/a.dag.nodes.log is in /tmp'

- id: condor-unused-line
  rule: submission-refused
  needles: [was unused by condor_submit, was unused by Submit object, 'Is it a typo?']
  pattern: was unused by
  captures:
    line: the (?:line|Queue variable) '(.+)' was unused
  title: a line of the submit file had no effect
  meaning: >-
    The line {line|that the warning quotes} is no submit command, and nothing uses it as a variable. It is misspelled,
    or this release does not have it. The line is ignored, and does not stop the submission.
  advice: Correct its spelling. An attribute of your own needs a + in front.
  cases:
    - when: >-
        line
        '(?P<name>TransferInput|TransferOutput\w*|Err|Out|In|Cmd|Iwd|UserLog|JobUniverse|JobPrio|LeaveJobInQueue|Env) =
      title: a submit description uses a job attribute's name in place of a submit command
      meaning: >-
        {name} is the name of an attribute in the job ClassAd, and no submit command. So the line {line} is ignored.
      advice: >-
        Use the submit command, such as transfer_input_files, error, output or initialdir. A custom attribute needs MY.
        before its name.
      example: 'UserWarning: the line ''Iwd = /home/bob'' was unused by Submit object. Is it a typo?'
  whose: user
  in_logs: 0
  weight: symptom
  source: src/condor_utils/submit_utils.cpp
  example: |-
    $ condor_submit job.sub
    WARNING: the line 'request_memroy = 2GB' was unused by condor_submit. Is it a typo?

- id: condor-log-on-nfs
  rule: submission-refused
  needles: [This could cause log file corruption]
  title: a job's event log is on NFS
  meaning: Locking on NFS is unreliable, and LOG_ON_NFS_IS_ERROR makes that an error.
  advice: Put `log` on a local disk.
  cases:
    - beside: 'WARNING: Log file'
      meaning: >-
        Locking on NFS is unreliable, so the log may get damaged. This is only a warning, and the job is submitted.
      weight: remark
      example: 'WARNING: Log file /a/job.log is on NFS. This could cause log file corruption and is _not_ recommended.'
  whose: user
  in_logs: 0
  source: src/condor_submit.V6/submit.cpp
  example: |-
    $ condor_submit job.sub
    ERROR: Log file /home/carol/job.log is on NFS.
    This could cause log file corruption. Condor has been configured to prohibit log files on NFS.
