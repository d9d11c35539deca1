---
- id: slurm-node-count-limit
  rule: config-invalid
  needles: [past MaxNodeCount]
  captures:
    most: MaxNodeCount:(\d+)
  title: the cluster already has MaxNodeCount nodes, so no further node can be added
  meaning: >-
    slurmctld has room for {most|MaxNodeCount} nodes. By default that is the number in slurm.conf, which leaves none for
    dynamic nodes.
  advice: Raise MaxNodeCount and restart slurmctld, or delete dynamic nodes that are gone.
  whose: site
  in_logs: 0
  source: src/common/node_conf.c
  example: 'slurmctld: error: Attempting to create node record past MaxNodeCount:8'

- id: slurm-default-node-with-address
  rule: config-invalid
  needles: [not allowed with NodeName=DEFAULT]
  title: the line NodeName=DEFAULT has an address or host name
  meaning: An address belongs to one node, so it cannot be a default.
  advice: Move NodeAddr, NodeHostname or BcastAddr to the lines of the nodes.
  whose: site
  in_logs: 0
  source: src/common/read_config.c
  example: 'slurmctld: error: NodeAddr not allowed with NodeName=DEFAULT'

- id: slurm-node-set-name-taken
  rule: config-invalid
  needles: [overlaps with an existing NodeName, Please rename the NodeSet in slurm.conf]
  captures:
    name: with name (\S+) overlaps
  title: a NodeSet has the same name as a node
  meaning: Both kinds of name can stand in a partition's Nodes, so they must differ. The name is {name|-}.
  advice: Rename the NodeSet.
  whose: site
  in_logs: 0
  source: src/common/read_config.c
  example: 'slurmctld: error: NodeSet with name gpu01 overlaps with an existing NodeName'

- id: slurm-ports-equal
  rule: config-invalid
  needles: [slurmctld is talking with itself]
  title: a node's address and port lead to slurmctld itself
  meaning: slurmctld received a message that it had sent to a slurmd. SlurmdPort is the same as SlurmctldPort.
  advice: Give them different ports, such as 6817 and 6818, and restart both daemons.
  whose: site
  in_logs: 0
  source: src/slurmctld/proc_req.c
  example: 'slurmctld: error: slurmctld is talking with itself. SlurmctldPort == SlurmdPort'

- id: slurm-several-controllers-in-one-key
  rule: config-invalid
  needles: [ControlMachine has multiple host names]
  title: ControlMachine lists several hosts, and there is no ControlAddr
  meaning: Slurm cannot tell which address to use for the controller.
  advice: Write one SlurmctldHost line for each controller instead.
  whose: site
  in_logs: 0
  source: src/common/read_config.c
  example: 'sinfo: error: ControlMachine has multiple host names, so ControlAddr must be specified.'

- id: slurm-switch-tree-wrong
  rule: config-invalid
  needles:
    - has both child switches and nodes
    - has neither child switches nor nodes
    - Switch configuration is not a tree
    - has invalid child (
    - ) lacks children
    - switches contain no nodes
    - ) has already been defined
    - Invalid BlockSizes value
    - Blocks do not contain any nodes
    - ) in block config (
    - Invalid hostnames in block configuration
  pattern: (?i)\b(?:switch|block|ring|torus)
  captures:
    what: '(?:error|fatal): (.{1,140}?)\.?$'
  title: topology.conf describes switches or blocks that do not fit together
  meaning: >-
    Each switch or block needs one definition, and may list only nodes or switches that exist. Slurm reports: {what|a
    fault}.
  advice: Correct the topology file on every host, and restart slurmctld.
  whose: site
  in_logs: 0
  source: src/plugins/topology/tree/topology_tree.c
  example: 'slurmctld: fatal: Switch configuration top has invalid child (leaf9)'

- id: slurm-node-topology-invalid
  rule: node-down
  needles: [Failed to set topology, Invalid node topology specified]
  captures:
    value: set topology '([^']*)'|topology specified (\S+)
  title: a node's Topology value is not valid
  meaning: >-
    The node has Topology={value|a value}, which is no topology and unit that the controller knows. If that looks like
    another setting, Topology= was left empty and took the next word.
  advice: Correct or remove Topology on the NodeName line or in `slurmd --conf`, and restart slurmd.
  whose: site
  in_logs: 0
  source: src/slurmctld/node_mgr.c
  example: Reason=Failed to set topology 'racks:r9' [slurm@2025-03-04T10:00:01]
