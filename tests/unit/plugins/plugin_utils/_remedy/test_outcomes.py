from types import SimpleNamespace

import pytest
from ansible_collections.hpcops.triage.plugins.plugin_utils._remedy import outcomes

CAUSE = {"rule": "cause", "host": "head", "status": "fail", "severity": "warning", "title": "t"}
CAUSE |= {"caused_by": [], "evidence": [], "fixes": []}
LOGGED = CAUSE | {"rule": "logged", "caused_by": [{"rule": "cause", "host": "head"}], "evidence": [{"count": 3}]}


def report(findings, passed):
    return {"findings": findings, "hosts": {"head": {"passed": passed}}}


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        (report([], ["cause", "logged"]), {"cause": "cured", "logged": "cured"}),
        (report([], []), {"cause": "not confirmed", "logged": "not confirmed"}),
        (report([CAUSE], ["logged"]), {"cause": "still failing", "logged": "not confirmed"}),
    ],
    ids=["both pass", "the scheduler has vanished", "the log is silent but its cause stays"],
)
def test_only_a_pass_is_a_cure(after, expected):
    judged = outcomes.judge(report([CAUSE, LOGGED], []), after, SimpleNamespace(fixes=list))
    assert {one["rule"]: one["outcome"] for one in judged} == expected
