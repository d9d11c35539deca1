"""The `startup` probe: what keeps a daemon that does not run from starting. It says so on a terminal, if at all."""

import os
import re
import stat
from typing import Any, Dict, Iterator, List, NamedTuple, Optional

from .._core import files, trust
from .._system import listeners, needs
from .locate import Install


class _Checked(NamedTuple):
    path: str
    is_folder: bool = True
    # The daemon makes it, or does without.
    is_optional: bool = False
    # Nobody else may be able to change it, nor, with `with_parents`, any folder above it.
    is_guarded: bool = False
    with_parents: bool = False


_ENVIRONMENT = _Checked("pbs_environment", is_folder=False, is_guarded=True)
_CHECKED = {
    "pbs_server": (
        _Checked("server_logs"),
        _Checked("spool"),
        _Checked("server_priv/jobs", is_guarded=True, with_parents=True),
        _Checked("server_priv/users", is_optional=True, is_guarded=True),
        _Checked("server_priv/hooks", is_guarded=True),
        _Checked("server_priv/hooks/tmp", is_guarded=True),
        _Checked("server_priv/accounting", is_guarded=True),
        _Checked("server_priv/tracking", is_folder=False, is_optional=True, is_guarded=True),
        _ENVIRONMENT,
    ),
    "pbs_sched": (_Checked("sched_logs"), _Checked("sched_priv", is_guarded=True, with_parents=True), _ENVIRONMENT),
    "pbs_comm": (_Checked("comm_logs"), _Checked("server_priv"), _Checked("pbs_environment", is_folder=False)),
    "pbs_mom": (
        _Checked("mom_logs"),
        _Checked("mom_priv/jobs", is_guarded=True, with_parents=True),
        _Checked("mom_priv/hooks", is_guarded=True),
        _Checked("mom_priv/hooks/tmp", is_guarded=True),
        _Checked("mom_priv/config", is_folder=False, is_optional=True, is_guarded=True),
        _ENVIRONMENT,
    ),
}
PORTS = {
    "pbs_server": ("PBS_BATCH_SERVICE_PORT", 15001),
    "pbs_mom": ("PBS_MOM_SERVICE_PORT", 15002),
    "pbs_comm": ("", 17001),
    "datastore": ("PBS_DATA_SERVICE_PORT", 15007),
}
# OpenPBS takes ids up to this one for the system's own.
_LAST_SYSTEM_UID = 10
_FEWEST_BYTES = 4096


def describe(install: Install, dead: List[str]) -> Dict[str, Any]:
    found = {}
    for daemon in dead:
        paths = {one["path"]: one for one in _flaws(install, daemon)}
        found[daemon] = {"paths": list(paths.values())[:2], "port": taken_port(install, daemon)}
    return found


def port_of(install: Install, daemon: str) -> int:
    setting, usual = PORTS[daemon]
    written = install.conf.values.get(setting, "")
    return int(written) if re.fullmatch("[0-9]{1,5}", written) else usual


def taken_port(install: Install, daemon: str) -> Optional[Dict[str, str]]:
    """The port of a daemon that does not run, if something else listens on it."""
    port = port_of(install, daemon) if daemon in PORTS else 0
    return next(iter(listeners.taken([port])), None)


def _flaws(install: Install, daemon: str) -> Iterator[Dict[str, str]]:
    home, account = install.home_of(daemon), install.conf.account(daemon)
    if not files.exists(home):
        yield {"path": home, "problem": "no-home", "facts": ""}
        return
    for checked in _CHECKED[daemon]:
        path = f"{home}/{checked.path}"
        if checked.path == _ENVIRONMENT.path:
            path = install.conf.values.get("PBS_ENVIRONMENT", path)
        real, status = trust.resolve(path), files.status(path)
        if status is None:
            if not checked.is_optional:
                yield {"path": _first_missing(path), "problem": "missing", "facts": ""}
            continue
        if checked.is_guarded:
            for one in (*(_parents(real) if checked.with_parents else ()), real):
                yield from _if_exposed(one, account)
        if checked.path.endswith("_logs") and stat.S_ISDIR(status.st_mode):
            room = os.statvfs(real)
            if room.f_flag & os.ST_RDONLY:
                yield {"path": path, "problem": "read-only", "facts": ""}
            elif room.f_blocks and room.f_bfree * room.f_frsize < _FEWEST_BYTES:
                yield {"path": path, "problem": "full", "facts": ""}


def _parents(path: str) -> List[str]:
    parts = path.split("/")
    return ["/".join(parts[:end]) for end in range(2, len(parts))]


def _first_missing(path: str) -> str:
    return next((one for one in _parents(path) if not os.path.exists(one)), path)


def _if_exposed(path: str, account: str) -> Iterator[Dict[str, str]]:
    status = os.lstat(path)
    owner = needs.owner_name(status.st_uid)
    is_foreign = status.st_uid > _LAST_SYSTEM_UID and status.st_uid != os.geteuid() and owner != account
    if is_foreign or (status.st_mode & (stat.S_IWGRP | stat.S_IWOTH) and not status.st_mode & stat.S_ISVTX):
        facts = f"belongs to {owner} with mode {stat.S_IMODE(status.st_mode):04o}"
        yield {"path": path, "problem": "exposed", "facts": facts}
