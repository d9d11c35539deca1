"""Configuration that a scheduler rejects, or silently reads otherwise than it looks."""

import contextlib
from collections.abc import Iterator

from .._judge.finding import CRITICAL, INFERRED, REPRODUCED, WARNING, Finding
from .._judge.rule import RESTART, Case, Rule
from .._judge.signs import own_influences
from .._model.answers import NotApplicable
from .._model.records import IgnoredLine, evidence
from .._model.words import sentence, sentences
from .messages import from_messages

_SHOWN = 3


def reasons_for(lines: list[IgnoredLine]) -> str:
    return sentence("; ".join(dict.fromkeys(line.why for line in lines))) + "."


def _ignored(case: Case) -> Iterator[Finding]:
    is_read = False
    for section in case.host.schedulers.values():
        with contextlib.suppress(NotApplicable):
            lines, doubt = section.ignored_lines(), section.doubt_about_parser()
            is_read = True
            if lines:
                yield Finding(
                    kind="ignored-line",
                    severity=WARNING,
                    title=f"{section.product} does not read a line as it looks",
                    cause=sentences(reasons_for(lines), doubt),
                    advice="Rewrite the line. The scheduler gives no warning.",
                    evidence=[evidence(line.source, line.text, line.line) for line in lines],
                    certainty=INFERRED if doubt else REPRODUCED,
                    scheduler=section.name,
                )
    if not is_read:
        raise NotApplicable


def _never_meant(case: Case) -> Iterator[Finding]:
    """Mostly a wrong unit or sign. Jobs that are only slow, unfair or cut short leave no trace of that."""
    for section in case.host.schedulers.values() if not case.host.offline else ():
        slips = [one for one in own_influences(case.cluster, section) if one.is_never_meant]
        if slips:
            yield Finding(
                kind="never-meant",
                severity=WARNING,
                title=f"{section.product}: a setting has a value that is hardly meant",
                cause=sentences(*(f"It has {one.shown}. {one.does}" for one in slips[:_SHOWN])),
                advice="Check its unit and its sign. Unless that value is meant, correct it.",
                evidence=[evidence(one.source, one.shown, one.line) for one in slips],
                scheduler=section.name,
            )
    raise NotApplicable


RULES = (
    Rule(id="config-ignored", finds="a scheduler silently ignores part of its configuration", checks=(_ignored,)),
    Rule(
        id="config-invalid",
        finds="the configuration or installation is broken",
        checks=(from_messages,),
        severity=CRITICAL,
        ends_with=RESTART,
    ),
    Rule(
        id="config-warning",
        finds="a scheduler complains of its configuration, and goes on",
        checks=(from_messages, _never_meant),
        ends_with=RESTART,
    ),
)
