"""The `odd_paths` probe: paths that a scheduler's settings name, and that hardly any setting could use."""

import contextlib
import os
import re
import stat
from typing import Dict, Iterable

from .._core import budget, files
from .._core.errors import TriageError

_PATH = re.compile(r"(?<![\w$):/}])/[\w.+-]+/[\w./+-]*[\w+-](?![\w$(/{])")
_MOST_READ, _MOST_LISTED, _LONGEST_PATH = 40, 3, 80


def inspect(values: Iterable[str]) -> Dict[str, str]:
    """A file that is missing may be made later, so only one whose folder is missing too counts."""
    paths = [path for value in values for path in _PATH.findall(value) if len(path) <= _LONGEST_PATH]
    found = {}
    for path in list(dict.fromkeys(paths))[:_MOST_READ]:
        with contextlib.suppress(TriageError):
            status = files.status(path)
            if status is None and not files.may_exist(os.path.dirname(path)):
                found[path] = "missing"
            elif status and stat.S_ISFIFO(status.st_mode):
                found[path] = "pipe"
    budget.waiting_on("stat")
    return dict(list(found.items())[:_MOST_LISTED])
