---
- id: sge-overloaded
  rule: job-waiting
  needles:
    - dropped because it is overloaded
    - because queue instances are overloaded
    - into load alarm state
    - would set queue in load alarm state
    - because queue instances are in alarm sta
    - is in suspend alarm
  pattern: '^(?!.*overloaded: (?:error: )?no (?:value|complex|load value))'
  title: hosts are over the queue's load threshold
  meaning: The hosts' load is above load_thresholds, so they are in alarm state and take no new job.
  advice: >-
    `qstat -f -explain a` shows the values. Look for jobs that use more cores than they asked for, or raise
    load_thresholds.
  whose: site
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: |-
    scheduling info:            queue instance "all.q@n1" dropped because it is overloaded: np_load_avg=2.100000 (no load adjustment) >= 1.75

- id: sge-no-load-value
  rule: node-down
  needles: [dropped because it is overloaded, used as load threshold has no value]
  pattern: 'overloaded: (?:error: )?no (?:value|complex|load value)|threshold has no value'
  captures:
    queue: instance "([^"]{1,200})
  subject: queue
  title: a host reports no value for a load threshold
  meaning: >-
    There is no load value for {queue|the queue}, which counts as overloaded. Its execd or its load sensor is not
    reporting.
  advice: If `qhost` shows dashes for the host, start sge_execd there. Otherwise check the load sensor for that value.
  whose: site
  in_logs: 0
  outnumbered_by: [sge-full, sge-overloaded, sge-resource-in-use]
  source: source/libs/sched/msg_schedd.h
  example: |-
    scheduling info:            queue instance "all.q@n1" dropped because it is overloaded: no value for complex attribute "np_load_avg"

- id: sge-resource-in-use
  rule: job-waiting
  needles: ['because it offers only ']
  pattern: 'only (?![ghq]f:|hl:(?:arch|num_proc|m_\w+|\w{1,10}_total)=)[ghq][a-zA-Z]:'
  captures:
    resource: offers only \w\w:(\w+)
  subject: resource
  title: too little of a requested resource is free
  meaning: The job asks for more {resource|of a resource} than is free now on the hosts that were tried.
  advice: >-
    It starts when other jobs end. If `qalter -w v {job}` finds no queue, no host has that much, and the request must
    be lowered.
  whose: site
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            (-l h_vmem=8G) cannot run at host "n1" because it offers only hc:h_vmem=2.000G'

- id: sge-queue-suspended
  rule: job-waiting
  needles: [dropped because it is suspended, dropped because they are suspended]
  captures:
    queue: instance "([^"]{1,200})
  subject: queue
  title: a queue is suspended
  meaning: No job starts in {queue|the queue} while an admin, a calendar or a superior queue keeps it suspended.
  advice: >-
    In `qstat -f`, state s is an admin's doing, and `qmod -usq {queue}` ends it. C is a calendar and S is
    subordination.
  whose: site
  in_logs: 0
  outnumbered_by: [sge-full, sge-overloaded, sge-resource-in-use]
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            queue instance "all.q@n1" dropped because it is suspended'

- id: sge-exclusive-in-use
  rule: job-waiting
  needles: [exclusive resource (]
  captures:
    resource: resource \(([^)]{1,200})
  subject: resource
  title: a job waits for a host to be free of other jobs
  meaning: Either this job or one that runs there asks for the whole host through {resource|the resource}.
  advice: It starts when the host is empty. Submit with `-R y` so that small jobs do not keep passing it.
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: |-
    scheduling info:            (-l excl=true) cannot run at host "n1" because exclusive resource (excl) is already in use

- id: sge-pe-slots
  rule: job-waiting
  needles:
    - 'because it only offers '
    - available slots combined under PE
    - requires more slots than available
    - dropped because of insufficient slots
    - resources requested are not available for parallel job
  captures:
    pe: PE "([^"]{1,200})
  title: a parallel environment offers fewer slots than the job needs
  meaning: >-
    The parallel environment {pe|that it asks for} cannot gather as many slots as the job needs. Usually the hosts are
    busy, or no host has that many slots with the memory that each asks for. It may also be in no queue's pe_list, or
    have too few slots of its own.
  advice: >-
    If `qalter -w v {job}` finds a place, the job only waits. Otherwise check `qconf -sp {pe}` and the queues'
    pe_list. With $pe_slots, all slots must be on one host.
  whose: site
  in_logs: 0
  cases:
    - beside: 'requests unknown resource \((?P<resource>\w+)\)'
      meaning: >-
        The parallel environment {pe|that it asks for} cannot gather as many slots as the job needs. Some queues are
        ruled out because they do not offer {resource}, which the job asks for. Any others are busy or too small.
      example: |-
        scheduling info: (-l gpu=1) cannot run in queue "all.q@n1" because job requests unknown resource (gpu)
        cannot run in PE "mpi" because it only offers 0 slots
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            cannot run in PE "mpi" because it only offers 0 slots'

