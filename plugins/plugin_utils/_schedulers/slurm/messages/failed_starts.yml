---
- id: slurm-key-removed
  rule: config-invalid
  needles: [Parsing error at unrecognized key]
  pattern: 'key: ?(?:TaskAffinity|\w+Kmem\w+|CacheGroups|CheckpointType|Scheduler(?:Port|RootFilter)|MemLimitEnforce)\b'
  captures:
    key: 'key: ?(\w+)'
  title: the configuration has a key that this Slurm release has removed
  meaning: The key {key} belongs to an older release, and this one refuses a file that still has it.
  advice: Remove {key} from the file on every host.
  whose: site
  in_logs: 0
  source: src/common/parse_config.c
  example: 'slurmd: error: _parse_next_key: Parsing error at unrecognized key: TaskAffinity'

- id: slurm-key-too-new
  rule: config-invalid
  needles: [Parsing error at unrecognized key]
  pattern: 'key: ?(?:SlurmctldHost|Slurm\w+Parameters|CredType|AuthAlt\w+|AccountingStoreFlags|NodeSet|AutoDetect)\b'
  captures:
    key: 'key: ?(\w+)'
  title: this Slurm program is probably older than the configuration that it reads
  meaning: >-
    The key {key} is a valid one in newer releases, and this program does not know it. So the program is too old, unless
    the key stands in the wrong file.
  advice: Compare `sinfo -V` here and on the controller, and install the cluster's release.
  whose: site
  in_logs: 0
  source: src/common/parse_config.c
  example: 'sinfo: error: _parse_next_key: Parsing error at unrecognized key: SlurmctldHost'

- id: slurm-state-folder-closed
  rule: config-invalid
  needles: [Incorrect permissions on state save loc]
  captures:
    path: 'loc: ([^\s:]+)'
  title: SlurmUser may not write to StateSaveLocation
  meaning: >-
    slurmctld keeps its state in {path|StateSaveLocation}. That folder exists, but its owner or mode does not let
    SlurmUser write there.
  advice: >-
    Create a folder of its own, such as /var/spool/slurmctld, give it to the user slurm, and name it in
    StateSaveLocation.
  whose: site
  in_logs: 0
  source: src/slurmctld/controller.c
  example: 'slurmctld: fatal: Incorrect permissions on state save loc: /srv/state'

- id: slurm-unknown-fatal
  rule: daemon-down
  needles: ['fatal: ']
  pattern: '(?:\b(?:slurm(?:ctld|dbd|restd|d)|sackd)(?:\[\d+\])?:|^\[\d{4}-[\dT:.-]+\])(?: \[[\dT:.-]+\])? fatal: '
  last_resort: true
  captures:
    said: 'fatal: (.+)'
  title: a Slurm daemon stopped itself with a fatal error
  meaning: 'It gave this reason: "{said}"'
  advice: Repair what that names. For more detail, run the daemon in the foreground with -Dvvv.
  whose: site
  in_logs: 0
  source: src/common/log.c
  example: 'slurmctld: fatal: FirstJobId cannot be zero'

- id: slurm-configless-no-controller
  rule: server-unreachable
  needles: ['failed to fetch remote configs: Unable to contact', 'failed to fetch remote configs: Connection refused']
  title: a configless node cannot reach slurmctld to fetch its configuration
  meaning: >-
    The node has no slurm.conf of its own, and could not connect to the controller to get one. Usually slurmctld is not
    running or not up yet. Otherwise --conf-server names the wrong host, or a firewall blocks its port.
  advice: From the node, check the controller's name and port, and run `munge -n | ssh CONTROLLER unmunge`.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: symptom
  source: src/common/fetch_config.c
  example: 'slurmd: error: _fetch_child: failed to fetch remote configs: Connection refused'

- id: slurm-configless-not-ready
  rule: server-unreachable
  needles: ['failed to fetch remote configs: Unexpected message']
  title: a configless node got no configuration from slurmctld, usually because that was not ready yet
  meaning: >-
    The node has no slurm.conf of its own and asked the controller for one, and no proper answer came. Usually slurmctld
    was still starting or restarting, and a later start works. If it always fails, compare the two releases.
  advice: Start slurmd again when `scontrol ping` answers, and give its unit Restart=on-failure.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/common/fetch_config.c
  example: 'sackd: error: _fetch_child: failed to fetch remote configs: Unexpected message received'

- id: slurm-node-line-inconsistent
  rule: config-warning
  needles:
    - does not match total Socket
    - doesn't match Sockets*CoresPerSocket
    - match no Sockets, Sockets*CoresPerSocket
  captures:
    node: NodeNames?=(\S+)
    cpus: (?:CPUs|Procs)=(\d+)
  title: CPUs on a NodeName line does not fit its own sockets, cores and threads
  meaning: >-
    In slurm.conf, the line of {node|a node} gives {cpus|a number of} CPUs, which is not the product of its Sockets,
    CoresPerSocket and ThreadsPerCore. Slurm replaces a value.
  advice: Copy the values that `slurmd -C` prints into slurm.conf, and restart slurmctld and slurmd.
  whose: site
  in_logs: 0
  weight: remark
  source: src/common/read_config.c
  example: >-
    sinfo: error: NodeNames=n1 CPUs=6 match no Sockets, Sockets*CoresPerSocket or Sockets*CoresPerSocket*ThreadsPerCore.

