---
- id: torque-placement
  rule: torque-placement-failure
  needles: [Could not locate requested resources]
  captures:
    node: resources '([\w.-]+)
  subject: node
  meaning: Placement failed on a node that looks free.
  whose: site
  evidence_only: true
  source: src/server/node_manager.c
  example: 05/03/2024 10:00:01.000 S Could not locate requested resources 'n1:ppn=4' (node_spec failed)

- id: torque-node-full
  rule: torque-placement-failure
  needles: [could not locate requested resources]
  captures:
    node: resources '([\w.-]+)
  subject: node
  meaning: The node really is full or offline.
  whose: site
  evidence_only: true
  source: src/server/node_manager.c
  example: |-
    05/03/2024 10:00:01.000 S could not locate requested resources 'n1:ppn=4' (node_spec failed) cannot allocate node 'n1' to job

- id: torque-start-failed
  rule: job-launch-failure
  needles:
    - unable to run job, MOM rejected
    - unable to run job, send to MOM
    - child timed-out attempting to start
    - Execution server rejected
  captures:
    node: send to MOM '([^']+)'
    host: REJHOST=([\w.-]+)
  subject: node
  title: the server cannot hand a job to a node
  meaning: >-
    The server could not hand a job to {node|a node}. Usually that node's MoM is down or did not answer in time.
    Otherwise it refused the job. The node is {host|-}.
  advice: Once the cause is gone, release the job with `releasehold -a JOB` or `qrls JOB`.
  candidates:
    - rule: node-down
      cause: The node's MoM is down, hung or cut off.
      check: '`momctl -d 3 -h NODE` fails or is slow.'
    - rule: job-launch-failure
      cause: The job is damaged, or the MoM refuses it.
      check: Only that job fails, on any node. Look for its .SC file in server_priv/jobs, and read the MoM's
        log.
    - rule: torque-tcp-timeout
      cause: tcp_timeout is too short.
      check: '`qmgr -c ''list server''` shows less than 320.'
  whose: site
  in_logs: 3
  cured_by: pbs_qmgr:tcp_timeout
  weight: symptom
  overruled_by: [torque-mom-not-contacted]
  source: src/server/req_runjob.c
  example: 05/03/2024 10:00:01  S    unable to run job, MOM rejected/rc=-1

- id: torque-infeasible
  rule: job-request-unsatisfiable
  needles:
    - cannot locate feasible nodes
    - exceeds available cluster nodes
    - nodes that will never be available
  title: no set of nodes has what the job asks for
  meaning: >-
    No set of nodes has what the job asks for. Usually it asks for more nodes, cores for each node (ppn) or GPUs than
    server_priv/nodes lists, or for a property that no node has.
  advice: Compare nodes, ppn and properties with `pbsnodes -a`.
  whose: user
  cases:
    - when: exceeds available cluster nodes, (?P<asked>\d+) requested, (?P<have>\d+) available
      meaning: The job needs {asked} nodes, and the server counts only {have} in the whole cluster.
      example: 'qrun: job allocation request exceeds available cluster nodes, 4 requested, 2 available'
    - beside: |-
        nodes=\d+(?::(?:\w+=\d+|shared|exclusive\w*|default))*:(?!shared|exclusive|default)(?P<property>[A-Za-z][\w-]*)(?![\w=-])
      meaning: >-
        No set of nodes has what the job asks for. It names the node property {property}, so the likely reason is that
        no node has that property, or none with that many cores or GPUs.
      example: |-
        $ qsub -l nodes=1:ppn=2:big a.sh
        qsub: submit error (Job exceeds queue resource limits MSG=cannot locate feasible nodes)
    - beside: \b(?P<request>nodes=\d+:ppn=\d+(?::gpus=\d+)?)
      meaning: >-
        No set of nodes has what the job asks for, which is {request}. The server has fewer nodes than that, or its
        nodes have fewer cores (np) or GPUs.
      example: |-
        #PBS -l nodes=2:ppn=64
        qsub: submit error (Job exceeds queue resource limits MSG=cannot locate feasible nodes)
  source: src/server/svr_jobfunc.c
  example: |-
    qsub: submit error (Job exceeds queue resource limits MSG=cannot locate feasible nodes (nodes file is empty or requested nodes exceed system))

- id: torque-cgroup-failed
  rule: job-launch-failure
  needles:
    - Could not create all of the cgroups
    - Could not create cgroups for job
    - Could not init cgroups for job
    - Could not create cpuset
  title: a node cannot create the job's cgroup or cpuset
  meaning: The MoM could not confine the job, so it did not start it.
  advice: Check on that node that the version 1 cgroup controllers are mounted. Torque cannot use version
    2.
  whose: site
  weight: symptom
  cases:
    - when: Could not create cpuset
      title: a node cannot create the job's cpuset
      meaning: >-
        The MoM could not create a cpuset for the job. The cpuset file system is not mounted, or the job was given
        cores that the node does not have.
      advice: Read the lines above in the MoM's log, and compare np with the node's cores.
      example: |-
        05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::im_join_job_as_sister, Could not create cpuset for job 7.head.
  source: src/include/pbs_error_db.h
  example: 'pbs_mom: LOG_ERROR::TMomFinalizeChild, Could not create cgroups for job 7.head.'

- id: torque-stale-job
  rule: job-state-stale
  needles:
    - Job does not exist on node
    - job does not exist on mom
    - but does not exist on mom
  title: the server has a job as running that its node does not know
  meaning: The node was rebooted or its MoM lost the job, so the two records are out of step.
  advice: Check on the node that none of the job's processes are left, then purge it with `qdel -p JOB`.
  whose: site
  source: src/server/job_recov.c
  example: |-
    PBS Job Id: 7.head
    Aborted by PBS Server
    Job does not exist on node

- id: torque-job-unknown-to-server
  rule: job-state-stale
  needles: [Unknown job id on server]
  title: a node had a job that the server no longer knows
  meaning: The job was purged on the server, as `qdel -p` does. The MoM has now dropped it too.
  advice: Check on the node that none of the job's processes are left.
  whose: site
  weight: remark
  source: src/resmom/catch_child.c
  example: pbs_mom;Job;7.head;Unknown job id on server. Setting to exited and deleting
