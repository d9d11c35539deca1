"""The lines follow Torque 6.1.3 and OpenPBS 23.06.06, shortened by hand."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._pbs import capacity, recent
from ansible_collections.hpcops.triage.plugins.module_utils._pbs.jobs import Jobs

JOB = """Job Id: {0}.head
    Job_Owner = alice@head
    job_state = Q
    queue = batch
    Resource_List.nodes = 2:ppn={1}
    Variable_List = TOKEN=hunter2
    etime = Sat Dec 26 11:53:16 2026
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("ppn", "cores"), [("4", 8), ("many", 2), ("", 2)])
def test_alike_jobs_are_one_group_without_their_environment(newline, ppn, cores):
    jobs = Jobs("torque")
    for line in "".join(JOB.format(number, ppn) for number in range(3)).splitlines():
        jobs.feed((line + newline).encode())
    jobs.finish()
    (group,) = jobs.workload()["groups"]
    assert (group["count"], group["cores"], group["owners"]) == (3, cores, ["alice"])
    assert "hunter2" not in str(group)


@pytest.mark.parametrize(
    ("state", "status", "expected"),
    [
        ("free", "", "up"),
        ("down", "message=ERROR disk", "ailing"),
        ("down,offline", "", "offline"),
        ("busy", "", "closed"),
    ],
)
def test_torque_node_states(state, status, expected):
    (node,) = capacity.of_torque({"n1": {"state": state, "np": "4", "status": status}})["nodes"]
    assert node["state"] == expected


@pytest.mark.parametrize(
    ("code", "outcomes"), [(0, ["ran"]), (1, ["died"]), (-2, ["failed"]), (271, ["killed"]), (139, ["died"]), (-11, [])]
)
def test_exit_codes(code, outcomes):
    record = f"12/26/2026 11:53:17;E;1.head;user=alice start=100 exec_host=n1/0 Exit_status={code}"
    assert [event.outcome for event in recent.starts("torque", [(102, record)], set(), set())] == outcomes


def test_a_slow_hook_shows_as_a_pause_and_a_silent_refusal_is_counted():
    lines = [
        (100, ";Req;;Type 1 request received from alice@head, sock=16"),
        (100, ";Svr;Server@head;Compiling script file: <gate.PY>"),
        (122, ";Req;;Type 0 request received from root@head, sock=19"),
    ]
    found = recent.submissions(lines)
    assert found["pauses"] == {"queuejob": {"at": 100, "seconds": 22}}
    assert [one["user"] for one in found["refused"]] == ["alice"]
