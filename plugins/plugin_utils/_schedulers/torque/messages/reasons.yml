# Reasons that Torque gives after MSG=, or in a log. They say more than the error that carries them.

- id: torque-server-user-limit
  rule: job-table-full
  needles: [violates the global server limit of]
  captures:
    limit: limit of (\d+) jobs
  title: one user has as many jobs as the server allows
  meaning: >-
    max_user_queuable on the server allows {limit|only so many} jobs for each user, and this job would pass that. Each
    member of an array counts.
  advice: Submit fewer jobs at once, or raise max_user_queuable with qmgr.
  whose: user
  source: src/server/req_quejob.c
  example: |-
    qsub: submit error (Maximum number of jobs already in queue MSG=Job 7.head violates the global server limit of 50 jobs queued per user)

- id: torque-array-too-large
  rule: submission-refused
  needles: [Requested array size too large, Requested slot limit too large, Requested slot limit invalid]
  captures:
    limit: limit is (\d+)
  title: an array is larger than the server allows
  meaning: >-
    The array's size, or its slot limit after %, is above {limit|the limit} in max_job_array_size or max_slot_limit.
  advice: Split the array, or raise that setting with qmgr.
  whose: user
  in_logs: 0
  cases:
    - when: array size too large
      title: the array has more members than the server allows
      meaning: The range after -t has more members than max_job_array_size, which is {limit|set on the server}.
      example: 'qsub: submit error (Bad Job Array Request MSG=Requested array size too large, limit is 100)'
    - when: slot limit
      title: the array's slot limit is above the server's maximum
      meaning: The number after % in -t is above the server's max_slot_limit, which is {limit|lower}.
      advice: Give a smaller positive number after %.
      example: 'qsub: submit error (Bad Job Array Request MSG=Requested slot limit invalid, limit is 10)'
  source: src/server/req_quejob.c
  example: 'qsub: submit error (Requested array size too large, limit is 100)'

- id: torque-qdel-message
  rule: command-refused
  needles: [must have operator or manager privilege to use -m parameter]
  title: qdel was refused as if it used the privileged option -m
  meaning: >-
    Only operators and managers may add a message with -m. The server also says this when `qdel -t` is given an
    array's id without [], since the range then passes for a message.
  advice: Leave -m out. For a range of an array, write `qdel -t RANGE 'ID[]'`.
  whose: user
  in_logs: 0
  source: src/server/req_delete.c
  example: 'qdel: Unauthorized Request MSG=must have operator or manager privilege to use -m parameter 7.head'

