---
- id: openpbs-mom-unknown-directive
  rule: config-invalid
  needles: ['command name ']
  pattern: parse_config, command name \S{1,200} not found
  captures:
    setting: command name ([\w$/.@+-]{0,160}[\w/]) not
  subject: setting
  title: mom_priv/config has a directive that OpenPBS does not know
  meaning: >-
    {setting|A directive} is misspelled, or is Torque's. The MoM exits on that, at a start and at a SIGHUP.
  advice: Correct or remove the line, then start pbs_mom. The server is named with $clienthost.
  whose: site
  source: src/resmom/mom_main.c
  example: 05/03/2024 10:00:01;0001;pbs_mom;Svr;pbs_mom;parse_config, command name pbsserver not found

- id: openpbs-mom-config-failed
  rule: config-invalid
  needles: [config file(s) parsing failed]
  title: the MoM rejected its configuration, and did not start
  meaning: A line in mom_priv/config or mom_priv/config.d is wrong.
  advice: The end of the newest file in mom_logs names the line. Correct it, then start pbs_mom.
  whose: site
  weight: symptom
  overruled_by: [openpbs-mom-unknown-directive, openpbs-mom-config]
  source: src/resmom/mom_main.c
  example: 'pbs_mom: config file(s) parsing failed'

- id: openpbs-conf-incomplete
  rule: config-invalid
  needles:
    - 'pbsconf error: pbs conf variables not found: '
    - Failed to load pbs.conf
    - PBS_HOME is undefined
    - PBS_EXEC is undefined
    - '*** PBS_EXEC is not set'
    - '*** PBS_HOME is not set'
    - 'qsub: Failed to load configuration parameters'
    - 'pbs_comm: Configuration error'
  captures:
    setting: 'not found: +((?:PBS_\w+ ?)*\w)|(PBS_\w+) is (?:undefined|not set)'
  title: /etc/pbs.conf is missing, unreadable or incomplete
  meaning: >-
    The program did not get {setting|its settings} from pbs.conf. Every command and daemon needs PBS_SERVER, PBS_HOME
    and PBS_EXEC from that file.
  advice: Add {setting|what is missing}, and let all users read the file. PBS_CONF_FILE may name another.
  whose: site
  source: src/cmds/scripts/pbs_habitat.in
  example: 'pbsconf error: pbs conf variables not found: PBS_HOME'

- id: openpbs-conf-value
  rule: config-invalid
  needles: ['pbsconf error: illegal value for: ']
  captures:
    setting: 'value for: ([\w$/.@+-]{0,160}[\w/])'
  title: a value in /etc/pbs.conf is not valid
  meaning: '{setting|A setting} has a value that OpenPBS cannot use.'
  advice: Correct that line. A host's name may hold only letters, digits, dots and dashes.
  whose: site
  source: src/cmds/scripts/pbs_habitat.in
  example: 'pbsconf error: illegal value for: PBS_SERVER'

- id: openpbs-exec-missing
  rule: config-invalid
  needles:
    - PBS_EXEC directory does not exist
    - /libexec/pbs_habitat is missing
    - /libexec/pbs_db_utility not found
    - /libexec/install_db not found
  captures:
    path: 'not exist: (/\S+)|(/\S+) (?:is missing|not found)'
  title: the OpenPBS programs are not where PBS_EXEC says
  meaning: '{path|The folder} is missing. PBS_EXEC is wrong or not mounted, or the installation is incomplete.'
  advice: Correct PBS_EXEC in /etc/pbs.conf, or install the package again.
  whose: site
  in_logs: 0
  source: src/cmds/scripts/pbs_habitat.in
  example: 'PBS_EXEC directory does not exist: /opt/pbs'

