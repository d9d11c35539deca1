"""Refusals, failed starts and settings that idle a cluster, and where none must be blamed. All is invented."""

import os
import time
from types import SimpleNamespace

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._gridengine import deletions, starting, submissions
from ansible_collections.hpcops.triage.plugins.module_utils._gridengine.locate import Install
from ansible_collections.hpcops.triage.plugins.module_utils._system import outcome
from ansible_collections.hpcops.triage.plugins.module_utils._system.processes import Process
from ansible_collections.hpcops.triage.plugins.plugin_utils._schedulers.gridengine import influences

from tests.snapshots import NOW, address_of, answer, gridengine, host, judge, place

NO_USER = 'job rejected: the user "bob" does not exist'
NO_PE = 'job rejected: the requested parallel environment "mpi" does not exist'
NO_ACCESS = 'job rejected: no access to project "lab" for user "bob"'
TOO_LARGE = "job rejected: you tried to submit a job with more than {} tasks"
POLICY = {"queues": {"all.q": {}}, "complex": {}, "default_request": [], "submit_hosts": 1, "projects": []}
POLICY |= {"users": 1, "parallel_environments": [], "quotas": {}}


def workload(running=0, waiting=0, groups=(), **more):
    return {"jobs": {"running": running, "waiting": waiting, "held": 0, "error": 0}, "groups": list(groups), **more}


def record(owner, ago, pe="NONE", category="NONE", project="NONE"):
    fields = ["0"] * 45
    fields[0], fields[3], fields[8], fields[33], fields[39] = "all.q", owner, str(NOW - ago), pe, category
    fields[31] = project
    return ":".join(fields)


def stamp(ago):
    return time.strftime("%m/%d/%Y %H:%M:%S", time.localtime(NOW - ago))


def refused(text, ages, records, running=1, settings=None, **policy):
    log = [f"{stamp(ago)}|worker|head|E|{text}" for ago in ages]
    seen = submissions.summarise(records, log, {}, NOW - 86400)
    sge = gridengine(submissions=seen, workload=workload(running), policy=POLICY | policy, global_=settings or {})
    return judge(host("head", sge)).of("submission-refused")


@pytest.fixture(autouse=True)
def _at_the_snapshots_time(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: NOW)


@pytest.mark.parametrize(
    ("text", "ages", "records", "running", "settings", "is_fault"),
    [
        (NO_USER, [60], [record("bob", 900), record("alice", 5)], 1, {"enforce_user": "true"}, True),
        (NO_USER, [60], [record("bob", 900)], 1, {"enforce_user": "auto"}, False),
        (NO_USER, [60], [record("bob", 5)], 1, {"enforce_user": "true"}, False),
        (NO_USER, [90, 60], [record("alice", 5)], 1, {"enforce_user": "true"}, False),
        (NO_USER, [4000], [record("bob", 9000)], 0, {"enforce_user": "true"}, False),
        (NO_PE, [60], [record("bob", 900, "mpi"), record("alice", 5)], 1, {}, True),
        (NO_PE, [90, 60], [record("bob", 900)], 1, {}, False),
        (NO_PE, [90, 60], [record("bob", 900)], 0, {}, True),
        (NO_PE, [60], [record("bob", 900)], 0, {}, False),
        (TOO_LARGE.format(75), [90, 60], [record("bob", 5)], 1, {"max_aj_tasks": "75"}, True),
        (TOO_LARGE.format(75), [90, 60], [record("bob", 5)], 1, {"max_aj_tasks": "75000"}, False),
        (NO_PE, [90, 60], [record("bob", 900)] * 100, 0, {}, False),
        (NO_USER, [60], [record("alice", 900)] * 100, 0, {"enforce_user": "true"}, False),
        (NO_USER, [60], [record("bob", 900)] * 100, 0, {"enforce_user": "true"}, True),
        (NO_ACCESS, [60], [record("bob", 900), record("alice", 800, project="lab")], 1, {}, False),
        (NO_ACCESS, [60], [record("bob", 900, project="lab")], 1, {}, True),
        ('Job was rejected because job requests unknown queue "all.q@ndoe1"', [60], [record("bob", 900)], 1, {}, False),
        ('job rejected: wrong range for parallel environment "mpi"', [60], [record("bob", 900, "mpi")], 1, {}, False),
        (TOO_LARGE.format(5000), [90, 60], [record("bob", 5)], 1, {"max_aj_tasks": "5000"}, False),
    ],
)
def test_a_logged_refusal(text, ages, records, running, settings, is_fault):
    assert bool(refused(text, ages, records, running, settings)) == is_fault


def test_a_name_that_is_defined_again_is_no_fault():
    assert not refused(NO_PE, [60], [record("bob", 900, "mpi")], parallel_environments=["mpi"])


@pytest.mark.parametrize(("uses", "is_fault"), [(2, True), (1, False)])
def test_a_resource_that_jobs_asked_for_is_gone(uses, is_fault):
    resources = {"slots": {"shortcut": "s", "consumable": "YES", "default": "1", "requestable": "YES"}}
    found = refused("", [], [record("bob", 900, category="-u bob -l gpu=1")] * uses, complex=resources)
    assert ["gpu is no longer" in one.cause for one in found] == [True] * is_fault


@pytest.mark.parametrize(
    ("signal", "loglevel", "is_fault"), [(9, "log_warning", False), (9, "log_info", True), (7, "log_warning", True)]
)
def test_killed_jobs_count_only_where_they_cannot_have_been_deleted(signal, loglevel, is_fault):
    common = {"queue": "all.q", "signal": signal, "used": {"rt": 20, "cpu": 0.0, "vmem": 0.0}, "asked": {}}
    kills = [{"job": str(at), "owner": owner, "later": at, **common} for at, owner in enumerate("aba")]
    judged = judge(host("head", gridengine(kills=kills, policy=POLICY, global_={"loglevel": loglevel})))
    assert bool(judged.of("job-failed")) == is_fault


