---
- id: slurm-script-file-missing
  rule: job-io-path-error
  needles: ['slurm_script: line']
  pattern: 'slurm_script: line \d+: .*(?:No such file or directory|Permission denied)'
  captures:
    path: 'line \d+: (?:cd: |source: )?([^\s:]+):'
  title: the job's script names a file that the node cannot use
  meaning: >-
    On the node, {path|the file} is missing or closed to the user. Slurm runs a copy of the script from its spool
    folder, so paths built from the script's own place do not work.
  advice: Use absolute paths on a shared file system, or build them from SLURM_SUBMIT_DIR.
  inner:
    ENOENT:
      title: the job's script names a file that does not exist on the node
      meaning: >-
        The node has no {path|such file}. A relative path counts from the job's working directory, and only shared file
        systems are the same as on the submit host.
    EACCES:
      title: the job's script may not run or write a file
      meaning: >-
        The job's owner may not use {path|the file}. A program lacks its x bit, or the file or its folder is closed to
        that user.
  reads_inner_error: false
  whose: user
  in_logs: 0
  overruled_by: [slurm-script-own-folder]
  source: The job's shell
  example: '/var/spool/slurmd/job00007/slurm_script: line 9: ./run.sh: No such file or directory'

- id: slurm-step-gres-invalid
  rule: job-request-unsatisfiable
  needles: [Invalid generic resource (gres) specification]
  pattern: (?:create|Unable to create job) step
  title: a step asks for GPUs or other GRES that its job does not have
  meaning: >-
    srun asks for more of a generic resource than the allocation holds. The request may be inherited through SLURM_
    variables, when the job was submitted from inside another job.
  advice: Ask for the resource in sbatch too, or give srun --gres=none. Submit from a login shell.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to create step for job 7: Invalid generic resource (gres) specification'

- id: slurm-step-does-not-fit
  rule: job-request-unsatisfiable
  needles: [Requested node configuration is not available]
  pattern: (?:create|Unable to create job) step
  title: a step asks for nodes or resources outside its job's allocation
  meaning: >-
    srun asks for something that the job's allocation does not hold. Usually it wants more CPUs, memory or GPUs on a
    node than the job has there, or it names a node that is not one of the job's.
  advice: Compare srun's options with `scontrol show job {job}`.
  whose: user
  in_logs: 0
  cases:
    - beside: (?:--nodelist[= ]|-w ?)(?P<node>[\w-]+\.[A-Za-z][\w.-]+)
      title: srun names its nodes with their domain, and the job's nodes have other names in Slurm
      meaning: >-
        The step asks for {node}. Slurm compares that with the NodeName of the job's nodes, which usually has no domain,
        so the node is not in the allocation.
      advice: Use the names that `scontrol show hostnames` prints inside the job.
      example: |-
        $ srun -w n1.example.org hostname
        srun: error: Unable to create step for job 7: Requested node configuration is not available
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to create step for job 7: Requested node configuration is not available'

