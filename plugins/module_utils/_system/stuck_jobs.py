"""The `stuck_jobs` probe: jobs that count as running, whose processes are stopped or have not reached the script."""

import re
import time
from typing import Any, Dict, List, Sequence, Set

from .._core import budget, files, trust
from . import mounts
from .leftovers import job_of
from .process_tree import ProcessTree
from .processes import Process, read_proc, uid_of

_SETTLED_SECONDS, _MOST_SCRIPTS = 60, 2000


def inspect(keepers: Sequence[str], script_folder: str, script_name: str, variable: str) -> Dict[str, Any]:
    """`keepers` are the programs that start jobs, and `script_name` is a pattern for their copies of the scripts.

    A copy's name starts with the job's number, which the job has in `variable`.
    """
    tree = ProcessTree()
    started = [pid for keeper in tree.daemons(keepers) for pid in tree.children.get(keeper, ())]
    jobs = [pid for pid in started if not trust.is_trusted(uid_of(pid)) and Process(pid, "").age() >= _SETTLED_SECONDS]
    stopped = [pid for pid in jobs if _is_stopped(tree, pid)]
    logins = [pid for pid in jobs if pid not in stopped and read_proc(f"/proc/{pid}/cmdline").startswith("-")]
    unread = unread_scripts(script_folder, script_name) if logins else set()
    waiting = [pid for pid in logins if job_of(pid, variable) in unread]
    found = {"jobs": len(jobs), "stopped": _summary(stopped), "before_script": _summary(waiting)}
    working = sum(tree.state(member) in "RD" for pid in started for member in tree.family(pid))
    budget.waiting_on("/proc")
    return dict({key: value for key, value in found.items() if value}, working=working)


def _is_stopped(tree: ProcessTree, job: int) -> bool:
    """In an interactive job, the user stops programs with Ctrl-Z."""
    return any(tree.state(member) == "T" and not tree.has_terminal(member) for member in tree.family(job))


def _summary(pids: List[int]) -> Dict[str, int]:
    if not pids:
        return {}
    return {"count": len(pids), "users": len(set(map(uid_of, pids))), "pid": pids[-1], "uid": uid_of(pids[-1])}


def unread_scripts(folder: str, name: str) -> Set[str]:
    """Their jobs' numbers. The first reading sets a file's time of access, unless the mount keeps none."""
    mount = mounts.holding(trust.resolve(folder), mounts.table())
    if mount.can_hang() or not mount.options or "noatime" in mount.options:
        return set()
    unread: Set[str] = set()
    others: Set[str] = set()
    for script in [one for one in files.list_folder(folder) if re.fullmatch(name, one)][:_MOST_SCRIPTS]:
        status, job = files.status(f"{folder}/{script}"), re.split("[^0-9]", script)[0]
        if job and status and status.st_atime <= status.st_mtime <= time.time() - _SETTLED_SECONDS:
            unread.add(job)
        else:
            others.add(job)
    # The tasks of an array share its number.
    return unread - others
