import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import outcome
from ansible_collections.hpcops.triage.plugins.module_utils._system.outcome import NodeFacts

from tests.snapshots import gridengine, host, judge, ok, torque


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
    assert kinds(torque, record, confinement={"pbs_mom": {"cpus": [own, 8]}}) == found
