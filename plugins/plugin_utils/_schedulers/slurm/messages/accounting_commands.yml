---
- id: slurm-account-has-jobs
  rule: command-refused
  needles: ['Job(s) active, cancel job(s) before remove', 'Job(s) running, cancel job(s) before remove']
  title: an association cannot be removed while it has jobs
  meaning: The database has running or pending jobs of that user or account.
  advice: Wait for them. If the controller no longer has them, see `sacctmgr show runawayjobs`.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sacctmgr: Error with request: Job(s) active, cancel job(s) before remove'

- id: slurm-default-in-use
  rule: command-refused
  needles:
    - You can not remove the default account of a user
    - would not have access to their default qos
    - don't have access to their default qos
  title: the change would take away a user's default account or QOS
  meaning: Every user needs a default account, and a default QOS that the user may use.
  advice: Set another DefaultAccount or DefaultQOS first.
  cases:
    - when: default qos
      title: the change would leave users with a default QOS that they may not use
      meaning: >-
        An association's default QOS must be among those that it may use. Either the default is not in its list, or the
        change takes it out.
      example: >-
        sacctmgr: error: This request would make it so some associations would not have access to their default qos.
    - when: default account
      title: a user's default account cannot be removed
      meaning: The user has other accounts, and one of them must become the default first.
      example: 'sacctmgr: error: You can not remove the default account of a user'
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sacctmgr: Error with request: You can not remove the default account of a user'

- id: slurm-account-parent
  rule: command-refused
  needles:
    - Invalid parent account specified
    - Account already child of parent account
    - 'Parent Account '
    - This account '
  pattern: parent account|doesn't exist
  title: the account that the command names does not exist, or is the parent already
  meaning: sacctmgr needs an existing account on that cluster, and a parent other than the present one.
  advice: See `sacctmgr show assoc tree`, and add the account first.
  cases:
    - when: already child
      title: the account is already under that parent
      meaning: sacctmgr was asked to move the account to where it is, so nothing changed.
      advice: Nothing needs to be done.
      example: 'sacctmgr: error: Account already child of parent account specified'
    - when: (?:Parent Account|This account) '?(?P<name>[\w.-]+)'? doesn't exist
      title: the account that the command names does not exist
      meaning: The accounting database has no account {name}. It must be added first.
      example: |-
        $ sacctmgr add user bob account=physics
         This account 'physics' doesn't exist.
  whose: user
  in_logs: 0
  overruled_by: [slurm-account-not-on-cluster]
  source: src/common/slurm_errno.c
  example: 'sacctmgr: Problem adding accounts: Invalid parent account specified'

- id: slurm-accounting-change-refused
  rule: command-refused
  needles:
    - Can only change one at a time
    - Unacceptable name given
    - more than 100% of a resource
    - Coordinators can not increase job limits
    - Cluster deleted, commit/rollback immediately
  captures:
    why: ': ([^:]{20,100})$'
  title: slurmdbd refused a change to the accounting data
  meaning: 'It answered: {why|see the message}. Nothing was changed.'
  advice: Correct the command. Only an administrator can go beyond the parent account's limits.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sacctmgr: Error with request: Coordinators can not increase job limits beyond the parent ones'

- id: slurm-nothing-changed
  rule: command-refused
  needles:
    - Nothing new added
    - Nothing modified
    - Nothing deleted
    - Request didn't affect anything
    - already exists. Not adding
  title: sacctmgr found nothing to change
  meaning: >-
    What was to be added exists already, or nothing matches the condition. sacctmgr then exits with 1, although nothing
    is broken.
  advice: Look with `sacctmgr show assoc`. Names are stored in lower case.
  cases:
    - when: Nothing new added|already exists
      title: what sacctmgr was to add exists already
      meaning: The database has it, so nothing was added. sacctmgr may then exit with 1, although nothing is broken.
      example: |-
        $ sacctmgr -i add cluster alpha
         Nothing new added.
    - when: Nothing (?:modified|deleted)
      title: nothing matches the sacctmgr command's condition
      meaning: >-
        Usually no user, account or QOS fits all the names after where. Less often, the change makes no difference.
      example: |-
        $ sacctmgr -i modify user bob set MaxJobs=2
         Nothing modified
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-account-not-on-cluster]
  source: src/sacctmgr/user_functions.c
  example: 'sacctmgr: Nothing new added.'

