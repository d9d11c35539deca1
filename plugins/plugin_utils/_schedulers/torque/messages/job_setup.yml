---
# What a Torque MoM says while it sets a job up.

- id: torque-cpusets-unavailable
  rule: config-invalid
  needles:
    - cpusets not configured/enabled on host
    - cpusets not supported on this system
    - cpusets not enabled on this system
    - failed to query root cpuset
    - failed to open TORQUE cpuset hierarchy
    - Cannot mount directory '/dev/cpuset
  title: the cpuset file system is not mounted at /dev/cpuset
  meaning: >-
    This pbs_mom was built with cpusets, and finds no cpuset files in /dev/cpuset. The file system is not mounted
    there, or its files have the prefix of cgroups.
  advice: Mount it with `mount -t cpuset none /dev/cpuset` before pbs_mom starts, or build Torque without cpusets.
  whose: site
  in_logs: 0
  source: src/resmom/linux/cpuset.c
  example: 'pbs_mom: LOG_ERROR::init_torque_cpuset, failed to query root cpuset, cpusets not enabled on this system'

- id: torque-cpuset-not-set
  rule: job-launch-failure
  needles:
    - ) failed to set cpus in cpuset
    - ) failed to set mems in cpuset
    - ) failed to create cpuset
    - cpuset contains no CPU at
    - topology contains no CPU at
    - 'ERROR: Unable to write cpus'
    - Unable to bind job to cpuset
  title: the MoM cannot give a job's cpuset its cores
  meaning: >-
    The kernel refused the cpuset, or the server assigned a core that this node does not have. Usually np in the nodes
    file is above the node's real number of cores.
  advice: Compare np with `nproc` on the node, and look for old job folders in /dev/cpuset/torque.
  whose: site
  in_logs: 0
  cases:
    - when: contains no CPU at \S+ (?P<core>\d+)
      title: the server assigned a core that the node does not have
      meaning: >-
        The job was given core {core}, which is not in this node's cpuset or hardware. Usually np in the nodes file is
        above the node's real number of cores.
      example: |-
        05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::add_cpus_to_jobset, TORQUE cpuset contains no CPU at os-index 16
  source: src/resmom/linux/cpuset.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::add_cpus_to_jobset, TORQUE cpuset contains no CPU at os-index 16

- id: torque-cgroup-not-removed
  rule: job-state-stale
  needles: [failed to remove cgroup, failed to nuke cpuset, failed to delete cpuset, Could not delete cpuset for job]
  needs_name: true
  title: the MoM cannot remove a finished job's cgroup or cpuset
  meaning: >-
    The kernel keeps it while a process is in it. Usually a process of the job hangs in I/O and cannot be killed.
  advice: Read the file tasks in that folder, and look at those processes.
  whose: site
  in_logs: 0
  source: src/resmom/trq_cgroups.c and linux/cpuset.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::trq_cg_delete_cgroup_path, failed to remove cgroup /sys/fs/cgroup/cpuset/torque/7.head

- id: torque-task-cgroups-failed
  rule: job-launch-failure
  needles: [failed to create task cgroups, Failed to get allocation for task_index, No indices found for task set]
  title: the MoM cannot create the cgroups for a job's tasks
  meaning: >-
    The MoM found no cores and memory assigned to one of the job's tasks, or could not create its cgroup. So the job
    does not start on that node, and is tried again.
  advice: Check that the server and the MoMs are the same release, both built with cgroups.
  whose: site
  in_logs: 0
  source: src/resmom/trq_cgroups.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::trq_cg_create_task_cgroups, Failed to get allocation for task_index 1: error 15004

- id: torque-cgroup-host-name
  rule: name-address-mismatch
  needles: [''' not found in ''', ''' has no values in ''']
  pattern: Mom '[^']+' (?:not found|has no values) in
  captures:
    host: Mom '([^']+)'
  title: the MoM does not find its own name in a job's assignment of cores
  meaning: >-
    The MoM calls itself {host}, and the server lists the job's cores under another name. So it cannot set the job's
    cgroup up.
  advice: Use the same name in server_priv/nodes and on the node, or start pbs_mom with -A NAME.
  whose: site
  in_logs: 0
  source: src/resmom/trq_cgroups.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::find_range_in_cpuset_string, Mom 'n1.lab' not found in 'n1:0-3'

- id: torque-cgroup-folder
  rule: config-invalid
  needles: [while initializing cpuset cgroups, 'for cgroups: error', ' for cgroup: ']
  pattern: initializing cpuset cgroups|Could not create \S+ for cgroups|failed to make directory
  title: the MoM cannot create its folders among the cgroups
  meaning: >-
    pbs_mom needs the controllers of cgroup version 1, mounted and writable. They are missing or read-only here, as in
    a container or with version 2 alone.
  advice: Look at `lssubsys -am` on the node.
  whose: site
  in_logs: 0
  source: src/resmom/trq_cgroups.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::Could not create /sys/fs/cgroup/cpu/torque for cgroups: error 30

