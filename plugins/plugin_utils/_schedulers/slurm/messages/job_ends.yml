---
- id: slurm-memory-limit-touched
  rule: job-memory-limit
  needles: [memory limit at some point, limit at least once during execution]
  title: the job reached its memory limit at some point
  meaning: >-
    The job's use touched the limit of its memory cgroup. File cache counts too, so the job may have finished well. If
    it failed, it needs more memory.
  advice: If the job's results are complete, ignore it. Otherwise ask for more with --mem.
  cases:
    - beside: \d:? Killed\b
      title: the job reached its memory limit, and its program was killed
      meaning: >-
        The job's use reached the limit of its memory cgroup, and a program died of signal 9. Unless the job was
        cancelled, it most likely needs more memory than it asked for.
      advice: Ask for more memory with --mem.
      example: |-
        slurmstepd: error: Exceeded step memory limit at some point.
        srun: error: n1: task 0: Killed
  whose: user
  in_logs: 0
  source: src/plugins/task/cgroup/task_cgroup_memory.c
  example: 'slurmstepd: error: Exceeded job memory limit at some point.'

- id: slurm-virtual-memory-limit
  rule: job-memory-limit
  needles: [exceeded virtual memory limit]
  title: the job's virtual memory passed the limit that the site's VSizeFactor sets
  meaning: >-
    The site limits a job's address space to a multiple of its memory request, and Slurm killed the job for that. Java
    and GPU programs reserve far more address space than they use.
  advice: Ask for more memory, or have VSizeFactor set to 0.
  whose: user
  in_logs: 0
  source: src/interfaces/jobacct_gather.c
  example: 'slurmstepd: error: StepId=7.0 exceeded virtual memory limit (900 > 800), being killed'

- id: slurm-task-command-missing
  rule: job-failed
  needles: [exit code 127, '127:0', WEXITSTATUS 127]
  pattern: Exited with exit code 127|(?:FAILED[ |]+|ExitCode=)127:0|WEXITSTATUS 127|FAILED \(exit code 127
  needs_name: true
  title: a command or library of the job was not found on the node
  meaning: >-
    Status 127 means that the shell did not find a command, or the loader did not find a shared library. Usually its
    module or environment is not loaded in the job.
  advice: The job's error file names what is missing.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  source: src/srun/launch.c
  example: 'srun: error: n1: task 0: Exited with exit code 127'

- id: slurm-script-own-folder
  rule: job-io-path-error
  needles: [No such file or directory]
  pattern: 'slurm_script: line \d+: /\S+/job\d+/(?!slurm_script)'
  captures:
    path: 'line \d+: (/[^\s:]+)'
  title: the job's script looks for files beside itself, but Slurm runs a copy of it
  meaning: >-
    sbatch copies the script to the node's spool folder. So a path that is built from the script's own place, here
    {path}, leads to nothing.
  advice: Use absolute paths on a shared file system, or build them from SLURM_SUBMIT_DIR.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: The job's shell
  example: >-
    /var/spool/slurmd/job00007/slurm_script: line 3: /var/spool/slurmd/job00007/lib.sh: No such file or directory

- id: slurm-interpreter-missing
  rule: job-launch-failure
  needles: ['execve(): bad interpreter(']
  captures:
    path: interpreter\(([^)]+)\)
  title: the interpreter on the script's first line does not exist on the node
  meaning: >-
    The script starts with #!{path|and a program}, and the node has no such program. The path is misspelt or differs on
    the node, or the line has a Windows line ending.
  advice: Correct the script's first line.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/slurmd/slurmstepd/task.c
  example: 'slurmstepd: error: execve(): bad interpreter(/bin/bsh): No such file or directory'

- id: slurm-prolog-hung
  rule: hook-failure
  needles: [Prolog hung on node]
  captures:
    node: on node ([\w.-]*\w)
  title: the site's Prolog script hangs or is slow on a node
  meaning: >-
    The Prolog on {node|the node} was still running after about MessageTimeout, and the job cannot start before it ends.
    Usually it waits for a mount, a network service or a slow command.
  advice: Time the script by hand on the node. Raise PrologEpilogTimeout only if it must take so long.
  whose: site
  in_logs: 0
  source: src/slurmd/common/slurmd_common.c
  example: 'slurmstepd: error: Prolog hung on node n1'

