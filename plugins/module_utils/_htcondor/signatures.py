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
        subject=r"getaddrinfo\(([^)]{1,255})\)|for '([^']{1,255})'",
    ),
    Signature(
        "condor-unknown-host",
        "host-name-resolution",
        ("unknown host", "Can't resolve", "Failed to resolve", "Unable to resolve COLLECTOR_HOST"),
        "A host's name could not be resolved.",
        "Run `getent ahosts NAME` for CONDOR_HOST and for this host, and add the name to DNS or /etc/hosts.",
        pattern="(?i)collector|condor|schedd|Error: unknown host",
    ),
    Signature(
        "condor-no-address",
        "daemon-down",
        (
            *("Can't find address for", "Can't find address of", "Unable to locate local daemon"),
            *("error because the condor_schedd is not", "Collector has no record of schedd"),
            "Can't locate negotiator",
        ),
        "The daemon is not running, or has not reached the collector.",
        "Run `condor_who -daemons` on its host, check DAEMON_LIST, and read the end of MasterLog and its own log.",
        subject="(?i)(schedd|startd|master|collector|negotiator)",
    ),
    Signature(
        "condor-refused",
        "daemon-down",
        ("Connection refused",),
        "Nothing listens at that address: HTCondor is not running there, or uses another port.",
        "On that host, run `condor_who -daemons` and read the end of MasterLog.",
        pattern="connect errno = 111",
    ),
    Signature(
        "condor-start-failed",
        "daemon-down",
        (
            *("dprintf() had a fatal error", "Can't get lock on", "Failed to bind to command ReliSock"),
            *("ProcD has failed", "unable to spawn the ProcD"),
        ),
        "A daemon could not open its log, lock or port, or lost its procd, and exited.",
        "Check that the LOG and LOCK folders exist and belong to the condor user, and that no earlier copy runs: "
        "`pgrep -a condor_`.",
    ),
    Signature(
        "condor-cannot-connect",
        "server-unreachable",
        (
            *("CEDAR:6001:", "Couldn't contact the condor_collector", "Failed to connect to local queue manager"),
            *("attempt to connect to <", "SECMAN:2003:", "SECMAN:2004:", "Failed to start non-blocking update"),
            *("Failed to connect to queue manager", "Can't contact condor_collector", "Failed to connect to schedd"),
        ),
        "A tool or daemon could not connect to another daemon.",
        causes=(
            Cause("daemon-down", "That daemon is not running.", "On its host: `condor_who -daemons`, and MasterLog."),
            Cause(
                "name-address-mismatch",
                "CONDOR_HOST, COLLECTOR_HOST or the advertised address is wrong, or a firewall blocks port 9618.",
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
            *("Failed to end classad message", "Read failure during security negotiation", "timeout reading"),
            "appears hung",
        ),
        "A daemon did not answer in time. It is usually a busy schedd.",
        "See RecentDaemonCoreDutyCycle in `condor_status -schedd -l`. Look for `watch condor_q`, job logs on NFS "
        "and a slow disk under JOB_QUEUE_LOG.",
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
        "condor-not-owner",
        "authorization-denied",
        (
            *("Permission denied to remove", "Permission denied to hold", "Permission denied to release"),
            *("as user/group 0 (root) is not allowed", "Use condor_qusers to add user"),
            "Failed to create new User record",
        ),
        "The schedd does not let that user submit, or act on that job.",
        "Run the command as the job's owner, who must not be root. `condor_qusers` lists the users that the "
        "schedd admits.",
    ),
    Signature(
        "condor-authentication",
        "authentication-failure",
        (
            *("AUTHENTICATE:100", "DC_AUTHENTICATE: required authentication"),
            *("Failed to authenticate with any method", "did not result in a valid mapped user name"),
            "Protocol Error: No auth methods",
        ),
        "No authentication method worked between the two sides.",
        "Run the command with `_condor_TOOL_DEBUG=D_SECURITY` and -debug. FS works only on the daemon's own host; "
        "from elsewhere the caller needs a token or another shared method.",
        in_logs=10,
    ),
    Signature(
        "condor-token",
        "authentication-failure",
        (
            *("Failed to read token signing key", "does not have a signing key configured"),
            *("Token requested not yet approved", "Failed to request a new token"),
            "Failed to securely exchange session key",
        ),
        "A daemon has no token or signing key that the other side accepts.",
        "Compare `condor_token_list` with the other side's TRUST_DOMAIN and signing keys. Approve a request only "
        "after checking who made it.",
    ),
    Signature(
        "condor-credential",
        "authentication-failure",
        (
            *("ailed to read any data from", "Failed to produce job credentials", "Job credentials are not available"),
            *("did not process credentials within", "locate(credd) failed", "proxy has expired"),
            *("unable to read proxy file", "store_cred failed", "No credential stored for"),
        ),
        "The job's Kerberos ticket, token or proxy is missing or has expired.",
        "Renew it, as with kinit or voms-proxy-init. If that does not help, check that condor_credd and the "
        "credmon run.",
    ),
    Signature(
        "condor-reverse-lookup",
        "name-address-mismatch",
        ("forward resolution of", "Failed to determine my IP address using NETWORK_INTERFACE"),
        "A name and an address do not lead to each other, or NETWORK_INTERFACE matches no interface.",
        "Compare `getent hosts NAME` and `getent hosts ADDRESS` with `ip address` on that host.",
    ),
    Signature(
        "condor-daemon-exited",
        "daemon-down",
        ("exited with status", "died due to signal"),
        "A daemon died, and the master will keep restarting it.",
        "Its own log ends with the reason. Status 4 is a fatal error, often a bad setting; 44 means that it "
        "cannot write its log.",
        pattern=r"The ([A-Z_]{1,30}) \(pid \d+\) (?:exited with status (?!0\b|99\b)|died)",
        in_logs=2,
    ),
    Signature(
        "condor-config",
        "config-invalid",
        (
            *("Configuration Error Line", "Config source Error", "in the condor configuration"),
            *("Invalid result (not an integer)", "Invalid expression for"),
            *("Neither the environment variable CONDOR_CONFIG", "Can't read config source"),
        ),
        "HTCondor rejects its configuration, or cannot find it.",
        "Correct the file and line that the message names, and check with `condor_config_val -config` before any "
        "reconfig.",
        pattern="^(?!.*in the condor configuration)|is not|is too|out of",
        in_logs=1,
    ),
    Signature(
        "condor-bad-settings",
        "config-invalid",
        (
            *("ENABLE_IPV4 is ", "ENABLE_IPV6 is ", "are both false", "Unwilling or unable to try IPv4"),
            *("File specified in CONDOR_CONFIG", "The security policy is invalid", "Can't allocate "),
            'Can\'t find "condor" in the password file',
        ),
        "HTCondor's settings do not fit this host, or each other.",
        "`condor_config_val -verbose NAME` shows where the setting in the message is made.",
        pattern="IPV[46] is (?:TRUE|false|'),?|IPV6 are both|Unwilling|CONDOR_CONFIG|policy|slot of type|password file",
    ),
    Signature(
        "condor-queue-log",
        "datastore-failure",
        ("job_queue.log", "corrupt log record", "Bad record with op"),
        "The schedd cannot read or write its job queue log.",
        "Copy the spool first. Check free space; a record cut off by a full disk must be removed from the file's end.",
        pattern="(?i)error|fail|corrupt|bad record",
        in_logs=1,
    ),
    Signature(
        "condor-overloaded",
        "server-overloaded",
        ("file descriptor safety level exceeded", "not forking because reached max workers"),
        "A daemon has more connections or queries than it can serve.",
        "Look for clients that poll in a loop. Then raise MAX_FILE_DESCRIPTORS or SCHEDD_QUERY_WORKERS.",
    ),
    Signature(
        "condor-too-many-jobs",
        "job-table-full",
        ("MAX_JOBS_SUBMITTED", "MAX_JOBS_PER_OWNER", "MAX_JOBS_PER_SUBMISSION"),
        "The schedd holds as many jobs as it is set to allow.",
        "Submit with max_idle or max_materialize, or raise the limit that the message names.",
        pattern="exceed",
        subject=r"\b(MAX_JOBS_\w{1,20})",
        in_logs=1,
    ),
    Signature(
        "condor-cluster-refused",
        "submission-refused",
        (
            *("Failed to create new cluster", "Failed to create cluster", "Failed to create proc"),
            "Failed to create new proc",
        ),
        "The schedd would not open a new job.",
        causes=(
            Cause(
                "job-table-full",
                "It is at MAX_JOBS_SUBMITTED or MAX_JOBS_PER_OWNER.",
                "SchedLog names the limit at that time.",
            ),
            Cause(
                "authorization-denied",
                "It does not let that user write to the queue.",
                "SchedLog has `OwnerCheck` or `PERMISSION DENIED`.",
            ),
            Cause(
                "server-not-responding",
                "It is busy, and dropped the connection.",
                "It fails only now and then, after a wait.",
            ),
        ),
    ),
    Signature(
        "condor-bad-submission",
        "submission-refused",
        (
            *("Failed to parse command file", "Parse error in expression", "ERROR: on Line ", "Submit requirement "),
            *("No 'executable' parameter was provided", "Failed to commit job submission into the queue"),
        ),
        "The submit file is wrong, or breaks one of the site's submit requirements.",
        "The message gives the line or the requirement. Try the file with `condor_submit -dry-run -`.",
    ),
    Signature(
        "condor-limit",
        "job-limit-reached",
        (
            *("concurrency limit ", "Reached MAX_JOBS_RUNNING", "submitter limit exceeded"),
            *("exceeded allowed job duration", "exceeded allowed execute duration"),
        ),
        "A concurrency limit, a quota, MAX_JOBS_RUNNING or the job's allowed duration applies.",
        "`condor_userprio -all` and `condor_q -better-analyze JOB` show which.",
        pattern="(?i)reached|exceeded",
    ),
    Signature(
        "condor-policy-limit",
        "job-limit-reached",
        (
            *("Disk usage exceeded", "disk usage exceeded", "exceeded request_disk", "wall time exceeded"),
            *("MaxTransferInputMB", "MaxTransferOutputMB"),
        ),
        "A job used more disk, time or transfer volume than it may.",
        "Ask for more in the submit file, within the site's limit. Releasing alone repeats the hold.",
        pattern="(?i)exceed|greater than",
    ),
    Signature(
        "condor-memory",
        "job-memory-limit",
        (
            *("gone over memory limit", "gone over cgroup memory limit", "memory usage exceeded"),
            *("out-of-memory event", "exceeded request_memory", "Code 34 Subcode", "Memory usage exceeded"),
        ),
        "A job used more memory than it asked for, and was held.",
        "Raise it with `condor_qedit JOB RequestMemory MB`, then release it. Releasing alone repeats the hold, so "
        "any automatic release needs a limit on its retries.",
    ),
    Signature(
        "condor-path",
        "job-io-path-error",
        (
            *("failed to send file(s)", "failed to receive file(s)", "Transfer input files failure"),
            *("Transfer output files failure", "Cannot access initial working directory", "as standard output"),
            *("as standard input", "as standard error", "Failed to initialize user log", "Can't open \""),
            *("File transfer failed", "FILETRANSFER:1", "ERROR: No such directory", "Can't access executable file"),
            *("ERROR: Executable file ", "Invalid log file: ", "Failed to open command file"),
        ),
        "A job's input, output or working folder is missing, or may not be read or written.",
        "The message gives the path and the errno. Correct the path or the submit file, then `condor_release JOB`.",
        pattern="^(?!.*with CRLF)",
    ),
    Signature(
        "condor-user",
        "user-lookup-failure",
        ("user not found", "not found in passwd file", "Failed to find uid for user", "Could not initialize user_priv"),
        "A daemon could not look up the job's owner.",
        "Run `id USER` on that host. If the account is not meant to exist there, check UID_DOMAIN and SOFT_UID_DOMAIN.",
        pattern=r'^(?!.*getpwnam\("condor"\))',
        subject=r'(?:getpwnam\(|Uid for )"([^"]{1,80})"',
        in_logs=1,
    ),
    Signature(
        "condor-launch",
        "job-launch-failure",
        (
            *("Failed to execute '", "Create_Process", "Cannot start container", "Singularity test failed"),
            *("Cannot pull image", ": Unable to find image", "Error running docker job"),
        ),
        "A starter could not run a job's program or container.",
        "Check that the program or image exists for that host, and that a script is executable and has a #! line "
        "without a carriage return. Then `condor_release JOB`.",
        pattern="(?i)fail|cannot|unable|error",
    ),
    Signature(
        "condor-hook",
        "hook-failure",
        ("HOOK_PREPARE_JOB", "Code 19 Subcode"),
        "A job hook failed before the job started.",
        "Run the hook by hand on that host, as the job's owner.",
        pattern="fail|Code 19",
    ),
    Signature(
        "condor-starter-lost",
        "node-down",
        ("Job disconnected too long", "Can not reconnect to ", "Job reconnection failed"),
        "A schedd lost the host that ran a job, and the job starts again elsewhere.",
        "Check whether that host rebooted or was cut off, and read its StartLog at that time.",
    ),
    Signature(
        "condor-filesystem-domain",
        "job-request-unsatisfiable",
        ("TARGET.FileSystemDomain",),
        "The job needs a shared file system, and no machine has its FILESYSTEM_DOMAIN.",
        "Give hosts that share files the same FILESYSTEM_DOMAIN, or submit with should_transfer_files = YES.",
        pattern=r"\] {1,20}0 {1,4}\(? ?TARGET.FileSystemDomain",
    ),
    Signature(
        "condor-no-match",
        "job-request-unsatisfiable",
        ("] 0 ", "No machines matched", "No resources matched request", " 0 MODIFY TO ", " 0 REMOVE"),
        "No machine meets one of the job's requirements.",
        "Lower that request with condor_qedit, or add a machine that meets it. `condor_q -better-analyze JOB` has "
        "the figures.",
        pattern=r"\[\d{1,4}\] 0 (?!\[|\(? ?TARGET.FileSystemDomain)(.{1,60})|^(?!.*\] 0 )",
    ),
    Signature(
        "condor-machines-refuse",
        "job-waiting",
        ("reject your job because of their own requirements", "Job did not match any machines"),
        "The machines that fit the job do not accept it.",
        pattern=r"\b[1-9]\d{0,8} (?:slots )?reject your|did not match",
        causes=(
            Cause(
                "job-request-unsatisfiable",
                "Their START expression never admits such a job.",
                "`condor_q -better-analyze -reverse -machine SLOT JOB` shows the clause.",
            ),
            Cause(
                "job-waiting",
                "They are in use, draining or left with too little.",
                "`condor_status` shows them as Owner, Drained or Claimed.",
            ),
        ),
    ),
    Signature(
        "condor-machines-match",
        "job-waiting",
        (
            *("are able to run your job", "are available to run your job", "match and are already running your jobs"),
            *("match but are serving other users", "match but are serving users", "would match if drained"),
        ),
        "Machines match the job, so it waits for its turn.",
        pattern=r"\b[1-9]\d{0,8} (?:slots )?(?:are able|are available|match and|match but|would match)",
        causes=(
            Cause(
                "job-waiting",
                "Other jobs come first, or the negotiator has not had a cycle since.",
                "`condor_userprio` shows the order.",
            ),
            Cause(
                "job-limit-reached",
                "A quota or concurrency limit applies.",
                "See LastRejMatchReason in `condor_q -l JOB`.",
            ),
            Cause(
                "job-launch-failure",
                "It is matched, and fails to start each time.",
                "NumShadowStarts grows, and ShadowLog has the reason.",
            ),
        ),
    ),
    Signature(
        "condor-grid-job",
        "job-waiting",
        ("only meaningful for Grid universe jobs", "Detected Down Grid Resource", "Detected Down Globus Resource"),
        "This is a grid job. It waits for the remote resource, and not for this pool.",
        "Read GridJobStatus in `condor_q -l JOB` and the owner's GridmanagerLog, and look at the remote queue.",
    ),
    Signature(
        "condor-held",
        "job-held",
        (
            *("PERIODIC_HOLD expression", "PeriodicHold expression", "OnExitHold expression", "is held: "),
            *("Job was held.", "Job is held.", "Hold reason: "),
        ),
        "Jobs are held.",
        "`condor_q -held` gives each reason. Once that is gone: `condor_release JOB`.",
        cleared_by="Job was released",
    ),
    Signature(
        "condor-removed",
        "job-limit-reached",
        ("PERIODIC_REMOVE", "PeriodicRemove expression"),
        "A policy expression removed a job.",
        "The expression in the message, or SYSTEM_PERIODIC_REMOVE, shows which limit the job passed.",
        pattern="evaluated to|removed by",
    ),
    Signature(
        "condor-log-unwritable",
        "config-invalid",
        ("Cannot open log file '",),
        "A daemon could not open its log, and exits.",
        "Check that the folder exists and belongs to the user condor, and that the master was started as root.",
    ),
    Signature(
        "condor-no-queue-command",
        "submission-refused",
        ('contain any "queue" commands',),
        "The submit file has no queue command, so no job was made.",
        "End it with `queue`. If a program wrote the file, see why that stopped early.",
    ),
)

SIGNATURES = (*OWN, *system.SIGNATURES)