- id: openpbs-home-not-created
  rule: config-invalid
  needles: ['PBS_HOME not found in ']
  title: PBS_HOME does not exist yet
  meaning: The start script creates a new, empty one. That is normal at the first start.
  advice: If this host ran PBS before, stop it and check that PBS_HOME is mounted.
  whose: site
  in_logs: 0
  weight: remark
  source: src/cmds/scripts/pbs_habitat.in
  example: '*** WARNING: PBS_HOME not found in /var/spool/pbs'

- id: openpbs-no-version
  rule: config-invalid
  needles: ['*** Could not obtain PBS version from qstat', '*** Could not obtain PBS Pro version from qstat']
  title: qstat does not run, so the installation cannot be set up
  meaning: Usually a library that it needs is missing.
  advice: Run `qstat --version` from PBS_EXEC/bin to see the error.
  whose: site
  in_logs: 0
  source: src/cmds/scripts/pbs_habitat.in
  example: '*** Could not obtain PBS version from qstat'

- id: openpbs-cannot-stop
  rule: daemon-down
  needles: ['Unable to stop PBS,']
  captures:
    daemons: stop PBS, ?(.+?) still active
  title: a daemon did not stop when it was asked to
  meaning: The stop script gave up waiting for {daemons|it}.
  advice: Read the end of that daemon's log. It may wait for a hook, the datastore or a hung mount.
  whose: site
  in_logs: 0
  source: src/cmds/scripts/pbs_habitat.in
  example: Unable to stop PBS, pbs_server still active

- id: openpbs-failover-active
  rule: daemon-down
  needles: ['Failover Secondary Server at ']
  pattern: Failover Secondary Server at \S{1,200} has gone active
  title: the secondary server has taken over
  meaning: It lost contact with the primary.
  advice: Read the end of the primary's log. It takes over again when it is started.
  whose: site
  source: src/server/pbsd_main.c
  example: |-
    05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Failover Secondary Server at head2 has gone active

- id: openpbs-secondary-unreachable
  rule: server-unreachable
  needles: [Unable to contact Secondary Server but it appears to be running]
  title: the primary server cannot take over from the secondary
  meaning: The secondary seems active and does not answer, so the primary does not start.
  advice: Stop PBS on the secondary first. Never let both use the datastore.
  whose: site
  source: src/server/pbsd_main.c
  example: Unable to contact Secondary Server but it appears to be running

- id: openpbs-failover-config
  rule: config-invalid
  needles:
    - Failover configuration error
    - Unable to get full host name of primary
    - Unable to get full host name of secondary
  title: this host is neither PBS_PRIMARY nor PBS_SECONDARY
  meaning: With failover, both names must be set and resolve, and the daemon must find itself under one of them.
  advice: Compare both in /etc/pbs.conf with `hostname -f`.
  whose: site
  cases:
    - when: full host name of (?P<role>primary|secondary)
      title: the name of a failover server does not resolve
      meaning: The daemon cannot resolve the name that pbs.conf gives for the {role} server.
      example: 'pbs_comm: Unable to get full host name of secondary'
  source: src/server/pbs_comm.c
  example: 'pbs_comm: Failover configuration error'

- id: openpbs-tpp-name
  rule: host-name-resolution
  needles: [Unable to determine TPP node name, Error setting TPP config]
  title: a daemon cannot work out its address for pbs_comm
  meaning: Its host's name, PBS_LEAF_NAME or PBS_LEAF_ROUTERS does not resolve.
  advice: Check those names with `getent ahosts NAME`.
  whose: site
  cases:
    - when: Error setting TPP config
      title: a daemon cannot set up its connection to pbs_comm
      meaning: >-
        The daemon could not prepare its messaging. Usually its host's name, PBS_LEAF_NAME or PBS_LEAF_ROUTERS gives
        no usable address.
      weight: symptom
      example: 05/03/2024 10:00:01;0001;pbs_mom;Svr;pbs_mom;Error setting TPP config
  source: src/server/pbsd_main.c
  example: 05/03/2024 10:00:01;0001;pbs_mom;Svr;pbs_mom;Unable to determine TPP node name

