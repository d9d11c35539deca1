import os
import struct

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core import files, trust
from ansible_collections.hpcops.triage.plugins.module_utils._core.errors import Denied, TriageError

USER = 4242
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")


@pytest.fixture
def sticky(tmp_path):
    folder = tmp_path / "sticky"
    (folder / "own").mkdir(parents=True)
    folder.chmod(0o1777)
    return folder


def test_a_sticky_folder_protects_what_is_already_in_it(sticky):
    assert trust.require_protected(str(sticky / "own" / "not-yet")) is None


@pytest.mark.parametrize("inside", ["", "not-yet", "not-yet/bin/qmgr"])
def test_but_neither_itself_nor_what_anyone_could_yet_create(sticky, inside):
    with pytest.raises(Denied, match="sticky"):
        trust.require_protected(str(sticky / inside))


@as_root
def test_an_acl_that_lets_a_user_write(tmp_path):
    nobody = 0xFFFFFFFF
    entries = [(1, 7, nobody), (2, 7, USER), (4, 5, nobody), (16, 7, nobody), (32, 5, nobody)]
    acl = struct.pack("<I", 2) + b"".join(struct.pack("<HHI", *entry) for entry in entries)
    try:
        os.setxattr(str(tmp_path), "system.posix_acl_access", acl)
    except OSError:
        pytest.skip("this file system has no ACLs")
    with pytest.raises(Denied):
        trust.require_protected(str(tmp_path / "qmgr"))


@as_root
def test_a_users_link_is_not_followed(tmp_path):
    (tmp_path / "link").symlink_to("/etc")
    os.lchown(str(tmp_path / "link"), USER, USER)
    with pytest.raises(Denied, match="made by an ordinary user"):
        files.read_text(str(tmp_path / "link" / "passwd"))


def test_nor_is_a_link_put_on_the_way_after_the_path_was_checked(tmp_path, monkeypatch):
    (tmp_path / "logs").mkdir()
    resolve = trust.resolve

    def resolve_then_swap(path):
        real = resolve(path)
        (tmp_path / "logs").rmdir()
        (tmp_path / "logs").symlink_to("/etc")
        return real

    monkeypatch.setattr(trust, "resolve", resolve_then_swap)
    with pytest.raises(TriageError):
        files.read_text(str(tmp_path / "logs" / "passwd"))


@pytest.mark.parametrize(("mode", "vouched"), [(0o755, True), (0o1777, False)])
def test_the_owner_of_a_home_is_trusted_only_if_root_gave_it(monkeypatch, mode, vouched):
    def status(uid, bits):
        return os.stat_result((0o40000 | bits, 0, 0, 0, uid, 0, 0, 0, 0, 0))

    monkeypatch.setattr(trust, "_vouched_owners", set())
    monkeypatch.setattr(trust, "_walk", lambda _: [("/opt", status(0, mode)), ("/opt/sge", status(USER, 0o755))])
    trust.vouch_for_owner("/opt/sge")
    assert trust.is_trusted(USER) is vouched
