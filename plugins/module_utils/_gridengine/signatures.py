"""What Grid Engine prints for each known fault."""

from .._core.signatures import Cause, Signature
from .._system import signatures as system

_NO_ROOM = (
    Cause("job-waiting", "The cluster is busy, or its load is over load_thresholds.", "`qstat -f -explain a`."),
    Cause("node-down", "Queue instances are unreachable or in error.", "`qstat -f` shows u or E."),
    Cause("job-request-unsatisfiable", "No host has what the job asks for.", "`qalter -w v JOB`."),
)

OWN = (
    Signature(
        "sge-refused",
        "daemon-down",
        ("got select error (Connection refused)", "can't connect to service", "got select error: Connection refused"),
        "Nothing listens on the daemon's port: it is not running, or act_qmaster names the wrong host.",
        "Check common/act_qmaster, read the end of the daemon's messages file and /tmp/sge_messages*, then start "
        "it. The init script exits 0 even when it fails.",
        pattern="^(?!.*(?:No route to host|timed out))",
    ),
    Signature(
        "sge-start-failed",
        "daemon-down",
        (
            *("sge_qmaster didn't start", "sge_qmaster daemon didn't start", "qmaster start problem"),
            *("execd start problem", "abort qmaster startup due to", "commlib error: can't bind socket"),
            *("found running qmaster on host", "is still running - terminating"),
        ),
        "A daemon did not start.",
        "Read /tmp/sge_messages* and /tmp/execd_messages*, and the end of the daemon's messages file. `ss -ltnp` "
        "shows whether an earlier copy holds port 6444 or 6445.",
    ),
    Signature(
        "sge-cannot-contact",
        "server-unreachable",
        (
            *("unable to send message to qmaster", "unable to contact qmaster", "can't register at qmaster"),
            *("got select error (No route to host)", 'can\'t register at "qmaster"'),
            *("can't get configuration from qmaster", "Cannot get configuration from qmaster"),
            "abort qmaster registration due to",
        ),
        "A client or execd could not reach the qmaster.",
        causes=(
            Cause("daemon-down", "sge_qmaster is not running.", "On the host in act_qmaster: `pgrep -a sge_qmaster`."),
            Cause("server-not-responding", "It is frozen or overloaded.", "It runs, but `qping -info` is slow there."),
            Cause(
                "name-address-mismatch",
                "The name, the port or a firewall is wrong.",
                "It works on the master only. Compare `getent hosts` and SGE_QMASTER_PORT on both, and try port 6444.",
            ),
        ),
    ),
    Signature(
        "sge-gdi-timeout",
        "server-not-responding",
        (
            *("failed receiving gdi request", "got syncron message receive timeout", "got send timeout"),
            "got gdi request receive timeout",
        ),
        "The qmaster accepted a request and did not answer in time.",
        "Run `qping -info HOST 6444 qmaster 1` for its threads and queue lengths, and check the disk of its spool.",
    ),
    Signature(
        "sge-event-timeout",
        "server-overloaded",
        ("acknowledge timeout after", "event clients are allowed"),
        "An event client did not keep up, or there are more of them than the qmaster allows.",
        "For the scheduler, profile its cycles. For `qsub -sync` and DRMAA, raise MAX_DYN_EC in qmaster_params.",
        pattern="event client",
        in_logs=1,
    ),
    Signature(
        "sge-localhost",
        "host-name-loopback",
        (
            *('resolved to host name "localhost', 'resolving "localhost'),
            "It is not supported for a Grid Engine installation that the local hostname",
        ),
        "The host's name is on a loopback line of /etc/hosts, so its address resolves back to localhost.",
        "Give the name its real address in /etc/hosts, and take it off 127.0.1.1 and the localhost line.",
    ),
    Signature(
        "sge-name-mismatch",
        "name-address-mismatch",
        (
            *("is not identical to clients host name", "doesn't match client host name", "endpoint is not unique"),
            "local host name error",
        ),
        "A host's address resolves to another name than the one that the host gives itself.",
        "Run `gethostbyaddr -all ADDRESS` from utilbin on the master and on that host. Remove stale lines from "
        "/etc/hosts, or list a host's several names in common/host_aliases.",
        pattern='^(?!.*(?:name|resolving) "localhost)',
        subject='(?:clients host name|message) "([^"]{1,80})"',
        in_logs=1,
    ),
    Signature(
        "sge-unresolvable",
        "host-name-resolution",
        (
            *("can't resolve host", "sge_gethostbyname failed", "can't resolve ip address", "unable to resolve host"),
            "reresolve hostname failed",
        ),
        "A host's name or address could not be resolved.",
        "Run `getent ahosts NAME` on the host that complains, and add the name to DNS or /etc/hosts.",
        in_logs=3,
    ),
    Signature(
        "sge-version",
        "cluster-version-skew",
        ("uses old GDI version", "uses newer GDI version", "wrong cull version"),
        "A client from another Grid Engine release spoke to the qmaster. That can bring the qmaster down.",
        "Source only this cell's settings.sh, and check which qstat comes first on PATH.",
        subject=r"client \(([^/)]+)",
        in_logs=1,
    ),
    Signature(
        "sge-not-submit-host",
        "submit-host-not-trusted",
        ("is no submit host", "is not a submit host", "is neither submit nor admin host"),
        "The command ran on a host that is not a submit host.",
        "If site policy allows it, add that one host with `qconf -as HOST`.",
        subject='host "([^"]+)"',
        in_logs=1,
    ),
    Signature(
        "sge-denied",
        "authorization-denied",
        (
            *("must be manager for this operation", "must be operator for this operation", "is no admin host"),
            *("is not an admin host", "do not have the necessary privileges", "requires manager privileges"),
            *("requires operator privileges", "lower than minimum", "less than minimum allowed in conf"),
            *("no access to project", "is not allowed to submit jobs"),
        ),
        "The user or host lacks the right to do that.",
        "Check `qconf -sm`, `qconf -sh`, the queue's user_lists, and min_uid and min_gid. Add that one user or host.",
    ),
    Signature(
        "sge-authentication",
        "authentication-failure",
        (
            *("commlib error: ssl ", "MUNGE authentication requested but", "failed to extract authentication"),
            *("rejected because authentication failed", "client did not use reserved port", "CA_ROOT directory"),
            "CA_LOCAL_ROOT directory",
        ),
        "A client's certificate or credential was not accepted.",
        "Check the certificates' dates under sgeCA, or munged and its key, and that the clocks agree.",
        pattern="(?i)error|fail|not |n't",
    ),
    Signature(
        "sge-password-entry",
        "user-lookup-failure",
        ("can't get password entry for user", "can't resolve group", "can't get passwd entry", "can't resolve user"),
        "An execd or the qmaster could not look up the job's owner or group.",
        "Run `id USER` on that host. If that works, the daemon started before the directory service: restart it. "
        "Then clear the job with `qmod -cj JOB`.",
        subject='user "([^"]+)"',
        in_logs=1,
    ),
    Signature(
        "sge-queue-error",
        "queue-error-state",
        ("marked QERROR",),
        "A job's failure on a host put that queue instance into state E, which outlasts a reboot.",
        "The reason is in that host's execd messages, and is often a full disk. Remove it, then `qmod -cq QUEUE@HOST`.",
        subject=r"at host (\S+)",
    ),
    Signature(
        "sge-path",
        "job-io-path-error",
        (
            *("can't chdir to", "can't open output file", "can't stat() ", "opening input/output file"),
            *("changing into working directory", "as dummy input file", "as stdin_path", "Unable to read script file"),
        ),
        "A job's working folder, input or output could not be opened on the host, so the job is in state Eqw.",
        "Check on that host that the path is mounted and that the user may write to it. Then `qmod -cj JOB`.",
        pattern="^(?!.*(?:active_jobs|/common/|/dev/null))",
    ),
    Signature(
        "sge-dev-null",
        "job-launch-failure",
        ("can't open /dev/null", 'can\'t open output file "/dev/null"'),
        "/dev/null is broken on an execution host.",
        "There, `ls -l /dev/null` must show a character device with mode 666. Mend it, then `qmod -cj JOB`.",
    ),
    Signature(
        "sge-launch",
        "job-launch-failure",
        (
            *("unable to find shell", "execvp(", "execlp(", "exit_status of prolog", "exit_status of pe_start"),
            *("can not find an unused add_grp_id", "can't start job", "shepherd exited with exit status"),
            *("assumedly before job", "can't set additional group id", "searching requested shell"),
            *("in prolog because", ": in prolog", "in pestart", "can't make tmpdir", "can't create directory "),
            *("unable to start shepherd process", "abnormal termination of shepherd", "can not parse gid_range"),
            *("unable to find script file", "didn't accept task"),
        ),
        "A host could not start a job.",
        "The message names the step: the shell, a prolog, the spool, or a gid_range with fewer ids than the host "
        "has slots. Mend it, then clear the job or queue with `qmod -c`.",
        pattern=r"^(?!.*exit_status of (?:prolog|pe_start) = 0\b)",
    ),
    Signature(
        "sge-interactive",
        "job-launch-failure",
        (
            *("expired while waiting on socket fd", "error waiting on socket for client to connect"),
            "error reading returncode of remote command",
        ),
        "An interactive job's node did not connect back to qrsh or qlogin.",
        "Check that the node can reach the submitting host on any port, and that rsh_daemon and qlogin_daemon in "
        "`qconf -sconf` are `builtin` or exist on the node.",
    ),
    Signature(
        "sge-error-state",
        "job-held",
        ("Job is in error state", " Eqw ", "Jobs dropped because of error state"),
        "A job is in state Eqw.",
        "`qstat -j JOB` gives the error reason. Once that is gone: `qmod -cj JOB`.",
    ),
    Signature(
        "sge-held",
        "job-held",
        ("Job is in hold state", "job dropped because of job dependencies"),
        "A job is on hold, or waits for other jobs.",
        "`qstat -j JOB` lists those jobs as jid_predecessor_list. A hold is released with `qrls JOB`.",
    ),
    Signature(
        "sge-unsatisfiable",
        "job-request-unsatisfiable",
        (
            *("no suitable queues", "is not allowed to run in any queue", 'unknown resource "'),
            *("job requests unknown resource", "requests unknown queue", "the requested parallel environment"),
            *("no matching PE found", "not in range of job", "job requests non requestable resource"),
        ),
        "No queue offers what the job asks for.",
        "`qalter -w v JOB` checks the request against an empty cluster. Compare it with `qconf -sql`, `-spl` and "
        "`qhost -F`.",
        pattern="^(?!.*available slots combined)",
    ),
    Signature(
        "sge-host-does-not-fit",
        "job-request-unsatisfiable",
        ("because it offers only ",),
        "Each host or queue that was tried has a fixed value that does not meet the job's request.",
        "`qalter -w v JOB` checks the request against an empty cluster. Compare it with `qhost -F` and `qconf -sq "
        "QUEUE`.",
        pattern=r"only (?:[ghq]f:(\w+)|hl:(arch|num_proc|m_\w+|\w{1,10}_total)=)",
    ),
    Signature(
        "sge-full",
        "job-waiting",
        (
            *("dropped because it is full", "dropped because it is overloaded", "is in suspend alarm"),
            *("dropped because it is suspended", "because it offers only ", "dropped because they are full"),
        ),
        "No queue instance has room for the job.",
        pattern="because (?:it is|they are)(?! overloaded: (?:error: )?no value)|suspend alarm|only (?![ghq]f:|"
        r"hl:(?:arch|num_proc|m_\w+|\w{1,10}_total)=)[ghq][a-zA-Z]:",
        causes=_NO_ROOM,
    ),
    Signature(
        "sge-no-slots",
        "job-waiting",
        (
            *("dropped because of overload or full", "because it only offers ", "request could not be scheduled"),
            "resources requested are not available for parallel job",
        ),
        "The scheduler found too few free slots for the job.",
        causes=_NO_ROOM,
    ),
    Signature(
        "sge-unavailable",
        "node-down",
        ("dropped because it is temporarily not available",),
        "Queue instances are unreachable or in error.",
        "`qstat -f -explain aE` says which. For state u, start sge_execd on that host and check port 6445.",
        subject='"([^"]{1,80})"',
    ),
    Signature(
        "sge-disabled",
        "queue-disabled",
        ("dropped because it is disabled",),
        "Queue instances are disabled.",
        "If that is not meant: `qmod -e QUEUE@HOST`.",
        subject='"([^"]{1,80})"',
    ),
    Signature(
        "sge-execd-unreachable",
        "node-down",
        (
            *("because execd is in unknown state", "unable to sync state with remote execd"),
            "can't send asynchronous message to commproc (execd",
        ),
        "The qmaster does not hear from a host's execd.",
        "There, check that sge_execd runs, read /tmp/execd_messages*, and try `qping MASTER 6444 qmaster 1`.",
        pattern="^(?!error: no value for)",
    ),
    Signature(
        "sge-quota",
        "job-limit-reached",
        (
            *("because it exceeds limit", "dropped because of user limitations", "exceeded hard wallclock time"),
            *("exceeded soft wallclock time", "due to 'max_aj_instances'"),
        ),
        "A resource quota, maxujobs or a run time limit applies.",
        "`qquota -u USER` and `qconf -srqs` show the quota.",
        subject='rule "([^"]+)"',
    ),
    Signature(
        "sge-too-many-jobs",
        "job-table-full",
        ("jobs are allowed per", "you tried to submit a job with more than"),
        "The cluster or the user has as many jobs as max_jobs, max_u_jobs or max_aj_tasks allows.",
        "Submit fewer at once, or raise the limit in `qconf -sconf`.",
        in_logs=1,
    ),
    Signature(
        "sge-memory",
        "job-memory-limit",
        ("exceeds job hard limit", "exceeds job soft limit", "exceeds job master hard limit"),
        "A job was killed for using more memory than it asked for.",
        "Compare maxvmem in `qacct -j JOB` with the request, and ask for more.",
        pattern='limit "[hs]_(?:vmem|rss|data)',
    ),
    Signature(
        "sge-cpu-limit",
        "job-limit-reached",
        ('limit "h_cpu"', 'limit "s_cpu"'),
        "A job was killed for using more CPU time than it may.",
        "Ask for more with `-l h_cpu`, within the queue's limit.",
    ),
    Signature(
        "sge-hard-limit",
        "job-limit-reached",
        ("enforced h_rt, h_cpu, or h_vmem limit",),
        "A job was killed at one of its hard limits.",
        causes=(
            Cause(
                "job-limit-reached",
                "It ran out of time.",
                "In `qacct -j JOB`, ru_wallclock is at h_rt, or cpu at h_cpu.",
            ),
            Cause("job-memory-limit", "It ran out of memory.", "In `qacct -j JOB`, maxvmem is near h_vmem."),
        ),
    ),
    Signature(
        "sge-bad-submission",
        "submission-refused",
        (
            *("the requested project ", "no project assigned to job", "no project was supplied"),
            *("is not a valid object name", "no script in your request", "qsub: Unknown option"),
            *("qsub: invalid option argument", "qsub: Numerical value invalid", "not allowed in objectname"),
        ),
        "qsub refused the job's name, project or options.",
        "Correct what the message names. Any line of the script that starts with `#$` is read as options.",
    ),
    Signature(
        "sge-jsv",
        "hook-failure",
        ("rejected job", "JSV file ", "start of JSV ", "unable to send data to JSV", "JSV stderr"),
        "A job submission verifier rejected a job, or could not run.",
        "Find it under jsv_url in `qconf -sconf`, or as -jsv in an sge_request file, and run it by hand.",
        pattern="JSV",
    ),
    Signature(
        "sge-stale-job",
        "job-state-stale",
        (
            *("that was not supposed to be there", "execd doesn't know this job", "is already in deletion"),
            "reports unknown job",
        ),
        "The qmaster and an execd disagree about a job, or its deletion is not confirmed.",
        "Check that sge_execd runs on the job's host and that the job's processes are gone. Then a manager can "
        "run `qdel -f JOB`.",
    ),
    Signature(
        "sge-spooling",
        "datastore-failure",
        (
            *("DB_RUNRECOVERY", "couldn't open database environment", "couldn't open berkeley database"),
            *("startup of rule", "error starting a transaction", "error ending a transaction"),
            *("couldn't create database environment", "error writing object", "unable to spool"),
            *("Corrupted database detected", "because it couldn't be written"),
        ),
        "The qmaster cannot use its spool.",
        "Stop it and copy the spool first. Check free space, the owner and that Berkeley DB is not on NFSv3; then "
        "try db_recover.",
        in_logs=1,
    ),
    Signature(
        "sge-environment",
        "config-invalid",
        (
            *("Please set the environment variable SGE_ROOT", "cell directory", "SGE_ROOT directory"),
            *("common/act_qmaster", "common/bootstrap", "could not get environment variable "),
            "unable to read qmaster name",
        ),
        "The client cannot find its cell or its port.",
        "Source $SGE_ROOT/$SGE_CELL/common/settings.sh, and check that the folder is mounted on this host.",
        pattern="(?i)please set|n't exist|not exist|fail|can't|cannot|could not|unable",
    ),
    Signature(
        "sge-no-scheduler",
        "scheduling-disabled",
        ("no scheduling host defined", "no scheduler registered at qmaster"),
        "The qmaster's scheduler thread is not running.",
        "Start it with `qconf -at scheduler`.",
        cleared_by="scheduler has been started",
    ),
    Signature(
        "sge-lost-shepherd",
        "job-state-stale",
        ("can't read pid from pid file",),
        "An execd still has the spool folder of a job whose shepherd has gone.",
        "If `qstat -j JOB` does not know the job, move its folder out of active_jobs, and restart that execd.",
    ),
)

SIGNATURES = (*OWN, *system.SIGNATURES)
