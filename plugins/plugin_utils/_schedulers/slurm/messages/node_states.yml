---
- id: slurm-batch-launch-failed
  rule: job-launch-failure
  needles:
    - batch job complete f
    - slurmd error running JobId=
    - Slurmd could not create a batch
    - batch script setup failed
    - Slurmd could not chown or chmod a batch
    - batch_stepd_step_rec_create() failed
  # With "from", the line reports a harmless race at the end of a job, and no node is drained.
  pattern: ^(?!.*running JobId=\d+ from )
  captures:
    why: running JobId=\d+ on \S+ (.{5,80})
  title: a node could not start a batch job, so Slurm drained it
  meaning: >-
    slurmd failed before the job's script ran. Usually SlurmdSpoolDir is full or not writable, or the node does not know
    the user. The node answered: {why|-}.
  advice: Read slurmd's log on the node at that time. Repair it, and then resume the node.
  cases:
    - when: running JobId=\d+ on \S+ Slurmd could not set up environment
      title: a node could not set up a batch job's environment
      meaning: >-
        slurmd failed before the job's script ran. Either it could not load the user's login environment, which
        --export=NONE and --get-user-env ask for, or the plugin of ProctrackType failed, as when it cannot make a
        cgroup.
      advice: >-
        Read slurmd's log on the node at that time, which says which it was. Repair it, and then resume the node if it
        is drained.
      weight: symptom
      example: >-
        [2025-03-04T10:00:01.002] error: slurmd error running JobId=7 on Node(s)=n1: Slurmd could not set up environment
        for batch job
  whose: site
  overruled_by: [slurm-user-unknown-on-node, slurm-spool-full]
  source: src/slurmctld/proc_req.c
  example: Reason=batch job complete failure [slurm@2025-03-04T10:00:01]

- id: slurm-spool-full
  rule: spool-disk-full
  needles: [SlurmdSpoolDir is fu]
  title: the file system of a node's SlurmdSpoolDir is full
  meaning: slurmd could not write a job's script, so Slurm drained the node.
  advice: Free room under SlurmdSpoolDir, which is usually in /var/spool, and resume the node.
  whose: site
  source: src/slurmd/slurmd/req.c
  example: Reason=SlurmdSpoolDir is full [root@2025-03-04T10:00:01]

- id: slurm-duplicate-job
  rule: node-down
  needles: [Duplicate jobid, Duplicate job id, 'already running, do not launch second copy']
  title: a node was told to start a job that it still has
  meaning: >-
    A requeued job came back before the node had cleaned up its earlier run, or job ids were reused after the controller
    lost its state. Slurm drains the node.
  advice: End any slurmstepd of that job on the node, restart slurmd, and resume the node.
  cases:
    - when: '(?:submission failed|allocate resources): Duplicate'
      title: the job asks for an id that another job has
      meaning: The request names a job id, as with --jobid or SLURM_JOB_ID in old releases, and that id is in use.
      advice: Submit without a job id.
      whose: user
      rule: submission-refused
      example: 'sbatch: error: Batch job submission failed: Duplicate job id'
  whose: site
  source: src/slurmctld/agent.c
  example: '[2025-03-04T10:00:01.123] error: Duplicate jobid on nodes node01, set to state DRAIN'

- id: slurm-resume-timeout
  rule: node-down
  needles:
    - ResumeTimeout reache
    - not resumed by ResumeTimeout
    - Something is wrong with the boot of the nodes
    - are still not ready
  captures:
    node: '[Nn]odes? (\S+) (?:not resumed|are still)'
  subject: node
  title: a cloud or powered-down node did not come up within ResumeTimeout
  meaning: >-
    Slurm started {node|the node} with ResumeProgram, and its slurmd did not register in time. Usually the machine was
    not created, or its setup failed before slurmd ran. Otherwise it boots more slowly than ResumeTimeout allows.
  advice: Read the log of ResumeProgram, and the node's console and slurmd log. Raise ResumeTimeout if it is only slow.
  cases:
    - when: Something is wrong with the boot|are still not ready
      title: the nodes of an interactive job did not become ready
      meaning: >-
        The job was given its nodes, and the command gave up waiting for them. They were to be powered up or rebooted
        and did not come up, or the job was ended meanwhile, as by a failed prolog.
      advice: Read the nodes' reason with `sinfo -R`, and look for the job in slurmctld's log.
      weight: symptom
      example: 'salloc: error: Something is wrong with the boot of the nodes.'
  whose: site
  overruled_by: [slurm-gcp-launch-refused]
  source: src/slurmctld/power_save.c
  example: '[2025-03-04T10:00:01.123] node cloud01 not resumed by ResumeTimeout(300) - marking down and power_save'

- id: slurm-power-save-off
  rule: config-invalid
  needles: ['power_save module disabled,', power_save program, PowerSave required with NodeFeatures]
  pattern: ^(?!.*SuspendTime < 0).*(?:invalid|< 0|NULL|power_save program|PowerSave required)
  title: power saving is off, because its programs cannot be used
  meaning: >-
    SuspendProgram and ResumeProgram must be absolute paths that SlurmUser can run and that others cannot write. Cloud
    nodes will not start.
  advice: Correct the path or its mode, and restart slurmctld.
  cases:
    - when: NULL (?P<key>\w+Program)
      title: power saving is off, because one of its programs is not set
      meaning: slurm.conf has no {key}, so cloud nodes will not start.
      example: '[2025-03-04T10:00:01.002] error: power_save module disabled, NULL SuspendProgram'
    - when: power_save program (?P<program>\S+) (?P<fault>[a-z ]{5,50})
      meaning: 'Slurm refuses the program {program}: {fault}. Cloud nodes will not start.'
      example: '[2025-03-04T10:00:01.002] error: power_save program resume.sh not absolute pathname'
  whose: site
  source: src/slurmctld/power_save.c
  example: '[2025-03-04T10:00:01.123] error: power_save program /opt/slurm/resume.sh not executable'

