---
- id: slurm-controller-unreachable
  rule: server-unreachable
  needles: [Unable to contact slurm controller (connect fail, Unable to contact Slurm controller (connect fail]
  title: slurmctld is not running, or cannot be reached at its address and port
  meaning: >-
    The connection to the host and port that slurm.conf gives for slurmctld failed. Most often slurmctld is stopped or
    failed to start. Otherwise SlurmctldHost names the wrong host, or a firewall blocks the port.
  candidates:
    - rule: daemon-down
      cause: slurmctld is not running.
      check: On the controller, run `systemctl status slurmctld` and read the end of its log.
    - rule: name-address-mismatch
      cause: SlurmctldHost or SlurmctldPort here differs from the controller's.
      check: Run `grep -i ^Slurmctld /etc/slurm/slurm.conf` on both hosts.
    - rule: server-unreachable
      cause: A firewall blocks the port, which is 6817 by default.
      check: Run `scontrol ping` on the controller itself. If it says UP, open the port.
  whose: site
  in_logs: 5
  weight: symptom
  ends_with: answer
  overruled_by: [slurm-configless-no-controller, slurm-controller-port-closed, slurm-no-route, slurm-connection-dropped]
  source: src/common/slurm_errno.c
  example: 'slurm_load_jobs error: Unable to contact slurm controller (connect failure)'

- id: slurm-controller-connection-broke
  rule: server-unreachable
  needles:
    - Unable to contact slurm controller (send failure)
    - Unable to contact slurm controller (receive failure)
    - Unable to contact slurm controller (shutdown failure)
  title: the connection to slurmctld broke in the middle of a request
  meaning: slurmctld accepted the connection and then dropped it. It was restarting, had crashed, or was overloaded.
  advice: Read slurmctld's log at that time.
  whose: site
  in_logs: 5
  weight: symptom
  ends_with: answer
  source: src/common/slurm_errno.c
  example: 'slurm_load_jobs error: Unable to contact slurm controller (receive failure)'

- id: slurm-ping-down
  rule: server-unreachable
  needles: [Slurmctld(primary) at, Slurmctld(primary/backup) at]
  pattern: Slurmctld\(primary\) at \S+ is DOWN|Slurmctld\(primary/backup\) at \S+ are DOWN
  captures:
    host: at ([\w.-]+)
  title: the primary slurmctld is down, or does not answer this host
  meaning: >-
    The controller on {host|the primary host} did not answer a ping. It is stopped or frozen, or this host cannot reach
    its port or is refused by MUNGE.
  advice: On {host|that host}, run `systemctl status slurmctld` and read the end of its log.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-controller-unreachable]
  source: src/scontrol/scontrol.c
  example: Slurmctld(primary) at head is DOWN

- id: slurm-connect-failed
  rule: server-unreachable
  needles:
    - Error connecting slurm stream socket at
    - Failed to contact primary controller
    - '_slurm_connect: failed to connect to'
    - Failed to contact controller
  captures:
    address: (?:socket at|connect to) ([\w.:\[\]-]+\d)
  title: a Slurm daemon cannot be reached at its address and port
  meaning: >-
    The connection to {address|the other daemon} failed. By default, port 6817 is slurmctld, 6818 is slurmd and 6819 is
    slurmdbd.
  advice: Check that the daemon runs there, that the address is the right one, and that no firewall blocks the port.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-no-route
    - slurm-configless-no-controller
    - slurm-controller-unreachable
    - slurm-dbd-unreachable
    - slurm-controller-port-closed
    - slurm-connection-dropped
  cases:
    - when: '(?P<slurmd>[\w.]+:6818): Connection refused'
      title: slurmd is not listening on the node
      meaning: >-
        The host at {slurmd} answered, and nothing listens on that port. Usually slurmd is stopped or failed to start
        there. Otherwise the node's name leads to another host.
      advice: On the node, run `systemctl status slurmd` and read the end of its log.
      weight: cause
      example: 'slurmctld: debug2: Error connecting slurm stream socket at 192.0.2.2:6818: Connection refused'
  source: src/common/slurm_protocol_socket.c
  example: >-
    [2025-03-04T10:00:01.123] debug2: Error connecting slurm stream socket at 192.0.2.10:6817: Connection refused

- id: slurm-no-route
  rule: server-unreachable
  needles: [No route to host]
  pattern: (?:stream socket at|failed to connect to|Failed to contact) .*No route to host
  captures:
    address: (?:socket at|connect to) ([\w.:\[\]-]+\d)
  title: a firewall blocks a Slurm port, or the other host is down
  meaning: >-
    There is no route to {address|the other daemon}. A firewall such as firewalld rejects the port, or the host is down
    or has another address.
  advice: >-
    If `ping` reaches that host, open the ports 6817 to 6819 there, and all ports between the nodes and the hosts that
    run srun.
  whose: site
  in_logs: 0
  source: src/common/slurm_protocol_socket.c
  example: '[2025-03-04T10:00:01.123] debug2: Error connecting slurm stream socket at 192.0.2.10:6817: No route to host'

- id: slurm-socket-timed-out
  rule: server-overloaded
  needles: [Socket timed out on send/recv]
  title: a daemon, usually slurmctld, is too busy or stuck to answer in time
  meaning: >-
    The connection was made, but no answer came within MessageTimeout, which is 10 s by default. Usually slurmctld is
    overloaded by a burst of submissions or queries. A slow StateSaveLocation or slow user lookups also stall it. A job
    may have been accepted in spite of the error.
  advice: >-
    Run `sdiag` to see who sends the most calls. Use job arrays, pause between submissions, and check with `squeue`
    before submitting again. SlurmctldParameters=rl_enable limits each user's calls.
  whose: site
  in_logs: 10
  weight: symptom
  overruled_by: [slurm-launch-timed-out]
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Socket timed out on send/recv operation'

- id: slurm-zero-bytes
  rule: authentication-failure
  needles: [Zero Bytes were transmitted or received]
  title: >-
    the other daemon closed the connection without an answer, usually because it rejected this host's credential or
    version
  meaning: >-
    A Slurm daemon hangs up like this when it cannot accept a message. Most often the two hosts have different MUNGE
    keys or incompatible Slurm releases. Clocks that are minutes apart, or a daemon that is restarting, do the same. The
    other daemon's log has the reason.
  candidates:
    - rule: authentication-failure
      cause: The hosts have different MUNGE keys, or munged is not running on the other one.
      check: Run `munge -n | ssh HOST unmunge`.
    - rule: cluster-clock-skew
      cause: The clocks differ by more than five minutes.
      check: Compare `date` on both hosts.
    - rule: cluster-version-skew
      cause: The client is newer than the daemon, or far older.
      check: Compare `sinfo -V` on both hosts.
  whose: site
  in_logs: 20
  weight: symptom
  source: src/common/slurm_errno.c
  example: 'slurm_load_partitions: Zero Bytes were transmitted or received'

- id: slurm-node-connection-failed
  rule: server-unreachable
  needles: [Communication connection failure]
  captures:
    node: (?:on node|node=|Node) ([\w.-]+):|node:([\w.-]+)
  title: a slurmd cannot be reached at its address and port
  meaning: >-
    The connection to slurmd on {node|a node} failed. Usually a firewall blocks SlurmdPort or slurmd is not running
    there. Otherwise the node's name leads to the wrong address.
  advice: >-
    On that node, run `systemctl status slurmd`. From the sender, compare `getent ahosts {node}` with NodeAddr in
    `scontrol show node {node}`.
  whose: site
  in_logs: 10
  weight: symptom
  overruled_by: [slurm-srun-no-route]
  source: src/common/slurm_errno.c
  example: 'srun: error: Task launch for StepId=7.0 failed on node node01: Communication connection failure'

- id: slurm-message-broken
  rule: server-unreachable
  needles:
    - Message send failure
    - Message receive failure
    - Communication shutdown failure
    - Unexpected message received
    - Failed to send entire message
    - Received zero length message
  title: a message between two Slurm programs was cut off or unexpected
  meaning: >-
    One side closed the connection early, or answered with something that the other did not expect. Usually the daemon
    was restarting or overloaded at that moment. If it happens every time, the two run different releases.
  advice: Read the logs of both sides at that time, and compare their releases.
  whose: site
  in_logs: 20
  weight: symptom
  overruled_by: [slurm-configless-not-ready]
  source: src/common/slurm_errno.c
  example: '[2025-03-04T10:00:01.123] error: slurm_send_node_msg: Message send failure'

- id: slurm-client-gave-up
  rule: server-overloaded
  needles: [Unexpected missing socket error]
  title: clients hang up before the daemon answers
  meaning: >-
    The daemon had its answer ready only after the client had left. The client timed out or was killed. Many of these
    mean that the daemon is slow.
  advice: Run `sdiag`, and look for "very large processing time" in the log.
  whose: site
  in_logs: 20
  weight: symptom
  source: src/common/slurm_errno.c
  example: >-
    [2025-03-04T10:00:01.123] error: slurm_msg_sendto: address:port=192.0.2.10:53122 msg_type=8001: Unexpected missing
    socket error

- id: slurm-not-a-slurm-message
  rule: cluster-version-skew
  needles: [Insane message length, Header lengths are longer than data received]
  captures:
    peer: \[([\w.-]+):\d+\]
  title: a daemon received something that is no Slurm message of its release
  meaning: >-
    What arrived on a Slurm port could not be read. It comes from a port scanner or health probe, from a Slurm of
    another release, or from a program that uses the wrong one of Slurm's ports. It came from {peer|-}.
  advice: Find the sender's address in the log. Compare its `sinfo -V` and its ports with the daemon's.
  whose: site
  in_logs: 20
  weight: symptom
  overruled_by: [slurm-launch-not-understood, slurm-select-type-differs, slurm-auth-type-differs]
  source: src/common/slurm_errno.c
  example: '[2025-03-04T10:00:01.123] error: slurm_receive_msg [192.0.2.7:40112]: Insane message length'

- id: slurm-versions-incompatible
  rule: cluster-version-skew
  needles:
    - Incompatible versions of client and server code
    - Invalid Protocol Version
    - I/O stream version number error
    - 'unpack_header: protocol_version'
    - Incompatible RPC version
    - Protocol version has changed
  captures:
    protocol: Protocol Version (\d{4,5})|protocol_version (\d{4,5})
    peer: from uid=\S+ at ([\w.-]+)
  title: the Slurm releases on two hosts are incompatible
  meaning: >-
    The two programs are of Slurm releases that cannot talk to each other. The sender's protocol is {protocol|-}, where
    8704 is Slurm 19.05, 9216 is 20.11, 9728 is 22.05, 10240 is 23.11, and each release adds 256. A daemon accepts no
    newer client, and older ones only from the two releases before it, or three since 24.11. The sender is at {peer|-}.
  advice: >-
    Compare `sinfo -V` on both hosts, and look for an old copy on PATH or in a container. Upgrade slurmdbd first, then
    slurmctld, then the nodes.
  whose: site
  source: src/common/slurm_errno.c
  example: '[2025-03-04T10:00:01.123] error: slurm_unpack_received_msg: Incompatible versions of client and server code'

- id: slurm-node-other-version
  rule: cluster-version-skew
  needles: [appears to have a different version of Slurm]
  captures:
    node: Node (\S+) appears
  title: a node runs another Slurm release than the controller
  meaning: slurmd on {node|a node} is of another release than slurmctld. That works for a while during an upgrade.
  advice: Upgrade Slurm on {node|the node}, and restart slurmd.
  cases:
    - beside: Invalid job credential|Header lengths are longer|Malformed RPC
      title: a node runs another Slurm release than the controller, and messages fail
      meaning: >-
        slurmd on {node|a node} is of another release than slurmctld. That normally works during an upgrade. If the
        failed messages beside this line are from or to that node, it may be their reason.
      weight: cause
      example: |-
        [2025-03-04T10:00:01.002] error: Node n1 appears to have a different version of Slurm than ours.
        [2025-03-04T10:00:01.002] error: Malformed RPC of type REQUEST_BATCH_JOB_LAUNCH(4005) received
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmctld/proc_req.c
  example: >-
    [2025-03-04T10:00:01.123] error: Node node01 appears to have a different version of Slurm than ours. Please update
    at your earliest convenience.

- id: slurm-cannot-register
  rule: server-unreachable
  needles: ['Unable to register:']
  fallback: true
  title: slurmd cannot register with the controller
  meaning: slurmd could not report to slurmctld, so the node stays down.
  advice: Run `scontrol ping` on the node, and read slurmctld's log for that time.
  whose: site
  in_logs: 5
  weight: symptom
  source: src/slurmd/slurmd/slurmd.c
  example: '[2025-03-04T10:00:01.123] error: Unable to register: Resource temporarily unavailable'
