"""The `own_requests` probe: users whose ~/.sge_request names what the qmaster has refused as unknown."""

import contextlib
import pwd
import re
from typing import Any, Dict, Iterable, List, Set, Tuple

from .._core.errors import TriageError
from .._system import accounts
from . import policy

UNKNOWN_NAME = re.compile(r'(?:unknown|the requested) (queue|parallel environment|project) "([^"]+)"')
_OPTION_OF = {"queue": "-q", "parallel environment": "-pe", "project": "-P"}
_MOST_USERS = 20


def inspect(refusals: List[Dict[str, Any]], users: Iterable[str]) -> Dict[str, Any]:
    """Users own these files, so only a path, and a name that the qmaster has logged already, leave the host."""
    unknown = (UNKNOWN_NAME.search(one["text"]) for one in refusals)
    refused = {(_OPTION_OF[one.group(1)], one.group(2)) for one in unknown if one}
    found = {}
    for account in filter(None, map(accounts.find, list(users)[:_MOST_USERS] if refused else ())):
        path = f"{account.pw_dir}/.sge_request"
        with contextlib.suppress(TriageError, OSError):
            for option, name in sorted(refused & _named_in(path, account))[:1]:
                found[account.pw_name] = {"path": path, "option": option, "name": name}
    return {"by_user": found}


def _named_in(path: str, account: pwd.struct_passwd) -> Set[Tuple[str, str]]:
    options = policy.parse_default_request(accounts.head_of_own_file(path, account))
    return {(option, name) for option, value in options for name in value.split(",")}
