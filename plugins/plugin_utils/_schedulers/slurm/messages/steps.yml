---
- id: slurm-program-not-run
  rule: job-launch-failure
  needles: ['error: execve():', Unable to exec command, Unable to find command, 'srun: fatal: Can not execute']
  captures:
    path: 'execve\(\): (?:bad interpreter\()?([^\s:)]+)|command "([^"]+)|not execute (\S+)'
  title: the job's program cannot be run on the node
  meaning: Slurm could not find or execute {path|the program}.
  advice: Check the path and the mode on the node, and that its file system is mounted there.
  inner:
    ENOENT:
      title: the job's program is not found on the node
      meaning: >-
        The node cannot find {path|the program}. It is not on the PATH that the job has there, or is not installed or
        mounted on that node.
    EACCES:
      title: the job's program is not executable
      meaning: >-
        The user may not execute {path|the program}. Usually it lacks the x bit. Otherwise it is a folder, or lies on a
        file system mounted noexec.
    ENOEXEC:
      title: 'the job''s program is a script without a #! line, or is built for another processor'
      meaning: >-
        The node's kernel cannot execute {path|the program}. srun starts it without a shell, so a script needs #! in its
        first line.
  whose: user
  in_logs: 0
  overruled_by: [slurm-script-not-run, slurm-interpreter-missing]
  cases:
    - when: 'execve\(\): /\S+ No such file'
      beside: '--container-image\b|pyxis: import'
      title: the job's program is not at that path inside its container
      meaning: >-
        The task runs in a container, which has no {path|such program}. srun may have looked the name up outside the
        container, where it can have another path.
      advice: Give the program's full path inside the image, or start it through `sh -c`.
      example: |-
        $ srun --container-image=debian solver
        slurmstepd: error: execve(): /opt/bin/solver: No such file or directory
  source: src/slurmd/slurmstepd/task.c
  example: 'slurmstepd: error: execve(): python: No such file or directory'

- id: slurm-launch-failed
  rule: job-launch-failure
  needles:
    - Slurmd could not execve job
    - Slurmd could not set up environment
    - Slurmd could not fork job
    - Unable to init slurmstepd
    - slurmstepd return code
    - Can not read return code from slurmstepd
    - DUE TO JOB NOT RUNNING
    - Unable to proxy slurmstepd message
    - slurmstepd failed to send return code
  captures:
    node: on node ([\w.-]+)
  title: slurmd could not start the job's slurmstepd or tasks
  meaning: >-
    {node|The node} failed before the job's program ran. Often a cgroup or another plugin fails there, or Slurm was
    upgraded without restarting slurmd.
  advice: Read slurmd's log on the node at that time.
  cases:
    - when: could not fork
      title: the node could not create a process for the job
      meaning: slurmd's fork failed. The node is out of memory, or has reached a limit on processes.
      example: 'srun: error: task 0 launch failed: Slurmd could not fork job'
  whose: site
  in_logs: 3
  weight: symptom
  source: src/common/slurm_errno.c
  example: 'srun: error: task 0 launch failed: Slurmd could not execve job'

- id: slurm-srun-not-reached
  rule: job-launch-failure
  needles:
    - Slurmd could not connect IO
    - 'error: connect io:'
    - timeout waiting for task launch
    - Cannot communicate with node
  pattern: ^(?!.*\.batch\] )
  title: a node cannot connect back to srun, usually because of a firewall on the submit host
  meaning: >-
    The tasks send their output to srun on a random port. That connection failed, because a firewall blocks it or the
    submit host's name leads to the wrong address. sbatch does not need it.
  advice: Set SrunPortRange, and open those ports to the nodes on every host where srun runs.
  cases:
    - when: Cannot communicate with node
      title: srun lost contact with a node of its step
      meaning: >-
        The connection that carries the tasks' output stayed silent for too long, so srun ended the step. The node hangs
        or is down, or the network between them failed.
      advice: Check the state of the node and the log of its slurmd.
      example: 'srun: error: Cannot communicate with node 1. Aborting job.'
  whose: site
  in_logs: 3
  overruled_by: [slurm-output-not-opened, slurm-launch-never-completed]
  source: src/common/slurm_errno.c
  example: '[2025-03-04T10:00:01.123] [7.0] error: connect io: No route to host'

