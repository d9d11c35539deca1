---
- id: slurm-jobs-per-hour
  rule: job-limit-reached
  needles: [Reached jobs per hour limit]
  title: the user has submitted as many jobs in this hour as the site allows
  meaning: The plugin job_submit/throttle counts each user's submissions against jobs_per_user_per_hour.
  advice: Wait, or submit the work as one job array.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/plugins/job_submit/throttle/job_submit_throttle.c
  example: 'sbatch: error: Reached jobs per hour limit'

- id: slurm-site-budget-empty
  rule: job-limit-reached
  needles:
    - node hour balance
    - Job cost estimated at
    - exceed the available balance
    - insufficient balance
    - Insufficient balance
    - allocation has expired
    - not have enough SUs
  pattern: '(?:error|ERROR): .*(?:balance|allocation has expired|enough SUs)'
  captures:
    words: '(?:error|ERROR): (.{1,220})'
  title: the site's submit filter finds too little or no allocation for the job's account
  meaning: >-
    The site charges jobs to an allocation, and this account's does not cover the job. A job's cost is its size times
    its whole time limit. The filter says: "{words|-}"
  advice: Check the account's name and balance with the site's tools. Ask for less time, or for a larger allocation.
  reads_inner_error: false
  whose: user
  in_logs: 0
  needs_name: true
  source: The submit filters of sites that charge for jobs
  example: 'sbatch: error: Project p1 has insufficient balance for this job'

