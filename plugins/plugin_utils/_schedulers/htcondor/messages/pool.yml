# Faults of a pool's set-up that its daemons report.

- id: condor-port-zero
  rule: name-address-mismatch
  needles: [':0?alias=', ':0?sock=', ':0?addrs=', port is still 0 after locate()]
  pattern: '[Ff]ailed to (?:connect|fetch)|still 0'
  title: a daemon's address has port 0
  meaning: >-
    The daemon advertises port 0, so nobody can connect to it. It does not know the port of condor_shared_port,
    because that daemon is not running, or USE_SHARED_PORT or SHARED_PORT_PORT is set wrongly.
  advice: >-
    On that host, check that the daemon and condor_shared_port run. Then read SharedPortLog, and check USE_SHARED_PORT
    and SHARED_PORT_PORT.
  whose: site
  in_logs: 0
  source: src/condor_io/shared_port_endpoint.cpp
  example: CEDAR:6001:Failed to connect to <192.0.2.1:0?sock=schedd_7_ab>

- id: condor-no-collector-configured
  rule: config-invalid
  needles:
    - address or hostname not specified in config file
    - Collector information was not found in the configuration file
  title: the configuration names no central manager
  meaning: CONDOR_HOST and COLLECTOR_HOST are not set, or hold no valid address, so this host belongs to no pool.
  advice: Set CONDOR_HOST in the configuration.
  whose: site
  in_logs: 0
  source: src/condor_daemon_client/daemon.cpp
  example: 05/03/24 10:00:01 COLLECTOR address or hostname not specified in config file

- id: condor-folder-not-set
  rule: config-invalid
  needles:
    - Execute directory not specified in config file
    - No spool directory specified in config file
    - SPOOL directory not defined in config file
  title: a folder that a daemon needs is not configured
  meaning: EXECUTE or SPOOL has no value, so the daemon exits. Usually the main configuration was not read.
  advice: Run `condor_config_val -config`, and check CONDOR_CONFIG and LOCAL_DIR.
  whose: site
  in_logs: 0
  source: src/condor_schedd.V6/schedd.cpp
  example: 05/03/24 10:00:01 ERROR "No spool directory specified in config file" at line 7 in file schedd.cpp

- id: condor-ids-invalid
  rule: config-invalid
  needles: ['ERROR: badly formed value in CONDOR_IDS', 'ERROR: the uid specified in CONDOR_IDS']
  title: CONDOR_IDS does not name a usable account
  meaning: It must be UID.GID of an account that this host knows.
  advice: Correct it in the environment or in the configuration.
  whose: site
  in_logs: 0
  source: src/condor_utils/uids.cpp
  example: 'ERROR: badly formed value in CONDOR_IDS environment variable (condor).'

- id: condor-daemon-not-executable
  rule: daemon-down
  needles: [': Cannot execute']
  pattern: 'condor_\w+: Cannot execute'
  captures:
    path: '(\S*condor_\w+): Cannot execute'
  title: the master cannot run a daemon's program
  meaning: '{path} is missing or not executable. Its package is not installed, or RELEASE_DIR is wrong.'
  advice: Install it, or take that daemon out of DAEMON_LIST.
  whose: site
  in_logs: 0
  source: src/condor_master.V6/masterDaemon.cpp
  example: '05/03/24 10:00:01 /usr/sbin/condor_credd: Cannot execute'

- id: condor-ssl-files-unreadable
  rule: authentication-failure
  needles: [Error loading certificate from file, Error loading private key from file, Error loading CA file]
  pattern: SSL
  title: a daemon cannot read its certificate or key
  meaning: SSL authentication is not possible without the file that an AUTH_SSL_ setting names.
  advice: Check that the file exists, and the AUTH_SSL_SERVER_ and AUTH_SSL_CLIENT_ settings.
  cases:
    - when: CA file
      title: the trusted CAs for SSL cannot be loaded
      meaning: The file or folder in the AUTH_SSL_ settings for CAs is missing or unreadable.
      example: '05/03/24 10:00:01 SSL Auth: Error loading CA file and/or directory'
  whose: site
  in_logs: 0
  source: src/condor_io/condor_auth_ssl.cpp
  example: '05/03/24 10:00:01 SSL Auth: Error loading private key from file'

