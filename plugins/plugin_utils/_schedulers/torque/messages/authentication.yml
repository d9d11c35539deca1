---
# How the server checks who is asking.

- id: torque-munge-user-not-listed
  rule: authentication-failure
  needles: [User not in authorized user list]
  captures:
    user: Requested user ([^\s:]+)
    host: requested from host ([\w.-]*\w)
  title: a request names another user than its MUNGE credential, and is not in authorized_users
  meaning: >-
    The request was made as {user|a user} from {host|a host}, but the credential's uid has another name on the server.
    Usually the uid differs between the two hosts.
  advice: Compare `id {user}` on both hosts.
  whose: site
  in_logs: 0
  source: src/server/svr_chk_owner.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;User not in authorized user list. Requested user carol: requested from host login

- id: torque-unmunge-failed
  rule: authentication-failure
  needles: [could not unmunge credentials, Failed to unmunge request]
  title: the server cannot decode a client's MUNGE credential
  meaning: >-
    MUNGE gave the server no result for the credential. munged is not running on the server, or the two hosts have
    different keys or clocks.
  advice: Run `munge -n | ssh SERVER unmunge` on the client's host.
  whose: site
  in_logs: 0
  source: src/server/req_getcred.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::pipe_and_read_unmunge, could not unmunge credentials

- id: torque-client-connection-missing
  rule: authentication-failure
  needles: [cannot authenticate user. Client connection not found]
  title: the server did not find the connection that trqauthd vouched for
  meaning: >-
    trqauthd told the server which port the client uses, and the server had no connection from that port. That happens
    now and then under load. If it always fails, address translation between the hosts may change the port.
  advice: Try again, and pause between requests. If it never works, look for NAT between the client and the server.
  whose: site
  in_logs: 0
  overruled_by: [torque-credential-host]
  source: src/server/req_getcred.c
  example: 'qstat: MSG=cannot authenticate user. Client connection not found'

- id: torque-port-not-privileged
  rule: authentication-failure
  needles: [rejected (connection not privileged)]
  captures:
    host: from host (\S+) rejected
  title: a MoM refused a request that did not come from a privileged port
  meaning: >-
    The request from {host|the server} came from a port above 1023. The sender was built without privileged ports or
    does not run as root, or address translation changed the port.
  advice: Use the same build on the server and the nodes, and look for NAT between them.
  whose: site
  in_logs: 0
  source: src/resmom/mom_process_request.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;request type QueueJob from host head rejected (connection not privileged)

- id: torque-unknown-protocol
  rule: config-invalid
  needles: [') Unknown protocol ', corrupt rpp request received on stream]
  pattern: Socket \(\d+\) Unknown protocol|corrupt rpp
  captures:
    peer: 'protocol -?\d+ from ([\d.]*\d)|node: "([^"]+)"'
  title: something speaks a protocol that the server does not know
  meaning: >-
    The server could not read what {peer|a host} sent. Usually that is a MoM or client of another release, or a port
    scanner.
  advice: Compare `pbs_mom --version` on that host with the server's release.
  whose: site
  in_logs: 0
  source: src/server/incoming_request.c, and pbsd_main.c of Torque 2
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::process_pbs_server_port, Socket (9) Unknown protocol 7 from 10.1.0.9:1022

- id: torque-iff-not-setuid
  rule: authentication-failure
  needles: ['pbs_iff: file not setuid root', 'pbs_iff: cannot connect to ']
  pattern: not setuid root|errno=13\b
  title: pbs_iff is not setuid root, so users cannot authenticate
  meaning: >-
    pbs_iff vouches for a user from a port below 1024, and needs root for that. Usually it has lost its setuid bit, or
    is on a nosuid mount.
  advice: Check that pbs_iff belongs to root and has mode 4755, on a mount that allows setuid.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/iff/iff2.c of Torque 2
  example: 'pbs_iff: file not setuid root, likely misconfigured.'
