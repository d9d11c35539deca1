"""How to undo each change, on disk before the change is made: one JSON file for each run, and one lease."""

import contextlib
import fcntl
import json
import os
import re
import time
from typing import Any, Dict, Iterator, List, Optional

from . import budget, files, trust, writing
from .errors import Absent, Denied, TriageError, Unparseable, from_os_error

SCHEMA = 1
DEFAULT_FOLDER = "/var/lib/hpcops-triage"
LEASE_SECONDS = 1800

# An entry is pending until its change is read back; abandoned if it turned out not to have happened.
PENDING, APPLIED, ABANDONED, UNDONE = "pending", "applied", "abandoned", "undone"
_RUN_ID = re.compile(r"[A-Za-z0-9][\w.:+-]{0,99}\Z", re.ASCII)
_LEASE = "lease"
_NEWEST_RUNS = 20

Entry = Dict[str, Any]


def check_run_id(run_id: str) -> None:
    if not _RUN_ID.match(run_id):
        raise TriageError(f"run_id: {run_id!r} must be up to 100 letters, digits and . _ : + -")


class Run:
    def __init__(self, folder: str, run_id: str) -> None:
        check_run_id(run_id)
        self.id = run_id
        self._path = os.path.join(folder, f"{run_id}.json")
        self.entries: List[Entry] = (_load(self._path) or {}).get("entries", [])

    def pending(self) -> List[Entry]:
        return [entry for entry in self.entries if entry["state"] == PENDING]

    def add(self, entry: Entry) -> Entry:
        self.entries.append(dict(entry, time=round(time.time(), 3), state=PENDING))
        self._save()
        return self.entries[-1]

    def mark(self, entry: Entry, state: str, **more: Any) -> None:
        entry.update(more, state=state)
        self._save()

    def _save(self) -> None:
        _store(self._path, {"run": self.id, "entries": self.entries})


@contextlib.contextmanager
def locked(folder: str, run_id: Optional[str]) -> Iterator[None]:
    """Exclude other writers, and refuse while a run other than `run_id` holds the lease."""
    try:
        os.makedirs(trust.resolve(folder), 0o700, exist_ok=True)
        trust.require_protected(os.path.join(folder, _LEASE))
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    except OSError as error:
        raise from_os_error(f"journal {folder}", error) from None
    try:
        budget.waiting_on(f"another run, which has locked {folder}")
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        held = lease(folder)
        if held and run_id is not None and held["run"] != run_id and held["seconds_left"] > 0:
            raise Denied(describe_lease(folder, held))
        yield
    finally:
        os.close(descriptor)


def lease(folder: str) -> Optional[Dict[str, Any]]:
    held = _load(os.path.join(folder, _LEASE))
    return held and dict(held, seconds_left=min(LEASE_SECONDS, round(held["expires"] - time.time())))


def describe_lease(folder: str, held: Dict[str, Any]) -> str:
    return (
        f"Run {held['run']}, started from {held['owner']['controller']}, is at work on this host. If it was killed, "
        f"run again from there, wait {max(1, held['seconds_left'] // 60)} minutes, or remove {folder}/{_LEASE}"
    )


def set_lease(folder: str, held: Optional[Dict[str, Any]]) -> None:
    path = os.path.join(folder, _LEASE)
    if held:
        _store(path, dict({key: held[key] for key in ("run", "kind", "owner")}, expires=time.time() + LEASE_SECONDS))
    elif files.exists(path):
        writing.write(path, None)


def runs(folder: str) -> List[Run]:
    """Newest first."""
    try:
        names = [name[: -len(".json")] for name in files.list_folder(folder) if name.endswith(".json")]
    except Absent:
        return []
    found = [Run(folder, name) for name in names if _RUN_ID.match(name)]
    return sorted((run for run in found if run.entries), key=lambda run: -run.entries[0]["time"])


def overview(folder: str) -> Dict[str, Any]:
    """For a snapshot: when each setting was last changed, and whether a run is unfinished."""
    changed: Dict[str, float] = {}
    for entry in (entry for run in runs(folder)[:_NEWEST_RUNS] for entry in run.entries if entry["state"] == APPLIED):
        for name in list(entry["after"])[:8]:
            key = f"{entry['module']}:{name}"
            changed[key] = max(changed.get(key, 0), entry["time"])
    newest = dict(sorted(changed.items(), key=lambda item: -item[1])[:_NEWEST_RUNS])
    held = lease(folder)
    if held:
        pending = Run(folder, held["run"]).pending()
        held["pending"] = [{"module": entry["module"], "settings": list(entry["after"])[:8]} for entry in pending]
    return {"changed": newest, "lease": held}


def _store(path: str, content: Dict[str, Any]) -> None:
    writing.write(path, json.dumps(dict(content, schema=SCHEMA), indent=1) + "\n", 0o600)


def _load(path: str) -> Optional[Dict[str, Any]]:
    text = files.read_optional(path)
    if text is None:
        return None
    # What it says will be written and run, as root.
    trust.require_protected(path)
    try:
        content = dict(json.loads(text))
    except (ValueError, TypeError) as error:
        raise Unparseable(f"{path} is not a journal: {error}") from None
    if content.get("schema") != SCHEMA:
        raise Unparseable(
            f"{path} has schema {content.get('schema')}, and this release reads {SCHEMA}: upgrade hpcops.triage"
        )
    return content
