---
# Nodes that are idle, or that the scheduler takes to be, and still do not get the job.

- id: moab-requirements-unmet
  rule: job-waiting
  needles: [procs do not meet requirements, nodes do not meet requirements]
  title: processors are idle, but not on nodes that fit the job
  meaning: The idle nodes lack its memory, features or processors for each node, or are reserved.
  advice: '`checkjob -v JOB` gives the reason for each node.'
  whose: site
  in_logs: 0
  overruled_by: [moab-rejected-memory, moab-reserved, moab-nodes-do-not-fit]
  cases:
    - beside: >-
        Rejection (?:Reasons|Summary): (?P<counts>(?:\[(?:E?State|Reserve\w+|CPU) ?: ?\d+\])*\[Class ?: ?(?P<count>\d+)\](?:\[(?:E?State|Reserve\w+|CPU) ?: ?\d+\])*)(?!\[)
      title: the nodes do not serve the job's queue, or are not free
      meaning: >-
        Of the nodes, {count} do not offer the job's class, which is its queue.
        Any others are busy, down or reserved: {counts}.
      advice: Wait, or use a queue that those nodes serve. `checknode NODE` shows a node's classes.
      example: |-
        job cannot run in partition A (idle procs do not meet requirements : 0 of 8 procs found)
        Rejection Reasons: [Class     :    9][State        :    2]
    - beside: >-
        Rejection (?:Reasons|Summary): (?P<counts>(?:\[(?:E?State|Reserve\w+|CPU) ?: ?\d+\])*\[Features ?: ?(?P<count>\d+)\](?:\[(?:E?State|Reserve\w+|CPU) ?: ?\d+\])*)(?!\[)
      title: the nodes lack a feature that the job asks for, or are not free
      meaning: >-
        Of the nodes, {count} lack a feature that the job asks for.
        Any others are busy, down or reserved: {counts}.
      advice: Compare Features in `checkjob JOB` with the properties in `pbsnodes -a`.
      example: |-
        job cannot run in partition A (idle procs do not meet requirements : 0 of 8 procs found)
        Rejection Reasons: [Features     :    9][State        :    2]
    - beside: >-
        Rejection (?:Reasons|Summary): (?P<counts>(?:\[(?:E?State|Reserve\w+|CPU) ?: ?\d+\])*\[Memory ?: ?(?P<count>\d+)\](?:\[(?:E?State|Reserve\w+|CPU) ?: ?\d+\])*)(?!\[)
      title: the nodes have too little memory for the job, or are not free
      meaning: >-
        Of the nodes, {count} have less memory than the job asks for.
        Any others are busy, down or reserved: {counts}.
      advice: Compare the job's memory for each task with the nodes' in `checknode NODE`.
      example: |-
        job cannot run in partition A (idle procs do not meet requirements : 0 of 8 procs found)
        Rejection Reasons: [Memory     :    9][State        :    2]
    - beside: 'Rejection (?:Reasons|Summary): (?P<counts>(?:\[[^\]]+\])+)'
      meaning: >-
        Too few idle processors are on nodes that fit the job. The nodes were rejected for these reasons: {counts}.
        State means busy or down, and Reserved or ReserveTime a reservation. A word such as Memory, Features or Class
        is a request of the job that those nodes do not meet.
      example: |-
        job cannot run in partition A (idle procs do not meet requirements : 0 of 8 procs found)
        Rejection Reasons: [Features     :    9][Memory       :    2]
  source: src/moab/MConst.c
  example: |-
    checking job 7
    job cannot run  (available nodes do not meet requirements)

- id: moab-busy-but-expected-idle
  rule: job-waiting
  needles: ['not considered for backfill (State: Busy/EState: Idle)']
  captures:
    node: node (\S+) not considered
  subject: node
  title: a node reports busy although the scheduler expects it to be idle
  meaning: >-
    The resource manager reports {node|the node} as busy, while Maui expects no job there. Maui then plans nothing on it
    for NODEDOWNSTATEDELAYTIME, which is one hour by default, so jobs that need it are put off.
  advice: >-
    If it lasts, look on that node for load or processes outside any job. If the node is only slow to report, lower
    NODEDOWNSTATEDELAYTIME in maui.cfg.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/moab/MBF.c
  example: '05/03 10:00:01 INFO:     node node01 not considered for backfill (State: Busy/EState: Idle)'
