"""What keeps a daemon from starting, or from finding its qmaster. Until it has its spool, it logs only to syslog."""

import contextlib
import os
import pwd
import re
import socket
from typing import Any, Dict, List, Optional

from .._core import budget, files
from .._system import listeners
from .._system.processes import Process
from .locate import Install, login_variables

_SERVICES = {"sge_qmaster": "SGE_QMASTER_PORT", "sge_execd": "SGE_EXECD_PORT"}
_TAIL_BYTES, _MAX_TEXT = 4096, 300


def ports(install: Install, running: Dict[str, List[Process]]) -> Dict[str, Dict[str, Any]]:
    """For each daemon, the port that this host takes for its, and what listens here."""
    sockets = listeners.sockets_of()
    found = {}
    for daemon, variable in _SERVICES.items():
        number = int(install.ports[variable]) if variable in install.ports else _service(daemon)
        facts: Dict[str, Any] = {"number": number, "set_by": variable if variable in install.ports else "/etc/services"}
        facts["is_in_use"] = number in sockets.values()
        for process in running[daemon][:1]:
            # Only root sees these. The daemon opens its own socket early.
            handles = sorted(files.names_in(f"/proc/{process.pid}/fd"), key=int)[:64]
            # In a container, root may be able to list them and not to read them.
            held = {process.link(f"fd/{handle}") for handle in handles} - {""}
            if held:
                facts["listens_on"] = sorted({port for name, port in sockets.items() if name in held})
        found[daemon] = facts
    budget.waiting_on("/proc/net/tcp")
    return found


def way_to_qmaster(execd: Process, master: str, port: Optional[int]) -> str:
    """Only an execd without a connection tries the port, so that a thousand healthy ones leave the qmaster alone."""
    if not port or os.geteuid() != 0 or port in listeners.ports_called(execd):
        return ""
    from .._system.knocking import knock  # a healthy node need not compile it

    return knock(master, port)


def _service(name: str) -> Optional[int]:
    budget.waiting_on("/etc/services")
    with contextlib.suppress(OSError):
        return socket.getservbyname(name, "tcp")
    return None


def profile_faults(install: Install) -> Dict[str, str]:
    """The variables that lead nowhere, or that keep Debian's init scripts from starting a daemon."""
    said = install.profile
    found = {name: said[name] for name in ("SGE_START_MASTERD", "SGE_START_EXECD") if said.get(name, "yes") != "yes"}
    for variables in (said, login_variables()):
        root, cell = variables.get("SGE_ROOT", install.root).rstrip("/"), variables.get("SGE_CELL")
        if root.startswith("/") and not files.may_exist(root):
            found["SGE_ROOT"] = root
        elif root == install.root and cell and not files.may_exist(f"{root}/{cell}/common"):
            found["SGE_CELL"] = cell
    return {name: value[:_MAX_TEXT] for name, value in found.items()}


def is_account(name: str) -> bool:
    budget.waiting_on(f"getpwnam({name})")
    with contextlib.suppress(KeyError):
        return bool(pwd.getpwnam(name))
    return False


def last_words(spools: Dict[str, str]) -> Dict[str, Dict[str, str]]:
    found = {}
    for daemon, spool in spools.items():
        with files.open_regular(f"{spool}/messages") as stream:
            stream.seek(max(0, stream.seek(0, 2) - _TAIL_BYTES))
            text = fatal_end(stream.read(_TAIL_BYTES).decode("utf-8", "replace"))
        if text:
            found[daemon] = {"source": f"{spool}/messages", "text": text}
    return found


def fatal_end(log: str) -> str:
    r"""The errors with which a log ends. Those of a worker are about one request, and end no daemon.

    >>> fatal_end("t|worker|h|E|denied\nt|  main|h|E|no database\nt|  main|h|C|setup failed\n")
    'no database; setup failed'
    >>> fatal_end("t|  main|h|C|setup failed\nt|  main|h|I|starting up\nt|worker|h|E|denied\n")
    ''
    """
    rows = [row for row in (line.split("|", 4) for line in log.splitlines()) if len(row) == 5]
    said: List[str] = []
    is_fatal = False
    for _, thread, _, level, text in reversed(rows):
        if level != "C" and (level, thread.strip()) != ("E", "main"):
            break
        is_fatal = is_fatal or level == "C" or not re.search(r"\bjob\b|shepherd|commlib", text)
        said.insert(0, text.strip())
    return "; ".join(dict.fromkeys(said[-3:]))[:_MAX_TEXT] if is_fatal else ""
