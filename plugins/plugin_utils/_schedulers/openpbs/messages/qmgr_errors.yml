---
- id: openpbs-not-a-string
  rule: command-refused
  needles: [Resource is not of type string or array_of_strings]
  title: that setting needs a resource of type string
  meaning: node_group_key and its like group nodes by a text value.
  advice: Name a resource of type string or string_array.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Resource is not of type string or array_of_strings'

- id: openpbs-indirect-resource
  rule: command-refused
  needles: [invalid multi-level indirect reference for resource, indirect target undefined on node for resource]
  title: an indirect resource does not lead to a real value
  meaning: A value written as @VNODE must name a vnode that has the resource itself.
  advice: Set the real value on the target first, and point straight at it.
  whose: user
  in_logs: 0
  cases:
    - when: multi-level
      meaning: The value written as @VNODE points to a vnode whose own value is indirect too. Only one step is allowed.
      example: 'qmgr obj=n1 svr=default: invalid multi-level indirect reference for resource'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: invalid multi-level indirect reference for resource'

- id: openpbs-stale-node
  rule: command-refused
  needles: [Cannot change state of stale node]
  title: 'the vnode is stale: its MoM no longer reports it'
  meaning: The MoM's vnodes were renamed or removed.
  advice: Delete the vnode with qmgr, or restore its definition on the MoM.
  whose: site
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Cannot change state of stale node'

- id: openpbs-licence-setting
  rule: command-refused
  needles: [pbs_license_min is < 0, pbs_license_max is < 0, pbs_license_linger_time is <= 0]
  title: a licence setting is out of range
  meaning: The minimum may not be negative or above the maximum, and the linger time must be positive.
  advice: Correct the value.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: pbs_license_min is < 0'

- id: openpbs-formula-syntax
  rule: command-refused
  needles: [Invalid Formula Format]
  title: job_sort_formula is no valid expression
  meaning: Python could not parse it.
  advice: Check the brackets, and put the formula in quotes.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Invalid Formula Format'

- id: openpbs-formula-name
  rule: command-refused
  needles: [Formula contains invalid keyword, Formula contains a resource of an invalid type]
  title: job_sort_formula uses a name that is no numeric resource
  meaning: It may hold only numeric resources and a few keywords, such as eligible_time.
  advice: Correct the name, or create the resource as long or float first.
  whose: user
  in_logs: 0
  cases:
    - when: invalid type
      title: job_sort_formula uses a resource that is not a number
      meaning: A resource in the formula has a type such as string or boolean, and only numbers can be used.
      example: 'qmgr obj= svr=default: Formula contains a resource of an invalid type'
    - when: invalid keyword
      title: job_sort_formula uses a name that the server does not know
      meaning: A word in the formula is neither a defined resource nor one of its keywords, such as eligible_time.
      example: 'qmgr obj= svr=default: Formula contains invalid keyword'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Formula contains invalid keyword'

- id: openpbs-formula-conflict
  rule: command-refused
  needles: [job_sort_formula value is incompatible with sched]
  title: the server and a scheduler have different job_sort_formula values
  meaning: The formula may be set on the server or on the schedulers, but not differently on both.
  advice: Unset it on one of them.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: job_sort_formula value is incompatible with sched'

- id: openpbs-queue-type-needed
  rule: command-refused
  needles: [Queue type must be set]
  title: the queue has no type yet
  meaning: That attribute depends on queue_type.
  advice: First run `qmgr -c 'set queue QUEUE queue_type = execution'`.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Queue type must be set'

- id: openpbs-eligible-time-off
  rule: command-refused
  needles: [Cannot set attribute when eligible_time_enable is OFF]
  title: the attribute needs eligible_time_enable
  meaning: The server does not count eligible time.
  advice: Set eligible_time_enable to True first.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Cannot set attribute when eligible_time_enable is OFF'

- id: openpbs-mixed-limits
  rule: command-refused
  needles: [Cannot mix old and new style queue/run limit enforcement types]
  title: old and new kinds of limit cannot be used together
  meaning: max_user_run, max_running and their like exclude max_run and max_queued.
  advice: Unset the old limits on the server and all queues first.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Cannot mix old and new style queue/run limit enforcement types'

- id: openpbs-out-of-range
  rule: command-refused
  needles: [attribute value is out of range, jobscript max size exceeds 2GB, Cannot set max_job_sequence_id]
  title: the value is outside the attribute's range
  meaning: The setting is unchanged.
  advice: '`man pbs_server_attributes` gives the range.'
  whose: user
  in_logs: 0
  cases:
    - when: jobscript max size
      meaning: jobscript_max_size may be 2 GB at most, so the setting is unchanged.
      example: 'qmgr obj= svr=default: jobscript max size exceeds 2GB'
    - when: max_job_sequence_id
      meaning: max_job_sequence_id must be from 9999999 to 999999999999, so the setting is unchanged.
      example: 'qmgr obj= svr=default: Cannot set max_job_sequence_id < 9999999, or > 999999999999'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: attribute value is out of range'

- id: openpbs-no-limit-allowed
  rule: command-refused
  needles: [Resource limits can not be set for the resource]
  title: no limit can be set on that resource
  meaning: min_walltime and max_walltime take no limits of their own.
  advice: Set the limit on walltime.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Resource limits can not be set for the resource'

