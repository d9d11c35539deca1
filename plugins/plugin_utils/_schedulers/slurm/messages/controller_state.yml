---
- id: slurm-file-server-clock
  rule: cluster-clock-skew
  needles: [moved backwards by, The clock of the file system and this computer]
  pattern: modification time|clock of the file system
  captures:
    seconds: backwards by (\d+)
  title: the time of slurmctld's state file went backwards
  meaning: >-
    The saved jobs now have a time that is {seconds|more than 10} seconds earlier than before. The clock of the
    controller or its file server was set back, or another file system is mounted at StateSaveLocation.
  advice: Check what is mounted there. Run chrony or NTP on the controller and on the file server.
  whose: site
  source: src/slurmctld/job_mgr.c
  example: '[2025-03-04T10:00:01.123] error: The modification time of /state/job_state moved backwards by 90 seconds'

- id: slurm-state-shared
  rule: datastore-failure
  needles: [Bad job state save file time, Two primary slurmctld daemons might, Vestigial state files for]
  title: the files in StateSaveLocation are not as slurmctld left them
  meaning: >-
    slurmctld found job files that it did not write or does not know. Two controllers may act as the primary at once, or
    older state was copied back.
  advice: Run `scontrol ping`, and make sure that only one slurmctld is in control of that folder.
  cases:
    - when: Vestigial
      title: StateSaveLocation has files of a job that slurmctld does not know
      meaning: >-
        slurmctld was about to use the id of job {job|in the message}, and found its folder already there. Its saved
        jobs were lost or cleared while the folders stayed, or a second controller acts as the primary.
      example: '[2025-03-04T10:00:01.002] error: Vestigial state files for JobId=7, but no job record.'
  whose: site
  source: src/slurmctld/job_mgr.c
  example: >-
    [2025-03-04T10:00:01.123] error: Apparent duplicate JobId=7. Two primary slurmctld daemons might currently be active

- id: slurm-job-files-lost
  rule: datastore-failure
  needles: [Could not open script file for, Could not open environment file for, 'lost, state set to FAILED']
  title: a job's script or environment is missing from StateSaveLocation
  meaning: >-
    slurmctld no longer has the files of job {job|in the message}, so the job cannot run. The folder was cleaned, was
    full, or is not the one that it had at submission.
  advice: Submit the job again. Keep cleanup jobs away from StateSaveLocation.
  whose: site
  source: src/slurmctld/job_mgr.c
  example: '[2025-03-04T10:00:01.123] error: Script for JobId=7 lost, state set to FAILED'

- id: slurm-job-orphaned
  rule: job-state-stale
  needles: ['error: Orphan ', 'error: Registered PENDING ', ' on wrong node ']
  pattern: Orphan .* on node|Registered
  captures:
    node: node ([\w.-]+)
  title: a node runs a job that the controller does not have there
  meaning: >-
    The node {node|in the message} reported a job that slurmctld has forgotten or requeued, so that job is killed. The
    controller lost its state, or the node was out of reach for a long time.
  advice: If it concerns many jobs, check that StateSaveLocation was kept across slurmctld's restart.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/slurmctld/job_mgr.c
  example: '[2025-03-04T10:00:01.123] error: Orphan StepId=7.batch reported on node n1'

- id: slurm-jobs-aborted-by-change
  rule: job-failed
  needles:
    - due to change in socket/core configuration
    - due to use of unsupported GRES options
    - due to use of invalid GRES configuration
  captures:
    why: due to (.+)
  title: slurmctld ended jobs, because the configuration of their nodes changed
  meaning: 'After slurm.conf was changed, job {job|in the message} no longer fitted: {why}.'
  advice: Submit the jobs again. Drain nodes before changing their CPUs or GRES.
  whose: site
  source: src/slurmctld/read_config.c
  example: >-
    [2025-03-04T10:00:01.123] error: Aborting JobId=7 due to change in socket/core configuration of allocated nodes

- id: slurm-count-underflow
  rule: job-state-stale
  needles: [count underflow, memory is under-allocated, memory is overallocated]
  pattern: error.*(?:gres|GRES|[Nn]ode|CPU|cpu)
  title: slurmctld's count of what is in use on a node has gone wrong
  meaning: >-
    More CPUs, memory or GPUs were given back than the controller had counted, or it counts more memory in use than the
    node has. That follows a change of the node's configuration while jobs ran, or is a fault of the release.
  advice: If jobs wait although nodes are free, restart slurmctld, which counts again.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/stepmgr/gres_stepmgr.c
  example: '[2025-03-04T10:00:01.123] error: gres/gpu: job 7 dealloc node n1 GRES count underflow (0 < 1)'

