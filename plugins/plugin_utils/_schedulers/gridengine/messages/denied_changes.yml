# Changes to the configuration that the qmaster refuses.

- id: sge-still-referenced
  rule: command-refused
  needles:
    - is still referenced in
    - still reference "
    - still referenced in share tree
    - is still referenced by user
    - as a subordinate. Deletion denied
  title: an object cannot be deleted while another refers to it
  meaning: A queue, host group, job or list still names the object.
  advice: >-
    Take it out of the one in the message first. For a host, also check `qconf -shgrp @allhosts` and the queue's slots
    line.
  whose: user
  in_logs: 5
  cases:
    - when: Host object "(?P<host>[^"]+)" is still referenced in cluster queue "(?P<queue>[^"]+)"
      title: a host cannot be deleted while a queue still has it
      meaning: >-
        The queue {queue} still has an instance on {host}. The host is in its hostlist or has its own values there, or
        jobs are still listed on it.
      example: Host object "n1" is still referenced in cluster queue "all.q".
    - when: Host object "(?P<host>[^"]+)" is still referenced in cluster queue
      title: a host cannot be deleted while a queue still has it
      meaning: >-
        A queue still has an instance on {host}. The host is in its hostlist or has its own values there, or jobs are
        still listed on it.
      example: 'qconf: Host object "n1" is still referenced in cluster queue'
    - when: Host object "(?P<host>[^"]+)" is still referenced in host group "(?P<group>[^"]+)"
      title: a host cannot be deleted while a host group has it
      meaning: The host {host} is still in the host group {group}.
      advice: Take it out first, with `qconf -mhgrp GROUP`.
      example: Host object "n1" is still referenced in host group "@allhosts".
    - when: (?P<what>(?:[A-Z][a-z]+ )?\w+ "[^"]+") (?:is )?still referenced (?:in|by) (?P<where>[^.]+(?:\.\w[^.]*)*)
      meaning: '{what} cannot be deleted, because it is still named in {where}.'
      example: Parallel environment "mpi" is still referenced in queue "all.q".
    - when: 'these (?P<kind>[a-z ]+) still reference "(?P<name>[^"]+)": (?P<where>.+)'
      meaning: '{name} cannot be deleted, because these {kind} still name it: {where}.'
      example: 'qconf: denied: these cluster queues still reference "@big": all.q'
  source: source/daemons/qmaster/msg_qmaster.h
  example: Host object "n1" is still referenced in cluster queue "all.q".

- id: sge-queue-has-jobs
  rule: command-refused
  needles: [There are still running jobs in the queue]
  title: a queue cannot be deleted while jobs run in it
  meaning: The queue instance still has jobs.
  advice: Disable it with `qmod -d QUEUE`, and delete it when they have ended.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: There are still running jobs in the queue. Deletion denied.

- id: sge-object-unknown
  rule: command-refused
  needles:
    - 'denied: cluster queue "'
    - Host group "
    - Parallel environment "
    - Userset "
    - Complex attribute "
    - '" is not an execution host'
    - 'denied: execution host "'
    - 'denied: submit host "'
    - 'denied: administrative host "'
    - Cluster queue entry "
    - Project "
    - Calendar "
    - 'denied: user "'
  pattern: '" does not exist|not an execution host'
  fallback: true
  captures:
    name: ((?:[A-Za-z]+ )?[A-Za-z]+ "[^"]+") (?:does not exist|is not an)
  title: a command names an object that does not exist
  meaning: >-
    The qmaster has no {name|queue, host, group or list of that name}. It was never added, or is listed under another
    form of its name.
  advice: List the names with `qconf -sql`, `-sel`, `-shgrpl`, `-spl` or `-sul`, and create the object before using it.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: cluster queue "no.q" does not exist'

- id: sge-value-invalid
  rule: command-refused
  needles:
    - 'denied: got invalid value'
    - '" contains invalid value'
    - is not a memory value
    - is not a time value
    - Invalid scheduler param setting
    - 'found unknown param:'
    - error parsing unsigned long value from string
    - 'denied: parameter "'
  captures:
    value: (?:invalid value|from string) "?([^"\s]+)|(attribute "[^"]+" is not a \w+ value)
  title: a request or setting has a value of the wrong form
  meaning: 'The qmaster refused a value: {value|see the message}. Nothing was changed or submitted.'
  advice: Correct it as sge_conf(5) or queue_conf(5) describes.
  whose: user
  in_logs: 0
  cases:
    - when: 'found unknown param: "(?P<name>[^"]+)"'
      title: the scheduler's params have an entry that it does not know
      meaning: This release has no scheduler parameter {name}. Nothing was changed.
      advice: Look it up in `man sched_conf`.
      example: 'qconf: found unknown param: "FAST=1"'
    - when: 'parameter "(?P<name>\w+)" in configuration: "?(?P<why>.+?)"?$'
      title: a prolog or epilog setting uses a variable that is not allowed
      meaning: 'The qmaster cannot expand the value of {name}: {why}.'
      advice: Use only the variables that `man sge_conf` lists for it.
      example: 'denied: parameter "prolog" in configuration: "unknown variable "home""'
    - when: attribute "?(?P<name>\w+)"? (?:contains invalid value )?"(?P<value>[^"]+)"
      meaning: The attribute {name} cannot take the value {value}. Nothing was changed.
      example: 'denied: attribute "h_rt" contains invalid value "long"'
    - when: invalid value "(?P<value>[^"]+)" for (?P<name>\w+)
      meaning: The setting {name} cannot take the value {value}. Nothing was changed.
      example: 'denied: got invalid value "chatty" for loglevel'
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: got invalid value "chatty" for loglevel'

- id: sge-path-not-absolute
  rule: command-refused
  needles: ['" must start with a "/"', '" must start with an "/"']
  captures:
    name: '"([^"]+)" must start'
  title: a setting needs an absolute path
  meaning: The value of {name|a setting} does not start with a slash, so the qmaster changed nothing.
  advice: Give the full path, or NONE.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: path given for "prolog" must start with a "/"'

- id: sge-calendar-invalid
  rule: command-refused
  needles: [error in disabled_week of calendar, error in disabled_year of calendar]
  captures:
    said: 'of calendar "[^"]*": (.+)'
  title: a calendar's times cannot be parsed
  meaning: 'The year or week line is not valid, so the calendar was not saved. The complaint is: {said|-}.'
  advice: Use a form such as `mon-fri=6-20=off`, as in calendar_conf(5).
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'error in disabled_week of calendar "night": unrecognized token at end'

- id: sge-share-tree-invalid
  rule: command-refused
  needles:
    - share tree contains reference to unknown
    - twice in share tree
    - sub-tree of share tree
    - in share tree as a non-leaf node
  title: a share tree names an unknown or repeated user or project
  meaning: Each leaf must be an existing user or project, and may stand only once.
  advice: Add it with `qconf -auser` or `qconf -aprj`, or correct the tree.
  whose: user
  in_logs: 0
  cases:
    - when: reference to unknown \S+ "(?P<name>[^"]+)"
      title: a share tree names a user or project that does not exist
      meaning: Grid Engine has no user or project object {name}.
      example: 'denied: share tree contains reference to unknown user/project "carol"'
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: share tree contains reference to unknown user/project "carol"'
