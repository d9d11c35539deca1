---
- id: slurm-out-of-memory
  rule: job-memory-limit
  needles:
    - oom-kill event
    - oom_kill event
    - ': Out Of Memory'
    - OUT_OF_ME
    - OutOfMemory
    - out-of-memory handler
    - OOM failure
  pattern: >-
    oom.kill event(?! count: 0)|task.*: Out Of Memory|OUT_OF_ME|[=(]OutOfMemory\b|out-of-memory handler|[\d)] OOM
    failure
  title: the job used more memory than it asked for, and was killed
  meaning: >-
    The job reached the memory limit of its cgroup, so the kernel killed one of its processes. The limit is --mem or
    --mem-per-cpu, or the site's default if the job gave none.
  advice: Compare MaxRSS with ReqMem in `sacct -j {job} -o JobID,MaxRSS,ReqMem`, and ask for more with --mem.
  reads_inner_error: false
  whose: user
  in_logs: 5
  source: src/plugins/task/cgroup/task_cgroup_memory.c
  example: >-
    slurmstepd: error: Detected 1 oom_kill event in StepId=7.batch. Some of the step tasks have been OOM Killed.

- id: slurm-over-memory-limit
  rule: job-memory-limit
  needles: [exceeded memory limit, exceeded virtual memory limit, Exceeded job memory limit, Exceeded step memory limit]
  captures:
    sizes: limit \((\d+ > \d+)\)
  title: the job used more memory than it asked for
  meaning: >-
    Slurm measured more memory than the job's request allows, and killed the job for that. Use and limit were {sizes|-},
    in KB or in bytes.
  advice: Ask for more with --mem or --mem-per-cpu. The limit on virtual memory comes from VSizeFactor.
  whose: user
  in_logs: 0
  overruled_by: [slurm-memory-limit-touched, slurm-virtual-memory-limit]
  source: src/interfaces/jobacct_gather.c
  example: 'slurmstepd: error: Job 7 exceeded memory limit (4194400 > 4194304), being killed'

- id: slurm-time-limit
  rule: job-limit-reached
  needles:
    - DUE TO TIME LIMIT
    - Time limit exhausted for
    - TIMEOUT
    - Reason=TimeLimit
    - hitting max wall clock limit
    - has exceeded its time limit
  pattern: 'TIME LIMIT|[Tt]ime ?[Ll]imit|wall clock|JobState=TIMEOUT(?! Reason=Inactive)|TIMEOUT[ |]+\d|State: TIMEOUT'
  title: the job reached its time limit, and was killed
  meaning: >-
    Job {job|in the message} was still running when its time was up. The limit is --time, or the partition's default if
    the job gave none.
  advice: Ask for more with --time, up to the limit in `sinfo -o '%P %l'`, or let the job save its work and resume.
  whose: user
  in_logs: 0
  source: src/slurmd/slurmstepd/req.c
  example: 'slurmstepd: error: *** JOB 7 ON node01 CANCELLED AT 2025-03-04T10:00:01 DUE TO TIME LIMIT ***'

