---
- id: torque-timeout
  rule: torque-tcp-timeout
  needles: [Time out (15085), code=15085(Time out)]
  meaning: The server gave up waiting for a MoM.
  whose: site
  evidence_only: true
  source: Public reports
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.9;Svr;PBS_Server;LOG_ERROR::Time out (15085) in stat_update, Poll job request failed for job 7.head

- id: torque-timeout-set
  rule: torque-tcp-timeout
  needles: ['attributes set: tcp_timeout']
  meaning: A manager changed tcp_timeout.
  whose: site
  evidence_only: true
  source: Public reports
  example: '05/03/2024 10:00:01;0004;PBS_Server.9;Svr;PBS_Server;attributes set: tcp_timeout = 400'

- id: torque-trqauthd-down
  rule: daemon-down
  needles:
    - could not connect to trqauthd
    - Could not connect to trqauthd
    - socket_connect_unix failed
    - VERIFY THAT trqauthd IS RUNNING
  title: a command cannot reach trqauthd on its own host
  meaning: trqauthd is not running on the host where the command ran, or its socket is gone. Every client needs it.
  advice: Start trqauthd on that host. If it runs already, stop it first, so that it makes /tmp/trqauthd-unix again.
  whose: site
  source: src/include/pbs_error_db.h
  example: 'pbsnodes: cannot connect to server head, error=15137 (could not connect to trqauthd)'

- id: torque-client-timeout
  rule: server-not-responding
  needles:
    - parse_daemon_response error -1
    - Error in socket select
    - couldn't read the size of information from trqauthd
    - socket_read_num error
  title: trqauthd gets no answer from the server in time
  meaning: >-
    trqauthd got no answer from the server in time. A burst of submissions does this, and so does a frozen
    server.
  advice: >-
    If it comes and goes, pause between submissions or use job arrays. If it stays, look at pbs_server itself.
  whose: site
  cases:
    - when: socket_read_num error|couldn't read the size
      title: a command gets no answer from trqauthd
      meaning: >-
        The command asked trqauthd to vouch for it, and no answer came. Usually trqauthd waits for a pbs_server that
        is overloaded or out of reach. Otherwise trqauthd hangs or has crashed.
      example: |-
        socket_read_num error
        qstat: cannot connect to server head
  source: src/include/pbs_error_db.h
  example: parse_daemon_response error -1 (null)

- id: torque-overloaded
  rule: server-overloaded
  needles: [currently too busy to service, Server busy. Currently]
  title: the server has no free thread for another request
  meaning: All of its threads are in use, so it turns clients away.
  advice: >-
    Look for clients that poll in a loop, and compare max_threads with the load. Raise job_stat_rate on large
    sites.
  whose: site
  in_logs: 20
  source: src/include/pbs_error_db.h
  example: 'qstat: Pbs Server is currently too busy to service this request. Please retry this request.'

- id: torque-connection-dropped
  rule: server-unreachable
  needles:
    - Premature end of message
    - Premature End of File
    - End of File from addr
    - This stream has already been closed
  captures:
    peer: from addr ([\d.]*\d)
  title: a connection was closed in the middle of a request
  meaning: >-
    The other side closed a connection in the middle of a request. Usually that daemon crashed, was restarted, or gave
    up waiting under load. Its address is {peer|-}.
  candidates:
    - rule: server-overloaded
      cause: The server is overloaded.
      check: It comes and goes with the load, and `time qstat -B` is slow then.
    - rule: daemon-down
      cause: A daemon crashed or was restarted.
      check: Its log has a start at that time.
    - rule: cluster-version-skew
      cause: The two sides run different releases.
      check: It never works. Compare `pbs_server --version` with `pbs_mom --version`.
  whose: site
  source: src/include/dis.h
  example: 'pbs_mom: LOG_ERROR::is_request, Premature end of message from addr 10.1.0.1:15001'

