"""Who is refused, which nodes are fenced off and why a daemon cannot start, and where none of that may be said."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._openpbs import pbs_conf, startup
from ansible_collections.hpcops.triage.plugins.module_utils._openpbs.locate import Install
from ansible_collections.hpcops.triage.plugins.module_utils._pbs import turned_away
from ansible_collections.hpcops.triage.plugins.module_utils._pbs.jobs import Jobs
from ansible_collections.hpcops.triage.plugins.module_utils._system import outcome
from ansible_collections.hpcops.triage.plugins.module_utils._system.outcome import JobFacts, NodeFacts

from tests.snapshots import NOW, host, judge, openpbs, torque

OPEN = {"queue_type": "Execution", "enabled": "True", "started": "True"}
SERVER = {"default_queue": "workq", "scheduling": "True", "server_host": "head.example.org"}
RUNNING = JobFacts("1", "running", "alice", "workq", 4)


def head(nodes=None, jobs=(RUNNING,), product=openpbs, server=None, queues=None, **probes):
    workload = outcome.Workload()
    for one in jobs:
        workload.add(one)
    section = product(
        capacity=outcome.capacity(nodes or [NodeFacts("node01", "up", 4, 4)]),
        workload=workload.result(),
        history=outcome.history([]),
        server=SERVER | (server or {}),
        queues={"workq": OPEN} | (queues or {}),
        **{"submissions": {"last_accepted": NOW, "refused": [], "pauses": {}, "lately": []}} | probes,
    )
    return host("head", section)


def waiting(reason="Not Running: Insufficient amount of resource: ncpus (R: 1 A: 0 T: 4)"):
    return JobFacts("2", "waiting", "bob", "workq", 1, {"cores": 1}, NOW - 600, 1, [reason], {"asked": {}})


def alarms(snapshot, *rules):
    return {one.kind for rule in rules for one in judge(snapshot).of(rule) if one.severity != "info"}


def refused(code, where="head.example.org", groups=("bob", "chem"), equiv=()):
    refusal = {"at": NOW - 60, "code": code, "words": "", "user": "bob", "host": where, "tries": 1}
    return {"refusals": [refusal], "groups": {"bob": groups}, "equiv": equiv}


def test_a_refusal_stands_until_that_user_has_a_job_accepted():
    lines = [
        (1, "Reject reply code=15007, aux=0, type=1, from bob@head"),
        (2, "Reject reply code=15036, aux=0, type=1, from alice@head"),
        (3, "Reject reply code=15007, aux=0, type=9, from carol@head"),
        (4, ";Job Queued at request of alice@head, owner = alice@head"),
    ]
    assert [(one["user"], one["code"]) for one in turned_away.from_log(lines)] == [("bob", 15007)]


@pytest.mark.parametrize(
    ("product", "queue", "settings", "is_named"),
    [
        (openpbs, "workq", {"acl_user_enable": "True", "acl_users": "alice"}, True),
        (openpbs, "workq", {"acl_user_enable": "True", "acl_users": "-carol"}, True),
        (openpbs, "workq", {"acl_user_enable": "True", "acl_users": "alice,bob@*.example.org"}, False),
        (openpbs, "workq", {"acl_user_enable": "True", "acl_users": "a," * 150}, False),
        (openpbs, "workq", {"acl_users": "alice"}, False),
        (openpbs, "gpu", {"acl_user_enable": "True", "acl_users": "alice"}, False),
        (openpbs, "workq", {"acl_group_enable": "True", "acl_groups": "chem"}, False),
        (torque, "workq", {"acl_group_enable": "True", "acl_groups": "chem"}, True),
        (torque, "workq", {"acl_group_enable": "True", "acl_groups": "chem", "acl_group_sloppy": "True"}, False),
    ],
)
def test_only_a_list_that_keeps_the_user_out_of_the_default_queue_is_named(product, queue, settings, is_named):
    snapshot = head(product=product, queues={queue: OPEN | settings}, turned_away=refused(15007))
    assert ("access-list" in alarms(snapshot, "submission-refused")) == is_named


@pytest.mark.parametrize(
    ("probe", "server", "kinds"),
    [
        (refused(15023, "login01"), {}, {"not-equivalent"}),
        (refused(15023, "login01"), {"flatuid": "True"}, set()),
        (refused(15023, "login01", equiv=["login01.example.org"]), {}, set()),
        (refused(15023, "login01", equiv=["+@logins"]), {}, set()),
        (refused(15023, "login01", groups=None), {}, {"unknown-on-server"}),
        (refused(15023), {}, set()),
    ],
)
def test_a_bad_uid_is_told_apart(probe, server, kinds):
    assert alarms(head(server=server, turned_away=probe), "submit-host-not-trusted", "user-lookup-failure") == kinds


@pytest.mark.parametrize(("limit", "kinds"), [(2, {"few-jobs-allowed"}), (5, set())])
def test_one_user_at_a_fair_limit_is_no_fault(limit, kinds):
    server = {"max_queued": f"[u:PBS_GENERIC={limit}]", "state_count": "Queued:4 Running:1"}
    assert alarms(head(server=server, turned_away=refused(0)), "submission-refused") == kinds


@pytest.mark.parametrize(("enabled", "kinds"), [("False", {"stranded-nodes"}), ("True", set())])
def test_a_node_may_be_idle_for_its_own_queue_while_that_takes_jobs(enabled, kinds):
    nodes = [NodeFacts("node01", "up", 4, 4, queues=["workq"]), NodeFacts("node02", "up", 4, 0, queues=["gpu"])]
    snapshot = head(nodes, [RUNNING, waiting()], queues={"gpu": OPEN | {"enabled": enabled}})
    assert alarms(snapshot, "jobs-stalled") == kinds


@pytest.mark.parametrize(
    ("state", "kinds"), [("maintenance", {"closed-nodes"}), ("resv-exclusive", set()), ("sleep", set())]
)
def test_a_closed_node_counts_unless_it_opens_by_itself(state, kinds):
    nodes = [NodeFacts("node01", "up", 4, 4), NodeFacts("node02", "closed", 4, 0, state)]
    assert alarms(head(nodes, [RUNNING, waiting()]), "jobs-stalled") == kinds


@pytest.mark.parametrize(("cores", "kinds"), [(16, {"node-limit"}), (5, set())])
def test_a_limit_on_a_node_counts_where_it_leaves_most_cores_idle(cores, kinds):
    listed = {"names": ["node01"], "count": 1, "troubled": {}, "versions": {}}
    listed["settings"] = [{"names": ["node01"], "settings": {"max_running": "1"}}]
    snapshot = head([NodeFacts("node01", "up", cores, 4)], [RUNNING, waiting("Node has reached job run limit")])
    snapshot["schedulers"]["openpbs"]["nodes"]["value"] = listed
    assert alarms(snapshot, "jobs-stalled") == kinds


@pytest.mark.parametrize(("busy", "kinds"), [(0, {"unexplained"}), (4, set())])
def test_a_harmless_reason_is_a_fault_where_nothing_runs(busy, kinds):
    jobs = [waiting("Not Running: Placement set is too small"), *[RUNNING] * bool(busy)]
    assert alarms(head([NodeFacts("node01", "up", 8, busy)], jobs), "jobs-stalled") == kinds


def test_a_job_that_stages_out_gets_time_to_end():
    jobs = Jobs("openpbs")
    record = "Job Id: {}.head\n    job_state = E\n    exec_host = n1/0*2+n2/0\n{}"
    jobs.feed((record.format(1, "") + record.format(2, "    stageout = a@h:b\n")).encode())
    jobs.finish()
    ending = jobs.workload()["ending"]["oldest"]
    assert [(one["nodes"], one["grace"]) for one in ending] == [(["n1", "n2"], 0), (["n1", "n2"], 1800)]


def test_the_paths_that_stop_a_scheduler(tmp_path):
    def flaws():
        install = Install("", pbs_conf.parse(""), str(tmp_path), [], str(tmp_path))
        found = startup.describe(install, ["pbs_sched"])["pbs_sched"]["paths"]
        return [(one["path"].rpartition("/")[2], one["problem"]) for one in found]

    (tmp_path / "pbs_environment").touch(0o644)
    (tmp_path / "sched_priv").mkdir(0o750)
    assert flaws() == [("sched_logs", "missing")]
    (tmp_path / "sched_logs").mkdir()
    assert flaws() == []
    (tmp_path / "sched_priv").chmod(0o770)
    assert flaws() == [("sched_priv", "exposed")]
