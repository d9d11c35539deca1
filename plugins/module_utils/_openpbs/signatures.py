"""What OpenPBS and PBS Professional print for each known fault."""

from .._core.signatures import Cause, Signature
from .._pbs import signatures as pbs
from .._system import signatures as system

OWN = (
    Signature(
        "openpbs-no-usable-address",
        "host-name-loopback",
        ("Could not find any usable IP address", "Failed to resolve address, pbs_comm"),
        "The host's name leads only to loopback, and OpenPBS's daemons do not start on that.",
        "Give the name its real address in /etc/hosts, then start PBS.",
    ),
    Signature(
        "openpbs-invalid-local-name",
        "host-name-resolution",
        ("Invalid local hostname", "This value must resolve to a valid IP address", "Failed to resolve address"),
        "A daemon could not resolve its own name, or a node's.",
        "Run `getent ahosts NAME`, and add the name to DNS or /etc/hosts with its real address.",
        pattern="^(?!.*pbs_comm=)",
    ),
    Signature(
        "openpbs-datastore",
        "datastore-failure",
        (
            *("Prepare of statement", "Execution of Prepared statement", "PBS dataservice not running"),
            *("Failed to start PBS dataservice", "Failed to initialize PBS dataservice"),
            *("Failed to connect to PBS dataservice", "PBS dataservice error", "Panic shutdown of Server"),
        ),
        "The server cannot use its PostgreSQL datastore.",
        "Back up PBS_HOME/datastore first, then read its pg_log. A missing column after an upgrade means that the "
        "schema was not upgraded. Otherwise check the data service's user, port and free space.",
        in_logs=1,
    ),
    Signature(
        "openpbs-datastore-setup",
        "datastore-failure",
        (
            *("Error initializing the PBS dataservice", "Error starting PBS Data Service", "PBS Data Service user "),
            *("Could not retrieve PBS Data Service User", "Could not setup PBS Data Service"),
            *("Could not connect to PBS data service", "Unable to login as user", "Failed to save job/resv"),
            *("Failed to upgrade PBS Datastore", "Error creating PBS datastore"),
        ),
        "The PostgreSQL datastore could not be set up, started or written.",
        "Check that PostgreSQL and its contrib package are installed, that the data service's user exists and "
        "owns PBS_HOME/datastore, and that port 15007 is free. pg_log there has the reason.",
    ),
    Signature(
        "openpbs-scheduler-gone",
        "daemon-down",
        ("scheduler disconnected", "Could not contact Scheduler"),
        "The scheduler stopped, so jobs stay queued without a comment.",
        "Start pbs_sched, then force a cycle with `qmgr -c 'set server scheduling = True'`.",
        cleared_by="scheduler connected",
    ),
    Signature(
        "openpbs-comm-down",
        "daemon-down",
        ("Connection to pbs_comm",),
        "There is no connection to pbs_comm, and so none between the server and its nodes.",
        "Start pbs_comm, or open port 17001 to it. Then force a cycle with `qmgr -c 'set server scheduling = True'`.",
        pattern=r"pbs_comm (\S{1,100}) (?:down|failed)",
        cleared_by="Connected to pbs_comm",
    ),
    Signature(
        "openpbs-node-down",
        "node-down",
        ("node down: ",),
        "The server lost contact with a node's MoM.",
        "Check that pbs_mom and pbs_comm run, and that ports 15002, 15003 and 17001 are open. Restarting PBS on a "
        "node kills its jobs.",
        subject=";Node;([^;]+);",
        cleared_by=";node up",
    ),
    Signature(
        "openpbs-node-ineligible",
        "job-waiting",
        ("Node is in an ineligible state",),
        "A node that the job needs is not free.",
        causes=(
            Cause("node-down", "It is down or offline.", "The message gives its state, and `pbsnodes -l` the reason."),
            Cause("job-waiting", "It is only busy.", "Its state is job-busy, job-exclusive or resv-exclusive."),
        ),
    ),
    Signature(
        "openpbs-never-runs",
        "job-request-unsatisfiable",
        (
            *("Can Never Run", "Job will never run with the resources", "can't fit in the largest placement set"),
            *("Not enough total nodes available", "Can't fit in the largest placement set"),
        ),
        "The job asks for more than the whole complex has.",
        "Compare the request (R) with the total (T) in the message, and change it with qalter.",
        subject=r"resource: (\w+)",
    ),
    Signature(
        "openpbs-limit",
        "job-limit-reached",
        ("limit reached", "has reached server running", "has reached queue ", "job limit has been reached"),
        "A run limit holds jobs back.",
        "See max_run and max_run_res in `qmgr -c 'print server'`. The jobs start as others end.",
        pattern=r"((?:Queue \S{1,80}|Server) (?:per-\w{1,10} |job )(?:job )?limit)|has reached|subjobs limit",
    ),
    Signature(
        "openpbs-too-many-attempts",
        "job-launch-failure",
        ("too many failed attempts to run",),
        "The job failed to start 21 times, and is now held by the system.",
        "Read `tracejob JOB` on the node that it was sent to. Once the cause is gone: `qrls -h s JOB`.",
        in_logs=1,
        causes=(
            Cause("hook-failure", "A hook or prologue rejects it on the node.", "The MoM's log names the hook."),
            Cause("user-lookup-failure", "The node does not know the user.", "The MoM's log has `No Password Entry`."),
            Cause("job-io-path-error", "Its home or output path is missing there.", "`su - USER` on that node."),
        ),
    ),
    Signature(
        "openpbs-mom-rejects",
        "job-launch-failure",
        ("Unable to Run Job, MOM rejected", "Execution server rejected request"),
        "A MoM refused to start a job.",
        "Read that MoM's log at the same time: it gives the reason.",
        in_logs=3,
    ),
    Signature(
        "openpbs-hook",
        "hook-failure",
        ("alarm call while running", "encountered an exception", "got an alarm call", "offlined by hook"),
        "A hook failed or ran out of time. While a server hook runs, the server answers nobody.",
        "List hooks with `qmgr -c 'list hook'` as root, and read the lines before this one for the hook's own message.",
        subject="(?:hook|by) '([^']+)'",
        in_logs=1,
    ),
    Signature(
        "openpbs-hook-rejects",
        "hook-failure",
        (
            *("request rejected by '", "rejected by filter hook", "hook rejected request", "EXECJOB_BEGIN:"),
            *("EXECJOB_PROLOGUE:", "' hook on "),
        ),
        "A hook rejected or held a job.",
        "Its own message gives the reason. Root lists hooks with `qmgr -c 'list hook'` and `qmgr -c 'list pbshook'`.",
        subject="by '([^']{1,80})'",
    ),
    Signature(
        "openpbs-hook-exception",
        "hook-failure",
        (
            *("<embedded code object>", "pbs_python;Hook;", "Error evaluating Python script"),
            *("Failed to start Python interpreter", "Unexpected error in pbs_cgroups"),
            "Processing error in pbs_cgroups",
        ),
        "A hook's Python code raised an exception.",
        "The end of the traceback gives the reason. For pbs_cgroups, check that each controller in its "
        "configuration is mounted, and that the kernel accounts for swap if memsw is on.",
        pattern="Traceback|embedded code|Error evaluating|Failed to start|error in pbs_cgroups",
    ),
    Signature(
        "openpbs-reserved-ports",
        "server-overloaded",
        ("all reserved ports in use",),
        "Clients used up the reserved ports, as after a mass submission.",
        "Pause between submissions, or use job arrays.",
        in_logs=1,
    ),
    Signature(
        "openpbs-long-cycle",
        "server-overloaded",
        ("Leaving the scheduling cycle: Cycle duration of",),
        "The scheduler gave up a cycle that passed sched_cycle_length, so the later jobs were not considered.",
        "Look for slow server_dyn_res scripts and runjob hooks, and limit backfill_depth.",
        in_logs=1,
    ),
    Signature(
        "openpbs-mom-config",
        "config-invalid",
        ("failed, aborting", "Error reading line"),
        "A daemon rejected a line of its configuration. A MoM exits on that, even at a SIGHUP.",
        "Correct the line that the message names, then start the daemon.",
        pattern=r"config\[|command \"|Error reading line \d",
        subject='command "([^"]+)"',
        in_logs=1,
    ),
    Signature(
        "openpbs-licence",
        "config-invalid",
        (
            *("PBS license server is down", "PBS license is invalid", "Node has no PBS license"),
            *("Floating License unavailable", "Exceeded number of licensed cpus"),
        ),
        "PBS Professional has no licence for its nodes, and starts no jobs on them.",
        "Check pbs_license_info and license_count in `qmgr -c 'list server'`, and that the licence server answers.",
    ),
    Signature(
        "openpbs-no-scheduler-access",
        "authorization-denied",
        ("Couldn't register the scheduler",),
        "The server did not accept the scheduler.",
        "Check that sched_host resolves to the address that the scheduler connects from, and PBS_DAEMON_SERVICE_USER.",
    ),
    Signature(
        "openpbs-protocol",
        "cluster-version-skew",
        ("protocol version ", "*** Version mismatch."),
        "Two parts of OpenPBS do not speak the same protocol.",
        "Compare `qstat --version` and `pbs_mom --version` on both hosts, and which qstat comes first on PATH.",
        pattern=r"protocol version \d+ unknown|bad protocol|Version mismatch",
    ),
    Signature(
        "openpbs-python",
        "config-invalid",
        ("in pbs_python_load_python_types", "Failed to start Python interpreter"),
        "The server could not start its Python interpreter, which runs the hooks.",
        "Look for another Python on its path, in PBS_HOME/pbs_environment or under /usr/local, that shadows the "
        "one it was built with.",
    ),
)

SIGNATURES = (*OWN, *pbs.SIGNATURES, *system.SIGNATURES)
