---
- id: slurm-database-needs-conversion
  rule: datastore-failure
  needles: [Slurm Database current version is]
  captures:
    found: version is '(\d+)
    wanted: be at '(\d+)
  title: the accounting database is from an older Slurm release, and needs conversion
  meaning: >-
    Its schema has version {found|N}, and this slurmdbd needs {wanted|a later one}. `slurmdbd -u` only reports that, and
    exits with 1. The next normal start converts it.
  advice: >-
    Stop the service slurmdbd, and back the database up. Then run `slurmdbd -D` as SlurmUser, and do not interrupt the
    conversion.
  whose: site
  in_logs: 0
  source: src/plugins/accounting_storage/mysql/as_mysql_convert.c
  example: Slurm Database current version is '13' needs to be at '15'. Conversion needed.

- id: slurm-database-too-new
  rule: datastore-failure
  needles: [Slurm Database is somehow higher than expected]
  title: the accounting database was already converted by a newer slurmdbd
  meaning: This slurmdbd is older than the database's schema. A conversion cannot be undone.
  advice: >-
    Run the newer release again. Restoring the backup from before the upgrade also works, but loses all later records.
  whose: site
  in_logs: 0
  source: src/plugins/accounting_storage/mysql/as_mysql_convert.c
  example: Slurm Database is somehow higher than expected '16' but I only know as high as '15'. Conversion needed.

- id: slurm-reply-not-understood
  rule: cluster-version-skew
  needles: [Failed to unpack persistent connection init resp, Malformed RPC of type PERSIST_RC]
  title: slurmdbd's reply cannot be read, usually because the two hosts run different Slurm releases
  meaning: >-
    slurmdbd answered, so it is running. Its answer is in another release's format, or it refused the caller's
    credential before they agreed on a format.
  advice: >-
    Compare `slurmdbd -V` with `sacctmgr -V` here. slurmdbd must not be the older one. Its log shows whether MUNGE
    failed.
  whose: site
  in_logs: 0
  source: src/common/persist_conn.c
  example: >-
    sacct: error: slurm_persist_conn_open: Failed to unpack persistent connection init resp message from db01:6819

- id: slurm-message-malformed
  rule: cluster-version-skew
  needles: [Malformed RPC of type]
  fallback: true
  captures:
    type: of type (\w+)
  title: a Slurm message cannot be read, usually because the two sides differ in release or plugins
  meaning: >-
    A message of the type {type|shown} did not have the expected form. The sender runs another Slurm release or build,
    or has other plugins in its slurm.conf, such as another SelectType.
  advice: Compare `sinfo -V` and slurm.conf on both hosts, and restart daemons that still run the old ones.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-versions-incompatible
    - slurm-select-type-differs
    - slurm-not-a-slurm-message
    - slurm-auth-type-differs
    - slurm-reply-not-understood
  source: src/common/slurm_protocol_pack.c
  example: 'slurmd: error: Malformed RPC of type REQUEST_BATCH_JOB_LAUNCH(4005) received'

- id: slurm-stepd-other-release
  rule: cluster-version-skew
  needles:
    - Failed to read conf from slurmd
    - Failed to read cgroup conf from slurmd
    - Failed to read acct_gather conf from slurmd
    - Failed to read MPI conf from slurmd
    - Failed to read gres.conf from slurmd
    - Unrecognized launch RPC
  title: slurmstepd does not understand slurmd, usually because Slurm was upgraded and slurmd not restarted
  meaning: >-
    slurmd starts slurmstepd from the disk, and hands it the configuration. That fails when the file on disk is of
    another release than the running slurmd.
  advice: Restart slurmd on the node.
  whose: site
  in_logs: 0
  source: src/slurmd/slurmstepd/slurmstepd.c
  example: 'slurmstepd: fatal: Failed to read conf from slurmd'

- id: slurm-protocol-too-old
  rule: cluster-version-skew
  needles: [too old of a version, Invalid message version=, Invalid IO init header version]
  title: a message comes from a Slurm release that this one does not support
  meaning: The other side's release is too old, or newer than this one.
  advice: >-
    Compare `sinfo -V` on both hosts, and bring the older side to the cluster's release. Read Slurm's upgrade guide
    before you upgrade slurmdbd or slurmctld.
  whose: site
  in_logs: 0
  source: src/common/slurmdb_pack.c
  example: 'slurmdbd: error: slurmdbd: Invalid message version=8192, type:DBD_NODE_STATE'

- id: slurm-hash-plugin-differs
  rule: cluster-version-skew
  needles: [not exist or is not loaded]
  pattern: hash plugin with id
  title: another host uses a hash plugin that this one has not loaded
  meaning: The sender has another HashPlugin in its slurm.conf, or another Slurm release or build.
  advice: Give all hosts the same HashPlugin and release, and restart the daemons.
  whose: site
  in_logs: 0
  source: src/interfaces/hash.c
  example: 'slurmd: error: hash_g_compute: hash plugin with id:3 not exist or is not loaded'

- id: slurm-cgroup-v1-deprecated
  rule: config-warning
  needles: [cgroup/v1 plugin is deprecated]
  title: the node still uses cgroup v1, which Slurm is going to drop
  meaning: This is only a notice. Jobs still run.
  advice: Plan to boot the nodes with cgroup v2.
  whose: site
  in_logs: 0
  weight: remark
  source: src/interfaces/cgroup.c
  example: 'slurmd: warning: cgroup/v1 plugin is deprecated, please upgrade to cgroup/v2 at your earliest convenience'

