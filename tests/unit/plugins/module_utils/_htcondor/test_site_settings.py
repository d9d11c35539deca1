"""The knobs that a snapshot keeps, and the trial of a submission. The tools' answers are invented."""

import collections
import json
from types import SimpleNamespace

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core import commands
from ansible_collections.hpcops.triage.plugins.module_utils._core.commands import Result
from ansible_collections.hpcops.triage.plugins.module_utils._htcondor import history, site_settings, submissions
from ansible_collections.hpcops.triage.plugins.module_utils._htcondor.sources import Sources
from ansible_collections.hpcops.triage.plugins.module_utils._htcondor.tools import Tools as RealTools


class Tools:
    def __init__(self, summary, rc=0, rc_with_defaults=0, is_wrapped=False):
        self.is_script = lambda name: is_wrapped
        self.summary, self.rc, self.rc_with_defaults, self.ran = summary, rc, rc_with_defaults, []

    def run_unstalled(self, *argv):
        return Result(argv[0], 0, self.summary, "")

    def run(self, *argv, stdin=""):
        self.ran.append(argv[0])
        return Result(argv[0], self.rc, "", "ERROR: Parse error")

    def run_with_defaults(self, *argv, stdin):
        return Result(argv[0], self.rc_with_defaults, "", "")


@pytest.fixture
def site(tmp_path):
    def configured(text, **answers):
        path = tmp_path / "condor_config"
        path.write_text(text)
        return Tools(f"#\n# from {path}\n#\n{text}", **answers), Sources(str(path), "node01.example.org")

    return configured


def on_a_node(tools, sources):
    return site_settings.by_place(tools, sources, collections.defaultdict(list), ["condor_startd"])


def test_a_node_keeps_its_own_knobs_the_last_first_and_no_secret(site):
    text = "START = Owner == x\nGROUP_NAMES = a\nSTARTD_DEBUG = D_ALL\nSTARTER_JOB_ENVIRONMENT = A=b\nMY_KEY = 1234\n"
    (place,) = on_a_node(*site(text))
    assert place["settings"] == [
        ["MY_KEY", "...", 5],
        ["STARTER_JOB_ENVIRONMENT", "...", 4],
        ["START", "Owner == x", 1],
    ]


def test_many_knobs_leave_a_node_room_for_the_newest_only(site):
    (place,) = on_a_node(*site("".join(f"SITE_KNOB_{number} = 1\n" for number in range(500))))
    assert place["settings"][0] == ["SITE_KNOB_499", "1", 500]
    assert len(json.dumps(place)) < 400


@pytest.mark.parametrize(("rc", "rc_with_defaults", "said"), [(0, 0, ""), (1, 0, "ERROR: Parse error"), (1, 1, "")])
def test_a_dry_run_counts_only_if_the_sites_settings_make_it_fail(site, rc, rc_with_defaults, said):
    assert submissions.inspect(*site("A = 1\n", rc=rc, rc_with_defaults=rc_with_defaults))["complaint"] == said


def test_no_dry_run_is_made_where_it_would_fetch_a_credential(site):
    tools, sources = site("SEC_CREDENTIAL_PRODUCER = /usr/sbin/get-ticket\n")
    submissions.inspect(tools, sources)
    assert tools.ran == []


@pytest.mark.parametrize(
    ("job", "how"),
    [
        ({"JobStatus": 1, "NumShadowStarts": 3}, ["was evicted 3 times"]),
        ({"JobStatus": 1, "NumShadowStarts": 1}, []),
        ({"JobStatus": 2, "NumShadowStarts": 3}, []),
        ({"JobStatus": 1, "NumShadowStarts": 3, "NumJobCompletions": 3, "ExitCode": 1}, []),
        ({"JobStatus": 4, "ExitSignal": 24}, ["was killed by signal 24"]),
        ({"JobStatus": 4, "ExitCode": 1}, []),
    ],
)
def test_a_run_that_is_cut_short(job, how):
    events = history.Events()
    events.add({"JobCurrentStartDate": 100, "EnteredCurrentStatus": 200, "RemoteWallClockTime": 300, **job})
    assert [one["how"] for one in events.cut_short] == how


def test_a_sites_wrapper_around_condor_submit_is_never_run(site):
    tools, sources = site("A = 1\n", is_wrapped=True)
    submissions.inspect(tools, sources)
    assert tools.ran == []


def test_a_hooks_arguments_stay_on_the_host():
    assert site_settings.shown("SITE_HOOK_PREPARE_JOB_ARGS", "-u bob -p hunter2") == "..."
    assert site_settings.shown("SITE_HOOK_PREPARE_JOB", "/opt/prepare") == "/opt/prepare"


@pytest.mark.parametrize(("start", "is_script"), [(b"#!/bin/sh\n", True), (b"\x7fELF\x02", False)])
def test_a_wrapper_is_known_by_its_first_bytes(tmp_path, monkeypatch, start, is_script):
    (tmp_path / "condor_submit").write_bytes(start)
    monkeypatch.setattr(commands, "find_program", lambda name, folders: str(tmp_path / name))
    located = SimpleNamespace(_install=SimpleNamespace(folders=[]))
    assert RealTools.is_script(located, "condor_submit") == is_script
