---
- id: condor-auth-fs
  rule: authentication-failure
  needles: ['FS:1004:Unable to lstat(']
  title: FS authentication failed because the two sides do not share /tmp
  meaning: >-
    FS works only on one host. The caller is on another host, in a container, or has a private /tmp, and no other
    method worked.
  advice: >-
    Give a remote caller a token from `condor_token_create`. On one host, turn PrivateTmp off or set FS_LOCAL_DIR to a
    shared folder.
  whose: site
  in_logs: 10
  source: src/condor_io/condor_auth_fs.cpp
  example: AUTHENTICATE:1004:Failed to authenticate using FS|FS:1004:Unable to lstat(/tmp/FS_XXXa1b2c3)

- id: condor-auth-fs-local
  rule: authentication-failure
  needles: [Failed to authenticate using FS]
  pattern: using FS
  fallback: true
  title: FS authentication failed
  meaning: >-
    FS proves who the caller is with a folder in /tmp. That fails from another host, or if /tmp is full or not
    writable.
  advice: On the daemon's own host, check that /tmp has mode 1777 and room. From elsewhere, use a token.
  whose: site
  in_logs: 0
  overruled_by: [condor-auth-fs, condor-auth-token, condor-fs-folder, condor-fs-uid-unknown]
  source: src/condor_io/authentication.cpp
  example: AUTHENTICATE:1004:Failed to authenticate using FS

- id: condor-auth-token
  rule: authentication-failure
  needles: [Failed to authenticate using IDTOKENS, Failed to authenticate using TOKEN]
  title: the caller has no token that the daemon accepts
  meaning: >-
    The token is missing or expired, or was signed for another TRUST_DOMAIN or with a key that the daemon lacks. Any
    other method in the message failed too.
  advice: >-
    Compare `condor_token_list` on the caller with the daemon's TRUST_DOMAIN and passwords.d. Make a new token there
    with `condor_token_create`.
  whose: site
  in_logs: 10
  overruled_by:
    - condor-token-expired
    - condor-token-revoked
    - condor-token-other-key
    - condor-keys-differ
    - condor-secret-file-rights
  source: src/condor_io/authentication.cpp
  example: AUTHENTICATE:1004:Failed to authenticate using IDTOKENS

- id: condor-auth-kerberos
  rule: authentication-failure
  needles: [Failed to authenticate using KERBEROS]
  title: Kerberos authentication failed
  meaning: >-
    The caller has no valid ticket, or the daemon's keytab does not fit its name. Any other method in the message
    failed too.
  advice: >-
    Run `klist`, and `kinit` if needed. For a daemon, check its keytab and the clocks. If the pool does not use
    Kerberos, look at the other methods.
  whose: site
  in_logs: 10
  overruled_by:
    - condor-token-request
    - condor-auth-token
    - condor-auth-fs
    - condor-auth-password
    - condor-auth-gsi
    - condor-kerberos-no-ticket
    - condor-kerberos-keytab
  source: src/condor_io/authentication.cpp
  example: AUTHENTICATE:1004:Failed to authenticate using KERBEROS

- id: condor-auth-ssl
  rule: authentication-failure
  needles: [Failed to authenticate using SSL]
  title: SSL authentication failed
  meaning: >-
    One side's certificate is missing, expired, made for another name, or from a CA that the other does not trust.
  advice: >-
    Check AUTH_SSL_SERVER_CERTFILE and AUTH_SSL_CLIENT_CAFILE with `openssl verify`. If the pool does not use SSL,
    look at the other methods.
  whose: site
  in_logs: 10
  overruled_by:
    - condor-token-request
    - condor-auth-token
    - condor-auth-fs
    - condor-auth-password
    - condor-auth-scitokens
    - condor-certificate-name
    - condor-certificate-unverified
    - condor-identity-unmapped
  source: src/condor_io/authentication.cpp
  example: AUTHENTICATE:1004:Failed to authenticate using SSL

