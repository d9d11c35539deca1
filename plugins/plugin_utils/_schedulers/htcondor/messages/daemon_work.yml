---
- id: condor-negotiator-expression
  rule: config-invalid
  needles: [Error parsing PREEMPTION_, Error parsing NEGOTIATOR_, Failed to parse GROUP_SORT_EXPR]
  captures:
    name: (?:parsing|parse) ([A-Z_]+)
  title: an expression of the negotiator cannot be parsed
  meaning: '{name|The setting} is no valid ClassAd expression, so the negotiator exits and no job is matched.'
  advice: '`condor_config_val -v {name}` shows it expanded. An undefined macro leaves a gap in it.'
  whose: site
  in_logs: 0
  source: src/condor_negotiator.V6/matchmaker.cpp
  example: '05/03/24 10:00:01 Error parsing PREEMPTION_REQUIREMENTS expression: a &&'

- id: condor-group-quota
  rule: config-invalid
  needles: [ignoring group name, no quota specified for group, defaulting undefined group name, quota for group]
  pattern: 'group quotas: WARNING'
  last_resort: true
  title: the accounting groups and their quotas do not fit together
  meaning: >-
    A group is not in GROUP_NAMES, lacks its parent or its quota, or the quotas add up to more than there is. The
    negotiator goes on with other values.
  advice: Check `condor_config_val -dump GROUP_` and `condor_userprio -quotas`.
  whose: site
  in_logs: 0
  source: src/condor_negotiator.V6/GroupEntry.cpp
  example: '05/03/24 10:00:01 group quotas: WARNING: no quota specified for group "group_a", defaulting to zero'

- id: condor-negotiator-no-ads
  rule: server-unreachable
  needles: ['Couldn''t fetch ads:', Aborting negotiation cycle]
  title: the negotiator cannot get the ads from the collector
  meaning: No job is matched without them. The collector is down, or does not give the negotiator NEGOTIATOR rights.
  advice: Read CollectorLog for that time, and check ALLOW_NEGOTIATOR.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/condor_negotiator.V6/matchmaker.cpp
  example: '05/03/24 10:00:01 Couldn''t fetch ads: communication error'

- id: condor-negotiator-skips
  rule: server-unreachable
  needles:
    - 'Error: Ignoring submitter for this cycle'
    - 'Error: Ignoring schedd for this cycle'
    - Failed to send NEGOTIATE command to
  title: the negotiator cannot talk to a schedd
  meaning: >-
    That schedd's jobs get no match in this cycle. It is busy or cannot be reached, or its ALLOW_NEGOTIATOR refuses the
    negotiator.
  advice: Read SchedLog for that time.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/condor_negotiator.V6/matchmaker.cpp
  example: '05/03/24 10:00:01 Error: Ignoring submitter for this cycle'

- id: condor-negotiation-too-long
  rule: server-overloaded
  needles: [skipped because MAX_TIME_PER_]
  title: the negotiator ran out of time for a submitter
  meaning: A limit on the length of the cycle was reached, so some jobs were not considered.
  advice: Look for a slow schedd, or a user with very many different requests, in NegotiatorLog.
  whose: site
  in_logs: 0
  source: src/condor_negotiator.V6/matchmaker.cpp
  example: 05/03/24 10:00:01 Negotiation with bob@a skipped because MAX_TIME_PER_CYCLE of 1200 secs exceeded

- id: condor-flock-lists
  rule: config-invalid
  needles: [lists are not the same size]
  pattern: FLOCK_
  title: flocking is off, because its two lists differ in length
  meaning: FLOCK_COLLECTOR_HOSTS and FLOCK_NEGOTIATOR_HOSTS must name the same pools.
  advice: Set only FLOCK_TO, which fills both.
  whose: site
  in_logs: 0
  source: src/condor_schedd.V6/schedd.cpp
  example: FLOCK_COLLECTOR_HOSTS and FLOCK_NEGOTIATOR_HOSTS lists are not the same size.Flocking disabled.

- id: condor-swap-reserved
  rule: job-limit-reached
  needles: [Swap space estimate reached, Swap space exhausted!, Not enough reserved swap space]
  title: the schedd starts no more jobs, because of RESERVED_SWAP
  meaning: The submit host has less free swap than RESERVED_SWAP and its shadows need.
  advice: Set RESERVED_SWAP to 0 if the host has enough memory.
  whose: site
  in_logs: 0
  source: src/condor_schedd.V6/schedd.cpp
  example: 05/03/24 10:00:01 Swap space estimate reached! No more jobs can be run!

- id: condor-shadow-failures
  rule: job-launch-failure
  needles: ['shadow exceptions, relinquishing', exited with exception code!, Failed to start shadow.]
  title: a job's shadow failed
  meaning: >-
    The job goes back to idle, and after several failures the schedd gives the slot up. The reason is in the job's
    event log and in ShadowLog.
  advice: Search ShadowLog for the job's id.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/condor_schedd.V6/schedd.cpp
  example: 05/03/24 10:00:01 Match for 12.0 has had 5 shadow exceptions, relinquishing.

