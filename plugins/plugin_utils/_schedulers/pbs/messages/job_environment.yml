---
# What shells, MPI and language bindings print inside a job, or about one.

- id: pbs-variable-unset
  rule: job-failed
  needles:
    - PBS_NODEFILE
    - PBS_O_WORKDIR
    - PBS_JOBID
    - PBS_ARRAYID
    - PBS_ARRAY_INDEX
    - PBS_NUM_PPN
    - PBS_NUM_NODES
    - 'PBS_NP:'
    - PBS_GPUFILE
  pattern: 'PBS_\w+(?:: (?:unbound variable|Undefined variable|ambiguous redirect|parameter not set))|KeyError: .PBS_'
  captures:
    name: '(PBS_\w+)(?:: [uUap]|[''"])'
  title: a script expects a variable that PBS sets only inside a job
  meaning: >-
    {name} is not set. The script ran outside a job, or in a shell that did not inherit the job's environment, as
    after ssh or in a container.
  advice: Submit the script with qsub, and pass the variable on to other shells.
  whose: user
  in_logs: 0
  cases:
    - when: PBS_ARRAY
      title: the script reads an array index that is not set
      meaning: >-
        {name} is not set. Torque calls the index PBS_ARRAYID and OpenPBS calls it PBS_ARRAY_INDEX, and neither sets
        it in a job that is no array.
      advice: Use this scheduler's name for it, and submit the job as an array.
      example: 'run.sh: line 4: PBS_ARRAY_INDEX: unbound variable'
    - when: PBS_(?:NUM_|NP|GPUFILE)
      title: the script reads a variable that only Torque sets
      meaning: '{name} is not set. Only Torque sets it, and only inside a job.'
      advice: In OpenPBS, use NCPUS or count the lines of PBS_NODEFILE.
      example: 'run.sh: line 4: PBS_NUM_PPN: unbound variable'
  source: bash, csh and Python
  example: 'run.sh: line 4: PBS_O_WORKDIR: unbound variable'

- id: pbs-node-file-missing
  rule: job-launch-failure
  needles: [/aux/]
  pattern: |-
    /(?:torque|pbs|PBS)\w*/aux/+\d\S*:? .{0,30}(?:No such file|does not exist|not found)|(?:No such file|[Cc]annot open|[Cc]ould not open|nable to open).{0,40}/aux/+\d
  title: the job's list of nodes is missing where it is read
  meaning: >-
    The file that PBS_NODEFILE names does not exist here. The MoM writes it only on the job's first node, and a
    container sees it only if that folder is mounted. Torque may also leave it out for a job without a nodes request.
  advice: Read it on the job's first node, or copy it to a shared folder at the start of the script.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: 'cat: /var/spool/pbs/aux/7.head: No such file or directory'

- id: pbs-mpi-too-few-slots
  rule: job-failed
  needles:
    - There are not enough slots available in the system
    - All nodes which are allocated for this job are already filled
  needs_name: true
  title: mpirun starts more processes than the job has slots
  meaning: >-
    Open MPI counts one slot for each line of PBS_NODEFILE, and was asked for more. In OpenPBS a chunk gives one line
    unless it has mpiprocs, whatever its ncpus.
  advice: Ask for mpiprocs in select, or ppn in Torque, to match the number of processes.
  whose: user
  in_logs: 0
  source: Open MPI
  example: |-
    #PBS -l select=1:ncpus=8
    There are not enough slots available in the system to satisfy the 8 slots

- id: pbs-mpi-without-tm
  rule: config-invalid
  needles: [TM support requested but not found]
  title: Open MPI cannot find the PBS library that it is to be built with
  meaning: >-
    configure was given --with-tm, and cannot compile or link against tm.h and the library of Torque or OpenPBS.
  advice: >-
    Install the scheduler's development package, give its prefix to --with-tm, and read config.log for the missing
    library.
  whose: site
  in_logs: 0
  source: the configure script of Open MPI
  example: 'configure: error: TM support requested but not found.  Aborting'

- id: pbs-profile-needs-terminal
  rule: job-failed
  needles:
    - 'Warning: no access to tty'
    - 'stty: standard input: Inappropriate ioctl'
    - 'stty: ''standard input'': Inappropriate ioctl'
    - 'stty: standard input: Invalid argument'
  needs_name: true
  title: the job's shell has no terminal, which is harmless
  meaning: >-
    A batch job has no terminal, and its login shell or a profile asks for one. This warning does not stop the job.
  advice: Run stty and similar commands in profiles only when the shell is interactive.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: remark
  source: csh and stty
  example: |-
    PBS Job Id: 7.head
    Warning: no access to tty (Bad file descriptor).

- id: pbs-task-host-outside-job
  rule: command-refused
  needles: [is not a node in job <]
  captures:
    host: host "([^"]+)"
  title: MPI names a host that is not in the job's list of nodes
  meaning: >-
    pbs_tmrsh starts tasks only on the job's own nodes, and {host|that host} is not in PBS_NODEFILE under that name.
    Usually MPI uses another form of the name, or a host file of its own.
  advice: Give MPI the names in PBS_NODEFILE.
  whose: user
  in_logs: 0
  source: src/cmds/pbs_tmrsh.c and pbsdsh.c
  example: 'pbs_tmrsh: host "n9" is not a node in job <7.head>'

- id: pbs-task-hosts-differ
  rule: job-launch-failure
  needles: [does not match number of nodes (, 'pbs_tmrsh: PBS_NODEFILE contains', ': cannot find PBS_NODEFILE']
  title: PBS_NODEFILE is missing or does not match the job's nodes
  meaning: >-
    The command compares the file in PBS_NODEFILE with the nodes that the MoM has for the job, and they differ.
    Usually the script changed that variable or its file.
  advice: Leave PBS_NODEFILE as the MoM set it.
  whose: user
  in_logs: 0
  source: src/cmds/pbsdsh.c and pbs_tmrsh.c
  example: 'pbs_tmrsh: cannot find PBS_NODEFILE'

- id: pbs-task-program-missing
  rule: job-launch-failure
  needles: ['PBS: ']
  pattern: '^PBS: (?!.*(?:chdir|exec of|failed))\S+: No such file or directory'
  captures:
    program: 'PBS: (\S+): No such'
  title: a task's program is not found on the node
  meaning: >-
    The MoM could not start {program} for pbsdsh or MPI. Such a task gets a short PATH and does not start in the
    script's folder.
  advice: Give the program's full path.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/resmom/start_exec.c of Torque
  example: 'PBS: solver.sh: No such file or directory'

- id: pbs-drmaa-native-option
  rule: submission-refused
  needles: [Invalid native specification]
  needs_name: true
  title: DRMAA cannot read an option of the native specification
  meaning: >-
    The DRMAA library reads qsub's options itself, and knows only some of them. The native specification has another
    one, or a stray word.
  advice: Keep to options such as -l, -q, -N and -A, each with its value.
  whose: user
  in_logs: 0
  source: pbs-drmaa
  example: 'pbs-drmaa: code 14: Invalid native specification: -cwd'

- id: pbs-python-binding-failed
  rule: server-unreachable
  needles: [Could not make a connection with]
  pattern: PBSError
  title: the Python bindings cannot connect to pbs_server
  meaning: >-
    pbs_connect failed inside the bindings. The server or trqauthd is not running, the server's name is wrong, or the
    bindings were built for another release.
  advice: See whether `qstat -B` works for the same user on this host.
  whose: site
  in_logs: 0
  source: the pbs_python bindings
  example: 'PBSQuery.PBSError: Could not make a connection with head'
