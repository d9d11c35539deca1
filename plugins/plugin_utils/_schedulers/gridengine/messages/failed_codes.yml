---
- id: sge-failed-before-start
  rule: job-launch-failure
  needles: [assumedly before job]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )assumedly before job'
  fallback: true
  continues: 1
  captures:
    host: failed on host (\S+)
  subject: host
  title: the execd failed while it prepared a job
  meaning: >-
    The execd could not set the job up, so the script never ran. The owner's account or the execd's spool folder is
    usually at fault.
  advice: >-
    Run `id USER` on that host, and check that the execd's spool folder is writable. Read that host's execd messages
    at that time.
  whose: site
  weight: symptom
  overruled_by: [sge-environment-file]
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       1   : assumedly before job

- id: sge-failed-no-config
  rule: job-launch-failure
  needles: [before writing config]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )before writing config'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: the execd could not write a job's config file
  meaning: The job's folder in active_jobs has no config file, so the shepherd could not start it.
  advice: Check the free space and the owner of the execd's spool folder on that host.
  whose: site
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       3   : before writing config

- id: sge-failed-no-pid
  rule: job-launch-failure
  needles: [': before writing pid', before writing pid because, failed before writing pid]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )before writing pid'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a shepherd ended before it wrote its pid file
  meaning: The shepherd did not start, or could not write into the job's folder in active_jobs.
  advice: Check that the admin user can write to the execd's spool folder, and that sge_shepherd runs on that host.
  whose: site
  weight: symptom
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       4   : before writing pid

