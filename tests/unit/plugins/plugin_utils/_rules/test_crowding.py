import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import outcome
from ansible_collections.hpcops.triage.plugins.module_utils._system.outcome import NodeFacts

from tests.snapshots import TIMEOUT, gridengine, host, judge, ok, torque


def kinds(scheduler, record, cpus=8, instances=(), **probes):
    node = host("node01", scheduler("node", **probes))
    node["system"]["cpus"] = cpus
    capacity = ok(dict(outcome.capacity([record]), instances=list(instances)))
    judged = judge(host("head", scheduler(capacity=capacity)), node)
    return [one.kind for one in judged.findings if one.rule == "node-crowded"]


@pytest.mark.parametrize(("busy", "found"), [(8, []), (16, []), (17, ["overbooked"])])
def test_up_to_two_cores_for_each_cpu_are_a_sites_choice(busy, found):
    assert kinds(torque, NodeFacts("node01", "up", 64, busy)) == found


@pytest.mark.parametrize(("state", "found"), [("", ["overbooked"]), ("S", [])])
def test_queues_overlap_unless_one_gives_way(state, found):
    alike = {"nodes": ["node01"], "slots": 8, "used": 8, "reserved": 0, "note": ""}
    instances = [dict(alike, queue="a.q", state=""), dict(alike, queue="b.q", state=state)]
    assert kinds(gridengine, NodeFacts("node01", "up", 16, 16, queues=["a.q", "b.q"]), instances=instances) == found


@pytest.mark.parametrize(("own", "offered", "found"), [(1, 8, ["bound-daemon"]), (4, 4, []), (6, 8, [])])
def test_a_daemon_may_be_kept_off_some_cpus(own, offered, found):
    record = NodeFacts("node01", "up", offered, 0)
    assert kinds(torque, record, confinement={"pbs_mom": {"cpus": [own, 8], "binds_jobs": True}}) == found


def test_jobs_with_cpusets_of_their_own_do_not_share_the_daemons():
    assert kinds(torque, NodeFacts("node01", "up", 8, 8), confinement={"pbs_mom": {"cpus": [1, 8]}}) == []


def test_one_session_in_a_second_queue_is_no_overbooking():
    alike = {"nodes": ["node01"], "slots": 8, "reserved": 0, "note": "", "state": ""}
    instances = [dict(alike, queue="a.q", used=8), dict(alike, queue="login.q", used=1)]
    assert kinds(gridengine, NodeFacts("node01", "up", 16, 9), instances=instances) == []


@pytest.mark.parametrize(("probes", "verdict"), [({"leftovers": TIMEOUT}, "unknown"), ({}, "silent")])
def test_the_rule_does_not_pass_on_what_it_has_not_read(probes, verdict):
    assert judge(host("node01", torque("node", **probes))).verdict("node-crowded") == verdict


@pytest.mark.parametrize(("working", "severity"), [(0, "info"), (8, "info"), (9, "warning")])
def test_jobs_that_only_wait_crowd_nobody(working, severity):
    node = host("node01", torque("node", stuck_jobs={"working": working}))
    node["system"]["cpus"] = 8
    capacity = ok(outcome.capacity([NodeFacts("node01", "up", 64, 40)]))
    judged = judge(host("head", torque(capacity=capacity)), node)
    assert [one.severity for one in judged.findings if one.rule == "node-crowded"] == [severity]
