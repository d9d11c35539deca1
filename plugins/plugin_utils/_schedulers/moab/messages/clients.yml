# What msub and the other clients print.

- id: moab-submit-refused
  rule: submission-refused
  needles: [cannot submit job, cannot migrate job]
  last_resort: true
  captures:
    said: '(cannot (?:submit|migrate) job.*)'
  title: Moab could not submit a job to the resource manager
  meaning: 'The submission failed with this reason: {said}.'
  advice: Submit the same script with qsub as the same user, which shows the resource manager's own error.
  whose: user
  in_logs: 0
  source: src/UserI.c and src/MRM.c of Maui
  example: 'ERROR:    cannot migrate job ''Moab.7'' to PBS - the widget is stuck'

- id: moab-block-quoted
  rule: job-waiting
  needles: ['BLOCK MSG: ', 'Message[0] ', 'job cannot run ']
  last_resort: true
  captures:
    said: (?:BLOCK MSG:|Message\[0\]|job cannot run) (.+)
  title: the scheduler says why it does not start the job
  meaning: 'The job waits, and checkjob gives this reason: {said}.'
  advice: Run `checkjob -v` with the job's id to see the reason for each node.
  whose: site
  in_logs: 0
  source: Moab's manual
  example: 'BLOCK MSG: the widget is stuck (recorded at last scheduling iteration)'

- id: moab-qos-refused
  rule: authorization-denied
  needles:
    - does not have access to QOS
    - cannot use requested QOS
    - cannot access requested QOS
  captures:
    qos: access to QOS '?([\w.-]+)
  title: the job may not use the QOS that it asks for
  meaning: No QLIST of its user, group, account or class has {qos|that QOS}.
  advice: Ask for another QOS, or add it to one of those lists.
  whose: user
  in_logs: 0
  source: src/UserI.c of Maui
  example: 'ERROR:    job 7 does not have access to QOS high'

- id: moab-reservation-refused
  rule: command-refused
  needles:
    - cannot select requested tasks for
    - cannot reserve requested resources until
    - limits prevent reservation creation
  title: a reservation cannot be made
  meaning: The nodes that it asks for are not free at that time, or do not exist, or a limit forbids it.
  advice: Compare the request with `showres -n` and `showbf`, and choose a later start.
  whose: user
  in_logs: 0
  cases:
    - when: requested resources until (?P<wait>\S+)
      title: a limit does not allow the reservation at that time
      meaning: The throttling policies of its user, group or account allow the reservation only after {wait}.
      example: 'ERROR:    cannot reserve requested resources until 2:00:00'
    - when: limits prevent
      title: a limit does not allow the reservation
      meaning: >-
        A throttling policy of its user, group or account does not allow a reservation of that size at any time.
      advice: Ask for less, or raise that limit.
      example: 'ERROR:    limits prevent reservation creation'
  source: src/UserI.c of Maui
  example: 'ERROR:    cannot select requested tasks for ''TASKS==8'''
