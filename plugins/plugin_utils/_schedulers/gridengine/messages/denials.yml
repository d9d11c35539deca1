---
- id: sge-needs-operator
  rule: authorization-denied
  needles: [must be operator for this operation, '" must be operator to']
  captures:
    user: 'denied: "([^"]{1,200})'
  subject: user
  title: a command needs a Grid Engine operator
  meaning: The command was run by {user|the user}, who is neither an operator nor a manager.
  advice: Run it as someone in `qconf -so`. A manager can add the user with `qconf -ao {user}`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: "carol" must be operator for this operation'

- id: sge-priority-needs-operator
  rule: authorization-denied
  needles: [requires operator privileges]
  title: only operators may submit with a priority above 0
  meaning: The job has a positive -p value, and its owner is no operator. Users may only lower their priority.
  advice: Remove -p, or give it a value from -1023 to 0. A manager can make the user an operator with `qconf -ao USER`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: positive submission priority requires operator privileges.'

- id: sge-not-admin-host
  rule: authorization-denied
  needles:
    - is no admin host
    - is not an admin host
    - not known at qmaster as an administrative host
    - is not on admin host or execd
    - is not admin host
  captures:
    host: host "([^"]{1,200})
  subject: host
  title: a command must be run on an admin host
  meaning: >-
    The host {host|that ran the command} is not registered with the qmaster as an administrative host, under that
    name. So its commands are refused, and no execd can be installed on it.
  advice: Run the command on the master, or add the host there with `qconf -ah {host}`.
  whose: user
  in_logs: 5
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: host "n1" is no admin host'

- id: sge-not-job-owner
  rule: authorization-denied
  needles:
    - do not have the necessary privileges
    - must be at least owner of job
    - you have no permission to modify job
    - is not allowed to resubmit jobs of user
  title: a user tried to change or delete another user's job
  meaning: Only the owner, an operator or a manager may act on a job.
  advice: Run the command as the owner, or as someone in `qconf -sm`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: carol - you do not have the necessary privileges to delete the job "7"

- id: sge-not-queue-owner
  rule: authorization-denied
  needles:
    - you have no permission to modify queue
    - no permission to reschedule jobs of queue
    - 'not modified: No permission'
  title: a user may not change a queue's state
  meaning: Only managers, operators and the users in the queue's owner_list may do that.
  advice: Run qmod as one of them.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: carol - you have no permission to modify queue "all.q@n1"

- id: sge-id-below-minimum
  rule: authorization-denied
  needles: [lower than minimum, less than minimum allowed in conf]
  pattern: (?:user|group) id|allowed in conf
  title: a job's owner has a user or group id below min_uid or min_gid
  meaning: The cluster refuses jobs from low ids, which usually means root.
  advice: Submit as an ordinary user, or lower min_uid or min_gid with `qconf -mconf`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: your user id 0 is lower than minimum user id 100 of cluster configuration'

- id: sge-no-project-access
  rule: authorization-denied
  needles: [no access to project]
  captures:
    project: project "([^"]{1,200})
    user: user "([^"]{1,200})
  subject: user
  title: a user is not a member of the job's project
  meaning: The acl or xacl of the project {project|that it names} keeps {user|the user} out.
  advice: Find the lists with `qconf -sprj {project}`. If the user belongs there, run `qconf -au {user} LIST`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: no access to project "bio" for user "carol"'

- id: sge-user-may-not-submit
  rule: authorization-denied
  needles: [is not allowed to submit jobs]
  title: the cluster's access lists keep a user or project from submitting
  meaning: The global user_lists, xuser_lists, projects or xprojects refuse this job.
  advice: Find the lists in `qconf -sconf`. If the user belongs there, run `qconf -au USER LIST`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: carol@login1 is not allowed to submit jobs'

- id: sge-not-deadline-user
  rule: authorization-denied
  needles: [deadline initiation user]
  captures:
    user: user "([^"]{1,200})
  subject: user
  title: a user may not submit jobs with a deadline
  meaning: The -dl option is only for members of the list deadlineusers.
  advice: Leave out -dl, or run `qconf -au {user} deadlineusers`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: the user "carol" is not a deadline initiation user'

