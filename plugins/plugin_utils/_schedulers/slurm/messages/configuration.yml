---
- id: slurm-unknown-key
  rule: config-invalid
  needles: [Parsing error at unrecognized key]
  captures:
    key: 'unrecognized key: ?(\S+)'
  title: a configuration file has a key that this Slurm release does not know
  meaning: >-
    The key {key|in the message} is not valid in that file for this Slurm release. It belongs in another file or to
    another release, or is misspelt. No daemon or command that reads the file can start.
  advice: >-
    Correct or remove {key|the key} on every host. If it is right for the cluster, this host has another release:
    compare `sinfo -V`.
  whose: site
  overruled_by: [slurm-key-removed, slurm-key-too-new]
  cases:
    - when: '(?i)key: ?Include\b'
      title: an Include line is written with an equals sign
      meaning: >-
        Include is no key. It is followed by a space and the file's name, so Include=FILE stops every daemon and
        command.
      advice: Write `Include /path/to/file`.
      example: 'slurmctld: error: _parse_next_key: Parsing error at unrecognized key: include'
    - when: 'key: ?(?:Dbd(?:Host|Port|Addr)|Storage(?:Type|Host|User|Pass|Loc|Port)|Purge\w+After)\b'
      title: a setting of slurmdbd.conf stands in another file
      meaning: >-
        The key {key} belongs in slurmdbd.conf. Either it was written into slurm.conf, or SLURM_CONF points to the wrong
        file.
      advice: Move it to slurmdbd.conf.
      example: 'slurmctld: error: _parse_next_key: Parsing error at unrecognized key: StorageHost'
    - when: 'key: ?Cgroup(?:Automount|ReleaseAgentDir)\b'
      title: cgroup.conf has a key that newer Slurm releases have removed
      meaning: The key {key} is no longer valid. It is also refused if it stands in slurm.conf.
      advice: Remove {key} on every host.
      example: 'slurmd: error: _parse_next_key: Parsing error at unrecognized key: CgroupReleaseAgentDir'
    - when: 'key: ?(?:RealMemory|CPUs|Sockets|CoresPerSocket|ThreadsPerCore|Nodes|MaxTime|State|Default)\b'
      title: a setting of a node or partition stands outside the line that it belongs to
      meaning: >-
        The key {key} is valid only on a line that starts with NodeName or PartitionName, whichever it is for. Usually
        the line was broken in two, or the name before it is empty.
      advice: Join the line, or end its first part with a backslash.
      example: 'slurmctld: error: _parse_next_key: Parsing error at unrecognized key: RealMemory'
    - when: '^(?!s(?:lurm|info|queue|run|batch|alloc|control|acct|cancel))(?:drmaa|python)[\w.-]*: error'
      title: a program uses an older libslurm, which does not know a key of slurm.conf
      meaning: >-
        The program reads slurm.conf through the Slurm library that it was built with, and that does not know {key}. If
        Slurm's own commands work, the library is older than the cluster.
      advice: Build the program again against the cluster's Slurm.
      example: 'python3: error: _parse_next_key: Parsing error at unrecognized key: GpuFreqDef'
    - beside: 'Parse error in file (?P<file>\S+) line '
      meaning: >-
        The key {key|in the message} is not valid in {file} for this Slurm release. It belongs in another file or to
        another release, or is misspelt. No daemon or command that reads the file can start.
      example: |-
        sinfo: error: _parse_next_key: Parsing error at unrecognized key: Colour
        sinfo: error: Parse error in file /etc/slurm/slurm.conf line 4: "Colour=red"
  source: src/common/parse_config.c
  example: 'sinfo: error: _parse_next_key: Parsing error at unrecognized key: CgroupAutomount'

