---
- id: slurm-rest-no-listen-address
  rule: daemon-down
  needles: ['fatal: Unable to create sockets']
  title: slurmrestd cannot listen on the address or socket that it was given
  meaning: The port is taken, the address is not this host's, or slurmrestd's user may not create the socket file.
  advice: Read the error above this one, and check the addresses in slurmrestd's unit.
  whose: site
  in_logs: 0
  overruled_by: [slurm-port-taken]
  source: src/slurmrestd/slurmrestd.c
  example: 'slurmrestd: fatal: Unable to create sockets'

- id: slurm-rest-user-unusable
  rule: config-invalid
  needles:
    - slurmrestd must not be run as nobody
    - 'fatal: Unable to resolve user:'
    - 'fatal: Unable to resolve gid:'
    - 'fatal: Unable to setgid'
    - 'fatal: Unable to setuid'
  captures:
    name: 'resolve (?:user|gid): (\S+)'
  title: slurmrestd cannot run as the user that it was given
  meaning: >-
    It needs an existing account of its own, which is not nobody. Only root can change to another user. This host does
    not know {name|-}.
  advice: Create a user slurmrestd, and set User and Group in the unit.
  whose: site
  in_logs: 0
  needs_name: true
  source: src/slurmrestd/slurmrestd.c
  example: 'slurmrestd: fatal: slurmrestd must not be run as nobody'

- id: slurm-rest-needs-accounting
  rule: config-invalid
  needles: [slurm not configured with slurmdbd]
  title: slurmrestd loads its accounting plugin, but the cluster has no slurmdbd
  meaning: The slurmdb part of the API needs AccountingStorageType=accounting_storage/slurmdbd.
  advice: Set up slurmdbd, or choose only the controller's plugins with -s. `slurmrestd -s list` shows them.
  whose: site
  in_logs: 0
  source: src/slurmrestd/plugins/openapi/slurmdbd/api.c
  example: 'slurmrestd: fatal: slurm_openapi_p_init: slurm not configured with slurmdbd'

- id: slurm-rest-dbd-refused
  rule: authentication-failure
  needles: ['unable to connect to slurmdbd:', Failed to open slurmdbd connection]
  title: slurmrestd cannot open a connection to slurmdbd, often because slurmdbd is not set up for JWT
  meaning: >-
    slurmrestd passes the caller's token on. slurmdbd is down, lacks AuthAltTypes=auth/jwt or the same key, or found the
    token invalid.
  advice: Put the same AuthAltTypes and AuthAltParameters into slurmdbd.conf, restart slurmdbd, and read its log.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-dbd-unreachable, slurm-jwt-rejected, slurm-auth-type-differs]
  source: src/slurmrestd/plugins/auth/jwt/jwt.c
  example: 'slurmrestd: error: slurm_rest_auth_p_get_db_conn: unable to connect to slurmdbd: Unspecified error'

- id: slurm-rest-parser-missing
  rule: config-invalid
  needles: [No data_parsers plugins loaded, Unable to load http_parser plugin, Unable to load url_parser plugin]
  title: slurmrestd lacks a parser plugin
  meaning: The plugin was not built or installed, or -d names a version of the API that this release does not have.
  advice: See `slurmrestd -d list`. Build Slurm with the development files of json-c and http-parser.
  whose: site
  in_logs: 0
  source: src/slurmrestd/operations.c
  example: 'slurmrestd: fatal: No data_parsers plugins loaded. Refusing to load.'

- id: slurm-rest-body-not-json
  rule: command-refused
  needles: [JSON parsing error]
  pattern: JSON parsing error \d+ bytes
  captures:
    why: '\d+ bytes: (.{3,80})'
  title: the body of a request to slurmrestd is not valid JSON
  meaning: 'Often a job script''s quotes or line breaks were not escaped. The parser says: {why|-}.'
  advice: Build the body with a JSON library, or check it with `jq .`.
  whose: user
  in_logs: 0
  source: src/plugins/serializer/json/serializer_json.c
  example: 'slurmrestd: error: _try_parse: JSON parsing error 71 bytes: unexpected character'

- id: slurm-rest-content-type
  rule: command-refused
  needles:
    - MIME type is unknown to any loaded plugins
    - HTTP Accept header content type is unknown
    - Content-Length header required for POST
    - Chunked Transfer-Encoding not supported
    - Only HTTP version 1.1 requests are supported
  title: slurmrestd does not accept the HTTP headers of a request
  meaning: It needs HTTP 1.1, a Content-Length, and a content type for which it has a plugin.
  advice: Send Content-Type and Accept as application/json, with a length and without chunks.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'slurmrestd: error: MIME type is unknown to any loaded plugins'