- id: sge-resource-not-offered
  rule: job-request-unsatisfiable
  needles: [job requests unknown resource]
  captures:
    resource: resource \(([^)]{1,200})
  subject: resource
  title: the queues that were tried do not offer a requested resource
  meaning: >-
    The resource is defined, but these queues and hosts have no value for {resource|the resource}. That is normal for
    some of a mixed cluster.
  advice: '`qhost -F {resource}` shows who offers it. If nobody does, add it to complex_values with `qconf -me HOST`.'
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use, sge-pe-slots, sge-exclusive-in-use]
  source: source/libs/sched/msg_schedd.h
  example: |-
    scheduling info:            (-l gpu=1) cannot run in queue "all.q@n1" because job requests unknown resource (gpu)

- id: sge-resources-unmet
  rule: job-waiting
  needles:
    - no host can satisfy the resource requirements
    - the resource requirements can not be sati
    - the resource requirements cannot be satisfied
  title: no host meets the jobs' resource requests now
  meaning: This summary does not say whether the resources are in use or do not exist.
  advice: '`qstat -j JOB` names the resource, and `qalter -w v JOB` tries the request on an empty cluster.'
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: Jobs can not run because no host can satisfy the resource requirements

- id: sge-no-queue-access
  rule: job-request-unsatisfiable
  needles: ['has no permission for ', with suitable access permissions could be found]
  pattern: for (?:cluster queue|queue|host)|suitable access
  captures:
    queue: queue "([^"]{1,200})
  subject: queue
  title: a job's owner has no access to a queue or host
  meaning: The user_lists or xuser_lists of {queue|the queue} keep the owner out.
  advice: >-
    Find the lists with `qconf -sq QUEUE` or `qconf -se HOST`. If the user belongs there, run `qconf -au USER LIST`.
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use, sge-pe-slots]
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            has no permission for cluster queue "long.q"'

- id: sge-wrong-project
  rule: job-request-unsatisfiable
  needles:
    - does not have the correct project to run in
    - provides the job's assigned project
    - provides the jobs assigned project
    - are not assigned to a project to get
  captures:
    queue: queue "([^"]{1,200})
  subject: queue
  title: a queue admits only certain projects
  meaning: The job has no project, or one that is not in the `projects` list of {queue|the queue}.
  advice: See projects in `qconf -sq QUEUE`, and give one with `qalter -P PROJECT {job}`.
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use, sge-pe-slots]
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            (no project) does not have the correct project to run in cluster queue "long.q"'

- id: sge-excluded-project
  rule: job-request-unsatisfiable
  needles: [excluded project list]
  captures:
    queue: queue "([^"]{1,200})
  subject: queue
  title: a queue shuts out the job's project
  meaning: The job's project is in the xprojects list of {queue|the queue}.
  advice: Use another queue or project, or change xprojects with `qconf -mq QUEUE`.
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use, sge-pe-slots]
  source: source/libs/sched/msg_schedd.h
  example: |-
    scheduling info:            (project bio) is not allowed to run in cluster queue "long.q" based on the excluded project list

- id: sge-queues-not-requestable
  rule: job-request-unsatisfiable
  needles:
    - queues are not configured as requestable
    - because queues are non requestable
    - queues are configured to be non requestable
  title: the site does not let jobs name a queue
  meaning: The complex qname is not requestable, so -q cannot be used.
  advice: Submit without -q, or make qname requestable with `qconf -mc`.
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: |-
    Unable to run job: Job was rejected because job requests a queue while queues are not configured as requestable

