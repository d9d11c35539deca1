---
- id: slurm-reported-timeout
  rule: job-limit-reached
  needles:
    - TIMEOUT, ExitCode
    - 'status is: ''TIMEOUT'
    - 'state: TIMEOUT'
    - status TIMEOUT
    - state TIMEOUT
    - Reached time limit
  pattern: TIMEOUT|Job_id=
  needs_name: true
  title: the job reached its time limit, and was killed
  meaning: >-
    Slurm reports that the job was still running when its time was up. The limit is --time, or the partition's default
    if the job gave none.
  advice: Ask for more time with --time, or in the tool's settings.
  reads_inner_error: false
  whose: user
  in_logs: 0
  overruled_by: [slurm-time-limit]
  source: src/slurmctld/agent.c
  example: Slurm Job_id=7 Name=a Failed, Run time 01:00:11, TIMEOUT, ExitCode 0

- id: slurm-reported-failure
  rule: job-failed
  needles: ['FAILED, ExitCode', 'status is: ''FAILED']
  needs_name: true
  captures:
    status: ExitCode ([1-9]\d*)
  title: the job's own program ended with an error
  meaning: >-
    Slurm reports the state FAILED, so the script did not end with status 0. Its status was {status|-}. The reason is in
    the job's own output.
  advice: Read the job's output and error files.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  source: src/slurmctld/agent.c
  example: Slurm Job_id=7 Name=a Failed, Run time 00:10:00, FAILED, ExitCode 2
  cases:
    - when: Run time 00:00:0[01], FAILED
      title: the job failed in its first second
      meaning: >-
        If it left no output file, the node could not write to the output's folder. Otherwise one of the script's first
        commands failed.
      example: Slurm Job_id=7 Name=a Failed, Run time 00:00:00, FAILED, ExitCode 1

- id: slurm-not-yet-considered
  rule: job-waiting
  needles: [(None)]
  pattern: \b(?:PD|PENDING) [\d:-]+ (?:\S+ )?\d+ \(None\)
  title: the scheduler has not looked at the job yet
  meaning: >-
    The reason None is normal for the first seconds. If it stays, the job is far down a long queue, or scheduling is
    stalled.
  advice: If it lasts for minutes, look at the last cycle in `sdiag`.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: remark
  source: src/common/job_state_reason.c
  example: |-
    JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
    7 batch a alice PD 0:00 1 (None)

- id: slurm-srun-interrupted
  rule: job-failed
  needles: [interrupt (one more within 1 sec to abort), 'srun: sending Ctrl-C to', 'srun: forcing job termination']
  title: srun was interrupted, usually with Ctrl-C
  meaning: >-
    srun got SIGINT or another signal to stop, from the terminal or from the program that started it. One Ctrl-C only
    lists the tasks, and a second within a second ends the step.
  advice: If nobody pressed Ctrl-C, look at the tool that runs srun.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-time-limit, slurm-preempted, slurm-node-failed]
  source: src/srun/signals.c
  example: 'srun: interrupt (one more within 1 sec to abort)'

- id: slurm-hint-ignored
  rule: submission-refused
  needles: [Following options are mutually exclusive]
  pattern: --hint
  title: Slurm ignores --hint, because the job also sets its threads or binding in another way
  meaning: >-
    --hint cannot go with --ntasks-per-core, --threads-per-core, -B or --cpu-bind. One of them may come from a SLURM_
    variable. The job goes on.
  advice: Keep only one of them.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: remark
  source: src/common/slurm_opt.c
  example: >-
    srun: Following options are mutually exclusive with --hint: --ntasks-per-core, --threads-per-core, -B and --cpu-bind

- id: slurm-launch-never-completed
  rule: job-launch-failure
  needles: [timeout waiting for task launch]
  captures:
    started: started (\d+ of \d+)
  title: some nodes never reported to srun that the step's tasks had started
  meaning: >-
    After ten minutes, {started|not all} tasks had started. The other nodes hang, as on a file system or a prolog, or a
    firewall keeps them from connecting back to srun.
  advice: >-
    Read slurmd's log on the job's nodes. If no task ever starts from this host, open SrunPortRange in its firewall.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/api/step_launch.c
  example: 'srun: error: timeout waiting for task launch, started 2 of 4 tasks'

- id: slurm-task-prolog-folder
  rule: hook-failure
  needles: [couldn't change working dir to]
  captures:
    path: dir to (/[^\s:]*)
  title: the task prolog or epilog cannot enter the job's working directory on the node
  meaning: It runs as the job's owner in {path|that folder}, which the node lacks or closes to the user.
  advice: Submit from a shared folder, or give --chdir.
  whose: user
  in_logs: 0
  source: src/slurmd/slurmstepd/mgr.c
  example: 'slurmstepd: error: run_script_as_user: couldn''t change working dir to /work: Permission denied'

- id: slurm-python-module-missing
  rule: job-failed
  needles: ['ModuleNotFoundError: No module named']
  needs_name: true
  captures:
    module: named '([\w.]+)
  title: the Python that runs on this host or in the job lacks a module
  meaning: >-
    It cannot import {module|a module}. In a job, the environment is usually not activated, or lies on a disk that the
    node does not have.
  advice: Activate the environment in the job's script, and print `which python` there.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: Python, in a job
  example: |-
    $ srun python a.py
    ModuleNotFoundError: No module named 'numpy'
