def test_the_files_are_as_before(fingerprint, sick_fingerprint):
    assert fingerprint() == sick_fingerprint


def test_the_daemons_are_as_before(on):
    assert on("pbs-node01").check_output("standin openpbs polling").split() == ["10", "120"]
    assert "kill_delay" not in on("pbs-head").check_output("/opt/pbs/bin/qmgr -c 'list queue workq'")
