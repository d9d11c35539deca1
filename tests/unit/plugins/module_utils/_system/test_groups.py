"""Groups, as `id` and `getent` list them."""

import grp
import os

from ansible_collections.hpcops.triage.plugins.module_utils._core import commands
from ansible_collections.hpcops.triage.plugins.module_utils._system import groups


def test_a_users_groups_are_those_that_python_finds():
    assert groups.ids_of("root") == os.getgrouplist("root", grp.getgrnam("root").gr_gid)


def test_a_name_that_looks_like_an_option_is_only_an_unknown_user():
    assert groups.ids_of("--version") == []


def test_a_group_that_only_names_an_id_does_not_count(monkeypatch):
    listed = "sge20000:x:20000:\ngenomics:*:20001:alice,bob\n"
    monkeypatch.setattr(commands, "run", lambda argv: type("Result", (), {"stdout": listed}))
    assert groups.with_members([20000, 20001]) == {"genomics": 20001}
