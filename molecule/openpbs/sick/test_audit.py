from tests.reports import causes, failing, finding

RULE = "openpbs-slow-delete"


def test_the_moms_polling_is_why_the_job_lingered(sick_audit):
    report = sick_audit.report
    assert failing(report) == {(RULE, "pbs-head"), (RULE, "pbs-node01")}
    assert causes(report, RULE, "pbs-head") == {(RULE, "pbs-node01")}
    assert finding(report, RULE, "pbs-node01")["title"] == "Deleted jobs linger: MoM polling"


def test_the_node_never_asked_the_server(sick_audit, on):
    assert set(on("pbs-node01").check_output("standin openpbs calls").splitlines()) <= {"qstat --version"}
