---
- id: torque-array-file-damaged
  rule: datastore-failure
  needles: [Bad data reading job array from file, could not recover array-struct from file]
  title: an array's file is damaged
  meaning: The server cannot read a file in server_priv/arrays, so that array is lost.
  advice: Copy server_priv, move the file away while the server is stopped, and submit the array again.
  whose: site
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;PBS_Server.9;Svr;PBS_Server;Bad data reading job array from file

- id: torque-out-of-memory
  rule: server-overloaded
  needles: [Error allocating memory - out of memory]
  title: a daemon ran out of memory
  meaning: It could not get memory for a request.
  advice: Check `free -m` and the daemon's size. A lower keep_completed makes the server hold fewer jobs.
  whose: site
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;PBS_Server.9;Svr;PBS_Server;Error allocating memory - out of memory

- id: torque-no-threads
  rule: server-overloaded
  needles: [Error creating thread, Could not start accept thread, Could not create HA Lock Thread]
  title: a daemon cannot start another thread
  meaning: It has reached its limit on processes, or is out of memory.
  advice: Compare max_threads with TasksMax and LimitNPROC of its service.
  whose: site
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;PBS_Server.9;Svr;PBS_Server;Error creating thread

- id: torque-cannot-listen
  rule: daemon-down
  needles:
    - Error listening on socket
    - Failed to start listener for pbs_server
    - init_network failed unix domain socket
  title: a daemon cannot listen on its port
  meaning: Another process has the port or socket. It is often an earlier copy of the daemon.
  advice: Find it with `ss -ltnp`. The server uses port 15001, and the MoM 15002 and 15003.
  whose: site
  weight: symptom
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;PBS_Server.9;Svr;PBS_Server;Error listening on socket

- id: torque-tmpdir-taken
  rule: job-launch-failure
  needles: [tmpdir owned by another user, tmpdir exists but is not a directory]
  title: the job's temporary folder exists already, and is not the job's
  meaning: Under $tmpdir, a file or another user's folder has the job's name.
  advice: Look at it on that node, and move it away.
  whose: site
  cases:
    - when: owned by another user
      title: the job's temporary folder exists already, and belongs to another user
      meaning: >-
        Under $tmpdir, another user's folder has the job's id as its name. It may be left from an earlier job with
        that id.
      example: 05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;tmpdir owned by another user
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;pbs_mom.9;Svr;pbs_mom;tmpdir owned by another user

- id: torque-tmpdir-failed
  rule: job-launch-failure
  needles: [cannot create tmpdir, tmpdir cannot be named for job]
  title: the node cannot create the job's temporary folder
  meaning: The folder in $tmpdir is missing, full or not writable.
  advice: Check $tmpdir in mom_priv/config, and that folder's mode and free space.
  whose: site
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;pbs_mom.9;Svr;pbs_mom;cannot create tmpdir for job

- id: torque-demux-sockets
  rule: job-launch-failure
  needles: [cannot open demux sockets]
  title: the job's first node cannot open sockets for the other nodes' output
  meaning: The MoM has run out of open files or ports.
  advice: Check its open files against `ulimit -n`.
  whose: site
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;pbs_mom.9;Svr;pbs_mom;cannot open demux sockets

- id: torque-frequency-fixed
  rule: job-launch-failure
  needles: [The cpu frequency for this node can not be modified, Unable to read base frequency file]
  title: the node cannot change its CPU frequency
  meaning: The job asks for cpuclock, and the node's kernel offers no usable cpufreq files.
  advice: Leave out cpuclock, or load a cpufreq driver on that node.
  whose: site
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;pbs_mom.9;Svr;pbs_mom;The cpu frequency for this node can not be modified

- id: torque-frequency-unavailable
  rule: job-request-unsatisfiable
  needles: [Requested governor or frequency is not available, No matching frequency available]
  title: the node lacks the CPU frequency or governor that the job asks for
  meaning: The value of cpuclock is not among those that the kernel offers.
  advice: Choose one from `cpupower frequency-info` on that node.
  whose: user
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;pbs_mom.9;Svr;pbs_mom;Requested governor or frequency is not available

