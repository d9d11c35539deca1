"""Accounts, and what their jobs need. A lookup may go to a directory server that hangs, so it is not waited for."""

import contextlib
import os
import pwd
import re
import stat
from typing import Any, Dict, Iterable, List, Optional

from .._core import budget, files, trust
from .._core.errors import TriageError
from .._core.probes import Probe
from . import groups

_LOOKUP_SECONDS = 1.0
_MAX_USERS, _MAX_TROUBLED, _MAX_PATH = 32, 4, 80
_MAX_GROUPS, _MAX_MEMBERS = 6, 6
_ORDINARY_IDS = range(1000, 60000)
_ENTER, _WRITE = 0o1, 0o3
# No deadline can interrupt a regular expression, so a user's text must be short.
_HEAD_BYTES = 8 << 10


def find(name: str) -> Optional[pwd.struct_passwd]:
    """None where there is no such account, or no answer."""
    account: Optional[pwd.struct_passwd] = Probe(lambda: pwd.getpwnam(name), _LOOKUP_SECONDS).value()
    return account


def head_of_own_file(path: str, account: pwd.struct_passwd) -> str:
    """Empty for a link or for another user's file, which could hold what this user may not read."""
    with files.open_regular(path) as stream:
        if os.fstat(stream.fileno()).st_uid not in (account.pw_uid, 0) or os.path.islink(path):
            return ""
        return stream.read(_HEAD_BYTES).decode("utf-8", "replace")


def describe() -> Dict[str, Any]:
    """Only /etc/passwd is listed: a directory server gives every host the same answer."""
    rows = (line.split(":") for line in files.read_text("/etc/passwd").splitlines())
    ordinary = sorted(
        pwd.struct_passwd((row[0][:32], "", int(row[2]), int(row[3]), "", row[5], row[6]))
        for row in rows
        if len(row) == 7 and row[2].isdecimal() and row[3].isdecimal() and int(row[2]) in _ORDINARY_IDS
    )
    named = re.search(r"(?m)^passwd:([^#\n]*)", files.read_optional("/etc/nsswitch.conf") or "")
    sources = set(named.group(1).split() if named else ()) - {"files", "systemd"}
    listed = ordinary[:_MAX_USERS]
    # A home on a mount that hangs must not cost the ids.
    troubled = Probe(lambda: troubles(listed), min(_LOOKUP_SECONDS, budget.current().remaining() / 2)).value({})
    budget.waiting_on("/etc/passwd")
    return {
        "local": {one.pw_name: [one.pw_uid, one.pw_gid] for one in listed},
        "is_complete": len(ordinary) <= _MAX_USERS and not sources,
        "by_user": troubled,
        "groups": shared_groups(files.read_optional("/etc/group") or "") if not sources else None,
    }


def shared_groups(text: str) -> Optional[List[Dict[str, Any]]]:
    r"""The site's own groups that have members, each with the first of those. None if there are too many to list.

    >>> shared_groups("wheel:x:10:al\r\nal:x:1500:\r\n\nchem:x:3000:al,bo\r\n")
    [{'group': 'chem', 'users': ['al', 'bo']}]
    """
    rows = [row for row in (line.strip().split(":") for line in text.splitlines()) if len(row) == 4]
    shared = [row for row in rows if row[3] and row[2].isdecimal() and int(row[2]) in _ORDINARY_IDS]
    if len(shared) > _MAX_GROUPS:
        return None
    return [{"group": row[0][:32], "users": [name[:32] for name in row[3].split(",")[:_MAX_MEMBERS]]} for row in shared]


def troubles(listed: Iterable[pwd.struct_passwd]) -> Dict[str, Dict[str, str]]:
    """By user, what is wrong with the home or the shell. Retired accounts often lack those, so such come last."""
    found = {}
    for account in listed:
        with contextlib.suppress(OSError, TriageError):
            trouble = _trouble_with_home(account) or _trouble_with_shell(account)
            if trouble:
                found[account.pw_name] = dict(trouble, path=trouble["path"][:_MAX_PATH])
    ranked = sorted(found.items(), key=lambda item: item[1]["problem"] in ("missing", "shell"))
    return dict(ranked[:_MAX_TROUBLED])


def _trouble_with_home(account: pwd.struct_passwd) -> Dict[str, str]:
    home = account.pw_dir.rstrip("/")
    if not home.startswith("/"):
        return {}
    for path, wanted in ((os.path.dirname(home), _ENTER), (home, _WRITE)):
        status = files.status(path)
        if status is None:
            return {"problem": "missing", "path": home}
        if not _allows(status, account, wanted) and not trust.has_acl(path):
            mode = f"{stat.S_IMODE(status.st_mode):04o}"
            return {"problem": "closed", "path": path, "facts": f"uid {status.st_uid} with mode {mode}"}
    room = os.statvfs(home)
    if room.f_flag & os.ST_RDONLY:
        return {"problem": "read-only", "path": home}
    is_full = (room.f_blocks and not room.f_bavail) or (room.f_files and not room.f_favail)
    return {"problem": "full", "path": home} if is_full else {}


def _allows(status: os.stat_result, account: pwd.struct_passwd, wanted: int) -> bool:
    as_owner, as_group, as_other = (status.st_mode >> shift & wanted == wanted for shift in (6, 3, 0))
    if status.st_uid == account.pw_uid:
        return as_owner
    if as_group == as_other:
        return as_other
    return as_group if status.st_gid in groups.ids_of(account.pw_name) else as_other


def _trouble_with_shell(account: pwd.struct_passwd) -> Dict[str, str]:
    shell = account.pw_shell or "/bin/sh"
    status = files.status(shell)
    is_usable = status and status.st_mode & stat.S_IXOTH and os.path.basename(shell) not in ("nologin", "false")
    return {} if is_usable else {"problem": "shell", "path": shell}
