"""Read, plan, stop if in check mode, journal, apply, read back. And the same backwards."""

import contextlib
from typing import Any, Dict, List, Optional

from . import budget, files, journal, lines, writing
from .change import Change, Edit, Plan, Values
from .errors import TriageError

# The rest of the deadline is kept for putting things back.
_SHARE_FOR_APPLYING = 0.7


def carry_out(change: Change, check_mode: bool, folder: Optional[str], run_id: Optional[str]) -> Dict[str, Any]:
    if folder is None and run_id is None:
        return _attempt(change, check_mode, None)
    # An empty variable must not switch the journal off.
    if not (folder and run_id):
        raise TriageError("journal, run_id: give both or neither, and neither may be empty")
    journal.check_run_id(run_id)
    if check_mode:
        return _attempt(change, True, None)
    with journal.locked(folder, run_id):
        run = journal.Run(folder, run_id)
        resumed = [entry for entry in run.pending() if entry["args"] == change.args]
        completed = [finish(change, run, entry) for entry in resumed]
        result = _attempt(change, False, run)
        held = journal.lease(folder)
        if held and held["run"] == run_id:
            # A full disk must not hide a change that was made.
            with contextlib.suppress(TriageError):
                journal.set_lease(folder, held)
        return dict(result, changed=result["changed"] or any(completed))


def _attempt(change: Change, check_mode: bool, run: Optional[journal.Run]) -> Dict[str, Any]:
    before = change.read()
    changes = _differing(change, change.wanted(before), before)
    plan = change.plan(before, changes)
    result = _result(change, before, changes, plan)
    if check_mode or not result["changed"]:
        return result
    entry = {
        "module": change.module,
        "args": change.args,
        "before": {name: before.get(name) for name in changes},
        "after": changes,
        "edits": [edit._asdict() for edit in plan.edits],
        "commands": result["commands"],
        "memo": plan.memo,
    }
    entry = run.add(entry) if run else entry
    whole = budget.current()
    try:
        budget.Budget(whole.remaining() * _SHARE_FOR_APPLYING).adopt()
        after = _apply(change, plan, changes)
    except Exception as error:
        whole.adopt()
        kind = type(error) if isinstance(error, TriageError) else TriageError
        raise kind(f"{str(error).rstrip('.')}. {_put_back(change, run, entry)}") from None
    whole.adopt()
    if run:
        try:
            run.mark(entry, journal.APPLIED, after={name: after.get(name) for name in changes})
        except TriageError as error:
            change.note(f"The change was made and can be undone, but the journal still calls it pending: {error}")
    return dict(result, after=after, notes=change.notes)


def _differing(change: Change, wanted: Values, current: Values) -> Values:
    return {name: value for name, value in wanted.items() if not change.same(name, value, current.get(name))}


def _result(change: Change, before: Values, changes: Values, plan: Plan) -> Dict[str, Any]:
    after = dict(before, **changes)
    if plan.restart_required:
        change.note(f"Restart {change.daemon} to take this up.")

    def listed(values: Values) -> str:
        return "".join(f"{name} = {values[name]}\n" for name in changes if values.get(name) is not None)

    diff = [
        {"before_header": edit.path, "after_header": edit.path, "before": edit.old or "", "after": edit.new or ""}
        for edit in plan.edits
    ]
    return {
        "changed": bool(plan.edits or plan.steps),
        "before": before,
        "after": after,
        "commands": [step.command for step in plan.steps],
        "restart_required": plan.restart_required,
        "notes": change.notes,
        "diff": diff or [{"before": listed(before), "after": listed(after)}] * bool(changes),
    }


def _apply(change: Change, plan: Plan, changes: Values) -> Values:
    for edit in plan.edits:
        if files.read_optional(edit.path) != edit.old:
            raise TriageError(f"{edit.path} was changed by someone else just now")
        writing.write(edit.path, edit.new)
    for step in plan.steps:
        step.run()
    after = change.read()
    wrong = [
        f"{name} reads back as {_shown(after.get(name))}, not {_shown(value)}"
        for name, value in _differing(change, changes, after).items()
    ]
    if wrong:
        raise TriageError("; ".join(change.complaints + wrong))
    return after


def _shown(value: Any) -> str:
    return "unset" if value is None else str(value)


