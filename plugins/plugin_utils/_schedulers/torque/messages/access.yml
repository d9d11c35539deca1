---
- id: torque-ruserok
  rule: submit-host-not-trusted
  needles: [ruserok failed validating]
  captures:
    host: ' from ([\w.-]+)'
    user: validating ([^\s/]+)/
  subject: host
  title: the submitting host is not trusted
  meaning: >-
    The job of {user|a user} came from {host|a host}, which the server does not trust for that user. Usually that host
    is in neither submit_hosts nor /etc/hosts.equiv under this name.
  advice: >-
    If site policy allows it, add that one host with `qmgr -c 'set server submit_hosts += {host}'`, or set
    allow_node_submit for compute nodes.
  whose: site
  cases:
    - when: validating \S+ from localhost
      title: the job seems to come from localhost, which is not a trusted submit host
      meaning: >-
        The job of {user|a user} gives {host} as its submit host, and the server does not trust that name. Usually
        /etc/hosts puts the host's own name on the loopback address.
      advice: Give the host's name its real address in /etc/hosts, and use that name in server_name.
      example: 'qsub: Bad UID for job execution MSG=ruserok failed validating carol/carol from localhost'
  source: src/server/geteusernam.c
  example: 'qsub: submit error (Bad UID for job execution MSG=ruserok failed validating carol/carol from viz1)'

- id: torque-root-job
  rule: authorization-denied
  needles: ['root user ', can not be run as root]
  pattern: root user \S{1,80} (?:not allowed|fails ACL)|not be run
  title: root may not submit jobs
  meaning: The job was submitted as root, and Torque does not run root's jobs.
  advice: Submit as an ordinary user.
  whose: user
  in_logs: 5
  cases:
    - when: fails ACL
      meaning: The job was submitted as root, and the server's acl_roots does not list root on that host.
      example: 'qsub: submit error (MSG=root user root fails ACL check)'
  source: src/cmds/qsub_functions.c
  example: qsub can not be run as root

- id: torque-getpwuid
  rule: user-lookup-failure
  needles: [returned NULL from getpwuid, User or PID of calling process not found]
  captures:
    uid: UID (\d+) returned
  title: the calling user cannot be looked up
  meaning: >-
    trqauthd or the server could not look up or verify the calling user. Usually the host has no such account, or its
    directory service did not answer. The uid is {uid|-}.
  advice: Run `getent passwd UID` on that host, repeatedly. Fix or cache the directory service (sssd, nscd).
  whose: site
  source: src/lib/Libifl/trq_auth.c
  example: 2024-05-03 10:00:01.1000 UID 5012 returned NULL from getpwuid

- id: torque-untrusted-address
  rule: name-address-mismatch
  needles: [address not trusted, client is not allowed/trusted]
  captures:
    address: connect from ([\d.]*\d)
  title: a MoM connects from an address that is not in the nodes file
  meaning: >-
    A MoM contacted the server from {address|an address}, and no name in server_priv/nodes resolves to that. The node
    is not listed, or its name leads to another of its addresses.
  advice: Make the node's name resolve, on the server, to the address that the node really uses.
  whose: site
  in_logs: 3
  cases:
    - when: connect from 127\.
      title: the MoM on the server's own host connects over loopback, which is not its node's address
      meaning: >-
        The MoM reached the server from {address}, and no name in server_priv/nodes resolves to that. Usually
        $pbsserver or server_name says localhost, or /etc/hosts gives the host a loopback address.
      advice: >-
        Use the host's real name in server_name, mom_priv/config and the nodes file, with its real address in
        /etc/hosts.
      example: |-
        PBS_Server: LOG_ERROR::svr_is_request, bad attempt to connect from 127.0.0.1:345 (address not trusted - check entry in server_priv/nodes)
  source: src/server/receive_mom_communication.c
  example: |-
    PBS_Server: LOG_ERROR::svr_is_request, bad attempt to connect from 10.1.0.9:345 (address not trusted - check entry in server_priv/nodes)

- id: torque-credential-host
  rule: authentication-failure
  needles:
    - Hosts do not match
    - Users do not match
    - Client connection not found. trqauthd
    - Unable to authorize user
  title: a request does not match its credential
  meaning: A request did not match the credential that trqauthd had registered for it.
  advice: >-
    Compare the clocks of the client and the server, and check that the client's address resolves to its own
    name on the server.
  whose: site
  overruled_by: [torque-getpwuid]
  cases:
    - when: 'Hosts do not match(?:: Requested host (?P<asked>[^\s:]+): credential host: (?P<vouched>[\w.-]*\w))?'
      title: a request comes from another host than its credential names
      meaning: >-
        The request came from {asked|one host}, but the credential of its connection is for {vouched|another host}. The
        names do not resolve to the same address, so the server refused it. If they are different machines and it fails
        only now and then, the server may have taken another connection's credential.
      advice: >-
        Run `getent hosts` for both names on the server. If they are one machine, make both lead to the same address.
      example: |-
        05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;Hosts do not match: Requested host login1: credential host: login2
    - when: 'Users do not match(?:: Requested user (?P<asked>[^\s:]+): credential user (?P<vouched>[^\s:]*))?'
      title: a request names another user than its credential does
      meaning: >-
        The request was made as {asked|one user}, but its connection was authenticated for {vouched|another user}. A
        program may have changed its user after it connected, or two accounts share a uid.
      advice: Compare `id` for both names on the client's host.
      example: |-
        05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;Users do not match: Requested user carol: credential user dave: requested from host login
    - when: Client connection not found
      title: the server did not find the connection that trqauthd vouched for
      meaning: >-
        trqauthd told the server which port the client uses, and the server had no connection from that port. That
        happens now and then when the server is overloaded. If it always fails, address translation between the hosts
        may change the port.
      advice: >-
        Try again, and pause between requests. If it never works, look for NAT between the client and the server.
      example: |-
        qsub: Client connection not found. trqauthd unable to authorize user. Possible transient failure. Please try again
    - when: Unable to authorize user
      title: trqauthd could not verify the calling user
      meaning: >-
        trqauthd on the client's host could not confirm who runs the command. It cannot look up that uid, or sees
        another user name or process id than the client gives, as from a container.
      advice: Read trqauthd's log in client_logs, and run `id` as that user on that host.
      example: |-
        Unable to authorize user.
        qstat: cannot connect to server head (errno=15008)
  source: src/server/svr_chk_owner.c
  example: |-
    05/03/2024 10:00:01;0004;PBS_Server.9;Svr;authenticate_user;Users do not match: Requested user carol: credential user dave
