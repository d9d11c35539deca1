---
- id: slurm-mysql-plugin-missing
  rule: config-invalid
  needles: [for accounting_storage/mysql]
  pattern: (?:find the specified plugin name|cannot find \w+ plugin) for
  title: Slurm was built or installed without slurmdbd's MySQL plugin
  meaning: >-
    slurmdbd needs accounting_storage_mysql.so. Slurm leaves it out if the development files of MariaDB or MySQL are
    missing when it is built, and some systems have it in a package of its own.
  advice: Check PluginDir. Then install that package, or install the development files and build Slurm again.
  whose: site
  source: src/common/plugin.c
  example: 'slurmdbd: error: cannot find accounting_storage plugin for accounting_storage/mysql'

- id: slurm-text-accounting-removed
  rule: config-invalid
  needles: [for accounting_storage/filetxt]
  pattern: (?:find the specified plugin name|cannot find \w+ plugin) for
  title: slurm.conf names accounting_storage/filetxt, which Slurm 20.11 removed
  meaning: Accounting to a text file no longer exists.
  advice: Use accounting_storage/slurmdbd, or remove the line and set JobCompType=jobcomp/filetxt.
  whose: site
  source: src/common/plugin.c
  example: 'slurmctld: error: cannot find accounting_storage plugin for accounting_storage/filetxt'

- id: slurm-cgroup-namespace
  rule: config-invalid
  needles:
    - mountpoint does not align with the current namespace
    - Cannot setup the cgroup namespace
    - 'cgroup.controllers:'
    - contains pids from outside of our pid namespace
    - procfs and cgroupfs are correctly mounted
  pattern: align|Cannot setup|cannot read|pid namespace|procfs
  title: slurmd cannot find its own place in the cgroup v2 tree
  meaning: >-
    What is mounted at /sys/fs/cgroup does not fit the cgroup that slurmd runs in. That happens in a container that
    mounts the host's cgroups, on a host that mixes cgroup v1 and v2, and after slurmd failed to create its scope.
  advice: >-
    Read the errors before it first. Give a container a cgroup namespace and mount of its own. On a host, boot with one
    cgroup version.
  reads_inner_error: false
  whose: site
  weight: symptom
  source: src/plugins/cgroup/v2/cgroup_v2.c
  example: 'slurmd: error: The cgroup mountpoint does not align with the current namespace.'

- id: slurm-swap-not-counted
  rule: config-warning
  needles: [no support for swap in the memory cgroup controller]
  title: ConstrainSwapSpace is set, but the kernel does not count swap
  meaning: The node's memory cgroup cannot limit swap, so that setting cannot work.
  advice: Boot the node with swapaccount=1, or remove ConstrainSwapSpace from cgroup.conf.
  whose: site
  in_logs: 0
  source: src/plugins/task/cgroup/task_cgroup.c
  example: >-
    slurmd: error: ConstrainSwapSpace is enabled but there is no support for swap in the memory cgroup controller.

- id: slurm-reserved-cores-failed
  rule: config-warning
  needles: ['error: Resource spec: ']
  captures:
    what: 'Resource spec: (.+)'
  title: slurmd cannot reserve the cores or memory that are set aside for the system
  meaning: 'CoreSpecCount, CpuSpecList or MemSpecLimit does not fit the node or its cgroups: {what}.'
  advice: Compare those settings with `slurmd -C`, and check that task/cgroup constrains cores and memory.
  whose: site
  in_logs: 0
  source: src/slurmd/slurmd/slurmd.c
  example: 'slurmd: error: Resource spec: CoreSpecCount too large'

- id: slurm-uneven-cores
  rule: config-warning
  needles: [not multiple of core count, not multiple of socket count]
  captures:
    what: 'error: (.+)'
  title: the node's cores are not all alike, which Slurm cannot describe
  meaning: >-
    Slurm needs the same number of threads on each core and of cores on each socket: {what}. The processor has
    performance and efficiency cores, or some CPUs are offline or hidden from slurmd.
  advice: >-
    Look at `lscpu -e` on the node. Switching hyper-threading off makes the cores alike.
    SlurmdParameters=config_overrides also helps, but it ends the check of the hardware on every node.
  whose: site
  in_logs: 0
  source: src/slurmd/common/xcpuinfo.c
  example: 'slurmd: error: Thread count (20) not multiple of core count (14)'

