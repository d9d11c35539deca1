---
- id: slurm-job-unknown
  rule: command-refused
  needles: [Invalid job id specified]
  title: the controller does not know that job, usually because it has ended
  meaning: >-
    slurmctld forgets a job five minutes after its end by default, and then squeue, scontrol and scancel no longer know
    it. That is the usual reason. Otherwise the id is mistyped or is another cluster's.
  advice: Ask the accounting with `sacct -j JOB`.
  whose: user
  in_logs: 0
  overruled_by: [slurm-allocation-gone, slurm-step-job-unknown]
  source: src/common/slurm_errno.c
  example: 'slurm_load_jobs error: Invalid job id specified'

- id: slurm-job-id-malformed
  rule: command-refused
  needles:
    - JobID must not be
    - JobID can not be
    - JobID larger than
    - JobID includes unexpected
    - 'Job Array ID '
    - 'HetJob component '
    - StepID must not be
    - StepID can not be
    - StepID larger than
    - StepID includes unexpected
    - 'HetStep component '
    - HetJob can not Het step id
    - SLUID is invalid
    - 'error: Invalid job id '
    - 'Invalid job id:'
    - Bad job/step specified
    - at least one job id or filter is required
    - Bad job array element specified
  pattern: must not|can not|larger than|includes unexpected|SLUID|Invalid job id(?! specified)|Bad job|at least one
  captures:
    word: Invalid job id:? ([^\s]+)
    given: 'specified: ([^\s:]+)'
  title: a job id is empty or malformed
  meaning: >-
    The command got something that is no job id. It was "{word|-}". Usually a script passed an empty value, or sbatch's
    whole sentence, because the submission failed or its output was not parsed. It cannot read "{given|-}".
  advice: Take ids from `sbatch --parsable`.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'scancel: error: Invalid job id Submitted'
  cases:
    - when: Submitted
      title: sbatch's whole sentence was passed on as the job's id
      meaning: >-
        The command got "Submitted batch job N" where it needs only the number. The script or tool submits without
        --parsable.
      advice: Take the id from `sbatch --parsable`.
      example: 'sacct: fatal: Bad job/step specified: Submitted batch job 7'

- id: slurm-node-unknown
  rule: command-refused
  needles: [Invalid node name specified]
  title: a node name is not in the controller's slurm.conf
  meaning: The name is misspelt, has a domain or another letter case, or was added after slurmctld started.
  advice: Compare it with `sinfo -N`.
  whose: user
  in_logs: 0
  overruled_by: [slurm-job-node-unknown, slurm-slurmd-not-registered]
  source: src/common/slurm_errno.c
  example: 'slurm_update error: Invalid node name specified'

- id: slurm-node-state-refused
  rule: command-refused
  needles: [Invalid node state specified, Invalid node state transition]
  title: the node cannot go from its present state to the requested one
  meaning: >-
    Usually the node is not down or drained, so there is nothing to resume. A node in the state inval also refuses,
    until its hardware matches slurm.conf.
  advice: Look at State and Reason in `scontrol show node NODE`.
  whose: user
  in_logs: 0
  weight: symptom
  cases:
    - when: from=INVAL
      title: a node cannot be resumed while its registration is invalid
      meaning: >-
        The node still reports less memory, fewer CPUs or fewer GPUs than slurm.conf declares, so Slurm refuses to
        change its state.
      example: 'slurmctld: Invalid node state transition requested for node n1 from=INVAL to=RESUME'
    - when: node (?P<name>\S+) from=(?P<old>\w+) to=(?P<new>\w+)
      meaning: >-
        The node {name} is {old}, and Slurm does not change that to {new}. For example, a node that is already in
        service cannot be resumed.
      example: '[2025-03-04T10:00:01.002] Invalid node state transition requested for node n1 from=IDLE to=RESUME'
  source: src/common/slurm_errno.c
  example: 'slurm_update error: Invalid node state specified'