- id: slurm-token-for-other-user
  rule: authorization-denied
  needles:
    - attempt to authenticate as alternate user
    - attempt to retrieve a token for a different user
    - cannot override identity for
  title: only root and SlurmUser may act for another user with a token
  meaning: The user name in the request is not the one that the token, or the caller, belongs to.
  advice: Make X-SLURM-USER-NAME the token's own user, or get a token for that user.
  whose: user
  in_logs: 0
  source: src/plugins/auth/jwt/auth_jwt.c
  example: 'slurmctld: error: auth_p_verify: attempt to authenticate as alternate user bob from non-SlurmUser alice'

- id: slurm-token-lifespan
  rule: command-refused
  needles: [rejecting token lifespan, 'cannot issue token: requested lifespan']
  title: the requested token would live longer than the controller allows
  meaning: Its lifespan is above max_token_lifespan in AuthAltParameters, or is no valid time.
  advice: Ask for a shorter one with `scontrol token lifespan=SECONDS`.
  whose: user
  in_logs: 0
  source: src/slurmctld/proc_req.c
  example: >-
    slurmctld: error: _slurm_rpc_auth_token: rejecting token lifespan 999999 for user:alice[1000] requested, exceeds
    limit of 3600

- id: slurm-token-key-expired
  rule: authentication-failure
  needles: [token received for expired key]
  title: a token was signed with a key that has expired
  meaning: The key's exp in slurm.jwks has passed, and the sender still uses it.
  advice: Give every host the current slurm.jwks, and restart its daemons.
  whose: site
  in_logs: 0
  source: src/plugins/auth/slurm/internal.c
  example: 'slurmctld: error: decode_jwt: token received for expired key kid=old'

- id: slurm-token-for-other-uid
  rule: authentication-failure
  needles: [asked to verify token with r_uid]
  title: SlurmUser or SlurmdUser has different user ids on two hosts that use auth/slurm
  meaning: The sender made its token for another user id than the one that the receiver runs as.
  advice: Make SlurmUser, SlurmdUser and their ids the same on all hosts.
  whose: site
  in_logs: 0
  source: src/plugins/auth/slurm/internal.c
  example: 'slurmctld: error: decode_jwt: asked to verify token with r_uid=990 for uid=991, rejecting'

- id: slurm-tls-certificate-missing
  rule: authentication-failure
  needles: [Unable to retrieve signed certificate from slurmctld, No static TLS certificate key pair loaded]
  title: TLS is on, and this daemon has no certificate
  meaning: It has no certificate and key of its own, and cannot get one signed through the certmgr plugin.
  advice: Install its certificate and key, or set up CertmgrType and its scripts.
  whose: site
  in_logs: 0
  source: src/interfaces/certmgr.c
  example: >-
    sackd: fatal: No static TLS certificate key pair loaded, and the certmgr plugin is not enabled to get signed
    certificates.

- id: slurm-ids-not-the-callers
  rule: authorization-denied
  needles: [doesn't match user UID=, doesn't match user GID=]
  title: a job asks for another user or group id than its credential shows
  meaning: >-
    Only root and SlurmUser may submit for others. In a container with a user namespace, the ids inside also differ from
    those that MUNGE sees.
  advice: Leave out --uid and --gid, and submit with the same ids as on the host.
  whose: site
  in_logs: 0
  source: src/slurmctld/proc_req.c
  example: 'slurmctld: error: REQUEST_SUBMIT_BATCH_JOB: Requested UID=0 doesn''t match user UID=1000.'

- id: slurm-submit-host-nameless
  rule: host-name-resolution
  needles: [lacks alloc_node from uid]
  title: the controller cannot tell from which host a job was submitted
  meaning: The request names no submit host, and its address gave no name. The user sees "Invalid node name specified".
  advice: Make the submit host's address resolve on the controller, and check `hostname` there.
  whose: site
  in_logs: 0
  source: src/slurmctld/proc_req.c
  example: 'slurmctld: error: REQUEST_SUBMIT_BATCH_JOB lacks alloc_node from uid=1000'