- id: slurm-local-conf-beside-configless
  rule: config-warning
  needles: [Running with local config file despite]
  title: a node reads a local slurm.conf although the controller hands one out
  meaning: >-
    slurmd found a file of its own and was not started with --conf-server, so it does not get the controller's changes.
  advice: If the node should be configless, remove its local file and start slurmd with --conf-server.
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmd/slurmd/slurmd.c
  example: 'slurmd: error: Running with local config file despite slurmctld having been setup for configless operation'

- id: slurm-conf-cache-not-written
  rule: config-invalid
  needles: [Unable to initialize slurmd conf-cache dir, error writing config to]
  title: a configless host cannot store the configuration that it fetched
  meaning: >-
    slurmd writes it to conf-cache in SlurmdSpoolDir, and sackd writes it under /run. That place is missing, full or not
    writable. The daemon then does not start, or keeps its old configuration.
  advice: Check that folder's owner and free space, and restart the daemon.
  whose: site
  source: src/slurmd/slurmd/slurmd.c
  example: 'slurmd: error: Unable to initialize slurmd conf-cache dir'

- id: slurm-dynamic-node-line
  rule: config-invalid
  needles:
    - not allowed in --conf
    - failed to create dynamic node
    - Failed to parse dynamic nodeline
    - Failed to parse nodeline
  captures:
    what: '(?:error|fatal): (.+)'
  title: the definition of a dynamic node is malformed
  meaning: 'The text after slurmd --conf or scontrol create is not a valid node line: {what}.'
  advice: Give only the keys of a NodeName line. With slurmd, leave NodeName itself out.
  whose: site
  in_logs: 0
  source: src/slurmd/slurmd/slurmd.c
  example: 'slurmd: fatal: option ''NodeName'' not allowed in --conf'

- id: slurm-gres-duplicate
  rule: config-invalid
  needles: [gres.conf duplicate records, duplicate device file name]
  captures:
    what: records for (\S+)|file name \(([^)]+)\)
  title: gres.conf lists the same resource twice for a node
  meaning: >-
    More than one line of gres.conf applies to {what|the resource} on this node, and nothing tells them apart. Lines
    without File must not repeat, and a device may be named only once.
  advice: Remove the repeated lines, or give each its own File or NodeName. With AutoDetect, they are often not needed.
  whose: site
  source: src/interfaces/gres.c
  example: 'slurmd: fatal: gres.conf duplicate records for gpu'

- id: slurm-gres-more-than-declared
  rule: config-warning
  needles: [more configured than expected in slurm.conf, amount of GPUs configured in slurm.conf does not match]
  captures:
    name: for GRES (\S+) has
  title: a node has other GPUs or GRES than slurm.conf declares
  meaning: >-
    gres.conf or AutoDetect gives a number or type that the Gres on the node's line does not have. Slurm ignores what is
    not declared there. If the Links of the GPUs do not fit their number, it drains the node. Here gres.conf has too
    many of {name|-}.
  advice: Compare `slurmd -G` on the node with its NodeName line, and make count and type agree.
  whose: site
  in_logs: 0
  source: src/interfaces/gres.c
  example: 'slurmd: warning: A line in gres.conf for GRES gpu has 2 more configured than expected in slurm.conf.'

- id: slurm-gres-count-fixed
  rule: command-refused
  needles: [invalid with File configuration]
  title: the number of a node's GPUs cannot be changed while Slurm runs
  meaning: A resource that has device files takes its count from slurm.conf and gres.conf.
  advice: Change both files, and restart slurmctld and the node's slurmd.
  whose: user
  in_logs: 0
  source: src/interfaces/gres.c
  example: >-
    [2025-03-04T10:00:01.123] error: Attempt to change gres/gpu Count on node n1 from 4 to 2 invalid with File
    configuration

