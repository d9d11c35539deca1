---
- id: slurm-oom-score-not-set
  rule: config-warning
  needles: [/proc/self/oom_score_adj, /proc/self/oom_adj]
  pattern: slurm.*(?:failed to open|denied|not permitted)
  title: slurmd may not change its score for the kernel's OOM killer
  meaning: It lacks the right for that, as in a container without privileges. Jobs can run anyway.
  advice: Give the container CAP_SYS_RESOURCE, or ignore the line.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmd/common/set_oomadj.c
  example: 'slurmstepd: error: failed to open /proc/self/oom_score_adj: Permission denied'

- id: slurm-open-files-not-raised
  rule: config-warning
  needles: [Unable to increase maximum number of open files, Unable to adjust maximum number of open files]
  title: a Slurm program could not raise its limit of open files
  meaning: It goes on with the limit that it has.
  advice: If it runs out of files, raise LimitNOFILE in the unit or the container's limit.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: remark
  source: src/common/slurm_rlimits_info.c
  example: 'slurmd: error: Unable to adjust maximum number of open files: Operation not permitted'

- id: slurm-log-not-given-away
  rule: config-warning
  needles: ['error: chown(/']
  needs_name: true
  captures:
    path: chown\((/[^,)]+)
  title: a Slurm daemon cannot give its log file to SlurmUser
  meaning: >-
    The daemon could not change the owner of {path|the file}. It was not started as root, or the file system does not
    allow it.
  advice: Give the file and its folder to SlurmUser yourself.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/slurmctld/controller.c
  example: 'slurmctld: error: chown(/var/log/slurmctld.log, 990, 990): Operation not permitted'

- id: slurm-groups-not-set
  rule: job-launch-failure
  needles: ['error: setgroups:', setgroups failed]
  needs_name: true
  title: slurmd may not take on the groups of the job's owner
  meaning: It does not run as the real root, as in a container without privileges or in a user namespace.
  advice: Run slurmd as root, with CAP_SETUID and CAP_SETGID.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/slurmdbd/slurmdbd.c
  example: 'slurmstepd: error: setgroups: Operation not permitted'

