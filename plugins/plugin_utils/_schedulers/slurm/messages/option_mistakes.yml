---
- id: slurm-option-takes-no-value
  rule: submission-refused
  needles: [doesn't allow an argument]
  pattern: '\bs(?:batch|run|alloc|queue|info|control|acct|cancel): option'
  captures:
    option: option .(--[\w-]+)
  title: an option was given a value, and in this Slurm release it takes none
  meaning: The option {option|in the message} is only a switch, so nothing may follow it after =.
  advice: Give the option without a value.
  whose: user
  in_logs: 0
  source: getopt, in src/common/slurm_opt.c
  example: 'sbatch: option ''--requeue'' doesn''t allow an argument'
  cases:
    - when: --get-user-env
      title: --get-user-env no longer takes a value since Slurm 25.05
      meaning: >-
        The job gives --get-user-env with a timeout or mode, such as =L. Older releases took that, and this one refuses
        it.
      advice: Write --get-user-env alone in the script or the tool's template.
      example: 'sbatch: option ''--get-user-env'' doesn''t allow an argument'

- id: slurm-option-of-other-command
  rule: submission-refused
  needles: [unrecognized option]
  pattern: >-
    \b(?:s(?:batch|alloc): unrecognized option
    .--(?:pty|mpi|cpu[-_]bind|label|unbuffered|overlap|exact|multi-prog)|s(?:run|alloc): unrecognized option
    .--(?:wrap|array|requeue)|salloc: unrecognized option .--(?:output|error|export))['=]
  captures:
    option: option .(--[\w-]+)
    command: '\b(sbatch|srun|salloc): unrec'
  title: the option belongs to another Slurm command
  meaning: '{command} has no option {option}. sbatch, salloc and srun share most options, but not this one.'
  advice: Give options for tasks, such as --pty and --mpi, to srun. Give --array and --wrap to sbatch.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'sbatch: unrecognized option ''--pty'''

- id: slurm-option-glued-to-value
  rule: submission-refused
  needles: [unrecognized option]
  pattern: '\bs(?:batch|run|alloc|queue|acct): unrecognized option ''--[a-z-]+ [^'']+'''
  captures:
    word: option '([^']+)'
  title: an option and what follows it were passed as one word
  meaning: >-
    The command got "{word}" as a single argument, with the space in it. A program or a pair of quotes joined what must
    be separate words.
  advice: Write --option=value, or pass each word as an argument of its own.
  whose: user
  in_logs: 0
  source: getopt, in src/common/slurm_opt.c
  example: 'sbatch: unrecognized option ''--mem 4G'''

- id: slurm-option-newer-spelling
  rule: submission-refused
  needles: [unrecognized option]
  pattern: 'srun: unrecognized option .--(?:cpu|mem)-bind[''=]|sbatch: unrecognized option .--chdir[''=]'
  captures:
    option: option .(--[a-z-]+)
  title: this Slurm release is too old for that spelling of the option
  meaning: >-
    The option {option} came with Slurm 17.11. Older releases call it --cpu_bind, --mem_bind or, for sbatch's --chdir,
    --workdir.
  advice: See the release with `sinfo -V`. Use the old spelling or -D, or upgrade Slurm.
  whose: user
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'srun: unrecognized option ''--cpu-bind=cores'''

- id: slurm-option-x11-missing
  rule: submission-refused
  needles: [unrecognized option]
  pattern: '\bs(?:batch|run|alloc): unrecognized option .--x11[''=]'
  title: this Slurm has no X11 forwarding, so it does not know --x11
  meaning: The option needs Slurm 17.11 built with X11, or a SPANK plugin that provides it. This host has neither.
  advice: Leave --x11 out, and use `ssh -X` to the job's node where the site allows that.
  whose: site
  in_logs: 0
  source: src/common/slurm_opt.c
  example: 'srun: unrecognized option ''--x11'''

- id: slurm-option-ambiguous
  rule: submission-refused
  needles: [is ambiguous]
  pattern: '\bs(?:batch|run|alloc|queue|info|control|acct|cancel): option'
  captures:
    option: option .(--[\w-]*)
  title: an option's name is incomplete, and fits several options
  meaning: Slurm has no option {option|of that name}, and more than one begins like it.
  advice: Write the full name, such as --cpus-per-task or --ntasks-per-node.
  whose: user
  in_logs: 0
  source: getopt, in src/common/slurm_opt.c
  example: 'sbatch: option ''--cpus=4'' is ambiguous; possibilities: ''--cpus-per-gpu'' ''--cpus-per-task'''