- id: torque-mom-cannot-report
  rule: server-unreachable
  needles: [Could not contact any of the servers, cannot open rpp connection]
  title: a MoM cannot report to its server
  meaning: >-
    A MoM could not send its status to pbs_server. The server is not running, or the node has a wrong name or address
    for it, or a firewall is in the way.
  candidates:
    - rule: daemon-down
      cause: pbs_server is not running.
      check: 'On the server: `pgrep -a pbs_server`, and the end of its log.'
    - rule: server-not-responding
      cause: The server is overloaded or frozen, as in a burst of submissions.
      check: It runs, but `time qstat -B` on the server itself is slow, or fails only now and then.
    - rule: name-address-mismatch
      cause: The client names the wrong server, the name has the wrong address, or a firewall is in the way.
      check: It works on the server but not from the client. Compare `getent hosts SERVER` on both, and try
        port 15001.
  whose: site
  cleared_by: Status update successfully sent
  source: src/resmom/mom_server.c
  example: 'pbs_mom: LOG_ERROR::send_update_to_a_server, Could not contact any of the servers to send an update'

- id: torque-scheduler-down
  rule: daemon-down
  needles: [Could not contact Scheduler]
  captures:
    port: Scheduler - port (\d+)
  title: the server cannot reach the scheduler
  meaning: >-
    pbs_server could not reach the scheduler on port {port|15004}, so it cannot ask for a scheduling cycle. Usually
    pbs_sched, Maui or Moab is not running.
  advice: Start pbs_sched, Maui or Moab, and read its log if it stops again.
  whose: site
  source: src/lib/Liblog/pbs_messages.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.9;Svr;PBS_Server;LOG_ERROR::contact_sched, Could not contact Scheduler - port 15004

- id: torque-database
  rule: datastore-failure
  needles:
    - Unable to read server database
    - Unable to read from serverdb
    - short read of serverdb
    - read of serverdb failed
    - svr_recov
    - que_recov
    - Unable to open server data base
  pattern: (?i)unable|corrupt|fail|error|could not|short read
  title: the server cannot read its saved state
  meaning: The server could not read serverdb or a queue's file. A full disk or a crash can leave them empty.
  advice: >-
    Copy server_priv first. Then restore the file from a backup. `pbs_server -t create` erases the configuration.
  whose: site
  cases:
    - when: Unable to read server database|svr_recov
      beside: cannot locate server database '(?P<file>[^']+)'
      title: the server's database file is missing
      meaning: >-
        The file {file} does not exist. On a new server, torque.setup or `pbs_server -t create` has not been run. On
        an old one, the file was lost or its folder is not mounted.
      advice: >-
        If this server has worked before, check the mount and restore the file from a backup. Use `pbs_server -t create`
        only on a new server, because it erases the configuration and the jobs.
      example: |-
        05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::svr_recov_xml, cannot locate server database '/var/spool/torque/server_priv/serverdb'
        05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::recov_svr_attr, Unable to read server database
    - when: que_recov
      title: the server cannot read the saved file of a queue
      meaning: >-
        A file in server_priv/queues is unreadable or damaged, so that queue is not loaded. A full disk or a crash can
        leave it empty.
      example: 05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::que_recov, read error
  source: src/lib/Liblog/pbs_messages.c
  example: 'PBS_Server: LOG_ERROR::svr_recov_xml, Unable to read from serverdb file - server_priv/serverdb'

- id: torque-start-aborted
  rule: daemon-down
  needles: [pbsd_init failed]
  title: pbs_server gave up while it started
  meaning: pbs_server gave up while it started.
  advice: The line before this one in server_logs gives the reason.
  whose: site
  weight: symptom
  source: src/server/pbsd_main.c
  example: 'PBS_Server: LOG_ERROR::PBS_Server, pbsd_init failed'

- id: torque-mom-config
  rule: config-invalid
  needles: ['special command ']
  pattern: not found|failed with
  captures:
    setting: special command (?:name )?(\S+)
  subject: setting
  title: the MoM ignores a line of mom_priv/config
  meaning: The directive {setting|in that line} is unknown or has a bad value. The MoM goes on without it.
  advice: Correct the line that the message names.
  whose: site
  cases:
    - when: special command name \S+ not found
      title: mom_priv/config has a directive that this MoM does not know
      meaning: >-
        This pbs_mom has no directive {setting|of that name}, and ignores the line. It is misspelled, or belongs to
        another release or build.
      example: |-
        05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::read_config, special command name widget not found (ignoring line)
    - when: failed with (?P<value>\S.*)
      title: a directive in mom_priv/config has a value that the MoM refuses
      meaning: The MoM could not use the value {value} for the directive {setting}, and goes on without it.
      example: |-
        05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::read_config, config[2] special command tmpdir failed with scratch
  source: src/resmom/parse_config.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.9;Svr;pbs_mom;LOG_ERROR::read_config, special command name pbs_server not found (ignoring line)

