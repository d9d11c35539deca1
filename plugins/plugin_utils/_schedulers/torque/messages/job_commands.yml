---
# What Torque's server answers to commands about existing jobs.

- id: torque-dependency-unknown
  rule: job-held
  needles:
    - Job held for unknown job dep
  title: the job depends on one that the server does not know
  meaning: The job that it depends on has ended and is forgotten, or never existed. So the server holds this job.
  advice: If the other job ended well, release this one with `qrls JOB`. Raise keep_completed to avoid this.
  whose: user
  in_logs: 0
  source: src/server/req_register.c
  example: |-
    PBS Job Id: 7.head
    Job held for unknown job dep, use 'qrls' to release

- id: torque-array-dependency-type
  rule: submission-refused
  needles: [Arrays may only be given array dependencies, 'Array range format invalid, must have closed bracket']
  title: a dependency on an array has the wrong form
  meaning: A dependency on a whole array needs a type such as afterokarray, and the array's id with both brackets.
  advice: Write `-W depend=afterokarray:ID[]`, in quotes.
  whose: user
  in_logs: 0
  cases:
    - when: must have closed bracket
      title: an array's id in a dependency lacks its closing bracket
      meaning: The dependency names an array with an opening bracket and no closing one.
      example: |-
        05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;Array range format invalid, must have closed bracket ']'
  source: src/server/req_register.c
  example: 05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;Arrays may only be given array dependencies

- id: torque-hold-not-released
  rule: job-held
  needles: [Check array slot limits or other restrictions]
  title: the hold cannot be released, usually because of the array's slot limit
  meaning: >-
    The release changed nothing. The job has no hold of that type, or it is a member of an array whose slot limit is
    reached.
  advice: >-
    See Hold_Types in `qstat -f JOB`. For an array, wait for other members to end, or raise the limit with `qalter -t
    %N ARRAY`.
  whose: user
  in_logs: 0
  source: src/server/req_holdjob.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;Holds u cannot be released as requested by bob@head. Check array slot limits or other restrictions which prevent the hold from being released.

- id: torque-array-slots-used
  rule: job-limit-reached
  needles: [Cannot run job. Array slot limit is]
  captures:
    limit: slot limit is (\d+)
  title: the array runs as many members as its slot limit allows
  meaning: The array may run {limit|only so many} members at once, and the scheduler tried to start one more.
  advice: Wait, or raise the limit with `qalter -t %N ARRAY`.
  whose: user
  in_logs: 0
  source: src/server/req_runjob.c
  example: 'qrun: Invalid request MSG=Cannot run job. Array slot limit is 5 and there are already 5 jobs running'

- id: torque-array-range-wrong
  rule: command-refused
  needles:
    - Error in specified array range
    - Error reading array range
  title: the range after -t is malformed or outside the array
  meaning: The server cannot apply that range to the array's members.
  advice: Give numbers or ranges of existing members, as in `-t 1-5,8`.
  whose: user
  in_logs: 0
  source: src/server/req_deletearray.c and req_modify.c
  example: 'qdel: Invalid request MSG=Error in specified array range'

- id: torque-whole-array-run
  rule: command-refused
  needles: [cannot run a job array]
  title: qrun cannot start a whole array
  meaning: qrun starts one job, and was given an array's id.
  advice: Name one member, with its index in the brackets.
  whose: user
  in_logs: 0
  source: src/server/req_runjob.c
  example: 'qrun: Invalid request MSG=cannot run a job array'

- id: torque-some-not-deleted
  rule: command-refused
  needles: [Deletes failed for]
  needs_name: true
  captures:
    failed: failed for (\d+) of
  title: some of the jobs could not be deleted
  meaning: >-
    The server could not delete {failed|some} of the jobs. Usually they had ended already, or their nodes do not
    answer.
  advice: See which remain with `qstat`, and delete one by its id for the reason.
  whose: user
  in_logs: 0
  source: src/server/req_delete.c
  example: 'qdel: MSG=Deletes failed for 2 of 9 jobs'

- id: torque-nothing-to-delete
  rule: command-refused
  needles: ['qdel: cannot find any jobs to delete']
  title: there are no jobs to delete
  meaning: '`qdel all` found no job that this user may delete.'
  advice: Look at the queue with `qstat`.
  whose: user
  in_logs: 0
  source: src/cmds/qdel.c of Torque 2
  example: 'qdel: cannot find any jobs to delete'

- id: torque-members-unchanged
  rule: command-refused
  needles: [At least one array element did not modify successfully]
  title: some members of the array were not changed
  meaning: The change failed for at least one member. Usually those run or have ended already.
  advice: Compare the members in `qstat -f -t`.
  whose: user
  in_logs: 0
  source: src/server/req_modify.c
  example: 'qalter: MSG=At least one array element did not modify successfully. Use qstat -f to verify changes'

- id: torque-manager-option
  rule: authorization-denied
  needles: [must have operator or manager privilege to use -c, You must be a manager to requeue all jobs]
  title: only a manager or operator may use that option
  meaning: Clearing completed jobs and requeueing all jobs need rights on the server that this user lacks.
  advice: Ask an administrator.
  whose: user
  in_logs: 0
  cases:
    - when: requeue all jobs
      title: only a manager may requeue all jobs
      meaning: The caller ran `qrerun all`, and is not in the server's managers.
      example: 'qrerun: Unauthorized Request MSG=You must be a manager to requeue all jobs'
    - when: to use -c
      title: only a manager or operator may clear completed jobs
      meaning: The caller ran `qdel -c`, and is in neither managers nor operators.
      example: 'qdel: Unauthorized Request MSG=must have operator or manager privilege to use -c parameter'
  source: src/server/req_delete.c and req_rerun.c
  example: 'qrerun: Unauthorized Request MSG=You must be a manager to requeue all jobs'

- id: torque-delete-while-starting
  rule: job-state-stale
  needles: ['job cannot be deleted, state=PRERUN']
  title: the job cannot be deleted while it is being sent to its node
  meaning: >-
    The server still waits for the node to start the job, and tries the deletion again later. If that lasts, the MoM
    or its prologue hangs.
  advice: Check the MoM on the job's first node.
  whose: site
  in_logs: 0
  source: src/server/req_delete.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;job cannot be deleted, state=PRERUN, requeuing delete request

- id: torque-no-default-account
  rule: submission-refused
  needles: [no default account available]
  pattern: ^(?!.*Invalid Account)
  title: the job names no account, and its owner has no default one
  meaning: This server checks accounts, and found none for the job.
  advice: Name an account with -A.
  whose: user
  in_logs: 0
  source: src/server/req_quejob.c
  example: 05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;no default account available

- id: torque-rerun-forced
  rule: job-failed
  needles: [forcibly requeueing job]
  title: a job was queued again although its node did not answer
  meaning: >-
    The MoM did not confirm the end of the job, and the server requeued it all the same. The old processes may still
    run there.
  advice: Check that node before the job starts again.
  whose: site
  in_logs: 0
  source: src/server/req_rerun.c
  example: |-
    05/03/2024 10:00:01;0001;PBS_Server.7;Svr;PBS_Server;rerun req to n1 failed (rc=15010), forcibly requeueing job
