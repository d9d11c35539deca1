---
- id: slurm-cgroup-no-kernel-memory
  rule: config-invalid
  needles: [unable to create cgroup]
  pattern: /memory/.{0,200}(?:Cannot allocate memory|No space left)
  title: the node's kernel cannot create more memory cgroups, because old ones have leaked
  meaning: >-
    With cgroup v1, older kernels keep the kernel memory of cgroups that were removed. After many jobs, no new one can
    be made. It is not the job's own memory request.
  advice: Drain and reboot the node. Boot with cgroup.memory=nokmem or a newer kernel, and leave ConstrainKmemSpace off.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/plugins/cgroup/common/cgroup_common.c
  example: >-
    slurmstepd: error: unable to create cgroup '/sys/fs/cgroup/memory/slurm/uid_1000/job_7' : Cannot allocate memory

- id: slurm-cgroup-process-not-added
  rule: job-launch-failure
  needles:
    - unable to add pids to
    - Unable to attach slurmd pid
    - Unable to attach pid
    - Could not move slurmstepd pid
    - unable to move stepd pid
    - cannot empty the false root cgroup
  title: Slurm cannot move a process into its cgroup
  meaning: >-
    The kernel refused the move. Usually the cgroup tree is not delegated to slurmd, as in a container, or systemd or
    another program has changed Slurm's cgroups.
  advice: Set Delegate=yes in slurmd's unit, and restart it. A container needs its own, writable cgroup namespace.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-cgroup-not-writable
    - slurm-cgroup-no-dbus
    - slurm-cgroup-not-mounted
    - slurm-cgroup-no-kernel-memory
  source: src/plugins/cgroup/common/cgroup_common.c
  example: 'slurmd: error: Unable to attach slurmd pid 812 to /sys/fs/cgroup/system.slice/slurmd cgroup.'

- id: slurm-cgroup-subtree-refused
  rule: config-invalid
  needles: [cgroup.subtree_control]
  pattern: Cannot enable|write|failed
  captures:
    controller: Cannot enable (\w+) in
  title: slurmd cannot turn on a cgroup controller for its jobs
  meaning: >-
    The kernel refused to enable {controller|a controller} below slurmd's cgroup. The parent does not delegate it, the
    tree is read-only, or other processes sit in that cgroup, as in a container.
  advice: On a host, set Delegate=yes in slurmd's unit. In a container, give it a private, writable cgroup namespace.
  reads_inner_error: false
  whose: site
  in_logs: 0
  overruled_by: [slurm-cgroup-not-writable]
  source: src/plugins/cgroup/v2/cgroup_v2.c
  example: >-
    slurmd: error: Cannot enable cpuset in /sys/fs/cgroup/system.slice/cgroup.subtree_control: No such file or directory

- id: slurm-cgroup-controllers-unusable
  rule: config-invalid
  needles:
    - issue initializing memory or cpu controller
    - failure enabling core enforcement
    - failure enabling memory enforcement
  captures:
    what: enabling (\w+) enforcement
  title: a cgroup controller that Slurm is set to use is not available on the node
  meaning: >-
    A cgroup plugin could not set up its {what|memory or CPU} controller. It is not mounted or not delegated to slurmd,
    or the kernel was booted without it.
  advice: >-
    Read /sys/fs/cgroup/cgroup.controllers and /proc/cgroups. Enable the controller, or turn that use off in
    cgroup.conf.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-cgroup-not-writable
    - slurm-cgroup-no-dbus
    - slurm-cgroup-not-mounted
    - slurm-cgroup-controller-off
    - slurm-cgroup-conf-missing
    - slurm-cgroup-mount-denied
  source: src/plugins/jobacct_gather/cgroup/jobacct_gather_cgroup.c
  example: 'slurmd: error: There''s an issue initializing memory or cpu controller'

- id: slurm-cgroup-plugin-failed
  rule: config-invalid
  needles: [Unable to initialize cgroup plugin]
  fallback: true
  title: slurmd cannot set up cgroups on this host
  meaning: >-
    Its cgroup plugin is not installed, or cannot use the host's cgroups, as in a container without systemd or
    privileges. The errors just before this one say which.
  advice: Run `slurmd -Dvvv`, and read the first error.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-cgroup-not-writable
    - slurm-cgroup-no-dbus
    - slurm-cgroup-not-mounted
    - slurm-cgroup-controller-off
    - slurm-cgroup-conf-missing
    - slurm-cgroup-mount-denied
    - slurm-cgroup-v2-plugin-missing
    - slurm-cgroup-namespace
    - slurm-cgroup-hybrid
    - slurm-plugin-init-failed
    - slurm-plugin-missing
    - slurm-unknown-key
    - slurm-parse-error
  source: src/slurmd/slurmd/slurmd.c
  example: 'slurmd: error: Unable to initialize cgroup plugin'

