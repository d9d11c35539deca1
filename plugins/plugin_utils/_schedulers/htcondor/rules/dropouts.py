"""A node that has run jobs, and no longer looks like a member of the pool."""

from collections.abc import Iterator

from .....module_utils._system.hosts_file import short
from ...._judge.finding import CRITICAL, NODE, REPRODUCED, WARNING, Finding, about
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.cluster import Cluster
from ...._model.flow import Flow
from ...._model.known_messages import filled
from ...._model.records import evidence
from ...._model.section import Section
from ...._model.words import some
from ..influences import knob_of, of_knobs

_WEEK_SECONDS = 7 * 86400


def _pool_of_its_own(case: Case) -> Iterator[Finding]:
    """Nobody else names this collector, and the jobs of another pool have run here lately."""
    condor, label = case.host.section("htcondor", "server"), short(case.host.hostname)
    if "node" not in condor.roles or case.cluster.members(condor) != [condor]:
        raise NotApplicable
    others = [one for one in case.cluster.sections(condor.name, "server") if len(case.cluster.members(one)) > 1]
    for server in others:
        last_ran = Flow.of(case.cluster, server).last_ran_on([label])
        roles = [one for one in of_knobs(condor) if knob_of(one) in ("DAEMON_LIST", "CONDOR_HOST")]
        new = [one for one in roles if one.changed >= last_ran > case.host.now - _WEEK_SECONDS]
        if new and server.get("server") and label not in case.cluster.known_hosts(server):
            yield Finding(
                kind="own-pool",
                subject=about(NODE, [case.host.hostname]),
                severity=WARNING,
                title="HTCondor: a node has become a pool of its own",
                cause=f"It ran jobs of the pool of {server.host.name}, and now reports only to a collector of its own. "
                f"{new[0].source} was changed since, and sets {some([knob_of(one) for one in new])}.",
                advice="Unless that is meant, correct that file. `use ROLE: Personal` has this effect. Then restart "
                "HTCondor here.",
                evidence=[evidence(one.source, one.shown, one.line) for one in new],
                scheduler="htcondor",
            )
    raise NotApplicable


def _part_in_the_pool(case: Case, condor: Section) -> str:
    """Of the daemons in its DAEMON_LIST, one that other hosts show to be meant."""
    listed = condor.get("knobs", {}).get("DAEMON_LIST", "").upper()
    called = case.cluster.once("collectors", lambda: _collectors_named(case.cluster))
    if "COLLECTOR" in listed and short(case.host.hostname) in called:
        return "COLLECTOR"
    has_had_jobs = condor.upstream(case.cluster) and Flow.of(case.cluster, condor).has_history_of(case.host.hostname)
    return "STARTD" if "STARTD" in listed and has_had_jobs else ""


def _collectors_named(cluster: Cluster) -> set[str]:
    """By the hosts that have no other collector. A standby may never have run."""
    members = (one for role in ("node", "submit") for one in cluster.sections("htcondor", role))
    return {short(one.servers[0]) for one in members if len(one.servers) == 1}


def _gone_without_a_log(case: Case) -> Iterator[Finding]:
    """With no daemon and no log, a member of the pool looks like a host that only has the tools."""
    condor = case.host.section("htcondor", "client")
    folder = condor.get("log_folder")
    if folder and (part := _part_in_the_pool(case, condor)):
        state = "has no log" if folder["exists"] else "does not exist, and no daemon starts without it"
        if folder.get("is_allowed") is False:
            state = f"belongs to {folder['owner']} with mode {folder['mode']}, so no daemon can write its log and start"
        host = "a node that has had jobs" if part == "STARTD" else "the central manager"
        yield Finding(
            kind="no-log",
            subject=about(NODE, [case.host.hostname]),
            severity=WARNING if part == "STARTD" else CRITICAL,
            title=f"HTCondor does not run on {host}",
            cause=f"DAEMON_LIST has {part}, and no daemon runs here. The LOG folder {folder['path']} {state}.",
            advice=filled("Make sure that `{path}` exists and belongs to condor. Then start HTCondor.", folder),
            evidence=[evidence(folder["path"], state)],
            certainty=REPRODUCED,
            scheduler="htcondor",
        )
    raise NotApplicable


ADDITIONS = (
    Addition(rule="daemon-down", checks=(_gone_without_a_log,)),
    Addition(rule="cluster-server-disagreement", checks=(_pool_of_its_own,)),
)
