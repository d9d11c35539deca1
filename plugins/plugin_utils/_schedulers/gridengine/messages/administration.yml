---
- id: sge-accounting-file-missing
  rule: command-refused
  needles: ['common/accounting: No such file', 'gridengine/accounting: No such file']
  title: the accounting file does not exist on this host
  meaning: >-
    qacct reads the file itself. No job has ended yet, accounting is off in reporting_params, or this host does not
    share the master's common folder.
  advice: Run qacct on the master host, or share the folder. Check reporting_params in `qconf -sconf`.
  whose: site
  in_logs: 0
  source: source/clients/qacct/qacct.c
  example: '/opt/sge/default/common/accounting: No such file or directory'

- id: sge-accounting-file-closed
  rule: command-refused
  needles: ['common/accounting: Permission denied']
  title: the user may not read the accounting file
  meaning: qacct reads the file with the caller's own rights, and the file or its folder is closed.
  advice: Make it readable, also in the rule that rotates it.
  whose: site
  in_logs: 0
  source: source/clients/qacct/qacct.c
  example: '/opt/sge/default/common/accounting: Permission denied'

- id: sge-qalter-nothing
  rule: command-refused
  needles: [no job attribute selected]
  title: qalter was given nothing to change
  meaning: The command names a job and no option that sets an attribute.
  advice: Put the option before the job's id.
  whose: user
  in_logs: 0
  source: source/clients/qalter/msg_qalter.h
  example: 'qalter: no job attribute selected'

- id: sge-job-id-invalid
  rule: command-refused
  needles:
    - is an invalid job-task identifier
    - 0 is not a valid jobid
    - is not a valid job id
    - is not a valid bulk job id
    - ERROR! invalid id, must be an unsigned integer
  pattern: ^(?!.*is not a valid job id)|Job id, "
  captures:
    value: '"([^"]{1,80})",? is (?:an invalid|not a valid)'
  title: a command was given something that is no job id
  meaning: >-
    The command got {value|a text} in place of a job id, which is a number with an optional task range after a dot. A
    script has probably passed on the whole answer of qsub, or an empty value.
  advice: Use `qsub -terse`, which prints the id alone.
  whose: user
  in_logs: 0
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: ERROR! "12.a" is an invalid job-task identifier

- id: sge-task-unknown
  rule: command-refused
  needles: [comprises no tasks, is not a job array, '" task "']
  pattern: comprises no tasks(?! in its)|\d is not a job array|task "\d+" does not exist
  needs_name: true
  title: the job has no such task
  meaning: The task has ended, lies outside the job's range, or the job is no array.
  advice: '`qstat -g d` lists the tasks that are left.'
  whose: user
  in_logs: 0
  cases:
    - when: (?P<id>\d+) is not a job array
      title: a task was named for a job that is no array job
      meaning: The job {id} was submitted without -t, so it has no tasks.
      example: 'qalter: 12 is not a job array'
  source: source/libs/sgeobj/msg_sgeobjlib.h
  example: 'denied: job "12" task id range "5-9:1" comprises no tasks'

- id: sge-user-has-no-jobs
  rule: command-refused
  needles: [registered for the following users, There are no jobs registered]
  captures:
    user: 'following users: (\S+)'
  title: the user has no jobs to act on
  meaning: The qmaster has no job of {user|that user}. They have ended, or the name is wrong.
  advice: '`qstat -u ''*''` lists everyone''s jobs.'
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'There is no job registered for the following users: bob'

- id: sge-not-in-error
  rule: command-refused
  needles: [is not in error state]
  needs_name: true
  title: there is no error state to clear on that job
  meaning: The job is not in state Eqw. If it still waits, the error may be on its queue.
  advice: '`qstat -f -explain E` shows queues in error.'
  whose: user
  in_logs: 0
  weight: remark
  source: source/daemons/qmaster/msg_qmaster.h
  example: |-
    $ qmod -cj 12
    Job 12 is not in error state

- id: sge-not-rerunnable
  rule: command-refused
  needles: [where jobs are not rerunable, is not restartable]
  pattern: rerunable|\b[Jj]ob
  title: the job cannot be rescheduled, because it is not rerunnable
  meaning: Only a batch job with -r y, or one in a queue with rerun TRUE, is started again.
  advice: If it is safe to run the job twice, run `qalter -r y {job}` first.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: The job 12 is running in queue all.q@n1 where jobs are not rerunable.

- id: sge-pe-not-defined
  rule: command-refused
  needles: [is not a parallel environment, 'error: no such parallel environment', no parallel environment defined]
  captures:
    pe: '"?([\w.-]+)"? is not a parallel environment'
  title: the cluster has no such parallel environment
  meaning: The parallel environment {pe|that the command needs} was never added to this cluster.
  advice: '`qconf -spl` lists them, and `qconf -ap NAME` adds one. Add it to a queue''s pe_list too.'
  whose: user
  in_logs: 0
  source: source/common/msg_common.h
  example: smp is not a parallel environment

- id: sge-object-not-known
  rule: command-refused
  needles:
    - is not known as a user
    - is not known as a project
    - is not a checkpointing interface definition
    - is not an exec host
    - No resource quota set found
    - access list "
  pattern: ^(?!.*access list ")|doesn't exist
  title: qconf was asked for a user, project, host or list that is not defined
  meaning: Grid Engine keeps its own objects for these, apart from the system's accounts, and has none of that name.
  advice: List them with `qconf -suserl`, `-sprjl`, `-sel`, `-sul`, `-sckptl` or `-srqsl`.
  whose: user
  in_logs: 0
  cases:
    - when: (?P<name>[^\s"]+)"? is not known as a user
      title: Grid Engine has no user object of that name
      meaning: >-
        There is no user object {name}. Grid Engine keeps these apart from the system's accounts, and with enforce_user
        auto makes one only at the first job.
      advice: List them with `qconf -suserl`, and add one with `qconf -auser`.
      example: 'qconf: bob is not known as a user'
    - when: (?P<name>[^\s"]+)"? is not known as a project
      title: the cluster has no such project
      meaning: The project {name} is not defined.
      advice: List them with `qconf -sprjl`.
      example: 'qconf: bio is not known as a project'
    - when: access list "(?P<name>[^"]+)"
      title: the cluster has no such access list
      meaning: The access list {name} is not defined.
      advice: List them with `qconf -sul`. `qconf -au USER LIST` creates one.
      example: 'qconf: access list "staff" doesn''t exist'
    - when: (?P<name>[^\s"]+)"? is not an exec host
      title: a host is not an execution host
      meaning: The qmaster has no execution host {name}, under that name.
      advice: Compare the name with `qconf -sel`.
      example: 'qconf: n9 is not an exec host'
    - when: No resource quota set found
      title: the cluster has no such resource quota set
      meaning: No resource quota set is defined, or none of that name.
      advice: List them with `qconf -srqsl`.
      example: 'qconf: No resource quota set found'
  source: source/common/msg_common.h
  example: bob is not known as a user

- id: sge-root-stays-manager
  rule: command-refused
  needles: [may not remove user "]
  needs_name: true
  title: root and the admin user cannot be taken off the list of managers
  meaning: The qmaster always keeps these accounts as managers and operators.
  advice: Leave them on the list.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: "root" may not remove user "root" from manager list'