- id: slurm-step-waits
  rule: job-waiting
  needles: [step creation temporarily disabled, step creation still disabled, Requested nodes are busy]
  pattern: ^(?!.*Socket timed out)
  title: a step waits, because other steps hold the job's CPUs, memory or GPUs
  meaning: >-
    An earlier step of the same job holds the CPUs, memory or GPUs that this one needs, so srun waits for it. A step
    takes all of the job's memory unless it is given less. Since Slurm 20.11, steps do not share CPUs by default either,
    also inside an interactive srun shell.
  advice: Add --overlap to srun, or give each step its own share with --exact, -c and --mem.
  whose: user
  in_logs: 0
  overruled_by: [slurm-nodes-busy-now, slurm-mpi-ports]
  source: src/srun/launch.c
  example: 'srun: Job 7 step creation temporarily disabled, retrying (Requested nodes are busy)'

- id: slurm-cpu-binding
  rule: job-launch-failure
  needles:
    - CPU binding outside of job step allocation
    - Unable to satisfy cpu bind request
    - Requested cpu_bind option outside of job step allocation
  captures:
    mask: 'allocated CPUs are: (0x[\dA-Fa-f]+)'
  title: the step's CPU binding names CPUs that the job does not have
  meaning: >-
    --cpu-bind, or a SLURM_CPU_BIND variable inherited from an outer srun or interactive job, asks for CPUs outside this
    allocation. The mask of the step's CPUs is {mask|-}.
  advice: >-
    Unset the SLURM_CPU_BIND variables or use --cpu-bind=none, and submit from a login shell. A CPU mask needs
    --exclusive.
  whose: user
  in_logs: 0
  overruled_by: [slurm-binding-needs-whole-node]
  source: src/common/slurm_errno.c
  example: 'srun: error: CPU binding outside of job step allocation, allocated CPUs are: 0x000F.'

- id: slurm-cpu-layout
  rule: job-launch-failure
  needles: [Unable to layout tasks on given cpus, failed to distribute tasks]
  title: the step's tasks cannot be laid out on the job's CPUs
  meaning: >-
    The tasks, CPUs per task and threads per core do not fit the CPUs that the job has on the node, or the node's layout
    in slurm.conf is wrong.
  advice: Give srun the same -c as the job, or --cpu-bind=none. Compare the NodeName line with `slurmd -C`.
  whose: user
  in_logs: 0
  overruled_by: [slurm-too-few-cpus-to-bind]
  source: src/common/slurm_errno.c
  example: 'srun: error: Application launch failed: Unable to layout tasks on given cpus'

- id: slurm-allocation-gone
  rule: job-state-stale
  needles: [Unable to confirm allocation for job, Check SLURM_JOB_ID environment variable, has expired]
  pattern: Invalid job id|already complet|Check SLURM_JOB_ID|(?i:slurm) job \d+ has expired
  title: srun belongs to a job that has ended
  meaning: >-
    SLURM_JOB_ID in the environment names a job that is over, as in a shell or tmux session that was started inside it.
  advice: Leave that shell, or unset SLURM_JOB_ID and SLURM_JOBID.
  whose: user
  in_logs: 0
  overruled_by:
    - slurm-name-unresolved
    - slurm-controller-address-unknown
    - slurm-controller-unreachable
    - slurm-socket-timed-out
    - slurm-zero-bytes
    - slurm-authentication-error
    - munge-down
  source: src/srun/allocate.c
  example: 'srun: error: Slurm job 7 has expired'

- id: slurm-step-limit
  rule: job-limit-reached
  needles: [Step limit reached for this job, Too many job steps on node]
  title: the job has started more steps than are allowed
  meaning: Each srun is a step. A job may have MaxStepCount of them, 40,000 by default.
  advice: Run more work in each step, or split the job.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to create step for job 7: Step limit reached for this job'

