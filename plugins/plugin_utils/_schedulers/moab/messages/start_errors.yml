---
- id: moab-cannot-become-admin
  rule: config-invalid
  needles: [cannot change UID to primary admin, cannot change GID to primary admin]
  captures:
    user: admin user '([^']+)'
  title: the scheduler cannot become its first administrator
  meaning: >-
    It runs as the first user in ADMIN1, which is {user|named in maui.cfg}. That user does not exist, or another
    ordinary user started it.
  advice: Check the account with `id`, and start the scheduler as root or as that user.
  whose: site
  source: src/server/Server.c
  example: 'ERROR:    cannot change UID to primary admin user ''maui'''

- id: moab-wrong-starter
  rule: authorization-denied
  needles: [is not authorized to run this program]
  captures:
    user: user (\S+) \(UID
  title: the scheduler was started by a user who is not its administrator
  meaning: '{user|The user who started it} is not in ADMIN1, and only those users may start it.'
  advice: Start it as the first user in ADMIN1, or correct that line in maui.cfg.
  whose: site
  source: src/server/Server.c
  example: 'ERROR:    user bob (UID: 1001) is not authorized to run this program'

- id: moab-clock-differs
  rule: authentication-failure
  needles: [timestamp does not match]
  title: the client's clock differs from the scheduler's
  meaning: The request was refused because its time is too far off.
  advice: Compare `date` on both hosts, and repair time synchronisation.
  whose: site
  source: src/server/Server.c
  example: '05/03 10:00:01 ALERT:    timestamp does not match'

- id: moab-key-unreadable
  rule: authentication-failure
  needles: [cannot open keyfile]
  title: the scheduler's key file cannot be read
  meaning: It is missing, or belongs to another user.
  advice: Check the owner and mode of the file that the message names.
  whose: site
  source: src/server/Server.c
  example: 'ERROR:    cannot open keyfile ''/opt/moab/.moab.key'''

- id: moab-lock-unwritable
  rule: config-invalid
  needles: [cannot update lockfile]
  title: the scheduler cannot write its lock file
  meaning: Its home is full, or does not belong to the first user in ADMIN1.
  advice: Check the owner and free space of the scheduler's home.
  whose: site
  source: src/server/Server.c
  example: 'ERROR:    cannot update lockfile ''/usr/local/maui/maui.pid'''

- id: moab-node-table
  rule: config-invalid
  needles: [node buffer is full]
  captures:
    node: \(ignoring node '([^']{1,160})'\)
  subject: node
  title: the scheduler holds as many nodes as it can, and ignores the rest
  meaning: It has no room for {node|a node}, so no job runs there.
  advice: Raise MAXNODE in Moab, or MAX_MNODE when building Maui.
  whose: site
  source: src/server/Server.c
  example: '05/03 10:00:01 ERROR:    node buffer is full (ignoring node ''n1'')'

- id: moab-owner-unknown
  rule: user-lookup-failure
  needles: [cannot authenticate job, cannot add user for job, cannot add group for job]
  title: the scheduler cannot accept a job's user, group or account
  meaning: It could not look them up or add them, so it ignores the job.
  advice: Run `id USER` on the scheduler's host.
  whose: site
  source: src/server/Server.c
  example: '05/03 10:00:01 ERROR:    cannot authenticate job ''7'' (U: bob G: chem A: '''')'

- id: moab-multi-req
  rule: job-request-unsatisfiable
  needles: [multi-req not allowed]
  title: the job asks for several kinds of nodes, which Maui is not set to allow
  meaning: A request with a plus sign in nodes needs ENABLEMULTIREQJOBS.
  advice: Set `ENABLEMULTIREQJOBS TRUE` in maui.cfg and restart Maui, or ask for one kind.
  whose: user
  source: src/server/Server.c
  example: '05/03 10:00:01 ALERT:    multi-req PBS job submitted (multi-req not allowed)'

- id: moab-unknown-host-requested
  rule: job-request-unsatisfiable
  needles: [''' for job hostlist']
  pattern: cannot locate host
  captures:
    node: host '([^']+)'
  subject: node
  title: the job names a host that the scheduler does not know
  meaning: It has no node {node|of that name}.
  advice: Use the name as `pbsnodes -a` prints it.
  whose: user
  source: src/server/Server.c
  example: '05/03 10:00:01 ALERT:    cannot locate host ''n9'' for job hostlist'

- id: moab-prologue-hang
  rule: job-launch-failure
  needles: [assuming prolog hang and cancelling job]
  title: a job never got past its start, and Maui cancelled it
  meaning: Its prologue or its node seems to hang.
  advice: Read the MoM's log on the job's first node, and run the prologue by hand.
  whose: site
  source: src/server/Server.c
  example: |-
    05/03 10:00:01 ALERT:    PBS job '7' in state 'Running' was started 00:10:00 ago. assuming prolog hang and cancelling job

- id: moab-cannot-cancel
  rule: job-state-stale
  needles: [''' cannot be cancelled: ']
  title: the resource manager does not cancel a job for the scheduler
  meaning: The job's first node is down, or the scheduler's user is no Torque manager.
  advice: Check that node with `pbsnodes -l`, and managers in `qmgr -c 'list server'`.
  whose: site
  in_logs: 5
  source: src/server/Server.c
  example: '05/03 10:00:01 ERROR:    job ''7'' cannot be cancelled: no reply'

- id: moab-unknown-job
  rule: command-refused
  needles: [cannot locate job ', invalid job specified]
  pattern: 'ERROR:'
  title: the scheduler does not know that job
  meaning: It has ended, was submitted since the last poll, or the id is mistyped.
  advice: Try the number alone, after the next poll. `tracejob JOB` shows a finished job.
  whose: user
  in_logs: 20
  source: src/server/Server.c
  example: 'ERROR:    cannot locate job ''7'''

- id: moab-processors-exceeded
  rule: job-limit-reached
  needles: [exceeds requested proc limit, exceeded PROC usage, utilizes more procs than]
  captures:
    used: (?:limit|dedicated) \(([\d.]+) >
    limit: (?:limit|dedicated) \([\d.]+ > ([\d.]+)
  title: the job uses more processors than it asked for
  meaning: >-
    The job keeps more processors busy than it asked for. Its use was {used|-}, and the limit was {limit|-}.
    RESOURCELIMITPOLICY decides whether it is cancelled.
  advice: Ask for more processors, or start fewer threads.
  whose: user
  source: src/server/Server.c
  example: '05/03 10:00:01 INFO:     job 7 exceeds requested proc limit (7.90 > 1.00)'
