---
- id: slurm-node-set-down
  rule: node-down
  needles: [' down', State=DOWN, state set to DOWN, state to DOWN]
  pattern: >-
    \d down [\w\[]|\d \S+ down \d+ \d+:|^\S+ \d+ \S+ down$|State=DOWN(?! TotalCPUs)|node \S+ state (?:set )?to DOWN
  fallback: true
  title: nodes are set down, and stay so until somebody resumes them
  meaning: >-
    slurmctld or an administrator marked the nodes down. Slurm does that after a node was silent or rebooted
    unexpectedly, and with ReturnToService=0 it never brings the node back by itself.
  advice: '`sinfo -R` shows the reason. If slurmd runs there, run `scontrol update nodename=NODE state=resume`.'
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-not-responding
    - slurm-nodes-silent
    - slurm-cloud-nodes-down
    - slurm-cloud-node-failed
    - slurm-node-reason
    - slurm-unexpected-reboot
    - slurm-resume-timeout
    - slurm-cloud-health-check
  source: src/sinfo/print.c
  example: batch* up infinite 2 down node[01-02]

- id: slurm-nodes-silent
  rule: node-down
  needles: [down*, unk*, unknown*, idle*, drain*, drained*, fail*, ' unk ', DOWN*, UNKNOWN*, IDLE*, drng*, alloc*, mix*]
  pattern: >-
    \d (?:down|unk|unknown|idle|drain|drained|fail)\* [\w\[]|\d \S+ (?:down|unk|unknown|idle|drained)\*(?: \d|$)|\d unk
    \w|State=[A-Z]+\*|\d (?:drng|alloc|mix)\* [A-Za-z]|\d \S+ (?:drain|drng)\*$
  captures:
    nodes: \d (?:down|unk|unknown|idle|drain|drained|fail)\*? ([A-Za-z][\w.,\[\]-]*)
  title: slurmctld gets no answer from slurmd on some nodes
  meaning: >-
    A star after a state, or the state unknown, means that the controller does not hear from {nodes|the node}. Usually
    slurmd is not running there. Otherwise a firewall or a wrong address keeps the two apart, or MUNGE refuses the node.
  advice: >-
    On the node, run `systemctl status slurmd` and `scontrol ping`, and read slurmd's log. From the controller, try the
    node's port 6818.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-not-responding]
  source: src/sinfo/print.c
  example: batch* up infinite 2 down* node[01-02]

- id: slurm-partition-not-up
  rule: queue-disabled
  needles: [' down ', ' inact', ' drain ', TotalCPUs=]
  pattern: \S (?:down|inact|drain) (?:infinite|[\d-]+:[\d:]+) \d|State=(?:DOWN|INACTIVE|DRAIN) TotalCPUs
  captures:
    partition: ([\w.-]+)\*? (?:down|inact|drain) (?:infinite|[\d-]+:)
  title: a partition is down, drained or inactive
  meaning: >-
    Partition {partition|in the listing} is not up. One that is down starts no jobs, one that is drained takes none, and
    an inactive one does neither.
  advice: When it is ready, run `scontrol update partitionname={partition} state=up`, and check State in slurm.conf.
  cases:
    - when: '(?: down (?:infinite|[\d-]+:)|State=DOWN)'
      title: a partition is down, so it starts no jobs
      meaning: Partition {partition|in the listing} accepts jobs, and they wait until its state is UP again.
      example: |-
        PARTITION AVAIL TIMELIMIT NODES STATE NODELIST
        batch down infinite 2 idle n[1-2]
    - when: '(?: inact (?:infinite|[\d-]+:)|State=INACTIVE)'
      title: a partition is inactive, so it neither takes nor starts jobs
      meaning: An administrator or a tool has closed the partition {partition|in the listing}.
      example: |-
        PARTITION AVAIL TIMELIMIT NODES STATE NODELIST
        batch inact infinite 2 idle n[1-2]
  whose: site
  in_logs: 0
  source: src/sinfo/print.c
  example: batch* down infinite 2 idle node[01-02]

- id: slurm-memory-undeclared
  rule: config-warning
  needles: [RealMemory=1 AllocMem=]
  title: a node has no RealMemory in slurm.conf, so Slurm counts 1 MB for it
  meaning: Without RealMemory on its NodeName line, a node has 1 MB. Every job that asks for more memory is refused.
  advice: Set RealMemory a little below what `slurmd -C` prints on the node, and restart the daemons.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/common/read_config.c
  example: CPUAlloc=0 CPUTot=8 RealMemory=1 AllocMem=0 FreeMem=15340

- id: slurm-stuck-configuring
  rule: job-waiting
  needles: [' CF ', CONFIGUR]
  pattern: \d \S+ \S+ \S+ (?:CF|CONFIGUR(?:ING)?) [\d:-]+ |JobState=CONFIGURING
  title: jobs wait for their nodes to boot
  meaning: >-
    A job is configuring while its cloud or powered-down nodes start, or while PrologSlurmctld runs. If that lasts long,
    the machines were not created, or slurmd on them does not reach the controller.
  advice: Read the log of ResumeProgram, and the node's console and slurmd log.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/slurmctld/power_save.c
  example: 7 cloud job.sh alice CF 28:14 1 cloud01

- id: slurm-cloud-no-capacity
  rule: node-down
  needles:
    - InsufficientInstanceCapacity
    - ZONE_RESOURCE_POOL_EXHAUSTED
    - VcpuLimitExceeded
    - QUOTA_EXCEEDED
    - MaxSpotInstanceCountExceeded
    - disabling node due to insufficient capacity
  pattern: (?i)reason|node|slurm
  title: the cloud provider has no machine for the node, or the account's quota is used up
  meaning: >-
    ResumeProgram could not create the node's machine. The zone has none of that type, or the cloud account may not have
    more.
  advice: Try another type or zone, or ask the provider to raise the quota.
  whose: site
  in_logs: 0
  overruled_by: [slurm-cloud-quota, slurm-cloud-zone-empty]
  source: Resume programs of cloud tools
  example: Reason=(Code:Unsupported)Temporarily disabling node due to insufficient capacity [root@2025-03-04T10:00:01]

- id: slurm-cloud-node-failed
  rule: node-down
  needles:
    - Failure when resuming
    - Scheduler health check failed
    - cyclecloud_node_fail
    - Failed to launch following nodes
    - Node bootstrap error
  fallback: true
  title: a cloud node could not be started
  meaning: The cloud's tools could not create the node's machine, or its setup failed before slurmd registered.
  advice: Read the log of ResumeProgram on the controller, and the cloud-init log of the node.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-cloud-health-check]
  source: Resume programs of cloud tools
  example: cyclecloud_node_fail slurm 2025-03-04T10:00:01 cloud01 (Slurm)
