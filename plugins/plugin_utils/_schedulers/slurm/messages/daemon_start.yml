---
- id: slurm-node-name-unknown
  rule: config-invalid
  needles: [Unable to determine this slurmd's NodeName, Unable to find node record for]
  captures:
    name: node record for (\S+)
  title: this host's name matches no NodeName in slurm.conf
  meaning: >-
    slurmd looks for this host's short name among the NodeName and NodeHostname entries of slurm.conf, and finds none.
    Usually the host's name differs from the one there, or the node is not listed. The name that it looked for is
    {name|-}.
  advice: >-
    Compare `hostname -s` with the NodeName lines. Add the line that `slurmd -C` prints, or set NodeHostname. On a login
    host or controller, disable slurmd.
  whose: site
  source: src/slurmd/slurmd/slurmd.c
  example: 'slurmd: fatal: Unable to determine this slurmd''s NodeName'

- id: slurm-not-the-controller
  rule: config-invalid
  needles: [not a valid controller, not valid controller]
  captures:
    host: his host \(([^/)]+)
  title: this host's name is not the SlurmctldHost of slurm.conf
  meaning: >-
    slurmctld was started on {host|a host}, and stops because that name is not SlurmctldHost, or ControlMachine, in
    slurm.conf. The host's name has changed, or the file still has another host's or an example's name.
  advice: Set SlurmctldHost to what `hostname -s` prints on the controller. On other hosts, disable slurmctld.
  whose: site
  source: src/slurmctld/controller.c
  example: 'slurmctld: error: This host (head2/head2.example.org) not a valid controller'

- id: slurm-state-folder-denied
  rule: config-invalid
  needles: [Incorrect permissions on state save loc, Unable to stat state save loc, 'State save loc:']
  captures:
    path: 'loc: ([^\s:]+)'
  title: StateSaveLocation is missing, or SlurmUser may not write to it
  meaning: >-
    slurmctld keeps its state in {path|StateSaveLocation}, and stops because it cannot use that as a folder. It must
    belong to SlurmUser.
  advice: >-
    Create a folder of its own, such as /var/spool/slurmctld, give it to the user slurm, and name it in
    StateSaveLocation.
  reads_inner_error: false
  cases:
    - when: Not a directory
      title: StateSaveLocation is not a folder
      meaning: slurmctld needs a folder at {path|StateSaveLocation}, and a file stands there.
      example: '[2025-03-04T10:00:01.002] fatal: State save loc: /var/spool/state: Not a directory!'
  whose: site
  overruled_by: [slurm-state-folder-closed]
  source: src/slurmctld/controller.c
  example: 'slurmctld: fatal: Incorrect permissions on state save loc: /var/spool'

- id: slurm-folder-not-made
  rule: config-invalid
  needles:
    - 'fatal: mkdir('
    - 'error: mkdir('
    - Unable to initialize slurmd spooldir
    - SlurmdSpoolDir stat error
    - SlurmdSpoolDir is not a directory
    - SlurmdSpoolDir open error
  captures:
    path: mkdir\(([^)]+)\)|(?:error|directory) (/[^\s:]+)
  title: a daemon cannot create its state or spool folder
  meaning: The folder {path|in StateSaveLocation or SlurmdSpoolDir} does not exist, and the daemon cannot create it.
  advice: Create it with `mkdir -p {path}`. StateSaveLocation must belong to SlurmUser.
  cases:
    - when: is not a directory
      title: SlurmdSpoolDir is not a folder
      meaning: slurmd needs a folder at {path|SlurmdSpoolDir}, and a file stands there.
      advice: Correct SlurmdSpoolDir, or move that file away and create the folder.
      example: '[2025-03-04T10:00:01.002] error: SlurmdSpoolDir is not a directory /var/spool/d'
  whose: site
  cured_by: slurm_state_owner
  source: src/slurmctld/controller.c
  example: 'slurmctld: fatal: mkdir(/var/spool/slurm/ctld): No such file or directory'

