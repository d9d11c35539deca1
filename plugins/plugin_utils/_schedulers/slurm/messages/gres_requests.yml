---
- id: slurm-gres-invalid
  rule: job-request-unsatisfiable
  needles: [Invalid generic resource (gres) specification]
  pattern: ^(?!.*(?:create|Unable to create job) step)
  title: the job asks for a GPU or other GRES that this cluster does not define
  meaning: >-
    Slurm knows no generic resource of that name and type. Usually the cluster has no GPUs of that type, or GresTypes
    and the nodes' Gres in slurm.conf do not declare them. Otherwise the value of --gres is malformed.
  advice: Compare the request with `sinfo -o '%P %G'`. The form is --gres=gpu:TYPE:COUNT.
  whose: user
  in_logs: 0
  overruled_by: [slurm-gpu-counts-conflict]
  cases:
    - beside: \bGres(?:Types)? ?= ?\(null\)
      title: the job asks for GPUs, but slurm.conf does not declare any
      meaning: >-
        The text shows no Gres in Slurm's configuration. Slurm knows GPUs only if GresTypes and the nodes' Gres in
        slurm.conf declare them, whatever the hardware has.
      example: |-
        sbatch: error: Invalid generic resource (gres) specification
        GresTypes = (null)
    - beside: (?<!')(?P<asked>--gres[= ]\w+:\w\S*|--gpus[\w-]*[= ]\w\S*)
      meaning: >-
        The job asks for {asked}, and Slurm knows no such resource. Usually the cluster has no GPUs of that type, or
        GresTypes and the nodes' Gres in slurm.conf do not declare them. The form must be NAME:TYPE:COUNT or NAME:COUNT.
      example: |-
        $ sbatch --gres=gpu:v9:1 a.sh
        sbatch: error: Invalid generic resource (gres) specification
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Invalid generic resource (gres) specification'

- id: slurm-gres-repeated
  rule: submission-refused
  needles:
    - Duplicate generic resource (gres) specification
    - Invalid GRES specification (with and without type identification)
  title: the job asks for the same GRES twice
  meaning: One resource is requested twice, or once with a type and once without, as with both --gres and --gpus.
  advice: 'Keep one request. Look also at the #SBATCH lines and the SBATCH_ variables.'
  cases:
    - when: with and without type
      title: the job asks for the same GRES once with a type and once without
      meaning: >-
        Slurm cannot combine a request such as gpu:a100:1 with one such as gpu:1. One of them may come from a default of
        the site or a tool.
      example: 'sbatch: error: Invalid GRES specification (with and without type identification)'
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Invalid GRES specification (with and without type identification)'

- id: slurm-gres-option-unsupported
  rule: submission-refused
  needles: [GRES option unsupported by configured SelectType]
  title: the job's GPU options need SelectType=select/cons_tres
  meaning: >-
    Options such as --gpus and --gpus-per-task work only with select/cons_tres, and this cluster uses another plugin.
  advice: Use --gres=gpu:COUNT, or change SelectType.
  whose: site
  in_logs: 0
  source: src/common/slurm_errno.c
  example: >-
    sbatch: error: Batch job submission failed: Requested GRES option unsupported by configured SelectType plugin

- id: slurm-gres-step-too-many
  rule: job-request-unsatisfiable
  needles: [Insufficient GRES available in allocation]
  title: a step asks for more GPUs than its job has
  meaning: The job's allocation has fewer of that resource than srun asks for.
  advice: Ask for them in sbatch or salloc too, or lower the step's request.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to create step for job 7: Insufficient GRES available in allocation'

- id: slurm-tres-invalid
  rule: submission-refused
  needles: [Invalid Trackable RESource (TRES) specification]
  title: the job's --gres or another resource request is empty, malformed or names a resource that the cluster lacks
  meaning: >-
    Slurm cannot read the value of --gres, --gpus or a TRES list. It is empty or misspelt, or the cluster has no such
    resource, such as GPUs.
  advice: Compare it with `sinfo -o %G` and `sacctmgr show tres`. AccountingStorageTRES adds one.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Invalid Trackable RESource (TRES) specification'
