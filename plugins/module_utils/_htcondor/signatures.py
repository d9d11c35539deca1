"""What HTCondor prints for each known fault."""

from .._core.signatures import Cause, Signature
from .._system import signatures as system

OWN = (
    Signature(
        "condor-slow-dns",
        "host-name-resolution",
        ("Saw slow DNS query", "returned EAI_AGAIN"),
        "HTCondor waited for a name lookup.",
        "Mend the name servers, or give the name a line in /etc/hosts.",
        subject=r"getaddrinfo\(([^)]+)\)|for '([^']+)'",
    ),
    Signature(
        "condor-unknown-host",
        "host-name-resolution",
        ("unknown host", "Can't resolve", "Failed to resolve", "can't resolve host"),
        "A host's name could not be resolved.",
        "Run `getent ahosts NAME` for CONDOR_HOST and for this host, and add the name to DNS or /etc/hosts.",
        pattern="(?i)collector|condor|schedd|Error: unknown host",
    ),
    Signature(
        "condor-no-address",
        "daemon-down",
        ("Can't find address for", "Can't find address of", "ERROR: Can't locate", "Unable to locate local daemon"),
        "The daemon is not running, or has not reached the collector.",
        "Run `condor_who -daemons` on its host, check DAEMON_LIST, and read the end of MasterLog and its own log.",
        subject=r"(?i)(schedd|startd|master|collector|negotiator)",
    ),
    Signature(
        "condor-cannot-connect",
        "server-unreachable",
        (
            *("CEDAR:6001:", "Couldn't contact the condor_collector", "Failed to connect to local queue manager"),
            *("attempt to connect to <", "SECMAN:2003:", "SECMAN:2004:", "Failed to start non-blocking update"),
            "Failed to connect to queue manager",
        ),
        "A tool or daemon could not connect to another daemon.",
        causes=(
            Cause("daemon-down", "That daemon is not running.", "On its host: `condor_who -daemons`, and MasterLog."),
            Cause(
                "name-address-mismatch",
                "CONDOR_HOST or the advertised address is wrong, or a firewall blocks port 9618.",
                "It works on that host itself. Compare the address in the message with `ip address` there.",
            ),
            Cause(
                "server-not-responding",
                "It is frozen or overloaded.",
                "It fails only after a wait, also on its own host.",
            ),
        ),
    ),
    Signature(
        "condor-no-answer",
        "server-not-responding",
        (
            *(
                "Failed to end classad message",
                "Read failure during security negotiation",
                "timeout reading",
                "appears hung",
            ),
            "Failed to fetch ads from",
        ),
        "A daemon did not answer in time. It is usually a busy schedd.",
        "See RecentDaemonCoreDutyCycle in `condor_status -schedd -l`. Look for `watch condor_q`, job logs on NFS and a "
        "slow disk under JOB_QUEUE_LOG.",
        pattern="^(?!.*Failed to fetch)",
    ),
    Signature(
        "condor-query-failed",
        "server-unreachable",
        ("Failed to fetch ads from",),
        "condor_q got nothing from the schedd.",
        causes=(
            Cause("server-not-responding", "The schedd is busy or frozen.", "The query fails only after 20 s."),
            Cause("daemon-down", "The schedd is not running.", "It fails at once; see MasterLog on the schedd's host."),
            Cause(
                "authentication-failure",
                "The schedd does not accept the caller.",
                "SchedLog has a line for the attempt.",
            ),
        ),
    ),
    Signature(
        "condor-denied",
        "authorization-denied",
        ("SECMAN:2010:", "PERMISSION DENIED to", 'Received "DENIED"'),
        "A daemon knows who is calling, and its ALLOW_ settings do not admit that identity.",
        "The refusing daemon's log gives the identity and the access level. Give the caller a token, or add that "
        "one identity or host to that ALLOW_ list. Never use `*`, which opens the pool to everyone.",
        subject=r"(?:for user|DENIED to) (\S+)",
        in_logs=3,
    ),
    Signature(
        "condor-authentication",
        "authentication-failure",
        (
            "AUTHENTICATE:100",
            "DC_AUTHENTICATE: required authentication",
            "Failed to authenticate",
            "No authentication methods",
        ),
        "No authentication method worked between the two sides.",
        "Run the command with `_condor_TOOL_DEBUG=D_SECURITY` and -debug. FS works only on the daemon's own host; "
        "from elsewhere the caller needs a token or another shared method.",
        in_logs=10,
    ),
    Signature(
        "condor-reverse-lookup",
        "name-address-mismatch",
        (
            "forward resolution of",
            "not in list of addresses",
            "Failed to determine my IP address using NETWORK_INTERFACE",
        ),
        "A name and an address do not lead to each other, or NETWORK_INTERFACE matches no interface.",
        "Compare `getent hosts NAME` and `getent hosts ADDRESS` with `ip address` on that host.",
        in_logs=3,
    ),
    Signature(
        "condor-daemon-exited",
        "daemon-down",
        ("exited with status", "died due to signal"),
        "A daemon died, and the master will keep restarting it.",
        "Its own log ends with the reason. Status 4 is a fatal error, often a bad setting; 44 means that it "
        "cannot write its log.",
        pattern=r"The ([A-Z_]+) \(pid \d+\) (?:exited with status (?!0\b|99\b)|died)",
        in_logs=2,
    ),
    Signature(
        "condor-config",
        "config-invalid",
        (
            *(
                "Configuration Error Line",
                "Config source Error",
                "in the condor configuration is not",
                "Invalid result (not an integer)",
            ),
            *("Invalid expression for", "Neither the environment variable CONDOR_CONFIG", "Can't read config source"),
        ),
        "HTCondor rejects its configuration, or cannot find it.",
        "Correct the file and line that the message names, and check with `condor_config_val -config` before "
        "any reconfig.",
        in_logs=1,
    ),
    Signature(
        "condor-queue-log",
        "datastore-failure",
        ("job_queue.log", "corrupt log record", "bad record with op"),
        "The schedd cannot read or write its job queue log.",
        "Copy the spool first. Check free space; a record cut off by a full disk must be removed from the file's end.",
        pattern="(?i)error|fail|corrupt|bad record",
        in_logs=1,
    ),
    Signature(
        "condor-too-many-jobs",
        "job-table-full",
        ("MAX_JOBS_SUBMITTED", "MAX_JOBS_PER_OWNER", "MAX_JOBS_PER_SUBMISSION"),
        "The schedd holds as many jobs as it is set to allow.",
        "Submit with max_idle or max_materialize, or raise the limit that the message names.",
        pattern=r"(?i)(?=.*exceed).*(MAX_JOBS_\w+)",
        in_logs=1,
    ),
    Signature(
        "condor-limit",
        "job-limit-reached",
        (
            "concurrency limit",
            "Reached MAX_JOBS_RUNNING",
            "group quota exceeded",
            "submitter limit exceeded",
            "exceeded allowed",
        ),
        "A concurrency limit, a quota, MAX_JOBS_RUNNING or the job's allowed duration applies.",
        "`condor_userprio -all` and `condor_q -better-analyze JOB` show which.",
        pattern="(?i)reached|exceeded",
    ),
    Signature(
        "condor-memory",
        "job-memory-limit",
        (
            *(
                "gone over memory limit",
                "gone over cgroup memory limit",
                "memory usage exceeded",
                "out-of-memory event",
            ),
            *("exceeded request_memory", "memory limit exceeded", "emory usage too high", "Code 34 Subcode"),
        ),
        "A job used more memory than it asked for, and was held.",
        "Raise it with `condor_qedit JOB RequestMemory MB`, then release it. Releasing alone repeats the hold, so "
        "any automatic release needs a limit on its retries.",
    ),
    Signature(
        "condor-path",
        "job-io-path-error",
        (
            *(
                "failed to send file(s)",
                "failed to receive file(s)",
                "Transfer input files failure",
                "Transfer output files failure",
            ),
            *(
                "Cannot access initial working directory",
                "as standard output",
                "as standard input",
                "as standard error",
            ),
            *("Failed to initialize user log", "Can't open \"", "File transfer failed", "FILETRANSFER:1"),
        ),
        "A job's input, output or working folder is missing, or may not be read or written.",
        "The message gives the path and the errno. Correct the path or the submit file, then `condor_release JOB`.",
    ),
    Signature(
        "condor-user",
        "user-lookup-failure",
        (
            "user not found",
            'Uid for "',
            "not found in passwd file",
            "Failed to initialize user_priv",
            "ould not initialize user_priv",
        ),
        "A daemon could not look up the job's owner.",
        "Run `id USER` on that host. If the account is not meant to exist there, check UID_DOMAIN and SOFT_UID_DOMAIN.",
        in_logs=1,
    ),
    Signature(
        "condor-launch",
        "job-launch-failure",
        (
            "Failed to execute '",
            "Create_Process",
            "Cannot start container",
            "Singularity test failed",
            "Failed to create cgroup",
        ),
        "A starter could not run a job's program.",
        "Check that it exists on that host, is executable, and has a #! line without a carriage return. Then "
        "`condor_release JOB`.",
        pattern="(?i)fail|cannot",
    ),
    Signature(
        "condor-filesystem-domain",
        "job-request-unsatisfiable",
        ("TARGET.FileSystemDomain",),
        "The job needs a shared file system, and no machine has its FILESYSTEM_DOMAIN.",
        "Give hosts that share files the same FILESYSTEM_DOMAIN, or submit with should_transfer_files = YES.",
        pattern=r"(?:\[\d+\]\s+0\s+\(?\s*TARGET.FileSystemDomain)",
    ),
    Signature(
        "condor-no-match",
        "job-request-unsatisfiable",
        ("] 0 ", "No machines matched", "No resources matched request", "match no machines"),
        "No machine meets one of the job's requirements.",
        "Lower that request with condor_qedit, or add a machine that meets it. `condor_q -better-analyze JOB` "
        "has the figures.",
        pattern=r"\[\d+\] 0 (?!\[|\(? ?TARGET.FileSystemDomain)(.{1,60})|^(?!.*\] 0 )",
    ),
    Signature(
        "condor-held",
        "job-held",
        ("PERIODIC_HOLD expression", "PeriodicHold expression", "OnExitHold expression", "is held: "),
        "Jobs are held.",
        "`condor_q -held` gives each reason. Once that is gone: `condor_release JOB`.",
    ),
)

SIGNATURES = (*OWN, *system.SIGNATURES)
