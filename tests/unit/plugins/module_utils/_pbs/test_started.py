import time

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._pbs import started
from ansible_collections.hpcops.triage.plugins.module_utils._pbs.jobs import Jobs


def job(name, letter="R", substate="42", node="n1", began=1000):
    return started.Started(name, "alice", letter, substate, [node], 2, began, began)


@pytest.mark.parametrize(
    ("status", "is_lost"),
    [
        ("state=free,rectime=1090,jobs=", True),
        ("state=free,rectime=1090,jobs=112.head 120.head", True),
        ("state=free,rectime=1090,jobs=7.head 12.head", False),
        ("rectime=1090,jobs=12.head(cput=0,mem=0kb),state=free", False),
        ("state=free,rectime=1090,jobs=12", False),
        ("state=free,rectime=1003,jobs=", False),
        ("state=free,rectime=1090", False),
        ("", False),
    ],
)
def test_a_job_is_lost_only_if_a_later_report_lacks_it(status, is_lost):
    found = started.forgotten([job("12.head")], {"n1": {"status": status}})
    assert found.get("ids", []) == (["12.head"] if is_lost else [])


def test_a_task_of_an_array_is_told_from_its_siblings():
    jobs = [job("12[1].head"), job("12[2].head")]
    assert started.forgotten(jobs, {"n1": {"status": "rectime=1090,jobs=12[1].head"}})["ids"] == ["12[2].head"]


@pytest.mark.parametrize(
    ("product", "substate", "beside", "count"),
    [("openpbs", "43", "n1", 1), ("openpbs", "45", "n2", 0), ("torque", "43", "n2", 1), ("torque", "43", "n1", 0)],
)
def test_a_job_that_made_room_for_another_is_not_left_suspended(product, substate, beside, count):
    jobs = [job("1.head", "S", substate), job("2.head", node=beside)]
    assert started.suspended(jobs, product).get("suspended", {}).get("count", 0) == count


def test_a_job_that_is_still_being_sent_is_not_lost():
    assert started.forgotten([job("12.head", substate="41")], {"n1": {"status": "rectime=1090,jobs="}}) == {}


def test_a_wide_job_preempts_on_its_last_node_too():
    hosts = "+".join(f"node{number:03}.example.org/0-31" for number in range(40))
    listing = f"Job Id: 1.head\n    job_state = R\n    exec_host = {hosts}\n"
    listing += "Job Id: 2.head\n    job_state = S\n    exec_host = node039.example.org/0\n"
    jobs = Jobs("torque")
    jobs.feed(listing.encode())
    jobs.finish()
    assert jobs.workload()["jobs"]["running"] == 2
    assert "suspended" not in jobs.workload()


@pytest.mark.parametrize(
    ("product", "substate", "session", "age", "is_stuck"),
    [
        ("openpbs", "41", "", 90, True),
        ("openpbs", "41", "", 20, False),
        ("openpbs", "42", "207", 900, False),
        ("torque", "42", "0", 900, True),
        ("torque", "42", "0", 300, False),
        ("torque", "42", "79", 900, False),
    ],
)
def test_a_job_whose_script_has_not_begun(product, substate, session, age, is_stuck):
    sent = job("1.head", substate=substate, began=int(time.time()) - age)._replace(session=session)
    assert ("starting" in started.starting([sent], product)) == is_stuck
