---
- id: slurm-dependency-circular
  rule: submission-refused
  needles: [Circular job dependency]
  title: the job's dependency leads back to the job itself
  meaning: The jobs would wait for each other for ever.
  advice: Follow the chain with `squeue -o '%i %E'`, and remove one link.
  whose: user
  in_logs: 0
  source: src/slurmctld/job_scheduler.c
  example: 'scontrol: Circular job dependency for job 7'

- id: slurm-disk-unsatisfiable
  rule: job-request-unsatisfiable
  needles: [Temporary disk specification can not be satisfied]
  title: the job asks for more temporary disk than any node of its partition is declared to have
  meaning: >-
    Its --tmp is above TmpDisk of every node in the partition. Without TmpDisk on its NodeName line, a node counts as
    having none.
  advice: Compare --tmp with `sinfo -N -o '%N %d'`. Lower it or leave it out.
  whose: user
  in_logs: 0
  source: src/slurmctld/node_scheduler.c
  example: 'sbatch: error: Temporary disk specification can not be satisfied'

- id: slurm-node-variable-stale
  rule: job-request-unsatisfiable
  needles: [environment variable conflicts with allocated node count]
  captures:
    name: (SLURM_\w+)
    counts: \((\d+ != \d+)\)
  title: a SLURM_ variable gives more nodes than the job has
  meaning: >-
    The variable {name|with the node count} does not fit the allocation ({counts|it is larger}), so srun uses the nodes
    that the job has. It was inherited from another job or set by a script, or the job has lost a node.
  advice: Unset the variable, or give srun its own -N.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/srun/srun_job.c
  example: 'srun: error: SLURM_JOB_NUM_NODES environment variable conflicts with allocated node count (3 != 2).'

- id: slurm-job-node-unknown
  rule: command-refused
  needles: [Invalid node name specified]
  pattern: '(?:submission failed|allocate resources|allocate failed|allocation failure): Invalid node name'
  title: the job's --nodelist or --exclude names a node that this cluster does not have
  meaning: >-
    A name in the list is no NodeName of this cluster. Usually the list comes from another cluster, names a node that
    was removed, or gives a name with its domain.
  advice: Compare it with `sinfo -N`.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Invalid node name specified'

- id: slurm-job-user-unknown
  rule: user-lookup-failure
  needles: [Invalid user id]
  pattern: '(?:submission failed|allocate resources|allocate failed): Invalid user id'
  title: the job's user id is not the one that authenticated, or is root where root may not run jobs
  meaning: >-
    The controller refuses a job whose uid differs from the one in its credential, as with --uid, in a container that
    maps users, or in a REST request for another user. It also refuses root under DisableRootJobs.
  advice: Submit as an ordinary user, outside any user namespace. slurmctld's log has the uids.
  whose: user
  in_logs: 0
  overruled_by: [slurm-option-without-value]
  source: src/slurmctld/proc_req.c
  example: 'sbatch: error: Batch job submission failed: Invalid user id'

- id: slurm-over-limit-by-itself
  rule: job-limit-reached
  needles: ['error: QOS', 'error: AssocGrp', 'error: Max']
  pattern: >-
    error: (?:\w+Grp(?:Cpu|Mem|Node|GRES|Billing)(?:Limit)?\b|(?:QOS)?Max[CMNGB](?!\w*RunMins)\w+Per(?:User|Account))
  captures:
    limit: 'error: ((?:QOS|Assoc|Max)\w+)'
    resource: (?:Grp|Max)(Cpu|Mem(?:ory)?|Node|GRES|Billing)
    gpus: (GRES)
  title: the job by itself asks for more than a limit of its QOS or account allows
  meaning: >-
    Its request for {resource} is above the limit {limit}, which caps what a user, an account or a QOS may hold at once.
    So it was refused at submission. Here {gpus|-} usually means GPUs.
  advice: Ask for less, or use another QOS, partition or account. `scontrol show assoc_mgr` shows the limits.
  whose: user
  in_logs: 0
  source: src/slurmctld/acct_policy.c
  example: 'sbatch: error: QOSMaxCpuPerUserLimit'

- id: slurm-step-of-other-user
  rule: authorization-denied
  needles: [Access/permission denied]
  pattern: create (?:job )?step
  title: srun runs as another user than the owner of the job
  meaning: >-
    Only the job's owner may start a step in it. srun ran under sudo or in a container with another uid, or --jobid or
    SLURM_JOB_ID names somebody else's job.
  advice: Compare `id` with UserId in `scontrol show job {job}`.
  whose: user
  in_logs: 0
  source: src/slurmctld/step_mgr.c
  example: 'srun: error: Unable to create step for job 7: Access/permission denied'

- id: slurm-step-after-end
  rule: command-refused
  needles: [Job/step already completing or completed]
  pattern: create (?:job )?step
  title: srun tried to start a step in a job that had already ended
  meaning: >-
    The allocation of job {job|in the message} was over or ending. It had reached its time limit, was cancelled, or its
    script had ended while srun still ran in the background.
  advice: See how it ended with `sacct -j JOB`.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/slurmctld/step_mgr.c
  example: 'srun: error: Unable to create step for job 7: Job/step already completing or completed'

