"""Text as people paste it, made to look as the program printed it. Every line keeps its number."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...module_utils._core import timestamps

_PUNCTUATION = str.maketrans("\u2018\u2019\u201c\u201d\u00a0\u2013\u2014", "''\"\" --", "\r\ufeff\u200b")
_TERMINAL_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_ENTITY = re.compile(r"&(?:quot|apos|lt|gt|amp|#39|#34);")
_MAIL_QUOTE = re.compile(r"^[ \t]{0,3}(?:> ?)+")
_MOAB_ESCAPE = re.compile(r"\\(20|0a|22|27|3c|3e|5c)")
_PROMPT = re.compile(
    r"\s*(?:(?:\(\S+\) )?(?:\[[^\]]{1,80}\]|[\w.-]{1,40}@[\w.-]{1,80}(?::\S{0,200}| \S{1,200} ?)?|-?bash-[\d.]+) "
    r"?[$#%>]|\$|Qmgr:)(?: (.*)|$)"
    r"|# ((?:time |strace |cat /|q(?:mgr|conf|stat|sub|host|del)\b|pbsnodes|tracejob|checkjob|condor_\w+( "
    r"-|$)).*)|\s*```\w*\s*$"
)
_NEW_RECORD = re.compile(
    r"\s*(?:$|[\w.-]+ ?(?::|=)(?: |$)|[A-Z_]+:\d|\[\d+\]|\d+\.\d+ |[-=#]|\S+@\S+\s+[BIP]|(?:queue|cannot run) )"
)
# A mail program breaks a line only when the next word would not fit.
_NARROWEST_WRAP = 60
_MOST_WRAPS = 8
_MAX_LINE = 8192


@dataclass(frozen=True)
class Segment:
    """One command's output, or one file."""

    first_line: int
    command: str
    lines: list[str]

    def text(self) -> str:
        """With blank lines in front, so that a parser's line numbers are the file's."""
        return "\n" * (self.first_line - 1) + "\n".join(self.lines) + "\n"


def cleaned(text: str) -> list[str]:
    text = _ENTITY.sub(
        lambda match: html.unescape(match.group()), _TERMINAL_ESCAPE.sub("", text.translate(_PUNCTUATION))
    )
    return [_unescaped(_MAIL_QUOTE.sub("", line[:_MAX_LINE]).rstrip()) for line in text.split("\n")]


def _unescaped(line: str) -> str:
    return (
        _MOAB_ESCAPE.sub(lambda match: chr(int(match.group(1), 16)).replace("\n", " "), line)
        if "\\20" in line
        else line
    )


def segments(lines: list[str]) -> Iterator[Segment]:
    start, command = 0, ""
    for at, line in enumerate(lines):
        prompt = _PROMPT.match(line)
        if prompt:
            yield Segment(start + 1, command, lines[start:at])
            start, command = at + 1, (prompt.group(1) or prompt.group(2) or "").strip()
    yield Segment(start + 1, command, lines[start:])


def records(segment: Segment) -> Iterator[tuple[int, list[str]]]:
    """Each message with its line number, as the pieces that it was wrapped into."""
    number, pieces = 0, []
    previous = ""
    for at, line in enumerate(segment.lines, segment.first_line):
        first_word = "".join(line.split()[:1])
        wrapped = len(previous) + len(first_word) >= _NARROWEST_WRAP and 0 < len(pieces) < _MOST_WRAPS
        if not (wrapped and not _NEW_RECORD.match(line) and timestamps.time_of(line[:40].encode()) is None):
            if pieces:
                yield number, pieces
            number, pieces = at, []
        pieces += [" ".join(line.split())] * bool(first_word)
        previous = line
    if pieces:
        yield number, pieces
