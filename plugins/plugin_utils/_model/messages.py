"""The known messages that a scheduler has printed: in a log, as a job's reason, or in answer to one of our queries."""

import enum
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...module_utils._core.signatures import captured, respaced
from ...module_utils._core.tally import tally_text
from . import inner_errors
from .known_messages import CAUSE, SYMPTOM, USER, KnownMessage, filled
from .logs import Hits
from .section import Section

_QUOTED_OR_PATH = re.compile(
    r"""(?<![^\s(=])(?:"[^"\s`]{1,80}"(?!: ["\[\d])|'[^'\s`]{1,80}'|/[\w.+@%-]+/[\w./+@%-]*\w)"""
)
# What stands further from the needle may be a wrapper's words.
_MESSAGE_LENGTH = 160


class Origin(enum.Enum):
    # A line in a log may tell of something that is over. The others tell how things stand.
    LOG = "log"
    JOB = "job"
    QUERY = "query"


@dataclass(frozen=True, kw_only=True)
class Message:
    known: KnownMessage
    hits: Hits
    origin: Origin
    section: Section

    def values(self) -> dict[str, str]:
        """What its newest line names. In pasted text, a bare line often follows the one that has the values."""
        lines = [self.hits.newest_line()]
        if self.section.host.offline:
            lines += [one["text"] for one in self.hits.tally["lines"]]
        line = max(map(respaced, lines), key=lambda one: len(self.known.values_in(one)))
        job_id = self.section.scheduler.texts.job_id
        job = captured(job_id, line) if job_id else ""
        return ({"job": job} if job else {}) | self.known.values_in(line)

    def named_values(self) -> list[str]:
        """Quoted names and paths in a pasted message, for an entry that takes no value from it."""
        line = respaced(self.hits.newest_line())
        starts = [line.find(needle) for needle in self.known.needles if needle in line]
        if not self.section.host.offline or not starts or self.known.values_in(line):
            return []
        near = (
            one for one in _QUOTED_OR_PATH.finditer(line, min(starts)) if one.end() - min(starts) <= _MESSAGE_LENGTH
        )
        # A Python file is the wrapper's own.
        found = [one.group() for one in near if not one.group().strip("'\"").endswith(".py")]
        own = " ".join(self.known.needles)
        return [one for one in found if (bare := one.strip("'\"")) not in own and not bare.isdigit()]

    def fill(self, template: str, values: dict[str, str] | None = None) -> str:
        return filled(template, values or self.values())


def in_text(section: Section, origin: Origin, source: str, text: str) -> list[Message]:
    signatures = (known.signature for known in section.scheduler.messages.values())
    return list(_of_tallies(section, origin, tally_text(signatures, source, text)["hits"]))


def printed_by(section: Section) -> list[Message]:
    """The commonest first. A message that stands in several places is listed once for each."""
    logged = _of_tallies(section, Origin.LOG, section.get("log", {}).get("hits", {}))
    found = [one for one in logged if section.host.offline or 0 < one.known.in_logs <= one.hits.tally["count"]]
    # With a workload, the jobs' reasons are judged there, beside the room that the nodes have.
    if not section.get("workload"):
        found += _of_tallies(section, Origin.JOB, section.get("jobs", {}).get("hits", {}))
    for probe in section.complaining_probes:
        if section.status(probe) == "failed":
            found += in_text(section, Origin.QUERY, section.source(probe), section.data[probe]["reason"])
    return sorted(found, key=lambda message: -message.hits.tally["count"])


def share_of_reasons(message: Message, others: list[Message]) -> str:
    """As a sentence, where it is the commonest of a list of reasons, one for each node or queue."""
    rivals = [one for one in others if one.known.id != message.known.id]
    outnumbered = sum(one.hits.count for one in rivals if message.known.id in one.known.outnumbered_by)
    total = message.hits.count + outnumbered
    return f"That is the reason in {message.hits.count} of {total} lines." if outnumbered else ""


def gives_way(message: Message, others: list[Message]) -> bool:
    """Some messages mean something else beside another. Of a job's many reasons, the commoner counts."""
    known = message.known
    return any(other.known.id in known.overruled_by or _outnumbers(other, message) for other in others)


def is_outweighed(known: KnownMessage, others: list[Message]) -> bool:
    """Whether it is a symptom beside a cause. One user's mistake does not account for a symptom of the site."""
    causes = [one.known for one in others if one.known.weight == CAUSE and not one.known.evidence_only]
    return known.weight == SYMPTOM and any(known.whose == USER or cause.whose != USER for cause in causes)


def _outnumbers(other: Message, message: Message) -> bool:
    is_rival = other.known.id in message.known.outnumbered_by and message.known.id not in other.known.overruled_by
    return is_rival and other.hits.count > message.hits.count


def _of_tallies(section: Section, origin: Origin, tallies: dict[str, Any]) -> Iterator[Message]:
    for name, tally in tallies.items():
        known = section.scheduler.messages.get(name)
        if known:
            # Lines from before that setting was changed no longer count.
            fixed_at = section.host.changed(*known.cured_by.split(":", 1)) if known.cured_by else 0
            hits = Hits(section.host, tally, fixed_at)
            if hits.count:
                known = _as_known_today(section, known, respaced(hits.newest_line()))
                known = inner_errors.with_carried_text(known, respaced(hits.newest_line()))
                known = inner_errors.settled(known, respaced(hits.newest_line(with_preface=True)))
                yield Message(known=known, hits=hits, origin=origin, section=section)


def _as_known_today(section: Section, known: KnownMessage, line: str) -> KnownMessage:
    """A snapshot from an earlier release may hold the line under an entry that has since been split into several."""
    if known.last_resort or any(needle in f" {line} " for needle in known.needles):
        return known
    match = next(section.scheduler.matcher.matches(line.encode("utf-8", "replace")), None)
    return section.scheduler.messages[match.id] if match else known
