---
# Trouble between Torque's server and its MoMs.

- id: torque-protocol-version
  rule: config-invalid
  needles: ['conflicting version numbers,']
  captures:
    found: numbers, (\d+) detected
    expected: (\d+) expected
  title: a client speaks another version of the protocol than the server
  meaning: >-
    The request has protocol version {found|of another release}, and the daemon expects {expected|its own}. The client
    or its library is from another release of Torque, or from PBS Professional.
  advice: Install the same release on both, and rebuild programs that link the library.
  whose: site
  in_logs: 0
  source: src/server/dis_read.c
  example: 05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;conflicting version numbers, 1 detected, 2 expected

- id: torque-job-lost-by-node
  rule: job-state-stale
  needles:
    - mother superior no longer recognizes
  title: a node no longer knows a job that the server has as running
  meaning: >-
    The MoM stopped reporting the job, so the server gives it up. Usually the node rebooted, or pbs_mom was restarted
    without its jobs.
  advice: Check the node's uptime and its MoM's log, and submit the job again.
  whose: site
  in_logs: 0
  source: src/server/req_stat.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;mother superior no longer recognizes 7.head as a valid job, aborting. Last reported time was 0

- id: torque-obit-refused
  rule: job-state-stale
  needles: [server rejected job obit, obit received for job, Job Obit notice received from]
  pattern: rejected job obit(?! - server not ready)|with bad state|has error
  title: the server refused a node's report that a job has ended
  meaning: >-
    The server no longer has the job as running on that node. It was deleted, purged or queued again before the report
    came, or the report came twice.
  advice: >-
    Nothing is needed if it happens once. If it repeats for one job, clear it on that node with `momctl -c JOB`, once
    `qstat` shows that it has ended.
  whose: site
  in_logs: 0
  cases:
    - when: rejected job obit - 150(?:08|10)\b
      title: the server does not admit the node that reports a job's end
      meaning: >-
        The server refused the report with an error about the sender's host. Usually the node's address does not resolve
        to the name under which the server knows it.
      advice: Compare `getent hosts` for the node's name and address on the server with server_priv/nodes.
      example: 05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;server rejected job obit - 15008
  source: src/server/req_jobobit.c and src/resmom/catch_child.c
  example: 05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;server rejected job obit - unexpected job state

- id: torque-cleanup-waits-for-node
  rule: node-down
  needles: [cannot establish connection with mom for clean-up, Job can not make connection to mom]
  title: a job stays in state E, because its node does not answer
  meaning: The job has ended, and the server cannot reach its MoM to copy the output and clean up.
  advice: Bring that node's MoM back. The server tries again by itself.
  whose: site
  in_logs: 0
  source: src/server/req_jobobit.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;cannot establish connection with mom for clean-up - will retry later

- id: torque-node-paused-for-failures
  rule: node-down
  needles: [after a five minute break for network failures]
  captures:
    node: Node '([^']+)'
  title: a node was left out for a while after failed connections
  meaning: Several connections to {node|a node} failed in a row, so the server did not use it for five minutes.
  advice: If it repeats, check that node's load and network.
  whose: site
  in_logs: 0
  source: src/server/node_manager.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;Node 'n1' is being marked back online after a five minute break for network failures.

- id: torque-stale-connection
  rule: server-not-responding
  needles: [seconds - closing stale connection]
  captures:
    host: to host (\S+) has
  title: a connection was silent for too long, and was closed
  meaning: '{host|A host} opened a connection and then sent nothing. Usually that client, scheduler or MoM hangs.'
  advice: If it repeats for one host, look at what connects from there.
  whose: site
  in_logs: 0
  source: src/lib/Libnet/net_server.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::wait_request, connection 9 to host 10.1.0.9 has timed out after 900 seconds - closing stale connection

- id: torque-stream-lost
  rule: node-down
  needles: ['is no longer valid, connection may have been closed remotely', 'is bad, remote service may be down']
  captures:
    node: connection to (\S+) is
  title: the server lost its connection to a node's MoM
  meaning: The MoM on {node|a node} closed the connection or stopped answering, so the server marks the node down.
  advice: Check that pbs_mom runs there, and read its log.
  whose: site
  in_logs: 0
  source: src/server/node_manager.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;stream_eof, connection to n1 is no longer valid, connection may have been closed remotely

