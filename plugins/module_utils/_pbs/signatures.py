"""What Torque and OpenPBS both print, having one ancestor."""

from .._core.signatures import Cause, Signature

SERVER_SILENT = (
    Cause("daemon-down", "pbs_server is not running.", "On the server: `pgrep -a pbs_server`, and the end of its log."),
    Cause(
        "server-not-responding",
        "The server is overloaded or frozen, as in a burst of submissions.",
        "It runs, but `time qstat -B` on the server itself is slow, or fails only now and then.",
    ),
    Cause(
        "name-address-mismatch",
        "The client names the wrong server, the name has the wrong address, or a firewall is in the way.",
        "It works on the server but not from the client. Compare `getent hosts SERVER` on both, and try port 15001.",
    ),
)

SIGNATURES = (
    Signature(
        "pbs-refused",
        "daemon-down",
        ("Connection refused",),
        "Nothing listens on the server's port: pbs_server is not running, or the name leads to another host.",
        "On the server, read the end of the newest file in server_logs, then start pbs_server.",
        pattern="(?i)^(?!.*to MOM).*err(?:no|or)=111|cannot connect to (?:specified )?server|"
        r"^(?:\w{1,20}: )?Connection refused$",
    ),
    Signature(
        "pbs-cannot-connect",
        "server-unreachable",
        (
            *("cannot connect to server", "Unable to communicate with", "Cannot connect to specified server host"),
            *("annot connect to default server", "Communication failure.", "pbs_iff: cannot connect to host"),
            *("Could not connect to batch server", "Unable to get connection to socket"),
        ),
        "A client could not reach pbs_server.",
        pattern=r"^(?!.*Unable to communicate with)|communicate with [\w.-]{1,255} ?\(",
        causes=SERVER_SILENT,
    ),
    Signature(
        "pbs-no-server-name",
        "config-invalid",
        (
            *("No default server name", "No server specified", "pbsconf error", "Failed to load pbs.conf"),
            *("PBS_HOME is undefined", "PBS_EXEC is undefined", "PBS_EXEC directory does not exist"),
            *("PBS_HOME not found in", "The hostname of the PBS server in"),
        ),
        "The client does not know its server: server_name or pbs.conf is missing or incomplete.",
        "Write the server's name to Torque's server_name, or PBS_SERVER, PBS_HOME and PBS_EXEC to /etc/pbs.conf.",
    ),
    Signature(
        "pbs-unknown-host",
        "host-name-resolution",
        (
            *("Unknown Host.", "Cannot resolve default server host", "Cannot resolve specified server host"),
            *("Unable to get my host name", "annot resolve IP address", "addr not found for", "nable to resolve host"),
            *("Can not resolve name for server", "Unable to get my full hostname", "Could not resolve host name"),
            *("no valid IP addresses found for", "Cannot resolve host ", "Unable to resolve my host name"),
            *("pbs_iff: unknown host", "The PBS server could not be found"),
        ),
        "A host's name could not be resolved.",
        "Run `getent ahosts NAME` on the host that complains, and add the name to DNS or /etc/hosts.",
    ),
    Signature(
        "pbs-bad-uid",
        "submission-refused",
        ("Bad UID for job execution", "Bad GID for job execution"),
        "The server would not accept a job from that user on that host.",
        causes=(
            Cause(
                "submit-host-not-trusted",
                "The submitting host is not trusted.",
                "The same user can submit on the server itself. See submit_hosts, flatuid and /etc/hosts.equiv.",
            ),
            Cause("user-lookup-failure", "The server cannot look the user up.", "Run `id USER` on the server."),
            Cause("authorization-denied", "The job was submitted as root.", "Submit as an ordinary user."),
        ),
    ),
    Signature(
        "pbs-unauthorized",
        "authorization-denied",
        ("Unauthorized Request", "Access to queue is denied"),
        "The server refused the request: the user or host is not in the list that allows it.",
        "Compare user@host, as the server's log spells it, with managers, operators, acl_hosts and the queue's "
        "acl_users and acl_groups. Add that one entry, and no wildcard.",
    ),
    Signature(
        "pbs-host-not-allowed",
        "authorization-denied",
        ("Access from host not allowed", "rejected (host not authorized)", "request not authorized from host"),
        "The server does not admit that host, or cannot turn its address into a name.",
        causes=(
            Cause(
                "authorization-denied",
                "acl_hosts does not list the host.",
                "`qmgr -c 'list server'` shows acl_host_enable = True, and not that name.",
            ),
            Cause(
                "host-name-resolution",
                "The address has no name on the server.",
                "There, `getent hosts ADDRESS` prints nothing.",
            ),
            Cause(
                "name-address-mismatch",
                "The address leads to another name than the listed one.",
                "There, `getent hosts ADDRESS` prints an alias, or localhost.",
            ),
        ),
    ),
    Signature(
        "pbs-credential",
        "authentication-failure",
        (
            *("Invalid credential", "Expired credential", "munge executable not found", "Credentials from future"),
            *("Credentials replayed", "munge credential invalid", "Failed to load munge lib"),
            "Failed to load auth lib",
        ),
        "A client's credential was not accepted.",
        "Compare the two hosts' clocks. With MUNGE, check that munged runs with the same key on both. Without it, "
        "check that pbs_iff is setuid root or that trqauthd runs.",
    ),
    Signature(
        "pbs-iff",
        "authentication-failure",
        ("Unable to authenticate connection", "pbs_iff: error", "No Permission.", "auth: error returned"),
        "The client could not authenticate through pbs_iff.",
        "If root succeeds where users fail, pbs_iff has lost its setuid bit or is on a nosuid mount: it must be "
        "mode 4755. Otherwise check that the server resolves the client's address to its name.",
        pattern="^(?!.*returned: 15010)",
    ),
    Signature(
        "pbs-no-password-entry",
        "user-lookup-failure",
        ("No Password Entry for", "no password entry for", "No Group Entry for", "does not exist in server password"),
        "A daemon could not look up the job's owner or group.",
        "Run `id USER` on that host and mend the account or the directory service. Then release held jobs with "
        "`qrls -h s JOB`.",
        subject=r"(?i)user (\S+)",
        in_logs=1,
    ),
    Signature(
        "pbs-queue-disabled",
        "queue-disabled",
        ("Queue is not enabled", "Queue not started", "Queue is currently not available"),
        "A queue is disabled, and takes no jobs, or stopped, and starts none.",
        "If that is not meant, set `enabled` and `started` to True with qmgr.",
    ),
    Signature(
        "pbs-queue-switched-off",
        "queue-disabled",
        ("attributes set: started = f", "attributes set: started = F"),
        "A manager stopped a queue.",
        "If that is no longer meant: `qmgr -c 'set queue NAME started = True'`.",
        cleared_by="attributes set: started = t",
    ),
    Signature(
        "pbs-scheduling-switched-off",
        "scheduling-disabled",
        ("attributes set: scheduling = f", "attributes set: scheduling = F"),
        "A manager switched scheduling off.",
        "If that is no longer meant: `qmgr -c 'set server scheduling = True'`.",
        cleared_by="attributes set: scheduling = t",
    ),
    Signature(
        "pbs-no-such-queue",
        "job-request-unsatisfiable",
        ("Unknown queue", "No default queue specified"),
        "The job names a queue that does not exist, or names none where the server has no default_queue.",
        "List the queues with `qstat -Q`, then name one with -q or set the server's default_queue.",
        pattern="^(?!.*(?:qmgr|qstat|type=Manager|type=StatusQueue))",
    ),
    Signature(
        "pbs-request-rejected",
        "job-request-unsatisfiable",
        (
            *("Job exceeds queue resource limits", "Job violates queue and/or server resource limits"),
            *("Job rejected by all possible destinations", "Unknown resource", "Illegal attribute or resource value"),
            *("Resource invalid in", "Resource limit exceeds allowable", "Request doesn't meet minimum limit"),
            *("node(s) specification error", "Queue does not allow "),
        ),
        "The job asks for something that no queue or node offers.",
        "Compare the request with resources_min and resources_max in `qmgr -c 'print server'`, and with `pbsnodes -a`.",
        pattern="^(?!.*qmgr obj=)",
    ),
    Signature(
        "pbs-setting-rejected",
        "config-invalid",
        ("qmgr obj=",),
        "qmgr rejected a setting's name or value.",
        "Compare its spelling with `man pbs_server_attributes` or `man pbs_queue_attributes`. A custom resource "
        "must be created first.",
        pattern="Illegal (?:attribute or resource )?value|Undefined attribute|Unknown resource|"
        "incomplete definition|Unknown node-attribute",
    ),
    Signature(
        "pbs-bad-submission",
        "submission-refused",
        (
            *("qsub: illegal -", "qsub: directive error", "qsub: script file", 'cannot be used with "select"'),
            *("Cannot be used with select or place", "Invalid Job Dependency", "Invalid Account"),
            *("Bad Job Array Request", "submit filter returned an error code", "jobscript size exceeded"),
        ),
        "qsub refused the job's options or script.",
        "Correct what the message names. Torque asks with `nodes=N:ppn=M` and OpenPBS with `select=N:ncpus=M`, "
        "and a dependency needs a job that the server still knows.",
    ),
    Signature(
        "pbs-too-many-jobs",
        "job-table-full",
        (
            *("Maximum number of jobs already in", "Maximum number of jobs for "),
            *("Maximum number of jobs in 'Q' state", "Array job exceeds"),
        ),
        "The server or queue holds as many jobs as it is set to allow.",
        "See max_queuable, max_user_queuable, max_queued and max_array_size. Submit fewer at once, or raise the limit.",
    ),
    Signature(
        "pbs-submit-limit",
        "job-limit-reached",
        (
            *("would exceed complex's", "would exceed queue ", "would exceed limit on resource", "would exceed per-"),
            *("would exceed user ", "would exceed group ", "would exceed project "),
        ),
        "The job would pass a limit on queued jobs or their resources.",
        "See max_queued, max_queued_res and queued_jobs_threshold in `qmgr -c 'print server'`. Submit fewer at "
        "once, or raise the limit.",
    ),
    Signature(
        "pbs-no-nodes",
        "node-down",
        ("Server has no node list",),
        "The server has no nodes.",
        "Add them with `qmgr -c 'create node NAME'`, and check that each name resolves on the server.",
    ),
    Signature(
        "pbs-mom-unreachable",
        "node-down",
        ("Server could not connect to MOM", "Mom is down, cannot run job"),
        "The server could not reach a node's MoM.",
        "Find the node with `pbsnodes -l`. Check that pbs_mom runs there and that its ports are open.",
        in_logs=3,
    ),
    Signature(
        "pbs-output-not-copied",
        "job-io-path-error",
        ("Unable to copy file", "Post job file processing error"),
        "A node could not copy a job's files. Meanwhile the job stays in state E.",
        "Check that the path exists and that the user can scp to it without a password. On shared file systems, "
        "add `$usecp` to mom_priv/config. The output is in `undelivered` on the node.",
        in_logs=1,
    ),
    Signature(
        "pbs-staging-failed",
        "job-io-path-error",
        ("Job files not copied", "Stage In of files failed", "File stage in failed", "stageout files failed on node"),
        "A job's files could not be copied to or from its node.",
        "Check that the path exists, and that the user can scp between that node and the submitting host without "
        "a password.",
    ),
    Signature(
        "pbs-bad-directory",
        "job-io-path-error",
        (
            *("nable to open standard output", "unable to open stdout/stderr", "ould not chdir to", "PBS: chdir to "),
            "invalid home directory",
        ),
        "A job's home, working folder or output path could not be opened on the node.",
        "Check on that node that the path is mounted, and that the user may write to it.",
    ),
    Signature(
        "pbs-memory",
        "job-memory-limit",
        ("exceeded limit", "Cgroup mem limit exceeded", "Cgroup memsw limit exceeded", "Job exceeded resource "),
        "A job was killed for using more memory than it asked for.",
        "Ask for more memory in the job, after checking resources_used in `qstat -f`.",
        pattern=r"\b(?:p?v?mem|memsw|swap)(?: \S{1,30})? exceeded|exceeded resource v?mem",
    ),
    Signature(
        "pbs-walltime",
        "job-limit-reached",
        ("exceeded limit", "Job exceeded resource "),
        "A job was killed for using more time or CPUs than it asked for.",
        "Ask for more in the job, within the queue's resources_max.",
        pattern=r"\b(walltime|p?cput|ncpus)(?: \S{1,20} exceeded| exceeded|\b.{0,30}\(sum\)|\b.{0,30}\(burst\))|"
        "exceeded resource (walltime|cput|ncpus)",
    ),
    Signature(
        "pbs-prologue-failed",
        "job-launch-failure",
        ("prolog/epilog failed", "pro/epilogue failed", "prologue failed", "prolog failed"),
        "A node's prologue or epilogue failed or timed out.",
        "Run the script by hand on that node. It must belong to root, and be writable by nobody else.",
        in_logs=1,
    ),
    Signature(
        "pbs-sister-failed",
        "job-launch-failure",
        ("sister could not communicate", "cannot send join job", "job_start_error", "sister rejected"),
        "The nodes of a multi-node job could not reach each other.",
        "Read the MoM's log on the job's first node for the node that failed, then check that node's MoM and firewall.",
    ),
    Signature(
        "pbs-not-executed",
        "job-launch-failure",
        ("Job cannot be executed", "ALERT: job failed phase 3 start", "received SISTER_EOF"),
        "A node could not start the job, or lost another of the job's nodes.",
        "Read the job's error file, and the MoM's log on its first node at that time.",
    ),
    Signature(
        "pbs-insecure-files",
        "config-invalid",
        ("Security violation", "chk_file_sec"),
        "A daemon refuses a file or folder that belongs to someone other than root, or that others can write.",
        "Correct the owner and mode of the path in the message, and of the folders above it.",
    ),
    Signature(
        "pbs-already-running",
        "daemon-down",
        ("another server running", "another mom running", "another scheduler running"),
        "A daemon did not start, because an earlier copy still holds its lock file.",
        "Find that copy with `pgrep -a pbs_`. If it hangs, end it before starting a new one.",
    ),
    Signature(
        "pbs-not-running",
        "daemon-down",
        (
            *("pbs_server is not running", "pbs_mom is not running", "pbs_sched is not running"),
            *("pbs_comm is not running", "startup failed, exit", "pbs_server failed to start"),
            *("Error starting pbs server", "pbs_server is stopped", "pbs_mom is stopped", "trqauthd could not start"),
        ),
        "A daemon is not running, or failed to start.",
        "The reason is at the end of the newest file in its log folder. Mend that, then start it.",
        subject=r"\b(pbs_(?:server|mom|sched|comm)|trqauthd) (?:is|startup|failed|could)",
    ),
    Signature(
        "pbs-unauthorized-address",
        "name-address-mismatch",
        ("unauthorized host", "bad attempt to connect from", "bad connect from"),
        "A daemon was contacted from an address that it does not know as one of the cluster's hosts. That is "
        "usual on hosts with several interfaces.",
        "Make the name resolve to the interface in use, on both hosts, or list that one name as `$clienthost`.",
        in_logs=3,
    ),
    Signature(
        "pbs-dependency",
        "job-held",
        (
            *("Job deleted as result of dependency", "Dependency request for job rejected"),
            "Finished job did not satisfy dependency",
        ),
        "A job depends on one that failed or is gone.",
        "`tracejob JOB` shows how that one ended. With `afterany`, the job runs either way.",
    ),
    Signature(
        "pbs-held",
        "job-held",
        ("job_state = H", "Job held by "),
        "A job is held.",
        "In `qstat -f JOB`, read Hold_Types, depend and comment. Once the reason is gone: `qrls JOB`.",
    ),
    Signature(
        "pbs-job-waits",
        "job-waiting",
        (
            *("Not enough free nodes available", "Insufficient amount of ", "Not enough of the right type of"),
            *("No available resources on nodes", "Too few free resources"),
        ),
        "The scheduler found no free node for a job.",
        pattern="^(?!.*Can Never Run)",
        causes=(
            Cause("node-down", "Nodes are down or offline.", "`pbsnodes -l` lists them."),
            Cause("job-request-unsatisfiable", "No node has what the job asks for.", "Compare with `pbsnodes -a`."),
            Cause("job-waiting", "The cluster is only busy.", "The nodes that fit are running other jobs."),
        ),
    ),
    Signature(
        "pbs-job-yields",
        "job-waiting",
        (
            *("Job would conflict with reservation or top job", "Job would interfere with a "),
            *("Job would break strict sorted order", "Draining system to allow", "Strict fifo order"),
            *("Dedicated time conflict", "Job would cross dedicated time"),
            *("Job would not finish before dedicated time", "Job will run in primetime only"),
            "Job will run in nonprimetime only",
        ),
        "The nodes are kept for a reservation, for dedicated time or for a job with higher priority.",
        "A shorter walltime lets the job run in the gap. Otherwise it starts when its turn comes.",
    ),
    Signature(
        "pbs-unknown-node",
        "host-name-resolution",
        ("svr=default: Unknown node",),
        "The server does not know that node, or could not resolve its name to create it.",
        "Compare the name with `pbsnodes -a`, and run `getent ahosts NODE` on the server.",
    ),
)
