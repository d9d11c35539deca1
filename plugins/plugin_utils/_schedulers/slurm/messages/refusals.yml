---
- id: slurm-own-uid-unknown
  rule: user-lookup-failure
  needles: ['fatal: Invalid user id:', no user information for user]
  captures:
    uid: (?:id:|for user) (\d+)
  title: the host where the command runs cannot look up the user's own id
  meaning: >-
    The command found no account with uid {uid|of its user} on its own host. For an srun inside a job, that host is the
    compute node. The account is missing there, or LDAP or SSSD does not answer.
  advice: Run `getent passwd {uid}` on that host. Add the account, or repair the directory service.
  whose: site
  in_logs: 0
  source: src/srun/libsrun/opt.c
  example: 'srun: fatal: Invalid user id: 2001'

- id: slurm-needs-administrator
  rule: authorization-denied
  needles: ['error: Invalid user id']
  pattern: 'slurm_(?!load_)\w+ error: Invalid user id'
  title: the scontrol command needs an administrator, or names an unknown user
  meaning: >-
    The controller says "Invalid user id" when an ordinary user tries to change a node, a partition, the configuration
    or another user's job. For a reservation, it also says so if a name in Users is unknown.
  advice: Have root or a Slurm administrator run it. For a reservation, also try `id USER` on the controller.
  whose: user
  in_logs: 0
  source: src/slurmctld/proc_req.c
  example: 'slurm_update error: Invalid user id'

- id: slurm-not-the-owner
  rule: authorization-denied
  needles: [Kill job error on job]
  pattern: Access/permission denied
  captures:
    id: (?:job|step) id (\d[\w.]*)
  title: the user tried to cancel a job of somebody else
  meaning: Only its owner, a coordinator of its account or an administrator may signal job {id|in the message}.
  advice: Check the job's id and owner with squeue.
  whose: user
  in_logs: 0
  source: src/scancel/scancel.c
  example: 'scancel: error: Kill job error on job id 7: Access/permission denied'

- id: slurm-submission-denied
  rule: submission-refused
  needles: [Access/permission denied]
  pattern: '(?:submission failed|allocate resources|allocate failed|allocation failure): Access/perm'
  title: the user may not submit this job, or may not submit from this host
  meaning: >-
    The controller denied the job. The partition is for root only or its AllocNodes lacks this host, the job asks for
    something that only administrators may set, or the site's submit filter refused it.
  advice: Read slurmctld's log at that time, and look at `scontrol show partition`.
  whose: user
  in_logs: 0
  overruled_by: [slurm-site-budget-empty]
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Access/permission denied'

- id: slurm-filter-words
  rule: submission-refused
  needles: ['error: lua: ', 'error: cli_filter: ', 'error: job_submit: ', slurm_job_submit]
  pattern: '\b(?:sbatch|srun|salloc): error: (?!.*\.lua:\d)'
  fallback: true
  captures:
    words: '(?:sbatch|srun|salloc): error: (?:lua: )?(.+)'
  title: the site's submit filter objects to the job
  meaning: 'The site''s own job_submit or cli_filter script says: {words}'
  advice: >-
    Change the job as those words say. The rule is the site's, so its documentation or its administrators know more.
  whose: user
  in_logs: 0
  overruled_by: [slurm-filter-refused]
  source: src/lua/slurm_lua.c
  example: 'sbatch: error: lua: Jobs in this partition need a project code.'

- id: slurm-nodes-busy-now
  rule: job-waiting
  needles: [Requested nodes are busy]
  pattern: '(?:allocate resources|allocate failed|submission failed|reservation): Requested nodes are busy'
  title: the requested nodes are in use by other jobs, and the request may not wait
  meaning: >-
    The nodes are not free at the time that is asked for. A job with --immediate is then refused. So is a reservation
    that overlaps running jobs or another reservation.
  advice: Leave out --immediate. For a reservation, choose a later start or add Flags=IGNORE_JOBS.
  cases:
    - when: 'reservation:'
      title: the nodes for the reservation are in use at that time
      meaning: Running jobs or another reservation have some of the nodes, or too few are up.
      example: |-
        $ scontrol create reservation nodes=n1 users=bob start=now duration=60
        Error creating the reservation: Requested nodes are busy
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to allocate resources: Requested nodes are busy'

- id: slurm-step-too-many-cpus
  rule: job-request-unsatisfiable
  needles: [More processors requested than permitted]
  pattern: create (?:job )?step
  title: srun asks for more tasks or CPUs than its job was given
  meaning: >-
    A step must fit into its job's allocation, and tasks times CPUs per task is more than that. The job asked for too
    few, or srun runs inside another job and inherits its SLURM_ variables.
  advice: Make -n and -c of srun fit the job's own request. For a new job, run it outside any allocation.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to create step for job 7: More processors requested than permitted'

