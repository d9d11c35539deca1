---
- id: condor-denied-after-login
  rule: authorization-denied
  needles: [from server for user]
  pattern: for user (?!unauthenticated@|anonymous@|CONDOR_ANONYMOUS_USER|\S+@unmapped)\S+ using method \w
  meaning: A later method of authentication worked, so the methods that failed before it are not the cause.
  whose: site
  in_logs: 0
  evidence_only: true
  source: src/condor_io/condor_secman.cpp
  example: SECMAN:2010:Received "DENIED" from server for user bob@example.org using method FS.

- id: condor-scitoken-absent
  rule: authentication-failure
  needles: [No SciToken file provided]
  title: the caller has no SciToken
  meaning: >-
    No token was found in SCITOKENS_FILE, BEARER_TOKEN, BEARER_TOKEN_FILE or the user's default token file. That is
    harmless if another method of authentication then works.
  advice: If the pool uses SciTokens, fetch a token and put its path into BEARER_TOKEN_FILE.
  whose: user
  in_logs: 0
  weight: remark
  source: src/condor_io/condor_auth_ssl.cpp
  example: '05/03/24 10:00:01 SSL Auth: No SciToken file provided'

- id: condor-scitoken-map-slash
  rule: config-invalid
  needles: [contains a trailing '/'. Either correct the mapfile]
  title: no line of the map file matches a SciToken's issuer and subject
  meaning: >-
    The caller is not mapped to a user. The map file's line has an extra slash, or there is no line for this issuer and
    subject at all.
  advice: >-
    Compare the issuer and subject in the message with the SCITOKENS lines of the map file, including any slash at the
    end of the issuer.
  whose: site
  in_logs: 0
  source: src/condor_io/authentication.cpp, in 9.0
  example: >-
    05/03/24 10:00:01 MAPFILE: ERROR: The CERTIFICATE_MAPFILE entry for SCITOKENS "https://a.example.org" contains a
    trailing '/'. Either correct the mapfile

- id: condor-method-not-for-level
  rule: authorization-denied
  needles:
    - is not valid for permission level
    - is required for this authorization but it
    - is not included in the authentication bounding set
  captures:
    said: '(Used authentication .*?level \w+|\w+ is required for this[^|.]+|The \w+ permission is not[^|.]+)'
  title: a session does not meet the security settings for the command
  meaning: >-
    The caller connected, and its method, its encryption or the scope of its token is not enough for this access level:
    {said}.
  advice: Compare the SEC_ settings for that level on both hosts. For a token, check its list of authorizations.
  whose: site
  in_logs: 0
  source: src/condor_io/condor_secman.cpp
  example: SECMAN:80:Used authentication method FS is not valid for permission level DAEMON

- id: condor-ssl-handshake
  rule: authentication-failure
  needles:
    - SSL Authentication failed
    - SSL Authentication fails
    - Error performing SSL authentication
    - 'SSL: library failure'
    - Error initializing server security context
    - Error initializing client security context
  needs_name: true
  captures:
    said: 'library failure: (error:.+)'
  title: the TLS handshake for SSL or SciTokens authentication failed
  meaning: >-
    Usually one side cannot load its certificate or key, or does not trust the CA of the other. A caller without a
    SciToken causes this line too. It is harmless if another method then works. OpenSSL says "{said|-}".
  advice: Check the AUTH_SSL_ settings on both hosts, and read the lines before this one with D_SECURITY.
  cases:
    - when: certificate verify failed|unknown ca
      title: one side does not trust the other's certificate
      meaning: >-
        TLS verification failed. The issuing CA is not in AUTH_SSL_CLIENT_CADIR or the matching server setting, or the
        certificate has expired.
      weight: cause
      example: >-
        05/03/24 10:00:01 SSL: library failure: error:14090086:SSL routines:ssl3_get_server_certificate:certificate
        verify failed
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - condor-auth-fs
    - condor-auth-fs-local
    - condor-auth-token
    - condor-auth-kerberos
    - condor-auth-ssl
    - condor-auth-scitokens
    - condor-auth-munge
    - condor-auth-password
    - condor-auth-gsi
    - condor-denied-after-login
  source: src/condor_io/condor_auth_ssl.cpp
  example: '05/03/24 10:00:01 SSL Auth: SSL Authentication failed'

- id: condor-private-networks
  rule: server-unreachable
  needles: [appears to be a connection from one private network]
  title: two hosts are both behind CCB, and do not name the same private network
  meaning: >-
    Plain CCB needs one side that accepts connections. HTCondor tries a direct connection, which works only if the hosts
    do share a network.
  advice: Give hosts on one network the same PRIVATE_NETWORK_NAME, or make one side reachable.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/ccb/ccb_client.cpp
  example: >-
    05/03/24 10:00:01 CCBClient: WARNING: trying to connect to startd via CCB, but this appears to be a connection from
    one private network to another

- id: condor-ccb-target-gone
  rule: server-unreachable
  needles: [no daemon is currently registered with that id]
  title: the daemon behind CCB is no longer connected to the broker
  meaning: >-
    It has exited, as a glidein does at its end, or has lost its connection to the CCB server. Its old address no longer
    works.
  advice: >-
    A few are normal. If there are many, read that host's MasterLog, and look for a firewall that drops idle
    connections.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/ccb/ccb_server.cpp
  example: >-
    05/03/24 10:00:01 CCB: rejecting request from SHADOW for ccbid 7 because no daemon is currently registered with that
    id (perhaps it recently disconnected).

- id: condor-ccb-gave-up
  rule: server-unreachable
  needles: [no more CCB servers to try, Failed to reverse connect to, 'CCBClient:received failure message']
  title: a host behind a firewall could not be reached through CCB
  meaning: >-
    No broker made the target connect back. The target is gone, the broker cannot be reached, or the target cannot reach
    this host.
  advice: Check that the target still runs, and that it can connect to the port of this host.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [condor-ccb-target-gone, condor-private-networks]
  source: src/ccb/ccb_client.cpp
  example: >-
    05/03/24 10:00:01 CCBClient: no more CCB servers to try for requesting reversed connection to startd; giving up.

- id: condor-auth-none-tried
  rule: authentication-failure
  needles: ['reason for authentication failure: AUTHENTICATE:1003:Failed to authenticate with any method']
  pattern: with any method\s*$
  title: a client and a daemon have no usable authentication method in common
  meaning: >-
    The daemon names no method that failed, so none was tried. The two lists of methods share nothing, or the client has
    no credential for those that they share.
  advice: >-
    Compare `condor_config_val -verbose -dump AUTHENTICATION_METHODS` on both sides, and give the client a method that
    the daemon accepts.
  whose: site
  in_logs: 0
  cases:
    - beside: 'SEC_CLIENT_AUTHENTICATION_METHODS ?= ?(?P<methods>\w+(?:, ?\w+)*)'
      meaning: >-
        SEC_CLIENT_AUTHENTICATION_METHODS limits clients to {methods}, in place of the default list. The daemon names no
        method that failed, so the two sides found none that both can use.
      example: |-
        05/03/24 10:00:01 DC_AUTHENTICATE: reason for authentication failure: AUTHENTICATE:1003:Failed to authenticate with any method
        SEC_CLIENT_AUTHENTICATION_METHODS = KERBEROS
  source: src/condor_io/authentication.cpp
  example: >-
    05/03/24 10:00:01 DC_AUTHENTICATE: reason for authentication failure: AUTHENTICATE:1003:Failed to authenticate with
    any method
