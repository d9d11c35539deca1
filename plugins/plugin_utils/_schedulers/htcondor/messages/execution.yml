# Why a job did not start or did not finish, outside the lists of codes.

- id: condor-renamed-executable
  rule: job-launch-failure
  needles: [condor_exec.exe]
  pattern: |-
    ^(?!.*Failed to execute|.*(?:reading from|failed to send)).*(?:condor_exec\.exe.{0,200}(?:not found|No such file|cannot execute|bad interpreter)|(?:can't open file|cannot (?:open|access)) \S*condor_exec\.exe)
  captures:
    said: 'condor_exec\.exe[''"]?: (?:line \d+: |\d+: )?(.+)'
  title: the job's own script or program cannot find something on the execute host
  meaning: >-
    condor_exec.exe is the job's executable, under the name that HTCondor gives it in the scratch folder. It failed
    with: {said|a missing file}. The execute host has other paths and another environment than the submit host.
  advice: >-
    Use full paths, and list what the job needs in transfer_input_files. With a shared file system, set
    transfer_executable = false.
  whose: user
  in_logs: 0
  cases:
    - when: 'exec: \S*condor_exec\.exe: not found'
      title: the job's executable is not found inside its container
      meaning: >-
        The wrapper or container that starts the job cannot find condor_exec.exe, which is the job's executable in the
        scratch folder. That folder is not mounted there or is not the working directory, or the script's interpreter
        is missing.
      advice: Check the container's bind mounts and SINGULARITY_TARGET_DIR, and the first line of the script.
      example: 'wrapper: 3: exec: ./condor_exec.exe: not found'
  source: src/condor_starter.V6.1/os_proc.cpp
  example: '/var/lib/condor/execute/dir_7/condor_exec.exe: line 3: solver: command not found'

- id: condor-job-wrapper
  rule: job-launch-failure
  needles: [The job wrapper failed to execute the job, Cannot find/execute USER_JOB_WRAPPER]
  captures:
    said: 'execute the job: (.+)'
  title: the site's job wrapper could not start the job
  meaning: 'USER_JOB_WRAPPER on the execute host failed before the job ran: {said|it is missing or not executable}.'
  advice: Read that script, and run it by hand on the execute host.
  whose: site
  in_logs: 0
  source: src/condor_starter.V6.1/user_proc.cpp
  example: 'Error from slot1@n1: The job wrapper failed to execute the job: no widget'

- id: condor-image-architecture
  rule: job-launch-failure
  needles: [not compatible with this machine]
  pattern: Image Architecture
  captures:
    name: Image Architecture (\S+)
  title: the container image is built for another processor
  meaning: The image is for {name|another architecture}, which the execute host cannot run.
  advice: Build the image for the pool's architecture, as with `docker build --platform linux/amd64`.
  whose: user
  in_logs: 0
  source: src/condor_starter.V6.1/docker_proc.cpp
  example: 'DockerProc::StartJob(): Image Architecture arm64 not compatible with this machine.'

- id: condor-apptainer-failed
  rule: job-launch-failure
  needles: [Apptainer runtime failed to start]
  title: the container of a job did not start
  meaning: >-
    Apptainer ended before it ran the job. The image is unusable, a bind path is missing, or the host forbids user
    namespaces.
  advice: Read the job's error file and StarterLog, and try the image by hand on that host.
  whose: site
  in_logs: 0
  source: src/condor_starter.V6.1/os_proc.cpp
  example: 'Error from slot1@n1: Apptainer runtime failed to start'

- id: condor-owner-unusable
  rule: user-lookup-failure
  needles: ['Unable to switch to user: ', 'Bad or missing credential for user: ']
  captures:
    user: 'user: (\S+)'
  title: the schedd cannot act as the job's owner
  meaning: The account {user} is unknown on the submit host, or on Windows its password is not stored.
  advice: Run `id {user}` there. On Windows, the user runs `condor_store_cred add`.
  cases:
    - when: Bad or missing
      title: the password of a job's owner is not stored, or is wrong
      meaning: On Windows, the schedd needs the password of {user} to act as that user.
      example: 'Hold reason: Bad or missing credential for user: bob'
  whose: site
  in_logs: 0
  source: src/condor_schedd.V6/schedd.cpp
  example: 'Hold reason: Unable to switch to user: carol'

- id: condor-spooled-not-executable
  rule: job-launch-failure
  needles: [Spooled executable is not executable]
  title: the job's executable lacks its execute bit
  meaning: A job of the scheduler universe runs its file as it is, and that file may not be executed.
  advice: Run chmod +x on it, and submit again.
  whose: user
  in_logs: 0
  source: src/condor_schedd.V6/schedd.cpp
  example: 'Hold reason: Spooled executable is not executable!'

- id: condor-input-list
  rule: job-io-path-error
  needles: [Failed to expand transfer input list, in transfer input file list]
  captures:
    path: expand '([^']+)'
  title: a folder in transfer_input_files cannot be listed
  meaning: '{path|A folder that ends in a slash} is missing or unreadable on the submit host.'
  advice: Correct the path. It is relative to initialdir.
  whose: user
  in_logs: 0
  source: src/condor_utils/file_transfer.cpp
  example: 'condor_submit: Failed to expand ''data/'' in transfer input file list.'

