---
- id: moab-end-of-file
  rule: moab-end-of-file
  needles: ['rc: 15033', 'rc: 15171']
  meaning: Moab used a connection that Torque had closed.
  whose: site
  evidence_only: true
  source: Public reports
  example: |-
    05/03 10:00:01 ERROR:    job '7' cannot be started: (rc: 15033  errmsg: 'End of File'  hostlist: 'n1')

- id: moab-client-refused
  rule: daemon-down
  needles: [server may not be running, no service listening at, 'cannot connect to ']
  pattern: not be running|no service listening|\b4[02]559\b
  captures:
    server: (?:server|listening at|connect to) '?([\w.-]+:\d+)
  title: Moab or Maui is not running, or listens elsewhere
  meaning: A client could not connect to Moab or Maui at {server|its address}. It is probably not running.
  advice: Check `pgrep -a 'moab|maui'` on its host, and read the end of its log.
  whose: site
  source: src/MAM.c
  example: 'ERROR:    cannot send request to server head:42559 (server may not be running)'

- id: moab-client-timeout
  rule: server-not-responding
  needles: [client timed out after]
  captures:
    seconds: timed out after (\d+)
  title: Moab or Maui does not answer its clients in time
  meaning: >-
    Moab or Maui did not answer a client within {seconds|the allowed} seconds, so it is too busy or hangs. It answers
    none while it polls the resource manager.
  advice: 'Check how long its iterations take in its log, and whether Torque itself is slow: `time qstat -B`.'
  whose: site
  source: Public reports
  example: 'ERROR:    client timed out after 30 seconds (hostname: head port: 42559)'

- id: moab-connection-lost
  rule: server-unreachable
  needles: [lost connection to server, cannot request service]
  title: Moab or Maui dropped a client's request
  meaning: >-
    Moab or Maui did not answer the client's request. Usually it crashed or is too busy, or the client is from a build
    with another key.
  candidates:
    - rule: server-not-responding
      cause: It is busy, or waits for Torque.
      check: It works now and then, and `time qstat -B` is slow.
    - rule: daemon-down
      cause: It has crashed.
      check: '`pgrep -a ''moab|maui''` on its host finds nothing.'
    - rule: authentication-failure
      cause: The client is from another build, with another key.
      check: Its log has `checksum does not match`.
  whose: site
  weight: symptom
  overruled_by: [moab-client-refused]
  source: src/MClient.c
  example: |-
    ERROR:    lost connection to server
    ERROR:    cannot request service (status)

- id: moab-rm-down
  rule: server-unreachable
  needles:
    - cannot connect to PBS server
    - cannot load cluster resources on RM
    - cannot get node info
    - cannot get server info
  captures:
    server: PBS server '([^']+)'
  title: the scheduler cannot query Torque
  meaning: >-
    The scheduler could not query Torque's server {server|for its nodes and jobs}. Usually pbs_server or trqauthd is
    not running, or does not answer in time.
  candidates:
    - rule: daemon-down
      cause: pbs_server or trqauthd is not running.
      check: Run `qstat -B` on the scheduler's host.
    - rule: moab-rm-timeout
      cause: Torque answers, but too slowly.
      check: '`time qstat -f` nears the RMCFG TIMEOUT.'
    - rule: authorization-denied
      cause: The scheduler's user is no Torque manager.
      check: See managers in qmgr.
  whose: site
  in_logs: 3
  cases:
    - when: 'errno: 15007\)'
      title: Torque refuses the scheduler's connection
      meaning: >-
        The server {server|of Torque} answered with error 15007, which means "no permission". The scheduler's user or
        host could not authenticate.
      advice: Run `qstat -B` as the scheduler's user on its host. Check trqauthd or pbs_iff, and managers in qmgr.
      example: '05/03 10:00:01 ERROR:    cannot connect to PBS server ''head''  rc: -1 (errno: 15007)'
  source: src/MPBSI.c
  example: '05/03 10:00:01 ERROR:    cannot connect to PBS server ''head''  rc: -1 (errno: 15007)'

- id: moab-no-nodes
  rule: node-down
  needles: ['WARNING: no resources detected']
  title: the scheduler sees no nodes
  meaning: The scheduler got no nodes from the resource manager. It cannot reach it, or the resource manager has none.
  advice: Check that `pbsnodes -a` lists free nodes on the scheduler's host, and that RMCFG names that server.
  whose: site
  weight: symptom
  source: Public reports
  example: '05/03 10:00:01 WARNING:  no resources detected'

- id: moab-port-taken
  rule: daemon-down
  needles: [cannot open user interface socket, cannot open extension interface socket]
  captures:
    port: on port (\d+)
  title: the scheduler's port is taken, so it does not start
  meaning: >-
    The scheduler did not start, because it cannot listen on port {port|of its own}. Usually an earlier copy of it
    still runs.
  advice: Find the process with `ss -ltnp`. It is often an earlier copy of the scheduler.
  whose: site
  source: src/MSys.c
  example: 'ERROR:    cannot open user interface socket on port 42559'

- id: moab-config-unread
  rule: config-invalid
  needles:
    - cannot open configfile
    - cannot load configuration file
    - cannot locate configuration file
  captures:
    file: file '([^']+)'
  title: the scheduler or a client cannot read its configuration file
  meaning: The scheduler or a client cannot read {file|its configuration file}.
  advice: Check MOABHOMEDIR or MAUIHOMEDIR, and that the file is there and readable.
  whose: site
  source: src/mclient.c
  example: 'WARNING:  cannot open configfile ''/usr/local/maui/maui.cfg'''

- id: moab-licence
  rule: config-invalid
  needles:
    - license has expired
    - license file has expired
    - cannot locate license file
    - invalid license
  pattern: '(?i)moab|ALERT:'
  title: Moab has no valid licence
  meaning: Moab has no valid licence, and does not schedule.
  advice: Run `moab --about`, and install a current licence file.
  whose: site
  cases:
    - when: has expired
      title: Moab's licence has expired
      meaning: The date in Moab's licence file has passed, so it does not schedule.
      example: 'ERROR:    Moab license has expired'
    - when: cannot locate license
      title: Moab cannot find its licence file
      meaning: Moab finds no moab.lic in its home or etc folder, so it does not schedule.
      example: 'ERROR:    Moab cannot locate license file'
  source: Public reports
  example: 'ERROR:    Moab license has expired'

- id: moab-paused
  rule: scheduling-disabled
  needles: [scheduling is paused, scheduler paused]
  title: scheduling is paused
  meaning: Scheduling is paused.
  advice: Resume it with `mschedctl -r`, or `schedctl -r` in Maui.
  whose: site
  cleared_by: scheduling will resume
  source: src/Server.c
  example: '05/03 10:00:01 INFO:     scheduler paused'

- id: moab-node-failure
  rule: node-down
  needles: [(node failure)]
  title: a job was ended because one of its nodes failed
  meaning: The scheduler ended a job because one of its nodes failed.
  advice: '`tracejob JOB` names the node, and `pbsnodes -ln` gives its state.'
  whose: site
  source: Public reports
  example: 'MOAB_INFO:  job preempted (node failure)'

- id: moab-test-mode
  rule: scheduling-disabled
  needles: [cannot start job - test mode]
  title: the scheduler is in test mode, and starts no jobs
  meaning: In the mode TEST, the scheduler only shows what it would do.
  advice: >-
    First check that no other scheduler serves this server. If this one is to start jobs, set SERVERMODE to NORMAL and
    restart it.
  whose: site
  in_logs: 0
  source: src/MRM.c
  example: '05/03 10:00:01 INFO:     cannot start job 7 (cannot start job - test mode)'
