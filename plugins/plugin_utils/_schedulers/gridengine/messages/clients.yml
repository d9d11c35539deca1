---
- id: sge-option-unknown
  rule: submission-refused
  needles:
    - 'qsub: Unknown option'
    - 'qsub: invalid option argument'
    - 'qrsh: invalid option argument'
    - ERROR! invalid option argument
    - 'qalter: invalid option argument'
    - 'qlogin: invalid option argument'
    - 'error: invalid option argument "'
  captures:
    option: (?:Unknown option|invalid option argument) "?(-[^"\s]{1,60})
  title: a Grid Engine command does not know an option
  meaning: >-
    The option {option|in the message}, on the command line or in the script, is not Grid Engine's. Any line that
    starts with `#$` is read as options, also a commented-out variable.
  advice: Correct the option, or put a space into `#$` where the line is a comment.
  whose: user
  in_logs: 0
  cases:
    - when: argument "(?P<option>-\w+) (?P<next>-\w[^"]*)"
      title: an option of qsub lacks its value
      meaning: >-
        The option {option} needs a value, such as y or n, and has none. So qsub took the next option, {next}, for its
        value.
      advice: Give {option} its value, as in `-j y`.
      example: 'qsub: invalid option argument "-r -cwd"'
    - when: argument "(?P<option>-\w+) (?P<value>[^"]+)"
      title: an option of qsub has a value that it does not take
      meaning: >-
        Grid Engine's option {option} does not take the value {value}. Options such as -j, -r and -b take y or n. The
        value may be meant for another scheduler.
      advice: Look the option up in `man qsub`.
      example: 'qsub: invalid option argument "-j oe"'
    - when: argument "(?P<option>--[\w=-]+)
      title: a Grid Engine command was given a long option that it does not have
      meaning: >-
        Grid Engine does not know {option}. Its options have one dash. This one may be meant for another scheduler,
        such as Slurm, or for the job's own program.
      advice: Use Grid Engine's option, and put the program's arguments after the script's name.
      example: 'qsub: invalid option argument "--mem=4G"'
    - when: (?:Unknown option|invalid option argument) "(?P<word>[^-"][^"]*)"
      title: a word that is no option stands among the options of a command
      meaning: >-
        The command read {word} where an option must stand. Usually a value has a space in it, or a `#$` line holds a
        comment or a commented-out variable.
      example: 'qsub: invalid option argument "4G"'
  source: source/common/msg_common.h
  example: 'qsub: Unknown option'

- id: sge-number-invalid
  rule: submission-refused
  needles: ['qsub: Numerical value invalid', contains no decimal number]
  continues: 1
  captures:
    value: 'string "([^"]{1,80})"'
  title: an option of qsub needs a number and got something else
  meaning: >-
    qsub needs a number for -pe, -t or a similar option, and got {value|something else or nothing}. Shell variables
    are not expanded in `#$` lines.
  advice: Write the number itself, or give the option on the command line.
  whose: user
  in_logs: 0
  cases:
    - when: string "(?P<value>[^"]*\$[^"]*)"
      title: an option of qsub holds a variable that was not expanded
      meaning: qsub needs a number, and got the literal text {value}. Shell variables are not expanded in `#$` lines.
      example: 'qsub: Numerical value invalid! The initial portion of string "$N" contains no decimal number'
    - when: string "(?P<value>-[A-Za-z][^"]*)"
      title: an option of qsub lacks its number
      meaning: >-
        qsub took the next option, {value}, where a number belongs. Usually -pe was given without its name or without
        its number of slots.
      advice: Write `-pe NAME SLOTS`, and look for an empty variable.
      example: 'qsub: Numerical value invalid! The initial portion of string "-cwd" contains no decimal number'
  source: source/common/msg_common.h
  example: 'qsub: Numerical value invalid!'

- id: sge-option-value
  rule: submission-refused
  needles: ['" specified to -', 'denied: missing value for resource', option must have argument]
  pattern: specified to -\w+ option|missing value for resource|-\w+ option must have
  captures:
    said: |-
      ((?:[Ww]rong|[Ii]nvalid|[Uu]nknown) .{0,120} specified to -\w+ option|missing value for resource \S+|-\w+ option must have argument)
  title: an option's value has the wrong form
  meaning: >-
    qsub cannot use the value of an option. The complaint is: {said|-}.
  advice: Write lists as name=value with commas and no spaces, and dates as MMDDhhmm.
  whose: user
  in_logs: 0
  weight: symptom
  cases:
    - when: missing value for resource "(?P<name>[^"]*)"
      title: a resource is requested without a value
      meaning: >-
        The request names {name} and gives it no value. Only a Boolean resource may stand alone. Often a variable was
        empty, or a space stands beside the equals sign.
      advice: Write it as NAME=VALUE.
      weight: cause
      example: 'Unable to run job: denied: missing value for resource "h_vmem".'
    - when: (?P<option>-\w+) option must have argument
      title: an option lacks its value
      meaning: >-
        The option {option} has no value, on the command line or in a `#$` line. Often a template or variable left it
        empty.
      advice: Supply the value.
      weight: cause
      example: 'qsub: ERROR! -N option must have argument'
  source: source/common/msg_common.h
  example: 'qsub: Wrong date/time format "noon" specified to -a option'

