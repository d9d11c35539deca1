---
- id: pbs-queue-exists
  rule: command-refused
  needles: [Queue already exists]
  captures:
    name: obj=(\S+) svr=
  title: a queue of that name exists already
  meaning: The queue {name|of that name} was not created again, and is unchanged.
  advice: Change it with `set queue` in qmgr.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Queue already exists'

- id: pbs-wrong-queue-type
  rule: command-refused
  needles: ['svr=default: Incompatible type', ' incompatible with attribute ']
  pattern: Incompatible type|type of queue
  captures:
    name: with attribute (\w+)
  title: the attribute does not fit the queue's type
  meaning: >-
    {name|The attribute} does not fit the queue's queue_type. Some attributes belong only to routing queues, and
    others only to execution queues.
  advice: Check queue_type, and unset the attributes of the other type first.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=batch svr=default: Incompatible type'

- id: pbs-object-busy
  rule: command-refused
  needles: [Cannot delete busy queue, Cannot delete busy object]
  captures:
    name: obj=(\S+) svr=
  title: the queue or node is still in use, so it cannot be deleted
  meaning: '{name|The object} still has jobs or reservations, or another object refers to it.'
  advice: Close it to new jobs, and wait for or move the rest. Finished jobs that the server remembers can count too.
  whose: user
  in_logs: 0
  cases:
    - when: busy queue
      title: the queue still has jobs, so it cannot be deleted
      meaning: The queue {name|that was named} still holds jobs. Finished jobs that the server remembers count too.
      example: 'qmgr obj=fast svr=default: Cannot delete busy queue'
    - when: busy object
      beside: \bd(?:elete)? q(?:ueue)? \S
      title: the queue is still in use, so it cannot be deleted
      meaning: >-
        The queue {name|that was named} still has jobs that have not finished, belongs to a reservation, or is named
        in the queue attribute of a node.
      advice: See `qstat QUEUE`, `pbs_rstat`, and the lines `queue =` in `pbsnodes -av`.
      example: |-
        Qmgr: delete queue fast
        qmgr obj=fast svr=default: Cannot delete busy object
    - when: busy object
      beside: \bd(?:elete)? n(?:ode)? \S
      title: the node is still in use, so it cannot be deleted
      meaning: >-
        The server still counts jobs or reservations on the node {name|that was named}, or on another vnode of its
        MoM.
      example: |-
        Qmgr: delete node n1
        qmgr obj=n1 svr=default: Cannot delete busy object
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Cannot delete busy queue'

- id: pbs-name-too-long
  rule: command-refused
  needles: [Queue name too long, Node name is too big, Scheduler name is too long]
  title: the name is longer than the server allows
  meaning: The queue, node or scheduler was not created.
  advice: Choose a shorter name. A queue's may have 15 characters.
  whose: user
  in_logs: 0
  cases:
    - when: (?P<kind>Queue|Scheduler) name
      title: the name has more than 15 characters
      meaning: '{kind} names may have 15 characters, and this one is longer. So it was not created.'
      example: 'qmgr obj=a_very_long_queue_name svr=default: Queue name too long'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Queue name too long'

- id: pbs-queue-incomplete
  rule: config-invalid
  needles: ['Cannot enable queue, incomplete definition']
  title: the queue cannot be enabled before it has a type
  meaning: It has no queue_type, or it is a routing queue without destinations.
  advice: Set queue_type, and route_destinations for a routing queue. Then enable it.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Cannot enable queue, incomplete definition'

- id: pbs-duplicate-entry
  rule: command-refused
  needles: [Duplicate entry in list]
  captures:
    name: obj=(\S+) svr=
  title: the list holds that entry already
  meaning: The value was not added a second time.
  advice: Nothing needs fixing. `qmgr -c 'print server'` shows the list.
  whose: user
  in_logs: 0
  cases:
    - beside: \bc(?:reate)? r(?:esource)? \w
      title: a resource of that name exists already
      meaning: The resource {name|of that name} is built in or was created before, so it was not created again.
      advice: Change it with `set resource` in qmgr.
      example: |-
        Qmgr: create resource ngpus type=long
        qmgr obj=ngpus svr=default: Duplicate entry in list
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Duplicate entry in list'

- id: pbs-node-exists
  rule: command-refused
  needles: [Node name already exists]
  captures:
    name: obj=(\S+) svr=
  title: a node of that name exists already
  meaning: The server has the node {name|of that name} already, so it was not created again.
  advice: Change it with `set node` in qmgr.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Node name already exists'

- id: pbs-exclusive-values
  rule: command-refused
  needles: [Mutually exclusive values for]
  title: the request sets values that exclude each other
  meaning: A node cannot have both states or settings at once.
  advice: Set one value in each command.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Mutually exclusive values for'

- id: pbs-some-nodes-unchanged
  rule: command-refused
  needles: [Modification failed for]
  title: a change to several nodes failed on some
  meaning: The nodes that the message lists were not changed.
  advice: Repeat the command for one of them, to see its own error.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Modification failed for'

- id: pbs-bad-node-value
  rule: config-invalid
  needles: [': Illegal value for']
  pattern: qmgr|pbsnodes
  captures:
    name: obj=(\S+) svr=
    setting: value for:? +(?!node\b)([\w.]+)
  title: a node's attribute was given a value that it cannot take
  meaning: >-
    The server refused the value of {setting|an attribute} for the node {name|that was named}. OpenPBS also says this
    of a new node whose name has a character that is not allowed.
  advice: See `man pbs_node_attributes`. A state can be set only to values such as offline and free.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=n1 svr=default: Illegal value for node'
