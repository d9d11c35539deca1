"""The stand-ins are in the state that cured the real OpenPBS."""

from tests.reports import failing


def test_the_running_mom_has_loaded_the_faster_polling(on):
    assert on("pbs-node01").check_output("standin openpbs polling").split() == ["1", "20"]


def test_the_queue_kills_sooner(on):
    assert "kill_delay = 2" in on("pbs-head").check_output("/opt/pbs/bin/qmgr -c 'list queue workq'")


def test_the_old_deletion_no_longer_counts(final_report):
    assert failing(final_report) == set()