- id: slurm-parse-error
  rule: config-invalid
  needles: [Parse error in file]
  captures:
    path: in file (\S+) line
    line: line (\d+)
    text: 'line \d+: "(.{1,100}?)"?$'
  title: a line of a configuration file cannot be parsed
  meaning: >-
    Line {line|N} of {path|the file} is not a valid Key=Value setting: "{text|see the message}". Plain text needs a #
    before it, and a value may hold no space.
  advice: Correct that line on every host.
  whose: site
  overruled_by: [slurm-unknown-key, slurm-bad-value, slurm-value-out-of-range]
  cases:
    - when: 'line \d+: " ?(?P<key>\w+) ?= ?"'
      title: a setting in a configuration file has an empty value
      meaning: Line {line} of {path} gives {key} no value. Slurm cannot parse that, so no daemon or command starts.
      advice: Give it a value, or remove the line.
      example: 'sinfo: error: Parse error in file /etc/slurm/slurm.conf line 9: "ClusterName="'
    - when: 'line \d+: " ?(?P<key>[A-Z]\w+):'
      title: a setting is written with a colon in place of an equals sign
      meaning: Line {line} of {path} must start with {key}= to be valid.
      example: 'sinfo: error: Parse error in file /etc/slurm/slurm.conf line 9: "ClusterName: alpha"'
    - when: 'line \d+: ".*(?:\{\{|\$\{|<%)'
      title: a configuration file still has a placeholder of its template
      meaning: 'Line {line} of {path} was not filled in: "{text}". Slurm expands no variables.'
      example: 'sinfo: error: Parse error in file /etc/slurm/slurm.conf line 9: " {{ nodes }}"'
  source: src/common/parse_config.c
  example: 'scontrol: error: Parse error in file /etc/slurm/slurm.conf line 12: "Sockets 2"'

- id: slurm-bad-value
  rule: config-invalid
  needles:
    - is not a valid number
    - 'error: Bad value "'
    - 'fatal: Bad value "'
    - 'DebugFlags invalid:'
    - PrologFlags invalid
    - Bad SelectTypeParameter
    - Invalid SelectTypeParameters
    - AccountingStorageEnforce invalid
    - Invalid parameter for AccountingStorageEnforce
    - Bad TaskPluginParam
    - Invalid SlurmctldPort
    - ReconfigFlags invalid
    - Invalid Licenses value
    - Invalid configured licenses
    - Parse error in data for key
    - 'fatal: Invalid state '
    - is not a valid option for "
    - is invalid in slurmdbd.conf
    - is a reserved word disallowed
    - Bad value for SelectTypeParameters
  captures:
    what: '(?:error|fatal): (.{1,140}?)\.?$'
    emptied: (\w+) value "" is
  title: a setting in the configuration has a value that Slurm does not accept
  meaning: >-
    Slurm stops reading its configuration at this value: {what|see the message}. The value of {emptied|-} was left
    empty.
  advice: Correct the setting. `man slurm.conf` lists the values that this release accepts.
  whose: site
  overruled_by: [slurm-plugin-folder-missing]
  cases:
    - when: (?P<key>\w+) value "(?P<value>[^"]+)" is not a valid number
      title: a setting that needs a whole number has something else
      meaning: >-
        {key} is set to "{value}". Slurm accepts only a whole number there, without a fraction or a placeholder.
      example: 'slurmd: error: RealMemory value "7.5" is not a valid number'
    - when: Bad value "(?P<value>[^"]*)" for (?P<key>Purge\w+)
      title: a purge time in slurmdbd.conf is malformed
      meaning: '{key} is "{value}". It takes a number with hours, days or months.'
      advice: >-
        Correct it in slurmdbd.conf, and keep the length of time that was meant. slurmdbd deletes records that are older
        than this.
      example: '[2025-03-04T10:00:01.002] fatal: Bad value "1year" for PurgeJobAfter'
  source: src/common/read_config.c
  example: 'scontrol: error: KillWait value "abc" is not a valid number'

