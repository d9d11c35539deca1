---
- id: moab-rejected-memory
  rule: job-request-unsatisfiable
  needles: ['rejected : Memory', 'rejected: Memory']
  title: the job asks for more memory than most nodes have
  meaning: >-
    Memory is the commonest reason for which nodes are rejected. The request for each task is above what they
    offer.
  advice: >-
    Compare it with `checknode NODE`, and ask for less; pmem counts for each processor. If a few large nodes
    fit, the job waits for them.
  whose: user
  in_logs: 0
  outnumbered_by: &rejections
    - moab-rejected-memory
    - moab-nodes-do-not-fit
    - moab-rejected-class
    - moab-rejected-partition
    - moab-rejected-cpu
    - moab-rejected-disk
    - moab-rejected-swap
    - moab-rejected-network
    - moab-rejected-state
    - moab-rejected-expected-state
    - moab-rejected-os
    - moab-rejected-arch
    - moab-reserved
    - moab-rejected-policy
    - moab-rejected-hostlist
    - moab-rejected-pool
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : Memory

- id: moab-nodes-do-not-fit
  rule: job-waiting
  needles: ['rejected : Features', 'rejected: Features']
  title: most nodes lack a feature that the job asks for
  meaning: The job names a node property or generic resource that the rejected nodes do not have.
  advice: >-
    Compare Features in `checkjob JOB` with properties in `pbsnodes -a`. If some nodes have it, the job waits
    for those.
  whose: site
  in_logs: 0
  # Nodes that are only reserved have the feature, and are the ones that the job waits for.
  overruled_by: [moab-reserved]
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : Features

- id: moab-rejected-class
  rule: job-waiting
  needles: ['rejected : Class', 'rejected: Class']
  title: most nodes do not serve the job's queue
  meaning: The job's class is not configured on the rejected nodes, or has no free slot there.
  advice: See Classes in `checknode NODE`, and the queue's acl_hosts and neednodes.
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : Class

- id: moab-rejected-partition
  rule: job-waiting
  needles: ['rejected : Partition', 'rejected: Partition']
  title: most nodes are in a partition that the job may not use
  meaning: A job runs inside one partition that its owner or QOS has access to.
  advice: Compare PartitionMask in `checkjob JOB` with `diagnose -t`.
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : Partition

- id: moab-rejected-cpu
  rule: job-waiting
  needles: ['rejected : CPU', 'rejected: CPU']
  title: most nodes have too few free processors for the job
  meaning: They are partly in use, or have fewer processors than the job's ppn.
  advice: Compare ppn with np in `pbsnodes -a`. If it fits, the job only waits.
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : CPU

- id: moab-rejected-disk
  rule: job-waiting
  needles: ['rejected : Disk', 'rejected: Disk']
  title: most nodes have too little local disk for the job
  meaning: The job's file request is above the free space that the nodes report.
  advice: Ask for less, or check the size setting in mom_priv/config.
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : Disk

- id: moab-rejected-swap
  rule: job-waiting
  needles: ['rejected : Swap', 'rejected: Swap']
  title: most nodes have too little free virtual memory for the job
  meaning: The job's vmem request is above the free memory and swap that the nodes report.
  advice: Compare it with SWAP in `checknode NODE`, and ask for less.
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : Swap

- id: moab-rejected-network
  rule: job-waiting
  needles: ['rejected : Network', 'rejected: Network']
  title: most nodes lack the network that the job asks for
  meaning: They have no adapter of that kind.
  advice: Compare Network in `checkjob JOB` and `checknode NODE`.
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : Network

- id: moab-rejected-state
  rule: job-waiting
  needles: ['rejected : State', 'rejected: State']
  title: most nodes are busy, drained or down
  meaning: Their state does not let them take another job.
  advice: '`pbsnodes -l` lists those that are down or offline. If it lists none, the cluster is only busy.'
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : State

