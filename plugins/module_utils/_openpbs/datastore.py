"""The `datastore` probe: whether the server's own PostgreSQL runs, and what keeps the server from using it.

pbs_server throws away what PostgreSQL says when it does not start.
"""

import contextlib
import itertools
import os
import re
import stat
from typing import Any, Dict, Iterator

from .._core import commands, files, masking
from .._core.errors import TriageError
from .._core.probes import Section
from .._system import accounts, daemon_needs, needs
from .._system.processes import Process, stat_fields
from .._system.survey import Survey
from . import startup
from .locate import Install

_REFUSAL = re.compile(r"\b(?:FATAL|PANIC): +(.+)")
_ON_SHUTDOWN = re.compile("terminating connection|database system is s")
_TAIL_BYTES, _LAST_LINES, _MAX_LINE = 8192, 6, 300
_SETTINGS = ("postgresql.conf", "postgresql.auto.conf", "pg_hba.conf")
_OWN_FILES = ("postgresql.conf", "pg_hba.conf", "global/pg_control", "base")
# The package's own line, which is a comment on some systems, gives the default.
_SOCKET_FOLDER = re.compile(r"(?m)^#?unix_socket_directories *= *'(/[^',]+)")


def describe(survey: Survey, section: Section, install: Install) -> Dict[str, Any]:
    folder, private = f"{install.home}/datastore", f"{install.home}/server_priv"
    if not files.exists(f"{private}/db_user"):
        # Nothing else shows that this server has ever had a datastore.
        files.read_text(f"{folder}/PG_VERSION")
    pid = re.match(r"[0-9]{1,9}", files.read_optional(f"{folder}/postmaster.pid") or "")
    if pid and Process(int(pid.group()), "").alive():
        is_stopped = stat_fields(f"/proc/{pid.group()}/stat")[:1] == ["T"]
        return {
            "running": True,
            "stopped_pid": int(pid.group()) if is_stopped else 0,
            "last_error": _last_error(folder),
        }
    account = (files.read_optional(f"{private}/db_user") or "postgres").strip()[:32]
    daemon_needs.store(survey, section, "pbs_server", "the datastore", folder)
    # PostgreSQL notes its own path there. Another major release could not open the database.
    last_run = re.findall(r"^(/\S+)/postgres\s", files.read_optional(f"{folder}/postmaster.opts") or "")
    for name in ("postgres", "pg_ctl") if last_run else ():
        daemon_needs.program(survey, section, "pbs_server", f"{last_run[0]}/{name}", f"PostgreSQL's {name}")
    for path in _SOCKET_FOLDER.findall(files.read_optional(f"{folder}/postgresql.conf") or "")[-1:]:
        daemon_needs.store(survey, section, "pbs_server", "PostgreSQL's folder for its socket", path, account)
    flaws = itertools.chain(_flaws(folder, account), *(_other_release(folder, one) for one in last_run))
    return {
        "running": False,
        "account": account,
        "flaw": next(flaws, None) if files.exists(folder) else None,
        "port": startup.taken_port(install, "datastore"),
        "edited": _edited(folder),
        "last_error": _last_error(folder),
    }


def _flaws(folder: str, account: str) -> Iterator[Dict[str, str]]:
    user = accounts.find(account)
    if not files.exists(f"{folder}/PG_VERSION"):
        yield {"problem": "empty", "path": folder, "facts": ""}
    if user is None:
        return
    if os.path.basename(user.pw_shell) in ("nologin", "false"):
        yield {"problem": "no-login", "path": user.pw_shell, "facts": ""}
    for path in (folder, *(f"{folder}/{name}" for name in _OWN_FILES)):
        status = files.status(path)
        if status is None:
            yield {"problem": "missing", "path": path, "facts": ""}
            continue
        is_exposed = path == folder and status.st_mode & (stat.S_IWGRP | stat.S_IRWXO)
        is_readable = path.endswith(".conf") and status.st_mode & stat.S_IROTH
        if is_exposed or (status.st_uid != user.pw_uid and not is_readable):
            facts = f"belongs to {needs.owner_name(status.st_uid)} with mode {stat.S_IMODE(status.st_mode):04o}"
            yield {"problem": "owner", "path": path, "facts": facts}
    lock = files.status(f"{folder}/postmaster.pid")
    if lock and not lock.st_size:
        yield {"problem": "empty-lock", "path": f"{folder}/postmaster.pid", "facts": ""}


def _other_release(folder: str, programs: str) -> Iterator[Dict[str, str]]:
    with contextlib.suppress(TriageError):
        stored = files.read_text(f"{folder}/PG_VERSION").strip()[:8]
        if not re.fullmatch(r"[0-9]+(\.[0-9]+)?", stored):
            yield {"problem": "damaged", "path": f"{folder}/PG_VERSION", "facts": ""}
            return
        said = commands.run([commands.find_program("postgres", [programs]), "--version"]).stdout
        for installed in re.findall(r"\(PostgreSQL\) ([0-9]+\.[0-9]+)", said):
            if not f"{installed}.".startswith(f"{stored}."):
                facts = f"says {stored}, and the installed PostgreSQL is {installed}"
                yield {"problem": "release", "path": f"{folder}/PG_VERSION", "facts": facts}


def _edited(folder: str) -> Dict[str, int]:
    """The settings that were edited since PostgreSQL last got as far as to note its options."""
    started = files.status(f"{folder}/postmaster.opts")
    found = {name: files.status(f"{folder}/{name}") for name in _SETTINGS}
    return {
        name: int(own.st_mtime) for name, own in found.items() if own and started and own.st_mtime > started.st_mtime
    }


def _last_error(folder: str) -> Dict[str, Any]:
    with contextlib.suppress(OSError, TriageError, ValueError):
        logs = (f"{folder}/{name}" for name in ("log", "pg_log"))
        path = max((f"{one}/{name}" for one in logs for name in files.names_in(one)), key=os.path.getmtime)
        with files.open_regular(path) as stream:
            status = os.fstat(stream.fileno())
            stream.seek(max(0, status.st_size - _TAIL_BYTES))
            lines = stream.read(_TAIL_BYTES).decode("utf-8", "replace").splitlines()[-_LAST_LINES:]
        said = [
            found.group(1) for found in map(_REFUSAL.search, lines) if found and not _ON_SHUTDOWN.search(found.group(1))
        ]
        if said:
            return {"source": path, "text": masking.message(said[0])[:_MAX_LINE], "at": int(status.st_mtime)}
    return {}
