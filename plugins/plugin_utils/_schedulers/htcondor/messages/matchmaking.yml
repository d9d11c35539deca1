---
- id: condor-concurrency-limit
  rule: job-limit-reached
  needles: ['concurrency limit ']
  pattern: (?i)reached|exceeded
  captures:
    name: concurrency limit (\S{1,200})
  title: a concurrency limit holds a job back
  meaning: Running jobs use all of the limit {name|that the job names}.
  advice: '`condor_userprio -l` shows its use. Wait, or raise NAME_LIMIT on the central manager.'
  whose: user
  source: src/condor_negotiator.V6/matchmaker.cpp
  example: '05/03/24 10:00:01 Rejected 7.0 carol@example.org <10.1.0.2:9618>: concurrency limit matlab reached'

- id: condor-submitter-limit
  rule: job-limit-reached
  needles: [submitter limit exceeded]
  title: a user or group has its whole share of the pool
  meaning: The negotiator gives it no more slots in this cycle.
  advice: '`condor_userprio -all` and `-quotas` show the shares. GROUP_ACCEPT_SURPLUS lets a group use idle slots.'
  whose: user
  source: src/condor_negotiator.V6/matchmaker.cpp
  example: '05/03/24 10:00:01 Rejected 7.0 carol@example.org <10.1.0.2:9618>: submitter limit exceeded'

- id: condor-machines-offline
  rule: node-down
  needles: [match but are currently offline]
  pattern: \b[1-9]\d{0,8} (?:slots )?match but are currently
  title: the machines that fit a job are offline
  meaning: Those machines are asleep or switched off.
  advice: Wake them, or check that condor_rooster runs.
  whose: site
  in_logs: 0
  overruled_by: [condor-machines-match]
  source: src/condor_q.V6/jobmatch.cpp
  example: |-
    7.000:  Run analysis summary ignoring user priority.  Of 4 machines,
          4 match but are currently offline

- id: condor-machines-match
  rule: job-waiting
  needles:
    - are able to run your job
    - are available to run your job
    - match and are already running your jobs
    - match but are serving other users
    - match but are serving users
    - would match if drained
    - match and are willing to run your job
    - match and are already running one of your jobs
    - match but current work outranks your job
    - match but will not currently preempt
  pattern: \b[1-9]\d{0,8} (?:slots )?(?:are able|are available|match and|match but|would match)
  title: machines match a job, and it waits for its turn
  meaning: Machines match the job, so it waits for its turn.
  candidates:
    - rule: job-waiting
      cause: Other jobs come first, or the negotiator has not had a cycle since.
      check: '`condor_userprio` shows the order.'
    - rule: job-limit-reached
      cause: A quota or concurrency limit applies.
      check: See LastRejMatchReason in `condor_q -l JOB`.
    - rule: job-launch-failure
      cause: It is matched, and fails to start each time.
      check: NumShadowStarts grows, and ShadowLog has the reason.
  whose: site
  in_logs: 0
  overruled_by: [condor-grid-job]
  cases:
    - when: \b(?P<count>[1-9]\d+) slots would match if drained
      beside: \b\d slots match and are willing
      title: a job asks for more cores or memory than the busy machines have left
      meaning: >-
        Hardly any slot has room for the job now, and {count} would have if their running jobs ended. Smaller jobs can
        keep taking the cores and memory as they come free.
      advice: >-
        Lower request_cpus or request_memory if the job can do with less. Otherwise it waits until enough is free on one
        machine, which condor_defrag can bring about.
      example: |-
        0 slots match and are willing to run your job
        40 slots would match if drained
    - when: \b(?P<count>[1-9]\d*) (?:slots )?match but are serving other users
      beside: \b0 (?:are available to|are able to|slots match and are willing to) run your job
      title: the machines that match a job are busy with other users' jobs
      meaning: The job's requirements can be met, but the {count} slots that would take it run the jobs of other users.
      advice: Nothing needs fixing. `condor_userprio` shows whose turn comes first.
      example: |-
        7.000:  Run analysis summary.  Of 4 machines,
              4 match but are serving other users
              0 are available to run your job
  source: src/condor_q.V6/jobmatch.cpp
  example: |-
    7.000:  Run analysis summary ignoring user priority.  Of 4 machines,
          4 match but are serving other users
