---
- id: slurm-update-value-invalid
  rule: command-refused
  needles:
    - Invalid TimeLimit value
    - Invalid TimeMin value
    - Invalid Priority value
    - Invalid NumCPUs value
    - Invalid NumTasks value
    - Invalid CPUsPerTask value
    - Invalid MinMemoryNode value
    - Invalid MinMemoryCPU value
    - Invalid ArrayTaskThrottle value
    - Invalid Requeue value
    - Invalid MinCPUsNode value
  captures:
    field: Invalid (\w+) value
  title: scontrol cannot read the job's new value
  meaning: >-
    The value of {field|a field} has the wrong form. Counts and memory are plain numbers, with memory in MB. A time is
    minutes or DAYS-HH:MM:SS.
  advice: Correct the value.
  whose: user
  in_logs: 0
  source: src/scontrol/update_job.c
  example: 'scontrol: error: Invalid MinMemoryNode value: 4G'

- id: slurm-update-time-relative
  rule: command-refused
  needles:
    - JobId must precede TimeLimit increment
    - Cannot increment/decrement TimeLimit when set to UNLIMITED
    - TimeLimit decrement larger than current time limit
    - TimeLimit increment/decrement not supported for job arrays
  title: the job's time limit cannot be changed with + or - here
  meaning: That needs one job, named before TimeLimit, with a finite limit that stays above zero.
  advice: Give the whole new limit instead.
  whose: user
  in_logs: 0
  source: src/scontrol/update_job.c
  example: 'scontrol: error: TimeLimit increment/decrement not supported for job arrays'

- id: slurm-time-limit-needs-administrator
  rule: authorization-denied
  needles: [Access/permission denied for job]
  title: only an administrator may make that change to the job
  meaning: >-
    A user may lower the time limit of a job but not raise it. Raising its priority, releasing an administrator's hold
    and changing another user's job are refused too.
  advice: Ask an administrator, or submit the job again with what it needs.
  whose: user
  in_logs: 0
  source: src/scontrol/update_job.c
  example: Access/permission denied for job 7

- id: slurm-scontrol-arguments
  rule: command-refused
  needles:
    - 'too many arguments for keyword:'
    - 'too few arguments for keyword:'
    - 'missing argument for keyword:'
    - 'argument required for keyword:'
    - 'arguments required for keyword:'
  captures:
    word: 'keyword: ?(\w+)'
  title: scontrol was given too many or too few words
  meaning: >-
    The number of words after {word|the keyword} is wrong. Usually a variable was empty, or a list has spaces where it
    needs commas.
  advice: Print the command before running it, and compare it with `scontrol --help`.
  whose: user
  in_logs: 0
  source: src/scontrol/scontrol.c
  example: too many arguments for keyword:show

- id: slurm-resume-after-misplaced
  rule: command-refused
  needles: [You can only specify a resume time when DOWNING or DRAINING]
  title: ResumeAfter goes only with a node that is set down or drained
  meaning: scontrol takes it only in the same command as state=down or state=drain.
  advice: Give the state and a reason in the same command.
  whose: user
  in_logs: 0
  source: src/scontrol/update_node.c
  example: You can only specify a resume time when DOWNING or DRAINING a node. Request denied

- id: slurm-reservation-time-invalid
  rule: command-refused
  needles: ['error: Invalid start time', 'error: Invalid end time', 'error: Invalid duration']
  pattern: 'scontrol: error'
  captures:
    given: Invalid ((?:start time|end time|duration) \S*[^\s.])
  title: a time of the reservation is not in a form that Slurm reads
  meaning: >-
    A start or end is written as 2025-03-04T10:00 or now. A duration is minutes, DAYS-HH:MM:SS or infinite. scontrol
    cannot read the {given|-}.
  advice: Correct the value.
  whose: user
  in_logs: 0
  source: src/scontrol/create_res.c
  example: 'scontrol: error: Invalid duration 2h. No reservation created.'

- id: slurm-reservation-word-unknown
  rule: command-refused
  needles: [Misformatted parameter ', 'scontrol: error: Unknown parameter', Reservation must be given.]
  captures:
    word: parameter '?([^\s']*[^\s'.,])
  title: the command for the reservation has a word that scontrol cannot use, or lacks its name
  meaning: Each setting is one word of the form Key=Value, and an update needs ReservationName. It cannot use {word|-}.
  advice: Remove spaces around = and inside lists.
  whose: user
  in_logs: 0
  source: src/scontrol/create_res.c
  example: >-
    scontrol: error: Misformatted parameter 'maint', most options have a parameter after '='. No reservation created.

- id: slurm-no-backup-controller
  rule: command-refused
  needles: [no backup controller defined, invalid backup controller index]
  title: there is no such backup controller to take over
  meaning: slurm.conf on this host has only one SlurmctldHost line, or fewer than the index needs.
  advice: Look at `scontrol ping`.
  whose: user
  in_logs: 0
  source: src/scontrol/scontrol.c
  example: 'scontrol: error: _process_command: no backup controller defined'

- id: slurm-job-name-unmatched
  rule: command-refused
  needles: [No jobs with name ', No jobs with user ID]
  captures:
    name: name '([^']+)'
  title: no waiting or running job has that name
  meaning: scontrol looked the job up by its name, and found none. The name is {name|-}.
  advice: Find its id with squeue, and give JobId.
  whose: user
  in_logs: 0
  source: src/scontrol/update_job.c
  example: 'scontrol: error: No jobs with name ''relax'''

- id: slurm-script-not-retrievable
  rule: command-refused
  needles: [job script retrieval failed]
  title: the controller cannot hand out the job's script
  meaning: >-
    It has the script only for a batch job that it still knows, and gives it only to the owner or an administrator.
  advice: For a job that has ended, try `sacct -B -j JOB`.
  whose: user
  in_logs: 0
  weight: symptom
  source: src/scontrol/info_job.c
  example: 'job script retrieval failed: Unspecified error'

- id: slurm-topology-no-room
  rule: job-request-unsatisfiable
  needles:
    - No suitable topology unit found
    - Insufficient resources in topology unit
    - No available nodes in topology
    - could not satisfy request within topology unit
  title: no block or switch of the network has room for the job
  meaning: The job or each of its segments must fit into one unit of the topology, and none has enough usable nodes.
  advice: Compare the job's size with `scontrol show topology`, and try a smaller --segment.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: No suitable topology unit found for segment'
