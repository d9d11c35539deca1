from tests.reports import causes, finding

HOST = "torque-head"


def test_the_timeouts_are_the_cause_of_end_of_file(sick_audit):
    assert causes(sick_audit.report, "moab-end-of-file", HOST) == {
        ("torque-tcp-timeout", HOST),
        ("moab-rm-timeout", HOST),
    }
    assert finding(sick_audit.report, "torque-tcp-timeout", HOST)["severity"] == "critical"


def test_the_leak_is_the_cause_of_failed_placements(sick_audit):
    report = sick_audit.report
    assert causes(report, "torque-placement-failure", HOST) == {("torque-stale-allocation", HOST)}
    assert causes(report, "torque-stale-allocation", HOST) == {("torque-release-defects", HOST)}
    assert "node01" in finding(report, "torque-placement-failure", HOST)["cause"]