- id: sge-user-not-registered
  rule: submission-refused
  needles: ['job rejected: the user ']
  pattern: does not exist
  captures:
    user: user "([^"]{1,200})
  subject: user
  title: a user has no Grid Engine user object
  meaning: enforce_user is true, and {user|the user} was never added.
  advice: Add the user with `qconf -auser`, or set enforce_user to auto with `qconf -mconf`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: the user "carol" does not exist'

- id: sge-project-unknown
  rule: submission-refused
  needles: ['the requested project ']
  captures:
    project: project "([^"]{1,200})
  title: a job names a project that does not exist
  meaning: This cluster has no project {project|that it names}.
  advice: Choose one from `qconf -sprjl`, or add it with `qconf -aprj`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: the requested project "bio" does not exist'

- id: sge-project-required
  rule: submission-refused
  needles: [no project assigned to job, no project was supplied]
  title: every job must name a project
  meaning: The cluster requires a project, and neither the job nor its owner has one.
  advice: Submit with `-P PROJECT`, or set default_project with `qconf -muser USER`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: no project assigned to job'

- id: sge-no-script
  rule: submission-refused
  needles: [no script in your request, no input read from stdin]
  title: a job has no script
  meaning: qsub got an empty script, or none.
  advice: Name a script that is not empty, or use `-b y` with a program.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: no script in your request'

- id: sge-cluster-job-limit
  rule: job-table-full
  needles: [jobs are allowed per cluster]
  title: the cluster holds as many jobs as max_jobs allows
  meaning: All further jobs are refused, whoever submits them.
  advice: '`qstat -u ''*''` shows who fills it. Raise max_jobs, or set max_u_jobs, with `qconf -mconf`.'
  whose: site
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: only 5000 jobs are allowed per cluster'

- id: sge-array-too-large
  rule: job-table-full
  needles: [to submit a job with more than]
  captures:
    limit: more than (\d+)
  title: an array job has more tasks than max_aj_tasks allows
  meaning: One array job may have {limit|only so many} tasks.
  advice: Split the -t range, or raise max_aj_tasks with `qconf -mconf`.
  whose: user
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: you tried to submit a job with more than 75000 tasks'

- id: sge-dependency-cycle
  rule: submission-refused
  needles: [generate a dependency cycle, own jobnet predecessor]
  title: jobs would wait for each other
  meaning: The -hold_jid list leads back to the job itself.
  advice: Take that job out of the list.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: job 8 dependency change would generate a dependency cycle with job 7

- id: sge-array-dependency
  rule: submission-refused
  needles: [must have the same range of sub-tasks, Can only specify "-hold_jid_ad" option]
  title: -hold_jid_ad needs two array jobs with the same tasks
  meaning: The job is no array job, or its -t range differs from that of the job that it waits for.
  advice: Use the same range, or -hold_jid to wait for the whole job.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: |-
    Unable to run job: This array job must have the same range of sub-tasks as the dependent array job specified with -hold_jid_ad

- id: sge-soft-consumable
  rule: submission-refused
  needles: [soft requests on consumables]
  captures:
    resource: like "([^"]{1,200})
  subject: resource
  title: a consumable resource cannot be a soft request
  meaning: The job asks for {resource|the resource} after -soft.
  advice: Put -hard before that request.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: denied: soft requests on consumables like "h_vmem" are not supported'

- id: sge-slots-requested
  rule: submission-refused
  needles: [use parallel environments instead of requesting slots]
  title: slots cannot be requested with -l
  meaning: More than one slot comes only through a parallel environment.
  advice: Use `-pe NAME COUNT`, with a name from `qconf -spl`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: "job" denied: use parallel environments instead of requesting slots explicitly'

- id: sge-parallel-only-option
  rule: submission-refused
  needles: [is not allowed for non-parallel jobs]
  title: an option for parallel jobs was given without -pe
  meaning: -masterq and requests for master or slave tasks need a parallel environment.
  advice: Add `-pe NAME COUNT`, or use -q and -l.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: specification of master queue is not allowed for non-parallel jobs'

