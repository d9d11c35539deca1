---
- id: moab-not-admin
  rule: authorization-denied
  needles: ['is not authorized to ', not authorized to run this command, cannot be executed from host]
  pattern: to (?:execute|run|cancel|check|create|release) |executed from host
  fallback: true
  captures:
    user: user '?([^\s']+)'? is not authorized
    command: command '([^']+)'
  title: the user may not run that command of the scheduler
  meaning: '{user|The user} is not one of the scheduler''s administrators, and may not run {command|that command}.'
  advice: >-
    Add that one user to ADMINCFG in moab.cfg, or ADMIN1 or ADMIN3 in maui.cfg, and restart the scheduler.
  whose: user
  in_logs: 5
  cases:
    - when: cannot be executed from host '(?P<host>[^']+)'
      title: the scheduler takes that command only from its administrative hosts
      meaning: The command {command} came from {host}, which is not in ADMINHOSTS.
      advice: Run it on the scheduler's host, or add that one host to ADMINHOSTS.
      example: 'ERROR:    command ''setres'' cannot be executed from host ''login'''
    - when: not authorized to (?P<action>cancel|check) (?:status of )?job
      title: the user is neither the job's owner nor an administrator of the scheduler
      meaning: '{user|The user} may not {action} another user''s job.'
      advice: Check the job's id, or ask its owner or an administrator.
      example: 'ERROR:    user carol is not authorized to cancel job 7'
  source: src/Server.c
  example: 'ERROR:    user ''carol'' is not authorized to execute command ''setres'''

- id: moab-checksum
  rule: authentication-failure
  needles: [checksum does not match, cannot authenticate client, signatures do not match]
  title: the client and the scheduler do not share a key
  meaning: The request's signature is wrong. In Maui the key is fixed when it is built.
  advice: Use clients from the same build as the server. In Moab, compare .moab.key.
  whose: site
  source: src/MSU.c
  example: '05/03 10:00:01 ALERT:    checksum does not match (1a2b:3c4d)  request ''TS=1 AUTH=carol'''

- id: moab-wrong-host
  rule: name-address-mismatch
  needles: [server must be started on host]
  captures:
    wanted: started on host '([^']+)'
    actual: currently on '([^']+)'
  title: the scheduler was started on another host than its configuration names
  meaning: >-
    SERVERHOST or SCHEDCFG names {wanted|one host}, and the host on which the scheduler was started calls itself
    {actual|otherwise}.
  advice: Write there exactly what `hostname` prints.
  whose: site
  source: src/MSched.c
  example: 'ERROR:    server must be started on host ''head'' (currently on ''head.example.org'')'

- id: moab-own-name
  rule: host-name-resolution
  needles:
    - cannot get full hostname for host
    - cannot resolve IP address from hostname
    - cannot determine local hostname
  captures:
    host: (?:for host|from hostname) '([^']+)'
  title: the scheduler or its client cannot resolve a host's name
  meaning: Moab or Maui could not resolve {host|its host's name}.
  advice: Run `getent ahosts NAME`, and add the name to DNS or /etc/hosts.
  whose: site
  in_logs: 5
  source: src/MSU.c
  example: 'ERROR:    cannot get full hostname for host ''head'', errno: 0 (Success)'