- id: torque-hierarchy-not-sent
  rule: node-down
  needles: [Could not send mom hierarchy to host, error when sending mom hierarchy to host]
  captures:
    node: to host ([\w.-]*\w)
  title: the server cannot reach a node's MoM to send it the list of nodes
  meaning: >-
    pbs_server could not connect to the MoM on {node|a node}. pbs_mom is not running there, a firewall blocks its
    port, or the name leads to a wrong address.
  advice: Check pbs_mom on that node, and ports 15002 and 15003.
  whose: site
  in_logs: 0
  source: src/server/node_func.c of Torque 4
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::send_hierarchy, Could not send mom hierarchy to host n1:15003

- id: torque-hierarchy-host-unknown
  rule: host-name-resolution
  needles: [Bad entry in mom_hierarchy file]
  captures:
    host: resolve host (\S+)
  title: a MoM cannot resolve the name of another node
  meaning: >-
    The list of nodes from the server has {host|a name} that this node cannot resolve, so it will not trust that host.
  advice: Add the name to /etc/hosts or DNS, or remove the node from the server.
  whose: site
  in_logs: 0
  source: src/resmom/mom_server.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::Bad entry in mom_hierarchy file, could not resolve host n9

- id: torque-mom-no-server
  rule: config-invalid
  needles: [server not specified (set $pbsserver)]
  title: the MoM does not know its server
  meaning: Neither mom_priv/config nor server_name names a server, so the MoM reports to none.
  advice: Add `$pbsserver HOST` to mom_priv/config, and restart pbs_mom.
  whose: site
  in_logs: 0
  source: src/resmom/mom_server.c
  example: 'WARNING:  server not specified (set $pbsserver)'

- id: torque-server-address-untrusted
  rule: name-address-mismatch
  needles:
    - (server not authorized)
  fallback: true
  title: a MoM was contacted from an address that it does not trust
  meaning: >-
    The address is not the one that $pbsserver resolves to. Usually the server has several interfaces. It can also be
    another host.
  advice: If the address is the server's, add a $pbsserver line with its name to mom_priv/config.
  whose: site
  in_logs: 0
  source: src/resmom/mom_server.c
  example: 'WARNING:  invalid attempt to connect from server 10.1.0.1:1022 (server not authorized)'

- id: torque-no-reverse-name
  rule: host-name-resolution
  needles: [by address (check /etc/hosts or DNS reverse, cannot perform reverse name lookup for]
  captures:
    host: (?:lookup host|lookup for) '([^']+)'
  title: a host's address has no name
  meaning: The address of {host|a host} does not resolve back to a name, and Torque needs both directions.
  advice: Add the host to /etc/hosts, or give it a reverse record in DNS.
  whose: site
  in_logs: 0
  source: src/lib/Libnet/get_hostname.c
  example: Unable to lookup host 'head' by address (check /etc/hosts or DNS reverse name lookup)

