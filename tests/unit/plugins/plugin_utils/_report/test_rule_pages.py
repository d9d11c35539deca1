import pytest
from ansible_collections.hpcops.triage.plugins.plugin_utils._report import rule_pages
from ansible_collections.hpcops.triage.plugins.plugin_utils._rules.catalogue import RULES

PAGE = """# some-rule

What it finds.

## Symptom

One line
and another.

    first
      second

    third

- An item
  that wraps.
- Another.

## Reference

- Left out.
"""


def test_blocks():
    assert list(rule_pages.parse(PAGE)) == [
        ("paragraph", ["What it finds."]),
        ("heading", ["Symptom"]),
        ("paragraph", ["One line and another."]),
        ("code", ["first", "  second", "", "third"]),
        ("list", ["An item that wraps.", "Another."]),
    ]


def test_every_rule_has_a_page_that_opens_with_a_line():
    assert [rule.id for rule in RULES if [block.kind for block in rule_pages.read(rule.id)[:1]] != ["paragraph"]] == []


@pytest.mark.parametrize("rule", ["site-own-rule", "../report"])
def test_other_ids_have_no_page(rule):
    assert rule_pages.read(rule) == []
