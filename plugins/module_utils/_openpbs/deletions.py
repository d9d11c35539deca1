"""How long each deletion took, and in which stage, from the gaps between log lines.

A job's lines are looked for within one block of the log, so a deletion that spans two blocks may seem shorter.
"""

import re
from typing import Any, Dict, Iterator, List, NamedTuple, Optional, Tuple

from .._core import timestamps
from .._core.log_blocks import Block, line_at, line_bounds, shown
from .._core.logs import Reader

SLOW_SECONDS = 10
# The server sees a little more time than the MoM does, and the two records must meet.
_SLOW_AT_MOM_SECONDS = 7
_DELETED = b";Job to be deleted at request of "
_SIGNALLED = b";signal job with TermJob"
_LOOK_BACK_BYTES = 256 << 10
_REQUEST = re.compile(rb";Type (\d+) request received from (\S+), sock=")
_KEPT_AT_SERVER, _KEPT_AT_MOM, _KEPT_WITH_LINES = 40, 10, 2


class _Mark(NamedTuple):
    position: int
    time: int


Stages = Dict[str, Tuple[_Mark, _Mark]]


class Deletions(Reader):
    needles = (_DELETED.decode(), _SIGNALLED.decode())

    def __init__(self, since: int) -> None:
        self._since = since
        self._slow: Dict[str, List[Dict[str, Any]]] = {"server": [], "mom": []}
        self._counts = {"server": 0, "mom": 0}

    def feed(self, block: Block, matching: bytes) -> None:
        for side, needle, measure, slow in (
            ("server", _DELETED, _at_server, SLOW_SECONDS),
            ("mom", _SIGNALLED, _at_mom, _SLOW_AT_MOM_SECONDS),
        ):
            for mark, job in _occurrences(block.data, needle) if needle in matching else ():
                stages = measure(block.data, mark, job) if mark.time >= self._since else {}
                if stages and sum(end.time - start.time for start, end in stages.values()) >= slow:
                    self._counts[side] += 1
                    self._slow[side].append(_record(block, mark, job, stages))
            newest = sorted(self._slow[side], key=lambda record: -record["time"])
            self._slow[side] = newest[: _KEPT_AT_SERVER if side == "server" else _KEPT_AT_MOM]

    def result(self) -> Dict[str, Any]:
        for record in self._slow["mom"][_KEPT_WITH_LINES:]:
            record["lines"] = []
        return {"deletions": {side: {"count": self._counts[side], "newest": slow} for side, slow in self._slow.items()}}


def _occurrences(data: bytes, needle: bytes) -> Iterator[Tuple[_Mark, bytes]]:
    position = data.find(needle)
    while position >= 0:
        mark = _mark(data, position)
        if mark:
            yield mark, data[line_bounds(data, position)[0] : position].rpartition(b";")[2][:100]
        position = data.find(needle, position + 1)


def _mark(data: bytes, position: int) -> Optional[_Mark]:
    time = timestamps.time_of(line_at(data, position)) if position >= 0 else None
    return None if time is None else _Mark(position, time)


def _before(data: bytes, mark: _Mark, text: bytes) -> Optional[_Mark]:
    return _mark(data, data.rfind(text, max(0, mark.position - _LOOK_BACK_BYTES), mark.position))


def _after(data: bytes, mark: _Mark, text: bytes, until: Optional[_Mark] = None) -> Optional[_Mark]:
    return _mark(data, data.find(text, mark.position, until.position if until else len(data)))


def _at_server(data: bytes, deleted: _Mark, job: bytes) -> Stages:
    own = b";" + job + b";"
    # The request carries the id as the user typed it.
    typed = (own, b";" + job.split(b".")[0] + b";")
    asked = max(filter(None, (_before(data, deleted, name + b"delete job request") for name in typed)), default=deleted)
    client = line_at(data, deleted.position).partition(_DELETED)[2].strip()
    stages = _before_the_request(data, asked, client)
    signalled = _before(data, deleted, own + b"Job sent signal")
    if signalled:
        stages["signal"] = (asked, deleted)
        obit = _after(data, deleted, own + b"Obit received")
        ended = obit and _after(data, obit, own + b"Exit_status=")
        if obit:
            stages["node"] = (deleted, obit)
        if obit and ended:
            stages["stage-out"] = (obit, ended)
    return stages


def _before_the_request(data: bytes, asked: _Mark, client: bytes) -> Stages:
    connected = _before(data, asked, b";Type 0 request received from " + client + b",")
    if not connected:
        return {}
    requests = [
        match for match in _REQUEST.finditer(data, connected.position, asked.position) if match.group(2) == client
    ]
    marks = list(filter(None, (_mark(data, match.start()) for match in requests)))
    waits = sum(later.time > earlier.time for earlier, later in zip(marks, marks[1:]))
    # The server looks its client up for every request. One long pause is only a client that sat idle.
    if len(marks) <= 4 and waits >= 2:
        return {"dns": (connected, marks[-1])}
    previous = _before(data, connected, b" request received from ")
    submitted = previous and b";Type 1 request" in line_at(data, previous.position)
    resumed = _after(data, connected, b";Type 3 request received", asked) if submitted else None
    if previous and resumed and resumed.time - connected.time <= 1:
        return {"server-hook": (previous, connected)}
    return {}


def _at_mom(data: bytes, signalled: _Mark, job: bytes) -> Stages:
    own = b";" + job + b";"
    obit = _after(data, signalled, own + b"Obit sent")
    if not obit:
        return {}
    killed = _after(data, signalled, own + b"kill_job", obit) or signalled
    started = _after(data, killed, own + b"Started, pid", obit)
    epilogue = _after(data, killed, own + b"running epilogue", obit)
    stages = {"hook": (signalled, killed), "polling": (started or killed, epilogue or obit)}
    if started:
        stages["prologue"] = (killed, started)
    if epilogue:
        stages["epilogue"] = (epilogue, obit)
    return stages


def _record(block: Block, mark: _Mark, job: bytes, stages: Stages) -> Dict[str, Any]:
    seconds = {name: end.time - start.time for name, (start, end) in stages.items()}
    # Slow DNS stretches every later stage too, so it is judged first.
    stage = "dns" if seconds.get("dns", 0) >= SLOW_SECONDS else max(seconds, key=seconds.__getitem__)
    dequeued = re.search(
        b";" + re.escape(job) + rb";dequeuing from ([\w-]+)", block.data[mark.position :][:_LOOK_BACK_BYTES]
    )
    return {
        "job": shown(job),
        "time": mark.time,
        "stage": stage,
        "seconds": {name: spent for name, spent in seconds.items() if spent > 0},
        "queue": dequeued and shown(dequeued.group(1)),
        "lines": [
            {
                "time": edge.time,
                "source": block.source,
                "line": block.line_number(edge.position),
                "text": shown(line_at(block.data, edge.position)),
            }
            for edge in stages[stage]
        ],
    }
