---
- id: slurm-output-status
  rule: job-io-path-error
  needles: [job_rc = 4021, slurm_rc = 4021, 'error:4021']
  title: the job's output file could not be opened on the node
  meaning: >-
    Code 4021 means that slurmstepd could not open the job's output, error or input file, so the script never ran. The
    user may not write to that folder, which is the working directory by default, or the node does not have it.
  advice: As the job's owner, try to create a file in the folder of StdOut on the node.
  whose: user
  in_logs: 0
  overruled_by: [slurm-output-not-opened]
  source: src/slurmd/slurmstepd/mgr.c
  example: '[2025-03-04T10:00:01.123] [7.batch] job 7 completed with slurm_rc = 0, job_rc = 4021'

- id: slurm-script-syntax
  rule: job-failed
  needles: ['slurm_script:']
  pattern: 'slurm_script: (?:line )?\d+: .{0,80}(?:[Ss]yntax error|unexpected EOF|[Bb]ad substitution|unbound variable)'
  captures:
    line: 'slurm_script: (?:line )?(\d+)'
    what: 'slurm_script: (?:line )?\d+: (.+)'
  title: the job's script has a shell error
  meaning: >-
    The shell reports an error at line {line} of the script: {what}. With #!/bin/sh, the syntax of bash may not be
    available.
  advice: Check the script with `bash -n`, and check its first line.
  reads_inner_error: false
  whose: user
  in_logs: 0
  overruled_by: [slurm-job-variable-unset]
  source: The shell that runs the job's script
  example: '/var/spool/slurmd/job00007/slurm_script: line 4: syntax error: unexpected end of file'

- id: slurm-script-in-plain-sh
  rule: job-failed
  needles: ['slurm_script:']
  pattern: 'slurm_script: \d+: (?:\S+ )?(?:source|module|\[\[): not found'
  captures:
    command: '(source|module|\[\[): not found'
  title: the job's script runs in plain sh, which lacks a command of bash
  meaning: >-
    The script starts with #!/bin/sh or was made by --wrap, so it runs in dash. That shell does not have {command}.
  advice: 'Start the script with #!/bin/bash. For module, it may have to be `#!/bin/bash -l`.'
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: The shell that runs the job's script
  example: '/var/spool/slurmd/job00007/slurm_script: 4: source: not found'

- id: slurm-script-program-crashed
  rule: job-failed
  needles: ['slurm_script: line']
  pattern: 'line \d+: \d+ (?:Segmentation fault|Aborted|Illegal instruction|Bus error|Floating point)'
  captures:
    signal: \d (Segmentation fault|Aborted|Illegal instruction|Bus error|Floating point exception)
    line: line (\d+)
    illegal: \d (Illegal instruction)
  title: the job's own program crashed
  meaning: >-
    The program on line {line} of the script died of this signal: {signal}. Slurm did not end it. The signal {illegal|-}
    means that it was built for another processor than the node has.
  advice: Read the program's own output above. If only one node does this, suspect that node.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  source: The shell that runs the job's script
  example: '/var/spool/slurmd/job00007/slurm_script: line 4: 311 Segmentation fault ./solver'

- id: slurm-task-terminated
  rule: job-failed
  needles: [': Terminated', WTERMSIG 15]
  pattern: 'tasks? [\d,-]+: Terminated|WTERMSIG 15\b'
  title: the job's tasks were told to stop
  meaning: >-
    They got SIGTERM. Slurm sends it when a job is cancelled, preempted or out of time, and when another task of the
    step has failed.
  advice: Look for the first error in the job's output, and at its state in sacct.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-cancelled
    - slurm-time-limit
    - slurm-preempted
    - slurm-task-failed
    - slurm-task-crashed
    - slurm-out-of-memory
    - slurm-node-failed
    - slurm-over-memory-limit
    - slurm-step-ended-for-task
    - slurm-mpi-abort-called
  source: src/srun/launch.c
  example: 'srun: error: n1: task 0: Terminated'

- id: slurm-first-task-exited
  rule: job-failed
  needles: [First task exited]
  pattern: exited \d+s ago
  title: srun ended the step, because one task ended long before the others
  meaning: >-
    After the first task exits, srun waits only as long as --wait or the site's WaitTime allows, and then kills the
    rest.
  advice: If the tasks may end at different times, give `srun --wait=0`. Otherwise find out why that task ended early.
  whose: user
  in_logs: 0
  source: src/srun/signals.c
  example: 'srun: First task exited 60s ago'

- id: slurm-task-not-launched
  rule: job-launch-failure
  needles: ['launch failed: ', 'Task launch for ']
  pattern: 'task \d+ launch failed: |Application launch failed: |Task launch for \S+ failed'
  fallback: true
  captures:
    why: '(?:launch failed|on node [\w.-]+): (.+)'
    node: on node ([\w.-]+)
  title: a node could not start the step's tasks
  meaning: >-
    The request to start tasks on {node|a node} failed before the program ran: {why|see the message}. srun did not reach
    slurmd, slurmd refused, or the setup of the step failed, as in its cgroups or a plugin.
  advice: Read slurmd's log on that node at that time.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/api/step_launch.c
  example: 'srun: error: task 0 launch failed: Unspecified error'

- id: slurm-io-handshake
  rule: job-launch-failure
  needles: [io_init_msg_read too small, failed reading io init message]
  title: something connected to srun's output port and did not identify itself
  meaning: slurmstepd on a node died while it connected or is of another Slurm release, or a port scanner reached srun.
  advice: If the step failed, read slurmd's log on its nodes and compare their releases. Otherwise ignore it.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/common/io_hdr.c
  example: 'srun: error: io_init_msg_read too small'

- id: slurm-srun-gone
  rule: job-failed
  needles: [Failed to send MESSAGE_TASK_EXIT, Failed to send RESPONSE_LAUNCH_TASKS]
  title: a node could not report back to srun
  meaning: srun had already ended or been killed, or a firewall on its host blocks the ports that it listens on.
  advice: If it happens for every step, set SrunPortRange and open those ports on the submit host.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-requeued, slurm-time-limit, slurm-preempted, slurm-cancelled]
  source: src/slurmd/slurmstepd/mgr.c
  example: 'slurmstepd: error: Failed to send MESSAGE_TASK_EXIT: Connection refused'

- id: slurm-srun-ports-exhausted
  rule: job-launch-failure
  needles: ['exhausted, cannot establish listening port']
  pattern: all ports in range
  captures:
    range: range \((\d+, \d+)\)
  title: srun finds no free port to listen on
  meaning: All ports in the range ({range|of SrunPortRange}) are taken on this host. Each running srun needs several.
  advice: Widen SrunPortRange, or run fewer srun at once on this host.
  whose: site
  in_logs: 0
  source: src/common/net.c
  example: 'srun: error: all ports in range (60001, 60010) exhausted, cannot establish listening port'
