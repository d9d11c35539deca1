import pytest
from ansible_collections.hpcops.triage.plugins.plugin_utils._rules.addressing import entry_fix

from tests.snapshots import (
    DENIED,
    TIMEOUT,
    answer,
    cluster,
    gridengine,
    host,
    htcondor,
    interface,
    nodes,
    openpbs,
    torque,
)

OWN, OTHER = interface("10.0.0.5"), interface("192.168.0.5", name="ib0")
LEASED, DOCKER = interface("10.0.0.6", static=False), interface("172.17.0.1", name="docker0")
ASK = "set scheduler_remediate_network"


def stalled(*sections, name="node01", **system):
    return host(name, *sections, **{"address": "10.0.0.5", "lookups": {name: TIMEOUT}, **system})


def entry(about, *others, on="it", network=None):
    """The line to be written, or the reason why there is none."""
    hosts = cluster(it=about, network=network, **{f"other{number}": one for number, one in enumerate(others)})
    fix = entry_fix(hosts, hosts.hosts[on], hosts.hosts["it"], "own-name", "safe", "")
    return fix if isinstance(fix, str) else " ".join([fix.args["address"], *fix.args["names"]])


@pytest.mark.parametrize(
    ("addresses", "network", "expected"),
    [
        ([OWN], None, "10.0.0.5"),
        ([OWN, interface("2001:db8::5", static=False, prefix=64)], None, "10.0.0.5"),
        ([OWN, OTHER], "192.168.0.0/24", "192.168.0.5"),
        ([OWN, interface("2001:db8::5", prefix=64)], "2001:db8::/32", "2001:db8::5"),
    ],
)
def test_the_address(addresses, network, expected):
    assert entry(stalled(addresses=addresses), network=network) == f"{expected} node01.example.org node01"


@pytest.mark.parametrize(
    ("system", "network", "words"),
    [
        ({"addresses": [OWN, OTHER]}, None, ["10.0.0.5 and 192.168.0.5", ASK]),
        ({"addresses": [OWN, interface("10.0.0.9")]}, "10.0.0.0/24", ["2 static in 10.0.0.0/24", ASK]),
        ({"addresses": [OWN]}, "192.168.0.0/24", ["0 static in"]),
        ({"addresses": [LEASED, DOCKER]}, None, ["10.0.0.6 and 172.17.0.1", ASK]),
        ({"addresses": [LEASED]}, "10.0.0.0/24", ["leased"]),
        ({"addresses": []}, None, ["no address but loopback"]),
        ({"addresses": DENIED}, None, ["could not be read"]),
        (
            {"addresses": [LEASED, OTHER], "lookups": {"node01": answer("10.0.0.6", seconds=5)}},
            None,
            ["now resolves", ASK],
        ),
        ({"resolver": {"sources": ["dns", "files"]}}, None, ["files before dns"]),
        ({"resolver": {"sources": ["dns"]}}, None, ["files before dns"]),
        ({"resolver": DENIED}, None, ["could not be read"]),
        ({"resolver": {"search": []}}, None, ["nothing shows the full name"]),
        ({"resolver": {"search": ["a.org", "b.org"]}}, None, ["node01.a.org and node01.b.org"]),
        ({"name": "localhost.localdomain"}, None, ["not a name"]),
        ({"name": "node01\n10.0.0.1 head"}, None, ["not a name"]),
    ],
)
def test_nothing_is_guessed(system, network, words):
    reason = entry(stalled(**system), network=network)
    assert [word for word in words if word not in reason] == []


def test_another_host_gets_the_address_on_the_network_that_they_share():
    asker = host("login", addresses=[interface("192.168.0.9"), DOCKER])
    about = stalled(addresses=[OWN, OTHER, DOCKER])
    assert entry(about, asker, on="other0") == "192.168.0.5 node01.example.org node01"


def listing(*names):
    return {"names": list(names)}


def resolving(address, canonical):
    return host("login", lookups={"node01": answer(address, canonical=canonical)})


@pytest.mark.parametrize(
    ("about", "others", "names"),
    [
        (stalled(gridengine("node")), [host("head", gridengine(hosts=listing("node01.hpc")))], "node01.hpc node01"),
        (stalled(gridengine("node")), [host("head", gridengine(hosts=listing("node01")))], "node01"),
        (stalled(openpbs("node")), [host("head", openpbs(nodes=nodes("node01")))], "node01"),
        (stalled(torque("node")), [host("head", torque(nodes=nodes("node01")))], "node01.example.org node01"),
        (
            stalled(htcondor("node")),
            [host("head", htcondor(server=listing("node01", "node01.hpc")))],
            "node01.hpc node01",
        ),
        (
            stalled(torque("node")),
            [host("head", torque(nodes=nodes("node01.hpc"))), resolving("10.0.0.5", "node01.dns")],
            "node01.hpc node01",
        ),
        (stalled(), [resolving("10.0.0.5", "node01.dns")], "node01.dns node01"),
        (stalled(), [resolving("10.2.0.5", "node01.another.cluster")], "node01.example.org node01"),
        (stalled(lookups={"node01": answer("127.0.1.1", canonical="node01.hpc")}), [], "node01.hpc node01"),
        (
            stalled(lookups={"node01": answer("127.0.0.1", canonical="localhost.localdomain")}),
            [],
            "node01.example.org node01",
        ),
        (stalled(name="node01.hpc"), [], "node01.hpc"),
        (stalled(name="Node01"), [], "node01.example.org Node01"),
    ],
)
def test_the_full_name(about, others, names):
    assert entry(about, *others) == f"10.0.0.5 {names}"


@pytest.mark.parametrize(("written", "names"), [("head.hpc", "head.hpc head"), ("head", "head")])
def test_a_qmaster_that_cannot_be_asked_keeps_the_name_in_act_qmaster(written, names):
    section = gridengine(servers=[written], server=TIMEOUT, hosts=TIMEOUT)
    assert entry(stalled(section, name="head", lookups={"head": TIMEOUT, written: TIMEOUT})) == f"10.0.0.5 {names}"


def test_two_recorded_names_give_no_entry():
    server = host("head", gridengine(hosts=listing("node01.a", "node01.b")))
    assert "may be known as node01.a and node01.b" in entry(stalled(gridengine("node")), server)
