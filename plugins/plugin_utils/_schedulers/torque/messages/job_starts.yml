---
# Why Torque did not start a job, or ended it.

- id: torque-copy-gave-up
  rule: job-io-path-error
  needles: ['giving up after ']
  pattern: command '.*' failed with status=\d+, giving up
  captures:
    program: command '(\S+)
    target: (\S+)' failed with status
    status: status=(\d+), giving
  title: a node cannot copy a job's output or staged file
  meaning: >-
    {program|The copy command} ended with status {status} each time that it was to copy a job's file to {target|its
    destination}. Usually the job's owner cannot log in there without a password, or the folder is missing or not
    writable.
  advice: Run that command on the node as the job's owner. On shared file systems, add `$usecp` to mom_priv/config.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [pbs-output-not-copied]
  source: src/resmom/requests.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::sys_copy, command '/usr/bin/scp -rpB /var/spool/torque/spool/7.head.OU bob@login:/home/bob/a.o7' failed with status=1, giving up after 4 attempts

- id: torque-array-dependency-failed
  rule: job-held
  needles: [deleted because its dependency of array]
  captures:
    array: dependency of array (\S+)
  title: a job was deleted, because the array that it depends on did not end as required
  meaning: >-
    Too few members of {array|the array} can still end as the dependency requires. With afterokarray, one failed
    member is enough.
  advice: Look at the members' exit statuses. With afteranyarray, the job runs either way.
  whose: user
  in_logs: 0
  source: src/server/req_register.c
  example: |-
    PBS Job Id: 7.head
    Job 7.head deleted because its dependency of array 6[].head can never be satisfied

- id: torque-commit-timeout
  rule: job-launch-failure
  needles: [child commit request timed-out for job]
  title: a node's MoM did not confirm a job's start within tcp_timeout
  meaning: >-
    The server sent the job, and gave up waiting for the MoM's answer. The node or its prologue is slow, or
    tcp_timeout is too short.
  advice: Time the prologue on that node, and compare it with tcp_timeout in `qmgr -c 'list server'`.
  whose: site
  in_logs: 0
  source: src/server/svr_movejob.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_WARNING::send_job, child commit request timed-out for job 7.head, increase tcp_timeout?

- id: torque-commit-failed
  rule: job-launch-failure
  needles:
    - send_job commit failed, rc=
    - child failed in commit request for job
    - child failed in previous commit request
    - child failed and will not retry job
  fallback: true
  captures:
    said: commit failed, rc=-?\d+ \((?!N/A)(.+)\)
  title: the server could not finish sending a job
  meaning: >-
    The server was sending the job to its first node, or more rarely to another server, and that failed. The error was
    "{said|-}".
  advice: Read the MoM's log on the job's first node at that time.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/server/svr_movejob.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_WARNING::send_job, send_job commit failed, rc=15012 (start failed on node n1)