- id: sge-script-unreadable
  rule: job-io-path-error
  needles: [Unable to read script file]
  pattern: ^(?!.*(?:invalid option|must have argument|ERROR! |Unknown option|Numerical value|no input read))
  captures:
    path: error opening (?!file:)([^\s:]+)
  title: qsub cannot read the job's script
  meaning: >-
    qsub could not open {path|the script}. It does not search PATH, and takes the first word that is no option as the
    script.
  advice: Give the script's path, or use `-b y` for a program. Check for a stray space in the options.
  whose: user
  in_logs: 0
  overruled_by: [sge-number-invalid, sge-task-range-invalid, sge-bad-submission]
  cases:
    - when: error opening (?P<option>-[A-Za-z_]{1,10})\b:? No such file
      title: an option of qsub has a typographic dash, so it was taken for the script
      meaning: >-
        qsub took {option} for the name of the script. It does not do that with a plain hyphen, so the option starts
        with a long dash, as when it is copied from a web page or a document.
      advice: Type the option's hyphen again by hand.
      example: 'Unable to read script file because of error: error opening -l: No such file or directory'
    - beside: \bqsub (?:.*? )?(?P<option>-(?:[AelMmNoPqStv]|pe|wd|hold_jid)) (?P<next>-[A-Za-z_]{1,8})\b
      title: an option of qsub has no value, so another word was taken for the script
      meaning: >-
        On qsub's command line, {option} has no value. It swallowed {next}, so {path|the word after that} was taken for
        the job's script.
      advice: Give {option} a value, or leave it out. Usually the variable that should hold the value is empty.
      example: |-
        $ qsub -N -q fast a.sh
        Unable to read script file because of error: error opening fast: No such file or directory
    - when: No such file
      title: the script that qsub was given does not exist
      meaning: >-
        qsub finds no file {path|at the path of the script}. It does not search PATH, and takes the first word that is
        no option as the script.
      example: 'Unable to read script file because of error: error opening a.sh: No such file or directory'
    - when: Permission denied
      title: the user may not read the script that qsub was given
      meaning: >-
        qsub reads the script with the caller's rights, and {path|the file} or a folder above it is closed to that user.
      advice: Correct its owner or mode.
      example: 'Unable to read script file because of error: error opening a.sh: Permission denied'
    - when: error reading from file (?P<file>\S+)
      title: qsub cannot read anything from the script
      meaning: >-
        qsub opened {file}, and could not read it. Usually it is a folder, which a stray space in the options made the
        first word that is no option.
      example: 'Unable to read script file because of error: error reading from file logs'
  source: source/common/msg_common.h
  example: 'Unable to read script file because of error: error opening run.sh: No such file or directory'

- id: sge-no-display
  rule: submission-refused
  needles: [no DISPLAY variable found with interactive job, local DISPLAY variable, empty DISPLAY variable delivered]
  title: qsh needs an X display that the node can reach
  meaning: qsh opens an xterm on the node, and DISPLAY is unset or only local.
  advice: Use qrsh or qlogin instead.
  whose: user
  in_logs: 0
  cases:
    - when: local DISPLAY variable "(?P<display>[^"]*)"
      meaning: DISPLAY is {display}, which names no host, so the xterm on the node cannot reach that display.
      example: 'qsh: error: local DISPLAY variable ":0.0" delivered with interactive job 7'
  source: source/common/msg_common.h
  example: 'qsh: error: no DISPLAY variable found with interactive job'

- id: sge-no-job-control
  rule: job-waiting
  needles: [Thus no job control in this shell]
  title: a job was started by csh, which warns that it has no terminal
  meaning: 'The warning is harmless. It shows that the queue runs scripts with csh, whatever their #! line says.'
  advice: For a bash script, submit with `-S /bin/bash`, or set shell_start_mode to unix_behavior in the queue.
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by: [sge-run-by-csh]
  cases:
    - beside: 'Expression Syntax|: Command not found\.|Illegal variable name|Badly placed|Undefined variable\.'
      title: a script for bash was run by csh
      meaning: 'The queue runs scripts with csh, whatever their #! line says, and csh cannot read this one.'
      advice: Submit with `-S /bin/bash`, or set the queue's shell_start_mode to unix_behavior.
      example: |-
        Thus no job control in this shell.
        then: Command not found.
  source: source/daemons/shepherd/builtin_starter.c
  example: |-
    Warning: no access to tty (Bad file descriptor).
    Thus no job control in this shell.
    qsub run.sh

