"""Read, plan, stop if in check mode, journal, apply, read back. And the same backwards."""

from typing import Any, Dict, List, Optional

from . import budget, files, journal, lines, writing
from .change import Change, Edit, Plan, Values
from .errors import TriageError

# The rest of the deadline is kept for putting things back.
_SHARE_FOR_APPLYING = 0.7


def carry_out(change: Change, check_mode: bool, folder: Optional[str], run_id: Optional[str]) -> Dict[str, Any]:
    if check_mode or not (folder and run_id):
        return _attempt(change, check_mode, None)
    journal.check_run_id(run_id)
    with journal.locked(folder, run_id):
        run = journal.Run(folder, run_id)
        resumed = [entry for entry in run.entries if entry["state"] == journal.PENDING and entry["args"] == change.args]
        completed = [finish(change, run, entry) for entry in resumed]
        result = _attempt(change, False, run)
        held = journal.lease(folder)
        if held and held["run"] == run_id:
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
    except TriageError as error:
        whole.adopt()
        raise type(error)(f"{str(error).rstrip('.')}. {_put_back(change, run, entry)}") from None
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
        if change.irreversible:
            change.recover(entry["memo"])
            state = " ".join(change.notes[-1:])
        else:
            state = (
                "What had been changed was put back."
                if undo(change, entry, False)["changed"]
                else "Nothing was changed."
            )
        if run:
            run.mark(entry, journal.ABANDONED)
    except TriageError as error:
        return f"Putting things back failed too: {error}." + " The journal can undo the change later." * bool(
            run and not change.irreversible
        )
    return state


def finish(change: Change, run: journal.Run, entry: journal.Entry) -> bool:
    """Settle an entry whose run was killed. A change that never began is left for a fresh decision."""
    change.recover(entry["memo"])
    current = change.read()
    landed = {name: value for name, value in entry["after"].items() if change.same(name, value, current.get(name))}
    for step in change.after_edits(landed).steps if landed and entry["edits"] else ():
        step.run()
    run.mark(entry, journal.APPLIED if landed else journal.ABANDONED)
    return bool(landed)


def undo(change: Change, entry: journal.Entry, check_mode: bool) -> Dict[str, Any]:
    """Put back each setting that still has the value that the entry gave it."""
    change.undoing = True
    if change.irreversible:
        if entry.get("state") == journal.PENDING and not check_mode:
            change.recover(entry["memo"])
        return dict(_result(change, {}, {}, Plan()), notes=[change.irreversible])
    current = change.read()
    moved = _differing(change, entry["before"], current)
    ours = {name: value for name, value in moved.items() if change.same(name, entry["after"][name], current.get(name))}
    edits = _reversed_edits(entry["edits"], exactly=len(ours) < len(moved) or not ours)
    if edits:
        plan = change.after_edits(moved)._replace(edits=edits)
        ours = moved
    else:
        for name in set(moved) - set(ours):
            change.note(f"{name} was left at {_shown(current.get(name))}, because it has been changed since.")
        plan = change.plan(current, ours) if ours else Plan()
    result = _result(change, current, ours, plan)
    if result["changed"] and not check_mode:
        _apply(change, plan, ours)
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
