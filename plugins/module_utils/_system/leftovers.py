"""The `leftovers` probe: processes that have outlived their job, and still take a node's CPU or memory."""

import os
import re
from typing import Any, Dict, List, Sequence

from .._core import budget, files, trust
from .process_tree import ProcessTree
from .processes import Process, uid_of

_CPU_TIMES, _PAGES = slice(11, 13), 21
_MOST_LISTED, _MOST_READ = 3, 200
_LOGINS = ("sshd", "sshd-session")
# An agent or a shell that only sleeps harms nobody.
_CPU_SHARE, _MEMORY_SHARE, _FEWEST_SECONDS = 0.1, 0.1, 5


def inspect(daemon: Process, keepers: Sequence[str], variable: str, job_folder: str) -> List[Dict[str, Any]]:
    """`keepers` are the programs that jobs run under. Of an environment, only the number in `variable` is kept.

    `job_folder` has an entry for each job that the daemon knows, also for one that it has taken over after a restart.
    """
    tree, oldest = ProcessTree(), daemon.age()
    heavy = [pid for pid, fields in tree.stats.items() if _is_heavy(Process(pid, ""), fields, oldest)]
    # MPI starts its tasks on further nodes by ssh.
    kept = {pid for parent in tree.daemons([*keepers, *_LOGINS]) for pid in tree.family(parent)} if heavy else set()
    loose = [pid for pid in heavy if pid not in kept and _is_a_users(pid)][:_MOST_READ]
    found = [_described(Process(pid, ""), job_of(pid, variable)) for pid in loose]
    known = {re.split("[^0-9]", name)[0] for name in files.list_folder(job_folder)} if found else set()
    budget.waiting_on("/proc")
    return [one for one in found if one["job"] and one["job"] not in known][:_MOST_LISTED]


def _is_heavy(process: Process, fields: List[str], oldest: int) -> bool:
    seconds = sum(map(int, fields[_CPU_TIMES])) / os.sysconf("SC_CLK_TCK")
    is_large = int(fields[_PAGES]) > _MEMORY_SHARE * os.sysconf("SC_PHYS_PAGES")
    if not (is_large or fields[0] == "R"):
        return False
    return _FEWEST_SECONDS <= process.age() < oldest and (is_large or seconds > _CPU_SHARE * process.age())


def _is_a_users(pid: int) -> bool:
    return not trust.is_trusted(uid_of(pid))


def job_of(pid: int, variable: str) -> str:
    number = re.match("[0-9]{1,12}", Process(pid, "").variable(variable) or "")
    return number.group() if number else ""


def _described(process: Process, job: str) -> Dict[str, Any]:
    return {"pid": process.pid, "uid": uid_of(process.pid), "job": job, "age": process.age()}