- id: sge-checkpoint-options
  rule: submission-refused
  needles: ['job rejected: checkpointing with']
  title: a job's -c and -ckpt options do not fit together
  meaning: -c needs a checkpointing environment, and `-c n` contradicts one. The -c may be meant for another scheduler.
  advice: Remove -c, or add `-ckpt NAME`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: checkpointing without checkpointing environment requested'

- id: sge-binding-options
  rule: submission-refused
  needles: ['job rejected: binding parameter']
  title: a job's -binding values do not fit its strategy
  meaning: The numbers after linear, striding or explicit are wrong for that strategy.
  advice: Use a form such as `-binding linear:4`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: binding parameters not consistent with strategy'

- id: sge-reservation-too-short
  rule: submission-refused
  needles:
    - the job duration is longer than duration of the advance reservation
    - exceeds the end time of the advance reservation
  title: a job would outlast its advance reservation
  meaning: The job's run time goes past the end of the reservation.
  advice: Lower `-l h_rt`. `qrstat -ar ID` shows the end.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: the job duration is longer than duration of the advance reservation id 3'

- id: sge-reservation-unknown
  rule: submission-refused
  needles: [the advance reservation id]
  pattern: is invalid
  title: a job names an advance reservation that does not exist
  meaning: The reservation has ended, was deleted, or never existed.
  advice: Choose one from `qrstat -u '*'`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: the advance reservation id 3 is invalid'

- id: sge-reservation-limit
  rule: job-limit-reached
  needles: [advance reservations are allowed per cluster]
  title: the cluster has as many advance reservations as it allows
  meaning: max_advance_reservations is reached.
  advice: Delete one with qrdel, or raise the limit with `qconf -mconf`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'rejected: only 10 advance reservations are allowed per cluster'

- id: sge-breaks-reservation
  rule: command-refused
  needles: [would break advance reservation, slots are already reserved in]
  title: a change would take away what an advance reservation holds
  meaning: The qmaster refuses to remove slots or resources that are reserved.
  advice: Find the reservation with `qrstat -u '*'`, and wait for its end or delete it.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: changing "complex_values" in n1 would break advance reservation'

- id: sge-running-consumable
  rule: command-refused
  needles:
    - can't change consumable resource request
    - resource request on consumable
    - can only decrease consumable resource request
  title: a running job's consumable requests cannot be changed
  meaning: qalter -l replaces the whole list, and the consumables of a running job must stay as they are.
  advice: Repeat those requests unchanged, or submit the job again.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: can''t change consumable resource request "h_vmem" of running job'

- id: sge-job-unknown
  rule: command-refused
  needles: ['denied: job "', Following jobs do not exist, invalid queue or job ", 'of user(s) ']
  pattern: |-
    denied: job "[^"]*" (?:does not exist|not found)|Following jobs|of user\(s\) \S+ does not exist|invalid queue or job
  title: the qmaster does not know the job, usually because it has ended
  meaning: The qmaster forgets a job as soon as it ends, and only qacct has it then. Otherwise the id is wrong.
  advice: '`qacct -j ID` shows a job that has ended, and `qstat -u ''*''` the present ones.'
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: job "7" does not exist'

- id: sge-not-in-accounting
  rule: command-refused
  needles: ['error: job id ']
  pattern: job id \d+ not found
  title: the accounting file has no record of that job
  meaning: >-
    The job has not ended, or was deleted before it started. Otherwise its record is not flushed yet, or the file was
    rotated.
  advice: Try again after a short wait, or read an older file with `qacct -f FILE -j ID`.
  whose: user
  in_logs: 0
  source: source/clients/qacct/msg_history.h
  example: |-
    $ qacct -j 7
    error: job id 7 not found

- id: sge-no-accounting
  rule: command-refused
  needles: [no jobs running since startup]
  title: qacct finds no accounting file
  meaning: No job has ended yet, or this host does not see the master's common folder.
  advice: Run qacct on the master, and check accounting=true in reporting_params.
  whose: user
  in_logs: 0
  source: source/clients/qacct/msg_history.h
  example: |-
    /opt/sge/default/common/accounting: No such file or directory
    no jobs running since startup

