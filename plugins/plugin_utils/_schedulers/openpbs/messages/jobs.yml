---
- id: openpbs-node-ineligible
  rule: job-waiting
  needles: [Node is in an ineligible state]
  captures:
    state: 'ineligible state: ([\w,-]+)'
  title: a node that the job needs is down, offline or busy
  meaning: The scheduler cannot use a node that fits the job, because its state is {state|not free}.
  candidates:
    - rule: node-down
      cause: It is down or offline.
      check: The message gives its state, and `pbsnodes -l` the reason.
    - rule: job-waiting
      cause: It is only busy.
      check: Its state is job-busy, job-exclusive or resv-exclusive.
  whose: site
  in_logs: 0
  cases:
    - when: 'state: [\w,-]*(?:down|[Uu]nknown|[Ss]tale)'
      title: a node that the job needs is down
      meaning: >-
        The scheduler cannot use a node that fits the job, because its state is {state}. The server has no contact
        with its MoM.
      advice: '`pbsnodes -l` lists such nodes. Check pbs_mom there.'
      example: 'comment = Not Running: Node is in an ineligible state: down'
    - when: 'state: [\w,-]*offline'
      title: a node that the job needs is offline
      meaning: >-
        The scheduler cannot use a node that fits the job, because an administrator or a hook has taken it offline.
      advice: '`pbsnodes -l` shows the comment that says why.'
      example: 'comment = Not Running: Node is in an ineligible state: offline'
    - when: 'state: (?:job-|resv-|busy)'
      title: a node that the job needs is busy
      meaning: A node that fits the job is in use by other jobs or a reservation. Its state is {state}.
      advice: The job starts when the node is free.
      example: 'comment = Not Running: Node is in an ineligible state: job-exclusive'
  source: src/scheduler/job_info.cpp
  example: '    comment = Not Running: Node is in an ineligible state: offline'

- id: openpbs-never-runs
  rule: job-request-unsatisfiable
  needles: [Can Never Run, Job will never run with the resources]
  fallback: true
  captures:
    resource: 'resource: (\w+)'
    said: 'Can Never Run: (.+)'
  subject: resource
  title: the job asks for more than the cluster has, and can never run
  meaning: >-
    Even with everything idle, there is too little {resource|of what it asks for} on the nodes, queue or server that
    it may use. The scheduler says "{said|-}".
  advice: Compare the request (R) with the total (T) in the message, and change it with qalter.
  whose: user
  cases:
    - when: 'of (?P<holder>queue|server) resource: '
      title: the job asks for more than its queue's or the server's pool holds
      meaning: >-
        The job asks for more {resource} than resources_available of the {holder} has in all, whatever the nodes have.
        The scheduler says "{said|-}".
      example: 'comment = Can Never Run: Insufficient amount of queue resource: ncpus (R: 9 A: 4 T: 4)'
    - when: 'resource: ncpus \(R: \S+ A: 0 T: 0\)'
      title: the job's queue has no node with CPUs
      meaning: >-
        The nodes that the job may use have no CPUs at all. No node has been created or has reported to the server
        yet, or all that fit are tied to other queues.
      advice: See state, queue and resources_available.ncpus in `pbsnodes -av`.
      example: 'comment = Can Never Run: Insufficient amount of resource: ncpus (R: 1 A: 0 T: 0)'
    - when: 'resource: \w+ \(R: (?P<wanted>\S+) A: 0[a-z]* T: 0[a-z]*\)'
      title: no node offers a resource that the job asks for
      meaning: >-
        The job asks for {wanted} of {resource}, and the nodes that it may use have none at all. So they lack it, or
        resources_available is not set for it there.
      example: 'comment = Can Never Run: Insufficient amount of resource: ngpus (R: 1 A: 0 T: 0)'
    - when: 'resource: \w+ \(R: (?P<wanted>\S+) A: \S+ T: (?P<total>[^\s)]+)\)'
      meaning: >-
        The job asks for {wanted} of {resource}, and the total that it could get is {total}. So it cannot run even
        with everything idle.
      example: 'comment = Can Never Run: Insufficient amount of resource: mem (R: 2tb A: 9gb T: 192gb)'
    - when: 'resource: \w+ \((?P<value>[^\s)]+) !'
      meaning: The job asks for {resource} = {value}, and no node that it may use offers that value.
      advice: Look for the value in `pbsnodes -av`, and correct the request or the nodes.
      example: 'comment = Can Never Run: Insufficient amount of resource: arch (arm != linux)'
    - when: 'Can Never Run: No Select'
      beside: 'select ?= ?(?:\S*[:+])?(?P<name>(?!(?:ncpus|mpiprocs|ompthreads|ngpus|mem)=)(?i:ncpus|mpiprocs|ompthreads|ngpus|mem))='
      title: a resource's name in the select statement has capital letters
      meaning: >-
        The select statement has {name}, but the scheduler knows that resource only in small letters. So it cannot
        read the statement, and never starts the job.
      advice: Write the names of the resources in small letters, and submit the job again.
      example: |-
        comment = Can Never Run: No Select
        Resource_List.select = 2:NCPUS=4:mem=8gb
    - when: 'Can Never Run: No Select'
      title: the scheduler cannot read the job's select statement
      meaning: >-
        The statement has a resource or a value that the scheduler does not know. The scheduler tells capital letters
        from small ones, so NCPUS is not ncpus.
      advice: Compare schedselect in `qstat -f JOB` with the names in `pbsnodes -av`, and submit the job again.
      example: 'comment = Can Never Run: No Select'
    - when: 'Can Never Run: (?!Insuff|Not enough)'
      title: the scheduler finds that the job can never run
      meaning: The job cannot start even with everything idle. The scheduler says "{said}".
      advice: Change the request with qalter, or submit the job again.
      example: 'comment = Can Never Run: invalid placement spec'
  source: src/scheduler/config.h
  example: '    comment = Can Never Run: Insufficient amount of resource: mem (R: 2tb A: 192gb T: 192gb)'

