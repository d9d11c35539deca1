---
- id: condor-hold-run-time
  rule: job-limit-reached
  needles: ['Hold reason: ', HoldReason = ", put on hold]
  pattern: |-
    ^(?!.*(?:LastHoldReason|evaluated to|wall time exceeded|exceeded allowed|(?i:transfer|memory|disk)))(?=.*(?i:exceed|too long|longer than|more than)).*(?i:run ?time|wall ?(?:clock )?time|running for|ran for)
  captures:
    said: '(?:Hold reason: |HoldReason = "|due to )([^"]{1,200})'
  title: a policy held a job for running too long
  meaning: The job went over a limit on its run time. The reason is "{said|-}".
  advice: Ask for more time in the way that the site describes, or split the work.
  whose: user
  in_logs: 0
  source: The site's own hold reasons
  example: 'Hold reason: Job runtime exceeded the limit of 3600 seconds'

- id: condor-hold-disk
  rule: job-limit-reached
  needles: ['Hold reason: ', HoldReason = ", put on hold]
  pattern: |-
    ^(?!.*(?:LastHoldReason|evaluated to|allocated disk|isk usage exceeded|request_disk|errno|Disk quota exceeded|(?i:transfer|memory))).*(?i:exceed\w* .{0,20}disk|due to disk usage|too much disk)
  captures:
    said: '(?:Hold reason: |HoldReason = "|due to )([^"]{1,200})'
  title: a policy held a job for using too much disk
  meaning: The job's scratch folder grew beyond what it asked for or what the site allows. The reason is "{said|-}".
  advice: Raise request_disk, or let the job delete its temporary files.
  whose: user
  in_logs: 0
  source: The site's own hold reasons
  example: 'Hold reason: Job exceeded its disk request of 2 GB'

- id: condor-hold-restarts
  rule: job-held
  needles: ['Hold reason: ', HoldReason = ", put on hold]
  pattern: |-
    ^(?!.*(?:LastHoldReason|evaluated to)).*(?i:(?:started|retried|run) too (?:many times|often)|too many (?:restarts|starts|retries|attempts))
  title: a policy held a job that was started too often
  meaning: The job was evicted or failed again and again, so a policy stopped further attempts.
  advice: Read the job's event log for why each run ended.
  whose: user
  in_logs: 0
  source: The site's own hold reasons
  example: 'Hold reason: The job restarted too many times'