- id: sge-still-referenced
  rule: command-refused
  needles:
    - is still referenced in
    - still reference "
    - still referenced in share tree
    - is still referenced by user
    - as a subordinate. Deletion denied
  title: an object cannot be deleted while another refers to it
  meaning: A queue, host group, job or list still names the object.
  advice: >-
    Take it out of the one in the message first. For a host, also check `qconf -shgrp @allhosts` and the queue's slots
    line.
  whose: user
  in_logs: 5
  cases:
    - when: Host object "(?P<host>[^"]+)" is still referenced in cluster queue "(?P<queue>[^"]+)"
      title: a host cannot be deleted while a queue still has it
      meaning: >-
        The queue {queue} still has an instance on {host}. The host is in its hostlist or has its own values there, or
        jobs are still listed on it.
      example: Host object "n1" is still referenced in cluster queue "all.q".
  source: source/daemons/qmaster/msg_qmaster.h
  example: Host object "n1" is still referenced in cluster queue "all.q".

- id: sge-queue-has-jobs
  rule: command-refused
  needles: [There are still running jobs in the queue]
  title: a queue cannot be deleted while jobs run in it
  meaning: The queue instance still has jobs.
  advice: Disable it with `qmod -d QUEUE`, and delete it when they have ended.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: There are still running jobs in the queue. Deletion denied.

- id: sge-object-unknown
  rule: command-refused
  needles:
    - 'denied: cluster queue "'
    - Host group "
    - Parallel environment "
    - Userset "
    - Complex attribute "
    - '" is not an execution host'
    - 'denied: execution host "'
    - 'denied: submit host "'
    - 'denied: administrative host "'
    - Cluster queue entry "
    - Project "
    - Calendar "
    - 'denied: user "'
  pattern: '" does not exist|not an execution host'
  fallback: true
  captures:
    name: ((?:[A-Za-z]+ )?[A-Za-z]+ "[^"]+") (?:does not exist|is not an)
  title: a command names an object that does not exist
  meaning: >-
    The qmaster has no {name|queue, host, group or list of that name}. It was never added, or is listed under another
    form of its name.
  advice: List the names with `qconf -sql`, `-sel`, `-shgrpl`, `-spl` or `-sul`, and create the object before using it.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: cluster queue "no.q" does not exist'

- id: sge-value-invalid
  rule: command-refused
  needles:
    - 'denied: got invalid value'
    - '" contains invalid value'
    - is not a memory value
    - is not a time value
    - Invalid scheduler param setting
    - 'found unknown param:'
    - error parsing unsigned long value from string
    - 'denied: parameter "'
  captures:
    value: (?:invalid value|from string) "?([^"\s]+)|(attribute "[^"]+" is not a \w+ value)
  title: a request or setting has a value of the wrong form
  meaning: 'The qmaster refused a value: {value|see the message}. Nothing was changed or submitted.'
  advice: Correct it as sge_conf(5) or queue_conf(5) describes.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: got invalid value "chatty" for loglevel'

- id: sge-path-not-absolute
  rule: command-refused
  needles: ['" must start with a "/"', '" must start with an "/"']
  title: a setting needs an absolute path
  meaning: The qmaster refused a relative path, and changed nothing.
  advice: Give the full path, or NONE.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: path given for "prolog" must start with a "/"'

- id: sge-calendar-invalid
  rule: command-refused
  needles: [error in disabled_week of calendar, error in disabled_year of calendar]
  title: a calendar's times cannot be parsed
  meaning: The year or week line is not valid, so the calendar was not saved.
  advice: Use a form such as `mon-fri=6-20=off`, as in calendar_conf(5).
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'error in disabled_week of calendar "night": unrecognized token at end'

- id: sge-share-tree-invalid
  rule: command-refused
  needles:
    - share tree contains reference to unknown
    - twice in share tree
    - sub-tree of share tree
    - in share tree as a non-leaf node
  title: a share tree names an unknown or repeated user or project
  meaning: Each leaf must be an existing user or project, and may stand only once.
  advice: Add it with `qconf -auser` or `qconf -aprj`, or correct the tree.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: share tree contains reference to unknown user/project "carol"'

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