- id: sge-inherit-outside-job
  rule: command-refused
  needles: [called with option "-inherit"]
  captures:
    name: but "(\w+)" not set
  title: '`qrsh -inherit` was run outside a job'
  meaning: >-
    It works only inside a parallel job, and the variable {name|that such a job has} is not set. The program runs
    outside a job, or a wrapper dropped its environment.
  advice: Start the MPI program from a job that was submitted with -pe.
  whose: user
  in_logs: 0
  source: source/clients/qsh/msg_qsh.h
  example: 'error: "qrsh" called with option "-inherit", but "JOB_ID" not set in environment'

- id: sge-editor-failed
  rule: command-refused
  needles: [editor exited with error, editor was terminated by a signal]
  title: the editor that qconf started failed
  meaning: qconf changes nothing when the editor ends with an error, or cannot be found.
  advice: Set EDITOR to an editor that works, or load a file with an option such as `qconf -Mq FILE`.
  whose: user
  in_logs: 0
  source: source/common/msg_common.h
  example: |-
    $ qconf -mconf
    error: editor exited with error 1

- id: sge-file-syntax
  rule: command-refused
  needles:
    - required attribute "
    - unknown attribute name "
    - is the only character allowed between the attribute name
    - unrecognized characters after the attribute values
    - values in the attribute value list in line
  pattern: ^(?!.*is not defined)
  title: a file given to qconf is incomplete or malformed
  meaning: >-
    qconf needs every attribute of the object, each with a known name and one space before its value. It changed
    nothing.
  advice: Start from this cluster's own listing, such as `qconf -sq QUEUE`, and edit that.
  whose: user
  in_logs: 0
  cases:
    - when: unknown attribute name "(?P<name>[^"]+)"
      title: a file given to qconf has an attribute that this release does not know
      meaning: >-
        This kind of object has no attribute {name}. It is misspelt, or comes from another release. qconf changed
        nothing.
      example: 'error: unknown attribute name "slot"'
    - when: required attribute "(?P<name>[^"]+)" is missing
      title: a file given to qconf lacks an attribute
      meaning: >-
        qconf needs every attribute of the object, and the file has no {name}. It was probably written for an older
        release. qconf changed nothing.
      example: 'error: required attribute "qsort_args" is missing'
    - when: (?P<what>(?:unrecognized characters|is the only character|values in the attribute).{0,90}line (?P<line>\d+))
      title: a line of the text given to qconf is malformed
      meaning: >-
        qconf cannot parse line {line}. Each line needs a name, a space and a value, without stray characters. It
        changed nothing.
      example: 'qconf: error: unrecognized characters after the attribute values in line 4: "x"'
  source: source/libs/spool/flatfile/msg_spoollib_flatfile.h
  example: |-
    $ qconf -Msconf sched
    error: required attribute "algorithm" is missing

- id: sge-install-root-unwritable
  rule: config-invalid
  needles: [Can't create a temporary file in the SGE_ROOT directory, is not readable/writeable for user]
  title: the installer cannot write to SGE_ROOT
  meaning: The folder is read-only for the installing user, often because NFS maps root to nobody.
  advice: Give SGE_ROOT to the admin user, or install on the file server.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_common.sh
  example: Can't create a temporary file in the SGE_ROOT directory

- id: sge-install-spool-exists
  rule: config-invalid
  needles: [Specified qmaster spool directory is not empty, Specified qmaster spool directory "]
  title: the installer found an earlier installation's spool
  meaning: It does not install over an existing qmaster spool.
  advice: Choose another cell or folder, or move the old one away if its jobs and settings are not needed.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_common.sh
  example: 'inst_sge: Specified qmaster spool directory is not empty!'

- id: sge-install-template
  rule: config-invalid
  needles: [< entry is not set!, < flag is not set!, is not allowed or not in the list of known]
  captures:
    name: '>(\w+)<'
  title: the file for an automatic installation lacks a value
  meaning: inst_sge -auto needs a value for {name|the entry in the message}.
  advice: Fill it in, as util/install_modules/inst_template.conf describes.
  whose: site
  in_logs: 0
  cases:
    - when: entry >(?P<name>[^<]+)< is not allowed
      title: the installer's template has an entry that this release does not know
      meaning: >-
        inst_sge -auto does not know the entry {name}. It is misspelt, or the template comes from another release.
      advice: Start from this release's util/install_modules/inst_template.conf.
      example: Your configuration entry >SGE_PORT< is not allowed or not in the list of known entries!
  source: source/dist/util/install_modules/inst_common.sh
  example: Your >SGE_ROOT< entry is not set!

- id: sge-install-binaries
  rule: config-invalid
  needles: [Missing Grid Engine binaries]
  title: the installer finds no programs for this architecture
  meaning: The folders bin and utilbin lack files for the name that util/arch prints.
  advice: Run `util/arch`, and unpack or build the binaries for that name.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [sge-architecture-unknown]
  source: source/dist/util/install_modules/inst_common.sh
  example: Missing Grid Engine binaries!
