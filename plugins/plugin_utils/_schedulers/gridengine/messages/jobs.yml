---
- id: sge-queue-error
  rule: queue-error-state
  needles: [marked QERROR]
  captures:
    node: at host (\S+)
    queue: queue (\S+) marked
  subject: node
  title: a job's failure put a queue into state E
  meaning: >-
    A job failed on {node|a host}, and that put {queue|the queue} there into state E. It takes no jobs until that is
    cleared, even after a reboot.
  advice: The reason is in that host's execd messages, and is often a full disk. Remove it, then `qmod -cq QUEUE@HOST`.
  whose: site
  weight: symptom
  source: source/daemons/qmaster/msg_qmaster.h
  example: 05/03/2024 10:00:01|worker|head|E|queue long.q marked QERROR as result of job 7's failure at host n1

- id: sge-path
  rule: job-io-path-error
  needles: [can't chdir to]
  captures:
    path: chdir to ([^\s:]{1,200})
  title: a job's working directory is not usable on the execution host
  meaning: >-
    The job could not change into {path|the path in the message}. The folder is not mounted on that host, was removed,
    or is closed to the owner.
  advice: 'On that host, run `ls -ld {path}` as the owner. Once it works: `qmod -cj {job}`.'
  whose: user
  cases:
    - when: 'chdir to (?P<path>[^\s:]*\$[^\s:]+)'
      title: a job's working directory holds a variable that was not expanded
      meaning: >-
        The job's working directory is the literal text {path}, which does not exist. The shell does not expand
        variables in `#$` lines.
      advice: Use -cwd, or give -wd on qsub's command line.
      example: 'error reason    1:      error: can''t chdir to $WORK/a: No such file or directory'
    - when: No such file
      title: a job's working directory does not exist on the execution host
      meaning: >-
        The job's working directory {path|in the message} does not exist on the execution host. Usually its file
        system is not shared with that host, or is not mounted there. It may also have been removed.
      example: 'error reason    1:      error: can''t chdir to /data/carol: No such file or directory'
    - when: Permission denied
      title: a job's owner may not enter its working directory on the execution host
      meaning: On the execution host, {path|the working directory} or a folder above it is closed to the job's owner.
      example: 'error reason    1:      error: can''t chdir to /data/carol: Permission denied'
  source: source/daemons/shepherd/builtin_starter.c
  example: |-
    error reason    1:      05/03/2024 10:00:01 [500:77]: error: can't chdir to /data/carol: No such file or directory

- id: sge-dev-null
  rule: job-launch-failure
  needles: [can't open /dev/null, can't open output file "/dev/null"]
  title: /dev/null is broken on an execution host
  meaning: >-
    The shepherd cannot open /dev/null on an execution host. It has wrong rights there, or was deleted or replaced by a
    plain file.
  advice: There, `ls -l /dev/null` must show a character device with mode 666. Fix it, then `qmod -cj JOB`.
  whose: site
  source: Public reports
  example: |-
    error reason    1:      05/03/2024 10:00:01 [500:77]: error: can't open output file "/dev/null": Permission denied

- id: sge-launch
  rule: job-launch-failure
  needles:
    - can't start job
    - shepherd exited with exit status
    - 'can''t create directory '
    - unable to start shepherd process
  pattern: '^(?!.*shepherd exited with exit status \d+: )'
  fallback: true
  captures:
    said: 'can\''t start job "[^"]*": (.+)|(can\''t create directory .+)'
  title: an execd could not start a job
  meaning: A host could not start a job. The reason given is "{said|-}".
  advice: The rest of the message names the step. Fix it, then clear the job or queue with `qmod -c`.
  whose: site
  weight: symptom
  source: source/daemons/shepherd/builtin_starter.c
  example: 05/03/2024 10:00:01|  main|n1|E|unable to start shepherd process

- id: sge-interactive
  rule: job-launch-failure
  needles:
    - expired while waiting on socket fd
    - error waiting on socket for client to connect
    - error reading returncode of remote command
    - error while waiting for builtin IJS connection
    - got no connection within
    - error running IJS server
  title: an interactive job's node did not connect back to qrsh
  meaning: >-
    An interactive job's node did not connect back to qrsh or qlogin. Usually a firewall on the submit host blocks
    that connection, or the node cannot resolve that host's name. The job may also have failed to start.
  advice: >-
    Check that the node can reach the submitting host on any port, and that rsh_daemon and qlogin_daemon in `qconf
    -sconf` are `builtin` or exist on the node.
  whose: site
  weight: symptom
  overruled_by: [sge-qrsh-command]
  cases:
    - when: expired while waiting on socket
      beside: request could not be scheduled
      title: an interactive job found no free slot at once
      meaning: >-
        The timeout is only qrsh's or qlogin's wait between two looks at the job. The job was then dropped, since it
        does not wait in the queue. Usually no queue that takes interactive jobs had a free slot that fits. Otherwise it
        failed at its start.
      advice: Add `-now no` to wait. `qstat -f` shows free slots, and I in qtype marks interactive queues.
      rule: job-waiting
      weight: cause
      example: |-
        timeout (3 s) expired while waiting on socket fd 4
        Your "qlogin" request could not be scheduled, try again later.
    - when: error reading returncode
      title: qrsh did not get its command's exit status
      meaning: >-
        The connection to the job ended before its exit status came. The job may have been killed, or its host or the
        connection was lost.
      advice: Read `qacct -j JOB`, and the execd's messages on that host.
      example: 'qrsh: error: error reading returncode of remote command'
  source: source/clients/qsh/qsh.c
  example: timeout (5 s) expired while waiting on socket fd 4

