# Requests of a job that no queue meets, and other reasons to wait.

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
  captures:
    name: environment "([^"]+)"
  title: a job asks for a checkpointing environment that does not exist
  meaning: There is no checkpointing environment {name|of the name given with -ckpt}.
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
  weight: remark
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
  cases:
    - when: unknown queue "(?P<name>[^"@]+)@(?P<host>[^"]+)"
      title: a job asks for a queue on a host that does not have it
      meaning: >-
        There is no instance of {name} on {host}. The queue does not exist, or that host or group is not in its
        hostlist.
      advice: Choose one from `qstat -f`.
      example: 'Unable to run job: Job was rejected because job requests unknown queue "all.q@n9".'
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'Unable to run job: Job was rejected because job requests unknown queue "short".'

- id: sge-not-requestable
  rule: job-request-unsatisfiable
  needles: [configured as non requestable, job requests non requestable resource]
  captures:
    name: resource "([^"]+)"
  title: a job asks for a resource that may not be requested
  meaning: The resource {name|that it asks for} has NO in the requestable column of the complex list.
  advice: Leave it out, or change that with `qconf -mc`.
  whose: user
  in_logs: 0
  source: source/common/msg_common.h
  example: 'Unable to run job: resource "gpu" configured as non requestable'
