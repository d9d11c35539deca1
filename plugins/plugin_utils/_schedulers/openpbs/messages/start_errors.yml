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
    setting: 'not found: ([\w$/.@+-]{0,160}[\w/])'
  title: /etc/pbs.conf is missing, unreadable or incomplete
  meaning: Every command and daemon needs PBS_SERVER, PBS_HOME and PBS_EXEC from it.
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
  title: the OpenPBS programs are not where PBS_EXEC says
  meaning: The folder is missing, not mounted or incomplete.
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
  title: a daemon did not stop when it was asked to
  meaning: The stop script gave up waiting for it.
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
  title: this host is neither PBS_PRIMARY nor PBS_SECONDARY, or they do not resolve
  meaning: With failover, the daemon must find itself under one of the two names.
  advice: Compare both in /etc/pbs.conf with `hostname -f`.
  whose: site
  source: src/server/pbs_comm.c
  example: 'pbs_comm: Failover configuration error'

- id: openpbs-tpp-name
  rule: host-name-resolution
  needles: [Unable to determine TPP node name, Error setting TPP config]
  title: a daemon cannot work out its address for pbs_comm
  meaning: Its host's name, PBS_LEAF_NAME or PBS_LEAF_ROUTERS does not resolve.
  advice: Check those names with `getent ahosts NAME`.
  whose: site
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
