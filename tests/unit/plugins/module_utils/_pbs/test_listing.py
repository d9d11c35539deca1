import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._pbs import listing, summaries

from tests.unit.plugins.module_utils import recorded


@pytest.fixture(params=list(recorded.RESPACINGS))
def output(request):
    return lambda product, name: recorded.RESPACINGS[request.param](recorded.stdout(product, name))


@pytest.mark.parametrize(
    ("product", "name", "version"),
    [("torque", "list_server.fresh", "6.1.3"), ("openpbs", "fresh_list_server", "23.06.06")],
)
def test_a_listed_server(output, product, name, version):
    server = listing.parse_list(output(product, name))["server", "head"]
    assert server["pbs_version"] == version
    assert server == listing.parse_list(recorded.stdout(product, name))["server", "head"]


def test_a_wrapped_list_is_joined(output):
    users = listing.parse_list(output("torque", "wrap.list_value.list"))["queue", "batch"]["acl_users"]
    assert len(users) > 80 and all(user.isalnum() for user in users.replace("_", "").split(","))


def test_a_printed_server(output):
    printed = listing.parse_print(output("torque", "print_server.fresh"))
    assert (printed["server", ""]["tcp_timeout"], printed["queue", "batch"]["queue_type"]) == ("300", "Execution")


@pytest.mark.parametrize(
    ("product", "name", "troubled"), [("torque", "idle.pbsnodes_a", []), ("openpbs", "pbsnodes_offline_av", ["node01"])]
)
def test_nodes(output, product, name, troubled):
    summary = summaries.nodes(listing.parse_nodes(output(product, name)))
    assert (summary["count"], list(summary["troubled"])) == (1, troubled)


def test_very_long_lists_and_lines():
    assert len(listing.parse_blocks("Server s\n a = x,\n" + "\tnode,\n" * 50000)[0][1]["a"]) == 250002
    assert listing.parse_print(f"set server a = x{' ' * 200000}y")["server", ""]["a"].endswith("y")


def test_an_absurd_count_is_still_a_number():
    assert summaries.jobs_in_state({"state_count": "Queued:" + "9" * 5000}, "Queued") > 0


def test_credentials_are_left_out():
    assert summaries.settings({"cred_renew_tool": "x", "tcp_timeout": "6"}) == {"tcp_timeout": "6"}


def test_tabs_between_words():
    wanted = {("queue", "q"): {"started": "False"}}
    assert listing.parse_print("set\tqueue\tq\tstarted\t=\tFalse\n") == wanted
    assert listing.parse_list("Queue\tq\n\tstarted\t=\tFalse\n") == wanted
