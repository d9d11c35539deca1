def test_check_mode_wrote_nothing(fingerprint, sick_fingerprint):
    assert fingerprint() == sick_fingerprint


def test_check_mode_made_no_journal(scenario, on):
    assert not any(on(host.name).file("/var/lib/hpcops-triage").exists for host in scenario.hosts)
