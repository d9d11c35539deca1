---
- id: condor-policies-conflict
  rule: authentication-failure
  needles: ['DC_AUTHENTICATE: Unable to reconcile']
  title: the security settings of a client and a daemon exclude each other
  meaning: >-
    One side requires authentication, encryption or integrity, and the other has it set to NEVER, or they share no
    method.
  advice: Compare `condor_config_val -dump SEC_` on both hosts.
  whose: site
  in_logs: 0
  source: src/condor_daemon_core.V6/daemon_command.cpp
  example: '05/03/24 10:00:01 DC_AUTHENTICATE: Unable to reconcile!'

- id: condor-gsi-removed
  rule: config-invalid
  needles:
    - GSI is no longer supported
    - Ignoring GSI method because it is no longer supported
    - GSI authentication is enabled by your security configuration
  title: the configuration still lists GSI, which HTCondor has dropped
  meaning: Newer releases skip GSI, so a caller that has only an X.509 proxy cannot use it to authenticate.
  advice: Take GSI out of the AUTHENTICATION_METHODS settings, and use SSL, SCITOKENS or IDTOKENS.
  cases:
    - beside: Failed to authenticate with any method
      title: authentication failed, and the configuration lists GSI, which this release has dropped
      meaning: >-
        The security settings list GSI, and this release skips it. No other method worked. If the caller has only an
        X.509 proxy, that is the reason.
      weight: cause
      example: |-
        WARNING: GSI authentication is enabled by your security configuration! GSI is no longer supported.
        AUTHENTICATE:1003:Failed to authenticate with any method
  whose: site
  in_logs: 0
  weight: remark
  overruled_by: [condor-denied-after-login]
  source: src/condor_utils/globus_utils.cpp
  example: 'WARNING: GSI authentication is enabled by your security configuration! GSI is no longer supported.'

- id: condor-method-unavailable
  rule: config-invalid
  needles:
    - Requested configured authentication method
    - Failed to open Kerberos libraries
    - Failed to open Munge library
    - Failed to open SciTokens library
    - Failed to open OpenSSL library
    - SciTokens support is not compiled in
    - Server not built with SciTokens support
  captures:
    name: 'authentication method (\w+)|open (\w+) librar|(SciTokens)'
  title: an authentication method is not available in this installation
  meaning: >-
    {name|The method} cannot be used here. Its name is misspelt, its library is not installed, or this build was made
    without it.
  advice: Install the library that the line names, or take the method out of the list.
  cases:
    - beside: Failed to authenticate with any method
      meaning: >-
        {name|The method} cannot be used here, because its library is missing or this build lacks it. No other method
        worked. If the pool relies on this one, that is the reason.
      weight: cause
      example: |-
        05/03/24 10:00:01 Failed to open SciTokens library: libSciTokens.so.0
        05/03/24 10:00:01 AUTHENTICATE:1003:Failed to authenticate with any method
  whose: site
  in_logs: 0
  weight: remark
  overruled_by: [condor-denied-after-login]
  source: src/condor_io/condor_secman.cpp
  example: '05/03/24 10:00:01 Failed to open SciTokens library: libSciTokens.so.0'

- id: condor-certificate-name
  rule: authentication-failure
  needles: ['Certificate common name (CN),']
  captures:
    name: \(CN\), (\S+), does
    host: match host ([\w.-]*\w)
  title: a daemon's certificate is made for another host name
  meaning: The certificate names {name|another host}, and the client connected to {host|a different name}.
  advice: Connect by the name in the certificate, or issue one that lists this name too.
  whose: site
  in_logs: 0
  source: src/condor_io/condor_auth_ssl.cpp
  example: Certificate common name (CN), cm1.example.org, does not match host pool.example.org.

