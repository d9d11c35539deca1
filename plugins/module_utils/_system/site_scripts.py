"""The site's scripts that something waits for: a daemon in `running_scripts`, or a user in `submit_scripts`."""

import collections
import os
import re
from typing import Any, Callable, Dict, Iterator, List, Sequence, Set

from .._core import budget, trust
from .processes import Process, read_proc, stat_fields

_MOST_LISTED = 3
_PARENT, _CPU_TIMES = 1, slice(11, 15)
# Of its age. A loop around `sleep` stays below that, even with the interpreter's start.
_IDLE_SHARE = 0.02
# The script's path follows the interpreter and its options.
_LEADING_WORDS = 3
_INTERPRETER = re.compile(r"\w*sh|(python|perl|ruby|lua)[0-9.]*")


def running(parents: Sequence[str], scripts_of: Callable[[Process], Dict[str, str]]) -> List[Dict[str, Any]]:
    """The oldest scripts that run under a process with one of these names.

    `scripts_of` gives, for such a parent, each script's path with the name of its setting.
    """
    tree = _Tree()
    found = []
    for parent in [pid for pid in tree.children if _is_daemon(pid, parents)]:
        scripts = scripts_of(Process(parent, ""))
        found += tree.described(list(tree.children.get(parent, ())) if scripts else [], scripts)
    return _oldest(found)


def of_submissions(scripts: Dict[str, str], may_stay: bool = False) -> List[Dict[str, Any]]:
    """A user's command starts these, and they stay behind when the user gives it up. So any parent will do.

    With `may_stay`, a script that has given its answer waits on its input until the command ends.
    """
    tree = _Tree()
    found = tree.described([pid for pid, fields in tree.stats.items() if fields], scripts)
    return _oldest([one for one in found if not (may_stay and one["pid"] in tree.reading)])


class _Tree:
    def __init__(self) -> None:
        budget.waiting_on("/proc")
        self.stats = {int(pid): stat_fields(f"/proc/{pid}/stat") for pid in os.listdir("/proc") if pid.isdigit()}
        # The scripts whose last process waits for input.
        self.reading: Set[int] = set()
        self.children: Dict[int, List[int]] = collections.defaultdict(list)
        for pid, fields in self.stats.items():
            if fields:
                self.children[int(fields[_PARENT])].append(pid)

    def described(self, pids: List[int], scripts: Dict[str, str]) -> List[Dict[str, Any]]:
        found = []
        for pid in pids:
            for path in _script_of(pid, scripts):
                age, family = Process(pid, "").age(), list(self._family(pid))
                is_idle = _only_waits([self.stats[member] for member in family], age)
                found.append({"setting": scripts[path], "path": path, "pid": pid, "age": age, "is_idle": is_idle})
                if "pipe_read" in read_proc(f"/proc/{family[-1]}/wchan"):
                    self.reading.add(pid)
                blocked = [kind for kind in (Process(member, "").blocked_on() for member in family) if kind]
                found[-1].update({"blocked_on": blocked[-1]} if blocked else {})
        return found

    def _family(self, pid: int) -> Iterator[int]:
        pending = [pid]
        while pending:
            member = pending.pop()
            pending += self.children.pop(member, [])
            yield member


def _script_of(pid: int, scripts: Dict[str, str]) -> List[str]:
    """An editor or a pager has the path among its words too."""
    words = read_proc(f"/proc/{pid}/cmdline").split("\0")[:_LEADING_WORDS]
    name = read_proc(f"/proc/{pid}/comm").rstrip("\n")
    named = [word for word in words if word in scripts][:1]
    return [path for path in named if name and os.path.basename(path).startswith(name) or _INTERPRETER.fullmatch(name)]


def _oldest(found: List[Dict[str, Any]]) -> List[Dict[str, Any]]:
    budget.waiting_on("/proc")
    return sorted(found, key=lambda one: -int(str(one["age"])))[:_MOST_LISTED]


def _is_daemon(pid: int, names: Sequence[str]) -> bool:
    if read_proc(f"/proc/{pid}/comm").rstrip("\n") not in names:
        return False
    owners = [line.split()[1] for line in read_proc(f"/proc/{pid}/status").split("\n") if line.startswith("Uid:")]
    return bool(owners) and trust.is_trusted(int(owners[0]))


def _only_waits(family: List[List[str]], age: int) -> bool:
    """A script that copies or removes files is busy, or waits for a disk."""
    seconds = sum(int(ticks) for fields in family for ticks in fields[_CPU_TIMES]) / os.sysconf("SC_CLK_TCK")
    return seconds <= age * _IDLE_SHARE and not any(fields[0] == "D" for fields in family)
