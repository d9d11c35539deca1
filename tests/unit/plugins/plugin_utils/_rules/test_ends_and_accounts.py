"""Jobs that never leave, and a daemon that root did not start. All is invented."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import ending_jobs, outcome

from tests.snapshots import NOW, gridengine, host, htcondor, judge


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
        ([121, 121], 2, 1, 0, ["critical"]),
        ([121, 121], 3, 1, 0, ["warning"]),
        ([31, 31], 2, 1, 0, ["warning"]),
        ([31, 31], 4, 1, 0, []),
        ([31, 31], 2, 0, 0, []),
        ([29, 29], 2, 1, 0, []),
        ([200] * 3000, 3000, 50, 0, []),
        ([900] * 3000, 3000, 50, 0, ["critical"]),
    ],
)
def test_jobs_that_do_not_leave(ages, running, waiting, grace, severities):
    assert [one.severity for one in ending(ages, running, waiting, grace)] == severities


def test_more_stuck_jobs_than_are_listed_are_counted():
    (finding,) = ending([500] * 30, 40, 0)
    assert finding.impact["jobs"] == 30


def test_jobs_that_were_just_deleted_are_not_counted_with_old_ones():
    (finding,) = ending([90000] * 20 + [2] * 500, 520, 9)
    assert (finding.severity, finding.impact["jobs"]) == ("warning", 20)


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


def test_a_schedd_without_roots_rights_is_a_note_once_a_job_has_run_on_any_node():
    history = outcome.history([outcome.Event(NOW - 50, outcome.RAN, "1.0", "node01", "alice")])
    daemons = {"condor_schedd": [{"pid": 7, "state": "S", "age": 100, "user": "condor"}]}
    judged = judge(host("head", htcondor()), host("submit", htcondor("submit", daemons=daemons, history=history)))
    assert [one.severity for one in judged.of("job-needs-unmet", "submit")] == ["info"]
