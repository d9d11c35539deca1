import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import hosts_change


@pytest.mark.parametrize(
    ("text", "address", "edited"),
    [
        ("192.0.2.1\thead other # c\n", "192.0.2.1", "192.0.2.1\thead.org head other # c\n"),
        ("192.0.2.1 HEAD head.org\r\n", "192.0.2.1", "192.0.2.1 head.org HEAD\r\n"),
        ("192.0.2.9\fhead\vhead2 head\n", "192.0.2.1", "192.0.2.9\fhead2\n192.0.2.1 head.org head\n"),
        ("127.0.0.1 localhost head\n", "127.0.0.1", "127.0.0.1 localhost\n127.0.0.1 head.org head\n"),
        ("192.0.2.1 head\n2001:DB8:0::1 head", "2001:db8::1", "192.0.2.1 head\n2001:DB8:0::1 head.org head"),
    ],
)
def test_giving_names_an_address(text, address, edited):
    assert hosts_change.with_names(text, address, ["head.org", "head"], True) == edited


def test_removal_can_be_limited_to_one_address():
    text = "192.0.2.1 head # old\n192.0.2.2 head\n"
    assert hosts_change.with_names(text, "192.0.2.1", ["head"], False) == "# old\n192.0.2.2 head\n"
