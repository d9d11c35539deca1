---
- id: slurm-memory-cgroup-missing
  rule: job-launch-failure
  needles: [to memory cg '(null)']
  title: the node could not create a memory cgroup for the job
  meaning: >-
    The job's task has no memory cgroup to join. On old kernels, memory cgroups leak until none can be made, and every
    job on that node then fails like this.
  advice: >-
    Look for "No space left on device" in slurmd's log. If it is there, set ConstrainKmemSpace=no, drain the node, and
    reboot it when its jobs have ended.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/plugins/task/cgroup/task_cgroup_memory.c
  example: 'slurmstepd: error: task/cgroup: unable to add task[pid=311] to memory cg ''(null)'''

- id: slurm-affinity-failed
  rule: job-launch-failure
  needles:
    - task_g_set_affinity
    - sched_setaffinity(
    - unable to build job physical cores
    - unable to build step physical cores
  pattern: error
  title: the node could not bind the job's tasks to their CPUs
  meaning: >-
    The CPUs that Slurm chose do not exist or are not allowed on the node. Its layout in slurm.conf differs from the
    hardware, or slurmd is confined to fewer CPUs, as in a container.
  advice: Compare `slurmd -C` on the node with its NodeName line.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/plugins/task/cgroup/task_cgroup_cpuset.c
  example: 'slurmstepd: error: unable to build job physical cores'

- id: slurm-memory-binding-wrong
  rule: job-launch-failure
  needles: [does not exist; cannot bind local task, 'error: --mem-bind', unrecognized --mem-bind argument]
  title: the step's --mem-bind is malformed or names a NUMA node that does not exist
  meaning: A task could not be bound to the memory that --mem-bind gives for it.
  advice: Compare the option with `numactl -H` on the node, or use --mem-bind=local.
  whose: user
  in_logs: 0
  source: src/plugins/task/affinity/numa.c
  example: 'slurmstepd: error: NUMA node 4 does not exist; cannot bind local task 0 to it (--mem-bind=map_mem)'

- id: slurm-gpu-binding-wrong
  rule: job-launch-failure
  needles: [does not specify any devices within the allocation]
  captures:
    request: Bind request (\S+)
  title: the step's --gpu-bind names GPUs that the job does not have
  meaning: >-
    The map or mask fits none of the job's GPUs on the node, so Slurm gave the task the first one. The request is
    {request|-}.
  advice: Count GPUs from 0 within the allocation, or use --gpus-per-task.
  whose: user
  in_logs: 0
  source: src/interfaces/gres.c
  example: 'slurmstepd: error: Bind request 4 (0x10) does not specify any devices within the allocation.'

- id: slurm-frequency-not-set
  rule: config-warning
  needles:
    - Can not set CPU governor
    - Failed to set freq_scaling
    - Failed to set memory and graphics clock
    - Failed to reset GPU frequencies
  title: the node could not set the CPU or GPU frequency for a job
  meaning: The hardware or its driver does not allow the change. The job runs at the node's usual frequency.
  advice: Remove CpuFreqDef or GpuFreqDef, or the job's own option for it.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: remark
  source: src/common/cpu_frequency.c
  example: 'slurmstepd: error: Can not set CPU governor: Invalid argument'

- id: slurm-usage-not-read
  rule: config-warning
  needles:
    - Cannot get cgroup accounting data for
    - 'NVML: Failed to get usage'
    - Cannot parse oom_kill counter
    - Not monitoring OOM events
  title: slurmstepd could not read what a job uses
  meaning: >-
    A counter of the cgroup or GPU is not available on the node. The job goes on, but its recorded usage is incomplete.
  advice: If it happens for every job, check JobAcctGatherType against the node's cgroups and driver.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: remark
  source: src/plugins/jobacct_gather/cgroup/jobacct_gather_cgroup.c
  example: 'slurmstepd: error: Cannot get cgroup accounting data for 0'

- id: slurm-variable-too-long
  rule: job-launch-failure
  needles: ['environment variable ']
  pattern: 'error: environment variable \S+ is too long'
  captures:
    name: variable (\S+) is
  title: a variable in the job's environment is too long for Slurm
  meaning: Slurm cannot pass {name|the variable} on to the job.
  advice: Unset or shorten it before submitting.
  whose: user
  in_logs: 0
  source: src/common/env.c
  example: 'srun: error: environment variable BIG_LIST is too long'

- id: slurm-broadcast-failed
  rule: job-launch-failure
  needles: [Failed to broadcast ', 'sbcast: uid:', REQUEST_FILE_BCAST(]
  pattern: error|fatal
  captures:
    node: REQUEST_FILE_BCAST\(([^)]+)\)
  title: a file could not be copied to the job's nodes
  meaning: >-
    sbcast or srun --bcast could not make its copy. Usually the target's folder is missing, full or not writable on a
    node, or the file exists already. It failed on {node|-}.
  advice: Read the error in this line or the one above. Give a folder that every node has, such as /tmp.
  whose: user
  in_logs: 0
  source: src/srun/srun_job.c
  example: 'srun: fatal: Failed to broadcast ''./solver''. Step launch aborted.'

- id: slurm-pmi-repeated
  rule: job-launch-failure
  needles: [PMK_KVS_Barrier duplicate request from task, PMK_KVS_Barrier task count inconsistent]
  title: the MPI library uses srun's PMI-1 interface in a way that does not fit the step
  meaning: >-
    The same task reported twice, or the tasks disagree on their number. Usually mpirun was started under srun or with
    Slurm's PMI library, or the MPI library needs another --mpi type.
  advice: Start the program with either srun or mpirun. With Intel MPI and mpirun, unset I_MPI_PMI_LIBRARY.
  whose: user
  in_logs: 0
  source: src/api/pmi_server.c
  example: 'srun: error: PMK_KVS_Barrier duplicate request from task 0'

- id: slurm-pmix-folder
  rule: job-launch-failure
  needles: [Cannot create server lib tmpdir, Cannot create client cli tmpdir, Cannot bind() UNIX socket, pmixp_mkdir]
  captures:
    path: (?:tmpdir:|socket|directory) "?(/[^\s":]+)
  title: Slurm's PMIx plugin cannot create its folder or socket on a node
  meaning: >-
    It cannot create {path|its files} under SlurmdSpoolDir or TmpFS. The place is missing, full or not writable, or a
    file of an earlier step with the same id is still there.
  advice: >-
    Check that place on the node. Remove a file there only if `squeue -s` does not list its step, because running steps
    need theirs.
  whose: site
  in_logs: 0
  source: src/plugins/mpi/pmix/pmixp_utils.c
  example: 'slurmstepd: error: mpi/pmix: ERROR: Cannot bind() UNIX socket /var/spool/slurmd/stepd.slurm.pmix.7.0'

