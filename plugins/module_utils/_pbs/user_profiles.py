"""The `user_profiles` probe: users whose own login files end each of their jobs before its script starts."""

import contextlib
import os
import pwd
import re
from typing import Any, Dict, Iterator, List, Tuple

from .._core import files
from .._core.errors import TriageError
from .._system import accounts, node_facts
from .amounts import whole

_MOST_USERS, _FEWEST_JOBS, _INSTANT_SECONDS = 5, 2, 2
_READ_BY_BASH = (".bash_profile", ".bash_login", ".profile")
# A job's shell is not interactive.
_UNLESS_INTERACTIVE = re.compile(r"-z +\"?\$\{?PS1.*&&|-n +\"?\$\{?PS1.*\|\||\$- *!= *\*i\*.*&&|\$- *==? *\*i\*.*\|\|")


def inspect(records: List[Tuple[int, str]]) -> Dict[str, Dict[str, Any]]:
    """From the accounting records. Users own these files, so only a path and a line's number leave the host."""
    found = {}
    for user, last in instant_enders(records).items():
        with contextlib.suppress(KeyError, TriageError, OSError):
            for path, line in _exits(pwd.getpwnam(user)):
                if os.lstat(path).st_ctime < last + 1:
                    found[user] = {"path": path, "line": line, "last": last}
    return found


def instant_enders(records: List[Tuple[int, str]]) -> Dict[str, int]:
    """The users whose last jobs all ended at once, each with the time of the last."""
    runs: Dict[str, List[int]] = {}
    for written, line in records:
        fields = dict(re.findall(r"[; ](user|start)=(\S+)", line)) if ";E;" in line[:24] else {}
        if "start" in fields and "user" in fields:
            earlier = runs.pop(fields["user"], [])
            if written - whole(fields["start"]) <= _INSTANT_SECONDS:
                runs[fields["user"]] = [*earlier[-_FEWEST_JOBS:], written]
    return dict([(user, ends[-1]) for user, ends in runs.items() if len(ends) >= _FEWEST_JOBS][-_MOST_USERS:])


def _exits(user: pwd.struct_passwd) -> Iterator[Tuple[str, int]]:
    paths = [f"{user.pw_dir}/{name}" for name in _READ_BY_BASH if user.pw_shell.endswith("/bash")]
    pending = list(filter(files.exists, paths))[:1]
    for path in pending:
        text = accounts.head_of_own_file(path, user)
        line = first_exit(text)
        if line:
            yield path, line
            return
        if len(pending) == 1 and re.search(r"(?m)^[^#\n]*(?:\.|source) +\S*\.bashrc", text):
            pending.append(f"{user.pw_dir}/.bashrc")


def first_exit(script: str) -> int:
    r"""The number of the line that ends a shell which is not interactive, or 0.

    >>> first_exit('A=1\n[ -z "$PS1" ] && exit\n'), first_exit('[ -z "$PS1" ] && return\nexit\n')
    (2, 0)
    """
    lines = script.split("\n")
    exits = node_facts.exits_in(script, is_trusted=False)
    return next((at for at, is_certain in exits if is_certain or _UNLESS_INTERACTIVE.search(lines[at - 1])), 0)
