"""Whole runs in a host's journal: listing them, holding the host for one, and undoing."""

import time
from typing import Any, Dict, List, Optional

from .._core import journal, transaction
from .._core.errors import Denied, TriageError
from .catalogue import rebuild

Result = Dict[str, Any]

_SHOWN = ("module", "time", "state", "before", "after")


def perform(args: Dict[str, Any], check_mode: bool) -> Result:
    folder, action = args["journal"], args["action"]
    if action == "list":
        return listing(folder)
    if action == "undo":
        return undo(folder, args["run_id"], args["entry"], check_mode)
    if check_mode:
        return {"changed": False}
    if action == "claim":
        return claim(folder, args["run_id"], args["lease"], args["dead_owners"])
    return release(folder, args["lease"]["owner"])


def listing(folder: str) -> Result:
    runs = {run.id: [{key: entry[key] for key in _SHOWN} for entry in run.entries] for run in journal.runs(folder)}
    return {"changed": False, "now": time.time(), "runs": runs, "lease": journal.lease(folder)}


def claim(folder: str, run_id: str, lease: Dict[str, Any], dead_owners: List[Any]) -> Result:
    """Only the controller that started a run can tell that it has died, so the caller names such owners."""
    with journal.locked(folder, None):
        held = journal.lease(folder)
        if held and held["seconds_left"] > 0 and held["owner"] not in [lease["owner"], *dead_owners]:
            raise Denied(journal.describe_lease(folder, held))
        result: Result = {"changed": False}
        if held and held["owner"] != lease["owner"] and held["kind"] == lease["kind"] == "remediate":
            result = _complete(journal.Run(folder, held["run"]))
        journal.set_lease(folder, dict(lease, run=run_id))
    return result


def _complete(run: journal.Run) -> Result:
    changed, notes = False, []
    for entry in run.pending():
        change = rebuild(entry)
        change.may_restart = False
        changed |= transaction.finish(change, run, entry)
        notes += change.notes
    return {"changed": changed, "notes": notes}


def release(folder: str, owner: Optional[Dict[str, Any]]) -> Result:
    with journal.locked(folder, None):
        held = journal.lease(folder)
        if held and held["owner"] == owner:
            journal.set_lease(folder, None)
    return {"changed": False}


def undo(folder: str, run_id: str, number: int, check_mode: bool) -> Result:
    if check_mode:
        entry = _entry(journal.Run(folder, run_id), number)
        return transaction.undo(rebuild(entry), entry, True)
    with journal.locked(folder, run_id):
        run = journal.Run(folder, run_id)
        entry = _entry(run, number)
        if entry["state"] == journal.UNDONE:
            return {"changed": False}
        result = transaction.undo(rebuild(entry), entry, False)
        run.mark(entry, journal.UNDONE)
    return result


def _entry(run: journal.Run, number: int) -> journal.Entry:
    if not 0 <= number < len(run.entries):
        raise TriageError(f"entry: run {run.id} has no entry {number}")
    return run.entries[number]
