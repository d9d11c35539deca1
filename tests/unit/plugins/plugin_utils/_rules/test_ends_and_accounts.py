"""Jobs that never leave, and a daemon that root did not start. All is invented."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import ending_jobs, outcome

from tests.snapshots import NOW, gridengine, host, judge


def ending(ages, running, waiting, grace=0):
    jobs = [
        ending_jobs.EndingJob(str(at), "alice", "dr", age and NOW - age, ["node01"], grace=grace)
        for at, age in enumerate(ages)
    ]
    counts = {"running": running, "waiting": waiting, "held": 0, "error": 0}
    workload = {"jobs": counts, "groups": [], **ending_jobs.summarise(jobs)}
    return judge(host("head", gridengine(workload=workload))).of("job-state-stale")


@pytest.mark.parametrize(
    ("ages", "running", "waiting", "grace", "severities"),
    [
        ([120], 9, 0, 0, ["warning"]),
        ([119], 9, 5, 0, []),
        ([150], 9, 5, 60, []),
        ([0], 1, 5, 0, []),
        ([10, 10], 2, 1, 0, ["critical"]),
        ([10, 10], 3, 1, 0, ["warning"]),
        ([10, 10], 4, 1, 0, []),
        ([10, 10], 2, 0, 0, []),
        ([9, 9], 2, 1, 0, []),
    ],
)
def test_jobs_that_do_not_leave(ages, running, waiting, grace, severities):
    assert [one.severity for one in ending(ages, running, waiting, grace)] == severities


def test_more_stuck_jobs_than_are_listed_are_counted():
    (finding,) = ending([500] * 30, 40, 0)
    assert finding.impact["jobs"] == 30


@pytest.mark.parametrize(
    ("daemon", "account", "last_ran", "severities"),
    [
        ("sge_execd", {"user": "sgeadmin"}, NOW - 200, ["warning"]),
        ("sge_execd", {"user": "sgeadmin"}, NOW - 50, ["info"]),
        ("sge_execd", {}, NOW - 200, []),
        ("sge_shadowd", {"user": "sgeadmin"}, NOW - 200, []),
    ],
)
def test_a_daemon_without_roots_rights(daemon, account, last_ran, severities):
    history = outcome.history([outcome.Event(last_ran, outcome.RAN, "1", "node01", "alice")])
    node = gridengine("node", daemons={daemon: [{"pid": 7, "state": "S", "age": 100, **account}]})
    judged = judge(host("head", gridengine(history=history)), host("node01", node))
    assert [one.severity for one in judged.of("job-needs-unmet", "node01")] == severities