- id: torque-no-swap-accounting
  rule: config-invalid
  needles: [Kernel may not have been built with CONFIG_MEMCG_SWAP]
  title: the MoM cannot set a job's limit on swap
  meaning: >-
    The MoM could not write memory.memsw.limit_in_bytes in the job's cgroup. Either the kernel does not account for
    swap, or it refused the value, as it does one below the memory limit.
  advice: >-
    Look for that file in the node's memory cgroup. Only if it is missing, let the node's jobs end and boot it with
    swapaccount=1.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/resmom/trq_cgroups.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;Warning: Kernel may not have been built with CONFIG_MEMCG_SWAP and CONFIG_MEMCG_SWAP_ENABLED

- id: torque-gpus-not-set
  rule: job-launch-failure
  needles: [Failed to initialize gpus. Job, Could not set gpus mode for the job]
  title: the MoM cannot set up a job's GPUs
  meaning: >-
    Setting the mode of the job's GPUs failed, so the job did not start. The driver does not answer, a GPU is in use
    or faulty, or it lacks that mode.
  advice: Run `nvidia-smi` on the node.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c and mom_comm.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::Failed to initialize gpus. Job 7.head failed to start

- id: torque-no-gpu-driver
  rule: config-invalid
  needles:
    - No Nvidia driver loaded
    - cannot find nvidia-smi in PATH
    - Unknown Nvidia driver version
    - No Nvidia driver info available
    - No Nvidia gpus detected
  needs_name: true
  title: the MoM finds no usable NVIDIA driver or GPU
  meaning: >-
    This pbs_mom was built for GPUs, and reports none. The driver is not loaded, finds no GPU or is of an unknown
    release, or nvidia-smi is not on the MoM's PATH.
  advice: On a node with GPUs, check `nvidia-smi` and then restart pbs_mom. On others it is harmless.
  whose: site
  in_logs: 0
  cases:
    - when: cannot find nvidia-smi
      title: the MoM cannot find nvidia-smi
      meaning: This pbs_mom was built for GPUs, and nvidia-smi is not on its PATH. So it reports no GPUs.
      example: 05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;cannot find nvidia-smi in PATH
    - when: Unknown Nvidia driver version
      title: the MoM does not know this release of the NVIDIA driver
      meaning: This pbs_mom cannot read the status of GPUs from that release of the driver.
      advice: Use a Torque that is built with NVML for this driver.
      example: 05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;Unknown Nvidia driver version
    - when: No Nvidia driver loaded
      title: the NVIDIA driver is not loaded on the node
      meaning: This pbs_mom was built for GPUs, and the kernel has no module nvidia. So it reports no GPUs.
      example: 05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;No Nvidia driver loaded
  source: src/resmom/nvidia.c
  example: 05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;No Nvidia driver loaded