- id: slurm-reason-needed
  rule: command-refused
  needles: [You must specify a reason when DOWNING or DRAINING]
  title: draining a node needs a reason
  meaning: scontrol refuses state=drain and state=down without one.
  advice: Add reason="TEXT".
  whose: user
  in_logs: 0
  source: src/scontrol/update_node.c
  example: You must specify a reason when DOWNING or DRAINING a node. Request denied

- id: slurm-job-in-other-state
  rule: command-refused
  needles:
    - Job is pending execution
    - Job is no longer pending execution
    - Job is current suspended
    - Job has already started
    - Job is not running
    - Job is not pending nor running
    - Job is not suspended
    - Job is not finished
    - Invalid job state
    - Job step not running
    - Job step is suspended
    - Job step is not currently suspended
  pattern: ^(?!.*Invalid job state specified)
  fallback: true
  captures:
    state: (Job (?:is|has|step) [a-z ]{5,40})
  title: the command does not apply to the job in its present state
  meaning: >-
    Slurm answered: {state|the state does not fit}. Most of a job's request can be changed only while it is pending.
  advice: See its state with `scontrol show job JOB`.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'scontrol: Job is no longer pending execution for job 7'

- id: slurm-job-already-ended
  rule: command-refused
  needles: [Job/step already completing or completed, Job has already finished]
  fallback: true
  title: the job has already ended, or is ending
  meaning: >-
    The command came after the job's end. For srun, the job was cancelled or ran out of time before the step could
    start, or SLURM_JOB_ID still names a job that is over.
  advice: See how it ended with `sacct -j JOB`.
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-step-after-end]
  source: src/common/slurm_errno.c
  example: 'scancel: error: Kill job error on job id 7: Job/step already completing or completed'

- id: slurm-job-busy
  rule: command-refused
  needles:
    - Job can not be altered now, try again later
    - the DB index is being set
    - Job locked by another sibling
    - Cannot signal job
  title: the job is changing state, and cannot be altered at this moment
  meaning: It is starting, ending, or being recorded.
  advice: Try again in a few seconds.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'scancel: error: Kill job error on job id 7: Job can not be altered now, try again later'

- id: slurm-priority-not-kept
  rule: command-refused
  needles: [Changes to job priority are not persistent]
  title: a priority that a user sets does not last
  meaning: The priority plugin computes it again.
  advice: Use `scontrol update jobid=JOB nice=N`.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'scontrol: Changes to job priority are not persistent, change nice instead for job 7'

- id: slurm-cron-job
  rule: command-refused
  needles: [Cannot modify scrontab jobs, Cannot cancel scrontab jobs]
  title: the job belongs to scrontab
  meaning: Such jobs are changed only through the crontab.
  advice: Use `scrontab -e`, or `scancel --cron JOB`.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'scancel: error: Kill job error on job id 7: Cannot cancel scrontab jobs without --cron flag.'

- id: slurm-het-job-part
  rule: command-refused
  needles: [Job not heterogeneous job, individual component of heterogeneous job]
  title: the command needs the leader of a heterogeneous job
  meaning: It was given a single component, or a job that is not heterogeneous.
  advice: Give the leader's id, without +N.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'scontrol: Operation not permitted on individual component of heterogeneous job for job 7'

- id: slurm-operation-off
  rule: command-refused
  needles: [Requested operation is presently disabled, Requested operation not supported on this system]
  title: the operation is switched off or not supported here
  meaning: >-
    The cluster's plugins or settings do not offer it, or the job does not allow it now, as with a requeue after
    --no-requeue.
  advice: Read slurmctld's log for the reason.
  cases:
    - when: not supported on this system
      title: the cluster's plugins or settings do not support the operation
      meaning: This Slurm is not built or set up for what the command asks.
      example: 'scontrol: error: Requested operation not supported on this system'
  whose: user
  in_logs: 0
  overruled_by: [slurm-step-waits]
  source: src/common/slurm_errno.c
  example: 'scontrol: Requested operation is presently disabled for job 7'

