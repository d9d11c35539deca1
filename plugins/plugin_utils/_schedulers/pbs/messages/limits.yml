---
# Jobs that were ended for using more than they asked for.

- id: pbs-memory
  rule: job-memory-limit
  needles:
    - exceeded limit
    - Cgroup mem limit exceeded
    - Cgroup memsw limit exceeded
    - 'Job exceeded resource '
    - Job exceeded a memory resource limit
    - ' and exceeded resource '
  pattern: |-
    \b(?:p?v?mem|memsw|swap)(?: \S{1,30}| job total \d+ kb)? exceeded|exceeded resource v?mem|exceeded a memory resource
  captures:
    resource: '\b(p?v?mem|memsw|swap)(?: \S{1,30}| job total \d+ kb)? exceeded|exceeded resource (v?mem)'
    used: 'mem (?:job total )?(\d+(?: kb|\w{0,2})) exceeded'
    limit: 'exceeded limit (\d+(?: kb|\w{0,2}))'
  title: a job was killed for using more memory than it asked for
  meaning: >-
    The job used more {resource|memory} than it asked for, and its node ended it. It used {used|-}, and the limit was
    {limit|-}.
  advice: Ask for more memory in the job, after checking resources_used in `qstat -f`.
  whose: user
  cases:
    - when: '\bp?vmem \d\w* exceeded'
      meaning: >-
        The job's virtual memory ({resource|vmem}) passed its limit, and its node ended it. It used {used|-}, and the
        limit was {limit|-}. That counts all reserved addresses, and can be far above the memory in use.
      example: '=>> PBS: job killed: vmem 9000 exceeded limit 4000'
    - when: '\bmem job total \d'
      meaning: >-
        The job's memory, added up over all its nodes, reached what it asked for, and the job was ended. It used
        {used|-}, and the limit was {limit|-}.
      example: '=>> PBS: job killed: mem job total 4100 kb exceeded limit 4000 kb'
    - when: exceeded a memory resource limit
      meaning: >-
        The job used more memory than its request allows, and Torque aborted it. The limit is its mem, vmem or pvmem,
        and virtual memory can be far above the memory in use.
      example: |-
        PBS Job Id: 7.head
        Job exceeded a memory resource limit (vmem, pvmem, etc.). Job was aborted
    - when: Cgroup mem\w* limit exceeded
      meaning: >-
        The job reached the memory limit of its cgroup, which is set from its request. So the kernel refused memory or
        killed one of its processes.
      example: 'Cgroup mem limit exceeded: oom-kill'
  source: src/resmom/cygwin/mom_mach.c
  example: '=>> PBS: job killed: vmem 9126805504 exceeded limit 4294967296'

- id: pbs-walltime
  rule: job-limit-reached
  needles:
    - exceeded limit
    - 'Job exceeded resource '
    - Job exceeded its walltime limit
    - Job exceeded its cpu time limit
    - ' and exceeded resource '
  pattern: |-
    \b(?:walltime|p?cput|ncpus)(?: (?:\S{1,20}|job total \d+ secs) exceeded| exceeded|\b.{0,30}\((?:sum|burst)\))|exceeded (?:resource (?:walltime|cput|ncpus)|its (?:walltime|cpu time))
  captures:
    resource: |-
      \b(walltime|p?cput|ncpus)(?: (?:\S{1,20}|job total \d+ secs) exceeded| exceeded|\b.{0,30}\((?:sum|burst)\))|exceeded (?:resource|its) (walltime|cput|ncpus|cpu time)
    used: '\b(?:walltime|p?cput|ncpus) (?:job total )?(\S+)(?: secs)? exceeded limit'
    limit: exceeded limit (\w[\w:.]*)
  subject: resource
  title: a job was killed for passing its limit on time or CPUs
  meaning: >-
    The job used more {resource|time or CPUs} than it asked for, and its node ended it. It used {used|-}, and the
    limit was {limit|-}.
  advice: Ask for more {resource|of it} in the job, within the queue's resources_max.
  whose: user
  cases:
    - when: '\bwalltime \d+ exceeded limit (?:\d\d?|[12]\d\d)\b'
      title: a job was killed at a walltime of only seconds or a few minutes
      meaning: >-
        The job's walltime was only {limit} seconds, and its node ended it after {used}. If more was meant, the value is
        in the wrong field: PBS reads 60 as seconds, and 1:00 as one minute.
      advice: Write the walltime in full as HOURS:MINUTES:SECONDS, and ask for as long as the job needs.
      example: '=>> PBS: job killed: walltime 70 exceeded limit 60'
    - when: '\bwalltime \d+ exceeded limit \d+(?![\d:])'
      title: a job was killed for running longer than its walltime
      meaning: >-
        The job ran longer than the walltime that it asked for, or got by default, and its node ended it. It ran for
        {used} seconds, and the limit was {limit}.
      example: '=>> PBS: job killed: walltime 7230 exceeded limit 7200'
    - when: '\bwalltime(?: \S+ exceeded| exceeded)|exceeded (?:resource|its) walltime'
      title: a job was killed for running longer than its walltime
      meaning: >-
        The job ran longer than the walltime that it asked for, or got by default, and its node ended it. It used
        {used|-}, and the limit was {limit|-}.
      example: |-
        PBS Job Id: 7.head
        Job exceeded its walltime limit. Job was aborted
    - when: \bncpus\b
      title: a job was killed for using more CPUs than it asked for
      meaning: >-
        The job ran more busy threads or processes than its ncpus, and its node enforces that limit. It used {used|-},
        and the limit was {limit|-}.
      advice: Set the program's number of threads to ncpus, or ask for more.
      example: '=>> PBS: job killed: ncpus 7.5 exceeded limit 4 (sum)'
    - when: \bp?cput\b|cpu time
      title: a job was killed for using more CPU time than it asked for
      meaning: >-
        The job's CPU time, added up over all its cores, passed its cput limit. It used {used|-}, and the limit was
        {limit|-}.
      example: '=>> PBS: job killed: cput 70 exceeded limit 60'
  source: src/resmom/cygwin/mom_mach.c
  example: '=>> PBS: job killed: walltime 3631 exceeded limit 3600'

