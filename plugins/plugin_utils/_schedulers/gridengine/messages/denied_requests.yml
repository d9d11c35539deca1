# Other requests that the qmaster refuses or cannot store.

- id: sge-jsv-rejected
  rule: hook-failure
  needles: [rejected job]
  pattern: JSV
  captures:
    said: JSV "[^"]*" rejected job\S* ?(?:\d+ )?(.{8,})
  title: the site's job submission verifier rejected a job
  meaning: The job breaks a rule in the site's JSV script. The script says "{said|-}".
  advice: >-
    Follow the text beside the message. The script is named by jsv_url in `qconf -sconf`, or by -jsv in an sge_request
    file.
  whose: user
  cases:
    - when: temporarily rejected
      title: the site's job submission verifier rejected a job for now
      meaning: The site's JSV script does not accept the job at present, and may accept it later.
      example: 'Unable to run job: JSV temporarily rejected job.'
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'Unable to run job: JSV rejected job.'

- id: sge-jsv-forbids-change
  rule: command-refused
  needles: [due to jsv_allowed_mod configuration]
  title: the site does not let qalter change that option
  meaning: With a server JSV, only the options in jsv_allowed_mod may be changed.
  advice: Submit the job again, or add the option to jsv_allowed_mod with `qconf -mconf`.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'rejected due to jsv_allowed_mod configuration which does not allow: l_hard'

- id: sge-job-not-spooled
  rule: datastore-failure
  needles: [cause it couldn't be written, cause it can't be written]
  title: a job was refused because the qmaster could not write it to the spool
  meaning: The qmaster's spool is full, read-only or not writable by the admin user.
  advice: Check the space, inodes and owner of qmaster_spool_dir, which common/bootstrap names.
  whose: site
  source: source/daemons/qmaster/msg_qmaster.h
  example: 05/03/2024 10:00:01|worker|head|E|job 7 was rejected because it couldn't be written

- id: sge-database-damaged
  rule: datastore-failure
  needles: [DB_RUNRECOVERY, Corrupted database detected]
  title: the Berkeley DB spool is damaged
  meaning: The spool database needs recovery, usually after a crash or a full disk.
  advice: Stop the qmaster and copy the spooldb folder. Then run `db_recover -h FOLDER` as the admin user.
  whose: site
  source: source/libs/spool/berkeleydb/sge_bdb.c
  example: |-
    05/03/2024 10:00:01|worker|head|E|couldn't open database environment: (-30974) DB_RUNRECOVERY: Fatal error, run database recovery

- id: sge-database-version
  rule: datastore-failure
  needles: [DB_VERSION_MISMATCH]
  title: the spool was made by another version of Berkeley DB
  meaning: The qmaster's library cannot use the environment files in spooldb, as after an upgrade.
  advice: >-
    Stop the qmaster and copy the spooldb folder. Then run the new version's `db_recover -h FOLDER` as the admin user.
  whose: site
  source: source/libs/spool/berkeleydb/sge_bdb.c
  example: |-
    05/03/2024 10:00:01|worker|head|E|couldn't open database environment: (-30969) DB_VERSION_MISMATCH: Database environment version mismatch

- id: sge-event-client-vanished
  rule: job-failed
  needles: [acknowledge timeout after]
  pattern: event client \((?!sched(?:uler|d):)
  captures:
    host: host "([^"]{1,200})
  subject: host
  title: a waiting client went away without telling the qmaster
  meaning: >-
    A client such as `qsub -sync` or a DRMAA program on {host|the host} was killed or cut off. The qmaster dropped it,
    and is not overloaded.
  advice: Nothing needs fixing on the qmaster. The client's jobs go on, but it will not hear of their end.
  whose: user
  in_logs: 0
  source: source/libs/evm/msg_evmlib.h
  example: |-
    05/03/2024 10:00:01|event_|head|E|acknowledge timeout after 600 seconds for event client (qsub:12) on host "login1"

