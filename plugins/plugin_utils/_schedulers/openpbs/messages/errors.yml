---
- id: openpbs-select-resource
  rule: job-request-unsatisfiable
  needles: [Resource invalid in "select" specification]
  captures:
    resource: 'specification: (\w+)'
  title: a resource for the whole job stands inside select
  meaning: Only resources of a host may be in a chunk of select, and {resource|the one named} is not defined as one.
  advice: Give it by itself, as in `-l walltime=1:00:00`. A custom resource needs the flag h to be in a chunk.
  whose: user
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Resource invalid in "select" specification: walltime'

- id: openpbs-select-mixed
  rule: submission-refused
  needles: [cannot be used with "select", Cannot be used with select or place]
  captures:
    resource: '(?:resource is|select or place): (\w+)'
  title: the job mixes select with the older way of asking
  meaning: >-
    The job asks for {resource|a resource of a host, or nodes,} in the old way, outside select, and also has select or
    place. The two ways cannot be mixed. The site's defaults or hooks may have added the select or place.
  advice: Move it into the chunk, as in `-l select=1:ncpus=4:mem=8gb`, and drop `-l nodes`.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: "-lresource=" cannot be used with "select" or "place", resource is: mem'

- id: openpbs-place-without-select
  rule: submission-refused
  needles: [Cannot have "place" without "select"]
  title: the job has place but no select
  meaning: place says how to spread chunks, and the job has none.
  advice: Add `-l select=N:ncpus=M`.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Cannot have "place" without "select"'

- id: openpbs-select-duplicate
  rule: submission-refused
  needles: [duplicated resource within a section of a select specification]
  captures:
    resource: select specification:? (\w+)
  title: one chunk names a resource twice
  meaning: '{resource|A resource} stands twice in one chunk of select, and may stand there only once.'
  advice: Remove the repeat.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: duplicated resource within a section of a select specification'

- id: openpbs-select-not-subset
  rule: command-refused
  needles: [New select must be made up of a subset of the original chunks]
  title: the new select is not a part of the old one
  meaning: Chunks can be given up here, but not added or changed.
  advice: Lower only the numbers of the original chunks.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: New select must be made up of a subset of the original chunks'

- id: openpbs-node-specification
  rule: job-request-unsatisfiable
  needles: [node(s) specification error]
  title: the list of nodes is malformed
  meaning: >-
    The server cannot read the value of `-l nodes=`. Usually something that is no property of a node, such as mem= or
    walltime=, was joined to it with a colon. With qrun, the list of vnodes is wrong.
  advice: Ask with `-l select=N:ncpus=M`.
  whose: user
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: node(s) specification error'

- id: openpbs-array-too-large
  rule: job-table-full
  needles: [Array job exceeds server or queue size limit]
  title: the array has more subjobs than max_array_size
  meaning: The server or the queue refuses arrays of that size. The default is 10000.
  advice: Split the array, or raise max_array_size.
  whose: user
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Array job exceeds server or queue size limit'

- id: openpbs-array-attribute
  rule: submission-refused
  needles: [Attribute has to be set on an array job]
  title: that attribute is only for arrays
  meaning: max_run_subjobs was given for a plain job.
  advice: Add -J, or leave the attribute out.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Attribute has to be set on an array job'

- id: openpbs-array-not-rerunnable
  rule: submission-refused
  needles: [cannot submit non-rerunable Array Job]
  title: an array must be rerunnable
  meaning: >-
    The array was submitted with `-r n`, by the script, the calling program or default_qsub_arguments. PBS takes an
    array only with `-r y`.
  advice: Submit with `-r y`.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: cannot submit non-rerunable Array Job'

- id: openpbs-script-too-large
  rule: submission-refused
  needles: [jobscript size exceeded]
  title: the job's script is larger than jobscript_max_size
  meaning: The server keeps scripts in its datastore, and limits their size.
  advice: Move the data out of the script.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: jobscript size exceeded'

- id: openpbs-job-name-too-long
  rule: submission-refused
  needles:
    - 'qsub: name is too long'
    - Invalid object name
    - 'qsub: Job name is too long'
    - 'qalter: Job name is too long'
    - 'pbs_rsub: Reservation name is too long'
  title: the name is longer than PBS allows
  meaning: >-
    The name of the job or reservation is longer than the limit that is built into PBS, which is about 230 characters.
  advice: Give a shorter name with -N.
  whose: user
  in_logs: 0
  cases:
    - when: Invalid object name
      title: the name of the object is not valid
      meaning: >-
        PBS refused the name of the object. It is too long, does not start with a letter, or has a character that is
        not allowed.
      advice: Choose a short name that starts with a letter, and has only letters, digits, dashes and underscores.
      example: 'qmgr obj=1st svr=default: Invalid object name'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Job name is too long'

- id: openpbs-job-finished
  rule: command-refused
  needles: [Job has finished, Request invalid for finished array subjob]
  title: the job has finished, and qstat shows it only with -x
  meaning: >-
    The job has ended, and only its history is left. qstat shows that only with -x or -H, and other commands cannot
    change a finished job.
  advice: '`qstat -xf JOB` shows how it ended.'
  whose: user
  in_logs: 0
  cases:
    - when: '\bqsub: '
      title: the job depends on one that has already finished
      meaning: >-
        Usually the dependency names a job that had ended before this one was submitted. Older releases refuse that.
      advice: See with `qstat -xf JOB` whether that job ended as it should. If so, leave it out of the dependency.
      example: 'qsub: Job has finished'
    - when: '\b(?P<command>q(?:del|alter|sig|hold|rls|rerun|move|sub)): '
      title: the job has already finished
      meaning: The job had ended before {command} reached it, so there is nothing to act on.
      example: 'qdel: Job has finished'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qdel: Job has finished'

