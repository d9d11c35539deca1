---
- id: pbs-exit-before-files
  rule: job-launch-failure
  needles: [Exit_status=-1, Exit_status = -1, exit_status = -1]
  pattern: status ?= ?-1\b
  title: the node could not start the job, before it opened the output files
  meaning: >-
    Exit status -1: the script never ran, and is not tried again. Usually the node lacks the user or the home
    folder, or the prologue aborted the job.
  advice: Read the MoM's log on the job's first node at that time. Try `su - USER` there.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/include/job.h
  example: |-
    Job Id: 7.head
        Exit_status = -1

- id: pbs-exit-after-files
  rule: job-launch-failure
  needles: [Exit_status=-2, Exit_status = -2, exit_status = -2]
  pattern: status ?= ?-2\b
  title: the node could not start the job, after it opened the output files
  meaning: >-
    Exit status -2: the script never ran, and is not tried again. Usually the prologue failed, or the job's shell,
    working folder or limits could not be set up.
  advice: Read the job's error file, then the MoM's log on its first node.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/include/job.h
  example: |-
    Job Id: 7.head
        Exit_status = -2

- id: pbs-exit-retry
  rule: job-launch-failure
  needles: [Exit_status=-3, Exit_status = -3, exit_status = -3]
  pattern: status ?= ?-3\b
  title: the node could not start the job, and sent it back to the queue
  meaning: >-
    Exit status -3: the start failed in a way that may pass, as with a failed prologue or a node that did
    not join.
  advice: Read the MoM's log on the job's first node at that time.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/include/job.h
  example: |-
    Job Id: 7.head
        Exit_status = -3

- id: pbs-exit-mom-restarted
  rule: job-failed
  needles: [Exit_status=-4, Exit_status = -4, exit_status = -4]
  pattern: status ?= ?-4\b
  title: the job was aborted when its node's MoM started again
  meaning: 'Exit status -4: the node rebooted, or pbs_mom was restarted without keeping its jobs.'
  advice: Check `last reboot` on that node, and submit the job again. `pbs_mom -p` keeps running jobs.
  whose: site
  in_logs: 5
  ends_with: job
  source: src/include/job.h
  example: |-
    Job Id: 7.head
        Exit_status = -4

- id: pbs-exit-checkpoint-local
  rule: job-failed
  needles: [Exit_status=-5, Exit_status = -5, exit_status = -5]
  pattern: status ?= ?-5\b
  title: the MoM restarted, and the job has a checkpoint on that node
  meaning: 'Exit status -5: the job can go on from its checkpoint, but only on the same node.'
  advice: Keep that node in service until the job has restarted.
  whose: site
  in_logs: 0
  source: src/include/job.h
  example: |-
    Job Id: 7.head
        Exit_status = -5

- id: pbs-exit-checkpoint-movable
  rule: job-failed
  needles: [Exit_status=-6, Exit_status = -6, exit_status = -6]
  pattern: status ?= ?-6\b
  title: the MoM restarted, and the job has a checkpoint that can move
  meaning: 'Exit status -6: the job can go on from its checkpoint on any node.'
  advice: Check with `qstat JOB` that it was queued again.
  whose: site
  in_logs: 0
  source: src/include/job.h
  example: |-
    Job Id: 7.head
        Exit_status = -6

- id: pbs-exit-restart-failed
  rule: job-launch-failure
  needles: [Exit_status=-7, Exit_status = -7, exit_status = -7]
  pattern: status ?= ?-7\b
  title: the job could not be restarted from its checkpoint
  meaning: 'Exit status -7: the checkpoint is missing or damaged, or the restart script failed.'
  advice: Read the MoM's log on the job's first node at that time.
  whose: site
  in_logs: 0
  source: src/include/job.h
  example: |-
    Job Id: 7.head
        Exit_status = -7

- id: pbs-exit-minus-ten
  rule: job-failed
  needles: [Exit_status=-10]
  pattern: status ?= ?-10\b
  fallback: true
  title: the job passed its memory limit (Torque), or had a user or group that the node does not accept (OpenPBS)
  meaning: Exit status -10 differs between the two products, and this line does not show which printed it.
  advice: '`qstat --version` tells the product, and `tracejob JOB` gives the details.'
  whose: site
  in_logs: 0
  overruled_by: [pbs-memory]
  source: src/include/job.h
  example: |-
    PBS Job Id: 7.head
    Exit_status=-10

- id: pbs-exit-minus-eleven
  rule: job-failed
  needles: [Exit_status=-11]
  pattern: status ?= ?-11\b
  fallback: true
  title: the job passed its walltime (Torque), or was queued again by a rerun (OpenPBS)
  meaning: Exit status -11 differs between the two products, and this line does not show which printed it.
  advice: '`qstat --version` tells the product, and `tracejob JOB` gives the details.'
  whose: site
  in_logs: 0
  overruled_by: [pbs-walltime]
  source: src/include/job.h
  example: |-
    PBS Job Id: 7.head
    Exit_status=-11

