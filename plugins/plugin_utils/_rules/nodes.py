"""Nodes and queues that are down, in error or switched off."""

import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from ...module_utils._system.hosts_file import short
from .._judge.causes import Edge, Scope
from .._judge.finding import CRITICAL, INFERRED, INFO, NODE, QUEUE, REPRODUCED, WARNING, Finding, about, impact
from .._judge.rule import Case, Rule
from .._model.answers import CannotTell, NotApplicable
from .._model.host import Host, is_loopback
from .._model.known_messages import filled
from .._model.records import Evidence, Listing, Node, NodeState, Queue, evidence
from .._model.section import Section
from .._model.words import counted, fold, sentences, some
from .flow import waits_on
from .messages import from_messages, from_pasted_messages

T = TypeVar("T")

_SHOWN = 10
_WHY_LOST = "The daemon there does not report. Usually it is not running. Otherwise it cannot reach the server."


def _listings(case: Case, ask: Callable[[Section], Listing[T]]) -> Iterator[tuple[Section, Listing[T]]]:
    is_listed = False
    for section in case.host.schedulers.values():
        with contextlib.suppress(NotApplicable):
            yield section, ask(section)
            is_listed = True
    if not is_listed:
        raise NotApplicable


def _states(source: str, records: Iterable[Node | Queue]) -> list[Evidence]:
    """One line for each state and note, however many share it."""
    alike: dict[str, list[str]] = {}
    for one in records:
        alike.setdefault(": ".join(filter(None, [one.shown_state, one.note])), []).append(one.name)
    lines = [f"{some(names) if '@' in names[0] else fold(names)}: {why}" for why, names in alike.items()]
    return [evidence(source, line) for line in lines[:_SHOWN]]


def _troubled_nodes(case: Case) -> Iterator[Finding]:
    for section, nodes in _listings(case, lambda section: section.nodes()):
        for state in (NodeState.LOST, NodeState.OFFLINE, NodeState.AILING):
            troubled = [node for node in nodes.records if node.state is state]
            if troubled:
                yield _node_finding(case, section, nodes, troubled)


def _waited_for(case: Case, section: Section, nodes: list[Node]) -> list[Node]:
    """Those without which a waiting job can never start, unless the job's own finding quotes their note."""
    waits = waits_on(case.cluster, section) if section.status("workload") == "ok" else []
    said = {name: one.cause for _, one in waits if one.kind == "nodes-out-of-service" for name in one.nodes}
    return [node for node in nodes if node.name in said and not (node.note and node.note in said[node.name])]


def _without_daemons(case: Case, server: Section) -> set[str]:
    """The audited hosts that run nothing of this scheduler, and have no log that would make that a finding there."""

    def is_bare(host: Host) -> bool:
        own = host.schedulers.get(server.name)
        return not (host.offline or host.system.data.get("processes_hidden") or (own and own.daemons()))

    hosts = case.cluster.hosts.values()
    return case.cluster.once(("bare", server.name), lambda: {short(one.hostname) for one in hosts if is_bare(one)})


def _missing_mount(case: Case, server: Section, bare: list[str]) -> str:
    """A scheduler's programs and configuration are often on a share, without which no daemon starts."""
    labels = {short(name) for name in bare}
    for host in (one for one in case.cluster.hosts.values() if short(one.hostname) in labels):
        # Where the scheduler's files were found, such a line is more likely one that nothing needs any more.
        if server.name not in host.schedulers and (folders := host.system.get("unmounted", [])):
            return f"On {host.hostname}, /etc/fstab lists {some(folders)}, which is not mounted. That may be why."
    return ""


