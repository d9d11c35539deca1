"""The `confinement` probe: what a unit or a shell has put on a running daemon, which no configuration file shows."""

import contextlib
import os
import re
from typing import Any, Dict, List

from .._core import trust
from .processes import Process, read_proc, stat_fields, status_of

_NICE, _LOW_PRIORITY = 16, 10
# By their bits. A daemon needs these to start, and to end, another user's job.
_CAPABILITIES = {0: "CAP_CHOWN", 1: "CAP_DAC_OVERRIDE", 5: "CAP_KILL", 6: "CAP_SETGID", 7: "CAP_SETUID"}
_CAPABILITIES[10] = "CAP_NET_BIND_SERVICE"
_PROXIES = ("http_proxy", "https_proxy", "HTTPS_PROXY")
# They change what programs load, and come from an admin's own shell. Only their names are kept.
_STEERING_VARIABLES = ("LD_PRELOAD", "PYTHONHOME", "PYTHONPATH", "PERL5LIB", "CONDA_PREFIX", "BASH_ENV", "TMPDIR")
_NEARLY_ALL, _FEW_FILES = 0.9, 256


def inspect(running: Dict[str, List[Process]]) -> Dict[str, Dict[str, Any]]:
    """Only what is unusual. What the host's first process has too is the host's way, as in a container."""
    found = {name: _of_daemon(processes[0]) for name, processes in running.items() if processes}
    return {name: facts for name, facts in found.items() if facts}


def _of_daemon(daemon: Process) -> Dict[str, Any]:
    own, first = status_of(str(daemon.pid)), status_of("1")
    if not (own and first):
        return {}
    withheld = int(first["CapBnd"], 16) & ~int(own["CapBnd"], 16)
    nice = int("".join(stat_fields(f"/proc/{daemon.pid}/stat")[_NICE : _NICE + 1]) or 0)
    cpus, all_cpus = (bin(int(one["Cpus_allowed"].replace(",", ""), 16)).count("1") for one in (own, first))
    facts = {
        "cpus": [cpus, all_cpus] if cpus < all_cpus else None,
        "binds_jobs": cpus < all_cpus and _has_users_on(own["Cpus_allowed"]),
        # Only the name, since a proxy's address may hold a password.
        "proxy": next((name for name in _PROXIES if daemon.variable(name)), None),
        "variables": [name for name in _STEERING_VARIABLES if daemon.variable(name)],
        "nice": nice if nice >= _LOW_PRIORITY else None,
        "umask": own["Umask"] if int(own.get("Umask", "0"), 8) & 0o4 else None,
        "no_new_privileges": own.get("NoNewPrivs", "0") > first.get("NoNewPrivs", "0"),
        "lacks": [name for bit, name in _CAPABILITIES.items() if withheld >> bit & 1],
        "own_mounts": daemon.link("ns/mnt") != Process(os.getpid(), "").link("ns/mnt") and bool(daemon.link("ns/mnt")),
        "deleted": [name for name in ("exe", "cwd") if _is_deleted(daemon, name)],
        "blocked_on": daemon.blocked_on(),
        "open_files": _open_files(daemon),
    }
    return {key: value for key, value in facts.items() if value}


def _has_users_on(cpus: str) -> bool:
    """A scheduler that gives each job a cpuset does not pass its own on."""
    statuses = (status_of(pid) for pid in os.listdir("/proc") if pid.isdigit())
    return any(one.get("Cpus_allowed") == cpus and not trust.is_trusted(int(one["Uid"].split()[0])) for one in statuses)


def _is_deleted(daemon: Process, link: str) -> bool:
    with contextlib.suppress(OSError):
        return os.readlink(f"/proc/{daemon.pid}/{link}").endswith(" (deleted)")
    return False


def _open_files(daemon: Process) -> List[int]:
    """How many it has and how many it may have, if that is tight."""
    limit = re.search(r"(?m)^Max open files +([0-9]+) ", read_proc(f"/proc/{daemon.pid}/limits"))
    with contextlib.suppress(OSError):
        used, most = len(os.listdir(f"/proc/{daemon.pid}/fd")), int(limit.group(1)) if limit else 0
        if most and (used >= _NEARLY_ALL * most or most < _FEW_FILES):
            return [used, most]
    return []
