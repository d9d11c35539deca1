"""The `other_changes` probe: what else was changed last among the host's programs, settings and folders.

It finds the faults that nobody thought of. No file's content is read, but for dpkg's lists of what it has installed.
"""

import collections
import contextlib
import itertools
import os
import re
import stat
import time
from typing import Any, Deque, Dict, Iterator, List, Set, Tuple

from .._core import budget, files, trust
from . import changed_files, mounts
from .changed_files import has_new_rights

# How deep to look. Nothing writes here as it works, so every change is news.
_QUIET = {"/etc": 3, "/usr/local": 3, "/opt": 3, "/usr/libexec": 2, "/usr/lib": 2}
_QUIET.update(dict.fromkeys(("/usr/bin", "/usr/sbin", "/usr/lib64"), 1))
# Work goes on in these, so only a folder's new owner or mode is news.
_BUSY = {"/": 2, "/var/spool": 4, "/var/lib": 2, "/var/log": 1, "/run/lock": 1}
_LEFT_OUT = re.compile(
    r"/(proc|sys|root|lost\+found)|/etc/(mtab|adjtime|ld\.so\.cache|g?shadow|sub[ug]id|lvm|alternatives)"
    r"|.*/(\.[^/]*|__pycache__|known_hosts)|.*[-~]|.*\.(log|pid|lock|cache)"
)
# These belong to root and are open to all, so a change that leaves them so has done no harm.
_OF_ROOT = re.compile(r"/(usr|etc|opt)(/.*)?|/(var(/(lib|log|spool|cache))?|home|run|mnt|srv|dev)?")
_MOST_IN_A_TREE, _MOST_LISTED, _MOST_LOST, _LONGEST_PATH = 4000, 3, 2, 100
_PACKAGE_LISTS = "/var/lib/dpkg/info"
_LISTED_ELSEWHERE = tuple(f"{path}/" for path in changed_files.OF_THE_HOST)

_Entry = Tuple[str, os.stat_result]


def newest() -> List[Dict[str, Any]]:
    """Of each folder only the newest file, since one update changes many."""
    table, since = mounts.table(), time.time() - changed_files.RECENT_SECONDS
    risky = {mount.point for mount in table if mount.can_hang() or mount.type == "autofs"}
    found: Dict[str, os.stat_result] = {}
    for root, depth in {**_BUSY, **_QUIET}.items():
        if not any(mounts.is_within(root, point) for point in risky):
            entries = list(_walk(root, depth, risky, with_files=root in _QUIET))
            found.update(_news(entries) if root in _QUIET else (one for one in entries if _has_odd_rights(*one)))
    by_folder: Dict[str, _Entry] = {}
    recent = [(path, status) for path, status in found.items() if status.st_ctime > since]
    for path, status in sorted(recent, key=lambda entry: entry[1].st_ctime):
        if len(path) <= _LONGEST_PATH and not f"{path}/".startswith(_LISTED_ELSEWHERE):
            by_folder[path if stat.S_ISDIR(status.st_mode) else os.path.dirname(path)] = (path, status)
    last = sorted(by_folder.values(), key=lambda entry: -entry[1].st_ctime)[:_MOST_LISTED]
    described = [_described(path, status) for path, status in last]
    budget.waiting_on("stat")
    return described


def _walk(root: str, depth: int, risky: Set[str], with_files: bool) -> Iterator[_Entry]:
    """It follows no link, and enters no folder in which an ordinary user could make up names."""
    pending: Deque[Tuple[str, int]] = collections.deque([(root, depth)])
    left = _MOST_IN_A_TREE
    while pending and left > 0:
        path, levels = pending.popleft()
        budget.waiting_on(path)
        with contextlib.suppress(OSError):
            status = os.lstat(path)
            yield path, status
            is_the_sites = trust.is_trusted(status.st_uid) and not status.st_mode & stat.S_IWOTH
            if levels and stat.S_ISDIR(status.st_mode) and is_the_sites:
                with os.scandir(path) as listing:
                    inside = list(itertools.islice(listing, left))
                left -= len(inside)
                wanted = (one.path for one in inside if with_files or one.is_dir(follow_symlinks=False))
                pending.extend((one, levels - 1) for one in wanted if one not in risky and not _LEFT_OUT.fullmatch(one))


def _news(entries: List[_Entry]) -> Iterator[_Entry]:
    """A folder changes with each new file. It is news only where it has lost one, or has a new owner or mode."""
    newest_inside: Dict[str, float] = {}
    for path, status in entries:
        folder = os.path.dirname(path)
        newest_inside[folder] = max(newest_inside.get(folder, 0), status.st_ctime)
    for path, status in entries:
        has_lost = path in newest_inside and status.st_mtime > newest_inside[path] + 1 and path != "/etc"
        if not stat.S_ISDIR(status.st_mode) or has_lost or _has_odd_rights(path, status):
            yield path, status


def _has_odd_rights(folder: str, status: os.stat_result) -> bool:
    is_as_usual = _OF_ROOT.fullmatch(folder) and not status.st_uid and stat.S_IMODE(status.st_mode) in (0o755, 0o555)
    return has_new_rights(status) and not is_as_usual


def _described(path: str, status: os.stat_result) -> Dict[str, Any]:
    facts = changed_files.described(path, int(status.st_ctime))
    lost = _lost_from(path) if stat.S_ISDIR(status.st_mode) and not has_new_rights(status) else []
    return dict(facts, lost=lost) if lost else facts


def _lost_from(folder: str) -> List[str]:
    """The files that a Debian package has put there, and that are gone. It may list /usr/bin as /bin."""
    listed = re.compile(rf"(?m)^(?:/usr)?{re.escape(re.sub('^/usr', '', folder))}/([^/\n]+)$")
    lists = [f"{_PACKAGE_LISTS}/{name}" for name in files.names_in(_PACKAGE_LISTS) if name.endswith(".list")]
    names = {name for path in lists for name in listed.findall(files.read_optional(path) or "")}
    return sorted(names - set(files.names_in(folder)))[:_MOST_LOST]
