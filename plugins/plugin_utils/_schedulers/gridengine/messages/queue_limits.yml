---
- id: sge-queue-limit-too-low
  rule: job-request-unsatisfiable
  needles: [because of cluster queue]
  pattern: cannot run in queue
  captures:
    asked: \(-l ([^)]{1,200})\)
  title: a job asks for a resource that its queues do not allow
  meaning: >-
    The job asks for {asked|a resource}, and the settings of each queue that is listed rule that out on all of its
    hosts.
  advice: Compare the request with `qconf -sq QUEUE`. Change it, or use a queue that allows it.
  whose: user
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use, sge-pe-slots, sge-exclusive-in-use]
  cases:
    - when: \(-l (?P<limit>[hs]_rt)=[^,)]+\)
      title: a job asks for more run time than its queues allow
      meaning: >-
        The job asks for {asked}, which is above the {limit} of each queue that is listed. A plain number is seconds.
      example: Job 7 (-l h_rt=900000) cannot run in queue "all.q" because of cluster queue
    - when: \(-l (?P<limit>[hs]_(?:vmem|data|rss))=[^,)]+\)
      title: a job asks for more memory than its queues allow
      meaning: The job asks for {asked} for each slot, which is above the {limit} of each queue that is listed.
      example: Job 7 (-l h_vmem=900G) cannot run in queue "all.q" because of cluster queue
  source: source/libs/sched/sge_select_queue.c
  example: 'scheduling info:            (-l qname=long.q) cannot run in queue "all.q" because of cluster queue'
