---
- id: slurm-partition-time
  rule: job-limit-reached
  needles: [PartitionTimeLimit]
  title: the job asks for more time than its partition's MaxTime
  meaning: The job's time limit is above what the partition allows, so it will never start there.
  advice: See `sinfo -o '%P %l'`. Lower it with `scontrol update jobid={job} timelimit=TIME`, or use another partition.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 debug job.sh alice PD 0:00 1 (PartitionTimeLimit)

- id: slurm-partition-nodes
  rule: job-limit-reached
  needles: [PartitionNodeLimit]
  title: the job asks for more or fewer nodes than its partition allows or has
  meaning: >-
    The node count is outside MinNodes and MaxNodes of the partition, or above the number of its nodes. Old releases
    also say this when the nodes are down.
  advice: Compare it with `scontrol show partition`. Change -N, or use another partition.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 9 (PartitionNodeLimit)

- id: slurm-partition-unfit
  rule: job-request-unsatisfiable
  needles: [PartitionConfig]
  title: the job asks for more than its partition's nodes or limits offer
  meaning: >-
    The CPUs, memory or nodes of the request do not fit the partition as it is configured, so the job will never start
    there.
  advice: Compare `scontrol show job {job}` with `scontrol show partition` and `sinfo -N -o '%N %c %m'`.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (PartitionConfig)

- id: slurm-partition-down
  rule: queue-disabled
  needles: [PartitionDown, PartitionInactive]
  title: the job's partition is down or inactive
  meaning: An administrator has stopped the partition, so none of its jobs starts.
  advice: When it is ready, run `scontrol update partitionname=NAME state=up`.
  whose: site
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (PartitionDown)

- id: slurm-bad-constraints
  rule: job-request-unsatisfiable
  needles: [BadConstraints]
  title: no node can satisfy the job's constraints
  meaning: >-
    The features, CPUs or layout that the job asks for fit no nodes of its partition. The nodes may have changed since
    it was submitted.
  advice: Compare `scontrol show job {job}` with `sinfo -N -o '%N %c %m %f'`, and submit a request that fits.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (BadConstraints)

- id: slurm-waits-for-features
  rule: job-waiting
  needles: [Constraints]
  pattern: (?:^|\(|Reason=|(?:PENDING|\bPD)[ |,](?:[\d:-]+ )*)Constraints(?:[),|]|$| Dependency=| \d| N/A)
  title: the job waits for nodes with the features that it asks for
  meaning: Nodes with those features exist, and none can be used now.
  advice: See them with `sinfo -o '%f %t %N'`.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (Constraints)

- id: slurm-memory-over-limit
  rule: job-limit-reached
  needles: [MaxMemPerLimit]
  title: the job asks for more memory than its partition allows
  meaning: The request is above MaxMemPerNode or MaxMemPerCPU.
  advice: See `scontrol show partition`. Lower --mem, or ask for more CPUs.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (MaxMemPerLimit)

- id: slurm-account-not-valid
  rule: job-held
  needles: [InvalidAccount, has invalid account, ineligible due to invalid association]
  title: the controller finds no valid account for the job
  meaning: >-
    The user's association was removed, or slurmctld has no accounting data because slurmdbd is down or not set up.
    Without slurmdbd, some releases show this for every waiting job, and still start it after a delay.
  advice: >-
    Run `sacctmgr show assoc user=USER`, and check that slurmdbd runs. `scontrol update jobid={job} account=ACCOUNT`
    gives it another.
  cases:
    - when: Reservation request has invalid account (?P<name>\S+)
      title: a reservation names an account that is not in the accounting database
      meaning: The controller knows no account {name}, so it refuses the reservation.
      advice: Correct the name, or add the account with sacctmgr.
      example: '[2025-03-04T10:00:01.002] Reservation request has invalid account physics'
  whose: site
  in_logs: 5
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (InvalidAccount)

- id: slurm-qos-not-valid
  rule: job-held
  needles:
    - InvalidQOS
    - QOSNotAllowed
    - QOS not permitted to use this partition
    - QOS_not_permitted_to_use
    - ineligible due to invalid qos
  captures:
    rule: partition \((\S+ (?:allows|denies) [^)]+)\)
  title: the job's QOS is not allowed in its partition or for its account
  meaning: The QOS was removed, or the partition's AllowQos or the user's association does not include it.
  advice: Compare it with `scontrol show partition`, and run `scontrol update jobid={job} qos=QOS`.
  cases:
    - when: NotAllowed|not.permitted
      title: the job's QOS is not allowed in its partition
      meaning: 'The partition''s AllowQos does not include it, or its DenyQos does. Slurm says: {rule|-}.'
      example: |-
        JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
        7 batch a bob PD 0:00 1 (QOSNotAllowed)
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (QOSNotAllowed)

