---
# A MoM built for NUMA and its server disagree about the node.

- id: torque-numa-undeclared
  rule: config-invalid
  needles: ["isn't declared to be NUMA, but mom is reporting"]
  captures:
    node: Node (\S+) isn't declared
  subject: node
  title: a MoM built for NUMA reports to a server whose entry for it lacks num_node_boards
  meaning: >-
    The pbs_mom on {node|that node} was built with NUMA support, and reports its boards. Its line in server_priv/nodes
    has no num_node_boards, so the server drops the report and the node stays down.
  advice: >-
    Add num_node_boards to that line, with the number of boards in the node's mom_priv/mom.layout, which is 1 on an
    ordinary node. Then restart pbs_server. Or install a MoM without NUMA support.
  whose: site
  source: src/server/process_mom_update.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.9;Svr;PBS_Server;LOG_ERROR::get_numa_from_str, Node node01 isn't declared to be NUMA, but mom is reporting

- id: torque-numa-board-unknown
  rule: config-invalid
  needles: ['Could not find NUMA index ']
  captures:
    node: for node ([\w.-]*\w)
    index: NUMA index (\d+)
  subject: node
  title: a MoM reports more NUMA boards than the server expects
  meaning: >-
    The MoM on {node|that node} reports the board {index|in the message}, counted from 0, and the server has no such
    board. Usually mom_priv/mom.layout has more boards than num_node_boards in server_priv/nodes.
  advice: Make the two agree, and restart the daemon whose file you changed.
  whose: site
  source: src/server/process_mom_update.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.9;Svr;PBS_Server;LOG_ERROR::get_numa_from_str, Could not find NUMA index 1 for node node01
