---
- id: slurm-qos-group-resources
  rule: job-limit-reached
  needles: [QOSGrp]
  pattern: QOSGrp(?:Cpu|CPU|Mem|Node|GRES|Lic|Bill|Energy|BB|Unknown)(?![A-Za-z]*Minutes)
  captures:
    resource: (?:Grp|Max|Min)(Cpu|CPU|Mem(?:ory)?|Node|GRES|License|Billing|Energy|BB|Unknown)
  title: the running jobs of the job's QOS use all that its GrpTRES limit allows
  meaning: >-
    With this job, the jobs of its QOS would together pass the limit on {resource|a resource}. It starts when others
    end, unless it is above the limit by itself.
  advice: See `sacctmgr show qos format=name,grptres%40`. Wait, ask for less, or raise the limit.
  whose: user
  in_logs: 0
  overruled_by: [slurm-over-limit-by-itself]
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (QOSGrpCpuLimit)

- id: slurm-qos-budget
  rule: job-limit-reached
  needles: [QOSGrp, group max TRES(]
  pattern: QOSGrp(?:(?:Cpu|CPU|Mem|Node|GRES|Lic|Bill|Energy|BB|Unknown)[A-Za-z]*?(?<!Run)Minutes|Wall)|group max TRES
  captures:
    resource: (?:Grp|Max|Min)(Cpu|CPU|Mem(?:ory)?|Node|GRES|License|Billing|Energy|BB|Unknown)
  title: the job's QOS has used up its allocation of time
  meaning: >-
    What is left of the QOS's budget of {resource|run time} minutes, in GrpTRESMins or GrpWall, does not cover this
    job's whole time limit.
  advice: >-
    Compare the usage in `scontrol show assoc_mgr` with `sacctmgr show qos format=name,grptresmins%40,grpwall`. Ask for
    less time, or for a larger allocation.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (QOSGrpBillingMinutes)

- id: slurm-qos-running-minutes
  rule: job-limit-reached
  needles: [QOSGrp]
  pattern: QOSGrp[A-Za-z]+RunMinutes
  captures:
    resource: (?:Grp|Max|Min)(Cpu|CPU|Mem(?:ory)?|Node|GRES|License|Billing|Energy|BB|Unknown)
  title: the running jobs of the job's QOS have booked all the time that GrpTRESRunMins allows
  meaning: >-
    The limit counts {resource|a resource} times the remaining minutes of all running jobs. It frees up as they run.
  advice: See `sacctmgr show qos format=name,grptresrunmins%40`. A shorter --time starts sooner.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (QOSGrpCPURunMinutesLimit)

- id: slurm-qos-group-jobs
  rule: job-limit-reached
  needles: [QOSGrpJobsLimit]
  title: the job's QOS runs as many jobs as its GrpJobs limit allows
  meaning: The job starts when another of them ends. With a limit of 0, none ever does.
  advice: See `sacctmgr show qos format=name,grpjobs`. Wait, or raise the limit.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (QOSGrpJobsLimit)

- id: slurm-qos-job-too-large
  rule: job-limit-reached
  needles: [QOSMax]
  pattern: QOSMax(?:Cpu|CPU|Mem|Node|GRES|Lic|Bill|Energy|BB|Unknown)[A-Za-z]*Per(?:Job|Node)
  captures:
    resource: (?:Grp|Max|Min)(Cpu|CPU|Mem(?:ory)?|Node|GRES|License|Billing|Energy|BB|Unknown)
    gpus: (GRES)
  title: the job asks for more than its QOS allows for one job
  meaning: >-
    The request for {resource|a resource} is above what its QOS allows for one job, in MaxTRES, MaxTRESPerNode or
    MaxTRESMins. So the job is refused or never starts. Here {gpus|-} usually means GPUs.
  advice: >-
    See `sacctmgr show qos format=name,maxtres%30,maxtrespernode%30,maxtresmins%30`. Ask for less, or use another QOS.
  cases:
    - when: MinutesPerJob
      title: the job's size times its time limit is above what its QOS allows for one job
      meaning: >-
        MaxTRESMins caps {resource|a resource} times minutes for each job. A shorter time limit or a smaller job fits.
      example: 'sbatch: error: QOSMaxCpuMinutesPerJobLimit'
    - when: QOSMax[A-Za-z]+PerNode
      title: the job asks for more on one node than its QOS allows
      meaning: >-
        The request for {resource|a resource} on each node is above MaxTRESPerNode. So the job is refused or never
        starts.
      example: 'sbatch: error: QOSMaxCpuPerNode'
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (QOSMaxCpuPerJobLimit)

- id: slurm-qos-job-too-long
  rule: job-limit-reached
  needles: [QOSMaxWall, QOSMaxWallDurationPerJobLimit]
  title: the job asks for more time than its QOS allows
  meaning: >-
    The job's time limit is above MaxWall of its QOS, so it is refused or never starts. A job without --time gets the
    partition's limit.
  advice: See `sacctmgr show qos format=name,maxwall`. Lower it with `scontrol update jobid={job} timelimit=TIME`.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (QOSMaxWallDurationPerJobLimit)

- id: slurm-assoc-group-resources
  rule: job-limit-reached
  needles: [AssocGrp]
  pattern: AssocGrp(?:Cpu|CPU|Mem|Node|GRES|Lic|Bill|Energy|BB|Unknown)(?![A-Za-z]*Minutes)
  captures:
    resource: (?:Grp|Max|Min)(Cpu|CPU|Mem(?:ory)?|Node|GRES|License|Billing|Energy|BB|Unknown)
  title: the running jobs of the job's account use all that its GrpTRES limit allows
  meaning: >-
    With this job, the jobs of its account or of the user's association would together pass the limit on {resource|a
    resource}. It starts when others end, unless it is above the limit by itself.
  advice: See `sacctmgr show assoc tree format=account,user,grptres%40`. Wait, ask for less, or raise the limit.
  whose: user
  in_logs: 0
  overruled_by: [slurm-over-limit-by-itself]
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (AssocGrpCpuLimit)

