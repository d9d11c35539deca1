"""Taking a node that swallows jobs out of service, and putting back only those that we took out."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ...module_utils._system.controls import DISABLED, ENABLED, MARK, NODE
from ...module_utils._system.hosts_file import short
from ...module_utils._system.state_change import most_nodes_out
from .._judge.finding import CONTAINMENT, INFO, Finding, Fix
from .._judge.rule import Case, Cure
from .._model.flow import Flow
from .._model.section import Section
from .._model.words import counted
from .cures import names_in, section_of, state_fix

_FAILING, _NEEDS = "jobs-fail-on-arrival", "job-needs-unmet"
_ON_A_NODE = (_NEEDS, "job-launch-failure", "hook-failure", "user-lookup-failure", "spool-disk-full", "host-hung-mount")


def _faults_of(case: Case, server: Section, node: str) -> list[Finding]:
    """What the audit found on the node itself."""
    member = case.cluster.node(server, node)
    found = (one for rule in _ON_A_NODE for one in case.failures(rule, member.host)) if member else ()
    return [one for one in found if one.severity != INFO]


def _is_fatal(case: Case, fault: Finding) -> bool:
    """Whether no job can run on a node with this fault."""
    remedies = case.host.catalogue[fault.scheduler].remedies if fault.scheduler else None
    return bool(remedies and fault.rule == _NEEDS and fault.kind.rpartition("/")[2] in remedies.vital_needs)


class _Nodes:
    """One server's nodes, sorted once for all findings. The names are from its list, and not from its history."""

    def __init__(self, case: Case, flow: Flow) -> None:
        nodes, hosts = flow.nodes or [], (member.host for member in case.cluster.members(flow.server))
        failing = {short(name) for host in hosts for one in case.failures(_FAILING, host) for name in names_in(one)}
        faults = {node.name: _faults_of(case, flow.server, node.name) for node in nodes if node.takes_jobs}
        # By their short names, those in service that fail jobs, or must.
        self.swallowing: dict[str, list[str]] = {}
        for name, found in faults.items():
            if short(name) in failing or any(_is_fatal(case, one) for one in found):
                self.swallowing.setdefault(short(name), []).append(name)
        others = [name for name in faults if name not in self.swallowing.get(short(name), ())]
        self.count = len(nodes)
        self.out_afterwards = len(faults) - len(others) + sum(MARK in one.note and not one.takes_jobs for one in nodes)
        self.last_ran_elsewhere = max((flow.last_ran_on([name]) for name in others), default=-math.inf)
        self.is_one_well = any(case.cluster.node(flow.server, name) and not faults[name] for name in others)


def _too_many(case: Case, nodes: _Nodes, more: int = 0) -> str:
    most = most_nodes_out(nodes.count, _percent(case))
    reason = f"at most {counted(most, 'node')} of {nodes.count} may be taken out of service, by most_out_percent"
    return reason if nodes.out_afterwards + more > most else ""


def _percent(case: Case) -> float:
    return case.thresholds[_FAILING]["most_out_percent"]


def take_out_unfit(case: Case, server: Section, names: Sequence[str]) -> Iterator[Fix | str]:
    """For nodes in service that a scheduler's own cure has shown to fail jobs where others would not."""
    flow = Flow.of(case.cluster, server)
    nodes = case.cluster.once(("nodes to contain", flow.server), lambda: _Nodes(case, flow))
    if names and (reason := _too_many(case, nodes, sum(short(name) not in nodes.swallowing for name in names))):
        yield reason
        return
    for name in names:
        yield server.scheduler.remedies.taking_out(case.cluster, server, _fence(server, name, _percent(case)))


def _take_out(case: Case, section: Section, named: Iterable[str], since: float) -> Iterator[Fix | str]:
    """`since` is when those nodes began to fail jobs."""
    flow = Flow.of(case.cluster, section)
    nodes = case.cluster.once(("nodes to contain", flow.server), lambda: _Nodes(case, flow))
    leaving = [name for label in dict.fromkeys(map(short, named)) for name in nodes.swallowing.get(label, ())]
    if not leaving:
        return
    percent = _percent(case)
    if reason := _too_many(case, nodes):
        yield reason
        return
    for name in leaving:
        faults = _faults_of(case, flow.server, name)
        if any(fix.stage != CONTAINMENT for one in faults for fix in one.fixes):
            continue
        if nodes.last_ran_elsewhere >= since or (faults and nodes.is_one_well):
            yield section.scheduler.remedies.taking_out(case.cluster, flow.server, _fence(flow.server, name, percent))
        else:
            yield f"nothing shows that jobs would fare better on other nodes than on {name}"


def _take_out_failing(case: Case, finding: Finding) -> Iterator[Fix | str]:
    section = section_of(case, finding)
    failures = Flow.of(case.cluster, section).failures(section)
    since = max((one.first for one in failures if one.node in names_in(finding)), default=case.host.now)
    users = {user for one in failures if one.node in names_in(finding) for user in one.users}
    if users and _fail_everywhere(case, section, users):
        yield "those users' accounts have the same fault on every audited node"
    else:
        yield from _take_out(case, section, names_in(finding), since)


def _fail_everywhere(case: Case, section: Section, users: set[str]) -> bool:
    """Whether each audited node has found a fault in the home or the shell of each of them."""
    members = case.cluster.members(Flow.of(case.cluster, section).server)
    troubled = [one.host.system.get("accounts", {}).get("by_user", {}) for one in members if "node" in one.roles]
    return len(troubled) > 1 and all(users <= set(by_user) for by_user in troubled)


def _take_out_broken(case: Case, finding: Finding) -> Iterator[Fix | str]:
    if _is_fatal(case, finding):
        yield from _take_out(case, section_of(case, finding), [case.host.hostname], case.host.now)


def _fence(server: Section, node: str, percent: float) -> Fix:
    fix = state_fix(
        "take-out",
        server,
        setting=f"node {node}",
        old=ENABLED,
        cost="The node takes no new jobs until it is put back. Its running jobs go on.",
        object=NODE,
        names=[node],
        state=DISABLED,
        note="jobs failed here as soon as they started",
        max_percent=percent,
    )
    return replace(fix, stage=CONTAINMENT, waits_for="the node's repair")


def _put_back(case: Case, finding: Finding) -> Iterator[Fix | str]:
    server = section_of(case, finding)
    for node in server.nodes().records:
        if node.name in names_in(finding) and node.note.startswith(MARK):
            faults = _faults_of(case, server, node.name)
            if not case.cluster.node(server, node.name):
                yield f"{node.name} was not audited"
            elif faults:
                yield f"{faults[0].rule} still fails on {node.name}"
            else:
                cost = "If the node has not been repaired, it fails jobs again."
                setting = f"node {node.name}"
                yield state_fix(
                    "put-back",
                    server,
                    setting=setting,
                    old=DISABLED,
                    cost=cost,
                    object=NODE,
                    names=[node.name],
                    state=ENABLED,
                )


CURES = (
    Cure(name="take-out", finding=_FAILING, offer=_take_out_failing, disregards=lambda cause: True),
    Cure(name="take-out", finding=_NEEDS, offer=_take_out_broken, disregards=lambda cause: True),
    Cure(name="put-back", finding="node-down:offline", offer=_put_back),
)
