---
- id: openpbs-reservation-owner
  rule: user-lookup-failure
  needles: [Bad effective UID for reservation, Bad effective GID for reservation]
  title: the server does not accept the reservation's user or group
  meaning: It cannot look them up, or does not trust the submitting host.
  advice: Run `id USER` on the server, and try from the server itself.
  whose: site
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'pbs_rsub: Bad effective UID for reservation'

- id: openpbs-reservation-walltime
  rule: command-refused
  needles: [Reservation needs walltime]
  title: the reservation has no length
  meaning: It needs an end or a duration.
  advice: Give -E or -D to pbs_rsub.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'pbs_rsub: Reservation needs walltime'

- id: openpbs-reservation-time
  rule: command-refused
  needles: [Bad time specification(s), too late for reservation]
  title: the reservation's times are in the past or do not agree
  meaning: The start must lie ahead, and start, end and duration must fit each other.
  advice: Give two of -R, -E and -D. Times are written as MMDDhhmm.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'pbs_rsub: Bad time specification(s)'

- id: openpbs-reservation-unknown
  rule: command-refused
  needles: [Unknown Reservation Id]
  title: the server does not know that reservation
  meaning: It has ended, was denied or deleted, or the id is mistyped.
  advice: List them with `pbs_rstat`.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'pbs_rsub: Unknown Reservation Id'

- id: openpbs-reservation-exists
  rule: command-refused
  needles: [Reservation with requested ID already exists]
  title: a new reservation got an id that is in use
  meaning: An older reservation or its queue has that name.
  advice: Try again, and look for a leftover queue in `qstat -Q`.
  whose: site
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'pbs_rsub: Reservation with requested ID already exists'

- id: openpbs-reservation-from-job
  rule: command-refused
  needles: [Reservation may not be created from a]
  title: no reservation can be made from that job
  meaning: It is an array, or is in a reservation already.
  advice: Use pbs_rsub with times and a select statement.
  whose: user
  in_logs: 0
  cases:
    - when: from an array
      meaning: The job is an array, and a reservation can be made only from a plain job.
      example: 'pbs_rsub: Reservation may not be created from an array job'
  source: src/lib/Liblog/pbs_messages.c
  example: 'pbs_rsub: Reservation may not be created from an array job'

- id: openpbs-reservation-denied
  rule: authorization-denied
  needles: [Requestor not authorized to make reservations, not authorized to submit reservations]
  title: the user, group or host may not make reservations
  meaning: One of the server's access lists for reservations excludes it.
  advice: See acl_resv_users, acl_resv_groups and acl_resv_hosts in `qmgr -c 'list server'`.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'pbs_rsub: Requestor not authorized to make reservations'

- id: openpbs-recurrence-too-long
  rule: command-refused
  needles: [' recurrence duration cannot exceed']
  captures:
    unit: (?<![\w.-])([\w$/.@+-]{0,160}[\w/]) recurrence
  title: a standing reservation lasts longer than its own period
  meaning: Each {unit|repeated} occurrence would overlap the next.
  advice: Shorten it, or repeat it less often.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'pbs_rsub: DAILY recurrence duration cannot exceed 24 hours'

- id: openpbs-recurrence-syntax
  rule: command-refused
  needles: [Undefined iCalendar syntax]
  title: the reservation's recurrence rule is malformed or has no end
  meaning: The rule needs FREQ, and COUNT or UNTIL.
  advice: Write it as `-r 'FREQ=WEEKLY;COUNT=10'`.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'pbs_rsub: Undefined iCalendar syntax'

- id: openpbs-recurrence-zone
  rule: command-refused
  needles: [Unrecognized PBS_TZID environment variable]
  title: PBS_TZID is not set to a known time zone
  meaning: A standing reservation needs it.
  advice: Set it as in `export PBS_TZID=Europe/Berlin`.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'pbs_rsub: Unrecognized PBS_TZID environment variable'

- id: openpbs-reservation-conflict
  rule: submission-refused
  needles: [job and reservation have conflicting specification]
  title: the job's request conflicts with its reservation
  meaning: Its placement or environment differs from what was reserved.
  advice: Compare place and aoe with `pbs_rstat -f`.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: job and reservation have conflicting specification'

- id: openpbs-reservation-not-empty
  rule: command-refused
  needles: [Reservation not empty]
  title: the reservation has jobs, so it cannot be changed in that way
  meaning: Its start cannot move while jobs are in its queue.
  advice: Move or delete those jobs first.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'pbs_rsub: Reservation not empty'

- id: openpbs-reservation-overlap
  rule: command-refused
  needles: [Requested time(s) will interfere with a later occurrence]
  title: the new times overlap the reservation's next occurrence
  meaning: The reservation is unchanged.
  advice: Choose an earlier end.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'pbs_rsub: Requested time(s) will interfere with a later occurrence'