- id: slurm-assoc-budget
  rule: job-limit-reached
  needles: [AssocGrp]
  pattern: AssocGrp(?:(?:Cpu|CPU|Mem|Node|GRES|Lic|Bill|Energy|BB|Unknown)[A-Za-z]*?(?<!Run)Minutes|Wall)
  captures:
    resource: (?:Grp|Max|Min)(Cpu|CPU|Mem(?:ory)?|Node|GRES|License|Billing|Energy|BB|Unknown)
  title: the job's account has used up its allocation of time
  meaning: >-
    What is left of the account's budget of {resource|run time} minutes, in GrpTRESMins or GrpWall, does not cover this
    job's whole time limit.
  advice: >-
    Compare the usage in `scontrol show assoc_mgr` with `sacctmgr show assoc tree
    format=account,user,grptresmins%40,grpwall`. Ask for less time, or for a larger allocation.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (AssocGrpBillingMinutes)

- id: slurm-assoc-running-minutes
  rule: job-limit-reached
  needles: [AssocGrp]
  pattern: AssocGrp[A-Za-z]+RunMinutes
  captures:
    resource: (?:Grp|Max|Min)(Cpu|CPU|Mem(?:ory)?|Node|GRES|License|Billing|Energy|BB|Unknown)
  title: the running jobs of the job's account have booked all the time that GrpTRESRunMins allows
  meaning: >-
    The limit counts {resource|a resource} times the remaining minutes of all running jobs. It frees up as they run.
  advice: See `sacctmgr show assoc tree format=account,user,grptresrunmins%40`. A shorter --time starts sooner.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (AssocGrpCPURunMinutesLimit)