- id: slurm-pmix-task-aborted
  rule: job-failed
  needles: ['Error handler invoked: status']
  title: a task of an MPI step ended without finalising MPI
  meaning: PMIx noticed that a task crashed, aborted or lost its connection, and Slurm then ended the whole step.
  advice: Look for the program's own first error in the job's output.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/plugins/mpi/pmix/pmixp_client_v2.c
  example: 'slurmstepd: error: _errhandler: Error handler invoked: status = -61'

- id: slurm-stepd-slow
  rule: job-launch-failure
  needles: [possible file system problem or full memory]
  captures:
    seconds: took (\d+) sec
  title: a node is slow to start slurmstepd
  meaning: >-
    The start took {seconds|many} seconds. The file system with Slurm's programs or spool is slow, or the node is out of
    memory.
  advice: Look at the node's load, memory and mounts.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/slurmd/slurmd/req.c
  example: 'slurmd: warning: slurmstepd startup took 31 sec, possible file system problem or full memory'

- id: slurm-launch-timed-out
  rule: node-down
  needles: [Socket timed out on send/recv]
  pattern: 'launch (?:for \S+ )?failed(?: on node \S+|:) Socket timed out'
  captures:
    node: on node ([\w.-]+)
  title: a node's slurmd did not answer srun's request to start tasks in time
  meaning: >-
    slurmd on {node|the node} gave no answer within MessageTimeout. The node is overloaded, hangs on a file system, a
    prolog or a user lookup, or a firewall drops the packets.
  advice: Read slurmd's log on that node at that time, and look at its load and mounts.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/api/step_launch.c
  example: 'srun: error: Task launch for StepId=7.0 failed on node n1: Socket timed out on send/recv operation'

- id: slurm-pmix-peer-lost
  rule: job-launch-failure
  needles: [exceeded the retry limit, collective timeout seq=, Was unable to wait for the parent]
  title: the PMIx helpers on the job's nodes could not reach each other in time
  meaning: >-
    The tasks exchange their addresses through slurmstepd when MPI starts, and one node did not take part. Its step
    failed or started late, or a firewall or a wrong address blocks the nodes from each other.
  advice: Look for an earlier error from one of the nodes. Check that they reach each other on all ports.
  whose: site
  in_logs: 0
  source: src/plugins/mpi/pmix/pmixp_utils.c
  example: 'slurmstepd: error: pmixp_p2p_send: send failed, rc=2, exceeded the retry limit'

- id: slurm-pmi2-not-understood
  rule: job-launch-failure
  needles:
    - not properly terminated in client request
    - request not begin with '
    - 'mpi/pmi2: invalid client request'
    - 'mpi/pmi2: no value for key'
  title: the MPI library speaks another PMI protocol than Slurm's pmi2 plugin
  meaning: >-
    slurmstepd cannot read the task's request. The program uses its MPI library's own PMI client, which does not fit
    --mpi=pmi2.
  advice: >-
    Make the library use Slurm's libpmi2, as with I_MPI_PMI_LIBRARY for Intel MPI, or start the program with mpirun.
  whose: user
  in_logs: 0
  source: src/plugins/mpi/pmi2/client.c
  example: 'slurmstepd: error: mpi/pmi2: request not begin with ''cmd='''