- id: condor-auth-scitokens
  rule: authentication-failure
  needles: [Failed to authenticate using SCITOKENS]
  title: SciTokens authentication failed
  meaning: The bearer token is missing or expired, is for another audience, or the server's certificate is not trusted.
  advice: >-
    Get a fresh token into BEARER_TOKEN_FILE, and check the server's SCITOKENS_SERVER_AUDIENCE and map file. If the
    pool does not use SciTokens, look at the other methods.
  whose: site
  in_logs: 10
  overruled_by: [condor-token-request, condor-auth-token, condor-auth-fs, condor-auth-password]
  source: src/condor_io/authentication.cpp
  example: AUTHENTICATE:1004:Failed to authenticate using SCITOKENS

- id: condor-auth-munge
  rule: authentication-failure
  needles: [Failed to authenticate using MUNGE]
  title: MUNGE authentication failed
  meaning: munged is not running on one side, or the two hosts' keys or clocks differ.
  advice: Run `munge -n` on the caller, and give its output to `unmunge` on the daemon's host.
  whose: site
  in_logs: 10
  source: src/condor_io/authentication.cpp
  example: AUTHENTICATE:1004:Failed to authenticate using MUNGE

- id: condor-auth-password
  rule: authentication-failure
  needles: [Failed to authenticate using PASSWORD]
  title: pool password authentication failed
  meaning: >-
    The two hosts have different pool passwords, or one cannot read its file. Only daemons and root can use this
    method.
  advice: Compare the checksums of SEC_PASSWORD_FILE on both. The file must belong to root and have mode 600.
  whose: site
  in_logs: 10
  overruled_by: [condor-keys-differ, condor-pool-password-missing, condor-secret-file-rights]
  source: src/condor_io/authentication.cpp
  example: AUTHENTICATE:1004:Failed to authenticate using PASSWORD

- id: condor-auth-gsi
  rule: authentication-failure
  needles: ['GSI:5003:', 'GSI:5001:', 'GSI:5002:', 'GSI:5004:', 'GSI:5005:', 'GSI:5006:', 'GSI:5007:', 'GSI:5008:']
  title: GSI authentication failed
  meaning: A proxy or host certificate is missing, expired or not trusted. Releases after 9.0 no longer have GSI.
  advice: >-
    Renew the proxy, and check the CA folder and the host certificate. If the pool does not use GSI, look at the other
    methods.
  whose: site
  in_logs: 10
  overruled_by: [condor-token-request, condor-auth-token, condor-auth-fs, condor-auth-password]
  cases:
    - beside: 'authenticate using FS\b'
      title: every method of authentication failed, also FS
      meaning: >-
        GSI and FS were both tried, and failed. On the daemon's own host FS should work, so check that /tmp is shared
        with the daemon and writable. From another host FS never works, and the caller needs a valid proxy or another
        method.
      advice: Run the command with `_condor_TOOL_DEBUG=D_SECURITY` and -debug, and read the daemon's log.
      example: |-
        GSI:5003:Failed to authenticate.
        AUTHENTICATE:1004:Failed to authenticate using FS
  source: src/condor_io/authentication.cpp
  example: |-
    GSI:5003:Failed to authenticate.  Globus is reporting error (851968:50).  There is probably a problem with your credentials.

- id: condor-auth-no-common-method
  rule: authentication-failure
  needles: ['Protocol Error: No auth methods', 'AUTHENTICATE:1001:']
  title: two sides have no authentication method in common
  meaning: Their SEC_*_AUTHENTICATION_METHODS lists share nothing that both can use.
  advice: Compare `condor_config_val -dump AUTHENTICATION_METHODS` on both, and add one shared method.
  whose: site
  in_logs: 10
  source: src/condor_io/authentication.cpp
  example: 'SECMAN:2005:Protocol Error: No auth methods.'

