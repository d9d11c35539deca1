---
- id: slurm-gather-option-wrong-plugin
  rule: config-warning
  needles: [are only compatible with jobacct_gather/linux]
  title: JobAcctGatherParams has UsePSS or NoShared, which work only with jobacct_gather/linux
  meaning: JobAcctGatherType names another plugin, so that option has no effect.
  advice: Remove the option. Change JobAcctGatherType only while no jobs run.
  whose: site
  in_logs: 0
  source: src/common/read_config.c
  example: 'slurmctld: error: JobAcctGatherParams UsePSS and NoShared are only compatible with jobacct_gather/linux.'

- id: slurm-value-out-of-range
  rule: config-invalid
  needles:
    - ) is less than zero
    - ) is greater than 65535
    - ) is greater than 4294967295
    - ) is out of range
    - ) is greater than 4000001
    - max_script_size cannot exceed
    - is higher than the maximum allowed (
    - MaxDBDMsgs value (
  pattern: value \(|max_script_size|MaxNodeCount
  captures:
    key: (\w+) value \(|(max_script_size|MaxNodeCount)
    value: value \(([^)]*)\)
  title: a number in Slurm's configuration is too large or too small
  meaning: >-
    {key|The setting} cannot have the value {value|that it was given}. Often a template computed it from something that
    was missing.
  advice: Correct the value. `man slurm.conf` gives the range.
  whose: site
  in_logs: 0
  source: src/common/parse_value.c
  example: 'slurmctld: error: RealMemory value (-200) is less than zero'

- id: slurm-tuning-ignored
  rule: config-warning
  needles:
    - 'ignoring SchedulerParameters:'
    - Invalid backfill scheduler
    - Invalid HealthCheckNodeState value
    - Ignoring bad OverTimeLimit
    - Ignoring bad OverSubscribe
    - SchedulerTimeSlice must be at least
    - MaxJobId can not exceed
    - CommunicationParameters option keepalive
    - Ignoring invalid CliFilterPlugins
    - Value for MemorySwappiness is too high
    - Normalizing debug level from
  captures:
    what: '(?:error|warning): (.{1,140}?)\.?$'
  title: a setting has a value that Slurm does not accept, so Slurm uses another
  meaning: 'Slurm runs on, and reports: {what|a bad value}.'
  advice: Correct the setting. `scontrol show config` shows most values that are in use.
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmctld/job_mgr.c
  example: 'slurmctld: error: SchedulerTimeSlice must be at least 5 seconds'

- id: slurm-backfill-limits-odd
  rule: config-warning
  needles: [bf_max_job_test (, bf_node_space_size / 2, Both bf_max_job_user and bf_max_job_assoc]
  title: two limits of the backfill scheduler do not fit each other
  meaning: >-
    One limit in SchedulerParameters is so high, or so placed, that another takes effect first. Scheduling goes on.
  advice: Keep the limits for a user, association or partition below bf_max_job_test.
  whose: site
  in_logs: 0
  weight: remark
  source: src/plugins/sched/backfill/backfill.c
  example: 'slurmctld: warning: bf_max_job_user > bf_max_job_test (600 > 500)'

- id: slurm-accounting-not-stored
  rule: config-warning
  needles: ['Job accounting information gathered, but not stored', you have asked for it not to be stored]
  title: usage of jobs is measured, but no accounting storage keeps it
  meaning: JobAcctGatherType is set and AccountingStorageType is not. Jobs run, and sacct has nothing to show.
  advice: Set up slurmdbd and AccountingStorageType=accounting_storage/slurmdbd, or leave it so.
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmctld/controller.c
  example: 'slurmctld: error: Job accounting information gathered, but not stored'

- id: slurm-priority-needs-accounting
  rule: config-warning
  needles:
    - can only be used with SlurmDBD, ignoring
    - unable to calculate fairshare on empty tree
    - Unable to compute fairshare
  title: job priority by fair share or age needs accounts in slurmdbd, and they are missing
  meaning: >-
    priority/multifactor takes these factors from the accounting database. slurmdbd is not set up, or it has no
    association for the job's owner.
  advice: Set up slurmdbd, and add the accounts and users with sacctmgr.
  whose: site
  in_logs: 0
  source: src/plugins/priority/multifactor/priority_multifactor.c
  example: 'slurmctld: error: PriorityWeightFairshare can only be used with SlurmDBD, ignoring'

- id: slurm-priority-overflow
  rule: config-warning
  needles: [job priority value may overflow]
  title: the PriorityWeight settings add up to more than a priority can hold
  meaning: A job's priority is a 32-bit number. With these weights, different jobs may get the same highest value.
  advice: Scale all weights down by the same factor.
  whose: site
  in_logs: 0
  source: src/common/read_config.c
  example: 'slurmctld: error: PriorityWeight values too high, job priority value may overflow'

- id: slurm-partition-qos-list-unknown
  rule: config-invalid
  needles: [has an invalid AllowQOS, has an invalid DenyQOS]
  captures:
    partition: Partition (\S+) has
    qos: QOS \(([^)]+)\)
  title: a partition's AllowQOS or DenyQOS names a QOS that is not in the accounting database
  meaning: >-
    The partition {partition|in the message} lists {qos|a QOS}, and slurmdbd does not have all of those. slurmctld
    stops.
  advice: Add the QOS with `sacctmgr add qos NAME`, or remove it from the partition.
  whose: site
  in_logs: 0
  source: src/slurmctld/read_config.c
  example: 'slurmctld: fatal: Partition gpu has an invalid AllowQOS (high), please check your configuration'

- id: slurm-partition-group-unknown
  rule: user-lookup-failure
  needles: [Could not find configured group]
  captures:
    group: configured group (\S+)
  title: the controller does not know a group that a partition or reservation names
  meaning: >-
    The group {group|in AllowGroups} does not exist on the controller, or its directory service did not answer. Its
    members are then not let in.
  advice: Run `getent group {group}` on the controller, and correct the name or the directory service.
  whose: site
  in_logs: 0
  source: src/slurmctld/groups.c
  example: 'slurmctld: error: get_group_members: Could not find configured group physics'

- id: slurm-configured-account-unknown
  rule: config-warning
  needles: [No association for account]
  captures:
    account: for account (\S+)
  title: a partition or reservation names an account that is not in the accounting database
  meaning: The account {account|in the message} does not exist on this cluster.
  advice: Add it with sacctmgr, or remove it from AllowAccounts, DenyAccounts or the reservation.
  whose: site
  in_logs: 0
  source: src/slurmctld/read_config.c
  example: 'slurmctld: error: accounts_list_build: No association for account physics'

- id: slurm-profile-conf-incomplete
  rule: config-invalid
  needles:
    - in your acct_gather.conf file
    - must be a positive integer in acct_gather.conf
    - EnergyIPMIPowerSensors is malformed
  captures:
    key: No (\w+) in your|(EnergyIPMI\w+)
  title: acct_gather.conf lacks a valid setting that a gathering plugin needs
  meaning: >-
    slurm.conf turns on a plugin for profiles or energy, which needs {key|a setting} in acct_gather.conf on this host.
  advice: Add or correct that setting, or turn the plugin off.
  whose: site
  in_logs: 0
  source: src/plugins/acct_gather_profile/influxdb/acct_gather_profile_influxdb.c
  example: >-
    slurmd: fatal: No ProfileInfluxDBHost in your acct_gather.conf file. This is required to use the influxdb plugin

- id: slurm-oci-conf-incomplete
  rule: config-invalid
  needles: [oci.conf present but missing required options]
  title: oci.conf lacks the commands that run a container
  meaning: >-
    The file needs either RunTimeRun or both RunTimeCreate and RunTimeStart, and the commands to query, kill and delete.
  advice: Complete it from an example in `man oci.conf`.
  whose: site
  in_logs: 0
  source: src/common/oci_config.c
  example: 'slurmd: error: oci.conf present but missing required options. Rejecting invalid configuration.'

- id: slurm-core-limit-low
  rule: config-warning
  needles: [Core limit is only]
  title: the daemon's limit for core files is low
  meaning: This is only a notice. After a crash there would be no full core file.
  advice: Set LimitCORE=infinity in the unit if you want one.
  whose: site
  in_logs: 0
  weight: remark
  source: src/common/daemonize.c
  example: 'slurmd: error: Core limit is only 0 KB'

- id: slurm-daemon-cpu-limit
  rule: config-warning
  needles: [process CPU time limit is]
  title: slurmd was started with a limit on its CPU time
  meaning: slurmd and the jobs under it inherit that limit, and are killed when they reach it.
  advice: Start slurmd with systemctl, not from a shell that has `ulimit -t` set.
  whose: site
  in_logs: 0
  source: src/slurmd/slurmstepd/ulimits.c
  example: 'slurmd: error: Slurmd process CPU time limit is 3600 seconds'

- id: slurm-slow-process-tracking
  rule: config-warning
  needles: [much slower algorithm with proctrack/pgid]
  title: ProctrackType=proctrack/pgid makes measuring jobs slow
  meaning: This is only a notice.
  advice: Change to proctrack/cgroup or proctrack/linuxproc while no jobs run.
  whose: site
  in_logs: 0
  weight: remark
  source: src/interfaces/jobacct_gather.c
  example: >-
    slurmctld: warning: We will use a much slower algorithm with proctrack/pgid, use Proctracktype=proctrack/linuxproc

- id: slurm-unit-variable-unset
  rule: config-warning
  needles: [Referenced but unset environment variable]
  pattern: SLURM\w+_OPTIONS
  title: the unit's variable for extra options is not set, which is harmless
  meaning: systemd only notes that there are no extra options. If the daemon fails, the reason is in another line.
  advice: Do nothing about this line.
  whose: site
  in_logs: 0
  weight: remark
  source: systemd
  example: 'slurmd.service: Referenced but unset environment variable evaluates to an empty string: SLURMD_OPTIONS'
