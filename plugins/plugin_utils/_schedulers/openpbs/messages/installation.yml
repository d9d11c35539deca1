# What OpenPBS prints while it is built, installed and first started.

- id: openpbs-auth-method
  rule: authentication-failure
  needles:
    - Authentication method not supported in connection
    - Encryption method not supported in connection
    - 'not allowed in connection '
    - does not support encrypt/decrypt of data
  pattern: method|METHOD
  title: a method of authentication or encryption is not supported
  meaning: >-
    The other side does not support the PBS_AUTH_METHOD or PBS_ENCRYPT_METHOD of this one, or PBS_ENCRYPT_METHOD names
    a method that cannot encrypt.
  advice: Make these settings and PBS_SUPPORTED_AUTH_METHODS agree in /etc/pbs.conf on all hosts.
  whose: site
  in_logs: 0
  cases:
    - when: does not support encrypt
      title: PBS_ENCRYPT_METHOD names a method that cannot encrypt
      meaning: The method in PBS_ENCRYPT_METHOD can only authenticate, as is the case with MUNGE.
      advice: Remove PBS_ENCRYPT_METHOD from /etc/pbs.conf, or name a method that encrypts.
      example: 'pbs_mom: The given PBS_ENCRYPT_METHOD = munge does not support encrypt/decrypt of data'
    - when: method (?P<method>\w+) not allowed in connection (?P<peer>\S+)
      title: a daemon connects with a method of authentication that is not allowed
      meaning: The daemon at {peer} uses {method}, which is not in PBS_SUPPORTED_AUTH_METHODS on this host.
      example: |-
        05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;tfd=7, Authentication method munge not allowed in connection 192.0.2.7:15003
  source: src/lib/Libtpp/tpp_router.c
  example: |-
    05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;tfd=7, Authentication method munge not allowed in connection 192.0.2.7:15003

- id: openpbs-comm-port-not-reserved
  rule: authentication-failure
  needles: ['Connection from non-reserved port, rejected']
  title: pbs_comm refuses a daemon that connects from an unprivileged port
  meaning: >-
    pbs_comm trusts only ports below 1024. The other daemon does not run as root, or NAT changes its port on the way.
  advice: Remove the NAT between the hosts, or use MUNGE with PBS_AUTH_METHOD.
  whose: site
  in_logs: 0
  source: src/lib/Libtpp/tpp_router.c
  example: 05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Connection from non-reserved port, rejected

- id: openpbs-comm-duplicate
  rule: name-address-mismatch
  needles: ['since address already exists, dropping duplicate', 'problem adding addresses, rejecting connection']
  captures:
    address: add address (\S+)
  title: two hosts register the same address with pbs_comm
  meaning: >-
    pbs_comm has {address|that address} from another daemon already. Hosts share an address, such as that of a Docker
    bridge, or an old connection is still open.
  advice: Set PBS_LEAF_NAME on each host to a name that has only its own address.
  whose: site
  in_logs: 0
  source: src/lib/Libtpp/tpp_router.c
  example: |-
    05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;tfd=7, Failed to add address 172.17.0.1:15003 to cluster-leaves index since address already exists, dropping duplicate

- id: openpbs-comm-no-destination
  rule: node-down
  needles: [Dest not found, No target pbs_comm found]
  pattern: pbs_comm:\S+ (?:Dest|No target)
  title: pbs_comm has no connection to the daemon that a message is for
  meaning: >-
    That MoM or server has not registered with pbs_comm under the address. It is not running, a firewall blocks port
    17001, or its name resolves differently on the two hosts.
  advice: Check the daemon, and compare `getent hosts` for its name on both hosts.
  whose: site
  in_logs: 0
  source: src/lib/Libtpp/tpp_router.c
  example: '05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;tfd=7, pbs_comm:192.0.2.1:17001: Dest not found'

- id: openpbs-no-comm-configured
  rule: config-invalid
  needles: ['No pbs_comms configured, cannot start']
  title: a daemon has no pbs_comm to connect to
  meaning: PBS_LEAF_ROUTERS and PBS_SERVER give no usable host.
  advice: Correct them in /etc/pbs.conf.
  whose: site
  in_logs: 0
  source: src/lib/Libtpp/tpp_client.c
  example: 05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;No pbs_comms configured, cannot start

- id: openpbs-core-files
  rule: daemon-down
  needles: [PBS has detected core file(s) in PBS_HOME, PBS Professional has detected core file(s)]
  title: a daemon has crashed earlier and left a core file
  meaning: The start script found core files under PBS_HOME. That does not stop this start.
  advice: Look at their dates and at the daemon's log from then. Move them away to end the warning.
  whose: site
  in_logs: 0
  weight: remark
  source: src/cmds/scripts/pbs_init.d.in
  example: 'Warning: PBS has detected core file(s) in PBS_HOME that require attention!!!'

