"""A host that calls its peers from another address than the one that its name leads to."""

import collections
import functools
import re
from collections.abc import Iterator

from ...module_utils._system.hosts_file import short
from .._judge.causes import Edge, Scope
from .._judge.finding import NODE, WARNING, Finding, about
from .._judge.rule import Addition, Case
from .._model.answers import NotApplicable
from .._model.cluster import Cluster
from .._model.flow import Flow
from .._model.records import Evidence, evidence
from .._model.section import Section
from .._model.words import some

_RULE, _KIND = "name-address-mismatch", "other-address"
_RECENT_SECONDS, _HOSTS = 600, "/etc/hosts"
_REFUSED = re.compile(r"(?i)bad (?:attempt|connect)|not trusted|unauthorized (?:host|address|port)|unknown host")


def _lines_of(section: Section) -> Iterator[tuple[float, str]]:
    errors = (one for own in section.get("last_errors", {}).values() for one in own)
    known = (line for hits in section.get("log", {}).get("hits", {}).values() for line in hits["lines"])
    return ((one["time"] or 0, one["text"]) for one in (*errors, *known))


def _refused_addresses(cluster: Cluster, server: Section) -> dict[str, tuple[float, Evidence]]:
    """Each with the newest line that turns it away."""
    lines = sorted((*line, one.host.name) for one in cluster.members(server) for line in _lines_of(one))
    # Such as that of a bridge for containers.
    holders = collections.Counter(address for one in cluster.members(server) for address in one.host.addresses())
    return {
        address: (time, evidence(f"a log on {host}", text))
        for time, text, host in lines
        if time > server.host.now - _RECENT_SECONDS and _REFUSED.search(text)
        for address in re.findall(r"\b\d+\.\d+\.\d+\.\d+\b", text)
        if holders[address] == 1
    }


def _other_address(case: Case) -> Iterator[Finding]:
    host = case.host
    named = [address for address in host.resolves(host.hostname) if address in host.addresses()]
    others = [address for address in host.addresses() if address not in named]
    for section in (one for one in host.schedulers.values() if one.roles == ["node"] and named and others):
        flow = Flow.of(case.cluster, section)
        refused = case.cluster.once(
            ("refused", flow.server), functools.partial(_refused_addresses, case.cluster, flow.server)
        )
        since = flow.last_ran_on([host.hostname])
        for address in [one for one in others if one in refused and refused[one][0] >= since][:1]:
            yield Finding(
                kind=_KIND,
                subject=about(NODE, [host.hostname]),
                severity=WARNING,
                title=f"{section.product}: a node calls from an address that its name does not have",
                cause=f"This host's name leads to {some(named)}. It has the address {address} too, and calls from "
                "that one, which the other daemons turn away.",
                advice="`ip route get` with the server's address shows the source. Correct the route, or make the "
                "node's name lead to that address on all hosts.",
                evidence=[refused[address][1]],
                scheduler=section.name,
            )
    raise NotApplicable


def _node_labels(server: Section) -> set[str]:
    return set(map(short, server.get("nodes", {}).get("names", ())))


def _old_address(case: Case) -> Iterator[Finding]:
    """A server looks its nodes up when it starts."""
    host = case.host
    for section in (one for one in host.schedulers.values() if one.roles == ["node"]):
        server = section.upstream(case.cluster)
        if not (server and server.misses(case.cluster, section)):
            continue
        # A server that calls the node by another name does not know this address, new or old.
        labels = case.cluster.once(("node labels", server), functools.partial(_node_labels, server))
        if labels and short(host.hostname) not in labels:
            continue
        refused = case.cluster.once(("refused", server), functools.partial(_refused_addresses, case.cluster, server))
        known = [server.host.resolves(name) for name in (host.hostname, host.canonical(host.hostname))]
        edited = max(
            (one["changed"] for one in server.host.system.get("changed_files", []) if one["path"] == _HOSTS), default=0
        )
        started = min((one.started or 0 for one in server.daemons() if one.pids), default=0)
        own = [one for one in host.addresses() if one in refused and any(one in addresses for addresses in known)]
        if own and edited > started > 0:
            yield Finding(
                kind="old-address",
                subject=about(NODE, [host.hostname]),
                severity=WARNING,
                title=f"{section.product}: the server seems to keep a node's old address",
                cause=f"On the server, this host's name leads to {own[0]}, and yet the server turns that address away. "
                f"Its {_HOSTS} was changed after its start, and it looks nodes up only then.",
                advice=f"If the node's address has changed, restart the server on {server.host.name}.",
                evidence=[refused[own[0]][1]],
                scheduler=section.name,
            )
    raise NotApplicable


ADDITIONS = (Addition(rule=_RULE, checks=(_other_address, _old_address)),)
_BOTH = (f"{_RULE}:{_KIND}", f"{_RULE}:old-address")
CAUSES = (
    Edge(effect=f"{_RULE}:message", causes=_BOTH, scope=Scope.MEMBER),
    *(Edge(effect=effect, causes=_BOTH, scope=Scope.SUBJECT) for effect in ("node-down:lost", "jobs-fail-on-arrival")),
)