- id: sge-other-queue
  rule: job-waiting
  needles: [not contained in its hard queue list]
  title: a job may use only the queues that it named
  meaning: The job's -q option rules out the other queues. This does not say why the named queue is not free.
  advice: Check the named queue with `qstat -f -q QUEUE`, or widen the choice with `qalter -q`.
  whose: user
  in_logs: 0
  evidence_only: true
  source: source/libs/sched/msg_schedd.h
  example: |-
    scheduling info:            cannot run in queue "long.q" because it is not contained in its hard queue list (-q)

- id: sge-pe-not-in-queue
  rule: job-request-unsatisfiable
  needles:
    - is not in PE list
    - is not in pe list
    - is not in queue list of PE
    - because it is not of parallel type
    - is not a parallel queue
  captures:
    pe: PE "([^"]{1,200})
  title: a parallel environment is not attached to the queue
  meaning: The parallel environment {pe|that it asks for} is not in the queue's pe_list.
  advice: Attach it with `qconf -aattr queue pe_list {pe} QUEUE`, or ask for one that the queue has.
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use]
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            cannot run in queue "all.q" because PE "mpi" is not in PE list'

- id: sge-checkpoint-not-in-queue
  rule: job-request-unsatisfiable
  needles: [is not in ckpt list of queue, is not of type checkpointing, is not in queue list of ckpt interface]
  title: a checkpointing environment is not attached to the queue
  meaning: The job's -ckpt environment is not in the queue's ckpt_list.
  advice: Attach it with `qconf -aattr queue ckpt_list NAME QUEUE`, or submit without -ckpt.
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use]
  source: source/libs/sched/msg_schedd.h
  example: |-
    scheduling info:            cannot run in queue instance "all.q@n1" because ckpt object "blcr" is not in ckpt list of queue

- id: sge-checkpoint-unknown
  rule: job-request-unsatisfiable
  needles: [the requested checkpointing environment, requested ckpt object not found]
  title: a job asks for a checkpointing environment that does not exist
  meaning: No checkpointing environment has the name given with -ckpt.
  advice: Choose one from `qconf -sckptl`.
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'Unable to run job: job rejected: the requested checkpointing environment "blcr" does not exist'

- id: sge-not-interactive
  rule: job-request-unsatisfiable
  needles: [is not of type interactive, queue instance is not interactive]
  captures:
    queue: queue "([^"]{1,200})
  subject: queue
  title: a queue takes no interactive jobs
  meaning: The qtype of {queue|the queue} lacks INTERACTIVE, which qrsh, qlogin and `-now y` need.
  advice: Use `-now n` or another queue, or add INTERACTIVE to qtype with `qconf -mq QUEUE`.
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use]
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            cannot run in queue "all.q" because it is not of type interactive'

- id: sge-not-batch
  rule: job-request-unsatisfiable
  needles: [is not of type batch, because the job is not parallel]
  captures:
    queue: instance "([^"]{1,200})
  subject: queue
  title: a queue takes no serial batch jobs
  meaning: The qtype of {queue|the queue} lacks BATCH, so it takes only interactive or parallel jobs.
  advice: Use another queue, or add BATCH to qtype with `qconf -mq QUEUE`.
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use]
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            cannot run in queue instance "int.q@n1" because it is not of type batch'