- id: condor-auth-handshake
  rule: authentication-failure
  needles: ['AUTHENTICATE:1002:']
  fallback: true
  title: the connection closed while two sides chose an authentication method
  meaning: The other side gave up or timed out before a method was agreed.
  advice: Read the other daemon's log at that time, and compare the two lists of methods.
  whose: site
  in_logs: 10
  source: src/condor_io/authentication.cpp
  example: AUTHENTICATE:1002:Failure performing handshake

- id: condor-auth-timeout
  rule: server-not-responding
  needles: ['AUTHENTICATE:1006:']
  title: authentication took too long
  meaning: The other daemon is busy, or a name lookup or the Kerberos server is slow.
  advice: >-
    Check that daemon's RecentDaemonCoreDutyCycle and its name servers before raising
    SEC_DEFAULT_AUTHENTICATION_TIMEOUT.
  whose: site
  in_logs: 10
  source: src/condor_io/authentication.cpp
  example: AUTHENTICATE:1006:exceeded 1714730401 deadline during authentication

- id: condor-auth-address
  rule: name-address-mismatch
  needles: [authenticated remote host does not match connection address]
  title: a peer authenticated with another address than it connected from
  meaning: The peer has several interfaces, or is behind NAT.
  advice: Set NETWORK_INTERFACE on that host, or make its name resolve to the address that it uses.
  whose: site
  in_logs: 3
  source: src/condor_io/authentication.cpp
  example: AUTHENTICATE:1004:authenticated remote host does not match connection address (10.1.0.9 vs 10.2.0.9)

- id: condor-auth-plugin
  rule: authentication-failure
  needles: ['AUTHENTICATE:1007:']
  title: a SciTokens mapping plug-in failed
  meaning: The program that maps a token to a user could not run, or printed no identity.
  advice: Run the command in SEC_SCITOKENS_PLUGIN_NAME_COMMAND by hand, and read the daemon's log.
  whose: site
  in_logs: 3
  source: src/condor_io/authentication.cpp
  example: AUTHENTICATE:1007:Plugin MAP failed (bad exit status)

- id: condor-auth-unmapped
  rule: authentication-failure
  needles: [did not result in a valid mapped user name]
  title: a caller could not be mapped to a user
  meaning: The command needs a known user. Authentication failed, or the map file has no line for the caller's identity.
  advice: >-
    Read the next log line for the reason. `condor_ping -verbose WRITE` on the caller shows its identity. Add that to
    CERTIFICATE_MAPFILE if it is right.
  whose: site
  in_logs: 10
  source: src/condor_daemon_core.V6/daemon_command.cpp
  example: |-
    05/03/24 10:00:01 DC_AUTHENTICATE: authentication of <10.1.0.9:4711> did not result in a valid mapped user name, which is required for this command (1112 QMGMT_WRITE_CMD), so aborting.

- id: condor-ssl-untrusted
  rule: authentication-failure
  needles: [presented an untrusted]
  title: a daemon's certificate is not trusted yet
  meaning: The client knows neither the certificate nor its CA.
  advice: Compare the fingerprint with the admin's before accepting it, or set AUTH_SSL_CLIENT_CAFILE.
  whose: user
  in_logs: 0
  source: src/condor_utils/ca_utils.cpp
  example: |-
    $ condor_status
    The remote host cm presented an untrusted CA certificate with the following fingerprint:

- id: condor-token-other-domain
  rule: authentication-failure
  needles: [Ignoring token as it is from trust domain]
  captures:
    other: trust domain (\S{1,200})
  title: a token was issued for another trust domain
  meaning: The token is for {other|another domain}, which is not the server's TRUST_DOMAIN.
  advice: Make a new token on the server with `condor_token_create`, or restore the earlier TRUST_DOMAIN.
  whose: site
  in_logs: 0
  source: src/condor_io/condor_auth_passwd.cpp
  example: |-
    05/03/24 10:00:01 Ignoring token as it is from trust domain old.example.org (server trust domain is cm.example.org).

