---
- id: pbs-needs-root
  rule: command-refused
  needles: [': Must be run by root', ': Must be run as root', This program must be run as root!!!]
  pattern: pbs_|trqauthd|root!!!
  captures:
    daemon: '(pbs_\w+|trqauthd)(?:\.bin)?: Must'
  title: the daemon was started by an ordinary user
  meaning: '{daemon|A PBS daemon} starts only as root, and another user started it.'
  advice: Start it as root, through its service.
  whose: user
  in_logs: 0
  source: src/server/pbsd_main.c
  example: 'pbs_server: Must be run by root'

- id: pbs-lock-unopenable
  rule: daemon-down
  needles:
    - 'pbs_server: unable to open lock file'
    - 'pbs_mom: unable to open lock file'
    - 'pbs_mom: Unable to open lock file'
    - 'pbs_comm: unable to open lock file'
    - failed to write pid to lockfile
  captures:
    daemon: '(pbs_\w+): [Uu]nable to open lock'
  title: a daemon cannot write its lock file, and does not start
  meaning: >-
    {daemon|The daemon} cannot write the lock file in its private folder. That folder is missing, full or read-only,
    or the daemon was not started as root.
  advice: Check that server_priv or mom_priv exists under the daemon's home, and run `df -h` there.
  whose: site
  source: src/server/pbsd_main.c
  example: 'pbs_server: unable to open lock file'

- id: pbs-log-unopenable
  rule: daemon-down
  needles:
    - 'pbs_mom: Unable to open logfile'
    - 'pbs_sched: logfile could not be opened'
    - Failed to initialize trqauthd log
    - Failed to create client_logs directory
  title: a daemon cannot open its log, and does not start
  meaning: Its log folder is missing, full or not writable.
  advice: Create the folder under the daemon's home, and run `df -h` there.
  whose: site
  in_logs: 0
  source: src/server/pbsd_main.c
  example: 'pbs_mom: Unable to open logfile'

- id: pbs-home-missing
  rule: config-invalid
  needles:
    - pbs_mom unable to change working directory to mom home
    - cannot change directory to home '
    - 'unable to change to directory '
  captures:
    folder: (?:to home '|change to directory )([^\s']+)
  title: a daemon's home folder is missing
  meaning: The daemon cannot enter {folder|its spool folder}, so it does not start.
  advice: >-
    Check that the folder exists and is mounted. In OpenPBS, `pbs_habitat` creates it; in Torque, the daemon's
    package does.
  whose: site
  in_logs: 0
  source: src/server/pbsd_main.c
  example: pbs_mom unable to change working directory to mom home

- id: pbs-bad-port
  rule: config-invalid
  needles:
    - Bad MOM port value
    - Bad RM port value
    - Bad Server port value
    - -p host:port invalid
    - Mom RM port must be one greater than the Mom Service port
  title: a daemon was given a port that it cannot use
  meaning: >-
    A port in its options or configuration is no number, or the MoM's two ports are not next to each other.
  advice: Correct the ports. The MoM's defaults are 15002 and 15003.
  whose: site
  in_logs: 0
  cases:
    - when: must be one greater
      title: the MoM's two ports are not next to each other
      meaning: The MoM's manager port must be its service port plus one, and it is not.
      example: 'pbs_mom: Mom RM port must be one greater than the Mom Service port'
  source: src/server/pbsd_main.c
  example: 'pbs_mom: Bad MOM port value x'

- id: pbs-scheduler-init
  rule: config-invalid
  needles: ['local initialization failed, terminating']
  title: pbs_sched cannot read its configuration, and does not start
  meaning: A file in sched_priv is missing or malformed.
  advice: The lines before this one in sched_logs name it.
  whose: site
  source: src/server/pbsd_main.c
  example: 'pbs_sched: local initialization failed, terminating'

