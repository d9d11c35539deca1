"""What a login shell would have set, read from /etc/profile.d without running any of it."""

import contextlib
import re
from typing import Dict, List

from .._core import files, trust
from .._core.errors import TriageError

_FOLDER = "/etc/profile.d"
_ASSIGNMENT = re.compile(r"""(?:^|[;&]|\bexport|\bthen)\s*([A-Z_]+)=("[^"\n]*"|'[^'\n]*'|[^\s;]*)""")
_SOURCED = re.compile(r"""(?:^|[;&]|\bthen)\s*(?:\.|source)\s+["']?([^\s;"']+)""")
_VARIABLE = re.compile(r"\$\{?([A-Z_]+)\}?")
_MAX_DEPTH = 3
_MAX_VALUE = 8192


def variables(keyword: str, more_scripts: List[str]) -> Dict[str, str]:
    """Variables from the scripts that mention `keyword`. Others may source files on a hung mount."""
    found: Dict[str, str] = {}
    for path in [f"{_FOLDER}/{name}" for name in files.names_in(_FOLDER) if name.endswith(".sh")] + more_scripts:
        text = _script(path)
        if re.search(keyword, path + text, re.IGNORECASE):
            _interpret(text, found, _MAX_DEPTH)
    return found


def path_folders(found: Dict[str, str]) -> List[str]:
    return [folder for folder in found.get("PATH", "").split(":") if folder.startswith("/")]


def _script(path: str) -> str:
    with contextlib.suppress(TriageError):
        trust.require_protected(path)
        return files.read_text(path)
    return ""


def _interpret(text: str, found: Dict[str, str], depth: int) -> None:
    def expand(value: str) -> str:
        return _VARIABLE.sub(lambda match: found.get(match.group(1), ""), value.strip("\"'"))[:_MAX_VALUE]

    for line in text.splitlines():
        if line.lstrip().startswith("#"):
            continue
        for name, value in _ASSIGNMENT.findall(line):
            if "`" not in value and "$(" not in value:
                found[name] = expand(value)
        for path in _SOURCED.findall(line) if depth else ():
            _interpret(_script(expand(path)), found, depth - 1)
