"""The `needs` probes: programs and folders without which no job runs on this host."""

import contextlib
import os
import pwd
import stat
from pathlib import PurePosixPath
from typing import Any, Dict, Optional

from .._core import budget, files, trust
from .._core.errors import TriageError
from . import groups, libraries, mounts

PROGRAM, FOLDER, FILE, LOG = "program", "folder", "file", "log"
# A folder that is only entered.
PASSAGE = "passage"
_MOST_LIBRARIES = 3


def inspect(path: str, kind: str, account: str = "") -> Dict[str, Any]:
    """`account` must be able to run the program or write the folder. Without one, any job's owner must."""
    budget.waiting_on(path)
    facts: Dict[str, Any] = {"path": path, "kind": kind, "account": account}
    status = files.status(path)
    if status is None:
        return dict(facts, exists=False)
    facts.update(exists=True, is_folder=stat.S_ISDIR(status.st_mode), owner=owner_name(status.st_uid))
    facts.update(mode=f"{stat.S_IMODE(status.st_mode):04o}", is_allowed=_is_allowed(status, kind, account))
    if not facts["is_allowed"] and account != "root" and trust.has_acl(path):
        raise TriageError(f"{path} has an access list, so its mode does not show who may use it. See `getfacl`")
    if facts["is_allowed"] and account != "root":
        facts.update(_closed_above(path, account))
    if kind == FOLDER and facts["is_folder"]:
        room = mounts.space(path)
        facts.update({key: room[key] for key in ("free", "free_inodes", "read_only")})
    elif kind == PROGRAM and stat.S_ISREG(status.st_mode):
        facts["missing_interpreter"] = libraries.missing_interpreter(path)
        if account and not facts["missing_interpreter"]:
            facts["missing_interpreter"] = libraries.missing_from_path(path)
        absent = libraries.missing_libraries(path)
        if absent:
            facts["missing_libraries"] = [name[:100] for name in absent[:_MOST_LIBRARIES]]
    if kind in (PROGRAM, FOLDER) and mounts.forbids_programs(path):
        facts["no_exec"] = True
    return facts


def is_closed(path: str, kind: str) -> bool:
    """To all ordinary users. A group other than root's may be theirs."""
    budget.waiting_on(path)
    status = files.status(path)
    return bool(status and not status.st_gid and not _is_allowed(status, kind, ""))


def _closed_above(path: str, account: str) -> Dict[str, Any]:
    """The first folder on the way that cannot be entered. One that is open to a group of users may be meant so."""
    for folder in map(str, reversed(PurePosixPath(trust.resolve(path)).parents)):
        status = os.stat(folder)
        if status.st_mode & 0o111 == 0o111:
            continue
        is_for_a_group = not account and status.st_mode & stat.S_IXGRP and status.st_gid
        if not (_is_allowed(status, PASSAGE, account) or is_for_a_group or trust.has_acl(folder)):
            mode = f"{stat.S_IMODE(status.st_mode):04o}"
            return {"closed_above": {"path": folder, "owner": owner_name(status.st_uid), "mode": mode}}
    return {}


def why_not_runnable(path: str) -> Optional[str]:
    """For a setting that names a program which root runs."""
    facts = inspect(path, PROGRAM, "root")
    if not facts["exists"]:
        return f"names {path}, which does not exist. Install it first"
    if facts["is_folder"] or not facts["is_allowed"]:
        return f"names {path}, which is not an executable file"
    if facts.get("missing_interpreter"):
        return f"names {path}, whose first line asks for {facts['missing_interpreter']}, which does not exist"
    if facts.get("missing_libraries"):
        return f"names {path}, which needs the library {facts['missing_libraries'][0]}, which is not installed"
    return None


def owner_name(uid: int) -> str:
    with contextlib.suppress(KeyError):
        return pwd.getpwuid(uid).pw_name
    return str(uid)


def _is_allowed(status: os.stat_result, kind: str, account: str) -> bool:
    """By the mode alone."""
    wanted = {PROGRAM: 0o1, PASSAGE: 0o1, FOLDER: 0o3, FILE: 0o4, LOG: 0o2}[kind]
    bits = status.st_mode
    with contextlib.suppress(KeyError):
        user = pwd.getpwnam(account)
        if user.pw_uid == 0:
            return kind != PROGRAM or bool(status.st_mode & 0o111)
        if user.pw_uid == status.st_uid:
            bits = status.st_mode >> 6
        elif status.st_gid in groups.ids_of(account):
            bits = status.st_mode >> 3
    return bits & wanted == wanted
