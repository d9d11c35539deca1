# Jobs and changes to jobs that the qmaster refuses.

- id: sge-user-not-registered
  rule: submission-refused
  needles: ['job rejected: the user ']
  pattern: does not exist
  captures:
    user: user "([^"]{1,200})
  subject: user
  title: a user has no Grid Engine user object
  meaning: enforce_user is true, and {user|the user} was never added.
  advice: Add the user with `qconf -auser`, or set enforce_user to auto with `qconf -mconf`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: the user "carol" does not exist'

- id: sge-project-unknown
  rule: submission-refused
  needles: ['the requested project ']
  captures:
    project: project "([^"]{1,200})
  title: a job names a project that does not exist
  meaning: This cluster has no project {project|that it names}.
  advice: Choose one from `qconf -sprjl`, or add it with `qconf -aprj`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: the requested project "bio" does not exist'

- id: sge-project-required
  rule: submission-refused
  needles: [no project assigned to job, no project was supplied]
  title: every job must name a project
  meaning: The cluster requires a project, and neither the job nor its owner has one.
  advice: Submit with `-P PROJECT`, or set default_project with `qconf -muser USER`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: no project assigned to job'

- id: sge-no-script
  rule: submission-refused
  needles: [no script in your request, no input read from stdin]
  title: a job has no script
  meaning: qsub got an empty script, or none.
  advice: Name a script that is not empty, or use `-b y` with a program.
  whose: user
  in_logs: 0
  cases:
    - when: from stdin
      title: qsub was given no script, and its input was empty
      meaning: >-
        The command line names no script, so qsub read its standard input, which was empty. An option without a value
        may have swallowed the script's name.
      example: 'Unable to read script file because of error: no input read from stdin'
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: no script in your request'

- id: sge-cluster-job-limit
  rule: job-table-full
  needles: [jobs are allowed per cluster]
  captures:
    limit: only (\d+) jobs
  title: the cluster holds as many jobs as max_jobs allows
  meaning: The cluster has {limit|that many} jobs, so all further ones are refused, whoever submits them.
  advice: '`qstat -u ''*''` shows who fills it. Raise max_jobs, or set max_u_jobs, with `qconf -mconf`.'
  whose: site
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: only 5000 jobs are allowed per cluster'

- id: sge-array-too-large
  rule: job-table-full
  needles: [to submit a job with more than]
  captures:
    limit: more than (\d+)
  title: an array job has more tasks than max_aj_tasks allows
  meaning: One array job may have {limit|only so many} tasks.
  advice: Split the -t range, or raise max_aj_tasks with `qconf -mconf`.
  whose: user
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: you tried to submit a job with more than 75000 tasks'

- id: sge-dependency-cycle
  rule: submission-refused
  needles: [generate a dependency cycle, own jobnet predecessor]
  title: jobs would wait for each other
  meaning: The -hold_jid list leads back to the job itself.
  advice: Take that job out of the list.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: job 8 dependency change would generate a dependency cycle with job 7

- id: sge-array-dependency
  rule: submission-refused
  needles: [must have the same range of sub-tasks, Can only specify "-hold_jid_ad" option]
  title: -hold_jid_ad needs two array jobs with the same tasks
  meaning: The job is no array job, or its -t range differs from that of the job that it waits for.
  advice: Use the same range, or -hold_jid to wait for the whole job.
  whose: user
  in_logs: 0
  cases:
    - when: Can only specify
      title: -hold_jid_ad was given for a job that is no array job
      meaning: The option makes tasks wait for tasks, so the job needs -t.
      example: 'Unable to run job: Can only specify "-hold_jid_ad" option with an array job'
    - when: same range
      meaning: The job's -t range differs from that of the job that it waits for.
      example: 'Unable to run job: This array job must have the same range of sub-tasks as the dependent array job'
  source: source/daemons/qmaster/msg_qmaster.h
  example: |-
    Unable to run job: This array job must have the same range of sub-tasks as the dependent array job specified with -hold_jid_ad

- id: sge-soft-consumable
  rule: submission-refused
  needles: [soft requests on consumables]
  captures:
    resource: like "([^"]{1,200})
  subject: resource
  title: a consumable resource cannot be a soft request
  meaning: The job asks for {resource|the resource} after -soft.
  advice: Put -hard before that request.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: denied: soft requests on consumables like "h_vmem" are not supported'

- id: sge-slots-requested
  rule: submission-refused
  needles: [use parallel environments instead of requesting slots]
  title: slots cannot be requested with -l
  meaning: More than one slot comes only through a parallel environment.
  advice: Use `-pe NAME COUNT`, with a name from `qconf -spl`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: "job" denied: use parallel environments instead of requesting slots explicitly'

- id: sge-parallel-only-option
  rule: submission-refused
  needles: [is not allowed for non-parallel jobs]
  title: an option for parallel jobs was given without -pe
  meaning: -masterq and requests for master or slave tasks need a parallel environment.
  advice: Add `-pe NAME COUNT`, or use -q and -l.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: specification of master queue is not allowed for non-parallel jobs'

