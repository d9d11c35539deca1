"""Daemons that run, and are called on another port than they listen on, or through a firewall."""

from collections.abc import Iterator

from .....module_utils._system.hosts_file import short
from ...._judge.causes import Edge, Scope
from ...._judge.finding import CRITICAL, INFERRED, NODE, REPRODUCED, WARNING, Finding, about
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.records import evidence
from ...._model.section import Section
from ...._model.words import some

_BLOCKED = {"refused": "is refused", "silent": "gets no answer", "no-route": "finds no route, or is rejected"}
_FIREWALL = "Look at the firewall and the routes of both hosts, with `nft list ruleset`, `ip rule` and `ip route`."


def _ports(numbers: list[int]) -> str:
    return some(list(map(str, numbers)))


def _finding(case: Case, kind: str, cause: str, advice: str, seen: str) -> Finding:
    torque = case.host.section("torque")
    is_server = "server" in torque.roles
    return Finding(
        kind=f"wiring/{kind}",
        subject=None if is_server else about(NODE, [case.host.hostname]),
        severity=CRITICAL if is_server else WARNING,
        title=f"Torque: {'a port is blocked' if kind.startswith('blocked') else 'a port is wrong'}",
        cause=cause,
        advice=advice,
        evidence=[evidence("TCP", seen)],
        certainty=INFERRED if kind.startswith("blocked") else REPRODUCED,
        scheduler=torque.name,
    )


def _servers_port(case: Case) -> Iterator[Finding]:
    torque = case.host.section("torque", "server")
    ports = torque.get("ports", {})
    if torque.status("server") == "ok" or not ports.get("own") or ports.get("calls") in (None, *ports["own"]):
        raise NotApplicable
    cause = f"pbs_server listens on port {_ports(ports['own'])}, and the commands here call port {ports['calls']}."
    advice = "Compare the server's option -p with a port in server_name, and with the line for pbs in /etc/services."
    yield _finding(case, "server-port", cause, advice, f"pbs_server listens on {_ports(ports['own'])}")


def _mom_and_server(case: Case) -> tuple[Section, Section]:
    mom = case.host.section("torque", "node")
    server = case.cluster.server_of(mom)
    if not (server and mom.get("mom_ports")):
        raise NotApplicable
    return mom, server


def _way_to_the_server(case: Case) -> Iterator[Finding]:
    mom, server = _mom_and_server(case)
    own, listens = mom.get("mom_ports"), server.get("ports", {}).get("own")
    if not listens or server.status("server") != "ok" or "mom_servers" in mom.data and not _names_it(mom):
        raise NotApplicable
    head, port = server.host.name, own["calls"]
    if port not in listens:
        cause = f"The MoM calls port {port}, and pbs_server on {head} listens on port {_ports(listens)}."
        advice = "Correct the port in $pbsserver, server_name or /etc/services on this node, and restart pbs_mom."
        yield _finding(case, "calls-wrong-port", cause, advice, f"pbs_mom calls port {port}")
    elif own.get("knock") in _BLOCKED and case.host.reaches(server.host, mom.servers[0]):
        seen = f"A connection from here to port {port} of {head} {_BLOCKED[own['knock']]}"
        cause = f"{seen}, although pbs_server listens there. A firewall or a route is the likely cause."
        yield _finding(case, "blocked-to-server", cause, _FIREWALL, seen)
    raise NotApplicable


def _names_it(mom: Section) -> bool:
    return {short(name) for name in mom.get("mom_servers", {})} <= set(map(short, mom.servers))


def _way_to_the_mom(case: Case) -> Iterator[Finding]:
    mom, server = _mom_and_server(case)
    listens = mom.get("mom_ports")["own"]
    for name, knock in server.get("knocks", {}).items():
        if short(name) != short(case.host.hostname) or not listens or knock["answer"] not in _BLOCKED:
            continue
        head, port = server.host.name, knock["port"]
        if port not in listens:
            cause = f"The server calls this node on port {port}, and pbs_mom listens on {_ports(listens)}."
            advice = "Compare the node's mom_service_port on the server with the MoM's option -M and /etc/services."
            yield _finding(case, "mom-port", cause, advice, f"pbs_mom listens on {_ports(listens)}")
        elif not server.host.resolves(name) or server.host.reaches(case.host, name):
            seen = f"A connection from {head} to port {port} of {name} {_BLOCKED[knock['answer']]}"
            cause = f"{seen}, although pbs_mom listens there. A firewall or a route is the likely cause."
            yield _finding(case, "blocked-to-mom", cause, _FIREWALL, seen)
    raise NotApplicable


_WIRING = "server-unreachable:wiring"
ADDITIONS = (Addition(rule="server-unreachable", checks=(_servers_port, _way_to_the_server, _way_to_the_mom)),)
CAUSES = (
    *(
        Edge(effect=effect, causes=(_WIRING,), scope=Scope.SUBJECT)
        for effect in ("node-down:lost", "jobs-fail-on-arrival")
    ),
    *(
        Edge(effect=effect, causes=(_WIRING,), scope=Scope.MEMBER)
        for effect in ("server-unreachable:message", "daemon-down:message", "job-launch-failure:message")
    ),
    Edge(effect="node-down:message", causes=(_WIRING,)),
    Edge(effect="unknown:failed", causes=(_WIRING,)),
)
