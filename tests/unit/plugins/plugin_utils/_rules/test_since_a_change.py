import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import outcome
from ansible_collections.hpcops.triage.plugins.module_utils._system.outcome import DIED, RAN, Event, NodeFacts

from tests.snapshots import NOW, gridengine, host, judge, ok

CLEAN = Event(NOW - 900, RAN, "1", "node01", "alice")
LATE = [Event(NOW - 600, RAN, "2", "node01", "alice", "exit 1"), Event(NOW - 500, RAN, "3", "node01", "bob", "exit 1")]
QUICK = [one._replace(outcome=DIED) for one in LATE]


def found(events, changed):
    flow = {
        "capacity": ok(outcome.capacity([NodeFacts("node01", "up", 4, 0)])),
        "workload": ok(outcome.Workload().result()),
        "history": ok(outcome.history([CLEAN, *events])),
    }
    node = host("node01", gridengine("node"), changed_files=[{"path": "/etc/group", "changed": NOW - changed}])
    judged = judge(host("head", gridengine(**flow)), node)
    return [one for one in judged.findings if one.kind == "since-a-change"]


@pytest.mark.parametrize("events", [LATE, QUICK])
def test_two_users_failures_after_a_change_name_it(events):
    (finding,) = found(events, changed=700)
    assert "/etc/group on node01 was changed" in finding.cause


@pytest.mark.parametrize("events", [LATE, QUICK])
@pytest.mark.parametrize("changed", [1000, 100], ids=["before the good job", "after the failures"])
def test_a_change_at_another_time_makes_them_no_finding(events, changed):
    assert found(events, changed) == []


@pytest.mark.parametrize("events", [LATE, QUICK])
def test_one_users_failures_are_no_finding(events):
    assert found([one._replace(user="bob") for one in events], changed=700) == []


@pytest.mark.parametrize("events", [LATE, QUICK])
def test_a_good_job_ends_it(events):
    assert found([*events, CLEAN._replace(time=NOW - 50, job="4")], changed=700) == []


def test_single_failures_on_a_busy_cluster_are_no_finding_whatever_the_server_has_changed():
    events = [CLEAN._replace(node=node) for node in ("n1", "n2")] + [CLEAN._replace(node="n3", time=NOW - 20)]
    events += [QUICK[0]._replace(node="n1"), QUICK[1]._replace(node="n2")]
    head = gridengine(workload=ok(outcome.Workload().result()), history=ok(outcome.history(events)))
    judged = judge(host("head", head, changed_files=[{"path": "/etc/motd", "changed": NOW - 700}]))
    assert [one for one in judged.findings if one.kind == "since-a-change"] == []