- id: slurm-task-failed
  rule: job-failed
  needles:
    - Exited with exit code
    - DUE TO TASK FAILURE
    - NonZeroExitCode
    - WEXITSTATUS
    - (non-zero exit code or other
    - FAILED
  pattern: >-
    (?:with|non-zero) exit code|TASK FAILURE|NonZero|WEXITSTATUS [1-9]|FAILED[ |]+[1-9]\d*:0\b|FAILED \(exit code [1-9]
  captures:
    status: (?:exit code |WEXITSTATUS | ExitCode=|FAILED[ |]+)([1-9]\d*)
  title: the job's own program ended with an error
  meaning: >-
    The script or a task exited with status {status|other than 0}. Slurm only reports that, and the reason is in the
    program's own output.
  advice: >-
    Read the job's output and error files, above this line. If the job failed in its first second and left no output
    file, the node could not write to the output's folder.
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-task-command-missing]
  source: src/srun/launch.c
  example: 'srun: error: node01: task 0: Exited with exit code 1'
  cases:
    - when: (?:exit code |FAILED[ |]+|ExitCode=)137\b
      title: the job's program was killed, most often for using too much memory
      meaning: >-
        Status 137 means that signal 9 ended a program of the script. Unless the job was cancelled, the kernel did that
        when the job's or the node's memory ran out.
      advice: Compare MaxRSS with ReqMem in `sacct -j {job}`, and ask for more memory.
      example: 'srun: error: n1: task 0: Exited with exit code 137'
    - when: (?:exit code |FAILED[ |]+|ExitCode=)13[4569]\b
      title: the job's own program crashed
      meaning: >-
        Status {status} means that a program of the script died of a signal: 134 is an abort, 135 a bus error, 136 an
        arithmetic error and 139 a segmentation fault.
      example: 'srun: error: n1: task 0: Exited with exit code 139'
    - when: (?:exit code |FAILED[ |]+|ExitCode=)132\b
      title: the job's program met an illegal instruction, usually because it was built for another processor
      meaning: Status 132 means that a program of the script died of an illegal instruction.
      example: 'srun: error: n1: task 0: Exited with exit code 132'
    - when: (?:exit code |FAILED[ |]+|ExitCode=)126\b
      title: a command of the job could not be executed
      meaning: >-
        Status 126 means that the shell found the file and could not run it. It lacks its x bit, is a folder, or is for
        another kind of processor.
      example: 'srun: error: n1: task 0: Exited with exit code 126'

- id: slurm-task-crashed
  rule: job-failed
  needles: [': Segmentation fault', ': Bus error', ': Illegal instruction', ': Aborted', ': Floating point exception']
  pattern: 'tasks? [\d,-]+: (?:Segm|Bus|Illegal|Aborted|Floating)'
  captures:
    signal: '\d: (Segmentation fault|Bus error|Illegal instruction|Aborted|Floating point exception)'
    node: 'error: ([\w.-]+): task'
    illegal: '\d: (Illegal instruction)'
    bus: '\d: (Bus error)'
  title: the job's own program crashed
  meaning: >-
    A task on {node|a node} died of this signal: {signal|see the message}. The signal {illegal|-} means that the program
    was built for another processor than the node has. The signal {bus|-} usually means that its memory or shared memory
    ran out, or that a file which it had mapped was changed.
  advice: Read the job's output above this line, and run the program under a debugger.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  source: src/srun/launch.c
  example: 'srun: error: node01: task 0: Segmentation fault (core dumped)'

- id: slurm-task-killed
  rule: job-failed
  needles: [': Killed', WTERMSIG 9, ' Killed', 'died by signal: 9']
  pattern: 'tasks? [\d,-]+: Killed|WTERMSIG 9\b|slurm_script: line \d+: \d+ Killed|task \d+ died by signal: 9\b'
  title: the job's program was killed, most often for using too much memory
  meaning: >-
    Signal 9 ended it. Unless the job was cancelled or another task failed first, the kernel did that when the job's or
    the node's memory ran out.
  advice: Compare MaxRSS with ReqMem in `sacct -j {job} -o JobID,State,MaxRSS,ReqMem`, and read `dmesg` on the node.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-task-crashed
    - slurm-node-failed
    - slurm-pmix-task-aborted
    - slurm-time-limit
    - slurm-preempted
    - slurm-requeued
    - slurm-cpu-binding
    - slurm-mpi-abort-called
  source: src/srun/launch.c
  example: 'srun: error: node01: task 0: Killed'

- id: slurm-output-signal
  rule: job-io-path-error
  needles: ['RaisedSignal:53', WTERMSIG 53, '0:53', IO setup failed]
  pattern: batch\] .*IO setup failed|RaisedSignal:53|WTERMSIG 53|ExitCode=0:53|(?:FAILED|CANCELLED)[ |]+0:53\b
  title: the job's output file could not be opened on the node
  meaning: >-
    Slurm shows signal 53 when the node could not open the job's output or error file, so the script never ran. The
    folder is missing on the node, is not writable, or is over its quota.
  advice: Check the folder of StdOut in `scontrol show job {job}` on the node, as the job's owner.
  whose: user
  in_logs: 0
  overruled_by: [slurm-output-not-opened]
  source: src/slurmd/slurmstepd/mgr.c
  example: JobState=FAILED Reason=RaisedSignal:53(Real-time_signal_19) Dependency=(null)

- id: slurm-raised-signal
  rule: job-failed
  needles: [RaisedSignal, FAILED]
  pattern: RaisedSignal|FAILED[ |]+0:[1-9]\b
  fallback: true
  captures:
    signal: RaisedSignal:(\d+\([^)]*\))|FAILED[ |]+0:(\d+)
  title: a signal ended the job's script
  meaning: The batch script died of signal {signal|shown after the colon in ExitCode}.
  advice: Read the job's error file.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/common/job_state_reason.c
  example: JobState=FAILED Reason=RaisedSignal:11(Segmentation_fault) Dependency=(null)

- id: slurm-inactive-limit
  rule: job-failed
  needles: [Reason=InactiveLimit, (InactiveLimit), inactivity time limit reached]
  title: the job was ended because its srun or salloc no longer answered
  meaning: >-
    The controller could not reach the command for InactiveLimit seconds. The terminal was closed, or a firewall blocks
    the submit host.
  advice: Use sbatch for long work, or open SrunPortRange on the submit host.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: JobState=TIMEOUT Reason=InactiveLimit Dependency=(null)

- id: slurm-deadline
  rule: job-limit-reached
  needles: [Reason=DeadLine, (DeadLine), exceeded deadline, exceeds the deadline, 'DEADLINE ']
  title: the job could not end before its deadline, and was removed
  meaning: Its start time plus its time limit lies after --deadline.
  advice: Give a later deadline, or a shorter --time.
  whose: user
  in_logs: 0
  source: src/common/job_state_reason.c
  example: JobState=DEADLINE Reason=DeadLine Dependency=(null)
