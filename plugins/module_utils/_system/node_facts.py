"""What a compute node has, and whether a login shell survives its profile. No script is run."""

import contextlib
import os
import re
from typing import Any, Callable, Dict, Iterator, List, Optional, Tuple

from .._core import budget, files
from .._core.errors import TriageError
from .._core.probes import Section
from .processes import Process, read_proc
from .survey import Survey

_FOLDER = "/etc/profile.d"
_MAX_SCRIPTS, _MAX_EXITS, _MAX_LINE = 200, 2, 120
_LIMIT = re.compile(
    r"(?m)^Max (cpu time|file size|data size|stack size|processes|open files|address space) +\S+ +([0-9]+) "
)
_LIMIT_IN_FORCE = re.compile(
    r"(?m)^Max (cpu time|file size|data size|stack size|processes|open files|locked memory|address space) +([0-9]+) "
)
_EXIT = re.compile(r"(?:exit|logout)(?:\s+\S+)?")
_FILE_TEST = re.compile(r"(?:\[\[?|test)\s+(!\s+)?-([defrx])\s+(/[\w./+-]*)(?:\s+\]\]?)?")
_TERMINAL_TEST = re.compile(
    r"(!\s+)?(?:tty -s|(?:\[\[?|test)\s+(!\s+)?(?:-t [012]|\$- (?:==?|(!=)) \*i\*)(?:\s+\]\]?)?)"
)
# Quoted text, comments and subshells, in which `exit` ends no login shell. A plain path loses only its quotes.
_INERT = re.compile(
    r"""["'](/[\w./+-]*)["']|\\.|'[^']*'|"(?:\\.|[^"\\])*"|`[^`]*`|(?<![^\s;])#[^\n]*|\$\{[^{}]*\}""", re.S
)
_SUBSHELL = re.compile(r"\([^()]+\)")
_HERE_DOCUMENT = re.compile(r"""(?ms)<<-?[ \t]*["']?(\w+)\b["']?.*?^[ \t]*\1$""")
_FUNCTION = re.compile(r"function\s+[\w.:-]+(?:\s*\(\s*\))?|[\w.:-]+\s*\(\s*\)")


def inspect(survey: Survey, section: Section) -> None:
    survey.probes.start(section, "node_size", _hardware)
    survey.probes.start(section, "profile_exits", _profile_exits, survey.stall_seconds)


def inherited_limits(daemons: List[Process]) -> Dict[str, int]:
    """The daemon's hard limits that are set, of those that its jobs inherit."""
    text = read_proc(f"/proc/{daemons[0].pid}/limits") if daemons else ""
    return {name: int(hard) for name, hard in _LIMIT.findall(text)}


def limits_in_force(daemons: List[Process]) -> Dict[str, int]:
    """The same for its soft limits, which hold until a job raises them."""
    text = read_proc(f"/proc/{daemons[0].pid}/limits") if daemons else ""
    return {name: int(soft) for name, soft in _LIMIT_IN_FORCE.findall(text)}