- id: torque-empty-cpuset
  rule: job-launch-failure
  needles: [The cpuset or memset indices are not set, A req for this host was not found]
  title: the job reached a node without any cores assigned there
  meaning: The server's placement has nothing for this host, so the MoM cannot fill the job's cgroup.
  advice: Check that the node's name in server_priv/nodes is the one that the MoM uses for itself.
  whose: site
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;pbs_mom.9;Svr;pbs_mom;The cpuset or memset indices are not set

- id: torque-gpu-not-initialised
  rule: job-launch-failure
  needles: [NVIDIA GPU not initialized, Not using Nvidia gpu support even though built with]
  title: the MoM cannot use the NVIDIA driver
  meaning: The driver or its NVML library was not ready when the MoM started.
  advice: If the node has GPUs, make `nvidia-smi` work there, then restart pbs_mom.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;pbs_mom.9;Svr;pbs_mom;NVIDIA GPU not initialized

- id: torque-gpu-unsupported
  rule: job-launch-failure
  needles: [Unsupported device version]
  title: the GPU or its driver is too old or too new for this MoM
  meaning: The MoM cannot manage that device.
  advice: Compare the driver with the NVML that Torque was built against.
  whose: site
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;pbs_mom.9;Svr;pbs_mom;Unsupported device version

- id: torque-group-entry
  rule: user-lookup-failure
  needles: [Bad group entry]
  title: the node cannot look up the job's group
  meaning: The group is not in the node's group database.
  advice: Run `id USER` and `getent group GROUP` on that node.
  whose: site
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;pbs_mom.9;Svr;pbs_mom;Bad group entry

- id: torque-server-cannot-spool
  rule: spool-disk-full
  needles: [cannot write job command file]
  pattern: '\bqsub: (?!.*REJHOST=)'
  title: the server cannot write a new job's script to its spool
  meaning: >-
    The server could not write to server_priv/jobs. The disk that holds its spool is probably full. Only old servers,
    such as Torque 2.5, say it in these words.
  advice: Run `df -h` and `df -i` on Torque's spool on the server. Old files in server_logs often fill it.
  whose: site
  source: src/server/req_quejob.c
  example: 'qsub: PBS server internal error MSG=cannot write job command file'

- id: torque-cannot-spool
  rule: spool-disk-full
  needles: [cannot write job command file]
  pattern: 'REJHOST=|^(?!.*\bqsub: )'
  captures:
    node: REJHOST=([\w.-]+)
  subject: node
  title: a node cannot write the job's script to its spool
  meaning: >-
    The MoM on {node|the job's first node} could not write to mom_priv/jobs. That node's disk is probably
    full.
  advice: Run `df -h` and `df -i` on Torque's spool on that node.
  whose: site
  source: src/resmom/mom_req_quejob.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.9;Svr;pbs_mom;Reject reply code=15013(PBS server internal error REJHOST=n1 MSG=cannot write job command file)

- id: torque-checkpoint-incomplete
  rule: job-failed
  needles: [not all tasks could checkpoint]
  title: only some of the job's tasks were checkpointed
  meaning: The checkpoint cannot be used to restart the job.
  advice: Read the output of the MoM's $checkpoint_script.
  whose: site
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;pbs_mom.9;Svr;pbs_mom;not all tasks could checkpoint

- id: torque-cleaned-out
  rule: job-state-stale
  needles: [unknown job id after clean init]
  title: a node reports a job that the server forgot at a clean start
  meaning: The server was started with `-t cold` or `-t create`, which drops all jobs.
  advice: Check the node for that job's processes, and submit it again.
  whose: site
  in_logs: 0
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;pbs_mom.9;Svr;pbs_mom;unknown job id after clean init

- id: torque-reserved-ports
  rule: server-overloaded
  needles: [cannot bind to reserved port, could not bind a reserve port]
  title: the host has no free port below 1024
  meaning: Torque opens each connection from a privileged port, and a burst has used them all.
  advice: Pause between submissions or use arrays, and look for clients that poll in a loop.
  whose: site
  in_logs: 20
  overruled_by: [torque-iff-not-setuid]
  source: src/include/pbs_error_db.h
  example: 05/03/2024 10:00:01;0001;PBS_Server.9;Svr;PBS_Server;cannot bind to reserved port