- id: condor-token-request
  rule: authentication-failure
  needles: [Token requested not yet approved, Failed to request a new token]
  title: a daemon has no token and is asking the collector for one
  meaning: The daemon cannot join the pool until it has a token.
  advice: >-
    On the central manager, check who asks with `condor_token_request_list`. Approve only a host that you know, with
    `condor_token_request_approve`.
  whose: site
  source: src/condor_daemon_core.V6/daemon_core_main.cpp
  example: |-
    05/03/24 10:00:01 Token requested not yet approved; please ask collector cm admin to approve request ID 1234567.

- id: condor-session-key
  rule: authentication-failure
  needles: [Failed to securely exchange session key, 'SECMAN:2006:', 'SECMAN:2001:']
  title: two sides could not set up a session key
  meaning: Encryption or integrity is required, and no key could be agreed.
  advice: Compare SEC_DEFAULT_CRYPTO_METHODS and the releases of both sides, and read the other side's log.
  whose: site
  in_logs: 3
  source: src/condor_io/condor_secman.cpp
  example: AUTHENTICATE:1005:Failed to securely exchange session key

- id: condor-no-common-cipher
  rule: authentication-failure
  needles: [Remote server requires encryption but provided no crypto method, Remote server suggested a crypto method]
  title: two sides have no encryption method in common
  meaning: Their SEC_*_CRYPTO_METHODS lists share nothing, as between old and new releases.
  advice: Add a shared method, such as AES, or upgrade the older side.
  whose: site
  source: src/condor_io/condor_secman.cpp
  example: SECMAN:2002:Remote server requires encryption but provided no crypto method to use

- id: condor-security-policy
  rule: config-invalid
  needles: [The security policy is invalid, 'SECMAN:2002:']
  fallback: true
  title: the security settings contradict each other
  meaning: One SEC_ setting requires what another forbids, such as encryption with authentication set to NEVER.
  advice: Compare the values in `condor_config_val -dump SEC_`.
  whose: site
  source: src/condor_io/condor_secman.cpp
  example: 'SECMAN:2002:Configuration Problem: The security policy is invalid.'

- id: condor-session-forgotten
  rule: authentication-failure
  needles: [Server rejected our session id, attempt to open invalid session]
  title: a daemon no longer knows a cached security session
  meaning: The daemon restarted, or the session expired. The caller makes a new one by itself.
  advice: Nothing needs fixing unless it goes on. Then see whether that daemon keeps restarting.
  whose: site
  in_logs: 0
  source: src/condor_io/condor_secman.cpp
  example: 05/03/24 10:00:01 SECMAN:2004:Server rejected our session id

- id: condor-security-protocol
  rule: authentication-failure
  needles: ['SECMAN:2005:']
  fallback: true
  title: a peer's security reply was incomplete
  meaning: The peer left out a value that the negotiation needs.
  advice: Read the peer's log, and compare the two releases with `condor_version`.
  whose: site
  in_logs: 10
  source: src/condor_io/condor_secman.cpp
  example: SECMAN:2005:Failed to lookup session id.

- id: condor-server-not-allowed
  rule: authorization-denied
  needles: [DENIED authorization of server, 'SECMAN:2009:']
  title: a client does not trust the daemon that it reached
  meaning: The daemon's identity is not in this host's ALLOW_CLIENT, or is in DENY_CLIENT.
  advice: If that is the right daemon, add its identity to ALLOW_CLIENT here.
  whose: site
  source: src/condor_io/condor_secman.cpp
  example: |-
    SECMAN:2009:DENIED authorization of server 'condor@cm/10.1.0.1' (I am acting as the client): reason: no matching entry.

- id: condor-command-unknown
  rule: command-refused
  needles: ['SECMAN:2011:']
  title: a daemon does not know the command that it was sent
  meaning: The daemon is older than the tool, or is another kind of daemon.
  advice: Compare `condor_version` on both sides, and check the address.
  whose: site
  in_logs: 0
  source: src/condor_io/condor_secman.cpp
  example: SECMAN:2011:Received "CMD_NOT_FOUND" from server for command 553