- id: sge-checkpoint-options
  rule: submission-refused
  needles: ['job rejected: checkpointing with']
  title: a job's -c and -ckpt options do not fit together
  meaning: -c needs a checkpointing environment, and `-c n` contradicts one. The -c may be meant for another scheduler.
  advice: Remove -c, or add `-ckpt NAME`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: checkpointing without checkpointing environment requested'

- id: sge-binding-options
  rule: submission-refused
  needles: ['job rejected: binding parameter']
  title: a job's -binding values do not fit its strategy
  meaning: The numbers after linear, striding or explicit are wrong for that strategy.
  advice: Use a form such as `-binding linear:4`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: binding parameters not consistent with strategy'

- id: sge-reservation-too-short
  rule: submission-refused
  needles:
    - the job duration is longer than duration of the advance reservation
    - exceeds the end time of the advance reservation
  title: a job would outlast its advance reservation
  meaning: The job's run time goes past the end of the reservation.
  advice: Lower `-l h_rt`. `qrstat -ar ID` shows the end.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: the job duration is longer than duration of the advance reservation id 3'

- id: sge-reservation-unknown
  rule: submission-refused
  needles: [the advance reservation id]
  pattern: is invalid
  title: a job names an advance reservation that does not exist
  meaning: The reservation has ended, was deleted, or never existed.
  advice: Choose one from `qrstat -u '*'`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: the advance reservation id 3 is invalid'

- id: sge-reservation-limit
  rule: job-limit-reached
  needles: [advance reservations are allowed per cluster]
  title: the cluster has as many advance reservations as it allows
  meaning: max_advance_reservations is reached.
  advice: Delete one with qrdel, or raise the limit with `qconf -mconf`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'rejected: only 10 advance reservations are allowed per cluster'

- id: sge-breaks-reservation
  rule: command-refused
  needles: [would break advance reservation, slots are already reserved in]
  title: a change would take away what an advance reservation holds
  meaning: The qmaster refuses to remove slots or resources that are reserved.
  advice: Find the reservation with `qrstat -u '*'`, and wait for its end or delete it.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: changing "complex_values" in n1 would break advance reservation'

- id: sge-running-consumable
  rule: command-refused
  needles:
    - can't change consumable resource request
    - resource request on consumable
    - can only decrease consumable resource request
  captures:
    name: (?:request|consumable) "([^"]+)"
  title: a running job's consumable requests cannot be changed
  meaning: >-
    The change would add, drop or alter the request for {name|a consumable}. qalter -l replaces the whole list, and the
    consumables of a running job must stay as they are.
  advice: Repeat those requests unchanged, or submit the job again.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: can''t change consumable resource request "h_vmem" of running job'

- id: sge-job-unknown
  rule: command-refused
  needles: ['denied: job "', Following jobs do not exist, invalid queue or job ", 'of user(s) ']
  pattern: |-
    denied: job "[^"]*" (?:does not exist|not found)|Following jobs|of user\(s\) \S+ does not exist|invalid queue or job
  captures:
    id: 'job "([^"]+)"|do not exist(?: or permissions are not sufficient)?: ?(\d[\d, ]*)'
  title: the qmaster does not know the job, usually because it has ended
  meaning: >-
    The qmaster has no job {id|of that id}. It forgets a job as soon as it ends, and only qacct has it then. Otherwise
    the id is wrong.
  advice: '`qacct -j ID` shows a job that has ended, and `qstat -u ''*''` the present ones.'
  whose: user
  in_logs: 0
  cases:
    - when: invalid queue or job "(?P<name>[^"\d][^"]*)"
      title: qmod finds no queue or job of that name
      meaning: >-
        No queue instance and no job matches {name}. The name is misspelt, or the host is not in that queue under this
        form of its name.
      advice: Compare it with `qstat -f`.
      example: 'qmod: invalid queue or job "all.q@n9"'
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: job "7" does not exist'

- id: sge-not-in-accounting
  rule: command-refused
  needles: ['error: job id ', 'error: job name ', 'error: Job-array tasks ']
  pattern: (?:job id|job name|Job-array tasks) \S+ not found
  title: the accounting file has no record of that job
  meaning: >-
    The job has not ended, or was deleted before it started. Otherwise its record is not flushed yet, or the file was
    rotated.
  advice: Try again after a short wait, or read an older file with `qacct -f FILE -j ID`.
  whose: user
  in_logs: 0
  source: source/clients/qacct/msg_history.h
  example: |-
    $ qacct -j 7
    error: job id 7 not found

- id: sge-no-accounting
  rule: command-refused
  needles: [no jobs running since startup]
  title: qacct finds no accounting file
  meaning: No job has ended yet, or this host does not see the master's common folder.
  advice: Run qacct on the master, and check accounting=true in reporting_params.
  whose: user
  in_logs: 0
  weight: symptom
  source: source/clients/qacct/msg_history.h
  example: |-
    /opt/sge/default/common/accounting: No such file or directory
    no jobs running since startup
