---
# What Torque's qsub says before it asks the server.

- id: torque-resource-without-value
  rule: submission-refused
  needles:
    - Error allocating memory for add_verify_resources
    - Cannot find an attr=value pair in comma separated
    - Error with resource strings.
  title: a resource after -l is malformed, and has no value
  meaning: >-
    qsub found a word in the -l list that is not NAME=VALUE, as after a typo, a missing = or a stray comma. Some
    releases report that as a lack of memory.
  advice: 'Check each -l on the command line and in the #PBS lines.'
  whose: user
  in_logs: 0
  source: src/lib/Libcmds/add_verify_resources.c
  example: Error allocating memory for add_verify_resources

- id: torque-array-option-of-pbs
  rule: submission-refused
  needles: [The -J option can only be used in conjunction with -P]
  title: the array option -J of PBS Professional was given to Torque
  meaning: >-
    In Torque, -J sets the id of a job that is submitted for another user. The job was written for OpenPBS or PBS
    Professional, where -J makes an array. Torque uses -t for that.
  advice: Use -t and PBS_ARRAYID, or tell the calling program that this is Torque.
  whose: user
  in_logs: 0
  source: src/cmds/qsub_functions.c
  example: The -J option can only be used in conjunction with -P

- id: torque-vmem-below-mem
  rule: submission-refused
  needles: [If p/vmem is set to a non-zero value]
  captures:
    said: (p?vmem='[^']*' which is less than p?mem='[^']*')
  title: the job asks for less virtual memory than memory
  meaning: vmem or pvmem includes the memory in use, so qsub refuses a value below mem or pmem. The job has {said|-}.
  advice: Raise vmem, or leave it out.
  whose: user
  in_logs: 0
  source: src/cmds/qsub_functions.c
  example: |-
    vmem='1gb' which is less than mem='2gb'. If p/vmem is set to a non-zero value, it must be greater than or equal to mem.