- id: sge-error-state
  rule: job-held
  needles: [Job is in error state, ' Eqw ', Jobs dropped because of error state]
  title: a job is in the error state Eqw
  meaning: >-
    A job is in state Eqw, because its start on a host failed. Unless another line says why, the usual reason is that
    its working directory or output folder is missing there, or is closed to the owner.
  advice: '`qstat -j JOB` gives the error reason. Once that is gone: `qmod -cj JOB`.'
  whose: user
  overruled_by: [sge-failed-output, sge-output-unwritable]
  weight: symptom
  source: source/libs/sched/msg_schedd.h
  example: '     7 0.55500 align      carol        Eqw   05/03/2024 10:00:01      1'

- id: sge-held
  rule: job-held
  needles: [Job is in hold state, Jobs dropped because of hold state]
  title: a job is on hold
  meaning: The owner, an operator or a manager put a hold on the job, or it waits for other jobs.
  advice: '`qstat -s h` lists held jobs. Release this one with `qrls {job}`.'
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            Job is in hold state'

- id: sge-unsatisfiable
  rule: job-request-unsatisfiable
  needles: [no suitable queues, is not allowed to run in any queue]
  fallback: true
  captures:
    user: '([\w.-]+)(?:''s| your) job is not allowed'
  title: no queue can ever run the job as it is requested
  meaning: >-
    No queue instance can take the job of {user|this user}, even on an empty cluster. Usually it asks for more run time,
    memory or slots than any queue that admits its owner offers. On a new cluster, or one that starts hosts on demand,
    no queue may have an execution host yet.
  advice: Submit with `-w v` to see each queue's reason. Compare the requests with `qconf -sq QUEUE` and `qhost -F`.
  whose: user
  cases:
    - beside: '\| ?qsub(?! -)'
      meaning: >-
        No queue instance admits the job of {user|this user}, although the command asks for nothing. So usually no
        queue exists, or none has a working host in its hostlist or in @allhosts. An access list can also keep the
        user out.
      advice: See `qstat -f`, and the hostlist and user_lists in `qconf -sq QUEUE`.
      example: |-
        $ echo date | qsub
        Unable to run job: warning: carol's job is not allowed to run in any queue
    - when: is not allowed to run in any queue
      title: no queue has a host yet, or none admits the job's owner
      meaning: >-
        The qmaster found no queue instance that is open to {user|this user}. Either no queue has an execution host yet,
        as on a new cluster or one that starts hosts on demand, or user_lists or xuser_lists keep the user out. The
        job's requests play no part in this check.
      advice: See `qstat -f`, and hostlist, user_lists and xuser_lists in `qconf -sq QUEUE`.
      example: 'Unable to run job: warning: alice''s job is not allowed to run in any queue'
    - beside: '(?:\bq(?:sub|rsh|login)|^#\$) (?:.*? )?(?P<asked>(?:-(?:l \S+|pe \S+ \d+) ?)+)(?<! )'
      meaning: >-
        No queue instance can take the job, even on an empty cluster. Its requests include {asked}. Usually that is more
        than any queue that admits its owner offers.
      example: |-
        $ qsub -l h_rt=900:00:00 -pe smp 64 a.sh
        Unable to run job: error: no suitable queues.
  weight: symptom
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: error: no suitable queues.'