- id: slurm-no-default-account
  rule: config-warning
  needles: [doesn't have a default account]
  pattern: 'error: User '
  captures:
    user: User ([\w.-]+)
  title: a user has no default account in the accounting database
  meaning: Jobs of {user|the user} that name no account are refused.
  advice: Run `sacctmgr modify user {user} set defaultaccount=ACCOUNT`.
  whose: site
  in_logs: 0
  source: src/common/assoc_mgr.c
  example: '[2025-03-04T10:00:01.123] error: User alice(2001) doesn''t have a default account'

- id: slurm-default-qos-closed
  rule: config-warning
  needles: [doesn't have access to it's default qos]
  captures:
    qos: default qos '([^']+)'
  title: an association's default QOS is not among those that it may use
  meaning: The default is {qos|a QOS} and the association's list lacks it, so jobs that name no QOS are refused.
  advice: Add that QOS to the association with sacctmgr, or change its DefaultQOS.
  whose: site
  in_logs: 0
  source: src/common/assoc_mgr.c
  example: '[2025-03-04T10:00:01.123] error: assoc 12 doesn''t have access to it''s default qos ''normal'''

- id: slurm-peer-name-unknown
  rule: host-name-resolution
  needles: ['Lookup failed for ', 'auth_get_host: Lookup failed']
  pattern: 'get_host: Lookup failed'
  captures:
    address: failed for ([\da-f.:]*[\da-f])
  title: a daemon cannot find the name that belongs to a caller's address
  meaning: >-
    The address {address|of the caller} has no reverse entry in DNS or /etc/hosts. Slurm goes on with the address. That
    matters where a partition's AllocNodes lists names.
  advice: Add the host to /etc/hosts or to reverse DNS on the controller.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: symptom
  source: src/plugins/auth/munge/auth_munge.c
  example: '[2025-03-04T10:00:01.123] error: slurm_auth_get_host: Lookup failed for 192.0.2.7'

- id: slurm-controller-not-told
  rule: server-unreachable
  needles:
    - Unable to send job complete message
    - Unable to send epilog complete message
    - failed sending step completion message
    - Error sending prolog completion notification
  title: a node cannot tell the controller that a job or its script has ended
  meaning: >-
    slurmctld is down, overloaded or out of reach from the node. The job keeps its state, often completing, until the
    message arrives.
  advice: Run `scontrol ping` on the node.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/slurmd/slurmstepd/mgr.c
  example: 'slurmstepd: error: Rank 0 failed sending step completion message directly to slurmctld, retrying'

- id: slurm-pid-file-corrupt
  rule: config-warning
  needles: [Possible corrupt pidfile]
  title: a daemon found an empty or damaged PID file
  meaning: An earlier start that failed left it behind. The daemon writes a new one and goes on.
  advice: Nothing is needed.
  whose: site
  in_logs: 0
  weight: remark
  source: src/common/daemonize.c
  example: '[2025-03-04T10:00:01.123] error: Possible corrupt pidfile `/run/slurmctld.pid'''

- id: slurm-mysql-host-unknown
  rule: datastore-failure
  needles: ['mysql_real_connect failed: 2005']
  captures:
    host: host '([^']+)'
  title: the name of slurmdbd's database host cannot be resolved
  meaning: StorageHost is {host|a name} in slurmdbd.conf, and that gives no address here.
  advice: Correct StorageHost, or add the name to DNS or /etc/hosts.
  whose: site
  source: src/database/mysql_common.c
  example: 'slurmdbd: error: mysql_real_connect failed: 2005 Unknown server host ''db'' (-2)'

- id: slurm-mysql-table-damaged
  rule: datastore-failure
  needles: [is marked as crashed, doesn't exist in engine]
  captures:
    table: Table '([^']+)'
  title: a table of the accounting database is damaged
  meaning: >-
    MySQL or MariaDB cannot read {table|a table}, as after a crash, a full disk or a copy of its files while it ran.
  advice: Stop slurmdbd, and keep a copy of the database's files. Then repair the table, or restore it from a dump.
  whose: site
  source: src/database/mysql_common.c
  example: 'slurmdbd: error: mysql_query failed: 1932 Table ''acct.qos_table'' doesn''t exist in engine'

- id: slurm-conversion-failed
  rule: datastore-failure
  needles: [issue converting tables, issue converting non-cluster tables]
  title: slurmdbd could not convert the accounting database to its release
  meaning: The upgrade of the tables stopped at a query that failed. The error just before this one names it.
  advice: Keep a dump of the database. Remove the cause of that error, and start slurmdbd again.
  whose: site
  weight: symptom
  source: src/plugins/accounting_storage/mysql/accounting_storage_mysql.c
  example: 'slurmdbd: error: issue converting tables before create'

- id: slurm-cluster-registered-twice
  rule: config-warning
  needles: [but I am already talking to that cluster]
  captures:
    cluster: for cluster (\S+)
  title: a controller registered with slurmdbd under a cluster name that is already connected
  meaning: >-
    That is harmless right after a restart of slurmctld. If it repeats, two controllers use the ClusterName {cluster}.
  advice: If it repeats, find the second controller and stop it. Do not rename the cluster that is in use.
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmdbd/proc_req.c
  example: >-
    slurmdbd: error: A new registration for cluster alpha CONN:9 just came in, but I am already talking to that cluster