- id: torque-not-an-array
  rule: command-refused
  needles: [isn't a job array but -t was specified, can only be applied to array jobs]
  title: an option for arrays was used on a plain job
  meaning: The job is no array, or its id lacks the [] that marks one.
  advice: Write the id as 'NUMBER[]', or leave the option out.
  whose: user
  in_logs: 0
  source: src/cmds/qdel.c
  example: 'qdel: Error: job id ''7.head'' isn''t a job array but -t was specified.'

- id: torque-queue-acl
  rule: authorization-denied
  needles: [group ACL is not satisfied, ACL rejected the submitting]
  captures:
    list: (both user and group|group|host|user) ACL
    user: user ([^\s,]+), queue
    queue: ', queue ([\w.-]*\w)'
  title: a queue's access list does not admit the job
  meaning: The {list} access list of the queue {queue|that was asked for} does not admit {user|the user}.
  advice: >-
    Use another queue, or add to its acl_users, acl_groups or acl_hosts. acl_groups checks only the primary group,
    unless acl_group_sloppy is set.
  whose: user
  in_logs: 0
  source: src/server/svr_jobfunc.c
  example: 'qsub: submit error (Unauthorized Request MSG=group ACL is not satisfied: user carol@login, queue fast)'

- id: torque-routed-only
  rule: submission-refused
  needles: [queue accepts only routed jobs]
  captures:
    queue: ', queue ([\w.-]*\w)'
  title: the queue takes jobs only from a routing queue
  meaning: '{queue|The queue} has from_route_only set, so jobs cannot be submitted to it directly.'
  advice: Submit to the routing queue that feeds it, usually by leaving out -q.
  whose: user
  in_logs: 0
  source: src/server/svr_jobfunc.c
  example: |-
    qsub: submit error (Access to queue is denied MSG=queue accepts only routed jobs, no direct submission: user carol@login, queue fast)

- id: torque-user-unknown
  rule: user-lookup-failure
  needles: [not located in user data base, in server group file]
  captures:
    name: user (\S+) not located|locate group (\S+)
  title: the server does not know the job's owner or group
  meaning: The server's host cannot look up {name|the user or group}.
  advice: Run `id` or `getent group` for it on the server, and add it or repair the directory service.
  whose: site
  in_logs: 0
  cases:
    - when: locate group
      title: the job names a group that the server does not know
      meaning: >-
        The job asks to run in the group {name}, and the server's host has no group of that name. Usually -W
        group_list is wrong.
      example: 'qsub: submit error (Bad GID for job execution MSG=cannot locate group lab in server group file)'
  source: src/server/geteusernam.c
  example: 'qsub: submit error (Bad GID for job execution MSG=cannot locate group lab in server group file)'

- id: torque-user-not-authorised
  rule: submit-host-not-trusted
  needles: ['could not authorize user ']
  captures:
    user: authorize user (\S+)
    host: authorize user \S+ from ([\w.-]*\w)
  title: the server does not trust the submitting host for that user
  meaning: >-
    This server is built for MUNGE. It refused a job of {user|the user} from {host|that host}, because neither
    authorized_users nor submit_hosts admits it.
  advice: If that user may submit from there, add USER@HOST to authorized_users with qmgr.
  whose: site
  in_logs: 0
  source: src/server/geteusernam.c
  example: 'qsub: submit error (Bad UID for job execution MSG=could not authorize user carol from login)'

- id: torque-node-not-free
  rule: job-launch-failure
  needles:
    - node not currently available
    - ''' is not currently available'
    - doesn't have enough execution slots remaining
  captures:
    node: '[Nn]ode ''?([\w.-]+)''? (?:to job|is not|doesn''t)'
    counts: '\((nps needed/free: [\d/]+(?:, gpus needed/free: [\d/]+)?)'
  title: the server finds no free slots on the node that the scheduler chose
  meaning: >-
    The scheduler sent a job to {node|a node}, but pbs_server counts its cores or GPUs as taken, or the node as down
    or offline. The counts are "{counts|-}". If that repeats on a node that is up, slots of earlier jobs may never
    have been freed.
  advice: >-
    Read the state in `pbsnodes {node}`, and compare its jobs with `qstat -rn`. If it lists jobs that are gone,
    restart pbs_server.
  whose: site
  in_logs: 0
  source: src/server/node_manager.c; the wording with counts is that of Torque 2
  example: |-
    qrun: Resource temporarily unavailable MSG=cannot allocate node 'n1' to job - node not currently available (nps needed/free: 4/0, gpus needed/free: 0/0)

- id: torque-too-few-free-nodes
  rule: job-waiting
  needles: [exceeds currently available cluster nodes]
  captures:
    asked: (\d+) requested
    free: (\d+) available
  title: too few nodes are free for the job
  meaning: Too few nodes are up, free and fit for the job. It needs {asked|-}, and the server finds {free|-}.
  advice: Look for nodes that are down or offline with `pbsnodes -l`. Otherwise the job must wait.
  whose: site
  in_logs: 0
  source: src/server/node_manager.c
  example: |-
    qrun: Resource temporarily unavailable MSG=job allocation request exceeds currently available cluster nodes, 2 requested, 1 available

- id: torque-job-file-not-created
  rule: spool-disk-full
  needles: ['cannot create job file ', cannot save job]
  captures:
    file: job file (/\S*[^\s)])
  title: a daemon cannot store a job
  meaning: >-
    The daemon could not write {file|the job's file}. pbs_server keeps it in server_priv/jobs, and a MoM in
    mom_priv/jobs.
  advice: Check the room, the free inodes and the owner of that folder.
  whose: site
  in_logs: 0
  source: src/server/req_quejob.c
  example: |-
    qsub: submit error (Can not save the job MSG=cannot create job file /var/spool/torque/server_priv/jobs/7.head.JB)

- id: torque-server-name-wrong
  rule: server-unreachable
  needles: [pbs_server daemon may not be running on host]
  captures:
    host: running on host ([\w.-]+)
  title: qsub cannot reach pbs_server on the host in server_name
  meaning: pbs_server is not running on {host|that host}, or the file server_name names the wrong host.
  advice: Compare the file server_name with the server's real name, and run `pgrep -a pbs_server` there.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/cmds/qsub_functions.c
  example: |-
    qsub: pbs_server daemon may not be running on host head or hostname in file '$TORQUEHOME/server_name' may be incorrect)

- id: torque-filter-rejects
  rule: submission-refused
  needles: [has been administratively rejected by the queueing system]
  title: the site's submit filter rejected the job
  meaning: >-
    qsub passes each script through the site's filter, which refused this one. The filter's own words, printed just
    before, name the rule that the job breaks.
  advice: Change the job as the filter says. SUBMITFILTER in torque.cfg names the filter.
  whose: user
  in_logs: 0
  preceded: 3
  cases:
    - when: '^(?P<said>.{8,}?) qsub: Your job has been admin'
      meaning: >-
        qsub passes each script through the site's filter, which refused this one. The words just before are "{said}".
      example: |-
        Ask for a widget.
        qsub: Your job has been administratively rejected by the queueing system.
  source: src/cmds/qsub_functions.c
  example: 'qsub: Your job has been administratively rejected by the queueing system.'

- id: torque-submit-group
  rule: user-lookup-failure
  needles: ['qsub: cannot validate submit group']
  title: the submit host does not know the user's group
  meaning: VALIDATEGROUP is set in torque.cfg, and the user's current group id has no name on this host.
  advice: Run `id` as that user on the submit host. Add the group, or repair the directory service.
  whose: site
  in_logs: 0
  source: src/cmds/qsub_functions.c
  example: 'qsub: cannot validate submit group.'

- id: torque-spool-full
  rule: spool-disk-full
  needles: [torque spool filesystem full]
  title: a node's spool is full
  meaning: >-
    The MoM finds no room in its spool, and reports the node as unusable. Jobs' output is kept there while they run.
  advice: Free room under the MoM's folders spool and undelivered.
  whose: site
  in_logs: 0
  source: src/resmom/mom_server.c
  example: 05/03/2024 10:00:01.000;01;   pbs_mom.9;Svr;pbs_mom;torque spool filesystem full

- id: torque-output-not-opened
  rule: job-io-path-error
  needles:
    - cannot open/create stdout/stderr file
    - cannot open job stderr/stdout files
    - could not open/create stdout/stderr files
  captures:
    path: stderr file '([^']+)'
  title: a node cannot create the job's output file
  meaning: >-
    The MoM could not open {path|the output file} as the job's owner, so the job did not start. The folder is missing,
    full or not writable.
  advice: Check that folder on the node. The MoM's spool must have mode 1777.
  whose: user
  in_logs: 0
  source: src/resmom/start_exec.c
  example: |-
    05/03/2024 10:00:01.000;01;   pbs_mom.9;Svr;pbs_mom;LOG_ERROR::open_std_file, cannot open/create stdout/stderr file '/var/spool/torque/spool/7.head.OU' (mode: 2001, keeping: FALSE)

- id: torque-cgroup-limit-not-set
  rule: job-launch-failure
  needles:
    - Could not set swap memory limits for
    - Could not set resident memory limits for
    - failed to add pid to all cgroups
    - Could not add process to cgroup
  title: the MoM cannot put a job under its cgroup limits
  meaning: >-
    The MoM could not write to the job's cgroup, so it did not start the job. A limit on swap needs swap accounting in
    the kernel.
  advice: Check that the cgroup v1 controllers are mounted. If the line speaks of swap, the kernel needs swapaccount=1.
  whose: site
  in_logs: 0
  cases:
    - when: swap memory limits
      title: the MoM cannot set a job's limit on swap
      meaning: >-
        The MoM could not write the limit on memory and swap to the job's cgroup, so it did not start the job. Usually
        the kernel has no swap accounting.
      example: |-
        05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::set_job_cgroup_memory_limits, Could not set swap memory limits for 7.head.
    - when: resident memory limits
      title: the MoM cannot set a job's memory limit
      meaning: >-
        The MoM could not write the memory limit to the job's cgroup, so it did not start the job. The memory
        controller is missing, or the kernel refused the value.
      example: |-
        05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::set_job_cgroup_memory_limits, Could not set resident memory limits for 7.head.
    - when: add (?:pid|process) to
      title: the MoM cannot move a job's process into its cgroups
      meaning: The kernel refused the process. The job's cgroup is missing, or its cpuset has no cores or memory.
      example: |-
        05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::TMomFinalizeChild, Could not add process to cgroup. Job id 7.head
  source: src/resmom/start_exec.c
  example: |-
    05/03/2024 10:00:01.000;01;   pbs_mom.9;Svr;pbs_mom;LOG_ERROR::set_job_cgroup_memory_limits, Could not set swap memory limits for 7.head.

- id: torque-server-lock
  rule: daemon-down
  needles: [could not create lock on file ', Could not acquire HA flock]
  title: another pbs_server holds the server's lock
  meaning: >-
    With high availability, the standby server waits for server.lock, and logs this all the time. It is a fault only
    if no server is active. Then the shared file system may not support locks.
  advice: Run `qstat -B` to see whether a server answers. Do not remove the lock file while one runs.
  whose: site
  in_logs: 0
  weight: remark
  source: src/server/pbsd_main.c
  example: 'PBS_Server: ALERT could not create lock on file ''/var/spool/torque/server_priv/server.lock'''

- id: torque-trqauthd-twice
  rule: daemon-down
  needles: [trqauthd may already be running]
  title: trqauthd finds its socket taken
  meaning: Another trqauthd runs already, or one that died left its socket file behind.
  advice: If `pgrep -a trqauthd` shows none, remove the socket that the message names, and start it again.
  whose: site
  in_logs: 0
  source: src/daemon_client/trq_auth_daemon.c
  example: |-
    trqauthd unix domain file /tmp/trqauthd-unix already bound.
     trqauthd may already be running

- id: torque-momctl-failed
  rule: node-down
  needles: ['ERROR: query[']
  pattern: failed on \S+
  captures:
    node: failed on ([\w.-]+)
  title: momctl gets no answer from a MoM
  meaning: pbs_mom on {node} is not running, port 15003 is blocked, or the MoM does not trust the host that asks.
  advice: Run momctl as root on that node itself, and check $pbsserver and $pbsclient in its configuration.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/momctl/momctl.c
  example: 'ERROR:    query[0] ''diag3'' failed on n1 (errno=0 - Success : 5 - Input/output error)'

- id: torque-server-not-trusted
  rule: authentication-failure
  needles: ['Conn to ']
  pattern: Fail\. Conn \d+ not authorized
  title: trqauthd could not vouch for a client
  meaning: >-
    trqauthd could not check the client, could not reach the server, or was refused by it. The error number tells
    which.
  advice: Read trqauthd's log and the server's log from that time.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/lib/Libifl/trq_auth.c
  example: 'trqauthd: Conn to head port 15001 Fail. Conn 40001 not authorized (Err Num 15008)'
