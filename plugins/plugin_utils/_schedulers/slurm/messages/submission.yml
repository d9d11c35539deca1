---
- id: slurm-partition-unknown
  rule: submission-refused
  needles: [Invalid partition name specified, invalid partition specified]
  captures:
    partition: 'partition specified: (\S+)'
  title: the job names a partition that does not exist
  meaning: >-
    This cluster has no partition {partition|of that name}. Names are case-sensitive, and scripts from other sites often
    bring their own.
  advice: 'Choose one from `sinfo -s`, and check -p, the #SBATCH lines and SBATCH_PARTITION.'
  whose: user
  in_logs: 0
  overruled_by: [slurm-option-value-unexpanded]
  source: src/common/slurm_errno.c
  example: 'sbatch: error: invalid partition specified: gpu'
  cases:
    - when: 'partition specified: (?:\(null\)|None\b|null\b)'
      title: the job's partition was left unset
      meaning: The tool that wrote the job had no partition to fill in, and passed {partition} as its name.
      example: 'sbatch: error: invalid partition specified: None'
    - when: 'partition specified: ["''][\w-]+["'']'
      title: the partition's name reached Slurm with quotes in it
      meaning: Slurm looked for a partition named {partition}, with the quotes. A tool or script quoted the name twice.
      example: 'sbatch: error: invalid partition specified: "batch"'
    - when: 'partition specified: --?[a-z]'
      title: the job's partition was left empty, so the next option was taken for its name
      meaning: Nothing followed -p, and Slurm read {partition} as the partition. Usually a variable was not set.
      example: 'sbatch: error: invalid partition specified: --time=10'

- id: slurm-no-default-partition
  rule: submission-refused
  needles: [No partition specified or system default partition]
  title: the job names no partition, and the cluster has no default one
  meaning: No PartitionName line has Default=YES.
  advice: Submit with -p, or make one partition the default.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: No partition specified or system default partition'

- id: slurm-group-not-allowed
  rule: authorization-denied
  needles:
    - User's group not permitted to use this partition
    - not in group permitted to use this partition
    - not_in_group_permitted_to_use
  captures:
    groups: 'groups allowed: ([\w.,-]+)'
  title: the user is in none of the groups that the partition allows
  meaning: The partition has AllowGroups, and the controller does not see the user in any of them. It allows {groups|-}.
  advice: >-
    Compare `id USER` on the controller with `scontrol show partition`. slurmctld notices a new member after
    GroupUpdateTime.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: User''s group not permitted to use this partition'

- id: slurm-nodes-not-in-partition
  rule: job-request-unsatisfiable
  needles: [Requested nodes not in this partition]
  title: the job asks for nodes that are not in its partition
  meaning: A node in --nodelist belongs to another partition.
  advice: Find its partition with `sinfo -N`, and submit there.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Requested nodes not in this partition'

- id: slurm-script-not-stored
  rule: spool-disk-full
  needles: [I/O error writing script/environment to file]
  title: the controller cannot store the job, because StateSaveLocation is full or not writable
  meaning: >-
    slurmctld writes each job's script into StateSaveLocation, and that failed. Usually that file system on the
    controller is full. It is not the user's quota.
  advice: On the controller, run `df -h` and `df -i` on StateSaveLocation, and check that it belongs to SlurmUser.
  whose: site
  cured_by: slurm_state_owner
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: I/O error writing script/environment to file'

- id: slurm-job-table-full
  rule: job-table-full
  needles:
    - MaxJobCount limit from slurm.conf reached
    - MaxJobCount limit reached
    - Unable to create job record, try again
    - job queue full, sleeping and retrying
    - temporarily unable to accept job
    - 'submission failed: Resource temporarily unavailable'
    - exhausted our supply of valid job id
  title: the controller holds as many jobs as MaxJobCount allows, or is too busy to take more
  meaning: >-
    slurmctld takes no new job for now. Usually the queue has reached MaxJobCount, which is 10,000 by default. Every
    task of an array counts, and so do jobs that ended less than MinJobAge ago.
  advice: >-
    Compare `squeue -rh | wc -l` with MaxJobCount. Raise it and restart slurmctld, or limit each user with
    MaxSubmitJobs.
  cases:
    - when: exhausted our supply
      title: the controller has no free job id
      meaning: Every id between FirstJobId and MaxJobId is in use, so slurmctld takes no new job.
      advice: Raise MaxJobId, or wait for jobs to end.
      example: >-
        [2025-03-04T10:00:01.002] error: We have exhausted our supply of valid job id values. FirstJobId=1 MaxJobId=1000
    - when: MaxJobCount
      title: the controller holds as many jobs as MaxJobCount allows
      meaning: >-
        slurmctld takes no new job for now. Every task of an array counts, and so do jobs that ended less than MinJobAge
        ago.
      example: 'sbatch: error: Batch job submission failed: MaxJobCount limit reached'
  whose: site
  source: src/slurmctld/job_mgr.c
  example: '[2025-03-04T10:00:01.123] error: job_allocate: MaxJobCount limit from slurm.conf reached (10000)'