- id: slurm-state-not-saved
  rule: spool-disk-full
  needles:
    - Can't save state
    - '_create_clustername_file: failed to'
    - '_write_clustername:'
    - heartbeat file creation failed
    - heartbeat write failed
    - Could not save state
    - 'error: Error creating file'
    - 'error: Error writing file'
    - Creating state save file
    - Can't save decay state
  captures:
    path: (?<![\w/.-])(/[\w./-]*\w)
  title: slurmctld cannot write to StateSaveLocation
  meaning: >-
    slurmctld could not write {path|its state}. The folder is full, is missing, or does not belong to SlurmUser. Jobs
    cannot be submitted, or are lost at a restart.
  advice: Check `df -h` and `ls -ld` on the folder that StateSaveLocation names.
  inner:
    ENOSPC:
      title: the file system of StateSaveLocation is full
      meaning: >-
        slurmctld could not write {path|its state}, because that file system has no room or no inodes left. Jobs cannot
        be submitted, or are lost at a restart.
    EACCES:
      title: SlurmUser may not write to StateSaveLocation
      meaning: >-
        slurmctld could not write {path|its state}, because the folder or the file does not belong to SlurmUser. Jobs
        cannot be submitted, or are lost at a restart.
  whose: site
  source: src/slurmctld/state_save.c
  example: >-
    [2025-03-04T10:00:01.123] error: Can't save state, create file /var/spool/slurmctld/job_state.new error Permission
    denied

- id: slurm-log-not-opened
  rule: config-invalid
  needles: [Unable to open logfile, Unable to open log file, sched_log_alter could not open, unable to open logfile]
  captures:
    path: (?<![\w/.-])(/[\w./-]*\w)
  title: a daemon cannot open its log file
  meaning: >-
    The daemon cannot write {path|its log}. The folder must exist, and for slurmctld and slurmdbd it must belong to
    SlurmUser.
  advice: Create the folder, and give it to the user slurm.
  inner:
    ENOENT:
      title: the folder of a daemon's log file does not exist
      meaning: The daemon cannot create {path|its log}, because the folder is missing. Slurm does not create it.
    EACCES:
      title: a daemon may not write its log file
      meaning: >-
        The file {path|of its log} or its folder does not belong to the user that the daemon runs as, which is SlurmUser
        for slurmctld and slurmdbd.
  whose: site
  source: src/common/log.c
  example: 'slurmctld: error: Unable to open logfile `/var/log/slurm/slurmctld.log'': Permission denied'




- id: slurm-log-folder-not-entered
  rule: config-warning
  needles: ['error: chdir(/']
  captures:
    path: chdir\(([^)]+)\)
  title: a daemon cannot enter the folder of its log or state
  meaning: >-
    The folder {path|in the message} is missing, or SlurmUser may not write to it. The daemon only wanted it for core
    files, and goes on.
  advice: Give the log a folder of its own that belongs to the user slurm.
  inner:
    ENOENT:
      rule: config-invalid
      title: the folder of a daemon's log or state does not exist
      meaning: >-
        The configuration puts the daemon's log or StateSaveLocation in {path|a folder}, and that does not exist on this
        host. A daemon that cannot write its log or state there stops.
      advice: Create or mount the folder, and give it to SlurmUser.
      weight: symptom
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmctld/controller.c
  example: '[2025-03-04T10:00:01.123] error: chdir(/var/log): Permission denied'

- id: slurm-cluster-name-mismatch
  rule: config-invalid
  needles: [CLUSTER NAME MISMATCH, from the state files in StateSaveLocation]
  pattern: NAME MISMATCH|but read "
  captures:
    new: ClusterName=([\w.-]+)
    old: but read "([^"]+)
  title: ClusterName differs from the name in slurmctld's saved state
  meaning: >-
    slurm.conf gives {new|one name}, and the file clustername in StateSaveLocation holds {old|another}. ClusterName was
    changed, or the folder belongs to another cluster. slurmctld refuses to start so as not to damage that state.
  advice: Put the old name back. To rename the cluster on purpose, remove the file clustername from StateSaveLocation.
  whose: site
  source: src/slurmctld/controller.c
  example: 'slurmctld: fatal: CLUSTER NAME MISMATCH.'

