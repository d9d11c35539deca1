---
- id: condor-secret-file-rights
  rule: authentication-failure
  needles: ['): file must be owned by uid', '): file must not be readable by others']
  captures:
    path: 'read_secure_file\(([^)]+)\)'
  title: a token, key or password file has the wrong owner or mode
  meaning: HTCondor ignores {path|the file}, because another account owns it or others may read it.
  advice: Give it to the account that reads it, which is root for the daemons, with mode 600.
  cases:
    - when: must be owned
      title: a token, key or password file has the wrong owner
      meaning: >-
        HTCondor ignores {path|the file}, because it does not belong to the account that reads it. For daemons that is
        root.
      example: >-
        05/03/24 10:00:01 read_secure_file(/etc/condor/passwords.d/POOL): file must be owned by uid 0, was uid 64
    - when: readable by others
      title: a token, key or password file is open to other users
      meaning: HTCondor ignores {path|the file}, because its mode lets the group or others in.
      example: '05/03/24 10:00:01 read_secure_file(/etc/condor/passwords.d/POOL): file must not be readable by others'
  whose: site
  in_logs: 0
  source: src/condor_utils/secure_file.cpp
  example: 'ERROR: read_secure_file(/etc/condor/tokens.d/pool): file must not be readable by others, had perms 100644'

- id: condor-secret-file-unreadable
  rule: authentication-failure
  needles: [read_secure_file(]
  pattern: 'read_secure_file\(\S+\): open\(\) failed'
  last_resort: true
  captures:
    path: read_secure_file\(([^)]+)\)
  title: a token, key or password file cannot be opened
  meaning: HTCondor cannot open {path|the file}, so it cannot authenticate with it.
  advice: >-
    Put the file in place, with mode 600. Only root can read the pool's key, so other users need a token of their own.
  whose: site
  in_logs: 0
  source: src/condor_credd/credd.cpp
  example: 'ERROR: read_secure_file(/etc/condor/passwords.d/POOL): open() failed: No such file or directory (errno: 2)'

- id: condor-pool-password-missing
  rule: authentication-failure
  needles:
    - SEC_PASSWORD_FILE not defined
    - Failed to fetch pool password
    - Failed to fetch POOL key
    - Failed to fetch key named
    - No compatible security key found
    - Daemon configured to sign with key named
  title: a host lacks the pool password or signing key
  meaning: The key that PASSWORD or IDTOKENS authentication needs is not on this host, or this account cannot read it.
  advice: >-
    Check SEC_PASSWORD_DIRECTORY and SEC_PASSWORD_FILE. Most hosts and users need only a token. Copy the key only to a
    trusted host, since it can sign for anyone. Do not overwrite a key, because its tokens then fail.
  whose: site
  in_logs: 0
  overruled_by: [condor-secret-file-rights]
  source: src/condor_utils/store_cred.cpp
  example: '05/03/24 10:00:01 Failed to fetch key named POOL: no key'

- id: condor-keys-differ
  rule: authentication-failure
  needles: [Hash supplied by server doesn't match, Hash supplied by client doesn't match]
  title: two hosts have different pool passwords or signing keys
  meaning: >-
    The proofs of the two sides do not agree. The pool password differs, or the token was signed with an earlier key of
    the same name.
  advice: Compare the checksums of the key files. After a new key, issue the tokens again.
  whose: site
  in_logs: 0
  source: src/condor_io/condor_auth_passwd.cpp
  example: 05/03/24 10:00:01 Hash supplied by server doesn't match that calculated by the client.

