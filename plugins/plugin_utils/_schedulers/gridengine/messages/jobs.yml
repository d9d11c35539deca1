---
- id: sge-queue-error
  rule: queue-error-state
  needles: [marked QERROR]
  captures:
    node: at host (\S+)
  subject: node
  title: a job's failure put a queue into state E
  meaning: >-
    A job failed on {node|a host}, and that put the queue instance into state E. It takes no jobs until that is
    cleared, even after a reboot.
  advice: The reason is in that host's execd messages, and is often a full disk. Remove it, then `qmod -cq QUEUE@HOST`.
  whose: site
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
  title: an execd could not start a job
  meaning: A host could not start a job.
  advice: The rest of the message names the step. Fix it, then clear the job or queue with `qmod -c`.
  whose: site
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
    No queue instance can take the job of {user|this user}, even on an empty cluster. Either no queue has an execution
    host yet, as on a new cluster or one that starts hosts on demand, or the job asks for more time, memory or slots
    than any queue that admits its owner offers.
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
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            queue instance "all.q@n1" dropped because it is disabled'

- id: sge-quota
  rule: job-limit-reached
  needles: [because it exceeds limit, exceeds limit in rule, in resource quota sets, because of exceeding limit in rule]
  pattern: exceed
  captures:
    limit: rule "([^"]{1,200})
  subject: limit
  title: a resource quota holds a job back
  meaning: Starting the job would pass the resource quota rule {limit|that applies to it}.
  advice: '`qquota -u USER` shows the use, and `qconf -srqs` the rule. The job starts when others under that rule end.'
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            cannot run because it exceeds limit "carol/////" in rule "slots_per_user/1"'

- id: sge-too-many-jobs
  rule: job-table-full
  needles: [jobs are allowed per user]
  title: a user has as many jobs as max_u_jobs allows
  meaning: The user's running and waiting jobs together are at the limit, so further ones are refused.
  advice: Submit fewer at once or use an array job, or raise max_u_jobs with `qconf -mconf`.
  whose: site
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: only 500 jobs are allowed per user (current job count: 500)'

- id: sge-memory
  rule: job-memory-limit
  needles: [exceeds job hard limit, exceeds job soft limit, exceeds job master hard limit]
  pattern: limit "[hs]_(?:vmem|rss|data)
  captures:
    limit: limit "(\w+)"
  title: a job was killed at its memory limit
  meaning: The job used more memory than {limit|its limit} allows, and was killed.
  advice: Compare maxvmem in `qacct -j JOB` with the request, and ask for more.
  whose: user
  source: source/daemons/execd/msg_execd.h
  example: |-
    05/03/2024 10:00:01|  main|n1|W|job 7.1 exceeds job hard limit "h_vmem" of queue "all.q@n1" (5368709120.00000 > limit:4294967296.00000) - sending SIGKILL

- id: sge-cpu-limit
  rule: job-limit-reached
  needles: [limit "h_cpu", limit "s_cpu"]
  title: a job was killed at its CPU time limit
  meaning: A job was killed for using more CPU time than it may.
  advice: Ask for more with `-l h_cpu`, within the queue's limit.
  whose: user
  source: source/daemons/execd/msg_execd.h
  example: |-
    05/03/2024 10:00:01|  main|n1|W|job 7.1 exceeds job hard limit "h_cpu" of queue "all.q@n1" (61.00000 > limit:60.00000) - sending SIGKILL

- id: sge-hard-limit
  rule: job-limit-reached
  needles: ['enforced h_rt, h_cpu, or h_vmem limit']
  title: a job was killed at its limit for run time, CPU time or memory
  meaning: >-
    The qmaster killed the job at one of its hard limits. Usually that is the run time, h_rt. It is the memory if
    maxvmem is near h_vmem.
  candidates:
    - rule: job-limit-reached
      cause: It ran out of time.
      check: In `qacct -j JOB`, ru_wallclock is at h_rt, or cpu at h_cpu.
    - rule: job-memory-limit
      cause: It ran out of memory.
      check: In `qacct -j JOB`, maxvmem is near h_vmem.
  whose: user
  overruled_by: [sge-memory, sge-wallclock, sge-cpu-limit]
  reads_inner_error: false
  source: source/common/execution_states.c
  example: 'failed       37  : qmaster enforced h_rt, h_cpu, or h_vmem limit'

