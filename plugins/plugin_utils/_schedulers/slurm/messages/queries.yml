---
- id: slurm-account-not-on-cluster
  rule: command-refused
  needles: [doesn't exist on cluster]
  captures:
    account: (?i:account) '?([\w.-]+)
    cluster: on cluster ([\w.-]+)
  title: the account has not been added to this cluster
  meaning: >-
    The account {account|in the command} has no association with the cluster {cluster|in the message}, so nothing can be
    put under it there. It may exist for another cluster, or without any.
  advice: Run `sacctmgr add account {account} cluster={cluster}` first.
  whose: user
  in_logs: 0
  source: src/plugins/accounting_storage/mysql/as_mysql_assoc.c
  example: 'sacctmgr: This account ''physics'' doesn''t exist on cluster alpha'

- id: slurm-query-user-unknown
  rule: command-refused
  needles: ['error: Invalid user: ', 'Invalid user id: ', 'error: Invalid user name:']
  pattern: '(?<!fatal: )Invalid user'
  captures:
    user: 'Invalid user(?: id| name)?: (\S+)'
  title: the command names a user that this host does not know
  meaning: >-
    The user {user|in the command} cannot be looked up here. The name is misspelt, or the directory service does not
    answer.
  advice: Run `id {user}` on that host.
  whose: user
  in_logs: 0
  source: src/sprio/opts.c
  example: 'squeue: error: Invalid user: bobb'

- id: slurm-query-state-unknown
  rule: command-refused
  needles:
    - Invalid job state specified
    - unrecognized job state value
    - unrecognized job reason value
    - is not supported / accounted
  captures:
    state: (?:specified:|value|job state) '?([A-Z_a-z]+)'?(?:$| is)
  title: the command filters by a job state or reason that does not exist
  meaning: The value {state|in the filter} is misspelt, or this command or release does not have it.
  advice: The command's manual page lists the states.
  whose: user
  in_logs: 0
  source: src/scancel/opt.c
  example: 'squeue: error: Invalid job state specified: WAITING'

- id: slurm-query-time-invalid
  rule: command-refused
  needles: [Invalid time specification (pos, requested is after end time]
  captures:
    what: '\(pos=\d+\): (.+)'
  title: a date or time in the command is malformed, or the start lies after the end
  meaning: Slurm cannot use {what|the times that were given}. It reads times such as 2025-03-04T10:00 or now-2days.
  advice: Correct the times. sacct's end time is now, unless -E gives another.
  cases:
    - when: Start time \((?P<start>[^)]+)\) requested is after end time \((?P<end>[^)]+)\)
      title: the query's start time lies after its end time
      meaning: It starts at {start} and ends at {end}. Without -E, the end is now.
      example: 'sacct: error: Start time (2025-03-05T00:00:00) requested is after end time (2025-03-04T00:00:00).'
  whose: user
  in_logs: 0
  source: src/common/parse_time.c
  example: 'sacct: Invalid time specification (pos=2): 04.03.2025'

- id: slurm-query-needs-job
  rule: command-refused
  needles: [No job identification provided, No active jobs match ALL job filters]
  captures:
    filters: 'including: (.{1,100})'
  title: scancel was given no job, or none matches its filters
  meaning: >-
    The job's id is missing, as when a script's variable is empty, or no waiting or running job fits all the filters.
  advice: Look the jobs up with squeue, and give their ids.
  cases:
    - when: No job identification
      title: scancel was given no job id
      meaning: Nothing names a job. Usually a script's variable was empty, or a pipe passed on an empty list.
      example: 'scancel: error: No job identification provided'
    - when: No active jobs match
      title: no waiting or running job matches scancel's filters
      meaning: The jobs have ended, or one of the filters does not fit them. The filters include {filters|-}.
      example: 'scancel: error: No active jobs match ALL job filters, including: name=a'
  whose: user
  in_logs: 0
  source: src/scancel/opt.c
  example: 'scancel: error: No job identification provided'

