"""What stops an ordinary user's qsub before it reaches the server, while root's commands work."""

import re
from collections.abc import Iterator

from ...._judge.finding import CRITICAL, REPRODUCED, WARNING, Finding
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.known_messages import filled
from ...._model.records import evidence
from ...._model.section import Section

_LONG_SLEEP_SECONDS = 30


def _finding(torque: Section, kind: str, title: str, cause: str, advice: str, seen: tuple[str, str]) -> Finding:
    return Finding(
        kind=f"client/{kind}",
        severity=CRITICAL if kind in ("closed", "filter") and "server" in torque.roles else WARNING,
        title=f"Torque: {title}",
        cause=cause,
        advice=advice,
        evidence=[evidence(*seen)],
        certainty=REPRODUCED,
        scheduler=torque.name,
    )


def _before_the_server(case: Case) -> Iterator[Finding]:
    torque = case.host.section("torque")
    found = torque.get("submitting")
    if not found:
        raise NotApplicable
    for path, mode in list(found["closed"].items())[:1]:
        cause = f"{path} has the mode {mode}, so only root can use it. Every command of Torque needs it."
        advice = filled(f"Run `chmod {755 if path == torque.data['home'] else 777} {{path}}`.", {"path": path})
        yield _finding(torque, "closed", "only root can reach the server", cause, advice, (path, f"mode {mode}"))
    if defect := found["filter"].get("defect"):
        path = found["filter"]["path"]
        cause, advice = f"qsub passes every job through {path}, which {defect}.", "Unless that is meant, correct it."
        yield _finding(torque, "filter", "the submit filter fails every job", cause, advice, (path, defect))
    pause = found["settings"].get("QSUBSLEEP", "")
    if re.fullmatch("[0-9]{1,9}", pause) and int(pause) >= _LONG_SLEEP_SECONDS:
        cause, path = f"With QSUBSLEEP {pause}, each qsub sleeps so many seconds.", f"{torque.data['home']}/torque.cfg"
        yield _finding(
            torque, "sleep", "qsub seems to hang", cause, f"Lower it in {path}.", (path, f"QSUBSLEEP {pause}")
        )
    yield from _other_default_server(case, torque)
    raise NotApplicable


def _other_default_server(case: Case, torque: Section) -> Iterator[Finding]:
    """A site with two clusters may well send a login host's jobs to the other, so a server that is up is let be."""
    server = case.cluster.server_of(torque)
    for name, given in torque.get("submitting")["defaults"].items():
        host = re.split("[:,]", given["value"])[0]
        is_own = server and set(given["addresses"]) & {*server.host.addresses(), "127.0.0.1"}
        there = [one for one in case.cluster.hosts.values() if set(one.addresses()) & set(given["addresses"])]
        serving = {one.host.name for one in case.cluster.sections(torque.name, "server")}
        is_no_server = not given["addresses"] or (there and not any(one.name in serving for one in there))
        if not is_own and not case.cluster.servers_named(torque.name, host) and is_no_server:
            why = "runs no pbs_server" if given["addresses"] else "does not resolve"
            cause = (
                f"A login here gets {name}={given['value']}, which overrules server_name. That host {why}, so users' "
                "commands fail."
            )
            advice = f"`grep -r {name} /etc/profile.d /etc/environment` shows the line. Correct or remove it."
            seen = ("the login profile", f"{name}={given['value']}")
            yield _finding(torque, "default-server", "users' commands call another server", cause, advice, seen)


ADDITIONS = (Addition(rule="submission-refused", checks=(_before_the_server,)),)
