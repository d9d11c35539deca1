---
- id: slurm-accounting-needs-administrator
  rule: authorization-denied
  needles:
    - Only admins/
    - Only admins can
    - does not have sufficient privileges to
    - is not in the accounting system, can't
    - tried to add associations where they were not allowed
    - only administrators can look at
  captures:
    action: Only admins\S* can ([a-z ]{3,50})
  title: the caller is no administrator or coordinator in Slurm's accounting
  meaning: >-
    slurmdbd allows that only to root, SlurmUser, users with an AdminLevel, and in part to an account's coordinators.
    The refused action was to {action|-}.
  advice: Run it as root, or ask an administrator for the right.
  whose: user
  in_logs: 0
  source: src/plugins/accounting_storage/mysql/as_mysql_assoc.c
  example: 'slurmdbd: error: Only admins/operators/coordinators can add accounts'

- id: slurm-coordinator-lacks-qos
  rule: authorization-denied
  needles: [does not have the access to all the qos requested]
  captures:
    qos: qos requested \(([^)]+)\)
  title: a coordinator tried to hand out a QOS that the coordinator may not use
  meaning: A coordinator can pass on only the QOS that they have themselves. The request was for {qos|-}.
  advice: Let an administrator make the change.
  whose: user
  in_logs: 0
  source: src/plugins/accounting_storage/mysql/as_mysql_assoc.c
  example: >-
    slurmdbd: error: Coordinator alice(1000) does not have the access to all the qos requested (3), so they can't add to
    account physics with it.

- id: slurm-sacctmgr-name-missing
  rule: command-refused
  needles:
    - Need name of account to add
    - Need name of user to add
    - Need name of cluster to add
    - Need name of qos to add
    - Need name of account or wckey to add
    - Need name of resource to add
    - Need a default account for these users
    - No conditions given to remove
    - We need a cluster to dump
    - No blank names are allowed
  captures:
    what: Need (?:name of|a) ([a-z ]{3,20}?) (?:to add|for these)|We need a (cluster)
  title: the sacctmgr command lacks a name that it needs
  meaning: >-
    A name is missing or empty, as when a shell variable is not set. A new user also needs an account. The command lacks
    the {what|-}.
  advice: Write it as in `sacctmgr add user USER account=ACCOUNT`.
  cases:
    - when: No conditions given
      title: sacctmgr was not told what to remove
      meaning: >-
        The command has no condition, such as a name, so sacctmgr removed nothing. A shell variable may have been empty.
      advice: Check the names in the command before you run it again.
      example: |-
        $ sacctmgr delete user
         No conditions given to remove, not executing.
  whose: user
  in_logs: 0
  source: src/sacctmgr/account_functions.c
  example: 'sacctmgr: Need name of account to add user to.'

- id: slurm-sacctmgr-cluster-missing
  rule: command-refused
  needles: [This cluster ', Failed to find cluster]
  pattern: This cluster '[^']*' doesn't exist|find cluster \S+ in database
  captures:
    cluster: This cluster '([^']+)'|find cluster (\S+)
  title: the cluster that the command names is not in the accounting database
  meaning: >-
    slurmdbd does not know the cluster {cluster|in the command}. The name is misspelt, or the cluster was not added yet.
  advice: Compare the name with `sacctmgr show cluster`. Add a new cluster with `sacctmgr add cluster NAME`.
  whose: site
  in_logs: 0
  overruled_by: [slurm-account-parent]
  source: src/sacctmgr/common.c
  example: 'sacctmgr: This cluster ''alpha'' doesn''t exist.'

- id: slurm-sacctmgr-entry-missing
  rule: command-refused
  needles:
    - You specified a non-existent account
    - You specified a non-existent user
    - no association for parent
    - You need to add this parent
  captures:
    name: non-existent \w+ '([^']+)'|for parent (\S+)|this parent \(([^)]+)\)
  title: the account or user that the command builds on is not in the accounting database
  meaning: '{name|It} must be added on this cluster first.'
  advice: Look with `sacctmgr show assoc tree`, and add it.
  whose: user
  in_logs: 0
  source: src/sacctmgr/user_functions.c
  example: 'sacctmgr: You specified a non-existent account ''physics''.'

- id: slurm-sacctmgr-default-held
  rule: command-refused
  needles:
    - have these as their Default Accounts
    - have these as their Default QOS
    - You must change the default account of these users
    - no longer has a default account
  title: an account or QOS cannot be removed while it is somebody's default
  meaning: The listed users or associations would be left without a default.
  advice: Give them another DefaultAccount or DefaultQOS first.
  whose: user
  in_logs: 0
  source: src/sacctmgr/account_functions.c
  example: 'sacctmgr: Users listed below have these as their Default Accounts.'

