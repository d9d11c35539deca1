"""What Torque prints for each known fault."""

from .._core.signatures import Cause, Signature
from .._pbs import signatures as pbs
from .._system import signatures as system

OWN = (
    Signature(
        "torque-timeout",
        "torque-tcp-timeout",
        ("Time out (15085)", "code=15085(Time out)", "connection to mom timed out"),
        "The server gave up waiting for a MoM.",
        in_logs=1,
    ),
    Signature(
        "torque-timeout-set",
        "torque-tcp-timeout",
        ("attributes set: tcp_timeout",),
        "A manager changed tcp_timeout.",
        in_logs=1,
    ),
    Signature(
        "torque-placement",
        "torque-placement-failure",
        ("Could not locate requested resources",),
        "Placement failed on a node that looks free.",
        subject=r"resources '([\w.-]+)",
        in_logs=1,
    ),
    Signature(
        "torque-node-full",
        "torque-placement-failure",
        ("could not locate requested resources",),
        "The node really is full or offline.",
        subject=r"resources '([\w.-]+)",
        in_logs=1,
    ),
    Signature(
        "torque-start-failed",
        "job-launch-failure",
        (
            "unable to run job, MOM rejected",
            "unable to run job, send to MOM",
            "code=15043",
            "child timed-out attempting to start",
            "Execution server rejected",
        ),
        "The server could not hand a job to a node.",
        "Once the cause is gone, release the job with `releasehold -a JOB` or `qrls JOB`.",
        subject=r"send to MOM '([^']+)'",
        in_logs=3,
        causes=(
            Cause("node-down", "The node's MoM is down, hung or cut off.", "`momctl -d 3 -h NODE` fails or is slow."),
            Cause(
                "job-launch-failure",
                "The job is damaged, or the MoM refuses it.",
                "Only that job fails, on any node. Look for its .SC file in server_priv/jobs, and read the MoM's log.",
            ),
            Cause("torque-tcp-timeout", "tcp_timeout is too short.", "`qmgr -c 'list server'` shows less than 320."),
        ),
    ),
    Signature(
        "torque-ruserok",
        "submit-host-not-trusted",
        ("ruserok failed validating",),
        "The job came from a host that the server does not trust for submission.",
        "If site policy allows it, add that one host with `qmgr -c 'set server submit_hosts += HOST'`, or set "
        "allow_node_submit for compute nodes.",
        subject=r" from ([\w.-]+)",
        in_logs=1,
    ),
    Signature(
        "torque-root-job",
        "authorization-denied",
        ("root user not allowed", "can not be run as root", "acl_roots"),
        "Torque does not run root's jobs.",
        "Submit as an ordinary user.",
        pattern="(?i)fail|not allowed|not be run",
    ),
    Signature(
        "torque-getpwuid",
        "user-lookup-failure",
        ("returned NULL from getpwuid", "returned NULL from getpwnam", "User or PID of calling process not found"),
        "trqauthd or the server could not look up the calling user.",
        "Run `getent passwd UID` on that host, repeatedly. Mend or cache the directory service (sssd, nscd).",
        in_logs=1,
    ),
    Signature(
        "torque-trqauthd-down",
        "daemon-down",
        ("could not connect to trqauthd", "socket_connect_unix failed", "Is trqauthd running"),
        "trqauthd is not running on the host where the command ran. Every client needs it.",
        "Start trqauthd on that host.",
    ),
    Signature(
        "torque-client-timeout",
        "server-not-responding",
        ("parse_daemon_response error -1", "Unable to get connection to socket", "Error in socket select"),
        "trqauthd got no answer from the server in time. A burst of submissions does this, and so does a "
        "frozen server.",
        "If it comes and goes, pause between submissions or use job arrays. If it stays, look at pbs_server itself.",
    ),
    Signature(
        "torque-overloaded",
        "server-overloaded",
        (
            *("Server is too busy", "Server busy. Currently", "No free connections", "cannot bind to reserved port"),
            *("Premature end of message", "End of File from addr", "Could not bind to privileged"),
        ),
        "Connections were dropped or refused, which the vendor lists as a sign of overload.",
        "Look for clients that poll in a loop, and compare max_threads with the load. Raise job_stat_rate on "
        "large sites.",
        in_logs=20,
    ),
    Signature(
        "torque-untrusted-address",
        "name-address-mismatch",
        ("address not trusted", "does not match hostname", "client is not allowed/trusted"),
        "A MoM contacted the server from an address that the nodes file does not lead to.",
        "Make the node's name resolve, on the server, to the address that the node really uses.",
        in_logs=3,
    ),
    Signature(
        "torque-mom-cannot-report",
        "server-unreachable",
        (
            "Could not contact any of the servers",
            "Cannot get a valid stream to send update",
            "cannot open rpp connection",
        ),
        "A MoM could not report to its server.",
        causes=pbs.SERVER_SILENT,
        cleared_by="Status update successfully sent",
    ),
    Signature(
        "torque-scheduler-down",
        "daemon-down",
        ("Could not contact Scheduler",),
        "The server could not reach the scheduler, so no job starts.",
        "Start pbs_sched, Maui or Moab, and read its log if it stops again.",
    ),
    Signature(
        "torque-database",
        "datastore-failure",
        (
            *("Unable to read server database", "nable to open database", "Job file corrupt", "svr_recov"),
            *("job_recov", "que_recov", "pbsd_init failed", "PBS_Server, pbsd_init"),
        ),
        "The server could not read serverdb, a queue's file or a job's file.",
        "Copy server_priv first. Then restore serverdb from a backup, or move the damaged job's files out of "
        "server_priv/jobs. `pbs_server -t create` erases the configuration.",
        pattern="(?i)unable|corrupt|fail|error|could not",
    ),
    Signature(
        "torque-infeasible",
        "job-request-unsatisfiable",
        ("cannot locate feasible nodes", "requested node does not exist", "exceeds available cluster nodes"),
        "No set of nodes has what the job asks for.",
        "Compare nodes, ppn and properties with `pbsnodes -a`.",
    ),
    Signature(
        "torque-mom-config",
        "config-invalid",
        ("special command name", "cannot open node description file", "pbsd_init(setup_nodes)", "invalid character in"),
        "A daemon could not use a line of mom_priv/config or server_priv/nodes.",
        "Correct the line that the message names.",
        pattern="not found|invalid|Illegal|token",
    ),
    Signature(
        "torque-cgroup-failed",
        "job-launch-failure",
        (
            "Could not create all cgroups",
            "Failed to add job to cgroup",
            "cannot create tmpdir",
            "Could not create cpuset",
        ),
        "A MoM could not set up a job's cgroup or temporary folder.",
        "Check that the cgroup controllers are mounted on that node and that $tmpdir is writable.",
        in_logs=1,
    ),
)

SIGNATURES = (*OWN, *pbs.SIGNATURES, *system.SIGNATURES)
