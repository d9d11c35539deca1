"""Where a line of maui.cfg is blamed for idle cores, and where the wait is an everyday one."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import outcome
from ansible_collections.hpcops.triage.plugins.module_utils._system.outcome import JobFacts, NodeFacts

from tests.snapshots import NOW, host, judge, moab, torque

RESERVED = ["job cannot run in partition DEFAULT", "Rejection Reasons: [ReserveTime : 2]"]
HELD = ["Holds: Batch (hold reason: PolicyViolation)"]


def waiting(number, cores, **asked):
    details = {"job_state": "Q", "asked": asked}
    return JobFacts(number, "waiting", "alice", "batch", cores, {"cores": cores}, NOW - 600, details=details)


def warned(name, value, said, *jobs):
    workload = outcome.Workload()
    for job in (JobFacts("9", "running", "bob"), *jobs):
        workload.add(job)
    capacity = outcome.capacity(NodeFacts(node, "up", 4, 1) for node in ("node01", "node02"))
    reasons = {job.id: {"owner": "alice", "cores": job.cores, "said": said} for job in jobs}
    maui = moab(
        maui=True,
        settings=[{"name": name, "value": value, "source": "maui.cfg", "line": 7}],
        reasons={"jobs": reasons, "waiting": len(jobs), "cores": 8},
    )
    findings = judge(host("head", torque(capacity=capacity, workload=workload.result()), maui)).of("jobs-stalled")
    return [one.kind for one in findings if one.severity != "info"]


@pytest.mark.parametrize(
    ("limit", "jobs", "kinds"),
    [
        ("1", [waiting("1", 1)], ["node-limit"]),
        ("4", [waiting("1", 1)], []),
        ("1", [waiting("1", 1), waiting("2", 4)], []),
    ],
)
def test_a_limit_on_each_node_is_not_blamed_while_room_is_kept_for_a_large_job(limit, jobs, kinds):
    assert warned("NODECFG[DEFAULT] MAXJOB", limit, RESERVED, *jobs) == kinds


@pytest.mark.parametrize(("asked", "kinds"), [({}, ["kept-out"]), ({"walltime": "99:00:00"}, [])])
def test_a_limit_that_holds_a_job_is_the_sites_fault_only_if_the_job_is_ordinary(asked, kinds):
    assert warned("SYSTEMMAXJOBWALLTIME", "00:10:00", HELD, waiting("1", 1, **asked)) == kinds
