"""Every scheduler's table of the settings that act on jobs."""

import re

import pytest
from ansible_collections.hpcops.triage.plugins.plugin_utils._model import influences, known_messages
from ansible_collections.hpcops.triage.plugins.plugin_utils._model.influences import Influence, Step

PLACE = Influence(shown="", source="slurm.conf", changed=7)


@pytest.mark.parametrize(
    "path", sorted(known_messages.FOLDER.glob("*/influences.yml")), ids=lambda one: one.parent.name
)
def test_form(path):
    for entry in known_messages.entries(path):
        assert set(entry) <= {"name", "usual", "steps", "shows_as", "never_meant", "does"}, entry
        assert all(re.compile(entry.get(key, "")) for key in ("name", "usual", "shows_as", "never_meant")), entry
        assert set(entry["steps"]) <= set(Step.__members__), entry
        assert entry["does"].endswith(".") or not entry["steps"], entry


def test_only_a_listed_setting_with_an_unusual_value_is_an_influence():
    settings = {"ClusterName": "lab", "MaxJobCount": "10000", "KillWait": "3600", "usepam": "No", "Prolog": ""}
    (found,) = influences.of_settings("slurm", settings, PLACE)
    assert (found.shown, found.steps, found.changed) == ("KillWait = 3600", [Step.END], 7)


@pytest.mark.parametrize(
    ("scheduler", "name", "slip", "sound"),
    [
        ("gridengine", "weight_urgency", "-0.5", "0.5"),
        ("gridengine", "notify", "60:00:00", "00:10:00"),
        ("moab", "FSUSERWEIGHT", "-10", "10"),
        ("torque", "kill_delay", "6000", "600"),
        ("torque", "$job_output_file_umask", "0644", "0027"),
        ("openpbs", "node_fail_requeue", "5", "30"),
        ("htcondor", "JOB_DEFAULT_LEASE_DURATION", "20", "1200"),
        ("htcondor", "DAGMAN_SUBMIT_DELAY", "600", "5"),
    ],
)
def test_only_a_slip_is_never_meant(scheduler, name, slip, sound):
    slips = [
        any(one.is_never_meant for one in influences.of_settings(scheduler, {name: value}, PLACE))
        for value in (slip, sound)
    ]
    assert slips == [True, False]
