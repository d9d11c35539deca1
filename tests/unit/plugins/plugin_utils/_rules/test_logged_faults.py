"""Rules that rest on messages alone, from the tally on. What the signatures match is tested through explain."""

import pytest
from ansible_collections.hpcops.triage.plugins.plugin_utils._rules.messages import BY_SCHEDULER

from tests import snapshots
from tests.snapshots import DENIED, NOW, host, judge, log, openpbs, pasted, tally, unanswered

SCHEDULERS = ("torque", "moab", "openpbs", "gridengine", "htcondor")
# Each with the severity of a pasted message.
RULES = {
    **dict.fromkeys(["datastore-failure", "server-unreachable"], "critical"),
    **dict.fromkeys(["submit-host-not-trusted", "user-lookup-failure", "authentication-failure"], "warning"),
    **dict.fromkeys(["authorization-denied", "submission-refused", "hook-failure", "job-io-path-error"], "warning"),
    **dict.fromkeys(["job-launch-failure", "job-memory-limit", "job-limit-reached", "job-held"], "warning"),
    **dict.fromkeys(["job-request-unsatisfiable", "job-waiting"], "warning"),
}
KNOWN = [(name, one) for name in SCHEDULERS for one in BY_SCHEDULER[name] if one.rule in RULES]
IN_LOGS = {one.id: (name, one) for name, one in KNOWN if one.in_logs}
ONE_FOR_EACH_RULE = {one.rule: (name, one) for name, one in KNOWN}


@pytest.mark.parametrize(("scheduler", "signature"), IN_LOGS.values(), ids=IN_LOGS)
def test_a_log_needs_enough_lines(scheduler, signature):
    def verdict(lines):
        hits = {signature.id: tally(*range(NOW - lines, NOW))} if lines else {}
        return judge(host("head", getattr(snapshots, scheduler)(log=log(hits)))).verdict(signature.rule)

    assert verdict(signature.in_logs - 1) == "pass"
    # A line in a log may tell of something that is over, so it is never critical.
    assert verdict(signature.in_logs) in ("warning", "info")


@pytest.mark.parametrize("rule", RULES)
def test_one_pasted_line_is_enough(rule):
    scheduler, signature = ONE_FOR_EACH_RULE[rule]
    assert judge(pasted((scheduler, {"log": log({signature.id: tally(NOW)})}))).verdict(rule) == RULES[rule]


@pytest.mark.parametrize("scheduler", SCHEDULERS)
@pytest.mark.parametrize("unread", [DENIED, log(cut_short=True), log(gaps=["denied"])])
def test_an_unread_log_is_no_pass_and_is_said_once(scheduler, unread):
    judged = judge(host("head", getattr(snapshots, scheduler)(log=unread)))
    assert {judged.verdict(rule) for rule in RULES} == {"silent"}
    assert judged.verdict("evidence-incomplete") == "unknown"


@pytest.mark.parametrize(("daemons", "causes"), [({}, [("daemon-down", "head")]), ({"pbs_server": []}, [])])
def test_an_ambiguous_complaint_lists_causes_until_one_is_found(daemons, causes):
    complaint = unanswered("failed", reason="qmgr: cannot connect to server")
    judged = judge(host("head", openpbs(server=complaint, daemons=daemons)))
    assert judged.causes("server-unreachable") == causes
    assert bool(judged.one("server-unreachable").candidates) == (not causes)
