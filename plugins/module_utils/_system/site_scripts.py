"""The site's scripts that something waits for: a daemon in `running_scripts`, or a user in `submit_scripts`."""

import os
import re
from typing import Any, Callable, Dict, Iterable, List, Sequence

from .._core import budget
from .process_tree import ProcessTree
from .processes import Process, read_proc

_MOST_LISTED, _FEW_BYTES = 3, 1 << 20
_CPU_TIMES = slice(11, 15)
# Of its age. A loop around `sleep` stays below that, even with the interpreter's start.
_IDLE_SHARE = 0.02
# The script's path follows the interpreter and its options.
_LEADING_WORDS = 3
_INTERPRETER = re.compile(r"\w*sh|(python|perl|ruby|lua)[0-9.]*")


def running(parents: Sequence[str], scripts_of: Callable[[Process], Dict[str, str]]) -> List[Dict[str, Any]]:
    """The oldest scripts that run under a process with one of these names.

    `scripts_of` gives, for such a parent, each script's path with the name of its setting.
    """
    tree, found = ProcessTree(), []
    for parent in tree.daemons(parents):
        scripts = scripts_of(Process(parent, ""))
        found += _described(tree, tree.children[parent] if scripts else [], scripts)
    return _oldest(found)


def of_submissions(scripts: Dict[str, str], may_stay: bool = False) -> List[Dict[str, Any]]:
    """A user's command starts these, and they stay behind when the user gives it up. So any parent will do.

    With `may_stay`, a script that has given its answer waits on its input until the command ends.
    """
    tree = ProcessTree()
    found = _described(tree, tree.stats, scripts)
    return _oldest([one for one in found if not (may_stay and _reads_a_pipe(tree.family(one["pid"])[-1]))])


def _reads_a_pipe(pid: int) -> bool:
    return "pipe_read" in read_proc(f"/proc/{pid}/wchan")


def _described(tree: ProcessTree, pids: Iterable[int], scripts: Dict[str, str]) -> List[Dict[str, Any]]:
    found = []
    for pid in pids:
        for path in _script_of(pid, scripts):
            age, family = Process(pid, "").age(), tree.family(pid)
            is_idle = _only_waits([tree.stats[member] for member in family], age) and not _has_written(family)
            facts = {"setting": scripts[path], "path": path, "pid": pid, "age": age, "is_idle": is_idle}
            blocked = [kind for kind in (Process(member, "").blocked_on() for member in family) if kind]
            found.append(dict(facts, blocked_on=blocked[-1]) if blocked else facts)
    return found


def _script_of(pid: int, scripts: Dict[str, str]) -> List[str]:
    """An editor or a pager has the path among its words too."""
    words = read_proc(f"/proc/{pid}/cmdline").split("\0")[:_LEADING_WORDS]
    name = read_proc(f"/proc/{pid}/comm").rstrip("\n")
    named = [word for word in words if word in scripts][:1]
    return [path for path in named if name and os.path.basename(path).startswith(name) or _INTERPRETER.fullmatch(name)]


def _oldest(found: List[Dict[str, Any]]) -> List[Dict[str, Any]]:
    budget.waiting_on("/proc")
    return sorted(found, key=lambda one: -int(str(one["age"])))[:_MOST_LISTED]


def _has_written(family: List[int]) -> bool:
    """A slow download takes next to no processor time."""
    counts = (re.findall(r"(?m)^wchar: ([0-9]+)", read_proc(f"/proc/{pid}/io")) for pid in family)
    return sum(int(count) for own in counts for count in own) > _FEW_BYTES


def _only_waits(family: List[List[str]], age: int) -> bool:
    """A script that copies or removes files is busy, or waits for a disk."""
    seconds = sum(int(ticks) for fields in family for ticks in fields[_CPU_TIMES]) / os.sysconf("SC_CLK_TCK")
    return seconds <= age * _IDLE_SHARE and not any(fields[0] == "D" for fields in family)