- id: torque-command-without-interactive
  rule: submission-refused
  needles: ['''-x'' invalid on non-interactive job']
  title: qsub was given -x without -I before it
  meaning: -x runs a command in an interactive job, so -I must come first.
  advice: Write `qsub -I -x COMMAND`, or leave -x out.
  whose: user
  in_logs: 0
  source: src/cmds/qsub_functions.c
  example: 'qsub: ''-x'' invalid on non-interactive job'

- id: torque-script-name-unusable
  rule: submission-refused
  needles: [cannot form a valid job name from the script name]
  title: the script's file name is no valid job name
  meaning: >-
    Without -N, the job is named after its script, and that name is too long or has a space or a character that is not
    ASCII.
  advice: Give a name with -N, or rename the script.
  whose: user
  in_logs: 0
  source: src/cmds/qsub_functions.c
  example: 'qsub: cannot form a valid job name from the script name'

- id: torque-long-option
  rule: submission-refused
  needles: [a single - is not a valid option]
  title: qsub was given an option with two hyphens, or a lone hyphen
  meaning: >-
    Torque's qsub has no such long option. It was written for another scheduler, such as Slurm, or was meant for the
    job's script.
  advice: Use qsub's own options, and pass a script's arguments with -F.
  whose: user
  in_logs: 0
  source: src/cmds/qsub_functions.c
  example: 'qsub: a single - is not a valid option'

- id: torque-attribute-too-long
  rule: submission-refused
  needles: [-W value exceeded max length]
  title: the value of -W, usually a list of dependencies, is too long
  meaning: qsub has a fixed limit on the length of -W, and this value is longer.
  advice: Depend on one array, or on a few jobs that gather the others.
  whose: user
  in_logs: 0
  source: src/cmds/qsub_functions.c
  example: 'qsub: -W value exceeded max length (65528)'

- id: torque-umask-malformed
  rule: submission-refused
  needles: ['Invalid umask value, too many digits']
  title: the job's umask has too many digits
  meaning: -W umask takes three digits, or four with a leading zero.
  advice: Write it as `-W umask=0022`.
  whose: user
  in_logs: 0
  source: src/cmds/qsub_functions.c
  example: 'qsub: Invalid umask value, too many digits: 00222'

- id: torque-proxy-name-missing
  rule: submission-refused
  needles: ['qsub: -P requires a user name']
  title: -P was given no user
  meaning: In Torque, -P submits a job for another user. It does not name a project, as it does in PBS Professional.
  advice: Leave -P out, and name an account with -A.
  whose: user
  in_logs: 0
  source: src/cmds/qsub_functions.c
  example: 'qsub: -P requires a user name'

- id: torque-server-name-not-expanded
  rule: host-name-resolution
  needles: ['qsub: cannot get full server host name']
  title: qsub cannot resolve the server's name
  meaning: The name in server_name or PBS_DEFAULT is neither in /etc/hosts nor in DNS on the submit host.
  advice: Correct the name, or add it to /etc/hosts.
  whose: site
  in_logs: 0
  source: src/cmds/qsub_functions.c
  example: 'qsub: cannot get full server host name'

- id: torque-filter-io
  rule: submission-refused
  needles:
    - 'qsub: error writing to filter stdin'
    - 'qsub: could not open filter o/p'
    - 'qsub: error writing filter o/p'
  title: qsub cannot pass the script through the site's submit filter
  meaning: The filter ended before it had read the script, or its output could not be stored in the temporary folder.
  advice: Run the filter by hand with the script as its input, and check the space in /tmp.
  whose: site
  in_logs: 0
  cases:
    - when: writing to filter stdin
      title: the site's submit filter ended before it had read the script
      meaning: qsub could not write the script to the filter. The filter failed at once, or does not read its input.
      example: 'qsub: error writing to filter stdin'
  source: src/cmds/qsub_functions.c
  example: 'qsub: error writing to filter stdin'

- id: torque-script-cut-off
  rule: submission-refused
  needles: [unexpected end-of-file or read error in script]
  title: the script ends in the middle of a continued line
  meaning: 'A #PBS line at the end of the script ends with a backslash, and qsub found nothing after it.'
  advice: Remove that backslash.
  whose: user
  in_logs: 0
  source: src/cmds/qsub_functions.c
  example: 'qsub: unexpected end-of-file or read error in script'

- id: torque-node-spec-malformed
  rule: submission-refused
  needles: ['illegal node spec:', first character of property (]
  needs_name: true
  title: the job's nodes request is malformed
  meaning: >-
    The value of nodes= must be counts, hosts or properties joined by colons, as in 2:ppn=4. A property must start
    with a letter.
  advice: Correct the request. Join mem and walltime with a comma, not a colon.
  whose: user
  in_logs: 0
  cases:
    - when: first character of property \((?P<property>[^)]*)\)
      meaning: >-
        The nodes request has {property} where a property is expected, and a property must start with a letter. Often
        a comma or an equals sign is missing.
      example: |-
        05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::property, first character of property (4gb) not a letter
  source: src/server/node_manager.c, and src/cmds/qsub.c of Torque 2
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::property, first character of property (4gb) not a letter

- id: torque-submit-timeout
  rule: server-not-responding
  needles: [Connection to server timed out. Trying again]
  title: pbs_server does not answer in time
  meaning: >-
    The server took the connection and did not reply, so the command tries again. The server is overloaded or hangs.
  advice: See `qstat` before submitting again, since the first try may have made a job.
  whose: site
  in_logs: 0
  source: src/cmds/qsub_functions.c and qdel.c
  example: Connection to server timed out. Trying again

- id: torque-submit-filter-failed
  rule: submission-refused
  needles: [submit filter returned an error code]
  title: the site's submit filter refused the job, or crashed
  meaning: qsub passes each script through the site's filter, which ended with an error.
  advice: Read the filter's own lines above. SUBMITFILTER in torque.cfg names it; run it by hand as that user.
  whose: site
  in_logs: 0
  preceded: 2
  cases:
    - beside: '(?i)^(?:.{0,60} )??(?P<said>(?:invalid|unknown|no valid) (?:project|account|allocation)\b.{0,160}?)(?= qsub: |$)'
      title: the site's submit filter refused the job's account or project
      meaning: 'The site''s filter checks the account of each job, and did not accept this one. It says "{said}".'
      advice: Give -A an account that the user belongs to and that has time left.
      example: |-
        Invalid account 'chem' for queue 'fast'
        qsub: submit filter returned an error code, aborting job submission.
    - beside: 'sh: -c: line \d+: (?P<said>(?:syntax error|unexpected EOF).{0,45}?)(?= sh: | qsub: |$)'
      title: a special character in qsub's arguments broke the call of the submit filter
      meaning: >-
        qsub hands its own arguments to the site's submit filter through a shell, and does not quote them safely. A
        character such as a bracket or a quote, usually in the job's name, broke that command, so the filter never
        ran. The shell says: {said}
      advice: >-
        Take brackets and quotes out of the job's name and the other arguments, or put the options into the script.
      example: |-
        sh: -c: line 0: syntax error near unexpected token `)'
        qsub: submit filter returned an error code, aborting job submission.
    - when: 'Traceback \(most recent call last\): (?P<said>.+?) qsub: submit filter'
      title: the site's submit filter crashed
      meaning: >-
        The filter, through which qsub passes each script, crashed with a Python traceback. The fault is in that
        script. It ends with: {said}
      example: |-
        Traceback (most recent call last):
        KeyError: 'nodes'
        qsub: submit filter returned an error code, aborting job submission.
    - when: '^(?P<said>.{8,}?) qsub: submit filter'
      meaning: >-
        qsub passes each script through the site's filter, which ended with an error. Just before, it printed
        "{said}".
      reads_inner_error: true
      example: |-
        Ask for a widget.
        qsub: submit filter returned an error code, aborting job submission.
  source: src/include/pbs_error_db.h
  example: 'qsub: submit filter returned an error code'

- id: torque-submit-filter-missing
  rule: config-invalid
  needles: ['qsub: invalid submit filter: "']
  captures:
    path: 'submit filter: "([^"]{1,160})"'
  title: the submit filter does not exist
  meaning: torque.cfg names {path|a filter} as SUBMITFILTER, and qsub cannot find it.
  advice: Install the filter on this host, or correct the line.
  whose: site
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 'qsub: invalid submit filter: "/opt/filter"'
