"""The nodes that a server points to, by the reason for which it does."""

import collections
import contextlib
import re
from collections.abc import Iterator, Sequence

from ...module_utils._system.hosts_file import short
from .._judge import engine
from .._judge.finding import FAIL, NODE
from .._model.answers import CannotTell, NotApplicable
from .._model.cluster import Cluster
from .._model.flow import Flow
from .._model.records import Node, NodeState
from .._model.section import Section
from .._model.workload import JobState
from .._schedulers.catalogue import RULES

# What a message calls the machine that it is about.
_MACHINES = (NODE, "host")


def sections_of(cluster: Cluster) -> list[Section]:
    return [section for host in cluster.hosts.values() for section in host.schedulers.values()]


def nodes_of(section: Section) -> list[Node]:
    with contextlib.suppress(NotApplicable, CannotTell):
        return section.nodes().records
    return []


def by_reason(cluster: Cluster) -> list[Sequence[str]]:
    """Names as the scheduler has them. A host may stand in several lists."""
    alike: dict[tuple[Section, str], list[str]] = collections.defaultdict(list)
    for section in sections_of(cluster):
        for name, reason in _pointed_to(cluster, section):
            # A note often holds a time, a job or the node's own name.
            alike[section, re.sub(r"\d+", "", reason.replace(short(name), ""))].append(name)
    findings = engine.judge(cluster, RULES, (), {}).findings
    named = [one.subject for one in findings if one.status == FAIL and one.subject and one.subject.type in _MACHINES]
    # A finding about many nodes lumps their reasons together, and would only add more of the commonest.
    listed = {short(name) for names in alike.values() for name in names}
    further = ([name for name in subject.names if short(name) not in listed] for subject in named)
    return [*filter(None, further), *alike.values()]


def _pointed_to(cluster: Cluster, section: Section) -> Iterator[tuple[str, str]]:
    """Each node with its reason."""
    yield from _failing_jobs(cluster, section)
    yield from _ending_jobs(section)
    yield from _out_of_service(section)
    yield from _broken_queues(section)
    yield from _waited_for(section)
    yield from _not_nodes(section)


def _failing_jobs(cluster: Cluster, section: Section) -> Iterator[tuple[str, str]]:
    """Also where they are too few for a finding. The node's own log may say more."""
    with contextlib.suppress(NotApplicable, CannotTell):
        yield from ((one.node, f"jobs: {one.why}") for one in Flow.of(cluster, section).failures(section) if one.node)
    for node, facts in section.get("history", {}).get("nodes", {}).items():
        if node and (facts.get("by_user") or facts.get("late_errors")):
            yield node, "a user's jobs"
    stranded = {job for one in section.get("workload", {}).get("groups", ()) for job in one["ids"]}
    places = section.get("history", {}).get("path_failures", {})
    yield from ((node, "a job's path") for job, node in places.items() if job in stranded)


def _ending_jobs(section: Section) -> Iterator[tuple[str, str]]:
    """Only the node knows whether a copy or a script holds them up."""
    ending = section.get("workload", {}).get("ending", {}).get("oldest", [])
    nodes = dict.fromkeys(node for job in ending for node in job["nodes"][:1])
    yield from ((node, "jobs are ending") for node in nodes)


def _out_of_service(section: Section) -> Iterator[tuple[str, str]]:
    for node in nodes_of(section):
        if node.state is not NodeState.UP or section.is_in_doubt(node):
            yield node.name, f"{node.state.value}, {node.shown_state}: {node.note}"


def _broken_queues(section: Section) -> Iterator[tuple[str, str]]:
    with contextlib.suppress(NotApplicable, CannotTell):
        yield from ((one.node, f"queue: {one.note}") for one in section.queues().records if one.in_error and one.node)


def _waited_for(section: Section) -> Iterator[tuple[str, str]]:
    """A job that does not run asks for the node by name."""
    with contextlib.suppress(NotApplicable, CannotTell):
        stuck = (job for job in section.jobs() if job.state is not JobState.RUNNING)
        words = {short(word) for job in stuck for word in re.findall(r"[\w.-]+", str(list(job.request.values())))}
        yield from ((node.name, "waited for") for node in nodes_of(section) if short(node.name) in words)


def _not_nodes(section: Section) -> Iterator[tuple[str, str]]:
    """Some servers drop a node whose daemon has died, and keep only the host."""
    working = {short(name) for name in (*(node.name for node in nodes_of(section)), *section.submit_hosts())}
    if section.get("capacity"):
        yield from ((name, "no node") for name in section.known_hosts() if short(name) not in working)
