---
- id: condor-job-unknown
  rule: command-refused
  needles: [Couldn't find/, 'SCHEDD:4001:', No result found for job]
  title: the schedd has no such job that the command can act on
  meaning: The job has left the queue, is on another schedd, or is not in a state that fits the command.
  advice: Look with `condor_q -global -allusers`, and `condor_history ID` for jobs that have ended.
  whose: user
  in_logs: 0
  overruled_by:
    - condor-authentication
    - condor-denied
    - condor-not-owner
    - condor-cannot-connect
    - condor-no-answer
    - condor-auth-token
    - condor-auth-fs
    - condor-auth-kerberos
  source: src/condor_daemon_client/dc_schedd.cpp
  example: |-
    $ condor_rm 7
    Couldn't find/remove all jobs in cluster 7

- id: condor-job-state
  rule: command-refused
  needles: [not held to be released, 'not running to be ', state to be forcibly removed, already marked for removal]
  title: a job is not in the state that the command needs
  meaning: Only a held job can be released, only a running one vacated or suspended, and only a removed one forced out.
  advice: '`condor_q {job}` shows its state.'
  cases:
    - when: not held to be
      title: a job cannot be released, because it is not held
      meaning: It is idle, running or already released.
      example: |-
        $ condor_q
        Job 12.0 not held to be released
    - when: not running to be (?:vacated|fast-vacated|suspended)
      title: a job cannot be vacated or suspended, because it is not running
      meaning: It is idle, held or finished.
      example: |-
        $ condor_q
        Job 12.0 not running to be vacated
    - when: forcibly
      title: a job must be removed normally before it can be forced out
      meaning: condor_rm -forcex works only on a job that is already in state X.
      example: |-
        $ condor_q
        Job 12.0 not in `X' state to be forcibly removed
    - when: already marked
      title: a job is already being removed
      meaning: It stays in state X until its clean-up is done.
      example: |-
        $ condor_q
        Job 12.0 already marked for removal
  whose: user
  in_logs: 0
  source: src/condor_daemon_client/dc_schedd.cpp
  example: |-
    $ condor_release 7.0
    Job 7.0 not held to be released

- id: condor-release-limit
  rule: command-refused
  needles: ['cannot be released again, has reached']
  title: a job was released as often as the site allows
  meaning: The schedd will not release it again.
  advice: Remove the job, fix the cause of its holds, and submit it again.
  whose: user
  in_logs: 5
  source: src/condor_daemon_client/dc_schedd.cpp
  example: |-
    Job 7.0 cannot be released again, has reached SYSTEM_PERIODIC_RELEASES limit
    $ condor_q

- id: condor-export-failed
  rule: command-refused
  needles: ['SCHEDD:4007:', 'SCHEDD:4006:']
  title: the schedd could not export or import jobs
  meaning: The export folder is unusable, or the request names no jobs.
  advice: Check that the owner can write to that folder, and read SchedLog.
  whose: user
  in_logs: 0
  source: src/condor_daemon_client/dc_schedd.cpp
  example: |-
    $ condor_q
    SCHEDD:4007:Failed to export jobs

- id: condor-proxy-update-failed
  rule: authentication-failure
  needles: ['SCHEDD:4003:']
  title: the schedd did not take a job's new proxy
  meaning: The caller does not own the job, or the proxy file is unreadable.
  advice: Run the command as the owner, and read SchedLog.
  whose: user
  in_logs: 0
  source: src/condor_daemon_client/dc_schedd.cpp
  example: |-
    $ condor_q
    SCHEDD:4003:Failed to update the proxy

- id: condor-already-draining
  rule: command-refused
  needles: [Draining already in progress]
  title: a host is already draining
  meaning: A second drain cannot start while one goes on.
  advice: Wait for it, or end it with `condor_drain -cancel HOST`.
  whose: user
  in_logs: 0
  source: src/condor_startd.V6/ResMgr.cpp
  example: |-
    $ condor_drain n1
    Draining already in progress.

- id: condor-drain-check
  rule: command-refused
  needles: [Draining check expression is false, No matching draining request id]
  title: the condition given to condor_drain is not met
  meaning: The -check expression is not true for every slot, so nothing was drained.
  advice: Compare it with `condor_status -l HOST`.
  cases:
    - when: No matching draining
      title: there is no such drain to cancel
      meaning: The host is not draining under that request id.
      advice: Run `condor_status HOST` to see whether it still drains, and check the request id.
      example: 05/03/24 10:00:01 No matching draining request id 7
  whose: user
  in_logs: 0
  source: src/condor_startd.V6/ResMgr.cpp
  example: |-
    $ condor_drain n1
    Draining check expression is false on slot1@n1.

- id: condor-ssh-to-job
  rule: command-refused
  needles:
    - is denied by SCHEDD_ENABLE_SSH_TO_JOB
    - does not support remote access
    - is not authorized for access to the starter
    - condor_ssh_to_job_sshd_setup failed
    - Failed to spawn condor_ssh_to_job
  captures:
    said: '((?:Job [\d.]+|\S+ is not authorized|condor_ssh_to_job_|Failed to spawn).+)'
  title: no shell can be opened in the job
  meaning: 'condor_ssh_to_job, which interactive jobs use too, failed: {said}'
  advice: The caller must own the job, the site must allow it, and the execute host needs sshd and ssh-keygen.
  cases:
    - when: SCHEDD_ENABLE_SSH_TO_JOB
      title: the site has switched condor_ssh_to_job off
      meaning: The schedd refuses it, because of SCHEDD_ENABLE_SSH_TO_JOB.
      example: 05/03/24 10:00:01 Job 1.0 is denied by SCHEDD_ENABLE_SSH_TO_JOB.
    - when: is not authorized
      title: the caller does not own the job that it wants a shell in
      meaning: 'Only the owner and a queue superuser may enter a job: {said}'
      example: 05/03/24 10:00:01 bob is not authorized for access to the starter for job 1.0
  whose: user
  in_logs: 0
  source: src/condor_schedd.V6/schedd.cpp
  example: 'condor_ssh_to_job: Job 7.0 is denied by SCHEDD_ENABLE_SSH_TO_JOB.'
