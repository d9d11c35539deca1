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
    # A regular expression for what it does to a job or a daemon. A symptom in such words points to it.
    shows_as: str = ""
    # No site means this value, whether or not its harm can be seen.
    is_never_meant: bool = False
    # The path that it names cannot be used.
    is_broken: bool = False
    # A line of a log, which may as well follow from the fault.
    is_a_symptom: bool = False

    @property
    def is_a_file(self) -> bool:
        return self.shown == self.source

    @property
    def name(self) -> str:
        """Of a setting or a file. Other influences have none."""
        if self.is_a_file:
            return self.source.rpartition("/")[2]
        return self.shown.partition(" = ")[0].split()[-1] if " = " in self.shown else ""

    def is_mentioned_in(self, text: str) -> bool:
        """A name that is a plain word, such as `enabled` or `hosts`, would be found in any sentence."""
        name = self.name if re.search(r"[_.]|^[A-Z]{6}", self.name) else self.source if self.is_a_file else ""
        return bool(name and re.search(rf"(?<![\w.]){re.escape(name)}(?!\w)", text))

    def fits(self, symptom: str) -> bool:
        return bool(self.shows_as and re.search(self.shows_as, symptom))


@dataclass(frozen=True, kw_only=True)
class _KnownSetting:
    # A regular expression for the name, and one for the values that change nothing.
    name: str
    usual: str = ""
    steps: Sequence[str]
    does: str
    shows_as: str = ""
    # A regular expression for `NAME = VALUE`.
    never_meant: str = ""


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
        if known and text and not re.fullmatch(known.usual, text, 0 if text.startswith("/") else re.IGNORECASE):
            shown = f"{place.shown} {name} = {shortened(text, _LONGEST_VALUE)}".strip()
            steps = [Step[step] for step in known.steps]
            shows_as = "|".join(filter(None, [known.shows_as, *_own_words(text)]))
            found.append(replace(place, shown=shown, does=known.does, steps=steps, shows_as=shows_as))
            if re.fullmatch(known.never_meant, f"{name} = {text}", re.IGNORECASE):
                found[-1] = replace(found[-1], is_never_meant=True)
    return found


def _own_words(value: str) -> list[str]:
    r"""The paths and the resources that a value names, as a message would quote them.

    >>> _own_words("root@/opt/a -l gpu=1")
    ['(?<![\\w/])/opt/a(?![\\w-])', '(?<![\\w/])gpu(?![\\w-])']
    """
    words = re.findall(r"/[\w.+-]+/[\w./+-]*\w|\b[a-z]\w{2,}(?==(?![=?!]))", value[:_LONGEST_VALUE])
    return [rf"(?<![\w/]){re.escape(word)}(?![\w-])" for word in words]