- id: torque-mom-layout
  rule: config-invalid
  needles:
    - Could not read layout file
    - Unable to read the layout file
    - Malformed mom.layout
    - failed to parse mom.layout
  title: a MoM built for NUMA has no valid mom.layout
  meaning: This pbs_mom was built for NUMA, and does not start without a valid mom_priv/mom.layout.
  advice: >-
    On an ordinary node, write `nodes=0` there and set num_node_boards=1 in the server's nodes file; or install
    a build without NUMA support.
  whose: site
  cases:
    - when: Unable to read the layout file
      title: a MoM built for NUMA cannot open mom.layout
      meaning: >-
        This pbs_mom was built with NUMA support, and does not start because mom_priv/mom.layout is missing or
        unreadable.
      example: |-
        pbs_mom: LOG_ERROR::No such file or directory (2) in read_layout_file, Unable to read the layout file in /var/spool/torque/mom_priv/mom.layout
  source: src/resmom/mom_main.c
  example: 'pbs_mom: LOG_ERROR::read_layout_file, Malformed mom.layout file, line: node 0'

- id: torque-cgroups-missing
  rule: config-invalid
  needles: [subsystem not mounted, cgroups not initialized]
  pattern: cgroup
  captures:
    controller: cgroup (\w+) subsystem not
  title: the cgroup controllers that the MoM needs are not mounted
  meaning: >-
    This pbs_mom was built for cgroups of version 1, and the controller {controller|that it needs} is not mounted.
  advice: Mount the version 1 controllers cpu, cpuacct, cpuset, devices and memory, then start it.
  whose: site
  source: src/resmom/trq_cgroups.c
  example: 'pbs_mom: LOG_ERROR::trq_cg_initialize_hierarchy, cgroup cpu subsystem not mounted.'

- id: torque-node-lost
  rule: node-down
  needles:
    - seconds, marking node down
    - 'unable to contact node '
    - cannot connect to MOM on node
    - A node is down. Check the MOM
  captures:
    node: \bnode '?([\w.-]{1,80})
  subject: node
  title: a node's MoM does not answer
  meaning: A node's MoM does not answer.
  advice: >-
    Check that pbs_mom runs there, that its $pbsserver names this server, and that ports 15002 and 15003 are
    open.
  whose: site
  cases:
    - when: not detected in (?P<seconds>\d+) seconds
      title: a node's MoM stopped reporting, so the server marks it down
      meaning: >-
        The server has had no status from {node|the node} for {seconds} seconds. Its pbs_mom is stopped or hangs, or
        its reports do not arrive.
      example: |-
        05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;node n1 not detected in 612 seconds, marking node down
    - when: cannot connect to MOM on node
      title: momctl cannot connect to a node's MoM
      meaning: >-
        momctl could not open a connection to pbs_mom on {node|that node}. Usually it is not running there, or port
        15003 is blocked.
      reads_inner_error: true
      example: |-
        $ momctl -d 0 -h n1
        cannot connect to MOM on node 'n1', errno=0 (Success)
  source: src/server/node_manager.c
  example: |-
    05/03/2024 10:00:01;0004;PBS_Server.9;Svr;check_nodes;node n1 not detected in 612 seconds, marking node down

- id: torque-health-check
  rule: node-down
  needles: [my health check script reported an error, message=ERROR]
  pattern: '^(?!.*prolog/epilog failed)'
  captures:
    said: 'message= ?ERROR:? ([^,]+)'
  title: a node's health check reports an error
  meaning: A node's health check reports an error. It says "{said|-}".
  advice: Run the $node_check_script of mom_priv/config by hand on that node, and fix what it reports.
  whose: site
  cases:
    - when: 'Health check failed: (?P<check>.{1,200}?)(?: - |,\w+=|$)'
      meaning: 'The node''s health check failed, and reports: {check}'
      example: |-
        pbsnodes shows:
        status = state=free,message=ERROR Health check failed: check_fs_mount: /home not mounted,ncpus=4
  source: src/resmom/mom_comm.c
  example: |-
    05/03/2024 10:00:01;0008;   pbs_mom.9;Job;7.head;Not starting job 7.head because my health check script reported an error
