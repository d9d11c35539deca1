---
- id: moab-maxjob-limit
  rule: job-limit-reached
  needles: [' MAXJOB limit of ']
  pattern: violates (?!idle|system)
  captures:
    value: limit of (\d+)
    holder: ' for ((?!partition)\w+ [\w.-]+)'
  subject: holder
  title: running jobs have reached the MAXJOB limit on jobs
  meaning: With this job, {holder|its owner} would pass the limit of {value|the policy} on jobs in use.
  advice: >-
    It starts as others end, unless it alone is above the limit. To raise it, find MAXJOB in USERCFG, GROUPCFG,
    ACCOUNTCFG, CLASSCFG or QOSCFG.
  whose: user
  source: src/moab/MPolicy.c
  example: 'job 7 violates active HARD MAXJOB limit of 64 for user bob (R: 16, U: 64)'

- id: moab-maxnode-limit
  rule: job-limit-reached
  needles: [' MAXNODE limit of ']
  pattern: violates (?!idle|system)
  captures:
    value: limit of (\d+)
    holder: ' for ((?!partition)\w+ [\w.-]+)'
  subject: holder
  title: running jobs have reached the MAXNODE limit on nodes
  meaning: With this job, {holder|its owner} would pass the limit of {value|the policy} on nodes in use.
  advice: >-
    It starts as others end, unless it alone is above the limit. To raise it, find MAXNODE in USERCFG, GROUPCFG,
    ACCOUNTCFG, CLASSCFG or QOSCFG.
  whose: user
  cases:
    - when: 'HARD MAXNODE limit .*\(R(?:eq)?: (?P<wanted>\d+),? (?:U|InUse): 0\)'
      title: the job alone is above the MAXNODE limit on nodes
      meaning: >-
        The job needs {wanted}, and {holder|its owner} may use only {value}. Nothing is in use, so waiting will not help.
      advice: Ask for less, or raise MAXNODE in USERCFG, GROUPCFG, ACCOUNTCFG, CLASSCFG or QOSCFG.
      example: 'job 7 violates active HARD MAXNODE limit of 64 for user alice (R: 96, U: 0)'
  source: src/moab/MPolicy.c
  example: 'job 7 violates active HARD MAXNODE limit of 64 for user bob (R: 16, U: 64)'

- id: moab-maxpe-limit
  rule: job-limit-reached
  needles: [' MAXPE limit of ']
  pattern: violates (?!idle|system)
  captures:
    value: limit of (\d+)
    holder: ' for ((?!partition)\w+ [\w.-]+)'
  subject: holder
  title: running jobs have reached the MAXPE limit on processor equivalents
  meaning: >-
    With this job, {holder|its owner} would pass the limit of {value|the policy} on processor equivalents
    in use.
  advice: >-
    It starts as others end, unless it alone is above the limit. To raise it, find MAXPE in USERCFG, GROUPCFG,
    ACCOUNTCFG, CLASSCFG or QOSCFG.
  whose: user
  cases:
    - when: 'HARD MAXPE limit .*\(R(?:eq)?: (?P<wanted>\d+),? (?:U|InUse): 0\)'
      title: the job alone is above the MAXPE limit on processor equivalents
      meaning: >-
        The job needs {wanted}, and {holder|its owner} may use only {value}. Nothing is in use, so waiting will not help.
      advice: Ask for less, or raise MAXPE in USERCFG, GROUPCFG, ACCOUNTCFG, CLASSCFG or QOSCFG.
      example: 'job 7 violates active HARD MAXPE limit of 64 for user alice (R: 96, U: 0)'
  source: src/moab/MPolicy.c
  example: 'job 7 violates active HARD MAXPE limit of 64 for user bob (R: 16, U: 64)'

- id: moab-maxproc-limit
  rule: job-limit-reached
  needles: [' MAXPROC limit of ']
  pattern: violates (?!idle|system)
  captures:
    value: limit of (\d+)
    holder: ' for ((?!partition)\w+ [\w.-]+)'
  subject: holder
  title: running jobs have reached the MAXPROC limit on processors
  meaning: With this job, {holder|its owner} would pass the limit of {value|the policy} on processors in use.
  advice: >-
    It starts as others end, unless it alone is above the limit. To raise it, find MAXPROC in USERCFG, GROUPCFG,
    ACCOUNTCFG, CLASSCFG or QOSCFG.
  whose: user
  cases:
    - when: 'HARD MAXPROC limit .*\(R(?:eq)?: (?P<wanted>\d+),? (?:U|InUse): 0\)'
      title: the job alone is above the MAXPROC limit on processors
      meaning: >-
        The job needs {wanted}, and {holder|its owner} may use only {value}. Nothing is in use, so waiting will not help.
      advice: Ask for less, or raise MAXPROC in USERCFG, GROUPCFG, ACCOUNTCFG, CLASSCFG or QOSCFG.
      example: 'job 7 violates active HARD MAXPROC limit of 64 for user alice (R: 96, U: 0)'
  source: src/moab/MPolicy.c
  example: 'job 7 violates active HARD MAXPROC limit of 64 for user bob (R: 16, U: 64)'

