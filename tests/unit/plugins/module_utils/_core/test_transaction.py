import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core import journal, transaction
from ansible_collections.hpcops.triage.plugins.module_utils._core.change import Change, Plan, Step
from ansible_collections.hpcops.triage.plugins.module_utils._core.errors import TriageError


class Server(Change):
    """Keeps only a value's first word, as Grid Engine does for some settings."""

    def __init__(self, stored, args):
        super().__init__(args)
        self.stored = stored

    def read(self):
        return dict(self.stored)

    def wanted(self, current):
        return self.args

    def plan(self, current, changes):
        return Plan(steps=[Step(name, lambda name=name: self.store(name, changes[name])) for name in changes])

    def store(self, name, value):
        if value == "crash":
            raise OSError("no space")
        self.stored[name] = value.split()[0]


@pytest.mark.parametrize(("value", "why"), [("two words", "b reads back as two"), ("crash", "no space")])
def test_whatever_a_failed_change_stored_is_put_back(value, why):
    stored = {"a": "old", "b": "old"}
    with pytest.raises(TriageError, match=f"^{why}.* was put back"):
        transaction.carry_out(Server(stored, {"a": "new", "b": value}), False, None, None)
    assert stored == {"a": "old", "b": "old"}


def test_an_abandoned_entry_does_not_undo_a_later_change():
    stored = {"a": "new"}
    entry = {"state": journal.ABANDONED, "before": {"a": "old"}, "after": {"a": "new"}, "edits": [], "memo": None}
    assert not transaction.undo(Server(stored, {}), entry, False)["changed"]
    assert stored == {"a": "new"}


def test_a_failure_to_renew_the_lease_does_not_hide_the_change(tmp_path, monkeypatch):
    def full(*_):
        raise TriageError("no space")

    folder = str(tmp_path)
    journal.set_lease(folder, {"run": "r", "kind": "remediate", "owner": {"controller": "c"}})
    monkeypatch.setattr(journal, "set_lease", full)
    assert transaction.carry_out(Server({"a": "old"}, {"a": "new"}), False, folder, "r")["changed"]
