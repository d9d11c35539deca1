from tests.reports import failing


def test_the_stalled_command_answers(on):
    assert "CondorVersion" in on("condor-submit01").check_output("timeout 5 condor_status --version")


def test_the_pool_is_listed_under_the_same_names(on):
    submit = on("condor-submit01")
    assert submit.check_output("timeout 10 condor_status -master -af Machine").split() == [
        "cm.example.org",
        "submit01.example.org",
    ]
    assert submit.check_output("timeout 5 condor_config_val FULL_HOSTNAME") == "submit01.example.org"


def test_only_the_advice_remains(final_report):
    assert failing(final_report) == {("resolver-dead-nameserver", "condor-submit01")}
