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
    holder: '"Include" failed in file (\S+ line \d+)'
  title: a Slurm configuration file is missing or unreadable
  meaning: >-
    Slurm cannot read {path|slurm.conf or a file that it includes}. It is not at the place where this build or
    SLURM_CONF looks for it, or this user may not read it. The Include that failed is in {holder|-}.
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
  cases:
    - when: No NodeName information
      title: slurm.conf defines no node
      meaning: Slurm found no NodeName line. The line is missing, or stands in an included file that is empty.
      example: 'slurmctld: error: No NodeName information available!'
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
  cases:
    - beside: Header lengths are longer|Malformed RPC
      title: a node runs with a different slurm.conf than the controller, and messages fail
      meaning: >-
        The slurm.conf that slurmd on {node|a node} has read differs from slurmctld's. If the two name different
        plugins, that may be why messages cannot be read. Different Slurm releases do the same.
      weight: cause
      example: |-
        [2025-03-04T10:00:01.002] error: Node n1 appears to have a different slurm.conf than the slurmctld.
        [2025-03-04T10:00:01.002] error: Malformed RPC of type REQUEST_BATCH_JOB_LAUNCH(4005) received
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
    - when: entry for partition
      title: slurm.conf defines the same partition twice
      meaning: The partition {name|in the message} has more than one PartitionName line, perhaps in an included file.
      advice: Keep one PartitionName line for it.
      example: '[2025-03-04T10:00:01.002] fatal: _build_single_partitionline_info: duplicate entry for partition batch'
    - when: SlurmctldHost records
      title: slurm.conf names the same controller twice
      meaning: >-
        The host {name|in the message} stands on more than one SlurmctldHost line. A second line is for a backup on
        another host.
      advice: Remove the repeated line.
      example: '[2025-03-04T10:00:01.002] error: Duplicate SlurmctldHost records: head'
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
  cases:
    - when: node name \((?P<nodes>\S+)\) in switch config \((?P<switch>[^)]+)\)
      title: a switch in topology.conf has a list of nodes that Slurm cannot use
      meaning: >-
        The switch {switch} lists {nodes}. That list is malformed or, in older releases, has a node that slurm.conf does
        not define.
      advice: Correct the Nodes of that switch in topology.conf.
      example: '[2025-03-04T10:00:01.002] fatal: Invalid node name (n[1-9]) in switch config (s1)'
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
  cases:
    - when: has vanished
      title: a node of slurmctld's saved state is no longer in slurm.conf
      meaning: >-
        The node {node|in the message} was removed or renamed. slurmctld forgets that node's saved state and goes on.
      advice: Nothing needs to be done if the node was meant to go.
      weight: remark
      example: '[2025-03-04T10:00:01.002] error: Node n1 has vanished from configuration'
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
  cases:
    - when: Empty NodeName
      title: a NodeName line in slurm.conf has no name
      meaning: Nothing follows NodeName=. Usually a template had no node to fill in.
      advice: Give that line a name, or remove it.
      example: '[2025-03-04T10:00:01.002] fatal: Empty NodeName in config.'
    - when: create (?P<key>\w+) list from (?P<value>\S+)
      title: a range on a NodeName line is malformed
      meaning: Slurm cannot expand {value}, which is given as {key}.
      example: '[2025-03-04T10:00:01.002] fatal: Unable to create NodeName list from n[1-'
    - when: (?P<key>NodeAddr|NodeHostname|BcastAddr|Port) (?:count must equal|are required as)
      title: a NodeName line has not as many addresses, host names or ports as nodes
      meaning: The line names several nodes, and its {key} does not give one item for each.
      example: '[2025-03-04T10:00:01.002] fatal: At least as many NodeAddr are required as NodeName'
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