- id: slurm-cgroup-file-not-written
  rule: config-invalid
  needles: [''' for writing', 'error: write value ''', common_file_write_, bytes to cgroup]
  pattern: /sys/fs/cgroup/(?!.*subtree_control)
  captures:
    path: (/sys/fs/cgroup/[^\s':]+)
  title: the kernel refuses what Slurm writes to a cgroup
  meaning: >-
    Slurm could not write {path|a cgroup file}. Usually the tree is not fully delegated to slurmd, as in a container, or
    this kernel lacks that setting.
  advice: Compare cgroup.conf with what the node's cgroups offer. On a host, set Delegate=yes in slurmd's unit.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-cgroup-not-writable
    - slurm-cgroup-no-dbus
    - slurm-cgroup-not-mounted
    - slurm-cgroup-conf-missing
    - slurm-stepd-noise
  source: src/plugins/cgroup/common/cgroup_common.c
  example: >-
    slurmstepd: error: common_file_write_content: unable to open '/sys/fs/cgroup/cpuset/slurm/cpuset.cpus' for writing:
    Permission denied

- id: slurm-no-threads-left
  rule: server-overloaded
  needles: [pthread_create error, pthread_create() failed]
  needs_name: true
  title: a Slurm program cannot start another thread
  meaning: >-
    It has reached a limit on processes or memory: TasksMax of its unit, the user's `ulimit -u`, or the container's
    limit.
  advice: Raise that limit, or run fewer commands at once.
  whose: site
  in_logs: 0
  source: src/common/macros.h
  example: 'srun: fatal: _fwd_tree_thread: pthread_create error Resource temporarily unavailable'

- id: slurm-no-ipv6
  rule: config-invalid
  needles: ['stream socket: Address family not supported']
  needs_name: true
  title: Slurm is set to use IPv6, and this host has it turned off
  meaning: The kernel cannot create a socket of that family.
  advice: Remove EnableIPv6 from CommunicationParameters, or turn IPv6 on.
  whose: site
  in_logs: 0
  source: src/common/slurm_protocol_socket.c
  example: 'slurmd: error: Error creating slurm stream socket: Address family not supported by protocol'

- id: slurm-mail-not-run
  rule: config-warning
  needles: [Failed to exec /]
  pattern: Failed to exec /\S*mail
  captures:
    path: exec (/[^\s:]+)
  title: the mail program is not installed on the controller, so users get no mail about their jobs
  meaning: slurmctld could not run {path|MailProg}. Jobs are not affected.
  advice: Install a mail client, or correct MailProg.
  reads_inner_error: false
  whose: site
  in_logs: 0
  needs_name: true
  source: src/slurmctld/agent.c
  example: 'slurmctld: error: Failed to exec /bin/mail: No such file or directory'

- id: slurm-memory-not-enforced
  rule: config-warning
  needles: [No memory enforcing mechanism configured]
  title: nothing holds jobs to their memory requests
  meaning: This is only a notice. Neither task/cgroup with ConstrainRAMSpace nor OverMemoryKill is set.
  advice: >-
    To enforce memory, add task/cgroup to TaskPlugin and set ConstrainRAMSpace=yes. Warn the users first, because jobs
    that use more than they ask for are then killed.
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmctld/read_config.c
  example: 'slurmctld: No memory enforcing mechanism configured.'

- id: slurm-cpu-numbers-not-mapped
  rule: config-invalid
  needles: ['xcpuinfo_abs_to_mac: failed']
  title: slurmd cannot map the job's CPUs to those of the node
  meaning: The CPUs on the NodeName line are not those that slurmd finds on the host.
  advice: Correct the line from `slurmd -C`, and restart the daemons.
  whose: site
  in_logs: 0
  source: src/slurmd/common/xcpuinfo.c
  example: 'slurmstepd: error: xcpuinfo_abs_to_mac: failed'

- id: slurm-stepd-gone
  rule: job-state-stale
  needles: ['error: stepd_connect to']
  title: slurmd cannot reach the slurmstepd of a job step
  meaning: >-
    That process has ended or was killed, and has left its socket in SlurmdSpoolDir. A single line at a job's end is
    harmless.
  advice: If jobs hang, look for a crash or the OOM killer in the node's system log.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: symptom
  source: src/slurmd/slurmd/req.c
  example: 'slurmd: error: stepd_connect to StepId=41.batch failed: Connection refused'

- id: slurm-forward-failed
  rule: server-unreachable
  needles: ['forward_thread to ', '_forward_thread: failed to ']
  captures:
    node: (?:thread to|failed to) ([\w.-]+)
  title: one node cannot reach slurmd on another, to which it must pass a message on
  meaning: >-
    Slurm sends messages through a tree of nodes, so every node must reach the slurmd port of every other. {node|That
    node} is down, or a firewall between the nodes blocks it.
  advice: Test port 6818 from node to node, and not only from the controller.
  whose: site
  in_logs: 0
  source: src/common/forward.c
  example: 'slurmd: error: forward_thread to node02 (10.0.0.2:6818): No route to host'

- id: slurm-reply-not-delivered
  rule: server-unreachable
  needles: ['slurm_msg_sendto: address:port=']
  fallback: true
  title: a daemon could not deliver a message, because the other side had hung up
  meaning: Usually a command or daemon stopped waiting for a slow answer. Single lines are harmless.
  advice: If there are many, look at the controller's load with `sdiag`.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/common/slurm_protocol_api.c
  example: 'slurmctld: error: slurm_msg_sendto: address:port=10.0.0.7:40112 msg_type=8001: No error'

- id: slurm-burst-buffer-script-missing
  rule: hook-failure
  needles: ['burst_buffer/lua: Unable to stat']
  title: BurstBufferType=burst_buffer/lua is set, but burst_buffer.lua cannot be found
  meaning: slurmctld needs that script in the folder of slurm.conf.
  advice: Put the script there, or remove BurstBufferType.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/lua/slurm_lua.c
  example: 'slurmctld: error: burst_buffer/lua: Unable to stat /etc/slurm/burst_buffer.lua: No such file or directory'
