---
- id: condor-no-address
  rule: daemon-down
  needles:
    - Can't find address for
    - Can't find address of
    - Unable to locate local daemon
    - error because the condor_schedd is not
    - Collector has no record of schedd
    - Can't locate negotiator
  captures:
    daemon: (?i)(schedd|startd|master|collector(?! has no record)|negotiator)
  subject: daemon
  title: a daemon's address cannot be found
  meaning: >-
    The tool finds no address for the {daemon|daemon}. Usually that daemon is not running, because HTCondor was not
    started on its host or DAEMON_LIST lacks it. Otherwise it has not reached the collector, or the tool reads another
    configuration.
  advice: Run `condor_who -daemons` on its host, check DAEMON_LIST, and read the end of MasterLog and its own log.
  cases:
    - beside: 'AUTHENTICATE:\d+:'
      title: a daemon's address was not found, beside a failure to authenticate
      meaning: >-
        The tool found no address for the {daemon|daemon}. Another line shows that a daemon accepted a connection and
        that authentication then failed. So this line does not show that the daemon is down.
      advice: Repair the authentication first. If this line remains, run `condor_who -daemons` on the daemon's host.
      weight: symptom
      example: |-
        AUTHENTICATE:1099:x
        Error: Can't find address for schedd submit1
    - when: 'ERROR \((?:schedd \S+ at |local schedd at )?pool '
      beside: 'connect to <(?!\S*sock=(?!collector))(?P<address>[\w.:\[\]-]+)\S* failed: Connection refused'
      title: the job router looks for the collector at an address where nothing listens
      meaning: >-
        The connection to {address} was refused, so the router cannot ask for the schedd's address. Usually
        JOB_ROUTER_SCHEDD2_POOL has the wrong host or port. Without a port, a CE uses its own 9619, and not the batch
        system's 9618. Otherwise that collector is down.
      advice: Compare `condor_ce_config_val JOB_ROUTER_SCHEDD2_POOL` with the host and port of the pool's collector.
      example: |-
        05/03/24 10:00:01 ERROR (pool cm.example.org) Can't find address of schedd
        05/03/24 10:00:01 attempt to connect to <192.0.2.1:9619> failed: Connection refused (connect errno = 111).
    - beside: |-
        connect to <(?=\S*(?::961[89]\b|sock=collector))(?!\S*sock=(?!collector))(?P<address>[\w.:\[\]-]+)\S* failed: Connection refused
      title: a daemon's address cannot be looked up, because the collector refuses connections
      meaning: >-
        Nothing listens at {address}, where the collector should give the address of the {daemon|daemon}. The collector
        is not running, or the pool's host or port is set wrongly.
      advice: Run `condor_who -daemons` on that host, and compare COLLECTOR_HOST or the -pool option with its port.
      example: |-
        05/03/24 10:00:01 Can't find address for schedd ap.example.org
        05/03/24 10:00:01 attempt to connect to <192.0.2.1:9618> failed: Connection refused (connect errno = 111).
    - when: '^(?!.*could not be claimed).*schedd'
      beside: 'ERROR \((?:schedd \S+ at |local schedd at )?pool |JobRouter failure .*failed to submit job'
      title: the job router finds no schedd under the name that it asks for
      meaning: >-
        The job router got no address for its schedd, so it cannot submit. Usually JOB_ROUTER_SCHEDD2_NAME is not that
        schedd's exact name, or JOB_ROUTER_SCHEDD2_POOL is not its collector. Otherwise the schedd is down, or the
        collector cannot be reached.
      advice: Compare those two settings with the names in `condor_status -schedd -pool POOL`.
      example: '05/03/24 10:00:01 ERROR (pool cm.example.org:9618) Can''t find address of schedd'
    - when: 'find address (?:for|of) schedd (?P<name>[\w@-]+\.[\w.@-]*\w)'
      title: the named schedd is not running, or the collector does not list it
      meaning: >-
        The tool got no address for the schedd {name} from the collector. That schedd is not running or has another
        name, or the tool cannot query the right collector.
      advice: Run `condor_status -schedd`, and check SCHEDD_HOST and COLLECTOR_HOST.
      example: 'Error: Can''t find address for schedd ap1.example.org'
  whose: site
  overruled_by: [condor-bindings-no-configuration, condor-no-collector-configured]
  source: src/condor_daemon_client/daemon.cpp
  example: 'Error: Can''t find address for schedd submit1'