- id: openpbs-resource-busy
  rule: command-refused
  needles: [': Resource busy']
  pattern: 'svr=\S+: Resource busy|Resource busy on (?:job|reservation|node|queue|server)'
  captures:
    name: obj=(\S+) svr=
  title: the resource is in use, so it cannot be changed or deleted
  meaning: A job, reservation, node, queue or the server uses the resource {name|that was named}.
  advice: Wait for those to end. Finished jobs in the history can count too.
  whose: user
  in_logs: 0
  cases:
    - when: busy on node
      title: the resource is set on a node, so its definition cannot be changed
      meaning: >-
        A node still has a value for the resource {name|that was named}. Its type cannot be changed while it is set
        there.
      advice: >-
        Note its values in `pbsnodes -av`, unset it on those nodes, change it, and set it again. Jobs that ask for it
        cannot start in that time.
      example: 'qmgr obj=disk svr=default: Resource busy on node'
    - when: busy on (?P<holder>queue|server)
      title: a queue or the server uses the resource, so its definition cannot be changed
      meaning: >-
        A setting of the {holder} still uses the resource {name|that was named}, such as a default, a limit or
        restrict_res_to_release_on_suspend.
      advice: >-
        Note that setting in `qmgr -c 'print server'`, and unset it. Set it again after the change. A limit does not
        hold while it is unset.
      example: 'qmgr obj=disk svr=default: Resource busy on queue'
    - when: busy on (?P<holder>job|reservation)
      title: a job or reservation asks for the resource, so it cannot be changed or deleted
      meaning: A {holder} that the server still keeps has the resource {name|that was named} in its request.
      example: 'qmgr obj=disk svr=default: Resource busy on job'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=ngpus svr=default: Resource busy on job'

- id: openpbs-node-busy
  rule: command-refused
  needles: ['svr=default: Node is busy']
  captures:
    name: obj=(\S+) svr=
  title: the node has jobs or reservations, so its partition cannot be changed
  meaning: The node {name|that was named} runs jobs or is reserved.
  advice: Run `pbsnodes -o NODE`, and wait for them.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=n1 svr=default: Node is busy'

- id: openpbs-provision-server
  rule: command-refused
  needles: [Cannot set provisioning attribute on host running PBS server and scheduler]
  title: the server's own host cannot be provisioned
  meaning: Provisioning would restart it.
  advice: Set provisioning only on compute nodes.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Cannot set provisioning attribute on host running PBS server and scheduler'

- id: openpbs-provisioning-now
  rule: command-refused
  needles:
    - Cannot modify attribute while vnode is provisioning
    - Cannot change state of provisioning vnode
    - Cannot delete vnode if vnode is provisioning
  title: the vnode is being provisioned
  meaning: It cannot be changed or deleted meanwhile.
  advice: Wait until its state no longer says provisioning.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Cannot modify attribute while vnode is provisioning'

- id: openpbs-aoe-mismatch
  rule: command-refused
  needles: [Current AOE does not match with resources_available.aoe]
  title: current_aoe is not among the vnode's environments
  meaning: It must be one of resources_available.aoe.
  advice: Add it to that list first.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qmgr obj=x svr=default: Current AOE does not match with resources_available.aoe'

- id: openpbs-no-loopback
  rule: config-invalid
  needles: [Local host does not have loopback interface configured or pingable]
  title: the loopback interface does not work
  meaning: The daemon needs to reach localhost.
  advice: Check `ip address show lo` and `getent hosts localhost`.
  whose: site
  source: src/lib/Liblog/pbs_messages.c
  example: |-
    05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Local host does not have loopback interface configured or pingable

- id: openpbs-resource-flags
  rule: command-refused
  needles: [Erroneous to have flag, 'Invalid resource flag ', 'invalid resource type ']
  needs_name: true
  captures:
    said: ((?:Erroneous to have|[Ii]nvalid resource (?:flag|type)) .+?)\.?$
  title: the resource's type or flags are not valid
  meaning: 'The server refused the definition of the resource: {said}.'
  advice: >-
    Use a type such as long, size, float, boolean or string. Only numbers can have the flags n, f or q, and n and f
    need h.
  whose: user
  in_logs: 0
  cases:
    - when: '; (?:ignoring|adding) '
      title: the server corrected a resource's flags
      meaning: 'The flags in the definition do not fit together, and the server goes on with corrected ones: {said}.'
      weight: remark
      example: |-
        05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Erroneous to have flag 'n' without 'h' on resource "disk"; adding 'h' flag.
    - when: '[Ii]nvalid resource (?:type|flag) '
      title: a line of resourcedef has an unknown type or flag
      meaning: >-
        The server skips the rest of that line of server_priv/resourcedef, so the resource may get the wrong type or
        flags: {said}.
      example: 05/03/2024 10:00:01;0004;Server@head;Svr;Server@head;invalid resource type int
  pattern: Erroneous to have|(?:;|^)[Ii]nvalid resource (?:type|flag) \S+$
  source: src/lib/Libattr/attr_resc_func.c and src/server/setup_resc.c
  example: 'qmgr obj=disk svr=default: Erroneous to have flag ''n'' without ''h'' on resource "disk".'

- id: openpbs-qmgr-history
  rule: command-refused
  needles: [history across sessions disabled]
  captures:
    path: file (/[^\s,]+)
  title: qmgr cannot keep its history of commands
  meaning: qmgr cannot use its history file {path|in the home folder}. Its commands work all the same.
  advice: Check the file's owner, and the room in that folder.
  whose: user
  in_logs: 0
  weight: remark
  source: src/cmds/qmgr.c
  example: Cannot read/write history file /root/.pbs_qmgr_history, history across sessions disabled
