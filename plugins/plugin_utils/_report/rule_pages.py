"""A rule's page from docs/rules, as blocks of text. The pages use only a little of Markdown."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .._rules.catalogue import RULES

FOLDER = Path(__file__).parents[3] / "docs" / "rules"

_BLOCK = re.compile(
    r"""
      ^\#\#\ (?P<heading>.+)
    | (?P<code>^\ {4}.*(?:\n+\ {4}.*)*)
    | (?P<list>^-\ .*(?:\n+-\ .*|\n(?!\#\#\ ).+)*)
    | (?P<paragraph>^.+(?:\n(?!-\ |\#\#\ ).+)*)
    """,
    re.MULTILINE | re.VERBOSE,
)


class Block(NamedTuple):
    kind: str
    # A list's items, or a code block's lines. The others have one.
    parts: list[str]


def read(rule: str) -> list[Block]:
    """Empty for a site's own rule."""
    if not any(rule == known.id for known in RULES):
        return []
    try:
        return list(parse((FOLDER / f"{rule}.md").read_text(encoding="utf-8")))
    except OSError:
        # Some packagers strip a collection's docs.
        return []


def parse(text: str) -> Iterator[Block]:
    """Without the title, and without the reference that ends a page."""
    body = re.sub(r"<!--.*?-->", "", text.partition("\n")[2].partition("\n## Reference")[0], flags=re.DOTALL)
    for match in _BLOCK.finditer(body):
        kind = str(match.lastgroup)
        if kind == "code":
            yield Block(kind, textwrap.dedent(match[kind]).split("\n"))
        else:
            parts = re.split(r"(?m)^- ", match[kind])[1:] if kind == "list" else [match[kind]]
            yield Block(kind, [" ".join(part.split()) for part in parts])
