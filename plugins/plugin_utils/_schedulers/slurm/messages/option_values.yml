---
- id: slurm-mail-type-invalid
  rule: submission-refused
  needles: [Invalid --mail-type specification, 'error: --mail-type=']
  title: the job's --mail-type is empty or is not an event that Slurm knows
  meaning: >-
    It takes words such as BEGIN, END, FAIL and ALL, with commas and no spaces between them. The letters of qsub do not
    work.
  advice: Correct the value, or leave the option out. The address belongs in --mail-user.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: error: Invalid --mail-type specification'

- id: slurm-signal-value-invalid
  rule: submission-refused
  needles: [Invalid --signal specification, Invalid signal specification]
  title: the job's --signal is malformed
  meaning: >-
    It takes a signal and the seconds before the job's end, such as B:USR1@60. The seconds must be a whole number of at
    most 65535.
  advice: Correct the value.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: error: Invalid --signal specification'

- id: slurm-begin-value-invalid
  rule: submission-refused
  needles: [Invalid --begin specification, Invalid --deadline specification, Invalid deadline specification]
  title: the job's --begin or --deadline is not a time that Slurm reads
  meaning: Slurm reads times such as 2025-03-04T10:00, 16:00 or now+2hours, with no space in them.
  advice: Correct the value.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: error: Invalid --begin specification'

- id: slurm-distribution-invalid
  rule: submission-refused
  needles:
    - Invalid --distribution specification
    - Invalid plane size or size not specified
    - 'error: distribution type `'
  title: the value of -m or --distribution is not a way to distribute tasks
  meaning: >-
    It takes block, cyclic, arbitrary or plane=SIZE. Often -m was meant for memory or mail, as in other schedulers, or
    --mem was written with one dash.
  advice: For memory, write --mem. For mail, write --mail-type.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: error: Invalid --distribution specification'

- id: slurm-exclusive-value-invalid
  rule: submission-refused
  needles: [Invalid --exclusive specification, invalid exclusive option]
  title: --exclusive was given a value that it does not take
  meaning: It stands alone, or takes user, mcs or topo. Usually a tool wrote a value such as True after it.
  advice: Write --exclusive alone, or leave it out.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: error: Invalid --exclusive specification'

- id: slurm-hint-invalid
  rule: submission-refused
  needles: [unrecognized --hint argument]
  captures:
    value: argument "([^"]+)"
  title: the job's --hint is not one that Slurm knows
  meaning: The hint is {value|empty}. Slurm knows compute_bound, memory_bound, multithread and nomultithread.
  advice: Correct --hint, or the variable SLURM_HINT.
  whose: user
  in_logs: 0
  source: src/common/proc_args.c
  example: 'srun: error: unrecognized --hint argument "nothreads", see --hint=help'

- id: slurm-cpu-bind-malformed
  rule: submission-refused
  needles:
    - Failed to parse --cpu-bind= values
    - missing list for "--cpu-bind=
    - 'Failed to validate number:'
    - unrecognized --cpu-bind argument
    - unrecognized --cpu_bind argument
  title: the step's --cpu-bind is malformed
  meaning: >-
    It takes a word such as cores, or map_cpu: with CPU numbers, or mask_cpu: with hexadecimal masks. The value may also
    come from SLURM_CPU_BIND.
  advice: Print the option before srun runs, and compare it with `srun --cpu-bind=help`.
  whose: user
  in_logs: 0
  source: src/common/slurm_resource_info.c
  example: 'srun: fatal: Failed to parse --cpu-bind= values.'

- id: slurm-task-resource-invalid
  rule: submission-refused
  needles: [Invalid TRES for --tres-per-task]
  captures:
    resource: 'per-task: (\w+)'
  title: --tres-per-task names a resource that cannot be given to each task
  meaning: It takes CPUs, GRES and licenses, and not {resource|this one}.
  advice: Remove it from --tres-per-task. Ask for memory with --mem or --mem-per-cpu.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: fatal: Invalid TRES for --tres-per-task: mem'

- id: slurm-segment-does-not-divide
  rule: submission-refused
  needles: [must be evenly divisible by segment size]
  title: the job's number of nodes is not a multiple of its --segment
  meaning: Slurm places the job in segments of equal size, so the count must divide evenly.
  advice: Change --nodes or --segment.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: >-
    sbatch: error: --segment=4 does not fit the job size (6): node count must be evenly divisible by segment size

- id: slurm-tasks-per-gpu-differ
  rule: submission-refused
  needles:
    - Inconsistent values set to --ntasks-per-gpu
    - Inconsistent values set by environment variables SLURM_NTASKS_PER_GPU
  title: the job has two different numbers of tasks for each GPU
  meaning: >-
    --ntasks-per-gpu and --ntasks-per-tres, or their SLURM_ variables, disagree. A variable may be inherited from an
    outer job.
  advice: Give only one, and unset the other's variable.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'srun: fatal: Inconsistent values set to --ntasks-per-gpu=1 and --ntasks-per-tres=2'

- id: slurm-gpu-sharing-off
  rule: submission-refused
  needles: [In order to use --gres-flags=one-task-per-sharing, shared gres needs to appear in --tres-per-task]
  title: --gres-flags=one-task-per-sharing lacks a setting that it needs
  meaning: >-
    The cluster must have MULTIPLE_SHARING_GRES_PJ in SelectTypeParameters, and the job must name the shared GRES in
    --tres-per-task.
  advice: Add what the message names, or leave the flag out.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: >-
    sbatch: fatal: --gres-flags=one-task-per-sharing requested, but that shared gres needs to appear in --tres-per-task
    as well.