def _put_back(change: Change, run: Optional[journal.Run], entry: journal.Entry) -> str:
    """After a failure. Returns what state things are in."""
    try:
        change.recover(entry["memo"])
        if change.irreversible:
            state = " ".join(change.notes[-1:])
        elif _reverse(change, entry, False, just_failed=True)["changed"]:
            state = "What had been changed was put back."
        else:
            state = "Nothing was changed."
    except TriageError as error:
        later = " The journal can undo the change later." if run and not change.irreversible else ""
        return f"Putting things back failed too: {error}.{later}"
    if run:
        # If it stays pending, the next call finds that it did not land.
        with contextlib.suppress(TriageError):
            run.mark(entry, journal.ABANDONED)
    return state


def finish(change: Change, run: journal.Run, entry: journal.Entry) -> bool:
    """Settle an entry whose run was killed. A change that never began is left for a fresh decision."""
    change.recover(entry["memo"])
    begun = _finish_edits(change, entry) if entry["edits"] else _finish_steps(change, entry)
    run.mark(entry, journal.APPLIED if begun else journal.ABANDONED)
    return begun


def _finish_edits(change: Change, entry: journal.Entry) -> bool:
    edits = [Edit(**one) for one in entry["edits"]]
    written = any(files.read_optional(edit.path) == edit.new for edit in edits)
    for edit in edits:
        if written and files.read_optional(edit.path) == edit.old:
            writing.write(edit.path, edit.new)
    left = _differing(change, entry["after"], change.read())
    landed = {name: value for name, value in entry["after"].items() if name not in left}
    follow_up = change.after_edits(landed, ()) if landed else Plan()
    for step in follow_up.steps:
        step.run()
    if follow_up.restart_required:
        change.note(f"Restart {change.daemon} if it has not taken up {', '.join(landed)}.")
    return written or bool(landed)


def _finish_steps(change: Change, entry: journal.Entry) -> bool:
    current = change.read()
    left = _differing(change, entry["after"], current)
    halfway = {name: value for name, value in left.items() if _is_halfway(change, entry, name, current)}
    if halfway:
        _apply(change, change.plan(current, halfway), halfway)
    return bool(halfway) or len(left) < len(entry["after"])


def _is_halfway(change: Change, entry: journal.Entry, name: str, current: Values) -> bool:
    before, now = entry["before"][name], current.get(name)
    return not change.same(name, before, now) and change.is_halfway(name, before, entry["after"][name], now)


def undo(change: Change, entry: journal.Entry, check_mode: bool) -> Dict[str, Any]:
    """Put back each setting that still has the value that the entry gave it."""
    if entry["state"] == journal.ABANDONED:
        return _result(change, {}, {}, Plan())
    if entry["state"] == journal.PENDING and not check_mode:
        change.recover(entry["memo"])
    if change.irreversible:
        return dict(_result(change, {}, {}, Plan()), notes=[change.irreversible])
    return _reverse(change, entry, check_mode, just_failed=False)


def _reverse(change: Change, entry: journal.Entry, check_mode: bool, just_failed: bool) -> Dict[str, Any]:
    change.undoing, change.may_restart = True, False
    current = change.read()
    moved = _differing(change, entry["before"], current)

    def is_ours(name: str) -> bool:
        # A server that stored something other than it was given must not be left with it.
        if just_failed and not entry["edits"]:
            return True
        cut_off = entry.get("state") == journal.PENDING and _is_halfway(change, entry, name, current)
        return cut_off or change.same(name, entry["after"][name], current.get(name))

    ours = {name: value for name, value in moved.items() if is_ours(name)}
    edits = _reversed_edits(entry["edits"], exactly=len(ours) < len(moved) or not ours)
    if edits:
        plan = change.after_edits(moved, edits)._replace(edits=edits)
    else:
        plan = change.plan(current, ours) if ours else Plan()
    for name in moved:
        if name not in ours and not just_failed:
            change.note(f"{name} was left at {_shown(current.get(name))}, because it has been changed since.")
    result = _result(change, current, ours if plan.edits or plan.steps else {}, plan)
    if result["changed"] and not check_mode:
        result["after"] = _apply(change, plan, ours)
    return result


def _reversed_edits(recorded: List[Dict[str, Any]], exactly: bool) -> List[Edit]:
    """Line by line where a file has had other edits since, unless `exactly`. Empty where that cannot be done."""
    edits = []
    for edit in (Edit(**one) for one in recorded):
        current = files.read_optional(edit.path)
        if current == edit.new:
            edits.append(Edit(edit.path, current, edit.old))
        elif current != edit.old:
            merged = None if exactly or current is None else lines.take_back(edit.old or "", edit.new or "", current)
            if merged is None:
                return []
            edits.append(Edit(edit.path, current, merged))
    return edits