- id: openpbs-installation-incomplete
  rule: config-invalid
  needles:
    - '*** Unable to locate PBS executables'
    - '*** A required PBS executable is missing'
    - '*** The PBS commands are missing in'
    - PBS datastore schema file not found
    - '*** Unable to locate PBS Pro executables'
    - '*** A required PBS Pro executable is missing'
    - '*** Server does not exist!'
    - '*** Scheduler does not exist!'
    - '*** Communication agent does not exist!'
    - '*** MOM does not exist!'
  title: the installation lacks some of OpenPBS's files
  meaning: >-
    A program or file is missing under PBS_EXEC. The wrong package is installed for this host's role, or PBS_EXEC
    names another folder.
  advice: Compare PBS_EXEC and the PBS_START_ settings in /etc/pbs.conf with what is installed.
  whose: site
  in_logs: 0
  cases:
    - beside: \*\*\* (?P<daemon>Server|Scheduler|Communication agent|MOM) does not exist
      title: pbs.conf switches on a daemon that is not installed
      meaning: >-
        The set-up does not find the program of the {daemon} under PBS_EXEC, although a PBS_START_ setting asks for
        it. The package for another role is installed, or an old pbs.conf was left behind.
      example: |-
        *** MOM does not exist!
        *** A required PBS executable is missing. This could be
  source: src/cmds/scripts/pbs_postinstall.in
  example: '*** Unable to locate PBS executables!'

- id: openpbs-service-user-missing
  rule: config-invalid
  needles: ['*** PBS_DAEMON_SERVICE_USER ']
  pattern: does not exist
  captures:
    user: SERVICE_USER (\S+) does
  title: the account for the scheduler does not exist
  meaning: PBS_DAEMON_SERVICE_USER names {user|an account}, which this host does not know.
  advice: Create the account, or remove the setting from /etc/pbs.conf.
  whose: site
  in_logs: 0
  source: src/cmds/scripts/pbs_postinstall.in
  example: '*** PBS_DAEMON_SERVICE_USER pbssvc does not exist'

- id: openpbs-server-name-invalid
  rule: config-invalid
  needles: ['*** The value of PBS_SERVER in ']
  title: PBS_SERVER is not set
  meaning: PBS_SERVER in pbs.conf is empty, or still has the placeholder that the package put there.
  advice: Set it to the server's host name before you start OpenPBS.
  whose: site
  in_logs: 0
  source: src/cmds/scripts/pbs_postinstall.in
  example: '*** The value of PBS_SERVER in /etc/pbs.conf is invalid.'

- id: openpbs-postgres-locale
  rule: datastore-failure
  needles: ['initdb: invalid locale', 'initdb: error: invalid locale']
  needs_name: true
  title: PostgreSQL cannot create the datastore with this locale
  meaning: LANG or an LC_ variable names a locale that is not installed.
  advice: Start OpenPBS with LC_ALL=C, or generate that locale.
  whose: site
  in_logs: 0
  source: PostgreSQL's initdb
  example: 'pbs_dataservice: initdb: error: invalid locale settings; check LANG and LC_* environment variables'

- id: openpbs-postgres-socket
  rule: datastore-failure
  needles: [could not create lock file "/var/run/postgresql, could not create lock file "/run/postgresql]
  needs_name: true
  title: PostgreSQL cannot create its socket for the datastore
  meaning: The data service's user may not write to /var/run/postgresql, or that folder is missing.
  advice: Create the folder, and make it writable for the user in server_priv/db_user.
  whose: site
  in_logs: 0
  source: PostgreSQL's postmaster
  example: 'pbs_dataservice: could not create lock file "/var/run/postgresql/.s.PGSQL.15007.lock"'

- id: openpbs-postgres-version
  rule: datastore-failure
  needles: [database files are incompatible with server, The data directory was initialized by PostgreSQL version]
  needs_name: true
  title: the datastore was made by another version of PostgreSQL
  meaning: PostgreSQL was upgraded, and cannot open the files in PBS_HOME/datastore.
  advice: >-
    Copy PBS_HOME/datastore first. Then install the earlier version again, or convert the datastore with pg_upgrade.
  whose: site
  in_logs: 0
  source: PostgreSQL's postmaster
  example: 'pbs_dataservice: database files are incompatible with server'

- id: openpbs-postgres-renamed-tool
  rule: config-invalid
  needles: ['pg_resetxlog'': No such file']
  title: the set-up of OpenPBS looks for a PostgreSQL tool under its old name
  meaning: >-
    The set-up script copies pg_resetxlog for a later upgrade. PostgreSQL 10 renamed that tool to pg_resetwal, so the
    copy fails. That does not stop this start.
  advice: Nothing is needed now. Back up the datastore before PostgreSQL is upgraded.
  whose: site
  in_logs: 0
  weight: remark
  source: src/cmds/scripts/pbs_habitat.in
  example: 'cp: cannot stat ''/usr/pgsql/bin/pg_resetxlog'': No such file or directory'

