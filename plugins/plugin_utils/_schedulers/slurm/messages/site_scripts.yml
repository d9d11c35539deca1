---
- id: slurm-prolog-failed
  rule: hook-failure
  needles:
    - Prolog error
    - prolog failed status=
    - Prolog failed on node
    - Job prolog failed
    - Prolog or job env setup failure
    - Prolog launch failure
    - Prolog/Epilog failure
    - 'prolog failed: rc'
    - Prolog failure on node
  captures:
    status: status=(\d+)|rc:(\d+)
    node: on node ([\w.-]*\w)
    output: rc:\d+ output:(?!\(null\))(.{3,120})
  title: the site's Prolog script failed on a node
  meaning: >-
    The site's Prolog script, which runs before each job, failed on {node|the node}. It ended with status {status|-}.
    Slurm then drains the node, and requeues or cancels the job. A script that is missing or not executable there fails
    too. Its output was: {output|-}
  advice: >-
    Run the script of `scontrol show config | grep Prolog` by hand on the node, and correct it. It gets no PATH. Then
    resume the node and release the job.
  cases:
    - when: job env setup
      title: a node failed in the Prolog or in setting up a job's environment
      meaning: >-
        Slurm drained {node|the node}. Either the site's Prolog script failed there, or slurmd could not load the user's
        login environment for the job.
      example: >-
        [2025-03-04T10:00:01.002] error: validate_node_specs: Prolog or job env setup failure on node n1, draining the
        node
  whose: site
  overruled_by: [slurm-task-prolog-failed, slurm-site-program-not-run, slurm-spank-prolog-failed]
  source: src/slurmd/slurmd/req.c
  example: '[2025-03-04T10:00:01.123] error: [job 7] prolog failed status=1:0'

- id: slurm-epilog-failed
  rule: hook-failure
  needles:
    - Epilog error
    - epilog failed status=
    - Job epilog failed
    - Epilog failure on host
    - epilog error on
    - 'epilog failed: rc'
  captures:
    status: status=(\d+)|rc:(\d+)
    output: rc:\d+ output:(?!\(null\))(.{3,120})
  title: the site's Epilog script failed on a node
  meaning: >-
    The Epilog ended with status {status|other than 0} after a job, or is missing or not executable, so Slurm drained
    the node. Its output was: {output|-}
  advice: >-
    Run the script of `scontrol show config | grep Epilog` by hand on the node, and correct it. Its last command sets
    its status. Then resume the node.
  whose: site
  overruled_by:
    - slurm-task-prolog-failed
    - slurm-container-folder
    - slurm-site-program-not-run
    - slurm-spank-prolog-failed
  source: src/slurmd/slurmd/req.c
  example: '[2025-03-04T10:00:01.123] error: [job 7] epilog failed status=1:0'

- id: slurm-controller-prolog-failed
  rule: hook-failure
  needles: [prolog_slurmctld JobId=, epilog_slurmctld JobId=, Invalid PrologSlurmctld, Invalid EpilogSlurmctld]
  pattern: exit status|Invalid
  title: the site's PrologSlurmctld or EpilogSlurmctld script failed
  meaning: >-
    The script on the controller ended with an error or cannot be run. After a failed prolog, the job is requeued or
    cancelled.
  advice: Run it by hand as SlurmUser, and correct it.
  cases:
    - when: Invalid (?P<key>\w+Slurmctld)
      title: a script that slurmctld is to run for each job cannot be run
      meaning: The file that {key} names is missing on the controller, or SlurmUser may not execute it.
      reads_inner_error: true
      example: '[2025-03-04T10:00:01.002] error: Invalid PrologSlurmctld(`/etc/slurm/p.sh`): No such file or directory'
    - when: prolog exit status (?P<status>\d+:\d+)
      title: the site's PrologSlurmctld script failed
      meaning: >-
        The script ended on the controller with status and signal {status}, so job {job|in the message} is requeued or
        cancelled.
      example: '[2025-03-04T10:00:01.002] error: prolog_slurmctld JobId=7 prolog exit status 1:0'
    - when: epilog exit status (?P<status>\d+:\d+)
      title: the site's EpilogSlurmctld script failed
      meaning: >-
        The script ended on the controller with status and signal {status}, after job {job|in the message} had run.
      example: '[2025-03-04T10:00:01.002] error: epilog_slurmctld JobId=7 epilog exit status 1:0'
  whose: site
  source: src/slurmctld/prep_slurmctld.c
  example: '[2025-03-04T10:00:01.123] error: prolog_slurmctld JobId=7 prolog exit status 1:0'