- id: pbs-port-taken
  rule: daemon-down
  needles: ['init_network failed using ports Server:', ', already in use']
  pattern: init_network|(?:server|\(tcp\)) port =
  captures:
    port: (?:port = |ports Server:)(\d+)
  title: a daemon's port is taken, so it does not start
  meaning: Another process listens on port {port|of the daemon}. It is usually an earlier copy of the daemon.
  advice: Find it with `ss -ltnp`, and stop that one first.
  whose: site
  source: src/server/pbsd_main.c
  example: 05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;init_network failed using ports Server:15001

- id: pbs-own-name
  rule: host-name-resolution
  needles:
    - Unable to get my host name
    - Unable to get my full hostname
    - Unable to resolve my host name
    - Unable to obtain my host name
    - unable to determine local server hostname
    - unable to determine full server hostname
    - Could not determine my hostname
    - cannot get full local host name
    - cannot get (full) local host name
  captures:
    host: hostname for (?:specified server host )?'?([\w.-]*\w)
  title: the host cannot resolve its own name
  meaning: >-
    {host|The host's own name} is neither in /etc/hosts nor in DNS, and PBS does not work without it.
  advice: Add the name to /etc/hosts with the host's real address, and check with `hostname -f`.
  whose: site
  source: src/server/pbsd_main.c
  example: 'pbs_mom: Unable to get my host name'

- id: pbs-server-name-unresolved
  rule: host-name-resolution
  needles:
    - Cannot resolve default server host
    - Cannot resolve specified server host
    - Can not resolve name for server
    - The PBS server could not be found
    - cannot resolve server name
    - The PBS Pro server could not be found
  captures:
    host: 'server host ''([^'']+)''|be found: (\S+)|name for server ([\w.-]*\w)'
  subject: host
  title: the server's name does not resolve on this host
  meaning: The name {host|of the server}, from server_name or PBS_SERVER, is neither in /etc/hosts nor in
    DNS.
  advice: Correct the name, or add it. Check with `getent ahosts {host}`.
  whose: site
  in_logs: 5
  source: src/server/pbsd_main.c
  example: Cannot resolve default server host 'head' - check server_name file.

- id: pbs-home-unusable
  rule: job-io-path-error
  needles: [ould not chdir to, 'PBS: chdir to ', invalid home directory]
  captures:
    folder: (?:chdir to|home directory) '?(/[^\s']*[^\s':])
  title: a job's home or working folder is missing on the node
  meaning: >-
    The MoM could not enter {folder|that folder} as the job's owner. Usually its file system is not mounted there.
  advice: Try `su - USER` on that node, and check the mount.
  whose: site
  cases:
    - when: invalid home directory|chdir to [Hh]ome directory
      title: the owner's home folder is missing or not usable on the node
      meaning: >-
        The MoM cannot use {folder|the home folder of the job's owner} on the node. Usually it was never created
        there, or its file system is not mounted.
      reads_inner_error: true
      example: 05/03/2024 10:00:01;0008;pbs_mom;Job;7.head;Could not chdir to home directory
    - when: 'PBS: chdir to '''
      title: the job's working folder cannot be entered on the node
      meaning: >-
        The job is to start in {folder|its working folder}, which is the value of -d or the owner's home. The MoM
        could not enter it, so the job did not start.
      advice: Check that folder on the node, as the job's owner.
      reads_inner_error: true
      example: 'PBS: chdir to ''/scratch/run'' failed: No such file or directory'
    - when: chdir to job directory
      title: the job's private sandbox folder cannot be entered on the node
      meaning: The job has sandbox=PRIVATE, and the MoM could not enter the folder that was made for it.
      advice: Check $jobdir_root in mom_priv/config, and that folder's mode.
      example: '05/03/2024 10:00:01;0008;pbs_mom;Job;7.head;sandbox=PRIVATE mode: Could not chdir to job directory'
  source: src/server/pbsd_main.c
  example: 05/03/2024 10:00:01;0001;pbs_mom;Svr;pbs_mom;Could not chdir to home directory