- id: slurm-srun-no-route
  rule: server-unreachable
  needles: [No route to host]
  pattern: '\bsrun: error: (?!.*(?:persistent connection|PersistInit|stream socket at|failed to connect to))'
  title: the host where srun runs has no network route to the job's nodes
  meaning: >-
    srun talks to slurmd on the job's nodes directly, and the network rejects that. A firewall blocks it, or the node is
    down or on a network that this host does not reach.
  advice: >-
    From that host, try the node's address and port 6818. Allow all traffic between the nodes and the hosts that run
    srun.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/api/step_launch.c
  example: 'srun: error: Task launch for StepId=7.0 failed on node n1: No route to host'

- id: slurm-stepd-connection-lost
  rule: job-failed
  needles: [io error with slurmstepd on node]
  captures:
    node: on node (\d+)
  title: srun lost its connection to the step on a node
  meaning: >-
    The connection that carries the tasks' output broke, so srun ended the step. Usually slurmstepd on that node died or
    was killed, as when the node crashed or ran out of memory. A network fault does the same. It is node number {node|-}
    of the step, counted from 0.
  advice: Read slurmd's log and the kernel's log on the step's nodes for that time.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/api/step_launch.c
  example: 'srun: error: step_launch_notify_io_failure: aborting, io error with slurmstepd on node 1'

- id: slurm-launch-not-understood
  rule: cluster-version-skew
  needles: [Header lengths are longer than data received]
  pattern: '\bsrun: error: '
  title: srun and the node's slurmd probably run different Slurm releases
  meaning: >-
    One side could not unpack the other's message. Usually the two are of different releases, or slurmd was not
    restarted after an upgrade or a change of slurm.conf.
  advice: Compare `srun -V` with `slurmd -V` on the node, give both the same slurm.conf, and restart slurmd.
  whose: site
  in_logs: 0
  overruled_by: [slurm-select-type-differs, slurm-auth-type-differs]
  source: src/common/slurm_protocol_api.c
  example: 'srun: error: Application launch failed: Header lengths are longer than data received'

- id: slurm-credential-mismatch
  rule: authentication-failure
  needles: [Credential data mismatch, Credential data size mismatch]
  title: the node and the controller probably run different Slurm releases, so job credentials do not verify
  meaning: >-
    MUNGE accepted the signature, so the key, the clocks and SlurmUser are right. But the node packs the credential's
    data differently from the controller that signed it. That is what differing Slurm releases do.
  advice: Compare `slurmd -V` on the node with `slurmctld -V` and `srun -V`, and install the same release.
  whose: site
  in_logs: 0
  source: src/plugins/cred/munge/cred_munge.c
  example: 'slurmd: error: Credential signature check: Credential data size mismatch'

- id: slurm-step-ended-for-task
  rule: job-failed
  needles: ['srun: Terminating StepId=', 'srun: Terminating job step']
  title: srun itself ended the step, usually because one of its tasks had failed
  meaning: With --kill-on-bad-exit or the site's KillOnBadExit, srun ends all tasks when the first one fails.
  advice: Look for the first error of a task in the job's output.
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-task-failed
    - slurm-task-crashed
    - slurm-task-killed
    - slurm-task-signalled
    - slurm-out-of-memory
    - slurm-time-limit
    - slurm-node-failed
  source: src/srun/launch.c
  example: 'srun: Terminating StepId=7.0'

- id: slurm-task-signalled
  rule: job-failed
  needles:
    - ': Broken pipe'
    - ': User defined signal'
    - ': Hangup'
    - ': Interrupt'
    - ': File size limit exceeded'
    - ': CPU time limit exceeded'
  pattern: 'error: \S+ tasks? [\d,-]+: (?:Broken|User defined|Hangup|Interrupt|File size|CPU time)'
  captures:
    signal: 'tasks? [\d,-]+: (Broken pipe|User defined signal \d|Hangup|Interrupt|\w+ \w+ limit exceeded)'
    warning: (User defined signal \d)
    limit: (\w+ \w+ limit) exceeded
  title: a signal that the job's program does not handle ended it
  meaning: >-
    A task died of this signal: {signal}. Slurm sends {warning|-} when --signal asks for a warning before the job's end,
    and the program must catch it. The {limit|-} is a ulimit, which Slurm copies from the submit host.
  advice: Find out what sends the signal, and let the program handle it.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  source: src/srun/launch.c
  example: 'srun: error: n1: task 0: User defined signal 2'