- id: slurm-export-file-unreadable
  rule: submission-refused
  needles: [Could not open user environment file]
  captures:
    path: environment file (\S+)
  title: the file of --export-file cannot be read
  meaning: The command cannot open {path|the file} with the job's environment.
  advice: Correct the path.
  whose: user
  in_logs: 0
  source: src/common/env.c
  example: 'sbatch: error: Could not open user environment file vars.env'

- id: slurm-propagate-invalid
  rule: submission-refused
  needles: [--propagate=]
  pattern: --propagate=\S* is not valid
  title: --propagate names a limit that Slurm does not know
  meaning: It takes ALL, NONE or names such as STACK, MEMLOCK and NOFILE.
  advice: Correct the list.
  whose: user
  in_logs: 0
  source: src/sbatch/sbatch.c
  example: 'sbatch: fatal: --propagate=RAM is not valid.'

- id: slurm-node-list-over-count
  rule: submission-refused
  needles: [Required nodelist includes more nodes than permitted]
  captures:
    listed: count \((\d+) >
    most: '> (\d+)\)'
  title: --nodelist has more entries than the number of nodes that -N allows
  meaning: >-
    The list has {listed|more} entries, and -N allows {most|fewer}. A name that is repeated counts each time. srun drops
    the last entries and goes on.
  advice: List each node once, and make -N fit the list.
  whose: user
  in_logs: 0
  source: src/srun/libsrun/opt.c of Slurm 20.11
  example: >-
    srun: error: Required nodelist includes more nodes than permitted by max-node count (3 > 2). Eliminating nodes from
    the nodelist.

- id: slurm-step-cpus-over-job
  rule: job-request-unsatisfiable
  needles: [--cpus-per-task value exceeds that of job]
  captures:
    step: job \((\d+) >
    has: '> (\d+)\)'
  title: srun asks for more CPUs per task than its job was given
  meaning: >-
    The step wants {step|more} CPUs for each task, and the job has {has|fewer}. It runs only if the job's other CPUs on
    the node make up for that.
  advice: Give sbatch or salloc the same --cpus-per-task as srun.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'srun: Job step''s --cpus-per-task value exceeds that of job (8 > 2). Job step may never run.'

- id: slurm-memory-below-per-cpu
  rule: submission-refused
  needles: [resizing mem to be equal to mem-per-cpu]
  title: the job has both --mem and a larger --mem-per-cpu
  meaning: Slurm raised --mem to that value, and went on. One of the two is often inherited from an outer job.
  advice: Give only one of them.
  whose: user
  in_logs: 0
  weight: remark
  source: src/srun/libsrun/opt.c of Slurm 17.02
  example: 'srun: mem < mem-per-cpu - resizing mem to be equal to mem-per-cpu'

- id: slurm-ports-need-step-manager
  rule: submission-refused
  needles: [step management must be enabled to use --resv-ports]
  title: --resv-ports for a whole job needs step management by slurmstepd
  meaning: Without it, only a step can reserve ports.
  advice: Give --resv-ports to srun, or add --stepmgr.
  whose: user
  in_logs: 0
  source: src/sbatch/opt.c
  example: 'sbatch: error: Slurmstepd step management must be enabled to use --resv-ports for job allocations'

- id: slurm-memory-value-invalid
  rule: submission-refused
  needles:
    - Invalid --mem specification
    - Invalid --mem-per-cpu specification
    - Invalid --mem-per-gpu specification
    - invalid memory constraint
  captures:
    value: constraint (\S+)
  title: the job's memory request is not a whole number with a unit that Slurm knows
  meaning: >-
    Slurm reads a size only as a whole number with K, M, G or T, such as 4G. The request is {value|-}. A decimal such as
    4.5G, a space, another unit, an empty value or an unexpanded variable is refused.
  advice: Write the size as a whole number, such as --mem=4500M.
  whose: user
  in_logs: 0
  source: src/common/proc_args.c
  example: 'sbatch: error: Invalid --mem specification'
  cases:
    - beside: (?P<given>--mem(?:-per-[cg]pu)?[= ](?!specification|\d+(?:[KMGTkmgt][Bb]?)?\b(?![.]))[^\s'",]+)
      meaning: The job has {given}. Slurm reads a size only as a whole number with K, M, G or T, such as 4G.
      example: |-
        $ sbatch --mem=1.5G a.sh
        sbatch: error: Invalid --mem specification

- id: slurm-time-value-invalid
  rule: submission-refused
  needles: [Invalid --time specification, Invalid time limit specification]
  title: the job's time limit is not written in a form that Slurm reads
  meaning: >-
    The value of --time must be minutes, HH:MM:SS or DAYS-HH:MM:SS. It is empty, is an unfilled variable, or has another
    form, such as 2h or a decimal.
  advice: Write it as in --time=1-12:00:00.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: error: Invalid --time specification'
  cases:
    - beside: (?P<given>--time[= ](?!specification)[\d:-]*[^\d\s:'",-][^\s'",]*)
      meaning: >-
        The job has {given}. The value must be minutes, HH:MM:SS or DAYS-HH:MM:SS, with nothing but digits between.
      example: |-
        $ sbatch --time=2h a.sh
        sbatch: error: Invalid --time specification
