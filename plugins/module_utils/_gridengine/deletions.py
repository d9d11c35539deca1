"""The `deletions` probe: when a node's jobs were told to end. The qmaster logs that only at log_info."""

import contextlib
import re
from typing import Dict, Optional

from .._core import budget, files, timestamps
from .._core.errors import TriageError

_MOST_JOBS, _MOST_LISTED, _MOST_BYTES = 512, 12, 64 << 10


def pending(spool: str) -> Dict[str, Dict[str, int]]:
    """By JOB.TASK. A job's owner can write its trace, so only a time is taken from that."""
    found = {}
    folder = f"{spool}/active_jobs"
    for task in [name for name in files.list_folder(folder) if re.fullmatch(r"\d+\.\d+", name)][:_MOST_JOBS]:
        with contextlib.suppress(TriageError):
            since = first_kill(_start_of(f"{folder}/{task}/trace"))
            if since:
                notify = re.search(rb"(?m)^notify=(\d{1,9})$", _start_of(f"{folder}/{task}/config"))
                found[task] = {"since": since, "grace": int(notify.group(1)) if notify else 0}
    budget.waiting_on(folder)
    return dict(sorted(found.items(), key=lambda item: item[1]["since"])[:_MOST_LISTED])


def _start_of(path: str) -> bytes:
    with files.open_regular(path) as stream:
        return stream.read(_MOST_BYTES)


def first_kill(trace: bytes) -> Optional[int]:
    lines = (line for line in trace.split(b"\n") if b"to signal KILL" in line or b"queued signal KILL" in line)
    return int(timestamps.time_of(next(lines, b"")) or 0) or None
