"""Why a host is missing from the pool, where no daemon's log says so."""

import collections
from collections.abc import Iterator

from .....module_utils._system.hosts_file import short
from ...._judge.causes import Edge, Scope
from ...._judge.finding import CRITICAL, NODE, REPRODUCED, WARNING, Finding, about
from ...._judge.rule import Addition, Case
from ...._model import messages
from ...._model.answers import NotApplicable
from ...._model.host import is_loopback
from ...._model.records import Evidence, evidence
from ...._model.section import Section
from ...._model.words import some
from ..influences import knob_of, of_knobs, place_of, value_of
from ..pool import Pool, logged, runs, settings_of

_LIFETIME_SECONDS = 900


def _refuses_to_start(case: Case) -> Iterator[Finding]:
    condor = case.host.section("htcondor")
    warning = condor.get("tool_start", {}).get("warning", "")
    known = messages.in_text(condor, messages.Origin.QUERY, "condor_config_val", warning) if warning else []
    for message in [one for one in known if one.known.rule == "config-invalid"][:1]:
        named = [one for one in of_knobs(condor) if knob_of(one) in warning][:1]
        yield Finding(
            kind="tool-warns",
            severity=CRITICAL if condor.dead_daemons() and condor.roles != ["node"] else WARNING,
            title=f"HTCondor: {message.known.title or 'a setting keeps the daemons from starting'}",
            cause=f"{message.fill(message.known.meaning)} The tools only warn of it, but no daemon can start.",
            advice=" ".join([*(f"It is set in {place_of(one)}." for one in named), message.fill(message.known.advice)]),
            evidence=[evidence(condor.source("tool_start"), warning)],
            certainty=REPRODUCED,
            scheduler="htcondor",
        )
    for gate in (one for one in of_knobs(condor) if knob_of(one) in ("START_MASTER", "START_DAEMONS")):
        if condor.dead_daemons() and value_of(gate).lower() == "false":
            yield Finding(
                kind="start-forbidden",
                severity=WARNING,
                title="HTCondor: a setting keeps the daemons from starting",
                cause=f"With {gate.shown}, the master starts no daemon.",
                advice=f"Remove it from {place_of(gate)}. Then restart HTCondor here.",
                evidence=[evidence(gate.source, gate.shown, gate.line)],
                certainty=REPRODUCED,
                scheduler="htcondor",
            )
    raise NotApplicable


def _name_of(condor: Section) -> str:
    return str(condor.get("tool_start", {}).get("full_hostname", ""))


def _by_own_name(pool: Pool) -> dict[str, Section]:
    return {_name_of(one): one for one in pool.members if short(one.host.hostname) == short(_name_of(one))}


def _borrowed_name(case: Case) -> Iterator[Finding]:
    """A collector keeps one ad for each name, so two hosts of one name overwrite each other."""
    condor = case.host.section("htcondor", "node", "submit")
    pinned, name = condor.get("config", {}).get("network_hostname"), _name_of(condor)
    if pinned and short(name) != short(case.host.hostname):
        pool = Pool.of(case.cluster, condor)
        if owner := case.cluster.once(("own names", pool.server), lambda: _by_own_name(pool)).get(name):
            yield Finding(
                kind="borrowed-name",
                subject=about(NODE, [case.host.hostname]),
                severity=WARNING,
                title="HTCondor: this host has another host's name",
                cause=f"NETWORK_HOSTNAME is {name} here, which is the name of {owner.host.name}. Both count as "
                "one host in the pool.",
                advice=f"Correct line {pinned['line']} of {pinned['source']}. Then restart HTCondor here.",
                evidence=[evidence(pinned["source"], f"NETWORK_HOSTNAME = {pinned['text']}", pinned["line"])],
                scheduler="htcondor",
            )
    raise NotApplicable


