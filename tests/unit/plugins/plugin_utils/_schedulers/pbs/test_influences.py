"""Which of a site's settings, scripts, limits and folders count as influences, over invented snapshots."""

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._pbs import qmgr_changes, summaries

from tests.snapshots import NOW, cluster, host, torque

SETUP = {"directives": {}, "changed": NOW - 9, "limits": {"open files": 1024, "stack size": 8 << 20}, "odd_path": ""}


def influences(*hosts):
    whole = cluster(*hosts)
    return {one.shown: one for one in next(iter(whole.hosts.values())).schedulers["torque"].influences(whole)}


def logged(*changes):
    lines = [(NOW, f"01/02/2027 10:00:00;0004;PBS_Server.7;{change}") for change in changes]
    return {"changes": qmgr_changes.newest(lines)}


def test_a_stock_server_has_none_with_a_step():
    assert [shown for shown, one in influences(host("head", torque())).items() if one.steps or one.changed] == []


def test_only_the_attribute_that_qmgr_set_gets_its_time():
    server = {"max_user_run": "1", "np_default": "1"}
    changes = logged("Svr;PBS_Server;attributes set: np_default = 1", "Que;batch;attributes unset: acl_users = ")
    found = influences(host("head", torque(server=server, submissions=changes)))
    assert (found["server np_default = 1"].changed, found["server max_user_run = 1"].changed) == (NOW, 0)
    assert found["queue batch acl_users (now unset)"].changed == NOW


def test_a_queue_that_nobody_uses_is_left_out():
    queues = {name: {"max_running": "1", "total_jobs": jobs} for name, jobs in (("old", "0"), ("long", "2"))}
    found = influences(host("head", torque(queues=queues)))
    assert [shown for shown in found if "max_running" in shown] == ["queue long max_running = 1"]


def test_a_setting_of_nodes_names_them():
    listed = {name: {"state": "free", "mom_service_port": port} for name, port in (("a", "15002"), ("b", "15012"))}
    found = influences(host("head", torque(nodes=summaries.nodes(listed))))
    assert [(shown, one.nodes) for shown, one in found.items() if one.nodes] == [
        ("node mom_service_port = 15012", ["b"])
    ]


@pytest.mark.parametrize(
    ("setup", "shown"),
    [
        ({"directives": {"$logevent": ["255", 1], "$wallmult": ["1.0", 2]}}, []),
        ({"directives": {"$job_starter": ["/opt/wrap", 1]}}, ["$job_starter = /opt/wrap"]),
        ({"limits": {"locked memory": 65536}}, ["pbs_mom's limit of 64K on locked memory"]),
    ],
)
def test_a_moms_own(setup, shown):
    assert list(influences(host("node01", torque("node", mom_setup=SETUP | setup)))) == shown