- id: slurm-sack-missing
  rule: authentication-failure
  needles: [failed to connect to any sack sockets]
  title: with auth/slurm, no sackd or other Slurm daemon runs on this host to authenticate the command
  meaning: >-
    A command gets its credential from the socket of a local sackd, slurmd, slurmctld or slurmdbd. It found no such
    socket, so it cannot authenticate to the controller.
  advice: Start sackd on this host. In a container, mount /run/slurm from where it runs.
  whose: site
  in_logs: 0
  source: src/common/sack_api.c
  example: 'sinfo: error: failed to connect to any sack sockets'

- id: slurm-sack-folder
  rule: authentication-failure
  needles: [failed to create /run/, failed to change ownership of /run/, exists but is owned by]
  pattern: 'fatal: .*/run/'
  captures:
    path: (/run/[\w.-]+)
  title: a daemon cannot set up the folder for the socket of auth/slurm
  meaning: The folder {path} must exist or be creatable, and belong to root or to the user that the daemon runs as.
  advice: Give the unit a RuntimeDirectory, or create the folder for that user.
  whose: site
  source: src/plugins/auth/slurm/sack.c
  example: 'slurmctld: fatal: _prepare_run_dir: failed to create /run/slurmctld'

- id: slurm-key-set-malformed
  rule: authentication-failure
  needles:
    - failed to deserialize jwks file
    - failed to deserialize keys file
    - invalid JWKS file
    - failed to load kid field
    - kid fields must be unique
    - kty field must be oct
    - alg field must be HS256
  captures:
    what: 'fatal: (?:\w+: )?(.+)'
  title: the JWKS file with Slurm's keys is malformed
  meaning: 'The daemon cannot use its set of keys: {what|see the message}.'
  advice: >-
    Correct the JSON in that file. slurm.jwks must stay the same on every host. A file of AuthAltParameters can be
    fetched again from the identity provider.
  whose: site
  source: src/plugins/auth/jwt/auth_jwt.c
  example: 'slurmctld: fatal: kid fields must be unique'

- id: slurm-jwt-algorithm
  rule: authentication-failure
  needles: [cannot decode RS256 keys, cannot decode HS256 keys, no support for alg=]
  captures:
    algorithm: alg=(\w+)|decode (\w+) keys
  title: a JWT token is signed in a way for which the daemon has no key
  meaning: >-
    RS256 needs jwks in AuthAltParameters, and HS256 needs jwt_key. Slurm takes no other algorithm. The token uses
    {algorithm|-}.
  advice: If such tokens are meant to work here, set the missing one in slurm.conf and slurmdbd.conf.
  whose: site
  in_logs: 0
  source: src/plugins/auth/jwt/auth_jwt.c
  example: 'slurmctld: error: auth_p_verify: no jwks file loaded, cannot decode RS256 keys'

- id: slurm-jwt-headers
  rule: authentication-failure
  needles: [missing header user token, Rejecting ambiguous authentication request]
  title: a request to slurmrestd has no token, or has two
  meaning: It must carry exactly one of the headers X-SLURM-USER-TOKEN and Authorization.
  advice: Send one of them, with a token from `scontrol token`.
  whose: user
  in_logs: 0
  source: src/plugins/auth/jwt/http_auth_jwt.c
  example: 'slurmrestd: error: [localhost:40000] missing header user token: X-SLURM-USER-TOKEN'

- id: slurm-rest-unshare
  rule: daemon-down
  needles: [Unable to unshare System V namespace, Unable to unshare file descriptors]
  title: slurmrestd may not isolate itself, as happens in a container
  meaning: It calls unshare at its start, and the container or the unit forbids that.
  advice: Set SLURMRESTD_SECURITY=disable_unshare_sysv,disable_unshare_files for it.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/slurmrestd/slurmrestd.c
  example: 'slurmrestd: fatal: Unable to unshare System V namespace: Operation not permitted'

- id: slurm-backup-unreachable
  rule: server-unreachable
  needles: ['_shutdown_bu_thread:send/recv', '_shutdown_backup_controller:send/recv']
  captures:
    host: 'send/recv ([\w.-]+):'
  title: the primary slurmctld cannot reach a backup controller
  meaning: >-
    At its start, the primary tells each backup to stand by, and {host|one of them} did not answer. The primary works
    without it.
  advice: Start slurmctld on the backup, or remove its SlurmctldHost line.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: symptom
  source: src/slurmctld/controller.c
  example: 'slurmctld: error: _shutdown_bu_thread:send/recv head2: Connection refused'

- id: slurm-power-program-failed
  rule: hook-failure
  needles: ['power_save: program exit status of']
  captures:
    status: status of (\d+)
  title: ResumeProgram or SuspendProgram failed
  meaning: >-
    The site's program that starts or stops nodes ended with status {status}, so the nodes may not have changed their
    state.
  advice: Run it by hand as SlurmUser with a node's name, and read its own log.
  whose: site
  in_logs: 0
  source: src/slurmctld/power_save.c
  example: 'slurmctld: error: power_save: program exit status of 1'
