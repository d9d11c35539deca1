---
- id: slurm-cluster-not-registered
  rule: datastore-failure
  needles:
    - You need to add this cluster to accounting
    - _table' doesn't exist
    - hasn't been added to accounting yet
    - no cluster defined yet
    - Cluster is not registered
    - cluster not registered
  pattern: ^(?!.*\.(?:qos|user|acct|cluster|tres|txn|res|federation|acct_coord)_table')
  captures:
    cluster: \.(\w+?)_(?:job|assoc|event|step|resv|wckey)_table'
  title: the cluster is not registered in the accounting database
  meaning: >-
    The database has no tables for the cluster {cluster|that ClusterName names}, because it was never added with
    sacctmgr. So its jobs and users cannot be stored.
  advice: Run `sacctmgr add cluster {cluster}`, and restart slurmctld.
  whose: site
  source: src/plugins/accounting_storage/slurmdbd/dbd_conn.c
  example: 'slurmdbd: error: We should have gotten a new id: Table ''slurm_acct_db.linux_job_table'' doesn''t exist'

- id: slurm-dbd-conf-mode
  rule: config-invalid
  needles: [should be 600 is, slurmdbd.conf owned by, slurmdbd.conf not owned by SlurmUser, should be 600 or 640]
  captures:
    what: (should be 600 is \d+|owned by \S+ not SlurmUser\S*|not owned by SlurmUser.*)
  title: slurmdbd.conf has the wrong owner or mode
  meaning: >-
    The file holds the database's password, so slurmdbd starts only if it belongs to SlurmUser and has mode 600. It
    reports: {what|another owner or mode}.
  advice: 'Run `chown slurm: /etc/slurm/slurmdbd.conf` and `chmod 600 /etc/slurm/slurmdbd.conf`.'
  whose: site
  cases:
    - when: should be 600 or 640 but is (?P<mode>\d+)
      title: slurmdbd.conf does not have mode 600 or 640
      meaning: >-
        The file has mode {mode}. It holds the database's password, so slurmdbd starts only with one of those two.
      example: 'slurmdbd: fatal: slurmdbd.conf file /etc/slurm/slurmdbd.conf should be 600 or 640 but is 644'
    - when: should be 600 is (?P<mode>\d+)
      title: slurmdbd.conf does not have mode 600
      meaning: >-
        The file has mode {mode}. It holds the database's password, so slurmdbd starts only if the mode is exactly 600.
      example: 'slurmdbd: fatal: slurmdbd.conf file /etc/slurm/slurmdbd.conf should be 600 is 640'
    - when: owned by
      title: slurmdbd.conf does not belong to SlurmUser
      meaning: >-
        slurmdbd starts only if the file's owner is the SlurmUser that it names. It reports: {what|another owner}.
      example: 'slurmdbd: fatal: slurmdbd.conf not owned by SlurmUser root!=slurm'
  source: src/slurmdbd/read_config.c
  example: >-
    slurmdbd: fatal: slurmdbd.conf file /etc/slurm/slurmdbd.conf should be 600 is 644 accessible for group or others

- id: slurm-dbd-conf-missing
  rule: config-invalid
  needles: [No slurmdbd.conf file]
  captures:
    path: file \((/[^)]+)\)
  title: slurmdbd.conf is missing
  meaning: >-
    slurmdbd looks for {path|slurmdbd.conf beside slurm.conf}, and that file is not there, or its folder is closed to
    it.
  advice: Create it there, owned by SlurmUser with mode 600.
  whose: site
  source: src/slurmdbd/read_config.c
  example: 'slurmdbd: No slurmdbd.conf file (/etc/slurm/slurmdbd.conf)'

- id: slurm-not-the-dbd-host
  rule: config-invalid
  needles: [This host not configured to run SlurmDBD]
  captures:
    names: 'SlurmDBD \((.+?)(?: \||\)$)'
  title: this host's name is not the DbdHost of slurmdbd.conf
  meaning: >-
    slurmdbd runs only on the host that DbdHost or DbdBackupHost names, and stops here because the names differ:
    {names|this host is not DbdHost}.
  advice: Set DbdHost to what `hostname -s` prints.
  whose: site
  source: src/slurmdbd/slurmdbd.c
  example: >-
    slurmdbd: fatal: This host not configured to run SlurmDBD ((db1 or db1.example.org) != head | (backup) (null))

