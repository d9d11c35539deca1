"""The rules that hold for any scheduler, and which of their findings explain which."""

from .._judge.causes import Edge, Scope
from . import (
    cluster,
    configuration,
    containment,
    crowding,
    cures,
    daemons,
    flow,
    foreign_files,
    host,
    job_answers,
    jobs,
    lost_mounts,
    names,
    nameservers,
    needs,
    nodes,
    other_address,
    owners,
    since_a_change,
    smoke,
    stuck_jobs,
    traces,
    undersized,
    untried,
    waiting_daemons,
    wiring,
)

RULES = (
    *nameservers.RULES,
    *names.RULES,
    *host.RULES,
    *cluster.RULES,
    *configuration.RULES,
    *daemons.RULES,
    *nodes.RULES,
    *crowding.RULES,
    *needs.RULES,
    *flow.RULES,
    *jobs.RULES,
    *job_answers.RULES,
    *traces.RULES,
    *smoke.RULES,
)
ADDITIONS = (
    *foreign_files.ADDITIONS,
    *jobs.ADDITIONS,
    *lost_mounts.ADDITIONS,
    *other_address.ADDITIONS,
    *owners.ADDITIONS,
    *since_a_change.ADDITIONS,
    *stuck_jobs.ADDITIONS,
    *waiting_daemons.ADDITIONS,
    *undersized.ADDITIONS,
    *untried.ADDITIONS,
)
CURES = (*cures.CURES, *containment.CURES)

_NAMES = ("host-name-resolution", "host-name-loopback")
_SERVER_TROUBLE = ("daemon-down", "server-not-responding", "server-overloaded")
_ACCESS = ("user-lookup-failure", "authentication-failure", "authorization-denied")
_LAUNCH = ("hook-failure", "user-lookup-failure", "job-io-path-error", "spool-disk-full", "job-needs-unmet")
_REASONS = ("job-request-unsatisfiable", "job-limit-reached", "job-memory-limit", "job-launch-failure")
_ON_A_NODE = ("daemon-down", "server-not-responding:frozen", "spool-disk-full", "job-needs-unmet")
_STOPPAGES = ("daemon-down", "server-not-responding", "scheduling-disabled", "nothing-can-run", "datastore-failure")
_ASTRAY = ("cluster-server-disagreement", "cluster-name-disagreement")

CAUSES = (
    *foreign_files.CAUSES,
    *jobs.CAUSES,
    *lost_mounts.CAUSES,
    *needs.CAUSES,
    *nodes.CAUSES,
    *other_address.CAUSES,
    *owners.CAUSES,
    *since_a_change.CAUSES,
    *crowding.CAUSES,
    *stuck_jobs.CAUSES,
    *waiting_daemons.CAUSES,
    *undersized.CAUSES,
    *wiring.CAUSES,
    Edge(effect="host-name-resolution:dns", causes=("resolver-dead-nameserver",)),
    Edge(effect="spool-disk-full:message", causes=("spool-disk-full:full",)),
    Edge(effect="datastore-failure", causes=("spool-disk-full",)),
    Edge(effect="daemon-down", causes=("config-invalid", "datastore-failure", "spool-disk-full", "host-name-loopback")),
    Edge(effect="daemon-down:message", causes=("daemon-down:not-running",)),
    Edge(effect="daemon-down:message", causes=("daemon-down:not-running",), scope=Scope.SERVER),
    Edge(effect="server-not-responding", causes=("host-hung-mount", *_NAMES)),
    Edge(effect="server-not-responding:silent", causes=("server-not-responding:frozen",), scope=Scope.SERVER),
    Edge(
        effect="server-not-responding:message",
        causes=("server-not-responding:frozen", "server-not-responding:silent"),
        scope=Scope.SERVER,
    ),
    Edge(
        effect="server-unreachable:message",
        causes=(*_SERVER_TROUBLE, "name-address-mismatch", *_NAMES, *_ACCESS, "config-invalid"),
    ),
    Edge(effect="server-unreachable:message", causes=_SERVER_TROUBLE, scope=Scope.SERVER),
    Edge(effect="node-down:lost", causes=_ON_A_NODE, scope=Scope.SUBJECT),
    Edge(effect="node-down:lost", causes=_ASTRAY, scope=Scope.SUBJECT, across_servers=True),
    Edge(
        effect="node-down:message", causes=("daemon-down", "config-invalid", "host-name-loopback"), scope=Scope.MEMBER
    ),
    Edge(effect="queue-error-state:error", causes=_ON_A_NODE, scope=Scope.SUBJECT),
    Edge(effect="authentication-failure", causes=("cluster-clock-skew",)),
    Edge(
        effect="submission-refused",
        causes=("submit-host-not-trusted", "user-lookup-failure", "authorization-denied", "job-table-full"),
    ),
    Edge(effect="job-io-path-error", causes=("spool-disk-full", "job-needs-unmet")),
    Edge(effect="job-needs-unmet:full", causes=("spool-disk-full:full",)),
    Edge(effect="job-launch-failure", causes=_LAUNCH),
    Edge(effect="job-status:not-readable", causes=_SERVER_TROUBLE),
    Edge(effect="job-state-stale", causes=("node-down",)),
    Edge(effect="job-failed", causes=(*_LAUNCH, *_REASONS)),
    Edge(effect="job-held", causes=(*_LAUNCH, *_REASONS)),
    Edge(effect="job-waiting", causes=(*_REASONS, "node-down", "queue-disabled", "queue-error-state")),
    Edge(effect="jobs-stalled:unexplained", causes=(*_STOPPAGES, "queue-disabled", "queue-error-state")),
    Edge(effect="jobs-stalled:unexplained", causes=_STOPPAGES, scope=Scope.SERVER),
    Edge(effect="jobs-stalled:nodes-out-of-service", causes=("node-down",), scope=Scope.SUBJECT),
    Edge(effect="nothing-can-run:all-nodes-closed", causes=("queue-disabled", "queue-error-state")),
    *(
        Edge(effect=effect, causes=("nothing-can-run:tiny-memory",), scope=Scope.MEMBER)
        for effect in ("jobs-fail-on-arrival", "job-request-unsatisfiable:never-fits")
    ),
    Edge(effect="jobs-fail-on-arrival", causes=(*_LAUNCH, "job-launch-failure", "daemon-down"), scope=Scope.SUBJECT),
    Edge(effect="job-launch-failure", causes=_LAUNCH, scope=Scope.MEMBER),
    Edge(effect="job-held", causes=(*_LAUNCH, "job-launch-failure"), scope=Scope.MEMBER),
    Edge(effect="unknown:timeout", causes=("host-hung-mount", "host-name-resolution", "server-not-responding")),
    Edge(
        effect="unknown:failed", causes=("daemon-down", "config-invalid", "host-name-loopback", "host-name-resolution")
    ),
)
