---
- id: condor-dag-no-file
  rule: command-refused
  needles: ['ERROR: no dag file specified', No DAG file was specified, no arguments allowed after DAG file name]
  title: condor_submit_dag has no DAG file, or options after it
  meaning: The DAG file must be given, and must come after all options.
  advice: Put the file last on the command line.
  cases:
    - when: no arguments allowed
      title: condor_submit_dag has an option after the DAG file
      meaning: All options must come before the name of the DAG file.
      example: '05/03/24 10:00:01 ERROR: no arguments allowed after DAG file name'
  whose: user
  in_logs: 0
  source: src/condor_dagman/condor_submit_dag.cpp
  example: 'ERROR: no arguments allowed after DAG file name(s)'

- id: condor-dag-not-submitted
  rule: submission-refused
  needles: ['ERROR: condor_submit failed; aborting']
  title: DAGMan's own job could not be submitted
  meaning: condor_submit_dag wrote its submit file, and condor_submit refused it or found no schedd.
  advice: Read the lines above, or run condor_submit on the .condor.sub file.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/condor_dagman/condor_submit_dag.cpp
  example: 'ERROR: condor_submit failed; aborting.'

- id: condor-dag-submit-file-missing
  rule: job-io-path-error
  needles: ['could not open submit file :', 'Failed to open submit file:']
  captures:
    name: 'submit file ?: (\S+)'
  title: the submit file of a DAG's node cannot be opened
  meaning: >-
    The path in the JOB line is wrong. It counts from the node's DIR, or else from where the DAG was submitted. The file
    is {name|-}.
  advice: Correct the path, or submit with -usedagdir.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dagman_submit.cpp
  example: '05/03/24 10:00:01 could not open submit file : a.sub - No such file or directory'

- id: condor-dag-cannot-run-submit
  rule: submission-refused
  needles: [Failed to run condor_submit for node, 'ERROR: submit attempt failed']
  last_resort: true
  title: DAGMan's attempt to submit a node failed
  meaning: condor_submit refused the node's submit file, could not reach the schedd, or is not on DAGMan's PATH.
  advice: Read the lines above it in the dagman.out file, or submit the node's file by hand.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dagman_submit.cpp
  example: '05/03/24 10:00:01 ERROR: Failed to run condor_submit for node A with status 1'

- id: condor-dag-subdag
  rule: submission-refused
  needles: [condor_submit_dag -no_submit failed, Failed to submit Sub-DAG, Recursive submit(s) failed]
  title: the submit file of a sub-DAG could not be made
  meaning: condor_submit_dag failed on the inner DAG. Its file is missing, or files of an earlier run are in the way.
  advice: Run `condor_submit_dag -no_submit` on the inner DAG to see why.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/condor_utils/dagman_utils.cpp
  example: '05/03/24 10:00:01 ERROR: condor_submit_dag -no_submit failed for node inner.'

- id: condor-dag-rescue-unusable
  rule: submission-refused
  needles:
    - DAGMan failed to parse rescue file
    - DAGMan failed to parse save file
    - Exiting because of REJECT specification
  title: a DAG's rescue or save file does not fit the DAG
  meaning: DAGMan reads that file to skip finished nodes. It names nodes that the DAG no longer has, or is damaged.
  advice: Correct the file. To run every node again, move the rescue files away.
  cases:
    - when: REJECT
      title: a DAG file is marked as not to be run
      meaning: The file has a REJECT line, as the dump of a DAG that failed to parse has.
      advice: Repair and submit the original DAG file.
      example: 05/03/24 10:00:01 Exiting because of REJECT specification
  whose: user
  in_logs: 0
  source: src/condor_dagman/dagman_main.cpp
  example: '05/03/24 10:00:01 Startup Error: DAGMan failed to parse rescue file (my.dag.rescue001).'

- id: condor-dag-rescue-limit
  rule: job-failed
  needles: [Hit maximum rescue DAG number]
  last_resort: true
  title: a DAG has used up its rescue files
  meaning: >-
    The DAG has failed as often as DAGMAN_MAX_RESCUE_NUM allows, so each further failure overwrites the last rescue
    file.
  advice: Repair the failing node. Keep the rescue file with the highest number, which records the finished nodes.
  whose: user
  in_logs: 0
  source: src/condor_utils/dagman_utils.cpp
  example: '05/03/24 10:00:01 Warning: Hit maximum rescue DAG number: 100'

- id: condor-dag-removed
  rule: job-failed
  needles: [Received SIGUSR1]
  last_resort: true
  title: a DAG was removed
  meaning: >-
    The schedd sends this signal when DAGMan's job is removed, by condor_rm or a policy. DAGMan then removes its nodes
    and writes a rescue file.
  advice: '`condor_history -af RemoveReason` for DAGMan''s job says who did it. Submit the DAG again to go on.'
  whose: user
  in_logs: 0
  source: src/condor_dagman/dagman_main.cpp
  example: 05/03/24 10:00:01 Received SIGUSR1