- id: condor-shadow-no-schedd
  rule: server-not-responding
  needles:
    - Failed to perform final update to job queue
    - Failed to update job queue!
    - Too many failures connecting to schedd
    - Schedd connection error during
  title: a shadow or gridmanager cannot write a job's state to the schedd
  meaning: The schedd is overloaded, has restarted, or refuses its own helper. A finished job may then run again.
  advice: Read SchedLog for that time, and check the load of the disk under SPOOL.
  whose: site
  in_logs: 0
  source: src/condor_shadow.V6.1/baseshadow.cpp
  example: '05/03/24 10:00:01 (12.0) (77): Failed to perform final update to job queue!'

- id: condor-queue-log-unusable
  rule: datastore-failure
  needles:
    - Failed to initialize job queue log
    - JOB QUEUE DAMAGED
    - failed to rotate job queue log
    - Failed to write the modified job queue log
  title: the schedd cannot open or rewrite its job queue log
  meaning: job_queue.log in SPOOL is not writable for the account condor, its disk is full, or it is damaged.
  advice: Check the owner and free space of SPOOL. Copy the file before any repair, since it holds every job.
  cases:
    - when: DAMAGED
      title: the schedd's job queue is damaged
      meaning: >-
        The schedd found records in job_queue.log that contradict each other, such as a next cluster number that is
        already in use. So it stops.
      advice: >-
        Copy job_queue.log before any repair, and do not delete it, since it holds every job. The rest of the line says
        what is wrong.
      example: 05/03/24 10:00:01 JOB QUEUE DAMAGED
  whose: site
  in_logs: 0
  source: src/condor_schedd.V6/qmgmt.cpp
  example: 05/03/24 10:00:01 Failed to initialize job queue log!

- id: condor-accountant-log
  rule: datastore-failure
  needles: [Failed to initialize Accountant log, Accountantnew.log]
  pattern: Failed to initialize|(?i:fail|error).*Accountantnew|Accountantnew\S* failed
  title: the negotiator cannot use its accounting log
  meaning: Accountantnew.log in SPOOL is not writable, its disk is full, or it is damaged. No job is matched without it.
  advice: >-
    Check the owner and free space of SPOOL. Copy the file before any repair, since it holds the users' priorities.
  whose: site
  in_logs: 0
  source: src/condor_negotiator.V6/Accountant.cpp
  example: 05/03/24 10:00:01 Failed to initialize Accountant log!

- id: condor-collector-own-address
  rule: daemon-down
  needles: ['Unable to determine my own address, aborting']
  title: the collector started without the shared port daemon
  meaning: It is set to use the shared port, and that daemon has not written its address.
  advice: Start the collector through condor_master, and read SharedPortLog.
  whose: site
  in_logs: 0
  source: src/condor_collector.V6/collector.cpp
  example: ERROR "Unable to determine my own address, aborting rather than hang."

- id: condor-ad-refused
  rule: config-invalid
  needles: ['VIOLATION: requirements do not match ad from', Could not make hashkey --- ignoring ad]
  title: the collector drops an ad
  meaning: The ad fails COLLECTOR_REQUIREMENTS, or lacks its Name or MyAddress. Its daemon does not appear in the pool.
  advice: Compare the sender's ad with COLLECTOR_REQUIREMENTS.
  cases:
    - when: VIOLATION
      title: COLLECTOR_REQUIREMENTS rejects an ad
      meaning: The ad does not meet that expression, so its daemon does not appear in the pool.
      example: '05/03/24 10:00:01 VIOLATION: requirements do not match ad from n1'
  whose: site
  in_logs: 0
  source: src/condor_collector.V6/collector_engine.cpp
  example: '05/03/24 10:00:01 COLLECTOR_REQUIREMENTS VIOLATION: requirements do not match ad from <10.1.0.7:4011>.'

- id: condor-collector-update-failed
  rule: server-unreachable
  needles:
    - 'Failed to send ClassAd #1 to collector'
    - Failed to send TCP update command to collector
    - Failed to send EOM to collector
    - Collector update failed; will try to get a token
  title: a daemon cannot advertise itself to the collector
  meaning: The collector cannot be reached, or does not accept this daemon. The host is missing from condor_status.
  advice: Run `condor_ping -type collector -table ALL` as root on this host, and read CollectorLog.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/condor_daemon_client/dc_collector.cpp
  example: |-
    05/03/24 10:00:01 Collector update failed; will try to get a token request for trust domain a, identity (default).

- id: condor-loopback-only
  rule: name-address-mismatch
  needles: [Condor is running on a loopback address]
  last_resort: true
  title: HTCondor listens only on the loopback address
  meaning: >-
    Other hosts cannot reach it. NETWORK_INTERFACE names 127.0.0.1, as in a one-host pool, or the network was not up at
    its start.
  advice: >-
    For a pool of several hosts, set NETWORK_INTERFACE to the real interface. Restart HTCondor when no jobs run there.
  whose: site
  in_logs: 0
  source: src/condor_daemon_core.V6/daemon_core.cpp
  example: '05/03/24 10:00:01 WARNING: Condor is running on a loopback address'