- id: sge-forced-resource
  rule: job-request-unsatisfiable
  needles: ['''forced'' resource']
  captures:
    resource: resource "([^"]{1,200})
  subject: resource
  title: a queue or host admits only jobs that ask for a forced resource
  meaning: The job does not ask for {resource|the resource}, which is FORCED in the complex list.
  advice: Add it with `-l {resource}=VALUE`, or make it an ordinary request with `qconf -mc`.
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use, sge-pe-slots]
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            does not request ''forced'' resource "gpu" of queue instance gpu.q@n1'

- id: sge-zero-slots
  rule: job-request-unsatisfiable
  needles: [because it has "0" slots, because queue has 0 slots]
  captures:
    queue: instance "([^"]{1,200})
  subject: queue
  title: a queue instance is set to 0 slots
  meaning: The slots value of {queue|the queue} is 0, so it can run nothing.
  advice: If that is not meant, set slots for that host with `qconf -mq QUEUE`.
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use]
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            cannot run in queue instance "all.q@n1" because it has "0" slots'

- id: sge-no-pe-access
  rule: job-request-unsatisfiable
  needles: [because no access to PE, because no access to pe, they have no access to PE, they have no access to pe]
  title: a job's owner may not use the parallel environment
  meaning: The user_lists or xuser_lists of the parallel environment keep the owner out.
  advice: Find the lists with `qconf -sp PE`. If the user belongs there, run `qconf -au USER LIST`.
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use]
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            cannot run because no access to PE "mpi"'

- id: sge-pe-allocation-rule
  rule: job-request-unsatisfiable
  needles: [because allocation rule is not suitable]
  title: a job's slot count does not fit the allocation rule
  meaning: The parallel environment places a fixed number of slots on each host, and the request is no multiple of it.
  advice: Ask for a multiple of allocation_rule in `qconf -sp PE`.
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use]
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            PE "mpi" dropped because allocation rule is not suitable'

- id: sge-pe-too-small
  rule: job-request-unsatisfiable
  needles: ['because total slots of ']
  pattern: not in range of job
  title: a job asks for more slots than its parallel environment has
  meaning: The slots value of the parallel environment is below the job's request. A new one starts with 0.
  advice: Raise slots with `qconf -mp PE`, or ask for fewer.
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use]
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            cannot run because total slots of PE "mpi" not in range of job'

- id: sge-pe-unknown
  rule: job-request-unsatisfiable
  needles: [the requested parallel environment, no matching PE found]
  captures:
    pe: environment "([^"]{1,200})
  title: a job asks for a parallel environment that does not exist
  meaning: This cluster has no parallel environment {pe|that it asks for}. Their names differ from site to site.
  advice: Choose one from `qconf -spl`. An admin can add it with `qconf -ap {pe}` and put it into a queue's pe_list.
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'Unable to run job: job rejected: the requested parallel environment "smp" does not exist.'

- id: sge-info-off
  rule: job-waiting
  needles:
    - Collecting of scheduler job information is turned off
    - Scheduler job information not available for every job
  title: the scheduler does not record why jobs wait
  meaning: schedd_job_info is false, so qstat cannot give the reason. That is the default, and no fault.
  advice: '`qalter -w p {job}` gives the reason for one job.'
  whose: site
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            (Collecting of scheduler job information is turned off)'

- id: sge-start-time
  rule: job-waiting
  needles: [execution time not reached]
  title: a job waits for its start time
  meaning: The job was submitted with -a, and that time has not come.
  advice: '`qstat -j {job}` shows it as execution_time. Change it with `qalter -a`.'
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            execution time not reached'

- id: sge-dependency
  rule: job-waiting
  needles: [dropped because of job dependencies]
  title: a job waits for other jobs to end
  meaning: The job was submitted with -hold_jid, and one of those jobs has not ended.
  advice: >-
    `qstat -j {job}` lists them as jid_predecessor_list. One in state Eqw blocks it until that is cleared or deleted.
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            job dropped because of job dependencies'

- id: sge-user-job-limit
  rule: job-limit-reached
  needles: [dropped because of user limitations]
  title: a user runs as many jobs as maxujobs allows
  meaning: The scheduler starts no more jobs for this user until one ends.
  advice: Wait, or raise maxujobs with `qconf -msconf`. 0 means no limit.
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            job dropped because of user limitations'

- id: sge-array-limit
  rule: job-limit-reached
  needles: [due to 'max_aj_instances']
  title: an array job runs as many tasks as it may
  meaning: The number of tasks that run at once is at max_aj_instances, or at the job's own -tc value.
  advice: Wait, raise the job's value with `qalter -tc N {job}`, or raise max_aj_instances with `qconf -mconf`.
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            not all array tasks may be started due to ''max_aj_instances'''

- id: sge-quota-invalid
  rule: config-invalid
  needles: [invalid dynamical limit]
  title: a resource quota has a formula that cannot be computed
  meaning: The formula uses a value that a host does not have, so jobs under that rule do not start.
  advice: Correct the rule with `qconf -mrqs`.
  whose: site
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            Job dropped because of invalid dynamical limit $cores*2 in rule cores/1'

- id: sge-host-cleanup
  rule: job-waiting
  needles: [until clean up of a previous run has finished, because host cleanup has not finished]
  captures:
    host: host "([^"]{1,200})
  subject: host
  title: a rescheduled job may not return to its old host yet
  meaning: The execd on {host|the host} has not confirmed that the job's earlier run is gone.
  advice: Check that sge_execd runs there. The job can still start on other hosts.
  whose: site
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            cannot run on host "n1" until clean up of a previous run has finished'

