---
- id: slurm-conf-file-unreadable
  rule: config-invalid
  needles:
    - 's_p_parse_file: cannot stat file'
    - 's_p_parse_file: unable to status file'
    - 's_p_parse_file: unable to read'
    - '"Include" failed in file'
  # A configless controller says this of Debian's plugstack.conf, whose include has a pattern, and works.
  pattern: 's_p_parse_file|failed in file (?!\S*plugstack)'
  captures:
    path: (?:stat(?:us)? file|unable to read) "?([^\s:",]+)
  title: a Slurm configuration file is missing or unreadable
  meaning: >-
    Slurm cannot read {path|slurm.conf or a file that it includes}. It is not at the place where this build or
    SLURM_CONF looks for it, or this user may not read it.
  advice: >-
    Put the file there, readable for everyone, or point SLURM_CONF at it. Debian and Ubuntu moved it from
    /etc/slurm-llnl to /etc/slurm.
  inner:
    ENOENT:
      title: a Slurm configuration file does not exist where Slurm looks for it
      meaning: >-
        This host or container has no {path|such file}. It was not copied or mounted here, or this build or SLURM_CONF
        points to another folder than the one that holds it.
    EACCES:
      title: this user may not read a Slurm configuration file
      meaning: The owner or mode of {path|the file}, or of a folder above it, shuts this user out.
      advice: >-
        Run `namei -l {path}`. Everyone must be able to read slurm.conf and enter its folders. slurmdbd.conf must belong
        to SlurmUser, with mode 600.
  whose: site
  overruled_by: [slurm-parse-error, slurm-unknown-key]
  source: src/common/parse_config.c
  example: >-
    sinfo: error: s_p_parse_file: cannot stat file /etc/slurm/slurm.conf: No such file or directory, retrying in 1sec up
    to 60sec

- id: slurm-no-conf-source
  rule: config-invalid
  needles:
    - Could not establish a configuration source
    - DNS SRV lookup failed
    - resolve_ctls_from_dns_srv
    - '_establish_config_source: failed to fetch config'
  title: this host has no slurm.conf, and no controller to fetch one from
  meaning: >-
    There is no slurm.conf at the default path, and SLURM_CONF is not set to one. So Slurm looked for a controller in
    DNS, and found none. Usually the file was never put on this host or into this container. Where it is in another
    place, the variable has been lost, as under sudo or in a cleaned environment.
  advice: >-
    Copy the cluster's slurm.conf to /etc/slurm, or set SLURM_CONF. For a configless host, run slurmd or sackd with
    --conf-server, or add the SRV record.
  reads_inner_error: false
  whose: site
  overruled_by:
    - slurm-name-unresolved
    - slurm-configless-off
    - munge-down
    - munge-clock
    - munge-wrong-key
    - slurm-sack-missing
    - slurm-configless-fetch-failed
    - slurm-configless-no-controller
    - slurm-configless-not-ready
  cases:
    - beside: \b(?P<tool>singularity|apptainer|docker|podman) (?:exec|run|shell)\b
      title: the container has no slurm.conf
      meaning: >-
        The command runs inside {tool}, where there is no slurm.conf and SLURM_CONF does not lead to one. Slurm then
        looked for a controller in DNS, and found none.
      advice: >-
        Mount slurm.conf and MUNGE's socket into the container. A configless host keeps the file under /run/slurm/conf.
      example: |-
        $ apptainer exec a.sif sinfo
        sinfo: fatal: Could not establish a configuration source
  source: src/common/read_config.c
  example: 'sinfo: fatal: Could not establish a configuration source'

- id: slurm-configless-off
  rule: config-invalid
  needles: [ConfigLess mode is disabled, Rejected request as configless is disabled]
  title: a node asks for its configuration, but configless mode is off on the controller
  meaning: The node has no slurm.conf of its own, and slurmctld does not hand one out.
  advice: Add enable_configless to SlurmctldParameters and restart slurmctld, or copy slurm.conf to the node.
  whose: site
  source: src/common/slurm_errno.c
  example: >-
    slurmd: error: _fetch_child: failed to fetch remote configs: ConfigLess mode is disabled in slurm configuration.

- id: slurm-configless-fetch-failed
  rule: server-unreachable
  needles: [failed to fetch remote configs]
  fallback: true
  captures:
    why: 'remote configs: (.+)'
  title: a configless node cannot fetch its configuration from the controller
  meaning: >-
    No configuration came from the controller: {why|the request failed}. slurmctld is down or unreachable, the name
    after --conf-server is wrong, or authentication failed.
  advice: From the node, check the controller's name and port, and run `munge -n | ssh CONTROLLER unmunge`.
  whose: site
  weight: symptom
  overruled_by: [slurm-sack-missing, slurm-configless-no-controller, slurm-configless-not-ready]
  source: src/common/fetch_config.c
  example: 'slurmd: error: _fetch_child: failed to fetch remote configs: Unspecified error'

