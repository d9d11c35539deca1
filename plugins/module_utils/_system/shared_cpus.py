"""The `shared_cpus` probe: busy processes of several jobs that are bound to the same few CPUs, while others idle."""

import collections
import os
from typing import Any, Dict, List, NamedTuple

from .._core import budget, trust
from .process_tree import ProcessTree
from .processes import Process, read_proc, status_of

_SETTLED_SECONDS, _SESSION = 30, 3


class Busy(NamedTuple):
    uid: int
    # Each job has its own.
    session: str
    mask: int


def inspect() -> Dict[str, Any]:
    # The audit itself is one of those that run.
    if int(read_proc("/proc/loadavg").split()[3].partition("/")[0]) < 3:
        return {}
    tree, busy = ProcessTree(), []
    for pid, fields in tree.stats.items():
        status = status_of(str(pid)) if tree.state(pid) == "R" else {}
        if status and Process(pid, "").age() >= _SETTLED_SECONDS:
            mask = int(status["Cpus_allowed"].replace(",", ""), 16)
            busy.append(Busy(int(status["Uid"].split()[0]), fields[_SESSION], mask))
    budget.waiting_on("/proc")
    return crowding(busy)


def crowding(busy: List[Busy]) -> Dict[str, Any]:
    by_mask: Dict[int, List[Busy]] = collections.defaultdict(list)
    for one in busy:
        if not trust.is_trusted(one.uid):
            by_mask[one.mask].append(one)
    in_use = sum(min(len(bound), bin(mask).count("1")) for mask, bound in by_mask.items())
    idle = (os.cpu_count() or 1) - in_use
    for mask, bound in by_mask.items():
        cpus = bin(mask).count("1")
        # A job may start more processes than it was given CPUs.
        if len({one.session for one in bound}) >= 2 * cpus and idle >= cpus:
            return {"processes": len(bound), "users": len({one.uid for one in bound}), "cpus": cpus, "idle": idle}
    return {}