- id: sge-execd-memory-limit
  rule: job-memory-limit
  needles: [execd enforced h_vmem limit, execd enforced h_rss limit, cgroups enforced memory limit]
  captures:
    limit: enforced (h_\w+)
  title: a job was killed at its memory limit
  meaning: >-
    The job used more memory than {limit|its request} allows, and was killed. Without a request, the site's default
    counts.
  advice: Compare maxvmem and ru_maxrss in `qacct -j` with the request, and ask for more.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: qacct of Univa and Altair Grid Engine
  example: 'failed       46  : execd enforced h_vmem limit'

- id: sge-execd-time-limit
  rule: job-limit-reached
  needles: [execd enforced h_rt limit]
  title: a job was killed at its run time limit
  meaning: >-
    The job ran for longer than h_rt, which comes from its own request or from a default, and its execd killed it.
  advice: Ask for more with `-l h_rt=HH:MM:SS`, within the queue's limit.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: qacct of Univa and Altair Grid Engine
  example: 'failed       44  : execd enforced h_rt limit'

- id: sge-bad-submission
  rule: submission-refused
  needles:
    - is not a valid object name
    - not allowed in objectname
    - as first character of objectname
    - not allowed as objectname
    - argument to -N option must not contain
    - not allowed for objectnames
  captures:
    said: |-
      (\"[^\"]*\" is not a valid object name(?: \([^)]*\))?|argument to -N option must not contain \S+|\S+ (?:\(.{1,4}\) )?(?:is )?not allowed (?:in|as|for) .{0,20}objectnames?)
  title: a job's or object's name is not allowed
  meaning: >-
    A name may not start with a digit, or hold characters such as a space, /, : or @. The complaint is: {said|-}.
    Without -N, a job is named after its script.
  advice: Give a plain name that starts with a letter, as in `-N pass2`.
  whose: user
  in_logs: 5
  cases:
    - when: '"(?P<name>[^"]*)" is not a valid object name \(cannot start with a digit|as first character of objectname'
      title: a job's or object's name starts with a character that is not allowed
      meaning: >-
        The name {name|of the job} is refused for its first character. A name cannot start with a digit or a dot.
        Without -N, a job is named after its script.
      example: 'Unable to run job: denied: "2b" is not a valid object name (cannot start with a digit)'
    - when: '-N option must not contain (?P<character>\S)'
      title: the job's name holds a character that is not allowed
      meaning: The job's name, given with -N, holds the character {character}, which Grid Engine does not allow there.
      example: 'qsub: ERROR! argument to -N option must not contain @'
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: denied: "2nd_pass" is not a valid object name (cannot start with a digit)'

- id: sge-jsv
  rule: hook-failure
  needles:
    - 'JSV file '
    - 'start of JSV '
    - unable to send data to JSV
    - JSV stderr
    - is either not a file or not executable
    - got no response from JSV script
    - master got unknown command from JSV
    - JSV sent unknown result
  pattern: JSV
  captures:
    path: file "([^"]{1,200})
  title: a job submission verifier cannot run
  meaning: The JSV script is missing, is not executable or crashed, so jobs are refused.
  advice: Find it under jsv_url in `qconf -sconf`, or as -jsv in an sge_request file, and run it by hand.
  whose: site
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'Unable to run job: JSV file "/opt/sge/jsv.sh" does not exist'

- id: sge-stale-job
  rule: job-state-stale
  needles: [that was not supposed to be there, execd doesn't know this job, is already in deletion, reports unknown job]
  title: the qmaster and an execd disagree about a job
  meaning: The qmaster and an execd disagree about a job, or its deletion is not confirmed.
  advice: >-
    Check that sge_execd runs on the job's host and that the job's processes are gone. Then a manager can run `qdel -f
    JOB`. Start a dead sge_execd first, because forcing its jobs out can crash the qmaster.
  whose: site
  source: source/daemons/qmaster/msg_qmaster.h
  example: |-
    05/03/2024 10:00:01|worker|head|E|execd@n1 reports running job (7.1/master) in queue "all.q@n1" that was not supposed to be there - killing

- id: sge-lost-shepherd
  rule: job-state-stale
  needles: [can't read pid from pid file]
  title: an execd keeps the folder of a job whose shepherd is gone
  meaning: An execd still has the spool folder of a job whose shepherd has gone.
  advice: If `qstat -j JOB` does not know the job, move its folder out of active_jobs, and restart that execd.
  whose: site
  source: source/daemons/execd/msg_execd.h
  example: |-
    05/03/2024 10:00:01|  main|n1|W|can't read pid from pid file "active_jobs/7.1/pid" of shepherd for job active_jobs/7.1
