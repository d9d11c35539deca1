---
- id: sge-localhost
  rule: host-name-loopback
  needles:
    - resolved to host name "localhost
    - resolving "localhost
    - It is not supported for a Grid Engine installation that the local hostname
  title: the host's name resolves to a loopback address
  meaning: The host's name is on a loopback line of /etc/hosts, so its address resolves back to localhost.
  advice: Give the name its real address in /etc/hosts, and take it off 127.0.1.1 and the localhost line.
  whose: site
  cases:
    - when: |-
        resolved to host name "(?P<other>localhost[^"]*)"\. This is not identical to clients host name "(?P<host>[^"]+)"
      meaning: >-
        The host calls itself {host}, but its address resolves back to {other}, so the qmaster refuses it. That name is
        on a loopback line of /etc/hosts, such as 127.0.1.1.
      example: |-
        error: commlib error: access denied (client IP resolved to host name "localhost". This is not identical to clients host name "n1")
  source: source/dist/util/install_modules/inst_common.sh
  example: |-
    error: commlib error: access denied (client IP resolved to host name "localhost.localdomain". This is not identical to clients host name "n1")

- id: sge-name-mismatch
  rule: name-address-mismatch
  needles: [is not identical to clients host name, doesn't match client host name]
  pattern: ^(?!.*(?:name|resolving) "localhost)
  captures:
    host: (?:clients host name|message) "([^"]{1,80})"
    other: (?:resolved to host name|name resolving) "([^"]{1,80})"
  subject: host
  title: a host's address resolves to another name than its own
  meaning: >-
    The address of {host|a host} resolves to {other|another name}, and the qmaster accepts a host only under one name.
  advice: >-
    Run `gethostbyaddr -all ADDRESS` from utilbin on the master and on that host. Remove stale lines from /etc/hosts,
    or list a host's several names in common/host_aliases.
  whose: site
  cases:
    - when: 'resolved to host name ""\.'
      title: the qmaster finds no name for the client's address
      meaning: >-
        The client's address has no reverse lookup on the qmaster's host, in /etc/hosts or DNS. The qmaster refuses a
        client whose address does not resolve to its name.
      example: |-
        error: commlib error: access denied (client IP resolved to host name "". This is not identical to clients host name "")
  source: source/libs/comm/msg_commlib.h
  example: |-
    error: commlib error: access denied (client IP resolved to host name "n1-ib". This is not identical to clients host name "n1")

- id: sge-unresolvable
  rule: host-name-resolution
  needles:
    - can't resolve host
    - sge_gethostbyname failed
    - can't resolve ip address
    - unable to resolve host
    - reresolve hostname failed
    - 'commlib error: unknown host error'
  fallback: true
  captures:
    host: (?:resolve host(?:name)?|on host) "([^"]{1,80})"
  title: a host's name cannot be resolved
  meaning: There is no address for {host|a host} in DNS or /etc/hosts.
  advice: Run `getent ahosts {host}` on the host that complains, and add the name to DNS or /etc/hosts.
  whose: site
  in_logs: 3
  overruled_by: [sge-own-name]
  cases:
    - when: can't resolve ip address
      title: a host's address has no name
      meaning: >-
        The reverse lookup of a host's address failed, in /etc/hosts and in DNS. Grid Engine needs it as well as the
        forward lookup.
      advice: Run `getent hosts ADDRESS` on the host that complains, and add the address to reverse DNS or /etc/hosts.
      example: 'error: commlib error: can''t resolve ip address'
    - when: 'Unable to run job: .*resolve host(?:name)? "'
      title: a job was refused, because a host name does not resolve
      meaning: >-
        No address was found for {host}. Usually the job names that host, as in -l hostname or -q QUEUE@HOST, and the
        name is misspelt.
      advice: >-
        Compare the name with `qconf -sel`. If it is right, run `getent ahosts {host}` on the submit host and the
        master.
      example: 'Unable to run job: can''t resolve hostname "n9".'
  source: source/common/msg_common.h
  example: 'error: can''t resolve hostname "n9"'

- id: sge-not-submit-host
  rule: submit-host-not-trusted
  needles: [is no submit host, is not a submit host, is neither submit nor admin host, is not submit host]
  captures:
    host: host "([^"]+)"
  subject: host
  title: a command ran on a host that is not a submit host
  meaning: >-
    The qmaster does not list {host|that host} as a submit host. Jobs that submit jobs need their execution hosts
    listed too.
  advice: If site policy allows it, add that one host with `qconf -as {host}`.
  whose: site
  cases:
    - when: neither submit nor admin
      title: a command ran on a host that is neither a submit host nor an admin host
      meaning: >-
        The qmaster has {host|that host} on neither list, under that name, so it refuses its commands. The host was
        never added, or was added under another form of its name.
      example: 'error: denied: host "viz1" is neither submit nor admin host'
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: host "viz1" is neither submit nor admin host'

