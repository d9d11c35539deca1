---
- id: openpbs-no-usable-address
  rule: host-name-loopback
  needles: [Could not find any usable IP address, 'Failed to resolve address, pbs_comm']
  title: the host's name leads only to loopback
  meaning: The host's name leads only to loopback, and OpenPBS's daemons do not start on that.
  advice: Give the name its real address in /etc/hosts, then start PBS.
  whose: site
  cases:
    - when: pbs_comm=(?P<host>[\w.-]+)
      title: the name of the pbs_comm host gives no usable address
      meaning: >-
        {host} does not resolve on this host, or only to loopback, which OpenPBS leaves out. So the daemon cannot
        connect to pbs_comm.
      example: 05/03/2024 10:00:01;0001;pbs_mom;Svr;pbs_mom;Failed to resolve address, pbs_comm=head:17001
    - when: address for host (?P<host>[\w.-]+)
      meaning: The name {host} leads only to loopback or to no address, and the daemons of OpenPBS do not start on that.
      example: 05/03/2024 10:00:01;0001;pbs_mom;Svr;pbs_mom;Could not find any usable IP address for host n1
  source: src/lib/Libnet/hnls.c
  example: 05/03/2024 10:00:01;0001;pbs_mom;Svr;pbs_mom;main, Could not find any usable IP address for host n1

- id: openpbs-comm-on-localhost
  rule: host-name-loopback
  needles: ['Proxy Name:localhost', 'Proxy Name:127.']
  pattern: 'Proxy Name:(?:localhost(?:\.localdomain)?|127\.[\d.]+):\d'
  title: PBS is set up under the name localhost, which its daemons cannot use
  meaning: >-
    pbs_comm started under a loopback name. OpenPBS leaves out loopback addresses when it resolves a name, so its
    daemons find no address, although the start script prints no error.
  advice: Give the host a name with a real address, and use it for PBS_SERVER in /etc/pbs.conf. Then start PBS.
  whose: site
  in_logs: 0
  overruled_by: [openpbs-no-usable-address]
  source: src/server/pbs_comm.c
  example: '/opt/pbs/sbin/pbs_comm ready (pid=700), Proxy Name:localhost:17001, Threads:2'

- id: openpbs-invalid-local-name
  rule: host-name-resolution
  needles: [Invalid local hostname, This value must resolve to a valid IP address, Failed to resolve address]
  pattern: ^(?!.*pbs_comm=)
  title: a daemon cannot resolve its own name, or a node's
  meaning: A daemon could not resolve its own name, or a node's.
  advice: Run `getent ahosts NAME`, and add the name to DNS or /etc/hosts with its real address.
  whose: site
  in_logs: 5
  cases:
    - when: 'Invalid local hostname: (?P<host>\S+)'
      title: this host's own name does not resolve
      meaning: The start script finds no address for {host}, which is this host's name, and does not start PBS.
      example: |-
        *** Invalid local hostname: n1
        *** This value must resolve to a valid IP address.
    - when: must resolve to a valid
      beside: 'Invalid local hostname: (?P<host>\S+)'
      title: this host's own name does not resolve
      meaning: The start script finds no address for {host}, which is this host's name, and does not start PBS.
      example: |-
        *** Invalid local hostname: n2
        *** This value must resolve to a valid IP address.
  source: src/cmds/scripts/pbs_init.d.in
  example: |-
    *** Invalid local hostname: n1
    *** This value must resolve to a valid IP address.

- id: openpbs-no-scheduler-access
  rule: authorization-denied
  needles: [Couldn't register the scheduler]
  title: the server does not accept the scheduler
  meaning: >-
    pbs_sched reached the server, and could not register there, so no job is scheduled. Usually it connects from
    another address than that of sched_host. Otherwise it runs as another user than the server expects.
  advice: Check that sched_host resolves to the address that the scheduler connects from, and PBS_DAEMON_SERVICE_USER.
  whose: site
  in_logs: 5
  cases:
    - when: Unauthorized Request|\(15007\)
      title: the server refuses the scheduler's registration as unauthorized
      meaning: >-
        The server takes a scheduler only over an authenticated connection, and only from the account that it expects,
        which is root or PBS_DAEMON_SERVICE_USER. This one did not count as authenticated, or came from another
        account. So no job is scheduled.
      advice: Compare PBS_AUTH_METHOD and PBS_DAEMON_SERVICE_USER of both daemons.
      example: |-
        05/03/2024 10:00:01;0001;pbs_sched;Svr;pbs_sched;Unauthorized Request  (15007) in connect_svrpool, Couldn't register the scheduler default with connected server
    - when: Access from host not allowed|\(15008\)
      title: the scheduler connects from another address than the server expects
      meaning: >-
        The server takes the scheduler only from the address of sched_host, and it came from another. Usually the host
        has several addresses, or its name resolves to the wrong one. So no job is scheduled.
      example: |-
        05/03/2024 10:00:01;0001;pbs_sched;Svr;pbs_sched;Error (15008) in connect_svrpool, Couldn't register the scheduler default with connected server
  source: src/scheduler/pbs_sched_utils.cpp
  example: |-
    05/03/2024 10:00:01;0001;pbs_sched;Svr;pbs_sched;connect_svrpool, Couldn't register the scheduler default with connected server
