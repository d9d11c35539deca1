"""The `changed_files` probe: which of the files that steer a scheduler or its host were changed last. None is read."""

import contextlib
import os
import stat
import time
from typing import Any, Dict, Iterable, List

from .._core import budget, files
from .._core.probes import Section
from .survey import Survey

# What jobs and daemons depend on, on any host.
OF_THE_HOST = (
    "/etc/hosts",
    "/etc/hostname",
    "/etc/resolv.conf",
    "/etc/nsswitch.conf",
    "/etc/passwd",
    "/etc/group",
    "/etc/shells",
    "/etc/fstab",
    "/etc/environment",
    "/etc/profile",
    "/etc/profile.d",
    "/etc/bash.bashrc",
    "/etc/bashrc",
    "/etc/csh.cshrc",
    "/etc/security/limits.conf",
    "/etc/security/limits.d",
    "/etc/security/access.conf",
    "/etc/ld.so.conf.d",
    "/etc/ld.so.preload",
    "/etc/ssh/ssh_config",
    "/etc/ssh/ssh_config.d",
    "/etc/ssh/sshd_config",
    "/etc/ssh/sshd_config.d",
    "/etc/ssh/ssh_known_hosts",
)
_MOST_LISTED, _MOST_IN_A_FOLDER = 3, 200
RECENT_SECONDS = 7 * 86400


def watch(survey: Survey, section: Section, paths: Iterable[str]) -> None:
    """A folder stands for the files in it. Give no folder or file that a daemon writes as it works."""
    survey.probes.start(section, "changed_files", lambda: newest(paths), survey.stall_seconds)


def newest(paths: Iterable[str]) -> List[Dict[str, Any]]:
    times: Dict[str, int] = {}
    for path in filter(None, paths):
        budget.waiting_on(path)
        own = _times([path])
        inside = _times(_inside(path))
        # A folder changes with each new file. It is news only where it has lost one, or has a new owner or mode.
        times.update(inside if inside and max(inside.values()) + 1 >= own.get(path, 0) else {**inside, **own})
    budget.waiting_on("stat")
    recent = [path for path, changed in times.items() if changed > time.time() - RECENT_SECONDS]
    last = [described(path, times[path]) for path in sorted(recent, key=lambda one: -times[one])[:_MOST_LISTED]]
    return [dict(one, is_dangling=True) if _is_dangling(one["path"]) else one for one in last]


def _is_dangling(path: str) -> bool:
    return os.path.islink(path) and not files.may_exist(path)


def described(path: str, changed: int) -> Dict[str, Any]:
    """With what may be the harm: a new owner or mode that shuts others out, or a file that is empty."""
    facts: Dict[str, Any] = {"path": path, "changed": changed}
    with contextlib.suppress(OSError):
        status = os.lstat(path)
        is_run = stat.S_ISDIR(status.st_mode) or os.path.dirname(path).endswith("bin")
        wanted = stat.S_IROTH | (stat.S_IXOTH if is_run else 0)
        if has_new_rights(status) and (status.st_mode & wanted != wanted or stat.S_ISDIR(status.st_mode)):
            facts.update(uid=status.st_uid, mode=f"{stat.S_IMODE(status.st_mode):04o}")
        if stat.S_ISREG(status.st_mode) and not status.st_size:
            facts["is_empty"] = True
    return facts


def has_new_rights(status: os.stat_result) -> bool:
    """Writing sets both times, and chmod or chown only one."""
    return status.st_ctime > status.st_mtime + 1


def _inside(path: str) -> List[str]:
    with contextlib.suppress(OSError):
        return [entry.path for entry in os.scandir(path) if not entry.is_dir()][:_MOST_IN_A_FOLDER]
    return []


def _times(paths: Iterable[str]) -> Dict[str, int]:
    """Unlike mtime, ctime also shows a new owner or mode, and an old copy that was put back."""
    found = {}
    for path in paths:
        with contextlib.suppress(OSError):
            found[path] = int((os.stat(path) if os.path.exists(path) else os.lstat(path)).st_ctime)
    return found
