"""The files here are invented."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._htcondor import summary
from ansible_collections.hpcops.triage.plugins.module_utils._htcondor.sources import Sources


@pytest.fixture
def summarise(tmp_path):
    def read(text):
        (tmp_path / "condor_config").write_bytes(text.encode())
        return summary.summarise(Sources(str(tmp_path / "condor_config"), "head"))

    return read


@pytest.mark.parametrize(
    ("text", "fatal"),
    [("A += 1", False), ("CONDOR_HOST = cm # x", False), ("A = 1 \\\nNUM_CPUS = 2", False), ("NO_DNS\t= yes", True)],
)
def test_lines_that_surprise(summarise, text, fatal):
    assert [(found["line"], found["fatal"]) for found in summarise(f"\r\n{text}\r\n")["ignored"]] == [(2, fatal)]


def test_no_value_and_no_commands_argument_is_kept(summarise):
    found = summarise("include command : /bin/fetch\thunter2\nA = hunter2\nSEC_TOKEN = hunter2\n")
    assert "hunter2" not in str(found)
    assert (list(found["checksums"]), found["commands"][0]["text"]) == (["A"], "/bin/fetch")
