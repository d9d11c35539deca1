---
# Requests for resources that the server refuses.

- id: pbs-illegal-value
  rule: job-request-unsatisfiable
  needles: [Illegal attribute or resource value]
  pattern: ^(?!.*qmgr obj=)
  captures:
    name: 'resource value:? (?:for )?(?:Resource_List\.)?([\w.]*\w)\W*$'
  title: a value in the job's request has the wrong form
  meaning: >-
    The value that the job gives for {name|an attribute or resource} is malformed or empty, so the server refused the
    job.
  advice: >-
    Write sizes as 4gb, with no fraction or space, times as HH:MM:SS, and counts as whole numbers. In OpenPBS, `select`
    takes ncpus and not ppn, and walltime stands outside it.
  whose: user
  in_logs: 0
  cases:
    - beside: PBS -l .*?\b(?P<part>\w+=(?:None|null|NA\b|\$\{?\w+\}?|\{[\w.]+\}|(?=[:,])))
      title: a value in the job's request is empty or was not filled in
      meaning: >-
        The request has {part}, which is no value. A template left it unfilled, or it is a shell variable, which #PBS
        lines do not expand.
      advice: Write the value itself, or give the option on qsub's command line.
      example: |-
        #PBS -l select=1:ncpus=$CORES
        qsub: Illegal attribute or resource value
    - beside: \b(?P<part>p?v?mem=\d+\.\d+\w*)
      title: the job's memory request has a fraction
      meaning: The job asks for {part}, and a size must be a whole number with a unit.
      advice: Round the size, or give it in mb.
      example: |-
        #PBS -l mem=1.5gb
        qsub: Illegal attribute or resource value
    - when: 'resource value.{0,30}[ .]p?v?mem\b'
      title: the job's memory request has the wrong form
      meaning: >-
        The value of {name|mem} is not a valid size. It must be a whole number with a unit such as mb or gb, with no
        fraction and no space.
      example: 'qsub: Illegal attribute or resource value Resource_List.mem'
    - when: 'resource value.{0,30}[ .]walltime\b'
      title: the job's walltime has the wrong form
      meaning: The value of walltime is not a valid time. It must be HH:MM:SS or a number of seconds, with no unit.
      example: 'qsub: submit error (Illegal attribute or resource value for Resource_List.walltime)'
    - when: select
      beside: 'select=\S*:(?P<part>(?:ppn|walltime)=[^\s,]*)'
      title: the job's select statement holds something that is no resource of a host
      meaning: >-
        The select statement has {part}. Torque's ppn must be ncpus here, and walltime is for the whole job and must
        stand outside select.
      example: |-
        $ qsub -l select=1:ppn=2 a.sh
        qsub: Illegal attribute or resource value Resource_List.select
    - beside: \b(?P<part>walltime=(?:\d+-\d\d?:[\d:]+|\d+[hmd]\b))
      title: the job's walltime has the wrong form
      meaning: The job asks for {part}. Write a time as HH:MM:SS or as seconds, with no hyphen and no unit.
      example: |-
        #PBS -l walltime=2-00:00:00
        qsub: Illegal attribute or resource value
    - beside: '\b(?P<part>p?v?mem=\d+(?: [KMGTkmgt][Bb]?|[KMGT]i[Bb]?))\b'
      title: the job's memory request has the wrong form
      meaning: The job asks for {part}. A size must be a whole number followed at once by kb, mb, gb or tb.
      example: |-
        #PBS -l mem=4GiB
        qsub: Illegal attribute or resource value
    - when: resource value.{0,30}[ .]select\b
      title: the job's select statement is malformed
      meaning: >-
        The server cannot read the select statement. One of its values is empty or has the wrong form, such as a size
        with a fraction, or the number of chunks is missing or 0.
      example: 'qsub: Illegal attribute or resource value Resource_List.select'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Illegal attribute or resource value'