- id: slurm-no-steps-running
  rule: command-refused
  needles: [no steps running for job, couldn't get steps for job, No steps running for]
  title: sstat finds no running step of the job
  meaning: sstat reads only steps that run now. The job has ended, or has started nothing with srun.
  advice: Add .batch to the job's id for its script, or use sacct for a job that has ended.
  whose: user
  in_logs: 0
  source: src/sstat/sstat.c
  example: 'sstat: error: no steps running for job 7'

- id: slurm-accounting-word-unknown
  rule: command-refused
  needles:
    - 'Unknown condition: '
    - 'Unknown option: '
    - Use keyword 'where' to modify
    - Use keyword 'set' to modify
    - You didn't give me anything to set
  pattern: 'Unknown \w+: \w+=|Use keyword|anything to set'
  captures:
    word: 'Unknown (?:condition|option): (\S+)'
  title: sacctmgr does not know a word of the command, or finds it in the wrong place
  meaning: >-
    It cannot use {word|a word} there. The name is misspelt, belongs to another kind of entity or another release, or
    stands on the wrong side of "set" and "where".
  advice: Write `sacctmgr modify ENTITY where CONDITION set KEY=VALUE`, with the keys from its manual page.
  whose: user
  in_logs: 0
  source: src/sacctmgr/account_functions.c
  example: 'sacctmgr: Unknown option: MaxGPUs=2'

- id: slurm-accounting-qos-unknown
  rule: command-refused
  needles: [You gave a bad qos, You gave a bad default qos]
  captures:
    qos: qos '([^']+)'
  title: the command names a QOS that does not exist
  meaning: The accounting database has no QOS {qos|of that name}.
  advice: Run `sacctmgr add qos {qos}` first, or correct the name.
  whose: user
  in_logs: 0
  source: src/common/slurmdb_defs.c
  example: 'sacctmgr: error: You gave a bad qos ''long''. Use ''list qos'' to get complete list.'

- id: slurm-accounting-tres-unknown
  rule: command-refused
  needles: [no TRES id found for, is not a configured TRES type]
  captures:
    tres: found for (\S+)|weight '([^']+)'
  title: a limit or weight names a resource that accounting does not track
  meaning: >-
    The resource {tres|in the message} is misspelt, or is not listed in AccountingStorageTRES. GPUs are tracked only if
    gres/gpu is listed there.
  advice: >-
    Compare the name with `sacctmgr show tres`. To track it, add it to AccountingStorageTRES, and restart slurmctld.
  whose: user
  in_logs: 0
  source: src/common/slurmdb_defs.c
  example: 'sacctmgr: error: slurmdb_format_tres_str: no TRES id found for gres/gpu=2'

- id: slurm-accounting-busy
  rule: datastore-failure
  needles: [Database is busy or waiting for lock from other user]
  title: sacctmgr waits for the database, which is slow or locked
  meaning: >-
    The change has not ended after some seconds. Another sacctmgr may wait at its question with an open transaction, or
    a large query or purge is running.
  advice: Finish other sacctmgr sessions, and look at SHOW PROCESSLIST in the database.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/sacctmgr/common.c
  example: 'sacctmgr: Database is busy or waiting for lock from other user.'

- id: slurm-completion-log-off
  rule: command-refused
  needles: [Slurm job completion is disabled]
  title: sacct was asked for the job completion log, which is not set up
  meaning: The option -c reads the records of JobCompType, and slurm.conf sets none.
  advice: Leave out -c, or set JobCompType.
  whose: site
  in_logs: 0
  source: src/sacct/options.c
  example: Slurm job completion is disabled

- id: slurm-node-still-used
  rule: command-refused
  needles: [can't be delete because it's]
  captures:
    node: Node '([^']+)'
  title: a dynamic node cannot be deleted while a job or reservation has it
  meaning: The node {node|in the command} is still in use.
  advice: Drain it, wait for its jobs, and take it out of any reservation.
  whose: user
  in_logs: 0
  source: src/slurmctld/node_mgr.c
  example: 'slurmctld: error: Node ''n1'' can''t be delete because it''s still in use.'
