---
- id: sge-already-running
  rule: daemon-down
  needles: [found running qmaster on host, is still running - terminating]
  captures:
    host: host "([^"]{1,200})
  subject: host
  title: a qmaster is already running for this cell
  meaning: act_qmaster names {host|the host}, and a qmaster answers there. A second one does not start.
  advice: Use that one. To move it here, run `sgemaster -migrate` on this host.
  whose: site
  source: source/daemons/qmaster/msg_qmaster.h
  example: 05/03/2024 10:00:01|  main|head|C|found running qmaster on host "head2"- not starting

- id: sge-taken-over
  rule: daemon-down
  needles: [act_qmaster file has been changed by another qmaster]
  title: a shadow master took over from this qmaster
  meaning: The heartbeat file was not updated in time, so another host started a qmaster and this one stopped.
  advice: Read common/act_qmaster for the present master. Check the shared spool for stalls.
  whose: site
  source: source/daemons/qmaster/msg_qmaster.h
  example: 05/03/2024 10:00:01|  main|head|C|act_qmaster file has been changed by another qmaster

- id: sge-heartbeat
  rule: datastore-failure
  needles:
    - got timeout error while write data to heartbeat file
    - can't write data to heartbeat file
    - can't open heartbeat file
  title: the qmaster cannot write its heartbeat file in time
  meaning: The qmaster's spool is slow, full or not writable. A shadow master may take over.
  advice: Check the file system of qmaster_spool_dir.
  whose: site
  in_logs: 3
  cases:
    - when: can\'t open heartbeat file "(?P<file>[^"]+)"
      title: the heartbeat file cannot be opened
      meaning: >-
        A daemon cannot open {file} in the qmaster's spool. On a shadow master, that spool is usually not shared with
        it.
      reads_inner_error: true
      example: '05/03/2024 10:00:01|worker|head|E|can''t open heartbeat file "heartbeat": No such file or directory'
  source: source/daemons/qmaster/msg_qmaster.h
  example: 05/03/2024 10:00:01|worker|head|E|got timeout error while write data to heartbeat file "heartbeat"

- id: sge-sequence-number
  rule: datastore-failure
  needles: [sequence number file]
  pattern: can't (?:create|close)
  title: the qmaster cannot keep its last job number
  meaning: The file jobseqnum or arseqnum in its spool cannot be written, so ids may be used again after a restart.
  advice: Give the spool folder to the admin user, and check its free space.
  whose: site
  source: source/daemons/qmaster/msg_qmaster.h
  example: |-
    05/03/2024 10:00:01|worker|head|E|can't create job sequence number file "jobseqnum": Permission denied - delaying until next job

- id: sge-not-shadow-host
  rule: config-invalid
  needles: [this is not in shadow master file]
  title: a host is not listed as a shadow master
  meaning: sge_shadowd runs only on the hosts in common/shadow_masters.
  advice: Add this host's name to that file, or do not start sge_shadowd here.
  whose: site
  source: source/daemons/qmaster/msg_qmaster.h
  example: 05/03/2024 10:00:01|  main|head|C|this is not in shadow master file "/opt/sge/default/common/shadow_masters"

- id: sge-unknown-execd
  rule: node-down
  needles: [got load report of unknown exec host, got load report of unknown commproc]
  captures:
    host: host "([^"]{1,200})
  subject: host
  title: an execd reports under a name that is no execution host
  meaning: The qmaster has no execution host {host|the host}. It was deleted, or its name changed.
  advice: Compare the name with `qconf -sel`. Add it with `qconf -ae`, or stop that execd.
  whose: site
  in_logs: 3
  source: source/daemons/qmaster/msg_qmaster.h
  example: 05/03/2024 10:00:01|worker|head|E|got load report of unknown exec host "n9"

