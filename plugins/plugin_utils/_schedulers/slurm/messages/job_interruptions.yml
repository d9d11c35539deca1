---
- id: slurm-preempted
  rule: job-failed
  needles: [DUE TO PREEMPTION, PREEMPTED]
  title: the job was preempted by a job of higher priority
  meaning: The job ran in a partition or QOS whose jobs must give way to others.
  advice: Submit with --requeue and save work regularly, or use a partition that is not preempted.
  whose: user
  in_logs: 0
  source: src/slurmd/slurmstepd/req.c
  example: 'slurmstepd: error: *** JOB 7 ON node01 CANCELLED AT 2025-03-04T10:00:01 DUE TO PREEMPTION ***'

- id: slurm-node-failed
  rule: job-failed
  needles:
    - DUE TO NODE FAILURE
    - NODE_FAIL
    - on failed node
    - due to failure of node
    - Node failure on
    - Job killed due node failure
    - Reason=NodeDown
    - (NodeDown)
    - missing from batch node
    - due to node failure
  captures:
    host: (?:failed node|failure of node|failure on|batch node) ([\w.-]+)
  title: the job ended because one of its nodes failed
  meaning: >-
    The controller lost {host|a node of the job}: it crashed, rebooted, was set down or taken away by a cloud provider,
    or did not answer for SlurmdTimeout. It is not the job's fault, unless the job exhausted the node's memory.
  advice: Submit the job again. Read `sinfo -R`, slurmctld's log and the node's system log for that time.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-batch-job-missing, slurm-resume-timeout]
  source: src/slurmd/slurmstepd/req.c
  example: >-
    slurmstepd: error: *** JOB 7 ON node01 CANCELLED AT 2025-03-04T10:00:01 DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR
    DETAILS ***

- id: slurm-boot-failed
  rule: job-failed
  needles: [BOOT_FAIL]
  title: the job's nodes did not boot
  meaning: A node had to be started or rebooted for the job, and did not come up in time.
  advice: Read the log of ResumeProgram and `sinfo -R`, and submit the job again.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/slurmctld/job_mgr.c
  example: JobState=BOOT_FAIL Reason=None Dependency=(null)

- id: slurm-memory-error
  rule: job-failed
  needles: [UNCORRECTABLE MEMORY ERROR]
  title: a memory module of the job's node failed
  meaning: The hardware reported an error that it could not correct.
  advice: Drain the node, and have its memory tested.
  whose: site
  source: src/slurmd/slurmstepd/req.c
  example: 'slurmstepd: error: *** JOB 7 ON node01 UNCORRECTABLE MEMORY ERROR AT 2025-03-04T10:00:01 ***'

- id: slurm-requeued
  rule: job-failed
  needles: [DUE TO JOB REQUEUE]
  title: the job was stopped and put back into the queue
  meaning: >-
    Somebody ran scontrol requeue, or Slurm did so after a preemption or a node's failure. The script will run again
    from its start.
  advice: '`sacct -D -j {job}` lists each run, and slurmctld''s log has the reason.'
  whose: user
  in_logs: 0
  weight: symptom
  source: src/slurmd/slurmstepd/req.c
  example: 'slurmstepd: error: *** JOB 7 ON node01 CANCELLED AT 2025-03-04T10:00:01 DUE TO JOB REQUEUE ***'
  cases:
    - beside: submitit.*Caught signal
      title: submitit requeued the job after Slurm's warning signal
      meaning: >-
        The job got the signal that comes before its time limit or a preemption. submitit then put it back into the
        queue, and it will start again.
      example: |-
        submitit WARNING - Caught signal SIGUSR2 on n1: this job is preempted.
        slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-03-04T10:00:01 DUE TO JOB REQUEUE ***

- id: slurm-cancelled
  rule: job-failed
  needles: [CANCELLED AT, CANCELLED by, JobState=CANCELLED, CANCELLED+]
  pattern: CANCELLED AT (?!\S+ ?DUE ?TO)|CANCELLED by|=CANCELLED|CANCELLED\+
  captures:
    uid: CANCELLED by (\d+)
  title: the job or step was cancelled
  meaning: >-
    Somebody or something cancelled it, and Slurm names no limit as the reason. Usually that is scancel by its owner or
    an administrator, or the workflow tool that submitted it. It was cancelled by the uid {uid|-}. A step is also
    cancelled when one of its tasks aborts or the job's script ends.
  advice: >-
    `sacct -j {job} -o JobID,State%30` shows the uid that cancelled it. Look for an earlier error in the job's output
    too.
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-task-crashed
    - slurm-node-failed
    - slurm-pmix-task-aborted
    - slurm-step-ended-for-task
    - slurm-requeued
    - slurm-time-limit
    - slurm-preempted
    - slurm-over-memory-limit
    - slurm-cpu-binding
    - slurm-mpi-abort-called
  source: src/slurmd/slurmstepd/req.c
  example: 'slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-03-04T10:00:01 ***'
  cases:
    - when: CANCELLED by 0\b
      meaning: >-
        It was cancelled by root. That is an administrator, a tool of the site, or a node's slurmd after a failed
        launch.
      example: |-
        JobID State ExitCode
        7 CANCELLED by 0 0:0

- id: slurm-allocation-revoked
  rule: job-failed
  needles: [has been revoked]
  pattern: allocation \d+ has been revoked
  title: an interactive job's allocation has ended
  meaning: The job was cancelled, reached its time limit, or its nodes failed to start.
  advice: '`sacct -j {job}` shows which.'
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-nodes-unavailable
    - slurm-prolog-failed
    - slurm-wait-interrupted
    - slurm-partition-config
    - slurm-resume-timeout
    - slurm-node-failed
    - slurm-time-limit
    - slurm-immediate-timed-out
    - slurm-controller-prolog-killed-job
  source: src/srun/allocate.c
  example: 'salloc: Job allocation 7 has been revoked.'