- id: slurm-reservation-in-use
  rule: command-refused
  needles: [Requested reservation is in use, Partition is in use, Reservation already started]
  title: a reservation or partition cannot be changed while it is in use
  meaning: Jobs run or wait in it, or it has already begun.
  advice: Find the jobs with `squeue -R NAME` or `squeue -p NAME`, and wait for them or move them.
  cases:
    - when: Partition is in use
      title: a partition cannot be deleted while it has jobs
      meaning: Jobs still run or wait in it.
      advice: Drain the partition, and wait for its jobs or move them.
      example: 'scontrol: error: Partition is in use'
    - when: already started
      title: the start of a reservation cannot be changed after it has begun
      meaning: The reservation is already active.
      advice: Leave out StartTime, or make a new reservation.
      example: 'scontrol: error: Reservation already started'
    - when: reservation is in use
      title: a reservation cannot be deleted or changed while jobs use it
      meaning: Jobs still run or wait in it.
      example: 'scontrol: error: Requested reservation is in use'
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'Error deleting the reservation: Requested reservation is in use'

- id: slurm-reservation-overlaps
  rule: command-refused
  needles: [Requested reservation overlaps with another, Duplicate reservation name]
  title: the reservation clashes with an existing one
  meaning: Another reservation has that name, or has some of those nodes at that time.
  advice: See `scontrol show reservation`. Choose another name, time or nodes, or add Flags=OVERLAP.
  cases:
    - when: Duplicate reservation
      title: a reservation of that name exists already
      meaning: Each reservation needs a name of its own.
      advice: Choose another name, or update the existing reservation.
      example: 'scontrol: error: Duplicate reservation name'
    - when: overlaps with
      meaning: Another reservation has some of those nodes at that time.
      example: 'scontrol: error: Requested reservation overlaps with another reservation'
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'Error creating the reservation: Requested reservation overlaps with another reservation'

- id: slurm-reservation-malformed
  rule: command-refused
  needles:
    - Reservation request lacks users
    - Reservations can't have users and groups
    - Core count for reservation node list
    - Core-based reservation can not be updated
    - Reservation given is not skipable
  captures:
    why: ': ([^:]{20,100})$'
  title: the request for a reservation is incomplete or contradictory
  meaning: >-
    Slurm answered: {why|see the message}. A reservation needs users or groups, or accounts. One of single cores cannot
    be updated, and only a repeating one can be skipped.
  advice: Correct the request, or delete the reservation and create it again.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'Error creating the reservation: Reservation request lacks users, groups or accounts'

- id: slurm-dynamic-node-refused
  rule: command-refused
  needles: [Node already exists in the node table, node table is full]
  title: a dynamic node cannot be added
  meaning: A node of that name exists, or the cluster has MaxNodeCount nodes.
  advice: Delete the old node with `scontrol delete nodename=NODE`, or raise MaxNodeCount and restart slurmctld.
  cases:
    - when: already exists
      title: a node of that name exists already
      meaning: The dynamic node cannot be added, because slurm.conf or an earlier registration has defined its name.
      advice: >-
        Look at it with `scontrol show node NODE`, and give the new node another name. Delete the old one only if it is
        a dynamic node that is no longer in use.
      example: 'scontrol: error: Node already exists in the node table'
    - when: table is full
      title: the cluster already has MaxNodeCount nodes, so no dynamic node can be added
      meaning: By default MaxNodeCount is the number of nodes in slurm.conf, which leaves no room.
      advice: Raise MaxNodeCount in slurm.conf, and restart slurmctld.
      example: 'scontrol: error: Unable to add node, node table is full'
  whose: site
  source: src/common/slurm_errno.c
  example: '[2025-03-04T10:00:01.123] error: Unable to add node, node table is full'

- id: slurm-setting-refused
  rule: command-refused
  needles:
    - Active features not subset of available features
    - Invalid TRESBillingWeights specification
    - Invalid JobDefaults specification
    - Duplicate event trigger
    - QOS Preemption loop detected
  captures:
    why: ': ([^:]{20,100})$'
  title: a new setting contradicts another or is malformed
  meaning: 'Slurm answered: {why|see the message}.'
  advice: Show the object's present settings, and correct the value.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'slurm_update error: Active features not subset of available features'
