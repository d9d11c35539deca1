import os
import time

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import mounts, other_changes


@pytest.fixture
def tree(tmp_path, monkeypatch):
    for name in ("quiet", "busy", "lists"):
        (tmp_path / name).mkdir(mode=0o755)
    monkeypatch.setattr(other_changes, "_QUIET", {str(tmp_path / "quiet"): 2})
    monkeypatch.setattr(other_changes, "_BUSY", {str(tmp_path / "busy"): 2})
    monkeypatch.setattr(other_changes, "_PACKAGE_LISTS", str(tmp_path / "lists"))
    return tmp_path


def changes(tree):
    return {os.path.relpath(one.pop("path"), tree): one for one in other_changes.newest()}


def written_at(path, seconds_from_now):
    os.utime(path, (time.time() + seconds_from_now,) * 2)


def test_one_file_stands_for_an_update_of_many(tree):
    for name in "abcd":
        (tree / "quiet" / name).write_text("x")
    assert len(changes(tree)) == 1


@pytest.mark.parametrize("name", ["passwd-", "conf~", ".conf.swp", "daemon.log"])
def test_backups_and_logs_are_no_news(tree, name):
    (tree / "quiet" / name).write_text("x")
    assert changes(tree) == {}


def test_where_work_goes_on_only_new_rights_of_a_folder_are_news(tree):
    for name in ("closed", "used"):
        (tree / "busy" / name).mkdir()
    (tree / "busy/used/job").write_text("x")
    written_at(tree / "busy/closed", -60)
    (tree / "busy/closed").chmod(0o700)
    assert {path: one["mode"] for path, one in changes(tree).items()} == {"busy/closed": "0700"}


def test_a_folder_names_the_packaged_file_that_it_has_lost(tree):
    (tree / "quiet/kept").write_text("x")
    (tree / "lists/tools.list").write_text(f"{tree}/quiet\n{tree}/quiet/kept\n{tree}/quiet/gone\n{tree}/quiet/a/b\n")
    written_at(tree / "quiet", 60)
    assert changes(tree)["quiet"]["lost"] == ["gone"]


def test_a_folder_that_all_may_write_is_not_entered(tree):
    (tree / "quiet/open").mkdir()
    (tree / "quiet/open").chmod(0o777)
    (tree / "quiet/open/made-up").write_text("x")
    assert changes(tree) == {}


def test_a_link_is_not_followed(tree):
    (tree / "lists/elsewhere").write_text("x")
    (tree / "quiet/link").symlink_to(tree / "lists")
    assert list(changes(tree)) == ["quiet/link"]


@pytest.mark.parametrize("kind", ["nfs4", "autofs", "fuse.sshfs"])
def test_a_mount_that_can_hang_is_not_touched(tree, monkeypatch, kind):
    (tree / "quiet/share").mkdir()
    (tree / "quiet/share/new").write_text("x")
    monkeypatch.setattr(mounts, "table", lambda: [mounts.Mount(str(tree / "quiet/share"), kind, "filer:/a", "0:9")])
    assert changes(tree) == {}
