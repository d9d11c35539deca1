---
- id: sge-endpoint-taken
  rule: daemon-down
  needles: [endpoint is not unique, already connected - endpoint not unique]
  captures:
    host: endpoint "([^/"]{1,80})/
  subject: host
  title: a daemon of that name is already connected to the qmaster
  meaning: >-
    A second copy of the daemon was started on {host|the host}, or it restarted before the qmaster dropped the old
    connection.
  advice: Run `pgrep -a sge_` there. If one copy runs, nothing is wrong. If none does, wait a minute and start it again.
  whose: site
  in_logs: 3
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: endpoint is not unique error (endpoint "n1/execd/1" is already connected)'

- id: sge-wrong-destination
  rule: name-address-mismatch
  needles:
    - is not equal to local resolved host name
    - server host resolves destination host
    - server host resolves rdata host
    - server host resolves source host
    - 'commlib error: local host name error'
  pattern: ^(?!.*(?:name|resolving) "localhost)(?!.*doesn't match client)
  captures:
    other: (?:destination|rdata|source) host (?:name )?"([^"]{1,80})"
    host: (?:resolved host name|" as) "([^"]{1,80})"
  subject: host
  title: a client and a daemon disagree about a host's name
  meaning: >-
    The daemon does not resolve a host to the name that the client used for it. The client said {other|-}. The daemon
    has {host|-}.
  advice: >-
    Make both hosts resolve it alike, or list both names on one line of common/host_aliases. Check common/act_qmaster
    too.
  whose: site
  cases:
    - when: 'as "(?P<answer>\(HOST_NOT_RESOLVABLE\))"'
      title: the daemon's host cannot resolve a name that the client uses
      meaning: >-
        The name {other|that the client sent} is neither in /etc/hosts nor in DNS on the daemon's host, usually the
        qmaster's. It gets {answer}, and refuses the connection.
      advice: Add that name to DNS, or to /etc/hosts on the daemon's host.
      example: 'error: commlib error: access denied (server host resolves rdata host "n1" as "(HOST_NOT_RESOLVABLE)")'
  source: source/libs/comm/lists/msg_commlistslib.h
  example: |-
    error: commlib error: local host name error (remote destination host name "master" is not equal to local resolved host name "head")

- id: sge-wrong-endpoint
  rule: server-unreachable
  needles: [doesn't match requested endpoint, requested component not found]
  captures:
    local: local endpoint "([^"]+)"
    asked: requested endpoint "([^"]+)"
  title: a client reached another daemon than it asked for
  meaning: >-
    The client asked for {asked|one daemon}, and reached {local|another}. The port belongs to another daemon, or the two
    sides know the host by different names.
  advice: Compare SGE_QMASTER_PORT, SGE_EXECD_PORT and the sge_ lines of /etc/services on both hosts.
  whose: site
  in_logs: 3
  source: source/libs/comm/lists/msg_commlistslib.h
  example: |-
    error: commlib error: access denied (local endpoint "head/qmaster/1" doesn't match requested endpoint "head/execd/1")

- id: sge-no-reverse-lookup
  rule: host-name-resolution
  needles: [can't resolve client IP address]
  title: the qmaster finds no name for a client's address
  meaning: Grid Engine refuses a connection whose address has no reverse lookup.
  advice: On the master, run `getent hosts ADDRESS`, and add the client to reverse DNS or /etc/hosts.
  whose: site
  in_logs: 3
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: can''t resolve ip address (can''t resolve client IP address)'

- id: sge-connect-timeout
  rule: server-unreachable
  needles: [got connect timeout]
  title: a connection to a daemon got no reply
  meaning: The host is down, or a firewall drops the packets.
  advice: Check that the host is up, and that ports 6444 and 6445 are open in both directions.
  whose: site
  in_logs: 10
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: got connect timeout (connect timeout error)'

- id: sge-connection-closed
  rule: server-unreachable
  needles: [got read error (closing, got pipe error (closing, got read timeout (closing]
  captures:
    host: closing "([^/"]{1,80})/
  subject: host
  title: the other side closed a connection
  meaning: >-
    The peer on {host|the host} ended, restarted or refused this host. The qmaster logs this whenever a client is
    interrupted.
  advice: If it repeats, read the messages file on that side. It names a refused host name or a wrong release.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [sge-localhost, sge-name-mismatch, sge-version, sge-endpoint-taken, sge-wrong-destination, sge-refused]
  cases:
    - when: got read timeout
      title: the other side of a connection stopped answering
      meaning: >-
        The peer on {host|the host} sent nothing in time, so the connection was closed. It is stalled or overloaded, or
        the network between them is down.
      example: 'error: commlib error: got read timeout (closing "head/qmaster/1")'
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: got read error (closing "n1/execd/1")'

- id: sge-foreign-client
  rule: server-unreachable
  needles: [can't read general message size header]
  title: something that does not speak Grid Engine's protocol connected
  meaning: A port scanner or health check reached the port, or only one side uses TLS.
  advice: Ignore it if clients work. Otherwise compare security_mode in common/bootstrap on both hosts.
  whose: site
  in_logs: 0
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: can''t read general message size header (GMSH)'

- id: sge-connection-limit
  rule: server-overloaded
  needles: [max. connection count reached, provides to less file descriptors, file descriptor exceeds FD_SETSIZE]
  title: a daemon has no file descriptors left for new connections
  meaning: The daemon closes connections because its limit on open files is too low for its clients.
  advice: Raise the limit on open files in its unit or init script, and restart it.
  whose: site
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: max. connection count reached'

- id: sge-message-too-long
  rule: server-overloaded
  needles: [reached max message length]
  title: a request or an answer is too large to send
  meaning: The message is larger than the communication library allows.
  advice: Ask for less at once, as with `qstat -u USER`, and turn schedd_job_info off.
  whose: site
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: reached max message length'

- id: sge-name-too-long
  rule: host-name-resolution
  needles: [hostname exceeds hostname length, exceeds MAXHOSTNAMELEN]
  title: a host's name is too long for Grid Engine
  meaning: The full name is longer than the system's MAXHOSTNAMELEN.
  advice: Give the host a shorter name, first on its line in /etc/hosts.
  whose: site
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: hostname exceeds hostname length(MAXHOSTNAMELEN) on this system'

- id: sge-port-unset
  rule: config-invalid
  needles: ['could not get environment variable ', 'commlib error: no valid port number']
  pattern: SGE_\w+_PORT|port number
  captures:
    name: variable (SGE_\w+_PORT)
  title: the port of a Grid Engine daemon is not set
  meaning: >-
    The variable {name|for the port} is not set, and /etc/services has no entry for it either. Usually the cell's
    settings.sh was not sourced.
  advice: >-
    Source the cell's common/settings.sh. Or add the service that the message names to /etc/services, with the port
    that the rest of the cluster uses.
  whose: site
  source: source/libs/uti/msg_utilib.h
  example: 'error: could not get environment variable SGE_QMASTER_PORT or service "sge_qmaster"'

- id: sge-port-taken
  rule: daemon-down
  needles: [can't bind socket]
  title: a daemon cannot open its port
  meaning: Another process, usually an earlier copy of the daemon, holds the port.
  advice: '`ss -ltnp` shows who listens on 6444 or 6445. Stop that process if it is stale, and start the daemon again.'
  whose: site
  cases:
    - beside: running on port (?P<port>\d+)
      meaning: Another process, usually an earlier copy of the daemon, holds port {port}.
      example: |-
        error: commlib error: can't bind socket
        communication error for "n1/execd/1" running on port 6445
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: can''t bind socket'

- id: sge-reserved-port
  rule: authentication-failure
  needles:
    - client did not use reserved port
    - did not use a reserved port
    - can't create reserved port socket
    - client is not connected from local host
  title: '`qping -dump` must be run as root on the daemon''s host'
  meaning: The daemon accepts this kind of client only from a port below 1024 on its own host.
  advice: Run it there as root.
  whose: user
  in_logs: 0
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: client did not use reserved port < 1024'

- id: sge-certificate-expired
  rule: authentication-failure
  needles: [the used certificate is expired]
  title: a Grid Engine certificate has expired
  meaning: The daemon's or the user's certificate is past its end date, so connections are refused.
  advice: Renew it with util/sgeCA/renew_all_certs.csh, and copy the new files to all hosts. Check the clocks too.
  whose: site
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: ssl connect error (the used certificate is expired)'

- id: sge-certificate-missing
  rule: authentication-failure
  needles:
    - CA_LOCAL_ROOT directory
    - CA_ROOT directory
    - can't set private key pem file
    - can't set CA chain file
    - can't read trusted CA certificates
    - CA private key "
    - CA certificate "
  pattern: n't
  captures:
    path: '"(/[^"]+)"'
  title: the certificates for secure mode are missing or unreadable
  meaning: The cell runs with security_mode csp, and this host or user cannot read {path|its keys}.
  advice: >-
    Check the owner and mode of that path. If it is missing, copy only this host's or this user's keys from /var/sgeCA
    on the master. Keep the CA's private key on the master.
  whose: site
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: CA_LOCAL_ROOT directory "/var/sgeCA/port6444/default" doesn''t exist'

- id: sge-ssl-library
  rule: config-invalid
  needles:
    - can't open ssl library
    - can't load ssl library function
    - Unable to open the OpenSSL library
    - SSL module not compiled with
  title: the OpenSSL library cannot be loaded
  meaning: Secure mode needs a libssl that fits these binaries.
  advice: Install that version of libssl, or put it on the library path.
  whose: site
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: can''t open ssl library'

- id: sge-no-socket
  rule: server-overloaded
  needles: ['commlib error: can''t create socket', 'commlib error: can''t create thread']
  title: a program cannot get a socket or a thread
  meaning: It is at its limit on open files or processes, or a security policy forbids the call.
  advice: Check `ulimit -n` and `ulimit -u` for that user or unit, and the audit log.
  whose: site
  cases:
    - when: can't create thread
      title: a program cannot start a thread
      meaning: >-
        It is at its limit on processes or address space. Inside a job, a small h_vmem or a large h_stack does that.
      advice: Check `ulimit -u`, `ulimit -v` and `ulimit -s` where it runs.
      example: 'error: commlib error: can''t create thread'
    - when: can't create socket
      title: a program cannot open a socket
      meaning: It is at its limit on open files, or a security policy such as SELinux forbids the call.
      example: 'error: commlib error: can''t create socket'
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: can''t create socket'

- id: sge-alias-file
  rule: config-invalid
  needles: ['commlib error: could not open alias file']
  title: the file host_aliases cannot be read
  meaning: Without it, hosts that have several names are refused.
  advice: Make common/host_aliases readable for all users.
  whose: site
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: could not open alias file'

- id: sge-ssl-setup
  rule: authentication-failure
  needles:
    - can't create ssl context
    - can't set ssl method
    - error setting cipher list
    - can't create ssl object
    - can't set certificate bytes
    - can't set key bytes
  title: TLS could not be set up
  meaning: The OpenSSL library refused the method, ciphers or keys that Grid Engine gave it.
  advice: Check that the binaries were built for this OpenSSL, and that the keys under sgeCA are long enough for it.
  whose: site
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: can''t create ssl context'

- id: sge-other-commlib
  rule: server-unreachable
  needles:
    - 'commlib error: got send error'
    - 'commlib error: got read error'
    - 'commlib error: got read timeout'
    - 'commlib error: got pipe error'
    - 'commlib error: got select error'
    - 'commlib error: got client welcome error'
  fallback: true
  title: a connection between Grid Engine programs broke
  meaning: The other side closed the connection or stopped answering.
  advice: Read the other daemon's messages file at that time, and test with `qping -info HOST PORT NAME 1`.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - sge-localhost
    - sge-name-mismatch
    - sge-version
    - sge-endpoint-taken
    - sge-wrong-destination
    - sge-refused
    - sge-cannot-contact
    - sge-connection-closed
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: got send error'
