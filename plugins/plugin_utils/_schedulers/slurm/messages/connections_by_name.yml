---
- id: slurm-name-unresolved
  rule: host-name-resolution
  needles: [Unable to resolve "]
  captures:
    host: Unable to resolve "([^"]+)"
  title: a host name in Slurm's configuration cannot be resolved
  meaning: >-
    This host gets no address for {host|a name that slurm.conf gives} from DNS or /etc/hosts, so it cannot reach the
    Slurm daemon there. The entry is missing, the name service is not working, or slurm.conf here has a wrong name.
  advice: >-
    Run `getent ahosts {host}`. Add the name, or give its address in SlurmctldHost or NodeAddr. If the name is not
    yours, replace this host's slurm.conf. On a configless node, remove it.
  whose: site
  source: src/common/slurm_protocol_api.c
  example: 'sinfo: error: slurm_set_addr: Unable to resolve "head"'

- id: slurm-controller-address-unknown
  rule: host-name-resolution
  needles:
    - Unable to establish control machine address
    - Unable to establish controller machine
    - Address family '0' not supported
    - 'Error connecting, bad data: family = 0'
  title: the controller's name, or a node's, cannot be resolved to an address
  meaning: A host name in slurm.conf, usually SlurmctldHost, gave no address on this host.
  advice: Run `getent ahosts` with that name. Add it to DNS or /etc/hosts, or write SlurmctldHost=NAME(ADDRESS).
  whose: site
  weight: symptom
  overruled_by: [slurm-name-unresolved, slurm-node-address-unknown]
  source: src/common/slurm_protocol_api.c
  example: 'sinfo: error: Unable to establish control machine address'

- id: slurm-node-address-unknown
  rule: host-name-resolution
  needles:
    - can't find address for host
    - Can't find an address, check slurm.conf
    - NO NETWORK ADDRESS F
    - We were unable to forward message to
    - failed getting address for parent NodeName
    - Can't find address for host
  captures:
    node: >-
      address for host ([\w.-]+)|failed on node ([\w.-]+)|message to '([\w.-]+)'|parent NodeName (\S+)|node:([\w.-]+)
  subject: node
  title: a node's address is unknown on the host that sends to it
  meaning: >-
    The sender has no address for {node|a node}. The name does not resolve there, or the sender's slurm.conf is an older
    one that lacks the node.
  advice: >-
    Run `getent ahosts {node}` on the sender. Give every host the same slurm.conf, and restart the daemons after adding
    nodes.
  whose: site
  source: src/slurmctld/agent.c
  example: 'srun: error: fwd_tree_thread: can''t find address for host node03, check slurm.conf'