- id: condor-connection-lost
  rule: server-unreachable
  needles:
    - 'CEDAR:6004:'
    - 'CEDAR:6002:'
    - 'CEDAR:6003:'
    - 'CEDAR:6006:'
    - 'CEDAR:6007:'
    - 'SECMAN:2007:'
    - 'condor_read(): Socket closed abnormally'
    - 'condor_write(): Socket closed when trying to write'
    - probably an authorization failure
  fallback: true
  title: a connection to a daemon broke during a request
  meaning: The daemon closed the connection or died. It also does that when it refuses the caller.
  advice: Read that daemon's log at the same time for `PERMISSION DENIED` or a restart.
  whose: site
  in_logs: 0
  overruled_by:
    - condor-denied
    - condor-authentication
    - condor-no-answer
    - condor-auth-fs
    - condor-auth-token
    - condor-auth-kerberos
    - condor-auth-ssl
    - condor-auth-scitokens
    - condor-auth-munge
    - condor-auth-password
    - condor-auth-gsi
    - condor-auth-timeout
    - condor-auth-address
    - condor-auth-plugin
    - condor-auth-no-common-method
    - condor-auth-unmapped
    - condor-auth-fs-local
    - condor-ssl-untrusted
    - condor-token-other-domain
  source: src/condor_io/condor_secman.cpp
  example: CEDAR:6004:Failed to read reply ClassAd

- id: condor-socket-limit
  rule: server-overloaded
  needles: ['CEDAR:6005:']
  title: a daemon cannot watch any more connections
  meaning: The daemon has used up its sockets.
  advice: Look for clients that poll in a loop, and raise MAX_FILE_DESCRIPTORS.
  whose: site
  source: src/condor_daemon_client/dc_message.cpp
  example: CEDAR:6005:failed to register socket

- id: condor-shared-port
  rule: server-unreachable
  needles:
    - 'SharedPortServer: server was busy, failed to connect'
    - 'CEDAR:6009:'
    - 'SharedPortServer: failed to connect'
  title: the shared port daemon cannot hand a connection to a daemon
  meaning: The daemon behind port 9618 is not running, or is too busy to accept it.
  advice: Run `condor_who -daemons` on that host, and read the log of the daemon that the message names.
  whose: site
  in_logs: 10
  source: src/condor_io/shared_port_client.cpp
  example: |-
    05/03/24 10:00:01 SharedPortServer: server was busy, failed to connect collector as requested by <10.1.0.9:4711>

- id: condor-no-route
  rule: server-unreachable
  needles: [attempt to connect to <]
  pattern: No route to host|Network is unreachable
  captures:
    host: to <([^\s:]{1,200})
  subject: host
  title: a firewall rejects the connection, or the host is down
  meaning: There is no way to {host|the host}. A host that is up gives this answer when its firewall rejects the port.
  advice: Open TCP port 9618 on that host, and check that the address is its present one.
  whose: site
  in_logs: 3
  source: src/condor_io/sock.cpp
  example: '05/03/24 10:00:01 attempt to connect to <10.1.0.1:9618> failed: No route to host (connect errno = 113).'

- id: condor-ccb
  rule: server-unreachable
  needles: ['CCBClient: received failure message from CCB server']
  title: a host behind a firewall could not connect back through CCB
  meaning: >-
    The target has lost its link to the CCB server, or cannot reach the caller. One of the two must accept incoming
    connections.
  advice: Check that the target runs, and that the caller's port 9618 is open to it.
  whose: site
  in_logs: 0
  source: src/ccb/ccb_client.cpp
  example: |-
    05/03/24 10:00:01 CCBClient: received failure message from CCB server collector cm in response to request for reversed connection to startd