def _forgotten_between_updates(case: Case) -> Iterator[Finding]:
    condor = case.host.section("htcondor", "node")
    server, interval = condor.upstream(case.cluster), condor.get("knobs", {}).get("UPDATE_INTERVAL", "")
    if server and server.get("site_settings") and runs(condor, "condor_startd") and interval.isdecimal():
        setting = settings_of(server).get("CLASSAD_LIFETIME")
        lifetime = setting.number if setting else _LIFETIME_SECONDS
        if lifetime and lifetime < int(interval):
            yield Finding(
                kind="ad-expires",
                subject=about(NODE, [case.host.hostname]),
                severity=WARNING,
                title="HTCondor: the collector forgets nodes between their updates",
                cause=f"UPDATE_INTERVAL is {interval} s here, and CLASSAD_LIFETIME on {server.host.hostname} is "
                f"{lifetime:g} s. So this node drops out of the pool again and again.",
                advice="Make CLASSAD_LIFETIME three times UPDATE_INTERVAL. The defaults are 900 and 300.",
                evidence=[evidence(case.host.hostname, f"UPDATE_INTERVAL = {interval}")]
                + ([setting.evidence] if setting else []),
                scheduler="htcondor",
            )
    raise NotApplicable


def _manager_on_loopback(case: Case) -> Iterator[Finding]:
    condor = case.host.section("htcondor", "node", "submit")
    for name in condor.servers[:1] if "server" not in condor.roles else ():
        addresses, servers = case.host.resolves(name), case.cluster.servers_named("htcondor", name)
        has_failed = any("update to <127." in line["text"] for line in logged(condor, "errors", 0).values())
        if servers and addresses and all(map(is_loopback, addresses)) and has_failed:
            yield Finding(
                kind="manager-on-loopback",
                subject=about(NODE, [case.host.hostname]),
                severity=WARNING,
                title="HTCondor: the central manager's name leads to this host itself",
                cause=f"Here, {name} resolves to {addresses[0]}. So the daemons send their updates to this host, and "
                f"not to {servers[0].host.name}.",
                advice=f"Correct the line for {name} in /etc/hosts here, and run `condor_reconfig`.",
                evidence=[evidence(f"getent ahosts {name}", addresses[0])],
                scheduler="htcondor",
            )
    raise NotApplicable


def _without_dns(case: Case) -> Iterator[Finding]:
    """With NO_DNS, only a name that spells an address resolves, whatever DNS and /etc/hosts say."""
    condor = case.host.section("htcondor", "node", "submit")
    hits = condor.get("log", {}).get("hits", {}).get("condor-unknown-host")
    is_off = condor.get("knobs", {}).get("NO_DNS", "").lower() == "true"
    started = max((one.started or 0 for one in condor.daemons()), default=0)
    if is_off and hits and (hits["last"] or 0) > max(started, case.host.now - _LIFETIME_SECONDS):
        yield Finding(
            kind="no-dns",
            subject=about(NODE, [case.host.hostname]),
            severity=WARNING,
            title="HTCondor: with NO_DNS, this host cannot resolve the name of another",
            cause=f"NO_DNS is true here, so HTCondor looks no name up. Its central manager is {some(condor.servers)}.",
            advice="Remove NO_DNS, or give CONDOR_HOST as an address. Then restart HTCondor here.",
            evidence=[evidence(line["source"], line["text"]) for line in hits["lines"][:1]],
            scheduler="htcondor",
        )
    raise NotApplicable


def _failed_updates(condor: Section) -> list[Evidence]:
    errors = logged(condor, "errors", condor.host.now - _LIFETIME_SECONDS).values()
    return [line for line in errors if "update to" in line["text"]]


