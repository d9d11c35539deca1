"""What happens on any day at a large site, and must raise no warning there. The snapshots are invented."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._pbs import recent
from ansible_collections.hpcops.triage.plugins.module_utils._system import outcome
from ansible_collections.hpcops.triage.plugins.module_utils._system.outcome import Event, JobFacts, NodeFacts

from tests.snapshots import NOW, host, judge, openpbs, torque

NAMES = [f"node{number:02}" for number in range(1, 21)]
RUNNING = JobFacts("1", "running", "carol", "batch", 4)
FULL = [NodeFacts(name, "up", 4, 4) for name in NAMES]
QUEUE = {"queue_type": "Execution", "enabled": "True", "started": "True"}


def head(product=torque, events=(), jobs=(RUNNING,), nodes=FULL, **probes):
    workload = outcome.Workload()
    for job in jobs:
        workload.add(job)
    history = outcome.history([*(Event(NOW - 900, outcome.RAN, "0", name, "carol") for name in NAMES), *events])
    return host(
        "head", product(capacity=outcome.capacity(nodes), workload=workload.result(), history=history, **probes)
    )


def warned(*hosts):
    return {one.kind for one in judge(*hosts).findings if one.status == "fail" and one.severity != "info"}


def kill(node, user, at=NOW - 60, how=outcome.KILLED):
    return Event(at, how, "7", node, user, "SIGKILL")


@pytest.mark.parametrize(
    ("kills", "is_warned"),
    [
        ([kill("node01", "alice"), kill("node02", "bob")], False),
        ([kill("node01", "alice"), kill("node01", "alice")], False),
        ([kill("node01", "alice"), kill("node01", "bob")], True),
        ([kill(name, f"owner-of-{name}") for name in NAMES], True),
    ],
)
def test_users_kill_their_own_jobs(kills, is_warned):
    assert ("killed" in warned(head(events=kills))) == is_warned


@pytest.mark.parametrize(("ages", "is_warned"), [((60, 60), False), ((60, 600), True)])
def test_an_old_epilogue_is_not_blamed_for_one_moment(ages, is_warned):
    script = {"path": "/p/epilogue", "uid": 0, "mode": 0o755, "changed": NOW - 90 * 86400}
    kills = [kill("node01", "alice", NOW - age, outcome.KILLED_AT_AN_END) for age in ages]
    node = host("node01", torque("node", scripts={"epilogue": script}))
    assert ("killed-by-epilogue" in warned(head(events=kills), node)) == is_warned


@pytest.mark.parametrize(("deleted", "is_killed"), [("5[].head", False), ("6[].head", True)])
def test_deleting_an_array_accounts_for_its_tasks(deleted, is_killed):
    records = [f"D;{deleted};x", "E;5[3].head;user=bob start=1 exec_host=n/0 Exit_status=271"]
    events = recent.starts("openpbs", [(NOW, f"01/02/2027 10:00:00;{one}") for one in records], set(), set())
    assert any(one.outcome == outcome.KILLED for one in events) == is_killed


@pytest.mark.parametrize(
    ("low_nodes", "runs_elsewhere", "is_warned"), [(1, True, True), (1, False, False), (2, True, False)]
)
def test_a_node_is_odd_only_in_a_minority_and_for_jobs_that_run_elsewhere(low_nodes, runs_elsewhere, is_warned):
    events = [Event(NOW - 60, outcome.DIED, "7", "node01", "alice")]
    events += [Event(NOW - 30, outcome.RAN, "8", "node03", "alice")] * runs_elsewhere
    setup = {"directives": {}, "changed": 0, "odd_path": ""}
    limits = [{"locked memory": 64 << 10 if at < low_nodes else 8 << 20} for at in range(3)]
    nodes = [host(NAMES[at], torque("node", mom_setup=setup | {"limits": own})) for at, own in enumerate(limits)]
    assert ("odd-node" in warned(head(events=events), *nodes)) == is_warned


@pytest.mark.parametrize(("folders", "is_warned"), [(11, True), (12, False)])
def test_a_list_of_folders_that_was_cut_shows_nothing_missing(folders, is_warned):
    events = [Event(NOW - 60, outcome.DIED, user, "node01", user) for user in ("alice", "bob", "dave")]
    setup = {"directives": {}, "changed": 0, "odd_path": "", "limits": {}}
    here = host("node01", torque("node", mom_setup=setup, places={f"/data{at}": [] for at in range(folders)}))
    there = host("node02", torque("node", places={"/scratch": []}))
    assert ("odd-node" in warned(head(events=events), here, there)) == is_warned


@pytest.mark.parametrize(("jobs", "is_warned"), [([RUNNING], False), ([], True)])
def test_one_users_login_file_is_a_note_while_others_work(jobs, is_warned):
    found = {"bob": {"path": "/home/bob/.bashrc", "line": 1, "last": NOW - 60}}
    assert ("user-profile" in warned(head(jobs=jobs, user_profiles=found))) == is_warned


@pytest.mark.parametrize(("each", "is_warned"), [(1, False), (2, True)])
def test_a_typo_in_an_output_path_is_not_blamed_on_usecp(each, is_warned):
    jobs = {str(number): {"owner": "bob", "at": NOW - 60} for number in range(each)}
    found = {"jobs": jobs, "reasons": {}, "has_usecp": True, "missing": ["/other"], "has_scp": True}
    nodes = [host(name, torque("node", undelivered=found)) for name in NAMES[:2]]
    assert ("undelivered" in warned(head(), *nodes)) == is_warned


def waiting(**request):
    said = ["Not Running: Insufficient amount of resource: ncpus (R: 1 A: 0 T: 4)"]
    return JobFacts("2", "waiting", "bob", "batch", 1, {"cores": 1} | request, NOW - 600, 1, said, {"asked": {}})


@pytest.mark.parametrize(("closed", "is_warned"), [(1, False), (5, True)])
def test_a_few_closed_nodes_are_not_why_a_full_cluster_has_a_backlog(closed, is_warned):
    nodes = [*(NodeFacts(name, "closed", 4, 0, "busy") for name in NAMES[:closed]), *FULL[closed:]]
    assert ("closed-nodes" in warned(head(openpbs, jobs=[RUNNING, waiting()], nodes=nodes))) == is_warned


@pytest.mark.parametrize(
    ("job", "offers", "busy", "kinds"),
    [
        (waiting(model="new", ngpus=1), {"model": "new", "ngpus": 1}, 4, set()),
        (waiting(model="old"), {"model": "new"}, 0, set()),
        (waiting(model="old"), {}, 0, {"stranded-nodes"}),
    ],
)
def test_users_may_ask_for_another_kind_of_node_than_the_default(job, offers, busy, kinds):
    nodes = [
        NodeFacts("node01", "up", 4, 4, offers={"model": "old", "ngpus": 0}),
        NodeFacts("node02", "up", 4, busy, offers=offers),
    ]
    probes = {"queues": {"batch": QUEUE | {"default_chunk.model": "old"}}, "sched_config": {"resources": ["model"]}}
    found = warned(head(openpbs, jobs=[RUNNING, job], nodes=nodes, **probes))
    assert found & {"stranded-nodes", "fenced-nodes"} == kinds


@pytest.mark.parametrize(
    ("code", "groups", "server", "kinds"),
    [
        (15023, None, {}, {"unknown-on-server"}),
        (15023, None, {"flatuid": "True"}, set()),
        (15007, [], {"acl_group_enable": "True", "acl_groups": "-guests,+"}, set()),
        (15007, ["guests"], {"acl_group_enable": "True", "acl_groups": "-guests,+"}, {"access-list"}),
    ],
)
def test_a_refusal_is_explained_only_by_what_is_known(code, groups, server, kinds):
    refusal = {"at": NOW - 60, "code": code, "words": "", "user": "bob", "host": "head", "tries": 1}
    probe = {"refusals": [refusal], "groups": {"bob": groups}, "equiv": []}
    submissions = {"last_accepted": NOW, "refused": [], "pauses": {}, "lately": []}
    snapshot = head(openpbs, server=server, turned_away=probe, submissions=submissions)
    assert warned(snapshot) & {"unknown-on-server", "access-list"} == kinds


def test_a_schedulers_folder_stays_with_its_own_account():
    flaw = {"path": "/var/spool/pbs/sched_priv", "problem": "exposed", "facts": "belongs to pbs with mode 0770"}
    probes = {"conf": {"settings": {"PBS_DAEMON_SERVICE_USER": "pbs"}}}
    snapshot = head(openpbs, startup={"pbs_sched": {"paths": [flaw], "port": None}}, **probes)
    assert "chown pbs /var/spool/pbs/sched_priv" in judge(snapshot).one("config-invalid").advice


def test_no_hook_is_to_be_disabled_on_a_guess():
    hooks = {name: {"events": ["exechost_periodic"], "changed": 0} for name in ("cgroups", "health")}
    events = {"deleted": {}, "offlined_by_hook": {"node01": NOW - 60}}
    snapshot = head(openpbs, nodes=[NodeFacts("node01", "offline", 4, 0)], hooks=hooks, server_events=events)
    (finding,) = [one for one in judge(snapshot).findings if one.kind == "offlines-nodes"]
    assert "enabled = False" not in finding.advice