def _node_finding(case: Case, section: Section, nodes: Listing[Node], troubled: list[Node]) -> Finding:
    state, names = troubled[0].state, fold(node.name for node in troubled)
    if state is NodeState.LOST:
        out_of_service = sum(node.state in (NodeState.LOST, NodeState.OFFLINE) for node in nodes.records)
        severity = CRITICAL if out_of_service == nodes.total else WARNING
        title, advice = "nodes are down", section.advice_on_lost_node
        bare = [node.name for node in troubled if short(node.name) in _without_daemons(case, section)]
        cause = sentences(
            f"The server has lost {len(troubled)} of {counted(nodes.total, 'node')}: {names}.",
            _WHY_LOST if case.host.offline else "",
            f"The audit reached {fold(bare)}, where no daemon of {section.product} runs." if bare else "",
            _missing_mount(case, section, bare),
            section.why_lost(troubled),
        )
    elif state is NodeState.OFFLINE:
        needed, silent = _waited_for(case, section, troubled), [node.name for node in troubled if node.is_silent]
        severity = WARNING if needed or len(troubled) == nodes.total else INFO
        title, advice = "nodes are offline", section.advice_on_offline_node
        cause = sentences(
            f"An administrator, a hook or a health check took {names} out of service.",
            f"The server does not hear from {fold(silent)} either." if silent else "",
            f"Waiting jobs cannot run without {fold(node.name for node in needed)}." if needed else "",
            *(f'The note on {node.name} says: "{node.note}".' for node in needed[:1] if node.note),
        )
    else:
        severity, title, advice = WARNING, "nodes report an error", section.advice_on_ailing_node
        cause = f"The server still hears from {names}, but the node's daemon or its health check reports an error."
    return Finding(
        kind=state.value,
        subject=about(NODE, (node.name for node in troubled)),
        severity=severity,
        title=f"{section.product}: {title}",
        cause=cause,
        advice=filled(advice, {"node": troubled[0].name}),
        evidence=_states(nodes.source, troubled),
        impact=impact(cores=sum(node.cores for node in troubled)),
        certainty=INFERRED if state is NodeState.AILING else REPRODUCED,
        scheduler=section.name,
    )


def _unlisted_node(case: Case) -> Iterator[Finding]:
    """A node's daemon runs, and its server does not know the node."""
    for section in case.host.schedulers.values():
        server = case.cluster.server_of(section)
        if server and (known_as := _former_name(case, section, server)):
            yield _renamed(case, section, server, known_as)
        elif server and section.data.get("daemons") and _is_unlisted(case, section, server):
            section.require_time_to_report(server)
            label, refusals = short(case.host.hostname), section.refusals_by(case.cluster, server)
            yield Finding(
                kind="unlisted",
                subject=about(NODE, [case.host.hostname]),
                severity=WARNING,
                title=f"{section.product} runs here, but its server does not list this node",
                cause=sentences(
                    f"The server on {server.host.name} has no node named {label}, so it takes no part in the work.",
                    *(f"{line['source']} says: {line['text']}" for line in refusals[:1]),
                ),
                advice=filled(section.advice_on_unlisted_node, {"node": case.host.hostname}),
                evidence=[*refusals, evidence(server.host.name, f"no {label}")],
                scheduler=section.name,
            )
    raise NotApplicable


def _former_name(case: Case, section: Section, server: Section) -> str:
    """The lost node that has this host's address. A site may also list all its nodes by names on another network."""
    if not server.get("capacity") or server is section:
        return ""
    listed, unmatched = case.cluster.once(("listed", server), functools.partial(_listed_names, case, server))
    label = short(case.host.hostname)
    if label in listed or (unmatched and label != "localhost"):
        return ""
    # A login host may have been given the address of a retired node.
    if "node" not in section.roles and label != "localhost" and label in case.cluster.known_hosts(server):
        return ""
    lost = case.cluster.once(("lost by address", server), functools.partial(_lost_by_address, server))
    own = [address for address in case.host.addresses() if not is_loopback(address)]
    named = [name for address in own for name in lost.get(address, ()) if label not in short(name)]
    return named[0] if named and (label == "localhost" or len(case.cluster.silent_nodes(server)) < len(listed)) else ""


def _lost_by_address(server: Section) -> dict[str, list[str]]:
    lost: dict[str, list[str]] = {}
    for node in server.nodes().records:
        for address in server.host.resolves(node.name) if node.is_silent else ():
            lost.setdefault(address, []).append(node.name)
    return lost


def _renamed(case: Case, section: Section, server: Section, known_as: str) -> Finding:
    return Finding(
        kind="renamed",
        subject=about(NODE, [known_as]),
        severity=WARNING,
        title=f"{section.product}: a node has another host name than its server knows",
        cause=f"This host calls itself {case.host.hostname}. The server knows its address as the node {known_as}, "
        "which it has lost.",
        advice=filled(
            "Unless the new name is meant, run `hostnamectl set-hostname {node}`, check /etc/hostname, and restart "
            "the node's daemon.",
            {"node": known_as},
        ),
        evidence=[evidence(server.host.name, f"{known_as} is {some(server.host.resolves(known_as))}")],
        scheduler=section.name,
    )


