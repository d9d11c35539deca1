# What qsub, qrsh and the DRMAA library check or report by themselves.

- id: sge-option-repeated
  rule: submission-refused
  needles: ['option has already been set, overriding previous setting']
  captures:
    option: '"(-\w+)" option has'
  title: an option was given twice, which is harmless
  meaning: >-
    {option|An option} stands twice, on the command line, in the script or in an sge_request file. The later value
    counts.
  advice: Remove one of them.
  whose: user
  in_logs: 0
  weight: remark
  source: source/common/parse_qsub.c
  example: 'qsub: "-N" option has already been set, overriding previous setting'

- id: sge-binary-without-command
  rule: submission-refused
  needles: [command required for a binary job]
  title: a job with -b y names no command
  meaning: With `-b y`, qsub does not read a script from its input, and the command line names no program.
  advice: Name the program, or leave out `-b y`.
  whose: user
  in_logs: 0
  source: source/common/parse_job_cull.c
  example: 'qsub: command required for a binary job'

- id: sge-quote-unmatched
  rule: config-invalid
  needles: ['unmatched quote ']
  pattern: unmatched quote ["\']\.
  needs_name: true
  title: the configured command for interactive jobs has a quote that is not closed
  meaning: qrsh or qlogin cannot split the value of rsh_command, rlogin_command or qlogin_command into words.
  advice: Look at those settings in `qconf -sconf` and `qconf -sconf HOST` for the submit host, and close the quote.
  whose: site
  in_logs: 0
  source: source/clients/qsh/qsh.c
  example: 'qrsh: error: unmatched quote ".'

- id: sge-session-program-missing
  rule: job-launch-failure
  needles: ['Could not exec ']
  needs_name: true
  captures:
    path: 'exec ([^\s:]+):'
  title: the program that opens an interactive session cannot be run
  meaning: >-
    qrsh or qlogin could not run {path|the program} on the submit host. It comes from qlogin_command, rlogin_command or
    rsh_command.
  advice: Install it there, or correct that setting with `qconf -mconf`.
  whose: site
  in_logs: 0
  source: source/clients/qsh/qsh.c
  example: 'qlogin: error: Could not exec /usr/bin/telnet: No such file or directory'

- id: sge-sync-job-aborted
  rule: job-failed
  needles: ['Unable to run job ']
  pattern: Unable to run job \d
  title: a job that qsub waited for ended without running
  meaning: The job was accepted, and then was deleted while it waited or failed to start on its host.
  advice: Run `qstat -j {job}` for an error reason, or `qacct -j {job}`.
  whose: user
  in_logs: 0
  weight: symptom
  source: source/clients/qsub/qsub.c
  example: 'qsub: Unable to run job 7'

- id: sge-sync-wait-failed
  rule: server-unreachable
  needles: [Unable to wait for job because of error]
  title: qsub could not wait for its job
  meaning: The job was submitted, and `qsub -sync` then lost track of it. The job itself may go on.
  advice: Look for the job with qstat and qacct before you submit it again.
  whose: site
  in_logs: 0
  weight: symptom
  source: source/clients/qsub/qsub.c
  example: 'Unable to wait for job because of error: The event client has not been started.'

- id: sge-drmaa-category-unknown
  rule: submission-refused
  needles: [Unknown job category]
  needs_name: true
  title: a DRMAA job names a category that is not defined
  meaning: The job template names a category that has no line in the qtask files.
  advice: Leave the category unset, and put the options into the native specification.
  whose: user
  in_logs: 0
  source: source/libs/japi/drmaa.c
  example: 'drmaa.errors.DeniedByDrmException: code 17: Unknown job category'

- id: sge-drmaa-start-time
  rule: submission-refused
  needles: [Error parsing DRMAA date string, invalid format for job start time]
  title: a DRMAA job's start time cannot be read
  meaning: DRMAA takes it as [[[[CC]YY/]MM/]DD] hh:mm[:ss].
  advice: Write the time in that form.
  whose: user
  in_logs: 0
  source: source/libs/japi/msg_drmaa.h
  example: Error parsing DRMAA date string

- id: sge-same-input-and-output
  rule: submission-refused
  needles: [same paths given for stdin]
  captures:
    path: stdin \("([^"]+)"
  title: a job's input file is also its output file
  meaning: The path {path|of -i} is given for both, so the execd refuses the job.
  advice: Give -i another path than -o and -e.
  whose: user
  in_logs: 0
  source: source/daemons/execd/execd_job_exec.c
  example: 'error reason    1:      same paths given for stdin ("/a/f") and stdout ("/a/f")'

