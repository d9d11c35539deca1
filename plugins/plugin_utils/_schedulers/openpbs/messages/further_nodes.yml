---
- id: openpbs-further-node-unknown
  rule: job-launch-failure
  needles: ['Failed to get fullhostname from ']
  captures:
    name: 'fullhostname from ([\w.-]+) for job'
  title: a node cannot look up another node of a job
  meaning: >-
    The job's first node cannot resolve the name {name|of another node}, so a job that needs both is started again and
    again.
  advice: On this node, `getent hosts {name}` must give its address. Correct /etc/hosts here, or DNS.
  whose: site
  source: src/resmom/start_exec.c
  example: >-
    05/03/2024 10:00:01;0001;pbs_mom;Svr;pbs_mom;Success (0) in add_mom_to_job, Failed to get fullhostname from
    node02.example.org for job 19.head