- id: torque-job-not-placed
  rule: job-launch-failure
  needles: [Couldn't place job]
  captures:
    node: on node ([\w.-]*\w)
  title: the server finds no room for a job in a node's layout
  meaning: >-
    The server's record of {node|the node} has too few free cores, GPUs or memory for the job, although the scheduler
    chose it.
  advice: Compare `pbsnodes` for that node with the jobs that run there.
  whose: site
  in_logs: 0
  source: src/server/node_manager.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::place_subnodes_in_hostlist, Couldn't place job 7.head on node n1.

- id: torque-nodes-file-not-written
  rule: spool-disk-full
  needles:
    - Node description file update failed
    - replacing old nodes file failed
    - Node note file update failed
    - failed saving node state to disk
    - replacing old node note file failed
  title: the server cannot save its list of nodes
  meaning: pbs_server could not write a file about its nodes in server_priv, so the change is lost at a restart.
  advice: Check the space and the mode of server_priv.
  whose: site
  in_logs: 0
  source: src/server/node_func.c and node_manager.c
  example: 05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;Node description file update failed

- id: torque-job-without-hosts
  rule: datastore-failure
  needles: [says it is in a running state but has no exec host list, has an invalid exec host list]
  title: a saved job runs on no known node
  meaning: >-
    At its start the server read a running job with an unusable list of nodes. It holds a job that has no list, and
    aborts one whose nodes it cannot assign.
  advice: Look at the job with `qstat -f`, and at server_priv/nodes.
  whose: site
  in_logs: 0
  cases:
    - when: has no exec host list
      meaning: At its start the server read a running job without a list of nodes, and put a system hold on it.
      example: |-
        05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;Job 7.head file says it is in a running state but has no exec host list, adding system hold
  source: src/server/pbsd_init.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;Job 7.head file says it is in a running state but has no exec host list, adding system hold

- id: torque-mail-not-sent
  rule: config-invalid
  needles: [Sendmail command returned, Unable to fork for sending e-mail]
  title: the server cannot send mail about jobs
  meaning: The sendmail program failed on the server's host. It is missing, or the mail system is not set up.
  advice: Send a test mail as root on the server.
  whose: site
  in_logs: 0
  cases:
    - when: Sendmail command returned (?:127|32512)\b
      title: the server cannot find its sendmail program
      meaning: The shell did not find the mail program that pbs_server was built with, so no mail about jobs is sent.
      advice: Install a mail system that provides sendmail on the server's host.
      example: |-
        05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;Sendmail command returned 32512. Mail may not have been sent
  source: src/server/svr_mail.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;Sendmail command returned 256. Mail may not have been sent

- id: torque-join-not-sent
  rule: job-launch-failure
  needles:
    - Failed to send join job to
    - Sending join job to
  pattern: ^(?!.*Sending join job to)|failed
  captures:
    nodes: failed to contact was (\S+)
  title: a job's first node cannot reach its other nodes
  meaning: >-
    The MoM could not ask all of the job's nodes to join it, so the job does not start. Their MoMs are down, or a
    firewall blocks port 15003 between nodes. It failed on {nodes|-}.
  advice: Run `momctl -d 0 -h NODE` from the job's first node.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::Failed to send join job to 1 of 2 sisters. The list of nodes it failed to contact was n2

- id: torque-sister-lacks-job
  rule: job-state-stale
  needles: [(job does not exist locally), (job already exists locally), (job has corrupt cookie]
  title: the nodes of a job disagree about whether it exists
  meaning: >-
    One MoM sent a request about a job that the other has dropped already, or still has from an earlier start. That
    follows a failed start or a restart of a MoM.
  advice: Look for the job's first error in the logs of both MoMs.
  whose: site
  in_logs: 0
  weight: symptom
  cases:
    - when: request '(?P<request>\w+)' from (?P<peer>[\d.]+)\S* for job .*does not exist locally
      title: a node got a request about a job that it does not have
      meaning: >-
        The MoM at {peer} sent {request} for a job that this node has dropped already or never joined. That follows a
        failed start or a restart of a MoM.
      example: |-
        05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;ERROR: received request 'KILL_JOB' from 10.1.0.9:1022 for job '7.head' (job does not exist locally)
  source: src/resmom/mom_comm.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;ERROR: received request 'KILL_JOB' from 10.1.0.9:1022 for job '7.head' (job does not exist locally)

- id: torque-sisters-slow-to-end
  rule: node-down
  needles: [the time to wait for sisters to confirm it is finished]
  title: a job's other nodes did not confirm its end
  meaning: >-
    The job's first node waited for $job_exit_wait_time, and then cleaned up alone. Another node is down, or a process
    of the job hangs there.
  advice: Look for the job's processes on its other nodes.
  whose: site
  in_logs: 0
  source: src/resmom/mom_main.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;Job 7.head has exceeded 600 seconds, the time to wait for sisters to confirm it is finished. Cleaning up.

- id: torque-reply-not-read
  rule: server-unreachable
  needles: [Could not read reply for protocol, Mismatching protocols. Expected protocol]
  title: the server hung up on a MoM's report
  meaning: >-
    The MoM sent its status, and the server closed the connection without a reply. Usually the server does not have
    the node under that name or address. Otherwise it is overloaded, or is another release.
  advice: Read the server's log for that time, and compare server_priv/nodes with the node's name.
  whose: site
  in_logs: 0
  source: src/lib/Libutils/u_mom_hierarchy.c
  example: 'pbs_mom: LOG_ERROR::read_tcp_reply, Mismatching protocols. Expected protocol 4 but read reply for 0'

- id: torque-scheduler-bind
  rule: host-name-resolution
  needles: ['Cannot assign requested address (99) in main, bind']
  title: pbs_sched's host name resolves to an address that the host does not have
  meaning: pbs_sched listens on the address of its own host name, and no interface has that address.
  advice: Correct the host's line in /etc/hosts, or its record in DNS.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/scheduler.cc/pbs_sched.c
  example: 'pbs_sched: LOG_ERROR::Cannot assign requested address (99) in main, bind'