- id: slurm-cgroup-changed-outside
  rule: job-launch-failure
  needles: [might have been modified by an external software]
  title: another program has changed Slurm's cpuset cgroup
  meaning: >-
    Slurm could not give the job its cores, because the parent cgroup no longer has them. Usually systemd or a tuning
    tool rewrote it.
  advice: Set Delegate=yes in slurmd's unit. Drain the node, and reboot it.
  whose: site
  in_logs: 0
  source: src/plugins/task/cgroup/task_cgroup_cpuset.c
  example: 'slurmstepd: error: slurm cgroup might have been modified by an external software'

- id: slurm-cgroup-not-emptied
  rule: node-down
  needles: [in cgroup plugin has]
  pattern: giving up after
  title: processes of an ended job stay in its cgroup
  meaning: They did not end after SIGKILL. Usually they hang in I/O on a file system or a GPU.
  advice: >-
    On the node, look for the state D in `ps -eo pid,stat,wchan,cmd`. Repair what they wait for, or drain the node and
    then reboot it.
  whose: site
  in_logs: 0
  overruled_by: [slurm-kill-task-failed]
  source: src/plugins/proctrack/cgroup/proctrack_cgroup.c
  example: 'slurmstepd: error: Container 4711 in cgroup plugin has 2 processes, giving up after 63 sec'

- id: slurm-cgroup-mountpoint-wrong
  rule: config-invalid
  needles: ['The cgroup mountpoint ', is not under the cgroup mountpoint]
  pattern: is not (?:mounted|under)
  title: CgroupMountpoint is not where this host mounts cgroup v2
  meaning: slurmd finds no cgroup v2 file system at that path. The host uses v1, or cgroup.conf gives a wrong path.
  advice: Compare cgroup.conf with `findmnt -t cgroup2`.
  whose: site
  in_logs: 0
  source: src/plugins/cgroup/v2/cgroup_v2.c
  example: 'slurmd: error: The cgroup mountpoint /cgroup is not mounted'

- id: slurm-private-folders-failed
  rule: job-launch-failure
  needles: [Initial base mount failed, ns base mount failed, could not mount private shm, Failed to make root private]
  title: the node cannot mount a job's private /tmp or /dev/shm
  meaning: >-
    The plugin for job containers could not make its mounts. slurmd needs the right to mount, and a BasePath on a local
    file system.
  advice: Check BasePath in job_container.conf or namespace.yaml. In a container, slurmd needs CAP_SYS_ADMIN.
  whose: site
  in_logs: 0
  source: src/plugins/namespace/linux/namespace_linux.c
  example: 'slurmstepd: error: _create_ns: Initial base mount failed: Invalid argument'

- id: slurm-step-socket-failed
  rule: job-launch-failure
  needles: [Could not create domain socket]
  title: slurmstepd cannot create its socket in SlurmdSpoolDir
  meaning: That folder on the node is missing, full or not writable, or its file system has no sockets.
  advice: >-
    Check the folder and its free space. Drain the node before you move SlurmdSpoolDir to a local disk, because slurmd
    finds its running jobs there.
  whose: site
  in_logs: 0
  source: src/slurmd/slurmstepd/req.c
  example: 'slurmstepd: fatal: Could not create domain socket: Operation not supported'

- id: slurm-run-folder-not-made
  rule: config-warning
  needles: [Unable to create /run/slurm, failed to create a clean cache dir, failed to write configs to cache]
  title: a configless daemon cannot store the configuration under /run/slurm
  meaning: Commands on this host look there for slurm.conf. The daemon's user may not create or write that folder.
  advice: Set RuntimeDirectory=slurm in the unit, or create the folder for that user.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/slurmd/slurmd/slurmd.c
  example: 'slurmd: error: Unable to create /run/slurm/conf symlink: Permission denied'

- id: slurm-hardware-not-detected
  rule: config-invalid
  needles: [Failed to detect hardware correctly, 'can not handle nobj[', Socket count exceeds]
  title: slurmd cannot work out the node's sockets and cores
  meaning: >-
    hwloc gave no CPU layout that Slurm can use. That happens with an old hwloc on new hardware, and in some virtual
    machines.
  advice: Compare `lstopo-no-graphics` with `lscpu`, and update hwloc.
  whose: site
  in_logs: 0
  source: src/slurmd/slurmd/slurmd.c
  example: 'slurmd: fatal: Failed to detect hardware correctly'