- id: slurm-batch-job-missing
  rule: job-failed
  needles: [missing from batch node]
  captures:
    host: batch node ([\w.-]+)
  title: a node no longer had the batch job that the controller had started on it
  meaning: >-
    slurmd on {host|the node} registered without the job, so slurmctld took the node for failed. Usually the node
    rebooted or was replaced, or the job's launch took longer than BatchStartTimeout.
  advice: Submit the job again. Read `sinfo -R`, slurmctld's log and the node's system log for that time.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/slurmctld/job_mgr.c
  example: 'slurmctld: Batch JobId=7 missing from batch node n1 (not found BatchStartTime after startup)'

- id: slurm-job-refused-by-node
  rule: job-launch-failure
  needles: [Killing non-startable batch]
  fallback: true
  captures:
    why: 'batch \S+?(?: \d+)?: (.+)'
  title: a node refused to start a batch job
  meaning: 'slurmd answered the launch with an error: {why|see its log}. The job''s script never ran.'
  advice: Read slurmd's log on the job's first node at that time.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/slurmctld/agent.c
  example: 'slurmctld: Killing non-startable batch JobId=7: Unspecified error'

- id: slurm-waited-job-forgotten
  rule: command-refused
  needles: [no longer found and exit code not found]
  title: sbatch --wait lost its job, because the controller had already forgotten it
  meaning: >-
    The job ended, and slurmctld dropped it after MinJobAge, before sbatch asked again. So sbatch has no exit code for
    it.
  advice: Ask sacct how the job ended. Raise MinJobAge if it is very short.
  whose: site
  in_logs: 0
  source: src/sbatch/sbatch.c
  example: 'sbatch: error: Job 7 no longer found and exit code not found'

- id: slurm-cloud-health-check
  rule: node-down
  needles: [Scheduler health check failed]
  needs_name: true
  title: the cloud's manager found a node unhealthy, and powered it down
  meaning: >-
    ParallelCluster gives this reason when it finds a dynamic node unhealthy, and then ends its machine. Usually slurmd
    on it had stopped answering, or the machine was gone, as when it ran out of memory or the provider took it away.
  advice: Read clustermgtd's log on the controller, and the node's slurmd and system logs for that time.
  whose: site
  in_logs: 0
  weight: symptom
  source: Resume programs of cloud tools
  example: 'slurmctld: update_node: node cloud01 reason set to: Scheduler health check failed'

- id: slurm-output-abandoned
  rule: job-failed
  needles: [Abandoning IO]
  title: srun stopped waiting for the last output of a step that had ended
  meaning: >-
    The tasks had ended or were being ended, and a node still held their output open after EioTimeout. Usually a process
    that a task left behind does that, or a slow node. The end of the output may be missing.
  advice: Look for an earlier error, and for processes that the job starts in the background.
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-cancelled
    - slurm-task-failed
    - slurm-task-crashed
    - slurm-task-killed
    - slurm-node-failed
    - slurm-time-limit
    - slurm-out-of-memory
  source: src/common/eio.c
  example: 'srun: error: eio_handle_mainloop: Abandoning IO 60 secs after job shutdown initiated'

- id: slurm-login-shell-not-isolated
  rule: job-launch-failure
  needles: ['slurmd: fatal: clone: Operation not permitted', SlurmdUser must be root to use --get-user-env]
  title: slurmd lacks the privileges to load the user's login environment
  meaning: >-
    A job with --export=NONE or --get-user-env makes slurmd run a login shell as the user, in namespaces of its own.
    That needs full root, which this slurmd lacks, as in a container without privileges.
  advice: Submit with --export=ALL and without --get-user-env, or run slurmd as root with CAP_SYS_ADMIN.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/common/env.c
  example: 'slurmd: fatal: clone: Operation not permitted'

- id: slurm-energy-not-fetched
  rule: config-warning
  needles: ['_get_joules_task: can''t get info from slurmd']
  title: slurmstepd could not get the node's energy reading from slurmd
  meaning: Only the job's energy accounting lacks a sample. The job goes on.
  advice: If it happens for every job, check the plugin of AcctGatherEnergyType on the node.
  whose: site
  in_logs: 0
  weight: remark
  source: src/plugins/acct_gather_energy/ipmi/acct_gather_energy_ipmi.c
  example: 'slurmstepd: error: _get_joules_task: can''t get info from slurmd'
