---
- id: sge-queue-ambiguous
  rule: config-invalid
  needles: [has ambiguous value (]
  captures:
    name: '"(\w+)" has ambiguous'
  title: a queue has two values for one host, which puts it into state c
  meaning: >-
    The host is in two host groups that give {name|an attribute} different values. The queue instance takes no jobs.
  advice: '`qstat -f -explain c` names the groups. Add a value for the host itself.'
  whose: site
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'warning: "slots" has ambiguous value ("@big", "@gpu")'

- id: sge-queue-value-list
  rule: command-refused
  needles:
    - Multiple values for one queue domain/host
    - No default/hostgroup/host value found
    - must be enclosed in brackets
    - Error during parsing of attribute value
    - '" has no default value'
  captures:
    name: domain/host \(([^)]+)\)
  title: a queue's list of values for hosts is malformed
  meaning: The attribute needs a default first, and then at most one [HOST=VALUE] for each host or group.
  advice: Write it as in `slots 1,[n1=8],[@big=32]`.
  whose: user
  in_logs: 0
  cases:
    - when: Multiple values for one
      title: a queue has two values for one host or group
      meaning: An attribute of the queue lists {name|a host or group} twice, and may have only one value for it.
      example: Multiple values for one queue domain/host (n1) are not allowed
    - when: No default/hostgroup|has no default value
      title: a queue's attribute has no default value
      meaning: The attribute has only values in brackets, for hosts or groups. A default must stand before them.
      example: 'qconf: No default/hostgroup/host value found'
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: Multiple values for one queue domain/host (n1) are not allowed

- id: sge-queue-host-unknown
  rule: config-invalid
  needles: [can't create queue "]
  pattern: is not known
  captures:
    host: host "([^"]+)"
  title: a queue names a host that is no execution host
  meaning: The qmaster cannot make the queue instance, because it has no execution host {host|of that name}.
  advice: Compare the name with `qconf -sel`, and add the host with `qconf -ae`.
  whose: site
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'can''t create queue "all.q": host "n1" is not known'

- id: sge-override-outside-hostlist
  rule: config-invalid
  needles: [is overwritten for hostgroup, is overwritten for host]
  title: a queue has a value for hosts that it does not include
  meaning: The value has no effect on hosts that are not in the queue's hostlist.
  advice: Add the hosts to the hostlist, or remove the value.
  whose: site
  in_logs: 0
  weight: remark
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: default value of "slots" is overwritten for hostgroup "@big" in queue "all.q".

- id: sge-object-name-invalid
  rule: command-refused
  needles: [host group name ", cluster queue name ", Queue names may not begin with @, Invalid character in pe name]
  pattern: is not valid|may not begin|Invalid character
  title: the name of a host group, queue or parallel environment is not valid
  meaning: A host group's name must begin with @, and a queue's must not. No name may have spaces or slashes.
  advice: Correct the name. For a queue on a host group, write `QUEUE@@GROUP`.
  whose: user
  in_logs: 0
  cases:
    - when: host group name "(?P<name>[^"]*)"
      title: a host group's name is not valid
      meaning: The name {name} is refused. A host group's name must begin with @, and may not have spaces or slashes.
      example: 'qconf: host group name "allhosts" is not valid'
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: host group name "allhosts" is not valid

- id: sge-rename-refused
  rule: command-refused
  needles: [unable to change cluster queue name, unable to change hostgroup name]
  title: a queue or host group cannot be renamed
  meaning: The name in the edited text differs from the object's own.
  advice: Add a copy under the new name, and delete the old one when it is empty.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: unable to change cluster queue name

- id: sge-attribute-edit
  rule: command-refused
  needles:
    - is not a valid list attribute value for -mattr
    - '") and/or value ("'
    - Modification of object "
    - Modification of host "
  title: qconf cannot change that attribute in this way
  meaning: >-
    The object's type or the attribute's name is wrong, or the value does not fit or is not in the list. -mattr changes
    one entry of a list, and -rattr replaces the list.
  advice: Give the type, attribute, value and name, as in `qconf -mattr queue slots 8 all.q`.
  whose: user
  in_logs: 0
  weight: symptom
  cases:
    - when: Attribute name \("(?P<name>[^"]*)"\) and/or value \("(?P<value>[^"]*)"
      meaning: The queue has no value of {name} that is set for the host or group {value}.
      title: qconf -purge found nothing to remove
      advice: Look in `qconf -sq QUEUE` for the values in brackets, and use the name as it stands there.
      example: 'qconf: Attribute name ("slots") and/or value ("n1") not found'
    - when: Modification of object "(?P<name>[^"]*)"
      title: qconf does not know that type of object
      meaning: The first word after the option must be a type, such as queue, exechost, hostgroup or pe. It was {name}.
      example: 'qconf: Modification of object "all.q" not supported'
  source: source/clients/qconf/msg_qconf.h
  example: Attribute name ("slot") and/or value ("8") not found