- id: slurm-task-prolog-failed
  rule: hook-failure
  needles:
    - TaskProlog failed
    - TaskEpilog failed
    - --task-prolog failed
    - --task-epilog failed
    - srun prolog failed
    - srun epilog failed
    - slurm task_prolog
    - Could not run slurm task_
  title: a task's prolog or epilog script failed
  meaning: >-
    The script of TaskProlog, TaskEpilog or SrunProlog ended with an error, or the job's owner cannot run it. A failed
    prolog ends the task.
  advice: Run the script as the job's owner on the node. It must exist on every node, and be executable for all.
  cases:
    - when: TaskProlog failed status=(?P<status>\d+)
      title: the site's TaskProlog script failed, so the task did not start
      meaning: >-
        The script runs on the node as the job's owner, just before the task. It ended with status {status}, or that
        user cannot run it.
      example: 'slurmstepd: error: TaskProlog failed status=1'
    - when: (?:TaskEpilog|task-epilog|srun epilog) failed
      title: a task's epilog script failed
      meaning: The script of TaskEpilog, SrunEpilog or the job's own option ended with an error, after the task had run.
      example: 'slurmstepd: error: TaskEpilog failed status=1'
  whose: site
  source: src/slurmd/slurmstepd/task.c
  example: 'slurmstepd: error: TaskProlog failed status=1'

- id: slurm-script-timed-out
  rule: hook-failure
  needles:
    - poll timeout @
    - prolog timed out
    - epilog timed out
    - REQUEST_LAUNCH_PROLOG notification failed
    - Prolog hung on node
  title: a site script took longer than Slurm waits
  meaning: >-
    A prolog, epilog or health check did not end in time, often because it waits for a mount or a network service.
  advice: Time the script by hand on the node. Raise PrologEpilogTimeout only if it must take so long.
  cases:
    - when: (?P<script>\w+) poll timeout @ (?P<time>\d+) msec
      meaning: >-
        The {script} script did not end within {time} ms, so Slurm killed it. Often it waits for a mount or a network
        service.
      example: '[2025-03-04T10:00:01.002] error: run_command: epilog poll timeout @ 60000 msec'
  whose: site
  overruled_by: [slurm-prolog-hung]
  source: src/common/run_command.c
  example: '[2025-03-04T10:00:01.123] error: run_command: prolog poll timeout @ 60000 msec'

- id: slurm-health-check
  rule: node-down
  needs_name: true
  needles:
    - 'NHC:'
    - 'health_check failed: rc'
    - health_check killed by signal
    - health_check didn't run
    - Health check failed
  captures:
    why: '(?:NHC|Health check failed): (.{1,120}?)(?: \[\w+@|$)|output:(.{1,120})'
  title: the node health check found a fault, or could not run
  meaning: 'The site''s HealthCheckProgram reports: {why|see the node''s reason}.'
  advice: Repair what it names, and run the check by hand on the node. NHC resumes the node itself once it passes.
  whose: site
  cases:
    - when: health_check killed by signal|Script timed out|Watchdog timer
      title: the node health check hung, and was killed when its time ran out
      meaning: >-
        Slurm gives HealthCheckProgram 60 seconds, and NHC has a shorter limit of its own. Usually a check waits for a
        hung file system or GPU, or the node is overloaded.
      advice: Run the check by hand on the node, and see where it stops.
      example: 'Reason=NHC: Script timed out while executing "check_fs_used /home 90%". [root@2025-03-04T10:00:01]'
    - when: check_fs_mount
      title: the node health check found a file system missing or wrongly mounted
      meaning: 'NHC drained the node, and reports: {why}.'
      example: 'Reason=NHC: check_fs_mount: /data not mounted [root@2025-03-04T10:00:01]'
    - when: check_fs_i?(?:free|used)
      title: the node health check found a file system too full
      meaning: 'NHC drained the node, and reports: {why}.'
      example: 'Reason=NHC: check_fs_used: /tmp is 99% full [root@2025-03-04T10:00:01]'
    - when: check_hw_(?:physmem|mem|swap|cpuinfo)
      title: the node's memory or CPUs are not what the health check expects
      meaning: 'Hardware is missing or in use, or nhc.conf has another node''s figures. NHC reports: {why}.'
      example: >-
        Reason=NHC: check_hw_cpuinfo: Actual CPU core count (16) does not match expected (32).
        [root@2025-03-04T10:00:01]
    - when: check_hw_(?:ib|eth)
      title: the node health check found a network port down or too slow
      meaning: 'The link is faulty, or nhc.conf expects another port or rate. NHC reports: {why}.'
      example: 'Reason=NHC: check_hw_ib: No IB port is ACTIVE (LinkUp 100 Gb/sec). [root@2025-03-04T10:00:01]'
  source: src/slurmd/slurmd/slurmd.c
  example: 'Reason=NHC: check_fs_mount: /home not mounted [root@2025-03-04T10:00:01]'
