"""Jobs whose processes are stopped, over invented snapshots."""

import pytest

from tests.snapshots import gridengine, host, judge


def node(name, jobs=2, users=1, uid=1000):
    stopped = {"count": 2, "users": users, "pid": 7, "uid": uid}
    return host(name, gridengine("node", stuck_jobs={"jobs": jobs, "stopped": stopped}))


def severities(*nodes, **halted):
    workload = {"jobs": {"running": 4, "waiting": 0, "held": 0, "error": 0}, "groups": [], **halted}
    capacity = {"cores": {"total": 4, "busy": 4, "idle": 0, "lost": 0}, "nodes": [], "instances": []}
    judged = judge(*nodes, host("head", gridengine(workload=workload, capacity=capacity)))
    return {one.severity for one in judged.findings if one.kind == "stopped"}


def test_jobs_that_gave_way_slot_by_slot_are_no_fault():
    assert severities(node("node01", users=2)) == {"warning"}
    assert severities(node("node01", users=2), preempted=2) == set()


@pytest.mark.parametrize(("jobs", "uid", "severity"), [(2, 1001, "warning"), (2, 1000, "info"), (8, 1001, "info")])
def test_users_of_several_nodes_add_up_only_where_nothing_else_runs(jobs, uid, severity):
    assert severities(node("node01"), node("node02", jobs=jobs, uid=uid)) == {severity}