- id: sge-reservation-times
  rule: submission-refused
  needles: [start time is later than end time, start time is in the past]
  needs_name: true
  title: an advance reservation starts in the past or after its end
  meaning: The qmaster refused the times of the reservation.
  advice: Check -a and -e of qrsub, and the clocks of both hosts.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/sge_advance_reservation.c
  example: 'sge qrsub: start time is in the past'

- id: sge-verification-passed
  rule: job-waiting
  needles: ['verification: found suitable queue', 'verification: found possible assignment']
  title: a queue fits the job, so its request is not at fault
  meaning: >-
    The check found a place for the job. With `-w v` it assumes an empty cluster, so a real job may still wait for
    slots or resources. Such a check submits and starts nothing.
  advice: '`qalter -w p JOB` checks against the cluster as it is now.'
  whose: user
  in_logs: 0
  weight: remark
  source: source/daemons/qmaster/sge_job_qmaster.c
  example: 'verification: found suitable queue(s)'

- id: sge-accounting-line-invalid
  rule: command-refused
  needles: [ignoring invalid entry in line]
  captures:
    line: in line (\d+)
  title: qacct skips a line of the accounting file
  meaning: Line {line|of the file} cannot be parsed. It is cut short, or was written by another release.
  advice: Look at that line. The other records still count.
  whose: site
  in_logs: 0
  source: source/clients/qacct/qacct.c
  example: 'error: ignoring invalid entry in line 812'

- id: sge-reverse-name-differs
  rule: name-address-mismatch
  needles: [reverse mapping of IP "]
  captures:
    address: of IP "([^"]+)"
    other: IP "[^"]+" returns "([^"]+)"
    host: resolving returns "([^"]+)"
  title: a host's address resolves back to another name
  meaning: >-
    The reverse lookup of {address|the address} gives {other|one name}, and the forward lookup of that name gives
    {host|another name}.
  advice: Make /etc/hosts and DNS agree, or list both names in common/host_aliases.
  whose: site
  in_logs: 0
  source: source/libs/comm/cl_communication.c
  example: 'error: reverse mapping of IP "10.0.0.5" returns "n1-ib" while name resolving returns "n1" for host "n1-ib"'

- id: sge-peer-name-unresolved
  rule: host-name-resolution
  needles: [can't resolve destination hostname, can't resolve rdata hostname]
  captures:
    host: hostname "([^"]+)"
  title: a daemon cannot resolve a name that its client uses
  meaning: The daemon's host found no address for the name {host|that the client sent}.
  advice: Run `getent ahosts {host}` on the daemon's host, and add the name to DNS or /etc/hosts.
  whose: site
  in_logs: 0
  source: source/libs/comm/cl_communication.c
  example: 'error: can''t resolve destination hostname "head"'

- id: sge-version
  rule: cluster-version-skew
  needles:
    - uses old GDI version
    - uses newer GDI version
    - wrong cull version
    - uses GDI version
    - does not match server gdi version
    - perhaps bad client version
  captures:
    host: client \(([^/)]+)
  subject: host
  title: a client is of another release than the qmaster
  meaning: A client from another Grid Engine release spoke to the qmaster. That can bring the qmaster down.
  advice: Source only this cell's settings.sh, and check which qstat comes first on PATH.
  whose: site
  cases:
    - when: uses (?:old|newer) GDI version (?P<client>\S+) while qmaster uses \w+ version (?P<server>\S+)
      meaning: >-
        The client on {host|that host} has version {client}, and the qmaster has {server}. The qmaster refuses a client
        of another release.
      example: 'denied: client (n1/qstat/1) uses old GDI version 6.2u5 while qmaster uses newer version 8.1.9'
    - when: does not match server gdi version(?:\s"(?P<server>\w+)")?
      meaning: >-
        The qmaster refuses the command, which is from another Grid Engine release. After an upgrade, the user's PATH or
        SGE_ROOT usually still points to the old one. The qmaster's protocol version is {server|-}.
      example: >-
        error: commlib error: access denied (client gdi version "0x10003000" does not match server gdi version
        "0x10004000")
  source: source/daemons/qmaster/msg_qmaster.h, and public reports of later products
  example: 05/03/2024 10:00:01|listen|head|E|wrong cull version, read 0x10020000, but expected actual version 0x10021000