- id: pbs-unknown-resource
  rule: job-request-unsatisfiable
  needles: [Unknown resource]
  pattern: ^(?!.*(?:qmgr obj=|Unknown resource type +REJHOST=))
  captures:
    resource: Unknown resource:? (?:type )?(?:MSG=.*|Resource_List\.)?(\w*)
  title: the job asks for a resource that the server does not define
  meaning: >-
    This server defines no resource {resource|of the name in the request}. The name is misspelled, or belongs to
    another scheduler or site.
  advice: Torque asks with `nodes=N:ppn=M` and OpenPBS with `select=N:ncpus=M`. A custom resource must be created first.
  whose: user
  in_logs: 0
  cases:
    - when: Unknown resource.{0,30}\b(?P<resource>ppn|procs|gpus|feature)\b
      meaning: >-
        This server defines no resource {resource}. That is Torque's way of asking. OpenPBS and PBS Professional ask
        with select, ncpus and ngpus.
      example: 'qsub: Unknown resource: ppn'
    - when: Unknown resource.{0,30}\b(?P<resource>h_vmem|h_rt|mem_free)\b
      meaning: >-
        This server defines no resource {resource}. That name is Grid Engine's, so the job was written for another
        scheduler.
      example: 'qsub: Unknown resource: h_vmem'
    - when: Unknown resource.{0,30}\b(?P<resource>select|place|mpiprocs|ompthreads)\b
      title: the job is written for PBS Professional, and the server is Torque
      meaning: >-
        This server defines no resource {resource}. That is how OpenPBS and PBS Professional ask, and Torque asks with
        nodes and ppn.
      example: 'qsub: submit error (Unknown resource type Resource_List.place)'
    - when: Unknown resource.{0,30}\b(?P<resource>h_rss|h_data|h_stack|s_rt|s_vmem|virtual_free|num_proc|m_mem_free)\b
      meaning: >-
        This server defines no resource {resource}. Grid Engine has it, so the job was written for that scheduler.
      example: 'qsub: Unknown resource: h_rss'
    - when: Unknown resource.{0,30}\b(?P<resource>storage|jobfs|wd|scratch_local|filesystems|gpu_type|gpu_model)\b
      title: the job asks for a resource that only another site defines
      meaning: >-
        This server defines no resource {resource}. Some sites add it for themselves, so the job's settings were made
        for another cluster.
      example: 'qsub: Unknown resource: jobfs'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Unknown resource Resource_List.gpus'

- id: pbs-request-rejected
  rule: job-request-unsatisfiable
  needles:
    - Job exceeds queue resource limits
    - Job violates queue and/or server resource limits
    - Resource limit exceeds allowable
    - Job exceeds queue and/or server resource limits
  fallback: true
  title: the job asks for more, or less, than its queue allows
  meaning: >-
    The job's request does not fit the limits of its queue or the server. Usually its walltime, cores or memory are
    above resources_max. They may also be below resources_min.
  advice: Compare the request with `qstat -Qf QUEUE`, and change it or choose another queue.
  whose: user
  in_logs: 0
  cases:
    - beside: \bqsub (?:.*? )?-q ?(?P<queue>\w[\w.@-]*)|PBS -q (?P<named>\w[\w.@-]*)
      meaning: >-
        The job's request does not fit the limits of the queue {queue|}{named|} or of the server. Usually its
        walltime, cores or memory are above resources_max. They may also be below resources_min.
      example: |-
        #PBS -q fast
        qsub: Job violates queue and/or server resource limits
    - beside: \bqsub (?!.*-q)(?=.*-l ?(?:select|nodes)=)
      meaning: >-
        The job's request does not fit the limits of its queue or the server. The command names no queue, so the
        default queue's limits apply unless the script names one. Usually walltime, cores or memory are above
        resources_max or below resources_min.
      example: |-
        $ qsub -l select=9 a.sh
        qsub: Job violates queue and/or server resource limits
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Job exceeds queue resource limits'

- id: pbs-no-route
  rule: job-request-unsatisfiable
  needles: [Job rejected by all possible destinations]
  title: no queue behind the routing queue accepts the job
  meaning: >-
    The job went to a routing queue, and none of its destinations takes it. Usually the job's walltime, cores or
    memory fit the limits of no queue. An access list can also keep it out.
  advice: Compare the job's walltime, size and owner with `qstat -Qf` for each of the route_destinations.
  whose: user
  cases:
    - beside: \bqsub (?:.*? )?-q ?(?P<queue>\w[\w.@-]*)|PBS -q (?P<named>\w[\w.@-]*)
      meaning: >-
        The job went to the routing queue {queue|}{named|}, and none of its destinations takes it. Usually the job's
        walltime, cores or memory fit the limits of no queue. An access list can also keep it out.
      example: |-
        #PBS -q route
        qsub: Job rejected by all possible destinations
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Job rejected by all possible destinations'