- id: condor-no-token-found
  rule: authentication-failure
  needles: ['TOKEN: No token found']
  title: the caller has no token that the daemon would accept
  meaning: >-
    No file in tokens.d is readable, is for the daemon's TRUST_DOMAIN, and is signed with a key that it has. That is
    harmless if another method of authentication then works.
  advice: Run `condor_token_list` as the caller, and get a token with condor_token_create or condor_token_request.
  cases:
    - beside: Failed to authenticate with any|required authentication
      meaning: >-
        No file in tokens.d is readable, is for the TRUST_DOMAIN of the daemon, and is signed with a key that it has. No
        other method worked either. If the pool relies on tokens, that is the reason.
      weight: cause
      example: |-
        05/03/24 10:00:01 TOKEN: No token found.
        05/03/24 10:00:01 AUTHENTICATE:1003:Failed to authenticate with any method
  whose: user
  in_logs: 0
  weight: remark
  overruled_by: [condor-denied-after-login]
  source: src/condor_io/condor_auth_passwd.cpp
  example: '05/03/24 10:00:01 TOKEN: No token found.'

- id: condor-all-rejected
  rule: job-request-unsatisfiable
  needles: [Run analysis summary]
  last_resort: true
  continues: 1
  captures:
    said: 'Of (\d+) (?:slots on \d+ )?machines, \1 (?:slots )?are rejected by your job''s requirements'
  title: the job's requirements reject every machine
  meaning: None of the {said} slots meets the job's Requirements, which include its requests for memory, disk and CPUs.
  advice: '`condor_q -better-analyze` with the job''s id shows the condition that no machine meets.'
  whose: user
  in_logs: 0
  source: src/condor_q.V6/jobmatch.cpp
  example: |-
    7.000:  Run analysis summary ignoring user priority.  Of 20 machines,
         20 are rejected by your job's requirements

- id: condor-not-considered
  rule: job-waiting
  needles: [has not yet been considered by the matchmaker]
  last_resort: true
  title: the negotiator has not looked at the job yet
  meaning: >-
    No negotiation cycle has reached this job. That is normal for a minute. If it lasts, the negotiator is not
    running, cannot reach the schedd, or the pool has no free slot.
  advice: Run `condor_status -negotiator` and `condor_status -submitters`, and read NegotiatorLog.
  whose: site
  in_logs: 0
  source: src/condor_q.V6/jobmatch.cpp
  example: |-
    7.000:  Job has not yet been considered by the matchmaker.
    condor_q

- id: condor-negotiator-no-match
  rule: job-waiting
  needles: [': no match found']
  pattern: Rejected \d+\.\d+|Last failed match|Reason for last match failure
  last_resort: true
  title: the negotiator found no slot for a job
  meaning: No free slot meets the job's requirements and accepts the job.
  advice: Run `condor_q -better-analyze` with the job's id.
  whose: user
  in_logs: 0
  source: src/condor_negotiator.V6/matchmaker.cpp
  example: '05/03/24 10:00:01 Rejected 7.0 carol@example.org <192.0.2.1:9618>: no match found'

- id: condor-claim-refused
  rule: job-launch-failure
  needles: [Request to claim resource refused, Request was NOT accepted for claim]
  last_resort: true
  title: an execute host refused a job that was matched to it
  meaning: >-
    The slot had changed since the match, or its START expression or its free resources do not fit the job. Now and
    then that is normal.
  advice: If it repeats for one job, read StartLog on that host.
  whose: site
  in_logs: 0
  source: src/condor_startd.V6/command.cpp
  example: 05/03/24 10:00:01 Request to claim resource refused.