- id: slurm-archive-folder
  rule: config-invalid
  needles: [Failed to stat the archive, 'fatal: archive directory', 'fatal: archive script']
  title: slurmdbd's ArchiveDir or ArchiveScript cannot be used
  meaning: The folder or script that slurmdbd.conf names is missing, or is closed to SlurmUser.
  advice: Create it and give it to the user slurm, or remove the setting.
  cases:
    - when: archive (?P<kind>directory|script) (?P<place>[^\s:]+)
      meaning: >-
        slurmdbd.conf names the archive {kind} {place}. It is missing, is of the wrong kind, or is closed to SlurmUser.
      reads_inner_error: true
      example: >-
        [2025-03-04T10:00:01.002] fatal: Failed to stat the archive directory /var/archive: No such file or directory
  whose: site
  source: src/slurmdbd/read_config.c
  example: 'slurmdbd: fatal: Failed to stat the archive directory /var/spool/archive: No such file or directory'

- id: slurm-dbd-uid-refused
  rule: authorization-denied
  needles:
    - message from invalid uid
    - Your user doesn't have privilege to perform this action
    - Your user doesn't have privilege to preform this action
  title: slurmdbd does not accept the caller as SlurmUser or as an administrator
  meaning: >-
    The caller's uid is neither root nor the SlurmUser of slurmdbd.conf. For slurmctld, that means the two files name
    different users, or the user has different uids on the two hosts.
  advice: Make SlurmUser and its uid the same for both daemons. Run sacctmgr as root.
  whose: site
  source: src/slurmdbd/proc_req.c
  example: 'slurmdbd: error: CONN:8 DBD_REGISTER_CTLD message from invalid uid 981'

- id: slurm-accounting-off
  rule: command-refused
  needles: [accounting storage is disabled, not running a supported accounting_storage plugin]
  title: accounting is not set up, so sacct and sacctmgr have nothing to ask
  meaning: >-
    slurm.conf on this host does not set AccountingStorageType=accounting_storage/slurmdbd, so no history of jobs is
    kept.
  advice: Set up slurmdbd and that setting. Until then, `scontrol show job` knows a job for five minutes after its end.
  whose: site
  in_logs: 0
  source: src/sacct/options.c
  example: Slurm accounting storage is disabled

- id: slurm-runaway-jobs
  rule: job-state-stale
  needles:
    - Runaway jobs are jobs that don't exist in the
    - We have more allocated time than is possible
    - We have more time than is possible
  title: the accounting database counts jobs as running that the controller no longer has
  meaning: The end of some jobs never reached slurmdbd. They go on using up limits and distort usage reports.
  advice: List them with `sacctmgr show runawayjobs`. Answering y ends them in the database and computes usage again.
  cases:
    - when: time than is possible
      title: the usage in the accounting database is more than the cluster has, usually because of runaway jobs
      meaning: >-
        Usually the end of some jobs never reached slurmdbd, so it counts them as running. Oversubscribed nodes, or
        nodes that were removed, give the same message.
      example: >-
        [2025-03-04T10:00:01.002] error: We have more allocated time than is possible (9000 > 3600) for cluster alpha(1)
  whose: site
  source: src/sacctmgr/runaway_job_functions.c
  example: >-
    NOTE: Runaway jobs are jobs that don't exist in the controller but have a start time and no end time in the database

- id: slurm-query-too-large
  rule: command-refused
  needles: [Query result exceeds size limit, Too wide of a date range in query]
  title: the accounting query covers too much
  meaning: slurmdbd refuses a result above its size limit, or a range longer than MaxQueryTimeRange.
  advice: Ask for a shorter time with -S and -E, or for fewer users.
  cases:
    - when: Too wide
      title: the accounting query covers a longer time than MaxQueryTimeRange allows
      meaning: slurmdbd refuses a query whose start and end lie too far apart.
      example: 'sacct: error: slurmdbd: Too wide of a date range in query'
    - when: exceeds size
      title: the answer to the accounting query is too large
      meaning: slurmdbd refuses to send a result above its size limit. The query matches too many jobs.
      example: 'sacct: error: slurmdbd: Query result exceeds size limit'
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sacct: error: slurmdbd: Too wide of a date range in query'
