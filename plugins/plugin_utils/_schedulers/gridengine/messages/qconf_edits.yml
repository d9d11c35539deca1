# Changes that qconf, qmod and qalter refuse.

- id: sge-qconf-file-refused
  rule: command-refused
  needles: [Cluster queue file ", Host group file ", Complex attribute file "]
  pattern: is not correct
  captures:
    path: file "([^"]+)"
  title: qconf cannot use the file that it was given
  meaning: >-
    The file {path|in the message} is unreadable, malformed or lacks an attribute. The line before this one says which.
  advice: Start from this cluster's own listing of such an object, and edit that.
  whose: user
  in_logs: 0
  weight: symptom
  source: source/clients/common/msg_clients_common.h
  example: 'qconf: Cluster queue file "q.conf" is not correct'

- id: sge-qconf-no-argument
  rule: command-refused
  needles: [no option argument provided to, missing filename as option argument, no list_name provided to]
  captures:
    option: provided to "(-\w+)
  title: an option of qconf lacks its value
  meaning: The option {option|in the message} needs a name or a file after it. Often a variable was empty.
  advice: Supply the value.
  whose: user
  in_logs: 0
  source: source/clients/qconf/msg_qconf.h
  example: 'error: no option argument provided to "-ah"'

- id: sge-attribute-twice
  rule: command-refused
  needles: ['" appears more than once', should begin with an attribute name]
  needs_name: true
  captures:
    name: attribute "([^"]+)" appears
  title: a line of the text given to qconf is repeated or has no name
  meaning: >-
    Each line must begin with the name of an attribute, and each attribute may stand once. This one stands twice:
    {name|-}.
  advice: Correct that line, and continue a long one with a backslash.
  whose: user
  in_logs: 0
  source: source/libs/spool/flatfile/msg_spoollib_flatfile.h
  example: 'qconf: error: attribute "slots" appears more than once'

- id: sge-complex-name-taken
  rule: command-refused
  needles: ['complex with name ']
  pattern: or shortcut
  captures:
    name: with name (\S+)
    shortcut: shortcut (\S+)
  title: a complex has a name or shortcut that is taken
  meaning: The name {name|of the complex} or its shortcut {shortcut|in the message} belongs to another complex already.
  advice: Choose another, or change the existing line in `qconf -mc`.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/sge_centry.c
  example: 'qconf: complex with name gpu or shortcut g already exists'

- id: sge-complex-type-unknown
  rule: command-refused
  needles: [unknown complex attribute type "]
  captures:
    name: type "([^"]+)"
  title: a complex has a type that does not exist
  meaning: There is no type {name|of that name}. A missing column shifts the others, and does that too.
  advice: Use a type such as INT, DOUBLE, MEMORY, TIME, BOOL or STRING.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/sge_object.c
  example: 'error: unknown complex attribute type "FLOAT"'

- id: sge-consumable-negative
  rule: submission-refused
  needles: [is consumable but has a negative value]
  captures:
    name: attribute "([^"]+)"
  title: a consumable resource has a negative value
  meaning: The value for {name|the resource} is below zero.
  advice: Correct the value, or the calculation that made it.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/sge_centry.c
  example: 'Unable to run job: attribute "h_vmem" is consumable but has a negative value.'

- id: sge-pe-setting-invalid
  rule: command-refused
  needles: [parameter allocation_rule of pe, parameter start_proc_args of pe, parameter stop_proc_args of pe]
  captures:
    name: parameter (\w+) of
    pe: of pe "([^"]+)"
    said: 'of pe "[^"]+": (.+)'
  title: a parallel environment has a setting that is not valid
  meaning: 'The {name|setting} of {pe|the parallel environment} is refused. The complaint is: {said|-}.'
  advice: allocation_rule is a number, $pe_slots, $fill_up or $round_robin. In a shell, quote the dollar sign.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/sge_pe.c
  example: 'parameter allocation_rule of pe "mpi": unknown variable "fillup"'

- id: sge-host-group-cycle
  rule: command-refused
  needles: ['" would create a cycle']
  pattern: Hostgroup
  captures:
    name: Hostgroup "([^"]+)"
  title: a host group would contain itself
  meaning: The group {name|to be added} already contains the group that is being changed.
  advice: List the hosts themselves.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/sge_hgroup_qmaster.c
  example: Hostgroup "@a" in specification of "@b" would create a cycle