- id: sge-event-client-limit
  rule: server-overloaded
  needles: [event clients are allowed]
  captures:
    limit: client\. Only (\d+)
  title: too many `qsub -sync` and DRMAA clients are waiting
  meaning: Each of them is an event client, and MAX_DYN_EC allows {limit|no more}.
  advice: Raise MAX_DYN_EC in qmaster_params with `qconf -mconf`, within the qmaster's limit on open files.
  whose: site
  source: source/libs/evm/msg_evmlib.h
  example: |-
    Unable to initialize environment because of error: cannot register event client. Only 99 event clients are allowed in the system

- id: sge-listed-twice
  rule: command-refused
  needles: ['denied: multiple occur', '" twice under node "']
  title: a list names the same entry twice
  meaning: The qmaster refused the change, because each entry may stand only once.
  advice: Remove the second entry.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: multiple occurrences of load_thresholds "np_load_avg" in queue "all.q"'

- id: sge-host-needed
  rule: command-refused
  needles:
    - 'denied: can''t delete master host'
    - pseudo host "global" may not be deleted
    - runs the qmaster and cannot be removed
  title: the master host and the host global cannot be removed
  meaning: Grid Engine needs both, so the qmaster refused the deletion.
  advice: Leave it in place. To retire a master, move the qmaster to another host first.
  whose: user
  in_logs: 0
  cases:
    - when: master host "(?P<host>[^"]+)"
      title: the master host cannot be taken off the admin hosts
      meaning: The command tried to remove {host}, which runs the qmaster.
      example: 'denied: can''t delete master host "head" from admin host list'
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: can''t delete master host "head" from admin host list'

- id: sge-scaling-unknown
  rule: command-refused
  needles: ['denied: scaling attribute']
  title: a host's scaling names a value that the host does not have
  meaning: load_scaling and usage_scaling take only known load values, or cpu, mem and io.
  advice: Choose a name from `qconf -se HOST`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: scaling attribute "cpus" is not configured for host "n1"'

- id: sge-name-reserved
  rule: command-refused
  needles: [shared namespace between project and user, 'denied: not allowed add a ']
  title: a new user or project has a name that is taken
  meaning: Users and projects share one set of names, and `default` is reserved.
  advice: Choose another name.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: shared namespace between project and user: there is already a user which is named "bio"'

- id: sge-project-reference
  rule: command-refused
  needles: ['denied: project "']
  pattern: does not exist
  captures:
    project: project "([^"]{1,200})
  title: a setting names a project that does not exist
  meaning: The project {project|that it names} must exist before a queue or host can list it.
  advice: Add it with `qconf -aprj`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: project "bio" referenced in projects of queue "all.q" does not exist'

- id: sge-no-department
  rule: submission-refused
  needles: [no matching department for user]
  captures:
    user: user "([^"]{1,200})
  subject: user
  title: a user belongs to no department
  meaning: No department lists {user|the user}, and defaultdepartment is missing.
  advice: Add the user to one with `qconf -au {user} DEPARTMENT`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: denied: no matching department for user "carol" or group "bio"'

- id: sge-wrong-credentials
  rule: authentication-failure
  needles: [does not match credentials for connection]
  captures:
    user: user "([^"]{1,200})
  subject: user
  title: a request names another user than its certificate
  meaning: The client acts as {user|the user}, and presented someone else's credentials.
  advice: Check SGE_CERTFILE and SGE_KEYFILE in that user's environment, and the keys in ~/.sge.
  whose: site
  source: source/daemons/qmaster/msg_qmaster.h
  example: |-
    05/03/2024 10:00:01|worker|head|E|denied: request for user "carol" does not match credentials for connection <login1,qsub,1>

- id: sge-not-parallel
  rule: command-refused
  needles: [change request for PE range supported only for parallel jobs]
  title: a serial job has no slot range to change
  meaning: The job was submitted without -pe.
  advice: Submit it again with `-pe NAME COUNT`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'rejected: change request for PE range supported only for parallel jobs'

- id: sge-subordinate-loop
  rule: command-refused
  needles: [would create a loop in the slotwise preemption]
  title: two queues would suspend each other
  meaning: The subordinate lists would form a circle.
  advice: Take the reverse entry out of the other queue's subordinate_list first.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: |-
    denied: adding "a.q" to the subordinate_list of "b.q" would create a loop in the slotwise preemption configuration!