- id: condor-evicted
  rule: job-failed
  needles: [Job was evicted, JobEvictedEvent]
  last_resort: true
  title: a job was evicted from its slot
  meaning: >-
    The execute host took the slot back before the job ended, for its owner, another user's job, a policy or a
    shutdown. The job goes back to the queue, and without a checkpoint it starts again from the beginning.
  advice: StartLog on that host says why. New releases give a code in the event.
  whose: site
  in_logs: 0
  source: src/condor_utils/condor_event.cpp
  example: 004 (7.000.000) 05/03 10:00:01 Job was evicted.

- id: condor-shared-port-not-up
  rule: daemon-down
  needles: ['SharedPortEndpoint: failed to open', did not successfully find SharedPortServer address]
  last_resort: true
  pattern: ^(?!.*listener socket)
  title: a daemon cannot find the shared port daemon
  meaning: >-
    condor_shared_port has not written its address file. That is normal for a moment at a start. If it lasts, that
    daemon does not run, or cannot write to the LOCK folder.
  advice: Read SharedPortLog and MasterLog on that host.
  whose: site
  in_logs: 0
  source: src/condor_io/shared_port_endpoint.cpp
  example: |-
    05/03/24 10:00:01 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.

- id: condor-peer-closed
  rule: server-unreachable
  needles: ['condor_read() failed: recv', 'condor_write() failed: send']
  pattern: Connection reset by peer|Broken pipe
  last_resort: true
  captures:
    peer: (?:bytes from|bytes to) (.+?)\.?(?:,.*)?$
  title: another daemon dropped the connection
  meaning: >-
    {peer|The other side} closed the connection in the middle. It restarted, or refused this host after its security
    check.
  advice: Read that daemon's log from the same time, and look for PERMISSION DENIED.
  whose: site
  in_logs: 0
  source: src/condor_io/condor_rw.cpp
  example: |-
    05/03/24 10:00:01 condor_read() failed: recv(fd=7) returned -1, errno = 104 Connection reset by peer, reading 5 bytes from collector cm.

- id: condor-uid-domain
  rule: name-address-mismatch
  needles: [the submitting host claims to be in our UidDomain]
  title: an execute host does not believe the submit host's UID_DOMAIN
  meaning: >-
    The submit host's name does not end in that domain. So the job runs as nobody, and cannot use its owner's files.
  advice: >-
    Give the submit host a full name in that domain. TRUST_UID_DOMAIN = True on the execute hosts ends the check, so
    use it only if you trust every submit host.
  whose: site
  in_logs: 0
  source: src/condor_starter.V6.1/jic_shadow.cpp
  example: |-
    05/03/24 10:00:01 ERROR: the submitting host claims to be in our UidDomain (example.org), yet its hostname (login) does not match.

- id: condor-own-name
  rule: host-name-resolution
  needles: [ipv6_getaddrinfo() could not look up, DEFAULT_DOMAIN_NAME must be defined]
  pattern: init_local_hostname|NO_DNS
  title: a host cannot work out its own full name
  meaning: Its name is neither in /etc/hosts nor in DNS, or NO_DNS is set without DEFAULT_DOMAIN_NAME.
  advice: Add the name, or set NETWORK_HOSTNAME.
  whose: site
  in_logs: 0
  source: src/condor_utils/ipv6_hostname.cpp
  example: '05/03/24 10:00:01 NO_DNS: DEFAULT_DOMAIN_NAME must be defined in your top-level config file'