- id: slurm-account-invalid
  rule: submission-refused
  needles:
    - Invalid account or account/partition combination
    - invalid account or partition for user
    - Invalid or unknown association
  title: the user has no association with that account and partition in the accounting database
  meaning: >-
    The user may not use that account in that partition. Usually the job names no account or a wrong one, where the
    partition needs a certain one. A new user may not have been added with sacctmgr at all.
  advice: >-
    Run `sacctmgr show assoc user=USER`, and submit with an account from it. `sacctmgr add user USER account=ACCOUNT`
    adds one. If it is listed, slurmctld has not heard of it from slurmdbd: restart slurmctld.
  whose: user
  in_logs: 10
  overruled_by: [slurm-site-budget-empty]
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified'
  cases:
    - when: for user (?P<uid>\d+), account '(?P<name>[^']*)', and partition '(?P<part>[^']*)'
      meaning: >-
        The user with uid {uid} has no association with the account {name} in the partition {part}. An account of (null)
        means that the job named none, and the user has no default one.
      example: >-
        [2025-03-04T10:00:01.002] _job_create: invalid account or partition for user 1000, account 'physics', and
        partition 'batch'
    - beside: 'Guessed SLURM account: (?P<guessed>\S+)'
      title: Snakemake guessed an account that the user may not use for this job
      meaning: >-
        No account was set, so Snakemake took {guessed} from the user's earlier jobs. The user has no association with
        it in this partition.
      advice: Set slurm_account in the default resources.
      example: |-
        Guessed SLURM account: lab
        sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
    - beside: (?:--account[= ]|(?:SBATCH|sbatch|srun|salloc)\b.* -A ?)(?P<account>[\w<$][^\s'",]*)
      meaning: >-
        The job names the account {account}. That account does not exist on this cluster, the user is not in it, or it
        may not use the job's partition.
      example: |-
        $ sbatch -A physics a.sh
        sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
    - beside: Unable to guess SLURM account
      title: Snakemake submitted the job without an account, and the cluster needs one
      meaning: >-
        Snakemake was given no account and could not guess one. The user has no default account that may use this
        partition.
      advice: Set slurm_account in Snakemake's default resources.
      example: |-
        Unable to guess SLURM account. Trying to proceed without.
        sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified

- id: slurm-qos-invalid
  rule: submission-refused
  needles: [Invalid qos specification, Invalid QOS specification]
  title: the job's QOS is not one that this user and account may use here
  meaning: >-
    Usually --qos names a QOS that the user's account was not granted, or that this cluster does not have. Otherwise the
    partition admits only certain ones, and the job names none of them.
  advice: Compare --qos with `sacctmgr show assoc user=USER format=account,partition,qos` and `scontrol show partition`.
  whose: user
  in_logs: 0
  cases:
    - when: relative QOS
      title: a relative QOS is used by more than one partition
      meaning: A QOS with the flag Relative can belong to only one partition of a cluster.
      advice: Give each partition a QOS of its own.
      example: >-
        scontrol: error: Invalid QOS specification, relative QOS can only be used in a single partition per cluster.
    - beside: --qos[= ](?P<qos>\w[\w.-]*)
      meaning: >-
        The job asks for the QOS {qos}. This cluster does not have it, the user's account was not granted it, or the
        partition does not admit it.
      example: |-
        $ sbatch --qos=long a.sh
        sbatch: error: Batch job submission failed: Invalid qos specification
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Invalid qos specification'

- id: slurm-policy-violated
  rule: job-limit-reached
  needles: [Job violates accounting/QOS policy, exceeded association/QOS limit for user]
  title: the job is over a limit of its QOS or account
  meaning: >-
    The job breaks a limit that the accounting database sets for its QOS or account, and this line does not say which.
    Most often the user has reached the limit on submitted jobs, or the job asks for more time or resources than one job
    may have.
  advice: Compare the request with `sacctmgr show qos` and `sacctmgr show assoc user=USER`.
  whose: user
  in_logs: 20
  weight: symptom
  overruled_by: [slurm-jobs-per-hour, slurm-site-budget-empty]
  source: src/common/slurm_errno.c
  example: >-
    sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or
    time limits)

- id: slurm-time-limit-invalid
  rule: job-limit-reached
  needles:
    - Requested time limit is invalid
    - job's time limit greater than partition's
    - Invalid time-min specification (
  title: the job asks for more time than its partition allows
  meaning: >-
    Its --time is above the partition's MaxTime. That is the usual reason for this answer. Less often the job gives no
    time limit where the partition requires one.
  advice: Compare --time with `sinfo -o '%P %l'`. Ask for less, or use another partition.
  whose: user
  in_logs: 0
  overruled_by: [slurm-site-budget-empty]
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)'
  cases:
    - when: partition's \((?P<asked>\d+) > (?P<most>\d+)\)
      meaning: The job asks for {asked} minutes, and the MaxTime of its partition is {most}.
      example: '[2025-03-04T10:00:01.002] _valid_job_part: job''s time limit greater than partition''s (120 > 60)'
    - when: time-min
      title: the job's --time-min is above its time limit or its partition's
      meaning: >-
        The least time that the job accepts is more than its --time, the MaxTime of its partition, or what is left
        before its --deadline.
      advice: Lower --time-min, or leave it out.
      example: >-
        sbatch: error: Batch job submission failed: Invalid time-min specification (exceeds job's time or other limits)
    - beside: (?i)(?:specify|provide|missing|no) (?:a |the )?(?:run ?time|wall ?time|time ?limit)
      title: the job gives no time limit, and the site requires one
      meaning: The site refuses jobs without --time.
      advice: Add --time to the job.
      example: |-
        sbatch: Please specify a time limit.
        sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)
    - beside: (?:--time[= ]|(?:SBATCH|sbatch|srun|salloc)\b.* -t ?)(?P<limit>[0:-]*[1-9][\d:-]*)
      meaning: >-
        The job asks for the time {limit}, which is above the MaxTime of its partition. A plain number means minutes.
      example: |-
        $ sbatch --time=9-00:00:00 a.sh
        sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)

- id: slurm-time-limit-missing
  rule: submission-refused
  needles: ['Time limit specification required, but not provided']
  title: the site requires a time limit, and the job has none
  meaning: A submit plugin refuses jobs without --time.
  advice: Add --time.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Time limit specification required, but not provided'