- id: openpbs-tpp-auth
  rule: authentication-failure
  needles: [Auth handshake failed, Failed to find authdef]
  pattern: TPP|tpp_
  title: a daemon and pbs_comm cannot authenticate each other
  meaning: They use different methods, or different MUNGE keys.
  advice: Compare PBS_AUTH_METHOD in /etc/pbs.conf on both hosts, and check munged.
  whose: site
  in_logs: 3
  cases:
    - when: Failed to find authdef
      title: a daemon cannot load the method of authentication
      meaning: The daemon has no library for the method that pbs.conf or its peer names.
      example: 05/03/2024 10:00:01;0c06;Comm@head;TPP;Comm@head(Thread 1);Failed to find authdef
  source: src/lib/Libtpp/tpp_util.c
  example: 05/03/2024 10:00:01;0c06;Comm@head;TPP;Comm@head(Thread 1);Auth handshake failed

- id: openpbs-server-start-aborted
  rule: daemon-down
  needles: [pbsd_init failed]
  pattern: Server@
  title: pbs_server gave up while it started
  meaning: It could not load its state, or found an unsafe file.
  advice: The lines before this one in server_logs give the reason.
  whose: site
  weight: symptom
  source: src/server/pbsd_main.c
  example: 05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;pbsd_init failed

- id: openpbs-temporary-folder
  rule: config-invalid
  needles: ['pbs_mom: Unable to configure temporary directory']
  title: the MoM's temporary folder is not usable
  meaning: PBS_TMPDIR or $tmpdir names a folder that is missing.
  advice: Create it with mode 1777, or correct the setting.
  whose: site
  in_logs: 0
  source: src/resmom/mom_main.c
  example: 'pbs_mom: Unable to configure temporary directory'

- id: openpbs-comm-running
  rule: daemon-down
  needles: [another PBS comm router running]
  title: another pbs_comm holds the lock
  meaning: pbs_comm did not start, because an earlier copy still holds its lock file in PBS_HOME/server_priv.
  advice: Find that copy with `pgrep -a pbs_comm`. If it works, nothing is needed.
  whose: site
  in_logs: 0
  weight: remark
  source: src/server/pbs_comm.c
  example: 'pbs_comm: another PBS comm router running at the same port'

- id: openpbs-server-not-in-failover
  rule: config-invalid
  needles: [neither primary or secondary server]
  title: this host is neither PBS_PRIMARY nor PBS_SECONDARY
  meaning: >-
    pbs.conf sets up failover, and the server or scheduler does not find its own host under either name, or one of the
    two is not set. So it does not start.
  advice: Compare both in /etc/pbs.conf with `hostname -f`.
  whose: site
  in_logs: 0
  source: src/server/pbsd_main.c
  example: 05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;neither primary or secondary server

- id: openpbs-accounting-not-opened
  rule: config-invalid
  needles: [Could not open accounting file]
  needs_name: true
  title: pbs_server cannot open its accounting log
  meaning: The server cannot write in PBS_HOME/server_priv/accounting, and does not start.
  advice: Check that the folder exists, belongs to root and has room.
  whose: site
  in_logs: 0
  source: src/server/pbsd_init.c
  example: 05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;pbsd_init, Could not open accounting file

- id: openpbs-sharing-mixed
  rule: config-invalid
  needles: [It is erroneous to mix sharing=]
  captures:
    vnode: for vnode (\S+)
  title: the vnodes of one host disagree about sharing it
  meaning: >-
    The vnode {vnode} has another value of sharing than the others of its host. If one has default_exclhost or
    force_exclhost, all must.
  advice: Give them the same value in the vnode definitions.
  whose: site
  in_logs: 0
  source: src/resmom/mom_main.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom;Svr;pbs_mom;It is erroneous to mix sharing=force_exclhost for vnode n1[0] with sharing=default_shared which is set for other vnodes on host n1
