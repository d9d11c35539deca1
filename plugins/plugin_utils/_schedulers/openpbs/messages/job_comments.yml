---
- id: openpbs-project-run-limit
  rule: job-limit-reached
  needles:
    - Project has reached server running limit
    - Project has reached queue
    - Server per-project limit reached
    - per-project job limit reached
    - job limit reached for project
  pattern: ^(?!.*on resource)
  captures:
    project: for project ([\w.-]*\w)
    queue: '[Qq]ueue ([\w.-]+)(?:''s)? (?:per-|job limit|running)'
  title: the job's project runs as many jobs as it may
  meaning: >-
    max_run of {queue|the server} holds back further jobs of {project|that project}. Jobs without a project share
    _pbs_project_default.
  advice: They start as the project's others end. `qmgr -c 'print server'` shows the limit.
  whose: user
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Project has reached server running limit'

- id: openpbs-resource-run-limit
  rule: job-limit-reached
  needles: [' limit reached on resource ']
  captures:
    kind: 'per-(user|group|project) '
    resource: on resource (\w+)
    queue: Queue (\S+) per-
  subject: resource
  title: running jobs use as much of a resource as one user, group or project may
  meaning: >-
    With this job, one {kind|owner}'s running jobs would pass max_run_res.{resource|RESOURCE} of {queue|the server}.
  advice: It starts as others end, unless it alone is above the limit. See max_run_res in `qmgr -c 'print server'`.
  whose: user
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Server per-user limit reached on resource ncpus'