- id: slurm-configless-not-loaded
  rule: server-unreachable
  needles: [failed to load configs]
  fallback: true
  title: a node without a slurm.conf got none from a controller
  meaning: >-
    slurmd found no controller to ask, slurmctld is down or unreachable, the name after --conf-server is wrong, or
    authentication failed.
  advice: From the node, check the controller's name and port, and run `munge -n | ssh CONTROLLER unmunge`.
  whose: site
  weight: symptom
  overruled_by:
    - slurm-no-conf-source
    - slurm-configless-fetch-failed
    - slurm-sack-missing
    - slurm-configless-no-controller
    - slurm-configless-not-ready
  source: src/slurmd/slurmd/slurmd.c
  example: 'slurmd: error: _establish_configuration: failed to load configs'

- id: slurm-conf-unusable
  rule: config-invalid
  needles:
    - Unable to process configuration file
    - Unable to process slurm.conf file
    - Could not open/read/parse
    - 'fatal: read_slurm_conf reading'
    - error opening/reading
    - something wrong with opening/reading
  captures:
    file: parse (\S+\.conf)|(/\S+\.conf)
  title: a Slurm configuration file cannot be read or has an error
  meaning: >-
    The program stopped while reading {file|slurm.conf}. The error just before this one names the line or setting.
  advice: >-
    Run `scontrol show hostnames x` to see the error in slurm.conf, or start the daemon in the foreground with -D -v.
  whose: site
  weight: symptom
  overruled_by:
    - slurm-unknown-key
    - slurm-parse-error
    - slurm-bad-value
    - slurm-settings-conflict
    - slurm-conf-file-unreadable
    - slurm-required-key-missing
    - slurm-own-user-unknown
    - slurm-plugin-folder-missing
  source: src/common/read_config.c
  example: 'sinfo: fatal: Unable to process configuration file'

- id: slurm-required-key-missing
  rule: config-invalid
  needles:
    - ClusterName needs to be specified
    - No SlurmctldHost defined
    - StorageType must be specified
    - ControlMachine not specified
    - requires ClusterName in slurm.conf
    - No NodeName information available
    - No PartitionName information available
    - No cluster name defined in slurm.conf
  captures:
    key: (ClusterName|SlurmctldHost|StorageType|ControlMachine|NodeName|PartitionName)
  title: the configuration lacks a required setting
  meaning: >-
    Slurm found no {key|value for it}. The line is missing, the file is empty, or Slurm reads another file than you
    think.
  advice: Add {key|the setting}, and check SLURM_CONF.
  whose: site
  overruled_by: [slurm-parse-error, slurm-unknown-key, slurm-conf-file-unreadable, slurm-dbd-conf-missing]
  source: src/common/read_config.c
  example: 'sinfo: error: ClusterName needs to be specified'

- id: slurm-own-user-unknown
  rule: config-invalid
  needles:
    - Invalid user for SlurmUser
    - Invalid user for SlurmdUser
    - failed to look up SlurmUser uid
    - Failed to determine gid of SlurmUser
  captures:
    user: for Slurmd?User ([\w.-]+)
  title: the account that SlurmUser names does not exist on this host
  meaning: The configuration names the user {user|slurm}, and this host or container has no such account.
  advice: Create it with the uid that it has on the controller.
  whose: site
  source: src/common/read_config.c
  example: 'sinfo: error: Invalid user for SlurmUser slurm, ignored'

- id: slurm-conf-differs
  rule: config-warning
  needles: [appears to have a different slurm.conf]
  captures:
    node: Node (\S+) appears
  subject: node
  title: a node runs with a different slurm.conf than the controller
  meaning: >-
    The slurm.conf that slurmd on {node|a node} has read differs from the one that slurmctld has read. The copies
    differ, or the file was edited and not every daemon has read it again.
  advice: >-
    Give every host the same file, and then run `scontrol reconfigure` or restart the daemons. Before 23.11, a
    reconfigure with a bad file stops slurmctld.
  whose: site
  ends_with: job
  # Slurm also logs it while a new file is on its way to the nodes. slurm-config-drift compares the files themselves.
  weight: remark
  source: src/slurmctld/proc_req.c
  example: >-
    [2025-03-04T10:00:01.123] error: Node node01 appears to have a different slurm.conf than the slurmctld. This could
    cause issues with communication and functionality.

