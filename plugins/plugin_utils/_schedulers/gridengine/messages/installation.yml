# The installer, the start scripts, and daemons that stop at once.

- id: sge-internal-abort
  rule: daemon-down
  needles: [got NULL element for, got nullptr element for, not found in element !!!]
  captures:
    field: element for (\w+)|(\w+) not found in element
  title: a Grid Engine program stopped itself at an internal error
  meaning: >-
    The program needed the field {field|that the line names} of an object that was missing or incomplete, and aborted.
    That is a defect in Grid Engine, which a certain job, request or spool file sets off.
  advice: >-
    Keep the lines before this one, which often name the job or the client. If it aborts again, check that all hosts
    run the same build, and report the field's name to the maintainers.
  whose: site
  cases:
    - when: main\|.*element for EH_name
      title: a daemon needed an execution host that it does not have, and aborted
      meaning: >-
        The daemon's main thread aborted over a missing execution host. If this is the qmaster at its start, a job or
        queue in its spool probably names a host that was deleted.
      advice: >-
        Copy the qmaster's spool first. Then find the deleted host in the lines before this one or in the spool, and
        restore its entry from a backup.
      example: 05/03/2024 10:00:01|  main|head|C|!!!!!!!!!! got NULL element for EH_name !!!!!!!!!!
    - when: element for EH_name
      title: a Grid Engine program needed an execution host that does not exist, and aborted
      meaning: >-
        A job or queue probably refers to an execution host that the program does not have. That can happen after a
        host was deleted with jobs on it.
      example: 05/03/2024 10:00:01|worker|head|E|!!!!!!!!!! got NULL element for EH_name !!!!!!!!!!
  source: source/libs/cull/cull_multitype.c
  example: 05/03/2024 10:00:01|worker|head|C|!!!!!!!!!! got NULL element for JB_owner !!!!!!!!!!

