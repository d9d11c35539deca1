---
# Keys of slurm.conf that can refuse, stall, kill or strand jobs. docs/extending.md has the fields.

- {name: JobSubmitPlugins, steps: [SUBMIT, PLACE], does: The controller lets it change or refuse each job.}
- {name: CliFilterPlugins, steps: [SUBMIT], does: 'sbatch, salloc and srun let it change or refuse each job.'}
- {name: MaxJobCount, usual: '10000', steps: [SUBMIT], does: The controller refuses jobs once it holds that many.}
- {name: MaxArraySize, usual: '1001', steps: [SUBMIT], does: An array's highest index must be below it.}
- {name: EnforcePartLimits, usual: 'NO', steps: [SUBMIT], does: A job over its partition's limits is refused.}
- name: AccountingStorageEnforce
  usual: none|0
  steps: [SUBMIT, PLACE]
  does: Jobs need an association, and must stay within its limits.
- name: (Def|Max)MemPer(CPU|Node|GPU)
  usual: 0|UNLIMITED
  steps: [SUBMIT, PLACE, RUN]
  does: It sets or limits a job's memory, in megabytes.
- {name: SchedulerParameters, steps: [PLACE], does: It sets how often and how far the scheduler looks at the queue.}
- {name: SchedulerType, usual: sched/backfill, steps: [PLACE], does: 'Without backfill, no job passes one that waits.'}
- {name: SelectType, usual: select/cons_(tres|res), steps: [PLACE], does: It decides whether jobs share nodes.}
- {name: TopologyPlugin, usual: topology/(none|default|flat), steps: [PLACE], does: It limits which nodes a job can join.}
- {name: CompleteWait, usual: '0', steps: [PLACE], does: No job starts for that many seconds while another is ending.}
- {name: Licenses, steps: [PLACE], does: A job waits until the licences that it asks for are free.}
- {name: ResumeProgram, steps: [PLACE, RUN], does: A job waits until this program has started its nodes.}
- {name: Prolog(Slurmctld)?, steps: [RUN], does: 'It runs before each job, and the job does not start if it fails.'}
- {name: (Task|Srun)Prolog, steps: [RUN], does: 'It runs as the user before each task, and can change or end it.'}
- {name: PrologFlags, steps: [RUN], does: It changes when the prolog runs and how a job is confined.}
- {name: PlugStackConfig, steps: [SUBMIT, RUN], does: Each plugin that it lists can make a job fail.}
- {name: JobContainerType, usual: .*none, steps: [RUN], does: 'Jobs get private folders, which hide the real ones.'}
- {name: MpiDefault, usual: (mpi/)?none, steps: [RUN], does: 'srun loads that plugin for each step, and fails without it.'}
- {name: TaskPlugin, usual: (task/)?none, steps: [RUN], does: It binds and confines each task.}
- {name: VSizeFactor, usual: '0', steps: [RUN], does: It limits a job's address space to that percentage of its memory.}
- name: PropagateResourceLimits(Except)?
  usual: ALL
  steps: [RUN]
  does: It decides which limits a job takes from the submit host, and which from slurmd.
- {name: UsePAM, usual: 0|no, steps: [RUN], does: PAM sets each job's limits and can refuse its user.}
- {name: TmpFS, usual: /tmp, steps: [RUN], does: Jobs keep their temporary files there.}
- {name: SrunPortRange, steps: [RUN], does: 'srun listens only on those ports, and needs several for each step.'}
- {name: InactiveLimit, usual: '0', steps: [RUN], does: An allocation is ended when srun is silent for that many seconds.}
- {name: PreemptType, usual: preempt/none, steps: [RUN], does: Jobs are stopped to make room for others.}
- {name: HealthCheckProgram, steps: [RUN, DAEMON], does: 'It runs on the nodes, and can drain them.'}
- {name: (Task|Srun)?Epilog(Slurmctld)?, steps: [END], does: 'It runs after each job, which is not over until it ends.'}
- {name: KillWait, usual: '30', steps: [END], does: A job has that many seconds between SIGTERM and SIGKILL.}
- {name: SlurmctldPort, usual: '6817', steps: [DAEMON], does: Every host must use the same port for the controller.}
- {name: SlurmdPort, usual: '6818', steps: [DAEMON], does: Every host must use the same port for slurmd.}
- {name: SlurmdTimeout, usual: '300', steps: [DAEMON], does: A node that is silent for that many seconds is set down.}
- {name: SlurmdUser, usual: root, steps: [RUN, DAEMON], does: Only root can start jobs for other users.}
- {name: CommunicationParameters, steps: [DAEMON], does: It changes the addresses that the daemons listen on and call.}