- id: slurm-step-node-count
  rule: job-request-unsatisfiable
  needles: [Node count specification invalid]
  pattern: create (?:job )?step
  title: the step's number of nodes does not fit its job or its own limits
  meaning: >-
    The step needs more nodes than its maximum allows. Its -N, its tasks and its node list contradict each other, or
    inherited SLURM_ variables do.
  advice: Give srun -N and -n that fit the job's allocation.
  whose: user
  in_logs: 0
  source: src/slurmctld/step_mgr.c
  example: 'srun: error: Unable to create step for job 7: Node count specification invalid'

- id: slurm-node-list-malformed
  rule: submission-refused
  needles: ['error: Invalid node list specified', 'error: Invalid node list `']
  needs_name: true
  title: the job's list of nodes is malformed
  meaning: Slurm cannot expand the value of --nodelist. It takes names with commas between them, and ranges in brackets.
  advice: Try the list with `scontrol show hostnames`.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: error: Invalid node list specified'

- id: slurm-host-list-empty
  rule: command-refused
  needles: ['scontrol: error: host list is empty']
  title: scontrol show hostnames was given no node list
  meaning: >-
    It got no argument, and SLURM_NODELIST is not set. The script was run outside a Slurm job, or the variable was lost
    on the way.
  advice: Submit the script with sbatch, or give the list.
  whose: user
  in_logs: 0
  source: src/scontrol/info_job.c
  example: 'scontrol: error: host list is empty'

- id: slurm-crontab-off
  rule: command-refused
  needles: [scrontab is disabled on this cluster]
  title: scrontab is not enabled on this cluster
  meaning: slurm.conf lacks ScronParameters=enable.
  advice: Have an administrator add that setting.
  whose: site
  in_logs: 0
  source: src/scrontab/scrontab.c
  example: 'scrontab: fatal: scrontab is disabled on this cluster'

- id: slurm-x11-in-step
  rule: submission-refused
  needles: [Ignoring --x11 option for a job step]
  title: --x11 was given to a step, but only a whole job can ask for it
  meaning: srun ran inside an existing job, so it ignored the option.
  advice: Give --x11 to salloc, or to an srun outside any job.
  whose: user
  in_logs: 0
  source: src/srun/srun_job.c
  example: 'srun: error: Ignoring --x11 option for a job step within an existing job.'

- id: slurm-default-partition-unset
  rule: config-warning
  needles: ['read_slurm_conf: default partition not set']
  title: slurm.conf has no default partition
  meaning: No PartitionName line has Default=YES. slurmctld runs anyway, and refuses only jobs that name no partition.
  advice: Add Default=YES to one partition.
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmctld/read_config.c
  example: 'slurmctld: error: read_slurm_conf: default partition not set.'

- id: slurm-immediate-timed-out
  rule: job-waiting
  needles: ['salloc: error: Unable to allocate resources: Connection timed out']
  title: the interactive job got no free nodes within the time that --immediate allows
  meaning: >-
    It waited in the queue, and salloc gave up. The user or the site sets that time with --immediate. The network is not
    at fault.
  advice: Ask for less, try later, or leave out --immediate.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/salloc/salloc.c
  example: 'salloc: error: Unable to allocate resources: Connection timed out'

- id: slurm-step-job-unknown
  rule: command-refused
  needles: [Invalid job id specified]
  pattern: create (?:job )?step
  title: srun tries to start a step in a job that the controller does not have
  meaning: >-
    The job in SLURM_JOB_ID or --jobid is unknown. Usually it has ended, and the variable is left in the environment.
  advice: Unset SLURM_JOB_ID and SLURM_JOBID, or give the id of a running job.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to create step for job 7: Invalid job id specified'

- id: slurm-priority-plugin-basic
  rule: command-refused
  needles: [Only 'priority/multifactor' is supported, not running a supported priority plugin]
  title: sprio has nothing to show, because the cluster does not use priority/multifactor
  meaning: With PriorityType=priority/basic, jobs have no priority factors.
  advice: Use squeue to see their order, or change PriorityType.
  whose: site
  in_logs: 0
  source: src/sprio/sprio.c
  example: 'sprio: Only ''priority/multifactor'' is supported.'

- id: slurm-unknown-command-error
  rule: command-refused
  needles: ['error: ', 'fatal: ']
  pattern: >-
    \bs(?:control|acct|acctmgr|queue|info|cancel|report|stat|run): (?:error|fatal): (?:Invalid|Unknown|Bad|Unrecognized)
    (?!Slurm)
  last_resort: true
  captures:
    said: '(?:error|fatal): ((?:Invalid|Unknown|Bad|Unrecognized) .+)'
  title: a Slurm command does not accept a value that it was given
  meaning: 'It says: "{said}"'
  advice: Compare that value with the command's manual page.
  whose: user
  in_logs: 0
  source: src/scontrol/update_job.c
  example: 'scontrol: error: Invalid ReqSockets value: x'