- id: slurm-option-unknown
  rule: submission-refused
  needles: [unrecognized option, invalid option --, requires an argument, is ambiguous]
  pattern: '\b(?:sbatch|srun|salloc|squeue|sinfo|scontrol|sacct|scancel): (?:unrecognized|invalid|option)'
  captures:
    option: (?:option|--) '([^'=]+)
  title: a Slurm command was given an option that it does not have
  meaning: >-
    This Slurm has no option {option|of that name}. Usually it is misspelt, or was written for another scheduler or
    another Slurm release.
  advice: Compare it with the command's --help.
  whose: user
  in_logs: 0
  overruled_by:
    - slurm-option-too-new
    - slurm-query-option-too-new
    - slurm-option-of-pyxis
    - slurm-option-renamed
    - slurm-option-without-value
    - slurm-option-of-other-command
    - slurm-option-glued-to-value
    - slurm-option-newer-spelling
    - slurm-option-x11-missing
    - slurm-option-ambiguous
  source: src/common/slurm_opt.c
  example: 'sbatch: unrecognized option ''--gpus-per-nod=1'''
  cases:
    - when: unrecognized option .(?P<written>--[a-z]+_[a-z_]+)
      title: an option is written with underscores, and Slurm does not know it
      meaning: >-
        This Slurm has no option {written}. Its options have hyphens. Usually a tool passed on the name of one of its
        own settings.
      example: 'sbatch: unrecognized option ''--job_name=a'''
    - when: unrecognized option .(?P<written>--(?:memory|walltime|runtime|queue|cores|ncpus|ngpus|project|name))['=]
      title: the job uses another scheduler's or a tool's word for an option
      meaning: >-
        Slurm has no option {written}. Its own are --mem, --time, --partition, --cpus-per-task, --gpus, --account and
        --job-name.
      example: 'sbatch: unrecognized option ''--walltime=10'''
    - when: 's(?:batch|alloc): invalid option -- ''?(?P<letter>[ljRrPzyY])\b'
      title: the job has an option of another scheduler, such as one of qsub
      meaning: >-
        Slurm's command has no option -{letter}. Usually the script or the tool's settings were written for PBS, Grid
        Engine or LSF.
      example: 'sbatch: invalid option -- ''l'''
    - when: invalid option -- '[ -]'
      title: a dash in the job's options stands in the wrong place
      meaning: >-
        The command found a space or a further dash where an option's letter belongs. Usually a long option has only one
        dash, or two options are run together.
      example: 'sbatch: invalid option -- ''-'''
    - when: unrecognized option
      beside: 'spank: (?P<plugin>[^\s:]+\.so): Plugin file not found'
      title: an option is unknown, probably because the SPANK plugin that provides it is missing
      meaning: >-
        This command has no option {option|of that name}, and it could not load the plugin {plugin}. A plugin's options
        exist only where it is loaded.
      advice: Install the plugin on this host, or correct its path in plugstack.conf.
      example: |-
        srun: error: spank: auks.so: Plugin file not found
        srun: unrecognized option '--auks=no'

- id: slurm-verbose-and-quiet
  rule: submission-refused
  needles: [don't specify both --verbose (-v) and --quiet (-Q)]
  title: the command was given both --verbose and --quiet
  meaning: They exclude each other. One may come from a wrapper, or from a variable such as SLURM_DEBUG.
  advice: Remove one of them.
  whose: user
  in_logs: 0
  source: src/sbatch/opt.c
  example: 'sbatch: error: don''t specify both --verbose (-v) and --quiet (-Q)'

- id: slurm-begin-after-deadline
  rule: submission-refused
  needles: [Incompatible begin and deadline time specification]
  title: the job's --begin lies after its --deadline
  meaning: The job could not start before the time by which it must have ended.
  advice: Correct one of the two times.
  whose: user
  in_logs: 0
  source: src/sbatch/opt.c
  example: 'sbatch: error: Incompatible begin and deadline time specification'

- id: slurm-directive-quote-open
  rule: submission-refused
  needles: [': Unmatched `']
  pattern: 'line \d+: Unmatched'
  captures:
    line: 'line (\d+): Unm'
  title: 'an #SBATCH line has a quote that is not closed'
  meaning: >-
    Line {line} of the script opens a quote and does not close it. An apostrophe in a job name or comment does that.
  advice: Close or remove the quote.
  whose: user
  in_logs: 0
  source: src/sbatch/opt.c
  example: 'sbatch: fatal: a.sh: line 3: Unmatched `"` in [ --job-name="a]'

- id: slurm-directive-colon
  rule: submission-refused
  needles: ['Unexpected `:` in [']
  title: 'an #SBATCH line has a colon that stands alone'
  meaning: >-
    A colon separates the parts of a heterogeneous job only on the command line. In a script, it is usually a space in a
    value such as a time or a dependency.
  advice: Remove the spaces around it, or separate the parts with a line "#SBATCH hetjob".
  whose: user
  in_logs: 0
  source: src/sbatch/opt.c
  example: 'sbatch: fatal: a.sh: line 3: Unexpected `:` in [ -n 1 : -n 2]'

- id: slurm-foreign-directive
  rule: submission-refused
  needles:
    - 'sbatch: error: No value given for'
    - '#BSUB -n format not correct'
    - 'sbatch: error: Unrecognized command line parameter'
  title: 'sbatch cannot translate a #PBS or #BSUB line of the script'
  meaning: sbatch also reads the directives of PBS and LSF, and one of them has an option or value that it cannot use.
  advice: Remove those lines, or submit with --ignore-pbs.
  whose: user
  in_logs: 0
  source: src/sbatch/xlate.c
  example: 'sbatch: error: No value given for walltime'

- id: slurm-terminal-and-files
  rule: submission-refused
  needles: [incompatible with --pty]
  title: srun was given both --pty and a file for input or output
  meaning: With --pty, the task talks to the terminal, so --input, --output and --error cannot be used.
  advice: Leave out --pty or the redirection.
  whose: user
  in_logs: 0
  source: src/srun/libsrun/opt.c of Slurm 17.02
  example: 'srun: error: --error/--input/--output are incompatible with --pty'

- id: slurm-relative-nodes
  rule: submission-refused
  needles:
    - option incompatible with count of allocated nodes
    - --relative option invalid for job allocation request
    - --relative not allowed with
  title: srun's --relative does not fit the job's nodes
  meaning: >-
    --relative counts from 0 within an existing job. With the step's number of nodes, it must stay inside the
    allocation, and it cannot go with a node list.
  advice: Give the step its own -N, or name its nodes with -w instead.
  whose: user
  in_logs: 0
  source: src/srun/srun_job.c
  example: 'srun: error: --relative and --nodes option incompatible with count of allocated nodes (2+2>3)'

- id: slurm-exclusive-needs-tasks
  rule: submission-refused
  needles: [--ntasks must be set with --exclusive]
  title: a step with --exclusive does not say how many tasks it has
  meaning: Inside a job, old releases of srun take --exclusive only together with --ntasks.
  advice: Add -n to the srun command.
  whose: user
  in_logs: 0
  source: src/srun/libsrun/srun_job.c of Slurm 17.02
  example: 'srun: error: --ntasks must be set with --exclusive'

- id: slurm-job-option-in-step
  rule: submission-refused
  needles:
    - can only be specified at job allocation time
    - value for a job step within an existing job
    - is ignored because nodes are already allocated
  captures:
    option: (--[a-z-]+)
  title: srun ignores an option that only a whole job can have
  meaning: srun runs inside an existing job, so {option|the option} has no effect. The step goes on.
  advice: Give the option to sbatch or salloc.
  whose: user
  in_logs: 0
  weight: remark
  source: src/srun/srun_job.c
  example: >-
    srun: Ignoring --core-spec value for a job step within an existing job. Set specialized cores at job allocation
    time.

- id: slurm-memory-option-not-counted
  rule: config-warning
  needles: [doesn't treat memory as a consumable resource]
  title: this cluster does not schedule memory, so the job's memory option reserves nothing
  meaning: SelectTypeParameters has no Memory in it. Jobs that share a node can together use more memory than it has.
  advice: >-
    To reserve memory, the site can set SelectTypeParameters=CR_Core_Memory during a maintenance. Set DefMemPerCPU too,
    or a job without a request takes all memory of its node.
  whose: site
  in_logs: 0
  weight: remark
  source: src/common/slurm_opt.c
  example: >-
    sbatch: Configured SelectTypeParameters doesn't treat memory as a consumable resource. In this case value of
    --mem-per-gpu is ignored.

- id: slurm-core-spec-not-allowed
  rule: submission-refused
  needles: [not allowed by configuration (AllowSpecResourcesUsage]
  title: the site does not let jobs choose their specialized cores
  meaning: AllowSpecResourcesUsage is off, so Slurm ignores --core-spec and --thread-spec.
  advice: Leave the option out.
  whose: user
  in_logs: 0
  weight: remark
  source: src/common/slurm_opt.c
  example: 'sbatch: error: Ignoring -S since it''s not allowed by configuration (AllowSpecResourcesUsage = No)'

- id: slurm-srun-with-token
  rule: submission-refused
  needles: [auth/jwt is not supported for use with srun]
  title: srun cannot be used while SLURM_JWT is set
  meaning: With that variable, Slurm's commands authenticate by token, and srun cannot start tasks that way.
  advice: Run `unset SLURM_JWT` before srun, also in a job that inherited it.
  whose: user
  in_logs: 0
  source: src/srun/srun.c
  example: 'srun: fatal: auth/jwt is not supported for use with srun.'
