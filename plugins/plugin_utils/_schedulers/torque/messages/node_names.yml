---
# Nodes and clients that the server cannot resolve, create or reach.

- id: torque-node-name-unresolved
  rule: host-name-resolution
  needles:
    - 'process_host_name_part, host '
    - 'process_host_name_part, bad cname '
    - could not determine IP address for node
  captures:
    node: process_host_name_part, (?:host|bad cname) ([\w.-]+)|allocate node '([\w.-]+)
  title: the server cannot resolve the name of one of its nodes
  meaning: >-
    pbs_server found no address for the node {node|that the line names}, from server_priv/nodes or from qmgr. It
    cannot use that node.
  advice: Run `getent ahosts {node}` on the server. Correct the name, or add it to DNS or /etc/hosts.
  whose: site
  in_logs: 3
  cases:
    - when: host (?P<node>[\w-]+(?P<domain>(?:\.[\w-]+){2,})(?P=domain)) not found
      meaning: >-
        pbs_server found no address for the node {node}. The domain {domain} stands twice in that name, so it was
        added to a name that was complete already.
      example: |-
        05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::process_host_name_part, host n1.lab.example.lab.example not found
  source: src/server/node_func.c
  example: 05/03/2024 10:00:01.000;01;PBS_Server.9;Svr;PBS_Server;LOG_ERROR::process_host_name_part, host n7 not found

- id: torque-node-unlisted
  rule: name-address-mismatch
  needles: [which pbs_server doesn't know about]
  captures:
    node: Node (\S+) is reporting
    other: reporting on node ([\w.-]+)
  title: a MoM reports under another name than the server's nodes file has
  meaning: >-
    The server knows the node as {node|one name}, but its MoM reports under the host name {other|that it has itself},
    which is not in server_priv/nodes. So the server ignores its status.
  advice: List the node under the name that `hostname` prints there, and make that name resolve on the server.
  whose: site
  in_logs: 0
  source: src/server/process_mom_update.c
  example: |-
    PBS_Server: LOG_ERROR::get_node_from_str, Node n1 is reporting on node n1-ib, which pbs_server doesn't know about

- id: torque-node-not-created
  rule: config-invalid
  needles: [could not create node ", doesn't start with alpha on line, malformed nodename with range]
  captures:
    node: '(?:node|token) "([^"]+)"|with range: ([^,]+)'
  title: the server cannot create a node from server_priv/nodes
  meaning: The entry {node|that the line names} is refused. Its name does not resolve, stands twice, or is malformed.
  advice: Correct that line, and check the name with `getent hosts` on the server.
  whose: site
  in_logs: 0
  cases:
    - when: doesn't start with alpha
      title: a name in server_priv/nodes does not start with a letter
      meaning: >-
        The entry {node|that the line names} does not start with a letter, as a node's name must. An address cannot
        stand there.
      example: |-
        05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::setup_nodes, token "10.1.0.9" doesn't start with alpha on line 2
  source: src/server/node_func.c
  example: |-
    05/03/2024 10:00:01.000;01;PBS_Server.9;Svr;PBS_Server;LOG_ERROR::setup_nodes, could not create node "n7", error = 15010

- id: torque-node-list-not-sent
  rule: node-down
  needles: [MOM-list-not-sent, has not received its list of nodes yet, until node list has been sent to all nodes]
  title: the server could not send its list of nodes to a MoM
  meaning: >-
    A node stays unusable until its MoM has the list. That is normal just after the server starts or the node is
    added. If it lasts, the MoM is not running, its port is blocked, or the node's name resolves wrongly.
  advice: Check pbs_mom on the node, and run `momctl -d 3 -h NODE` on the server.
  whose: site
  in_logs: 0
  source: src/server/node_manager.c
  example: 05/03/2024 10:00:01.000;01;PBS_Server.9;Svr;PBS_Server;node n1 has not received its list of nodes yet.

- id: torque-client-name-unknown
  rule: host-name-resolution
  needles: [cannot determine hostname for connection from]
  captures:
    host: connection from ([\w.:]*\w)
  title: a daemon cannot turn a client's address into a name
  meaning: >-
    {host|The address} has no reverse lookup on the server or MoM that was asked, which therefore refuses the request.
  advice: Add the address to DNS, or to /etc/hosts on that daemon's host.
  whose: site
  in_logs: 0
  source: src/server/process_request.c
  example: |-
    qstat: Access from host not allowed, or unknown host MSG=cannot determine hostname for connection from 192.0.2.7

- id: torque-mom-not-contacted
  rule: node-down
  needles: [could not contact host, '(connect failed, errno:', '(no address info, errno:']
  captures:
    node: 'REJHOST=([\w.-]+)|could not contact ([\w.-]+) \('
  title: the server cannot reach a node of the job
  meaning: Before it starts a job, the server connects to each of its nodes. That failed for {node|one of them}.
  advice: Check pbs_mom there, the node's name, and port 15002.
  whose: site
  in_logs: 0
  source: src/server/req_runjob.c
  example: 'qrun: Execution server rejected request REJHOST=n1 MSG=could not contact host'

- id: torque-mom-hears-nothing
  rule: server-unreachable
  needles:
    - 'WARNING: no messages received from server'
    - Couldn't read a reply from the server
    - Status not successfully updated for
    - Couldn't send update to server
    - no hello/cluster-addrs messages received
    - 'WARNING: no messages sent to server'
    - 'WARNING: could not open connection to server'
    - unable to establish/restore connection to server
    - Couldn't open stream to server
  needs_name: true
  title: a MoM cannot exchange its status with the server
  meaning: >-
    The MoM's reports get no answer. The server is down, does not list this node under the name that its address
    resolves to, or a firewall is in the way.
  advice: >-
    Compare $pbsserver in mom_priv/config and the node's name in server_priv/nodes with `getent hosts` on both hosts.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/resmom/mom_server.c
  example: |-
    05/03/2024 10:00:01.000;01;   pbs_mom.9;Svr;pbs_mom;LOG_ERROR::send_update_to_a_server, Status not successfully updated for 5 MOM status update intervals

- id: torque-listen-name-unresolved
  rule: host-name-resolution
  needles: [Error with getaddrinfo on host name]
  captures:
    host: on host name ([\w.-]*\w)
  title: the server cannot resolve its own name, so it cannot listen
  meaning: '{host|The server''s name} is neither in /etc/hosts nor in DNS on the server''s host.'
  advice: Add the name to /etc/hosts with the host's real address.
  whose: site
  in_logs: 0
  source: src/lib/Libnet/server_core.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;Error with getaddrinfo on host name head. Error code = -2, 'Name or service not known'.
