"""Jobs that are killed, loop, or die on an odd node, and the everyday cases that look like them."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._pbs import last_errors, recent
from ansible_collections.hpcops.triage.plugins.module_utils._system import outcome
from ansible_collections.hpcops.triage.plugins.module_utils._system.outcome import Event, JobFacts, NodeFacts

from tests.snapshots import NOW, host, judge, torque

SETUP = {"directives": {}, "changed": 0, "odd_path": ""}
EPILOGUE = {"epilogue": {"path": "/p/epilogue", "uid": 0, "mode": 0o755, "changed": NOW - 900}}


def ended(job, code, user="alice", at=NOW - 60, more=""):
    fields = f"user={user} start={NOW - 600} exec_host=node01/0 Exit_status={code} {more}"
    return at, f"01/02/2027 10:00:00;E;{job};{fields}"


def warned(events, jobs=(), node01=None, node02=None):
    workload = outcome.Workload()
    for job in jobs:
        workload.add(job)
    capacity = outcome.capacity(NodeFacts(name, "up", 4, 0) for name in ("node01", "node02"))
    head = host("head", torque(capacity=capacity, workload=workload.result(), history=outcome.history(events)))
    nodes = host("node01", torque("node", **node01 or {})), host("node02", torque("node", **node02 or {}))
    alarms = (one for one in judge(head, *nodes).findings if one.status == "fail" and one.severity != "info")
    return {one.kind for one in alarms if not one.caused_by}


AT_ITS_LIMIT = "Resource_List.walltime=00:09:00 resources_used.walltime=00:09:01"


@pytest.mark.parametrize(
    ("records", "scripts", "kinds"),
    [
        ([ended(1, 265), ended(2, 265)], {}, {"killed"}),
        ([ended(1, 271), ended(2, 271, "bob")], {}, {"killed"}),
        ([ended(1, 265), ended(2, 0)], EPILOGUE, {"killed-by-epilogue"}),
        ([ended(1, 265), ended(2, 0, at=NOW - 300)], EPILOGUE, set()),
        ([ended(1, 271), ended(2, 271)], {}, set()),
        ([ended(1, 137), ended(2, 137, "bob")], {}, set()),
        ([ended(1, 265, more=AT_ITS_LIMIT), ended(2, 265, more=AT_ITS_LIMIT)], {}, set()),
        ([*((NOW - 70, f"01/02/2027 10:00:00;D;{job};x") for job in (1, 2)), ended(1, 265), ended(2, 265)], {}, set()),
    ],
)
def test_jobs_that_a_signal_ends(records, scripts, kinds):
    assert warned(recent.starts("torque", records, set(), set()), node01={"scripts": scripts}) == kinds


@pytest.mark.parametrize(
    ("starts", "is_listed", "kinds"), [(5, True, {"looping"}), (4, True, set()), (9, False, set())]
)
def test_a_job_that_loops_between_good_ones(starts, is_listed, kinds):
    events = [Event(NOW - 30 - at, outcome.RESTARTED, "7", "node01", "alice") for at in range(starts)]
    events.append(Event(NOW - 5, outcome.RAN, "8", "node01", "bob"))
    assert warned(events, [JobFacts("7", "running", "alice")] * is_listed) == kinds


@pytest.mark.parametrize(
    ("elsewhere", "died", "kinds"), [(8 << 20, 1, {"odd-node"}), (8 << 20, 0, set()), (64 << 10, 2, set())]
)
def test_a_low_limit_counts_only_where_jobs_die_and_other_nodes_differ(elsewhere, died, kinds):
    events = [Event(NOW - 30 - at, outcome.DIED, str(at), "node01", "alice") for at in range(died)]
    low, other = ({"mom_setup": SETUP | {"limits": {"locked memory": limit}}} for limit in (64 << 10, elsewhere))
    assert warned(events, node01=low, node02=other) == kinds


OPENED, ERROR = "x;02;   pbs_mom.7;Svr;Log;Log opened", "x;01;   pbs_mom.7;Svr;pbs_mom;LOG_ERROR::main, no room"


@pytest.mark.parametrize(
    ("lines", "texts"),
    [
        ([(1, OPENED), (2, ERROR)], ["main, no room"]),
        ([(1, OPENED), (2, "x;0001;pbs_mom;Svr;pbs_mom;bad line")], ["bad line"]),
        ([(1, OPENED), (2, "x;0001;   pbs_mom.7;Job;TMomFinalizeJob3;job 1 started")], []),
        ([(1, OPENED), (900, ERROR)], []),
        ([(1, ERROR), (2, OPENED)], []),
    ],
)
def test_only_an_error_that_ends_a_start_is_a_dead_daemons_last_word(lines, texts):
    assert [one["text"] for one in last_errors.of_failed_start(lines)] == texts
