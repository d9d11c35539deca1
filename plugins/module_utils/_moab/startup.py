"""How Maui is started on this host."""

import contextlib
import os
import pwd
import re
from typing import Any, Dict, List

from .._core import budget, files
from .._system import listeners, needs
from .._system.processes import Process, read_proc
from .config import Config

_UNIT = re.compile(r"/system\.slice/(maui[\w.-]*\.service)\s")
_SCRIPTS = ("/etc/init.d/maui", "/etc/init.d/maui.d")
# Maui says why it exits only on a terminal. From LOGLEVEL 2 on, this is then the last line of its log.
_LAST_CALL = b"ServerAuthenticate()"
_MAX_NAMES, _TAIL_BYTES = 32, 512


def restart_command(maui: Process) -> List[str]:
    """Empty where no service has started it."""
    unit = _UNIT.search(read_proc(f"/proc/{maui.pid}/cgroup"))
    if unit:
        return ["systemctl", "restart", unit.group(1)]
    # Under systemd a script hands the work to a unit, and that does not hold this process.
    scripts = [] if os.path.isdir("/run/systemd/system") else list(filter(files.exists, _SCRIPTS))
    return [scripts[0], "restart"] if scripts else []


def administrators(config: Config, log: str) -> Dict[str, Any]:
    """Maui exits unless one of ADMIN1 starts it, and then runs as the first. Its log belongs to whoever made it."""
    line = config.last("ADMIN1")
    if line is None:
        return {}
    names = [name[:64] for name in re.split(r"[,\s]+", line.value()) if name][:_MAX_NAMES]
    status = files.status(log)
    return {
        "names": names,
        "source": line.path,
        "line": line.line,
        "is_first_known": bool(names) and _has_account(names[0]),
        "log_owner": needs.owner_name(status.st_uid) if status else "",
        "ends_at_the_check": bool(status) and _LAST_CALL in _last_line(log),
    }


def obstacles(config: Config, log: str) -> List[Dict[str, str]]:
    port = config.last("SERVERPORT")
    found = listeners.taken([int(port.value())] if port and re.fullmatch("[0-9]{1,5}", port.value()) else [])
    folder = os.path.dirname(log)
    return found if files.exists(folder) else [*found, {"kind": "missing", "subject": folder, "what": "does not exist"}]


def _has_account(name: str) -> bool:
    """A directory server that hangs ends the probe, and so does not pass for a missing account."""
    budget.waiting_on(f"the lookup of {name}")
    with contextlib.suppress(KeyError):
        return bool(pwd.getpwnam(name))
    return False


def _last_line(log: str) -> bytes:
    with files.open_regular(log) as stream:
        stream.seek(max(0, os.fstat(stream.fileno()).st_size - _TAIL_BYTES))
        return stream.read(_TAIL_BYTES).rstrip().rpartition(b"\n")[2]
