# What condor_submit prints when the schedd refuses a job that is complete.

- id: condor-no-factories
  rule: submission-refused
  needles: [Late materialization is not allowed by this SCHEDD, support late materialization]
  title: the schedd does not allow max_idle or max_materialize
  meaning: Late materialization is turned off, or the schedd is too old.
  advice: Remove those commands, or set SCHEDD_ALLOW_LATE_MATERIALIZE = true.
  whose: user
  in_logs: 0
  source: src/condor_submit.V6/submit.cpp
  example: |-
    $ condor_submit job.sub
    ERROR: Late materialization is not allowed by this SCHEDD

- id: condor-submit-requirement
  rule: submission-refused
  needles: ['Submit requirement ']
  continues: 1
  captures:
    name: 'Submit requirement (\S{1,200})'
    said: 'not met\W+(\S.+)'
  title: a job breaks one of the site's submit requirements
  meaning: The schedd refuses jobs that fail its rule {name|in the message}. It says "{said|-}".
  advice: On the submit host, `condor_config_val -dump SUBMIT_REQUIREMENT` shows the rules. Change the job to fit.
  cases:
    - when: non-boolean
      title: one of the site's submit requirements is undefined for the job
      meaning: >-
        The rule {name} gave neither true nor false, so the schedd refused the job. Usually it uses an attribute that
        the job does not set, or that has the wrong type.
      advice: >-
        Read the rule with `condor_config_val -schedd -dump SUBMIT_REQUIREMENT`, and set the attributes that it uses.
      example: |-
        Submitting job(s)
        ERROR: Submit requirement HasProject evaluated to non-boolean.
  whose: user
  in_logs: 5
  source: src/condor_schedd.V6/schedd.cpp
  example: |-
    $ condor_submit job.sub
    ERROR: Submit requirement MinMemory not met.

- id: condor-commit-refused
  rule: submission-refused
  needles: [Failed to commit job submission into the queue]
  fallback: true
  continues: 1
  captures:
    said: 'into the queue\. (?:ERROR: )?(.+)'
  title: the schedd refused a submission at its last step
  meaning: >-
    A submit requirement or a transform of the site rejected the job, or the connection broke. The schedd's reason is
    "{said|-}".
  advice: The next line gives the site's reason. If there is none, read SchedLog.
  whose: user
  in_logs: 5
  overruled_by:
    - condor-submit-requirement
    - condor-too-many-jobs
    - condor-eos-path
    - condor-transform-failed
    - condor-user-disabled
    - condor-no-os-account
  cases:
    - when: 'into the queue\. ERROR: \w'
      title: a rule of the site's schedd refused the job
      meaning: >-
        The schedd checks each job against the site's submit requirements and transforms, and refused this one:
        "{said}".
      advice: Change the submit file as those words say.
      example: |-
        Submitting job(s).
        ERROR: Failed to commit job submission into the queue.
        ERROR: Name a widget
  source: src/condor_submit.V6/submit.cpp
  example: |-
    $ condor_submit job.sub
    ERROR: Failed to commit job submission into the queue.

- id: condor-attribute-refused
  rule: submission-refused
  needles: ['ERROR: Failed to set ', 'SCHEDD:4005:']
  pattern: for job|SCHEDD:4005
  captures:
    name: 'Failed to set (\S+=.{1,80}?) for (?:job|cluster)'
  title: the schedd would not set one of a job's attributes
  meaning: >-
    The schedd refused {name|an attribute of the job}. The attribute is protected, its value is invalid, or the
    connection broke.
  advice: Remove or correct that attribute. SchedLog gives the reason.
  whose: user
  in_logs: 0
  cases:
    - when: 'Failed to set (?:Owner|User)=.* \(13\)'
      title: the schedd does not accept the caller as the job's owner
      meaning: >-
        The schedd refused {name}. It knows the caller under another name, because authentication failed or mapped it
        to another user, or it does not allow that user to own jobs.
      advice: Run `condor_ping -verbose WRITE` to see the caller's identity. SchedLog gives the reason.
      example: |-
        $ condor_submit job.sub
        ERROR: Failed to set Owner="carol" for job 7.0 (13)
  source: src/condor_submit.V6/submit.cpp
  example: |-
    $ condor_submit job.sub
    ERROR: Failed to set Owner="bob" for job 7.0 (13)