- id: slurm-gres-shared-without-gpu
  rule: config-invalid
  needles: [requires that gres/gpu also be configured, but no gres that is sharing]
  title: shards or MPS are configured without the GPUs that they share
  meaning: GresTypes and the node's Gres must also have gpu.
  advice: Add gpu to both.
  whose: site
  source: src/interfaces/gres.c
  example: 'slurmd: fatal: GresTypes: gres/''shared'' requires that gres/gpu also be configured'

- id: slurm-mig-without-instances
  rule: config-warning
  needles: ['MIG mode is enabled, but no MIG devices were found']
  title: a GPU is in MIG mode and has no instances
  meaning: Slurm finds nothing to use on that GPU. Instances do not survive a reboot.
  advice: Create the instances before slurmd starts, or switch MIG off.
  whose: site
  in_logs: 0
  source: src/plugins/gpu/nvml/gpu_nvml.c
  example: 'slurmd: error: MIG mode is enabled, but no MIG devices were found.'

- id: slurm-gpu-not-answering
  rule: node-down
  needles: [Failed to get device handle for GPU]
  pattern: ^(?!.*(?:Insufficient Permissions|Invalid Argument|Uninitialized))
  captures:
    why: 'GPU \d+: (.+)'
  title: one of the node's GPUs does not answer its driver
  meaning: 'NVML cannot open the GPU: {why|see the message}. It may have failed or dropped off the bus.'
  advice: Run `nvidia-smi` on the node, and look for Xid errors in the kernel's log.
  whose: site
  source: src/plugins/gpu/nvml/gpu_nvml.c
  example: 'slurmd: error: NVML: Failed to get device handle for GPU 1: GPU is lost'

- id: slurm-namespace-conf
  rule: config-invalid
  needles: [Configuration for this node not found in, empty basepath detected, cannot also be in Dirs]
  captures:
    what: '(?:error|fatal): (.+)'
  title: job_container.conf gives no usable BasePath for this node
  meaning: 'The plugin for private temporary folders cannot start: {what}.'
  advice: Give every node a BasePath there, outside the folders in Dirs.
  whose: site
  source: src/plugins/job_container/tmpfs/read_jcconf.c
  example: 'slurmd: error: Configuration for this node not found in job_container.conf'

- id: slurm-site-program-not-run
  rule: hook-failure
  needles: [can not be executed (, is not fully qualified pathname]
  captures:
    what: 'error: (?:run_command: )?(.+)'
  title: a prolog, an epilog or another program that Slurm calls cannot be run
  meaning: 'The script is missing, is not executable, or is not given by its full path: {what}.'
  advice: Correct the path, and make the script executable on every host that runs it.
  whose: site
  in_logs: 0
  cases:
    - when: (?P<name>\w+) can not be executed \((?P<file>[^)]+)\) Permission denied
      title: Slurm may not execute a program that its configuration names
      meaning: >-
        {file}, which is set as {name}, lacks execute permission for the daemon's user, or a folder above it shuts that
        user out. On the controller, that user is SlurmUser.
      example: 'slurmctld: error: run_command: MailProg can not be executed (/opt/mail.sh) Permission denied'
    - when: (?P<name>\w+) can not be executed \((?P<file>[^)]+)\) No such file
      title: a program that Slurm's configuration names does not exist on this host
      meaning: '{file}, which is set as {name}, is not there.'
      example: 'slurmd: error: run_command: epilog can not be executed (/opt/epilog.sh) No such file or directory'
  source: src/common/run_command.c
  example: 'slurmd: error: run_command: prolog can not be executed (/etc/slurm/prolog.sh) No such file or directory'