- id: slurm-account-not-allowed
  rule: job-held
  needles: [AccountNotAllowed, account not permitted to use this partition, account_not_permitted_to_use]
  captures:
    rule: partition \((\S+ (?:allows|denies) [^)]+)\)
  title: the job's account is not allowed in its partition
  meaning: 'The partition''s AllowAccounts or DenyAccounts excludes it. Slurm says: {rule|-}.'
  advice: Compare it with `scontrol show partition`, and use another account or partition.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (AccountNotAllowed)

- id: slurm-waits-for-licenses
  rule: job-waiting
  needles: [Licenses, Licenses currently unavailable]
  pattern: >-
    (?:^|\(|Reason=|(?:PENDING|\bPD)[ |,](?:[\d:-]+ )*)Licenses(?:[),|]|$| Dependency=| \d| N/A)|Licenses currently
  title: the job waits for a license
  meaning: Other jobs or a reservation hold the licenses that it asks for.
  advice: See `scontrol show licenses`.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (Licenses)

- id: slurm-array-throttled
  rule: job-waiting
  needles: [JobArrayTaskLimit]
  title: the array runs as many tasks at once as its owner allowed
  meaning: The number after % in --array limits the tasks that run together.
  advice: Change it with `scontrol update jobid={job} arraytaskthrottle=N`.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/common/job_state_reason.c
  example: 7_[3-9%2] batch job.sh alice PD 0:00 1 (JobArrayTaskLimit)

- id: slurm-waits-for-prolog
  rule: job-waiting
  needles: [Prolog, Cleaning, ctld is still running, SlurmctldProlog is still running]
  pattern: >-
    (?:^|\(|Reason=|(?:PENDING|\bPD)[ |,](?:[\d:-]+ )*)(?:Prolog|Cleaning)(?:[),|]|$| Dependency=| \d| N/A)|is still
    running
  title: the job waits for a prolog, or for the cleanup of its earlier run
  meaning: A site script is still running for the job. If that lasts minutes, the script hangs.
  advice: Look for the script's process on the controller and on the job's nodes.
  cases:
    - when: Cleaning
      title: the job waits for the cleanup of its earlier run
      meaning: >-
        It was requeued, and its nodes have not all finished ending it. If that lasts minutes, an epilog or a process
        hangs there.
      example: |-
        JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
        7 batch a bob PD 0:00 1 (Cleaning)
  whose: site
  in_logs: 0
  weight: symptom
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (Prolog)

- id: slurm-waits-for-scheduler
  rule: job-waiting
  needles: [SchedDefer, FedJobLock]
  title: the job waits for the next scheduling cycle
  meaning: >-
    SchedulerParameters=defer puts off the first attempt, or another cluster of the federation is trying to start the
    job.
  advice: Wait a minute, and look again.
  cases:
    - when: FedJobLock
      title: another cluster of the federation is trying to start the job
      meaning: The job waits until that cluster gives up its lock.
      example: |-
        JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
        7 batch a bob PD 0:00 1 (FedJobLock)
  whose: user
  in_logs: 0
  weight: remark
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (SchedDefer)

- id: slurm-waits-for-burst-buffer
  rule: job-waiting
  needles: [BurstBufferResources, BurstBufferStageIn, BurstBufferOperation, Waiting for burst buffer]
  title: the job waits for its burst buffer
  meaning: There is no room yet, its files are still being copied in, or an operation on the buffer failed.
  advice: See `scontrol show burstbuffer`.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (BurstBufferStageIn)

- id: slurm-powered-nodes-limit
  rule: job-limit-reached
  needles: [MaxPoweredUpNodes, Max powered up nodes reached]
  title: as many nodes are powered up as the site allows
  meaning: The job needs another node to be started, and max_powered_nodes is reached.
  advice: Wait, or raise max_powered_nodes in SlurmctldParameters.
  whose: site
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (MaxPoweredUpNodes)

- id: slurm-imex-channels
  rule: job-waiting
  needles: [NvidiaImexChannels]
  title: the job waits for a free NVIDIA IMEX channel
  meaning: Running jobs hold all the channels.
  advice: Wait, or raise imex_channel_count in SwitchParameters.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (NvidiaImexChannels)

- id: slurm-system-failure
  rule: job-launch-failure
  needles: [SystemFailure, FrontEndDown]
  title: a failure of Slurm, a file system or the network stopped the job
  meaning: >-
    The controller could not start or keep the job, as when its script is missing from StateSaveLocation or the front
    end node is down.
  advice: Search slurmctld's log for the job's id.
  cases:
    - when: FrontEndDown
      title: the cluster's front end node is down
      meaning: This Slurm starts jobs through a front end node, and none is available.
      advice: Check slurmd on it, and its state with `scontrol show frontend`.
      example: |-
        JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
        7 batch a bob PD 0:00 1 (FrontEndDown)
  whose: site
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (SystemFailure)