- id: condor-scitoken-refused
  rule: authentication-failure
  needles:
    - Failed to deserialize scitoken
    - Failed to verify token and generate ACLs
    - Failed to open scitoken file
    - Failed to map SCITOKENS authenticated identity
  captures:
    said: (Failed to (?:deserialize|verify|open|map) .+)
  title: a SciToken was not accepted
  meaning: >-
    The token is unreadable or expired, is for another audience, or the map file has no line for its issuer and subject.
    HTCondor says "{said}".
  advice: Renew the token. Compare its claims with SCITOKENS_SERVER_AUDIENCE and the map file.
  cases:
    - when: (?i)token (?:has )?expired
      title: the caller's SciToken has expired
      meaning: The token is past its end time. HTCondor says "{said}".
      example: 'SCITOKENS:2:Failed to deserialize scitoken: token verification failed: token expired'
    - when: '''aud'' claim'
      title: a SciToken is made for another audience
      meaning: The token's audience is not in the daemon's SCITOKENS_SERVER_AUDIENCE.
      example: >-
        SCITOKENS:2:Failed to verify token and generate ACLs: token verification failed: 'aud' claim verification
        failed.
    - when: Failed to map SCITOKENS
      title: the map file has no line for a SciToken's issuer and subject
      meaning: The token is valid, and no line of the map file turns it into a local user. HTCondor says "{said}".
      example: Failed to map SCITOKENS authenticated identity 'https://a.example.org,carol'
    - when: Failed to open scitoken file
      title: the SciToken's file cannot be opened
      meaning: The file that should hold the token is missing or closed to this user. HTCondor says "{said}".
      example: Failed to open scitoken file '/tmp/bt_u1001'
    - when: (?i)issuer.*not.*(?:allowed|trusted)|OIDC|metadata|public key|JWKS
      title: the keys of a SciToken's issuer cannot be fetched or used
      meaning: >-
        The daemon cannot check the signature. It cannot reach the issuer, does not trust it or its certificate, or the
        issuer has no such key. HTCondor says "{said}".
      advice: >-
        Check that the daemon's host can reach the issuer over HTTPS and trusts its certificate. Compare the issuer in
        the token with the one that the site expects.
      example: >-
        05/03/24 10:00:01 Failed to deserialize scitoken: Failed to retrieve metadata provider information for issuer.
  whose: user
  in_logs: 0
  source: src/condor_utils/condor_scitokens.cpp
  example: '05/03/24 10:00:01 SCITOKENS:2:Failed to deserialize scitoken: token expired'

- id: condor-no-container-runtime
  rule: job-launch-failure
  needles: [singularity does not appear to be configured on this host, Docker is not responding]
  needs_name: true
  title: an execute host has no working container runtime
  meaning: >-
    Apptainer or Docker is not installed there, does not answer, or may not be used by the user condor. So the host runs
    no container jobs.
  advice: Run the runtime by hand as that user, and check the settings SINGULARITY and DOCKER.
  cases:
    - when: Docker is not
      title: Docker does not answer on an execute host
      meaning: The Docker daemon is stopped or hangs, so the host runs no Docker jobs.
      example: 05/03/24 10:00:01 Docker is not responding
  whose: site
  in_logs: 0
  source: src/condor_starter.V6.1/singularity.cpp
  example: >-
    05/03/24 10:00:01 Singularity job has been requested but singularity does not appear to be configured on this host.

- id: condor-docker-network
  rule: job-launch-failure
  needles: [not allowed by parameter DOCKER_NETWORKS]
  title: a job asks for a Docker network that the host does not offer
  meaning: The value of docker_network_type is not in DOCKER_NETWORKS on the execute host.
  advice: Use one of those networks, or leave the command out.
  whose: user
  in_logs: 0
  source: src/condor_utils/docker-api.cpp
  example: |-
    05/03/24 10:00:01 Docker job requested network lab not allowed by parameter DOCKER_NETWORKS with value host, refusing to run job

- id: condor-no-account-for-job
  rule: user-lookup-failure
  needles: [Failed to determine what user to run this job as]
  title: an execute host has no account to run the job under
  meaning: >-
    The job's owner is unknown there although both hosts share a UID_DOMAIN, or the slot's own account is missing.
  advice: >-
    Read the lines before this one in StarterLog, and run `id` for the owner on that host. Add the account, or repair
    the directory service.
  whose: site
  in_logs: 0
  source: src/condor_starter.V6.1/jic_shadow.cpp
  example: '05/03/24 10:00:01 ERROR: Failed to determine what user to run this job as, aborting'
