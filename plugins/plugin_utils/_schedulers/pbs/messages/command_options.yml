---
# Options that a command does not have, or cannot read.

- id: pbs-option-unknown
  rule: command-refused
  needles: [': invalid option -- ', ': illegal option -- ', ': unrecognized option ''']
  pattern: '\b(?:q(?:sub|stat|del|alter|mgr|hold|rls)|pbs\w{1,9}): (?:invalid|illegal|unrecognized) option'
  captures:
    command: '\b(q[a-z]+|pbs\w+): \w+ option'
    option: option (?:-- )?'?([\w-]+)
  title: the command does not have that option
  meaning: >-
    {command} of this scheduler has no option {option}. The command line was probably written for another scheduler or
    release. Torque, OpenPBS and Grid Engine use the same command names.
  advice: Look the option up in this host's manual page, and tell the calling program which scheduler this is.
  whose: user
  in_logs: 0
  cases:
    - when: '(?P<command>q[a-z]+): unrecognized option ''(?P<option>--[\w-]+)'
      title: the command does not have that long option
      meaning: >-
        This {command} has no option {option}. It was written for another scheduler, such as Slurm, or was meant for
        the job's script.
      example: 'qsub: unrecognized option ''--mem=4G'''
    - when: 'qsub: \w+ option -- ''?t\b'
      title: qsub does not have Torque's option -t for arrays
      meaning: >-
        This qsub has no option -t, which makes an array in Torque and Grid Engine. OpenPBS and PBS Professional use
        -J for that.
      advice: Write `-J 1-10`, and read PBS_ARRAY_INDEX in the script.
      example: 'qsub: invalid option -- ''t'''
    - when: 'qsub: \w+ option -- ''?(?P<option>[dw])\b'
      title: qsub does not have that option for the working directory
      meaning: >-
        This qsub has no option -{option}. Torque sets the working directory with it, and OpenPBS and PBS Professional
        do not have it.
      advice: Leave it out, and change to $PBS_O_WORKDIR in the script.
      example: 'qsub: invalid option -- ''d'''
    - when: 'qsub: \w+ option -- ''?J\b'
      title: qsub does not have the option -J for arrays
      meaning: >-
        This qsub has no option -J, which makes an array in OpenPBS and PBS Professional. Torque uses -t for that.
      example: 'qsub: invalid option -- ''J'''
    - when: 'qsub: \w+ option -- ''?F\b'
      title: qsub does not have Torque's option -F for a script's arguments
      meaning: This qsub has no option -F, with which newer releases of Torque pass arguments to the script.
      advice: Pass the values as variables with -v.
      example: 'qsub: invalid option -- ''F'''
    - when: 'qstat: \w+ option -- ''?(?P<option>[FHwT])\b'
      title: this qstat lacks an option of newer PBS Professional and OpenPBS
      meaning: >-
        This qstat has no option -{option}. The caller expects a recent PBS Professional or OpenPBS, and this is
        Torque or an older release.
      example: 'qstat: invalid option -- ''F'''
    - when: 'qstat: \w+ option -- ''?x\b'
      title: this qstat has no option -x
      meaning: >-
        This qstat has no option -x, which shows finished jobs in PBS Professional and prints XML in Torque. It is an
        old release, or another scheduler's.
      example: 'qstat: invalid option -- ''x'''
    - when: '(?P<command>q[a-z]+): \w+ option -- ''?j\b'
      title: a Grid Engine option was given to a command of PBS
      meaning: >-
        This {command} has no option -j. That is how Grid Engine names a job, and Torque and OpenPBS take the id
        without an option.
      example: 'qstat: invalid option -- ''j'''
    - when: '(?P<command>q[a-z]+): (?:\w+ option -- ''?-|unrecognized option ''--)'
      title: the command takes no long options
      meaning: >-
        This {command} was given an option that starts with two hyphens, and it has none of that name. The option was
        written for another scheduler, such as Slurm, or was meant for the job's script.
      example: 'qsub: invalid option -- ''-'''
  source: src/cmds/qstat.c
  example: 'qsub: invalid option -- ''Y'''