- id: openpbs-datastore-locked
  rule: datastore-failure
  needles: [Lock seems to be held by pid, 'Failed to acquire lock on ']
  pattern: Lock seems|dblock
  title: another process holds the datastore's lock
  meaning: >-
    The data service does not start while pbs_dblock belongs to another process or host. It runs there already, or a
    crash left the lock behind.
  advice: >-
    Look for pbs_ds_monitor and postgres on this host and on its failover partner. If they serve a running pbs_server,
    leave them alone. Never remove the lock while one runs: two data services damage the datastore.
  whose: site
  in_logs: 0
  source: src/lib/Libdb, pbs_ds_monitor.c
  example: |-
    Failed to acquire lock on /var/spool/pbs/datastore/pbs_dblock. Lock seems to be held by pid: 77 running on host: head

- id: openpbs-send-to-mom-failed
  rule: job-launch-failure
  needles: ['Unable to Run Job, send to Mom failed', 'send of job to ']
  pattern: send to Mom failed|failed error =
  captures:
    node: send of job to (\S+)
  title: the server cannot hand a job to a node
  meaning: The server sent the job to {node|a node}, which could not be reached or refused it.
  advice: Read that node's MoM log from the same time, and check its connection to pbs_comm.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/server/req_runjob.c
  example: 05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Unable to Run Job, send to Mom failed

- id: openpbs-job-directory
  rule: job-io-path-error
  needles: [unable to create the job directory, unable to change permissions on staging and execution directory]
  captures:
    path: directory (/\S+)
  title: a node cannot create a job's private folder
  meaning: The MoM could not set up {path|the folder} for TMPDIR or for sandbox=PRIVATE.
  advice: Check $tmpdir and $jobdir_root in mom_priv/config, and that folder's room and mode.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: 'pbs_mom: unable to create the job directory /scratch/pbs.7.head.x8z'

- id: openpbs-time-zone-missing
  rule: command-refused
  needles: [a valid PBS_TZID timezone environment variable is required]
  title: a standing reservation needs a time zone
  meaning: pbs_rsub -r needs PBS_TZID, and it is not set.
  advice: Export PBS_TZID with a name such as Europe/Paris.
  whose: user
  in_logs: 0
  source: src/cmds/pbs_rsub.c
  example: 'pbs_rsub error: a valid PBS_TZID timezone environment variable is required.'

- id: openpbs-option-needs-other
  rule: submission-refused
  needles: [X11 Forwarding possible only for interactive jobs, can not be used without array job]
  captures:
    said: 'qsub: (.+)'
  title: an option of qsub does not fit this kind of job
  meaning: 'qsub refused the job: {said}.'
  advice: Use -X only with -I, and `-m j` only with -J.
  whose: user
  in_logs: 0
  cases:
    - when: X11 Forwarding
      title: X forwarding was asked for in a job that is not interactive
      meaning: qsub takes -X only together with -I.
      example: 'qsub: X11 Forwarding possible only for interactive jobs'
    - when: without array job
      title: mail for subjobs was asked for in a job that is no array
      meaning: qsub takes the j in -m only together with -J.
      example: 'qsub: mail option ''j'' can not be used without array job'
  source: src/cmds/qsub.c
  example: 'qsub: X11 Forwarding possible only for interactive jobs'

- id: openpbs-home-moved
  rule: config-invalid
  needles: ['*** PBS_HOME has moved']
  title: the new installation uses another PBS_HOME than the old one
  meaning: The old settings and jobs are still in the old folder, so this installation starts without them.
  advice: To keep them, set PBS_HOME in /etc/pbs.conf to the old location before you start PBS.
  whose: site
  in_logs: 0
  weight: remark
  source: src/cmds/scripts/pbs_postinstall.in
  example: '*** PBS_HOME has moved.'

- id: openpbs-packages-conflict
  rule: config-invalid
  needles: [conflicts with openpbs-, conflicts with pbspro-]
  captures:
    other: conflicts with ((?:openpbs|pbspro)-[a-z]+)
  title: two packages of PBS cannot be installed on one host
  meaning: >-
    The package conflicts with {other|another one of PBS}. A host takes only one of the server, execution and client
    packages, because each includes the next.
  advice: >-
    Install only the package for this host's role. Before you replace an installed one, back up PBS_HOME and
    /etc/pbs.conf, and let the host's jobs end.
  whose: site
  in_logs: 0
  source: openpbs.spec.in
  example: 'Error: openpbs-server conflicts with openpbs-execution-23.06.06-0.x86_64'

- id: openpbs-server-placeholder
  rule: config-invalid
  needles: [CHANGE_THIS_TO_PBS_]
  title: the server's name was never filled in after the installation
  meaning: >-
    The execution and client packages write a placeholder in place of the server's name, and this host still uses it.
  advice: >-
    Set PBS_SERVER in /etc/pbs.conf to the server's name. On a node, correct $clienthost in mom_priv/config too.
  reads_inner_error: false
  whose: site
  in_logs: 0
  pattern: ^(?!.*\b(?:sed|perl|grep|replace|regexp)\b)
  source: src/cmds/scripts/pbs_postinstall.in
  example: 'qstat: cannot connect to server CHANGE_THIS_TO_PBS_SERVER_HOSTNAME (errno=15008)'
