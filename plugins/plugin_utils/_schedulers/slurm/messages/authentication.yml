---
- id: slurm-authentication-error
  rule: authentication-failure
  needles:
    - Protocol authentication error
    - Invalid authentication credential
    - Authentication credential invalid
    - has authentication error
    - 'authentication: Invalid credential'
    - Cannot unpack credential
    - Failed to connect to authentication agent
    - Failed to create MUNGE Credential
    - 'auth_g_create:'
  title: MUNGE authentication between two Slurm programs failed, usually because their keys differ
  meaning: >-
    One side rejected the other's MUNGE credential. Most often the hosts do not have the same munge.key, or munged was
    not restarted after it was copied. Otherwise munged is down on one of them, or their clocks are minutes apart.
  candidates:
    - rule: daemon-down
      cause: munged is not running on one of the hosts.
      check: Run `munge -n | unmunge` on each.
    - rule: authentication-failure
      cause: The keys differ, or munged was not restarted after the key was copied.
      check: Run `munge -n | ssh HOST unmunge`.
    - rule: cluster-clock-skew
      cause: The clocks differ.
      check: Compare `date` on both hosts.
  whose: site
  in_logs: 5
  weight: symptom
  overruled_by:
    - munge-down
    - munge-wrong-key
    - munge-clock
    - munge-socket-denied
    - slurm-clocks-differ
    - slurm-sack-missing
    - slurm-credential-not-made
    - slurm-auth-type-differs
    - slurm-munged-no-answer
  source: src/common/slurm_errno.c
  example: '[2025-03-04T10:00:01.123] error: slurm_receive_msg: Protocol authentication error'

- id: slurm-clocks-differ
  rule: cluster-clock-skew
  needles: [Check for out of sync clocks, Authentication credential expired]
  title: two hosts' clocks differ, so their credentials count as expired
  meaning: A credential was too old, or from the future, by the receiver's clock.
  advice: Compare `date` on both hosts, and repair the time service.
  whose: site
  overruled_by: [munge-clock]
  source: src/plugins/auth/munge/auth_munge.c
  example: '[2025-03-04T10:00:01.123] error: Check for out of sync clocks'

- id: slurm-credential-times
  rule: cluster-clock-skew
  needles: ['ENCODED:', 'DECODED:']
  pattern: '(?:EN|DE)CODED: \w{3} \w{3} (?!.*(?:1970|1969))'
  title: MUNGE refused a credential, probably because two hosts' clocks differ
  meaning: >-
    Slurm prints when a refused credential was made and when it was read. If the two times are more than five minutes
    apart, the hosts' clocks differ.
  advice: Compare the two times, and `date` on both hosts. Repair the time service.
  whose: site
  in_logs: 0
  overruled_by: [munge-down, munge-wrong-key, munge-clock, slurm-clocks-differ, slurm-munge-wrong-uid]
  source: src/plugins/auth/munge/auth_munge.c
  example: '[2025-03-04T10:00:01.123] auth/munge: _print_cred: ENCODED: Tue Mar 04 09:40:01 2025'

- id: slurm-munged-busy
  rule: authentication-failure
  needles: ['If munged is up, restart with --num-threads']
  title: munged is not running, or is too busy to answer
  meaning: Slurm could not get an answer from munged on this host.
  advice: Run `systemctl status munge`. If it runs, give it more threads with OPTIONS="--num-threads=10".
  whose: site
  in_logs: 5
  weight: symptom
  overruled_by: [munge-down, munge-socket-denied, munge-overloaded, slurm-credential-not-made, slurm-munged-no-answer]
  source: src/plugins/auth/munge/auth_munge.c
  example: '[2025-03-04T10:00:01.123] error: If munged is up, restart with --num-threads=10'

- id: slurm-munge-wrong-uid
  rule: authentication-failure
  needles: ['Munge decode failed: Unauthorized credential for client']
  captures:
    uid: UID=(\d+)
  title: SlurmUser or SlurmdUser has different user ids on two hosts
  meaning: >-
    The sender made a credential that only one user id may read, and the daemon here runs as uid {uid|another one}. The
    hosts disagree on the uid of Slurm's user, or the daemon does not run as the SlurmUser or SlurmdUser that the
    sender's slurm.conf names.
  advice: Compare `id slurm` and `grep -i 'Slurm.*User' /etc/slurm/*.conf` on both hosts, and make them the same.
  whose: site
  source: src/plugins/auth/munge/auth_munge.c
  example: >-
    [2025-03-04T10:00:01.123] error: Munge decode failed: Unauthorized credential for client UID=64030 GID=64030

