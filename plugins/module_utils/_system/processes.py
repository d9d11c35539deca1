"""Running daemons, from /proc. A process's name proves nothing, so only those of trusted accounts count."""

import collections
import contextlib
import os
import pwd
import re
import struct
import time
from typing import Any, Dict, List, NamedTuple, Optional

from .._core import budget, trust
from .._core.probes import Probe
from . import accounts

_NAME_LENGTH = 15  # the kernel cuts a name here
_LOOKUP_SECONDS = 0.5
_BLOCKING = {"pipe": "wait_for_partner|fifo_open|pipe_write", "lock": "locks_|flock|fcntl_setlk"}
_AT_UID = 11
_START_TIME = 19
_CLOCK_BOOTTIME = 7  # Python names it from 3.7 on


def read_proc(path: str) -> str:
    """Empty where the process has gone, or may not be looked at."""
    with contextlib.suppress(OSError), open(path, encoding="utf-8", errors="surrogateescape", newline="") as stream:
        return stream.read()
    return ""


def stat_fields(path: str) -> List[str]:
    """The fields of a `stat` file from the state on; the name before them may hold anything."""
    return read_proc(path).rpartition(")")[2].split()


class Process(NamedTuple):
    pid: int
    state: str

    def link(self, name: str) -> str:
        with contextlib.suppress(OSError):
            return os.readlink(f"/proc/{self.pid}/{name}").replace(" (deleted)", "")
        return ""

    def folder(self) -> List[str]:
        """Where its program is, and the clients' folder beside that."""
        own = os.path.dirname(self.link("exe"))
        return [os.path.join(os.path.dirname(own), "bin"), own] if own else []

    def variable(self, name: str) -> Optional[str]:
        budget.waiting_on(f"/proc/{self.pid}/environ")
        pairs = (pair.partition("=") for pair in read_proc(f"/proc/{self.pid}/environ").split("\0"))
        return next((value for key, _, value in pairs if key == name), None)

    def age(self) -> int:
        """Seconds since it started; 0 where it has gone."""
        fields = stat_fields(f"/proc/{self.pid}/stat")
        if not fields:
            return 0
        started = int(fields[_START_TIME]) / os.sysconf("SC_CLK_TCK")
        return max(0, int(time.clock_gettime(_CLOCK_BOOTTIME) - started))

    def blocked_on(self) -> str:
        """One of pipe, lock and disk. Empty where it works, or waits as any idle process does."""
        place = read_proc(f"/proc/{self.pid}/wchan")
        kinds = (kind for kind, pattern in _BLOCKING.items() if re.search(pattern, place))
        return next(kinds, "disk" if stat_fields(f"/proc/{self.pid}/stat")[:1] == ["D"] else "")

    def alive(self) -> bool:
        return stat_fields(f"/proc/{self.pid}/stat")[:1] not in ([], ["Z"], ["X"])


class ProcessTable:
    def __init__(self) -> None:
        self._pids: Dict[str, List[int]] = collections.defaultdict(list)
        for entry in os.listdir("/proc"):
            if entry.isdigit():
                self._pids[read_proc(f"/proc/{entry}/comm").rstrip("\n")].append(int(entry))
        # Mounted with hidepid, /proc shows an ordinary user only their own processes.
        self.complete = bool(read_proc("/proc/1/comm"))
        self._depth = len(status_of("self").get("NSpid", "").split())

    def named(self, name: str, account: str = "") -> List[Process]:
        """Daemons of that name, without the children that they fork and without those of containers.

        `account` is the one that the daemon is configured to run as. It is trusted with nothing else.
        """

        def may_run_it(uid: int) -> bool:
            if trust.is_trusted(uid):
                return True
            if not account:
                return False
            # A directory server that is down must not make the daemon seem so.
            known = accounts.find(account)
            return known is None or known.pw_uid == uid

        found = {pid: status_of(str(pid)) for pid in sorted(self._pids.get(name[:_NAME_LENGTH], ()))}
        return [
            Process(pid, status["State"][0])
            for pid, status in found.items()
            if status
            and may_run_it(int(status["Uid"].split()[0]))
            and status["State"][0] not in "ZX"
            and int(status["PPid"]) not in found
            and len(status.get("NSpid", "").split()) == self._depth
            and may_run_it(_starter(pid))
        ]

    def variable(self, daemons: List[str], name: str) -> Optional[str]:
        values = (process.variable(name) for daemon in daemons for process in self.named(daemon))
        return next(filter(None, values), None)

    def folders(self, daemons: List[str]) -> List[str]:
        return [folder for daemon in daemons for process in self.named(daemon) for folder in process.folder()]


def describe(running: Dict[str, List[Process]]) -> Dict[str, Any]:
    return {name: [_described(one) for one in found[:4]] for name, found in running.items() if found}


def _described(process: Process) -> Dict[str, Any]:
    """`user` is left out where root started it. Such a daemon may work under another id, and `ps` then shows that."""
    ids = [int(uid) for uid in status_of(str(process.pid)).get("Uid", "").split()]
    facts = dict(process._asdict(), age=process.age())
    if ids and 0 not in ids:
        facts["user"] = Probe(lambda: pwd.getpwuid(ids[0]).pw_name, _LOOKUP_SECONDS).value(str(ids[0]))
    return facts


def daemons_folders(variable: str) -> List[str]:
    """The folders that root's daemons have in a variable such as PATH. Their start scripts may have added some."""
    folders: List[str] = []
    for pid in (entry for entry in os.listdir("/proc") if entry.isdigit()):
        status = status_of(pid)
        if status.get("PPid") == "1" and status["Uid"].split()[0] == "0" and status["State"][0] != "D":
            folders += (Process(int(pid), "").variable(variable) or "").split(":")
    return [folder for folder in dict.fromkeys(folders) if folder.startswith("/")]


def _starter(pid: int) -> int:
    """Who ran the program, or 0 where only root may know. A setuid program is root's under any name a user links."""
    budget.waiting_on(f"/proc/{pid}/auxv")
    with contextlib.suppress(OSError, struct.error), open(f"/proc/{pid}/auxv", "rb") as stream:
        vector = stream.read()
        # A 32-bit program's entries are half the size; read as 64-bit ones, they have no such key.
        for entry in ("LL", "II"):
            values = dict(struct.iter_unpack(entry, vector))
            if _AT_UID in values:
                return int(values[_AT_UID])
    return 0


def uid_of(pid: int) -> int:
    """A process that has ended counts as root's."""
    return int(status_of(str(pid)).get("Uid", "0").split()[0])


def status_of(pid: str) -> Dict[str, str]:
    pairs = (line.partition(":") for line in read_proc(f"/proc/{pid}/status").split("\n") if line)
    return {key: value.strip() for key, _, value in pairs}
