import json

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core.log_blocks import Block
from ansible_collections.hpcops.triage.plugins.module_utils._gridengine.cycles import Cycles

from tests.unit.plugins.module_utils import recorded

MESSAGES = recorded.text("gridengine/messages-PROFILE-slow.txt")


def cycles(text, since=0):
    reader = Cycles(since)
    reader.feed(Block("messages", text.encode(), 1), b"")
    return reader.result()["cycles"]


@pytest.mark.parametrize("respace", ["as-is", "crlf", "blank-lines"])
def test_the_newest_cycle_comes_first_with_its_own_stages(respace):
    found = cycles(recorded.RESPACINGS[respace](MESSAGES))
    assert [(cycle["wall"], cycle["cpu"], len(cycle["stages"])) for cycle in found] == [
        (1.57, 0.04, 3),
        (1.48, 0.04, 0),
    ]


def test_old_cycles_are_left_out_and_twenty_are_kept():
    assert cycles(MESSAGES, since=2**32) == []
    assert len(cycles(MESSAGES * 30)) == 20


def test_an_endless_number_does_not_spoil_the_json():
    assert "Infinity" not in json.dumps(cycles(MESSAGES.replace("in 1.570", f"in {'9' * 400}.0")))
