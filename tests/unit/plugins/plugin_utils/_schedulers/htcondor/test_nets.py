"""Where the checks for refused, stranded and oversized jobs must stay silent. All is invented."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import outcome

from tests.snapshots import NOW, address_of, host, htcondor, judge, log

FILE, NODE = "/etc/condor/local", "node01.example.org"
RAN = NOW - 600


def site(settings, changed=RAN + 1):
    return {
        "policy": {name: {"text": text, "source": f"{FILE}, line 1"} for name, text in settings.items()},
        "site_settings": [{"path": FILE, "changed": changed, "settings": [[*one, 1] for one in settings.items()]}],
    }


def history(**more):
    return outcome.history([outcome.Event(RAN, outcome.RAN, "1.0", NODE, "alice")]) | {"last_accepted": RAN} | more


def kinds(submit, head=None, node=None):
    hosts = [host("submit", htcondor("submit", **submit)), host("head", htcondor(**head or {}))]
    judged = judge(*hosts, host("node01", htcondor("node", **node or {})))
    return {one.kind for one in judged.findings if one.status == "fail" and one.severity != "info"}


@pytest.mark.parametrize(
    ("text", "memories", "changed", "warns"),
    [
        ("RequestMemory <= 16", ["64", "128"], RAN + 1, True),
        ("RequestMemory <= 16", ["64", "8"], RAN + 1, False),
        ("RequestMemory <= 16", ["64"], RAN - 1, False),
        ("Project isnt undefined", ["64"], RAN + 1, True),
        ("MY.TotalJobAds < 9", ["64"], RAN + 1, False),
    ],
)
def test_a_new_submit_requirement(text, memories, changed, warns):
    settings = site({"SUBMIT_REQUIREMENT_NAMES": "a", "SUBMIT_REQUIREMENT_A": text}, changed)
    recent = {"complaint": "", "recent": [{"requestmemory": memory} for memory in memories]}
    found = kinds({**settings, "history": history(), "submissions": recent})
    assert ("requirement/SUBMIT_REQUIREMENT_A" in found) == warns


@pytest.mark.parametrize(("changed", "warns"), [(RAN + 1, True), (RAN - 1, False)])
def test_a_failed_dry_run_counts_until_a_job_is_accepted(changed, warns):
    trial = {"complaint": "ERROR: Parse error", "recent": []}
    assert ("dry-run" in kinds({**site({"A": "1"}, changed), "history": history(), "submissions": trial})) == warns


@pytest.mark.parametrize(
    ("owners", "seconds", "ended", "warns"),
    [("ab", 60, RAN, True), ("aaa", 60, RAN, False), ("ab", 9000, RAN, False), ("ab", 60, NOW, False)],
)
def test_runs_that_are_cut_short(owners, seconds, ended, warns):
    cut = {"job": "2.0", "node": NODE, "time": NOW - 9, "seconds": seconds, "how": "was evicted 2 times"}
    cuts = [cut | {"owner": owner} for owner in owners]
    assert ("cut-short" in kinds({"history": history(cut_short=cuts, ended_well={NODE: ended})})) == warns


def waiting(node, asked, busy=1, claims=()):
    workload = outcome.Workload()
    workload.add(outcome.JobFacts("7.0", outcome.WAITING, "alice", request={"memory": asked << 20}, since=1))
    workload.add(outcome.JobFacts("8.0", outcome.RUNNING, "bob"))
    facts = outcome.NodeFacts(NODE, outcome.UP, 4, busy, offers={"cores": 4, "memory": 2 << 30}, free={"memory": 0})
    matchmaking = {"slots": [], "attributes": [], "negotiators": [{"Machine": "cm"}], "idle_claims": list(claims)}
    head = {"capacity": outcome.capacity([facts]), "matchmaking": matchmaking}
    head["server"] = {"names": [], "schedds": {"submit": {}}}
    return kinds({"workload": workload.result(), "history": history()}, head, node)


@pytest.mark.parametrize(
    ("settings", "changed", "asked", "expected"),
    [
        ({"MODIFY_REQUEST_EXPR_REQUESTMEMORY": "quantize(RequestMemory, {2048})"}, 1, 64, {"rounded-up"}),
        ({"MODIFY_REQUEST_EXPR_REQUESTMEMORY": "quantize(RequestMemory, {2048})"}, 1, 2000, set()),
        ({"MODIFY_REQUEST_EXPR_REQUESTMEMORY": "quantize(RequestMemory, {256})"}, 1, 64, set()),
        ({"RESERVED_MEMORY": "6144"}, 1, 4096, {"slots-too-small"}),
        ({"RESERVED_MEMORY": "512"}, 1, 2100, set()),
        ({"MEMORY": "2048"}, 1, 4096, set()),
        ({"MEMORY": "2048"}, RAN + 1, 4096, {"slots-too-small"}),
    ],
)
def test_a_setting_that_takes_a_jobs_room(settings, changed, asked, expected):
    assert waiting(site(settings, changed), asked) == expected


@pytest.mark.parametrize(("cores", "expected"), [(4, {"idle-claims"}), (1, set())])
def test_claims_that_run_nothing(cores, expected):
    claim = {"node": NODE, "cores": cores, "state": "Claimed/Idle", "user": "bob"}
    assert waiting({}, 64, busy=4, claims=[claim]) == expected


@pytest.mark.parametrize(
    ("changed", "listed", "warns"), [(RAN + 1, ["head"], True), (RAN - 1, ["head"], False), (RAN + 1, [NODE], False)]
)
def test_a_security_setting_is_blamed_if_it_is_new_and_its_host_is_shut_out(changed, listed, warns):
    line = {"source": "CollectorLog", "time": NOW - 5, "text": "DC_AUTHENTICATE: required authentication failed"}
    head = {"log": log(refusals={address_of("node01"): line}), "server": {"names": listed, "schedds": {}}}
    node = site({"SEC_DEFAULT_AUTHENTICATION_METHODS": "FS"}, changed)
    assert ("new-setting" in kinds({"history": history()}, head, node)) == warns


def test_evictions_are_no_pattern_while_other_jobs_run_for_hours():
    cut = {"job": "2.0", "node": NODE, "time": NOW - 9, "seconds": 60, "how": "was evicted 2 times"}
    cuts = [cut | {"owner": owner} for owner in "ab"]
    assert "cut-short" not in kinds({"history": history(cut_short=cuts, ended_well={NODE: RAN}, longest_run=9000)})


@pytest.mark.parametrize(("changed", "warns"), [(NOW - 60, True), (NOW - 90000, False)])
def test_a_requirement_on_a_submit_host_that_never_had_a_job(changed, warns):
    settings = site({"SUBMIT_REQUIREMENT_NAMES": "a", "SUBMIT_REQUIREMENT_A": "Project isnt undefined"}, changed)
    trial = {"complaint": "", "recent": [{"requestmemory": "1"}]}
    found = kinds({**settings, "history": history(last_accepted=0), "submissions": trial})
    assert ("requirement/SUBMIT_REQUIREMENT_A" in found) == warns


@pytest.mark.parametrize(("count", "special", "warns"), [(3, 1, True), (60, 1, False), (60, 30, True)])
def test_one_node_that_keeps_memory_back_is_not_why_a_large_pool_is_full(count, special, warns):
    workload = outcome.Workload()
    workload.add(outcome.JobFacts("7.0", outcome.WAITING, "alice", request={"memory": 64 << 20}, since=1))
    workload.add(outcome.JobFacts("8.0", outcome.RUNNING, "bob"))
    names, room = [f"node{at:02}" for at in range(count)], {"offers": {"cores": 4, "memory": 2 << 30}}
    facts = [outcome.NodeFacts(name, outcome.UP, 4, 1, free={"memory": 0}, **room) for name in names]
    matchmaking = {"slots": [], "attributes": [], "negotiators": [{"Machine": "cm"}]}
    server = {"names": names, "schedds": {"submit": {}}}
    reserves = [site({"RESERVED_MEMORY": "9000"} if at < special else {}, 1) for at in range(count)]
    judged = judge(
        host("submit", htcondor("submit", workload=workload.result(), history=history())),
        host("head", htcondor(capacity=outcome.capacity(facts), matchmaking=matchmaking, server=server)),
        *(host(name, htcondor("node", **own)) for name, own in zip(names, reserves, strict=True)),
    )
    assert ("held-back" in [one.kind for one in judged.findings]) == warns