- id: sge-failed-read-config
  rule: job-launch-failure
  needles: [on reading config file]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )on reading config file'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a shepherd could not read a job's config file
  meaning: The config file in active_jobs was unreadable or incomplete, so the queue went into state E.
  advice: >-
    Check the execd's spool folder, and that execd and shepherd are of one release. Then clear the queue with `qmod
    -cq QUEUE@HOST`.
  whose: site
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       5   : on reading config file

- id: sge-failed-processor-set
  rule: job-launch-failure
  needles: [setting processor set]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )setting processor set'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a queue's processor set could not be made
  meaning: The host did not accept the `processors` value of the queue.
  advice: Set processors to UNDEFINED with `qconf -mq QUEUE`. Then clear the queue with `qmod -cq QUEUE@HOST`.
  whose: site
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       6   : setting processor set

- id: sge-failed-before-prolog
  rule: job-launch-failure
  needles: [': before prolog', before prolog because, failed before prolog]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )before prolog'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a shepherd failed before the prolog
  meaning: The shepherd failed in its own set-up, and all queues on that host went into state E.
  advice: >-
    Check the space and rights of the execd's spool folder. Read that host's execd messages at that time. Then clear
    the queue with `qmod -cq QUEUE@HOST`.
  whose: site
  weight: symptom
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       7   : before prolog

- id: sge-failed-prolog
  rule: job-launch-failure
  needles: [': in prolog', in prolog because, failed in prolog, exit_status of prolog]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )in prolog|exit_status of prolog = [1-9]'
  fallback: true
  captures:
    host: failed on host (\S+)
    status: exit_status of prolog = (\d+)
  subject: host
  title: the prolog failed, so the job did not start
  meaning: >-
    The prolog script could not run or ended with an error. Its exit status was {status|-}. Status 99 requeues the
    job, and 100 puts the job into the error state. Any other failure puts the queue into state E.
  advice: >-
    Find the prolog in `qconf -sq QUEUE` or `qconf -sconf`, and run it on that host. Its output is in the job's output
    files. Then clear the queue with `qmod -cq QUEUE@HOST`.
  whose: site
  overruled_by: [sge-site-script-missing, sge-site-script-not-executable]
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       8   : in prolog

- id: sge-failed-before-pe-start
  rule: job-launch-failure
  needles: [': before pestart', before pestart because, failed before pestart]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )before pestart'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a shepherd failed before it started the parallel environment
  meaning: The shepherd failed between the prolog and start_proc_args, so the queue went into state E.
  advice: Read that host's execd messages at that time. Then clear the queue with `qmod -cq QUEUE@HOST`.
  whose: site
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       9   : before pestart

- id: sge-failed-pe-start
  rule: job-launch-failure
  needles: [': in pestart', in pestart because, failed in pestart, exit_status of pe_start]
  pattern: |-
    (?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )in pestart|exit_status of pe_start = [1-9]
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: the start script of a parallel environment failed
  meaning: The start_proc_args command of the job's parallel environment could not run or ended with an error.
  advice: >-
    Find it with `qconf -sp PE`, and read the job's .pe and .po files. Use NONE if no script is needed. Then clear the
    queue with `qmod -cq QUEUE@HOST`.
  whose: site
  overruled_by: [sge-site-script-missing, sge-site-script-not-executable]
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       10  : in pestart

- id: sge-failed-before-script
  rule: job-launch-failure
  needles: [': before job', before job because, failed before job]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )before job'
  fallback: true
  continues: 1
  captures:
    host: failed on host (\S+)
  subject: host
  title: a shepherd failed just before it ran the job's script
  meaning: The shepherd could not switch to the owner, set the limits or execute the script.
  advice: >-
    The text after `because` in the qmaster's messages names the step. Fix that, then clear the job or queue with
    `qmod -c`.
  whose: site
  weight: symptom
  overruled_by: [sge-environment-file, sge-id-below-minimum]
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       11  : before job

- id: sge-failed-before-pe-stop
  rule: job-failed
  needles: [': before pestop', before pestop because, failed before pestop]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )before pestop'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a shepherd failed after a parallel job ended
  meaning: The job ran, but the shepherd failed before stop_proc_args, so the parallel environment was not cleaned up.
  advice: Read that host's execd messages at that time. Look for processes that the job left behind.
  whose: site
  in_logs: 3
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       12  : before pestop

- id: sge-failed-pe-stop
  rule: hook-failure
  needles: [': in pestop', in pestop because, failed in pestop, exit_status of pe_stop]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )in pestop|exit_status of pe_stop = [1-9]'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: the stop script of a parallel environment failed
  meaning: The job ran, but stop_proc_args ended with an error. That can put the queue into state E.
  advice: >-
    Find it with `qconf -sp PE`, and read the job's .pe and .po files. Then clear the queue with `qmod -cq
    QUEUE@HOST`.
  whose: site
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       13  : in pestop

- id: sge-failed-before-epilog
  rule: job-failed
  needles: [': before epilog', before epilog because, failed before epilog]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )before epilog'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a shepherd failed before the epilog
  meaning: The job ran, but the shepherd failed before it could start the epilog.
  advice: Read that host's execd messages at that time.
  whose: site
  in_logs: 3
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       14  : before epilog

- id: sge-failed-epilog
  rule: hook-failure
  needles: [': in epilog', in epilog because, failed in epilog, exit_status of epilog]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )in epilog|exit_status of epilog = [1-9]'
  fallback: true
  captures:
    host: failed on host (\S+)
    status: exit_status of epilog = (\d+)
  subject: host
  title: the epilog failed after a job
  meaning: >-
    The epilog script could not run or ended with an error. Its exit status was {status|-}. Status 99 requeues the
    job, and 100 puts the job into the error state. Any other failure puts the queue into state E.
  advice: >-
    Find the epilog in `qconf -sq QUEUE` or `qconf -sconf`, and make it end with status 0. Then clear the queue with
    `qmod -cq QUEUE@HOST`.
  whose: site
  overruled_by: [sge-site-script-missing, sge-site-script-not-executable]
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       15  : in epilog

- id: sge-failed-processor-set-kept
  rule: job-failed
  needles: [releasing processor set]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )releasing processor set'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a job's processor set could not be released
  meaning: The job ran, but the host still holds its processor set.
  advice: Remove the set on that host, or set processors to UNDEFINED with `qconf -mq QUEUE`.
  whose: site
  in_logs: 3
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       16  : releasing processor set
