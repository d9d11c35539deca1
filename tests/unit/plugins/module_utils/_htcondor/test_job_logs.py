"""Which logs of shadows and starters count as closed to the daemons' account."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._htcondor import job_logs


@pytest.mark.parametrize(
    ("knob", "configured", "name", "mode", "is_found"),
    [
        ("SHADOW_LOG", "ShadowLog", "ShadowLog", 0o644, True),
        ("SHADOW_LOG", "ShadowLog", "ShadowLog", 0o666, False),
        ("SHADOW_LOG", "ShadowLog", "ShadowLog.old", 0o644, False),
        ("STARTER_LOG", "StarterLog", "StarterLog.slot1_12", 0o644, True),
        ("STARTER_LOG", "StarterLog", "StarterLog.slot1_12.1", 0o644, False),
        ("STARTER_LOG", "StarterLog", "StarterLog", 0o644, False),
    ],
)
def test_only_a_log_in_use_counts(tmp_path, knob, configured, name, mode, is_found):
    log = tmp_path / name
    log.touch()
    log.chmod(mode)
    assert job_logs.first_closed(knob, str(tmp_path / configured), "nobody") == (str(log) if is_found else None)