- id: slurm-srun-script-missing
  rule: submission-refused
  needles: [not found in PATH or CWD]
  captures:
    script: log '([^']+)'
  title: a prolog or epilog of the srun command cannot be run
  meaning: srun cannot find or may not run {script|the script} on its own host.
  advice: Correct the path in srun's option. If the command has no such option, look at SrunProlog and SrunEpilog.
  whose: user
  in_logs: 0
  source: src/srun/opt.c
  example: 'srun: error: task-prolog ''setup.sh'' not found in PATH or CWD (/home/alice), or wrong permissions'

- id: slurm-spank-prolog-failed
  rule: hook-failure
  needles: [spank/prolog returned status, spank/epilog returned status]
  captures:
    part: spank/(\w+)
  title: a SPANK plugin failed in a job's prolog or epilog
  meaning: A plugin from plugstack.conf returned an error in the {part}, so Slurm drains the node.
  advice: Read the plugin's own lines just before this one in slurmd's log.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-container-folder]
  source: src/plugins/prep/script/prep_script_slurmd.c
  example: 'slurmd: error: spank/epilog returned status 0x0100'

- id: slurm-plugstack-malformed
  rule: config-invalid
  needles:
    - 'spank: Invalid option "'
    - Invalid line. Ignoring.
    - exports 0 symbols
    - cowardly refusing to load a second time
  captures:
    what: 'spank: (.+)'
  title: a line of plugstack.conf is malformed, repeated or names no SPANK plugin
  meaning: 'Each line is "required" or "optional" and then a plugin''s file, once: {what|see the message}.'
  advice: Correct plugstack.conf and the files that it includes.
  whose: site
  in_logs: 0
  source: src/common/spank.c
  example: 'srun: error: spank: /etc/slurm/plugstack.conf:2: Invalid line. Ignoring.'

- id: slurm-node-value-reset
  rule: config-warning
  needles: ['is invalid, reset to', resetting Boards=1, Sockets=# and SocketsPerBoard=# is invalid]
  pattern: NodeNames?=
  captures:
    what: (NodeNames=.+)
  title: a NodeName line has an impossible value, which Slurm replaces
  meaning: 'Slurm does not use the line as it is written: {what|see the message}.'
  advice: Take the values from `slurmd -C` on the node.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/common/read_config.c
  example: 'sinfo: error: NodeNames=n1 CoresPerSocket=0 is invalid, reset to 1'

- id: slurm-tres-type-unknown
  rule: config-invalid
  needles: [Unknown tres type, type tres need to have a name, failed to parse tres weights str]
  pattern: 'fatal: '
  captures:
    what: (?:type|str) '([^']+)'|You gave (\S+)
  title: AccountingStorageTRES or a list of TRES weights has an item that Slurm does not know
  meaning: Slurm cannot use {what|an item}. A GPU is written gres/gpu, and a license is written license/NAME.
  advice: Correct the list in slurm.conf.
  whose: site
  source: src/slurmctld/controller.c
  example: 'slurmctld: fatal: Unknown tres type ''gpu'', acceptable types are Billing,CPU'

- id: slurm-host-range-malformed
  rule: config-invalid
  needles: [Too many hosts in range, 'Invalid range: `']
  captures:
    range: '`([^'']+)'''
  title: a list of node names has a malformed range
  meaning: >-
    Slurm cannot expand {range|the list}. A range stands in brackets after a name, goes upwards, and holds no spaces.
  advice: The list is in the command or in slurm.conf. Try it with `scontrol show hostnames`.
  whose: site
  in_logs: 0
  source: src/common/hostlist.c
  example: 'sinfo: error: Too many hosts in range `1-9999999'''

- id: slurm-same-pid-file
  rule: config-warning
  needles: [SlurmctldPid == SlurmdPid]
  title: slurmctld and slurmd are set to the same PID file
  meaning: On a host that runs both, each takes the other for an old copy of itself.
  advice: Give SlurmctldPidFile and SlurmdPidFile different names.
  whose: site
  in_logs: 0
  source: src/slurmctld/controller.c
  example: 'slurmctld: error: SlurmctldPid == SlurmdPid, use different names'