- id: sge-denied
  rule: authorization-denied
  needles:
    - must be manager for this operation
    - requires manager privileges
    - '" must be manager to'
    - must be manager or in userset
  captures:
    user: 'denied: "([^"]{1,200})'
  subject: user
  title: a command needs a Grid Engine manager
  meaning: >-
    The command was run by {user|the user}, who is not on the list of managers. Being root on another host is not
    enough.
  advice: Run it as someone in `qconf -sm`. A manager can add the user with `qconf -am {user}`.
  whose: user
  in_logs: 5
  overruled_by: [sge-version]
  cases:
    - when: forcing a job deletion
      title: only a manager may force the deletion of a job
      meaning: >-
        `qdel -f` needs a Grid Engine manager, unless ENABLE_FORCED_QDEL is in qmaster_params. The user is not a
        manager.
      advice: Run qdel without -f, or ask someone in `qconf -sm`.
      example: '"carol" - forcing a job deletion requires manager privileges'
    - when: or in userset "(?P<list>[^"]+)"
      title: a user may not make advance reservations
      meaning: Only managers and the members of the list {list} may do that, and {user|the user} is neither.
      advice: If site policy allows it, run `qconf -au {user} {list}`.
      example: 'denied: "carol" must be manager or in userset "arusers"'
    - when: must be manager to (?P<action>[a-z ]+)
      meaning: Only a manager may {action}, and {user|the user} is not on the list of managers.
      example: 'denied: "carol" must be manager to remove manager hold'
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: "carol" must be manager for this operation'

- id: sge-authentication
  rule: authentication-failure
  needles:
    - 'commlib error: ssl '
    - MUNGE authentication requested but
    - failed to extract authentication
    - rejected because authentication failed
  pattern: (?i)error|fail|not |n't
  fallback: true
  title: a client's certificate or credential was not accepted
  meaning: A client's certificate or credential was not accepted.
  advice: Check the certificates' dates under sgeCA, or munged and its key, and that the clocks agree.
  whose: site
  overruled_by: [sge-certificate-expired, sge-certificate-missing]
  cases:
    - when: MUNGE authentication requested but
      title: this build of Grid Engine has no MUNGE
      meaning: The security mode asks for MUNGE, and these programs were built without it.
      advice: Install the same build as on the master host.
      example: 'qmaster: MUNGE authentication requested but not available'
    - when: 'commlib error: (?P<what>ssl [a-z ]+)'
      title: a TLS connection between Grid Engine programs failed
      meaning: >-
        In secure mode, the connection ended with "{what}". A certificate is missing, has expired or is not trusted, or
        only one side uses TLS.
      example: 'error: commlib error: ssl accept error'
  source: source/libs/gdi/msg_gdilib.h
  example: 'error: commlib error: ssl connect error (SSL handshake error)'

- id: sge-password-entry
  rule: user-lookup-failure
  needles:
    - can't get password entry for user
    - can't resolve group
    - can't get passwd entry
    - can't resolve user
    - failed resolving uid
    - unable to resolve group name for group ID
  captures:
    user: user "([^"]+)"
  subject: user
  title: a host does not know a job's owner or group
  meaning: >-
    An execd or the qmaster could not look up {user|the job's owner or group}. The account is missing on that host, or
    the directory service did not answer.
  advice: >-
    Run `id USER` on that host. If that works, the daemon started before the directory service: restart it. Then clear
    the job with `qmod -cj JOB`.
  whose: site
  cases:
    - when: 'Unable to initialize environment because of error: .*resolve group(?! \d)'
      title: the submit host cannot find the name of the user's group
      meaning: >-
        qsub looks up the caller's primary group before it sends the job. On the host where it ran, that group id has no
        name. The group is missing there, or the directory service did not answer.
      advice: Run `id` as that user on the submit host. Add the group, or repair the directory service.
      example: 'Unable to initialize environment because of error: unable to resolve group name for group ID, 2001'
    - when: can't resolve group (?P<gid>\d+)
      title: the qmaster's host cannot find the name of the user's group
      meaning: >-
        The qmaster looks up the group id {gid} of each request's sender, and found no name for it. The group is missing
        on its host, or the directory service did not answer.
      advice: Run `getent group {gid}` on the qmaster's host. Add the group, or repair the directory service.
      example: 'error: can''t resolve group 2001'
    - when: (?:can't resolve user|failed resolving uid|passwd entry for user id) (?P<uid>\d+)
      title: a host finds no account for a user id
      meaning: >-
        The user id {uid} has no name on the host that looked it up. The account is missing there, as in a container, or
        the directory service did not answer.
      advice: Run `getent passwd {uid}` on the submit host and on the qmaster's host.
      example: 'qmaster: can''t resolve user 2001'
    - when: (?:password|passwd) entry for user "
      title: the execution host cannot look up the job's owner
      meaning: >-
        The execution host could not look up the user {user}. The account is missing there, or the directory service,
        such as NIS or LDAP, did not answer. If `id` finds the user there, sge_execd probably started before the host
        joined the directory, and needs a restart.
      example: |-
        error reason    1:      can't get password entry for user "bob". Either the user does not exist or NIS error!
  source: source/common/msg_common.h
  example: |-
    error reason    1:      can't get password entry for user "carol". Either the user does not exist or NIS error!
