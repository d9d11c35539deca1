"""The scheduler's newest cycles, from the `PROF:` lines in qmaster's messages."""

import re
from typing import Any, Dict, List

from .._core import timestamps
from .._core.log_blocks import Block, line_at, line_bounds, shown
from .._core.logs import Reader

_CYCLE = b"PROF: scheduled in "
_TIMES = re.compile(rb"scheduled in (\d{1,9}\.\d+) \(u \d+\.\d+ \+ s \d+\.\d+ = (\d{1,9}\.\d+)\)")
_STAGES = {
    "static urgency": rb"static urgency took (\d{1,9}\.\d+)",
    "job-order calculation": rb"job-order calculation took (\d{1,9}\.\d+)",
    "job sorting": rb"job sorting took (\d{1,9}\.\d+)",
    "job dispatching": rb"job dispatching took (\d{1,9}\.\d+)",
    "creating job orders": rb"create pending job orders: (\d{1,9}\.\d+)",
}
_KEPT = 20
_KEPT_WITH_LINES = 3
_CYCLE_BYTES = 8192
_BLOCKS_SEARCHED = 16


class Cycles(Reader):
    """It asks grep for nothing: with PROFILE on most lines would match, and only the newest matter."""

    def __init__(self, since: int) -> None:
        self._since = since
        self._cycles: List[Dict[str, Any]] = []
        self._blocks = 0

    def feed(self, block: Block, matching: bytes) -> None:
        self._blocks += 1
        position = len(block.data) if self._blocks <= _BLOCKS_SEARCHED else 0
        for _ in range(_KEPT):
            position = block.data.rfind(_CYCLE, 0, position)
            if position < 0:
                break
            self._add(block, position)

    def _add(self, block: Block, position: int) -> None:
        line = line_at(block.data, position)
        time, match = timestamps.time_of(line) or 0, _TIMES.search(line)
        if not match or time < self._since:
            return
        start = line_bounds(block.data, position)[0]
        before = block.data[max(0, position - _CYCLE_BYTES) : start].rpartition(_CYCLE)[2]
        stages = {name: re.findall(pattern, before) for name, pattern in _STAGES.items()}
        self._cycles.append(
            {
                "time": time or None,
                "wall": float(match.group(1)),
                "cpu": float(match.group(2)),
                "stages": {name: float(found[-1]) for name, found in stages.items() if found and float(found[-1])},
                "lines": [{"source": block.source, "line": block.line_number(position), "text": shown(line)}],
            }
        )

    def result(self) -> Dict[str, Any]:
        newest = sorted(self._cycles, key=lambda cycle: -(cycle["time"] or 0))[:_KEPT]
        return {"cycles": newest[:_KEPT_WITH_LINES] + [dict(cycle, lines=[]) for cycle in newest[_KEPT_WITH_LINES:]]}
