import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._core import lines


@pytest.mark.parametrize(("text", "left"), [("a\nb\nc\r\nlast", "a\nb\nc"), ("a\r\nb\r\nc\nlast", "a\r\nb\r\nc")])
def test_removing_an_unended_last_line_leaves_no_half_ending(text, left):
    assert lines.edit(text, lambda whole, _: whole[: whole.index("last")]) == left


@pytest.mark.parametrize(
    ("old", "new", "current", "restored"),
    [
        ("a\nb\nc\n", "a\nc\n", "top\na\nc\n", "top\na\nb\nc\n"),
        ("a\nx=1\n", "a\nx=2\n", "x=2\nend\n", "x=1\nend\n"),
        ("a", "a\nb", "a\nb\nc\n", "a\nc\n"),
        ("a\nx=1\n", "a\nx=2\n", "a\nx=3\n", None),
    ],
)
def test_take_back(old, new, current, restored):
    assert lines.take_back(old, new, current) == restored
