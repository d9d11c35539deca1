"""What Moab and Maui print for each known fault. Moab's texts are from its manual and from public reports."""

from .._core.signatures import Cause, Signature
from .._system import signatures as system

OWN = (
    Signature(
        "moab-end-of-file",
        "moab-end-of-file",
        ("rc: 15033", "rc: 15171", "rc=15033", "(rc 15033)"),
        "Moab used a connection that Torque had closed.",
        in_logs=1,
    ),
    Signature(
        "moab-resource-unavailable",
        "torque-placement-failure",
        ("rc: 15046", "rc=15046"),
        "Torque refused to start a job on the nodes that Moab chose.",
        in_logs=1,
    ),
    Signature(
        "moab-start-failed",
        "job-launch-failure",
        ("RM failure, rc", "RMFailure", "cannot be started: (rc"),
        "The resource manager refused to start a job, and the scheduler deferred or held it.",
        "`tracejob JOB` and the MoM's log on the job's first node give the reason. Then: `releasehold -a JOB`.",
        pattern=r"^(?!.*\b(?:15033|15171|15046)\b)(?:.*rc:? ?=?(\d+)|)",
        in_logs=3,
    ),
    Signature(
        "moab-limit",
        "job-limit-reached",
        ("violates active", "violates idle", "violates system", "violates job", "policy violation", "PolicyViolation"),
        "A throttling policy blocks the job.",
        "Find the limit in USERCFG, GROUPCFG, CLASSCFG or QOSCFG. The job runs as others end; or raise the limit.",
        subject=r"(MAX\w+)",
    ),
    Signature(
        "moab-infeasible",
        "job-request-unsatisfiable",
        (
            *("idle procs do not meet requirements", "exceeds available partition procs", "NoResources"),
            *("annot create reservation for job", "available procs do not meet requirements", "no feasible nodes"),
            *("cannot locate feasible", "job cannot run in any partition", "too few available procs"),
        ),
        "Too few nodes meet the job's request.",
        "`checkjob -v JOB` gives each node's reason. State means down or offline nodes; Features, CPU and Memory "
        "mean that the request does not fit them. If the job was deferred: `releasehold -a JOB`.",
    ),
    Signature(
        "moab-busy",
        "job-waiting",
        ("insufficient idle procs available",),
        "Too few processors are idle for the job.",
        causes=(
            Cause(
                "job-waiting", "The cluster is busy, or reserved.", "`showres` and `showq` account for the processors."
            ),
            Cause("node-down", "Nodes are down or offline.", "`pbsnodes -l` lists them."),
            Cause("job-request-unsatisfiable", "The job is larger than the cluster.", "Compare with `showq`'s totals."),
        ),
    ),
    Signature(
        "moab-held",
        "job-held",
        ("job is deferred", "job has hold in place", "Holds:"),
        "The scheduler deferred or held a job.",
        "`checkjob -v JOB` gives the reason. Once that is gone: `releasehold -a JOB`.",
        pattern="(?i)defer|batch|hold in place|system",
    ),
    Signature(
        "moab-job-table",
        "job-table-full",
        (
            "job buffer is full",
            "job table overflow",
            "cannot add job",
            "job table is full",
            "increase MAXJOB",
            "MMAX_JOB",
        ),
        "The scheduler holds as many jobs as it can, and does not see the rest.",
        "Raise MAXJOB in moab.cfg (MMAX_JOB when building Maui), or limit queued jobs in Torque.",
        in_logs=1,
    ),
    Signature(
        "moab-client-refused",
        "daemon-down",
        ("cannot connect to", "cannot send request to server", "cannot establish connection"),
        "A client could not connect to Moab or Maui, which is probably not running.",
        "Check `pgrep -a 'moab|maui'` on its host, and read the end of its log.",
        pattern=r"(?i)42559|40559|server may not be running|moab|maui",
    ),
    Signature(
        "moab-client-timeout",
        "server-not-responding",
        (
            "client timed out after",
            "lost connection to server",
            "cannot receive response from server",
            "cannot request service",
        ),
        "Moab or Maui did not answer a client in time. It answers none while it polls the resource manager.",
        "Check how long its iterations take in its log, and whether Torque itself is slow: `time qstat -B`.",
    ),
    Signature(
        "moab-rm-down",
        "server-unreachable",
        (
            "cannot connect to PBS server",
            "cannot load cluster resources on RM",
            "cannot get node info",
            "cannot get server info",
        ),
        "The scheduler could not query Torque.",
        in_logs=3,
        causes=(
            Cause("daemon-down", "pbs_server or trqauthd is not running.", "Run `qstat -B` on the scheduler's host."),
            Cause("moab-rm-timeout", "Torque answers, but too slowly.", "`time qstat -f` nears the RMCFG TIMEOUT."),
            Cause("authorization-denied", "The scheduler's user is no Torque manager.", "See managers in qmgr."),
        ),
    ),
    Signature(
        "moab-not-admin",
        "authorization-denied",
        ("is not authorized to", "not authorized to execute command", "not authorized to run"),
        "The user is not one of the scheduler's administrators.",
        "Add that one user to ADMINCFG in moab.cfg, or ADMIN1 or ADMIN3 in maui.cfg, and restart the scheduler.",
    ),
    Signature(
        "moab-checksum",
        "authentication-failure",
        (
            "checksum does not match",
            "cannot authenticate",
            "invalid signature",
            "rejected request - could not authenticate",
        ),
        "The client and the scheduler do not share a key, or their clocks differ.",
        "Use clients from the same build as the server, check .moab.key, and compare the clocks.",
    ),
    Signature(
        "moab-wrong-host",
        "name-address-mismatch",
        ("server must be started on host",),
        "SERVERHOST or SCHEDCFG names a host other than the one that the scheduler was started on.",
        "Write there exactly what `hostname` prints.",
    ),
    Signature(
        "moab-licence",
        "config-invalid",
        ("license has expired", "license file has expired", "cannot locate license file", "invalid license"),
        "Moab has no valid licence, and does not schedule.",
        "Run `moab --about`, and install a current licence file.",
        in_logs=1,
    ),
    Signature(
        "moab-paused",
        "scheduling-disabled",
        ("scheduling is paused", "scheduling is disabled", "scheduler is paused", "scheduling will be disabled"),
        "Scheduling is paused.",
        "Resume it with `mschedctl -r`, or `schedctl -r` in Maui.",
    ),
    Signature(
        "moab-memory",
        "job-memory-limit",
        ("exceeded MEM usage", "exceeded SWAP usage", "exceeds requested mem"),
        "The scheduler cancelled a job for using more memory than it asked for.",
        "Ask for more memory in the job. RESOURCELIMITPOLICY decides what happens.",
    ),
    Signature(
        "moab-walltime",
        "job-limit-reached",
        ("exceeded wallclock limit", "exceeded PROC usage"),
        "The scheduler cancelled a job for using more time or processors than it asked for.",
        "Ask for more in the job.",
    ),
)

SIGNATURES = (*OWN, *system.SIGNATURES)