- id: condor-start-failed
  rule: daemon-down
  needles: [Can't get lock on]
  captures:
    name: 'lock on "?([^\s"]+)'
  title: another condor_master holds the instance lock
  meaning: A master already runs on this host, or the LOCK folder is shared with another host. The lock is {name|-}.
  advice: Look with `pgrep -a condor_master`. Start HTCondor in one way only, and keep LOCK on a local disk.
  whose: site
  source: src/condor_master.V6/master.cpp
  example: 05/03/24 10:00:01 ERROR "Can't get lock on "/var/lock/condor/InstanceLock"" at line 900 in file master.cpp

- id: condor-daemon-exited
  rule: daemon-down
  needles: [exited with status, died due to signal]
  pattern: 'The ([A-Z_]{1,30}) \(pid \d+\) (?:exited with status (?!0\b|99\b)|died)'
  captures:
    daemon: 'The ([A-Z_]{1,30}) \(pid \d+\) (?:exited with status (?!0\b|99\b)|died)'
    status: 'exited with status (\d+)'
  subject: daemon
  title: a daemon keeps exiting
  meaning: The {daemon|daemon} died, and the master will keep restarting it. Its status was {status|-}.
  advice: >-
    Its own log ends with the reason. Status 4 is a fatal error, often a bad setting; 44 means that it cannot write its
    log.
  cases:
    - when: 'with status 44\b'
      meaning: >-
        The {daemon|daemon} exited with status 44, so it cannot write its log. The LOG folder is full, missing or closed
        to the user condor.
      weight: cause
      example: 05/03/24 10:00:01 The SCHEDD (pid 7) exited with status 44
    - when: 'with status 4\b'
      beside: ERROR "(?P<said>.+)" at line
      meaning: >-
        The {daemon|daemon} stopped at a fatal error, and the master will keep restarting it. The error in this text is
        "{said}".
      weight: cause
      example: |-
        05/03/24 10:00:01 ERROR "The widget is stuck" at line 7 in file widget.cpp
        05/03/24 10:00:01 The SCHEDD (pid 7) exited with status 4
    - when: 'with status 4\b'
      meaning: >-
        The {daemon|daemon} exited with status 4, which is a fatal error, often a bad setting. Its own log names it. The
        master will keep restarting it.
      example: 05/03/24 10:00:01 The SCHEDD (pid 7) exited with status 4
    - when: 'died due to signal (?P<signal>\d+(?: \([\w ]+\))?)'
      title: a daemon was ended by a signal
      meaning: >-
        The {daemon|daemon} died of signal {signal}, and the master will restart it. Signals 6 and 11 are a crash.
        Signal 9 comes from the OOM killer, from a person or script, or from the master if the daemon hung.
      weight: cause
      example: 05/03/24 10:00:01 The SCHEDD (pid 77) died due to signal 11 (Segmentation fault)
  whose: site
  in_logs: 2
  weight: symptom
  ends_with: job
  source: src/condor_master.V6/masterDaemon.cpp
  example: 05/03/24 10:00:01 The STARTD (pid 4711) exited with status 4

- id: condor-stack-dump
  rule: daemon-down
  needles: [Stack dump for process]
  last_resort: true
  title: an HTCondor program crashed
  meaning: >-
    The program wrote its stack to the log, as it does at a fatal signal such as a segmentation fault. That is usually
    a defect in it or in a library that it loads.
  advice: Keep the lines before and after this one for the vendor, and try a newer release.
  cases:
    - beside: verbose_terminate_handler|terminate called after throwing
      title: an HTCondor program crashed at an exception that it did not catch
      meaning: >-
        The stack shows an abort after a C++ exception. That is a defect in this release, unless memory had run out.
      example: |-
        Stack dump for process 7 at timestamp 1714730401 (9 frames)
        /usr/lib64/libstdc++.so.6(_ZN9__gnu_cxx27__verbose_terminate_handlerEv+0x10)
        condor_schedd(main+0x25)
  whose: site
  in_logs: 0
  source: src/condor_utils/dprintf.cpp
  example: |-
    Stack dump for process 7 at timestamp 1714730401 (9 frames)
    condor_schedd(main+0x25)

- id: condor-config
  rule: config-invalid
  needles: [Configuration Error Line, Config source Error]
  fallback: true
  captures:
    path: config source (\S{1,200})
    line: Line (\d+)
  title: a line of the configuration cannot be parsed
  meaning: Every HTCondor program stops at line {line|that is named} of {path|that file}.
  advice: Correct that line, and check with `condor_config_val -config` before any reconfig.
  whose: site
  overruled_by:
    - condor-config-script
    - condor-config-template
    - condor-config-unreadable
    - condor-config-condition
    - condor-config-unclosed
    - condor-config-line
  cases:
    - when: 'Config source Error "(?P<inner>/[^"|]+)[^"]*", Line (?P<at>\d+), Include Depth'
      title: an included file or script gives a line that cannot be parsed
      meaning: >-
        Every HTCondor program stops at line {at} of what it includes from {inner}. If that is a script, it prints
        something other than settings, such as an error.
      advice: Read `{inner}`, or run it. Then check with `condor_config_val -config` before any reconfig.
      example: |-
        Config source Error "/usr/local/sbin/node-config", Line 1, Include Depth 2:
  source: src/condor_utils/condor_config.cpp
  example: Configuration Error Line 4 while reading config source /etc/condor/config.d/20-site

- id: condor-bad-settings
  rule: config-invalid
  needles: ['Can''t allocate ', Ran out of system resources]
  pattern: slot of type|Ran out of system resources
  title: the slots ask for more than the host has
  meaning: >-
    SLOT_TYPE and NUM_SLOTS_TYPE add up to more cores, memory, disk or GPUs than the host has, so the startd exits.
  advice: Compare `condor_config_val -dump SLOT` with DETECTED_CPUS and DETECTED_MEMORY, and lower the slots' shares.
  whose: site
  source: src/condor_startd.V6/slot_builder.cpp
  example: 05/03/24 10:00:01 ERROR "Can't allocate 5th slot of type 1" at line 500 in file ResMgr.cpp

- id: condor-queue-log
  rule: datastore-failure
  needles: [job_queue.log]
  pattern: (?i)error|fail
  fallback: true
  title: the schedd cannot read or write its job queue log
  meaning: The file job_queue.log is unwritable, or its disk is full.
  advice: >-
    Check the free space and the owner of SPOOL, and start the schedd again. Do not edit the file: the schedd drops a
    cut-off last record by itself.
  whose: site
  source: src/condor_utils/classad_log.cpp
  example: |-
    05/03/24 10:00:01 ERROR "failed to open log /var/lib/condor/spool/job_queue.log, errno = 13" at line 100 in file daemon.cpp

- id: condor-overloaded
  rule: server-overloaded
  needles: [file descriptor safety level exceeded, not forking because reached max workers]
  title: a daemon has more connections or queries than it can serve
  meaning: A daemon has more connections or queries than it can serve.
  advice: Look for clients that poll in a loop. Then raise MAX_FILE_DESCRIPTORS or SCHEDD_QUERY_WORKERS.
  cases:
    - when: descriptor
      title: a daemon is running out of file descriptors
      meaning: It has so many open connections that it refuses new ones.
      example: '05/03/24 10:00:01 file descriptor safety level exceeded: limit 819'
    - when: max workers
      title: a daemon has more queries than workers
      meaning: All the processes that it may fork for queries are busy.
      example: '05/03/24 10:00:01 ForkWork: not forking because reached max workers 8'
  whose: site
  source: src/condor_daemon_core.V6/daemon_core.cpp
  example: '05/03/24 10:00:01 file descriptor safety level exceeded:  limit 820,  registered socket count 830,  fd 900'

- id: condor-starter-lost
  rule: node-down
  needles:
    - Job disconnected too long
    - 'Can not reconnect to '
    - Job reconnection failed
    - Code 1008 Subcode
    - VacateReasonCode = 1008
  title: a submit host lost contact with a running job's host
  meaning: >-
    The submit host lost the starter that ran a job, and could not reconnect. The starter or its host died, or the
    network was cut. The job starts again elsewhere.
  advice: Check whether that host rebooted or was cut off, and read its StartLog at that time.
  whose: site
  overruled_by: [condor-job-not-found-there]
  source: src/condor_shadow.V6.1/remoteresource.cpp
  example: |-
    024 (7.000.000) 2024-05-03 10:00:01 Job reconnection failed
        Job disconnected too long: JobLeaseDuration (2400 seconds) expired

- id: condor-starter-disconnected
  rule: node-down
  needles: [Socket between submit and execute hosts closed, Can no longer talk to condor_starter]
  title: the connection to a running job's starter broke
  meaning: >-
    The submit host lost its connection to the starter that runs the job. The starter or its host died, or the network
    or a firewall cut the connection.
  advice: Read StartLog and StarterLog on the execute host at that time.
  weight: symptom
  cleared_by: Job reconnected
  overruled_by: [condor-starter-lost, condor-job-not-found-there]
  whose: site
  in_logs: 0
  source: src/condor_shadow.V6.1/NTreceivers.cpp
  example: 'ShadowLog: Can no longer talk to condor_starter <192.0.2.1:9618>'

- id: condor-log-unwritable
  rule: config-invalid
  needles: [Cannot open log file ']
  captures:
    path: 'log file ''([^'']+)'''
  title: a daemon cannot open its log file
  meaning: >-
    A daemon cannot write its log {path|file}, and exits. Usually it has no permission there, because it was started
    by an ordinary user and not by root, or because the folder does not belong to the user condor. The folder may also
    be missing.
  advice: Check that the folder exists and belongs to the user condor, and that the master was started as root.
  whose: site
  source: src/condor_utils/dprintf_setup.cpp
  example: ERROR "Cannot open log file '/var/log/condor/StartLog'" at line 1