- id: condor-certificate-unverified
  rule: authentication-failure
  needles: [-Error with certificate at depth]
  continues: 3
  title: a peer's certificate cannot be verified
  meaning: >-
    OpenSSL rejected the certificate or one above it in its chain. Usually its CA is not among those that this side
    trusts.
  advice: Check the chain with `openssl verify`, against the CAFILE and CADIR in the AUTH_SSL settings.
  cases:
    - beside: certificate has expired
      title: a peer's certificate has expired
      meaning: The certificate, or one above it in its chain, is past its end date.
      advice: Renew it, and run `condor_reconfig` on that host.
      example: |-
        05/03/24 10:00:01 -Error with certificate at depth: 0
        05/03/24 10:00:01 err 10:certificate has expired
    - beside: unable to get (?:local )?issuer|self.signed certificate
      title: the CA of a peer's certificate is not trusted here
      meaning: This side does not have the issuing CA, or an intermediate one, among its trusted certificates.
      example: |-
        05/03/24 10:00:01 -Error with certificate at depth: 0
        05/03/24 10:00:01 err 20:unable to get local issuer certificate
  whose: site
  in_logs: 0
  source: src/condor_io/condor_auth_ssl.cpp
  example: '05/03/24 10:00:01 -Error with certificate at depth: 0'

- id: condor-identity-unmapped
  rule: authentication-failure
  needles:
    - Failed to map SSL authenticated identity
    - Failed to map SciToken to a local identity
    - Unable to map Kerberos name
  title: the map file has no line for the caller's identity
  meaning: The credential is valid, and no line of the map file turns it into a local user.
  advice: Add a line for that subject, issuer or realm to the map file, and run `condor_reconfig`.
  cases:
    - when: Kerberos
      title: a Kerberos principal is mapped to no user
      meaning: The ticket is valid, and its name or realm cannot be mapped. Usually KERBEROS_MAP_FILE lacks the realm.
      example: 05/03/24 10:00:01 Unable to map Kerberos name
  whose: site
  in_logs: 0
  source: src/condor_io/condor_auth_ssl.cpp
  example: 05/03/24 10:00:01 Failed to map SSL authenticated identity '/O=Lab/CN=carol', failing authentication

- id: condor-map-file-invalid
  rule: config-invalid
  needles: ['AUTHENTICATION: Error parsing', 'KERBEROS: bad map (']
  title: the map file for identities cannot be read or parsed
  meaning: The file is missing or has a bad line, so callers are not mapped to users.
  advice: Check the file that the line names. Each line needs a method, a pattern and a user.
  whose: site
  in_logs: 0
  source: src/condor_io/authentication.cpp
  example: '05/03/24 10:00:01 AUTHENTICATION: Error parsing /etc/condor/mapfile at line 4'

- id: condor-map-file-missing
  rule: config-invalid
  needles: [Could not open canonicalization file]
  captures:
    path: file '([^']+)'
  subject: path
  title: a map file that the configuration names cannot be opened
  meaning: >-
    The daemon cannot open {path|the file}, so it maps nobody to a user or an accounting group. Rules that need those
    then refuse jobs.
  advice: Restore that file, or correct the setting that names it. Then run `condor_reconfig`.
  whose: site
  ends_with: job
  source: src/condor_utils/MapFile.cpp
  example: "05/03/24 10:00:01 ERROR: Could not open canonicalization file '/etc/condor/groups.map' (No such file)"