- id: condor-transfer-symlink
  rule: job-io-path-error
  needles: [Transfer of symlinks to directories is not supported]
  title: the job's files include a link to a folder
  meaning: HTCondor does not transfer a symbolic link that leads to a folder.
  advice: Name the real folder, leave the link out of the transfer, or pack the files into an archive.
  whose: user
  in_logs: 0
  source: src/condor_utils/file_transfer.cpp
  example: 'Error from slot1@n1: Transfer of symlinks to directories is not supported.'

- id: condor-transfer-folder
  rule: job-io-path-error
  needles: [failed to create output directory, 'failed to create directory ']
  pattern: \b[A-Z_]{4,20} at \S+ failed to create
  captures:
    path: directory \(?([^\s):]+)
  title: a folder for the job's files cannot be created
  meaning: The transfer needs {path|a folder}, and could not make it.
  advice: Check the folder above it, and transfer_output_remaps.
  whose: user
  in_logs: 0
  source: src/condor_utils/file_transfer.cpp
  example: |-
    Error from slot1@n1: SHADOW at 192.0.2.1 failed to create directory /home/carol/out: Permission denied (errno 13)

- id: condor-scratch-pool-full
  rule: spool-disk-full
  needles: [Underlying thin pool is out of space]
  title: the volume for jobs' scratch folders is full
  meaning: The LVM thin pool of the execute host has no room, so the starter ended the job.
  advice: Enlarge the pool, or offer less disk to jobs.
  whose: site
  in_logs: 0
  source: src/condor_starter.V6.1/starter.cpp
  example: 'Error from slot1@n1: Underlying thin pool is out of space and not recovering'

- id: condor-job-not-found-there
  rule: node-down
  needles: [Job not found at execution machine]
  title: a job's starter died on the execute host
  meaning: >-
    The submit host reached the execute host again, and the job was no longer there. Its starter crashed or was
    killed, or the startd restarted. The job starts again elsewhere.
  advice: Read StarterLog, StartLog and `dmesg` on that host from that time. Look for the kernel's out-of-memory killer.
  whose: site
  in_logs: 0
  source: src/condor_shadow.V6.1/remoteresource.cpp
  example: |-
    024 (7.000.000) 05/03 10:00:01 Job reconnection failed
        Job not found at execution machine