- id: slurm-settings-conflict
  rule: config-invalid
  needles:
    - PreemptType and PreemptMode values incompatible
    - PreemptMode=SUSPEND requires GANG
    - PrologFlags=X11 cannot be combined
    - PrologFlags=Contain is required for
    - not supported without PrologFlags=contain
    - Jobs memory is being constrained by both
    - requires the use of select/cons_tres
    - only compatible with cons_tres
    - only compatible with select/cons_tres
    - but CgroupPlugin=disabled is set
    - will not work unless SlurmdUser is root
    - You can not have AccountingStorageEnforce set
    - mysql only permitted in SlurmDBD
    - select/linear with topology/tree
    - slurmdbd is required to run with TRES
    - is not compatible with task/cgroup
    - is not compatible with CR_CPU
    - UsePSS and NoShared are mutually
    - Both IPv4 and IPv6 support disabled
    - disable_send_gids are mutually
    - You have to either have PriorityDecayHalfLife
    - must be used with task/cgroup
    - Serial is incompatible with RunInJob
    - Cannot use BcastAddr option on this node
    - used and no MCSPlugin
    - route/topology requires topology/tree
    - A relative QOS must be unique per partition
    - you can only run with certain TRES
  captures:
    what: '(?:error|fatal): (.{1,160})'
  title: two settings in the configuration do not go together
  meaning: 'One setting needs or excludes another: {what|see the message}.'
  advice: Change one of the two settings that the message names, on every host.
  whose: site
  cases:
    - when: slurmdbd is required to run with TRES|only run with certain TRES|can not have AccountingStorageEnforce
      title: slurm.conf has a setting that needs slurmdbd, and accounting is not set up
      meaning: >-
        AccountingStorageTRES and AccountingStorageEnforce work only with
        AccountingStorageType=accounting_storage/slurmdbd.
      advice: Set up slurmdbd, or remove that setting.
      example: >-
        slurmctld: fatal: slurmdbd is required to run with TRES gres/gpu. Either setup slurmdbd or remove this TRES from
        your configuration.
    - when: Jobs memory is being constrained by both
      title: memory limits are enforced twice, by cgroups and by OverMemoryKill
      meaning: task/cgroup with ConstrainRAMSpace and JobAcctGatherParams=OverMemoryKill exclude each other.
      advice: Remove OverMemoryKill.
      example: 'slurmd: fatal: Jobs memory is being constrained by both TaskPlugin cgroup and JobAcctGather plugin.'
    - when: mysql only permitted in SlurmDBD
      title: slurm.conf names accounting_storage/mysql, which only slurmdbd may use
      meaning: slurmctld cannot write to the database itself.
      advice: Set AccountingStorageType=accounting_storage/slurmdbd, and run slurmdbd.
      example: 'slurmctld: fatal: AccountingStorageType=accounting_storage/mysql only permitted in SlurmDBD.'
  source: src/common/read_config.c
  example: 'slurmctld: error: PreemptType and PreemptMode values incompatible'

- id: slurm-option-removed
  rule: config-invalid
  needles: [option has been removed, SallocDefaultCommand has been removed, The option is no longer supported]
  captures:
    key: '(?:The|for|parameter|fatal:) (\w+)(?: option has| has been|\. The option)'
  title: the configuration has an option that this Slurm release has removed
  meaning: The option {key|in the message} belongs to an older release, and this one refuses to start with it.
  advice: Remove {key|it}, or use the replacement that the message names.
  whose: site
  source: src/common/read_config.c
  example: >-
    slurmctld: fatal: The AccountingStorageLoc option has been removed. It is safe to remove from your configuration.

- id: slurm-option-obsolete
  rule: config-warning
  needles:
    - is defunct, please remove
    - is defunct, see man
    - Ignoring obsolete
    - option is obsolete
    - Translating obsolete
    - has been renamed to
    - has been replaced with NamespaceType
    - parameter has moved to CommunicationParameters
  captures:
    key: 'option "(\w+)"|obsolete ''?(\w+)|: (\w+) (?:option is|has been|parameter has)'
  title: the configuration has an obsolete option, which Slurm ignores
  meaning: >-
    This release no longer uses {key|the option}. It works without it, but every command and daemon prints this error
    until it is removed.
  advice: Remove {key|it} from the file on every host.
  whose: site
  in_logs: 0
  weight: remark
  source: src/common/read_config.c
  example: 'slurmd: error: The option "CgroupAutomount" is defunct, please remove it from cgroup.conf.'