- id: slurm-duplicate-node
  rule: config-invalid
  needles:
    - Duplicated NodeHostName
    - Duplicated NodeName
    - duplicate entry for partition
    - Duplicate SlurmctldHost records
  captures:
    name: 'Duplicated Node\w+ (\S+)|for partition (\S+)|records: (\S+)'
  title: slurm.conf defines the same node or partition twice
  meaning: >-
    The name {name|in the message} is defined on more than one line, perhaps in an included file. A node may be in
    several partitions, but needs exactly one NodeName line.
  advice: Remove the second definition.
  whose: site
  cases:
    - when: Duplicated NodeHostName
      title: two node definitions in slurm.conf have the same host name
      meaning: >-
        The host {name|in the message} is on more than one NodeName line, perhaps in an included file. A node may be in
        several partitions, but needs exactly one NodeName line.
      example: 'slurmctld: fatal: Duplicated NodeHostName node02 in config file'
  source: src/common/node_conf.c
  example: 'slurmctld: fatal: Duplicated NodeHostName node01 in config file'

- id: slurm-partition-unknown-node
  rule: config-invalid
  needles: [Invalid node names in partition, in switch config (]
  captures:
    partition: in partition (\S+)
  title: a partition or switch lists a node that is not defined
  meaning: >-
    Partition {partition|or switch in the message} lists a node that has no NodeName line, so slurmctld does not start.
  advice: Add the NodeName line, or take the node out of the list. Names are case-sensitive.
  whose: site
  source: src/slurmctld/read_config.c
  example: 'slurmctld: fatal: Invalid node names in partition batch'

- id: slurm-node-lookup-failed
  rule: config-invalid
  needles: ['lookup failure for ', Registration message from unknown node, has vanished from configuration]
  captures:
    node: failure for (?:node )?"?([\w.-]+)|unknown node (\S+)|Node (\S+) has vanished
  title: a node is named that the controller's slurm.conf does not define
  meaning: >-
    slurmctld has no NodeName {node|of that name}. It is misspelt or was removed, or it was added and slurmctld has not
    been restarted since.
  advice: Compare the name with `sinfo -N`. Give every host the same slurm.conf.
  whose: site
  in_logs: 10
  weight: symptom
  overruled_by: [slurm-partition-unknown-node]
  source: src/common/node_conf.c
  example: '[2025-03-04T10:00:01.123] error: _find_node_record: lookup failure for node "node99"'

- id: slurm-node-lists-unequal
  rule: config-invalid
  needles:
    - count must equal that of NodeName records
    - Unable to create NodeName list
    - Unable to create NodeAddr list
    - At least as many NodeAddr are required
    - Empty NodeName in config
    - are required as NodeName
    - Unable to create NodeHostname list
    - Unable to create Port list
  title: a NodeName line has a bad range, or not as many addresses as names
  meaning: A range in NodeName cannot be expanded, or NodeAddr, NodeHostname or Port has another number of items.
  advice: Check each range with `scontrol show hostnames RANGE`.
  whose: site
  source: src/common/node_conf.c
  example: 'slurmctld: fatal: NodeAddr count must equal that of NodeName records or there must be no more than one'

- id: slurm-partition-unknown-qos
  rule: config-invalid
  needles: [has an invalid qos (]
  captures:
    partition: Partition (\S+) has
    qos: invalid qos \(([^)]+)\)
  title: a partition names a QOS that is not in the accounting database
  meaning: Partition {partition|in slurm.conf} has QOS={qos}, which slurmdbd does not have, so slurmctld does not start.
  advice: Run `sacctmgr add qos {qos}`, or remove QOS from the partition.
  whose: site
  source: src/slurmctld/controller.c
  example: 'slurmctld: fatal: Partition batch has an invalid qos (long), please check your configuration'

- id: slurm-restart-needed
  rule: config-invalid
  needles:
    - change requires restart of
    - require restart of the slurmctld daemon
    - during reconfig, slurmctld must be restarted
    - Node count has changed
    - The node configuration has changed
    - You have to restart slurmctld
    - Restart the slurmctld daemon to change
  captures:
    key: (\w+) (?:change requires|has changed)|daemon to change (\w+)
  title: a change in slurm.conf needs a restart, and a reconfigure is not enough
  meaning: >-
    The change of {key|the nodes} cannot be applied to running daemons. Older releases stop slurmctld when a reconfigure
    finds added or removed nodes.
  advice: Give every host the new file. Then restart slurmctld, and slurmd on every node.
  whose: site
  source: src/common/slurm_errno.c
  example: 'slurm_reconfigure error: SelectType change requires restart of the slurmctld daemon to take effect'
