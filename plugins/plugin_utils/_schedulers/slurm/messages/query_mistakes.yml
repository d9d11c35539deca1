---
- id: slurm-signal-unknown
  rule: command-refused
  needles: ['Unknown job signal:']
  captures:
    signal: 'signal: (\S+)'
  title: scancel does not know the signal
  meaning: It took {signal|a word} for the name of a signal. -s means --signal, and the filter for a state is -t.
  advice: Give a name such as TERM or USR1.
  whose: user
  in_logs: 0
  source: src/scancel/opt.c
  example: 'Unknown job signal: PENDING'

- id: slurm-query-stray-word
  rule: command-refused
  needles: ['squeue: error: Unrecognized option:', 'sacct: error: Unknown arguments:']
  captures:
    word: 'option: (\S+)'
  title: the query has a word that belongs to no option
  meaning: >-
    The command cannot place {word|a word}. Usually a list or format has a space in it, or a job id or user lacks its -j
    or -u.
  advice: Join lists with commas, and put a format in quotes.
  whose: user
  in_logs: 0
  source: src/squeue/opts.c
  example: 'squeue: error: Unrecognized option: alice'

- id: slurm-query-options-conflict
  rule: command-refused
  needles:
    - is incompatible with -o (--format)
    - is incompatible with -O (--Format)
    - Incompatible options --jobs and --steps
    - Conflicting options, -a and -p
    - Conflicting options, SINFO_ALL
    - --only-job-state only works alone
  captures:
    what: '(?:error|fatal): (.+)'
  title: two options of the query exclude each other
  meaning: 'The command says: {what|see the message}. One of them may come from an alias or a variable.'
  advice: Remove one. `type squeue` shows an alias.
  whose: user
  in_logs: 0
  source: src/squeue/opts.c
  example: 'squeue: error: -O (--Format) is incompatible with -o (--format)'

- id: slurm-query-format-empty
  rule: command-refused
  needles: [Format option lacks specification, Format long option lacks specification]
  title: the query's output format is empty
  meaning: Nothing follows -o or -O, or a variable such as SQUEUE_FORMAT is set to nothing.
  advice: Give the format in quotes, or unset the variable.
  whose: user
  in_logs: 0
  source: src/squeue/opts.c
  example: 'squeue: error: Format option lacks specification.'

- id: slurm-node-state-filter-unknown
  rule: command-refused
  needles: ['Bad state string: "']
  captures:
    state: 'string: "([^"]+)'
  title: sinfo filters by a node state that does not exist
  meaning: The state {state|in -t} is misspelt, is a job's state, or is not in this release.
  advice: Use states such as idle, alloc, mix, drain and down.
  whose: user
  in_logs: 0
  source: src/sinfo/opts.c
  example: 'sinfo: error: Bad state string: "running"'

- id: slurm-query-node-unknown
  rule: command-refused
  needles: ['squeue: error: Invalid node name', invalid entry for --node]
  captures:
    name: Invalid node name (?!specified)(\S+)
  title: the query names a node that this cluster does not have
  meaning: The name is misspelt, has a domain, or the list is malformed. The name is {name|-}.
  advice: Compare it with `sinfo -N`.
  whose: user
  in_logs: 0
  source: src/squeue/opts.c
  example: 'squeue: error: Invalid node name n99'

- id: slurm-script-query-needs-job
  rule: command-refused
  needles: [you must also request specific jobs with the '-j' option]
  title: sacct shows a job's script or environment only for named jobs
  meaning: --batch-script and --env-vars need -j.
  advice: Add -j with the job's id.
  whose: user
  in_logs: 0
  source: src/sacct/options.c
  example: 'sacct: fatal: When requesting --batch-script you must also request specific jobs with the ''-j'' option.'

