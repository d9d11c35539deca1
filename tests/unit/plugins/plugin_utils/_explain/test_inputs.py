import gzip
import json
import os
import time

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core import log_blocks
from ansible_collections.hpcops.triage.plugins.module_utils._core.errors import TriageError
from ansible_collections.hpcops.triage.plugins.plugin_utils._explain import inputs

START = "05/03/2024 10:00:01;0008;PBS_Server.9;Job;7.head;"
QUIET = f"{START}Job Run at request of root@head\n"
FULL = f"{START}No space left on device\n"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b" \n\n", "empty"),
        (b"Dear all,\nthe cluster is slow.\n", "no log, listing"),
        (b"\x7fELF" + bytes(200), "not UTF-8"),
        (bytes(range(128, 256)), "no log, listing"),
        (QUIET.encode("utf-16"), "UTF-16"),
        (b"\x28\xb5\x2f\xfd1234", "zstd"),
        (b"\x1f\x8bnot gzip", "damaged"),
    ],
    ids=range(8),
)
def test_what_is_not_understood_is_never_healthy(explain, content, reason):
    explained = explain(content)
    assert explained.failed == []
    assert reason in explained.doubt


def test_a_cut_off_archive_gives_what_it_has(explain):
    explained = explain(gzip.compress((FULL + QUIET * 20).encode())[:-6])
    assert explained.verdict == {"spool-disk-full"}
    assert "Only part" in explained.doubt


def test_a_folder_with_a_fifo_and_a_dangling_link(explain, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "link").symlink_to("gone")
    (tmp_path / ".hidden").write_text("x")
    (tmp_path / "log").write_text(FULL)
    explained = explain(tmp_path)
    assert sorted(name.partition("/")[2] for name in explained.report["hosts"]) == ["link", "log", "pipe"]
    assert (explained.verdict, explained.doubt.count("not a regular file")) == ({"spool-disk-full"}, 2)


def test_paths_that_give_nothing_or_too_much(explain, tmp_path, monkeypatch):
    with pytest.raises(TriageError, match="gone does not exist"):
        explain(tmp_path / "gone")
    with pytest.raises(TriageError, match="no file"):
        explain(tmp_path)
    monkeypatch.setattr(inputs, "MAX_FILES", 1)
    for name in "ab":
        (tmp_path / name).write_text(QUIET)
    with pytest.raises(TriageError, match="limit of 1 files"):
        explain(tmp_path)


def test_a_log_of_many_blocks_is_read_as_an_audit_would(explain, monkeypatch):
    monkeypatch.setattr(log_blocks, "BLOCK_BYTES", 1 << 16)
    log = QUIET * 2000 + f"{START}No free connections\n" + FULL
    (finding,) = explain(log).findings
    assert (finding["rule"], finding["evidence"][0]["line"]) == ("spool-disk-full", 2002)
    monkeypatch.setattr(inputs, "MAX_UNPACKED_BYTES", 1 << 16)
    assert "longer than the limit" in explain(log).doubt


def test_saved_snapshots_are_judged_again(explain, monkeypatch):
    first = explain(FULL)
    saved = json.dumps(first.collected)
    assert explain(saved).findings == first.findings
    with pytest.raises(TriageError):
        explain(saved[:-9])
    monkeypatch.setattr(inputs, "MAX_SNAPSHOTS_BYTES", 100)
    with pytest.raises(TriageError, match="larger than the limit"):
        explain(saved)


@pytest.mark.parametrize("piece", ["a", "1", " ", "\n", "a/", "[", "> ", "a(", "$ x\n" + "y\n" * 9])
def test_odd_text_takes_no_long_time(explain, piece):
    started = time.process_time()
    assert explain(f"condor qmgr qconf\n{piece * (10_000 // len(piece))}x").failed == []
    assert time.process_time() - started < 1
