"""Which lines at the end of a log are kept as new kinds of complaint."""

import time

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core import masking, timestamps
from ansible_collections.hpcops.triage.plugins.module_utils._core.signatures import Signature
from ansible_collections.hpcops.triage.plugins.module_utils._system import new_lines

KNOWN = [Signature("sought", ["lost the server"]), Signature("unsought", ["spool is odd"], in_logs=False)]


@pytest.fixture
def read(tmp_path):
    def run(*lines, end="\n"):
        now = int(time.time())
        stamped = (time.strftime("%m/%d/%Y %H:%M:%S", time.localtime(now - age)) + f" {text}" for age, text in lines)
        (tmp_path / "messages").write_text("".join(line + end for line in stamped))
        found = new_lines.inspect([(str(tmp_path), "messages")], 0, KNOWN, timestamps.time_of)
        return [(one.get("id"), now - one["first"], one["count"], one["text"][20:]) for one in found]

    return run


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_lines_that_differ_in_their_numbers_are_one_kind(read, end):
    lines = [(age, f"cannot enter /var/spool/dir_{age}: Permission denied") for age in (5000, 20, 10)]
    assert read(*lines, end=end) == [(None, 5000, 3, "cannot enter /var/spool/dir_10: Permission denied")]


def test_a_known_message_counts_only_if_the_whole_log_is_not_searched_for_it(read):
    lines = (9, "lost the server /var/run/a: No such file or directory"), (8, "the spool is odd")
    assert read(*lines) == [("unsought", 8, 1, "the spool is odd")]


@pytest.mark.parametrize(
    "line",
    [
        (5, "Failed to write a tag to .job.ad file (13): Permission denied"),
        (5, "Error file: /var/lib/execute/stderr"),
        (4000, "cannot enter /var/spool/a: Permission denied"),
    ],
)
def test_an_unknown_line_needs_a_path_and_a_recent_error_of_the_system(read, line):
    assert read(line) == []


def test_the_newest_kinds_are_kept(read):
    lines = [(30 - at, f"cannot open /var/{name}/x: Permission denied") for at, name in enumerate("abcd")]
    assert [text[12:18] for *_, text in read(*lines)] == ["/var/d", "/var/c"]


def test_a_missing_folder_gives_nothing(tmp_path):
    assert new_lines.inspect([(str(tmp_path / "gone"), "messages")], 0, KNOWN, timestamps.time_of) == []


@pytest.mark.parametrize("secret", ['[Integrity="YES";Version="$Condor 23 $";]0a1b2c', "0a1b2c"])
def test_a_claim_id_loses_its_key(secret):
    claim = "ClaimId (<192.0.2.1:9618?sock=a>#17989#41#"
    assert masking.message(f"{claim}{secret}) is unknown") == f"{claim}...) is unknown"
