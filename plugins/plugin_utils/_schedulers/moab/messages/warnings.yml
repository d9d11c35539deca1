---
# What Moab and Maui notice about jobs, nodes and their own settings.

- id: moab-setting-ignored
  rule: config-invalid
  needles: ['WARNING: config line ''', attribute ', 'ALERT: parameter ''', NULL value specified for parameter]
  pattern: |-
    config line '.*' cannot be processed|WARNING: +(?:RM|AM|SR|cred) attribute '.*' not handled|parameter '.*' has invalid value|NULL value specified
  captures:
    setting: (?:line|attribute|parameter\S*) '([^']+)'
  title: the scheduler ignores a setting that it cannot read
  meaning: >-
    The scheduler skipped {setting|a setting} in its configuration. It is misspelled, has a bad value, or exists only
    in Moab or in another release.
  advice: Correct it, restart the scheduler, and check with `showconfig`.
  whose: site
  in_logs: 0
  source: src/MConfig.c
  example: '05/03 10:00:01 WARNING:  cred attribute ''MAXWIDGET'' not handled'

- id: moab-start-attempts
  rule: job-launch-failure
  needles: [failed start attempts, has failed to start, ''' through resource manager']
  pattern: deferred after \d+ failed|job '\S+' has failed to start \d+ times|cannot start job
  fallback: true
  title: the resource manager failed to start a job
  meaning: The scheduler chose nodes, and Torque did not start the job there. After several tries the job is deferred.
  advice: Read the reason in `tracejob JOB`, and in the MoM's log on that node.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/MJob.c
  example: '05/03 10:00:01 WARNING:  job ''7'' has failed to start 5 times'

- id: moab-hostlist-not-set
  rule: job-launch-failure
  needles: [cannot set hostlist for job, 'ERROR: cannot set job ''', 'WARNING: cannot set job ''']
  title: Torque does not let the scheduler change a job
  meaning: >-
    Before it starts a job, the scheduler writes the chosen nodes into it, and the server refused. Usually the
    scheduler's account is no manager, or the job is gone.
  advice: Check that managers and operators in qmgr have the scheduler's user and host.
  whose: site
  in_logs: 0
  cases:
    - when: 'Unauthorized Request|rc: 15007'
      title: the scheduler's account is no manager of Torque
      meaning: >-
        Before it starts a job, the scheduler writes the chosen nodes into it. The server refused that for lack of
        rights.
      example: '05/03 10:00:01 WARNING:  cannot set job ''7'' attr ''Resource_List:neednodes'' to ''n1'' (rc: 15007)'
  source: src/MPBSI.c
  example: '05/03 10:00:01 ERROR:    cannot set hostlist for job ''7'' to ''n1'''

- id: moab-node-of-job-down
  rule: node-down
  needles: [has inactive node, 'WARNING: allocated node']
  pattern: active job|is in state
  captures:
    node: (?:inactive|allocated) node +(\S+)
  title: a running job has a node that is down or idle
  meaning: >-
    The job still counts as running, and {node|one of its nodes} does not count as busy. That node is down, or reports
    no job.
  advice: Check that node and its MoM.
  whose: site
  in_logs: 0
  cases:
    - when: 'node state: ''Down''|in state ''?Down'
      title: a running job has a node that is down
      meaning: The job still counts as running, and {node|one of its nodes} is down.
      example: |-
        05/03 10:00:01 WARNING:  active job '7' has inactive node n1 allocated for 00:10:00 (node state: 'Down')
  source: src/UserI.c
  example: |-
    05/03 10:00:01 WARNING:  active job '7' has inactive node n1 allocated for 00:10:00 (node state: 'Down')

- id: moab-load-without-job
  rule: job-state-stale
  needles: [but load is HIGH, has excessive load, procs dedicated but load is]
  needs_name: true
  title: a node's load does not fit its jobs
  meaning: >-
    The load differs much from the processors that jobs have there. Processes run outside any job, or a job uses more
    or fewer cores than it asked for.
  advice: Look at the node's processes with `top`.
  whose: site
  in_logs: 0
  cases:
    - when: dedicated but load is low
      title: a node's jobs use far fewer processors than they hold
      meaning: >-
        The node's load is below a fifth of the processors that its jobs have. A job hangs, waits for I/O, or asked
        for more cores than it uses.
      example: '05/03 10:00:01 ALERT:  node has 16 procs dedicated but load is low (0.010)'
    - when: load is HIGH|excessive load
      title: a node's load is higher than its jobs account for
      meaning: >-
        The node is busier than the processors that jobs have there. Processes run outside any job, or a job uses more
        cores than it asked for.
      example: '05/03 10:00:01 WARNING:  node ''n1'' has excessive load (state: ''Running'' load: 40.0)'
  source: src/MNode.c and UserI.c
  example: '05/03 10:00:01 WARNING:  node ''n1'' has excessive load (state: ''Running'' load: 40.0)'

- id: moab-node-disk-full
  rule: spool-disk-full
  needles: [is unusable (inadequate disk space, ''' disk space is full (']
  title: the scheduler leaves out a node whose disk is full
  meaning: The node reports too little free local disk, so it gets no jobs.
  advice: Free the file system that size[fs=] names in its mom_priv/config.
  whose: site
  in_logs: 0
  source: src/MNode.c and UserI.c
  example: '05/03 10:00:01 WARNING:  node ''n1'' disk space is full (0 of 900 MB available)'

- id: moab-clock-skew
  rule: config-invalid
  needles: [clock skew detected (]
  title: the scheduler's clock differs from the batch server's
  meaning: A job has a time that is in the future for the scheduler, so the two hosts' clocks differ.
  advice: Check the time service on both hosts.
  whose: site
  in_logs: 0
  source: src/MPBSI.c
  example: '05/03 10:00:01 WARNING:  clock skew detected (queue time for job 7 in 00:05:00)'

- id: moab-job-too-large
  rule: job-request-unsatisfiable
  needles: [job size exceeds internal maximum job size, 'ERROR: tasklist for job']
  title: the job has more tasks than the scheduler was built for
  meaning: The scheduler has a fixed limit on the tasks of one job, and this job is above it.
  advice: Ask for fewer tasks. Moab raises the limit with JOBMAXTASKCOUNT, and Maui must be rebuilt.
  whose: user
  in_logs: 0
  source: src/MJob.c
  example: '05/03 10:00:01 WARNING:  job size exceeds internal maximum job size (4096)'

- id: moab-hostlist-too-small
  rule: job-request-unsatisfiable
  needles:
    - inadequate tasks specified in hostlist
    - cannot allocate tasks specified in hostlist
    - incorrect number of procs in hostlist
  title: the hosts that the job names cannot hold its tasks
  meaning: The job names its hosts, and they have fewer usable processors than it asks for.
  advice: Name more hosts, or ask for a number of nodes.
  whose: user
  in_logs: 0
  source: src/MJob.c
  example: '05/03 10:00:01 WARNING:  inadequate tasks specified in hostlist for job 7 (2 < 4)'

- id: moab-no-nodes-ever
  rule: job-request-unsatisfiable
  needles:
    - cannot allocate tasks for job
    - cannot reserve priority job
    - cannot create new reservation for job
  fallback: true
  pattern: at any time|in any range|cannot reserve|cannot create
  title: the scheduler finds no set of nodes for a job
  meaning: >-
    Too few nodes have the processors, memory or features that the job asks for, now or later. Nodes that are down do
    not count.
  advice: Read the reason for each node in `checkjob -v JOB`.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/MJob.c and MSched.c
  example: '05/03 10:00:01 ERROR:    cannot allocate tasks for job 7 at any time'

- id: moab-standing-reservation-short
  rule: config-invalid
  needles:
    - cannot create standing reservation
    - procs in partition '
    - cannot build hostlist for SR
    - cannot create hostlist for SR
  pattern: standing|for SR
  title: a standing reservation does not get its nodes
  meaning: >-
    The scheduler found too few processors for an SRCFG reservation. Its hosts are unknown, down, or reserved
    otherwise.
  advice: Compare its HOSTLIST and TASKCOUNT with the nodes.
  whose: site
  in_logs: 0
  source: src/MSR.c
  example: '05/03 10:00:01 ALERT:    cannot create standing reservation ''debug'''

- id: moab-job-vanished
  rule: job-state-stale
  needles:
    - ''' was cancelled externally'
    - ''' no longer detected ('
    - job has not been detected in
  title: a job disappeared from the resource manager
  meaning: >-
    Torque no longer reports a job that the scheduler still had. It was deleted with qdel, or ended between two polls.
  advice: '`tracejob JOB` shows how it ended.'
  whose: site
  in_logs: 0
  weight: symptom
  cases:
    - when: cancelled externally
      title: a job was deleted in Torque, and not by the scheduler
      meaning: >-
        The job ended in Torque while the scheduler did not count it as running. Usually someone deleted it with qdel
        while it waited.
      example: '05/03 10:00:01 ALERT:    job ''7'' was cancelled externally'
  source: src/MPBSI.c and MQueue.c
  example: '05/03 10:00:01 ALERT:    job ''7'' was cancelled externally'

- id: moab-checkpoint-file
  rule: config-invalid
  needles:
    - cannot open checkpoint file
    - cannot load checkpoint file
    - cannot rename checkpoint file
    - .ck', errno
  needs_name: true
  title: the scheduler cannot use its checkpoint file
  meaning: >-
    It cannot read or write the file that keeps its reservations and holds over a restart. At the very first start
    that is harmless.
  advice: Check that the scheduler's account can write its home folder.
  whose: site
  in_logs: 0
  cases:
    - when: 'cannot load|cannot (rename|stat).*errno: 2 '
      title: the scheduler has no checkpoint file yet
      meaning: It has not yet written the file that keeps its reservations and holds over a restart.
      weight: remark
      example: '05/03 10:00:01 WARNING:  cannot load checkpoint file ''/var/spool/maui/maui.ck'''
  source: src/MCP.c
  example: '05/03 10:00:01 WARNING:  cannot open checkpoint file ''/var/spool/maui/maui.ck'''

- id: moab-files-unwritable
  rule: config-invalid
  needles: ['WARNING: cannot open log file', 'WARNING: cannot open statfile', 'WARNING: cannot open FS data file']
  needs_name: true
  pattern: errno
  title: the scheduler cannot write its log or statistics
  meaning: Its folder log or stats is missing, or does not belong to the first user in ADMIN1.
  advice: Check that the folders log and stats exist, have space, and can be written by that user.
  whose: site
  in_logs: 0
  source: src/MLog.c, MStats.c and MFS.c
  example: |-
    05/03 10:00:01 WARNING:  cannot open statfile '/var/spool/maui/stats/today', errno: 13 (Permission denied)

- id: moab-no-account
  rule: job-limit-reached
  needles:
    - no account specified for job
  title: the job names no account, and its owner has no default one
  meaning: The allocation manager charges each job to an account, and none is known for this one.
  advice: Name an account with -A.
  whose: user
  in_logs: 0
  source: src/MAM.c
  example: '05/03 10:00:01 ALERT:    no account specified for job 7'

- id: moab-waits-for-accounting
  rule: job-waiting
  needles: [waiting for non-blocking AM action to complete]
  title: the job waits for an answer from the allocation manager
  meaning: >-
    Moab has asked the allocation manager about the job, and goes on when the answer comes. If that lasts, the
    allocation manager is slow or down.
  advice: Check it with `mdiag -R -v`.
  whose: site
  in_logs: 0
  source: the output of checkjob
  example: 'NOTE:  job violates constraints for partition main (waiting for non-blocking AM action to complete)'

- id: moab-constraint-quoted
  rule: job-waiting
  needles: [job violates constraints for partition]
  last_resort: true
  captures:
    said: for partition \S+ \((.+)\)
  title: a rule keeps the job out of a partition
  meaning: 'Moab does not start the job in that partition, and gives this reason: {said}.'
  advice: Change the request to fit, or see `checkjob -v JOB`.
  whose: user
  in_logs: 0
  source: the output of checkjob
  example: |-
    checkjob 7
    NOTE:  job violates constraints for partition main (the widget is stuck)

- id: moab-node-stale
  rule: node-down
  needles: [has not been updated in]
  pattern: '(?:ALERT: +node|WARNING: +node \S+) has not been updated in [\d:]+:\d\d'
  captures:
    age: updated in (\S+)
  title: the scheduler has had no news of a node
  meaning: >-
    The resource manager has not reported the node for {age|a long time}. It was removed there, or the scheduler's
    queries fail.
  advice: Look for the node in `pbsnodes -a`.
  whose: site
  in_logs: 0
  source: src/MNode.c and UserI.c
  example: '05/03 10:00:01 WARNING:  node ''n1'' has not been updated in 1:00:00'

- id: moab-node-busy-without-job
  rule: job-state-stale
  needles: [is busy but not assigned to an active job]
  captures:
    node: node '([^']+)'
  title: a node is busy although the scheduler has no job on it
  meaning: >-
    The resource manager reports {node|the node} as busy. Usually leftover processes keep its load above $max_load, or
    it still lists a job that has ended.
  advice: Compare `pbsnodes` for that node with its processes.
  whose: site
  in_logs: 0
  source: src/UserI.c
  example: 'WARNING:  node ''n1'' is busy but not assigned to an active job'

- id: moab-job-on-idle-node
  rule: job-state-stale
  needles: [RM state corruption.]
  captures:
    node: idle node '([^']+)'
  title: the resource manager reports a node as idle although a job runs there
  meaning: >-
    Torque lists a running job on {node|a node}, and also reports that node as idle. The scheduler treats it as in
    use. Just after a start that is harmless.
  advice: If it lasts, compare `pbsnodes` for that node with `qstat -rn`.
  whose: site
  in_logs: 0
  weight: remark
  source: src/MRM.c
  example: |-
    05/03 10:00:01 ALERT:    RM state corruption.  job '7' has idle node 'n1' allocated (node forced to active state)