- id: torque-send-not-connected
  rule: node-down
  needles: ['send_job failed to ']
  pattern: send_job failed to .*port \d
  captures:
    node: failed to host ([\w.-]*\w)
  title: the server cannot connect to the node that is to run a job
  meaning: >-
    pbs_server could not open a connection to the MoM on {node|the job's first node}. It is not running, or a firewall
    blocks its port.
  advice: Check pbs_mom there, and port 15002.
  whose: site
  in_logs: 0
  source: src/server/svr_movejob.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::send_job, send_job failed to host n1, a010009 port 15002

- id: torque-limit-not-set
  rule: job-launch-failure
  needles: [Job start failed. Can't set]
  captures:
    limit: Can't set "([^"]+)" limit
    said: '" limit: (.*[^.])'
  title: a node cannot apply one of the job's limits
  meaning: >-
    The MoM could not set the job's limit {limit|on a resource}, and did not start it. Its reason is "{said|-}".
  advice: Check that value in the job's request, and the MoM's own hard limits in /proc/PID/limits.
  whose: site
  in_logs: 0
  source: src/resmom/linux/mom_mach.c
  example: |-
    PBS Job Id: 7.head
    Job start failed. Can't set "pvmem" limit: System error.

- id: torque-script-not-executable
  rule: job-launch-failure
  needles: ['execv of ']
  pattern: execv of \S*(?:pro|epi)log\S* failed
  captures:
    script: execv of (\S+) failed
  title: a prologue or epilogue cannot be executed
  meaning: >-
    The MoM could not execute {script}. Usually its #! line is missing, names a missing interpreter, or has a Windows
    line end. Otherwise its mode or its mount does not allow execution.
  advice: Check the first line and the mode of that script on the node.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/resmom/prolog.c
  example: 'execv of /var/spool/torque/mom_priv/prologue failed: Exec format error'

- id: torque-prologue-timeouts
  rule: job-launch-failure
  needles: [increase $prologalarm or investigate prolog]
  captures:
    seconds: timeouts \((\d+) seconds
  title: the node's prologue or epilogue has run out of time
  meaning: Since the MoM started, such a script has taken longer than the {seconds|allowed} seconds of $prologalarm.
  advice: Time the script by hand on that node. It often waits for a hung mount.
  whose: site
  in_logs: 0
  source: src/resmom/mom_main.c
  example: |-
    WARNING:  3 prolog timeouts (300 seconds) detected since start up - increase $prologalarm or investigate prolog

- id: torque-too-many-groups
  rule: user-lookup-failure
  needles: [too many group entries]
  needs_name: true
  title: the node cannot load the groups of the job's owner
  meaning: >-
    The MoM could not build the user's list of groups, so the job does not start. It prints these words for any failure
    of that step. The lookup failed, or the user is in more groups than the system allows.
  advice: Run `id USER` on that node, and read the line above in the MoM's log.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: 05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;too many group entries

- id: torque-tmpdir-not-made
  rule: job-launch-failure
  needles: [Unable to make job transient directory]
  captures:
    folder: 'transient directory: (\S+)'
  title: the node cannot create the job's temporary folder
  meaning: >-
    The MoM could not create {folder|the job's folder under $tmpdir} as the job's owner. The folder above it is
    missing, full or not writable for users.
  advice: Check $tmpdir in mom_priv/config. Every job's owner must be able to create a folder there.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::TMakeTmpDir, Unable to make job transient directory: /scratch/7.head

- id: torque-job-runs-already
  rule: job-state-stale
  needles: ['cannot queue new job, job exists and is running']
  title: the server sent a job to a node that runs it already
  meaning: >-
    The MoM refused a second copy of the job. Usually the server timed out on the first start, which had succeeded,
    and queued the job again.
  advice: >-
    Check the job on that node before it starts elsewhere, and compare tcp_timeout with the time that a start takes.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/resmom/mom_req_quejob.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::req_quejob, cannot queue new job, job exists and is running

- id: torque-job-survives-deletion
  rule: job-state-stale
  needles: ['still exists, sending a SIGKILL']
  title: a deleted job has not ended, so the server kills it again
  meaning: >-
    The job is still there after its deletion. Its node does not answer, or one of its processes cannot be killed.
  advice: Check the job's first node, and look there for processes in state D.
  whose: site
  in_logs: 0
  source: src/server/req_delete.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::job nanny, exiting job '7.head' still exists, sending a SIGKILL

- id: torque-gpus-not-free
  rule: job-launch-failure
  needles: [could not locate requested gpu resources]
  captures:
    request: gpu resources '([^']+)'
  title: the server finds no free GPUs for a job on the chosen nodes
  meaning: >-
    The server could not assign the GPUs for {request|the job}. It counts them as taken, or the nodes have fewer.
  advice: Compare gpus and gpu_status in `pbsnodes` with the jobs that run there.
  whose: site
  in_logs: 0
  source: src/server/node_manager.c of Torque 4
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;could not locate requested gpu resources 'n1:gpus=2' (node_spec failed)

- id: torque-task-manager-lost
  rule: job-launch-failure
  needles: ['Event poll failed, error TM_']
  captures:
    error: error (TM_\w+)
  title: pbsdsh lost its connection to the job's MoM
  meaning: >-
    pbsdsh waited for its tasks, and the MoM's task manager failed with {error}. Usually the MoM was restarted, or the
    job was being ended.
  advice: Read the MoM's log on the job's first node at that time.
  whose: site
  in_logs: 0
  source: src/cmds/pbsdsh.c
  example: 'pbsdsh: Event poll failed, error TM_ENOTCONNECTED'

- id: torque-no-submit-host
  rule: submission-refused
  needles: [Job missing PBS_O_HOST value, MSG=source host not specified]
  title: the job does not say from which host it was submitted
  meaning: >-
    The server checks the owner against PBS_O_HOST, and the job lacks that variable. qsub sets it, so the job probably
    came from a program that submits through the library.
  advice: Have that program put PBS_O_HOST into the job's Variable_List.
  whose: site
  in_logs: 0
  source: src/server/geteusernam.c
  example: 05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;Job missing PBS_O_HOST value
