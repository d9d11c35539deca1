---
- id: slurm-job-credential-not-made
  rule: user-lookup-failure
  needles: [Error generating job credential, slurm_cred_create error, slurm_cred_create failure]
  title: the controller cannot make a job's credential, usually because it does not know the user
  meaning: >-
    slurmctld looks up the job's owner and signs the result with MUNGE. It fails if the user has no account on the
    controller, or if munged is down there.
  advice: On the controller, run `id USER` and `munge -n | unmunge`.
  whose: site
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to create step for job 7: Error generating job credential'

- id: slurm-job-credential-expired
  rule: cluster-clock-skew
  needles: [Job credential expired]
  captures:
    node: on node ([\w.-]+)
  title: a node's clock differs from the controller's, so job credentials count as expired
  meaning: >-
    By the clock of {node|the node}, the step's credential was more than two minutes old. Usually the clocks differ. A
    prolog or a node boot that takes minutes does the same.
  advice: >-
    Compare `date` on {node|the node} and the controller, and repair the time service. For a slow prolog, raise
    cred_expire in AuthInfo.
  whose: site
  source: src/common/slurm_errno.c
  example: 'srun: error: Task launch for StepId=36.0 failed on node node01: Job credential expired'

- id: slurm-job-credential-invalid
  rule: authentication-failure
  needles: [Invalid job credential, Credential signature check]
  captures:
    node: on node ([\w.-]+)
  title: a node rejects the controller's job credential
  meaning: >-
    slurmd on {node|the node} could not verify the credential that the controller signed. Most often the node runs
    another Slurm release, or SlurmUser has another uid there. Otherwise its MUNGE key or slurm.conf differs.
  advice: >-
    Read slurmd's log. Compare `id slurm`, `slurmd -V` and slurm.conf on both hosts, and run `munge -n | ssh {node}
    unmunge`.
  whose: site
  overruled_by:
    - slurm-slurm-user-differs
    - munge-wrong-key
    - munge-clock
    - slurm-job-credential-expired
    - slurm-job-credential-revoked
    - slurm-credential-mismatch
  source: src/common/slurm_errno.c
  example: 'srun: error: Application launch failed: Invalid job credential'

- id: slurm-job-credential-revoked
  rule: job-state-stale
  needles: [Job credential revoked, Job credential replayed]
  title: a step was started for a job that the node has already ended
  meaning: >-
    The node has seen this job end, or has already used this credential. The job was cancelled or requeued, or job ids
    were reused after the controller lost its state.
  advice: Submit the job again. If every job fails like this on a node, restart slurmd there.
  cases:
    - when: replayed
      title: a node was sent a job credential that it has already used
      meaning: >-
        The same request to start tasks reached slurmd twice. Usually the first one timed out and was repeated, or two
        node names lead to the same slurmd.
      example: 'srun: error: Task launch for 7.0 failed on node n1: Job credential replayed'
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: Application launch failed: Job credential revoked'

- id: slurm-user-nobody
  rule: authentication-failure
  needles:
    - Rejecting authentication of user nobody
    - credential for invalid user nobody
    - credential for invalid group nobody
  title: a request comes from the user or group nobody, which Slurm refuses
  meaning: The user's id is mapped to nobody, as happens in a container or with a token that names no user.
  advice: Run `id` where the command runs, and use a real account.
  whose: site
  source: src/common/slurm_errno.c
  example: '[2025-03-04T10:00:01.123] error: Rejecting authentication of user nobody or group nobody'

- id: slurm-jwt-key
  rule: config-invalid
  needles:
    - 'auth/jwt: cannot stat'
    - Could not load key file
    - key file is insecure
    - No jwt_key set
    - instead of SlurmUser(
    - Could not load keys file
    - 'auth/slurm: cannot stat'
    - key lacks sufficient entropy
  captures:
    path: (?<![\w/.-])(/[\w./-]+)
  title: the key file for JWT or auth/slurm is missing, unreadable or unprotected
  meaning: >-
    The daemon cannot use the key {path|that its configuration names}. It must exist, belong to SlurmUser and be closed
    to others.
  advice: Create or copy the key, and set its owner and mode. For JWT, jwt_key in AuthAltParameters names it.
  inner:
    ENOENT:
      title: the key file for JWT or auth/slurm does not exist
      meaning: The configuration names the key {path|file}, and this host has no such file, so the daemon stops.
  cases:
    - when: No jwt_key set
      title: slurmdbd.conf turns on JWT, and names no key
      meaning: slurmdbd has no default place for the key. AuthAltParameters in slurmdbd.conf must give jwt_key.
      advice: Set jwt_key there to a copy of the controller's key that only SlurmUser can read.
      example: >-
        [2025-03-04T10:00:01.002] fatal: No jwt_key set. Please set the jwt_key=/path/to/key/file option in
        AuthAltParameters in slurmdbd.conf.
    - when: sufficient entropy
      title: a key of auth/slurm is too short
      meaning: A key in slurm.jwks has fewer than 16 bytes, so the daemon stops.
      advice: Make a longer random key, and give the same file to every host.
      example: '[2025-03-04T10:00:01.002] fatal: _build_key_list: key lacks sufficient entropy'
    - when: running as (?P<user>\S+) instead of SlurmUser
      title: sackd runs as another user than SlurmUser
      meaning: It was started as {user}, and so may be unable to read the key that belongs to SlurmUser.
      advice: Start it as SlurmUser.
      weight: remark
      example: 'sackd: warning: sackd running as bob instead of SlurmUser(slurm)'
  whose: site
  overruled_by: [slurm-key-not-private]
  source: src/plugins/auth/jwt/auth_jwt.c
  example: 'slurmctld: fatal: auth/jwt: cannot stat ''/etc/slurm/jwt_hs256.key'': No such file or directory'

- id: slurm-jwt-rejected
  rule: authentication-failure
  needles:
    - jwt_decode failure
    - failed to verify jwt
    - 'auth/jwt: auth_p_verify: token expired'
    - Could not load SLURM_JWT
    - could not find matching kid
    - Authentication does not apply to request
  title: a JWT token is missing, has expired, or was signed with another key
  meaning: The request's token could not be verified.
  advice: >-
    Get a new one with `scontrol token`, and put it into SLURM_JWT or X-SLURM-USER-TOKEN. slurmctld and slurmdbd need
    the same jwt_key.
  cases:
    - when: token expired
      title: the JWT token has expired
      meaning: The token's lifespan is over. By default that is half an hour after `scontrol token` made it.
      advice: Get a new token.
      example: '[2025-03-04T10:00:01.002] error: auth/jwt: auth_p_verify: token expired at 1741082401'
    - when: Could not load SLURM_JWT
      title: the command is to authenticate by JWT, and SLURM_JWT is not set
      meaning: >-
        The command uses auth/jwt, and has no token. Usually auth/jwt is given as AuthType, where it belongs in
        AuthAltTypes.
      advice: Check AuthType in slurm.conf, or set SLURM_JWT to a token.
      example: 'sinfo: error: Could not load SLURM_JWT environment variable.'
    - when: matching kid
      title: no key in the JWKS file fits the JWT token
      meaning: >-
        The token's key id is not in the file that jwks names, or its signature does not verify. The issuer may have
        changed its keys.
      advice: >-
        Try a new token first. If all new tokens fail, fetch your own issuer's present keys into that file, and restart
        the daemon.
      example: '[2025-03-04T10:00:01.002] error: could not find matching kid or decode failed'
    - when: jwt_decode failure
      title: a JWT token is malformed, or was signed with another key
      meaning: >-
        The daemon could not decode the token. It was cut or has other text around it, or slurmctld and slurmdbd do not
        have the same key.
      example: '[2025-03-04T10:00:01.002] error: auth_p_verify: jwt_decode failure'
  whose: user
  in_logs: 0
  overruled_by: [slurm-jwt-algorithm]
  source: src/plugins/auth/jwt/auth_jwt.c
  example: '[2025-03-04T10:00:01.123] error: auth_p_verify: jwt_decode failure: Invalid argument'

- id: slurm-jwt-not-enabled
  rule: command-refused
  needles:
    - Token Generation failed
    - cannot issue tokens, no key loaded
    - token creation disabled
    - 'Received error from slurmctld: Required plugin type not loaded'
  title: the controller cannot issue JWT tokens
  meaning: JWT is not enabled, its key is not loaded, or users may not make tokens.
  advice: Set AuthAltTypes=auth/jwt and a jwt_key in AuthAltParameters, and restart slurmctld.
  cases:
    - when: token creation disabled
      title: the site does not let ordinary users make JWT tokens
      meaning: AuthAltParameters has disable_token_creation, so only root and SlurmUser may run `scontrol token`.
      advice: Ask an administrator for a token.
      example: >-
        [2025-03-04T10:00:01.002] error: _slurm_rpc_auth_token: attempt to retrieve a token while token creation
        disabled UID=1000
    - when: plugin type not loaded
      title: JWT is not enabled on the controller, so it cannot issue tokens
      meaning: >-
        slurmctld has not loaded auth/jwt. AuthAltTypes lacks it, or slurmctld was not restarted after it was added.
      example: 'scontrol: error: Received error from slurmctld: Required plugin type not loaded or initialized'
  whose: site
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'scontrol: error: slurm_fetch_token: error with request: Token Generation failed.'

- id: slurm-pam-no-job
  rule: authorization-denied
  needles: [you have no active jobs on this node, has no active jobs on this node]
  captures:
    user: user (\S+) \(uid
  title: SSH to a node is refused because the user has no running job there
  meaning: >-
    pam_slurm_adopt or pam_slurm lets a user into a node only while one of the user's jobs runs on it. The job has not
    started, has ended, or runs on another node. The user is {user|-}.
  advice: >-
    Check the job with `squeue -u USER`. If it does run there, slurm.conf needs PrologFlags=Contain. Let administrators
    in with pam_access.
  whose: user
  in_logs: 0
  source: contribs/pam slurm adopt
  example: 'Access denied by pam_slurm_adopt: you have no active jobs on this node'

- id: slurm-pam-cannot-adopt
  rule: authorization-denied
  needles: [failed to adopt process into cgroup, Process adoption failed, 'pam_slurm_adopt: adoption failure']
  title: pam_slurm_adopt cannot move an SSH session into the job's cgroup
  meaning: >-
    The session could not join the job's extern step. That needs PrologFlags=Contain and the cgroup plugins, and
    pam_systemd conflicts with it.
  advice: Check those settings, and take pam_systemd out of sshd's PAM files.
  whose: site
  source: contribs/pam slurm adopt
  example: >-
    Access denied by pam_slurm_adopt: failed to adopt process into cgroup, denying access because
    action_adopt_failure=deny

- id: slurm-pam-refuses-job
  rule: job-launch-failure
  needles: [error in pam_setup, 'error: pam_open_session:', 'error: pam_setcred ESTABLISH']
  title: PAM refuses to open a session for the job on a node
  meaning: UsePAM is on, and the rules in /etc/pam.d/slurm failed for the job's owner, or that file is missing.
  advice: Correct /etc/pam.d/slurm on the node, or set UsePAM=0.
  whose: site
  source: src/slurmd/slurmstepd/pam_ses.c
  example: 'slurmstepd: error: error in pam_setup'
