import os
import pwd

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._gridengine import own_requests

REFUSALS = [{"text": 'Job was rejected because job requests unknown queue "long.q"'}]


@pytest.fixture
def request_file(tmp_path, monkeypatch):
    account = pwd.struct_passwd(("alice", "", os.getuid(), 0, "", str(tmp_path), ""))
    monkeypatch.setattr(own_requests.accounts, "find", {"alice": account}.get)
    return tmp_path / ".sge_request"


def found():
    return own_requests.inspect(REFUSALS, ["alice", "bob"])["by_user"]


@pytest.mark.parametrize("text", ["-q long.q", "-v KEY=secret\r\n\r\n-q\tall.q,long.q\r\n"])
def test_only_the_refused_name_leaves_the_host(request_file, text):
    request_file.write_text(text)
    assert found() == {"alice": {"path": str(request_file), "option": "-q", "name": "long.q"}}


@pytest.mark.parametrize("text", ["# -q long.q", "-q all.q", "-P long.q"])
def test_a_file_that_does_not_ask_for_it_is_not_named(request_file, text):
    request_file.write_text(text)
    assert found() == {}


def test_a_link_is_not_read(request_file):
    other = request_file.with_name("other")
    other.write_text("-q long.q")
    request_file.symlink_to(other)
    assert found() == {}