- id: slurm-key-repeated
  rule: config-warning
  needles: ['specified more than once, latest value used']
  captures:
    key: '\b(\w+)(?: \d+)? specified more'
  title: a key is given twice in the configuration, and only the last counts
  meaning: The key {key|in the message} stands more than once. The last value replaces the others, also for lists.
  advice: Keep one, with all the values that you need.
  whose: site
  in_logs: 0
  weight: remark
  source: src/common/parse_config.c
  example: 'slurmctld: error: SchedulerParameters specified more than once, latest value used'

- id: slurm-value-ignored
  rule: config-warning
  needles:
    - since SlurmctldHost is set
    - ignored, since it's mutually exclusive with
    - Accounts will be ignored
    - DenyQos will be ignored
    - Ignoring invalid Allow/DenyQOS
    - Slurm does not support glob parsing
  captures:
    what: '(?:error|warning): (.{1,160}?)\.?$'
  title: Slurm ignores a setting in its configuration
  meaning: 'A line has no effect: {what|see the message}.'
  advice: Remove or correct that line.
  whose: site
  in_logs: 0
  weight: remark
  source: src/common/read_config.c
  example: 'slurmctld: error: Ignoring ControlMachine since SlurmctldHost is set.'
- id: slurm-mail-program-missing
  rule: config-warning
  needles: [Configured MailProg is invalid, MailProg returned error, MailProg exit status]
  title: the mail program is missing or fails, so users get no mail about their jobs
  meaning: >-
    MailProg, which is /bin/mail by default, cannot be run on the controller, or ends with an error. That does not stop
    slurmctld or any job.
  advice: Install a mail client, or set MailProg=/bin/true.
  cases:
    - when: output was '(?!'|Run command failed)
      title: the mail program runs and fails, so users get no mail about their jobs
      meaning: >-
        slurmctld started MailProg, and it ended with an error. The fault is in that program or in the mail system
        behind it. Jobs are not affected.
      advice: Run MailProg by hand as SlurmUser, and repair what its output names.
      example: '[2025-03-04T10:00:01.002] error: MailProg returned error, it''s output was ''no such relay'''
    - when: Configured MailProg is invalid
      title: the mail program is not installed on the controller, so users get no mail about their jobs
      meaning: >-
        MailProg, which is /bin/mail by default, is missing or not executable there. That does not stop slurmctld or any
        job.
      example: 'slurmctld: error: Configured MailProg is invalid'
  whose: site
  in_logs: 0
  weight: remark
  overruled_by: [slurm-mail-not-run]
  source: src/slurmctld/controller.c
  example: '[2025-03-04T10:00:01.123] error: Configured MailProg is invalid'

- id: slurm-unkillable-timeout-short
  rule: config-warning
  needles: [UnkillableStepTimeout must be at least]
  captures:
    values: 'Current values: (.{1,80})'
  title: UnkillableStepTimeout is less than five times MessageTimeout
  meaning: >-
    With {values|these values}, a slow message can make a step look unkillable, and its node is then drained with "Kill
    task failed".
  advice: Raise UnkillableStepTimeout to at least five times MessageTimeout.
  whose: site
  in_logs: 0
  weight: remark
  source: src/common/read_config.c
  example: >-
    slurmd: error: UnkillableStepTimeout must be at least 5 times greater than MessageTimeout, otherwise nodes may go
    down with the reason "KillTaskFailed". Current values: UnkillableStepTimeout=180, MessageTimeout=60
- id: slurm-folder-world-writable
  rule: config-warning
  needles: [DIRECTORY IS WORLD WRITABLE]
  captures:
    key: '### (\w+) DIRECTORY'
  title: one of Slurm's folders can be written by every user
  meaning: Any user can change the files in {key|that folder}, and so run code as others.
  advice: Give it a folder of its own, with mode 755.
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmctld/read_config.c
  example: '[2025-03-04T10:00:01.123] error: ### StateSaveLocation DIRECTORY IS WORLD WRITABLE ###'