- id: slurm-all-cores-reserved
  rule: config-invalid
  needles: [configuration doesn't allow to run jobs, Specialized CPUs id start above, Specialized CPUs id end above]
  title: CpuSpecList or CoreSpecCount does not fit the node
  meaning: The reserved CPUs lie beyond those that the node has, or leave no whole socket for jobs.
  advice: Correct the reserved cores on the NodeName line.
  whose: site
  in_logs: 0
  source: src/plugins/select/cons_tres/select_cons_tres.c
  example: 'slurmctld: error: Specialized CPUs id end above the configured limit'

- id: slurm-layout-not-possible
  rule: job-held
  needles: [sync loop not progressing]
  title: Slurm held a job, because it could not place its tasks on the cores that it had chosen
  meaning: >-
    The job's CPU options and the node's sockets, cores and threads gave no valid layout. The NodeName line may not
    match the hardware, or it is a defect in Slurm.
  advice: Compare the line with `slurmd -C`. Submit without --ntasks-per-socket and --ntasks-per-core.
  whose: site
  in_logs: 0
  source: src/plugins/select/cons_tres/dist_tasks.c
  example: 'slurmctld: error: sync loop not progressing, holding JobId=41, tried to use 4 CPUs on node node01'

- id: slurm-node-not-in-credential
  rule: job-launch-failure
  needles: [not in credential hostlist, 'not in hostlist ']
  pattern: (?i)host \S+ not in
  captures:
    node: (?i)host (\S+) not in
  title: a job's launch reached another node than the one that it was meant for
  meaning: >-
    slurmd runs as {node|a node}, which is not among the job's nodes. Two nodes have swapped or share an address, or the
    hosts have different lists of nodes.
  advice: >-
    Compare NodeAddr, DNS and `hostname -s` for the job's nodes. Give all the same slurm.conf, and restart the daemons.
  whose: site
  in_logs: 0
  source: src/interfaces/cred.c
  example: 'slurmd: error: Host node02 not in hostlist node01'

- id: slurm-launch-not-confirmed
  rule: job-launch-failure
  needles: [Could not confirm batch launch for]
  title: slurmd answered a launch too late, so the job was not started there
  meaning: The controller had stopped waiting. Usually the node was short of memory or CPU, or waited for a user lookup.
  advice: Look at the node's load at that time. If it recurs, raise MessageTimeout.
  whose: site
  in_logs: 0
  source: src/slurmd/slurmd/req.c
  example: 'slurmd: error: Could not confirm batch launch for job 41, aborting request'

- id: slurm-node-clock-impossible
  rule: cluster-clock-skew
  needles: [Node up_time is invalid]
  title: a node reports an uptime that is longer than the controller's clock allows
  meaning: The controller's clock is far in the past, or the node reports a wrong uptime.
  advice: Compare `date` on the controller with `uptime` on the node.
  whose: site
  in_logs: 0
  source: src/slurmctld/job_mgr.c
  example: 'slurmctld: error: Node up_time is invalid: 4294967000>1741082401'

- id: slurm-energy-registers-closed
  rule: config-warning
  needles: [MSR register problem, doesn't support MSRs, /msr not opened]
  title: the RAPL energy plugin cannot read the CPU's registers
  meaning: >-
    /dev/cpu/*/msr is missing or closed to slurmd. The kernel module msr is not loaded, or this is a virtual machine.
  advice: Run `modprobe msr`, or remove AcctGatherEnergyType.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/plugins/acct_gather_energy/rapl/acct_gather_energy_rapl.c
  example: 'slurmd: error: MSR register problem (/dev/cpu/0/msr): No such file or directory'

- id: slurm-energy-ipmi-unusable
  rule: config-warning
  needles:
    - inband dcmi ipmi device
    - get DCMI power reading failed
    - must be root to open IPMI devices
    - Configured sensor is not in Watt
    - ipmi read an empty value
  title: the IPMI energy plugin gets no power reading from the node's BMC
  meaning: The node has no usable IPMI device, or the sensor in acct_gather.conf gives no watts.
  advice: Test with `ipmi-sensors` on the node. Correct acct_gather.conf, or remove AcctGatherEnergyType.
  whose: site
  in_logs: 0
  source: src/plugins/acct_gather_energy/ipmi/acct_gather_energy_ipmi.c
  example: 'slurmd: error: No inband dcmi ipmi device found'
