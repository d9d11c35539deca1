"""Which process has started which, at one moment."""

import collections
import os
from typing import Dict, List, Sequence

from .._core import budget, trust
from .processes import read_proc, stat_fields, status_of

_PARENT, _TERMINAL = 1, 4


class ProcessTree:
    def __init__(self) -> None:
        budget.waiting_on("/proc")
        listed = {int(pid): stat_fields(f"/proc/{pid}/stat") for pid in os.listdir("/proc") if pid.isdigit()}
        # The fields of each process's `stat` file, from the state on.
        self.stats = {pid: fields for pid, fields in listed.items() if fields}
        self.children: Dict[int, List[int]] = collections.defaultdict(list)
        for pid, fields in self.stats.items():
            self.children[int(fields[_PARENT])].append(pid)

    def state(self, pid: int) -> str:
        return self.stats[pid][0]

    def has_terminal(self, pid: int) -> bool:
        return self.stats[pid][_TERMINAL] != "0"

    def daemons(self, names: Sequence[str]) -> List[int]:
        """The parents that have one of these names, and belong to a trusted account."""
        named = [pid for pid in self.children if read_proc(f"/proc/{pid}/comm").rstrip("\n") in names]
        owners = {pid: status_of(str(pid)).get("Uid", "").split() for pid in named}
        return [pid for pid in named if owners[pid] and trust.is_trusted(int(owners[pid][0]))]

    def family(self, pid: int) -> List[int]:
        """The process and all below it, the deepest last."""
        members = [pid]
        for member in members:
            members += [child for child in self.children.get(member, ()) if child != pid]
        return members