- id: slurm-slurm-user-differs
  rule: authorization-denied
  needles:
    - Do you have SlurmUser configured as uid
    - Security violation, ping RPC from uid
    - Security violation, batch launch RPC from uid
    - 'Security violation: kill_job('
    - Security violation, health check RPC from uid
    - Security violation, NODE_REGISTER RPC from uid
    - 'cred/munge: Unexpected uid'
    - Unexpected uid (
    - Security violation, slurm message from uid
  captures:
    uid: uid[ =(]+(\d+)
  title: SlurmUser has different user ids on the controller and another host
  meaning: >-
    A request from uid {uid|another user} was refused, because that is neither root nor SlurmUser on the receiving host.
    The user slurm must have the same uid on every host, and slurm.conf must name the same SlurmUser.
  advice: >-
    Compare `id slurm` and SlurmUser on the controller and on the host that refused. Correct the uid and the owner of
    its files, and restart the daemon.
  whose: site
  source: src/slurmd/slurmd/req.c
  example: '[2025-03-04T10:00:01.123] error: Security violation, ping RPC from uid 981'

- id: slurm-security-violation
  rule: authorization-denied
  needles: [Security violation]
  fallback: true
  captures:
    uid: uid[ =]+(\d+)
    call: violation[,:]? (\w+)
  title: a user tried something that only the job's owner or an administrator may do
  meaning: >-
    The request {call|in the message} from uid {uid|a user} was refused. If that uid is Slurm's own, SlurmUser differs
    between the hosts.
  advice: >-
    Run it as root or SlurmUser, or make the user an operator with `sacctmgr modify user USER set AdminLevel=Operator`.
  whose: user
  in_logs: 0
  overruled_by: [slurm-slurm-user-differs]
  source: src/slurmctld/proc_req.c
  example: '[2025-03-04T10:00:01.123] error: Security violation, UPDATE_NODE RPC from uid=1001'

- id: slurm-access-denied
  rule: authorization-denied
  needles: [Access/permission denied, rebooting of nodes is only allowed for admins]
  fallback: true
  title: the user is not allowed to do that in Slurm
  meaning: >-
    The action needs the job's owner, an operator or an administrator. At submission, it means that the partition or a
    site's plugin does not admit this user or host.
  advice: >-
    Run it as root or as the job's owner. For a submission, compare AllowGroups, AllocNodes and RootOnly in `scontrol
    show partition`.
  whose: user
  in_logs: 0
  overruled_by: [slurm-step-of-other-user]
  cases:
    - beside: (?i)scontrol update.*timelimit
      title: only an administrator may raise a job's time limit
      meaning: A job's owner may lower its time limit. Raising it needs an operator or an administrator.
      advice: Ask an administrator, or submit the job again with more time.
      example: |-
        $ scontrol update jobid=7 timelimit=2:00:00
        slurm_update error: Access/permission denied
    - when: rebooting of nodes
      title: only an administrator may ask for a reboot of a job's nodes
      meaning: The job has --reboot, which this cluster does not allow to ordinary users.
      advice: Leave out --reboot.
      example: 'sbatch: error: rebooting of nodes is only allowed for admins'
  source: src/common/slurm_errno.c
  example: 'slurm_update error: Access/permission denied'

- id: slurm-invalid-user-id
  rule: user-lookup-failure
  needles: [Invalid user id, Invalid user ID, Unable to resolve user ID to user name, Missing UNIX user in the system]
  fallback: true
  title: the controller cannot look up the user's id, or the user is no Slurm administrator
  meaning: >-
    For a job, this means that the user has no account on the controller, or another uid there. For a change of the
    cluster, it means that the command needs root or SlurmUser.
  advice: Run an administrative command with sudo. Otherwise, run `id USER` on the controller.
  whose: user
  in_logs: 0
  overruled_by: [slurm-job-user-unknown]
  source: src/common/slurm_errno.c
  example: 'slurmrestd: error: Missing UNIX user in the system'

- id: slurm-invalid-group-id
  rule: user-lookup-failure
  needles:
    - Invalid group id
    - Invalid group ID
    - Unable to resolve group ID to group name
    - Missing UNIX group in the system
  captures:
    group: 'Invalid group id: (\S+)'
  title: the controller does not know the user's group
  meaning: >-
    The group of the request cannot be looked up on the controller, or the user is not in it there. The group is
    {group|-}.
  advice: Run `id USER` on the controller and on the submit host, and make them agree.
  whose: site
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Invalid group id'

- id: slurm-user-unknown-on-node
  rule: user-lookup-failure
  needles:
    - User not found on host
    - Group ID not found on host
    - not found on system
    - 'getpwuid_r:'
    - '_fill_cred_gids: getpwuid failed'
    - getpwuid failed for uid
    - Slurmd could not set UID or GID
  captures:
    uid: uid[ =]+(\d+)
    host: on node ([\w.-]+)
  title: the job's owner has no account on a node or on the controller
  meaning: >-
    A host cannot look up the job's owner, uid {uid|as in the job}, or the owner's group. Users must exist with the same
    ids on every host.
  advice: Run `id USER` on the node and on the controller. Add the account, or repair SSSD or LDAP there.
  cases:
    - when: Group ID not found
      title: the job's group does not exist on the node
      meaning: >-
        The node cannot look up the group id of the job's owner. Groups must exist with the same ids on every host.
      example: 'srun: error: Task launch for 7.0 failed on node n1: Group ID not found on host'
    - when: User not found on host
      title: the job's owner has no account on the node
      meaning: >-
        slurmd on {host|the node} cannot look up the owner's uid. The account was not created there, or LDAP or SSSD
        does not work there.
      example: 'srun: error: Task launch for 7.0 failed on node n1: User not found on host'
  whose: site
  source: src/slurmd/slurmd/req.c
  example: 'srun: error: Task launch for StepId=7.0 failed on node node01: User not found on host'
