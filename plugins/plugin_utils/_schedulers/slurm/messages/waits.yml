---
- id: slurm-waits-for-resources
  rule: job-waiting
  needles: [Resources]
  pattern: (?:^|\(|Reason=|(?:PENDING|\bPD)[ |,](?:[\d:-]+ )*)Resources(?:[),|]|$| Dependency=| \d| N/A)
  title: the job is next in line, and waits for busy nodes
  meaning: >-
    The CPUs, memory or GPUs that the job asks for are in use. If nodes look idle, a running job may hold all their
    memory, which it gets when neither it nor DefMemPerCPU sets an amount, or select/linear gives each job whole nodes.
  advice: '`squeue --start -j {job}` shows the expected start. Compare AllocTRES with CfgTRES in `scontrol show node`.'
  whose: user
  in_logs: 0
  weight: symptom
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (Resources)

- id: slurm-waits-for-priority
  rule: job-waiting
  needles: [Priority]
  pattern: (?:^|\(|Reason=|(?:PENDING|\bPD)[ |,](?:[\d:-]+ )*)Priority(?:[),|]|$| Dependency=| \d| N/A)
  title: jobs with a higher priority are ahead of the job
  meaning: Nodes that are free are kept for those jobs. This one starts early only if its time limit fits into the gap.
  advice: >-
    `sprio -j {job}` shows its priority, and `squeue --start -j {job}` the expected start. A shorter --time helps.
  whose: user
  in_logs: 0
  weight: remark
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (Priority)

- id: slurm-queued
  rule: job-waiting
  needles: [queued and waiting for resources]
  title: an interactive job waits in the queue
  meaning: The job was accepted, and cannot start yet.
  advice: '`squeue -j {job}` shows the reason, and `sinfo -R` the nodes that are out of service.'
  whose: user
  in_logs: 0
  weight: remark
  cleared_by: has been allocated resources
  overruled_by: [slurm-immediate-timed-out]
  source: src/srun/allocate.c
  example: 'srun: job 7 queued and waiting for resources'

- id: slurm-waits-for-dependency
  rule: job-waiting
  needles: [Dependency]
  pattern: (?:^|\(|Reason=|(?:PENDING|\bPD)[ |,](?:[\d:-]+ )*)Dependency(?:[),|]|$| Dependency=| \d| N/A)
  title: the job waits for another job that it depends on
  meaning: It was submitted with --dependency, and that condition is not met yet.
  advice: '`squeue -j {job} -o %E` names the other job.'
  whose: user
  in_logs: 0
  weight: symptom
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (Dependency)

