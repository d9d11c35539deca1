"""Text that tells of trouble, though no rule makes anything of it. It must not pass for healthy."""

import re
from typing import Any

from .._judge import engine
from .._judge.finding import INFO
from .._model.cluster import Cluster
from .._model.host import Host
from .._schedulers.catalogue import RULES, SCHEDULERS
from .formats import ROUTINE, of_any_scheduler
from .matching import Record

_TROUBLE = re.compile(
    r"(?i:(?<![\w/=.-])(?:errors?|fail(?:s|ed|ure)?|fatal|cannot|can't|can not|could not|couldn't|unable|denied|refused"
    r"|reject(?:s|ed)?|invalid|illegal|abort(?:ed|ing)?|timed out|exception|traceback|not running|no such|not found"
    r"|deferred|killed|is blocked)(?![\w/=-]|\.\w))"
    f"|{of_any_scheduler(lambda texts: texts.trouble)}"
)
# Ansible's "fatal: [HOST]" only says that a task has failed.
_FATAL = re.compile(r"(?i)(?<![\w/=.-])(?:fatal|panic)(?: error)?:(?! \[[^\]]+\]: FAILED)|assertion \S{0,80} ?failed")
_ERROR = re.compile(r"(?i)\berror\b")
_RULED_LINE = re.compile(r"error: [#*=-]{10,}$")
# Every long log has some errors.
_MOST_RECORDS = 100
_QUOTED = 300


def decisive_complaint(records: list[Record], matched_lines: set[int], snapshot: dict[str, Any]) -> str | None:
    """A known message does not explain its neighbour. So a fatal line is quoted even beside one, and in any log."""
    unknown = [(number, " ".join(pieces)) for number, pieces in records if number not in matched_lines]
    fatal = [(number, text) for number, text in unknown if _FATAL.search(text) and not ROUTINE.search(text)]
    if fatal:
        return _quoted(*fatal[0])
    if len(records) > _MOST_RECORDS:
        return None
    every = [(number, " ".join(pieces)) for number, pieces in records]
    told = [(number, text) for number, text in every if not ROUTINE.search(text) and not _RULED_LINE.search(text)]
    troubled = [(number, text) for number, text in told if _TROUBLE.search(text)]
    if not troubled or _is_explained(snapshot, all(number in matched_lines for number, _ in troubled)):
        return None
    return _quoted(*min(troubled, key=lambda line: (line[0] in matched_lines, not _ERROR.search(line[1]))))


def _quoted(number: int, text: str) -> str:
    return f"Line {number} tells of trouble that no rule explains: {text[:_QUOTED]}"


def _is_explained(snapshot: dict[str, Any], is_all_known: bool) -> bool:
    """Only the rules know: some messages and listings are read, and are no finding alone."""
    findings = engine.judge(Cluster([Host("", snapshot, SCHEDULERS)]), RULES, (), {}).findings
    return any(one.severity != INFO or (is_all_known and one.kind.startswith("message/")) for one in findings)
