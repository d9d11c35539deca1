---
# Jobs that wait because too little of a resource is free.

- id: openpbs-resource-short
  rule: job-waiting
  needles: ['Insufficient amount of resource: ']
  pattern: '^(?!.*(?:Can Never Run|resource: (?:host|vnode)\b))'
  captures:
    resource: 'of resource: (\w+)'
    wanted: '\(R: (\S+)'
  subject: resource
  title: too little of a resource is free on the nodes
  meaning: >-
    The job waits because too little {resource|of a resource} is free on the nodes that it may use. It asks for
    {wanted|-}.
  advice: >-
    If `pbsnodes -l` lists no nodes that would fit, the cluster is only busy. In the message, R is requested, A
    available and T the total.
  whose: site
  in_logs: 0
  overruled_by: [openpbs-never-runs]
  cases:
    - when: '\(R: \S+ A: 0\w* T: 0\w*\)'
      title: the nodes offer none of a resource that the job asks for
      meaning: >-
        The job asks for {wanted|some} {resource|of a resource}, and the total on the nodes that were tried is 0. So
        resources_available is not set for it there, or the nodes that have it are down or closed to the job.
      advice: Look for the resource in `pbsnodes -av`, and set it on the nodes that have it.
      example: 'comment = Not Running: Insufficient amount of resource: ngpus (R: 1 A: 0 T: 0)'
    - when: 'resource: \w+ \((?P<value>[^\s)]+) !='
      title: no free node has the value that the job asks for
      meaning: >-
        The job asks for {resource} = {value}, and the free nodes have other values. The nodes that have it are busy
        or down, or there are none.
      advice: Look for that value in `pbsnodes -av`.
      example: 'comment = Not Running: Insufficient amount of resource: arch (arm != linux)'
    - when: '(?i)resource: qlist'
      title: no free node serves the job's queue
      meaning: >-
        The site ties nodes to queues with the resource {resource}, and no free node has the value of this job's
        queue. Its nodes are busy or down, or there are none.
      advice: Compare default_chunk of the queue with resources_available of the nodes.
      example: 'comment = Not Running: Insufficient amount of resource: Qlist'
    - when: '\(R: \S+ A: (?P<free>\S+) T: (?P<total>[^\s)]+)\)'
      meaning: >-
        The job waits because too little {resource} is free on the nodes that it may use. It asks for {wanted}, and
        {free} of {total} are free.
      example: 'comment = Not Running: Insufficient amount of resource: ncpus (R: 8 A: 2 T: 16)'
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Insufficient amount of resource: ncpus (R: 8 A: 2 T: 16)'

- id: openpbs-queue-resource-short
  rule: job-waiting
  needles: ['Insufficient amount of queue resource: ']
  pattern: ^(?!.*Can Never Run)
  captures:
    resource: 'queue resource: ([\w$/.@+-]{0,160}[\w/])'
  title: the queue's own pool of a resource is used up
  meaning: Running jobs hold the queue's resources_available.{resource|RESOURCE}, although nodes may be free.
  advice: Wait, or raise that value. `qstat -Qf` shows it beside resources_assigned.
  whose: site
  in_logs: 0
  overruled_by: [openpbs-never-runs]
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Insufficient amount of queue resource: ncpus'

- id: openpbs-server-resource-short
  rule: job-waiting
  needles: ['Insufficient amount of server resource: ']
  pattern: ^(?!.*Can Never Run)
  captures:
    resource: 'server resource: ([\w$/.@+-]{0,160}[\w/])'
  title: the server's pool of a resource, such as licences, is used up
  meaning: >-
    Too little {resource|of it} is left in the server's resources_available, or its server_dyn_res script
    reports too little.
  advice: Wait, or check that value with `qstat -Bf`. A script that fails counts as 0.
  whose: site
  in_logs: 0
  overruled_by: [openpbs-never-runs]
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Insufficient amount of server resource: matlab'

- id: openpbs-host-unavailable
  rule: job-waiting
  needles: ['Insufficient amount of resource: host', 'Insufficient amount of resource: vnode']
  pattern: '^(?!.*Can Never Run).*resource: (?:host|vnode)\b'
  title: the host or vnode that the job names is not free
  meaning: The job asks for a particular host, which is busy, offline or down.
  advice: See that host in `pbsnodes -av`, or submit without naming one.
  whose: site
  in_logs: 0
  overruled_by: [openpbs-never-runs]
  cases:
    - when: \((?P<host>[\w.\[\]-]+) !=
      meaning: The job asks for {host}, which is busy, offline or down, or is not known under that name.
      example: 'comment = Not Running: Insufficient amount of resource: host (n1 != n2)'
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Insufficient amount of resource: host (n1 != n2)'

- id: openpbs-placement-set-small
  rule: job-waiting
  needles: [Placement set is too small, ' has too few free resources']
  pattern: ^(?!.*Can Never Run)
  title: no placement set has enough free nodes for the job
  meaning: >-
    The job must fit inside one group of nodes, made by node_group_key or place=group. Each group is too small
    or too busy.
  advice: >-
    Compare the job's size with the groups in `pbsnodes -av`. Ask for fewer nodes, or change the grouping.
  whose: site
  in_logs: 0
  overruled_by: [openpbs-never-runs]
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Placement set is too small: Not enough free nodes available'
