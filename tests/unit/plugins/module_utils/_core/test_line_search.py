import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core import line_search
from ansible_collections.hpcops.triage.plugins.module_utils._core.errors import Unparseable
from ansible_collections.hpcops.triage.plugins.module_utils._core.log_blocks import Block

NEEDLES = ["No space left on device", "tiny", "-e --x caf\u00e9 closed"]
ROUTINE = b"Job Run at request of root, left on device\n" * 8000


def blocks(*lines):
    return [Block("log", ROUTINE + line + ROUTINE, None) for line in lines]


def test_each_block_comes_in_order_with_its_own_lines():
    lines = [f"{number} {needle}\n".encode() for number, needle in enumerate(NEEDLES)]
    given = [*blocks(*lines, b""), Block("log", b"small\n", 1)]
    assert list(line_search.searched(given, NEEDLES)) == list(zip(given, [*lines, b"", b"small\n"]))


def test_the_blocks_before_damage_still_count():
    def damaged():
        yield from blocks(b"tiny 1\n", b"tiny 2\n")
        raise Unparseable("it is damaged")

    found = []
    with pytest.raises(Unparseable):
        for _, lines in line_search.searched(damaged(), NEEDLES):
            found.append(lines)
    assert found == [b"tiny 1\n", b"tiny 2\n"]
