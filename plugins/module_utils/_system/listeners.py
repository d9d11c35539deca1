"""Who listens on which TCP port of this host, and which ports a daemon is connected to."""

import contextlib
import os
from typing import Dict, List, Set

from .._core import files
from .processes import Process, read_proc

_LISTENING, _ESTABLISHED = "0A", "01"
_MAX_PORTS = 500


def parse_sockets(table: str) -> Dict[str, int]:
    """The port of each listening socket in /proc/net/tcp, by the name that a process's link to it has.

    >>> parse_sockets("0: 00000000:3A99 00000000:0000 0A 00000000:00000000 00:00000000 00000000 0 0 4711 1")
    {'socket:[4711]': 15001}
    """
    rows = (line.split() for line in table.splitlines())
    return {f"socket:[{row[9]}]": int(row[1].partition(":")[2], 16) for row in rows if row[3:4] == [_LISTENING]}


def sockets_of(process: str = "self") -> Dict[str, int]:
    """All that listen in that process's network."""
    return parse_sockets(_table(process))


def _table(process: str) -> str:
    return "\n".join(read_proc(f"/proc/{process}/net/{name}") for name in ("tcp", "tcp6"))


def _held_by(daemon: Process) -> Set[str]:
    return {daemon.link(f"fd/{number}") for number in files.list_folder(f"/proc/{daemon.pid}/fd")}


def ports_called(daemon: Process) -> Set[int]:
    """The far port of each of its connections."""
    rows, held = (line.split() for line in _table(str(daemon.pid)).splitlines()), _held_by(daemon)
    own = (row for row in rows if row[3:4] == [_ESTABLISHED] and f"socket:[{row[9]}]" in held)
    return {int(row[2].partition(":")[2], 16) for row in own}


def listening(server: Process) -> Dict[str, List[int]]:
    sockets, held = sockets_of(str(server.pid)), _held_by(server)
    own = {port for name, port in sockets.items() if name in held}
    return {"own": sorted(own), "others": sorted(set(sockets.values()) - own)[:_MAX_PORTS]}


def taken(ports: List[int]) -> List[Dict[str, str]]:
    """Those of a dead daemon's ports on which another program listens."""
    names = {port: name for name, port in sockets_of().items() if port in ports}
    return [
        {"kind": "port", "subject": f"port {port}", "what": f"is held by {_holder(name)}"}
        for port, name in sorted(names.items())
    ]


def _holder(name: str) -> str:
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError):
            if any(Process(int(pid), "").link(f"fd/{number}") == name for number in os.listdir(f"/proc/{pid}/fd")):
                return f"{read_proc(f'/proc/{pid}/comm').strip()} (process {pid})"
    return "another program"
