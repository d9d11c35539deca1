"""One input as the snapshot of a host, so that the audit's rules can judge it."""

import collections
import itertools
from collections.abc import Iterator
from typing import Any

from ...module_utils._audit import snapshot_format
from ...module_utils._core import line_search, logs, masking
from ...module_utils._core.errors import Unparseable
from ...module_utils._core.log_blocks import Block
from ...module_utils._core.probes import answered
from ...module_utils._core.tally import Tally
from .._model.known_messages import CAUSE, KnownMessage
from .._model.scheduler import Document
from .._schedulers.catalogue import SCHEDULERS
from . import formats, matching, paste, traces, unexplained

Snapshot = dict[str, Any]


class _Builder:
    def __init__(self, source: str) -> None:
        self.source = source
        self.matched_lines: set[int] = set()
        self.commands: list[str] = []
        # By a message's id, the lines of the listings that say more than it does.
        self.settled: dict[str, set[int]] = collections.defaultdict(set)
        self.snapshot: Snapshot = snapshot_format.empty() | {"offline": True, "recognised": []}

    def recognise(self, *names: str) -> None:
        self.snapshot["recognised"] = list(dict.fromkeys([*self.snapshot["recognised"], *names]))

    def section(self, scheduler: str) -> dict[str, Any]:
        blank: dict[str, Any] = {"version": None, "roles": ["server"], "servers": [], "daemons": {}, "expected": {}}
        section: dict[str, Any] = self.snapshot["schedulers"].setdefault(scheduler, blank)
        return section

    def log(self, scheduler: str) -> dict[str, Any]:
        blank = answered({"bytes": 0, "gaps": [], "cut_short": False, "reached": None, "hits": {}}, self.source)
        value: dict[str, Any] = self.section(scheduler).setdefault("log", blank)["value"]
        return value

    def add_hits(self, search: matching.Search, hits: dict[str, Any]) -> None:
        for name, tally in hits.items():
            self.log(search.section_of[name])["hits"][name] = tally

    def add_readings(self, readers: list[tuple[str, logs.Reader]]) -> None:
        """Only where a reader found something, so that no scheduler is named without cause."""
        for scheduler, reader in readers:
            if reader.found_any():
                self.log(scheduler).update(reader.result())

    def finished(self) -> Snapshot:
        if not self.snapshot["recognised"]:
            self.snapshot.setdefault(
                "unrecognised", "It holds no log, listing, configuration or message that is known."
            )
        masked: Snapshot = masking.everywhere(self.snapshot)
        return masked


def unreadable(reason: str) -> Snapshot:
    return _Builder("").snapshot | {"unrecognised": reason}


def build(source: str, blocks: Iterator[Block], damage: list[str]) -> Snapshot:
    """`damage` is filled as the blocks are read."""
    first = list(itertools.islice(blocks, 2))
    head = first[0].data if first else b""
    if not head.strip() and not damage:
        raise Unparseable("It is empty")
    if head.count(b"\0") * 10 > len(head):
        raise Unparseable("It is not UTF-8 text. If it was saved as UTF-16, convert it")
    builder = _Builder(source)
    if len(first) > 1 and first[1].data:
        _read_log(builder, head, itertools.chain(first, blocks))
    else:
        _read_paste(builder, paste.unquoted(head).decode("utf-8", "replace"))
    return builder.finished() | ({"unrecognised": f"Only part of it could be read: {damage[0]}"} if damage else {})


def _log_readers() -> list[tuple[str, logs.Reader]]:
    return [(name, make()) for name, scheduler in SCHEDULERS.items() for make in scheduler.texts.log_readers]


def _read_log(builder: _Builder, head: bytes, blocks: Iterator[Block]) -> None:
    """Nobody pastes megabytes, so this is a daemon's log, and is scanned as the audit would."""
    names, schedulers = formats.recognise(head.decode("utf-8", "replace"))
    builder.recognise(*names)
    search, named_readers = matching.Search(schedulers), _log_readers()
    tally = Tally(signature for signature in search.signatures() if signature.in_logs)
    readers = [tally, *(reader for _, reader in named_readers)]
    for block, lines in line_search.searched(blocks, sorted({needle for one in readers for needle in one.needles})):
        for reader in readers:
            reader.feed(block, lines)
    hits = tally.result()["hits"]
    builder.add_hits(search, {name: one for name, one in hits.items() if one["count"] >= search.known[name].in_logs})
    builder.add_readings(named_readers)


