---
- id: slurm-credential-not-made
  rule: authentication-failure
  needles: [Failed to create MUNGE Credential, 'auth_g_create:', 'g_slurm_auth_create:']
  title: this host cannot make a credential, usually because munged is not running on it
  meaning: >-
    The program failed before it sent its request, because the local authentication service gave it no credential.
  advice: On this host, run `systemctl status munge` and `munge -n`.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - munge-down
    - munge-socket-denied
    - munge-overloaded
    - slurm-sack-missing
    - slurm-jwt-rejected
    - slurm-jwt-key
    - slurm-munged-no-answer
  source: src/common/slurm_protocol_api.c
  example: 'sinfo: error: slurm_send_node_msg: auth_g_create: REQUEST_PARTITION_INFO has authentication error'

- id: slurm-dbd-handshake-refused
  rule: authentication-failure
  needles: [Failed to unpack SLURM_PERSIST_INIT, of the persistent connection init message to]
  captures:
    why: init message to \S+ (.{5,100})
  title: slurmdbd rejected the first message of a connection, usually for its Slurm release or its MUNGE credential
  meaning: >-
    slurmdbd is running, and could not accept the caller. Either the caller's Slurm is newer than slurmdbd or far older,
    or their MUNGE keys or authentication settings differ. The answer was: {why|-}.
  advice: >-
    slurmdbd's log says which. Compare `slurmdbd -V` with the caller's release, and run `munge -n | ssh HOST unmunge`.
  whose: site
  in_logs: 1
  weight: symptom
  overruled_by:
    - slurm-versions-incompatible
    - munge-wrong-key
    - munge-clock
    - munge-down
    - slurm-munge-wrong-uid
    - slurm-cluster-not-registered
    - slurm-dbd-uid-refused
  source: src/common/persist_conn.c
  example: 'slurmdbd: error: CONN:7 Failed to unpack SLURM_PERSIST_INIT message'

- id: slurm-controller-port-closed
  rule: server-unreachable
  needles: [':6817: Connection refused']
  pattern: stream socket at|failed to connect to
  captures:
    address: (?:socket at|connect to) ([\w.:\[\]-]+\d)
    loopback: (?:socket at|connect to) (127\.[\d.]+)
  title: slurmctld is not listening at the controller's address
  meaning: >-
    The host at {address} answered, and nothing listens on that port. Usually slurmctld is stopped or failed to start.
    The address {loopback|-} is this host itself, so on any other host than the controller, SlurmctldHost resolves
    wrongly.
  advice: On the controller, run `systemctl status slurmctld` and read the end of its log.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: symptom
  source: src/common/slurm_protocol_socket.c
  example: 'sinfo: debug2: Error connecting slurm stream socket at 192.0.2.1:6817: Connection refused'
- id: slurm-mysql-grant-missing
  rule: datastore-failure
  needles: ['mysql_real_connect failed: 1044', 'mysql_query failed: 1044', 'mysql_query failed: 1142']
  captures:
    user: user ('[^']*'@'[^']*')
    what: ((?:database|table) '[^']+')
  title: slurmdbd's database user has no rights on the accounting database
  meaning: >-
    The login works, but {user|StorageUser} has not been granted the use of {what|the database that StorageLoc names}.
  advice: Grant that user all rights on the database that StorageLoc names.
  whose: site
  in_logs: 0
  source: src/database/mysql_common.c
  example: 'slurmdbd: error: mysql_real_connect failed: 1044 Access denied for user ''acct''@''%'' to database ''jobs'''
- id: slurm-munged-no-answer
  rule: authentication-failure
  needles: ['encode failed: Socket communication error', 'decode failed: Socket communication error']
  title: munged is not running on this host, or does not answer
  meaning: >-
    Slurm could not talk to the local munged through its socket, so it can make or check no credential. Usually munged
    is stopped, or its socket is not mounted into the container.
  advice: Run `systemctl status munge`. If it runs, give it more threads with OPTIONS="--num-threads=10".
  whose: site
  in_logs: 0
  source: src/plugins/auth/munge/auth_munge.c
  example: 'sinfo: error: Munge encode failed: Socket communication error'
- id: slurm-slurmd-not-registered
  rule: command-refused
  needles: [Invalid node name specified]
  pattern: Unable to register|node_registration
  title: a slurmd registers under a name that the controller's slurm.conf does not have
  meaning: >-
    slurmctld has no such NodeName. The node was added without restarting slurmctld, the two hosts have different files,
    or a dynamic node was deleted.
  advice: Give both hosts the same slurm.conf, and restart slurmctld and slurmd.
  whose: site
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'slurmd: error: Unable to register: Invalid node name specified'
- id: slurm-connection-dropped
  rule: server-unreachable
  needles: [Connection timed out]
  pattern: '(?:stream socket at|failed to connect to) \S+:681[789]: Connection timed out'
  captures:
    address: (?:socket at|connect to) ([\w.:\[\]-]+\d)
  title: a firewall drops the packets to a Slurm port, or the other host is down
  meaning: >-
    The connection to {address} got no answer at all. A stopped daemon would have refused it. So a firewall or security
    group drops it, or that host is down or has another address.
  advice: Check that the daemon runs there, that the address is the right one, and that no firewall blocks the port.
  whose: site
  in_logs: 0
  source: src/common/slurm_protocol_socket.c
  example: 'slurmd: debug2: _slurm_connect: failed to connect to 192.0.2.1:6817: Connection timed out'