- id: pbs-site-quota
  rule: job-limit-reached
  needles: [killed due to exceeding]
  captures:
    resource: exceeding (?:its |the )?(\w{1,30})
    quota: 'Quota: ([\d.]+\w*)'
    node: 'Host: ([\w.-]+)'
  subject: resource
  title: a job was killed for using more of a resource than it may
  meaning: >-
    The job used more {resource|of a resource} than its quota on {node|one node}, and a hook of the site ended it. The
    quota on that node was {quota|-}.
  advice: Ask for more {resource|of it} in the job. Sites often divide the request among the job's nodes.
  whose: user
  cases:
    - beside: '(?i)\bjobfs requested: (?P<asked>[\d.]+\w*)'
      meaning: >-
        The job used up its {resource|scratch} quota of {quota|the size given} on {node|one node}, and a hook of the
        site ended it. It asked for {asked} in all. That is divided among the job's nodes, so each node has only its
        share.
      example: |-
        Job 12.head killed due to exceeding jobfs quota. Quota: 1.0GB, Host: n1
        JobFS requested: 4.0GB
  source: a site's own hook
  example: 'Job 12.head killed due to exceeding scratch quota. Quota: 1.0GB, Used: 1.0GB'

- id: pbs-some-limit-passed
  rule: job-limit-reached
  needles: [Job exceeded some resource limit]
  title: a job was killed for passing its walltime or memory
  meaning: The job used more time or memory than it asked for, and was aborted. This mail does not say which.
  advice: Read the end of the job's error file, or compare resources_used with the request.
  whose: user
  in_logs: 0
  overruled_by: [pbs-walltime, pbs-memory]
  source: src/lib/Liblog/pbs_messages.c of Torque
  example: |-
    PBS Job Id: 7.head
    Job exceeded some resource limit (walltime, mem, etc.). Job was aborted

- id: pbs-swapping
  rule: job-memory-limit
  needles: [swap rate due to memory oversubscription is too high]
  title: a job was killed for pressing too hard on memory
  meaning: >-
    The memory pressure of the job's cpuset stayed above the MoM's $memory_pressure_threshold. Usually the job needs
    more memory than its part of the node has.
  advice: Ask for the memory that the job needs, or use a larger node.
  whose: user
  in_logs: 0
  source: src/resmom/linux/mom_mach.c of Torque
  example: '=>> PBS: job killed: swap rate due to memory oversubscription is too high'

- id: pbs-spool-limit
  rule: job-limit-reached
  needles: [spool usage job total]
  title: a job was killed for writing too much output
  meaning: The job's output and error files on the node grew above the MoM's $spool_size.
  advice: Redirect the program's output to a file in the job's own folder.
  whose: user
  in_logs: 0
  source: src/resmom/mom_main.c of OpenPBS
  example: '=>> PBS: job killed: spool usage job total 900KB exceeded limit 100KB'
