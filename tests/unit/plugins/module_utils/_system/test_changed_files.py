import time

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import changed_files


@pytest.fixture
def newest(tmp_path, monkeypatch):
    """No call sets a ctime, so the files get their ages from a table."""

    def listed(ages):
        for name in filter(None, ages):
            (tmp_path / name).touch()
        times = {str(tmp_path / name): int(time.time()) - age for name, age in ages.items()}
        monkeypatch.setattr(changed_files, "_times", lambda paths: {path: times[path] for path in paths})
        return [one["path"][len(str(tmp_path)) + 1 :] for one in changed_files.newest([str(tmp_path)])]

    return listed


def test_the_newest_files_of_a_week_stand_for_their_folder(newest):
    assert newest({"": 10, "new": 10, "older": 500, "ancient": 8 * 86400}) == ["new", "older"]


def test_a_folder_that_has_lost_a_file_is_named(newest):
    assert newest({"": 10, "older": 500}) == ["", "older"]


def test_a_real_file_has_its_time_and_a_missing_one_is_left_out(tmp_path):
    (tmp_path / "there").write_text("x")
    found = changed_files.newest([str(tmp_path / "there"), str(tmp_path / "gone"), ""])
    assert found == [{"path": str(tmp_path / "there"), "changed": int((tmp_path / "there").stat().st_ctime)}]
