---
# What the commands of Moab and Maui answer.

- id: moab-too-few-processors
  rule: job-request-unsatisfiable
  needles:
    - insufficient total procs
    - exceeds available partition procs
    - exceeds configured procs
    - job requests too many nodes
  title: the job asks for more processors than the partition has
  meaning: Even with all nodes idle, it would not fit. Nodes that are down may not count.
  advice: Compare the request with the totals in `showq`, and check `pbsnodes -l`.
  whose: user
  cases:
    - when: (?P<asked>\d+) nodes requested, (?P<limit>\d+) node per job limit
      title: the job asks for more nodes than one job may have
      meaning: The job asks for {asked} nodes, and Moab allows {limit} for each job.
      advice: Ask for fewer nodes, or have the site raise JOBMAXNODECOUNT.
      example: 'ERROR:    cannot submit job - job requests too many nodes - 90 nodes requested, 64 node per job limit'
  source: src/moab/MConst.c
  example: 'job cannot run in any partition (insufficient total procs: 8 available)'

- id: moab-no-matching-job
  rule: command-refused
  needles: [no matches found for job expression, invalid job expression received]
  title: no job of the scheduler matches that id
  meaning: >-
    The scheduler knows no such job. It has ended, was submitted too recently to be seen, or the id is mistyped.
  advice: Take the id from `showq`.
  whose: user
  in_logs: 0
  source: src/UserI.c
  example: 'ERROR:    no matches found for job expression'

- id: moab-unknown-node
  rule: command-refused
  needles: ['ERROR: cannot locate node', no matches found for node expression, invalid node expression received]
  needs_name: true
  captures:
    node: locate node '([^']+)'
  title: the scheduler does not know that node
  meaning: >-
    The scheduler knows nodes only under the names that the resource manager reports, and {node|this} is none of them.
  advice: Take the name from `pbsnodes -a`.
  whose: user
  in_logs: 0
  source: src/UserI.c
  example: 'ERROR:    cannot locate node ''n9'''

- id: moab-unknown-reservation
  rule: command-refused
  needles: ['ERROR: cannot locate reservation', invalid reservation expression received]
  title: the scheduler does not know that reservation
  meaning: The reservation has ended, or its name lacks the number that the scheduler adds to it.
  advice: Take the name from `showres`.
  whose: user
  in_logs: 0
  source: src/UserI.c
  example: 'ERROR:    cannot locate reservation ''work'''

- id: moab-time-malformed
  rule: command-refused
  needles:
    - invalid StartTime specified
    - invalid EndTime specified
    - invalid endtime specified
    - invalid BeginTime specified
  pattern: ^(?!.*for reservation on job)
  captures:
    value: specified,? '([^']*)'
  title: the scheduler cannot use a time that a command gives
  meaning: >-
    The scheduler cannot use the time {value|that was given}. It must be [HH[:MM[:SS]]][_MO[/DD[/YY]]], or a span
    after a plus sign.
  advice: Write it as 14:00_06/20 or +1:00:00.
  whose: user
  in_logs: 0
  source: src/UserI.c and the clients
  example: 'ERROR:    invalid StartTime specified, ''noon'''

- id: moab-too-few-for-reservation
  rule: command-refused
  needles:
    - nodes available for reservation
  pattern: 'ERROR: +only'
  title: too few nodes are available for the reservation
  meaning: >-
    The scheduler found no time at which enough nodes fit the reservation. It asks for more than the cluster or
    partition has, or the nodes are down or reserved.
  advice: Compare the request with the nodes that are up, and with `showres`.
  whose: user
  in_logs: 0
  source: src/MSched.c
  example: 'ERROR:    only 4 tasks/1 nodes available for reservation'

- id: moab-qos-unknown
  rule: command-refused
  needles:
    - 'ERROR: invalid QOS specified'
    - 'WARNING: cannot locate QOS'
    - cannot request QOS '
  captures:
    qos: QOS '([^']+)'
  title: the scheduler has no QOS of that name
  meaning: The QOS {qos|that was named} is not defined with QOSCFG, or is misspelled.
  advice: Compare the name with `diagnose -Q` or `mdiag -q`.
  whose: user
  in_logs: 0
  source: src/UserI.c
  example: 'ERROR:    invalid QOS specified'

- id: moab-partition-refused
  rule: authorization-denied
  needles:
    - cannot access requested Partitions
    - cannot utilize requested PAL
  title: the job asks for a partition that it may not use
  meaning: The partition does not exist, or is not in the PLIST of the job's user, group, account or QOS.
  advice: Leave the partition out, or have the site add it to PLIST.
  whose: user
  in_logs: 0
  source: src/MPar.c and MRM.c
  example: '05/03 10:00:01 WARNING:  job 7 cannot access requested Partitions ''big'''