def _hardware() -> Dict[str, int]:
    return {"cores": os.cpu_count() or 1, "mem": os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")}


def _profile_exits() -> List[Dict[str, Any]]:
    scripts = [f"{_FOLDER}/{name}" for name in files.names_in(_FOLDER) if name.endswith(".sh")]
    found: List[Dict[str, Any]] = []
    for path in ["/etc/profile", *scripts[:_MAX_SCRIPTS]]:
        with contextlib.suppress(TriageError):
            text = files.read_text(path)
            for number, is_certain in exits_in(text):
                line = text.split("\n")[number - 1].strip()[:_MAX_LINE]
                changed = int(os.stat(path).st_ctime)
                found.append({"path": path, "line": number, "text": line, "is_certain": is_certain, "changed": changed})
    budget.waiting_on(_FOLDER)
    return sorted(found, key=lambda one: (not one["is_certain"], -one["changed"]))[:_MAX_EXITS]


def exits_in(script: str, is_trusted: bool = True) -> Iterator[Tuple[int, bool]]:
    r"""Each line that may end the shell, and whether it must. Only tests of files and for a terminal are worked out.

    Files are not tested for a user's script, which could name any path for root to look at.

    >>> list(exits_in("[ -d / ] || exit\n[ -n $A ] && exit 1\nexit"))
    [(2, False), (3, True)]
    """
    truth_of = _truth if is_trusted else _truth_without_terminal
    # For each open block, whether it runs. None where that is not known.
    blocks: List[Optional[bool]] = []
    may_have_returned = is_function = False
    for number, command, runs in _commands(script, truth_of):
        word, _, rest = command.partition(" ")
        reached = [*blocks, runs]
        if word == "if":
            blocks.append(truth_of(rest) if runs else None)
        elif word in ("case", "for", "while", "until", "{"):
            blocks.append(False if is_function else runs if word == "{" else None)
        elif word in ("else", "elif") and blocks:
            blocks[-1] = None if word == "elif" or blocks[-1] is None else not blocks[-1]
        elif word in ("fi", "esac", "done", "}"):
            del blocks[-1:]
        elif False not in reached and word == "return":
            may_have_returned = True
        elif False not in reached and _EXIT.fullmatch(command):
            yield number, all(reached) and not may_have_returned
        is_function = bool(_FUNCTION.fullmatch(command))


def _commands(script: str, truth_of: Callable[[str], Optional[bool]]) -> Iterator[Tuple[int, str, Optional[bool]]]:
    """Each simple command with its line, and whether the `&&` or `||` before it lets it run."""
    if not re.search(r"\b(exit|logout)\b", script):
        return
    text = _HERE_DOCUMENT.sub(lambda match: "\n" * match.group().count("\n"), script)
    text = _INERT.sub(lambda match: match.group(1) or _blank(match.group()), text)
    text = _SUBSHELL.sub(lambda match: _blank(match.group()), text)
    is_continued = False
    for number, line in enumerate(text.split("\n"), 1):
        apart = re.sub(r"(?<![^\s;)])(\{|else)(?!\S)", r"\1;", re.sub(r"\)\s*\{", "); {", line))
        apart = re.sub(r"(function\s+\S+)\s+\{", r"\1; {", re.sub(r"(?<![^\s;])(then|do)(?!\S)|(?<!\()\)", ";", apart))
        for statement in filter(str.strip, apart.split(";")):
            first, *rest = [" ".join(part.split()) for part in re.split(r"(&&|\|\|)", statement)]
            if first.startswith("if "):
                yield number, " ".join([first, *rest]), True
            else:
                yield number, first, None if is_continued else True
                truth = truth_of(first) if len(rest) == 2 and not is_continued else None
                for operator, command in zip(rest[::2], rest[1::2]):
                    yield number, command, None if truth is None else truth == (operator == "&&")
            is_continued = bool(re.search(r"(&&|\|\||\\)\s*$", statement))


def _blank(text: str) -> str:
    """It keeps the number of lines, and marks each break within it as a line that goes on."""
    return "" if text.startswith("#") else "_" + " \\\n" * text.count("\n")


def _truth_without_terminal(condition: str) -> Optional[bool]:
    """A batch job has none, so such a test is false, and each negation turns it."""
    test = _TERMINAL_TEST.fullmatch(condition)
    return sum(map(bool, test.groups())) % 2 == 1 if test else None


def _truth(condition: str) -> Optional[bool]:
    test = _FILE_TEST.fullmatch(condition)
    if not test:
        return _truth_without_terminal(condition)
    exists = files.exists(test.group(3))
    # What a user may read or run, root cannot tell from here.
    if exists and test.group(2) in "rx":
        return None
    holds = {"d": os.path.isdir, "f": os.path.isfile}.get(test.group(2), os.path.exists)(test.group(3))
    return holds != bool(test.group(1))
