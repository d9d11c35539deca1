# The stock hook pbs_cgroups. It reports each error as a Python exception, whose text gives the cause.

- id: openpbs-cgroup-not-mounted
  rule: hook-failure
  needles: [cgroups enabled but not mounted for subsystem, 'No path for subsystem: ']
  captures:
    controller: for subsystem:? (\w+)
  title: the cgroups hook needs a controller that the node has not mounted
  meaning: >-
    The hook pbs_cgroups needs the controller {controller|that its configuration enables}, but the node has no cgroup
    v1 mount for it. A node that has only cgroup v2 has none.
  advice: >-
    Run `grep cgroup /proc/mounts` on the node. If it shows only cgroup2, boot it with cgroup v1. For memsw, boot with
    swapaccount=1. Or disable that controller in the hook's configuration.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/hooks/cgroups/pbs_cgroups.PY
  example: |-
    05/03/2024 10:00:01;0001;pbs_python;Hook;pbs_python;CgroupConfigError ('enabled: cgroups enabled but not mounted for subsystem memsw',)

- id: openpbs-cgroup-no-swap-accounting
  rule: hook-failure
  needles: [memory.memsw.]
  pattern: No such file|Permission denied
  needs_name: true
  title: the cgroups hook needs swap accounting, which is off in the node's kernel
  meaning: >-
    The hook pbs_cgroups uses the memory.memsw files of a job's cgroup. They exist only when the kernel accounts for
    swap.
  advice: Boot the node with swapaccount=1, or disable memsw in the hook's configuration.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/hooks/cgroups/pbs_cgroups.PY
  example: |-
    05/03/2024 10:00:01;0001;pbs_python;Hook;pbs_python;IOError: [Errno 2] No such file or directory: '/sys/fs/cgroup/memory/pbs/7.head/memory.memsw.max_usage_in_bytes'

- id: openpbs-cgroup-no-room
  rule: hook-failure
  needles: [Failed to assign resources, No CPUs available in cgroup, Insufficient CPUs in cgroup]
  needs_name: true
  title: the cgroups hook finds too few free cores, GPUs or memory on the node
  meaning: >-
    The server sent a job to the node, but the hook pbs_cgroups could not set aside what the job asks for. The server
    counts more free resources there than the hook does.
  advice: >-
    On the node, look for cgroups of jobs that have ended. Then compare resources_available in `pbsnodes -av` with
    what the hook's configuration reserves or excludes.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/hooks/cgroups/pbs_cgroups.PY
  example: 05/03/2024 10:00:01;0001;pbs_python;Hook;pbs_python;CgroupProcessingError ('Failed to assign resources',)