- id: slurm-field-unknown
  rule: command-refused
  needles:
    - Invalid field requested
    - GRES has been removed, please use
    - GRES is deprecated, please use
    - Invalid job format specification
    - Invalid node format specification
  captures:
    field: 'requested: "([^"]*)"|: (\w+GRES) |specification: (\S+)'
  title: the output format names a field that this Slurm release does not have
  meaning: >-
    This Slurm release has no output field {field|of that name}. The name is misspelt, or belongs to an older or newer
    release.
  advice: '`sacct -e` lists the fields. AllocTRES and ReqTRES replace AllocGRES and ReqGRES.'
  whose: user
  in_logs: 0
  overruled_by: [slurm-gres-field-removed]
  source: src/sacct/options.c
  example: 'sacct: fatal: AllocGRES has been removed, please use AllocTRES'

- id: slurm-cluster-unknown
  rule: command-refused
  needles:
    - Invalid cluster name
    - can't be reached now, or it is an invalid entry for --cluster
    - No eligible clusters for federated job
    - Invalid cluster feature specification
    - Not a valid federated job
    - No cluster '
    - it is an invalid entry for SLURM_CLUSTERS
    - No clusters can be reached now
  captures:
    cluster: No cluster '([^']+)'|'([^']+)' can't be reached
  title: the cluster that the command names is unknown or cannot take the job
  meaning: >-
    --clusters asks slurmdbd for that cluster's controller. No such cluster is registered and up, or none has the
    features. The command names {cluster|-}.
  advice: See `sacctmgr show cluster`, or leave out -M and SLURM_CLUSTERS.
  cases:
    - when: No cluster '(?P<name>[^']+)'
      title: the cluster that the command names is not in the accounting database
      meaning: >-
        slurmdbd knows no cluster {name}. The name after -M or in SLURM_CLUSTERS is misspelt, or belongs to another
        site.
      example: 'sbatch: error: No cluster ''beta'' known by database.'
    - when: cluster feature|No eligible clusters
      title: no cluster of the federation fits the job
      meaning: None of the clusters that the job may use is active and has the features of its --cluster-constraint.
      example: 'sbatch: error: Batch job submission failed: Invalid cluster feature specification'
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: No cluster ''other'' known by database.'

- id: slurm-federation-refused
  rule: command-refused
  needles: [Too many clusters in federation, Clusters can only be assigned to one federation]
  title: the cluster cannot join that federation
  meaning: A cluster belongs to at most one federation, and a federation has at most 63 clusters.
  advice: See `sacctmgr show federation`.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sacctmgr: Error with request: Clusters can only be assigned to one federation'

- id: slurm-rest-url-unknown
  rule: command-refused
  needles: [Unable to find requested URL, Requested HTTP query method is not supported]
  title: slurmrestd has no such path, usually because the API version differs
  meaning: Each Slurm release serves only a few versions of the API, such as v0.0.41.
  advice: Ask /openapi/v3 for the paths that exist.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'slurmrestd: error: Unable to find requested URL endpoint.'

- id: slurm-rest-request-malformed
  rule: command-refused
  needles:
    - Query empty or not RFC7320 compliant
    - Failure during parsing
    - Jobs description entry not found
    - Data parser expect
    - Data parser unable to parse invalid flag
    - Unable to convert Data type
    - Request matched more than one object
    - 'Request to parse '
  captures:
    what: ((?:Query empty|Jobs description entry|Data parser|Unable to convert Data|Request matched|Request to parse)[^".]{1,90})
  title: a request to slurmrestd does not fit the API's schema
  meaning: >-
    A field is missing, has the wrong type, or matches several objects. The fields change between versions of the API.
    slurmrestd says: {what|-}.
  advice: Compare the request with /openapi/v3 of this slurmrestd.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'slurmrestd: error: Jobs description entry not found, empty or not dictionary or list'

- id: slurm-internal-error
  rule: job-launch-failure
  needles: ['Slurm internal error, contact system administrator']
  title: slurmctld met an internal error
  meaning: The request failed inside the controller or one of its plugins.
  advice: Read slurmctld's log at that time.
  whose: site
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Slurm internal error, contact system administrator'
