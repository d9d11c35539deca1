import pytest

from tests.integration.modules import harness
from tests.integration.modules.harness import JOURNAL, OPENPBS_MOM, TORQUE_MOM, ok, pid_of, refusal, undo

POLL = {"settings": {"max_check_poll": 20}}


@pytest.fixture
def mom(host):
    harness.install(host, "openpbs", "--role", "node")
    return pid_of(host, "pbs_mom")


def test_the_mom_takes_up_a_change_even_if_the_module_was_killed_before_the_signal(host, mom):
    refusal(host.module("pbs_mom_config", POLL | JOURNAL, prefix=harness.killed_after_writing(OPENPBS_MOM)))
    assert host.standin("openpbs", "polling").split() == ["10", "120"]
    assert ok(host.module("pbs_mom_config", POLL | JOURNAL))["changed"]
    assert host.standin("openpbs", "polling").split() == ["10", "20"]
    assert pid_of(host, "pbs_mom") == mom


def test_bad_input_changes_nothing(host, mom):
    original = host.read(OPENPBS_MOM)
    for settings in [
        {"$min_check_poll": "abc"},
        {"$min_check_poll": 500},
        {"min_chek_poll": 1},
        {"$logevent": "1\n$clienthost evil"},
        {"note": "x" * 506 + "$clienthost evil"},
    ]:
        assert refusal(host.module("pbs_mom_config", {"settings": settings})).startswith("settings")
    assert (host.read(OPENPBS_MOM), pid_of(host, "pbs_mom")) == (original, mom)


def test_no_signal_is_sent_while_another_line_would_kill_the_mom(host, mom):
    for line in ["$prologalarm abc", "$Prologalarm 5", "$clienthost gone", "$tmpdir /gone"]:
        host.write(OPENPBS_MOM, f"# node\n{line}\n")
        assert f"line 2: {line.split()[0]} " in refusal(host.module("pbs_mom_config", POLL))
        assert host.read(OPENPBS_MOM) == f"# node\n{line}\n"
    assert pid_of(host, "pbs_mom") == mom


def test_undoing_a_correction_does_not_kill_the_mom(host, mom):
    host.write(OPENPBS_MOM, "$max_check_poll abc\n")
    ok(host.module("pbs_mom_config", POLL | JOURNAL))
    result = undo(host)
    assert (result["commands"], result["restart_required"]) == ([], True)
    assert (host.read(OPENPBS_MOM), pid_of(host, "pbs_mom")) == ("$max_check_poll abc\n", mom)


def test_a_mom_that_dies_is_reported_and_its_file_put_back(host, mom):
    # The module cannot judge a directive that it does not know.
    host.write(OPENPBS_MOM, "$site_special\n")
    assert "pbs_mom exited after SIGHUP" in refusal(host.module("pbs_mom_config", POLL))
    assert (host.read(OPENPBS_MOM), pid_of(host, "pbs_mom")) == ("$site_special\n", "")


def test_torques_usecp_lines_keep_the_order_given(host):
    harness.install(host, "torque", "--role", "node")
    copies = ["*:/home/big /big", "*:/home /home"]
    text = "a;b $(touch /tmp/ran) 'c"
    result = ok(host.module("pbs_mom_config", {"settings": {"$usecp": copies, "note": text}}))
    assert (result["commands"], result["restart_required"]) == ([f"kill -HUP {pid_of(host, 'pbs_mom')}"], True)
    assert host.read(TORQUE_MOM) == f"$pbsserver head\n$usecp {copies[0]}\n$usecp {copies[1]}\nnote {text}\n"
    assert not ok(host.module("pbs_mom_config", {"settings": {"usecp": copies}}))["changed"]
    assert "117 bytes" in refusal(host.module("pbs_mom_config", {"settings": {"$usecp": f"*:/{'a' * 110} /a"}}))
