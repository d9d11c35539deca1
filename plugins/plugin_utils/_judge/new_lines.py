"""What the daemons have begun to log since the last job that ran well. It often says why jobs fail now."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...module_utils._core.signatures import respaced
from .._model import inner_errors
from .._model.known_messages import CAUSE, SITE, KnownMessage, filled
from .._model.records import Evidence, evidence
from .._model.section import Section
from .._model.words import sentences

_START_SECONDS = 2
# These say again that a job waits or has failed.
_OF_ONE_JOBS_FATE = ("job-waiting", "job-request-unsatisfiable", "job-limit-reached", "jobs-stalled", "job-failed")


class NewLine(NamedTuple):
    section: Section
    facts: dict[str, Any]
    known: KnownMessage | None

    @property
    def text(self) -> str:
        return str(self.facts["text"])

    @property
    def evidence(self) -> Evidence:
        return evidence(f"{self.section.host.hostname}:{self.facts['source']}", self.text)

    def meaning(self) -> str:
        log = f"the log of {self.section.host.name}"
        if not self.known:
            return f'Since the last job that ran well, {log} has a new error: "{self.text}".'
        meaning = filled(self.known.meaning, self.known.values_in(respaced(self.text)))
        return sentences(f"A new line in {log} may say why.", meaning)

    def advice(self) -> str:
        return filled(self.known.advice, self.known.values_in(respaced(self.text))) if self.known else ""


def since(sections: Iterable[Section], last_ran: float, *, of_users_too: bool = False) -> list[NewLine]:
    """Those that name a path come first. Only a log that was read from before a good job shows which are usual."""
    lines = [
        NewLine(section, facts, _known(section, facts))
        for section in sections
        for facts in section.get("new_lines", [])
        if facts["first"] > last_ran >= facts.get("read_from", 1) and not _is_of_a_start(section, facts["first"])
    ]
    causes = [one for one in lines if not one.known or _may_be_a_cause(one.known, of_users_too)]
    return sorted(causes, key=lambda one: bool(one.known))


def _may_be_a_cause(known: KnownMessage, of_users_too: bool) -> bool:
    return (of_users_too or known.whose == SITE) and known.weight == CAUSE and known.rule not in _OF_ONE_JOBS_FATE


def _is_of_a_start(section: Section, written: float) -> bool:
    """A daemon that still runs has got over what it complained of as it started."""
    return any(-1 <= written - one.started <= _START_SECONDS for one in section.daemons() if one.started)


def _known(section: Section, facts: dict[str, Any]) -> KnownMessage | None:
    known, line = section.scheduler.messages.get(facts.get("id", "")), respaced(facts["text"])
    return inner_errors.settled(inner_errors.with_carried_text(known, line), line) if known else None
