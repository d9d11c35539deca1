---
- id: slurm-binding-needs-whole-node
  rule: job-launch-failure
  needles: [Entire node must be allocated]
  title: the step's CPU binding needs a whole node, and the job has only a part
  meaning: That kind of --cpu-bind works only if the job has all CPUs of the node.
  advice: Submit with --exclusive, or use --cpu-bind=cores.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/plugins/task/affinity/dist_tasks.c
  example: 'srun: error: Entire node must be allocated for rank_ldom'

- id: slurm-binding-off
  rule: config-warning
  needles:
    - cluster configuration lacks support for cpu binding
    - plugin not compiled with hwloc support, skipping affinity
  title: this cluster does not bind tasks to CPUs, so --cpu-bind has no effect
  meaning: TaskPlugin in slurm.conf has no plugin that can bind. The step runs unbound.
  advice: The site can add task/affinity to TaskPlugin.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: remark
  cases:
    - when: not compiled with hwloc
      title: Slurm was built without hwloc, so it cannot bind tasks to CPUs
      meaning: The task/cgroup plugin needs hwloc to bind tasks, and this build lacks it. The step runs unbound.
      advice: Bind with task/affinity in TaskPlugin, or install a build of Slurm that has hwloc.
      example: 'slurmstepd: error: task/cgroup: plugin not compiled with hwloc support, skipping affinity.'
  source: src/common/slurm_resource_info.c
  example: 'srun: cluster configuration lacks support for cpu binding'

- id: slurm-binding-without-numa
  rule: config-warning
  needles: [while Slurm was build without NUMA support]
  title: this Slurm was built without libnuma, so it cannot bind to NUMA domains
  meaning: The step asks for binding to locality domains, which needs that library. Slurm binds to sockets instead.
  advice: Bind to cores or sockets, or build Slurm with libnuma.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: remark
  source: src/plugins/task/affinity/affinity.c
  example: >-
    slurmstepd: error: get_cpuset: Attempting to bind to NUMA locality domains while Slurm was build without NUMA
    support

- id: slurm-cgroup-binding-failed
  rule: job-launch-failure
  needles:
    - hwloc_get_obj_below_by_type() failing
    - unable to set taskset '
    - infinite loop broken while trying to provision compute elements
    - unable to build taskset '
  title: task/cgroup cannot bind tasks to CPUs on the node, and task/affinity should do that
  meaning: >-
    With TaskAffinity=yes, task/cgroup computes the binding through hwloc, and that failed for this node's layout. The
    task runs without the right binding.
  advice: >-
    Set TaskPlugin=task/affinity,task/cgroup, and remove TaskAffinity=yes from cgroup.conf. Compare the node's line with
    `slurmd -C`.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/plugins/task/cgroup/task_cgroup_cpuset.c of Slurm 20.11
  example: 'slurmstepd: error: task/cgroup: task[1] unable to set taskset ''0x0'''

- id: slurm-too-few-cpus-to-bind
  rule: job-launch-failure
  needles: [bits in avail_map]
  title: the step has more tasks or threads on a node than CPUs to bind them to
  meaning: >-
    The CPUs that the step has there are too few for its tasks and threads per core. The request is uneven, or the
    node's layout in slurm.conf is wrong.
  advice: Compare -n, -c and --threads-per-core with the job's, and the node's line with `slurmd -C`.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/plugins/task/affinity/dist_tasks.c
  example: 'slurmd: error: only 2 bits in avail_map for 4 tasks!'

- id: slurm-devices-not-confined
  rule: job-launch-failure
  needles:
    - Could not apply device constrain to
    - Unable to set access constraint for device
    - failure enabling device enforcement
  title: the node could not limit the job to its own GPUs or devices
  meaning: >-
    ConstrainDevices is on, and the devices cgroup refused the setting. The controller is missing, or slurmd lacks
    privileges, as in a container.
  advice: Read the error above it in slurmd's log.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: symptom
  source: src/plugins/task/cgroup/task_cgroup_devices.c
  example: 'slurmstepd: error: Could not apply device constrain to job'

- id: slurm-x11-tunnel-failed
  rule: job-launch-failure
  needles:
    - Unable to start x11 forwarding
    - Error setting up X11 forwarding from remote
    - failed to create temporary XAUTHORITY file
    - ': failed to run xauth'
    - could not write temporary xauth file
  captures:
    why: 'from remote: (.{3,80})'
  title: the node could not set up X11 forwarding for the job
  meaning: >-
    It could not write the job's Xauthority file, run xauth, or get the tunnel from srun. Usually xauth is not installed
    on the node, or the folder for that file is not writable. The answer was: {why|-}.
  advice: Install xauth on the nodes, and check TmpFS or, with X11Parameters=home_xauthority, the user's home.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/slurmd/slurmstepd/mgr.c
  example: 'slurmstepd: error: _setup_x11_child: failed to run xauth'

- id: slurm-x11-key-login
  rule: job-launch-failure
  needles: [ssh public key authentication failure]
  title: X11 forwarding fails, because the node cannot log in to the submit host with the user's SSH key
  meaning: >-
    Slurm 17.11 and 18.08 open the tunnel over SSH. They need an RSA key without a passphrase that the submit host
    accepts.
  advice: Upgrade Slurm, which needs no key since 19.05, or use `ssh -X` to the job's node.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/slurmd/slurmstepd/x11_forwarding.c of Slurm 18.08
  example: 'slurmstepd: error: ssh public key authentication failure: Username/PublicKey combination invalid'