- id: moab-rejected-expected-state
  rule: job-waiting
  needles: ['rejected : EState', 'rejected: EState']
  title: the nodes are not yet in the state that the scheduler expects
  meaning: It has just started or ended jobs there, and the resource manager has not confirmed that.
  advice: Wait for the next iteration. If it lasts, see `diagnose -n`.
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : EState

- id: moab-rejected-os
  rule: job-waiting
  needles: ['rejected : Opsys', 'rejected: Opsys']
  title: most nodes have another operating system than the job asks for
  meaning: The job's opsys differs from theirs.
  advice: Compare Opsys in `checkjob JOB` and `checknode NODE`.
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : Opsys

- id: moab-rejected-arch
  rule: job-waiting
  needles: ['rejected : Arch', 'rejected: Arch']
  title: most nodes have another architecture than the job asks for
  meaning: The job's arch differs from theirs.
  advice: Compare Arch in `checkjob JOB` and `checknode NODE`.
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : Arch

- id: moab-reserved
  rule: job-waiting
  needles:
    - 'rejected : ReserveTime'
    - 'rejected: ReserveTime'
    - 'rejected : Reserved'
    - 'rejected: Reserved'
  title: reservations keep the nodes for other jobs or users
  meaning: >-
    The job would not end before a reservation on those nodes begins. A reservation named by a job id is for
    a waiting job with higher priority.
  advice: '`showres -n` shows who holds each node, and until when. A shorter walltime may fit the gap.'
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : ReserveTime

- id: moab-rejected-policy
  rule: job-waiting
  needles: ['rejected : Policy', 'rejected: Policy']
  title: a limit on the nodes keeps the job off them
  meaning: A node policy, such as MAXJOB, MAXJOBPERUSER or MAXLOAD, is reached.
  advice: See NODECFG in the scheduler's configuration.
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : Policy

- id: moab-rejected-hostlist
  rule: job-waiting
  needles: ['rejected : HostList', 'rejected: HostList']
  title: the job names its hosts, so it cannot use the others
  meaning: The rejected nodes are not in its host list, or are excluded by it.
  advice: See the named hosts with `checknode NODE`, or submit without naming hosts.
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : HostList

- id: moab-rejected-pool
  rule: job-waiting
  needles: ['rejected : Pool', 'rejected: Pool']
  title: most nodes are in another pool than the job asks for
  meaning: The job names a pool that they are not in.
  advice: Correct or drop the pool in the request.
  whose: site
  in_logs: 0
  outnumbered_by: *rejections
  source: src/moab/MConst.c
  example: |-
    checking job 7
    n1                       rejected : Pool

- id: moab-start-date
  rule: job-waiting
  needles: [start date not reached for]
  title: the job's start time has not come
  meaning: It was submitted with -a, or is deferred until then.
  advice: Wait, or change the time with `qalter -a`.
  whose: site
  in_logs: 0
  source: src/moab/MConst.c
  example: job cannot run (start date not reached for 1:00:00)

- id: moab-unknown-class
  rule: job-request-unsatisfiable
  needles: [cannot locate requested class, (classes not supported]
  captures:
    queue: requested class '([^']+)'
  title: no node serves the job's queue
  meaning: The scheduler does not know the class {queue|of the job}, or finds it on no node.
  advice: Check the name with `qstat -Q`, and the classes in `diagnose -n`.
  whose: user
  source: src/moab/MConst.c
  example: '05/03 10:00:01 ALERT:    cannot locate requested class ''gpu'''

- id: moab-no-destination
  rule: job-request-unsatisfiable
  needles: [cannot locate valid destination resource manager]
  captures:
    said: resource manager - (.+)
  title: no resource manager can take the job
  meaning: No resource manager has the job's queue and resources, or Torque is not reachable. Moab adds "{said|-}".
  advice: Check the queue's name, and the managers' state in `mdiag -R`.
  whose: user
  source: src/moab/MConst.c
  example: 'ERROR:    cannot locate valid destination resource manager'
