---
- id: slurm-option-too-new
  rule: submission-refused
  needles: [unrecognized option]
  pattern: >-
    \bs(?:batch|run|alloc): unrecognized option .--(?:gpus|gpus-per-(?:node|task|socket)|(?:cpus|mem)-per-gpu)['=]|srun:
    unrecognized option .--(?:het-group|overlap|exact)['=]|\bs(?:batch|run|alloc): unrecognized option
    .--(?:gpu-bind|ntasks-per-gpu|container|prefer|tres-per-task|segment)['=]
  captures:
    for_gpus: (--(?:gpus|gpus-per-\w+|cpus-per-gpu|mem-per-gpu|gpu-bind))['=]
    for_components: (--het-group)
    for_sharing: (--(?:overlap|exact|ntasks-per-gpu))
    for_containers: (--container)
    for_preferences: (--prefer)
    for_tasks: (--tres-per-task)
    for_segments: (--segment)
  title: this Slurm release is too old for an option of the job
  meaning: >-
    The installed Slurm is older than the option, so it does not know it. The option {for_gpus|-} needs Slurm 19.05. The
    option {for_components|-} needs Slurm 20.02. The option {for_sharing|-} needs Slurm 20.11. The option
    {for_containers|-} needs Slurm 21.08. The option {for_preferences|-} needs Slurm 22.05. The option {for_tasks|-}
    needs Slurm 23.02. The option {for_segments|-} needs Slurm 24.05.
  advice: >-
    See the release with `sinfo -V`. Leave the option out, or upgrade Slurm. Old releases take GPUs as --gres=gpu:COUNT.
  whose: user
  in_logs: 0
  overruled_by: [slurm-option-of-other-command]
  source: src/common/slurm_opt.c
  example: 'srun: unrecognized option ''--overlap'''

- id: slurm-query-option-too-new
  rule: submission-refused
  needles: [unrecognized option]
  pattern: >-
    squeue: unrecognized option .--(?:me|only-job-state)'|\bs(?:queue|info|acct|control): unrecognized option
    .--(?:json|yaml)['=]
  captures:
    own_jobs: (--me)'
    state: (--only-job-state)
    format: (--json|--yaml)
  title: this Slurm release is too old for an option of the query
  meaning: >-
    The installed Slurm is older than the option, so it does not know it. The option {own_jobs|-} needs Slurm 20.02. The
    option {state|-} needs Slurm 23.11.5. The option {format|-} needs Slurm 21.08, or 23.02 with scontrol.
  advice: See the release with `sinfo -V`. Leave the option out, or upgrade Slurm.
  whose: user
  in_logs: 0
  source: src/squeue/opts.c
  example: 'squeue: unrecognized option ''--me'''

- id: slurm-option-of-pyxis
  rule: submission-refused
  needles: [unrecognized option]
  pattern: '\bs(?:batch|run|alloc): unrecognized option .--(?:no-)?container-(?!id\b)'
  captures:
    option: option .(--[a-z-]+)
  title: the pyxis plugin, which provides the container options, is not loaded by this command
  meaning: >-
    The option {option} is not Slurm's own. It comes from the SPANK plugin pyxis, which is not in plugstack.conf on this
    host. If srun takes the option and sbatch does not, pyxis is too old to offer it to sbatch.
  advice: Install a current pyxis on the submit host and the nodes, and name it in plugstack.conf.
  whose: site
  in_logs: 0
  source: The pyxis plugin
  example: 'srun: unrecognized option ''--container-mounts=/data'''

- id: slurm-option-renamed
  rule: submission-refused
  needles: [unrecognized option]
  pattern: '\bs(?:batch|run|alloc): unrecognized option .--(?:workdir|share|mem_bind)[''=]'
  captures:
    option: option .(--[a-z_]+)
  title: the job uses an old option that this Slurm release has removed
  meaning: >-
    Slurm 19.05 removed {option}. --workdir is now --chdir, --share is --oversubscribe, and --mem_bind is --mem-bind.
  advice: Use the new name, or update the tool that writes the job.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: unrecognized option ''--workdir=/data'''

- id: slurm-option-without-value
  rule: submission-refused
  needles: [requires an argument]
  pattern: '\bs(?:batch|run|alloc|queue|info|control|acct|cancel): option'
  captures:
    option: (?:option|--) '([^']+)'
  title: an option was given without its value
  meaning: Nothing follows the option {option|in the message}. Usually a variable or a template's field was empty.
  advice: Give the value, or leave the option out.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: option requires an argument -- ''p'''

- id: slurm-option-value-empty
  rule: submission-refused
  needles: [Invalid numeric value "" for, '"" is not a valid node count']
  captures:
    option: '"" for ([\w -]*\w)|valid (node count)'
  title: an option of the job was left empty
  meaning: >-
    The value of {option|an option} is empty, and it must be a number. The script, template or portal that wrote the job
    had no value to fill in.
  advice: Set that value where the job is made, or leave the option out.
  whose: user
  in_logs: 0
  source: src/common/proc_args.c
  example: 'sbatch: error: Invalid numeric value "" for --ntasks.'

- id: slurm-option-value-unexpanded
  rule: submission-refused
  needles:
    - Invalid numeric value "
    - is not a valid node count
    - 'found in batch script: '
    - 'invalid partition specified: '
  pattern: '(?:value "|error: "|script: |specified: )[$<{%]'
  captures:
    value: '(?:value "|error: "|script: |specified: )([^"\s]+)'
  title: a variable or placeholder in the job's options was not replaced by its value
  meaning: >-
    Slurm got the text {value} itself, and no real value. A template was not filled in, or a shell variable stands in an
    #SBATCH line, where it is not expanded.
  advice: Write the real value there, or give the option on sbatch's command line.
  whose: user
  in_logs: 0
  source: src/common/proc_args.c
  example: 'sbatch: error: Invalid numeric value "$CORES" for --ntasks.'

- id: slurm-option-value-not-whole
  rule: submission-refused
  needles: [Invalid numeric value ", is not a valid node count]
  pattern: '"(?:\d*\.\d+|0|-\d+|None|NA|null)" (?:for|is not)'
  captures:
    value: '"([^"]+)" (?:for|is not)'
    option: '" for ([\w -]*\w)|valid (node count)'
  title: a count in the job's options is not a whole number above zero
  meaning: >-
    The value of {option|an option} is {value}, and Slurm takes only a positive whole number there. The program that
    wrote the job computed it wrongly, or had no value for it.
  advice: Set a whole number where the job is made.
  whose: user
  in_logs: 0
  source: src/common/proc_args.c
  example: 'sbatch: error: Invalid numeric value "2.0" for --cpus-per-task.'

- id: slurm-memory-options-conflict
  rule: submission-refused
  needles: [--mem-per-gpu are mutually exclusive, --mem and --mem-per-cpu are mutually exclusive]
  title: the job asks for memory in two ways at once
  meaning: >-
    Only one of --mem, --mem-per-cpu and --mem-per-gpu may be given, and the job has two. Usually a workflow tool or
    template adds one, and the user's own settings add another.
  advice: 'Keep one. Look at the command, the #SBATCH lines and the tool''s defaults.'
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: fatal: --mem, --mem-per-cpu, and --mem-per-gpu are mutually exclusive.'

- id: slurm-wrap-with-script
  rule: submission-refused
  needles: [Script arguments not permitted with --wrap, Script arguments are not permitted with the]
  title: sbatch was given --wrap and further words as well
  meaning: >-
    With --wrap, nothing but options may follow. Usually the wrapped command is not in quotes, so its arguments look
    like a script.
  advice: Put the whole command in quotes after --wrap, and name no script.
  whose: user
  in_logs: 0
  source: src/sbatch/sbatch.c
  example: 'sbatch: error: Script arguments not permitted with --wrap option'

- id: slurm-unknown-option-error
  rule: submission-refused
  needles: ['error: ', 'fatal: ']
  pattern: '\bs(?:batch|run|alloc): (?:error|fatal): (?!.*[Ii]gnor)(?:.* )?--[a-z]{2}'
  last_resort: true
  captures:
    said: '\bs(?:batch|run|alloc): (?:error|fatal): (.+)'
  title: the command objects to one of the job's options
  meaning: 'It says: "{said}"'
  advice: 'Change that option. It may also come from an #SBATCH line or an inherited SLURM_ variable.'
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'srun: error: --parsable requires --async.'