- id: slurm-sstat-without-job
  rule: command-refused
  needles: [You didn't give me any jobs to stat]
  title: sstat was given no job
  meaning: Its -j is missing or empty.
  advice: Run `sstat -a -j JOB`.
  whose: user
  in_logs: 0
  source: src/sstat/sstat.c
  example: 'sstat: error: You didn''t give me any jobs to stat.'

- id: slurm-attach-to-script
  rule: command-refused
  needles:
    - Cannot be used with extern or batch steps
    - Failed to parse stepid from command line
    - 'sattach: error: Could not get job step info'
  title: sattach was not given a running step that srun started
  meaning: It needs JOB.STEP, such as 7.0. It cannot attach to a batch script or to a step that has ended.
  advice: List the steps with `squeue -s`. For a shell in a running job, use `srun --jobid=JOB --overlap --pty bash`.
  whose: user
  in_logs: 0
  overruled_by: [slurm-job-unknown]
  source: src/sattach/opt.c
  example: 'sattach: error: Cannot be used with extern or batch steps'

- id: slurm-broadcast-outside-job
  rule: command-refused
  needles: [Need a job id to run this command]
  title: sbcast was run outside a job
  meaning: It copies a file to the nodes of a job, and SLURM_JOB_ID is not set.
  advice: Run it in the job's script, or give --jobid.
  whose: user
  in_logs: 0
  source: src/sbcast/opts.c
  example: 'sbcast: error: Need a job id to run this command. Run from within a Slurm job or use the --jobid option.'

- id: slurm-broadcast-arguments
  rule: command-refused
  needles: ['Need two file names, have', Target filename cannot be a directory]
  title: sbcast needs one source file and one target file
  meaning: It copies a single file, and the target must include the file's name.
  advice: Run it once for each file, or pack a folder with tar first.
  whose: user
  in_logs: 0
  source: src/sbcast/opts.c
  example: 'sbcast: error: Target filename cannot be a directory.'

- id: slurm-crontab-line-invalid
  rule: command-refused
  needles: ['Invalid option found in #SCRON line', There are errors in your crontab]
  captures:
    word: '#SCRON line: (\S+)'
  title: a line of the user's scrontab is malformed or was refused
  meaning: >-
    An #SCRON line has a word that is no option, a time field is wrong, or the controller refused one of the jobs. The
    word is {word|-}.
  advice: 'Edit it again. scrontab marks the lines with #BAD.'
  whose: user
  in_logs: 0
  source: src/scrontab/scrontab.c
  example: 'scrontab: error: Invalid option found in #SCRON line: short'

- id: slurm-other-cluster-needs-database
  rule: command-refused
  needles: [Only local cluster communication is available]
  title: --clusters needs slurmdbd, which this host cannot reach or does not have
  meaning: With -M or SLURM_CLUSTERS, the command asks the accounting database where that cluster is. That failed.
  advice: Leave the option out for the local cluster, or repair the connection to slurmdbd.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/common/proc_args.c
  example: >-
    sbatch: error: There is a problem talking to the database: No error. Only local cluster communication is available,
    remove --cluster from your command line or contact your admin to resolve the problem.

- id: slurm-one-cluster-only
  rule: command-refused
  needles: [Only one cluster can be used at a time with]
  title: the command works on one cluster at a time
  meaning: -M or SLURM_CLUSTERS names several.
  advice: Run it once for each cluster.
  whose: user
  in_logs: 0
  source: src/scontrol/scontrol.c
  example: 'scontrol: fatal: Only one cluster can be used at a time with scontrol'

- id: slurm-efficiency-too-early
  rule: command-refused
  needles:
    - Efficiency statistics can only be obtained after the job has ended
    - Efficiency statistics may be misleading for RUNNING jobs
    - Efficiency not available for jobs in the PENDING state
  title: seff has no figures until the job has ended
  meaning: It reads the accounting database, which gets a step's use of CPU and memory when the step ends.
  advice: For a running job, use `sstat -a -j JOB`.
  whose: user
  in_logs: 0
  weight: remark
  source: contribs/seff/seff
  example: >-
    WARNING: Efficiency statistics can only be obtained after the job has ended as seff tool is based on the accounting
    database data.

- id: slurm-perl-bindings-missing
  rule: command-refused
  needles: [Can't locate Slurm.pm in @INC, Can't locate Slurmdb.pm in @INC]
  title: Slurm's Perl modules are not installed where this Perl looks
  meaning: >-
    seff and the wrappers for qsub and qstat need them. The package is missing, or another Perl, such as conda's, comes
    first on the PATH.
  advice: Install slurm-perlapi or libslurm-perl and libslurmdb-perl, and run the script with the system's Perl.
  whose: site
  in_logs: 0
  source: Perl, for contribs/seff/seff
  example: Can't locate Slurmdb.pm in @INC (you may need to install the Slurmdb module) at /usr/bin/seff line 12.