- id: sge-delivery-failed
  rule: node-down
  needles: [got max. unheard timeout for target, failed to deliver job, failed delivering job]
  captures:
    host: host "([^"]{1,200})
  subject: host
  title: a job could not be sent to a silent execd
  meaning: The qmaster has not heard from {host|the host} for longer than max_unheard.
  advice: Check that sge_execd runs there, and that port 6445 is open.
  whose: site
  in_logs: 3
  cases:
    - when: failed (?:to deliver|delivering) job
      title: a job could not be handed to its host's execd
      meaning: The execd did not take or confirm the job. It is down or stalled, or the qmaster cannot reach it.
      example: 05/03/2024 10:00:01|worker|head|E|failed to deliver job 7.1 to queue "all.q@n1"
  source: source/daemons/qmaster/msg_qmaster.h
  example: |-
    05/03/2024 10:00:01|worker|head|E|got max. unheard timeout for target "execd" on host "n1", can't deliver job "7"

- id: sge-load-sensor
  rule: hook-failure
  needles: [Format error from loadsensor, load sensor died through signal, can't get mod_time from load sensor file]
  captures:
    path: loadsensor "([^"]{1,200})
  title: a load sensor fails or prints something else than load values
  meaning: The execd gets no values from {path|the load sensor}, so jobs that ask for them wait.
  advice: Run it by hand on that host. Between begin and end, each line must be host:name:value.
  whose: site
  in_logs: 3
  cases:
    - when: mod_time from load sensor file (?P<file>[^\s:]+)
      title: a load sensor is missing on a host
      meaning: load_sensor names {file}, which the execd cannot find or reach. Jobs that ask for its values wait.
      advice: Install it there, or correct load_sensor with `qconf -mconf HOST`.
      example: |-
        05/03/2024 10:00:01|  main|n1|E|can't get mod_time from load sensor file /opt/gpu.sh: No such file or directory
    - when: died through signal
      title: a load sensor was killed by a signal
      meaning: The load sensor's process died, so its values are missing until it runs again.
      example: 05/03/2024 10:00:01|  main|n1|E|load sensor died through signal = 11
  source: source/daemons/execd/msg_execd.h
  example: '05/03/2024 10:00:01|  main|n1|E|Format error from loadsensor "/opt/sge/gpu.sh". Received: "No devices"'

- id: sge-mailer
  rule: hook-failure
  needles: [exec of mailer, mailer had timeout - killing]
  captures:
    path: mailer "([^"]{1,200})
  title: job mail cannot be sent
  meaning: The mail program {path|in the configuration} cannot be run on that host. Jobs are not affected.
  advice: Install it, or correct mailer with `qconf -mconf`.
  whose: site
  in_logs: 0
  weight: remark
  cases:
    - when: had timeout
      title: the mail program hangs
      meaning: The mailer did not end in time and was killed, so the job's mail was not sent. Jobs are not affected.
      advice: Send a mail by hand on that host.
      example: 05/03/2024 10:00:01|  main|n1|E|mailer had timeout - killing
    - when: No such file
      title: job mail cannot be sent, because the mail program is not installed
      meaning: The mail program {path|in the configuration} does not exist on that host. Jobs are not affected.
      example: '05/03/2024 10:00:01|  main|node01|C|exec of mailer "/bin/mail" failed: "No such file or directory"'
  source: source/daemons/common/msg_daemons_common.h
  example: '05/03/2024 10:00:01|  main|n1|E|exec of mailer "/bin/mail" failed: "No such file or directory"'

- id: sge-systemd
  rule: job-launch-failure
  needles: ['systemd: moving shepherd to scope failed']
  title: an execd cannot put jobs under systemd
  meaning: The execd could not reach systemd or create the job's scope.
  advice: Start the execd as root from its unit, and check that D-Bus runs on that host.
  whose: site
  source: source/daemons/execd/msg_execd.h
  example: '05/03/2024 10:00:01|  main|n1|E|systemd: moving shepherd to scope failed: Access denied'

- id: sge-cell-missing
  rule: config-invalid
  needles: [cell directory, SGE_ROOT directory, $SGE_ROOT=]
  pattern: n't exist|not exist|is not a directory
  captures:
    path: directory "([^"]{1,200})
  title: SGE_ROOT or SGE_CELL names a folder that does not exist
  meaning: >-
    This host has no {path|such folder}. The variable is wrong, the share is not mounted, or the cell was never
    installed.
  advice: Check both variables, and mount the folder.
  whose: site
  source: source/libs/uti/msg_utilib.h
  example: 'error: cell directory "/var/lib/gridengine/nope" doesn''t exist'

