"""The `stuck_jobs` probe: jobs that count as running, whose processes are stopped or have not reached the script."""

import re
import time
from typing import Any, Dict, List, Sequence

from .._core import budget, files, trust
from . import mounts
from .process_tree import ProcessTree
from .processes import Process, read_proc, status_of

_SETTLED_SECONDS, _MOST_SCRIPTS = 60, 2000


def inspect(keepers: Sequence[str], script_folder: str, script_name: str) -> Dict[str, Any]:
    """`keepers` are the programs that start jobs, and `script_name` is a pattern for their copies of the scripts."""
    tree = ProcessTree()
    started = [pid for keeper in tree.daemons(keepers) for pid in tree.children.get(keeper, ())]
    jobs = [pid for pid in started if not trust.is_trusted(_uid(pid)) and Process(pid, "").age() >= _SETTLED_SECONDS]
    families = {pid: tree.family(pid) for pid in jobs}
    stopped = [pid for pid in jobs if any(tree.state(member) == "T" for member in families[pid])]
    logins = [pid for pid in jobs if pid not in stopped and read_proc(f"/proc/{pid}/cmdline").startswith("-")]
    unread = min(len(logins), _unread_scripts(script_folder, script_name)) if logins else 0
    found = {"jobs": len(jobs), "stopped": _summary(stopped, len(stopped)), "before_script": _summary(logins, unread)}
    budget.waiting_on("/proc")
    return {key: value for key, value in found.items() if value}


def _uid(pid: int) -> int:
    return int(status_of(str(pid)).get("Uid", "0").split()[0])


def _summary(pids: List[int], count: int) -> Dict[str, int]:
    return {"count": count, "users": len(set(map(_uid, pids))), "pid": pids[-1]} if count else {}


def _unread_scripts(folder: str, name: str) -> int:
    """The first reading of a file sets its time of access, unless the mount keeps none. No script is opened."""
    mount = mounts.holding(trust.resolve(folder), mounts.table())
    options = re.findall(rf"(?m)^\S+ {re.escape(mount.point)} \S+ (\S+)", read_proc("/proc/self/mounts"))
    if mount.can_hang() or not options or "noatime" in options[-1].split(","):
        return 0
    paths = [f"{folder}/{one}" for one in files.list_folder(folder) if re.fullmatch(name, one)][:_MOST_SCRIPTS]
    statuses = filter(None, map(files.status, paths))
    return sum(one.st_atime <= one.st_mtime <= time.time() - _SETTLED_SECONDS for one in statuses)