- id: condor-token-expired
  rule: authentication-failure
  needles: [User token has been expired for, User token age (]
  title: the caller's IDTOKEN has expired
  meaning: The token is past its lifetime, or older than SEC_TOKEN_MAX_AGE allows.
  advice: Issue a new token, and remove the old file from tokens.d. Check the clocks too.
  whose: user
  in_logs: 0
  source: src/condor_io/condor_auth_passwd.cpp
  example: 05/03/24 10:00:01 User token has been expired for 8200 seconds.

- id: condor-token-revoked
  rule: authentication-failure
  needles: [User token with payload]
  pattern: has been revoked
  title: the caller's IDTOKEN has been revoked
  meaning: SEC_TOKEN_REVOCATION_EXPR on the daemon's host matches this token.
  advice: Find out why it was revoked before you issue a new one.
  whose: site
  in_logs: 0
  source: src/condor_io/condor_auth_passwd.cpp
  example: 05/03/24 10:00:01 User token with payload {} has been revoked.

- id: condor-token-other-key
  rule: authentication-failure
  needles: [Ignoring token as it was signed with key]
  captures:
    name: 'signed with key (\S+)'
  title: a token was signed with a key that the daemon does not have
  meaning: >-
    The token names a signing key that is not in the daemon's SEC_PASSWORD_DIRECTORY, so it is not offered. The key is
    {name|-}.
  advice: Issue a token on the daemon's host, with a key that it has.
  whose: site
  in_logs: 0
  source: src/condor_io/condor_auth_passwd.cpp
  example: 05/03/24 10:00:01 Ignoring token as it was signed with key SITE (not known to the server).

- id: condor-token-malformed
  rule: authentication-failure
  needles:
    - Failed to decode JWT in keyfile
    - JWT lines in keyfile
    - Failed to decode provided JWT
    - Failed to deserialize JWT
    - Decoded JWT has no key ID
    - token contains non-permitted character sequence
  title: a token file does not hold a valid token
  meaning: The text is not a whole token. Usually it was broken across lines, or cut, when it was copied.
  advice: Copy the token again as one line, and check it with `condor_token_list`.
  whose: user
  in_logs: 0
  source: src/condor_io/condor_auth_passwd.cpp
  example: 05/03/24 10:00:01 Failed to decode JWT in keyfile '/etc/condor/tokens.d/a'; ignoring.

- id: condor-token-too-narrow
  rule: authorization-denied
  needles: [resulted in a limited authorization which did not include this command]
  captures:
    command: this command \(\d+ (\w+)
  title: the caller's token does not cover the command
  meaning: >-
    The token is valid, and its list of authorizations does not include the level that {command|the command} needs.
  advice: Issue a token with that level in -authz. `condor_token_list` shows the present scope.
  whose: site
  in_logs: 0
  source: src/condor_daemon_core.V6/daemon_command.cpp
  example: |-
    DC_AUTHENTICATE: authentication of <10.1.0.7:4011> was successful but resulted in a limited authorization which did not include this command (1112 QMGMT_WRITE_CMD), so aborting.

- id: condor-token-not-created
  rule: authentication-failure
  needles: [Failed to generate a token]
  needs_name: true
  title: a token cannot be signed on this host
  meaning: Signing needs the pool's key. It is missing here, or the command did not run as root.
  advice: Run condor_token_create as root on the host that has the key, or use condor_token_fetch.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/condor_tools/win_install_helper.cpp
  example: 'condor_token_create: Failed to generate a token.'

- id: condor-token-not-fetched
  rule: authentication-failure
  needles:
    - Failed to request a session token
    - Remote token fetch failed with
    - Server did not successfully authenticate session
  title: a daemon would not issue a token to the caller
  meaning: >-
    condor_token_fetch works only for a caller that can already authenticate, and only where the daemon has a signing
    key.
  advice: Run it on the daemon's own host, or ask with condor_token_request and have an admin approve it.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/condor_tools/token_fetch.cpp
  example: 'Failed to request a session token: DAEMON:2:Server did not successfully authenticate session.'

- id: condor-token-request-unknown
  rule: command-refused
  needles:
    - Remote daemon has no request to approve
    - Remote daemon did not provide information for request ID
    - Request ID is not known
    - Timed out waiting for token approval
  title: a token request was not approved, or is not known
  meaning: The request has expired, was lost in a restart, or waits at another daemon than the one that was asked.
  advice: List the requests with `condor_token_request_list`, with the same -name and -type as the request.
  cases:
    - when: Timed out
      title: nobody approved a token request in time
      meaning: The request was made, and no admin approved it before the wait ended.
      example: 'htcondor.HTCondorIOError: Timed out waiting for token approval'
  whose: user
  in_logs: 0
  source: src/condor_tools/token_request_approve.cpp
  example: Remote daemon has no request to approve.

- id: condor-token-unwritable
  rule: job-io-path-error
  needles: [Cannot write token to, Failed to write token to, Unable to find token directory for owner]
  title: a new token cannot be saved
  meaning: The tokens.d folder is missing or full, or it or the file is not writable.
  advice: Create the folder with mode 700, and check its owner and free space.
  whose: user
  in_logs: 0
  source: src/condor_utils/token_utils.cpp
  example: 'Cannot write token to /home/carol/.condor/tokens.d/pool: File exists (errno=17)'
