---
# Jobs that Maui cancels or cannot act on, and nodes that it doubts.

- id: moab-cancelled-for-down-node
  rule: node-down
  needles: [job has 'DOWN' node allocated]
  title: Maui cancelled the job, because one of its nodes is down
  meaning: A node of the running job was in the state Down, so Maui ended the job.
  advice: Find the node with `tracejob JOB` and `pbsnodes -l`, and submit the job again.
  whose: site
  in_logs: 0
  source: src/MSys.c
  example: 'MAUI_ERROR:  job has ''DOWN'' node allocated'

- id: moab-cancelled-at-start
  rule: job-launch-failure
  needles: ['MAUI_INFO: job cannot start']
  title: a job never got past its start, and Maui cancelled it
  meaning: >-
    Maui started the job, and Torque still showed it as queued after JOBMAXSTARTTIME. Its prologue or its node seems
    to hang.
  advice: Read the MoM's log on the job's first node, and run the prologue by hand.
  whose: site
  in_logs: 0
  source: src/MSys.c
  example: 'MAUI_INFO:  job cannot start'

- id: moab-cancelled-by-user
  rule: job-failed
  needles: ['MAUI_INFO: job cancelled by user', 'MOAB_INFO: job cancelled by user']
  title: someone cancelled the job through the scheduler
  meaning: The job did not end by itself. Its owner or an administrator ran canceljob or a similar command.
  advice: The scheduler's log from that time names the user.
  whose: user
  in_logs: 0
  source: src/UserI.c
  example: 'MAUI_INFO:  job cancelled by user'

- id: moab-extension-unreadable
  rule: submission-refused
  needles: [cannot process extension line]
  captures:
    extension: extension line '([^']+)'
  title: Maui cancelled the job, because it cannot read its -W x= extension
  meaning: The job's extension {extension|after -W x=} is malformed, or is one that Maui does not know.
  advice: Correct it, or leave it out.
  whose: user
  in_logs: 0
  source: src/MPBSI.c
  example: 'MAUI_ERROR:  cannot process extension line'

- id: moab-test-mode
  rule: scheduling-disabled
  needles: [cannot start job - test mode]
  title: the scheduler is in test mode, and starts no jobs
  meaning: In the mode TEST, the scheduler only shows what it would do.
  advice: >-
    If it is to schedule, set SERVERMODE to NORMAL and restart it. First check that no other scheduler serves this
    server.
  whose: site
  in_logs: 0
  source: src/MRM.c
  example: '05/03 10:00:01 INFO:     cannot start job 7 (cannot start job - test mode)'

- id: moab-cancel-refused
  rule: command-refused
  needles: ['ERROR: cannot cancel job ''']
  title: the resource manager did not cancel the job for the scheduler
  meaning: >-
    The scheduler asked Torque to delete the job, and that failed. The job has ended, its first node is down, or the
    scheduler's user is no Torque manager.
  advice: Run `qdel JOB`, which shows Torque's own reason.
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
  advice: If it is deferred or held, run `releasehold -a JOB` first.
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

- id: moab-node-stale
  rule: node-down
  needles: [has not been updated in]
  pattern: '(?:ALERT|WARNING): +node .*has not been updated'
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
  source: src/MRM.c
  example: |-
    05/03 10:00:01 ALERT:    RM state corruption.  job '7' has idle node 'n1' allocated (node forced to active state)