- id: condor-job-signal
  rule: job-failed
  needles: ['Abnormal termination (signal ']
  captures:
    signal: \(signal (\d+)
  title: a job's program was killed by a signal
  meaning: The job started, and its program died of signal {signal}.
  advice: Read the job's error file, and compare its use of memory with its request.
  whose: user
  in_logs: 0
  source: src/condor_utils/condor_event.cpp
  example: |-
    005 (7.000.000) 05/03 10:00:01 Job terminated.
    	(0) Abnormal termination (signal 11)

- id: condor-job-exit
  rule: job-failed
  needles: ['Normal termination (return value ']
  pattern: return value [1-9]
  captures:
    status: 'return value (\d+)'
  title: a job's own program ended with an error
  meaning: HTCondor ran the job, and its program exited with status {status}.
  advice: Read the job's error file.
  cases:
    - when: 'return value 127\b'
      title: a job ended with status 127, which usually means that a program or library was not found
      meaning: >-
        Status 127 is how a shell reports a missing command or shared library. Often the execute host lacks software or
        a PATH that the submit host has.
      example: |-
        005 (012.000.000) 05/03 10:00:01 Job terminated.
        (1) Normal termination (return value 127)
    - when: 'return value 126\b'
      title: a job ended with status 126, which usually means that a file could not be executed
      meaning: Status 126 is how a shell reports a file without its execute bit, or in the wrong format.
      example: |-
        005 (012.000.000) 05/03 10:00:01 Job terminated.
        (1) Normal termination (return value 126)
  whose: user
  in_logs: 0
  source: src/condor_utils/condor_event.cpp
  example: |-
    005 (7.000.000) 05/03 10:00:01 Job terminated.
    	(1) Normal termination (return value 127)

- id: condor-job-removed-by-user
  rule: job-failed
  needles: ['via condor_rm (by user ']
  last_resort: true
  captures:
    user: by user ([^)\s]+)
  title: someone removed the job
  meaning: The job did not end by itself. {user}, or a program that runs as that user, removed it with condor_rm.
  advice: Ask that user. DAGMan and workflow tools remove their jobs when they stop.
  whose: user
  in_logs: 0
  source: src/condor_utils/condor_event.cpp
  example: |-
    009 (7.000.000) 05/03 10:00:01 Job was aborted.
    	via condor_rm (by user carol)

- id: condor-abort-quoted
  rule: job-failed
  needles: [Job was aborted, JobAbortedEvent, RemoveReason, Reason = "Removed, Reason = "Job removed]
  last_resort: true
  continues: 6
  captures:
    said: |-
      ^(?!.*via condor_rm)(?:.*Job was aborted[\w ]*\. (?!\.\.\.)(.+)|.*Reason['"]? ?[=:] ?['"](.+?)['"]|.*"Reason"><s>(.+?)</s>)
  title: the job was removed, and HTCondor gives a reason
  meaning: >-
    The job did not end by itself. It was removed with the reason "{said}". Such words come from a periodic_remove
    policy of the job or the site, or from the program that removed it.
  advice: Compare the reason with the job's periodic_remove, and with `condor_config_val -dump SYSTEM_PERIODIC_REMOVE`.
  whose: user
  in_logs: 0
  source: src/condor_utils/condor_event.cpp
  example: |-
    009 (7.000.000) 05/03 10:00:01 Job was aborted.
        The widget is stuck

- id: condor-hold-memory
  rule: job-memory-limit
  needles: ['Hold reason: ', HoldReason = ", put on hold]
  pattern: |-
    ^(?!.*(?:LastHoldReason|evaluated to|gone over (?:cgroup )?memory limit|emory usage exceeded|request_memory|[Dd]isk)).*(?:(?i:memory|\bRSS\b|\bRAM\b).{0,40}(?i:exceed|too (?:high|large|much)|greater than|higher than)|\b(?i:exceed\w*|too much|excessive|used more|over) .{0,30}(?i:memory))
  captures:
    said: (?:Hold reason:|HoldReason =|put on hold) "?(.+?)"?$
  title: a policy held a job for using too much memory
  meaning: 'The job passed a memory limit of the site or of its own policy. The reason is: {said}'
  advice: Raise request_memory with condor_qedit, and release the job.
  whose: user
  in_logs: 0
  source: a site's SYSTEM_PERIODIC_HOLD_REASON or WANT_HOLD_REASON
  example: 'Hold reason: Job used too much memory (9000 MB)'

- id: condor-mail-exit-status
  rule: job-failed
  needles: [exited normally with status]
  pattern: normally with status [1-9]
  needs_name: true
  captures:
    status: 'with status (\d+)'
  title: a job's own program ended with an error
  meaning: HTCondor ran the job, and its program exited with status {status}.
  advice: Read the job's error file.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/condor_utils/classad_helpers.cpp
  example: Condor job 12.0 exited normally with status 2
