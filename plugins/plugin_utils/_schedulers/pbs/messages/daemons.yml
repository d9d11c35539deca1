---
- id: pbs-refused
  rule: daemon-down
  needles: [Connection refused]
  pattern: '(?i)^(?!.*to MOM).*err(?:no|or)=111|cannot connect to (?:specified )?server|^(?:\w{1,20}: )?Connection
    refused$'
  captures:
    server: 'cannot connect to server ([\w.-]+)'
  title: pbs_server is not running on the host that the client asks
  meaning: >-
    Nothing listens on the server's port on {server|that host}. Usually pbs_server is not running. Otherwise the name
    leads to another host.
  advice: On the server, read the end of the newest file in server_logs, then start pbs_server.
  whose: site
  source: src/lib/Libnet/net_client.c
  example: |-
    Connection refused
    qstat: cannot connect to server head (errno=15010)

- id: pbs-cannot-connect
  rule: server-unreachable
  needles:
    - cannot connect to server
    - Unable to communicate with
    - Cannot connect to specified server host
    - annot connect to default server
    - Communication failure.
    - 'pbs_iff: cannot connect to host'
    - Could not connect to batch server
    - Unable to get connection to socket
    - ': could not connect to server'
    - 'Error communicating with '
    - Couldn't connect to cluster
    - failed to connect to pbs_server
  pattern: |-
    ^(?!.*(?:Unable to communicate with|Error communicating with|: could not connect to server))|communicat\w+ with [\w.-]{1,255} ?\(\d|\bq[a-z]+: could not connect to server|communicate with [\w.-]{1,255} ?\(
  captures:
    server: cannot connect to server ([\w.-]+)|communicate with ([\w.-]+)|server host '([\w.-]+)
  title: a client cannot reach pbs_server
  meaning: >-
    A client could not reach pbs_server on {server|its host}. Unless another line says why, the usual reason is that
    the server is not running. Otherwise it is overloaded, or is not reachable under that name.
  candidates:
    - rule: daemon-down
      cause: pbs_server is not running.
      check: 'On the server: `pgrep -a pbs_server`, and the end of its log.'
    - rule: server-not-responding
      cause: The server is overloaded or frozen, as in a burst of submissions.
      check: It runs, but `time qstat -B` on the server itself is slow, or fails only now and then.
    - rule: name-address-mismatch
      cause: The client names the wrong server, the name has the wrong address, or a firewall is in the way.
      check: It works on the server but not from the client. Compare `getent hosts SERVER` on both, and try
        port 15001.
  whose: site
  overruled_by: [munge-down, pbs-munge-missing, torque-trqauthd-down, pbs-refused, pbs-host-not-allowed]
  weight: symptom
  cases:
    - when: 'No route to host|err(?:no|or)=113\b'
      title: the server's host is down, or its firewall rejects the port
      meaning: >-
        There is no route to pbs_server on {server|its host}. If that host is up, its firewall rejects port 15001, or
        the name leads to a wrong address.
      advice: If `ping` reaches that host, open port 15001 there. Otherwise compare `getent hosts` on both hosts.
      weight: cause
      example: 'qstat: cannot connect to server head (errno=113) No route to host'
    - when: 'Connection timed out|err(?:no|or)=110\b'
      title: the connection to pbs_server timed out
      meaning: >-
        The connection to {server|the server} got no answer at all. A firewall drops port 15001, the host is down, or
        the server is too busy to accept connections.
      advice: Run `qstat -B` on the server itself. If that is quick, look at the firewall and the address.
      example: 'qstat: cannot connect to server head (errno=110) Connection timed out'
    - when: 'errno=15007\b'
      title: pbs_server refused the client's connection
      meaning: Error 15007 means "no permission". So the client could not authenticate to {server|the server}.
      advice: Check that pbs_iff is setuid root or that trqauthd runs, and read the server's log at that time.
      example: 'qstat: cannot connect to server head (errno=15007)'
    - when: err(?:no|or)=15008\b
      title: the server does not admit this host, or the client cannot authenticate
      meaning: >-
        In OpenPBS, error 15008 means a bad host: this host cannot resolve {server|the server's name}, or the server
        cannot resolve or does not admit this host. In newer releases of Torque, it means that pbs_iff is missing or
        that trqauthd could not verify the caller.
      advice: >-
        Run `getent hosts` for the other side on both hosts, and see acl_hosts on the server. With Torque, read the
        log in client_logs.
      example: 'qstat: cannot connect to server head (errno=15008)'
    - beside: ^Connection timed out\b
      title: the connection to pbs_server timed out
      meaning: >-
        The connection to {server|the server} timed out without any answer. A firewall drops port 15001, the host is
        down, or the server is too busy to accept connections.
      advice: Run `qstat -B` on the server itself. If that is quick, look at the firewall and the address.
      example: |-
        Connection timed out
        qstat: cannot connect to server head (errno=15010)
    - beside: ^(?:No route to host|Network is unreachable)\b
      title: the network has no way to the server's host
      meaning: >-
        The client has no route to {server|the server}. That host is down, its firewall rejects port 15001, or the
        name leads to a wrong address.
      advice: If `ping` reaches that host, open port 15001 there. Otherwise compare `getent hosts` on both hosts.
      example: |-
        Network is unreachable
        qstat: cannot connect to server head (errno=15010)
    - when: err(?:no|or)=(?:104|32)\b|Connection reset by peer
      title: the server dropped the client's connection
      meaning: >-
        pbs_server on {server|its host} took the connection and then closed it. It was restarting or overloaded, or
        does not admit this host.
      advice: Read the server's log at that time.
      example: 'qstat: cannot connect to server head (errno=104)'
    - when: err(?:no|or)=(?:98|99)\b
      title: the client could not get a local port for its connection
      meaning: >-
        The client found no free port or usable address on its own host from which to reach {server|the server}. A burst
        of commands may have used up the ports, or a host's name leads to a wrong address.
      advice: >-
        If it comes and goes, look for scripts that poll in a loop. If it stays, check both hosts' names with `getent
        hosts`, and that pbs_server runs.
      example: 'qstat: cannot connect to server head (errno=99)'
  source: src/cmds/pbsnodes.c
  example: 'pbsnodes: cannot connect to server head, error=15096'

- id: pbs-no-server-name
  rule: config-invalid
  needles:
    - No default server name
    - No server specified
    - The hostname of the PBS server in
    - Make sure the $TORQUE_HOME/server_name file exists
    - The hostname of the PBS Pro server in
  title: the client does not know which server to ask
  meaning: Torque's server_name file, or PBS_SERVER in /etc/pbs.conf, is missing, empty or still a placeholder.
  advice: Write the server's host name there.
  whose: site
  cases:
    - when: The hostname of the PBS (?:Pro )?server in
      title: PBS_SERVER in pbs.conf has not been set to the server's name
      meaning: >-
        PBS_SERVER in /etc/pbs.conf is empty or still the placeholder from the installation, so PBS does not start.
      example: '*** The hostname of the PBS server in /etc/pbs.conf is invalid.'
    - when: server_name file
      title: Torque's server_name file is missing or empty
      meaning: The client reads the server's name from the file server_name in Torque's spool folder, and found none.
      example: No default server name - check server_name file.
  source: src/lib/Libcmds/cnt2server.c
  example: 'qstat: No server specified'

- id: pbs-scheduling-switched-off
  rule: scheduling-disabled
  needles: ['attributes set: scheduling = f', 'attributes set: scheduling = F']
  title: a manager switched scheduling off
  meaning: A manager switched scheduling off.
  advice: 'If that is no longer meant: `qmgr -c ''set server scheduling = True''`.'
  whose: site
  cleared_by: 'attributes set: scheduling = t'
  source: Public reports
  example: '05/03/2024 10:00:01;0004;Server@head;Svr;Server@head;attributes set: scheduling = False'

- id: pbs-setting-rejected
  rule: config-invalid
  needles: [qmgr obj=]
  pattern: Illegal attribute or resource value|Undefined attribute|Unknown resource|Unknown node-attribute
  fallback: true
  captures:
    said: svr=\S+ (.+)
  title: qmgr rejected a setting's name or value
  meaning: 'qmgr rejected a setting''s name or value: {said|see its message}.'
  advice: >-
    Compare its spelling with `man pbs_server_attributes` or `man pbs_queue_attributes`. A custom resource
    must be created first.
  whose: user
  cases:
    - when: Undefined attribute
      beside: '\b(?:set|s) (?:server|queue|node|sched|s|q|n) (?:[\w.@-]+ )?(?P<name>[\w.]+) ?[+-]?='
      meaning: >-
        This server has no attribute {name} for that kind of object. The name is misspelled, or belongs to another
        release or product.
      example: |-
        $ qmgr -c "set server widgets = 2"
        qmgr obj= svr=default: Undefined attribute
    - when: Unknown resource
      beside: 'resources_\w+\.(?P<name>\w+) ?[+-]?='
      meaning: The server defines no resource {name}. A custom resource must be created before it is set.
      example: |-
        $ qmgr -c "set node n1 resources_available.widgets = 2"
        qmgr obj=n1 svr=default: Unknown resource
  source: Public reports
  example: 'qmgr obj=batch svr=default: Illegal attribute or resource value'

- id: pbs-no-nodes
  rule: node-down
  needles: [Server has no node list]
  title: the server has no nodes
  meaning: >-
    No node was created with qmgr. Torque also takes its nodes from server_priv/nodes, which is then empty or could not
    be read. OpenPBS keeps them in its database, so writing that file adds none.
  advice: Add them with `qmgr -c 'create node NAME'`, and check that each name resolves on the server.
  whose: site
  overruled_by: [pbs-unauthorized]
  source: src/drmaa/src/error.c
  example: 'pbsnodes: Server has no node list'

- id: pbs-mom-unreachable
  rule: node-down
  needles: [Server could not connect to MOM, 'Mom is down, cannot run job']
  title: the server cannot reach a node's MoM
  meaning: The server could not reach the MoM of the job's node. That node or its pbs_mom is down, or is cut off.
  advice: Find the node with `pbsnodes -l`. Check that pbs_mom runs there and that its ports are open.
  whose: site
  in_logs: 3
  cases:
    - when: '\bqdel:'
      title: a job cannot be deleted, because its node's MoM does not answer
      meaning: >-
        The server must have the MoM on the job's first node end the job, and cannot reach it. That node or its
        pbs_mom is down, or is cut off.
      example: 'qdel: Server could not connect to MOM 7.head'
    - when: Mom is down, cannot run job
      title: a node refused a job, because its MoM counts itself as down
      meaning: The MoM answered, and refused the job. Usually its health check reports an error.
      advice: Read the message in `pbsnodes NODE`, and run the node's health check by hand.
      example: 'qrun: Mom is down, cannot run job'
  source: src/include/pbs_error_db.h
  example: 'qdel: Server could not connect to MOM 7.head'

- id: pbs-node-silent
  rule: node-down
  needles: [state = down, 'state = state-unknown,down', state = state-unknown]
  pattern: ^state = (?:\S*down|state-unknown)
  fallback: true
  needs_name: true
  title: the server hears nothing from a node's pbs_mom
  meaning: >-
    A node is down when its MoM does not report to the server. Usually pbs_mom is not running there. Otherwise it
    names another server, a firewall is in the way, or the two hosts resolve each other's names wrongly.
  advice: On that node, check that pbs_mom runs, and read the end of its log.
  weight: symptom
  overruled_by: [openpbs-node-down, torque-node-list-not-sent, torque-health-check, pbs-prologue-failed]
  whose: site
  in_logs: 0
  cases:
    - beside: pbs_version = unavailable
      title: the node's pbs_mom has never reported to the server
      meaning: >-
        The server has no version for the node, so its MoM has not reported since the node was created. Usually
        pbs_mom is not running there. Otherwise it names another server, or cannot reach pbs_comm.
      example: |-
        pbsnodes shows:
             pbs_version = unavailable
             state = state-unknown,down
  source: src/server/node_manager.c
  example: |-
    pbsnodes shows:
         state = down

- id: pbs-insecure-files
  rule: config-invalid
  needles: [Security violation, chk_file_sec]
  captures:
    file: Security violation (?:with )?"([^"]+)"
  title: a daemon's file or folder has an unsafe owner or mode
  meaning: >-
    A daemon refuses {file|a file or folder}, because it or a folder above it belongs to someone other than root, or
    has a mode that the daemon does not accept.
  advice: Correct the owner and mode of the path in the message, and of the folders above it.
  whose: site
  cases:
    - when: No such file or directory|errno=2\b
      title: a file or folder that the daemon checks at its start is missing
      meaning: >-
        The daemon checks the owner and mode of {file|its files}, and that path does not exist. Its spool is not
        mounted, or was not set up completely.
      advice: Check the mount first. On a new installation, create the path with root as its owner.
      example: |-
        pbs_mom: No such file or directory (2) in chk_file_sec, Security violation "/var/spool/pbs/pbs_environment" resolves to "/var/spool/pbs/pbs_environment"
    - when: '" - (?P<part>/\S*) is not owned by admin'
      title: a daemon's file or folder does not belong to root
      meaning: The daemon refuses {file}, because {part} does not belong to root.
      example: |-
        pbs_mom: LOG_ERROR::chk_file_sec, Security violation with "/opt/torque/mom_priv/jobs/" - /opt/torque is not owned by admin user
    - when: '" - (?P<part>/\S*) is (?P<fault>group writable|world writable and not sticky|writable by group or other)'
      title: others can write to a daemon's file or folder
      meaning: The daemon refuses {file}, because {part} is {fault}.
      example: |-
        pbs_mom: LOG_ERROR::chk_file_sec, Security violation with "/opt/torque/mom_priv/jobs/" - /opt/torque is group writable
    - when: '" - (?P<part>/\S*) cannot be accessed'
      title: a daemon's spool folder has the wrong mode
      meaning: >-
        The daemon refuses {part}, because of its mode. The folders spool and undelivered must be writable by all,
        with mode 1777.
      example: |-
        pbs_mom: LOG_ERROR::chk_file_sec, Security violation with "/var/spool/torque/spool/" - /var/spool/torque/spool cannot be accessed
  source: src/lib/Liblog/chk_file_sec.c
  example: 'pbs_mom: chk_file_sec, Security violation "/var/spool/pbs/spool/" resolves to "/var/spool"'

- id: pbs-already-running
  rule: daemon-down
  needles: [another server running, another mom running, another scheduler running, pbs_server already running]
  captures:
    daemon: another (server|mom|scheduler) running
  title: another copy of the daemon holds its lock
  meaning: >-
    The {daemon|daemon} did not start, because another process holds its lock file. Usually that is an earlier copy of
    it.
  advice: Find that copy with `pgrep -a pbs_`. If it hangs, end it before starting a new one.
  whose: site
  cases:
    - when: 'pbs_server already running\.* run (?P<command>''qterm'')'
      title: torque.setup stopped, because a pbs_server is running already
      meaning: >-
        torque.setup creates a new, empty server, and does not go on while a pbs_server process exists. It asks for
        {command} first.
      advice: >-
        If this server has no settings or jobs worth keeping, stop it and run torque.setup again. That erases them.
      example: 'ERROR: pbs_server already running... run ''qterm'' to stop pbs_server and rerun'
  source: src/server/pbsd_main.c
  example: 'pbs_sched: another scheduler running'

- id: pbs-not-running
  rule: daemon-down
  needles:
    - pbs_server is not running
    - pbs_mom is not running
    - pbs_sched is not running
    - pbs_comm is not running
    - startup failed, exit
    - pbs_server failed to start
    - Error starting pbs server
    - pbs_server is stopped
    - pbs_mom is stopped
    - trqauthd could not start
  captures:
    daemon: \b(pbs_(?:server|mom|sched|comm)|trqauthd) (?:is|startup|failed|could)
  subject: daemon
  title: a daemon is not running, or failed to start
  meaning: '{daemon|A daemon} is not running, or failed to start.'
  advice: The reason is at the end of the newest file in its log folder. Fix that, then start it.
  whose: site
  weight: symptom
  source: src/cmds/scripts/pbs_init.d.in
  example: pbs_comm startup failed, exit 1 aborting.
