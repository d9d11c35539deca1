"""Daemons that are down, frozen, overloaded or out of reach."""

from collections.abc import Iterator

from ...module_utils._system.hosts_file import short
from .._judge.finding import CRITICAL, DAEMON, INFO, REPRODUCED, WARNING, Finding, about
from .._judge.rule import ANSWER, Case, Rule
from .._model.answers import CannotTell, NotApplicable
from .._model.records import evidence
from .._model.section import Section
from .._model.words import sentences, some
from .messages import from_messages, from_pasted_messages

_SHORTEST_PROOF_SECONDS = 3


def _with(case: Case, key: str) -> list[Section]:
    sections = [section for section in case.host.schedulers.values() if section.data.get(key)]
    if not sections:
        raise NotApplicable
    return sections


def _not_running(case: Case) -> Iterator[Finding]:
    for section in _with(case, "expected"):
        dead = {daemon.name: daemon.last_logged or 0 for daemon in section.dead_daemons()}
        if not dead:
            continue
        if case.host.system.data.get("processes_hidden"):
            raise CannotTell("/proc hides other users' processes", "Run the audit with --become.")
        retired = case.host.now - max(dead.values()) > case.limit("retired_days") * 86400
        last_words = [line for name in dead for line in section.last_words(name)]
        yield Finding(
            kind="not-running",
            subject=about(DAEMON, dead),
            severity=INFO if retired else WARNING if section.roles == ["node"] else CRITICAL,
            title=f"{some(list(dead))} {'is' if len(dead) == 1 else 'are'} not running",
            cause=sentences(
                f"{section.product} is set up to run here, and has run before.",
                "It has been silent for long, so it may be retired." if retired else "",
                *(f'Its log says: "{line["text"]}".' for line in last_words[:1]),
            ),
            advice=sentences("Read the end of its log for the reason, then start it.", section.advice_on_starting),
            evidence=[
                evidence("/proc", f"no {name}; its log was last written {case.host.clock(written)}")
                for name, written in dead.items()
            ]
            + last_words,
            certainty=REPRODUCED,
            scheduler=section.name,
        )


def _not_responding(case: Case) -> Iterator[Finding]:
    unproven = []
    for section in _with(case, "daemons"):
        stopped = {pid: daemon.name for daemon in section.daemons() for pid in daemon.stopped_pids}
        unanswered = [section.data[probe] for probe in section.queries if section.status(probe) == "timeout"]
        silent = [
            evidence(outcome["source"], outcome["reason"])
            for outcome in unanswered
            if section.was_asked() and outcome["seconds"] >= _SHORTEST_PROOF_SECONDS
        ]
        if stopped:
            yield Finding(
                kind="frozen",
                subject=about(DAEMON, stopped.values()),
                severity=CRITICAL,
                title=f"{section.product} is frozen",
                cause=f"A signal or a debugger has stopped {some(sorted(set(stopped.values())))}. Its clients hang "
                "for minutes.",
                advice=f"Find out who stopped it. Then run `kill -CONT {' '.join(map(str, stopped))}`.",
                evidence=[
                    *(evidence(f"/proc/{pid}/status", f"{name} is stopped (state T)") for pid, name in stopped.items()),
                    *silent,
                ],
                certainty=REPRODUCED,
                scheduler=section.name,
            )
        elif silent:
            yield Finding(
                kind="silent",
                severity=CRITICAL,
                title=f"{section.product} does not answer",
                cause="The daemon runs, and did not answer in time. It is overloaded, or waits for a disk, a hook or a "
                "name lookup.",
                advice="`top -H -p PID` shows whether it computes or waits, and `strace -f -p PID` what for. Do not "
                "restart it before you know.",
                evidence=silent,
                certainty=REPRODUCED,
                scheduler=section.name,
            )
        else:
            unproven += unanswered
    if unproven:
        raise CannotTell.of(unproven[0])


def _server_not_audited(case: Case) -> Iterator[Finding]:
    """Its nodes may look well, but nobody has seen the one host that all work depends on."""
    missed = case.cluster.missed
    by_label = case.cluster.once("missed hosts", lambda: {short(name): name for name in missed})
    for section in case.host.schedulers.values():
        if not missed or not section.servers or case.cluster.server_of(section):
            continue
        named = [by_label.get(short(name)) or case.cluster.left_out(name, case.host) for name in section.servers]
        server = next((name for name in named if name in missed), None)
        uses = f"{section.product} on this host uses the server {some(section.servers)}."
        if server:
            yield Finding(
                kind="server-missed",
                severity=CRITICAL if missed[server]["status"] == "unreachable" else WARNING,
                title=f"The {section.product} server could not be audited",
                cause=f"{uses} The audit got no answer from {server}. If that host is down, no job can start.",
                advice=f"Check that {server} is up and that you can log in to it. Then run the audit again.",
                evidence=[evidence(server, missed[server]["reason"])],
                scheduler=section.name,
            )
        elif not any(named):
            yield Finding(
                kind="server-unmatched",
                severity=WARNING,
                title=f"The {section.product} server was not audited",
                cause=f"{uses} No audited host has that name. It may be {some(list(missed))}, which gave no answer.",
                advice="Put the server in the inventory, check that you can log in to it, and run the audit again.",
                scheduler=section.name,
            )
    raise NotApplicable


RULES = (
    Rule(
        id="datastore-failure", finds="the server cannot use its database", checks=(from_messages,), severity=CRITICAL
    ),
    Rule(
        id="daemon-down",
        finds="a daemon is not running",
        checks=(_not_running, from_messages),
        thresholds={"retired_days": 30},
        severity=CRITICAL,
        ends_with=ANSWER,
    ),
    Rule(
        id="server-not-responding",
        finds="a daemon is frozen or too busy to answer",
        checks=(_not_responding, from_messages),
        severity=CRITICAL,
        ends_with=ANSWER,
    ),
    Rule(id="server-overloaded", finds="a daemon is overloaded", checks=(from_messages,)),
    Rule(
        id="server-unreachable",
        finds="a client cannot reach its server",
        checks=(_server_not_audited, from_messages),
        severity=CRITICAL,
        ends_with=ANSWER,
    ),
    Rule(
        id="scheduling-disabled", finds="scheduling is switched off", checks=(from_pasted_messages,), severity=CRITICAL
    ),
    Rule(id="job-table-full", finds="the scheduler holds as many jobs as it may", checks=(from_messages,)),
)
