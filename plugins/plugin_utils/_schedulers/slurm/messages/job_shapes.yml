---
- id: slurm-no-such-node-config
  rule: job-request-unsatisfiable
  needles: [Requested node configuration is not available]
  pattern: ^(?!.*(?:create|Unable to create job) step)
  title: no node in the partition has the CPUs, memory, GPUs or features that the job asks for
  meaning: >-
    The request fits no node of the job's partition, even an empty one. Usually it asks for more CPUs, memory or GPUs on
    one node than a node there offers, or for GPUs in a partition without them. On a new cluster, the NodeName line may
    declare too little.
  advice: >-
    Compare the request with `sinfo -N -o '%N %P %c %m %G %f'`. Lower it, choose another partition, or correct the
    NodeName line.
  whose: user
  in_logs: 20
  overruled_by:
    - slurm-memory-unsatisfiable
    - slurm-cpus-unsatisfiable
    - slurm-memory-undeclared
    - slurm-disk-unsatisfiable
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
  cases:
    - beside: \bs(?:run|alloc) (?!.*(?:(?<!\S)-p|--part|\\)).*?(?P<gpus>--gres[= ]gpu\S*|--gpus[\w-]*[= ]\S+)
      title: the job asks for GPUs that no node of the default partition has
      meaning: >-
        The command asks for {gpus} and names no partition, and no node of the default partition fits it. Usually the
        GPUs are in a partition of their own, which must be named.
      example: |-
        $ srun --gres=gpu:1 hostname
        srun: error: Unable to allocate resources: Requested node configuration is not available
    - beside: (?P<gpus>--gres[= ]gpu\S*|--gpus[\w-]*[= ]\S+)
      title: no node in the partition has the GPUs that the job asks for, together with its CPUs and memory
      meaning: >-
        The job asks for {gpus}, and fits no node of its partition, even an empty one. Usually the nodes there have
        fewer GPUs, another type or none. Otherwise the CPUs or memory that go with them are too much.
      example: |-
        $ sbatch -p big --gpus=9 a.sh
        sbatch: error: Batch job submission failed: Requested node configuration is not available
    - beside: (?:--nodelist[= ]|(?:SBATCH|sbatch|srun|salloc)\b.* -w ?)(?P<named>[A-Za-z][\w,\[\]-]*)
      title: the nodes that the job names do not have what it asks for
      meaning: >-
        The job is tied to {named}. It asks for more CPUs, memory or GPUs than that offers, or for a partition or
        feature that does not go with it.
      example: |-
        $ sbatch -w n1 -c 64 a.sh
        sbatch: error: Batch job submission failed: Requested node configuration is not available

- id: slurm-memory-unsatisfiable
  rule: job-request-unsatisfiable
  needles: [Memory specification can not be satisfied]
  title: the job asks for more memory than any node of its partition is declared to have
  meaning: >-
    The request is above RealMemory of every node in the partition. If the NodeName line has no RealMemory, the node
    counts as having 1 MB.
  advice: Compare --mem with `sinfo -N -o '%N %m %d'`. Lower it, or set RealMemory to what `slurmd -C` prints.
  whose: user
  in_logs: 0
  cases:
    - beside: \bRealMemory=1 |\bmem=1M,
      title: the nodes have no RealMemory in slurm.conf, so every request for memory is refused
      meaning: Without RealMemory on its NodeName line, a node counts as having 1 MB, and the job asks for more.
      example: |-
        sbatch: error: Memory specification can not be satisfied
        CfgTRES=cpu=8,mem=1M,billing=8
  source: src/slurmctld/node_scheduler.c
  example: 'sbatch: error: Memory specification can not be satisfied'

- id: slurm-cpus-unsatisfiable
  rule: job-request-unsatisfiable
  needles: [CPU count per node can not be satisfied, specification can not be satisfied]
  pattern: CPU count|Socket, core
  title: the job asks for more CPUs on one node than any node has
  meaning: No node of the partition has that many CPUs, sockets or cores, as slurm.conf declares them.
  advice: >-
    Compare -c and --ntasks-per-node with `sinfo -N -o '%N %c %z'`. Lower them, or correct CPUs on the NodeName line.
  whose: user
  in_logs: 0
  source: src/slurmctld/node_scheduler.c
  example: 'sbatch: error: CPU count per node can not be satisfied'