- id: sge-calendar
  rule: job-waiting
  needles: [because the job runtime of, a calendar will disable a queue soon]
  captures:
    queue: instance "([^"]{1,200})
  subject: queue
  title: a job would not end before a calendar closes the queue
  meaning: A calendar disables {queue|the queue} before the job's run time is over.
  advice: Ask for a shorter `-l h_rt`, or wait. `qconf -scal NAME` shows the times.
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: |-
    scheduling info:            cannot run in queue instance "all.q@n1" because the job runtime of 86400 sec. is too long

- id: sge-job-filter
  rule: job-waiting
  needles: [got ignored in the last scheduling run]
  title: many jobs with the same request come first
  meaning: The scheduler skipped this job, because similar jobs ahead of it are still waiting.
  advice: Ask `qstat -j` about the first of those jobs.
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: |-
    scheduling info:            Job Filter: this job got ignored in the last scheduling run, because too many other jobs with the same resource request are in the pending list before this one.

- id: sge-outside-reservation
  rule: job-waiting
  needles: [was not reserved by advance reservation]
  title: a job may run only inside its advance reservation
  meaning: The job was submitted with -ar, and these queues or hosts are not part of that reservation.
  advice: '`qrstat -ar ID` shows its queues, its free slots and its start time.'
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: |-
    scheduling info:            cannot run in queue "all.q" because it was not reserved by advance reservation 3

- id: sge-reservation-error
  rule: node-down
  needles: [because requested advance reservation]
  title: an advance reservation has lost a host
  meaning: A reserved queue instance is unreachable or in error, so jobs of the reservation do not start.
  advice: '`qrstat -ar ID` names it. Bring that host back, or make a new reservation.'
  whose: site
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            cannot run because requested advance reservation 3 is in error state'

- id: sge-resource-unknown
  rule: job-request-unsatisfiable
  needles: [unknown resource "]
  captures:
    resource: resource "([^"]{1,200})
  subject: resource
  title: a job asks for a resource that this cluster does not define
  meaning: >-
    There is no complex named {resource|the resource}. The script was probably written for another site or scheduler.
  advice: Choose a name from `qconf -sc`, such as h_vmem or h_rt. An admin can add one with `qconf -mc`.
  whose: user
  in_logs: 0
  cases:
    - when: unknown resource ""
      title: a resource request has no name
      meaning: >-
        The value of -l has nothing before its equals sign, or has a stray comma. Usually a template or variable left
        the name empty.
      advice: Write each request as NAME=VALUE.
      example: 'Unable to run job: unknown resource ""'
    - when: unknown resource "(?:nodes|walltime|ppn|select|ncpus|pmem|pvmem)"
      title: a job asks for a resource in the way of PBS, on Grid Engine
      meaning: >-
        This cluster has no complex named {resource}, which is a name from PBS or Torque. Grid Engine takes cores with
        -pe and time with -l h_rt.
      example: 'Unable to run job: unknown resource "walltime"'
  source: source/common/msg_common.h
  example: 'Unable to run job: unknown resource "mem".'

- id: sge-queue-unknown
  rule: job-request-unsatisfiable
  needles: [requests unknown queue]
  captures:
    queue: queue "([^"]{1,200})
  subject: queue
  title: a job asks for a queue that does not exist
  meaning: The job asks for the queue {queue|in the message}, and this cluster has no queue of that name.
  advice: Choose one from `qconf -sql`. The -q option may also come from a .sge_request file.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'Unable to run job: Job was rejected because job requests unknown queue "short".'

- id: sge-not-requestable
  rule: job-request-unsatisfiable
  needles: [configured as non requestable, job requests non requestable resource]
  title: a job asks for a resource that may not be requested
  meaning: The resource has NO in the requestable column of the complex list.
  advice: Leave it out, or change that with `qconf -mc`.
  whose: user
  in_logs: 0
  source: source/common/msg_common.h
  example: 'Unable to run job: resource "gpu" configured as non requestable'
