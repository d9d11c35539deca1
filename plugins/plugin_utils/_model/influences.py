"""What a site has put in a job's way: settings, scripts and limits. Each is harmless until jobs fail at its step."""

import enum
import functools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from . import known_messages
from .words import shortened

_LONGEST_VALUE = 120


class Step(enum.Enum):
    SUBMIT = "when a job is submitted"
    PLACE = "when the scheduler places a job"
    RUN = "when a job starts or runs"
    END = "when a job ends"
    DAEMON = "when the daemon starts or calls its server"


@dataclass(frozen=True, kw_only=True)
class Influence:
    # As the scheduler writes it, with its value. It names no host, so that hosts can be compared.
    shown: str
    # What it does, as a sentence.
    does: str = ""
    # Empty where it may act at any step. Then only the time of its change can point to it.
    steps: Sequence[Step] = ()
    source: str
    line: int | None = None
    # When it or its file was changed, or 0 if that is not known.
    changed: float = 0
    # Where a server holds it for some nodes only.
    nodes: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class _KnownSetting:
    # A regular expression for the name, and one for the values that change nothing.
    name: str
    usual: str = ""
    steps: Sequence[str]
    does: str


@functools.cache
def _table(scheduler: str) -> tuple[_KnownSetting, ...]:
    entries = known_messages.entries(known_messages.FOLDER / scheduler / "influences.yml")
    return tuple(_KnownSetting(**entry) for entry in entries)


@functools.lru_cache(maxsize=4096)
def _known(scheduler: str, name: str) -> _KnownSetting | None:
    return next((one for one in _table(scheduler) if re.fullmatch(one.name, name, re.IGNORECASE)), None)


def of_settings(scheduler: str, settings: Mapping[str, Any], place: Influence) -> list[Influence]:
    """Those that the scheduler's influences.yml lists, and that have an unusual value.

    `place` gives what they share: the source, the time, the nodes, and in `shown` any words before the name.
    """
    found = []
    for name, value in settings.items():
        known, text = _known(scheduler, name), str(value).strip()
        if known and text and not re.fullmatch(known.usual, text, re.IGNORECASE):
            shown = f"{place.shown} {name} = {shortened(text, _LONGEST_VALUE)}".strip()
            found.append(replace(place, shown=shown, does=known.does, steps=[Step[step] for step in known.steps]))
    return found