- id: openpbs-cgroup-memory-too-large
  rule: hook-failure
  needles: [) exceeds mem available (, ) exceeds vmem available (, hpmem limit (]
  captures:
    asked: (?:requested|limit) \((\w+)\)
    offered: available \((\w+)\)
  title: a job asks for more memory than the cgroups hook allows on the node
  meaning: The job asks for {asked|more memory}, and the hook pbs_cgroups has {offered|less} for jobs on that node.
  advice: >-
    Compare resources_available in `pbsnodes -av` with the node's real memory, less reserve_amount and reserve_percent
    in the hook's configuration.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/hooks/cgroups/pbs_cgroups.PY
  example: |-
    05/03/2024 10:00:01;0001;pbs_python;Hook;pbs_python;JobValueError ('mem requested (64gb) exceeds mem available (62gb)',)

- id: openpbs-cgroup-no-swap
  rule: hook-failure
  needles: [Job might utilize swap and no swap on host]
  title: a job asks for swap on a node that has none
  meaning: The job's vmem is larger than its mem, so it asks for swap. The hook pbs_cgroups finds none for jobs there.
  advice: Submit the job with vmem equal to mem, or without vmem. Look for a default vmem on the queue and the server.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/hooks/cgroups/pbs_cgroups.PY
  example: |-
    05/03/2024 10:00:01;0001;pbs_python;Hook;pbs_python;CgroupLimitError ('Job might utilize swap and no swap on host',)

- id: openpbs-cgroup-configuration
  rule: hook-failure
  needles: [Config file not found, error reading config file]
  pattern: CgroupConfigError
  title: the cgroups hook cannot read its configuration
  meaning: The hook pbs_cgroups finds no configuration on the node, or the file cannot be read as JSON.
  advice: >-
    Run `python3 -m json.tool` on mom_priv/hooks/pbs_cgroups.CF of the node, and import a correct file on the server.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/hooks/cgroups/pbs_cgroups.PY
  example: 05/03/2024 10:00:01;0001;pbs_python;Hook;pbs_python;CgroupConfigError ('Config file not found',)

- id: openpbs-cgroup-not-created
  rule: hook-failure
  needles:
    - Failed to create cgroup paths
    - 'Failed to create directory: '
    - Failed to configure cpuset
    - Failed to configure devices
    - 'Failed to add PIDs '
  pattern: Cgroup\w+Error
  captures:
    said: Cgroup\w+Error\W+(.+?)'?,?\)?$
  title: the cgroups hook cannot create or fill a job's cgroup
  meaning: 'The kernel refused a step of the hook pbs_cgroups: {said}.'
  advice: >-
    Check that the cgroup v1 mounts are writable, which they often are not in a container, and that the parent cpuset
    has CPUs and memory nodes.
  whose: site
  in_logs: 0
  source: src/hooks/cgroups/pbs_cgroups.PY
  example: 05/03/2024 10:00:01;0001;pbs_python;Hook;pbs_python;CgroupLimitError ('Failed to configure cpuset cpus',)

- id: openpbs-cgroup-not-removed
  rule: hook-failure
  needles:
    - Error removing cgroup
    - error removing cgroup path
    - Failed to remove cgroup path
    - Unable to clean up one or more cgroups
  needs_name: true
  title: the cgroups hook cannot remove a finished job's cgroup
  meaning: >-
    The hook pbs_cgroups failed to clean up after a job, usually because a process of the job is still there. It can
    then take the node offline, until the cgroup is gone.
  advice: Look for the job's processes on that node, such as one that hangs on a mount. Then `pbsnodes -r NODE`.
  cases:
    - when: No such file|ENOENT
      meaning: >-
        The hook pbs_cgroups failed to clean up after a job, because a part of the job's cgroup had vanished already,
        as when a container runtime removes its own. The hook wrongly counts that as a failure, and can take the node
        offline for it.
      advice: If the job's cgroup is gone, clear the node with `pbsnodes -r NODE`. Try the hook of a newer release.
      example: |-
        05/03/2024 10:00:01;0080;pbs_python;Hook;pbs_python;delete: Error removing cgroup for 7.head: [Errno 2] No such file
  whose: site
  in_logs: 0
  source: src/hooks/cgroups/pbs_cgroups.PY
  example: '05/03/2024 10:00:01;0080;pbs_python;Hook;pbs_python;delete: Error removing cgroup for 7.head: busy'

- id: openpbs-cgroup-reserve
  rule: hook-failure
  needles: [Too much reserved memory, Too much reserved vmem, Too much reserved hpmem]
  needs_name: true
  title: the cgroups hook reserves more memory than the node has
  meaning: reserve_amount and reserve_percent in the hook's configuration leave nothing for jobs on this node.
  advice: Lower them, or exclude the node.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/hooks/cgroups/pbs_cgroups.PY
  example: 05/03/2024 10:00:01;0001;pbs_python;Hook;pbs_python;ValueError ('Too much reserved memory',)

- id: openpbs-cgroup-request
  rule: submission-refused
  needles:
    - cpuset enabled with mandatory ncpus
    - chunk specification overconstrained
    - 'invalid specification: vmem>mem'
    - Invalid (v)mem size requested
    - Invalid mem or cgswap size requested
  captures:
    said: (cpuset enabled with.+|chunk specification over.+|invalid specification.+|Invalid \S+ (?:or cgswap )?size.+)
  title: the cgroups hook refuses the job's request
  meaning: 'The job''s ncpus, mem, vmem and cgswap do not fit the rules of the hook pbs_cgroups: {said}.'
  advice: >-
    Ask for at least one CPU in each chunk, and for no more than two of mem, vmem and cgswap. vmem must be at least as
    large as mem, although the message seems to say the opposite.
  whose: user
  in_logs: 0
  cases:
    - when: mandatory ncpus
      title: the cgroups hook refuses a chunk without CPUs
      meaning: The hook pbs_cgroups gives each job a cpuset, and this job asks for no CPU on its first host.
      example: 05/03/2024 10:00:01;0008;pbs_mom;Job;7.head;cpuset enabled with mandatory ncpus >= 1
    - when: vmem>mem
      title: the job's vmem is smaller than its mem
      meaning: >-
        The hook pbs_cgroups needs vmem to be at least as large as mem, although its message seems to say the
        opposite.
      example: 'qsub: invalid specification: vmem>mem'
  source: src/hooks/cgroups/pbs_cgroups.PY
  example: 'qsub: chunk specification overconstrained, specify only 2 of mem/vmem/cgswap'