- id: slurm-cluster-id-mismatch
  rule: config-invalid
  needles: [CLUSTER ID MISMATCH, but the DBD thinks it should be]
  title: the cluster's id in slurmctld's saved state differs from the accounting database's
  meaning: The database or the state folder was made anew or replaced, so the two no longer belong together.
  advice: >-
    Check that both are the intended ones. If so, remove the file clustername from StateSaveLocation, and start
    slurmctld.
  whose: site
  source: src/slurmctld/controller.c
  example: 'slurmctld: fatal: CLUSTER ID MISMATCH.'

- id: slurm-state-other-version
  rule: datastore-failure
  needles: ['Can not recover ', Can't recover trigger state]
  pattern: incompatible
  captures:
    part: 'recover (\w+(?: job ID)?)'
    found: got (\d+ need >= \d+ <= \d+)
  title: slurmctld's saved state is from an incompatible Slurm release
  meaning: >-
    The {part|saved} state in StateSaveLocation was written by another Slurm release, which this slurmctld cannot read.
    Its format is {found|-}. A higher number means that Slurm was downgraded, and a lower one that the upgrade skipped
    too many releases.
  advice: >-
    Start the release that wrote it, or upgrade in smaller steps. `slurmctld -i` starts anyway and loses what it cannot
    read, so copy StateSaveLocation first.
  whose: site
  source: src/slurmctld/job_mgr.c
  example: >-
    slurmctld: fatal: Can not recover assoc_usage state, incompatible version, got 8704 need >= 9472 <= 9984, start with
    '-i' to ignore this.

- id: slurm-state-damaged
  rule: datastore-failure
  needles:
    - 'fatal: Incomplete '
    - 'fatal: Invalid job data checkpoint file'
    - Check file system serving StateSaveLocation
  captures:
    part: Incomplete (\w+)
  title: a state file of slurmctld is empty or damaged
  meaning: The {part|saved} state in StateSaveLocation is cut short, as happens after a full disk or a crash.
  advice: >-
    Copy the folder first. Then put that file's .old copy in its place. `slurmctld -i` starts anyway and loses what it
    cannot read.
  whose: site
  source: src/slurmctld/job_mgr.c
  example: >-
    slurmctld: fatal: Incomplete job state save file, start with '-i' to ignore this. Warning: using -i will lose the
    data that can't be recovered.

- id: slurm-no-state-yet
  rule: config-warning
  needles: [Trying backup state save file, state file /]
  pattern: Trying backup|Could not open \w+ state file \S+ No such file
  title: slurmctld found no saved state, which is normal at its first start
  meaning: >-
    There were no state files in StateSaveLocation, so slurmctld started empty. On a cluster that has run before, the
    folder was changed, emptied or not mounted.
  advice: At a first start, do nothing. Otherwise stop slurmctld and check StateSaveLocation.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: remark
  overruled_by: [slurm-state-not-readable]
  source: src/slurmctld/job_mgr.c
  example: >-
    [2025-03-04T10:00:01.123] error: Could not open job state file /var/spool/slurmctld/job_state: No such file or
    directory

- id: slurm-wrong-daemon-user
  rule: config-invalid
  needles:
    - You are running slurmd as something other than user
    - Can not set uid to SlurmUser
    - Failed to set GID to
    - Failed to set supplementary groups, initgroups
    - Failed to drop supplementary groups
    - Running user ID does not match the SlurmUser
  title: a daemon was started by the wrong user
  meaning: >-
    slurmd must be started as root, or as SlurmdUser. slurmctld and slurmdbd must be started as root or as SlurmUser.
  advice: Start it with systemctl, and compare User in `systemctl cat` of the unit with SlurmUser.
  reads_inner_error: false
  whose: site
  cases:
    - when: running slurmd as something other than user
      title: slurmd was started by another user than root or SlurmdUser
      meaning: slurmd must run as SlurmdUser, which is root by default, so that it can start jobs as their owners.
      example: 'slurmd: fatal: You are running slurmd as something other than user root(0).'
    - when: Running user ID does not
      title: slurmctld runs as another user than SlurmUser
      meaning: >-
        User in slurmctld's unit is not the SlurmUser of slurm.conf, which is root if it is not set. slurmctld stops to
        protect its state files.
      example: >-
        [2025-03-04T10:00:01.002] fatal: Running user ID does not match the SlurmUser. Check that SlurmUser in
        slurm.conf and User in the slurmctld unit file match.
    - when: Failed to set GID|Can not set uid|supplementary groups
      title: a daemon may not change to the user or groups of SlurmUser
      meaning: >-
        The daemon was started by an ordinary user who is not SlurmUser or has another group, or in a container that
        forbids the change.
      example: '[2025-03-04T10:00:01.002] fatal: Failed to set GID to 64030'
  source: src/slurmd/slurmd/slurmd.c
  example: >-
    slurmd: fatal: You are running slurmd as something other than user root(0). If you want to run as this user add
    SlurmdUser=alice to the slurm.conf file.

- id: slurm-port-taken
  rule: daemon-down
  needles:
    - Unable to bind listen port
    - Error binding slurm stream socket
    - slurm_init_msg_engine_port error
    - slurm_init_msg_engine_addrname_port error
    - Existing slurmctld process likely already
    - Unable to listen to file descriptors
  pattern: '^(?!.*\b(?:srun|salloc|sattach): )'
  title: a Slurm daemon cannot open its port, usually because another copy is running
  meaning: >-
    The daemon could not listen on its port. An earlier copy, often one started by hand, still holds it, or two daemons
    are set to the same port.
  advice: Find the holder with `ss -ltnp`, stop it, and start the service again.
  whose: site
  cases:
    - when: Cannot assign requested address
      title: a Slurm daemon is set to listen on an address that this host does not have
      meaning: >-
        The daemon binds to the address of its host name or of its line in slurm.conf, and no interface here has it.
      advice: >-
        Correct the address or the name's entry, or remove NoInAddrAny and NoCtldInAddrAny from CommunicationParameters.
      example: 'slurmd: error: Error binding slurm stream socket: Cannot assign requested address'
    - when: Permission denied
      title: a Slurm daemon may not open its port
      meaning: >-
        The system refused to let the daemon listen. The port is below 1024, or a policy such as SELinux forbids it.
      advice: Check the port in the configuration, and look for a denial in the audit log.
      example: 'slurmctld: error: Error binding slurm stream socket: Permission denied'
  overruled_by: [slurm-srun-port-not-opened, slurm-srun-ports-exhausted]
  source: src/slurmd/slurmd/slurmd.c
  example: 'slurmd: error: Error binding slurm stream socket: Address already in use'

- id: slurm-stepd-missing
  rule: config-invalid
  needles: [Unable to find slurmstepd file at, slurmstepd not a file at, exec of slurmstepd failed]
  title: slurmstepd is not installed where slurmd expects it
  meaning: >-
    slurmd starts every job through slurmstepd, at the path that it was built with. That file is missing or cannot be
    run.
  advice: Install the same Slurm build at the same prefix on the node, and restart slurmd.
  cases:
    - when: slurmstepd (?:file|not a file) at (?P<file>/\S+)
      meaning: >-
        slurmd starts every job through {file}, the path that it was built with. That file is missing or cannot be run.
      example: 'slurmd: fatal: Unable to find slurmstepd file at /usr/sbin/slurmstepd'
  whose: site
  source: src/slurmd/slurmd/slurmd.c
  example: 'slurmd: fatal: Unable to find slurmstepd file at /usr/sbin/slurmstepd'
