# Faults of a DAG's set-up that DAGMan reports.

- id: condor-dag-log-on-nfs
  rule: job-io-path-error
  needles: ['ERROR: log file ', 'Error: log file ']
  pattern: log file \S+ (?:is )?on NFS
  captures:
    path: log file (\S+) (?:is )?on NFS
  title: DAGMan refuses an event log on NFS
  meaning: >-
    The event log {path|of the DAG's nodes} is on NFS, where locks are unreliable. DAGMAN_LOG_ON_NFS_IS_ERROR makes
    DAGMan exit in that case.
  advice: Submit the DAG from a local disk, or set DAGMAN_DEFAULT_NODE_LOG to a path on one.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dagman_main.cpp
  example: '05/03/24 10:00:01 Error: log file /home/carol/run.dag.nodes.log on NFS'

- id: condor-dag-version
  rule: submission-refused
  needles: [is older than oldest permissible version]
  pattern: '^(?!.*(?:Warning: |continuing because))'
  title: the DAG's submit file was made by another release of HTCondor
  meaning: condor_dagman does not accept a .condor.sub file from that release of condor_submit_dag.
  advice: Run `condor_submit_dag -update_submit` with the installed release.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dagman_main.cpp
  example: |-
    05/03/24 10:00:01 Error: the version (8.0.0) of this DAG's HTCondor submit file (created by condor_submit_dag) is older than oldest permissible version (8.9.0)

- id: condor-dag-halted
  rule: job-held
  needles: [Exiting because DAG is halted]
  title: a DAG was halted on purpose
  meaning: Someone halted the DAG, as with a halt file. No new nodes started, and DAGMan left when the last one ended.
  advice: If it should go on, submit the DAG again. It continues from its rescue file.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dagman_main.cpp
  example: 05/03/24 10:00:01 Exiting because DAG is halted and no jobs or scripts are running

- id: condor-dag-file-unreadable
  rule: submission-refused
  needles:
    - Can't read DAGMan config file
    - Error reading DAG file
    - 'ERROR: Could not open file '
    - Could not read DAG file
    - 'ERROR: unable to read config file'
  pattern: ^(?!.*Could not open file)|for input
  captures:
    path: 'file:? (\S+)'
  title: DAGMan cannot read a DAG or its configuration
  meaning: The file {path|that it needs} is missing or unreadable. Relative paths start where condor_submit_dag ran.
  advice: Correct the path, or use -usedagdir.
  whose: user
  in_logs: 0
  source: src/condor_dagman/condor_submit_dag.cpp
  example: 'ERROR: Can''t read DAGMan config file: dag.config'

- id: condor-dagman-missing
  rule: config-invalid
  needles: [can't find condor_dagman in PATH, Failed to locate condor_dagman]
  title: condor_dagman is not on PATH
  meaning: >-
    A DAG is submitted with the full path of condor_dagman, which could not be found. The Python bindings alone do not
    include it.
  advice: Add HTCondor's bin folder to PATH.
  whose: site
  in_logs: 0
  source: src/condor_utils/dagman_utils.cpp
  example: 'ERROR: can''t find condor_dagman in PATH, aborting.'

- id: condor-dag-node-named-badly
  rule: submission-refused
  needles: [contains one or more illegal characters, is a reserved word, cannot be a reserved word]
  pattern: (?:Node|Job)Name|Node name
  title: a DAG's node has a name that is not allowed
  meaning: A node's name may not be a keyword such as PARENT or CHILD, or hold a character such as + or a dot.
  advice: Rename the node.
  whose: user
  in_logs: 0
  source: src/condor_dagman/parse.cpp
  example: '05/03/24 10:00:01 ERROR: run.dag (line 3): JobName a+b contains one or more illegal characters (''+'')'

- id: condor-dag-line
  rule: submission-refused
  needles: [' (line ']
  pattern: |-
    ERROR: \S+ \(line \d+\):? (?!.*illegal characters|.*reserved word)\w|^(?!.*Warning: ).* \(line \d+\): (?:ERROR: |Unknown Job)
  captures:
    path: (\S+) \(line \d
    line: \(line (\d+)\)
    said: '\(line \d+\):? (?:ERROR: )?(.+)'
  title: a line of a DAG file is wrong
  meaning: 'DAGMan cannot use line {line} of {path}: {said}'
  advice: >-
    Correct that line. A node must be defined before PARENT, VARS or RETRY names it, and a value in VARS needs double
    quotes.
  whose: user
  in_logs: 0
  source: src/condor_dagman/parse.cpp
  example: '05/03/24 10:00:01 ERROR: run.dag (line 3): Expected CHILD token'

- id: condor-dag-folder
  rule: job-io-path-error
  needles: [Could not change to DAG directory, Could not change to node directory]
  captures:
    path: directory ([^\s:]+)
  title: DAGMan cannot enter the folder of a DAG or node
  meaning: '{path} is missing or closed to the owner. DIR is relative to where condor_submit_dag ran.'
  advice: Correct DIR, or create the folder.
  whose: user
  in_logs: 0
  source: src/condor_dagman/parse.cpp
  example: '05/03/24 10:00:01 Could not change to node directory step1: No such file or directory'
