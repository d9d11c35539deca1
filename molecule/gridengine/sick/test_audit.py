from tests.reports import causes, failing, finding


def test_the_schedule_file_is_the_cause_of_slow_cycles(sick_audit):
    report = sick_audit.report
    assert failing(report) == {("sge-schedule-file", "sge-head"), ("sge-slow-scheduler", "sge-head")}
    assert causes(report, "sge-slow-scheduler", "sge-head") == {("sge-schedule-file", "sge-head")}
    assert "I/O" in finding(report, "sge-slow-scheduler", "sge-head")["title"]
