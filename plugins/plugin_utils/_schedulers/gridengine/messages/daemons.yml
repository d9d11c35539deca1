---
- id: sge-refused
  rule: daemon-down
  needles: [got select error (Connection refused), can't connect to service, 'got select error: Connection refused']
  pattern: ^(?!.*(?:No route to host|timed out))
  title: nothing listens on a Grid Engine daemon's port
  meaning: 'Nothing listens on the daemon''s port: it is not running, or act_qmaster names the wrong host.'
  advice: >-
    Check common/act_qmaster, read the end of the daemon's messages file and /tmp/sge_messages*, then start it. The
    init script exits 0 even when it fails.
  reads_inner_error: false
  whose: site
  overruled_by:
    - sge-not-master-host
    - sge-global-configuration-missing
    - sge-spooling-library
    - sge-database-folder
    - sge-spool-folder-unusable
    - sge-own-name
    - sge-package-setup-crashed
    - sge-architecture-unknown
  cases:
    - beside: 'qmaster using port (?P<port>\d+) on host "(?P<host>[^"]+)"'
      title: sge_qmaster is not running on the host that the client asks
      meaning: >-
        Nothing listens on port {port} of {host}. Usually sge_qmaster is not running there. Otherwise act_qmaster or
        SGE_QMASTER_PORT is wrong.
      example: |-
        error: commlib error: got select error (Connection refused)
        error: unable to contact qmaster using port 6444 on host "head"
  source: source/libs/comm/lists/msg_commlistslib.h
  example: 'error: commlib error: can''t connect to service (Connection refused)'

- id: sge-start-failed
  rule: daemon-down
  needles:
    - sge_qmaster didn't start
    - sge_qmaster daemon didn't start
    - qmaster start problem
    - execd start problem
    - abort qmaster startup due to
    - sge_shadowd didn't start
    - Execd did not start in
    - is not started!
  title: a Grid Engine daemon did not start
  meaning: A daemon did not start. Its messages file, or sge_messages or execd_messages under /tmp, says why.
  advice: >-
    Read /tmp/sge_messages* and /tmp/execd_messages*, and the end of the daemon's messages file. `ss -ltnp` shows
    whether an earlier copy holds port 6444 or 6445.
  whose: site
  weight: symptom
  overruled_by: [sge-port-taken, sge-already-running]
  cases:
    - when: sge_qmaster (?:daemon )?didn|qmaster start
      title: sge_qmaster did not start
      meaning: sge_qmaster ended or did not answer after its start. Its messages file, or /tmp/sge_messages, says why.
      example: sge_qmaster didn't start!
    - when: Execd (?:did not start|on host)|execd start problem
      title: sge_execd did not start
      meaning: >-
        sge_execd ended, or did not register with the qmaster. Its messages file, or /tmp/execd_messages, says why.
      example: 'sge_execd: Execd did not start in 61 seconds!'
  source: source/dist/util/install_modules/inst_qmaster.sh
  example: 05/03/2024 10:00:01|  main|head|C|abort qmaster startup due to communication errors

- id: sge-cannot-contact
  rule: server-unreachable
  needles:
    - unable to send message to qmaster
    - unable to contact qmaster
    - can't register at qmaster
    - can't register at "qmaster"
    - can't get configuration from qmaster
    - Cannot get configuration from qmaster
    - abort qmaster registration due to
  captures:
    host: on host "([^"]+)"
    port: using port (\d+)
  title: the qmaster cannot be reached
  meaning: >-
    A client or execd could not reach the qmaster on {host|its host}, port {port|SGE_QMASTER_PORT}. Unless another
    line says why, the usual reason is that sge_qmaster is not running there.
  candidates:
    - rule: daemon-down
      cause: sge_qmaster is not running.
      check: 'On the host in act_qmaster: `pgrep -a sge_qmaster`.'
    - rule: server-not-responding
      cause: It is frozen or overloaded.
      check: It runs, but `qping -info` is slow there.
    - rule: name-address-mismatch
      cause: The name, the port or a firewall is wrong.
      check: It works on the master only. Compare `getent hosts` and SGE_QMASTER_PORT on both, and try port 6444.
  whose: site
  overruled_by: [sge-no-route]
  weight: symptom
  cases:
    - when: can't resolve host name
      rule: host-name-resolution
      title: the qmaster's host name does not resolve
      meaning: >-
        The name {host|of the master}, from common/act_qmaster, is neither in /etc/hosts nor in DNS. Usually it is
        stale, as when the host was renamed or a container got a new name.
      advice: Write the master's present name into common/act_qmaster, or add this name to DNS or /etc/hosts.
      weight: cause
      example: 'error: unable to send message to qmaster using port 6444 on host "old": can''t resolve host name'
    - beside: 'commlib error: access denied'
      meaning: The qmaster on {host|its host} runs, and refused the connection.
      advice: Correct the host names as the commlib error says.
      example: |-
        error: commlib error: access denied
        error: unable to contact qmaster using port 6444 on host "head"
    - beside: select error \(Connection timed out\)
      title: the connection to the qmaster timed out
      meaning: >-
        The connection to {host|the qmaster}, port {port|SGE_QMASTER_PORT}, got no answer at all. A firewall drops it,
        or that host is down.
      advice: Check that the host is up, and that the port is open from this host.
      example: |-
        error: commlib error: got select error (Connection timed out)
        error: unable to contact qmaster using port 6444 on host "head"
    - when: abort qmaster registration|can.t register at
      title: an execd cannot register with the qmaster
      meaning: >-
        sge_execd could not register, so its host takes no jobs. The qmaster is down or out of reach, or refuses this
        host's name. The commlib error before it says which.
      advice: Run `qconf -sh` on that host, which prints the reason.
      example: |-
        05/03/2024 10:00:01|  main|n1|E|can't register at qmaster "head": abort qmaster registration due to communication errors
  source: source/daemons/execd/msg_execd.h
  example: 'error: unable to contact qmaster using port 6444 on host "master"'

