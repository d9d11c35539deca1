"""What keeps a daemon of Torque from starting. It says most of that only on a terminal, before it opens its log."""

import os
import stat
from typing import Dict, Iterator, List, NamedTuple

from .._core import files
from .._system import listeners

_HIGHEST_ADMIN_UID, _HIGHEST_ADMIN_GID = 10, 9
_OPEN_TO_ALL = 0o1777


class _Part(NamedTuple):
    path: str
    is_folder: bool = True
    is_shared: bool = False
    # The folders above it are checked too.
    with_parents: bool = False
    may_be_missing: bool = False


_SPOOL = _Part("spool", is_shared=True)
_PARTS = {
    "pbs_mom": (
        _Part("mom_priv/jobs", with_parents=True),
        _Part("aux"),
        _SPOOL,
        _Part("undelivered", is_shared=True),
        _Part("pbs_environment", is_folder=False),
        _Part("mom_priv/config", is_folder=False, may_be_missing=True),
    ),
    "pbs_server": (
        _Part("pbs_environment", is_folder=False, with_parents=True),
        _SPOOL,
        *(_Part(f"server_priv/{name}", may_be_missing=True) for name in ("queues", "accounting", "credentials")),
        _Part("server_priv/tracking", is_folder=False, may_be_missing=True),
    ),
}


def obstacles(daemon: str, home: str, logs: str, ports: List[int]) -> List[Dict[str, str]]:
    """Each with its `kind`, the `subject`, and `what` is wrong with that."""
    found = [one for part in _PARTS[daemon] for one in _refusals(home, part)]
    if not files.exists(logs):
        found.append({"kind": "missing", "subject": logs, "what": "does not exist"})
    return found + listeners.taken(ports)


def _refusals(home: str, part: _Part) -> Iterator[Dict[str, str]]:
    path = f"{home}/{part.path}"
    status = files.status(path)
    if status is None:
        if not part.may_be_missing:
            yield {"kind": "missing", "subject": path, "what": "does not exist"}
        return
    fault = fault_of(status, part.is_shared)
    if fault:
        yield {"kind": "shared" if part.is_shared else "insecure", "subject": path, "what": fault}
    while part.with_parents and path.count("/") > 1:
        path = os.path.dirname(path)
        fault = fault_of(os.stat(path), is_shared=False)
        if fault:
            yield {"kind": "insecure", "subject": path, "what": fault}


def fault_of(status: os.stat_result, is_shared: bool) -> str:
    mode = stat.S_IMODE(status.st_mode)
    if status.st_uid > _HIGHEST_ADMIN_UID:
        return f"belongs to the uid {status.st_uid}, and not to root"
    if is_shared:
        return "" if mode & _OPEN_TO_ALL == _OPEN_TO_ALL else f"has the mode {mode:04o}, and not 1777"
    is_open = mode & stat.S_IWOTH or (mode & stat.S_IWGRP and status.st_gid > _HIGHEST_ADMIN_GID)
    return f"has the mode {mode:04o}, so others than root may write it" if is_open else ""


def serverdb(path: str) -> Dict[str, object]:
    """Releases before 2.5 write no XML, and so are never called cut short."""
    status = files.status(path)
    text = files.read_text(path) if status and status.st_size < files.MAX_FILE_BYTES else ""
    is_cut = text.lstrip().startswith("<") and "</server_db>" not in text
    return {"path": path, "bytes": status.st_size if status else None, "is_cut": is_cut}