- id: slurm-assoc-group-jobs
  rule: job-limit-reached
  needles: [AssocGrpJobsLimit]
  title: the job's account runs as many jobs as its GrpJobs limit allows
  meaning: The job starts when another of them ends. With a limit of 0, none ever does.
  advice: See `sacctmgr show assoc tree format=account,user,grpjobs`. Wait, or raise the limit.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (AssocGrpJobsLimit)

- id: slurm-assoc-job-too-large
  rule: job-limit-reached
  needles: [AssocMax]
  pattern: AssocMax(?:Cpu|CPU|Mem|Node|GRES|Lic|Bill|Energy|BB|Unknown)[A-Za-z]*Per(?:Job|Node)
  captures:
    resource: (?:Grp|Max|Min)(Cpu|CPU|Mem(?:ory)?|Node|GRES|License|Billing|Energy|BB|Unknown)
  title: the job asks for more than its account allows for one job
  meaning: >-
    The request for {resource|a resource} is above MaxTRES, MaxTRESPerNode or MaxTRESMins of its account or of the
    user's association, so the job will never start.
  advice: >-
    See `sacctmgr show assoc tree format=account,user,maxtres%30,maxtrespernode%30,maxtresmins%30`. Ask for less, or use
    another account.
  cases:
    - when: MinutesPerJob
      title: the job's size times its time limit is above what its account allows for one job
      meaning: >-
        MaxTRESMins caps {resource|a resource} times minutes for each job. A shorter time limit or a smaller job fits.
      example: 'sbatch: error: AssocMaxCpuMinutesPerJobLimit'
    - when: AssocMax[A-Za-z]+PerNode
      title: the job asks for more on one node than its account allows
      meaning: >-
        The request for {resource|a resource} on each node is above MaxTRESPerNode. So the job is refused or never
        starts.
      example: 'sbatch: error: AssocMaxCpuPerNode'
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (AssocMaxCpuPerJobLimit)

- id: slurm-assoc-job-too-long
  rule: job-limit-reached
  needles: [AssocMaxWall, AssocMaxWallDurationPerJobLimit]
  title: the job asks for more time than its account allows
  meaning: >-
    The job's time limit is above MaxWall of its account or of the user's association, so it will never start. A job
    without --time gets the partition's limit.
  advice: >-
    See `sacctmgr show assoc tree format=account,user,maxwall`. Lower it with `scontrol update jobid={job}
    timelimit=TIME`.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (AssocMaxWallDurationPerJobLimit)

- id: slurm-qos-user-resources
  rule: job-limit-reached
  needles: [QOSMax]
  pattern: QOSMax(?:Cpu|CPU|Mem|Node|GRES|Lic|Bill|Energy|BB|Unknown)[A-Za-z]*PerU
  captures:
    resource: (?:Grp|Max|Min)(Cpu|CPU|Mem(?:ory)?|Node|GRES|License|Billing|Energy|BB|Unknown)
    gpus: (GRES)
  title: the user's jobs use all that the QOS allows for one user
  meaning: >-
    With this job, the user would pass MaxTRESPerUser for {resource|a resource}. Here {gpus|-} usually means GPUs. It
    starts when the user's other jobs end, unless it is above the limit by itself.
  advice: See `sacctmgr show qos format=name,maxtrespu%40`. Wait, or ask for less.
  whose: user
  in_logs: 0
  overruled_by: [slurm-over-limit-by-itself]
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (QOSMaxGRESPerUser)

- id: slurm-qos-user-jobs
  rule: job-limit-reached
  needles: [QOSMaxJobsPerU]
  title: the user runs as many jobs as the QOS allows for one user
  meaning: The job starts when another job of that user ends.
  advice: See `sacctmgr show qos format=name,maxjobspu`. Wait, or raise the limit.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (QOSMaxJobsPerUserLimit)