- id: slurm-step-exists
  rule: job-state-stale
  needles: [Job step already exists, Duplicate job step id]
  title: a step with that id exists already
  meaning: The request to start the step arrived twice, or the node still has it from an earlier run of the job.
  advice: Run the step again. If it recurs, look for old slurmstepd processes on the node.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to create step for job 7: Duplicate job step id'

- id: slurm-mpi-ports
  rule: job-waiting
  needles:
    - Required ports are in use
    - Requires more ports than can be reserved
    - MpiPortsBusy
    - unable to claim reserved port
  title: too few of the ports reserved for MPI are free
  meaning: The step needs more ports than the range in MpiParams has left.
  advice: Widen the ports in MpiParams, or run fewer steps at once.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to create step for job 7: Required ports are in use'

- id: slurm-socket-name-long
  rule: config-invalid
  needles: [Unix socket name exceeded maximum length, Unix socket path ']
  title: the path of a step's socket is too long
  meaning: SlurmdSpoolDir and the node's name together pass the 107 characters that a socket's path may have.
  advice: Choose a shorter SlurmdSpoolDir.
  whose: site
  source: src/common/slurm_errno.c
  example: 'srun: error: task 0 launch failed: Unix socket name exceeded maximum length'

- id: slurm-tmpdir-missing
  rule: job-io-path-error
  needles: [Unable to create TMPDIR, Setting TMPDIR to /tmp, 'error: TMPDIR [']
  captures:
    path: TMPDIR \[([^\]]+)\]
  title: the TMPDIR that the job inherited does not exist on the node
  meaning: The job cannot use {path|its TMPDIR}, so Slurm set it to /tmp and went on.
  advice: Unset TMPDIR before submitting, or create that folder on the nodes.
  cases:
    - when: Permission denied|not writeable
      title: the job's owner may not create or write the job's TMPDIR on the node
      meaning: >-
        The job cannot use {path|its TMPDIR}, which it usually inherits from the submit host. Slurm set it to /tmp and
        went on.
      example: 'slurmstepd: error: Unable to create TMPDIR [/scratch/bob]: Permission denied'
  whose: user
  in_logs: 0
  weight: remark
  source: src/slurmd/slurmstepd/task.c
  example: 'slurmstepd: error: Unable to create TMPDIR [/scratch/alice]: Permission denied'

- id: slurm-limit-not-propagated
  rule: job-launch-failure
  needles: [Can't propagate RLIMIT_]
  captures:
    limit: (RLIMIT_\w+)
  title: a limit of the submit host is higher than slurmd's own on the node
  meaning: >-
    Slurm copies the user's {limit|limits} into the job, and slurmd's hard limit is lower. MPI over InfiniBand fails
    with a low limit on locked memory.
  advice: Raise it in slurmd's unit, as with LimitMEMLOCK=infinity, or list it in PropagateResourceLimitsExcept.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: symptom
  source: src/slurmd/slurmstepd/ulimits.c
  example: >-
    slurmstepd: error: Can't propagate RLIMIT_MEMLOCK of 'unlimited' from submit host: Operation not permitted

- id: slurm-user-environment
  rule: job-launch-failure
  needles:
    - user env retrieval failed
    - user_env_retrieval_failed
    - Unable to get user's local environment
    - timeout waiting for /bin/su to complete
    - Failed to load current user environment variables
    - Failed to get current user environment variables
    - Failed to get all user environment variables
    - Failed to kill program loading user environment
  title: the node could not load the user's login environment
  meaning: >-
    With --export=NONE or --get-user-env, slurmd runs a login shell as the user. That failed or timed out, because the
    profile is slow or interactive, or the user or home is missing on the node. The job is then held, or in old releases
    runs without that environment.
  advice: Time `su - USER -c env` on the node. Repair that, and run `scontrol release {job}`.
  whose: site
  overruled_by: [slurm-login-shell-not-isolated]
  source: src/slurmd/slurmd/req.c
  example: 7 batch job.sh alice PD 0:00 1 (user env retrieval failed requeued held)