- id: openpbs-too-many-attempts
  rule: job-launch-failure
  needles: [too many failed attempts to run]
  title: the job failed to start too often, and is held
  meaning: >-
    The job failed to start 21 times, and is now held by the system. A node or a hook turned it back each time, as
    happens when the node lacks the owner's account or home.
  advice: 'Read `tracejob JOB` on the node that it was sent to. Once the cause is gone: `qrls -h s JOB`.'
  candidates:
    - rule: hook-failure
      cause: A hook or prologue rejects it on the node.
      check: The MoM's log names the hook.
    - rule: user-lookup-failure
      cause: The node does not know the user.
      check: The MoM's log has `No Password Entry`.
    - rule: job-io-path-error
      cause: Its home or output path is missing there.
      check: '`su - USER` on that node.'
  whose: site
  weight: symptom
  cases:
    - when: run subjob (?P<member>\S+)
      title: a member of the array failed to start too often, so the array is held
      meaning: >-
        The member {member} failed to start 21 times, and the system holds the whole array. A node or a hook turned it
        back each time.
      example: comment = Job Array Held, too many failed attempts to run subjob 7[2].head
  source: src/server/req_runjob.c
  example: '    comment = job held, too many failed attempts to run'

- id: openpbs-mom-rejects
  rule: job-launch-failure
  needles: ['Unable to Run Job, MOM rejected', Execution server rejected request]
  title: a MoM refused to start a job
  meaning: >-
    The server sent the job to a node, and the MoM there refused it. Usually a hook or prologue failed, or the node
    does not know the job's owner.
  advice: 'Read that MoM''s log at the same time: it gives the reason.'
  whose: site
  in_logs: 3
  weight: symptom
  overruled_by: [torque-mom-not-contacted]
  source: src/server/req_runjob.c
  example: 05/03/2024 10:00:01;0008;Server@head;Job;7.head;Unable to Run Job, MOM rejected

- id: openpbs-copy-attempt-failed
  rule: job-io-path-error
  needles: ['sys_copy;command: ']
  pattern: 'status=[1-9]\d*, try=\d'
  captures:
    program: 'command: (\S+)'
    target: '(\S+) status=\d+, try='
    status: 'status=(\d+), try='
  title: a node's attempt to copy a job's file failed
  meaning: >-
    {program|The copy command} ended with status {status|other than 0} when it copied a job's file to
    {target|its destination}. The MoM tries up to four times, and the job waits meanwhile.
  advice: >-
    Run that command on the node as the job's owner. scp must work without a password. On shared file systems, add
    `$usecp` to mom_priv/config.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [pbs-output-not-copied]
  source: src/resmom/stage_func.c
  example: |-
    05/03/2024 10:00:01;0080;pbs_mom;Fil;sys_copy;command: /bin/scp -Brvp /var/spool/pbs/spool/7.head.OU bob@head:/home/bob/a.o7 status=1, try=1

- id: openpbs-host-key
  rule: job-io-path-error
  needles: [;Host key verification failed]
  title: a node cannot copy a job's files, because SSH does not accept the other host's key
  meaning: >-
    scp said "Host key verification failed". The node does not know the key of the host that it copies to or from, or
    knows an older one.
  advice: >-
    Check that the key was meant to change. Then correct it in /etc/ssh/ssh_known_hosts on the node, or in the user's
    own known_hosts. The output waits in the node's folder undelivered.
  whose: site
  cured_by: pbs_mom_config:$usecp
  source: src/resmom/stage_func.c
  example: 05/03/2024 10:00:01;0004;pbs_mom;Fil;/var/spool/pbs/spool/7.head.OU;Host key verification failed.