- id: condor-socket-path
  rule: config-invalid
  needles: [full listener socket name is too long]
  title: the path of the shared port's sockets is too long
  meaning: A Unix socket's path may have about 100 characters, and the folder leaves no room for the name.
  advice: Set DAEMON_SOCKET_DIR to auto, or to a short path.
  whose: site
  in_logs: 0
  source: src/condor_io/shared_port_endpoint.cpp
  example: 'ERROR: SharedPortEndpoint: full listener socket name is too long.'

- id: condor-socket-unbound
  rule: daemon-down
  needles: ['SharedPortEndpoint: failed to bind to', Failed to start local listener (USE_SHARED_PORT]
  title: a daemon cannot create its socket for the shared port
  meaning: DAEMON_SOCKET_DIR, usually under LOCK, is missing or not writable for the account condor.
  advice: Create the LOCK folder for that account. On a tmpfs, it must be made again at each boot.
  whose: site
  in_logs: 0
  source: src/condor_io/shared_port_endpoint.cpp
  example: 05/03/24 10:00:01 Failed to start local listener (USE_SHARED_PORT=true)

- id: condor-run-folder-unwritable
  rule: config-invalid
  needles:
    - 'DaemonCore: ERROR: Can''t open address file'
    - 'DaemonCore: ERROR: Can''t open pid file'
    - 'DaemonCore: ERROR: can''t create directory'
    - Can't open daemon address file
    - can't safe_open_wrapper(
  captures:
    name: '[ (](/[^\s),:]+)'
  title: a daemon cannot write its address, pid or lock file
  meaning: >-
    The LOG, RUN, LOCK or SPOOL folder is missing or not writable. Local tools then cannot find the daemon. The path is
    {name|-}.
  advice: Create the folder for the account condor, and start HTCondor as root.
  whose: site
  in_logs: 0
  source: src/condor_daemon_core.V6/daemon_core_main.cpp
  example: '05/03/24 10:00:01 DaemonCore: ERROR: Can''t open address file /var/log/condor/.master_address'

- id: condor-port-range
  rule: config-invalid
  needles: [failed to bind any port within]
  title: every port between LOWPORT and HIGHPORT is taken
  meaning: The range is too small for the connections of this host, or needs root.
  advice: Widen the range, or use the shared port and leave outgoing ports free.
  whose: site
  in_logs: 0
  source: src/condor_io/sock.cpp
  example: 05/03/24 10:00:01 Sock::bindWithin - failed to bind any port within (9600 ~ 9700)

- id: condor-forwarding-host
  rule: host-name-resolution
  needles: [Failed to resolve address of TCP_FORWARDING_HOST, Failed to determine my private IP address using]
  title: TCP_FORWARDING_HOST or PRIVATE_NETWORK_INTERFACE gives no address
  meaning: The name does not resolve, or no interface of this host matches.
  advice: Correct the setting, or remove it.
  cases:
    - when: TCP_FORWARDING_HOST
      title: the name in TCP_FORWARDING_HOST does not resolve
      meaning: The daemon cannot work out the address that it should advertise.
      example: 05/03/24 10:00:01 Failed to resolve address of TCP_FORWARDING_HOST=gw.example.org
    - when: private IP
      title: PRIVATE_NETWORK_INTERFACE matches no interface of the host
      meaning: No interface has that name or address.
      example: 05/03/24 10:00:01 Failed to determine my private IP address using PRIVATE_NETWORK_INTERFACE=eth9
  whose: site
  in_logs: 0
  source: src/condor_daemon_core.V6/daemon_core.cpp
  example: 05/03/24 10:00:01 Failed to determine my private IP address using PRIVATE_NETWORK_INTERFACE=eth1

- id: condor-ccb-registration
  rule: server-unreachable
  needles:
    - 'CCBListener: connection to CCB server'
    - 'CCBListener: failed to receive message from CCB server'
    - 'CCBListener: no activity from CCB server'
  title: a daemon lost its connection to the CCB broker
  meaning: >-
    Hosts outside cannot reach this daemon until it is back. The collector in CCB_ADDRESS is down or refuses it, or a
    firewall drops idle connections.
  advice: Read CollectorLog on that host. Behind a NAT, lower CCB_HEARTBEAT_INTERVAL.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/ccb/ccb_listener.cpp
  example: |-
    05/03/24 10:00:01 CCBListener: connection to CCB server cm1:9618 failed; will try to reconnect in 60 seconds.

- id: condor-fork-failed
  rule: server-overloaded
  needles: ['Create Process: fork()', 'Create_Thread: fork() failed', Create_Thread failed trying to fork a QueryWorker]
  title: a daemon cannot start another process
  meaning: The host is out of memory, or the service has reached its limit on processes.
  advice: Check `free`, and TasksMax in `systemctl show condor`.
  whose: site
  in_logs: 0
  source: src/condor_daemon_core.V6/daemon_core.cpp
  example: '05/03/24 10:00:01 ERROR: Create_Thread failed trying to fork a QueryWorker!'
