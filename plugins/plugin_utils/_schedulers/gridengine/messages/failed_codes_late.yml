# Failed codes from 18 on.

- id: sge-failed-shepherd
  rule: job-launch-failure
  needles: [shepherd returned error]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )shepherd returned error'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a job's shepherd ended with an error
  meaning: The shepherd, which starts and watches the job, failed itself.
  advice: >-
    Read that host's execd messages at that time. KEEP_ACTIVE=true in execd_params keeps the shepherd's trace file.
  whose: site
  weight: symptom
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       18  : shepherd returned error

- id: sge-failed-no-exit-status
  rule: job-failed
  needles: [before writing exit_status, abnormal termination of shepherd]
  pattern: |-
    (?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )before writing exit_status|abnormal termination of shepherd
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a shepherd vanished without recording how its job ended
  meaning: >-
    The shepherd wrote no exit_status file. The host rebooted, the shepherd was killed, or the execd's spool was full.
  advice: On that host, check `last reboot`, the kernel log and the free space of the spool. Submit the job again.
  whose: site
  in_logs: 3
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       19  : before writing exit_status

- id: sge-failed-error-file
  rule: job-failed
  needles: [found unexpected error file]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )found unexpected error file'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a shepherd left an error file for a job that seemed to end well
  meaning: The shepherd recorded an error although it ended normally.
  advice: Read that host's execd messages at that time. They quote the file.
  whose: site
  in_logs: 3
  weight: symptom
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       20  : found unexpected error file

- id: sge-failed-unknown-job
  rule: job-state-stale
  needles: [': in recognizing job', in recognizing job because, failed in recognizing job]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )in recognizing job'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: an execd no longer knew a job that the qmaster had sent it
  meaning: The execd lost the job, usually because the host rebooted or its spool was emptied.
  advice: Submit the job again. Keep the execd's spool on a disk that outlasts a reboot.
  whose: site
  in_logs: 3
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       21  : in recognizing job

- id: sge-failed-lost
  rule: job-state-stale
  needles: [': removed manually', removed manually because, failed removed manually]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )removed manually'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a running job vanished from its execd
  meaning: The qmaster listed the job as running, but the execd had no record of it.
  advice: Read that host's execd messages at that time. Submit the job again.
  whose: site
  in_logs: 3
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       22  : removed manually

- id: sge-failed-migrating
  rule: job-waiting
  needles: [': migrating', migrating because, failed migrating]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )migrating'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a job was checkpointed to move to another host
  meaning: The job was stopped for migration, and is queued again. This is no failure.
  advice: Nothing needs fixing. `qstat -j {job}` shows where it goes on.
  whose: user
  in_logs: 0
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       24  : migrating

- id: sge-failed-rescheduling
  rule: job-waiting
  needles: [': rescheduling', rescheduling because, failed rescheduling]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )rescheduling'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a job was put back into the queue to run again
  meaning: >-
    The job, its prolog or its epilog exited with status 99, or the job was rescheduled with qmod or after its host
    was lost.
  advice: If it repeats, find what returns 99, and check reschedule_unknown in `qconf -sconf`.
  whose: user
  in_logs: 0
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       25  : rescheduling

- id: sge-failed-output
  rule: job-io-path-error
  needles: [opening input/output file]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )opening input/output file'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a job's output or input file could not be opened
  meaning: >-
    The owner could not open the -o, -e or -i path on the execution host. Usually its folder is missing there, or is
    not writable.
  advice: >-
    Create the folder before submitting, and check that it is mounted on that host. Then clear the job with `qmod -cj
    {job}`.
  whose: user
  overruled_by: [sge-output-unwritable, sge-output-folder-closed, sge-input-unreadable, sge-dev-null]
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       26  : opening input/output file

- id: sge-failed-shell
  rule: job-launch-failure
  needles: [searching requested shell]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )searching requested shell'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: the shell that a job asks for is not on the execution host
  meaning: >-
    The shell from the job's -S option, or else the queue's `shell` setting, was not found. Queues often name
    /bin/csh, which many hosts lack.
  advice: >-
    Submit with `-S /bin/bash`, or correct shell with `qconf -mq QUEUE`. A script with DOS line endings also spoils
    its -S line.
  whose: user
  overruled_by: [sge-shell-missing, sge-exec-failed]
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       27  : searching requested shell

- id: sge-failed-directory
  rule: job-io-path-error
  needles: [changing into working directory]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )changing into working directory'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a job's working directory is not usable on the execution host
  meaning: The -cwd or -wd folder, or the owner's home, is missing on that host or is closed to the owner.
  advice: Mount the folder on that host, or submit from a shared one. Then clear the job with `qmod -cj {job}`.
  whose: user
  overruled_by: [sge-path]
  cases:
    - beside: '(?:^| )cwd:? (?P<path>/(?:var/)?tmp/\S+)'
      meaning: >-
        The job's working directory {path} is in the submit host's own temporary folder, so it usually does not exist
        on {host|the execution host}.
      example: |-
        cwd          /tmp/run7
        failed       28  : changing into working directory
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       28  : changing into working directory

- id: sge-failed-afs
  rule: authentication-failure
  needles: [': AFS setup', AFS setup because, failed AFS setup]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )AFS setup'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a job's AFS token could not be set
  meaning: The set_token_cmd command failed, or the job has no token.
  advice: Renew the token and submit again. Check set_token_cmd and token_extend_time in `qconf -sconf`.
  whose: site
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       29  : AFS setup

- id: sge-failed-exit-100
  rule: job-failed
  needles: [application error returned]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )application error returned'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a job exited with status 100, which puts it into state Eqw
  meaning: The job, its prolog or its epilog returned 100. Grid Engine takes that as a request to keep the job in error.
  advice: Read the job's error file for the reason. Then clear the job with `qmod -cj {job}`.
  whose: user
  in_logs: 0
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       30  : application error returned

- id: sge-failed-daemons
  rule: job-launch-failure
  needles: [checking configured daemons]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )checking configured daemons'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: the daemon for interactive jobs is missing on a host
  meaning: The program in rsh_daemon, rlogin_daemon or qlogin_daemon does not exist there, or is not executable.
  advice: >-
    Set those to builtin, or correct their paths, with `qconf -mconf`. Then clear the queue with `qmod -cq
    QUEUE@HOST`.
  whose: site
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       36  : checking configured daemons

- id: sge-failed-group
  rule: job-launch-failure
  needles: [adding supplementary group, can't set additional group id]
  pattern: |-
    (?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )adding supplementary group|can't set additional group id
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a job's owner is in too many groups
  meaning: Grid Engine adds one group from gid_range to track a job, and the host refused it.
  advice: >-
    Take the user out of some groups, and check gid_range in `qconf -sconf`. Then clear the job with `qmod -cj {job}`.
  whose: site
  overruled_by: [sge-too-many-groups]
  cases:
    - when: can't set additional group id(?!.*too many)
      title: the shepherd cannot give a job its tracking group
      meaning: >-
        Grid Engine adds one group from gid_range to track a job, and the host refused the call. Usually the execd was
        not started by root, or runs in a container that forbids the call.
      advice: Check that `ps -o ruser,pid -C sge_execd` shows root, and check gid_range in `qconf -sconf`.
      example: |-
        05/03/2024 10:00:01|  main|n1|E|can't set additional group id (uid=500, euid=500): Operation not permitted
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       38  : adding supplementary group
