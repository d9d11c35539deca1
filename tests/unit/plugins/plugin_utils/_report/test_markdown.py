import re

from ansible_collections.hpcops.triage.plugins.plugin_utils._report import markdown
from ansible_collections.hpcops.triage.plugins.plugin_utils._report.outline import Outline, printable
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tests.unit.plugins.plugin_utils._report import reports

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"`*_[]()<>!#&|~\\@$:.-a1 \n", "``", "www.", "://", "<b>", "&lt;"]
markup = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


def render(report):
    return markdown.render(Outline(report))


def inline(text):
    return [child for token in PARSER.parse(text) for child in token.children or ()]


def test_the_lab_fits_a_ticket():
    text = render(reports.lab())
    assert text.count("\n") < 100
    assert "## Critical: No name server answers" in text
    assert "  - Leads to: Every HTCondor command is slow to start" in text
    assert "`tcp_timeout: 6 -> 320` (safe)" in text
    assert "\n    ansible-playbook -i INVENTORY hpcops.triage.remediate" in text


def test_hundreds_of_causes_fit_a_ticket():
    text = render(reports.each_its_own(800, 800))
    assert len(text) < 10_000
    assert "782 more, in report.html" in text


def test_hostile_text_adds_no_markup():
    text = render(reports.with_hostile_text())
    harmless = render(reports.with_hostile_text("harmless"))
    assert [token.type for token in PARSER.parse(text)] == [token.type for token in PARSER.parse(harmless)]
    assert {child.type for child in inline(text)} == {"text", "code_inline"}
    assert not any(re.search(r"[@#{<]|www\.", child.content) for child in inline(text) if child.type == "text")
    assert all(line.isprintable() for line in text.split("\n"))


@settings(deadline=None)
@given(markup)
def test_prose_loses_nothing_and_marks_nothing_up(text):
    children = inline(f"Why: {markdown.prose(text)}")
    assert {child.type for child in children} <= {"text", "code_inline"}
    assert re.sub(r"[\s`]", "", "".join(child.content for child in children)) == re.sub(r"[\s`]", "", f"Why:{text}")


@settings(deadline=None)
@given(markup)
def test_code_holds_any_text(text):
    _, span = inline(f"Seen: {markdown.code(text)}")
    assert (span.type, span.content.strip()) == ("code_inline", printable(text).strip())
