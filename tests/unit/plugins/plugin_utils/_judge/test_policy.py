import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core.errors import TriageError

from tests import judging, reports
from tests.snapshots import DENIED, host, torque

RULE = "torque-tcp-timeout"
SHORT = {"tcp_timeout": "6"}


def servers(*names):
    return [host(name, torque(server=SHORT)) for name in names]


def site_rule(expression):
    return {"scheduler_audit_rules": [{"id": "site-rule", "message": "No", "expression": expression}]}


@pytest.mark.parametrize(
    ("hosts", "waived"),
    [(None, {"n1", "n2", "m1"}), ("n[1-9]", {"n1", "n2"}), (["m1", "n2"], {"m1", "n2"}), ("m*", {"m1"}), ([], set())],
)
def test_a_waiver_covers_its_hosts(hosts, waived):
    report = judging.report(
        *servers("n1", "n2", "m1"), scheduler_audit_waivers=[{"rule": RULE, "reason": "known", "hosts": hosts}]
    )
    assert {one["host"] for one in report["findings"] if one["status"] == "waived"} == waived


def test_an_expired_waiver_is_reported_and_waives_nothing():
    report = judging.report(
        *servers("head"), scheduler_audit_waivers=[{"rule": RULE, "reason": "old", "until": "2020-01-01"}]
    )
    assert (RULE, "head") in reports.failing(report)
    assert report["expired_waivers"] == [{"rule": RULE, "reason": "old", "until": "2020-01-01", "expired": True}]


def test_a_threshold_moves_the_verdict():
    assert (
        RULE
        in judging.report(*servers("head"), scheduler_audit_thresholds={RULE: {"minimum": "6"}})["hosts"]["head"][
            "passed"
        ]
    )


@pytest.mark.parametrize(
    ("sections", "status"),
    [
        ([torque(server=SHORT)], "fail"),
        ([torque()], "pass"),
        ([torque(server=DENIED)], "unknown"),
        ([torque("node")], None),
        ([], None),
    ],
)
def test_a_site_rule(sections, status):
    report = judging.report(host("head", *sections), **site_rule("schedulers.torque.server.value.tcp_timeout == '6'"))
    found = [one["status"] for one in report["findings"] if one["rule"] == "site-rule"]
    assert found + ["pass"] * ("site-rule" in report["hosts"]["head"]["passed"]) == [status] * bool(status)


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"scheduler_audit_thresholds": {"torque-tcp-timout": {}}}, f"The nearest is '{RULE}'"),
        ({"scheduler_audit_thresholds": {RULE: {"minimun": 1}}}, "The nearest is 'minimum'"),
        ({"scheduler_audit_thresholds": {RULE: {"minimum": "many"}}}, "must be a number"),
        ({"scheduler_audit_waivers": [{"rule": "moab-eof", "reason": "x"}]}, "'moab-eof' is not a rule id"),
        ({"scheduler_audit_waivers": [{"rule": RULE}]}, "reason"),
        ({"scheduler_audit_waivers": [{"rule": RULE, "reason": "x", "until": "soon"}]}, "must be a date"),
        ({"scheduler_audit_waivers": [{"rule": RULE, "reason": "x", "hosts": "n[1-"}]}, "hosts of"),
        (site_rule("schedulers.torqe.version"), "The nearest is 'torque'"),
        (site_rule("lenght(system.hostname) > `3`"), "The nearest is 'length'"),
        (site_rule("system.hostname =="), "the expression of site-rule"),
        ({"scheduler_audit_rules": [{"id": RULE, "message": "x", "expression": "uid"}]}, "must be new"),
    ],
)
def test_a_mistake_is_named(variables, message):
    with pytest.raises(TriageError, match=message):
        judging.report(**variables)
