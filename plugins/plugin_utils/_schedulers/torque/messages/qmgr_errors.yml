---
- id: torque-bad-disallowed-type
  rule: command-refused
  needles: [Bad type in disallowed_types list]
  title: disallowed_types was given an unknown type
  meaning: The queue is unchanged.
  advice: Use interactive, batch, rerunable, nonrerunable, fault_tolerant, fault_intolerant or job_array.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qmgr obj=x svr=default: Bad type in disallowed_types list'

- id: torque-bad-acl-host
  rule: command-refused
  needles: [Bad ACL entry in host list, 'First bad host: ', 'bad entry in acl: ']
  captures:
    host: '(?:First bad host|bad entry in acl): (\S+)'
  title: an entry of managers or operators has a host that the server cannot accept
  meaning: The server refused {host|the entry}. The part after @ must be a full host name that resolves on the server.
  advice: Write user@NAME with the name that `hostname -f` prints, and check `getent hosts NAME`.
  whose: user
  in_logs: 0
  cases:
    - when: '(?:First bad host: |bad entry in acl: \S+@)(?P<short>[\w-]+)(?![\w.@*\[-])'
      title: an entry of managers or operators has a short host name, and the server wants the full one
      meaning: >-
        The server refused {short}. It takes a host only under the full name that it resolves to, and this one resolves
        to another name or not at all. See that host's line in /etc/hosts, where the first name counts.
      example: 'qmgr obj= svr=default: Bad ACL entry in host list MSG=First bad host: head'
  source: src/include/pbs_error_db.h
  example: 'qmgr obj=x svr=default: Bad ACL entry in host list'

- id: torque-power-transition
  rule: command-refused
  needles: [Nodes can not be changed from one low power state directly to another]
  title: a sleeping node must be woken before it gets another power state
  meaning: Torque goes to a low power state only from Running.
  advice: Run `pbsnodes -m running NODE` first.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'pbsnodes: Nodes can not be changed from one low power state directly to another'

- id: torque-power-unsupported
  rule: command-refused
  needles:
    - The node does not support changing the power state
    - The node does not support the requested power state
  title: the node does not offer that power state
  meaning: Its kernel or firmware lacks it.
  advice: See /sys/power/state on that node.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'pbsnodes: The node does not support changing the power state'

- id: torque-power-busy
  rule: command-refused
  needles: [Can't change power state on a node which has running jobs]
  title: a node with jobs cannot be put to sleep
  meaning: Its power state is unchanged.
  advice: Run `pbsnodes -o NODE`, and wait for its jobs.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'pbsnodes: Can''t change power state on a node which has running jobs'

- id: torque-cannot-wake
  rule: command-refused
  needles: [Unable to wake a node in hibernate or shutdown state]
  title: Torque cannot wake a node that is switched off
  meaning: It wakes nodes only from lighter sleep.
  advice: Switch the node on through its management controller.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'pbsnodes: Unable to wake a node in hibernate or shutdown state'

- id: torque-bad-ttl
  rule: command-refused
  needles: ['Bad UTC format, must be in the form', The time to live date is in the past]
  title: a node's TTL is malformed or in the past
  meaning: The node is unchanged.
  advice: Give a future time such as 2030-01-31T12:00:00Z, or 0 to remove it.
  whose: user
  in_logs: 0
  cases:
    - when: is in the past
      title: a node's TTL is in the past
      meaning: The time to live must be in the future, so the node is unchanged.
      example: 'qmgr obj=n1 svr=default: The time to live date is in the past'
  source: src/include/pbs_error_db.h
  example: 'qmgr obj=x svr=default: Bad UTC format, must be in the form'

- id: torque-hierarchy-fixed
  rule: command-refused
  needles: [Nodes may not be dynamically created or deleted if there is a mom_hierarchy file]
  title: nodes cannot be added or removed while a mom_hierarchy file exists
  meaning: The hierarchy is read only when the server starts.
  advice: Edit server_priv/nodes and mom_hierarchy, and restart pbs_server.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: |-
    qmgr obj=x svr=default: Nodes may not be dynamically created or deleted if there is a mom_hierarchy file

- id: torque-hierarchy-pending
  rule: command-refused
  needles: [The updated okclients list hasn't been sent out]
  title: a new node is not free until the others have been told about it
  meaning: The server has not yet sent the new list of nodes to the MoMs.
  advice: Wait a few minutes. It becomes free by itself.
  whose: site
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'pbsnodes: The updated okclients list hasn''t been sent out'

- id: torque-node-deleted-jobs-purged
  rule: job-state-stale
  needles: [The server was unable to communicate with the MOM to requeue or delete the job]
  title: a node was deleted while its MoM did not answer
  meaning: Its jobs were purged from the server, and may still run on the node.
  advice: Check the node for leftover processes, and tell the jobs' owners.
  whose: site
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: |-
    qmgr obj=x svr=default: The server was unable to communicate with the MOM to requeue or delete the job

- id: torque-nodes-file-locked
  rule: command-refused
  needles: [With dont_write_nodes_file set you can't edit nodes via qmgr]
  title: nodes cannot be edited with qmgr on this server
  meaning: dont_write_nodes_file is set.
  advice: Edit server_priv/nodes and restart pbs_server, or unset that attribute.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qmgr obj=x svr=default: With dont_write_nodes_file set you can''t edit nodes via qmgr'