- id: sge-not-an-execution-host
  rule: command-refused
  needles: [' is not an execution host']
  pattern: '[^"] is not an execution host'
  captures:
    host: (\S+) is not an execution
  title: a host is not an execution host
  meaning: >-
    The qmaster has no execution host {host|of that name}. It was never added, was deleted already, or is listed under
    another form of its name.
  advice: Compare the name with `qconf -sel`.
  whose: user
  in_logs: 0
  source: source/clients/qconf/parse_qconf.c
  example: n9 is not an execution host

- id: sge-calendar-unknown
  rule: command-refused
  needles: [' is not a calendar']
  needs_name: true
  captures:
    name: (\S+) is not a calendar
  title: the cluster has no such calendar
  meaning: The calendar {name|in the command} is not defined.
  advice: List them with `qconf -scall`.
  whose: user
  in_logs: 0
  source: source/clients/qconf/parse_qconf.c
  example: 'qconf: night is not a calendar'

- id: sge-no-share-tree
  rule: command-refused
  needles: [no sharetree element]
  title: the cluster has no share tree
  meaning: No share tree is defined, so the share tree policy does nothing.
  advice: Add one with `qconf -astree`, if it is wanted.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/sge_sharetree.c
  example: 'qconf: no sharetree element'

- id: sge-queue-name-unknown
  rule: command-refused
  needles: [invalid queue "]
  needs_name: true
  captures:
    name: invalid queue "([^"]+)"
  title: qmod finds no queue of that name
  meaning: >-
    No queue instance matches {name|the name}. It is misspelt, or the host is not in that queue under this form of its
    name.
  advice: Compare it with `qstat -f`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/sge_qmod_qmaster.c
  example: 'qmod: invalid queue "all.q@n9"'

- id: sge-queue-state-unchanged
  rule: command-refused
  needles: [is already in the specified state]
  captures:
    name: instance "([^"]+)"
  title: a queue is in that state already
  meaning: qmod changed nothing on {name|the queue instance}, and that is no fault.
  advice: If it still takes no jobs, see `qstat -f -explain aE`.
  whose: user
  in_logs: 0
  weight: remark
  source: source/daemons/qmaster/sge_qinstance_qmaster.c
  example: 'Queue instance "all.q@n1" is already in the specified state: enabled'

- id: sge-job-not-running
  rule: command-refused
  needles: [Modify operation can not be applied on job]
  title: qmod cannot act on a job that has not started
  meaning: The job waits or is held, so it cannot be suspended, resumed or rescheduled.
  advice: Use qhold and qrls for a waiting job.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/sge_qmod_qmaster.c
  example: Modify operation can not be applied on job 7 in pending/hold state

- id: sge-suspended-by-threshold
  rule: command-refused
  needles: [is not suspended by administrator]
  title: a job was suspended by its queue's load threshold
  meaning: qmod lifts only a suspension that qmod made. This one comes from suspend_thresholds.
  advice: Lower the host's load, or change suspend_thresholds with `qconf -mq QUEUE`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/sge_qmod_qmaster.c
  example: |-
    root - job 7 is not suspended by administrator - modify suspend threshold list of queue to remove suspend state

- id: sge-option-not-for-tasks
  rule: command-refused
  needles: [works only on jobs and not on tasks]
  title: qalter cannot change that for single tasks
  meaning: The option applies to a whole array job.
  advice: Give the job's id without a task range.
  whose: user
  in_logs: 0
  source: source/clients/qalter/qalter.c
  example: 'denied: the selected option works only on jobs and not on tasks'

- id: sge-reservation-needs-duration
  rule: command-refused
  needles: [resource reservation requires valid default duration]
  title: reservations need a default_duration
  meaning: max_reservation is above 0, and default_duration is 0.
  advice: Set default_duration to a typical run time with `qconf -msconf`.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/sge_schedd_conf.c
  example: 'denied: resource reservation requires valid default duration'

- id: sge-list-entry-absent
  rule: command-refused
  needles: ['" does not exist in "']
  pattern: exist in "\w+" of "
  captures:
    name: '"([^"]+)" does not exist in'
    list: exist in "(\w+)"
  title: qconf was to remove an entry that is not in the list
  meaning: >-
    {name|The entry} is not in {list|the list}. It was removed already, or is listed under another form of its name.
  advice: Show the object, and use the name as it stands there.
  whose: user
  in_logs: 0
  weight: symptom
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'qconf: "n1" does not exist in "hostlist" of "hostgroup"'