- id: slurm-dependency-never
  rule: job-held
  needles: [DependencyNeverSat, Job dependency can't be satisfied]
  title: the job depends on a job that failed, so it will never start
  meaning: The other job ended in a way that the dependency does not accept, as when afterok follows a failure.
  advice: >-
    Repair the other job and submit both again. Cancel this one, or free it with `scontrol update jobid={job}
    dependency=`.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (DependencyNeverSatisfied)

- id: slurm-waits-for-begin
  rule: job-waiting
  needles: [BeginTime]
  pattern: (?:^|\(|Reason=|(?:PENDING|\bPD)[ |,](?:[\d:-]+ )*)BeginTime(?:[),|]|$| Dependency=| \d| N/A)
  title: the job's start time has not come yet
  meaning: >-
    It was submitted with --begin. A job that was requeued, as after a node's failure, also waits like this for two
    minutes.
  advice: See EligibleTime and Restarts in `scontrol show job {job}`.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (BeginTime)

- id: slurm-held-by-user
  rule: job-held
  needles: [JobHeldUser, Job is in held state]
  title: the job's owner has put it on hold
  meaning: It was submitted with --hold, or held with scontrol.
  advice: Run `scontrol release {job}`.
  whose: user
  in_logs: 0
  cleared_by: has been allocated resources
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (JobHeldUser)

- id: slurm-held-by-admin
  rule: job-held
  needles: [JobHeldAdmin]
  title: an administrator or Slurm itself has put the job on hold
  meaning: The job's priority was set to 0, and its owner cannot release it.
  advice: Read slurmctld's log for why. As an administrator, run `scontrol release {job}`.
  whose: site
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (JobHeldAdmin)

- id: slurm-launch-failed-held
  rule: job-launch-failure
  needles:
    - launch failed requeued held
    - launch_failed_requeued_held
    - JobLaunchFailure
    - launch failure limit exceeded
    - launch_failure_limit_exceeded
    - JobHoldMaxRequeue
  title: a node failed to launch the job, so Slurm held or ended it
  meaning: >-
    slurmd could not start the job. Most often the node's Prolog failed. Otherwise the node does not know the user, or
    lacks a folder that the job needs. A held job waits until it is released.
  advice: >-
    Find the node with `sacct -D -j {job} -o NodeList`, and read slurmd's log there. Repair it, and run `scontrol
    release {job}`.
  cases:
    - when: JobHoldMaxRequeue|limit.exceeded
      title: the job was requeued too often, so Slurm held it
      meaning: >-
        Its launch failed again and again, until MaxBatchRequeue was reached. Most often a Prolog fails, or the nodes do
        not start.
      example: |-
        JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
        7 batch a bob PD 0:00 1 (JobHoldMaxRequeue)
  whose: site
  in_logs: 0
  weight: symptom
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (launch failed requeued held)

- id: slurm-requeued-held
  rule: job-held
  needles:
    - requeued in held state
    - requeued_in_held_state
    - requeued in special exit state
    - requeued_in_special_exit_state
  title: the job was requeued and held
  meaning: Somebody ran scontrol requeuehold, or the job ended with a status that RequeueExitHold lists.
  advice: Read the job's output, and run `scontrol release {job}`.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (job requeued in held state)

- id: slurm-maintenance
  rule: job-waiting
  needles: [Reserved for maintenance, Reserved_for_maintenance, due to maintenance reservation]
  title: the job would not end before a maintenance reservation begins
  meaning: Its time limit reaches into a reservation for maintenance, so it waits until that is over.
  advice: See `scontrol show reservation`. With a --time that ends before it, the job can start now.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (ReqNodeNotAvail, Reserved for maintenance)

- id: slurm-nodes-unavailable
  rule: job-waiting
  needles:
    - ReqNodeNotAvail
    - Nodes required for job are DOWN
    - Nodes_required_for_job_are_DOWN
    - Required node not available
  fallback: true
  captures:
    nodes: UnavailableNodes:([\w.,\[\]-]*[\w\]])
  title: the nodes that the job needs are down, drained or reserved
  meaning: >-
    The job cannot start on {nodes|the nodes that fit it}, because they are down or drained, or are kept for a
    reservation or for jobs of a partition with a higher priority.
  advice: >-
    `sinfo -R` shows why nodes are out of service, and `scontrol show reservation` what is reserved. Repair and resume
    the nodes.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-nodes-silent
    - slurm-not-responding
    - slurm-node-drained
    - slurm-node-set-down
    - slurm-nodes-kept-for-others
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (ReqNodeNotAvail, UnavailableNodes:node[01-02])

- id: slurm-waits-for-reservation
  rule: job-waiting
  needles: [Reservation]
  pattern: (?:^|\(|Reason=|(?:PENDING|\bPD)[ |,](?:[\d:-]+ )*)Reservation(?:[),|]|$| Dependency=| \d| N/A)
  title: the job waits for its reservation
  meaning: The reservation that the job names has not begun, or has no free nodes.
  advice: See `scontrol show reservation`.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (Reservation)

- id: slurm-reservation-gone
  rule: job-held
  needles:
    - ReservationDeleted
    - ReservationInvalid
    - was deleted
    - was_deleted
    - was running under, has ended
    - ' is invalid'
  pattern: Reservation(?:Deleted|Invalid|[ _]\S+[ _](?:was|is invalid|which))
  title: the job's reservation was deleted or has ended
  meaning: The job names a reservation that no longer exists, so it is held.
  advice: Run `scontrol update jobid={job} reservation=` and `scontrol release {job}`, or submit it again.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (ReservationDeleted)
