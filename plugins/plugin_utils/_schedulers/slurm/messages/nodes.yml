---
- id: slurm-low-memory
  rule: node-down
  needles: [Low RealMemory, has low real_memory size]
  captures:
    node: Node (\S+) has low|Setting node (\S+)
    real: (?:size \(|reported:)(\d+)
    declared: size \(\d+ < (\d+)|of configured:(\d+)
  subject: node
  title: a node has less memory than RealMemory in slurm.conf
  meaning: >-
    Slurm drains {node|a node} because it reports less memory than RealMemory on its NodeName line. It has {real|-} MB,
    and RealMemory is {declared|-}. Usually RealMemory was set to the nominal size, of which the kernel keeps a part. A
    new kernel or a failed memory module also lowers the figure.
  advice: >-
    Set RealMemory a little below what `slurmd -C` prints there, and restart slurmctld and slurmd. Then run `scontrol
    update nodename={node} state=resume`.
  whose: site
  source: src/slurmctld/node_mgr.c
  example: '[2025-03-04T10:00:01.123] error: Node node01 has low real_memory size (63622 < 64000)'

- id: slurm-low-cpus
  rule: node-down
  needles:
    - Low socket*core*thre
    - Low CPUs
    - has low socket*core
    - has low cpu count
    - Bad core count
    - Low socket*core coun
  captures:
    node: Node (\S+) has low|Setting node (\S+)
    counts: count \((\d+ < \d+)\)
  subject: node
  title: a node has fewer CPUs, cores or threads than slurm.conf declares
  meaning: >-
    Slurm drains {node|a node} because it reports fewer sockets, cores or threads than its NodeName line declares. The
    real and declared counts are {counts|-}. Often hyper-threading is off, or the line was copied from another machine.
  advice: >-
    Copy the values that `slurmd -C` prints there into slurm.conf, and restart slurmctld and slurmd. Then run `scontrol
    update nodename={node} state=resume`.
  whose: site
  source: src/slurmctld/node_mgr.c
  example: '[2025-03-04T10:00:01.123] error: Node node01 has low socket*core*thread count (8 < 16)'

- id: slurm-core-spec-differs
  rule: node-down
  needles: [CoreSpec differ, Reason=CoreSpec differ]
  title: a node and the controller disagree on its reserved cores
  meaning: >-
    slurmd reports other reserved cores than CpuSpecList or CoreSpecCount gives the controller, so Slurm drained the
    node. Usually that setting was changed, and only one of the two daemons has read it.
  advice: Give both hosts the same NodeName line, restart slurmctld and slurmd, and then resume the node.
  whose: site
  source: src/slurmctld/node_mgr.c
  example: Reason=CoreSpec differ

- id: slurm-hardware-differs
  rule: config-warning
  needles:
    - Node configuration differs from hardware
    - Node reconfigured socket/core boundaries
    - does not match total Socket
    - doesn't match Sockets*CoresPerSocket
    - match no Sockets, Sockets*CoresPerSocket
  captures:
    values: 'hardware: (.{1,160})'
  title: the CPU layout in slurm.conf differs from the node's hardware
  meaning: >-
    The CPUs, sockets, cores or threads on the NodeName line are not what the node has. Each pair gives the declared and
    then the real value, in {values|-}. If the line declares more than there is, Slurm drains the node.
  advice: Copy the values that `slurmd -C` prints into slurm.conf, and restart slurmctld and slurmd.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-node-line-inconsistent]
  source: src/slurmd/slurmd/slurmd.c
  example: >-
    slurmd: error: Node configuration differs from hardware: CPUs=4:8(hw) Boards=1:1(hw) SocketsPerBoard=2:1(hw)
    CoresPerSocket=1:4(hw) ThreadsPerCore=2:2(hw)

- id: slurm-low-disk
  rule: node-down
  needles: [Low TmpDisk, has low tmp_disk size]
  captures:
    node: Node (\S+) has low|Setting node (\S+)
  subject: node
  title: a node has less temporary disk than TmpDisk in slurm.conf
  meaning: The file system at TmpFS on {node|the node} is smaller than its NodeName line declares, or is not mounted.
  advice: Mount it, or lower TmpDisk. Then run `scontrol update nodename={node} state=resume`.
  whose: site
  source: src/slurmctld/node_mgr.c
  example: '[2025-03-04T10:00:01.123] error: Node node01 has low tmp_disk size (1024 < 100000)'

- id: slurm-registration-invalid
  rule: node-down
  needles: [_slurm_rpc_node_registration node=, INVALID_REG, state to INVAL, ' inval']
  pattern: registration node=\S+ Invalid argument|INVALID_REG|state to INVAL|\d inval | inval \d|\d \S+ inval$
  fallback: true
  captures:
    node: node=([\w.-]+)|Setting node (\S+)|\d inval ([\w.,\[\]-]+)
  subject: node
  title: a node has less memory, fewer CPUs or fewer GPUs than slurm.conf declares
  meaning: >-
    slurmctld found the registration of {node|a node} invalid, because what the node reports is below its NodeName line.
    It runs no jobs until the two agree.
  advice: >-
    `scontrol show node {node}` has the reason. Compare the line with `slurmd -C` and `slurmd -G` there, correct it,
    restart the daemons and resume the node.
  cases:
    - beside: 'differs from hardware: (?P<layout>CPUs=\S+\(hw\)(?: \w+=\d+:\d+\(hw\))*)'
      title: a node's registration is invalid, probably because the CPU layout in slurm.conf differs from its hardware
      meaning: >-
        slurmctld refuses what {node|the node} reports. Each pair gives the declared and then the real value: {layout}.
        Too little memory or too few GPUs can also be the reason.
      example: |-
        [2025-03-04T10:00:01.002] error: _slurm_rpc_node_registration node=n1: Invalid argument
        [2025-03-04T10:00:01.002] error: Node configuration differs from hardware: CPUs=8:4(hw)
    - beside: NodeNames?=(?P<named>\S+) CPUs=\d+ match no Sockets
      title: >-
        a node's registration is invalid, probably because CPUs on its NodeName line does not fit its sockets and cores
      meaning: >-
        In slurm.conf, the CPUs of {named} are not the product of its Sockets, CoresPerSocket and ThreadsPerCore. Slurm
        uses that product instead, which may be more than the node has.
      example: |-
        [2025-03-04T10:00:01.002] error: NodeNames=n1 CPUs=6 match no Sockets, Sockets*CoresPerSocket or Sockets*CoresPerSocket*ThreadsPerCore. Resetting CPUs.
        [2025-03-04T10:00:01.002] error: _slurm_rpc_node_registration node=n1: Invalid argument
  whose: site
  overruled_by: [slurm-low-memory, slurm-low-cpus, slurm-low-disk, slurm-gres-count-low, slurm-gres-cores-wrong]
  source: src/slurmctld/node_mgr.c
  example: '[2025-03-04T10:00:01.123] error: _slurm_rpc_node_registration node=node02: Invalid argument'

- id: slurm-not-responding
  rule: node-down
  needles: [not responding, Not responding, NOT_RESPONDING]
  pattern: Nodes? \S+ not responding|Not responding|^(?!.*POWER(?:ING|ED)?_(?:UP|DOWN)).*\+NOT_RESPONDING
  captures:
    node: Nodes? (\S+) not responding
  subject: node
  title: slurmctld gets no answer from slurmd on a node
  meaning: >-
    The controller cannot reach slurmd on {node|the node}, and sets it down after SlurmdTimeout. slurmd or the node is
    down, a firewall blocks port 6818, or the node's name leads to the wrong address. A node that comes back when slurmd
    restarts, and is lost again minutes later, has one of the last two.
  candidates:
    - rule: daemon-down
      cause: slurmd is not running.
      check: On the node, run `systemctl status slurmd` and read its log.
    - rule: name-address-mismatch
      cause: A firewall blocks SlurmdPort, or NodeAddr is wrong.
      check: On the controller, compare `getent ahosts {node}` with the node's address, and try its port.
    - rule: authentication-failure
      cause: The node's clock or MUNGE key differs.
      check: Run `munge -n | ssh {node} unmunge`.
  whose: site
  weight: symptom
  cleared_by: now responding
  source: src/slurmctld/ping_nodes.c
  example: '[2025-03-04T10:00:01.123] error: Nodes node01 not responding, setting DOWN'

- id: slurm-unexpected-reboot
  rule: node-down
  needles: [Node unexpectedly re, unexpectedly rebooted]
  captures:
    node: Node (\S+) unexpectedly rebooted
  subject: node
  title: a node rebooted without Slurm's knowledge, and is kept down
  meaning: >-
    {node|The node} came back with a new boot time. With ReturnToService at 0 or 1, Slurm leaves such a node down until
    somebody resumes it.
  advice: >-
    Find out why it rebooted, and run `scontrol update nodename={node} state=resume`. ReturnToService=2 does that by
    itself.
  whose: site
  source: src/slurmctld/node_mgr.c
  example: >-
    [2025-03-04T10:00:01.123] validate_node_specs: Node node01 unexpectedly rebooted boot_time=1741082401 last
    response=1741082101

- id: slurm-kill-task-failed
  rule: node-down
  needles: [Kill task failed, DUE TO JOB NOT ENDING WITH SIGNALS]
  captures:
    node: TERMINATED ON (\S+)|node (\S+) reason set
  subject: node
  title: a job's processes could not be killed in time, so Slurm drained the node
  meaning: >-
    Processes on {node|the node} outlived SIGKILL for longer than UnkillableStepTimeout. They usually hang in I/O on a
    network file system or in a GPU driver, or take long to free much memory.
  advice: >-
    Look there for processes in state D with `ps -eo stat,pid,wchan,cmd`. If none is left, run `scontrol update
    nodename={node} state=resume`. If it recurs, raise UnkillableStepTimeout.
  whose: site
  source: src/slurmd/slurmstepd/step_terminate_monitor.c
  example: >-
    slurmstepd: error: *** STEP 63532.0 STEPD TERMINATED ON node06 AT 2020-12-14T09:44:56 DUE TO JOB NOT ENDING WITH
    SIGNALS ***
