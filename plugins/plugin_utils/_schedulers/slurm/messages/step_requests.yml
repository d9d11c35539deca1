---
- id: slurm-het-nodes-used-up
  rule: job-request-unsatisfiable
  needles: [nodes to previous components]
  title: the parts of a heterogeneous step need more nodes than the job has
  meaning: Each part needs nodes of its own, and the earlier parts have taken too many.
  advice: Give each part its own -N, and let the job ask for their sum.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/srun/srun_job.c
  example: >-
    srun: error: Allocation failure of 1 nodes: job size of 2, already allocated 2 nodes to previous components.

- id: slurm-het-group-outside
  rule: submission-refused
  needles:
    - --het-group expected to be used within an HetJob
    - Duplicate het groups in single srun
    - --mpi is only supported in the first heterogeneous
    - --multi-prog option not supported with multiple het
  captures:
    what: '(?:error|fatal): (.+)'
  title: srun's options for a heterogeneous step do not fit together or do not fit the job
  meaning: 'srun says: {what|see the message}.'
  advice: Use --het-group only inside a heterogeneous job, name each group once, and give --mpi only to the first part.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/srun/srun_job.c
  example: 'srun: error: --het-group expected to be used within an HetJob allocation'

- id: slurm-no-nodes-left
  rule: job-request-unsatisfiable
  needles: ['No nodes in allocation, can''t run job', Hostlist is now nothing!]
  title: no node of the job is left for the step
  meaning: After --exclude and --nodelist are applied, none of the allocation's nodes remains.
  advice: Compare those options with `scontrol show hostnames` inside the job.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/srun/srun_job.c
  example: 'srun: error: No nodes in allocation, can''t run job'

- id: slurm-job-inside-job
  rule: submission-refused
  needles: [Creating SLURM job allocation from within another allocation, You are attempting to initiate a second job]
  title: a new job is requested from inside another job
  meaning: >-
    SLURM_JOB_ID is set, and the command asks for an allocation of its own. It does not use the first job's nodes.
  advice: Leave the first job, or use srun inside it.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: remark
  source: src/srun/libsrun/allocate.c of Slurm 17.02
  example: 'srun: WARNING: Creating SLURM job allocation from within another allocation'
