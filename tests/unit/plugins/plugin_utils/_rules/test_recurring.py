"""A user's mistake that is the site's, and where it stays a note. All is invented."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import outcome
from ansible_collections.hpcops.triage.plugins.plugin_utils._model.influences import Influence, Step
from ansible_collections.hpcops.triage.plugins.plugin_utils._schedulers.catalogue import SCHEDULERS

from tests.snapshots import NOW, gridengine, host, judge, log, ok

LONG_AGO, BETWEEN = NOW - 9000, NOW - 40
ARRAY = ("sge-array-too-large", "job rejected: you tried to submit a job with more than 75 tasks")
LIMIT = Influence(shown="max_aj_tasks = 75", does="It limits arrays.", steps=[Step.SUBMIT], source="qconf -sconf")


def other(changed, step=Step.SUBMIT):
    return Influence(shown="jsv_url = /x", steps=[step], source="qconf -sconf", changed=changed)


@pytest.fixture
def audit(monkeypatch):
    def run(settings, message=ARRAY, times=(NOW - 30, NOW - 60), users=(), ran=LONG_AGO, accepted=0, running=0):
        monkeypatch.setattr(SCHEDULERS["gridengine"].adapter, "influences", lambda self, cluster: settings)
        name, text = message
        hits = {"count": len(times), "first": min(times), "last": max(times), "step": 60, "counts": []}
        hits["lines"] = [{"time": time, "source": "messages", "line": 1, "text": text} for time in times]
        hits["subjects"] = {user: {"count": 3, "last": max(times)} for user in users}
        hits["count"] *= 3 if users else 1
        workload = outcome.Workload()
        for number in range(running):
            workload.add(outcome.JobFacts(f"9{number}", outcome.RUNNING, "dave", since=LONG_AGO))
        if accepted:
            workload.add(outcome.JobFacts("2", outcome.WAITING, "carol", since=accepted))
        history = outcome.history([outcome.Event(ran, outcome.RAN, "1", "node01", "carol")])
        probes = {"log": log({name: hits}, cycles=[]), "history": ok(history), "workload": ok(workload.result())}
        return next(one for one in judge(host("head", gridengine(**probes))).findings if one.kind == f"message/{name}")

    return run


def test_a_refusal_that_names_a_setting_of_the_site_warns_while_no_job_gets_in(audit):
    finding = audit([other(LONG_AGO - 1), LIMIT])
    assert finding.severity == "warning"
    assert "no job has been accepted or has run since. The site has max_aj_tasks = 75." in finding.cause
    assert finding.advice.startswith("First check whether max_aj_tasks = 75 is meant.")


@pytest.mark.parametrize(
    "day", [{"times": (NOW - 30,)}, {"times": (NOW - 30, NOW - 5000)}, {"ran": BETWEEN}, {"accepted": BETWEEN}]
)
def test_it_stays_a_note_unless_it_recurs_with_no_work_between(audit, day):
    assert audit([LIMIT], **day).severity == "info"


@pytest.mark.parametrize(
    ("settings", "severity"),
    [
        ([], "info"),
        ([other(LONG_AGO - 1)], "info"),
        ([other(LONG_AGO + 1)], "warning"),
        ([other(LONG_AGO + 1, Step.END)], "info"),
        ([other(NOW - 1)], "info"),
    ],
)
def test_a_setting_that_it_does_not_name_must_be_new_and_act_there(audit, settings, severity):
    assert audit(settings).severity == severity


@pytest.mark.parametrize(
    ("users", "ran", "severity"),
    [(["alice"], LONG_AGO, "info"), (["alice", "bob"], LONG_AGO, "warning"), (["alice", "bob"], NOW - 5, "info")],
)
def test_several_users_are_evidence_only_while_nothing_runs(audit, users, ran, severity):
    assert audit([], ("sge-denied", "must be manager for this operation"), users=users, ran=ran).severity == severity


@pytest.mark.parametrize(("running", "severity"), [(2, "warning"), (20, "info")])
def test_a_full_cluster_that_starts_nothing_for_a_while_is_not_still(audit, running, severity):
    denied = ("sge-denied", "must be manager for this operation")
    assert audit([], denied, users=["alice", "bob"], running=running).severity == severity