- id: torque-file-system-hangs
  rule: job-io-path-error
  needles: [seconds - check filesystem, cannot stat stdout/stderr file]
  pattern: check filesystem|\(timeout\)
  captures:
    file: file '([^']+)'
  title: the file system of a job's output does not answer on the node
  meaning: The MoM waited in vain to open {file|the job's output file}. Usually a network mount hangs on that node.
  advice: Check that mount on the node.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::unable to stat/open file '/home/a.o7' within 30 seconds - check filesystem

- id: torque-root-squashed
  rule: job-io-path-error
  needles: [Root cannot open home directory]
  captures:
    folder: directory '([^']+)'
  title: root cannot look into the owner's home on the node
  meaning: >-
    The MoM cannot see {folder|the owner's home} as root. With root squashing that is harmless. If the folder is
    missing for the owner too, the job's files cannot be copied.
  advice: Check the folder as the job's owner on that node.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/resmom/requests.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::Root cannot open home directory '/home/bob' specified, errno=2 (No such file or directory) -- Ignore if root squashing is enabled

- id: torque-owner-missing-on-node
  rule: user-lookup-failure
  needles:
    - not found in local passwd file
    - no longer has valid password entry
    - Running job with no password entry
    - no group entry for group
  captures:
    user: requests user '([^']+)'|user=(\w+)
  title: the job's owner or group has no account on the node
  meaning: >-
    The node cannot look up {user|the job's owner} or the job's group. The account is missing there, or the directory
    service does not answer.
  advice: Run `id {user}` on that node.
  whose: site
  in_logs: 0
  cases:
    - when: no group entry for group (?P<group>[^\s,]+)
      title: the job's group does not exist on the node
      meaning: >-
        The node cannot look up the group {group}, in which the job is to run. It is missing there, or the directory
        service does not answer.
      advice: Run `getent group {group}` on that node.
      example: |-
        05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;no group entry for group chem, user=bob, errno=0 (Success)
  source: src/resmom/mom_main.c and catch_child.c
  example: 'WARNING:  passwd file is corrupt (job requests user ''bob'' - not found in local passwd file)'

- id: torque-start-too-slow
  rule: job-launch-failure
  needles:
    - child not started after
  title: a job takes too long to start on its node
  meaning: >-
    The MoM's child has not reported that the job runs. Usually the prologue is slow, or a mount or a user lookup
    hangs. After $prologalarm the job goes back to the queue.
  advice: Time the prologue on that node, and check its mounts.
  whose: site
  in_logs: 0
  source: src/resmom/mom_main.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;job 7.head child not started after 300 seconds, server will retry

- id: torque-prologue-retry
  rule: job-launch-failure
  needles:
    - is being retried due to a failed prologue
    - cannot run local prolog
    - cannot run local user prolog
    - prolog failures detected since start up
  fallback: true
  title: a node's prologue failed, so the job did not start
  meaning: The prologue ended with an error on one of the job's nodes, and the job goes back to the queue.
  advice: Read the syslog of that node, and run the prologue there by hand.
  whose: site
  in_logs: 0
  source: src/server/req_jobobit.c and src/resmom/mom_comm.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::Job 7.head is being retried due to a failed prologue. See the syslog on the mother superior for more details

- id: torque-epilogue-failed
  rule: job-launch-failure
  needles:
    - system epilog failed
    - user epilog failed
    - user local epilog failed
    - parallel epilog failed
    - precancel epilog failed
  fallback: true
  needs_name: true
  title: a node's epilogue failed
  meaning: >-
    The script that runs after each job ended with an error, ran out of time, or has an unsafe owner or mode. The job
    itself had ended by then.
  advice: Run the epilogue by hand on that node.
  whose: site
  in_logs: 0
  source: src/resmom/catch_child.c
  example: 05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::run_epilogues, system epilog failed w/rc=1

- id: torque-node-file-not-written
  rule: spool-disk-full
  needles: [Unable to write to the $PBS_NODEFILE, Error closing the $PBS_NODEFILE]
  title: the MoM cannot write the job's list of nodes
  meaning: The folder aux in the MoM's spool is full, missing or not writable.
  advice: Check that folder on the node.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::Unable to write to the $PBS_NODEFILE for job 7.head

- id: torque-environment-too-large
  rule: job-launch-failure
  needles: ['PBS: failed to copy env var', Error in expanding environment variables table, failed to setup user env]
  title: the MoM cannot build the job's environment
  meaning: >-
    The MoM could not build the table of the job's variables. That table grows as needed, so usually the MoM could not
    get memory.
  advice: >-
    Read the line above in the MoM's log, and check the node's free memory. If only one job fails, submit it without
    -V.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: 'PBS: failed to copy env var, size: 9000 space left in buf: 100'

- id: torque-spool-unsafe
  rule: config-invalid
  needles: [cannot stat stdout/stderr spool directory, 'ALERT: stdout/stderr spool directory']
  title: a node's spool folder is missing or full
  meaning: The MoM cannot use the folder in which it keeps the output of running jobs.
  advice: Check that the folder exists, has space and has mode 1777.
  whose: site
  in_logs: 0
  cases:
    - when: cannot stat stdout/stderr spool
      title: a node's spool folder is missing
      meaning: The MoM cannot find the folder in which it keeps the output of running jobs.
      example: 'ALERT:  cannot stat stdout/stderr spool directory ''/var/spool/torque/spool/'''
  source: src/resmom/mom_main.c
  example: 'ALERT:  cannot stat stdout/stderr spool directory ''/var/spool/torque/spool/'''

- id: torque-adoption-failed
  rule: command-refused
  needles: ['pbs_track: MOM could not find job', 'Adoption rejected:', 'pbs_track: permission denied']
  title: the MoM does not take a process into that job
  meaning: pbs_track named a job that does not run on this node, or that belongs to another user.
  advice: Give the full id of a job of the same user that runs on this node.
  whose: user
  in_logs: 0
  cases:
    - when: could not find job (?P<wanted>\S+)
      title: pbs_track names a job that does not run on this node
      meaning: The MoM on this node has no job {wanted}.
      example: 'pbs_track: MOM could not find job 7.head'
  source: src/cmds/pbs_track.c
  example: 'pbs_track: MOM could not find job 7.head'
