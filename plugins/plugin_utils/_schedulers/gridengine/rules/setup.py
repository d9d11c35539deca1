"""A Grid Engine that dispatches nothing, names the wrong master, or refuses a host for its name."""

from collections.abc import Iterator

from .....module_utils._gridengine import config
from .....module_utils._system.hosts_file import short
from ...._judge.causes import Edge, Scope
from ...._judge.finding import CRITICAL, NODE, REPRODUCED, WARNING, Finding, about
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.known_messages import filled
from ...._model.records import evidence
from ...._model.words import fold, sentences, some
from ..policy import Policy


def _not_scheduling(case: Case) -> Iterator[Finding]:
    sge = case.host.section("gridengine", "server")
    interval = sge.need("server").get("schedule_interval", "")
    if config.seconds(interval) == 0:
        yield Finding(
            kind="zero-interval",
            severity=CRITICAL,
            title="Grid Engine: schedule_interval is zero",
            cause="Grid Engine accepts that, and then dispatches nothing, even after the value is put back.",
            advice="Set it to 0:0:15, then run `qconf -kt scheduler` and `qconf -at scheduler`.",
            evidence=[evidence(sge.source("server"), f"schedule_interval {interval}")],
            certainty=REPRODUCED,
            scheduler="gridengine",
        )
    if not sge.need("scheduler_thread"):
        yield Finding(
            kind="thread-stopped",
            severity=CRITICAL,
            title="Grid Engine: the scheduler thread is stopped",
            cause="The qmaster answers, and even qping says OK, but no job is dispatched.",
            advice="Start it with `qconf -at scheduler`.",
            evidence=[evidence(sge.source("scheduler_thread"), "no scheduling host defined")],
            certainty=REPRODUCED,
            scheduler="gridengine",
        )


def _reverse_name(case: Case) -> Iterator[Finding]:
    host = case.host
    sge = host.section("gridengine")
    own = [address for address in host.resolves(host.hostname) if address.split("%")[0] in host.addresses()]
    reverse = (host.system.get("reverse") or {}).get("names", [])
    # A qmaster that has just answered this host has the name in host_aliases.
    if not own or not reverse or sge.status("server") == "ok":
        raise NotApplicable
    if {short(host.hostname), short(host.canonical(host.hostname))}.isdisjoint(map(short, reverse)):
        yield Finding(
            kind="reverse",
            severity=WARNING,
            title="The host's address leads back to another name",
            cause=f"{host.hostname} resolves to {own[0]}, which resolves to {reverse[0]}. Grid Engine refuses such a "
            "host.",
            advice="Remove the stale line from /etc/hosts or the record from DNS, or list both names in "
            "common/host_aliases.",
            evidence=[evidence(host.system.source("reverse"), some(reverse))],
            scheduler="gridengine",
        )


def _names_another_master(case: Case) -> Iterator[Finding]:
    sge = case.host.section("gridengine", "server")
    runs_here = any(daemon.name == "sge_qmaster" and daemon.pids for daemon in sge.daemons())
    if not (runs_here and sge.servers):
        raise NotApplicable
    named = sge.servers[0]
    leads_here = set(case.host.resolves(named)) & set(case.host.addresses())
    is_elsewhere = short(named) != short(case.host.hostname) and not leads_here
    if is_elsewhere and sge.status("server") == "failed":
        yield Finding(
            kind="act-qmaster",
            severity=CRITICAL,
            title="Grid Engine: act_qmaster names the wrong host",
            cause=f"sge_qmaster runs here, but common/act_qmaster sends every command to {named}, where none answers.",
            advice=f"Check that no qmaster runs on {named}. Then write {case.host.hostname} into common/act_qmaster.",
            evidence=[evidence("common/act_qmaster", named)],
            certainty=REPRODUCED,
            scheduler="gridengine",
        )


def _ambiguous(case: Case) -> Iterator[Finding]:
    sge = case.host.section("gridengine", "server")
    policy = Policy(sge)
    for queue in dict.fromkeys(one.queue for one in policy.instances if "c" in one.state):
        nodes = [node for one in policy.instances if one.queue == queue and "c" in one.state for node in one.nodes]
        settings = [f"{key} {value}" for key, value in policy.queues.get(queue, {}).items() if value.count("[@") > 1]
        yield Finding(
            kind="ambiguous",
            subject=about(NODE, nodes),
            severity=WARNING,
            title="Grid Engine: a queue gives a host two values for one setting",
            cause=sentences(
                f"{queue} takes no jobs on {fold(nodes)} (state c). Such a host is in two host groups, and the queue "
                "has a value for each.",
                f"The queue has {some(settings, 2)}." if settings else "",
            ),
            advice=filled(
                "`qstat -f -explain c` names the setting. Take the host out of one group, or give it a value of its "
                "own with `qconf -mq {queue}`.",
                {"queue": queue},
            ),
            evidence=[evidence(f"qconf -sq {queue}", setting) for setting in settings[:2]],
            certainty=REPRODUCED,
            scheduler="gridengine",
        )
        break
    raise NotApplicable


CAUSES = (
    Edge(effect="queue-error-state", causes=("config-invalid:ambiguous",), scope=Scope.SUBJECT),
    *(
        Edge(effect=effect, causes=("cluster-server-disagreement:act-qmaster",))
        for effect in ("daemon-down:message", "server-unreachable:message", "unknown:failed")
    ),
    Edge(
        effect="name-address-mismatch:message", causes=("cluster-name-disagreement:node-address",), scope=Scope.SERVER
    ),
)
ADDITIONS = (
    Addition(rule="config-invalid", checks=(_ambiguous,)),
    Addition(rule="cluster-server-disagreement", checks=(_names_another_master,)),
    Addition(rule="scheduling-disabled", checks=(_not_scheduling,)),
    Addition(rule="name-address-mismatch", checks=(_reverse_name,)),
)
