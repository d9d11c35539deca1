---
- id: slurm-option-value-invalid
  rule: submission-refused
  needles:
    - 'error: Invalid --'
    - 'error: Invalid numeric value'
    - 'error: invalid number of'
    - Invalid time limit specification
    - invalid memory constraint
    - is not a valid node count
    - Invalid node count specification
    - Invalid --nice value
    - Invalid time specified
    - Invalid accounting frequency requested
    - 'error: unrecognized --cpu-bind argument'
    - 'error: Numeric argument ('
  captures:
    option: 'error: Invalid (--[a-z-]+)|" for ([\w -]*\w)'
    value: value "([^"]+)"|constraint (\S+)|"([^"]+)" is not
  title: an option of the job has a value in the wrong form
  meaning: >-
    The command cannot read the value of {option|an option}. It was given as "{value|-}". Usually a script or template
    filled in nothing, or something in the wrong form.
  advice: 'Look at the option as it reaches the command. Shell variables are not expanded in #SBATCH lines.'
  whose: user
  in_logs: 0
  overruled_by:
    - slurm-option-value-empty
    - slurm-option-value-unexpanded
    - slurm-option-value-not-whole
    - slurm-memory-value-invalid
    - slurm-time-value-invalid
    - slurm-mail-type-invalid
    - slurm-signal-value-invalid
    - slurm-begin-value-invalid
    - slurm-distribution-invalid
    - slurm-exclusive-value-invalid
    - slurm-cpu-bind-malformed
  source: src/common/slurm_opt.c
  example: 'sbatch: error: Invalid --signal specification'

- id: slurm-options-conflict
  rule: submission-refused
  needles:
    - are mutually exclusive
    - is mutually exclusive with --
    - set by two different environment variables
    - please use one or the other
    - is incompatible with --
    - are incompatible with --
  pattern: --[a-z]|SLURM_
  needs_name: true
  captures:
    what: '(?:error|fatal): (.{1,160}?)\.?$'
    variable: (SLURM_\w+)
  title: two options or inherited SLURM_ variables of the job contradict each other
  meaning: >-
    Slurm refuses the combination: {what|see the message}. A variable such as {variable|-} is inherited when a job is
    submitted from inside another job.
  advice: Keep one of the two. Unset the inherited variable, or submit with --export=NONE.
  whose: user
  in_logs: 0
  overruled_by:
    - slurm-memory-variables-conflict
    - slurm-cpu-variables-conflict
    - slurm-memory-options-conflict
    - slurm-terminal-and-files
    - slurm-hint-ignored
  source: src/common/slurm_opt.c
  example: 'srun: fatal: SLURM_MEM_PER_CPU, SLURM_MEM_PER_GPU, and SLURM_MEM_PER_NODE are mutually exclusive.'

- id: slurm-tasks-do-not-fit
  rule: submission-refused
  needles:
    - Task count specification invalid
    - CPU count specification invalid
    - Task distribution specification invalid
    - Job size specification needs to be provided
    - Cannot request more threads per core than the job allocation
  title: the job's numbers of tasks, CPUs and nodes do not fit together
  meaning: >-
    The job's -n, -N, -c, --ntasks-per-node or --distribution contradict each other or the allocation. Usually there are
    more tasks than the nodes or their CPUs can take, or a count is 0.
  advice: Give -N and --ntasks-per-node only, and add the others one at a time.
  cases:
    - when: Task distribution
      title: the job's --distribution does not fit its tasks and nodes
      meaning: >-
        Slurm cannot lay out the tasks in that way. An arbitrary distribution needs one listed node for each task.
      example: 'srun: error: Unable to create step for job 7: Task distribution specification invalid'
  whose: user
  in_logs: 0
  overruled_by: [slurm-threads-over-job, slurm-job-size-missing]
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Task count specification invalid'

- id: slurm-fewer-tasks-than-nodes
  rule: submission-refused
  needles: ['processes on ', can't honor --ntasks-per-node]
  pattern: can't run \d+ processes on|can't honor
  title: the numbers of tasks and nodes disagree, so Slurm changed one
  meaning: >-
    The step asks for fewer tasks than nodes, or for tasks per node that do not add up. Slurm goes on with fewer nodes.
  advice: Give srun -N and -n that fit together.
  whose: user
  in_logs: 0
  weight: remark
  source: src/srun/opt.c
  example: 'srun: Warning: can''t run 1 processes on 2 nodes, setting nnodes to 1'
  cases:
    - when: ntasks-per-node set to (?P<each>\d+)
      title: the step's number of tasks does not fit --ntasks-per-node and its nodes
      meaning: >-
        With {each} tasks on each node, the nodes do not add up to the step's tasks, so srun ignores --ntasks-per-node.
        A step inherits that option and the number of nodes from its job.
      example: >-
        srun: Warning: can't honor --ntasks-per-node set to 4 which doesn't match the requested tasks 1 with the number
        of requested nodes 1. Ignoring --ntasks-per-node.
    - when: run (?P<tasks>\d+) processes on (?P<nodes>\d+) nodes
      title: there are fewer tasks than nodes, so Slurm uses fewer nodes
      meaning: >-
        The request has {tasks} tasks for {nodes} nodes, and each node needs one. A step inherits the number of nodes
        from its job unless it gives -N.
      example: 'srun: Warning: can''t run 1 processes on 2 nodes, setting nnodes to 1'

- id: slurm-field-missing
  rule: submission-refused
  needles: [Environment is missing in job, without the current working directory specified, getcwd failed]
  title: the job has no environment or working directory
  meaning: >-
    A job needs both. A request through the REST API must give them, and a command fails if its current folder was
    deleted.
  advice: Set environment and current_working_directory in the request, or change to a folder that exists.
  cases:
    - when: working directory
      title: the job was submitted without a working directory
      meaning: A request through the API must give one, as current_working_directory with slurmrestd.
      example: 'sbatch: error: Job cannot be submitted without the current working directory specified.'
  whose: user
  in_logs: 0
  overruled_by: [slurm-rest-environment-missing, slurm-own-folder-gone]
  source: src/common/slurm_errno.c
  example: 'slurmrestd: error: slurm_submit_batch_job: Environment is missing in job'

- id: slurm-label-invalid
  rule: submission-refused
  needles: [Invalid wckey specification, Invalid mcs_label specified]
  title: the job's WCKey or MCS label is not one of the user's
  meaning: The site enforces these labels, and the job gives none or one that the user may not use.
  advice: See `sacctmgr show wckey`, or the MCSParameters of the cluster, and pass a valid one.
  cases:
    - when: wckey
      title: the job's WCKey is missing or is not one of the user's
      meaning: The site enforces WCKeys, and the job gives none or one that the user was not granted.
      example: 'sbatch: error: Batch job submission failed: Invalid wckey specification'
    - when: mcs_label
      title: the job's MCS label is not one that the user may use
      meaning: The value of --mcs-label does not fit the user under the MCSPlugin of this cluster.
      example: 'sbatch: error: Batch job submission failed: Invalid mcs_label specified'
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Invalid wckey specification'

- id: slurm-partition-list-refused
  rule: submission-refused
  needles: [Multiple partition job request not supported]
  title: the job lists several partitions, but the user's association is tied to one
  meaning: Slurm cannot choose among partitions when associations are made for each partition.
  advice: Submit to a single partition.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: >-
    sbatch: error: Batch job submission failed: Multiple partition job request not supported when a partition is set in
    the association

- id: slurm-cannot-start-now
  rule: job-waiting
  needles: [Immediate execution impossible, Job can not start immediately, Preemption is required but is disabled]
  title: the job asked to start at once, and could not
  meaning: >-
    With --immediate, Slurm refuses a job that would have to wait for nodes, for other jobs or for the next scheduling
    cycle.
  advice: Leave out --immediate, or give it some seconds.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to allocate resources: Immediate execution impossible, insufficient priority'

- id: slurm-reservation-denied
  rule: authorization-denied
  needles: [Access denied to requested reservation]
  title: the user or account is not allowed in the reservation
  meaning: The reservation lists other users, groups or accounts.
  advice: Compare the job's user and account with `scontrol show reservation`.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Access denied to requested reservation'

- id: slurm-reservation-invalid
  rule: submission-refused
  needles: [Requested reservation is invalid, Requested reservation not usable now]
  title: the reservation does not exist, has ended or has not begun
  meaning: The name after --reservation is not that of a reservation that can be used now.
  advice: Compare it with `scontrol show reservation`, or submit without it.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Requested reservation is invalid'
  cases:
    - when: Requested reservation is invalid
      title: the reservation that the job names does not exist on this cluster
      meaning: >-
        No reservation has the name after --reservation. It is misspelt, belongs to another cluster, or has ended and
        been removed.
      example: 'sbatch: error: Batch job submission failed: Requested reservation is invalid'
    - when: not usable now
      title: the reservation that the job names cannot be used at this time
      meaning: The reservation exists, but it has not begun, or has no nodes that the job can use.
      example: 'sbatch: error: Batch job submission failed: Requested reservation not usable now'

- id: slurm-topology-unavailable
  rule: job-request-unsatisfiable
  needles: [Requested topology configuration is not available, Required nodes do not fit topology]
  title: the job does not fit the network's topology
  meaning: >-
    No block or switch of topology.conf holds the nodes that the job names, or as many as it or its --segment asks for.
  advice: Compare the request with `scontrol show topology`.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Requested topology configuration is not available'

- id: slurm-burst-buffer-refused
  rule: submission-refused
  needles: [Burst Buffer permission denied, Burst Buffer resource limit exceeded, Burst Buffer request invalid]
  captures:
    why: Burst Buffer (permission denied|resource limit exceeded|request invalid)
  title: the job's burst buffer request was refused
  meaning: 'The burst buffer plugin answered: {why|see the message}.'
  advice: >-
    Compare the job's #BB or #DW lines with `scontrol show burstbuffer`.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Burst Buffer request invalid'

- id: slurm-batch-only
  rule: submission-refused
  needles: [Only batch jobs are accepted or processed, Job steps can not be run on this cluster]
  title: this works only for batch jobs
  meaning: The action, such as a requeue, does not apply to jobs of srun or salloc, or the cluster runs no steps.
  advice: Submit the job with sbatch.
  cases:
    - when: Only batch jobs
      meaning: The action, such as a requeue, does not apply to a job of srun or salloc.
      example: 'scontrol: error: Only batch jobs are accepted or processed'
    - when: steps can not
      title: this cluster runs no job steps
      meaning: srun cannot start tasks here, as on a cluster that runs jobs through a front end.
      advice: Start the program from the batch script without srun.
      example: 'srun: error: Job steps can not be run on this cluster'
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'scontrol: Only batch jobs are accepted or processed for job 7'