- id: sge-queue-setting-invalid
  rule: command-refused
  needles:
    - Priority not in range -20 to +20
    - '" as initial state'
    - '" as shell start mode'
    - '" for shell'
    - 'reading conf file: invalid queue type'
  pattern: Priority|Invalid value|queue type
  title: a queue's setting has a value that is not allowed
  meaning: >-
    The priority is a nice value from -20 to 20, the shell is a full path, and the other settings take fixed words.
  advice: Correct the value that the message quotes. `man queue_conf` lists the words.
  whose: user
  in_logs: 0
  cases:
    - when: Invalid value "(?P<value>[^"]*)" for shell
      title: a queue's shell is not a full path
      meaning: The queue's shell must be a full path, and is given as {value}.
      example: 'qconf: Invalid value "bash" for shell'
    - when: Priority not in range
      title: a queue's priority is out of range
      meaning: The priority of a queue is a nice value from -20 to 20.
      example: 'qconf: Priority not in range -20 to +20'
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: Invalid value "bash" for shell

- id: sge-subordinate-invalid
  rule: command-refused
  needles: [can't get subordinated by itself, Subordinated cluster queue "]
  title: a queue's subordinate_list names itself, or a queue that does not exist
  meaning: Only another queue that already exists can be a subordinate.
  advice: Create that queue first, or correct the list.
  whose: user
  in_logs: 0
  cases:
    - when: Subordinated cluster queue "(?P<name>[^"]+)"
      title: a queue's subordinate_list names a queue that does not exist
      meaning: The queue {name} must exist before it can be a subordinate.
      example: 'qconf: Subordinated cluster queue "low.q" referenced in "all.q" does not exist'
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: Subordinated cluster queue "low.q" referenced in "all.q" does not exist

- id: sge-exclusive-complex
  rule: command-refused
  needles: [Exclusive complex ", must be BOOL to use EXCL]
  title: an exclusive complex is defined wrongly
  meaning: It must have the type BOOL and the operator EXCL, and be consumable.
  advice: Correct its line with `qconf -mc`.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: Exclusive complex "exclusive" must be a consumable

- id: sge-complex-built-in
  rule: command-refused
  needles: [The built-in complex ", has no shortcut defined, Complex urgency definition is missing]
  title: the list of complexes is incomplete
  meaning: qconf replaces the whole list. It must keep the built-in complexes, and each line needs all eight columns.
  advice: Start from the output of `qconf -sc`, and add lines to it.
  whose: user
  in_logs: 0
  cases:
    - when: built-in complex "(?P<name>[^"]+)"
      title: a built-in complex cannot be deleted
      meaning: qconf replaces the whole list of complexes, and the new list lacks the built-in {name}.
      example: 'qconf: The built-in complex "slots" cannot be deleted'
  source: source/daemons/qmaster/msg_qmaster.h
  example: The built-in complex "slots" cannot be deleted

- id: sge-complex-reference
  rule: command-refused
  needles:
    - references not existing complex attribute
    - as weighting factor (only numbers
    - may not use multiple weighting factors
    - Host attributes are not allowed in
  title: a formula or quota uses a complex that it cannot use
  meaning: The complex does not exist or is not a number, or its factor is not a plain number.
  advice: Compare the name with `qconf -sc`, and define the complex first.
  whose: user
  in_logs: 0
  cases:
    - when: '"(?P<where>[^"]+)" references not existing complex attribute "(?P<name>[^"]+)"'
      title: a formula names a complex that does not exist
      meaning: '{where} uses {name}, which is not in the list of complexes.'
      example: 'qconf: "load_formula" references not existing complex attribute "gpu"'
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: '"load_formula" references not existing complex attribute "gpu"'

- id: sge-quota-malformed
  rule: command-refused
  needles:
    - resource quota set has no
    - resource quota set contains invalid
    - dynamic limits are only supported for per host rules
  title: a resource quota set is malformed
  meaning: A set needs a name and at least one limit with valid filters. A limit with a formula needs hosts in braces.
  advice: Compare it with the examples in `man sge_resource_quota`.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: dynamic limits are only supported for per host rules

- id: sge-configuration-value
  rule: command-refused
  needles:
    - no value given for configuration attribute
    - only a single value is allowed for configuration attribute
    - infinity not allowed for attribute
    - missing configuration attribute "
    - minimum group id in gid_range may not be less
    - '" given for configuration attribute "'
  captures:
    name: attribute "([^"]+)"
  title: an attribute of the configuration is missing or has a bad value
  meaning: The value of {name|an attribute} is refused. It needs exactly one value of its own type.
  advice: Correct the attribute that the message names.
  whose: user
  in_logs: 0
  cases:
    - when: (?:no value given for|missing) configuration attribute "(?P<name>[^"]+)"
      title: an attribute of the configuration has no value
      meaning: The configuration gives no value for {name}. An empty one is written as NONE.
      example: 'qconf: no value given for configuration attribute "prolog"'
    - when: minimum group id in gid_range
      title: gid_range starts too low
      meaning: The first id of gid_range is below the lowest that Grid Engine allows.
      advice: Use a range of unused ids, such as 20000-20500.
      example: 'qconf: minimum group id in gid_range may not be less than 100'
  source: source/common/msg_common.h
  example: no value given for configuration attribute "prolog"
