---
- id: moab-admin-hold
  rule: job-held
  needles: ['reason: Admin)']
  title: an administrator has held the job
  meaning: The hold was set by hand, as with sethold.
  advice: Ask why, then run `releasehold -a JOB`.
  whose: user
  in_logs: 0
  source: src/moab/MConst.c
  example: 'Holds:    Batch  (hold reason:  Admin)'

- id: moab-account
  rule: job-limit-reached
  needles:
    - CannotDebitAccount
    - insufficient allocation in account
    - cannot debit account for job
    - cannot reserve allocation for job
    - Insufficient funds
  title: the job's account cannot pay for it
  meaning: The allocation manager found too little balance, or the user may not charge that account.
  advice: 'Check the account''s balance and members. Then: `releasehold -a JOB`.'
  whose: user
  cases:
    - when: Insufficient funds|insufficient allocation
      title: the job's account has too little balance
      meaning: The allocation manager found less balance than the job would use in its whole walltime.
      example: 'job is deferred.  Reason:  CannotDebitAccount  (Insufficient funds)'
  source: src/moab/MConst.c
  example: 'job is deferred.  Reason:  CannotDebitAccount'

- id: moab-bank-failure
  rule: job-limit-reached
  needles: [BankFailure]
  title: the allocation manager failed or refused to charge the job
  meaning: It does not answer, or does not know the job's account, user or machine.
  advice: 'Check that the manager in AMCFG runs and knows the account. Then: `releasehold -a JOB`.'
  whose: user
  source: src/moab/MConst.c
  example: 'job is deferred.  Reason:  BankFailure  (cannot debit job account)'

- id: moab-rm-reject
  rule: job-launch-failure
  needles: [RMReject]
  title: the resource manager rejected the job
  meaning: Torque would not run it, so the scheduler deferred it.
  advice: '`tracejob JOB` gives Torque''s reason. Then: `releasehold -a JOB`.'
  whose: site
  weight: symptom
  source: src/moab/MConst.c
  example: 'job is deferred.  Reason:  RMReject'

- id: moab-qos-access
  rule: authorization-denied
  needles: [QOSAccess]
  title: the job asks for a QOS that its owner may not use
  meaning: No QLIST of its user, group, account or class has that QOS.
  advice: 'Choose one from `diagnose -Q`, or add it to a QLIST. Then: `releasehold -a JOB`.'
  whose: user
  source: src/moab/MConst.c
  example: 'job is deferred.  Reason:  QOSAccess'