- id: slurm-assoc-user-jobs
  rule: job-limit-reached
  needles: [AssocMaxJobsLimit]
  title: the user runs as many jobs as the association's MaxJobs allows
  meaning: The job starts when another job of that user ends. With a limit of 0, none ever does.
  advice: See `sacctmgr show assoc format=account,user,maxjobs`. Wait, or raise the limit.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (AssocMaxJobsLimit)

- id: slurm-qos-minimum
  rule: job-limit-reached
  needles: [QOSMin]
  captures:
    resource: (?:Grp|Max|Min)(Cpu|CPU|Mem(?:ory)?|Node|GRES|License|Billing|Energy|BB|Unknown)
    gpus: (GRES)
  title: the job asks for less than its QOS requires
  meaning: >-
    The QOS of the job or its partition has a minimum for {resource|a resource} in MinTRES, and the job asks for less.
    With {gpus|-}, that usually means that a GPU partition was used without asking for a GPU.
  advice: >-
    See `sacctmgr show qos format=name,mintres%30`. Ask for at least that, as with --gres=gpu:1, or use another
    partition.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (QOSMinGRES)

- id: slurm-qos-account-resources
  rule: job-limit-reached
  needles: [PerAccount]
  pattern: Max(?:Jobs|(?:Cpu|CPU|Mem|Node|GRES|Lic|Bill|Energy|BB|Unknown)[a-z]*)PerAccount
  captures:
    resource: (?:Grp|Max|Min)(Cpu|CPU|Mem(?:ory)?|Node|GRES|License|Billing|Energy|BB|Unknown)
  title: the account's jobs use all that the QOS allows for one account
  meaning: >-
    With this job, the account would pass the QOS's limit on {resource|running jobs}. It starts when other jobs of the
    account end.
  advice: See `sacctmgr show qos format=name,maxtrespa%40,maxjobspa`. Wait, or ask for less.
  whose: user
  in_logs: 0
  overruled_by: [slurm-over-limit-by-itself]
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (MaxCpuPerAccount)

- id: slurm-qos-running-minutes-each
  rule: job-limit-reached
  needles: [RunMinsPerAccount, RunMinsPerUser]
  pattern: \bMax[A-Za-z]+RunMinsPer
  captures:
    resource: (?:Grp|Max|Min)(Cpu|CPU|Mem(?:ory)?|Node|GRES|License|Billing|Energy|BB|Unknown)
  title: the running jobs of the user or account have booked all the time that the QOS allows
  meaning: >-
    The limit counts {resource|a resource} times the remaining minutes of the running jobs. It frees up as they run.
  advice: See the QOS in `scontrol show assoc_mgr flags=qos`. A shorter --time starts sooner.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (MaxCpuRunMinsPerUser)

- id: slurm-usage-threshold
  rule: job-limit-reached
  needles: [QOSUsageThreshold, breached requested QOS usage threshold]
  title: the account has used more than its share for this QOS
  meaning: The QOS admits only associations whose fair share is above its UsageThreshold.
  advice: See `sshare -l`. Use another QOS, or wait for the usage to decay.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (QOSUsageThreshold)

- id: slurm-limit-unnamed
  rule: job-limit-reached
  needles:
    - AssociationJobLimit
    - AssociationResourceLimit
    - AssociationTimeLimit
    - QOSJobLimit
    - QOSResourceLimit
    - QOSTimeLimit
    - AccountingPolicy
  title: a limit of the job's QOS or account holds it back
  meaning: The job would pass a limit on jobs, resources or time. The reason does not say which.
  advice: '`scontrol show assoc_mgr` shows each limit beside its use.'
  cases:
    - when: (?P<owner>Association|QOS)(?P<what>Job|Resource|Time)Limit
      meaning: The job would pass a {what} limit of its {owner}. The reason does not say which setting that is.
      example: |-
        JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
        7 batch a bob PD 0:00 1 (QOSResourceLimit)
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: 7 batch job.sh alice PD 0:00 1 (AssociationJobLimit)
