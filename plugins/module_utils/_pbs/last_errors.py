"""The `last_errors` probe: the newest errors in each daemon's log, whether or not a known message fits them."""

import re
import time
from typing import Any, Dict, List, Tuple

from .._core import masking
from .._core.probes import Section
from .._system.survey import Survey
from . import log_tail

# Torque marks an error in the text, and OpenPBS by the event's class.
_ERROR = re.compile(
    r"[^;]*;(?:0001;(?![^;]*\.\d+;)(?:[^;]*;){3}(?!LOG_)|(?:[^;]*;){4}LOG_(?:ERROR|ALERT|CRITICAL|EMERGENCY)::)(.+)"
)
# OpenPBS logs these on any day.
_ROUTINE = re.compile(
    "tpp_mbox_read|daemon_protect|OOM killer|proc_get_btime|is_child_path|py_progname|[Cc]aught signal"
)
_START = re.compile(r";Log;Log opened")
_TAIL_BYTES, _MOST_KEPT, _MAX_TEXT = 64 << 10, 2, 220
_RECENT_SECONDS, _START_SECONDS, _LAST_LINES = 3600, 5, 4


def watch(survey: Survey, section: Section, places: Dict[str, Tuple[str, str]]) -> None:
    """`places` has each daemon's folder of logs, and the pattern of their names."""

    def read() -> Dict[str, List[Dict[str, Any]]]:
        found = {}
        for daemon, place in places.items():
            lines = log_tail.newest_lines(place, survey.since, _TAIL_BYTES)
            is_running = daemon in section["daemons"]
            errors = recent_errors(lines, time.time() - _RECENT_SECONDS) if is_running else of_failed_start(lines)
            if errors:
                found[daemon] = errors
        return found

    survey.probes.start(section, "last_errors", read, survey.stall_seconds)


def recent_errors(lines: List[Tuple[int, str]], since: float) -> List[Dict[str, Any]]:
    """The first errors of the last burst, since later ones only follow from those."""
    errors = [
        (written, _ERROR.match(line)) for written, line in lines if written >= since and not _ROUTINE.search(line)
    ]
    texts = [(written, error.group(1)) for written, error in errors if error]
    alike: Dict[str, Dict[str, Any]] = {}
    for written, text in texts:
        if written >= texts[-1][0] - 1:
            alike.setdefault(re.sub("[0-9]+", "", text), {"time": written, "text": masking.message(text)[:_MAX_TEXT]})
    return list(alike.values())[:_MOST_KEPT]


def of_failed_start(lines: List[Tuple[int, str]]) -> List[Dict[str, Any]]:
    """A daemon that was killed may have logged any error before, so only those that end its start count."""
    starts = [at for at, (_, line) in enumerate(lines) if _START.search(line)]
    if not starts or lines[-1][0] - lines[starts[-1]][0] > _START_SECONDS:
        return []
    last_run = lines[starts[-1] :]
    return recent_errors(last_run, 0) if recent_errors(last_run[-_LAST_LINES:], 0) else []
