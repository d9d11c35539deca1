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
  cases:
    - beside: 'error reason \d+:'
      meaning: The scheduler lists this for the whole cluster. It does not explain why this job is in the error state.
      weight: remark
      example: |-
        error reason    1:
        scheduling info:            queue instance "all.q@n1" dropped because it is overloaded
    - when: 'overloaded: (?P<name>\w+)=(?P<value>[\d.]+).*[<>]=? ?(?P<threshold>[\d.]+\w?)'
      meaning: >-
        A host's {name} is {value}, and the queue's load_thresholds has {threshold}. So it is in alarm state and takes
        no new job.
      example: |-
        scheduling info: queue instance "all.q@n1" dropped because it is overloaded: np_load_avg=2.10 (no load adjustment) >= 1.75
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
  cases:
    - when: \(-l (?P<asked>[^)]+)\).* offers only \w\w:(?P<offered>\S+)
      meaning: >-
        The job asks for more {resource|of a resource} than is free now on the hosts that were tried. It asks for
        {asked}, and one of them offers only {offered}.
      example: 'scheduling info: (-l h_vmem=8G) cannot run at host "n1" because it offers only hc:h_vmem=2.000G'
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
  cases:
    - when: permission for host "(?P<host>[^"]+)"
      title: a job's owner has no access to a host
      meaning: The user_lists or xuser_lists of the host {host} keep the owner out.
      example: 'scheduling info:            has no permission for host "n1"'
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
