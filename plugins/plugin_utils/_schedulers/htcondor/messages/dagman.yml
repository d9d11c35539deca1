---
- id: condor-dag-node-failed
  rule: job-failed
  needles: [job proc (, 'ERROR: the following job(s) failed', 'ERROR: the following Node(s) failed', Job proc (]
  pattern: '\) failed with (?:status|signal)|the following'
  captures:
    name: 'Node (\S{1,200}) job proc'
    status: 'with status (\d+)'
  title: a job of a DAG failed
  meaning: >-
    The job of the node {name|that the log names} ended badly, so the nodes after it do not run. Its own program exited
    with status {status|-}.
  advice: Read that job's error file. Then run condor_submit_dag again, which goes on from the rescue file.
  cases:
    - when: the following
      beside: '(?P<said>(?:PRE|POST) Script.{0,80} (?:failed with|died on) \w+ -?\d+|Job submit failed)'
      title: a node of a DAG failed
      meaning: The DAG ended with failed nodes. The log says "{said}".
      weight: symptom
      example: |-
        05/03/24 10:00:01 ERROR: the following job(s) failed:
        05/03/24 10:00:01 Error: Job submit failed
    - when: 'failed with signal (?P<signal>\d+)'
      title: the job of a DAG's node was killed by a signal
      meaning: The job of the node {name|that the log names} died of signal {signal}, so the nodes after it do not run.
      example: 05/03/24 10:00:01 Node A job proc (12.0.0) failed with signal 9.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/condor_dagman/dag.cpp
  example: 05/03/24 10:00:01 Node B job proc (7.0.0) failed with status 1.

- id: condor-dag-script-failed
  rule: job-failed
  needles: [Script of Node, Script of node]
  pattern: failed with|died on
  captures:
    name: 'of [Nn]ode (\S{1,200})'
    kind: '(PRE|POST) [Ss]cript'
    status: 'with status (-?\d+)'
  title: a PRE or POST script of a DAG failed
  meaning: >-
    The {kind|PRE or POST} script of the node {name|that the log names} ended with an error, which fails the node. Its
    status was {status|-}.
  advice: Run it by hand in the node's folder. SCRIPT DEBUG in the DAG file keeps its output.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dag.cpp
  example: 05/03/24 10:00:01 PRE Script of Node B failed with status 1

- id: condor-dag-submit-failed
  rule: submission-refused
  needles: [Job submit try, Node submit failed after, Job submit failed after]
  title: DAGMan cannot submit a node's job
  meaning: The node's submit file is wrong, or the schedd refused it.
  advice: The lines before this in the dagman.out file give the error. Try the file with `condor_submit -dry-run -`.
  whose: user
  in_logs: 0
  overruled_by: [condor-argument-name]
  weight: symptom
  source: src/condor_dagman/dag.cpp
  example: 05/03/24 10:00:01 Job submit try 1/6 failed, will try again in >= 1 second.

- id: condor-dag-cycle
  rule: submission-refused
  needles: [a cycle exists in the dag]
  title: a DAG's dependencies form a circle
  meaning: A node is its own ancestor, so it can never start.
  advice: Correct the PARENT and CHILD lines.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dag.cpp
  example: '05/03/24 10:00:01 ERROR: a cycle exists in the dag, please check input'

- id: condor-dag-syntax
  rule: submission-refused
  needles: [Failed to parse dag file, already exists in DAG, 'ERROR: Unknown node ']
  title: a DAG file cannot be parsed
  meaning: A line is malformed, or names a node that is undefined or defined twice.
  advice: The line before this in the dagman.out file names it.
  cases:
    - when: 'Unknown node (?P<name>\S+)'
      title: a DAG file uses a node that it does not define
      meaning: No JOB line defines {name}.
      example: '05/03/24 10:00:01 ERROR: Unknown node B'
    - when: already exists in DAG
      title: a DAG file defines a node twice
      meaning: Two nodes have the same name.
      example: '05/03/24 10:00:01 ERROR: Node A already exists in DAG'
  whose: user
  in_logs: 0
  overruled_by: [condor-dag-line]
  source: src/condor_dagman/dag.cpp
  example: 05/03/24 10:00:01 Failed to parse dag file

- id: condor-dag-files-exist
  rule: command-refused
  needles:
    - condor.sub" already exists
    - .lib.out" already exists
    - .lib.err" already exists
    - .dagman.log" already exists
    - Some file(s) needed by
  title: files of an earlier run of the DAG are in the way
  meaning: >-
    The .condor.sub file and the logs of an earlier run exist, and condor_submit_dag does not overwrite them without
    -force.
  advice: Use -update_submit to go on, or -force to start from the beginning and set the rescue files aside.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dag.cpp
  example: |-
    $ condor_submit_dag a.dag
    ERROR: "a.dag.condor.sub" already exists.

- id: condor-dag-duplicate
  rule: command-refused
  needles: [another instance of DAGMan is currently running]
  title: the same DAG is already running
  meaning: Its lock file belongs to another DAGMan.
  advice: Look with `condor_q -dag`. Delete the .lock file only if none runs.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dag.cpp
  example: 05/03/24 10:00:01 Aborting because it looks like another instance of DAGMan is currently running on this DAG

- id: condor-dag-aborted
  rule: job-failed
  needles: [Aborting DAG because we got the ABORT exit value]
  title: a node's exit value stopped the whole DAG
  meaning: An ABORT-DAG-ON line names that value.
  advice: Read that node's output for the reason.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dag.cpp
  example: 05/03/24 10:00:01 Aborting DAG because we got the ABORT exit value from a job

- id: condor-dag-log
  rule: job-io-path-error
  needles:
    - DAGMan exiting due to error in log file
    - failures to read job log
    - aborting DAG because of bad event
    - DAGMan lost track of node
  title: DAGMan cannot follow its nodes' event log
  meaning: The nodes.log file was removed, cut or damaged, as can happen on NFS or over a quota.
  advice: Keep the DAG's files on a local disk with room, and submit the DAG again.
  cases:
    - when: bad event
      title: DAGMan stopped at an impossible event in its nodes' log
      meaning: An event does not fit the earlier ones, as when a job ends twice or two runs share the log.
      example: '05/03/24 10:00:01 ERROR: aborting DAG because of bad event'
  whose: user
  in_logs: 0
  source: src/condor_dagman/dag.cpp
  example: 05/03/24 10:00:01 DAGMan exiting due to error in log file

- id: condor-dag-strict
  rule: job-failed
  needles: [Warning is fatal error because of DAGMAN_USE_STRICT]
  title: DAGMan stopped at a warning, because of DAGMAN_USE_STRICT
  meaning: DAGMAN_USE_STRICT makes DAGMan exit at the warning that it logged just before.
  advice: Remove the reason for that warning.
  cases:
    - beside: 'Warning: (?P<said>(?!is fatal).+?)(?= \S+ \S+ ERROR: Warning|$)'
      meaning: >-
        DAGMAN_USE_STRICT makes DAGMan exit at this warning: {said}
      example: |-
        05/03/24 10:00:01 Warning: default node log file /tmp/a.nodes.log is in /tmp
        05/03/24 10:00:01 ERROR: Warning is fatal error because of DAGMAN_USE_STRICT setting
  whose: user
  in_logs: 0
  source: src/condor_dagman/debug.cpp
  example: '05/03/24 10:00:01 ERROR: Warning is fatal error because of DAGMAN_USE_STRICT setting'

- id: condor-dag-bad-event
  rule: job-failed
  needles: ['BAD EVENT: job (']
  captures:
    said: 'BAD EVENT: (.+?\(-?\d+\))'
  title: DAGMan read a job's events in an impossible order
  meaning: >-
    The events in the nodes' log do not fit each other: {said|see the line}. DAGMAN_ALLOW_EVENTS decides whether
    DAGMan goes on.
  advice: Keep the DAG's logs on a local disk, and do not share them between DAGs or runs.
  weight: symptom
  whose: user
  in_logs: 0
  source: src/condor_utils/check_events.cpp
  example: '05/03/24 10:00:01 BAD EVENT: job (7.0.0) ended, total end count != 1 (2)'

- id: condor-dag-submit-said
  rule: submission-refused
  needles: ['From submit: ERROR', 'From submit: condor_submit:']
  fallback: true
  captures:
    said: 'From submit: (?:ERROR|condor_submit):? (.{1,200})'
  title: condor_submit refused a node of a DAG
  meaning: 'DAGMan ran condor_submit for a node, and it answered: {said|see the lines that start with "From submit"}'
  advice: Run the node's submit command by hand. The file dagman.out shows it after the word `submitting`.
  whose: user
  overruled_by: [condor-transfer-time-missing]
  source: src/condor_dagman/dagman_submit.cpp
  example: '05/03/24 10:00:01 From submit: ERROR: jobs must name a widget'