def _documents(source: str, command: str, text: str) -> Iterator[tuple[str, Document]]:
    for name, scheduler in SCHEDULERS.items():
        yield from ((name, document) for read in scheduler.texts.documents for document in read(source, text))
        yield from ((name, document) for read in scheduler.texts.outputs for document in read(command, text))


def _read_paste(builder: _Builder, text: str) -> None:
    lines = paste.cleaned(text)
    names, schedulers = formats.recognise("\n".join(lines).replace(paste.INNER_BREAK, "\n"))
    builder.recognise(*names)
    schedulers = matching.with_family_members(schedulers, list(paste.records(paste.Segment(1, "", lines))))
    records: list[matching.Record] = []
    timings: list[dict[str, Any]] = []
    builder.commands = [f"{'#' if one.is_roots else '$'} {one.command}" for one in paste.segments(lines) if one.command]
    for segment in (segment for segment in paste.segments(lines) if any(segment.lines)):
        # Padding every segment to its line number would take time in the square of their number.
        is_document = any(_documents(builder.source, segment.command, "\n".join(segment.lines)))
        found = list(_documents(builder.source, segment.command, segment.text())) if is_document else []
        for name, document in found:
            _add_document(builder, formats.narrowed(name, schedulers), document)
            for message in document.settles:
                builder.settled[message].update(range(segment.first_line, segment.first_line + len(segment.lines)))
        only_configuration = any(document.is_configuration for _, document in found) and not names
        records += [
            (number, pieces)
            for number, pieces in paste.records(segment)
            if not (only_configuration and _is_setting(pieces[0]))
        ]
        timings += traces.timings(segment)
    trace = traces.trace(lines)
    for name, probe, value in (("time", "timings", timings), ("strace", "trace", trace)):
        if value:
            builder.recognise(name)
            builder.snapshot["system"][probe] = answered(value, builder.source)
    _find_messages(builder, records, schedulers, may_infer=not (trace or builder.snapshot["schedulers"]))
    unwrapped = [""] * len(lines)
    for number, pieces in records:
        unwrapped[number - 1] = " ".join([unwrapped[number - 1], *pieces]).lstrip()
    block = Block(builder.source, "\n".join(unwrapped).encode("utf-8", "replace"), 1)
    readers = _log_readers()
    for _, reader in readers:
        reader.feed(block, block.data)
    builder.add_readings(readers)
    complaint = None if trace else unexplained.decisive_complaint(records, builder.matched_lines, builder.snapshot)
    if complaint:
        builder.snapshot["unrecognised"] = complaint


def _is_setting(line: str) -> bool:
    return line.startswith("#") or "=" in line.partition(":")[0]


def _add_document(builder: _Builder, scheduler: str, document: Document) -> None:
    builder.recognise(document.format)
    section = builder.section(scheduler)
    for probe, value in document.probes.items():
        section[probe] = answered(value, builder.source)
    section["version"] = document.version or section["version"]


def _find_messages(builder: _Builder, records: list[matching.Record], named: set[str], may_infer: bool) -> None:
    """A word may name the wrong scheduler, as a host's name or another product's qsub does. So others come next."""
    attempts = [named]
    if named and not builder.snapshot["recognised"]:
        namesakes = {name for name, one in SCHEDULERS.items() if {one.mistaken_for} == named}
        attempts += [namesakes, set()] if namesakes else [set()]
    found: list[KnownMessage] = []
    for search in (matching.Search(attempt, builder.commands) for attempt in attempts):
        if found := _record(builder, search, search.sightings(builder.source, records)):
            break
    search = matching.Search(named, builder.commands)
    if may_infer and all(known.weight != CAUSE or known.candidates for known in found):
        _record(builder, search, search.last_resorts(builder.source, records, builder.matched_lines))


def _record(builder: _Builder, search: matching.Search, sightings: Iterator[matching.Found]) -> list[KnownMessage]:
    tally = Tally()
    for name, subject, sighting in sightings:
        if sighting.line not in builder.settled[name]:
            tally.add(name, subject, sighting)
    hits = tally.result()["hits"]
    builder.add_hits(search, hits)
    builder.matched_lines |= search.matched_lines
    if hits and not builder.snapshot["recognised"]:
        builder.recognise("messages")
    return [search.known[name] for name in hits]