- id: slurm-namespace-failed
  rule: job-launch-failure
  needles:
    - 'container_p_join:'
    - container_g_join failed
    - container_g_join(
    - container_g_create(
    - namespace_g_join
    - Configured BasePath
    - Unable to initialize job_container
  pattern: error|fatal
  title: the job's private /tmp could not be set up on the node
  meaning: >-
    The plugin job_container/tmpfs could not create or enter the job's namespace. Usually the job's folder under
    BasePath was not made on that node, because PrologFlags lacks Contain or slurmd was not restarted after a change. A
    BasePath that nodes share does the same.
  advice: Give BasePath in job_container.conf a local folder of each node, and read slurmd's log.
  cases:
    - when: container_|namespace_
      beside: setns failed for (?P<file>[^\s:]+)
      title: a job's task cannot join the job's mount namespace
      meaning: >-
        The plugin found {file}, and the kernel refused to enter the namespace through it. With "Invalid argument", the
        namespace is not mounted on that file where the task looks. One possible reason is a SPANK plugin or a container
        that has already moved the task into another namespace.
      advice: >-
        Try the job without SPANK plugins that use namespaces. Check with `findmnt` on the node that the file is a mount
        point.
      example: '[2025-03-04T10:00:01.002] error: container_p_join: setns failed for /local/7/.ns: Invalid argument'
  whose: site
  source: src/plugins/job_container/tmpfs/job_container_tmpfs.c
  example: 'slurmstepd: error: container_g_join failed: 7'

- id: slurm-device-filter-failed
  rule: job-launch-failure
  needles: [BPF load error, BPF attach error]
  title: the kernel refused the filter that limits a job to its own devices
  meaning: >-
    With cgroup v2, ConstrainDevices loads a BPF program. That needs privileges that a container lacks, and enough
    locked memory.
  advice: Set LimitMEMLOCK=infinity in slurmd's unit, or turn ConstrainDevices off.
  reads_inner_error: false
  whose: site
  source: src/plugins/cgroup/v2/ebpf.c
  example: >-
    slurmstepd: error: load_ebpf_prog: BPF load error (Operation not permitted). Please check your system limits
    (MEMLOCK).

- id: slurm-gpu-driver-failed
  rule: config-invalid
  needles: [Failed to initialize NVML]
  captures:
    why: 'NVML: (.{1,80})'
  title: the NVIDIA driver does not work on the node
  meaning: 'NVML answered: {why|an error}. The driver is not loaded, or it was upgraded without a reboot.'
  advice: Run `nvidia-smi` on the node. Reboot it after an upgrade of the driver.
  cases:
    - when: version mismatch
      title: the node's NVIDIA library and its loaded kernel module are of different versions
      meaning: The driver was upgraded, and the old module is still loaded.
      advice: Drain the node, and reboot it when its jobs have ended.
      example: 'slurmd: error: Failed to initialize NVML: Driver/library version mismatch'
  whose: site
  source: src/plugins/gpu/nvml/gpu_nvml.c
  example: 'slurmd: error: _nvml_init: Failed to initialize NVML: Driver/library version mismatch'

- id: slurm-step-aborted
  rule: job-failed
  needles: [Job step aborted, Timed out waiting for job step to complete, Abandoning IO, Force Terminated]
  title: srun gave up on a step
  meaning: The step was cancelled or failed, and srun ended it. This line does not say why.
  advice: Read the lines above it, and slurmd's log on the step's nodes.
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-cancelled
    - slurm-task-failed
    - slurm-task-crashed
    - slurm-task-killed
    - slurm-node-failed
    - slurm-launch-failed
    - slurm-launch-timed-out
    - slurm-node-connection-failed
    - slurm-task-not-launched
    - slurm-nodes-unavailable
    - slurm-allocation-revoked
    - slurm-zero-bytes
    - slurm-step-plugin-failed
    - slurm-not-a-slurm-message
    - slurm-time-limit
    - slurm-out-of-memory
    - slurm-srun-no-route
    - slurm-stepd-connection-lost
    - slurm-launch-not-understood
    - slurm-step-ended-for-task
    - slurm-output-abandoned
    - slurm-controller-prolog-killed-job
    - slurm-cpu-binding
    - slurm-mpi-abort-called
    - slurm-launch-never-completed
  source: src/srun/launch.c
  example: 'srun: Job step aborted: Waiting up to 32 seconds for job step to finish.'

- id: slurm-stepd-noise
  rule: config-warning
  needles:
    - '_is_a_lwp:'
    - 'is_a_lwp: open()'
    - unable to add task[pid=
    - Unable to destroy container
    - problem deleting step cgroup path
    - '_cgroup_procs_check:'
    - Cannot write to cgroup.procs for
    - Unable to move pid
  title: slurmstepd complains while it tracks or cleans up a job's processes
  meaning: >-
    A process ended while slurmstepd was reading or moving it, or a cgroup was still busy. That seldom harms the job.
  advice: If the job failed, look for another error in its output. If nodes drain, look for processes in state D.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: remark
  overruled_by: [slurm-memory-cgroup-missing]
  source: src/slurmd/slurmstepd/mgr.c
  example: 'slurmstepd: error: _is_a_lwp: open() /proc/4711/status failed: No such file or directory'

- id: slurm-no-terminal
  rule: submission-refused
  needles:
    - 'no controlling terminal: please set --no-shell'
    - Not using a pseudo-terminal, disregarding --pty
    - ioctl(TIOCGWINSZ)
  title: an interactive job was started without a terminal
  meaning: salloc and srun --pty need a terminal, and a script, cron or plain SSH command has none.
  advice: Use `ssh -t`, `salloc --no-shell` or sbatch.
  cases:
    - when: disregarding --pty
      title: srun ignores --pty, because it was not started from a terminal
      meaning: Its input is a script, a pipe or a plain SSH command. The task runs without a terminal.
      example: 'srun: error: Not using a pseudo-terminal, disregarding --pty option'
  whose: user
  in_logs: 0
  source: src/salloc/salloc.c
  example: 'salloc: error: no controlling terminal: please set --no-shell'