- id: pbs-exit-minus-twelve
  rule: job-failed
  needles: [Exit_status=-12]
  pattern: status ?= ?-12\b
  fallback: true
  title: the job passed its CPU time (Torque), or was checkpointed and stopped (OpenPBS)
  meaning: Exit status -12 differs between the two products, and this line does not show which printed it.
  advice: '`qstat --version` tells the product, and `tracejob JOB` gives the details.'
  whose: site
  in_logs: 0
  overruled_by: [pbs-walltime]
  source: src/include/job.h
  example: |-
    PBS Job Id: 7.head
    Exit_status=-12

- id: pbs-exit-minus-thirteen
  rule: job-failed
  needles: [Exit_status=-13]
  pattern: status ?= ?-13\b
  fallback: true
  title: the job got no cgroups (Torque), or had a wrong password (OpenPBS)
  meaning: Exit status -13 differs between the two products, and this line does not show which printed it.
  advice: '`qstat --version` tells the product, and `tracejob JOB` gives the details.'
  whose: site
  in_logs: 0
  source: src/include/job.h
  example: |-
    PBS Job Id: 7.head
    Exit_status=-13

- id: pbs-exit-minus-fourteen
  rule: job-failed
  needles: [Exit_status=-14]
  pattern: status ?= ?-14\b
  fallback: true
  title: the job had a failed prologue (Torque), or lost one of its nodes (OpenPBS)
  meaning: Exit status -14 differs between the two products, and this line does not show which printed it.
  advice: '`qstat --version` tells the product, and `tracejob JOB` gives the details.'
  whose: site
  in_logs: 0
  source: src/include/job.h
  example: |-
    PBS Job Id: 7.head
    Exit_status=-14

- id: pbs-exit-terminated
  rule: job-failed
  needles:
    - Exit_status=271
    - Exit_status = 271
    - exit_status = 271
    - Exit_status=143
    - Exit_status = 143
    - exit_status = 143
  pattern: ^(?!.*\d\d:\d\d:\d\d(?:\.\d+)?(?:;| [SLMA] ))
  title: the job was ended with SIGTERM
  meaning: >-
    Exit status 271 or 143 is signal 15. It is sent by qdel, and when a job passes a limit such as its walltime.
  advice: '`tracejob JOB` shows who deleted it, or which limit it passed.'
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by: [pbs-walltime, pbs-memory, moab-walltime, moab-memory]
  source: src/include/job.h
  example: |-
    Job Id: 7.head
        Exit_status = 271

- id: pbs-exit-nonzero
  rule: job-failed
  needles: [Exit_status=, 'Exit_status = ', 'exit_status = ']
  pattern: ^(?!.*\d\d:\d\d:\d\d(?:\.\d+)?(?:;| [SLMA] )).*xit_status ?= ?[1-9]
  fallback: true
  captures:
    status: xit_status ?= ?(\d+)
  title: the job's script ended with an error or a signal
  meaning: >-
    Its exit status is {status|not 0}. Up to 128 that is the status of its last command. Above 128 or 256,
    the rest is the number of a signal.
  advice: >-
    Read the job's error file. 127 is a command that was not found, and 137 or 265 is a kill, often for memory.
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by: [pbs-walltime, pbs-memory, moab-walltime, moab-memory]
  cases:
    - when: 'xit_status ?= ?(?:[1-9]|[1-9]\d|1[01]\d|12[0-5])\b'
      title: the job's own script ended with an error
      meaning: The scheduler ran the job, and the last command of its script failed with exit status {status}.
      example: |-
        PBS Job Id: 7.head
        Exit_status=2
    - when: xit_status ?= ?(?:137|265)\b
      title: the job was killed with SIGKILL, usually for memory
      meaning: >-
        Exit status {status} is signal 9. Usually the kernel killed the job at its memory limit. Otherwise it ignored
        the SIGTERM of a deletion or a time limit.
      example: |-
        PBS Job Id: 7.head
        Exit_status=265
    - when: xit_status ?= ?(?:139|267)\b
      title: the job's program crashed with a segmentation fault
      meaning: >-
        Exit status {status} is signal 11. The program used memory that it does not have, through a bug or a small
        stack or memory limit.
      example: |-
        PBS Job Id: 7.head
        Exit_status=139
    - when: xit_status ?= ?127\b
      title: the job's script called a command that was not found
      meaning: >-
        Exit status 127 means that the shell found no such command or interpreter on the node. A job does not get the
        PATH and modules of the login shell.
      example: |-
        PBS Job Id: 7.head
        Exit_status=127
    - when: xit_status ?= ?254\b
      title: the node could not execute the job's shell or script
      meaning: >-
        Exit status 254 is what the MoM's child gives when it cannot execute the job's shell. The script can also end
        with it.
      example: |-
        PBS Job Id: 7.head
        Exit_status=254
    - when: xit_status ?= ?126\b
      title: the job's script or a command in it could not be executed
      meaning: >-
        Exit status 126 means that the shell found the program and could not run it. It lacks the execute bit, is for
        another machine, or has a bad #! line.
      example: |-
        PBS Job Id: 7.head
        Exit_status=126
    - when: xit_status ?= ?(?:134|262)\b
      title: the job's program aborted itself
      meaning: >-
        Exit status {status} stands for signal 6. Usually the program stopped at a failed assertion or an exception that
        it did not catch.
      example: |-
        PBS Job Id: 7.head
        Exit_status=134
  source: src/include/job.h
  example: |-
    Job Id: 7.head
        Exit_status = 1
