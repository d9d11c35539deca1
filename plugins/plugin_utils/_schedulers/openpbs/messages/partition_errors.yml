---
# What qmgr says about several schedulers and their partitions.

- id: openpbs-scheduler-exists
  rule: command-refused
  needles: [Scheduler already exists]
  title: a scheduler of that name exists already
  meaning: It was not created again.
  advice: Change it with `set sched` in qmgr.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Scheduler already exists'

- id: openpbs-scheduler-unknown
  rule: command-refused
  needles: [Unknown Scheduler]
  captures:
    name: obj=(\S+) svr=
  title: the server has no scheduler of that name
  meaning: The name {name|that was given} is mistyped, or that scheduler was never created.
  advice: See `qmgr -c 'list sched'`.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Unknown Scheduler'

- id: openpbs-default-scheduler
  rule: command-refused
  needles: [Can not delete Scheduler, Operation is not permitted on default scheduler]
  title: the default scheduler cannot be deleted or changed in that way
  meaning: It serves everything that has no partition.
  advice: Create another scheduler for the partition.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Can not delete Scheduler'

- id: openpbs-scheduler-folder
  rule: command-refused
  needles: [Another scheduler also has same value for its sched_]
  title: two schedulers would share a folder
  meaning: Each needs its own sched_priv and sched_log.
  advice: Choose another path.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Another scheduler also has same value for its sched_priv directory'

- id: openpbs-scheduler-twice
  rule: config-invalid
  needles: [Scheduler already connected]
  title: a second scheduler of the same name tried to connect
  meaning: The server has a connection from that scheduler already.
  advice: Look for a second copy with `pgrep -a pbs_sched`, on the failover host too.
  whose: site
  in_logs: 3
  source: src/lib/Liblog/pbs_messages.c
  example: 05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Scheduler already connected

- id: openpbs-route-partition
  rule: command-refused
  needles:
    - Cannot assign a partition to route queue
    - Route queues are incompatible with the partition attribute
  title: a routing queue cannot be in a partition
  meaning: Only execution queues belong to partitions.
  advice: Set the partition on its destinations.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Cannot assign a partition to route queue'

- id: openpbs-partition-mismatch
  rule: command-refused
  needles:
    - is not part of partition for node
    - is not part of queue for node
    - Invalid partition in queue
  title: a node and its queue would be in different partitions
  meaning: A node that is tied to a queue must share that queue's partition.
  advice: Unset the node's queue, change both partitions, and set it again.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=n1 svr=default: Queue fast is not part of partition for node'

- id: openpbs-partition-taken
  rule: command-refused
  needles: [Partition is already associated with other scheduler, Default partition name is not allowed]
  title: the partition's name is taken
  meaning: Another scheduler serves that partition already, and each can have only one.
  advice: Choose another name.
  whose: user
  in_logs: 0
  cases:
    - when: Default partition
      title: the name pbs-default is reserved
      meaning: That name stands for the default scheduler's partition, and cannot be set.
      example: 'qmgr obj=fast svr=default: Default partition name is not allowed'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Partition is already associated with other scheduler'
