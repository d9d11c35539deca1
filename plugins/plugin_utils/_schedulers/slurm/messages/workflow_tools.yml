---
- id: slurm-lightning-tasks
  rule: submission-refused
  needles: ['in your SLURM bash script, but this variable is not supported']
  title: PyTorch Lightning needs --ntasks-per-node, and the job gives only --ntasks
  meaning: Lightning takes its processes from Slurm's tasks, and refuses several tasks without SLURM_NTASKS_PER_NODE.
  advice: Replace --ntasks with --ntasks-per-node, set to the number of GPUs on each node.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: PyTorch Lightning
  example: 'RuntimeError: You set `--ntasks=4` in your SLURM bash script, but this variable is not supported.'

- id: slurm-lightning-counts
  rule: submission-refused
  needles: ['in Lightning, but the number of']
  title: the devices or nodes set in PyTorch Lightning differ from the job's tasks or nodes
  meaning: >-
    Lightning needs one Slurm task for each device. Its devices must equal --ntasks-per-node, and its num_nodes must
    equal --nodes.
  advice: Make the numbers agree, and start the program with srun.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: PyTorch Lightning
  example: >-
    ValueError: You set `devices=4` in Lightning, but the number of tasks per node configured in SLURM
    `--ntasks-per-node=1` does not match.

- id: slurm-snakemake-account
  rule: submission-refused
  needles: [appears to be invalid. Available]
  captures:
    account: given account (\S+)
  title: Snakemake does not find the job's account among the user's Slurm accounts
  meaning: >-
    It compares {account|the account} with what sacctmgr or sshare lists for the user, and it is not there. The name is
    wrong, or has quotes or another letter case.
  advice: Set slurm_account to a name from `sacctmgr -nP show assoc user=USER format=account`.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: Snakemake's Slurm executor
  example: 'WorkflowError: The given account lab appears to be invalid. Available accounts: physics'

- id: slurm-snakemake-no-account
  rule: submission-refused
  needles: [Unable to guess SLURM account, not able to get a SLURM account via sacct]
  title: Snakemake was given no Slurm account, and could not guess one
  meaning: It submits without one. That fails only where the cluster needs an account.
  advice: Set slurm_account in the default resources.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: remark
  source: Snakemake's Slurm executor
  example: Unable to guess SLURM account. Trying to proceed without.

- id: slurm-snakemake-inside-job
  rule: submission-refused
  needles: [You are running snakemake in a SLURM job context]
  title: Snakemake submits its jobs from inside another Slurm job
  meaning: Its jobs can inherit SLURM_ variables of the outer job, which may contradict their own requests.
  advice: Start Snakemake on a login node, if the site allows that.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: remark
  source: Snakemake's Slurm executor
  example: >-
    You are running snakemake in a SLURM job context. This is not recommended, as it may lead to unexpected behavior.

- id: slurm-snakemake-option-reserved
  rule: submission-refused
  needles: [allowed in the 'slurm_extra' parameter]
  captures:
    option: The (--[\w-]+) option
  title: slurm_extra has an option that Snakemake sets by itself
  meaning: Snakemake refuses {option|the option} there, because it builds it from the rule's resources.
  advice: Remove it from slurm_extra, and set the matching resource.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: Snakemake's Slurm executor
  example: The --partition option is not allowed in the 'slurm_extra' parameter.

- id: slurm-snakemake-gres-form
  rule: submission-refused
  needles: ['Invalid GRES format:', GRES format should not be a nested string, 'Invalid GPU model format:']
  title: a rule's GPU resource is not in the form that Snakemake takes
  meaning: It takes NAME:COUNT or NAME:TYPE:COUNT, with no quotes inside the value.
  advice: Correct gres or gpu_model in the rule or profile.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: Snakemake's Slurm executor
  example: 'WorkflowError: Invalid GRES format: gpu=1. Expected format: ''<name>:<number>'' for SLURM'

- id: slurm-snakemake-status-missing
  rule: command-refused
  needles: [Unable to get the status of all active jobs that should be]
  title: sacct does not list jobs that Snakemake has submitted
  meaning: >-
    Snakemake asks the accounting database for their state, and gets none. slurmdbd is behind or unreachable, or does
    not record these jobs.
  advice: Run `sacct -j JOB` for one of them, and look at the DBD queue in `sdiag`.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: Snakemake's Slurm executor
  example: Unable to get the status of all active jobs that should be in slurmdbd, even after 5 attempts.

- id: slurm-job-id-not-parsed
  rule: command-refused
  needles:
    - Could not make sense of sbatch output
    - No valid SLURM job ID found in
    - Multiple possible SLURM job IDs found in
    - Invalid SLURM submit response
    - Could not parse job id from submission command
  title: the workflow tool cannot find the job's id in what sbatch printed
  meaning: >-
    It expects the id alone or in sbatch's usual sentence. A wrapper or filter of the site printed something else, or
    sbatch failed.
  advice: Run the same sbatch command by hand, and see what it prints.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  source: submitit, Snakemake, Nextflow and Dask
  example: 'FailedJobError: Could not make sense of sbatch output "Welcome"'

- id: slurm-tool-finds-no-slurm
  rule: command-refused
  needles:
    - Could not detect "srun", are you indeed on a slurm cluster
    - Neither 'sacct' nor 'squeue' commands are available
    - 'No such file or directory: ''scontrol'''
    - Cannot run program "sbatch"
    - Cannot run program "squeue"
    - '"sbatch": executable file not found'
  title: Slurm's commands are not installed or not on the PATH where the tool runs
  meaning: >-
    The tool calls Slurm's commands, and cannot find them. It runs on a host or in a container without them, or as a
    service with another PATH.
  advice: Run it on a submit host, and put Slurm's programs on its PATH.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: Python, Java and Go programs that call Slurm
  example: 'java.io.IOException: Cannot run program "sbatch": error=2'

- id: slurm-submitit-timed-out
  rule: job-limit-reached
  needles: ['Job not requeued because: timed-out', this job is timed-out]
  title: the job reached its time limit
  meaning: >-
    submitit caught Slurm's warning signal shortly before the limit. It requeues a job only if that can checkpoint, and
    only a few times.
  advice: Raise timeout_min.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: submitit
  example: 'submitit ERROR: Job not requeued because: timed-out and not checkpointable.'

- id: slurm-drmaa-option-unknown
  rule: submission-refused
  needles: [Invalid native specification]
  captures:
    option: 'Unsupported option: (-[\w-]+)'
  title: the DRMAA library for Slurm cannot read the job's native options
  meaning: >-
    slurm-drmaa reads the options itself, and knows only some of sbatch's. It does not know {option|-}. Long options
    need the form --name=value.
  advice: Remove or rewrite the option, or upgrade slurm-drmaa.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: slurm_drmaa/util.c of slurm-drmaa
  example: >-
    drmaa.errors.InvalidAttributeValueException: code 14: Invalid native specification: --hint=a (Unsupported option:
    --hint)
