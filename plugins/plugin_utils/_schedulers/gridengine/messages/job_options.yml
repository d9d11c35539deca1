---
- id: sge-request-value-refused
  rule: submission-refused
  needles: ['" value in job request']
  captures:
    name: invalid "([^"]+)" value
  title: the qmaster does not accept one of the job's values
  meaning: >-
    The value for {name|one option} is outside what this qmaster allows. A client or DRMAA library of another release
    can cause that too.
  advice: Change or drop that option, and compare the releases of the client and the qmaster.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'Unable to run job: invalid "restart" value in job request.'

- id: sge-task-concurrency
  rule: submission-refused
  needles: [invalid task concurrency number, 'invalid jobshare, must be', 'invalid advance reservation id, must be']
  captures:
    value: number "([^"]+)"
  title: the value of -tc, -js or -ar is not a whole number
  meaning: These options take a number of 0 or more. Variables are not expanded in `#$` lines.
  advice: Write the number itself, or give the option on the command line.
  whose: user
  in_logs: 0
  cases:
    - when: task concurrency
      title: the value of -tc is not a whole number
      meaning: >-
        The option -tc takes a number of 0 or more, and got {value|something else}. Variables are not expanded in `#$`
        lines.
      example: 'qsub: invalid task concurrency number "x". Must be an integer greater or equal to 0.'
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'qsub: invalid task concurrency number "x". Must be an integer greater or equal to 0.'

- id: sge-path-twice
  rule: submission-refused
  needles: [two files are specified for the same host]
  title: a job gives two output files for one host
  meaning: A comma in the value of -o, -e or -S separates paths, so a name with a comma counts as two.
  advice: Take the comma out of the path, and give the option once.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: ERROR! two files are specified for the same host

- id: sge-path-length
  rule: submission-refused
  needles: [paths may not be empty strings, a path or filename may not exceed, hostnames may not be empty string]
  title: a path in the job's request is empty or too long
  meaning: The value of -o, -e, -wd or -S cannot be used. Often a variable was empty.
  advice: Print the command before it runs, and correct the path.
  whose: user
  in_logs: 0
  cases:
    - when: may not exceed
      title: a path in the job's request is too long
      meaning: The value of -o, -e, -wd or -S is longer than Grid Engine allows.
      example: 'Unable to run job: a path or filename may not exceed 1024 characters.'
    - when: may not be empty
      title: a path in the job's request is empty
      meaning: The value of -o, -e, -wd or -S, or its host part, is empty. Often a variable had no value.
      example: 'Unable to run job: paths may not be empty strings.'
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'Unable to run job: paths may not be empty strings.'

- id: sge-script-binary
  rule: submission-refused
  needles: [Script length does not match declared length]
  title: qsub was given a binary program as its script
  meaning: The file has NUL bytes in it, so it is no text.
  advice: Add `-b y`, or call the program from a script.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'Unable to run job: Script length does not match declared length.'

- id: sge-queue-in-resource
  rule: submission-refused
  needles: [Queue instance names are not allowed in -l]
  title: a queue instance cannot be requested with -l
  meaning: The resource qname takes a queue's name without a host.
  advice: Use `-q QUEUE@HOST`.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'Unable to run job: Queue instance names are not allowed in -l resource requests.'

- id: sge-resource-expression
  rule: submission-refused
  needles: [Parse error on position, Invalid length of expression exceed]
  pattern: of the expression|of expression
  title: the pattern in a resource request cannot be parsed
  meaning: >-
    A value for a host or text resource may combine names with |, & and !. This one has a stray operator or bracket, or
    is too long.
  advice: Correct it, and put it in quotes for the shell.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'Unable to run job: Parse error on position 4 of the expression "n1||n2".'

- id: sge-urgency-slots
  rule: submission-refused
  needles: [would cause ambiguous urgency slot amount]
  title: the parallel environments that a wildcard matches differ in urgency_slots
  meaning: With a range of slots, all of them must have the same urgency_slots.
  advice: Name one parallel environment, or ask for a fixed number of slots.
  whose: site
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: |-
    Unable to run job: "job" rejected: PEs matching wildcard and jobs slot range would cause ambiguous urgency slot amount

- id: sge-reservation-request
  rule: submission-refused
  needles:
    - in advance reservation request
    - difference between end and start time does not correspond
    - has no permissions for selected users
  title: the request for an advance reservation is incomplete or contradictory
  meaning: It needs an end or a duration that fits its start, and queues that its users may use.
  advice: Give qrsub a start with -a and a duration with -d. Check the users in -u against the queues' access lists.
  whose: user
  in_logs: 0
  cases:
    - when: missing value for "(?P<name>[^"]+)"
      title: the request for an advance reservation is incomplete
      meaning: It lacks its {name}.
      example: missing value for "end time or duration" in advance reservation request
    - when: no permissions for selected users
      title: a reservation's users may not use its queue
      meaning: The queue's access lists keep out a user that the reservation names.
      example: queue "all.q" has no permissions for selected users
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: difference between end and start time does not correspond to duration

- id: sge-path-alias-file
  rule: config-invalid
  needles: [invalid syntax of path alias file, can't read path aliasing file]
  title: a path alias file cannot be read
  meaning: The cell's sge_aliases or the user's .sge_aliases is closed or has a bad line. Each line needs four fields.
  advice: Correct the file that the message names.
  whose: user
  in_logs: 0
  source: source/daemons/common/msg_daemons_common.h
  example: 'Unable to run job: invalid syntax of path alias file "/home/carol/.sge_aliases"'

- id: sge-jsv-setting
  rule: hook-failure
  needles: [JSV URL ", in JSV URL, client JSV URLs, JSV tries to modify read-only parameter, from JSV with invalid type]
  title: a job submission verifier is set up wrongly
  meaning: Its address in jsv_url or -jsv is not valid, or it changes something that it may not.
  advice: Check jsv_url in `qconf -sconf`, and the sge_request files.
  whose: site
  in_logs: 0
  cases:
    - when: read-only parameter "(?P<name>\w+)"
      title: a job submission verifier changes something that it may not
      meaning: The site's JSV script tries to set {name}, which is read-only.
      advice: Correct the script.
      example: 'Unable to run job: JSV tries to modify read-only parameter "USER"'
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: user "jsv" specified in JSV URL does not exist
