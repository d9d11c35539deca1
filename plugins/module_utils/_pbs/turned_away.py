"""The `turned_away` probe: who was refused, and has had no job accepted from that host since."""

import contextlib
import functools
import grp
import pwd
import re
from typing import Any, Dict, List, Optional, Tuple

from .._core import files, masking
from .._core.probes import Probe
from .._system import groups
from .._system.hosts_file import short

_SUBMISSION = re.compile(r"Type 1 request received from ([^@\s]+)@([^,\s]+)")
_ACCEPTED = re.compile(r";Job Queued at request of ([^@\s]+)@([^,\s]+)")
_REFUSAL = re.compile(r"Reject reply code=(\d+)(?:\((.*)\))?, aux=\d+, type=(\w+), from ([^@\s]+)@(\S+)")
_OF_A_JOB = re.compile("1|3|5|QueueJob2?|JobScript2?|Commit2?")
# The server's own access lists already refuse the requests with which qsub connects and asks for the defaults.
_AT_THE_DOOR, _DOOR_CODES = ("0", "21", "95"), ("15007", "15008")
_MOST_KEPT, _MOST_USERS, _MOST_GROUPS, _MOST_HOSTS = 20, 10, 100, 200
_LOOKUP_SECONDS = 2.0


def from_log(lines: List[Tuple[int, str]]) -> List[Dict[str, Any]]:
    """The last refusal of each user on each host. The code is 0 where the server logged only the request."""
    standing: Dict[Tuple[str, str], Dict[str, Any]] = {}
    for written, line in lines:
        submission, accepted, refusal = _SUBMISSION.search(line), _ACCEPTED.search(line), _REFUSAL.search(line)
        if submission:
            one = standing.setdefault((submission.group(1), submission.group(2)), {"tries": 0})
            one.update(at=written, code=0, words="", tries=one["tries"] + 1)
        elif accepted:
            standing.pop((accepted.group(1), accepted.group(2)), None)
        elif refusal:
            code, words, request, user, host = refusal.groups("")
            if _OF_A_JOB.fullmatch(request) or (request in _AT_THE_DOOR and code in _DOOR_CODES):
                one = standing.setdefault((user, host), {"tries": 1})
                one.update(at=written, code=int(code), words=masking.message(words[:300]))
    newest = sorted(standing.items(), key=lambda item: item[1]["at"])[-_MOST_KEPT:]
    return [dict(one, user=user[:64], host=host[:255]) for (user, host), one in newest]


def describe(lines: List[Tuple[int, str]]) -> Dict[str, Any]:
    """With what the server goes by: each user's groups, and those of the refused hosts that it trusts.

    The groups are None for an unknown user, and empty where the directory server has not answered.
    """
    refusals = from_log(lines)
    users = list(dict.fromkeys(one["user"] for one in reversed(refusals) if one["code"]))[:_MOST_USERS]
    listed = re.findall(r"(?m)^[ \t]*([^#\s]+)", files.read_optional("/etc/hosts.equiv") or "") if users else []
    hosts = {short(one["host"]) for one in refusals}
    trusted = [name for name in listed if name.startswith("+") or short(name) in hosts]
    asked = {name: Probe(functools.partial(_groups, name), _LOOKUP_SECONDS) for name in users}
    by_user = {name: probe.value([]) for name, probe in asked.items()}
    return {"refusals": refusals, "groups": by_user, "equiv": trusted[:_MOST_HOSTS]}


def _groups(user: str) -> Optional[List[str]]:
    """The primary group comes first."""
    try:
        account = pwd.getpwnam(user)
    except KeyError:
        return None
    names = []
    for number in list(dict.fromkeys([account.pw_gid, *groups.ids_of(user)]))[:_MOST_GROUPS]:
        with contextlib.suppress(KeyError):
            names.append(grp.getgrgid(number).gr_name)
    return names
