# Grid jobs that wait for the remote side.

- id: condor-grid-job
  rule: job-waiting
  needles: [only meaningful for Grid universe jobs, Detected Down Grid Resource, Detected Down Globus Resource]
  title: a grid job waits for its remote resource
  meaning: This is a grid job. It waits for the remote resource, and not for this pool.
  advice: Read GridJobStatus in `condor_q -l JOB` and the owner's GridmanagerLog, and look at the remote queue.
  cases:
    - when: Detected Down
      title: the remote resource of a grid job does not answer
      meaning: >-
        The gridmanager cannot reach the CE or batch system, or cannot authenticate to it. The job waits until that
        works again.
      example: 026 (012.000.000) 05/03 10:00:01 Detected Down Grid Resource
  whose: site
  in_logs: 0
  source: src/condor_q.V6/jobmatch.cpp
  example: 026 (7.000.000) 2024-05-03 10:00:01 Detected Down Grid Resource

- id: condor-grid-helper
  rule: job-launch-failure
  needles: [Failed to start GAHP]
  continues: 2
  captures:
    said: 'Failed to start GAHP: (.+?)"?$'
  title: the helper for a grid job did not start
  meaning: >-
    The grid manager could not start the GAHP, which talks to the remote system. For a remote batch system it runs
    through SSH, so that login may have failed. It says "{said|-}".
  advice: Read GridmanagerLog for that user. Try the SSH login or the helper by hand.
  cases:
    - beside: 'Permission denied \(publickey|Host key verification failed'
      title: the SSH login for a remote batch job failed
      meaning: >-
        The gridmanager starts its helper through SSH, and the remote host did not accept the key, or its host key is
        not known.
      example: 'Hold reason: Failed to start GAHP: Permission denied (publickey).'
  whose: site
  in_logs: 0
  source: src/condor_gridmanager/infnbatchjob.cpp
  example: HoldReason = "Failed to start GAHP"