- id: moab-no-reply
  rule: server-not-responding
  needles:
    - cannot receive message within
    - cannot parse server response
  fallback: true
  needs_name: true
  title: the scheduler or its peer gives no usable answer
  meaning: >-
    A connection was made, and no usable answer came. If a command prints this, the scheduler is busy, waits for the
    resource manager, or crashed. In the scheduler's own log, the silent side is a client or another service.
  advice: Read the end of the scheduler's log, and time `qstat -B`.
  whose: site
  in_logs: 0
  source: src/MSU.c and mclient.c
  example: 'showq: ERROR:    cannot parse server response (status)'

- id: moab-too-many-clients
  rule: server-overloaded
  needles: [cannot accept client from]
  title: the scheduler has as many clients as it can serve
  meaning: Its table of client connections is full, so it turns new ones away. Usually scripts poll it too often.
  advice: Find what calls showq or checkjob in a loop.
  whose: site
  in_logs: 0
  source: src/MSU.c
  example: '05/03 10:00:01 WARNING:  cannot accept client from ''login'' (MaxClient reached)'

- id: moab-restart-needed
  rule: command-refused
  needles:
    - dynamic reconfiguration disabled
  needs_name: true
  title: the scheduler reads its configuration file only at a restart
  meaning: The running scheduler refused to read its configuration again.
  advice: Restart the scheduler to apply the changes in that file.
  whose: site
  in_logs: 0
  source: src/UserI.c
  example: 'ERROR:    dynamic reconfiguration disabled.  restart server to incorporate changes'

- id: moab-build-no-torque
  rule: config-invalid
  needles: [can't find pbs-config or libpbs.a, At least one Resource Manager must be specified]
  title: Maui's configure cannot find Torque
  meaning: Maui is built against Torque's library and headers, and configure did not find them.
  advice: Install Torque's development files, and give their prefix with --with-pbs.
  whose: site
  in_logs: 0
  source: configure.ac
  example: 'configure: error: can''t find pbs-config or libpbs.a'

- id: moab-cancel-refused
  rule: command-refused
  needles: ['ERROR: cannot cancel job ''']
  title: the resource manager did not cancel the job for the scheduler
  meaning: >-
    The scheduler could not delete the job in Torque. Usually the job has ended, its first node is down, or the
    scheduler's user is no Torque manager. In test mode, the scheduler cancels nothing.
  advice: If the job is still to be deleted, run `qdel JOB`. It prints Torque's own reason if it fails.
  whose: user
  in_logs: 0
  source: src/UserI.c
  example: 'ERROR:  cannot cancel job ''7'''

- id: moab-run-not-idle
  rule: command-refused
  needles: [state must be idle)]
  captures:
    state: state '([^']+)'
  title: the job cannot be started by hand, because it is not idle
  meaning: runjob starts only idle jobs, and this one is in the state {state|that the line names}.
  advice: See the job's state in `qstat -f JOB`. If it is held, find out why before you release it with `qrls JOB`.
  whose: user
  in_logs: 0
  source: src/UserI.c
  example: job '7' is in state 'Hold'  (state must be idle)

- id: moab-no-start-estimate
  rule: job-waiting
  needles: [cannot determine earliest start time for job, cannot find earliest start time for job]
  title: the scheduler finds no time at which the job could start
  meaning: >-
    No set of nodes can run the job at any time that the scheduler can foresee. It asks for more than the working
    nodes have, or a reservation or policy keeps it out.
  advice: Read the reason for each node in `checkjob -v JOB`.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/UserI.c
  example: 'ERROR:    cannot determine earliest start time for job ''7'''

- id: moab-reservation-denied
  rule: authorization-denied
  needles: [job denied access to reservation]
  captures:
    reservation: to reservation '([^']+)'
  title: the job may not use that reservation
  meaning: The access list of the reservation {reservation|that was named} does not admit the job.
  advice: Compare the job's user, group, account and class with `diagnose -r`.
  whose: user
  in_logs: 0
  source: src/UserI.c
  example: 'NOTE:  job denied access to reservation ''work.0'''

- id: moab-class-not-configured
  rule: job-waiting
  needles: [required classes not configured in partition]
  captures:
    partition: in partition (\S+)
  title: no node of the partition serves the job's queue
  meaning: The job's class is not configured on the nodes of the partition {partition|that it would use}.
  advice: Check that the queue is started, and see the classes in `diagnose -n`.
  whose: site
  in_logs: 0
  source: src/UserI.c
  example: required classes not configured in partition DEFAULT ([fast 1:0])
