---
- id: pbs-job-yields
  rule: job-waiting
  needles:
    - Job would conflict with reservation or top job
    - 'Job would interfere with a '
    - Provisioning for job would interfere with backfill job
  title: the free nodes are kept for a reservation or for a job with higher priority
  meaning: The job would not end before those nodes are needed.
  advice: A shorter walltime lets the job run in the gap. Otherwise it starts when its turn comes.
  whose: site
  in_logs: 0
  cases:
    - when: interfere with a top job
      title: the free nodes are kept for a job with higher priority
      meaning: The scheduler has planned a start for a more important job, and this one would not end before that.
      example: 'comment = Not Running: Job would interfere with a top job'
    - when: interfere with a (?:confirmed )?reservation
      title: the free nodes are kept for a reservation
      meaning: >-
        By its walltime, the job would still run when a reservation of those nodes begins, such as one for
        maintenance.
      example: 'comment = Not Running: Job would interfere with a confirmed reservation'
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Job would conflict with reservation or top job'

- id: pbs-strict-order
  rule: job-waiting
  needles: [Job would break strict sorted order, Strict fifo order]
  title: jobs start in strict order, and an earlier one cannot start
  meaning: With strict_ordering or strict_fifo, the first waiting job blocks all behind it.
  advice: Find out why the first job waits. Or change that setting in sched_priv/sched_config.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Job would break strict sorted order'

- id: pbs-starving-job
  rule: job-waiting
  needles: ['Draining system to allow ']
  title: nodes are kept empty for a job that has waited too long
  meaning: With help_starving_jobs, no other job starts until the starving one has.
  advice: >-
    Check that the oldest queued job can run at all. max_starve in sched_priv/sched_config sets the wait.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Draining system to allow starving job to run'

- id: pbs-dedicated-time
  rule: job-waiting
  needles:
    - Dedicated time conflict
    - ;Dedicated Time
    - Job would cross dedicated time
    - Job would not finish before dedicated time
  title: dedicated time keeps the job from starting
  meaning: The job would run into a period in sched_priv/dedicated_time, or is a dedicated job outside one.
  advice: Ask for a walltime that ends before the period, or wait until it is over.
  whose: site
  in_logs: 0
  cases:
    - when: would cross|would not finish
      title: the job would not end before dedicated time begins
      meaning: >-
        By its walltime, the job would run into a period in sched_priv/dedicated_time. Sites use those for
        maintenance.
      example: 'comment = Not Running: Job would cross dedicated time boundary'
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Dedicated time conflict'

- id: pbs-not-queued
  rule: job-waiting
  needles: [Job not in queued state, Job is not in queued state]
  title: the job is not in state Q, so it is not considered
  meaning: It is held, waits for its start time, or is being moved.
  advice: See job_state, Hold_Types and Execution_Time in `qstat -f JOB`.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Job not in queued state'

- id: pbs-not-execution-queue
  rule: job-waiting
  needles: [Queue not an execution queue]
  title: the job is still in a routing queue
  meaning: No destination has taken it yet.
  advice: Check that the route_destinations are enabled and have room.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Queue not an execution queue'

- id: pbs-scheduler-error
  rule: job-waiting
  needles:
    - Internal Scheduling Error
    - A scheduling error has occurred
    - An internal scheduling error has occured
  title: the scheduler failed inside while it considered the job
  meaning: It skipped the job in this cycle.
  advice: Read sched_logs at that time.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Internal Scheduling Error'

- id: pbs-queue-run-limit
  rule: job-limit-reached
  needles: [' job limit has been reached', ' job limit reached']
  pattern: Queue (?:\S{1,80} )?job limit (?:has been reached|reached(?! for))
  captures:
    queue: Queue ([\w$/.@+-]{0,160}[\w/]) job
  subject: queue
  title: the queue runs as many jobs as it may
  meaning: The overall max_run or max_running of {queue|the queue} is reached.
  advice: The job starts when another ends. `qstat -Qf {queue}` shows the limit.
  whose: user
  in_logs: 1
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Queue fast job limit has been reached'

- id: pbs-server-run-limit
  rule: job-limit-reached
  needles: [Server job limit has been reached, Server job limit reached]
  pattern: reached(?! for)
  title: the server runs as many jobs as it may
  meaning: The server's overall max_run or max_running is reached.
  advice: The job starts when another ends. `qstat -Bf` shows the limit.
  whose: user
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Server job limit has been reached'

- id: pbs-user-server-run-limit
  rule: job-limit-reached
  needles:
    - User has reached server running job limit
    - Server per-user job limit reached
    - 'Server job limit reached for user '
  captures:
    user: for user ([\w$/.@+-]{0,160}[\w/])
  subject: user
  title: the user runs as many jobs as the server allows one user
  meaning: The server's max_run or max_user_run holds back further jobs of {user|that user}.
  advice: They start as that user's others end. `qstat -Bf` shows the limit.
  whose: user
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: User has reached server running job limit'

- id: openpbs-limit
  rule: job-limit-reached
  needles: [User has reached queue, per-user job limit reached, ' job limit reached for user ']
  pattern: '[Qq]ueue '
  captures:
    queue: reached queue ([\w$/.@+-]{0,160}[\w/]) running|Queue ([\w$/.@+-]{0,160}[\w/]) per-user|Queue ([\w$/.@+-]{0,160}[\w/])
      job
  subject: queue
  title: the user runs as many jobs as the queue allows one user
  meaning: max_run or max_user_run of {queue|the queue} holds that user's further jobs back.
  advice: They start as that user's others end. `qstat -Qf {queue}` shows the limit.
  whose: user
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: User has reached queue fast running job limit'

- id: pbs-group-run-limit
  rule: job-limit-reached
  needles:
    - Group has reached server running
    - Group has reached queue
    - Server per-group limit reached
    - per-group job limit reached
    - job limit reached for group
  pattern: ^(?!.*on resource)
  captures:
    group: for group ([\w.-]*\w)
    queue: '[Qq]ueue (\S+) (?:per-|job limit|running)'
  title: the job's group runs as many jobs as it may
  meaning: max_run or max_group_run of {queue|the server} holds back further jobs of {group|that group}.
  advice: They start as the group's others end. `qmgr -c 'print server'` shows the limit.
  whose: user
  cases:
    - when: reached queue running limit
      meaning: max_group_run of the job's queue holds back further jobs of its group.
      example: 'comment = Not Running: Group has reached queue running limit.'
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Group has reached server running limit.'