def _names_no_manager(case: Case) -> Iterator[Finding]:
    """The host that it names was audited and has no collector, while another has one."""
    condor = case.host.section("htcondor", "node", "submit")
    managers, setting = case.cluster.sections(condor.name, "server"), settings_of(condor).get("CONDOR_HOST")
    if not (managers and setting and len(condor.servers) == 1 and _failed_updates(condor)):
        raise NotApplicable
    by_name = case.cluster.once("condor hosts", lambda: _by_label(case.cluster.sections(condor.name)))
    named = by_name.get(short(condor.servers[0]))
    is_that_host = named and case.host.reaches(named.host, condor.servers[0])
    # One that names itself too is a manager that has lost its collector.
    is_a_manager = named and ("server" in named.roles or short(named.host.hostname) in map(short, named.servers))
    if named and is_that_host and not is_a_manager:
        yield Finding(
            kind="no-manager",
            subject=about(NODE, [case.host.hostname]),
            severity=WARNING,
            title="HTCondor: this host reports to a host that is no central manager",
            cause=f"{setting} comes from {setting.source}. {named.host.name} runs no collector, and "
            f"{managers[0].host.name} does.",
            advice="Correct that line, or move the file away if it is an old copy: HTCondor reads nearly every file "
            "in config.d. Then run `condor_reconfig`.",
            evidence=[setting.evidence, *_failed_updates(condor)[:1]],
            scheduler="htcondor",
        )
    raise NotApplicable


def _by_label(sections: list[Section]) -> dict[str, Section]:
    return {short(one.host.hostname): one for one in sections}


def _is_a_stray(case: Case, condor: Section) -> bool:
    """Another host has a collector, and nobody else takes this one for the central manager."""

    def count() -> collections.Counter[str]:
        return collections.Counter(short(name) for one in case.cluster.sections(condor.name) for name in one.servers)

    is_alone = case.cluster.once("named as manager", count)[short(case.host.hostname)] == 1
    return is_alone and bool(case.cluster.sections(condor.name, "server"))


def _no_collector(case: Case) -> Iterator[Finding]:
    """Without COLLECTOR in DAEMON_LIST, nothing else marks this host as the central manager."""
    condor = case.host.section("htcondor")
    is_manager = [short(name) for name in condor.servers] == [short(case.host.hostname)]
    failed = _failed_updates(condor)
    roles = settings_of(condor).get("DAEMON_LIST")
    is_unlisted = "server" not in condor.roles and not (roles and "COLLECTOR" in roles.text.upper())
    if is_manager and failed and is_unlisted and runs(condor, "condor_master") and not _is_a_stray(case, condor):
        yield Finding(
            kind="no-collector",
            severity=CRITICAL,
            title="HTCondor: the central manager runs no collector",
            cause=f"The configuration names this host as the central manager, and {roles or 'DAEMON_LIST'} lacks "
            "COLLECTOR. So no daemon can report, and no job is matched.",
            advice="If this is the central manager, add COLLECTOR to DAEMON_LIST and restart HTCondor here. Otherwise "
            "set CONDOR_HOST to the host that is.",
            evidence=[*([roles.evidence] if roles else []), *failed[:1]],
            certainty=REPRODUCED,
            scheduler="htcondor",
        )
    raise NotApplicable


_APART = "cluster-server-disagreement"
ADDITIONS = (
    Addition(rule="config-invalid", checks=(_refuses_to_start,)),
    Addition(rule="nothing-can-run", checks=(_no_collector,)),
    Addition(
        rule=_APART,
        checks=(_borrowed_name, _forgotten_between_updates, _manager_on_loopback, _names_no_manager, _without_dns),
    ),
)
_HIDING = (f"{_APART}:borrowed-name", f"{_APART}:ad-expires", f"{_APART}:manager-on-loopback", f"{_APART}:no-dns")
CAUSES = (
    Edge(effect="server-unreachable:message", causes=("nothing-can-run:no-collector",)),
    Edge(effect="server-unreachable:message", causes=(f"{_APART}:manager-on-loopback", f"{_APART}:no-manager")),
    *(
        Edge(effect=effect, causes=_HIDING, scope=Scope.SUBJECT)
        for effect in ("node-down:unlisted", "job-request-unsatisfiable:unmet-condition")
    ),
    *(
        Edge(effect=effect, causes=(f"{_APART}:ad-expires",), scope=Scope.MEMBER)
        for effect in ("nothing-can-run:no-nodes", "jobs-stalled:unexplained")
    ),
)