- id: sge-gdi-timeout
  rule: server-not-responding
  needles:
    - failed receiving gdi request
    - got syncron message receive timeout
    - got send timeout
    - got gdi request receive timeout
  title: the qmaster did not answer a request in time
  meaning: >-
    The qmaster accepted a request and did not answer in time. It runs, but is overloaded or stalled, usually by a
    flood of jobs or queries, or by a slow spool.
  advice: Run `qping -info HOST 6444 qmaster 1` for its threads and queue lengths, and check the disk of its spool.
  whose: site
  cases:
    - when: can't send response for this message id|got no message|can't find connection
      title: a request to the qmaster ended without an answer
      meaning: >-
        The client sent a request and got no answer. The qmaster may have crashed or restarted, or it is overloaded,
        or the connection broke.
      advice: Check that sge_qmaster runs, and read its messages file at that time.
      weight: symptom
      example: |-
        error: failed receiving gdi request response for mid=1 (can't send response for this message id - protocol error).
  source: source/libs/gdi/msg_gdilib.h
  example: 'error: failed receiving gdi request response for mid=1 (got syncron message receive timeout error).'

- id: sge-event-timeout
  rule: server-overloaded
  needles: [acknowledge timeout after]
  pattern: 'event client \(sched(?:uler|d):'
  title: the scheduler did not keep up with the qmaster's events
  meaning: The scheduler acknowledged no events for minutes, so a cycle was very slow or stuck.
  advice: Set PROFILE=1 in the params of `qconf -msconf`, and see where its cycles spend their time.
  whose: site
  source: source/libs/evm/msg_evmlib.h
  example: |-
    05/03/2024 10:00:01|event_|head|E|acknowledge timeout after 600 seconds for event client (scheduler:1) on host "head"

- id: sge-unavailable
  rule: node-down
  needles: [dropped because it is temporarily not available, dropped because they are temporarily not available]
  captures:
    queue: '"([^"]{1,80})"'
  subject: queue
  title: queue instances are unreachable or in error
  meaning: >-
    The qmaster hears nothing from sge_execd for {queue|those queue instances}, so that daemon is down or cannot reach
    it. More rarely the queue is in the error state.
  advice: '`qstat -f -explain aE` says which. For state u, start sge_execd on that host and check port 6445.'
  whose: site
  outnumbered_by: [sge-full, sge-overloaded, sge-resource-in-use, sge-host-does-not-fit]
  cases:
    - beside: 'error reason \d+:'
      meaning: The scheduler lists this for the whole cluster. It does not explain why this job is in the error state.
      weight: remark
      example: |-
        error reason    1:
        scheduling info:            queue instance "all.q@n1" dropped because it is temporarily not available
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            queue instance "all.q@n1" dropped because it is temporarily not available'

- id: sge-host-silent
  rule: node-down
  needles: [' - - - - ', ' -NA- ']
  pattern: |-
    (?<!\S)(?!global )[A-Za-z][\w.-]* (?:lx\S+|linux\S+|-) (?:[\d-]+ ){1,4}- [\d.]*[KMGT-] - |@\S+ [BIPC]+ [\d/]+ -NA- \S+ \w*u
  needs_name: true
  captures:
    host: |-
      (?<!\S)(?!global )([A-Za-z][\w.-]*) (?:lx\S+|linux\S+|-) (?:[\d-]+ ){1,4}- [\d.]*[KMGT-] - |@(\S+) [BIPC]+ [\d/]+ -NA-
  subject: host
  title: the qmaster gets no reports from a host's sge_execd
  meaning: >-
    The listing has no load for {host}, so its sge_execd does not report to the qmaster, and no job starts there.
    Usually that daemon is not running. Otherwise it cannot reach the qmaster, or is refused for its host name.
  advice: Start sge_execd on that host, and read its messages file and /tmp/execd_messages*.
  whose: site
  in_logs: 0
  cases:
    - when: -NA- \S+ [a-zA-Z]*o[a-zA-Z]*\b
      title: a host's sge_execd is gone, and its queue instance is orphaned
      meaning: >-
        The listing has no load for {host}, so its sge_execd does not report, as when the host was shut down. State o
        means that the host was taken out of the queue while jobs were still listed on it. The instance stays until they
        are gone.
      advice: If the host is gone for good, delete its jobs with `qdel -f`. Otherwise start sge_execd there.
      example: The qmaster lists all.q@n1 BIP 0/1/1 -NA- lx-amd64 auo
  source: source/clients/qhost/qhost.c
  example: |-
    qhost shows:
    n1      -      -    -    -    -     -       -       -       -       -

- id: sge-execd-unreachable
  rule: node-down
  needles:
    - because execd is in unknown state
    - unable to sync state with remote execd
    - can't send asynchronous message to commproc (execd
  pattern: '^(?!error: no value for)'
  captures:
    host: on host "([^"]+)"
  title: the qmaster does not hear from an execd
  meaning: >-
    The qmaster does not hear from the execd on {host|a host}. That daemon or its host is down, or cannot be reached.
  advice: There, check that sge_execd runs, read /tmp/execd_messages*, and try `qping MASTER 6444 qmaster 1`.
  whose: site
  source: source/libs/sched/msg_schedd.h
  example: carol - unable to sync state with remote execd for the deletion of job "7"