- id: slurm-reboot-timed-out
  rule: node-down
  needles:
    - reboot timed out
    - RebootProgram is not defined
    - RebootProgram isn't defined
    - Cannot run RebootProgram
    - RebootProgram exit status
  title: a reboot that Slurm asked for did not happen or did not end in time
  meaning: RebootProgram is not set or failed, or the node did not come back within ResumeTimeout.
  advice: Check RebootProgram and the node's console. Resume the node once slurmd runs.
  cases:
    - when: 'RebootProgram is(?: not|n''t) defined'
      title: nodes cannot be rebooted, because RebootProgram is not set
      meaning: '`scontrol reboot` needs RebootProgram in slurm.conf.'
      advice: Set RebootProgram on all hosts, and reconfigure.
      example: 'scontrol: error: RebootProgram isn''t defined'
    - when: reboot timed out
      title: a node did not come back from its reboot within ResumeTimeout
      meaning: >-
        Slurm asked for the reboot, and slurmd did not register with a new boot time. The node boots more slowly than
        that, did not reboot, or slurmd does not start on it.
      example: Reason=reboot timed out [slurm@2025-03-04T10:00:01]
  whose: site
  source: src/slurmctld/node_mgr.c
  example: 'Reason=Reboot ASAP : reboot timed out [slurm@2025-03-04T10:00:01]'

- id: slurm-reboot-pending
  rule: node-down
  needles: [Reboot ASAP, reboot requested, reboot issued, Reboot already in progress, drng@, drain@]
  title: nodes are drained for a reboot that an administrator asked for
  meaning: After `scontrol reboot`, a node takes no new job, and reboots when its jobs have ended.
  advice: Wait, or call it off with `scontrol cancel_reboot NODE`.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-reboot-timed-out]
  source: src/slurmctld/node_mgr.c
  example: Reason=Reboot ASAP [root@2025-03-04T10:00:01]

- id: slurm-node-drained
  rule: node-down
  needles: [state set to DRAIN, state to DRAIN, +DRAIN, ' drain', ' drng']
  pattern: >-
    state (?:set )?to DRAIN|State=\S*\+DRAIN|\d (?:drain|drained|draining|drng)~? [\w\[]|\d \S+
    (?:drained|draining)\b|\d \S+ (?:drain|drng)$
  fallback: true
  title: nodes are drained, and take no new jobs
  meaning: >-
    Slurm drains a node that has less memory, CPUs or GPUs than slurm.conf declares, that fails a prolog, or that cannot
    kill a job. Administrators drain nodes too. It stays drained until somebody resumes it.
  advice: '`sinfo -R` shows the reason. Repair that, and then run `scontrol update nodename=NODE state=resume`.'
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-node-reason
    - slurm-low-memory
    - slurm-low-cpus
    - slurm-gres-count-low
    - slurm-kill-task-failed
    - slurm-prolog-failed
    - slurm-epilog-failed
  source: src/slurmctld/node_mgr.c
  example: '[2025-03-04T10:00:01.123] drain_nodes: node node01 state set to DRAIN'

- id: slurm-stuck-completing
  rule: job-state-stale
  needles: [' CG ', COMPLETING, 'COMPLETI ', ' comp', Resending TERMINATE_JOB request]
  pattern: \d \S+ \S+ \S+ (?:CG|COMPLETI(?:NG)?) +[\d:-]+ |JobState=COMPLETING|\d comp\*? \w|Resending TERMINATE
  captures:
    nodes: Nodelist=(\S+)
  title: jobs stay in the state completing
  meaning: >-
    A job is completing until every one of its nodes reports that its processes and the Epilog have ended. If that lasts
    minutes, usually the node's slurmd is down or cannot reach the controller, or a process hangs in I/O. A hanging
    Epilog does the same. The controller waits for {nodes|-}.
  advice: '`scontrol completing` names the nodes. There, check slurmd, `scontrol ping` and processes in state D.'
  whose: site
  in_logs: 0
  weight: symptom
  source: src/slurmctld/job_mgr.c
  example: '[2025-03-04T10:00:01.123] Resending TERMINATE_JOB request JobId=7 Nodelist=node01'

- id: slurm-energy-unreadable
  rule: node-down
  needles: [Cannot collect energy data, No power sensors are available]
  title: a node cannot read its power sensors
  meaning: The plugin of AcctGatherEnergyType gets no data from IPMI or RAPL on the node.
  advice: Load the kernel module that it needs, or turn the plugin off.
  whose: site
  in_logs: 5
  source: src/slurmd/slurmd/req.c
  example: Reason=Cannot collect energy data. [root@2025-03-04T10:00:01]

- id: slurm-switch-failed
  rule: job-launch-failure
  needles:
    - Error configuring interconnect
    - switch_g_job_postfini failed
    - Switch resources currently not available
    - Unable to attach to interconnect
  title: the plugin for the high-speed network failed for a job
  meaning: The plugin of SwitchType could not set up or free the job's network resources, or all of them are in use.
  advice: Read slurmd's log, and check the network's driver on the node. Run fewer steps at once.
  cases:
    - when: resources currently not
      title: the high-speed network has no free resources for the job
      meaning: Other jobs hold all that the plugin of SwitchType can hand out.
      example: 'srun: error: Switch resources currently not available'
  whose: site
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to create step for job 7: Error configuring interconnect'
