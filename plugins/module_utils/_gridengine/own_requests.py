"""The `own_requests` probe: users whose ~/.sge_request names what the qmaster has refused as unknown."""

import contextlib
import os
import pwd
import re
from typing import Any, Dict, Iterable, List, Set, Tuple

from .._core import files
from .._core.errors import TriageError
from .._system import accounts
from . import policy

_UNKNOWN = re.compile(r'(?:unknown|the requested) (queue|parallel environment|project) "([^"]+)"')
_OPTION_OF = {"queue": "-q", "parallel environment": "-pe", "project": "-P"}
_MOST_USERS, _HEAD_BYTES = 20, 8 << 10


def inspect(refusals: List[Dict[str, Any]], users: Iterable[str]) -> Dict[str, Any]:
    """Users own these files, so only a path, and a name that the qmaster has logged already, leave the host."""
    unknown = (_UNKNOWN.search(one["text"]) for one in refusals)
    refused = {(_OPTION_OF[one.group(1)], one.group(2)) for one in unknown if one}
    found = {}
    for account in filter(None, map(accounts.find, list(users)[:_MOST_USERS] if refused else ())):
        path = f"{account.pw_dir}/.sge_request"
        with contextlib.suppress(TriageError, OSError):
            for option, name in sorted(refused & _named_in(path, account))[:1]:
                found[account.pw_name] = {"path": path, "option": option, "name": name}
    return {"by_user": found}


def _named_in(path: str, account: pwd.struct_passwd) -> Set[Tuple[str, str]]:
    with files.open_regular(path) as stream:
        # A link could lead to a file that the user may not read.
        if os.fstat(stream.fileno()).st_uid not in (account.pw_uid, 0) or os.path.islink(path):
            return set()
        options = policy.parse_default_request(stream.read(_HEAD_BYTES).decode("utf-8", "replace"))
    return {(option, name) for option, value in options for name in value.split(",")}