- id: sge-act-qmaster
  rule: config-invalid
  needles: [unable to read qmaster name, common/act_qmaster, Can't find the act_qmaster file]
  pattern: (?i)n't exist|not exist|fail|can't|cannot|could not|unable
  title: the file act_qmaster is missing or empty
  meaning: >-
    Clients read the master's name from common/act_qmaster, and this cell has none. The cell was never set up, or
    SGE_ROOT is not set and the command reads a package's unused cell.
  advice: >-
    Check that the cell's folder is mounted and that the qmaster has started. Otherwise write the master's name into
    that file.
  whose: site
  cases:
    - when: has zero length
      title: the file act_qmaster is empty
      meaning: >-
        Clients read the master's name from common/act_qmaster, and that file is empty. The installation or the qmaster
        never wrote the name into it.
      example: 'error: unable to read qmaster name: qmaster hostname in "/sge/a/common/act_qmaster" has zero length'
    - when: (?P<path>/[^\s"]*act_qmaster).*No such file
      title: the file act_qmaster does not exist
      meaning: >-
        Clients read the master's name from {path}, which does not exist on this host. The cell was never set up here,
        its folder is not mounted, or SGE_ROOT or SGE_CELL is wrong.
      example: 'error: fopen("/sge/a/common/act_qmaster") failed: No such file or directory'
    - when: (?P<path>/[^\s"]*act_qmaster).*Permission denied
      title: the file act_qmaster is not accessible
      meaning: >-
        The program may not open {path}. Clients read the master's name there, and the qmaster writes it as the admin
        user.
      advice: Give it to the admin user, and make it readable for all.
      example: 'error: fopen("/sge/a/common/act_qmaster") failed: Permission denied'
  source: source/libs/gdi/msg_gdilib.h
  example: |-
    error: unable to read qmaster name: qmaster hostname in "/var/lib/gridengine/default/common/act_qmaster" has zero length

- id: sge-bootstrap
  rule: config-invalid
  needles: [common/bootstrap, '> from bootstrap file']
  pattern: (?i)n't exist|not exist|fail|can't|cannot|could not|unable
  title: the cell's bootstrap file is missing or incomplete
  meaning: Every Grid Engine program reads common/bootstrap first. The master's installation creates it.
  advice: Mount or copy the cell's common folder from the master, or finish the installation.
  whose: site
  cases:
    - when: attribute <(?P<name>\w+)>
      title: the cell's bootstrap file lacks an entry
      meaning: The bootstrap file has no {name}. It is cut short, or was written for another release.
      advice: Compare it with the master's copy and with `man bootstrap`.
      example: |-
        critical error: cannot read attribute <admin_user> from bootstrap file /opt/sge/default/common/bootstrap
    - when: (?P<path>/[^\s"]*bootstrap).*No such file
      title: the cell's bootstrap file does not exist
      meaning: >-
        This host has no {path}. The cell was never installed, its folder is not mounted here, or SGE_ROOT or SGE_CELL
        is wrong.
      example: 'error: fopen("/sge/a/common/bootstrap") failed: No such file or directory'
    - when: (?P<path>/[^\s"]*bootstrap).*Permission denied
      title: the cell's bootstrap file is not readable
      meaning: Every Grid Engine program reads {path} first, and this user may not.
      advice: Make the file and the folders above it readable for all users.
      example: 'error: fopen("/sge/a/common/bootstrap") failed: Permission denied'
  source: source/libs/uti/msg_utilib.h
  example: 'error: fopen("/opt/sge/default/common/bootstrap") failed: No such file or directory'

- id: sge-admin-user
  rule: user-lookup-failure
  needles: [admin_user "]
  pattern: does not exist
  captures:
    user: admin_user "([^"]{1,200})
  subject: user
  title: the admin user has no account on this host
  meaning: common/bootstrap names {user|the user} as admin_user, and daemons do not start without it.
  advice: Create the account with the same uid as on the master, or start the directory service first.
  whose: site
  source: source/libs/uti/msg_utilib.h
  example: 'critical error: admin_user "sgeadmin" does not exist'