- id: sge-host-does-not-fit
  rule: job-request-unsatisfiable
  needles: ['because it offers only ']
  pattern: only (?:[ghq]f:(\w+)|hl:(arch|num_proc|m_\w+|\w{1,10}_total)=)
  captures:
    resource: only (?:[ghq]f:(\w+)|hl:(arch|num_proc|m_\w+|\w{1,10}_total)=)
  subject: resource
  title: no host is large enough, or of the right kind, for a job
  meaning: >-
    The job's request for {resource|a resource} is not met by the fixed value of any host or queue that was tried.
  advice: >-
    `qalter -w v JOB` checks the request against an empty cluster. Compare it with `qhost -F` and `qconf -sq QUEUE`.
  whose: user
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use]
  cases:
    - when: '\(-l (?P<asked>[^)]+)\).* offers only \w\w:(?P<offered>\S+)'
      meaning: >-
        The job's request for {resource|a resource} is not met by the fixed value of any host or queue that was tried.
        It asks for {asked}, and one of them offers only {offered}.
      example: 'scheduling info: (-l h_rt=9000) cannot run in queue "all.q@n1" because it offers only qf:h_rt=01:00:00'
  source: Public reports
  example: |-
    scheduling info:            (-l arch=sol-sparc) cannot run at host "n1" because it offers only hl:arch=lx-amd64

- id: sge-full
  rule: job-waiting
  needles: [dropped because it is full, dropped because they are full]
  title: all slots of the queue are in use
  meaning: The job waits because running jobs hold every slot of these queue instances.
  advice: >-
    Nothing needs fixing if `qstat -g c` shows the slots as used. If hosts are idle, raise slots with `qconf -mq
    QUEUE`.
  whose: site
  in_logs: 0
  cases:
    - beside: 'error reason \d+:'
      meaning: The scheduler lists this for the whole cluster. It does not explain why this job is in the error state.
      weight: remark
      example: |-
        error reason    1:
        scheduling info:            queue instance "all.q@n1" dropped because it is full
    - beside: 'because it is overloaded: (?P<name>\w+)=(?P<value>[\d.]+).*[<>]=? ?(?P<threshold>[\d.]+\w?)'
      title: some queue instances are over their load threshold, and the others are full
      meaning: >-
        A host's {name} is {value}, and its queue's load_thresholds has {threshold}, so it takes no new job even with
        free slots. In other queue instances, running jobs hold every slot.
      advice: >-
        `qstat -f -explain a` shows the values. Look for jobs that use more cores than they asked for. If that load is
        normal for the hosts, raise load_thresholds.
      example: |-
        scheduling info: queue instance "a.q@node01" dropped because it is full
        queue instance "b.q@node02" dropped because it is overloaded: np_load_avg=2.10 (no load adjustment) >= 1.75
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            queue instance "all.q@n1" dropped because it is full'

- id: sge-no-slots
  rule: job-waiting
  needles:
    - dropped because of overload or full
    - request could not be scheduled
    - all queue instances are overloaded or full
  title: no queue has a free slot for the job
  meaning: >-
    The scheduler found no free slot that fits the job. qrsh and qlogin do not wait for one unless they are given
    `-now no`.
  candidates:
    - rule: job-waiting
      cause: The cluster is busy, or its load is over load_thresholds.
      check: '`qstat -f -explain a`.'
    - rule: node-down
      cause: Queue instances are unreachable or in error.
      check: '`qstat -f` shows u or E.'
    - rule: job-request-unsatisfiable
      cause: No host has what the job asks for.
      check: '`qalter -w v JOB`.'
  whose: site
  in_logs: 0
  overruled_by: [sge-full, sge-overloaded, sge-resource-in-use]
  weight: symptom
  cases:
    - when: request could not be scheduled
      title: an interactive or immediate job found no free slot at once
      meaning: >-
        qrsh, qlogin and `qsub -now y` do not wait in the queue. Usually no queue that takes interactive jobs had a
        free slot that fits. Otherwise the job failed at its start.
      advice: Add `-now no` to wait, and `-w v` to see whether any queue fits.
      example: Your "qrsh" request could not be scheduled, try again later.
    - when: dropped because of overload or full
      title: every queue is full, overloaded or out of service
      meaning: >-
        The scheduler had no queue instance left to try. Each is full, over its load threshold, disabled or unreachable,
        or there is none.
      advice: '`qstat -f -explain aE` shows the state of each.'
      example: 'scheduling info:            All queues dropped because of overload or full'
  source: source/daemons/qmaster/sge_sched_thread.c
  example: 'scheduling info:            All queues dropped because of overload or full'

- id: sge-disabled
  rule: queue-disabled
  needles: [dropped because it is disabled, dropped because they are disabled]
  captures:
    queue: '"([^"]{1,80})"'
  subject: queue
  meaning: Queue instances are disabled.
  advice: If that is not meant, run `qmod -e {queue}`.
  whose: site
  # Every job's reasons list every disabled queue, also those that it could never use.
  overruled_by: [sge-host-does-not-fit]
  outnumbered_by: [sge-full, sge-overloaded, sge-resource-in-use]
  cases:
    - beside: 'error reason \d+:'
      meaning: The scheduler lists this for the whole cluster. It does not explain why this job is in the error state.
      weight: remark
      example: |-
        error reason    1:
        scheduling info:            queue instance "all.q@n1" dropped because it is disabled
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            queue instance "all.q@n1" dropped because it is disabled'
