"""The `new_lines` probe: the kinds of complaint that the daemons have only lately begun to log.

A whole log is searched only for messages that prove a fault. Its end is short enough to try all the others on, and to
look for errors that no entry knows.
"""

import contextlib
import os
import re
import time
from typing import Any, Dict, Iterator, List, Sequence, Tuple

from .._core import budget, files, logs, masking, timestamps
from .._core.errors import TriageError
from .._core.signatures import Matcher, Signature

Kind = Dict[str, Any]

# Daemons log many errors on a good day. One that the system has given for a path is seldom among them.
_SYSTEM_ERROR = re.compile(
    rb"No such file|Permission denied|Operation not permitted|Read-only file|No space left|quota exceeded"
    rb"|File too large|(?:Not|Is) a directory|Input/output error|Stale file|Exec format|Too many (?:open|levels)"
)
_PATH = re.compile(rb"(?<![\w./])/[a-z][\w.-]*/")
# Ids, addresses and times, and the name of the user or the thread.
_VARYING = re.compile(rb"[\w.-]*[0-9][\w.-]*|\w+@|/home/\S+")
_TAIL_BYTES, _MOST_FILES, _LONGEST_LINE = 64 << 10, 12, 240
_MOST_KNOWN, _MOST_UNKNOWN = 3, 2
_RECENT_SECONDS = 3600


def inspect(
    places: Sequence[Tuple[str, str]], since: int, known: Sequence[Signature], time_of: timestamps.Dating
) -> List[Kind]:
    recently = max(since, time.time() - _RECENT_SECONDS)
    kinds: Dict[bytes, Kind] = {}
    for path in _written_since(places, recently):
        read_from = 0
        for line in _end_of(path):
            written = time_of(line) or 0
            read_from = read_from or written
            if written >= max(since, 1):
                new = {"source": path, "read_from": read_from, "first": written, "count": 0}
                kind = kinds.setdefault(_VARYING.sub(b"", line[: 2 * _LONGEST_LINE]), new)
                kind.update(last=written, count=kind["count"] + 1, line=line)
    budget.waiting_on(places[0][0])
    return telling([kind for kind in kinds.values() if kind["last"] >= recently], known)


def telling(kinds: List[Kind], known: Sequence[Signature]) -> List[Kind]:
    """The newest kinds. Of one second's lines, the first is the cause of the rest."""
    ordered = sorted(kinds, key=lambda kind: -kind["first"])
    text = b"\n".join(kind["line"][: 2 * _LONGEST_LINE] for kind in ordered)
    sought = {signature.id for signature in known if signature.in_logs}
    ids: Dict[int, List[str]] = {}
    for match in Matcher(known).matches(text):
        ids.setdefault(text.count(b"\n", 0, match.position), []).append(match.id)
    unsought: Dict[str, Kind] = {}
    unknown = []
    for number, kind in enumerate(ordered):
        # The search of the whole log reports those that it looks for.
        if number in ids and sought.isdisjoint(ids[number]):
            unsought.setdefault(ids[number][0], kind)
        elif number not in ids and _SYSTEM_ERROR.search(kind["line"]) and _PATH.search(kind["line"]):
            unknown.append(kind)
    found = [dict(_described(kind), id=name) for name, kind in list(unsought.items())[:_MOST_KNOWN]]
    return found + [_described(kind) for kind in unknown[:_MOST_UNKNOWN]]


def _described(kind: Kind) -> Kind:
    text = masking.message(kind["line"][: 2 * _LONGEST_LINE].decode("utf-8", "replace").strip())
    return dict({key: kind[key] for key in ("source", "read_from", "first", "count")}, text=text[:_LONGEST_LINE])


def _written_since(places: Sequence[Tuple[str, str]], since: float) -> List[str]:
    """The oldest first."""
    dated = sorted((written, path) for place in places for written, path in _dated(place) if written >= since)
    return list(dict.fromkeys(path for _, path in dated))[-_MOST_FILES:]


def _dated(place: Tuple[str, str]) -> Iterator[Tuple[float, str]]:
    with contextlib.suppress(TriageError):
        for path in logs.family(*place):
            status = files.status(path)
            if status:
                yield status.st_mtime, path


def _end_of(path: str) -> List[bytes]:
    """Whole lines. The search of the whole log says so where it cannot be read."""
    with contextlib.suppress(TriageError, OSError), files.open_regular(path) as stream:
        start = max(0, os.fstat(stream.fileno()).st_size - _TAIL_BYTES)
        return os.pread(stream.fileno(), _TAIL_BYTES, start).splitlines()[1 if start else 0 :]
    return []
