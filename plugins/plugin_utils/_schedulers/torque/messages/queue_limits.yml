---
# Requests that are outside a queue's limits.

- id: torque-queue-maximum
  rule: job-request-unsatisfiable
  needles: ['cannot satisfy ']
  pattern: cannot satisfy \S{1,200} max \S{1,200} requirement
  captures:
    level: cannot satisfy ([\w$/.@+-]{0,160}[\w/]) max
    resource: ' max ([\w$/.@+-]{0,160}[\w/]) requirement'
  title: the job asks for more than the queue's or server's maximum
  meaning: Its {resource|request} is above resources_max of the {level|queue}.
  advice: Ask for less, or choose another queue. `qstat -q` shows the limits.
  whose: user
  cases:
    - when: max (?P<resource>p?v?mem) requirement
      title: the job asks for more memory than its queue allows
      meaning: The job's {resource} is above resources_max.{resource} of the {level|queue}, so it was refused.
      example: 'qsub: submit error (Job exceeds queue resource limits MSG=cannot satisfy queue max mem requirement)'
    - when: max walltime requirement
      title: the job asks for more walltime than its queue allows
      meaning: The job's walltime is above resources_max.walltime of the {level|queue}, so it was refused.
      example: |-
        qsub: submit error (Job exceeds queue resource limits MSG=cannot satisfy queue max walltime requirement)
    - when: max (?P<resource>nodes|nodect|procct|procs|ncpus) requirement
      title: the job asks for more nodes or cores than its queue allows
      meaning: >-
        The job's number of nodes or cores is above resources_max.{resource} of the {level|queue}, so it was refused.
      example: |-
        qsub: submit error (Job exceeds queue resource limits MSG=cannot satisfy queue max procct requirement)
  source: src/include/pbs_error_db.h
  example: 'qsub: Job exceeds queue resource limits MSG=cannot satisfy queue max walltime requirement'

- id: torque-queue-minimum
  rule: job-request-unsatisfiable
  needles: [Request doesn't meet minimum limit, cannot satisfy queue min]
  captures:
    resource: queue min (\w+) requirement
  title: the job asks for less than the queue's minimum
  meaning: The job's {resource|request} is below the queue's minimum, in resources_min or req_information_min.
  advice: Choose a queue for smaller jobs, or ask for more.
  whose: user
  source: src/include/pbs_error_db.h
  example: 'qsub: Request doesn''t meet minimum limit'

- id: torque-default-conflict
  rule: job-request-unsatisfiable
  needles: [This job's resource request conflicts with the queue's default resources]
  title: the job's kind of request conflicts with the queue's defaults
  meaning: The job uses -L and the queue has defaults for -l, or the other way round.
  advice: Use the queue's kind of request, or change its resources_default.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qsub: This job''s resource request conflicts with the queue''s default resources'
