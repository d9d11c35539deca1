"""The end of a log that is kept in a file for each day."""

import os
import re
from typing import List, Tuple

from .._core import budget, files, logs, timestamps

_TAIL_BYTES = 2 << 20


def newest_lines(place: Tuple[str, str], since: int, most_bytes: int = _TAIL_BYTES) -> List[Tuple[int, str]]:
    """The end of the two newest files at `place`, oldest line first."""
    plain = [path for path in logs.family(*place) if re.fullmatch(place[1], os.path.basename(path))]
    lines = []
    for path in sorted(plain)[-2:]:
        with files.open_regular(path) as stream:
            stream.seek(max(0, os.fstat(stream.fileno()).st_size - most_bytes))
            for line in stream.read(most_bytes).splitlines():
                written = timestamps.time_of(line)
                if written and written >= since:
                    lines.append((written, line.decode("utf-8", "replace")))
    budget.waiting_on(place[0])
    return lines