- id: condor-dag-node-aborted
  rule: job-failed
  needles: ['Event: ULOG_JOB_ABORTED for']
  last_resort: true
  title: the job of a DAG's node was removed
  meaning: Someone or a policy removed the job, and DAGMan counts that as a failure of the node.
  advice: The node's event log has the reason, in its abort event.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dag.cpp
  example: '05/03/24 10:00:01 Event: ULOG_JOB_ABORTED for HTCondor Node A (12.0.0)'

- id: condor-dag-id-mismatch
  rule: job-failed
  needles: [doesn't match ID reported earlier by submit command, DAG semantics violated]
  title: a DAG's node log has events from another run
  meaning: >-
    DAGMan read a submit event for a job that it did not submit at that point. Usually two runs share one nodes.log, or
    a submission that timed out went through after all.
  advice: Make sure that only one copy of the DAG runs, and submit it again.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dag.cpp
  example: '05/03/24 10:00:01 Error: DAG semantics violated! Node B was submitted but has unfinished parents!'

- id: condor-dag-lock-unwritable
  rule: job-io-path-error
  needles:
    - 'ERROR: Failed to create lock file'
    - can't create node status file
    - Failed to create temporary submit file
    - Failed to create save file dir
  needs_name: true
  title: DAGMan cannot write in the DAG's folder
  meaning: >-
    DAGMan keeps its lock, status and rescue files beside the DAG. That folder is closed to the owner, full or gone.
  advice: Check the folder's rights and quota on the submit host.
  cases:
    - when: status file
      title: DAGMan cannot write its node status file
      meaning: The folder in NODE_STATUS_FILE is missing, full or closed to the owner.
      reads_inner_error: true
      example: '05/03/24 10:00:01 Warning: can''t create node status file ''a.status'''
  whose: user
  in_logs: 0
  source: src/condor_dagman/dagman_main.cpp
  example: '05/03/24 10:00:01 ERROR: Failed to create lock file my.dag.lock (13): Permission denied'

- id: condor-dag-vars
  rule: submission-refused
  needles: [Illegal variable name ', Key value pair missing]
  title: a VARS line of a DAG is wrong
  meaning: Each pair must be NAME="VALUE", and no name may begin with queue.
  advice: Correct the line that the message names.
  cases:
    - when: Illegal variable name
      title: a VARS line of a DAG uses a forbidden name
      meaning: The name of a variable may not begin with queue.
      example: 05/03/24 10:00:01 Illegal variable name 'queue_a'
  whose: user
  in_logs: 0
  source: src/condor_utils/dag_parser.cpp
  example: '05/03/24 10:00:01 Illegal variable name ''queue_a'': name can not begin with ''queue'''

- id: condor-dag-dependency-line
  rule: submission-refused
  needles: [Missing CHILD specifier, No parent node(s) specified, No children node(s) specified]
  title: a PARENT line of a DAG is incomplete
  meaning: >-
    The line needs at least one node after PARENT and one after CHILD. A generator has probably written an empty list.
  advice: Correct the line, or leave it out where a list is empty.
  whose: user
  in_logs: 0
  source: src/condor_utils/dag_parser.cpp
  example: 05/03/24 10:00:01 my.dag:7 No children node(s) specified

- id: condor-dag-second-final
  rule: submission-refused
  needles: [DAG already has a final node, DAG already has a provisioner node]
  title: a DAG has two FINAL or PROVISIONER nodes
  meaning: Only one of each is allowed, also when several DAG files are submitted together.
  advice: Merge them, or make one file a SUBDAG EXTERNAL.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dag.cpp
  example: '05/03/24 10:00:01 Error: DAG already has a final node A; attempting to add final node B'

- id: condor-dag-node-lost
  rule: job-failed
  needles: [not located in queue and not internally marked as exited]
  title: a node's job left the queue without an end event
  meaning: >-
    DAGMan asked the schedd and the job is gone, while the node log never recorded its end. The log was probably not
    writable at that time.
  advice: Check the space of the log's file system. Submit the DAG again to go on from its rescue file.
  whose: site
  in_logs: 0
  source: src/condor_dagman/node.cpp
  example: '05/03/24 10:00:01 ERROR: Node A (12.0) not located in queue and not internally marked as exited.'

- id: condor-scheduler-job-program
  rule: job-launch-failure
  needles: [''' is missing or not executable']
  captures:
    path: File '([^']+)'
  title: the program of a scheduler universe job cannot be run
  meaning: >-
    The schedd cannot execute {path|the program} on the submit host. For a DAG, that is condor_dagman, whose path may
    come from another host or a container.
  advice: Correct the path or its execute bit, and submit again.
  whose: user
  in_logs: 0
  source: src/condor_schedd.V6/schedd.cpp
  example: 'Hold reason: File ''/opt/condor/bin/condor_dagman'' is missing or not executable'
