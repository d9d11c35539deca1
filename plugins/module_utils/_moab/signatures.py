"""What Moab and Maui print for each known fault. Moab's texts are from its manual and from public reports."""

from .._core.signatures import Cause, Signature
from .._system import signatures as system

OWN = (
    Signature(
        "moab-end-of-file",
        "moab-end-of-file",
        ("rc: 15033", "rc: 15171"),
        "Moab used a connection that Torque had closed.",
        in_logs=1,
    ),
    Signature(
        "moab-resource-unavailable",
        "torque-placement-failure",
        ("rc: 15046",),
        "Torque refused to start a job on the nodes that Moab chose.",
        in_logs=1,
    ),
    Signature(
        "moab-start-failed",
        "job-launch-failure",
        ("RM failure, rc", "RMFailure", "cannot be started: (rc"),
        "The resource manager refused to start a job, and the scheduler deferred or held it.",
        "`tracejob JOB` and the MoM's log on the job's first node give the reason. Then: `releasehold -a JOB`.",
        pattern=r"^(?!.*\b(?:15033|15171|15046)\b)",
        subject=r"\brc: (\d+)",
        in_logs=3,
    ),
    Signature(
        "moab-limit",
        "job-limit-reached",
        (
            *("violates active", "violates idle", "violates system", "violates class", "Reason: policy violation"),
            *("PolicyViolation", "SystemLimitsExceeded", "rejected by policy", " FS cap in partition"),
        ),
        "A throttling policy blocks the job.",
        "Find the limit in USERCFG, GROUPCFG, CLASSCFG or QOSCFG. The job runs as others end; or raise the limit.",
        subject=r"(MAX\w+)",
    ),
    Signature(
        "moab-infeasible",
        "job-request-unsatisfiable",
        (
            *("exceeds available partition procs", "NoResources", "cannot run in any partition"),
            *("job requests too many nodes", "cannot locate valid destination resource manager"),
            "cannot locate requested class",
        ),
        "The nodes that are up can never meet the job's request.",
        "`checkjob -v JOB` gives each node's reason. State means down or offline nodes; Features, Class, CPU and "
        "Memory mean that the request does not fit them. If the job was deferred: `releasehold -a JOB`.",
    ),
    Signature(
        "moab-busy",
        "job-waiting",
        ("insufficient idle procs", "rejected: State", "rejected : State", "rejected: CPU", "rejected : CPU"),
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
        "moab-nodes-do-not-fit",
        "job-waiting",
        (
            *("procs do not meet requirements", "nodes do not meet requirements", "rejected: Memory"),
            *("rejected : Memory", "rejected: Features", "rejected : Features", "rejected: Class", "rejected : Class"),
            *("rejected: Swap", "rejected : Swap", "rejected: Disk", "rejected : Disk"),
        ),
        "Too few of the free nodes have the memory, features or processors that the job asks for.",
        causes=(
            Cause(
                "job-request-unsatisfiable",
                "The request is more than the nodes have.",
                "Compare it with the configured resources in `checknode NODE`. pmem counts for each processor.",
            ),
            Cause("node-down", "The nodes that fit are down or offline.", "`pbsnodes -l` lists them."),
            Cause("job-waiting", "The nodes that fit are busy.", "`showstart JOB` gives a time."),
        ),
    ),
    Signature(
        "moab-reserved",
        "job-waiting",
        ("rejected: Reserved", "rejected : ReserveTime"),
        "Reservations keep nodes for other jobs or users.",
        "`showres -n` shows who holds each node, and until when. A job that ends before a reservation starts can "
        "still run there.",
    ),
    Signature(
        "moab-held",
        "job-held",
        (
            *("job is deferred", "job has hold in place", "job hold active", "Holds:", "hold(s) in place"),
            *("non-idle state '", "batch hold placed on job", "defer hold placed on job", "BatchHold", "SystemHold"),
            *("UserHold", " Deferred ", "State: Deferred"),
        ),
        "The scheduler deferred or held a job.",
        "`checkjob -v JOB` gives the reason. Once that is gone: `releasehold -a JOB`.",
        pattern=r"(?i)defer|hold\b|hold\(s\)|Holds: +(?:batch|system|user)",
    ),
    Signature(
        "moab-dependency",
        "job-held",
        ("job cannot run (dependency",),
        "A job waits for another job.",
        "`checkjob JOB` names it. If that one failed or is gone, remove the dependency or submit the job again.",
    ),
    Signature(
        "moab-account",
        "job-limit-reached",
        (
            *("BankFailure", "CannotDebitAccount", "insufficient allocation in account"),
            *("cannot debit account for job", "cannot reserve allocation for job", "Insufficient funds"),
        ),
        "The job's account has no allocation left, or the allocation manager does not answer.",
        "Check the account's balance and that the allocation manager runs. Then: `releasehold -a JOB`.",
    ),
    Signature(
        "moab-job-table",
        "job-table-full",
        ("job buffer is full", "job buffer overflow", "job hash table is FULL"),
        "The scheduler holds as many jobs as it can, and does not see the rest.",
        "Raise MAXJOB in moab.cfg (MMAX_JOB when building Maui), or limit queued jobs in Torque.",
        in_logs=1,
    ),
    Signature(
        "moab-client-refused",
        "daemon-down",
        ("server may not be running", "no service listening at", "cannot connect to "),
        "A client could not connect to Moab or Maui, which is probably not running.",
        "Check `pgrep -a 'moab|maui'` on its host, and read the end of its log.",
        pattern=r"not be running|no service listening|\b4[02]559\b",
    ),
    Signature(
        "moab-client-timeout",
        "server-not-responding",
        ("client timed out after",),
        "Moab or Maui did not answer a client in time. It answers none while it polls the resource manager.",
        "Check how long its iterations take in its log, and whether Torque itself is slow: `time qstat -B`.",
    ),
    Signature(
        "moab-connection-lost",
        "server-unreachable",
        ("lost connection to server", "cannot request service"),
        "Moab or Maui dropped a client's request.",
        causes=(
            Cause(
                "server-not-responding",
                "It is busy, or waits for Torque.",
                "It works now and then, and `time qstat -B` is slow.",
            ),
            Cause("daemon-down", "It has crashed.", "`pgrep -a 'moab|maui'` on its host finds nothing."),
            Cause(
                "authentication-failure",
                "The client is from another build, with another key.",
                "Its log has `checksum does not match`.",
            ),
        ),
    ),
    Signature(
        "moab-rm-down",
        "server-unreachable",
        (
            *("cannot connect to PBS server", "cannot load cluster resources on RM", "cannot get node info"),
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
        "moab-no-nodes",
        "node-down",
        ("WARNING: no resources detected",),
        "The scheduler sees no nodes.",
        "Check that `pbsnodes -a` lists free nodes on the scheduler's host, and that RMCFG names that server.",
    ),
    Signature(
        "moab-not-admin",
        "authorization-denied",
        ("is not authorized to ", "not authorized to run this command", "cannot be executed from host"),
        "The user or host is not one of the scheduler's administrators.",
        "Add that one user to ADMINCFG in moab.cfg, or ADMIN1 or ADMIN3 in maui.cfg, and restart the scheduler.",
        pattern="to (?:execute|run|cancel|check|create|release) |executed from host",
    ),
    Signature(
        "moab-checksum",
        "authentication-failure",
        (
            *("checksum does not match", "cannot authenticate client", "signatures do not match"),
            *("timestamp does not match", "cannot open keyfile"),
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
        "moab-own-name",
        "host-name-resolution",
        (
            *("cannot get full hostname for host", "cannot resolve IP address from hostname"),
            "cannot determine local hostname",
        ),
        "Moab or Maui could not resolve its host's name.",
        "Run `getent ahosts NAME`, and add the name to DNS or /etc/hosts.",
    ),
    Signature(
        "moab-port-taken",
        "daemon-down",
        ("cannot open user interface socket",),
        "The scheduler did not start, because its port is taken.",
        "Find the process with `ss -ltnp`. It is often an earlier copy of the scheduler.",
    ),
    Signature(
        "moab-config-unread",
        "config-invalid",
        (
            *("cannot open configfile", "cannot load configuration file", "cannot locate configuration file"),
            "cannot change UID to primary admin",
        ),
        "The scheduler or a client cannot use its configuration.",
        "Check MOABHOMEDIR or MAUIHOMEDIR, that the file is readable, and that the first administrator in it exists.",
    ),
    Signature(
        "moab-licence",
        "config-invalid",
        ("license has expired", "license file has expired", "cannot locate license file", "invalid license"),
        "Moab has no valid licence, and does not schedule.",
        "Run `moab --about`, and install a current licence file.",
        pattern="(?i)moab|ALERT:",
        in_logs=1,
    ),
    Signature(
        "moab-paused",
        "scheduling-disabled",
        ("scheduling is paused", "scheduler paused"),
        "Scheduling is paused.",
        "Resume it with `mschedctl -r`, or `schedctl -r` in Maui.",
        cleared_by="scheduling will resume",
    ),
    Signature(
        "moab-memory",
        "job-memory-limit",
        ("exceeded MEM usage", "exceeded SWAP usage", "exceeds requested mem", "exceeds requested swap limit"),
        "The scheduler cancelled a job for using more memory than it asked for.",
        "Ask for more memory in the job. RESOURCELIMITPOLICY decides what happens.",
    ),
    Signature(
        "moab-walltime",
        "job-limit-reached",
        ("exceeded wallclock limit", "exceeded PROC usage", "exceeded its wallclock", "exceeds requested proc limit"),
        "The scheduler cancelled a job for using more time or processors than it asked for.",
        "Ask for more in the job.",
    ),
    Signature(
        "moab-blocked",
        "job-limit-reached",
        ("job is blocked",),
        "The scheduler blocks the job, as a throttling policy or a hold does.",
        "`checkjob -v JOB` gives the reason, as BLOCK MSG.",
    ),
    Signature(
        "moab-node-failure",
        "node-down",
        ("(node failure)",),
        "The scheduler ended a job because one of its nodes failed.",
        "`tracejob JOB` names the node, and `pbsnodes -ln` gives its state.",
    ),
    Signature(
        "moab-starts-later",
        "job-waiting",
        ("Estimated Rsv based start in", "Earliest start in", "cannot determine start time"),
        "The job cannot start now.",
        pattern=r"^(?!.*start in +00:00:00)",
        causes=(
            Cause("job-waiting", "Other jobs or reservations hold the nodes.", "`showres` accounts for them."),
            Cause("job-limit-reached", "A policy blocks it.", "`showq -b` lists it."),
            Cause("job-request-unsatisfiable", "No node fits it.", "`checkjob -v JOB` rejects every node."),
        ),
    ),
)

SIGNATURES = (*OWN, *system.SIGNATURES)
