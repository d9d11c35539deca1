---
- id: sge-address-space-too-small
  rule: job-memory-limit
  needles:
    - Could not reserve enough space for
    - Could not allocate metaspace
    - 'blas_thread_init: pthread_create failed'
    - failed to map segment from shared object
    - insufficient memory for the Java Runtime
    - 'libgomp: Thread creation failed'
    - cannot allocate vector of size
  last_resort: true
  title: a job's program cannot get memory, most often because of h_vmem
  meaning: >-
    The program could not reserve memory or start a thread. On Grid Engine, h_vmem limits the address space, of which
    Java and threaded libraries reserve far more than they use.
  advice: >-
    Ask for a larger h_vmem. Give Java a smaller -Xmx, and set OMP_NUM_THREADS to NSLOTS. If a library cannot be
    mapped, also check that its file system is not mounted with noexec.
  whose: user
  in_logs: 0
  source: The job's own program
  example: |-
    #$ -l h_vmem=2G
    Could not reserve enough space for object heap

- id: sge-not-an-array-job
  rule: job-failed
  needles:
    - 'with base 10: ''undefined'''
    - 'KeyError: ''SGE_TASK_ID'''
    - 'SGE_TASK_ID: unbound variable'
    - 'SGE_TASK_ID: Undefined variable'
  needs_name: true
  title: a program needs SGE_TASK_ID, and does not run as an array job
  meaning: >-
    Grid Engine sets SGE_TASK_ID to a number only with -t. In other jobs it is the word undefined, and outside a job it
    is not set.
  advice: Submit with `-t 1-N`, or let the program allow for that.
  whose: user
  in_logs: 0
  source: The job's own program
  example: 'KeyError: ''SGE_TASK_ID'''

- id: sge-not-a-parallel-job
  rule: job-failed
  needles:
    - 'KeyError: ''PE_HOSTFILE'''
    - 'PE_HOSTFILE: unbound variable'
    - 'PE_HOSTFILE: Undefined variable'
    - '$PE_HOSTFILE: ambiguous redirect'
  title: a program needs PE_HOSTFILE, and does not run as a parallel job
  meaning: Grid Engine sets that variable only in a job that has a parallel environment.
  advice: Submit with `-pe NAME SLOTS`.
  whose: user
  in_logs: 0
  source: The job's own program
  example: 'KeyError: ''PE_HOSTFILE'''

- id: sge-profile-needs-terminal
  rule: job-failed
  needles:
    - 'stty: standard input:'
    - 'stty: ''standard input'':'
    - TERM environment variable not set
    - 'tput: No value for $TERM'
  last_resort: true
  title: a login script uses the terminal, and a job has none
  meaning: >-
    Grid Engine starts the job in a login shell, whose start-up files call stty, tput or clear. The complaint is
    harmless.
  advice: Run those commands only in an interactive shell.
  whose: user
  in_logs: 0
  source: The job's shell
  example: |-
    SGE job 12:
    tput: No value for $TERM and no -T specified
