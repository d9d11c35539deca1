---
- id: slurm-output-not-opened
  rule: job-io-path-error
  needles:
    - Could not open stdout file
    - Could not open stderr file
    - Could not open stdin file
    - Could not open output file
    - Could not open error file
    - could not open output file
  pattern: ^(?!.*(?:, retrying|Retrying after successful))
  captures:
    path: file '?(/[^\s:']+)
  title: the job's output file cannot be created on the node
  meaning: >-
    Slurm could not open {path|the job's output or input file}, so the job failed at once and left no output. Its folder
    is not writable for the user on the node, or is not mounted there. Before 23.02, Slurm does not create a missing
    folder either.
  advice: Create the folder before submitting, and submit from a file system that the nodes have.
  inner:
    ENOENT:
      title: the folder of the job's output file does not exist on the node
      meaning: >-
        Slurm could not open {path|the job's output file}, because its folder is missing on the node, so the job failed
        at once. The folder was not created before the job was submitted, or is not on a shared file system.
    EACCES:
      title: the job's owner may not write the job's output file
      meaning: >-
        On the node, the user may not write {path|the output file} or its folder, so the job failed at once and left no
        output.
      advice: Submit from a folder that the user may write to, or give --output another path.
  cases:
    - when: stdin file
      title: the job's input file cannot be opened on the node
      meaning: >-
        Slurm could not open {path|the file} for the job's standard input, so the job failed at once. That comes from -i
        or --input.
      advice: Correct --input, or leave it out.
      reads_inner_error: true
      example: 'slurmstepd: error: Could not open stdin file /home/bob/in.txt: No such file or directory'
    - when: Is a directory
      title: the job's output is set to a folder, where Slurm needs a file
      meaning: The value of --output or --error is {path|a folder}, so the job failed at once.
      advice: Add a file name, such as %j.out.
      example: 'slurmstepd: error: Could not open stdout file /home/bob/logs/: Is a directory'
  whose: user
  source: src/slurmd/slurmstepd/io.c
  example: |-
    [2025-03-04T10:00:01.123] [13.batch] error: Could not open stdout file /closed/out: No such file or directory
    [2025-03-04T10:00:01.123] [13.batch] error: _fork_all_tasks: IO setup failed: Slurmd could not connect IO

- id: slurm-workdir-missing
  rule: job-io-path-error
  needles: [couldn't chdir to, unable to change directory to work directory]
  captures:
    path: chdir to .(/[^\s']+)
  title: the job's working directory does not exist on the node, or is closed to the user
  meaning: >-
    The job could not enter {path|the folder that it was submitted from}, and runs in /tmp instead. The folder is not on
    a shared file system, or that is not mounted on the node.
  advice: Mount it on the node, or submit from a shared folder or with --chdir.
  inner:
    ENOENT:
      title: the job's working directory does not exist on the node
      meaning: >-
        The node has no {path|folder like the one that the job was submitted from}, so the job runs in /tmp instead. The
        folder is not on a shared file system, or that is not mounted on the node.
    EACCES:
      title: the job's owner may not enter the working directory on the node
      meaning: On the node, {path|the folder} or one above it is closed to the user, so the job runs in /tmp instead.
      advice: Check the folder's owner and mode on the node, and that the user has the same ids there.
  whose: user
  overruled_by: [slurm-container-workdir-missing]
  source: src/slurmd/slurmstepd/mgr.c
  example: 'slurmstepd: error: couldn''t chdir to `/home/alice/run'': No such file or directory: going to /tmp instead'

- id: slurm-script-not-run
  rule: job-launch-failure
  needles: ['/slurm_script:']
  pattern: 'execve\(\): \S+/slurm_script: (?:No such|Permission)'
  captures:
    path: 'execve\(\): ([^\s:]+)'
  title: a node cannot execute the job's script from SlurmdSpoolDir
  meaning: >-
    slurmd copies the script to {path|its spool folder}, and the job could not run it there. The folder is closed to
    users, mounted noexec, cleaned or hidden by a private /tmp, or the interpreter on the script's first line is
    missing.
  advice: 'Give SlurmdSpoolDir mode 755 on a local file system outside /tmp, and check the script''s #! line.'
  reads_inner_error: false
  whose: site
  overruled_by: [slurm-interpreter-missing]
  source: src/slurmd/slurmstepd/task.c
  example: 'slurmstepd: error: execve(): /var/spool/slurmd/job00007/slurm_script: Permission denied'
  cases:
    - when: 'execve\(\): /(?:var/)?tmp/\S+/slurm_script: No such'
      title: the job does not find its script, because SlurmdSpoolDir is in a temporary folder
      meaning: >-
        slurmd copies the script to {path|its spool folder}, and the job does not see it there. Usually the job has a
        private /tmp that hides it, or something has cleaned the folder.
      advice: Move SlurmdSpoolDir to a local folder such as /var/spool/slurmd, while no job runs on the node.
      example: 'slurmstepd: error: execve(): /tmp/spool/job00007/slurm_script: No such file or directory'
    - when: 'slurm_script: Permission denied'
      title: the job's user may not enter SlurmdSpoolDir or execute from it
      meaning: >-
        slurmd copies the script to {path|its spool folder}, and runs it as the job's owner. That folder or one above it
        is closed to ordinary users, or is mounted noexec.
      example: 'slurmstepd: error: execve(): /var/spool/slurmd/job00007/slurm_script: Permission denied'

- id: slurm-user-has-no-name
  rule: user-lookup-failure
  needles: [cannot find name for user ID, I have no name!@, 'getpwuid(): uid not found', No user exists for uid]
  needs_name: true
  captures:
    uid: (?:user ID|not found:|for uid) (\d+)
  title: the compute node has no account for the job's user
  meaning: >-
    The job runs under the uid {uid|of its owner}, and the node or container cannot find a name for it. The user is
    missing from its passwd and group files, or LDAP or SSSD does not work there.
  advice: Run `id USER` on the node. Add the account with the same ids, or repair the directory service.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: The shell, id, ssh and Python, in a job
  example: |-
    $ srun --pty bash
    /usr/bin/id: cannot find name for user ID 1500

- id: slurm-controller-prolog-killed-job
  rule: hook-failure
  needles: ['PrologSlurmctld failed, job killed']
  title: the site's PrologSlurmctld script failed, so the job was killed
  meaning: >-
    The controller runs that script before each job. It ended with an error, and a job that cannot be requeued is then
    cancelled.
  advice: Find its exit status in slurmctld's log, and run it by hand as SlurmUser.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/slurmctld/prep_slurmctld.c
  example: 'srun: PrologSlurmctld failed, job killed'

- id: slurm-task-script-not-run
  rule: hook-failure
  needles: [']: access denied']
  pattern: Could not run .*\[
  captures:
    path: '\[(/[^\]]+)\]: access'
  title: the job's user may not execute the task prolog or epilog
  meaning: slurmstepd runs {path|the script} as the job's owner, who has no right to execute it.
  advice: Make the script and its folders readable and executable for all users.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/slurmd/slurmstepd/mgr.c
  example: 'slurmstepd: error: Could not run slurm task_prolog [/etc/slurm/task.sh]: access denied'

- id: slurm-srun-prolog-not-run
  rule: hook-failure
  needles: [Failed to execute srun prolog/epilog script]
  title: srun cannot run its prolog or epilog script
  meaning: The script of SrunProlog, SrunEpilog, --prolog or --epilog cannot be executed on the host where srun runs.
  advice: Check its path and mode on that host.
  whose: site
  in_logs: 0
  source: src/srun/srun_job.c
  example: 'srun: error: Failed to execute srun prolog/epilog script: Exec format error'

- id: slurm-user-switch-failed
  rule: job-launch-failure
  needles:
    - _become_user failed
    - _become_user seteuid
    - _become_user setegid
    - 'error: sete{u/g}id('
    - 'error: drop_privileges:'
    - Unable to drop privileges
  title: slurmstepd cannot become the job's user
  meaning: >-
    The kernel refused the change of user or groups. Usually slurmd does not run as root, or runs in a container that
    lacks those ids.
  advice: Run slurmd as root, with the job's uid and gid mapped if it is in a container.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/slurmd/slurmstepd/mgr.c
  example: 'slurmstepd: error: _become_user failed: Operation not permitted'

- id: slurm-selinux-context-refused
  rule: job-launch-failure
  needles: [Failed to set SELinux context to, Built without SELinux support but context was specified]
  title: the node cannot give the job its SELinux context
  meaning: The policy does not allow that context, or this Slurm was built without SELinux.
  advice: Check the job's --context and the node's audit log.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/slurmd/slurmstepd/mgr.c
  example: 'slurmstepd: error: Built without SELinux support but context was specified'

- id: slurm-terminal-not-made
  rule: job-launch-failure
  needles: ['error: stdin openpty:', ': stdout openpty:']
  title: the node cannot open a terminal for the task
  meaning: --pty and --unbuffered need a pseudo-terminal. /dev/pts is not mounted properly on the node, or none is left.
  advice: Check the mount of /dev/pts and kernel.pty.max on the node.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/slurmd/slurmstepd/io.c
  example: 'slurmstepd: error: stdin openpty: No such device'

- id: slurm-terminal-port-closed
  rule: job-launch-failure
  needles: [slurm_open_stream(pty_conn), slurm_open_msg_conn(pty_conn)]
  captures:
    address: \(pty_conn\) ([\w.:-]+),
  title: the node cannot connect back to srun for an interactive terminal
  meaning: >-
    srun listens on a port of the submit host. A firewall blocks it, or the node has the wrong address for that host.
    The node tried {address|-}.
  advice: Set SrunPortRange, and allow those ports from the nodes to the submit hosts.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/slurmd/slurmstepd/io.c
  example: 'slurmstepd: error: slurm_open_stream(pty_conn) 192.0.2.1,40123: Connection timed out'

- id: slurm-step-aborted-at-launch
  rule: job-launch-failure
  needles: [aborted before step completely launched]
  title: the step was ended before all its tasks had started
  meaning: One node failed to start its tasks, or the job was cancelled at that moment.
  advice: Read the lines above it, and slurmd's log on the job's nodes.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-task-not-launched
    - slurm-cancelled
    - slurm-cpu-binding
    - slurm-launch-timed-out
    - slurm-srun-not-reached
    - slurm-time-limit
  source: src/srun/launch.c
  example: 'srun: StepId=7.0 aborted before step completely launched.'

- id: slurm-step-missing-on-node
  rule: job-failed
  needles:
    - Aborting, step missing and io error on node
    - Aborting, io error and missing step on node
    - Aborting, can not test connection to node
  title: a node lost the step, so srun gave up
  meaning: >-
    The node no longer has the step, and its connection to srun is broken. Usually it rebooted, or slurmstepd there was
    killed.
  advice: Read slurmd's log and the kernel's log on that node.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: symptom
  source: src/api/step_launch.c
  example: 'srun: error: Aborting, io error and missing step on node 2'

- id: slurm-stray-connection-to-srun
  rule: config-warning
  needles: [socket apparently being written to by something other than Slurm]
  title: srun got a message on its port that it cannot read or authenticate
  meaning: >-
    Usually that is a port scanner. Otherwise MUNGE on this host rejects the controller's message. srun goes on waiting,
    but gives up at the fifth such message.
  advice: If srun fails, test MUNGE between the controller and this host. Otherwise look for a scan at that time.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: remark
  source: src/srun/allocate.c
  example: 'srun: error: Srun communication socket apparently being written to by something other than Slurm'

- id: slurm-salloc-in-background
  rule: submission-refused
  needles: [Waiting for program to be placed in the foreground]
  title: salloc was started in the background, and waits for the terminal
  meaning: salloc needs control of its terminal before it runs a command.
  advice: Bring it back with `fg`. In scripts, use sbatch or salloc --no-shell.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/salloc/salloc.c of Slurm 17.02
  example: 'salloc: error: Waiting for program to be placed in the foreground'

- id: slurm-allocation-revoked-early
  rule: job-failed
  needles: [before command could be run]
  pattern: Allocation was revoked
  title: the interactive job was cancelled before its command started
  meaning: >-
    The allocation was granted and at once taken back. A prolog or a node's start failed, or somebody cancelled the job.
  advice: Search slurmctld's log for the job's id.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  source: src/salloc/salloc.c
  example: 'salloc: error: Allocation was revoked for job 7 before command could be run'