- id: sge-spooling
  rule: datastore-failure
  needles:
    - couldn't open database environment
    - couldn't open berkeley database
    - startup of rule
    - error starting a transaction
    - error ending a transaction
    - couldn't create database environment
    - error writing object
    - unable to spool
  fallback: true
  captures:
    path: directory "([^"]+)"
  title: the qmaster cannot open or write its spool
  meaning: >-
    The qmaster cannot use its spool. The disk is full, the files are not writable for the admin user, or the database
    is damaged.
  advice: >-
    Stop it and copy the spool first. Check free space, the owner and that Berkeley DB is not on NFSv3; then try
    db_recover.
  whose: site
  overruled_by: [sge-database-folder, sge-spool-folder-missing, sge-database-library]
  cases:
    - when: Permission denied
      title: the qmaster may not write to its spool
      meaning: >-
        The spool {path|folder}, or a file in it, is not writable for the admin user. Often a run as root created those
        files.
      advice: Stop the qmaster, and give the spool to the admin_user of common/bootstrap.
      example: |-
        05/03/2024 10:00:01|worker|head|E|couldn't open database environment for server "local spooling", directory "/sge/db": (13) Permission denied
    - when: No such file
      title: the qmaster's spool or its database is missing
      meaning: >-
        The spool {path|folder}, or the database in it, does not exist. It is not mounted, or the installation never
        created it.
      advice: Check spooling_params in common/bootstrap, and mount or restore the spool.
      example: '05/03/2024 10:00:01|worker|head|E|couldn''t open berkeley database "sge": (2) No such file or directory'
    - when: startup of rule
      meaning: The qmaster could not open its spool at start. The line before this one says why.
      weight: symptom
      example: 05/03/2024 10:00:01|worker|head|E|startup of rule "default rule" in context "berkeleydb spooling" failed
    - when: error writing object (?:with key )?"(?P<name>[^"]+)"
      meaning: >-
        The qmaster could not store {name} in its spool. The disk is full, the files are not writable for the admin
        user, or the spool is damaged.
      reads_inner_error: true
      example: 05/03/2024 10:00:01|worker|head|E|error writing object "all.q/n1" to spooling database
  source: source/libs/spool/berkeleydb/sge_bdb.c
  example: |-
    05/03/2024 10:00:01|  main|head|E|couldn't open database environment for server "local spooling", directory "/opt/sge/spooldb": (13) Permission denied

- id: sge-environment
  rule: config-invalid
  needles: [Please set the environment variable SGE_ROOT]
  title: SGE_ROOT is not set
  meaning: The command ran without Grid Engine's environment, as happens under sudo, cron or a service.
  advice: Source the cell's common/settings.sh in that shell or service first.
  whose: site
  cases:
    - when: 'DrmaaException|drmaa\.errors|code 1: '
      title: the DRMAA library of Grid Engine was loaded without SGE_ROOT
      meaning: >-
        The program runs without Grid Engine's environment. If this cluster has another scheduler, DRMAA_LIBRARY_PATH
        names the wrong library.
      example: 'drmaa.errors.InternalException: code 1: Please set the environment variable SGE_ROOT.'
  source: source/libs/uti/msg_utilib.h
  example: 'critical error: Please set the environment variable SGE_ROOT.'

- id: sge-no-scheduler
  rule: scheduling-disabled
  needles: [no scheduling host defined, no scheduler registered at qmaster, scheduler is not available]
  pattern: ^(?!.*scheduler is not available)|job info messages
  title: the scheduler thread is not running
  meaning: The qmaster's scheduler thread is not running.
  advice: Start it with `qconf -at scheduler`.
  whose: site
  cleared_by: scheduler has been started
  source: source/daemons/qmaster/msg_qmaster.h
  example: no scheduler registered at qmaster