- id: slurm-sacctmgr-not-changeable
  rule: command-refused
  needles:
    - Can't modify the name of an account
    - Can't modify the cluster of an account
    - not allowed to remove the root account
    - is not a valid option for the root association
    - Raw usage can only be set to 0
    - You can't make an account be a child of it
    - You can't set qos equal to something and then add
  captures:
    what: ((?:Can't modify the|not allowed to remove|Raw usage can|You can't) [^.]{1,90})
  title: sacctmgr cannot make that kind of change
  meaning: >-
    Slurm's accounting does not allow it, even for root. Often a condition stands after set, where it belongs after
    where. It says: "{what|-}".
  advice: See `man sacctmgr`. To rename an account, add a new one and move its users.
  whose: user
  in_logs: 0
  source: src/sacctmgr/account_functions.c
  example: 'sacctmgr: Can''t modify the name of an account'

- id: slurm-sacctmgr-time-invalid
  rule: command-refused
  needles: [Bad MaxWall time format, Bad GrpWall time format, Bad PreemptExemptTime format, Invalid purge unit]
  captures:
    value: 'time format: (\S+)|purge unit ''([^'']*)'''
  title: a time in an accounting setting is not in a form that Slurm knows
  meaning: >-
    A limit is written as minutes, HH:MM:SS or DAYS-HH:MM:SS. A purge time is a number with hours, days or months. It
    was given as {value|-}.
  advice: Correct the value, as in MaxWall=2-00:00:00.
  whose: user
  in_logs: 0
  source: src/sacctmgr/association_functions.c
  example: 'sacctmgr: Bad MaxWall time format: 2d'

- id: slurm-sacctmgr-option-unknown
  rule: command-refused
  needles: ['sacctmgr: invalid option --', 'sreport: invalid option --']
  captures:
    letter: option -- '?(\w)
  title: sacctmgr or sreport was given an option that it does not have
  meaning: >-
    This command has no option -{letter|X} in this release. sacctmgr takes the cluster and other conditions as words,
    such as cluster=NAME, and not as -M.
  advice: Correct the program that calls it. `sacctmgr --help` lists the options.
  whose: user
  in_logs: 0
  source: src/sacctmgr/sacctmgr.c
  example: 'sacctmgr: invalid option -- ''z'''

