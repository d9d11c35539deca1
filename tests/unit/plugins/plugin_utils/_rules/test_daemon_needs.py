"""What keeps a daemon from starting, folders that jobs run from, and scripts that do not end."""

import pytest

from tests.snapshots import NOW, gridengine, host, htcondor, judge, ok

_SOUND = {"path": "/sge/x", "account": "root", "exists": True, "owner": "root", "mode": "0755", "is_allowed": True}
PROGRAM = {**_SOUND, "kind": "program", "is_folder": False, "missing_interpreter": ""}
FOLDER = {**_SOUND, "kind": "folder", "is_folder": True, "free": 1 << 30, "free_inodes": None, "read_only": False}


def head_with(need, **given):
    name, section = gridengine(**given)
    return judge(host("head", (name, {**section, "needs": {"it": ok(need)}})))


@pytest.mark.parametrize(
    "need",
    [PROGRAM | {"missing_libraries": ["libdb.so.5"]}, PROGRAM | {"exists": False}, FOLDER | {"free": 1 << 20}],
)
def test_it_is_the_cause_of_a_dead_daemon_and_stops_its_start(need):
    judged = head_with(need | {"daemon": "sge_qmaster"}, daemons={})
    assert judged.causes("daemon-down") == [("job-needs-unmet", "head")]
    assert judged.fixes("daemon-down") == []


def test_a_program_that_only_some_jobs_need_neither_explains_nor_stops_a_start():
    judged = head_with(PROGRAM | {"exists": False, "supplies": "mail"}, daemons={})
    assert (judged.verdict("site-program-broken"), judged.verdict("job-needs-unmet")) == ("warning", "pass")
    assert judged.causes("daemon-down") == []
    assert [fix[0] for fix in judged.fixes("daemon-down")] == ["start"]


@pytest.mark.parametrize(("facts", "verdict"), [({}, "pass"), ({"exists": False, "is_minor": True}, "info")])
def test_a_named_program_that_is_sound_or_minor(facts, verdict):
    assert head_with(PROGRAM | {"supplies": "mail"} | facts).verdict("site-program-broken") == verdict


def test_a_retired_daemon_needs_no_program():
    need = PROGRAM | {"exists": False, "daemon": "sge_qmaster"}
    assert head_with(need, daemons={}, expected={"sge_qmaster": NOW - 99 * 86400}).verdict("job-needs-unmet") == "pass"


@pytest.mark.parametrize(
    ("need", "verdict"), [(FOLDER, "pass"), (FOLDER | {"runs_programs": True}, "critical"), (PROGRAM, "critical")]
)
def test_noexec_matters_only_where_something_is_run(need, verdict):
    assert head_with(need | {"no_exec": True}).verdict("job-needs-unmet") == verdict


@pytest.mark.parametrize(
    ("age", "is_idle", "waiting", "last_ran", "verdict"),
    [
        (60, True, 1, 0, "warning"),
        (59, True, 1, 0, "pass"),
        (60, True, 0, 0, "info"),
        (60, True, 1, NOW - 5, "pass"),
        (599, False, 1, 0, "pass"),
        (600, False, 1, 0, "warning"),
    ],
)
def test_a_script_that_does_not_end(age, is_idle, waiting, last_ran, verdict):
    script = {"setting": "epilog", "path": "/sge/clean", "pid": 7, "age": age, "is_idle": is_idle}
    workload = {"jobs": {"running": 1, "waiting": waiting, "held": 0, "error": 0}, "groups": []}
    history = {"nodes": {"node01": {"counts": {}, "last_ran": last_ran}}, "last_ran_by_user": {}}
    node = host("node01", gridengine("node", running_scripts=[script]))
    judged = judge(node, host("head", gridengine(workload=workload, history=history)))
    assert judged.verdict("site-script-hangs") == verdict


@pytest.mark.parametrize(("age", "is_idle", "found"), [(90, True, 0), (5000, False, 0), (5000, True, 1)])
def test_a_transfer_counts_only_after_a_long_pause(age, is_idle, found):
    plugin = {"setting": "transfer plugin", "path": "/libexec/curl_plugin", "pid": 7, "age": age, "is_idle": is_idle}
    judged = judge(host("node01", htcondor("node", running_scripts=[plugin])), host("head", htcondor()))
    assert sum(one.rule == "site-script-hangs" for one in judged.findings) == found
