---
- id: slurm-rate-limited
  rule: server-overloaded
  needles: ['Rate limit exceeded, please retry', RPC rate limit exceeded by uid, RPC rate limited]
  captures:
    uid: by uid (\d+)
  title: a user sends more calls than slurmctld's rate limit allows
  meaning: >-
    SlurmctldParameters=rl_enable is on, and the user with uid {uid|in the log} has used up the allowance, usually with
    squeue or sbatch in a tight loop.
  advice: Slow the script down, or use a job array. The limit is set by rl_bucket_size and rl_refill_rate.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: '[2025-03-04T10:00:01.123] RPC rate limit exceeded by uid 1001 with REQUEST_JOB_INFO, telling to back off'

- id: slurm-threads-exhausted
  rule: server-overloaded
  needles: [server_thread_count over limit, active_threads == MAX_THREADS]
  title: a daemon has as many open requests as it can serve
  meaning: >-
    All of the daemon's threads are busy, so further requests wait and time out. Usually scripts call squeue or sbatch
    in a loop, or a slow disk holds every request up.
  advice: Run `sdiag` to see who sends the calls. Set SlurmctldParameters=rl_enable and SchedulerParameters=max_rpc_cnt.
  cases:
    - when: active_threads
      title: slurmd has as many open requests as it can serve
      meaning: >-
        All of slurmd's threads are busy, so further requests wait. Usually very many steps start on the node at once,
        or its requests hang on a file system or a user lookup.
      advice: Look for hanging processes and loops of srun on the node.
      example: '[2025-03-04T10:00:01.002] active_threads == MAX_THREADS(256)'
  whose: site
  in_logs: 5
  source: src/slurmctld/controller.c
  example: '[2025-03-04T10:00:01.123] server_thread_count over limit (256), waiting'

- id: slurm-slow-operation
  rule: server-overloaded
  needles: [Note very large processing time from]
  captures:
    operation: processing time from ([\w.]+)
  title: slurmctld takes seconds for single operations
  meaning: >-
    The step {operation|in the message} took far longer than usual, and other requests waited for it. Slow storage under
    StateSaveLocation, slow user lookups or very many jobs cause that.
  advice: Run `sdiag`. Keep StateSaveLocation on a fast disk, and time `getent passwd USER` on the controller.
  whose: site
  in_logs: 50
  weight: symptom
  source: src/common/timers.c
  example: >-
    [2025-03-04T10:00:01.123] Warning: Note very large processing time from _slurm_rpc_submit_batch_job: usec=5231002
    began=10:00:01.100

- id: slurm-in-standby
  rule: server-unreachable
  needles: [backup controller in standby mode, Controller is in standby mode, while in standby mode]
  title: only the backup controller answers, and it has not taken over
  meaning: >-
    The request reached a backup slurmctld that is still in standby. The primary is down or unreachable, and the backup
    waits for SlurmctldTimeout before it takes over.
  advice: >-
    Run `scontrol ping`, and start the primary. Check that SlurmctldHost lists the hosts in the same order everywhere.
  whose: site
  in_logs: 20
  source: src/common/slurm_errno.c
  example: 'slurm_load_jobs error: Slurm backup controller in standby mode'

- id: slurm-backup-took-over
  rule: daemon-down
  needles: ['not responding, BackupController']
  captures:
    host: ControlMachine (\S+) not responding
  title: the primary slurmctld stopped answering, and the backup took over
  meaning: >-
    slurmctld on {host|the primary} was silent for SlurmctldTimeout, so the backup controller now runs the cluster.
  advice: Read the primary's log for why it stopped. It takes control back when it starts.
  whose: site
  source: src/slurmctld/backup.c
  example: '[2025-03-04T10:00:01.123] error: ControlMachine head not responding, BackupController1 head2 taking over'

- id: slurm-no-heartbeat
  rule: config-invalid
  needles: [heartbeat file is missing, heartbeat open attempt failed from]
  title: the backup controller does not see the primary's state folder
  meaning: >-
    The backup finds no heartbeat file in StateSaveLocation, so it will not take over. Both controllers must share that
    folder.
  advice: Mount the same StateSaveLocation on both controllers.
  whose: site
  source: src/common/slurm_errno.c
  example: >-
    [2025-03-04T10:00:01.123] error: get_last_heartbeat: heartbeat open attempt failed from
    /var/spool/slurmctld/heartbeat.

- id: slurm-two-primaries
  rule: daemon-down
  needles: [Two slurmctld daemons are running as primary]
  title: two controllers acted as the primary at once
  meaning: >-
    Another slurmctld wrote to the same StateSaveLocation, so this one stopped to protect the state. The controllers
    cannot reach each other, or two clusters share the folder.
  advice: Run `scontrol ping` on both controllers, and repair the network between them before starting this one.
  whose: site
  source: src/slurmctld/job_mgr.c
  example: >-
    [2025-03-04T10:00:01.123] fatal: Two slurmctld daemons are running as primary. Shutting down this daemon to avoid
    inconsistent state due to split brain.

- id: slurm-tls-required
  rule: authentication-failure
  needles: [TLS missing but required for connection]
  title: one side requires TLS, and the other connects without it
  meaning: The daemon is set up with TLSType, and the connecting program is not.
  advice: Give both hosts the same TLSType and TLSParameters.
  whose: site
  source: src/common/slurm_errno.c
  example: '[2025-03-04T10:00:01.123] error: [192.0.2.7:40112] rejecting RPC: TLS missing but required for connection'