- id: condor-fs-folder
  rule: authentication-failure
  needles: [Client unable to create dir (, Bad attributes on (, 'FS:1000:mkdir(', 'FS:1002:condor_mkstemp(']
  title: FS authentication cannot make its test folder
  meaning: >-
    The client proves who it is by making a folder in /tmp, FS_LOCAL_DIR or FS_REMOTE_DIR. That place is full, closed,
    or gives the folder another mode.
  advice: Check its free space, and that its mode is 1777.
  cases:
    - when: Bad attributes
      title: the test folder of FS authentication has the wrong mode or type
      meaning: >-
        The client made the folder, and the daemon does not find it as a plain folder of mode 0700. Usually that file
        system changes modes or link counts.
      advice: >-
        Check the file system and default ACLs of the folder in the message. Do not set FS_ALLOW_UNSAFE, which lets one
        user pose as another.
      example: FS:1005:Bad attributes on (/tmp/FS_XXXa1)
  whose: site
  in_logs: 0
  source: src/condor_io/condor_auth_fs.cpp
  example: FS:1004:Client unable to create dir (/tmp/FS_XXXa1b2)

- id: condor-fs-uid-unknown
  rule: user-lookup-failure
  needles: [Unable to lookup uid]
  captures:
    name: 'lookup uid (\d+)'
  title: a daemon's host has no account for the caller's user id
  meaning: >-
    The caller proved its user id, and the daemon finds no name for it. That is common in containers. The id is
    {name|-}.
  advice: Add the account on the daemon's host, or repair its directory service.
  whose: site
  in_logs: 0
  source: src/condor_io/condor_auth_fs.cpp
  example: FS:1006:Unable to lookup uid 1001

- id: condor-not-condor-traffic
  rule: server-unreachable
  needles:
    - 'IO: Incoming packet header unrecognized'
    - 'IO: Incoming packet is larger than 1MB'
    - 'IO: Incoming packet improperly sized'
  last_resort: true
  title: something that does not speak HTCondor's protocol is on the connection
  meaning: >-
    The bytes are not HTCondor's. In a daemon's log, that is usually a port scanner or a health check. In a tool, the
    port belongs to another service or a proxy.
  advice: Find the other end of the connection, and check the port.
  whose: site
  in_logs: 0
  source: src/condor_io/reli_sock.cpp
  example: '05/03/24 10:00:01 IO: Incoming packet header unrecognized : 47 45 54'

- id: condor-packet-damaged
  rule: authentication-failure
  needles: ['IO: Message Digest/MAC verification failed', 'IO: Failed to unwrap the packet']
  title: a message failed its integrity check
  meaning: The two sides use different session keys, or the data was changed on its way.
  advice: >-
    If it repeats for one host, check its network card and any proxy. Restart HTCondor there only when it runs no jobs.
  whose: site
  in_logs: 0
  source: src/condor_io/reli_sock.cpp
  example: '05/03/24 10:00:01 IO: Failed to unwrap the packet.'

- id: condor-command-unregistered
  rule: command-refused
  needles: [UNREGISTERED COMMAND, is no longer recognized!]
  title: a daemon got a command that it does not know
  meaning: The sender is of another release, or its address leads to another kind of daemon than it expects.
  advice: Compare `condor_version` on both hosts, and check the sender's COLLECTOR_HOST.
  whose: site
  in_logs: 0
  source: src/condor_daemon_core.V6/daemon_core.cpp
  example: 05/03/24 10:00:01 Received TCP command 60099 (UNREGISTERED COMMAND!) from <10.1.0.7:4011>

- id: condor-queue-needs-identity
  rule: authentication-failure
  needles:
    - 'QMGT command failed: anonymous user not permitted'
    - Authentication is required to set attributes
    - Owner is UNDEFINED, but client not authenticated
    - Failed to act on jobs - Authentication failed
  title: the schedd takes no changes from a caller that has not authenticated
  meaning: The connection was anonymous, so the schedd does not know whose jobs they are.
  advice: Give the user a token, or submit on the schedd's own host. `condor_ping -verbose WRITE` shows the identity.
  whose: site
  in_logs: 0
  source: src/condor_schedd.V6/qmgmt.cpp
  example: '05/03/24 10:00:01 QMGT command failed: anonymous user not permitted'

- id: condor-owner-not-caller
  rule: authorization-denied
  needles:
    - SetEffectiveOwner security violation
    - 'SetAttribute security violation: setting owner to'
    - Setting job owner to
    - when active owner is
    - may not change attributes for jobs they do not own
  title: the caller is known under another name than the job's owner
  meaning: >-
    The schedd lets a caller own or change jobs only under the name that it authenticated as, and root may never own
    one. A queue superuser may act for others, within QUEUE_SUPER_USER_MAY_IMPERSONATE.
  advice: >-
    Compare the identity in `condor_ping -verbose WRITE` with the owner. Correct the token or the map file, or leave
    Owner unset.
  cases:
    - when: >-
        (?:owner to|Owner to) "?(?P<owner>[\w@.-]+)"?,? when active owner is (?:non-superuser )?"?(?P<caller>[\w@.-]+)
      meaning: >-
        The caller authenticated as {caller}, and tried to act as {owner}. Only a queue superuser may do that, within
        QUEUE_SUPER_USER_MAY_IMPERSONATE.
      example: '05/03/24 10:00:01 SetAttribute security violation: setting owner to "bob" when active owner is "carol"'
  whose: site
  in_logs: 0
  source: src/condor_schedd.V6/qmgmt.cpp
  example: '05/03/24 10:00:01 SetAttribute security violation: setting owner to "bob" is not permitted'

- id: condor-remote-setting-refused
  rule: authorization-denied
  needles:
    - Potential security problem, request refused
    - Failed to set remote daemon parameter
    - Attempt to set configuration
    - ENABLE_PERSISTENT_CONFIG is false
  pattern: ^(?!.*Attempt to set configuration)|failed
  title: a daemon does not let that setting be changed remotely
  meaning: >-
    condor_config_val -set and -rset need ENABLE_PERSISTENT_CONFIG or ENABLE_RUNTIME_CONFIG, and the name in a
    SETTABLE_ATTRS list.
  advice: Put the setting into a file in config.d, and run `condor_reconfig`.
  whose: site
  in_logs: 0
  source: src/condor_daemon_core.V6/daemon_core.cpp
  example: '05/03/24 10:00:01 WARNING: Potential security problem, request refused'

- id: condor-own-ca-failed
  rule: authentication-failure
  needles:
    - 'CA generation: failed to'
    - 'Key generation: failed to'
    - 'X509 generation: failed to open'
    - Cannot generate a new certificate
    - 'Certificate generation: failed to'
    - 'WARNING: Failed to create POOL token signing key'
  last_resort: true
  title: a daemon cannot create its own key or certificate
  meaning: >-
    At its first start, HTCondor makes a signing key, a CA and a host certificate. It cannot read or write their files,
    usually because it was not started as root.
  advice: Start it as root, or point those settings at a folder that its account owns.
  whose: site
  in_logs: 0
  source: src/condor_io/ca_utils.cpp
  example: '05/03/24 10:00:01 Key generation: failed to open the private key file /etc/condor/hostkey.pem for writing'

- id: condor-voms-unverified
  rule: authentication-failure
  needles: [has VOMS extensions that can't be verified]
  last_resort: true
  title: a proxy's VOMS attributes cannot be verified
  meaning: >-
    This host has no current vomsdir entry for the proxy's organisation, so HTCondor ignores its groups and roles.
  advice: Install the organisation's LSC files and CA certificates, or set USE_VOMS_ATTRIBUTES to False.
  whose: site
  in_logs: 0
  source: src/condor_utils/globus_utils.cpp
  example: 05/03/24 10:00:01 WARNING! X.509 certificate '/CN=carol' has VOMS extensions that can't be verified.

- id: condor-voms-list-outdated
  rule: authentication-failure
  needles: [LSC chain description does not match, no valid VOMS server credential found]
  title: a site's record of a VOMS server does not fit that server's certificate
  meaning: >-
    The site that checks the proxy has an .lsc file for the organisation with another subject or issuer than the VOMS
    server that signed it. So it cannot verify the proxy's groups, and refuses the job.
  advice: Ask that site to update the organisation's files in /etc/grid-security/vomsdir.
  cases:
    - when: ^(?!.*LSC chain description does not match)
      title: a site has no valid record of the VOMS server that signed a proxy
      meaning: >-
        The site that checks the proxy found no valid record of that VOMS server. Its files for the organisation are
        missing or out of date, so it cannot verify the proxy's groups.
      example: 'HoldReason = "AC signature verification failure: no valid VOMS server credential found"'
  whose: site
  in_logs: 0
  source: The VOMS library for Java
  example: 'HoldReason = "LSC validation failed: LSC chain description does not match AA certificate chain"'
