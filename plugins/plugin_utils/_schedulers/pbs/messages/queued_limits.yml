---
# Limits on the jobs that may be queued.

- id: pbs-too-many-jobs
  rule: job-table-full
  needles: [Maximum number of jobs already in, Maximum number of jobs in 'Q' state already]
  fallback: true
  title: the queue or server holds as many jobs as it may
  meaning: The limit on all queued jobs together is reached, so new ones are refused.
  advice: >-
    See max_queuable in Torque, and max_queued and queued_jobs_threshold in OpenPBS. Wait for jobs to end,
    or raise the limit.
  whose: site
  cases:
    - when: 'exceeds the queue limit: user \S+, queue (?P<queue>[\w.-]*\w)'
      title: the queue holds as many jobs as it may
      meaning: >-
        The queue {queue} has reached max_queuable, which counts the jobs of all users together. Each member of an
        array counts.
      example: |-
        qsub: submit error (Maximum number of jobs already in queue MSG=total number of jobs in queue exceeds the queue limit: user bob@login, queue fast)
  source: src/include/pbs_error_db.h
  example: 'qsub: Maximum number of jobs already in queue'

- id: pbs-submit-limit
  rule: job-limit-reached
  needles:
    - would exceed complex's
    - 'would exceed queue '
    - would exceed limit on resource
    - would exceed per-
    - 'would exceed user '
    - 'would exceed group '
    - 'would exceed project '
  pattern: ^(?!.*(?:Not Running|Never Run|pbs_sched|:\d\d(?:\.\d+)? L ))
  captures:
    limit: |-
      would exceed (.{1,100}?limit(?: of jobs in 'Q' state| on resource [\w-]+)?(?: in (?:queue [\w.-]*\w|complex))?)
  title: a limit on queued jobs or their resources refuses the job
  meaning: >-
    With this job, more would be queued than {limit|a limit} allows. That is max_queued, max_queued_res or
    queued_jobs_threshold. Each subjob counts.
  advice: >-
    See max_queued, max_queued_res and queued_jobs_threshold in `qmgr -c 'print server'`. Submit fewer at
    once, or raise the limit.
  whose: user
  cases:
    - when: on resource .* for jobs in 'Q' state
      title: the waiting jobs ask for as much of a resource as queued_jobs_threshold_res allows
      meaning: >-
        With this job, the waiting jobs would pass {limit|a limit}. That is queued_jobs_threshold_res, which does not
        count running jobs.
      advice: Wait until some of them start, or ask for less. `qmgr -c 'print server'` shows the limit.
      example: 'qsub: would exceed per-user limit on resource ncpus in complex for jobs in ''Q'' state'
    - when: limit of jobs in 'Q' state
      title: as many jobs wait as queued_jobs_threshold allows
      meaning: >-
        This submission would pass {limit|a limit}. That is queued_jobs_threshold. It counts waiting jobs, and each
        subjob of an array is one.
      advice: Wait until some of them start, or submit a smaller array. `qmgr -c 'print server'` shows the limit.
      example: 'qsub: would exceed complex''s per-user limit of jobs in ''Q'' state'
    - when: limit on resource
      title: the submitted jobs ask for as much of a resource as max_queued_res allows
      meaning: >-
        This submission would pass {limit|a limit}. That is max_queued_res. It adds up the requests of waiting and
        running jobs, and of each subjob of an array.
      advice: Wait until some of them end, or ask for less. `qmgr -c 'print server'` shows the limit.
      example: 'qsub: would exceed group chem''s limit on resource ncpus in complex'
    - when: '''s per-(?P<kind>user|group|project) limit(?! of)'
      title: one user, group or project has as many jobs as max_queued allows
      meaning: >-
        With this submission, the {kind} would pass {limit|a limit}. That is max_queued. It counts waiting and running
        jobs, and each subjob of an array is one.
      advice: Wait until some of them end, or submit fewer. `qmgr -c 'print server'` shows the limit.
      example: 'qsub: would exceed queue fast''s per-user limit'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: would exceed queue fast''s per-user limit of jobs in ''Q'' state'
