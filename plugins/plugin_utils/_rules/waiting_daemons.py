"""What a daemon waits for while it does not answer: a file system, or a program that it has started."""

from collections.abc import Iterator
from typing import Any

from ...module_utils._system.waits import LOOKS
from .._judge.causes import Edge
from .._judge.finding import CRITICAL, DAEMON, INFERRED, Finding, about
from .._judge.rule import Addition, Case
from .._judge.signs import own_influences
from .._model.answers import NotApplicable
from .._model.known_messages import filled
from .._model.records import evidence
from .._model.section import Section
from .._model.words import sentences, some

_RULE = "server-not-responding"


def _names_one_of(setting: str, folders: list[str]) -> bool:
    return any(f" {folder}" in f"{setting}/" for folder in folders)


def _for_files(case: Case, section: Section, name: str, facts: dict[str, Any]) -> tuple[str, str]:
    points = [one["point"] for one in facts["mounts"]]
    places = " or ".join(f"{one['point']} ({one['type']}, from {one['source']})" for one in facts["mounts"])
    folders = [f"{point}/" for point in points if point != "/"]
    settings = [one.shown for one in own_influences(case.cluster, section) if _names_one_of(one.shown, folders)]
    cause = sentences(
        f"In {facts['looks']} of {LOOKS} samples, {name} was waiting for {places or 'a disk or a file server'}.",
        f"Most often it waited for {facts['path']}." if facts["path"] else "",
        f"This setting points there: {some(settings)}." if settings else "",
    )
    return cause, "Find out why that file system is slow. If it is remote, move the daemon's files to a local disk."


def _for_child(name: str, facts: dict[str, Any]) -> tuple[str, str]:
    cause = f"{name} waits for the program {facts['child']}, which it started {facts['age']} s ago."
    advice = "`ps -o pid,stat,wchan,cmd -p {pid} --ppid {pid}` shows what that waits for. Give it a time limit."
    return cause, filled(advice, {"pid": str(facts["pid"])})


def _finding(case: Case, section: Section, name: str, facts: dict[str, Any]) -> Finding:
    is_child = "child" in facts
    cause, advice = _for_child(name, facts) if is_child else _for_files(case, section, name, facts)
    return Finding(
        kind=f"waits/{name}",
        subject=about(DAEMON, [name]),
        severity=CRITICAL,
        title=f"{section.product}: a daemon waits for {'a program' if is_child else 'a slow file system'}",
        cause=cause,
        advice=advice,
        evidence=[evidence(f"/proc/{section.data['daemons'][name][0]['pid']}/wchan", f"{name} waits")],
        certainty=INFERRED,
        scheduler=section.name,
    )


def _waiting(case: Case) -> Iterator[Finding]:
    """A daemon that waits and yet answers is only busy."""
    waits = case.host.system.data.get("daemon_waits", {})
    for section in case.host.schedulers.values():
        silent = {daemon for probe, daemon in section.queries.items() if section.status(probe) == "timeout"}
        for name in sorted(silent & waits.keys() & section.data.get("daemons", {}).keys()):
            yield _finding(case, section, name, waits[name])
    raise NotApplicable


ADDITIONS = (Addition(rule=_RULE, checks=(_waiting,)),)
CAUSES = tuple(Edge(effect=f"{_RULE}:{kind}", causes=(f"{_RULE}:waits",)) for kind in ("silent", "message"))
