---
- id: condor-remote-job-gone
  rule: job-failed
  needles: [Job disappeared from remote schedd]
  title: a grid job's copy is no longer in the remote queue
  meaning: The remote schedd or CE removed it, or lost its queue, before the gridmanager had its result.
  advice: Look the job up in the history of the remote schedd, which has its RemoveReason.
  whose: site
  in_logs: 0
  source: src/condor_gridmanager/condorjob.cpp
  example: 'Hold reason: Job disappeared from remote schedd'

- id: condor-batch-job-cancelled
  rule: job-failed
  needles: [Job removed from batch queue manually]
  title: the batch system behind a grid job cancelled it
  meaning: >-
    That system reports the job as removed, and HTCondor did not ask for it. A person cancelled it there, or it passed a
    limit of that system.
  advice: Look the job up in that system's accounting.
  whose: site
  in_logs: 0
  source: src/condor_gridmanager/infnbatchjob.cpp
  example: 'Hold reason: Job removed from batch queue manually'

- id: condor-held-remotely
  rule: job-held
  needles: [held remotely with no hold reason]
  title: the remote schedd holds a grid job, and gives no reason
  meaning: The job's copy is held there without a HoldReason.
  advice: Read the logs of the remote schedd for that job.
  whose: site
  in_logs: 0
  source: src/condor_gridmanager/condorjob.cpp
  example: 'Hold reason: held remotely with no hold reason'

- id: condor-arc-job-failed
  rule: job-failed
  needles: [ARC job failed]
  captures:
    said: 'ARC job failed: (.+)'
  title: the ARC CE reports that a grid job failed
  meaning: The job failed at the remote site. The CE says "{said|-}".
  advice: Read the job's errors file on the CE.
  whose: site
  in_logs: 0
  source: src/condor_gridmanager/arcjob.cpp
  example: 'Hold reason: ARC job failed: LRMS error: (271) job killed'

- id: condor-arc-staging
  rule: job-io-path-error
  needles: ['File stage-in failed: ', 'File stage-out failed: ']
  needs_name: true
  captures:
    step: '(stage-\w+)'
    said: 'File stage-\w+ failed: (.+)'
  title: a grid job's files could not be copied to or from the ARC CE
  meaning: The {step} failed with "{said|an error}".
  advice: Check that the files exist, and that the credential is still valid.
  whose: site
  in_logs: 0
  source: src/condor_gridmanager/arcjob.cpp
  example: 'Hold reason: File stage-out failed: Not Found'

- id: condor-remote-schedd-unreachable
  rule: server-unreachable
  needles: [Error connecting to schedd, Error locating schedd]
  fallback: true
  captures:
    name: '(?:to|locating) schedd ([\w.@-]*\w)'
  title: the gridmanager cannot open the queue of a remote schedd
  meaning: >-
    The remote schedd or CE {name|in grid_resource} was not found, did not answer, or did not accept the credential.
  advice: Test it with `condor_ping` or condor_ce_trace and the same credential.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/condor_c-gahp/schedd_client.cpp
  example: 'Hold reason: Error connecting to schedd ce.example.org'

- id: condor-ce-collector-down
  rule: server-unreachable
  needles: [Could not contact CE collector at]
  captures:
    address: collector at '([^']+)
  title: condor_ce_trace cannot get the schedd's address from the CE's collector
  meaning: >-
    The query to {address|the collector} failed. The service condor-ce is down, a firewall blocks port 9619, the
    handshake failed, or the collector lists no such schedd.
  advice: Run `condor_ce_status -any` on the CE.
  whose: site
  in_logs: 0
  weight: symptom
  source: htcondor-ce, src/condor_ce_trace
  example: 'ERROR: Could not contact CE collector at ''ce.example.org:9619''.'

- id: condor-ce-schedd-missing
  rule: daemon-down
  needles: [Could not find CE schedd]
  captures:
    name: 'CE schedd ([\w.@-]*\w)'
  title: the CE's collector does not list its schedd
  meaning: >-
    The collector answers, and has no schedd {name|of that name}. It is down, may not advertise itself, or has another
    name.
  advice: Run `condor_ce_status -any` on the CE, and read its SchedLog.
  whose: site
  in_logs: 0
  source: htcondor-ce, src/condor_ce_trace
  example: 'ERROR: Could not find CE schedd ce.example.org.'

- id: condor-ce-ping-failed
  rule: authentication-failure
  needles: [authorization check exited with code, ensure that the CE you're trying to contact is functional]
  title: the CE did not accept condor_ce_trace's test connection
  meaning: condor_ping failed. The CE does not authenticate or authorize this credential, or cannot be reached.
  advice: Run condor_ce_trace again with -d.
  cases:
    - when: is functional
      rule: server-unreachable
      title: condor_ce_trace cannot connect to the CE
      meaning: condor_ping could not connect. The service condor-ce is down, or a firewall blocks port 9619.
      example: >-
        Failed to ping ce.example.org: Please contact the site's system adminstrator to ensure that the CE you're trying
        to contact is functional.
  whose: site
  in_logs: 0
  weight: symptom
  source: htcondor-ce, src/condor_ce_trace
  example: Failed to ping ce.example.org; authorization check exited with code 1.

- id: condor-ce-user-unmapped
  rule: authorization-denied
  needles: [ensure that your user is mapped properly]
  captures:
    user: 'User (\S+) does not'
  title: the CE maps the caller to an identity that may not submit
  meaning: >-
    The CE knows the caller as {user|an identity} and does not authorize it. Usually its map file has no line for the
    credential.
  advice: Add the credential's issuer or subject to the CE's map file, if it should have access.
  whose: site
  in_logs: 0
  source: htcondor-ce, src/condor_ce_trace
  example: >-
    User a@unmapped does not have permissions for WRITE. Please contact the CE's system administrator to ensure that
    your user is mapped properly

- id: condor-ce-mixed-releases
  rule: config-invalid
  needles: ['Found multiple, mismatched versions of HTCondor libraries']
  title: HTCondor's tools and Python bindings are of different releases
  meaning: condor_version and the bindings report different versions, so two installations are mixed.
  advice: Remove one, such as a copy of the bindings from pip.
  whose: site
  in_logs: 0
  source: htcondor-ce, src/condor_ce_trace
  example: 'RuntimeError: Found multiple, mismatched versions of HTCondor libraries.'

- id: condor-ce-no-bindings
  rule: config-invalid
  needles: [Could not load HTCondor Python bindings]
  title: the CE cannot import HTCondor's Python bindings
  meaning: The Python that the CE uses does not have them, so the check of its configuration fails.
  advice: Install the package python3-condor of the same release as HTCondor.
  whose: site
  in_logs: 0
  source: htcondor-ce, src/verify_ce_config.py
  example: 'ERROR: Could not load HTCondor Python bindings.'

- id: condor-ce-osg-unconfigured
  rule: config-invalid
  needles: [osg-configure has not been run]
  title: osg-configure was not run on the CE
  meaning: The CE lacks the attributes that osg-configure generates. It runs without them.
  advice: >-
    On a CE that belongs to OSG, check the settings with `osg-configure -v`. Then `osg-configure -c` applies them, which
    rewrites the generated configuration files.
  whose: site
  in_logs: 0
  weight: remark
  source: htcondor-ce, src/verify_ce_config.py
  example: 'WARNING: osg-configure has not been run, degrading the functionality of the CE.'
