"""Which paths may be followed and which programs may be run, on a machine shared with ordinary users."""

import os
import stat
from typing import Iterator, Optional, Set, Tuple

from . import budget
from .errors import Denied, TriageError, from_os_error

_FIRST_ORDINARY_ID = 1000
_MAX_LINKS = 40

_vouched_owners: Set[int] = set()


def is_trusted(uid: int) -> bool:
    return uid < _FIRST_ORDINARY_ID or uid == os.geteuid() or uid in _vouched_owners


def vouch_for_owner(home: str) -> None:
    """Trust the account that owns a scheduler's folder, if only root could have given it that folder.

    Sites often give `sgeadmin` or `maui` an ordinary user's id.
    """
    try:
        steps = list(_walk(home))
    except TriageError:
        return
    parents = [status for _, status in steps[:-1] if status and stat.S_ISDIR(status.st_mode)]
    own = steps[-1][1] if steps else None
    if own and all(is_trusted(parent.st_uid) and not _others_can_write(parent) for parent in parents):
        _vouched_owners.add(own.st_uid)


def resolve(path: str) -> str:
    """The real path, which need not exist. Refuses a link that an ordinary user made."""
    real = "/"
    for step, _ in _walk(path):
        real = step
    return real


def require_protected(path: str) -> None:
    """Refuse a file that an ordinary user could have written or replaced."""
    for step, status in _walk(path):
        if status is None or stat.S_ISLNK(status.st_mode):
            continue
        sticky_folder = stat.S_ISDIR(status.st_mode) and status.st_mode & stat.S_ISVTX and step != os.path.dirname(path)
        if not is_trusted(status.st_uid) or (_others_can_write(status) and not sticky_folder):
            raise Denied(f"{path} is not trusted, because an ordinary user can change {step}")


def _others_can_write(status: os.stat_result) -> bool:
    ordinary_group = status.st_gid >= _FIRST_ORDINARY_ID or status.st_gid == 100  # 100 is "users"
    own_group = status.st_gid == status.st_uid and is_trusted(status.st_uid)
    return bool(status.st_mode & stat.S_IWOTH or (status.st_mode & stat.S_IWGRP and ordinary_group and not own_group))


def _walk(path: str) -> Iterator[Tuple[str, Optional[os.stat_result]]]:
    """Every step that the kernel would take to reach `path`, with its status, or None where it does not exist."""
    if not os.path.isabs(path) or "\0" in path:
        raise TriageError(f"{path!r} is not an absolute path")
    pending = path.split("/")[::-1]
    here, links = "/", 0
    while pending:
        name = pending.pop()
        if name in ("", "."):
            continue
        step = os.path.dirname(here) if name == ".." else os.path.join(here, name)
        budget.waiting_on(step)
        try:
            status: Optional[os.stat_result] = os.lstat(step)
        except (FileNotFoundError, NotADirectoryError):
            status = None
        except OSError as error:
            raise from_os_error(path, error) from None
        yield step, status
        if status is None or not stat.S_ISLNK(status.st_mode):
            here = step
            continue
        if not is_trusted(status.st_uid):
            raise Denied(f"{step} is a link made by an ordinary user (uid {status.st_uid}), so it is not followed")
        links += 1
        if links > _MAX_LINKS:
            raise TriageError(f"{path}: the symbolic links form a loop")
        target = os.readlink(step)
        pending += target.split("/")[::-1]
        here = "/" if target.startswith("/") else here
