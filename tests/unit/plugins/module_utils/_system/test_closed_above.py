import os

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import needs


@pytest.mark.parametrize(
    ("mode", "gid", "account", "is_closed"),
    [
        (0o700, 0, "", True),
        (0o750, 0, "", True),
        (0o750, 50, "", False),
        (0o711, 0, "", False),
        (0o700, 0, "root", False),
    ],
)
def test_a_folder_on_the_way(tmp_path, monkeypatch, mode, gid, account, is_closed):
    script, real_stat = tmp_path / "script", os.stat
    script.write_text("")
    script.chmod(0o644)

    def stat(path, **options):
        """pytest's own folders are closed, so those above are given as open."""
        found = list(real_stat(path, **options))
        found[0], found[5] = (0o40000 | mode, gid) if str(path) == str(tmp_path) else (found[0] | 0o555, 0)
        return os.stat_result(found)

    with monkeypatch.context() as patch:
        patch.setattr(os, "stat", stat)
        facts = needs.inspect(str(script), needs.FILE, account)
    assert facts.get("closed_above", {}).get("path") == (str(tmp_path) if is_closed else None)
