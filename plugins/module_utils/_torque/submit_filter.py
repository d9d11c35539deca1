"""What can be told of a submit filter without running it."""

import os
import re
from typing import Any, Dict, List

from .._core import commands, files

# qsub takes the first of these that exists, where torque.cfg names none. A build can name another.
DEFAULT = "/usr/local/sbin/torque_submitfilter"
_HEAD_BYTES, _MAX_PROGRAMS = 16384, 4
_SHELL = re.compile(r"#! ?\S*/(?:env +)?(?:ba|da|k|z)?sh\b( +-\w*e)?")
# From such a line on, only running the script would show which lines it reaches.
_BRANCHES = re.compile(r"\b(?:if|case|for|while|until|function|trap|source|return)\b|^\. |<<|\(\)|(?<!\$)\{|\\$")
_READS = re.compile(r"[;|`<]|&&|\$\((?!date|id|whoami|hostname)")
_CALL = re.compile(r"(exec +)?(/[\w./+-]+)(?: [^|&;]*)?( ?\|\| *exit(?: +(?:[1-9][0-9]*|-1|\$\?))?)?")


def vital_programs(script: str) -> List[str]:
    r"""Those that a shell script calls for every job, and without which it ends with an error.

    >>> vital_programs('#!/bin/sh\n/opt/log "$@"\n/opt/check "$@" || exit 255\ncat\n')
    ['/opt/check']
    """
    shell = _SHELL.match(script)
    if not shell:
        return []
    lines = [line.strip() for line in script.split("\n") if line.strip() and not line.strip().startswith("#")]
    found, stops_at_errors = [], bool(shell.group(1))
    for at, line in enumerate(lines):
        is_open = line.count('"') % 2 or line.count("'") % 2 or line.count("(") != line.count(")")
        if _BRANCHES.search(line) or is_open or line.endswith(("|", "&&")):
            break
        call, option = _CALL.fullmatch(line), re.match(r"set +([-+])\w*e", line)
        if option:
            stops_at_errors = option.group(1) == "-"
        if call and (call.group(1) or call.group(3) or stops_at_errors or at == len(lines) - 1):
            found.append(call.group(2))
        if re.search(r"\b(?:exit|exec)\b", line) and not (call and call.group(3)):
            break
    return found[:_MAX_PROGRAMS]


def read(path: str) -> List[str]:
    with files.open_regular(path) as stream:
        head = stream.read(_HEAD_BYTES).decode("utf-8", "replace")
        # The last line that was read is not the script's last.
        return vital_programs(head + ("\nif\n" if stream.read(1) else ""))


def describe(path: str) -> Dict[str, Any]:
    """Its time, and a `defect` that fails every job. The shell only parses it."""
    text, defect = files.read_text(path), ""
    shell = re.match(r"#! ?\S*/(?:env +)?((?:ba|da|k)?sh)\b", text)
    if shell and len(text) < _HEAD_BYTES:
        parsed = commands.run([commands.find_program(shell.group(1)), "-n"], stdin=text)
        # The script may switch that syntax on as it runs, or hand the rest of its text to Perl or Python.
        is_broken = parsed.rc != 0 and not re.search(r"extglob|\bexec\b.*\$\{?0", text)
        defect = "has a syntax error" if is_broken else defect_of(text)
    return {"path": path, "changed": int(os.stat(path).st_ctime), "defect": defect}


def defect_of(script: str) -> str:
    r"""What a shell script does to every job, as a clause.

    >>> defect_of("#!/bin/sh\necho closed >&2\nexit 255\n"), defect_of("#!/bin/sh\ncat\nexit 0\n")
    ('always ends with `exit 255`', '')
    """
    lines = [line.strip() for line in script.split("\n") if line.strip() and not line.strip().startswith("#")]
    for line in lines:
        if re.fullmatch(r"exit +(?:-1|[1-9][0-9]{0,2})", line):
            return f"always ends with `{line}`"
        if (
            _BRANCHES.search(line)
            or line.count('"') % 2
            or line.count("'") % 2
            or re.search(r"\bex(it|ec)\b|[|&]$", line)
        ):
            break
    is_deaf = all(re.match(r"(?:echo|logger|printf|exit|true)\b", line) and not _READS.search(line) for line in lines)
    return "never prints the job's script, so every job is empty" if is_deaf else ""
