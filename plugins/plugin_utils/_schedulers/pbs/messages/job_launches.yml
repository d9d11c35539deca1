---
# What a job's output or its qsub shows when a node cannot start it.

- id: pbs-task-not-spawned
  rule: job-launch-failure
  needles:
    - ': tm_init failed, rc'
    - ': spawn failed on node'
    - 'pbsdsh: error 17000 on spawn'
    - 'plm:tm: failed to spawn daemon'
    - 'plm:tm: failed to poll for a spawned daemon'
  title: a job cannot start tasks through the MoM
  meaning: >-
    pbsdsh or MPI asked the MoM to start a task on the job's nodes, and that failed. A MoM cannot be reached, the
    program is missing there, or the MPI was built against another PBS library.
  advice: Give the program's full path, try `pbsdsh hostname` in a job, and read the MoM logs of the job's nodes.
  whose: site
  in_logs: 0
  cases:
    - when: tm_init failed.{0,20}TM_EBADENV
      title: a program that needs a job was started without the job's environment
      meaning: >-
        The task interface of PBS finds no valid job in the PBS_ variables. The program was started outside a job, or
        through something that drops them, such as ssh.
      advice: Run it directly from the job's script.
      example: 'pbsdsh: tm_init failed, rc = TM_EBADENVIRONMENT (17005)'
    - when: tm_init failed
      title: a program in a job cannot connect to its own MoM
      meaning: >-
        The program could not open the task interface of the MoM on its own node, so it started no tasks. The MoM does
        not answer or does not know the job, or the program was built against another PBS library.
      example: 'pbsdsh: tm_init failed, rc = TM_ENOTCONNECTED (17002)'
    - when: 'plm:tm: '
      title: Open MPI cannot start its daemons through the MoMs
      meaning: >-
        mpirun asked PBS to start its daemon on the other nodes of the job, and that failed. Open MPI is missing or in
        another place there, or a MoM cannot be reached.
      example: '[n1:77] plm:tm: failed to spawn daemon, error code = 17000'
  source: src/cmds/pbsdsh.c
  example: 'pbsdsh: tm_init failed, rc = TM_ESYSTEM (17000)'

- id: pbs-interactive-no-way-back
  rule: job-launch-failure
  needles:
    - cannot open interactive qsub socket
    - cannot open qsub sock for
    - 'qsub: failed authentication with execution host'
  title: a node cannot connect back to an interactive qsub
  meaning: >-
    The node opens a connection to a random port of the submit host, and that failed. A firewall blocks it, or the
    submit host's name leads to the wrong address there.
  advice: Allow connections from the nodes to the submit host, and run `getent hosts` for its name on the node.
  whose: site
  in_logs: 0
  cases:
    - when: failed authentication with execution
      title: an interactive qsub did not accept the connection from the job's node
      meaning: Something connected to the waiting qsub, and could not authenticate as the job's MoM.
      advice: Compare the authentication settings and releases of the node and the submit host.
      example: 'qsub: failed authentication with execution host'
    - when: socket to host (?P<host>[\w.-]+)
      meaning: >-
        The node could not open a connection to the waiting qsub on {host}. A firewall blocks its random port, or that
        name leads to the wrong address on the node.
      reads_inner_error: true
      example: 'pbs_mom: cannot open interactive qsub socket to host login:40001'
  source: src/resmom/start_exec.c
  example: 'pbs_mom: LOG_ERROR::setup_interactive_job, cannot open interactive qsub socket to host login:40001'

- id: pbs-x11-failed
  rule: job-launch-failure
  needles: ['PBS: X11 forwarding init failed', execution of xauth failed]
  title: X11 forwarding could not be set up for a job
  meaning: The job asks for -X, and xauth is missing or failed, or the node could not open a display port.
  advice: Install xauth on the nodes and the submit host, and check that the owner's home is writable.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: 'PBS: X11 forwarding init failed'

- id: pbs-shell-missing
  rule: job-launch-failure
  needles: ['PBS: exec of shell', 'pbs_mom, exec of ', may not have a shell defined on node]
  captures:
    path: exec of (?:shell )?'?(/[^' ]+)
  title: a node cannot run the job's shell or program
  meaning: >-
    The MoM could not execute {path|the owner's shell}. It is not installed on that node, or the -S option or the
    owner's account names a wrong one.
  advice: Check the path on that node, and the script's line endings.
  whose: user
  in_logs: 0
  source: src/resmom/start_exec.c
  example: 'PBS: exec of shell ''/bin/tcsh'' failed'

- id: pbs-limits-not-set
  rule: job-launch-failure
  needles:
    - Unable to set limits, err=
    - 'PBS: unable to set limits'
    - 'PBS: resource limits setup failed'
    - mom_set_limits failed
  title: a node cannot apply the job's resource limits
  meaning: >-
    The MoM failed to set a limit that the job asks for, such as vmem, pvmem or file, and did not start it. The value
    may be malformed, or above the MoM's own hard limit.
  advice: Compare the job's Resource_List with /proc/PID/limits of pbs_mom.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: 'pbs_mom: Unable to set limits, err=15014'

- id: pbs-cannot-switch-user
  rule: job-launch-failure
  needles:
    - 'PBS: setuid to '
    - 'PBS: setgid to '
    - 'PBS: seteuid to '
    - 'PBS: setgroups for UID'
    - unable to set user privileges
  title: the MoM cannot become the job's owner
  meaning: >-
    The MoM could not take the owner's user or group ids. It does not run as root, its container lacks those ids, or
    the owner is at the limit on processes.
  advice: Check that pbs_mom runs as root, and run `su - USER` on that node.
  whose: site
  in_logs: 0
  cases:
    - when: Resource temporarily unavailable
      title: the job's owner is at the limit on processes
      meaning: >-
        The MoM could not become the job's owner, who already runs as many processes on that node as the limit nproc
        allows.
      advice: Look for that user's leftover processes on the node.
      example: 'PBS: setuid to 1500 failed: Resource temporarily unavailable'
    - when: 'PBS: setgroups|PBS: setgid'
      title: the MoM cannot take the groups of the job's owner
      meaning: >-
        The MoM could not set the owner's group ids, so the job did not start. The owner has too many groups, or the
        MoM lacks root's rights, as in a container.
      example: 'PBS: setgroups for UID = 1500 failed: Invalid argument'
  source: src/resmom/start_exec.c
  example: 'PBS: setuid to 1500 failed: Resource temporarily unavailable'
