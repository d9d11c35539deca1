"""The `places` probe: a site's own folders and mounts on a node, so that nodes can be compared."""

import contextlib
import os
import re
import stat
from pathlib import PurePosixPath
from typing import Dict, List, Optional

from .._core import budget, files
from . import mounts

_OF_THE_SYSTEM = re.compile(
    r"/(?:(?:bin|boot|dev|etc|lib\w*|lost\+found|media|proc|root|run|sbin|snap|sys|var/lib|\.[^/]*)(?:/.*)?"
    r"|mnt|opt|srv|usr|var|afs|misc|net|)"
)
_SHARED_MEMORY = "/dev/shm"
MOST_PLACES, _MOST_UNMOUNTED, _LONGEST_PATH, _FEWEST_BYTES = 12, 3, 60, 64 << 10


def planned_mounts() -> List[str]:
    """Those that /etc/fstab has mounted at boot."""
    fstab = re.findall(r"(?m)^[ \t]*[^#\s]\S*[ \t]+(/\S+)[ \t]+\S+[ \t]+(\S+)", files.read_optional("/etc/fstab") or "")
    return [point.rstrip("/") for point, options in fstab if not re.search("noauto|automount", options)]


def is_unmounted(path: str, table: List[mounts.Mount]) -> bool:
    """For a planned mount. A link on the way may lead to the mounted folder, which could hang, so none is followed."""
    points = {mount.point for mount in table}
    budget.waiting_on(path)
    way = [path, *map(str, PurePosixPath(path).parents)]
    return path not in points and not any(os.path.islink(step) for step in reversed(way) if step not in points)


def is_empty(folder: str) -> bool:
    budget.waiting_on(folder)
    with os.scandir(folder) as entries:
        return next(entries, None) is None


def unmounted() -> List[str]:
    """The planned mounts that are not there. A folder with files may be in use, and a mount would hide them."""
    table = mounts.table()
    # Packages keep a scheduler's shared folders under /var/lib.
    own = (path for path in planned_mounts() if path.startswith("/var/lib/") or not _OF_THE_SYSTEM.fullmatch(path))
    absent = (path for path in own if len(path) <= _LONGEST_PATH and is_unmounted(path, table))
    return [path for path in absent if not os.path.isdir(path) or is_empty(path)][:_MOST_UNMOUNTED]


def inspect() -> Dict[str, List[str]]:
    """Each place with what could be wrong with it. A mount that could hang is not touched."""
    table, planned = mounts.table(), planned_mounts()
    options = {mount.point: mount.options for mount in table}
    # What an automounter has mounted depends on the jobs of the moment.
    on_demand = [mount.point for mount in table if mount.type == "autofs"]
    paths = {*planned, *(mount.point for mount in table), *(f"/{name}" for name in files.names_in("/"))}
    found: Dict[str, List[str]] = {}
    for path in sorted(paths, key=lambda one: (one.count("/"), one)):
        is_the_sites = path == _SHARED_MEMORY or not _OF_THE_SYSTEM.fullmatch(path or "/")
        if not is_the_sites or len(path) > _LONGEST_PATH or any(mounts.is_within(path, one) for one in on_demand):
            continue
        mount = mounts.holding(path, table)
        troubles = [] if mount.can_hang() else _troubles(path)
        if path in planned and is_unmounted(path, table):
            troubles = ["unmounted"]
        if troubles is not None and len(found) < MOST_PLACES:
            found[path] = troubles + [word for word in ("ro", "noexec") if word in options.get(path, ())]
    return found


def _troubles(path: str) -> Optional[List[str]]:
    """None for what is no folder. A link may lead to a mount that hangs."""
    budget.waiting_on(path)
    with contextlib.suppress(OSError):
        mode = os.lstat(path).st_mode
        if stat.S_ISLNK(mode):
            return []
        if stat.S_ISDIR(mode):
            room = os.statvfs(path)
            is_short = room.f_bavail * room.f_frsize < _FEWEST_BYTES or bool(room.f_files and not room.f_favail)
            has = {
                "full": is_short and bool(room.f_blocks) and not room.f_flag & os.ST_RDONLY,
                "closed": not mode & stat.S_IXOTH,
                # A folder that all may write is often empty.
                "empty": is_empty(path) and not mode & stat.S_IWOTH,
            }
            return [word for word, holds in has.items() if holds]
    return None