- id: openpbs-no-history
  rule: command-refused
  needles: [PBS is not configured to maintain job history]
  title: the server keeps no history of finished jobs
  meaning: '`qstat -x` needs job_history_enable, which is off by default.'
  advice: Use `tracejob JOB`, or run `qmgr -c 'set server job_history_enable = True'` for later jobs.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qstat: PBS is not configured to maintain job history'

- id: openpbs-job-moved
  rule: command-refused
  needles: [Job moved to remote server]
  title: the job has moved to another server
  meaning: This server has only its history.
  advice: '`qstat -xf JOB` names the new server. Address it as JOB@SERVER.'
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qdel: Job moved to remote server'

- id: openpbs-delete-in-progress
  rule: command-refused
  needles: [Delete already in progress]
  title: it is being deleted already
  meaning: An earlier request has not finished.
  advice: Wait. If it stays, check the MoMs of its nodes.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qdel: Delete already in progress'

- id: openpbs-altered-in-cycle
  rule: job-waiting
  needles: [Cannot run job which was altered/moved during current scheduling cycle]
  title: the job was changed while the scheduler considered it
  meaning: The server refused to start it from old data.
  advice: It is considered again in the next cycle.
  whose: site
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: '    comment = Not Running: Cannot run job which was altered/moved during current scheduling cycle'

- id: openpbs-wrong-resume
  rule: command-refused
  needles: [Job can not be resumed with the requested resume signal]
  title: the job was suspended in another way than it is resumed
  meaning: admin-suspend needs admin-resume, and suspend needs resume.
  advice: Use the matching signal with `qsig -s`.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsig: Job can not be resumed with the requested resume signal'

- id: openpbs-shrink-range
  rule: submission-refused
  needles: [Cannot have "max_walltime" without "min_walltime", '"min_walltime" can not be greater than "max_walltime"']
  title: the job has max_walltime without min_walltime
  meaning: >-
    max_walltime is for jobs that shrink to fit, and needs min_walltime too. A plain time limit is called walltime.
  advice: Give both, in that order of size, or use walltime.
  whose: user
  in_logs: 0
  cases:
    - when: can not be greater
      title: min_walltime is above max_walltime
      meaning: A job that shrinks to fit needs a minimum that is no more than its maximum.
      example: 'qsub: "min_walltime" can not be greater than "max_walltime"'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Cannot have "max_walltime" without "min_walltime"'

- id: openpbs-shrink-unsupported
  rule: submission-refused
  needles:
    - '"min_walltime" and "max_walltime" are not valid resources for a'
    - soft_walltime is not supported with Shrink to Fit jobs
  title: min_walltime and max_walltime cannot be used here
  meaning: Arrays, reservations and jobs with soft_walltime cannot shrink to fit.
  advice: Use walltime.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: "min_walltime" and "max_walltime" are not valid resources for a job array'

- id: openpbs-bad-provision-request
  rule: submission-refused
  needles: [Invalid provisioning request in chunk]
  title: the job's chunks ask for different provisioning
  meaning: All chunks that name an aoe must name the same one.
  advice: Use one aoe for the whole job.
  whose: user
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Invalid provisioning request in chunk'

- id: openpbs-connection-table-full
  rule: server-overloaded
  needles: [Server connection table full]
  title: the server has no room for another connection
  meaning: It has reached its limit on open files.
  advice: Look for clients that poll in a loop, and raise the server's limit on open files.
  whose: site
  in_logs: 3
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Server connection table full'

- id: openpbs-hook-pending
  rule: hook-failure
  needles: [parent mom has a pending copy hook or delete hook request]
  title: a node takes no jobs until it has received its hooks
  meaning: The server has not finished sending hook files to that MoM.
  advice: If it lasts, check that MoM's log and the free space in its mom_priv/hooks.
  whose: site
  in_logs: 0
  source: src/lib/Liblog/pbs_messages.c
  example: '    comment = Not Running: parent mom has a pending copy hook or delete hook request'

- id: openpbs-root-scripts-refused
  rule: hook-failure
  needles: [mom not accepting remote hook files or root job scripts]
  title: a MoM refuses hooks and root's jobs
  meaning: Its configuration has $reject_root_scripts.
  advice: Submit as an ordinary user. If the node should get hooks, remove that line.
  whose: site
  source: src/lib/Liblog/pbs_messages.c
  example: |-
    05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;mom not accepting remote hook files or root job scripts

- id: openpbs-user-queue-full
  rule: job-table-full
  needles: ['Maximum number of jobs for ', 'Maximum number of jobs in ''Q'' state for ']
  captures:
    kind: 'for (user|group|project) '
    name: for (?:user|group|project) (\S+)
    queue: in queue ([\w.-]*\w)
  title: one user, group or project has as many jobs queued as it may
  meaning: >-
    The {kind|owner} {name|of the job} has reached its own max_queued or queued_jobs_threshold in {queue|the server}.
  advice: Submit fewer at once, or raise that limit with qmgr.
  whose: user
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Maximum number of jobs for user bob already in queue workq'

- id: openpbs-reservation-failed
  rule: command-refused
  needles: [': reservation failure']
  title: the server could not set the reservation up
  meaning: It failed to set up the reservation's queue, or to confirm a reservation made from a job.
  advice: Read the server's log at that time.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/lib/Liblog/pbs_messages.c
  example: 'pbs_rsub: reservation failure'
