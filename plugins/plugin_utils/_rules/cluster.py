"""What shows only when hosts are compared."""

import re
import statistics
from collections.abc import Iterator

from ...module_utils._system.hosts_file import short
from .._judge.finding import CRITICAL, INFO, WARNING, Finding, evidence
from .._judge.hosts import NotApplicable, Section
from .._judge.rule import Case, Rule
from .._judge.words import some
from .addressing import known_hosts
from .messages import from_messages


def _clock(case: Case) -> Iterator[Finding]:
    """Each host's offset from the controller is known only within the time that its audit took."""
    own = case.host.snapshot.get("clock_offset")
    if not own or not case.host.schedulers:
        raise NotApplicable

    def usual() -> list[float]:
        offsets = list(filter(None, (host.snapshot.get("clock_offset") for host in case.cluster.hosts.values())))
        # The controller's own clock breaks a tie, and alone it outvotes no host.
        offsets += [(0, 0)] * (len(offsets) % 2 == 0)
        return [statistics.median(bounds) for bounds in zip(*offsets, strict=True)]

    earliest, latest = case.cluster.once("usual clock", usual)
    ahead, behind = own[0] - latest, earliest - own[1]
    if max(ahead, behind) > case.limit("seconds"):
        difference = f"{max(ahead, behind):.0f} s {'ahead of' if ahead > 0 else 'behind'}"
        yield Finding(
            WARNING,
            "The clock differs from the other hosts'",
            f"It is at least {difference} them. Credentials expire early, and logs cannot be lined up.",
            "Check `chronyc tracking` or `timedatectl`. Drain a node before its clock is stepped.",
            [evidence("clock", f"{case.host.clock(case.host.snapshot['collected'])}, {difference} the median")],
        )


def _clients(case: Case) -> list[Section]:
    sections = [
        own
        for own in case.host.schedulers.values()
        if "server" not in own.roles and case.cluster.sections(own.name, "server")
    ]
    if not sections or case.host.offline:
        raise NotApplicable
    return sections


def _version(case: Case) -> Iterator[Finding]:
    for own in _clients(case):
        server = case.cluster.server_of(own)
        if server and own.version and server.version and own.version != server.version:
            # HTCondor is made to run with mixed releases.
            far = own.name != "htcondor" and own.version.split(".")[:2] != server.version.split(".")[:2]
            yield Finding(
                WARNING if far else INFO,
                f"{own.product} is another release than on its server",
                f"This host has {own.version}, and {server.host.name} has {server.version}.",
                "Install the server's release here, after draining the host.",
                [evidence(case.host.name, own.version), evidence(server.host.name, server.version)],
                scheduler=own.name,
            )


def _name(case: Case) -> Iterator[Finding]:
    for own in _clients(case):
        for name in own.servers:
            servers, resolved = case.cluster.servers_named(own.name, name), case.host.resolves(name)
            real = {address for server in servers for address in server.host.addresses()}
            if resolved and real and not any(case.host.reaches(server.host, name) for server in servers):
                yield Finding(
                    WARNING,
                    "The server's name leads elsewhere from this host",
                    f"Here {name} is {some(resolved)}, and {servers[0].host.name} has {some(sorted(real))}.",
                    "Unless that address is translated to the server's, correct /etc/hosts on this host, or its DNS.",
                    [evidence(f"getaddrinfo({name})", some(resolved))],
                    scheduler=own.name,
                )


def _misses(case: Case, server: Section, node: Section) -> bool:
    """Whether the server expects this node. One of that name which it hears from is another cluster's."""
    label = short(node.host.hostname)
    listed = known_hosts(case.cluster, server).get(label, set())
    if server.name == "htcondor":
        # A collector has no lost nodes. It keeps their last word for a while.
        return node.get("tool_start", {}).get("full_hostname") in listed
    return bool(listed) and label in case.cluster.once(("lost", server), lambda: _lost_hosts(server))


def is_lost(node: dict[str, str]) -> bool:
    """Of a PBS node: the server does not hear from it."""
    return bool(re.search("(?i)down|unknown|stale|unresolvable", node["state"]))


def _lost_hosts(server: Section) -> set[str]:
    if server.name == "gridengine":
        instances = server.get("queues", {}).get("troubled", {})
        return {short(name.partition("@")[2]) for name, one in instances.items() if "u" in one["state"]}
    return {short(name) for name, one in server.get("nodes", {}).get("troubled", {}).items() if is_lost(one)}


def _server(case: Case) -> Iterator[Finding]:
    for own in _clients(case):
        if "node" not in own.roles or not own.servers:
            continue
        listing = [server for server in case.cluster.sections(own.name, "server") if _misses(case, server, own)]
        named = [server for name in own.servers for server in case.cluster.servers_named(own.name, name)]
        reached = {address for name in own.servers for address in case.host.resolves(name)}
        if listing and not any(server in named or reached & set(server.host.addresses()) for server in listing):
            yield Finding(
                CRITICAL,
                "A node names another server than the one that lists it",
                f"{listing[0].host.name} has this node, and {own.product} here is set to {some(own.servers)}.",
                "Correct the server's name on this node and restart its daemon when it is drained, or remove the "
                "node from that server.",
                [evidence(own.data.get("home", ""), f"server: {some(own.servers)}")],
                scheduler=own.name,
            )


RULES = (
    Rule("cluster-clock-skew", "a host's clock differs from the others'", (_clock,), {"seconds": 60}),
    Rule("cluster-version-skew", "hosts run different releases", (_version, from_messages)),
    Rule("cluster-name-disagreement", "a server's name resolves differently on one host", (_name,)),
    Rule("cluster-server-disagreement", "a node names another server", (_server,)),
)
