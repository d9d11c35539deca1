---
- id: slurm-cloud-launch-refused
  rule: node-down
  needles: [)Failure when resuming nodes]
  pattern: \(Code:(?!VcpuLimit|InsufficientInstanceCap|MaxSpotInstanceCount)
  captures:
    code: \(Code:([\w.]+)\)
  title: EC2 refused to create the node's machine
  meaning: >-
    ParallelCluster asked for the machine, and EC2 answered {code|with an error}. Slurm sets the node down and requeues
    its job.
  advice: Read /var/log/parallelcluster/slurm_resume.log on the head node for EC2's full answer.
  whose: site
  in_logs: 0
  cases:
    - when: Code:(?:Limited|Insufficient)\w*Capacity|Code:UnfulfillableCapacity|Code:ReservationCapacityExceeded
      title: EC2 has too few free machines of the node's type
      meaning: >-
        EC2 answered {code}, so the zone or the capacity reservation could not supply all the machines. Slurm sets the
        nodes down and requeues their job.
      advice: Try later, or allow more instance types or zones in the queue.
      example: Reason=(Code:InsufficientHostCapacity)Failure when resuming nodes [root@2025-03-04T10:00:01]
    - when: Code:(?:UnauthorizedOperation|AccessDenied|AuthFailure)
      title: the head node's IAM role may not create the node's machine
      meaning: >-
        EC2 answered {code}. A permission is missing, such as ec2:RunInstances, iam:PassRole or the role for Spot
        machines.
      example: Reason=(Code:UnauthorizedOperation)Failure when resuming nodes [root@2025-03-04T10:00:01]
    - when: Code:SpotMaxPriceTooLow
      title: the queue's Spot price is below the market's
      meaning: EC2 gives no Spot machine for the SpotPrice in the cluster's configuration.
      advice: Raise or remove SpotPrice.
      example: Reason=(Code:SpotMaxPriceTooLow)Failure when resuming nodes [root@2025-03-04T10:00:01]
    - when: Code:InsufficientFreeAddressesInSubnet
      title: the queue's subnet has no free address for the node's machine
      meaning: EC2 could not create the machine, because all addresses of the subnet are in use.
      advice: Use a larger subnet, or add one.
      example: Reason=(Code:InsufficientFreeAddressesInSubnet)Failure when resuming nodes [root@2025-03-04T10:00:01]
    - when: Code:Unsupported
      title: EC2 does not offer the node's instance type or options in that zone
      meaning: EC2 answered {code}. The zone of the queue's subnet cannot run such a machine.
      advice: Choose another subnet or instance type.
      example: Reason=(Code:Unsupported)Failure when resuming nodes [root@2025-03-04T10:00:01]
  source: ParallelCluster's node daemons
  example: Reason=(Code:InvalidParameterValue)Failure when resuming nodes [root@2025-03-04T10:00:01]

- id: slurm-gcp-launch-refused
  rule: node-down
  needles: ['GCP Error: ']
  pattern: 'GCP Error: (?!.*(?:QUOTA_EXCEEDED|ZONE_RESOURCE_POOL))'
  captures:
    why: 'GCP Error: (.{1,160}?)\.?(?: \[\w+@| for JobId|$)'
  title: Google Cloud refused to create the node's machine
  meaning: >-
    The resume script asked for the machine, and got this answer: {why|an error}. Slurm sets the node down and requeues
    its job.
  advice: Read /var/log/slurm/resume.log on the controller.
  whose: site
  in_logs: 0
  cases:
    - when: '(?i)GCP Error: .*quota'
      title: the Google Cloud project's quota is used up, so the node's machine was not created
      meaning: 'The project may not have more of that resource in the region. Google answered: {why}.'
      advice: Ask for a higher quota, or use fewer or smaller machines.
      example: 'Reason=GCP Error: Quota NVIDIA_T4_GPUS exceeded [slurm@2025-03-04T10:00:01]'
    - when: does not have enough resources|currently unavailable
      title: the Google Cloud zone has no free machine of the node's type
      meaning: 'The zone has no capacity for that type just now. Google answered: {why}.'
      advice: Try later, or use another type or zone.
      example: 'Reason=GCP Error: The zone does not have enough resources available [slurm@2025-03-04T10:00:01]'
    - when: '(?i)GCP Error: .*permission'
      title: the controller's service account may not create the node's machine
      meaning: 'A role is missing in the Google Cloud project. Google answered: {why}.'
      example: 'Reason=GCP Error: Required ''compute.instances.create'' permission [slurm@2025-03-04T10:00:01]'
  source: Google Cloud's scripts for Slurm
  example: 'Reason=GCP Error: Invalid value for field machineType [slurm@2025-03-04T10:00:01]'

- id: slurm-cloud-machine-gone
  rule: node-down
  needles: [Instance stopped/deleted, no corresponding instance in EC2 for node]
  title: a cloud node's machine was stopped or deleted outside Slurm
  meaning: >-
    The cloud's tools found no running machine for the node. Usually the provider took back a Spot machine. Otherwise it
    shut itself down, or somebody removed it.
  advice: Look up the machine's end in the provider's activity log.
  whose: site
  in_logs: 0
  source: Google Cloud's scripts for Slurm
  example: Reason=Instance stopped/deleted [slurm@2025-03-04T10:00:01]

- id: slurm-cloud-setup-failed
  rule: node-down
  needles: [Slurm setup failed! Please view log]
  title: the startup script of a Google Cloud node failed, so Slurm is not set up on it
  meaning: >-
    The script mounts the shared folders, runs the site's own scripts and starts Slurm. One of those steps failed.
  advice: Read /slurm/scripts/setup.log on that machine.
  whose: site
  in_logs: 0
  source: Google Cloud's scripts for Slurm
  example: '*** Slurm setup failed! Please view log: /slurm/scripts/setup.log ***'

- id: slurm-cloud-setup-running
  rule: node-down
  needles: [Slurm is currently being configured in the background]
  title: the startup script of a Google Cloud node has not finished setting up Slurm
  meaning: >-
    Until it has, Slurm's commands and the shared folders do not work. If that lasts long, the script waits for a mount,
    a download or the controller.
  advice: Wait, and follow /slurm/scripts/setup.log.
  whose: site
  in_logs: 0
  source: Google Cloud's scripts for Slurm
  example: '*** Slurm is currently being configured in the background. ***'

- id: slurm-cloud-protected-mode
  rule: node-down
  needles: [protected mode due to failures detected in node provisioning]
  title: ParallelCluster stopped its queues, because new nodes failed to set themselves up again and again
  meaning: >-
    After repeated bootstrap failures it enters protected mode, and sets the partitions inactive. Usually a custom
    action, a mount or the network fails on the nodes.
  advice: >-
    Read cloud-init-output.log of a failed node. After the repair, start the fleet with `pcluster update-compute-fleet`.
  whose: site
  in_logs: 0
  source: ParallelCluster's node daemons
  example: WARNING - Cluster is in protected mode due to failures detected in node provisioning.

- id: slurm-cloud-static-node-replaced
  rule: node-down
  needles: [Static node maintenance, unhealthy static nodes]
  title: ParallelCluster found a static node unhealthy, and replaces its machine
  meaning: >-
    slurmd on it stopped answering, its machine was gone, or the node was drained. If that repeats, the new machine's
    setup fails too.
  advice: Read /var/log/parallelcluster/clustermgtd on the head node, and the node's cloud-init-output.log.
  whose: site
  in_logs: 0
  weight: symptom
  source: ParallelCluster's node daemons
  example: 'Reason=Static node maintenance: unhealthy node is being replaced [root@2025-03-04T10:00:01]'

- id: slurm-cloud-machine-impaired
  rule: node-down
  needles: [Node failing ec2_health, Node failing scheduled_event]
  title: EC2 reports the node's machine as impaired, or is about to retire it
  meaning: ParallelCluster drained the node for that reason, and replaces its machine.
  advice: Look at the machine's status checks and events. A job that exhausts its memory can also fail them.
  whose: site
  in_logs: 0
  source: ParallelCluster's node daemons
  example: Reason=Node failing ec2_health_check [root@2025-03-04T10:00:01]

- id: slurm-cloud-manager-down
  rule: daemon-down
  needles: [No valid clustermgtd heartbeat detected, Unable to retrieve clustermgtd heartbeat]
  title: ParallelCluster's clustermgtd is down, or its heartbeat file cannot be read
  meaning: >-
    Without a fresh heartbeat from the head node, no new nodes are started, and running nodes end their own machines.
  advice: >-
    Check clustermgtd with supervisorctl on the head node. Check its disk space, and the nodes' mount of /opt/slurm.
  whose: site
  in_logs: 0
  source: ParallelCluster's node daemons
  example: ERROR - No valid clustermgtd heartbeat detected, clustermgtd is down!

- id: slurm-cloud-fleet-stopped
  rule: node-down
  needles:
    - Reason=stopping cluster
    - Reason=inactive partition
    - 'reason set to: stopping cluster'
    - 'reason set to: inactive partition'
  title: ParallelCluster powered the node down, because its fleet or partition is stopped
  meaning: The compute fleet was stopped, or the partition is inactive, as in protected mode.
  advice: See `pcluster describe-compute-fleet`, and start the fleet.
  whose: site
  in_logs: 0
  source: ParallelCluster's node daemons
  example: Reason=inactive partition [root@2025-03-04T10:00:01]

- id: slurm-cloud-without-power-saving
  rule: config-invalid
  needles: [configured with CLOUD state but missing]
  title: a node has State=CLOUD, but power saving is not set up
  meaning: Slurm can start a cloud node only if SuspendTime, SuspendProgram and ResumeProgram are all set.
  advice: Set all three, or remove State=CLOUD.
  whose: site
  in_logs: 0
  source: src/slurmctld/read_config.c
  example: >-
    slurmctld: error: _set_slurmd_addr: Node cloud01 configured with CLOUD state but missing any of SuspendTime,
    SuspendProgram or ResumeProgram options

- id: slurm-suspend-exclusion-invalid
  rule: config-warning
  needles: [Invalid SuspendExcNodes, Invalid SuspendExcPart]
  captures:
    name: Invalid SuspendExc\w+ (\S+)
  title: SuspendExcNodes or SuspendExcParts names something that does not exist
  meaning: Slurm ignores it, so nodes that were meant to stay up may be powered down. The value is {name|-}.
  advice: Correct the list.
  whose: site
  in_logs: 0
  source: src/slurmctld/power_save.c
  example: 'slurmctld: error: Invalid SuspendExcNodes cloud[1-9] some nodes may be ignored.'

- id: slurm-launch-waited-for-boot
  rule: job-launch-failure
  needles: [agent waited too long for nodes to respond]
  title: a job was not launched, because its nodes did not answer within ResumeTimeout
  meaning: The nodes were still booting or unreachable. Slurm sets them down, and requeues the job if it may.
  advice: Read the log of ResumeProgram, and the nodes' slurmd logs.
  whose: site
  in_logs: 0
  source: src/slurmctld/agent.c
  example: 'slurmctld: error: agent waited too long for nodes to respond, abort launch of JobId=41'
