import os
import subprocess
from pathlib import Path

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import leftovers, named_paths
from ansible_collections.hpcops.triage.plugins.module_utils._system.processes import Process


@pytest.fixture
def left(monkeypatch, tmp_path):
    """Of one process of job 42, which stands for a user's busy one."""
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env={"JOB_ID": "42.head"}) as process:
        process.stdin.write(b"\n")
        process.stdin.flush()
        process.stdout.readline()
        monkeypatch.setattr(leftovers, "_is_heavy", lambda one, fields, oldest: one.pid == process.pid)
        monkeypatch.setattr(leftovers, "_is_a_users", lambda pid: True)
        monkeypatch.setattr(leftovers, "_LOGINS", ())
        yield lambda keepers=(): [
            one["job"] for one in leftovers.inspect(Process(1, "S"), keepers, "JOB_ID", str(tmp_path))
        ]


def test_a_process_of_a_job_that_the_daemon_has_forgotten(left, tmp_path):
    (tmp_path / "421.head.JB").touch()
    assert left() == ["42"]


@pytest.mark.parametrize("entry", ["42.head.JB", "42.1", "42[3].head.JB", "42-3.head.JB"])
def test_a_job_that_the_daemon_has_taken_over_is_alive(left, tmp_path, entry):
    (tmp_path / entry).touch()
    assert left() == []


def test_a_process_under_the_daemon_is_no_leftover(left):
    assert left([Path("/proc/self/comm").read_text().strip()]) == []


def test_only_a_pipe_or_a_path_without_its_folder_is_odd(tmp_path, monkeypatch):
    monkeypatch.setattr(named_paths, "_LONGEST_PATH", 500)
    os.mkfifo(tmp_path / "pipe")
    values = [f"{tmp_path}/pipe", f"-f {tmp_path}/gone/log", f"{tmp_path}/new.log", "$(LOG)/a/b", "https://a/b/c"]
    assert named_paths.inspect(values) == {f"{tmp_path}/pipe": "pipe", f"{tmp_path}/gone/log": "missing"}
