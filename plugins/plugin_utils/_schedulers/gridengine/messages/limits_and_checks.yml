# Limits and checks that a job meets.

- id: sge-quota
  rule: job-limit-reached
  needles: [because it exceeds limit, exceeds limit in rule, in resource quota sets, because of exceeding limit in rule]
  pattern: exceed
  captures:
    limit: rule "([^"]{1,200})
    who: exceeds limit "([^"]*\w[^"]*)"
  subject: limit
  title: a resource quota holds a job back
  meaning: Starting the job would pass the resource quota rule {limit|that applies to it}. It is counted for {who|-}.
  advice: '`qquota -u USER` shows the use, and `qconf -srqs` the rule. The job starts when others under that rule end.'
  whose: user
  in_logs: 0
  source: source/libs/sched/msg_schedd.h
  example: 'scheduling info:            cannot run because it exceeds limit "carol/////" in rule "slots_per_user/1"'

- id: sge-too-many-jobs
  rule: job-table-full
  needles: [jobs are allowed per user]
  captures:
    limit: '[Oo]nly (\d+) jobs'
  title: a user has as many jobs as max_u_jobs allows
  meaning: >-
    The user's running and waiting jobs together are at the limit of {limit|max_u_jobs}, so further ones are refused.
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
  cases:
    - when: soft limit
      title: a job was signalled at its soft memory limit
      meaning: >-
        The job used more memory than {limit|its soft limit} allows, and got SIGXCPU, which ends a program that does not
        catch it.
      example: |-
        05/03/2024 10:00:01|  main|n1|E|job 7.1 exceeds job soft limit "s_vmem" of queue "all.q@n1" (5.0 > limit:4.0) - sending SIGXCPU
    - when: \((?P<used>\d+)\.\d+ > limit:(?P<most>\d+)
      meaning: The job used {used} bytes, more than the {most} that {limit|its limit} allows, and was killed.
      example: |-
        05/03/2024 10:00:01|  main|n1|E|job 7.1 exceeds job hard limit "h_vmem" of queue "all.q@n1" (5000.00000 > limit:4000.00000) - sending SIGKILL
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
    Grid Engine killed the job at one of its hard limits. Usually that is the run time, h_rt. It is the memory if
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
    - when: -N option must not contain (?P<character>\S)
      title: the job's name holds a character that is not allowed
      meaning: The job's name, given with -N, holds the character {character}, which Grid Engine does not allow there.
      example: 'qsub: ERROR! argument to -N option must not contain @'
    - when: '(?P<character>\w[\w ]*?(?: \(.{1,4}\))?) (?:is )?not allowed in objectname'
      title: a job's or object's name holds a character that is not allowed
      meaning: >-
        The name has this character, which Grid Engine does not allow there: {character}. Without -N, a job is named
        after its script.
      example: 'Unable to run job: Colon ('':'') not allowed in objectname'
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
    script: JSV script "([^"]+)"
  title: a job submission verifier cannot run
  meaning: The JSV script is missing, is not executable or crashed, so jobs are refused.
  advice: Find it under jsv_url in `qconf -sconf`, or as -jsv in an sge_request file, and run it by hand.
  whose: site
  cases:
    - when: got no response
      title: a job submission verifier did not answer in time
      meaning: >-
        The JSV script {script|of the site} gave no result within its timeout, 10 seconds by default, so the job was
        refused. It is slow or hangs.
      advice: >-
        Find what the script waits for. The limit is jsv_timeout in qmaster_params, or SGE_JSV_TIMEOUT for a client.
      example: 'Unable to run job: got no response from JSV script "/opt/sge/jsv.sh".'
    - when: 'JSV stderr: (?P<output>.+)'
      title: a job submission verifier printed an error
      meaning: 'The JSV script wrote to its error output, so the job was refused. It wrote: {output}'
      example: 'Unable to run job: JSV stderr: jsv.sh: line 4: jsv_main: command not found'
    - when: unknown command from JSV|unknown result
      title: a job submission verifier printed something that is not in its protocol
      meaning: >-
        The JSV script's output must hold only protocol commands. A stray print or echo in it makes the qmaster refuse
        the job.
      example: 'Unable to run job: master got unknown command from JSV: "hello"'
    - when: does not exist
      title: the script of a job submission verifier does not exist
      meaning: The JSV script {path|that is configured} is not on this host, so jobs are refused.
      example: 'Unable to run job: JSV file "/opt/sge/jsv.sh" does not exist'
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
  cases:
    - when: is already in deletion
      title: a job is being deleted, and its execd has not confirmed that
      meaning: >-
        An earlier qdel marked the job, which stays in state dr until its execd reports its end. If that lasts, the
        execd or its host is down, or the job's processes cannot be killed.
      example: 'qdel: job 7 is already in deletion'
    - when: execd@(?P<host>\S+) reports running job.*not supposed
      title: an execd runs a job that the qmaster does not have there
      meaning: >-
        The execd on {host} reports a job that the qmaster has deleted or moved, as after `qdel -f`. The qmaster tells
        it to kill the job.
      advice: If it repeats, check on that host that the job's processes are gone.
      example: |-
        05/03/2024 10:00:01|worker|head|E|execd@n1 reports running job (7.1/master) in queue "all.q@n1" that was not supposed to be there - killing
    - when: doesn't know this job
      title: an execd no longer knows a job that the qmaster lists on its host
      meaning: The execd lost the job, usually because the host rebooted or its spool was emptied.
      advice: >-
        Check with `qstat -j JOB` that the job was not requeued, and on that host that its processes are gone. Only
        then submit it again.
      example: '05/03/2024 10:00:01|worker|head|E|job 7.1 failed on host n1 because: execd doesn''t know this job'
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