- id: slurm-sacctmgr-file-malformed
  rule: command-refused
  needles:
    - Problem with line(
    - Nothing after object name
    - You need to specify a cluster name first with
    - Misformatted line(
  captures:
    line: line\((\d+)\)
  title: the file for sacctmgr load is malformed
  meaning: >-
    sacctmgr stopped at line {line|N}. The file needs a Cluster line first, each Parent before its children, and options
    as Key=Value with colons between them.
  advice: Compare it with the output of `sacctmgr dump CLUSTER`.
  whose: user
  in_logs: 0
  source: src/sacctmgr/file_functions.c
  example: 'sacctmgr: error: Problem with line(12)'

- id: slurm-archive-not-usable
  rule: command-refused
  needles:
    - Problem loading archive file
    - Problem dumping archive
    - Can't save archive, create file
    - No archive dir given
  captures:
    why: 'Problem (?:loading archive file|dumping archive): (.{3,100})'
  title: slurmdbd could not write or load an archive
  meaning: >-
    slurmdbd opens the file itself, on its own host and as SlurmUser, so usually the path or its rights are wrong. A
    load also fails if the file is damaged or the database refuses its records. The answer was: {why|-}.
  advice: Read slurmdbd's log. Give a full path on slurmdbd's host that SlurmUser can use.
  whose: site
  in_logs: 0
  source: src/sacctmgr/archive_functions.c
  example: 'sacctmgr: Problem loading archive file: Unspecified error'

- id: slurm-runaway-check-needs-controller
  rule: server-unreachable
  needles: ['is not up, can''t check running jobs']
  captures:
    cluster: on cluster (\S+) is
  title: runaway jobs cannot be checked, because the cluster's slurmctld is not registered with slurmdbd
  meaning: >-
    sacctmgr compares the database with the controller's queue, and slurmdbd has no address for that controller. The
    cluster is {cluster|-}.
  advice: Start or restart slurmctld, and look for its address in `sacctmgr show cluster`.
  whose: site
  in_logs: 0
  source: src/sacctmgr/runaway_job_functions.c
  example: 'sacctmgr: error: Slurmctld running on cluster alpha is not up, can''t check running jobs'

- id: slurm-report-unknown
  rule: command-refused
  needles:
    - Not valid report
    - TRES node usage is no longer reported
    - No valid TRES given
    - Job report only supports a single --tres
  captures:
    name: Not valid report (\S+)
  title: sreport does not have that report, or cannot make it for that resource
  meaning: >-
    The report's name or --tres is not one that it accepts. A resource must also be in AccountingStorageTRES. It has no
    report {name|-}.
  advice: See `sreport help` and `sacctmgr show tres`.
  whose: user
  in_logs: 0
  source: src/sreport/sreport.c
  example: 'sreport: fatal: No valid TRES given'

- id: slurm-association-parent-lost
  rule: datastore-failure
  needles: [Can't find parent id, was pointing to itself as it's parent, doesn't appear to have a root association]
  title: an association in the accounting database has no valid parent
  meaning: >-
    The tree of accounts is broken, or slurmctld holds an outdated copy of it. That follows an interrupted change or an
    edit by hand.
  advice: Restart slurmctld, and run `sacctmgr show problem`. Back the database up before any repair.
  whose: site
  in_logs: 0
  source: src/common/assoc_mgr.c
  example: 'slurmctld: error: Can''t find parent id 12 for assoc 40, this should never happen.'

- id: slurm-usage-count-underflow
  rule: job-state-stale
  needles: [accrue_cnt underflow, grp_used_tres_run_secs underflow, comp_job_cnt underflow]
  title: one of slurmctld's usage counters went below zero
  meaning: >-
    slurmctld corrects the counter and goes on. It is a flaw in its bookkeeping, often after a job or its limits were
    changed.
  advice: If limits act wrongly, restart slurmctld, which counts again.
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmctld/acct_policy.c
  example: 'slurmctld: error: _remove_accrue_time_internal: QOS normal user 1000 accrue_cnt underflow'

- id: slurm-wckey-missing
  rule: submission-refused
  needles: [Job didn't specify wckey and user, invalid wckey ']
  title: the job has no valid wckey, and the cluster requires one
  meaning: The job names no wckey and its owner has no default, or the named one is not the owner's.
  advice: Give --wckey, or add one with `sacctmgr add user NAME wckey=KEY`.
  cases:
    - when: invalid wckey '(?P<key>[^']+)'
      title: the job names a wckey that its owner does not have
      meaning: The wckey {key} is not one of the user's in the accounting database.
      example: '[2025-03-04T10:00:01.002] error: _job_create: invalid wckey ''alpha'' for user 1000.'
  whose: user
  in_logs: 0
  source: src/slurmctld/job_mgr.c
  example: 'slurmctld: error: Job didn''t specify wckey and user 1000 has no default.'

- id: slurm-dbd-not-slurm-traffic
  rule: config-warning
  needles: [Invalid msg_size (, Could not read msg_size from connection]
  title: something connected to slurmdbd's port, and did not speak its protocol
  meaning: Usually that is a port scan or a health check, or a Slurm program with the wrong port or TLS setting.
  advice: Find out what runs at the address in the message.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/common/persist_conn.c
  example: 'slurmdbd: error: Invalid msg_size (1195725856) from connection 9(10.0.0.7) uid(-2)'

- id: slurm-dbd-host-defaulted
  rule: config-warning
  needles: [slurmdbd.conf lacks DbdHost parameter]
  title: slurmdbd.conf has no DbdHost, so slurmdbd uses localhost
  meaning: slurmdbd goes on.
  advice: Set DbdHost to this host's name.
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmdbd/read_config.c
  example: 'slurmdbd: error: slurmdbd.conf lacks DbdHost parameter, using ''localhost'''

- id: slurm-completion-log-closed
  rule: config-warning
  needles: [JobCompLoc log file, JobCompLoc needs to be set]
  title: slurmctld cannot write its log of completed jobs
  meaning: JobCompLoc is not set, or SlurmUser cannot open that file. Jobs run, and are not recorded there.
  advice: Give JobCompLoc a file that SlurmUser may write, and restart slurmctld.
  whose: site
  in_logs: 0
  source: src/plugins/jobcomp/filetxt/jobcomp_filetxt.c
  example: 'slurmctld: error: JobCompLoc log file /var/log/slurm/jobs.log not open'

- id: slurm-completion-export-failing
  rule: config-warning
  needles:
    - enqueued jobs in memory waiting to be indexed
    - Could not receive the HTTP response status code
    - Failed to create Kafka handle
  title: slurmctld cannot deliver completed jobs to Elasticsearch or Kafka
  meaning: >-
    The server that JobCompLoc gives does not answer, or its settings are wrong. The records wait, and are dropped when
    too many pile up.
  advice: Check JobCompLoc, and reach that server from the controller.
  whose: site
  in_logs: 0
  source: src/plugins/jobcomp/elasticsearch/jobcomp_elasticsearch.c
  example: >-
    slurmctld: error: jobcomp/elasticsearch: Limit of 1000000 enqueued jobs in memory waiting to be indexed reached.
    JobId=41 discarded