- id: pbs-usage
  rule: command-refused
  needles: ['usage: qsub', 'usage: qdel', 'usage: qalter']
  last_resort: true
  title: the command refused its arguments
  meaning: >-
    The command printed its usage and did nothing. It was given an option that this scheduler lacks, too many
    arguments, or none where it needs one.
  advice: Compare the command line with that usage. Look for empty variables, and for options of another scheduler.
  whose: user
  in_logs: 0
  cases:
    - beside: \bqsub (?:.*? )?(?P<option>-[AaeJjlMmNoPqSvW]) (?P<next>-[A-Za-z]{1,3})\b
      title: an option of qsub has no value
      meaning: >-
        On qsub's command line, {option} has no value. It swallowed {next}, so the rest could not be read, and qsub
        printed its usage.
      advice: Give {option} a value, or leave it out. Usually the variable that should hold the value is empty.
      example: |-
        $ qsub -A -q fast a.sh
        usage: qsub [-a date_time]
    - beside: index issues
      title: qsub got more than one argument that is no option
      meaning: >-
        Torque's qsub takes one script and no more. It found further words, such as arguments for the script, or a
        value with a space and no quotes.
      advice: Pass arguments with -F or -v, and look for spaces in the options' values.
      example: |-
        [index issues]
        usage: qsub [-a date_time]
    - beside: \bqsub (?:.*? )?(?P<option>-(?:cwd|pe|sync|terse|hold_jid|wd))\b
      title: a Grid Engine option was given to the qsub of PBS
      meaning: >-
        The option {option} is Grid Engine's, and this qsub is Torque's or that of PBS. It printed its usage and did
        nothing.
      example: |-
        $ qsub -terse a.sh
        usage: qsub [-a date_time]
    - when: 'usage: qdel'
      title: qdel got no job id, or an option that it lacks
      meaning: >-
        qdel printed its usage and deleted nothing. Usually the list of job ids was empty. Otherwise it got an option
        of another scheduler, such as -u or -j.
      example: 'usage: qdel [-W force|suppress_email=X] [-x] job_identifier...'
  source: src/cmds/qstat.c
  example: 'usage: qsub [-a date_time] [-A account_string]'

- id: pbs-job-option-malformed
  rule: command-refused
  needles:
    - 'qalter: illegal -'
    - 'qdel: illegal -'
    - 'qhold: illegal -'
    - 'qrls: illegal -'
    - 'qselect: illegal -'
    - 'qrun: illegal -'
    - 'pbs_rsub: illegal -'
    - 'pbs_ralter: illegal -'
  captures:
    command: '(\w+): illegal -'
    option: illegal (-\w+)
  title: an option of the command has a value of the wrong form
  meaning: >-
    {command} cannot read the value of {option}, and did not ask the server. The value is empty, or is written as
    another scheduler expects it.
  advice: Compare the value with the command's manual page on this host.
  whose: user
  in_logs: 0
  cases:
    - when: 'qdel: illegal -W'
      title: qdel was given the -W of the other PBS product
      meaning: >-
        Torque's qdel takes a number of seconds after -W, and that of OpenPBS takes words such as force. This qdel got
        a value that it does not know.
      example: 'qdel: illegal -W value'
    - when: illegal -[RE] time
      title: the reservation's start or end time is malformed
      meaning: '{command} cannot read the time after {option}. It must have the form [[[[CC]YY]MM]DD]hhmm[.SS].'
      example: 'pbs_rsub: illegal -R time value'
  source: src/cmds/qalter.c, qdel.c, qhold.c, qselect.c and pbs_rsub.c
  example: 'qalter: illegal -l value'

- id: pbs-destination-malformed
  rule: command-refused
  needles:
    - 'qstat: illegally formed destination'
    - 'qmove: illegally formed destination'
    - 'qselect: illegally formed destination'
    - 'qstat: illegal ''destination'' value'
    - 'qstart: illegally formed destination'
    - 'qenable: illegally formed destination'
  captures:
    name: 'formed destination: (\S+)'
  title: an argument is neither a job id nor a queue
  meaning: >-
    The command took {name|an argument} for a queue, since it is no job id, and it has not the form QUEUE or
    QUEUE@SERVER either. Usually a script passed other text in place of an id.
  advice: Print the arguments that the command gets.
  whose: user
  in_logs: 0
  source: src/cmds/qstat.c and qmove.c
  example: 'qstat: illegally formed destination: a@@b'

- id: pbs-traced-job-not-found
  rule: command-refused
  needles: [Couldn't find Job Id]
  captures:
    days: past (\d+) day
  title: the logs that tracejob searched do not have the job
  meaning: >-
    tracejob found no line about the job in this host's logs of the past {days|few} days. The job is older, or this
    host is neither its server nor its node.
  advice: Run `tracejob -n 30 JOB` as root on the server.
  whose: user
  in_logs: 0
  source: src/tools/tracejob.c
  example: 'tracejob: Couldn''t find Job Id 7.head in logs of past 1 day'