- id: slurm-too-many-cpus
  rule: job-request-unsatisfiable
  needles: [More processors requested than permitted, Requested more tasks than available processors]
  title: the job asks for more CPUs than its partition can give
  meaning: >-
    Tasks times CPUs per task is more than the partition's nodes have, or than the requested number of nodes can hold.
  advice: Lower -n or -c, or ask for more in sbatch. `sinfo -o '%P %c %D'` shows the nodes' CPUs.
  whose: user
  in_logs: 0
  overruled_by: [slurm-step-too-many-cpus]
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: More processors requested than permitted'

- id: slurm-node-count-invalid
  rule: job-request-unsatisfiable
  needles: [Node count specification invalid, 'error: Only allocated ']
  title: the job asks for a number of nodes that its partition does not allow
  meaning: >-
    Usually it asks for more nodes than the partition has or than its MaxNodes allows, or its tasks need that many.
    Otherwise the count is below MinNodes or does not fit the number of tasks.
  advice: Compare -N with `scontrol show partition`, and with the allocation inside a job.
  whose: user
  in_logs: 0
  overruled_by: [slurm-step-too-many-nodes, slurm-step-node-count]
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Node count specification invalid'

- id: slurm-memory-not-available
  rule: job-request-unsatisfiable
  needles: [Memory required by task is not available]
  title: the job asks for more memory than its partition's limit allows
  meaning: Its --mem or --mem-per-cpu is above MaxMemPerNode or MaxMemPerCPU of the partition or the cluster.
  advice: See `scontrol show partition`. Lower the request, or use another partition.
  whose: user
  in_logs: 0
  overruled_by: [slurm-step-too-much-memory]
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Memory required by task is not available'

- id: slurm-partition-config
  rule: job-request-unsatisfiable
  needles: [Requested partition configuration not available now]
  title: the job does not fit its partition's limits, so it cannot run there
  meaning: >-
    Usually it asks for more nodes, CPUs or time than the partition has or allows. Otherwise the partition is down, or
    does not admit the job's account, QOS or group.
  advice: Compare the request with `scontrol show partition`.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: Requested partition configuration not available now'

- id: slurm-feature-invalid
  rule: job-request-unsatisfiable
  needles:
    - Invalid feature specification
    - Invalid preferred feature specification
    - --batch option is invalid
    - Invalid extra constraints specification
    - Multiple KNL NUMA
    - Invalid KNL configuration
    - Node feature requirements can not be satisfied
  title: the job's --constraint names a feature that no node of this cluster has
  meaning: >-
    Usually the name is misspelt or comes from another cluster's script. Less often the expression is malformed, or the
    name is in --prefer, --batch or --extra.
  advice: Compare it with `sinfo -o '%P %f'`.
  whose: user
  in_logs: 0
  cases:
    - when: extra constraints
      title: the job's --extra is not a valid expression
      meaning: This cluster reads --extra as constraints on nodes, and cannot parse it.
      advice: Correct the expression in --extra, or leave it out.
      example: 'sbatch: error: Batch job submission failed: Invalid extra constraints specification'
    - when: --batch option
      title: the job's --batch names a feature that is not in its --constraint
      meaning: The features for the batch host must be among those that the job asks for, and a node must have them.
      example: 'sbatch: error: Batch job submission failed: --batch option is invalid'
    - when: preferred feature
      title: the job's --prefer names a feature that no node of this cluster has
      meaning: The name is misspelt, or the expression is malformed.
      example: 'sbatch: error: Batch job submission failed: Invalid preferred feature specification'
    - beside: --constraint[= ](?P<feature>\S+)
      meaning: The job's constraint is {feature}, and the nodes' Features in slurm.conf do not have that.
      example: |-
        $ sbatch --constraint=fast a.sh
        sbatch: error: Batch job submission failed: Invalid feature specification
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Invalid feature specification'
