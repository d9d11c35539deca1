import pytest

from tests.integration.modules import harness
from tests.integration.modules.harness import JOURNAL, entries, ok, qmgr, refusal, undo

QUEUE = {"torque": "batch", "openpbs": "workq"}
both = pytest.mark.parametrize("product", QUEUE)


@pytest.fixture
def call(host, product):
    harness.install(host, product, "--role", "server")

    def run(kind, *, prefix=(), user="root", **args):
        name = {"queue": QUEUE[product], "node": "node01"}.get(kind)
        return host.module("pbs_qmgr", {"object": kind, "name": name, **args}, prefix=prefix, user=user)

    return run


@both
def test_other_spellings_are_no_change(call):
    users = [f"researcher{number:02}" for number in range(20)]
    limits = {"resources_max.walltime": 300, "resources_max.mem": "1G", "started": "no", "kill_delay": "00:01:00"}
    assert ok(call("queue", attributes={**limits, "acl_users": users}))["after"] == {
        "resources_max.walltime": "00:05:00",
        "resources_max.mem": "1gb",
        "started": "False",
        "kill_delay": "60",
        "acl_users": ",".join(users),
    }
    limits = {"resources_max.walltime": "00:05:00", "resources_max.mem": "1024mb", "started": "f", "kill_delay": 60}
    assert not ok(call("queue", attributes={**limits, "acl_users": users[::-1]}))["changed"]


@pytest.mark.parametrize("product", ["openpbs"])
def test_an_acl_is_filled_before_it_is_switched_on_and_edited_by_item(call, product):
    start = f"qmgr -c 'set queue {QUEUE[product]} acl_user"
    first = ok(call("queue", attributes={"acl_user_enable": True}, add={"acl_users": ["bob", "carol"]}))
    assert first["commands"] == [f"""{start}s = "bob,carol"'""", f"{start}_enable = True'"]
    edit = {"add": {"acl_users": ["alice", "bob"]}, "remove": {"acl_users": ["carol", "nobody"]}}
    assert ok(call("queue", **edit))["commands"] == [f"{start}s += alice'", f"{start}s -= carol'"]
    assert not ok(call("queue", **edit))["changed"]


@pytest.mark.parametrize("product", ["torque"])
def test_a_rejected_item_costs_no_other_its_place(host, call, product):
    qmgr(host, product, "set server operators = old@head")
    original = qmgr(host, product, "print server")
    message = refusal(call("server", attributes={"max_running": 9, "operators": ["new@head", "no-host"]}))
    assert message.endswith("What had been changed was put back.")
    assert qmgr(host, product, "print server") == original
    assert "qmgr -c 'set server operators -= old@head'" not in host.standin(product, "calls")


@pytest.mark.parametrize("product", ["torque"])
@pytest.mark.parametrize("resumed", [True, False])
def test_killed_halfway_through_an_acl(host, call, product, resumed):
    qmgr(host, product, "set queue batch acl_users = old")
    args = {"attributes": {"acl_users": ["new"]}, **JOURNAL}
    assert "died" in refusal(call("queue", prefix=harness.killed_after_running("qmgr -c set"), **args))
    if resumed:
        assert ok(call("queue", **args))["after"] == {"acl_users": "new"}
    assert len(entries(host)) == 1
    assert undo(host)["after"] == {"acl_users": "old"}


@both
def test_text_is_stored_as_text_or_refused(host, call, product):
    for text in ['a"; set server max_running = 1', "it's $(touch /tmp/ran), `id` # x"]:
        assert ok(call("server", attributes={"comment": text}))["after"] == {"comment": text}
    for text in ["a\nset server max_running = 1", "'\", max_running = 1"]:
        assert refusal(call("server", attributes={"comment": text})).startswith("attributes.comment: ")
    assert "\tmax_running" not in qmgr(host, product, "list server").replace("    ", "\t")
    assert not host.exists("/tmp/ran")


@both
def test_bad_input_changes_nothing_and_names_no_host(host, call, product):
    original = qmgr(host, product, "print server")
    assert refusal(call("server", attributes={"max_running": 1, "shceduling": True})).startswith("attributes: ")
    assert refusal(call("server", attributes={"scheduling": "maybe"})).startswith("attributes.scheduling: ")
    assert refusal(call("queue", name="a@elsewhere", attributes={"enabled": True})).startswith("name: ")
    assert "Nothing was changed" in refusal(call("queue", attributes={"max_running": "many"}))
    assert qmgr(host, product, "print server") == original
    assert all(" -n " in line for line in host.standin(product, "calls").splitlines() if "shceduling" in line)


@both
def test_a_node_goes_offline_and_back(call):
    assert ok(call("node", attributes={"state": "offline"}))["after"] == {"state": "offline"}
    assert ok(call("node", attributes={"state": "free"}))["before"] == {"state": "offline"}


@pytest.mark.parametrize("product", ["torque"])
def test_unsets_that_torque_ignores_give_the_stock_value(host, call, product):
    qmgr(host, product, "set server node_check_rate = 5, tcp_incoming_timeout = 7, tcp_timeout = 6")
    unset = dict.fromkeys(["node_check_rate", "tcp_incoming_timeout", "tcp_timeout"])
    result = ok(call("server", attributes=unset))
    assert result["after"] == unset | {"node_check_rate": "150"}
    assert "qmgr -c 'set server tcp_incoming_timeout = 600'" in result["commands"]
    assert not ok(call("server", attributes=unset))["changed"]


@pytest.mark.parametrize("product", ["openpbs"])
def test_limits_site_resources_and_the_scheduler(host, call, product):
    qmgr(host, product, 'set queue workq max_run = "[u:alice=5],[u:bob=1]"', "create resource bigmem type=boolean")
    result = ok(call("queue", attributes={"max_run_res.mem": "[u:bob=4gb]"}, add={"max_run": "[u:alice=7]"}))
    assert result["after"] == {"max_run_res.mem": "[u:bob=4gb]", "max_run": "[u:alice=7],[u:bob=1]"}
    assert ok(call("node", attributes={"resources_available.bigmem": True}))["changed"]
    assert ok(call("sched", attributes={"log_events": 4095}))["before"] == {"log_events": "767"}
    assert ok(call("sched", attributes={"log_events": None}))["after"] == {"log_events": "767"}


@pytest.mark.parametrize("product", ["openpbs"])
def test_a_set_that_exits_non_zero_but_applies_is_a_success(host, call, product):
    qmgr(host, product, "create queue route queue_type=Route")
    assert "execution queues" in refusal(call("queue", name="route", attributes={"kill_delay": 2}))
    assert host.run([harness.QMGR[product], "-c", "set queue route kill_delay = 2"], check=False).returncode == 178
    assert ok(call("queue", name="route", attributes={"priority": 3}))["after"] == {"Priority": "3"}


@both
def test_a_non_manager_and_a_frozen_or_dead_server_get_clear_errors(host, call, product):
    args = {"attributes": {"max_running": 9}}
    assert "Run as a manager" in refusal(call("server", user="alice", **args))
    host.run(["kill", "-STOP", harness.pid_of(host, "pbs_server(.bin)?")])
    assert "answer from" in refusal(call("server", timeout=1, **args))
    assert not harness.pid_of(host, "qmgr")
    host.standin(product, "stop")
    assert "connect to server" in refusal(call("server", **args))