- id: openpbs-named-resource-run-limit
  rule: job-limit-reached
  needles: ['''s limit on resource ']
  pattern: 'Not Running|Never Run|pbs_sched|:\d\d(?:\.\d+)? L '
  captures:
    kind: 'exceed (user|group|project) '
    name: exceed \w+ ([^ ']+)'s
    resource: on resource (\w+)
    queue: in queue ([\w.-]*\w)
  subject: resource
  title: a user, group or project has reached its own limit on running resources
  meaning: >-
    With this job, the running jobs of {kind|the owner} {name|of the job} would pass max_run_res.{resource|RESOURCE}.
    The limit is that of {queue|the server}.
  advice: It starts as others end, unless it alone is above the limit. See max_run_res in `qmgr -c 'print server'`.
  whose: user
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: would exceed user bob''s limit on resource ncpus in queue fast'

- id: openpbs-overall-resource-run-limit
  rule: job-limit-reached
  needles: ['would exceed overall limit on resource ']
  captures:
    resource: on resource ([\w$/.@+-]{0,160}[\w/]) in
    queue: in queue ([\w.-]*\w)
  subject: resource
  title: all running jobs together use as much of a resource as is allowed
  meaning: With this job, {queue|the server} would pass its overall max_run_res.{resource|RESOURCE}.
  advice: It starts as others end. See the PBS_ALL entry of max_run_res in `qmgr -c 'print server'`.
  whose: user
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: would exceed overall limit on resource ncpus in complex'

- id: openpbs-subjob-run-limit
  rule: job-limit-reached
  needles: [Number of concurrent running subjobs limit reached]
  title: the array runs as many subjobs as max_run_subjobs allows
  meaning: The limit was set with % in -J, or with -W.
  advice: 'To raise it: `qalter -W max_run_subjobs=N ''ARRAY[]''`.'
  whose: user
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Number of concurrent running subjobs limit reached'

- id: openpbs-node-run-limit
  rule: job-limit-reached
  needles: ['Node has reached ']
  pattern: Node has reached \S{1,200} run limit
  title: a node runs as many jobs as its own limit allows
  meaning: The node's max_running, max_user_run or max_group_run is reached.
  advice: The job starts when another ends there. `pbsnodes -av` shows the limit.
  whose: user
  in_logs: 0
  cases:
    - when: reached (?P<kind>user|group) run
      meaning: The node runs as many jobs of this {kind} as its max_{kind}_run allows.
      example: 'comment = Not Running: Node has reached user run limit'
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Node has reached job run limit'

- id: openpbs-prime-only
  rule: job-waiting
  needles: [Job will run in primetime only, Job only runs in primetime]
  title: the job's queue runs only in prime time
  meaning: Its name starts with primetime_prefix, and it is not prime time now.
  advice: Wait, or use another queue. sched_priv/holidays has the hours.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Job will run in primetime only'

- id: openpbs-nonprime-only
  rule: job-waiting
  needles: [Job will run in nonprimetime only, Job only runs in nonprimetime]
  title: the job's queue runs only outside prime time
  meaning: Its name starts with nonprimetime_prefix, and it is prime time now.
  advice: Wait, or use another queue. sched_priv/holidays has the hours.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Job will run in nonprimetime only'

- id: openpbs-prime-boundary
  rule: job-waiting
  needles: ['Job will cross into ', Job would cross into]
  title: the job would run across the start or end of prime time
  meaning: backfill_prime keeps jobs from crossing that boundary.
  advice: Ask for a shorter walltime, or see prime_spill in sched_priv/sched_config.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Job will cross into primetime'

- id: openpbs-no-such-node
  rule: job-request-unsatisfiable
  needles: [' does not exist: ']
  pattern: Specified \w{1,10} does not exist
  captures:
    kind: Specified ([\w$/.@+-]{0,160}[\w/]) does
    node: 'not exist: ([\w$/.@+-]{0,160}[\w/])'
  subject: node
  title: the job asks for a host or vnode that does not exist
  meaning: The server has no {kind|node} named {node|as the job says}.
  advice: Correct select with a name from `pbsnodes -av`.
  whose: user
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Specified vnode does not exist: n9'

- id: openpbs-cannot-preempt
  rule: job-waiting
  needles: [Can't preempt enough work to run job]
  title: preempting other jobs would not free enough for this one
  meaning: Too few of the running jobs have a lower preemption priority.
  advice: Wait, or check preempt_prio and the job's preempt_targets.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Can''t preempt enough work to run job'

- id: openpbs-no-shares
  rule: job-limit-reached
  needles: [Job has zero shares for fairshare]
  title: the job's owner has no fair share
  meaning: >-
    The owner is not in sched_priv/resource_group, or has 0 shares, and fairshare_enforce_no_shares is on.
  advice: Give the owner shares in that file, or set unknown_shares.
  whose: user
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Job has zero shares for fairshare'

- id: openpbs-node-type
  rule: job-waiting
  needles: [Node is of an ineligible type]
  title: the node is of a type that cannot run this job
  meaning: Its ntype is not PBS.
  advice: See ntype in `pbsnodes -av`.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Node is of an ineligible type'

- id: openpbs-exclusive-in-use
  rule: job-waiting
  needles: [is requesting an exclusive node and node is in use]
  title: the job wants whole nodes, and other jobs run on them
  meaning: With place=excl or exclhost, it waits until enough nodes are empty.
  advice: Wait, or drop excl if the job can share nodes.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Job is requesting an exclusive node and node is in use'

- id: openpbs-no-multinode
  rule: job-waiting
  needles: [Node can't satisfy a multi-node job]
  title: the node takes no jobs that span several nodes
  meaning: Its no_multinode_jobs is set.
  advice: Wait for other nodes, or unset that attribute.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Node can''t satisfy a multi-node job'

- id: openpbs-pack-too-large
  rule: job-waiting
  needles: [Node ineligible because job requested pack placement]
  pattern: ^(?!.*Can Never Run)
  title: the job must fit on one host, and none has enough free
  meaning: place=pack puts all chunks on the same host.
  advice: Use place=free or scatter, or ask for less.
  whose: site
  in_logs: 0
  overruled_by: [openpbs-never-runs]
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Node ineligible because job requested pack placement'

- id: openpbs-node-no-reservations
  rule: job-waiting
  needles: [Node not eligible for advance reservation]
  title: the node may not be reserved
  meaning: Its resv_enable is False.
  advice: Reserve other nodes, or set resv_enable on it.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Node not eligible for advance reservation'

- id: openpbs-provisioning-off
  rule: job-waiting
  needles: ['Cannot provision, provisioning disabled on ']
  captures:
    where: disabled on ([\w$/.@+-]{0,160}[\w/])
  title: the job needs provisioning, which is switched off
  meaning: >-
    It asks for an aoe that no free node runs now, and provisioning is disabled on the {where|server or vnode}.
  advice: Enable the provisioning hook and the vnodes' provision_enable, or drop aoe.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Cannot provision, provisioning disabled on server'

- id: openpbs-environment-unavailable
  rule: job-request-unsatisfiable
  needles: ['Cannot provision, requested ']
  pattern: Cannot provision, requested \S{1,200} \S{1,200} not available on vnode
  captures:
    name: requested [AE]OE (\S+)
  title: the vnode does not offer the environment that the job asks for
  meaning: '{name|The name} is not in its resources_available.aoe or eoe.'
  advice: Choose one that `pbsnodes -av` lists.
  whose: user
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Cannot provision, requested AOE rhel9 not available on vnode'

- id: openpbs-provision-multi-vnode
  rule: job-waiting
  needles: ['Cannot provision, host has multiple vnodes']
  title: a host with several vnodes cannot be provisioned
  meaning: Provisioning works only on hosts with one vnode.
  advice: Offer the aoe on other hosts.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Cannot provision, host has multiple vnodes'

- id: openpbs-provision-conflict
  rule: job-waiting
  needles: [Provision conflict with existing job/reservation]
  title: provisioning the node would disturb another job or reservation
  meaning: The node is needed with another environment.
  advice: The job starts when that has ended.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Provision conflict with existing job/reservation'

- id: openpbs-run-refused
  rule: job-launch-failure
  needles: ['Not Running: PBS Error: ', ';Failed to run: ']
  fallback: true
  captures:
    reason: '(?:PBS Error|to run): (.{1,160})'
  title: the scheduler chose nodes, and the server or a MoM refused to start the job
  meaning: 'The start failed with: {reason|an error that the comment gives}.'
  advice: '`tracejob JOB` on the server and on the chosen node gives the details.'
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: PBS Error: Invalid request'

- id: openpbs-cannot-span
  rule: job-request-unsatisfiable
  needles: [can't fit in the largest placement set, Can't fit in the largest placement set]
  title: the job is larger than every placement set, and may not span them
  meaning: do_not_span_psets keeps each job inside one group of nodes.
  advice: Ask for fewer nodes, or unset do_not_span_psets on the scheduler.
  whose: user
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: can''t fit in the largest placement set'

- id: openpbs-too-few-nodes
  rule: job-request-unsatisfiable
  needles: [Not enough total nodes available]
  title: the job asks for more nodes than exist for it
  meaning: >-
    Even with all of them idle, too few nodes are open to its queue. With place=scatter, each chunk needs
    a host of its own.
  advice: Ask for fewer chunks, or use place=free.
  whose: user
  source: src/scheduler/job_info.cpp
  example: '    comment = Can Never Run: Not enough total nodes available'

- id: openpbs-invalid-job
  rule: job-waiting
  needles: ['Invalid Job/Resv ']
  captures:
    said: Invalid Job/Resv (.+)
  title: the scheduler cannot use the job's request, and skips it
  meaning: >-
    The scheduler says "{said|-}". Usually a chunk in select asks only for resources that the scheduler does not
    check.
  advice: Ask for ncpus or mem in each chunk, or add the resource to the `resources` line of sched_priv/sched_config.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Can Never Run: Invalid Job/Resv invalid chunk in select'

- id: openpbs-under-threshold
  rule: job-waiting
  needles: [Job is under job_sort_formula threshold value]
  title: the job's priority is too low to be considered
  meaning: Its job_sort_formula value is not above the scheduler's job_sort_formula_threshold.
  advice: See both in `qmgr -c 'print sched'` and `qstat -Bf`.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Job is under job_sort_formula threshold value'