- id: slurm-request-needs-administrator
  rule: authorization-denied
  needles: [request from non-super user, Rejected request for slurmd configs by uid]
  captures:
    uid: uid=(\d+)
  title: slurmctld refused a request that only root or SlurmUser may send
  meaning: >-
    The sender has uid {uid|of another user}. If that is slurmdbd or slurmd, SlurmUser has different ids on the two
    hosts.
  advice: Run the command as root, or make SlurmUser and its uid the same everywhere.
  whose: site
  in_logs: 0
  source: src/slurmctld/proc_req.c
  example: 'slurmctld: error: Update Association request from non-super user uid=990'

- id: munge-lets-root-read
  rule: authentication-failure
  needles: [MUNGE allows root to decode any credential]
  title: this MUNGE lets root read every credential, which Slurm refuses as unsafe
  meaning: >-
    Slurm tests that at its start. This munged was built to let root decode credentials that are meant for other users.
  advice: Install the system's own package of MUNGE, and keep the key.
  whose: site
  in_logs: 0
  source: src/plugins/auth/munge/auth_munge.c
  example: 'slurmd: error: MUNGE allows root to decode any credential'

- id: slurm-pam-job-ambiguous
  rule: authorization-denied
  needles: ['pam_slurm_adopt: unable to determine source job']
  title: SSH to a node is refused, because pam_slurm_adopt cannot tell which of the user's jobs it belongs to
  meaning: The user has several jobs on the node, and action_unknown=deny is set.
  advice: Enter the job with `srun --jobid=ID --overlap --pty bash`, or set action_unknown=newest.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: contribs/pam_slurm_adopt/pam_slurm_adopt.c
  example: 'Access denied by pam_slurm_adopt: unable to determine source job'

- id: slurm-srun-port-not-opened
  rule: job-launch-failure
  needles:
    - unable to initialize step context socket
    - unable to initialize step launch listening socket
    - 'srun: error: slurm_init_msg_engine_port error Address already in use'
    - 'salloc: error: slurm_init_msg_engine_port error Address already in use'
    - 'srun: error: Error binding slurm stream socket: Address already in use'
    - 'salloc: error: Error binding slurm stream socket: Address already in use'
  pattern: ^(?!.*(?:Cannot assign requested address|Permission denied|Too many open files|Address family not))
  title: srun finds no free port to listen on
  meaning: >-
    Each srun needs several ports on the host where it runs. Those of SrunPortRange, or of the system, are all in use,
    usually by many steps at once.
  advice: Widen SrunPortRange, or run fewer srun at once on that host.
  whose: site
  in_logs: 0
  overruled_by: [slurm-srun-ports-exhausted, slurm-srun-cannot-listen]
  source: src/srun/step_ctx.c
  example: 'srun: error: unable to initialize step context socket: Invalid argument'

- id: slurm-srun-cannot-listen
  rule: job-launch-failure
  needles:
    - Error binding slurm stream socket
    - slurm_init_msg_engine_port error
    - unable to initialize step context socket
    - unable to initialize step launch listening socket
  pattern: >-
    \b(?:srun|salloc|sattach): .*(?:stream socket:|_port error) (?!Address already in use)|(?:context|listening)
    socket: (?:Cannot assign requested address|Permission denied|Too many open files|Address family not)
  title: srun or salloc cannot listen on the host where it runs
  meaning: The command opens ports of its own, to which the controller and the nodes connect. It could not open one.
  advice: Look for the reason on the host where the command ran. No daemon needs a restart for this.
  whose: site
  in_logs: 0
  overruled_by: [slurm-srun-ports-exhausted]
  cases:
    - when: Cannot assign requested address
      title: srun or salloc tries to listen on an address that its host does not have
      meaning: >-
        With NoInAddrAny, the command binds to the address of its host's name. No interface there has that address.
      advice: On that host, compare `getent hosts HOST` with `ip address`, and correct the name's entry.
      example: 'srun: error: Error binding slurm stream socket: Cannot assign requested address'
    - when: Permission denied
      title: srun or salloc may not open a port
      meaning: >-
        The system refused to let the command listen. SrunPortRange has ports below 1024, or a policy such as SELinux
        forbids it.
      advice: Check SrunPortRange in `scontrol show config`, and look for a denial in that host's audit log.
      example: 'salloc: error: slurm_init_msg_engine_port error Permission denied'
  source: src/api/allocate.c
  example: 'srun: error: slurm_init_msg_engine_port error Address family not supported by protocol'
