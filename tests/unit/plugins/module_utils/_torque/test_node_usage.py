import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core.errors import Unparseable
from ansible_collections.hpcops.triage.plugins.module_utils._torque import node_usage

from tests.unit.plugins.module_utils import recorded


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("6.0.2.running.txt", (True, 0, {"0.head": 21, "1.head": 1})),
        ("6.1.3.running.json", (False, 2, {"3.head": 4, "4.head": 2, "5[1].head": 1, "6.head": 3})),
        ("6.1.3.idle.json", (False, 2, {})),
        ("6.1.3.no_gpus_in_layout.json", (False, 0, {})),
    ],
)
def test_both_formats(name, expected):
    assert node_usage.parse(recorded.text(f"torque/node_usage.{name}")) == expected


@pytest.mark.parametrize("text", ["", '{"node":{"socket"', "7", "[]", "{}", "[" * 100000], ids=lambda text: text[:20])
def test_what_is_no_layout_does_not_pass_for_a_node_without_gpus(text):
    with pytest.raises(Unparseable):
        node_usage.parse(text)
