# Vacate codes for a startd that takes its slot back.

- id: condor-preempt-expression
  rule: job-limit-reached
  needles: [PREEMPT expression evaluated to True, Code 1011 Subcode, VacateReasonCode = 1011]
  pattern: Code 1011 Subcode|\bVacateReasonCode = 1011\b|^(?!.*ReasonCode = )
  title: the execute host's PREEMPT policy evicted a job
  meaning: >-
    The host's owner came back, or the job passed a limit of that host. The job goes back to the queue and starts
    again.
  advice: '`condor_config_val PREEMPT` on that host shows the condition.'
  whose: user
  in_logs: 0
  source: src/condor_utils/condor_holdcodes.h
  example: |-
    004 (7.000.000) 2024-05-03 10:00:01 Job was evicted.
        Reason: PREEMPT expression evaluated to True

- id: condor-startd-crashed
  rule: node-down
  needles: [Code 1012 Subcode, VacateReasonCode = 1012]
  pattern: Code 1012 Subcode|\bVacateReasonCode = 1012\b
  title: a job was evicted because the startd hit a fatal error
  meaning: The job goes back to the queue and starts again.
  advice: Read the end of that host's StartLog and MasterLog.
  whose: site
  in_logs: 0
  source: src/condor_utils/condor_holdcodes.h
  example: VacateReasonCode = 1012

- id: condor-startd-shutdown
  rule: job-waiting
  needles: [Startd was shutdown, Code 1013 Subcode, VacateReasonCode = 1013]
  pattern: Code 1013 Subcode|\bVacateReasonCode = 1013\b|^(?!.*ReasonCode = )
  title: a job was evicted because HTCondor was stopped on its host
  meaning: The job goes back to the queue and starts again.
  advice: Use `condor_off -peaceful` to let jobs end first.
  whose: user
  in_logs: 0
  source: src/condor_utils/condor_holdcodes.h
  example: |-
    004 (7.000.000) 2024-05-03 10:00:01 Job was evicted.
        Reason: Startd was shutdown

- id: condor-draining
  rule: job-waiting
  needles: [Startd was draining, Code 1014 Subcode, VacateReasonCode = 1014]
  pattern: Code 1014 Subcode|\bVacateReasonCode = 1014\b|^(?!.*ReasonCode = )
  title: a job was evicted because its host was drained
  meaning: condor_drain or the defrag daemon emptied the host. The job goes back to the queue and starts again.
  advice: Raise MaxJobRetirementTime on the hosts to let jobs end during a drain.
  whose: user
  in_logs: 0
  source: src/condor_utils/condor_holdcodes.h
  example: |-
    004 (7.000.000) 2024-05-03 10:00:01 Job was evicted.
        Reason: Startd was draining

- id: condor-coalesced
  rule: job-waiting
  needles: [Claim was coalesced, Code 1015 Subcode, VacateReasonCode = 1015]
  pattern: Code 1015 Subcode|\bVacateReasonCode = 1015\b|^(?!.*ReasonCode = )
  title: a job was evicted so that its slot could be merged for another
  meaning: condor_now took the slot. The job goes back to the queue and starts again.
  advice: Nothing needs fixing.
  whose: user
  in_logs: 0
  source: src/condor_utils/condor_holdcodes.h
  example: |-
    004 (7.000.000) 2024-05-03 10:00:01 Job was evicted.
        Reason: Claim was coalesced

- id: condor-hibernated
  rule: job-waiting
  needles: [Startd hibernated, Code 1016 Subcode, VacateReasonCode = 1016]
  pattern: Code 1016 Subcode|\bVacateReasonCode = 1016\b|^(?!.*ReasonCode = )
  title: a job was evicted because its host went to sleep
  meaning: The job goes back to the queue and starts again.
  advice: Make the host's HIBERNATE expression false while a slot is claimed.
  whose: user
  in_logs: 0
  source: src/condor_utils/condor_holdcodes.h
  example: |-
    004 (7.000.000) 2024-05-03 10:00:01 Job was evicted.
        Reason: Startd hibernated

- id: condor-preempted-by-rank
  rule: job-waiting
  needles: [Preempted for a higher Ranked job, Code 1018 Subcode, VacateReasonCode = 1018]
  pattern: Code 1018 Subcode|\bVacateReasonCode = 1018\b|^(?!.*ReasonCode = )
  title: a job was preempted by one that the host prefers
  meaning: The host's RANK expression favours another job. The job goes back to the queue and starts again.
  advice: Checkpoint long jobs, or avoid such hosts in `requirements`.
  whose: user
  in_logs: 0
  source: src/condor_utils/condor_holdcodes.h
  example: |-
    004 (7.000.000) 2024-05-03 10:00:01 Job was evicted.
        Reason: Preempted for a higher Ranked job

- id: condor-preempted-by-priority
  rule: job-waiting
  needles: [Preempted for a Priority user, Code 1019 Subcode, VacateReasonCode = 1019]
  pattern: Code 1019 Subcode|\bVacateReasonCode = 1019\b|^(?!.*ReasonCode = )
  title: a job was preempted for a user with a better priority
  meaning: The job goes back to the queue and starts again.
  advice: '`condor_userprio` shows the priorities, and PREEMPTION_REQUIREMENTS decides when this happens.'
  whose: user
  in_logs: 0
  source: src/condor_utils/condor_holdcodes.h
  example: |-
    004 (7.000.000) 2024-05-03 10:00:01 Job was evicted.
        Reason: Preempted for a Priority user