- id: slurm-state-not-readable
  rule: config-invalid
  needles: [state file /]
  pattern: Could not open \w+ state file \S+ Permission denied
  captures:
    path: file (/[^\s:]+)
  title: slurmctld may not read its saved state
  meaning: The file {path} or its folder does not belong to SlurmUser, as after slurmctld was once run as another user.
  advice: Stop slurmctld, copy StateSaveLocation, and give the folder and its files to SlurmUser.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/slurmctld/node_mgr.c
  example: 'slurmctld: error: Could not open node state file /srv/state/node_state: Permission denied'

- id: slurm-scheduler-parameter-invalid
  rule: config-warning
  needles: ['error: Invalid SchedulerParameters ']
  captures:
    what: SchedulerParameters (.+)
  title: an item of SchedulerParameters has a value that Slurm does not accept
  meaning: 'Slurm goes on without this value: {what}.'
  advice: Correct it in slurm.conf.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/slurmctld/job_scheduler.c
  example: 'slurmctld: error: Invalid SchedulerParameters bf_hetjob_prio: most'

- id: slurm-completion-script-missing
  rule: config-invalid
  needles: ['jobcomp/script: failed to stat']
  captures:
    path: stat (/[^\s:]+)
  title: the script that JobCompLoc names cannot be found
  meaning: With JobCompType=jobcomp/script, slurmctld needs the script {path|of JobCompLoc}.
  advice: Install the script on the controller, or set JobCompType=jobcomp/none.
  whose: site
  in_logs: 0
  source: src/plugins/jobcomp/script/jobcomp_script.c
  example: 'slurmctld: error: jobcomp/script: failed to stat /etc/slurm/done.sh: No such file or directory'

- id: slurm-cloud-quota
  rule: node-down
  needles: [VcpuLimitExceeded, QUOTA_EXCEEDED, MaxSpotInstanceCountExceeded]
  pattern: (?i)reason|node|slurm
  title: the cloud account's quota is used up, so the node's machine was not created
  meaning: The provider refused the machine, because the account may not have more CPUs, GPUs or machines of that kind.
  advice: Ask the provider to raise the quota, or use another type.
  whose: site
  in_logs: 0
  source: Resume programs of cloud tools
  example: Reason=(Code:VcpuLimitExceeded)Failure when resuming nodes [root@2025-03-04T10:00:01]

- id: slurm-cloud-zone-empty
  rule: node-down
  needles: [InsufficientInstanceCapacity, ZONE_RESOURCE_POOL_EXHAUSTED]
  pattern: (?i)reason|node|slurm
  title: the cloud provider has no free machine of the node's type
  meaning: The zone has no capacity for that type just now, so ResumeProgram could not create the node's machine.
  advice: Try later, or use another type or zone.
  whose: site
  in_logs: 0
  source: Resume programs of cloud tools
  example: 'Reason=GCP Error: ZONE_RESOURCE_POOL_EXHAUSTED [slurm@2025-03-04T10:00:01]'

- id: slurm-threads-over-job
  rule: submission-refused
  needles: [Cannot request more threads per core than the job allocation]
  title: the step asks for more threads per core than its job was given
  meaning: >-
    The job was allocated with --threads-per-core or --hint=nomultithread, and srun asks for more threads on each core.
  advice: Give srun the same value as the job.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to create step for job 7: Cannot request more threads per core than the job allocation'

- id: slurm-job-size-missing
  rule: submission-refused
  needles: [Job size specification needs to be provided]
  title: the job does not say how large it is
  meaning: >-
    The request gives no number of CPUs or nodes, and no list of nodes. That happens with a program that submits through
    the API.
  advice: Give a number of tasks or nodes.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Job size specification needs to be provided'

- id: slurm-rest-environment-missing
  rule: submission-refused
  needles: [Environment is missing in job]
  title: the job was submitted without an environment
  meaning: A batch job needs at least one environment variable. A request through the REST API gets none by itself.
  advice: Set environment in the request, with at least PATH.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'slurmrestd: error: Environment is missing in job'

- id: slurm-own-folder-gone
  rule: submission-refused
  needles: [getcwd failed]
  needs_name: true
  title: the folder from which the command was run no longer exists
  meaning: >-
    The command cannot read its current folder, which is to be the job's working directory. It was deleted, or its mount
    is gone.
  advice: Change to a folder that exists, and submit again.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: error: getcwd failed: No such file or directory'

- id: slurm-gres-field-removed
  rule: command-refused
  needles: ['GRES has been removed, please use', 'GRES is deprecated, please use']
  captures:
    field: '(\w+GRES) '
    successor: please use (\w+)
  title: the format names a GRES field that newer Slurm releases have removed
  meaning: >-
    This sacct no longer has {field}. Its successor is {successor}, so the tool that asks for it was written for an
    older Slurm.
  advice: '`sacct -e` lists the fields. AllocTRES and ReqTRES replace AllocGRES and ReqGRES.'
  whose: user
  in_logs: 0
  source: src/sacct/options.c
  example: 'sacct: fatal: ReqGRES has been removed, please use ReqTRES'