- id: slurm-step-too-much-memory
  rule: job-request-unsatisfiable
  needles: [Memory required by task is not available]
  pattern: create (?:job )?step
  title: srun asks for more memory than its job was given
  meaning: >-
    A step must fit into its job's memory. Its --mem or --mem-per-cpu is larger, perhaps inherited through a
    SLURM_MEM_PER_ variable from an outer job.
  advice: Ask for more memory for the job, or for less for the step. Unset inherited SLURM_MEM_PER_ variables.
  whose: user
  in_logs: 0
  cases:
    - beside: step creation (?:temporarily|still) disabled
      title: a step got no memory, after it waited for other steps of its job
      meaning: >-
        srun first waited for other steps of the job, and then found too little memory for this one. Most likely those
        steps still held it. A step takes all of the job's memory unless it is given less.
      advice: Give each step its share with --mem or --mem-per-cpu, or run fewer steps at once.
      example: |-
        srun: Job 7 step creation temporarily disabled, retrying (Requested nodes are busy)
        srun: error: Unable to create step for job 7: Memory required by task is not available
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to create step for job 7: Memory required by task is not available'

- id: slurm-step-too-many-nodes
  rule: job-request-unsatisfiable
  needles: ['Only allocated ', Minimum node count > allocated node count]
  pattern: asked for \d|node count
  captures:
    has: Only allocated (\d+)|> (\d+)\)
    asked: asked for (\d+)|\((\d+) >
  title: srun asks for more nodes than its job was given
  meaning: The step asks for {asked|more} nodes, and the allocation that it runs in has {has|fewer}.
  advice: Ask for that many nodes with sbatch or salloc. For a new job, run srun outside any allocation.
  whose: user
  in_logs: 0
  source: src/srun/srun_job.c
  example: 'srun: error: Only allocated 1 nodes asked for 2'

- id: slurm-memory-variables-conflict
  rule: submission-refused
  needles: [SLURM_MEM_PER_NODE are mutually exclusive]
  title: the job has two kinds of memory request in its environment, usually one inherited from an outer job
  meaning: >-
    srun found more than one of SLURM_MEM_PER_CPU, SLURM_MEM_PER_GPU and SLURM_MEM_PER_NODE. A job that is submitted
    from inside another job inherits that job's variable, and sets another of its own.
  advice: Unset the SLURM_MEM_PER_ variables before submitting, or use the same kind of memory option in both jobs.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'srun: fatal: SLURM_MEM_PER_CPU, SLURM_MEM_PER_GPU, and SLURM_MEM_PER_NODE are mutually exclusive.'

- id: slurm-cpu-variables-conflict
  rule: submission-refused
  needles: [set by two different environment variables]
  captures:
    values: variables (.{1,120})
  title: two SLURM_ variables give different CPUs per task, usually because one is inherited from an outer job
  meaning: >-
    srun found {values|two values that differ}. The job was submitted from inside another job, or its script sets one of
    them.
  advice: Unset SLURM_CPUS_PER_TASK and SLURM_TRES_PER_TASK before submitting, or give srun its own -c.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: >-
    srun: fatal: cpus_per_task set by two different environment variables SLURM_CPUS_PER_TASK=2 !=
    SLURM_TRES_PER_TASK=cpu=1

- id: slurm-gpu-counts-conflict
  rule: submission-refused
  needles:
    - Failed to validate job spec
    - Failed to ensure --
    - -per-socket option requires --sockets-per-node
    - but did not request any GPU
    - --ntasks-per-tres needs either
  captures:
    what: 'error: (?:\w+: )?(.+)'
  title: the job's GPU options do not fit its numbers of tasks and nodes
  meaning: 'The options for GPUs, tasks and nodes must multiply out, and some need another: {what|see the message}'
  advice: Give only the options that are needed, such as --ntasks with --gpus-per-task.
  whose: user
  in_logs: 0
  source: src/interfaces/gres.c
  example: 'sbatch: error: Failed to validate job spec, --gpus < -N'

- id: slurm-counts-conflict
  rule: submission-refused
  needles:
    - is less than minimum node count
    - Minimum node count > maximum node count
    - can not be bigger than --threads-per-core
    - Too few processes for the requested
    - tasks but hostlist specified
  captures:
    what: 'error: (.+)'
  title: the job's numbers of nodes, tasks or threads contradict each other
  meaning: 'The command refused the request: {what|see the message}.'
  advice: 'Correct the numbers. Options may also come from #SBATCH lines and from inherited SLURM_ variables.'
  whose: user
  in_logs: 0
  source: src/common/proc_args.c
  example: 'sbatch: error: Maximum node count 2 is less than minimum node count 4'

- id: slurm-nodes-excluded
  rule: submission-refused
  needles:
    - is also in the excluded list
    - Hostlist is empty! Can
    - Are required nodes explicitly excluded
    - overlaps with excluded
  captures:
    name: node (\S+) is also in
  title: the step excludes the nodes that it needs
  meaning: >-
    After --exclude is applied, a node of --nodelist or every node of the allocation is gone. The node {name|-} is in
    both lists.
  advice: Correct --exclude or --nodelist.
  whose: user
  in_logs: 0
  source: src/srun/srun_job.c
  example: 'srun: error: Requested node n1 is also in the excluded list.'

- id: slurm-hostfile-unusable
  rule: submission-refused
  needles:
    - Failure getting NodeNames from hostfile
    - Too few NodeNames in Slurm Hostfile
    - 'Invalid hostfile '
    - With Arbitrary distribution you need
  captures:
    file: Invalid hostfile (\S+)
  title: the job's host file is missing, malformed or too short
  meaning: >-
    The file of SLURM_HOSTFILE or --nodelist must list node names. With --distribution=arbitrary, it needs one for each
    task. The file is {file|-}.
  advice: Correct the file, or unset SLURM_HOSTFILE.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'srun: error: Too few NodeNames in Slurm Hostfile'

- id: slurm-no-command
  rule: submission-refused
  needles: [No command given to execute, must supply remote command]
  title: srun was given no program to run
  meaning: >-
    Only options follow srun. A variable with the command is empty, a line break lacks its backslash, or an option took
    the program for its value.
  advice: Add the program. For a shell, use `srun --pty bash`.
  whose: user
  in_logs: 0
  source: src/srun/opt.c
  example: 'srun: fatal: No command given to execute.'

- id: slurm-option-for-root
  rule: authorization-denied
  needles: [only permitted by root user, --slurmd-debug is allowed only for root]
  captures:
    option: (--[a-z-]+)
  title: the job uses an option that only root may give
  meaning: The option {option|in the message} is not for ordinary users.
  advice: Leave it out.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: error: --uid only permitted by root user'

- id: slurm-multi-prog-wrong
  rule: submission-refused
  needles:
    - multi_prog config file
    - no record for task id
    - Invalid MPMD configuration
    - No executable program specified for this task
    - Invalid task range
  captures:
    what: 'error: (.+)'
  title: the file of srun --multi-prog is missing or does not cover the tasks
  meaning: 'It must name exactly one program for each task, counted from 0: {what|see the message}.'
  advice: Correct the file, or the number of tasks.
  whose: user
  in_logs: 0
  source: src/srun/launch.c
  example: 'srun: error: Configuration file run.conf invalid, no record for task id 3'

- id: slurm-het-group-wrong
  rule: submission-refused
  needles:
    - Attempt to run a job step with het group value
    - het-group offset exceeds
    - span multiple components of a heterogeneous job
    - No directives to start application on any available
  title: srun names components that its heterogeneous job does not have or cannot combine
  meaning: >-
    The components in --het-group are counted from 0, and must exist in the job. Old releases cannot run one step across
    several.
  advice: Compare --het-group with the job's components in squeue.
  whose: user
  in_logs: 0
  source: src/srun/srun_job.c
  example: 'srun: fatal: Requested het-group offset exceeds highest hetjob index (2 > 1)'

- id: slurm-cpu-frequency-refused
  rule: submission-refused
  needles: [unrecognized --cpu-freq argument, is not allowed in slurm.conf, 'illegal governor:']
  pattern: cpu-freq|governor
  captures:
    value: 'governor of (\S+)|governor: (\S+)'
  title: the job asks for a CPU frequency or governor that is malformed or not allowed
  meaning: >-
    The value of --cpu-freq must be a frequency or one of the governors in CpuFreqGovernors. The job asks for {value|-}.
  advice: Correct --cpu-freq, or leave it out.
  whose: user
  in_logs: 0
  source: src/common/cpu_frequency.c
  example: 'srun: error: governor of UserSpace is not allowed in slurm.conf'

- id: slurm-argument-stray
  rule: submission-refused
  needles: ['sbatch: error: Invalid argument: ']
  captures:
    word: 'argument: (\S+)'
  title: a line of options in the job's script has a word that is no option
  meaning: >-
    sbatch cannot use {word|a word} in a #PBS or #BSUB line, or with old releases in an #SBATCH line. A space around =
    or inside a value, or text after the option, does that.
  advice: >-
    Correct that line, and put values with spaces in quotes. With --ignore-pbs, sbatch skips #PBS and #BSUB lines.
  whose: user
  in_logs: 0
  source: src/sbatch/xlate.c
  example: 'sbatch: error: Invalid argument: 4G'