- id: slurm-state-file-lost
  rule: datastore-failure
  needles:
    - 'fatal: No Assoc usage file'
    - 'fatal: No job state file'
    - 'fatal: No node state file'
    - 'fatal: No reservation state file'
    - 'fatal: No trigger state file'
    - 'fatal: No partition state file'
    - 'fatal: No Qos usage file'
  captures:
    path: file \((/[^)]+)\)
  title: StateSaveLocation has the file clustername, but lacks another state file
  meaning: >-
    slurmctld takes clustername as proof that the cluster has run before, and will not start without {path|the rest of
    its state}. The file was removed, or the very first start ended before any state was saved.
  advice: >-
    If the cluster has run jobs, copy the folder, and restore the file from a backup. Only on a new cluster, start once
    with `slurmctld -i`, which goes on without the missing state.
  whose: site
  in_logs: 0
  source: src/common/assoc_mgr.c
  example: 'slurmctld: fatal: No Assoc usage file (/var/spool/slurmctld/assoc_usage) to recover'

- id: slurm-state-incomplete
  rule: datastore-failure
  needles:
    - 'error: Incomplete node data checkpoint'
    - 'error: Incomplete trigger data checkpoint'
    - 'error: Incomplete partition data checkpoint'
    - 'error: Incomplete reservation data checkpoint'
    - 'error: Incomplete job state save file'
    - 'error: Incomplete assoc usage state'
    - 'error: Incomplete priority last decay'
  title: a state file of slurmctld is missing, empty or cut short
  meaning: >-
    slurmctld could not read the whole file from StateSaveLocation, and goes on without the rest. Current releases do
    that only when started with -i, and the rest is then lost. Old releases also print this at their first start.
  advice: >-
    If the cluster has run before, copy StateSaveLocation at once, because the next saves replace its files. Check its
    free space, compare the queue with what you expect, and do not keep -i in the unit.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-no-state-yet, slurm-state-damaged, slurm-state-other-version, slurm-state-not-readable]
  source: src/slurmctld/node_mgr.c
  example: 'slurmctld: error: Incomplete node data checkpoint file'

- id: slurm-partition-removed-with-jobs
  rule: job-failed
  needles: [on defunct partition, 'error: Invalid partition (']
  captures:
    partition: defunct partition (\S+)|Invalid partition \((\S+)\)
  title: jobs were ended, because their partition no longer exists
  meaning: The partition {partition|of the job} was removed or renamed while it still had jobs.
  advice: Submit the jobs again. Drain a partition before you remove it.
  whose: site
  in_logs: 0
  source: src/slurmctld/job_mgr.c
  example: 'slurmctld: error: Invalid partition (old) for JobId=41'

- id: slurm-state-differs-from-conf
  rule: config-warning
  needles: [differs from slurm.conf, differ from slurm.conf, 'missing from slurm.conf, restoring it']
  captures:
    what: '((?:Partition|Node) \S+(?: \S+)?) (?:differ|missing)'
  title: a saved setting of a node or partition differs from slurm.conf
  meaning: >-
    slurmctld has a saved value for {what|a node or partition} that is not the one in slurm.conf. Either the file was
    edited, or the value was changed with scontrol. Which one counts depends on how slurmctld was started.
  advice: >-
    See the value in use with `scontrol show node` or `scontrol show partition`, and write the wanted one into
    slurm.conf.
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmctld/read_config.c
  example: 'slurmctld: error: Partition batch MaxTime differs from slurm.conf'

- id: slurm-old-controller-runs
  rule: daemon-down
  needles: [no_quick_restart set. Please shutdown]
  title: another slurmctld still runs, and no_quick_restart forbids replacing it
  meaning: The PID file belongs to a running slurmctld.
  advice: Stop that one first, with `systemctl stop slurmctld`.
  whose: site
  in_logs: 0
  source: src/slurmctld/controller.c
  example: >-
    slurmctld: fatal: SlurmctldParameters=no_quick_restart set. Please shutdown your previous slurmctld (pid oldpid)

- id: slurm-pid-file-locked
  rule: daemon-down
  needles: [Unable to lock pidfile, pidfile locked by]
  title: another running daemon holds the PID file
  meaning: A second copy of the daemon is running, or two daemons are set to the same PID file.
  advice: Look with `pgrep -a slurm`. Give each daemon a PID file of its own on a local disk.
  whose: site
  in_logs: 0
  source: src/common/daemonize.c
  example: 'slurmd: error: Unable to lock pidfile `/run/slurmd.pid'': Resource temporarily unavailable'

- id: slurm-daemon-heap-corrupt
  rule: daemon-down
  needles:
    - double free or corruption
    - corrupted double-linked list
    - corrupted size vs. prev_size
    - 'free(): invalid'
    - 'malloc():'
    - stack smashing detected
    - buffer overflow detected
  pattern: \bslurm(?:ctld|dbd|restd|d)(?:\[\d+\]:|'?:| terminated)
  captures:
    daemon: \b(slurm(?:ctld|dbd|restd|d))\b
  title: a Slurm daemon crashed on a memory bug
  meaning: >-
    The C library found the memory of {daemon|the daemon} damaged, and aborted it. That is a defect in Slurm or in a
    plugin. An error just before it may show what set it off.
  advice: Keep the core file, start the daemon again, and update to the newest bug fix release.
  whose: site
  in_logs: 0
  source: The C library
  example: 'slurmctld[812]: free(): invalid pointer'
