---
- id: sge-no-local-configuration
  rule: config-invalid
  needles: [not defined - using global configuration]
  last_resort: true
  title: a host has no configuration of its own, which is harmless
  meaning: The execd uses the global configuration. This line explains no failure.
  advice: Look at the lines that follow it.
  whose: site
  in_logs: 0
  source: source/common/msg_common.h
  example: 05/03/2024 10:00:01| main|n1|W|local configuration n1 not defined - using global configuration

- id: sge-needs-execd-restart
  rule: config-invalid
  needles: [will not be effective before sge_execd restart]
  title: a changed setting needs a restart of the execds
  meaning: The change was stored, and running execds keep the old value.
  advice: Restart each execd when its host has no jobs.
  whose: site
  in_logs: 0
  weight: remark
  source: source/dist/util/upgrade_modules/load_sge_config.sh
  example: Change of "execd_spool_dir" will not be effective before sge_execd restart as described in sge_conf(5)

- id: sge-execd-not-connected
  rule: node-down
  needles:
    - no execd known on host
    - can't notify exec host "
    - to send conf notification
    - because host can't be contacted
  captures:
    host: (?:known on|exec) host "?([\w.-]*\w)
  title: the qmaster has no connection to a host's sge_execd
  meaning: The execd on {host|that host} is not running, or has not registered under that name.
  advice: Start sge_execd on that host, and read its messages file.
  whose: site
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: no execd known on host n1

- id: sge-object-not-deleted
  rule: datastore-failure
  needles: [error deleting object ", Spooling framework failed, error closing a transaction in the spooling]
  captures:
    name: object "([^"]+)"
  title: the qmaster cannot change its spool
  meaning: >-
    The change to {name|an object} was not stored. The spool is full, damaged, or not writable for the admin user.
  advice: Check the space and owner of the qmaster's spool, and read its messages file.
  whose: site
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: error deleting object "all.q/n1" from spooling database

- id: sge-spooled-job-orphan
  rule: datastore-failure
  needles: ['" referenced in job', can't find advance reservation]
  pattern: can't find (?:queue|advance)
  captures:
    what: find (queue "[^"]+"|advance reservation \S+)
  title: a job refers to a queue or reservation that is gone
  meaning: A job in the qmaster's spool refers to the {what|queue or reservation}, which no longer exists.
  advice: Restore the queue. Delete the job only after you have checked that it no longer runs on its host.
  whose: site
  in_logs: 0
  source: source/daemons/qmaster/sge_give_jobs.c
  example: 05/03/2024 10:00:01| main|head|E|can't find queue "all.q@n1" referenced in job 12

- id: sge-lock-file-left
  rule: daemon-down
  needles: [Unable to create lock file. Found existing one]
  title: the qmaster found a lock file while it shut down
  meaning: >-
    The file named lock in its spool keeps shadow masters from taking over. One was already there, from another qmaster
    or a shadow master.
  advice: Make sure that only one qmaster runs for this cell.
  whose: site
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 05/03/2024 10:00:01| main|head|C|Unable to create lock file. Found existing one.

- id: sge-shadowd-running
  rule: daemon-down
  needles: [found running shadowd with pid, found running sge_shadowd, sge_qmaster with PID]
  title: the daemon is already running
  meaning: The start was skipped, because the pid file names a live process.
  advice: Check with `pgrep -a sge_`. Stop the daemon first if you want a restart.
  whose: site
  in_logs: 0
  weight: remark
  source: source/daemons/shadowd/msg_shadowd.h
  example: sge_qmaster with PID 812 is already running

- id: sge-migration-failed
  rule: daemon-down
  needles: [Cannot migrate qmaster, Will not migrate qmaster]
  title: the qmaster could not be moved to this host
  meaning: It already runs here, or the old qmaster did not stop and leave its lock file in the shared spool.
  advice: Check that the old one has stopped, and that both hosts see the same spool.
  whose: site
  in_logs: 0
  cases:
    - when: did not write lock file
      meaning: >-
        The old qmaster did not stop and leave its lock file in the spool, or this host does not share that spool.
      example: old qmaster did not write lock file. Cannot migrate qmaster.
  source: source/dist/util/rctemplates/sgemaster_template
  example: old qmaster did not write lock file. Cannot migrate qmaster.

- id: sge-act-qmaster-unwritable
  rule: config-invalid
  needles: [for writing qmaster hostname, can't write qmaster hostname into]
  title: the qmaster cannot write the file act_qmaster
  meaning: The cell's common folder is not writable for the admin user, or is mounted read-only.
  advice: Give the folder to the admin user that the bootstrap file names.
  whose: site
  in_logs: 0
  source: source/libs/gdi/msg_gdilib.h
  example: 'critical error: can''t write qmaster hostname into "/opt/sge/default/common/act_qmaster"'

- id: sge-security-mode
  rule: config-invalid
  needles: [Security mode ", invalid security mode string]
  captures:
    mode: mode (?:string )?"([^"]+)"
  title: this build lacks the cell's security mode
  meaning: >-
    The bootstrap file gives security_mode {mode|a value}. That is misspelt, or these programs were built without it.
  advice: Install the same build as on the master host.
  whose: site
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'error: invalid security mode string "munge"'

- id: sge-execd-no-configuration
  rule: server-unreachable
  needles: [can't get configuration qmaster - terminating]
  title: a daemon gave up waiting for its configuration from the qmaster
  meaning: The qmaster cannot be reached, or does not accept this host.
  advice: Run `qconf -sconf` on this host, which prints the reason.
  whose: site
  in_logs: 0
  weight: symptom
  source: source/daemons/execd/msg_execd.h
  example: 05/03/2024 10:00:01| main|n1|C|can't get configuration qmaster - terminating

- id: sge-request-not-sent
  rule: server-unreachable
  needles: [failed sending gdi request, Unable to open a connection to the qmaster, can't get communication handle]
  title: a client could not send its request to the qmaster
  meaning: The qmaster is down or cannot be reached from this host.
  advice: Run `qping -info` with the master's name, its port, qmaster and 1.
  whose: site
  in_logs: 0
  weight: symptom
  source: source/libs/gdi/msg_gdilib.h
  example: 'error: failed sending gdi request'

- id: sge-garbled-request
  rule: cluster-version-skew
  needles: [can't unpack gdi request, error unpacking gdi request]
  title: the qmaster and a client cannot read each other's messages
  meaning: Usually the client, or its DRMAA library, comes from another release or flavour of Grid Engine.
  advice: Compare the first line of `qstat -help` on both hosts.
  whose: site
  in_logs: 0
  source: source/libs/gdi/msg_gdilib.h
  example: 'error: can''t unpack gdi request'