- id: slurm-license-invalid
  rule: job-request-unsatisfiable
  needles: [Invalid license specification]
  pattern: ^(?!.*rc\[0x)
  title: the job asks for a license that does not exist, or for more than there are
  meaning: The name or count in --licenses does not fit the cluster's licenses.
  advice: Compare it with `scontrol show licenses`.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Invalid license specification'

- id: slurm-array-invalid
  rule: submission-refused
  needles: [Invalid job array specification]
  title: the job array goes beyond the cluster's MaxArraySize
  meaning: >-
    That is the usual reason for this answer. The highest index must be below MaxArraySize, which is 1001 by default.
    Less often the range is malformed, as with 1-0 from an empty list.
  advice: See `scontrol show config | grep -i array`. Split the array, or raise MaxArraySize.
  whose: user
  in_logs: 0
  cases:
    - beside: --array[= ](?P<range>\d+-\d{4,}\S*)
      meaning: >-
        The array is {range}. Its highest index must be below MaxArraySize, which is 1001 by default, however few tasks
        it has.
      example: |-
        $ sbatch --array=1-5000 a.sh
        sbatch: error: Batch job submission failed: Invalid job array specification
    - beside: --array[= ](?P<range>(?:1-0|\d+--\d+|\d+-|\S*[${]\S*))(?!\S)
      title: the job array's range is malformed
      meaning: The range {range} is not valid. A script built it from an empty list or an unset variable.
      advice: Print the option before submitting.
      example: |-
        $ sbatch --array=1-0 a.sh
        sbatch: error: Batch job submission failed: Invalid job array specification
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Invalid job array specification'

- id: slurm-dependency-invalid
  rule: submission-refused
  needles: [Job dependency problem]
  title: the job's --dependency does not name a valid job id
  meaning: >-
    Usually the id is empty or malformed, because the earlier submission failed, or a script passed on sbatch's whole
    sentence "Submitted batch job N". Otherwise that job ended more than five minutes ago, and the controller has
    forgotten it.
  advice: >-
    Print the option before submitting. Take ids from `sbatch --parsable`, and leave out jobs that have already ended.
  whose: user
  in_logs: 0
  weight: symptom
  cases:
    - beside: (?P<given>\bafter[a-z]*:(?:(?=[ ,:'"])|Submitted|None)|\bafter[a-z]*:(?!\S))
      meaning: >-
        The dependency is "{given}", with no job id after the colon. The earlier submission failed, or its output was
        not reduced to the number.
      example: |-
        $ sbatch -d afterok: a.sh
        sbatch: error: Batch job submission failed: Job dependency problem
    - beside: \bafter(?:ok|notok):(?P<other>\d+)(?![\w.])
      title: the job depends on a job that the controller does not have
      meaning: >-
        The dependency names job {other}. Usually that job ended more than five minutes ago, so the controller has
        forgotten it and cannot tell how it ended.
      example: |-
        $ sbatch -d afterok:5 a.sh
        sbatch: error: Batch job submission failed: Job dependency problem
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Job dependency problem'

- id: slurm-partition-closed
  rule: queue-disabled
  needles: [Required partition not available (inactive or drain), Partition in DOWN state]
  title: the partition is drained, inactive or down
  meaning: An administrator has closed the partition, so it takes or starts no jobs.
  advice: Use another one, or open it with `scontrol update partitionname=NAME state=up`.
  cases:
    - when: inactive or drain
      title: the partition is drained or inactive, so it takes no new jobs
      meaning: An administrator or a tool has closed the partition, as for maintenance.
      example: 'sbatch: error: Batch job submission failed: Required partition not available (inactive or drain)'
    - when: DOWN state
      title: the partition is down, so it starts no jobs
      meaning: Jobs may be submitted to it, and wait until its state is UP again.
      example: 'sbatch: error: Partition in DOWN state'
  whose: site
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Required partition not available (inactive or drain)'

- id: slurm-submissions-disabled
  rule: queue-disabled
  needles: [System submissions disabled]
  title: an administrator has switched submissions off
  meaning: The cluster takes no new jobs, as during maintenance.
  advice: Ask the administrator when it opens again.
  whose: site
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: System submissions disabled'