def _is_unlisted(case: Case, section: Section, server: Section) -> bool:
    own_answer = section.is_unlisted(case.cluster, server)
    if own_answer is not None or not server.get("capacity") or "node" not in section.roles:
        return bool(own_answer)
    listed, unmatched = case.cluster.once(("listed", server), functools.partial(_listed_names, case, server))
    label = short(case.host.hostname)
    if label in listed:
        return False
    # A site may list its nodes by their names on another network.
    return not (any(label in name for name in unmatched) or (unmatched and unmatched == listed))


def _listed_names(case: Case, server: Section) -> tuple[set[str], set[str]]:
    """The short names of a server's nodes, and those of them that are up and are no audited host's."""
    nodes = server.nodes().records
    audited = {short(member.host.hostname) for member in case.cluster.members(server)}
    up = {short(node.name) for node in nodes if node.state is NodeState.UP}
    return {short(node.name) for node in nodes}, up - audited


def _logged_node_trouble(case: Case) -> Iterator[Finding]:
    """Where the nodes could be listed, their state now counts and not their past."""
    with contextlib.suppress(NotApplicable, CannotTell):
        if not case.host.offline and list(_listings(case, lambda section: section.nodes())):
            return
    yield from from_messages(case)


def _queues_in_error(case: Case) -> Iterator[Finding]:
    for section, queues in _listings(case, lambda section: section.queues()):
        broken = [queue for queue in queues.records if queue.in_error]
        if broken:
            nodes = [queue.node for queue in broken if queue.node]
            yield Finding(
                kind="error",
                subject=about(NODE, nodes) or about(QUEUE, (queue.name for queue in broken)),
                severity=CRITICAL if len(broken) == queues.total else WARNING,
                title=f"{section.product}: queues are in an error state",
                cause=f"No job starts in {some([queue.name for queue in broken])}. A job's failure was blamed on the "
                "node, or the queue's configuration is ambiguous. The state outlasts a reboot.",
                advice=filled(section.advice_on_queue_error, {"queue": broken[0].name, "node": broken[0].node}),
                evidence=_states(queues.source, broken),
                certainty=REPRODUCED,
                scheduler=section.name,
            )


def _pasted_queue_errors(case: Case) -> Iterator[Finding]:
    """A pasted listing holds the same messages, and has been read already."""
    with contextlib.suppress(NotApplicable):
        if any(_queues_in_error(case)):
            return
    yield from from_pasted_messages(case)


def _closed_queues(case: Case) -> Iterator[Finding]:
    for section, queues in _listings(case, lambda section: section.queues()):
        closed = [queue for queue in queues.records if not (queue.accepts_jobs and queue.starts_jobs)]
        hurts = [queue for queue in closed if queue.is_default or (queue.waiting and not queue.starts_jobs)]
        if closed:
            refusing = [queue.name for queue in closed if not queue.accepts_jobs]
            stopped = [queue.name for queue in closed if not queue.starts_jobs]
            yield Finding(
                kind="closed",
                subject=about(QUEUE, (queue.name for queue in closed)),
                severity=_severity_of_closing(case, is_all=len(closed) == queues.total, hurts=bool(hurts)),
                impact=impact(jobs=sum(queue.waiting for queue in closed if not queue.starts_jobs)),
                title=f"{section.product}: a queue is disabled or stopped",
                cause=sentences(
                    f"No job can be submitted to {some(refusing)}." if refusing else "",
                    f"No job starts in {some(stopped)}." if stopped else "",
                ),
                advice=section.advice_on_closed_queue((hurts or closed)[0]),
                evidence=_states(queues.source, closed),
                certainty=REPRODUCED,
                scheduler=section.name,
            )


def _severity_of_closing(case: Case, is_all: bool, hurts: bool) -> str:
    # Pasted text may show only some of the queues.
    if is_all and not case.host.offline:
        return CRITICAL
    return WARNING if is_all or hurts else INFO


RULES = (
    Rule(
        id="node-down",
        finds="a node is down or offline",
        checks=(_troubled_nodes, _unlisted_node, _logged_node_trouble),
    ),
    Rule(id="queue-error-state", finds="a queue is in an error state", checks=(_queues_in_error, _pasted_queue_errors)),
    Rule(id="queue-disabled", finds="a queue is disabled or stopped", checks=(_closed_queues, from_pasted_messages)),
)
_OF_A_WRONG_NAME = ("daemon-down", "name-address-mismatch", "host-name-loopback", "host-name-resolution")
CAUSES = (
    Edge(effect="node-down:lost", causes=("node-down:renamed",), scope=Scope.SUBJECT),
    *(Edge(effect=effect, causes=("node-down:renamed",)) for effect in _OF_A_WRONG_NAME),
)
