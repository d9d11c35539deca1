import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import needs

from tests.snapshots import DENIED, host, judge, ok, openpbs


def judged(outcome):
    # pytest's own folders are closed to other users.
    outcome.get("value", {}).pop("closed_above", None)
    name, section = openpbs("node")
    return judge(host("node01", (name, section | {"needs": {"the prologue": outcome}})))


@pytest.mark.parametrize(
    ("content", "mode", "kind", "problem"),
    [
        ("#!/bin/sh\n", 0o755, "program", None),
        (None, 0, "program", "missing"),
        ("#!/bin/sh\n", 0o700, "program", "permission"),
        ("#!/bin/sh\r\n", 0o755, "program", "interpreter"),
        ("", 0o777, "folder", "wrong-type"),
    ],
)
def test_a_real_file(tmp_path, content, mode, kind, problem):
    path = tmp_path / "prologue"
    if content is not None:
        path.write_bytes(content.encode())
        path.chmod(mode)
    found = judged(ok(needs.inspect(str(path), kind)))
    assert [one.kind for one in found.of("job-needs-unmet")] == ([f"{problem}/the prologue"] if problem else [])
    assert problem or found.verdict("job-needs-unmet") == "pass"


@pytest.mark.parametrize(("facts", "clause"), [({"read_only": True}, "read-only"), ({"free": 0}, "full file system")])
def test_a_folders_own_file_system(tmp_path, facts, clause):
    tmp_path.chmod(0o1777)
    assert clause in judged(ok(needs.inspect(str(tmp_path), "folder") | facts)).one("job-needs-unmet").cause


def test_what_could_not_be_seen_does_not_pass():
    assert judged(DENIED).verdict("job-needs-unmet") == "unknown"