- id: moab-maxps-limit
  rule: job-limit-reached
  needles: [' MAXPS limit of ']
  pattern: violates (?!idle|system)
  captures:
    value: limit of (\d+)
    holder: ' for ((?!partition)\w+ [\w.-]+)'
  subject: holder
  title: running jobs have reached the MAXPS limit on processor-seconds
  meaning: >-
    With this job, {holder|its owner} would pass the limit of {value|the policy} on processor-seconds in use.
  advice: >-
    It starts as others end, unless it alone is above the limit. To raise it, find MAXPS in USERCFG, GROUPCFG,
    ACCOUNTCFG, CLASSCFG or QOSCFG.
  whose: user
  cases:
    - when: 'HARD MAXPS limit .*\(R(?:eq)?: (?P<wanted>\d+),? (?:U|InUse): 0\)'
      title: the job alone is above the MAXPS limit on processor-seconds
      meaning: >-
        The job needs {wanted}, and {holder|its owner} may use only {value}. Nothing is in use, so waiting will not help.
      advice: Ask for less, or raise MAXPS in USERCFG, GROUPCFG, ACCOUNTCFG, CLASSCFG or QOSCFG.
      example: 'job 7 violates active HARD MAXPS limit of 64 for user alice (R: 96, U: 0)'
  source: src/moab/MPolicy.c
  example: 'job 7 violates active HARD MAXPS limit of 64 for user bob (R: 16, U: 64)'

- id: moab-maxwc-limit
  rule: job-limit-reached
  needles: [' MAXWC limit of ']
  pattern: violates (?!idle|system)
  captures:
    value: limit of (\d+)
    holder: ' for ((?!partition)\w+ [\w.-]+)'
  subject: holder
  title: running jobs have reached the MAXWC limit on walltime
  meaning: With this job, {holder|its owner} would pass the limit of {value|the policy} on walltime in use.
  advice: >-
    It starts as others end, unless it alone is above the limit. To raise it, find MAXWC in USERCFG, GROUPCFG,
    ACCOUNTCFG, CLASSCFG or QOSCFG.
  whose: user
  cases:
    - when: 'HARD MAXWC limit .*\(R(?:eq)?: (?P<wanted>\d+),? (?:U|InUse): 0\)'
      title: the job alone is above the MAXWC limit on walltime
      meaning: >-
        The job needs {wanted}, and {holder|its owner} may use only {value}. Nothing is in use, so waiting will not help.
      advice: Ask for less, or raise MAXWC in USERCFG, GROUPCFG, ACCOUNTCFG, CLASSCFG or QOSCFG.
      example: 'job 7 violates active HARD MAXWC limit of 64 for user alice (R: 96, U: 0)'
  source: src/moab/MPolicy.c
  example: 'job 7 violates active HARD MAXWC limit of 64 for user bob (R: 16, U: 64)'

- id: moab-maxmem-limit
  rule: job-limit-reached
  needles: [' MAXMEM limit of ']
  pattern: violates (?!idle|system)
  captures:
    value: limit of (\d+)
    holder: ' for ((?!partition)\w+ [\w.-]+)'
  subject: holder
  title: running jobs have reached the MAXMEM limit on memory
  meaning: With this job, {holder|its owner} would pass the limit of {value|the policy} on memory in use.
  advice: >-
    It starts as others end, unless it alone is above the limit. To raise it, find MAXMEM in USERCFG, GROUPCFG,
    ACCOUNTCFG, CLASSCFG or QOSCFG.
  whose: user
  cases:
    - when: 'HARD MAXMEM limit .*\(R(?:eq)?: (?P<wanted>\d+),? (?:U|InUse): 0\)'
      title: the job alone is above the MAXMEM limit on memory
      meaning: >-
        The job needs {wanted}, and {holder|its owner} may use only {value}. Nothing is in use, so waiting will not help.
      advice: Ask for less, or raise MAXMEM in USERCFG, GROUPCFG, ACCOUNTCFG, CLASSCFG or QOSCFG.
      example: 'job 7 violates active HARD MAXMEM limit of 64 for user alice (R: 96, U: 0)'
  source: src/moab/MPolicy.c
  example: 'job 7 violates active HARD MAXMEM limit of 64 for user bob (R: 16, U: 64)'

- id: moab-idle-limit
  rule: job-limit-reached
  needles: [violates idle]
  captures:
    limit: (MAX\w+)
    holder: ' for ((?!partition)\w+ [\w.-]+)'
    value: limit of (\d+)
  subject: limit
  title: too many jobs of one owner wait, so the rest are blocked
  meaning: >-
    The idle limit {limit|of a policy} lets only some jobs of {holder|that owner} be eligible at once. Its value is
    {value|-}.
  advice: They become eligible as others start. Find the limit in USERCFG, GROUPCFG, CLASSCFG or QOSCFG.
  whose: user
  source: src/moab/MPolicy.c
  example: job 7 violates idle HARD MAXIJOB limit of 1000 for user bob

- id: moab-system-limit
  rule: job-limit-reached
  needles: [SystemLimitsExceeded, violates system, MaxSystemJob]
  title: the job is larger or longer than any one job may be
  meaning: >-
    It passes SYSTEMMAXPROCPERJOB, SYSTEMMAXJOBWALLTIME, SYSTEMMAXPROCSECONDPERJOB or its class's maximum.
  advice: 'Ask for less, or raise the limit. Then: `releasehold -a JOB`.'
  whose: user
  source: src/moab/MPolicy.c
  example: 'job is deferred.  Reason:  SystemLimitsExceeded'

- id: moab-fairshare-cap
  rule: job-limit-reached
  needles: [' FS cap in partition']
  title: the job's owner has used more than its fair share cap
  meaning: An FSTARGET with a cap blocks jobs until the past usage has decayed.
  advice: See the usage in `diagnose -f`. Wait, or raise the cap.
  whose: user
  source: src/moab/MPolicy.c
  example: job 7 would violate user FS cap in partition DEFAULT

- id: moab-local-policy
  rule: job-limit-reached
  needles: [would violate 'local' fairness, violates local fairness policy]
  title: a policy that the site built into the scheduler blocks the job
  meaning: The site's own fairness code rejected it.
  advice: Ask who built the scheduler; the policy is in its Local.c.
  whose: user
  in_logs: 0
  source: src/moab/MPolicy.c
  example: job 7 would violate 'local' fairness policies