- id: sge-own-name
  rule: host-name-resolution
  needles: [can't get hostname of this machine, error resolving local host]
  title: a host cannot resolve its own name
  meaning: What `hostname` prints is neither in /etc/hosts nor in DNS. Grid Engine cannot be installed or started there.
  advice: Add the name to DNS or /etc/hosts, with the host's real address.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_common.sh
  example: 'error resolving local host: can''t resolve host name (h_errno = HOST_NOT_FOUND)'

- id: sge-architecture-unknown
  rule: config-invalid
  needles: [can't determine path to Grid Engine, UNSUPPORTED-lx, UNSUPPORTED-linux, UNSUPPORTED-LINUX]
  title: the scripts find no Grid Engine binaries for this host
  meaning: >-
    util/arch does not know this kernel or C library, or SGE_ROOT has no folder in bin for the name that it prints.
  advice: Run `$SGE_ROOT/util/arch`, and compare the answer with the folders in `$SGE_ROOT/bin`.
  whose: site
  in_logs: 0
  cases:
    - when: (?P<arch>UNSUPPORTED-[\w.-]+)
      title: Grid Engine's arch script does not know this system
      meaning: >-
        util/arch prints {arch}, because it does not know this processor, kernel or C library. So the scripts look for
        programs in a folder that does not exist.
      example: '/opt/sge/bin/UNSUPPORTED-lx5.4-amd64/qconf: No such file or directory'
  source: source/dist/util/rctemplates/sgemaster_template
  example: can't determine path to Grid Engine binaries

- id: sge-not-master-host
  rule: config-invalid
  needles: [This is not a qmaster host, sge_qmaster is running on another host]
  title: the qmaster was started on a host that act_qmaster does not name
  meaning: >-
    The name in common/act_qmaster differs from this host's name. A shadow master may have taken over, or the host was
    renamed, as a container is at each start.
  advice: >-
    First check whether a qmaster runs on the host that act_qmaster names: two of them damage the spool. Only if none
    does and this is the master, write its name into act_qmaster.
  whose: site
  in_logs: 0
  source: source/dist/util/rctemplates/sgemaster_template
  example: |-
    sge_qmaster didn't start!
    This is not a qmaster host!

- id: sge-install-no-qmaster
  rule: server-unreachable
  needles: [Cannot contact qmaster. The command failed, Cannot contact qmaster!]
  title: the installer cannot reach the qmaster
  meaning: An execution host can be installed only while the qmaster runs and answers it.
  advice: Run `qconf -sh` on this host, and check act_qmaster and SGE_QMASTER_PORT.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [sge-not-admin-host, sge-denied]
  source: source/dist/util/install_modules/inst_execd.sh
  example: 'Cannot contact qmaster. The command failed:'

- id: sge-install-entry-invalid
  rule: config-invalid
  needles:
    - < entry is invalid
    - < is empty or an invalid path
    - < entry is not a path
    - Specified cluster name is not valid
    - Please enter a valid GID Range
    - < entry is wrong
    - < flag is wrong
    - < entry has a wrong value
    - < entry seems not to be
  captures:
    name: '>(\w+)<'
    said: < (?:entry|flag) is (?:invalid|wrong)[.,!] (.+?)[.!]?$
  title: the installer's template has an invalid entry
  meaning: inst_sge -auto cannot use the value of {name|the entry that the message names}. It says "{said|-}".
  advice: Correct it in the template, and run the installer again.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_common.sh
  example: 'inst_sge: Your >SGE_QMASTER_PORT< entry is invalid. It must be a number between 2 and 65535!'

- id: sge-shepherd-library
  rule: job-launch-failure
  needles: [sge_shepherd won't run]
  title: the shepherd cannot be run on this host
  meaning: The start script tried sge_shepherd, and it failed. Usually a shared library, such as hwloc, is missing.
  advice: Run `ldd` on sge_shepherd, and install what it lacks.
  whose: site
  in_logs: 0
  source: source/dist/util/rctemplates/sgeexecd_template
  example: sge_shepherd won't run -- dynamic library missing?

- id: sge-cannot-become-admin
  rule: daemon-down
  needles: [can't switch to admin_user, can't switch to admin user, can't switch user/group]
  title: a daemon cannot switch to the admin user
  meaning: The daemon was not started as root, or the admin_user in common/bootstrap cannot be used on this host.
  advice: Start it as root, and run `id` for that user.
  whose: site
  in_logs: 0
  source: source/daemons/common/msg_daemons_common.h
  example: 05/03/2024 10:00:01|  main|head|E|can't switch to admin_user

- id: sge-spool-folder-unusable
  rule: daemon-down
  needles: [can't change to directory, 'can''t change dir to ', can't create directory "]
  pattern: ^(?!.*active_jobs).*(?:\|C\||critical error|spool)
  needs_name: true
  captures:
    path: (?:directory|dir to) "?([^\s":]+)
  title: a daemon cannot create or enter its spool folder
  meaning: The admin user cannot use {path|the folder} on this host.
  advice: Create it, and give it to the admin_user of common/bootstrap. See execd_spool_dir in `qconf -sconf`.
  whose: site
  in_logs: 0
  source: source/common/msg_common.h
  example: '05/03/2024 10:00:01|  main|head|E|can''t create directory "/var/spool/sge/n1": Permission denied'

- id: sge-global-configuration-missing
  rule: config-invalid
  needles: [global configuration not defined]
  title: the cell has no global configuration
  meaning: >-
    The qmaster's spool is empty or unreadable. The installation did not finish, or bootstrap names another spool or
    spooling method.
  advice: >-
    Check spooling_params in common/bootstrap, and that the spool is mounted. Copy the spool before you restore it
    from a backup.
  whose: site
  in_logs: 0
  overruled_by: [sge-package-setup-crashed]
  source: source/common/msg_common.h
  example: 05/03/2024 10:00:01|  main|head|E|global configuration not defined

- id: sge-spooling-library
  rule: daemon-down
  needles: [cannot create spooling context, cannot startup spooling context, error opening shared lib "]
  title: the qmaster cannot load its spooling library
  meaning: >-
    spooling_lib or spooling_method in common/bootstrap does not fit this build, or the library needs another that is
    missing.
  advice: Compare those entries with the files in `$SGE_ROOT/lib`, and run `ldd` on the library.
  whose: site
  in_logs: 0
  weight: symptom
  cases:
    - when: 'shared lib "(?P<library>[^"]+)": ?(?P<why>.+)'
      meaning: 'The library {library} cannot be loaded: {why}.'
      weight: cause
      example: |-
        05/03/2024 10:00:01|worker|head|E|error opening shared lib "libspoolb.so": libdb-5.3.so: cannot open shared object file
  source: source/libs/spool
  example: 05/03/2024 10:00:01|  main|head|E|cannot create spooling context

- id: sge-function-import
  rule: job-failed
  needles: [error importing function definition for]
  needs_name: true
  captures:
    name: definition for .(?:BASH_FUNC_)?(\w+)
  title: an exported shell function arrived damaged in a job
  meaning: >-
    With -V, some releases of Grid Engine cut the function {name} at its first line break, so bash in the job cannot
    import it. The job goes on without it.
  advice: Define the function in the job's script, or submit without -V.
  whose: user
  in_logs: 0
  weight: remark
  source: bash
  example: 'sge: /bin/bash: error importing function definition for `BASH_FUNC_module'''

- id: sge-no-home
  rule: job-launch-failure
  needles: [missing home directory for user]
  captures:
    user: for user "?([\w.-]+)
  title: the job's owner has no home folder in the account
  meaning: The account of {user|the owner} on that host names no home.
  advice: Run `getent passwd {user}` there, and correct the account.
  whose: site
  in_logs: 0
  source: source/daemons/execd/msg_execd.h
  example: 05/03/2024 10:00:01|  main|head|E|missing home directory for user "carol"

- id: sge-script-not-written
  rule: spool-disk-full
  needles: [can't write script file]
  title: an execd cannot store a job's script
  meaning: The execd's spool is full or not writable, so the job did not start.
  advice: Free room under execd_spool_dir on that host.
  whose: site
  in_logs: 0
  source: source/daemons/execd/msg_execd.h
  example: 05/03/2024 10:00:01|  main|head|E|can't write script file "job_scripts/7" wrote only 0 of 90 bytes

- id: sge-user-signal
  rule: job-limit-reached
  needles:
    - 'exit_status: 140'
    - exit_status 140
    - exit status 140
    - exit status (140)
    - exit code 140
    - 'exit_status: 138'
    - exit_status 138
    - Exit Status = 140
    - Exit Status = 138
  title: a job died of the warning signal that comes before a kill or a stop
  meaning: >-
    Status 140 is SIGUSR2, which Grid Engine sends with -notify shortly before it kills a job, at a hard limit such as
    h_rt or h_vmem or at qdel. Status 138 is SIGUSR1, which it sends at s_rt or before it suspends a job.
  advice: Compare ru_wallclock and maxvmem in `qacct -j` with the job's limits, and ask for more.
  whose: user
  in_logs: 0
  cases:
    - when: (?:status|code)\W{1,3}140\b
      meaning: >-
        Status 140 is SIGUSR2. With -notify, Grid Engine sends it as a warning shortly before it kills a job. Usually
        the job has reached its limit on run time (h_rt) or memory (h_vmem). qdel has the same effect.
      example: 'qacct: exit_status 140'
    - when: (?i:status|code)\W{1,3}138\b
      meaning: >-
        Status 138 is SIGUSR1. Grid Engine sends it when a job reaches its soft run time limit, s_rt, and with -notify
        before it suspends a job.
      example: 'qacct: exit_status 138'
    - when: Exit Status = 140
      meaning: >-
        Status 140 is SIGUSR2. With -notify, Grid Engine sends it shortly before it kills a job, at h_rt, at h_vmem or
        at qdel.
      example: 'sge: Exit Status = 140'
  source: source/daemons/shepherd/shepherd.c
  example: |-
    qacct: failed: 100 : assumedly after job
    exit_status: 140

- id: sge-no-route
  rule: server-unreachable
  needles: [got select error (No route to host), got select error (Network is unreachable)]
  title: the host of a Grid Engine daemon cannot be reached
  meaning: >-
    There is no route to that host, which is usually the qmaster's. It is switched off, its address is wrong, or its
    firewall rejects the port.
  advice: If `ping` reaches the host, open ports 6444 and 6445 in its firewall.
  whose: site
  source: source/libs/comm/cl_tcp_framework.c
  example: '05/03/2024 10:00:01|  main|n1|E|commlib error: got select error (Network is unreachable)'

- id: sge-database-folder
  rule: datastore-failure
  needles: ['database directory ']
  pattern: database directory \S+ doesn't exist
  needs_name: true
  captures:
    path: database directory "?([^\s"]+)
  title: the folder of the qmaster's spool database is missing
  meaning: spooling_params in common/bootstrap names {path}, which does not exist on this host.
  advice: Mount or restore it. Run the master's installation only for a new cell, since it starts with an empty spool.
  whose: site
  in_logs: 0
  source: source/libs/spool/berkeleydb/msg_spoollib_berkeleydb.h
  example: 05/03/2024 10:00:01|  main|head|E|database directory /var/spool/sge/spooldb doesn't exist

- id: sge-too-many-groups
  rule: job-launch-failure
  needles: [the user already has too many group ids]
  title: a job's owner is in too many groups
  meaning: Grid Engine adds one group to track each job, and the owner is at the host's limit already.
  advice: Take the user out of some groups.
  whose: site
  in_logs: 0
  source: source/libs/uti/msg_utilib.h
  example: |-
    05/03/2024 10:00:01|  main|head|E|can't set additional group id (uid=0, euid=0): the user already has too many group ids

- id: sge-daemonize-failed
  rule: daemon-down
  needles: ['daemonize error: child exited before', 'daemonize error: timeout while waiting']
  title: a daemon stopped or stalled while it started
  meaning: >-
    The daemon ended, or did not report that it is ready. An execd stalls like this when it cannot reach the qmaster.
  advice: Start it with SGE_ND=1 in the environment, which keeps it in the foreground and shows the reason.
  whose: site
  in_logs: 0
  weight: symptom
  cases:
    - when: timeout while waiting
      title: a daemon stalled while it started
      meaning: >-
        The daemon did not report in time that it is ready. An execd stalls like this when it cannot reach the qmaster.
      example: 'daemonize error: timeout while waiting for daemonize state'
  source: source/libs/uti/msg_utilib.h
  example: 'daemonize error: child exited before sending daemonize state'
