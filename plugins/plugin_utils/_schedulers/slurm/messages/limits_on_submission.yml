---
- id: slurm-qos-submit-limit
  rule: job-limit-reached
  needles: [QOSMaxSubmitJob, QOSGrpSubmitJobs, MaxSubmitJobsPerAccount]
  title: too many jobs are queued under the QOS's submit limit
  meaning: >-
    The user, the account or the whole QOS has as many jobs running and waiting as the QOS allows. Each task of an array
    counts.
  advice: See `sacctmgr show qos format=name,maxsubmitpu,maxsubmitpa,grpsubmit`. Submit fewer jobs at a time.
  cases:
    - when: QOSGrpSubmit
      title: the QOS has as many jobs in the queue as its GrpSubmitJobs allows
      meaning: The limit counts the running and waiting jobs of all its users, and each task of an array.
      example: 'sbatch: error: QOSGrpSubmitJobsLimit'
    - when: PerAccount
      title: the account has as many jobs in the queue as the QOS allows for one account
      meaning: >-
        MaxSubmitJobsPerAccount counts the running and waiting jobs of all the account's users, and each task of an
        array.
      example: 'sbatch: error: MaxSubmitJobsPerAccount'
  whose: user
  in_logs: 0
  overruled_by: [slurm-user-submit-limit]
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (QOSMaxSubmitJobPerUserLimit)

- id: slurm-assoc-submit-limit
  rule: job-limit-reached
  needles: [AssocMaxSubmitJob, AssocGrpSubmitJobs, AssocMaxSubmitJobLimit]
  title: too many jobs are queued under the account's submit limit
  meaning: >-
    The user or the account has as many jobs running and waiting as MaxSubmitJobs or GrpSubmitJobs allows. Sites set it
    to 0 to close an account, or to make users name another.
  advice: >-
    See `sacctmgr show assoc format=account,user,maxsubmit,grpsubmit`. Submit fewer jobs, or name the right account with
    -A.
  cases:
    - when: AssocGrpSubmit
      title: the account has as many jobs in the queue as its GrpSubmitJobs allows
      meaning: >-
        The limit counts the running and waiting jobs of all its users. Sites set it to 0 to close an account, or to
        make users name another.
      example: 'sbatch: error: AssocGrpSubmitJobsLimit'
    - when: AssocMaxSubmit
      title: the user has as many jobs in the queue as the association's MaxSubmitJobs allows
      meaning: >-
        The limit counts the running and waiting jobs of the user under that account, and each task of an array. Sites
        set it to 0 to close an account, or to make users name another.
      example: 'sbatch: error: AssocMaxSubmitJobLimit'
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (AssocMaxSubmitJobLimit)

- id: slurm-user-submit-limit
  rule: job-limit-reached
  needles: [QOSMaxSubmitJobPerU, QOSMaxSubmitJobPerUserLimit]
  title: the user has as many jobs in the queue as the QOS allows for one user
  meaning: >-
    MaxSubmitJobsPerUser of the job's QOS, or of its partition's QOS, is reached. It counts all the user's running and
    waiting jobs under that QOS, and each task of an array.
  advice: >-
    Wait until some have ended, or submit fewer at once. `sacctmgr show qos format=name,maxsubmitpu` shows the limit.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 'sbatch: error: QOSMaxSubmitJobPerUserLimit'