@pytest.mark.parametrize(
    ("settings", "kinds"),
    [
        ({"execd_params": "KEEP_ACTIVE=true,H_DESCRIPTORS=64"}, ["parameter/H_DESCRIPTORS"]),
        ({"execd_params": "H_DESCRIPTORS=64K,SIMULATE_JOBS=false"}, []),
        ({"qmaster_params": "SIMULATE_EXECDS=true"}, ["parameter/SIMULATE_EXECDS"]),
        ({"rsh_command": "/usr/bin/ssh", "rsh_daemon": "builtin"}, ["interactive/rsh"]),
        ({"rsh_command": "/usr/bin/ssh", "rsh_daemon": "/usr/sbin/sshd -i"}, []),
    ],
)
def test_a_global_setting(settings, kinds):
    judged = judge(host("head", gridengine(global_=settings)))
    assert [one.kind for rule in ("job-limit-reached", "config-invalid") for one in judged.of(rule)] == kinds


def capacity(**states):
    return outcome.capacity(outcome.NodeFacts(name, state, 2, 0) for name, state in states.items())


@pytest.mark.parametrize(
    ("state", "port", "kinds"), [("lost", 536, ["start/port"]), ("lost", 6444, []), ("up", 536, [])]
)
def test_a_nodes_port_for_the_qmaster(state, port, kinds):
    head = gridengine(capacity=capacity(node01=state), ports={"sge_qmaster": {"number": 6444, "listens_on": [6444]}})
    node = gridengine("node", ports={"sge_qmaster": {"number": port, "set_by": "/etc/services"}})
    assert [one.kind for one in judge(host("head", head), host("node01", node)).of("config-invalid", "node01")] == kinds


@pytest.mark.parametrize(
    ("path", "last_ran", "is_blamed"),
    [("/old/node01", NOW - 900, True), ("/old/node01", NOW - 5, False), ("/var/spool/sge/node01", NOW - 900, False)],
)
def test_a_spool_that_has_moved(path, last_ran, is_blamed):
    head = gridengine(history=outcome.history([outcome.Event(last_ran, outcome.RAN, "1", "node01", "bob")]))
    node = gridengine("node", daemons={}, execd_spool=place(path=path, real=path))
    judged = judge(host("head", head), host("node01", node))
    assert bool(judged.of("config-invalid", "node01")) == is_blamed
    assert bool(judged.fixes("daemon-down", "node01")) != is_blamed


@pytest.mark.parametrize(
    ("hostname", "listed", "other", "is_renamed"),
    [
        ("localhost", "node02", "node01", True),
        ("gpu7", "node02", "node01", True),
        ("node02", "node02-ib", "node01", False),
        ("node02", "fast2", "fast1", False),
    ],
)
def test_a_node_under_another_name(hostname, listed, other, is_renamed):
    head = gridengine(capacity=capacity(**{listed: "lost", other: "up"}))
    judged = judge(
        host("head", head, lookups={listed: answer(address_of(hostname))}),
        host("node01", gridengine("node")),
        host(hostname, gridengine("node")),
    )
    assert ("renamed" in [one.kind for one in judged.of("node-down", hostname)]) == is_renamed


def test_a_deletion_is_dated_by_its_first_signal(tmp_path):
    for task, lines in {"7.1": [30, 10], "8.1": []}.items():
        folder = tmp_path / "active_jobs" / task
        folder.mkdir(parents=True)
        (folder / "config").write_text("queue=all.q\nnotify=60\n")
        (folder / "trace").write_text("".join(f"{stamp(ago)} [0:9]: queued signal KILL\n" for ago in lines))
    assert deletions.pending(str(tmp_path)) == {"7.1": {"since": NOW - 30, "grace": 60}}


def test_a_login_host_with_a_retired_nodes_address_is_not_told_to_take_its_name():
    head = gridengine(capacity=capacity(node02="lost", node01="up"), hosts={"names": ["login"], "spools": {}})
    judged = judge(
        host("head", head, lookups={"node02": answer(address_of("login"))}),
        host("node01", gridengine("node")),
        host("login", gridengine("standby", daemons={})),
    )
    assert not judged.of("node-down", "login")


@pytest.mark.parametrize(("link", "listens_on"), [("", None), ("/dev/null", [])])
def test_handles_that_cannot_be_read_say_nothing_of_a_port(monkeypatch, link, listens_on):
    monkeypatch.setattr(Process, "link", lambda self, name: link)
    running = {"sge_qmaster": [Process(os.getpid(), "S")], "sge_execd": []}
    assert starting.ports(Install("/sge", "default", [], {}), running)["sge_qmaster"].get("listens_on") == listens_on


@pytest.mark.parametrize(
    ("option", "said", "is_named"),
    [
        ("-wd", "can't chdir to /scratch: No such file", True),
        ("-wd", "can't chdir to /scratch/bob: No such file", False),
        ("-o", 'can\'t open output file "/scratch/a.o7"', True),
        ("-o", 'can\'t open output file "/scratch/bob/lgos/a.o7"', False),
    ],
)
def test_a_users_own_path_below_a_default_folder_is_not_the_sites(monkeypatch, option, said, is_named):
    monkeypatch.setattr(influences, "holders", lambda sge: [SimpleNamespace(settings={option: "/scratch"})])
    assert bool(list(influences.named_in(None, said))) == is_named
