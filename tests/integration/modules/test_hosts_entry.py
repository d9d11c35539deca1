from tests.integration.modules.harness import ok, refusal


def test_a_name_moves_off_loopback_and_resolves(host):
    host.write("/etc/hosts", "127.0.0.1 localhost head\n127.0.1.1\thead other # installer\n2001:db8::1 head\n")
    ok(host.module("hosts_entry", {"address": "192.0.2.10", "names": ["head.example.org", "head"]}))
    assert host.read("/etc/hosts") == (
        "127.0.0.1 localhost\n127.0.1.1\tother # installer\n2001:db8::1 head\n192.0.2.10 head.example.org head\n"
    )
    assert host.run("getent ahostsv4 head").stdout.split()[:3] == ["192.0.2.10", "STREAM", "head.example.org"]


def test_bad_input_is_named_and_changes_nothing(host):
    original = host.read("/etc/hosts")
    for option, value in [
        ("address", None),
        ("address", "192.0.2.1\n192.0.2.2 evil"),
        ("names", ["a\n192.0.2.2 evil"]),
        ("names", ["$(reboot);'"]),
        ("names", ["LOCALHOST"]),
        ("path", "hosts"),
    ]:
        args = {"address": "192.0.2.20", "names": ["login"], option: value}
        assert refusal(host.module("hosts_entry", args)).startswith(f"{option}: ")
    assert host.read("/etc/hosts") == original
