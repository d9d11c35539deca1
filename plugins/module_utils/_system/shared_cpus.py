"""The `shared_cpus` probe: busy processes of several jobs that are bound to the same few CPUs, while others idle."""

import collections
import functools
import operator
import os
from typing import Any, Dict, Iterable, List, NamedTuple

from .._core import budget, trust
from .process_tree import ProcessTree
from .processes import Process, read_proc, status_of

_SETTLED_SECONDS = 30
_SESSION, _THREADS = 3, 17


class Busy(NamedTuple):
    uid: int
    # Each job has its own.
    session: str
    mask: int
    is_running: bool = True


def inspect(daemons: Iterable[Process]) -> Dict[str, Any]:
    # The audit itself is one of those that run.
    if int(read_proc("/proc/loadavg").split()[3].partition("/")[0]) < 3:
        return {}
    tree, busy = ProcessTree(), []
    for pid in {member for daemon in daemons for member in tree.family(daemon.pid) if member in tree.stats}:
        fields = tree.stats[pid]
        # A process's own state does not show whether its threads work.
        status = status_of(str(pid)) if tree.state(pid) == "R" or int(fields[_THREADS]) > 1 else {}
        if status and Process(pid, "").age() >= _SETTLED_SECONDS:
            mask = int(status["Cpus_allowed"].replace(",", ""), 16)
            busy.append(Busy(int(status["Uid"].split()[0]), fields[_SESSION], mask, tree.state(pid) == "R"))
    budget.waiting_on("/proc")
    return crowding(busy)


def crowding(busy: List[Busy]) -> Dict[str, Any]:
    by_mask: Dict[int, List[Busy]] = collections.defaultdict(list)
    of_jobs = [one for one in busy if not trust.is_trusted(one.uid)]
    for one in (one for one in of_jobs if one.is_running):
        by_mask[one.mask].append(one)
    in_reach = functools.reduce(operator.or_, (one.mask for one in of_jobs), 0)
    idle = (os.cpu_count() or 1) - bin(in_reach).count("1")
    for mask, bound in by_mask.items():
        cpus = bin(mask).count("1")
        # A job may start more processes than it was given CPUs.
        if len({one.session for one in bound}) >= 2 * cpus and idle >= cpus:
            return {"processes": len(bound), "users": len({one.uid for one in bound}), "cpus": cpus, "idle": idle}
    return {}
