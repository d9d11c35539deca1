"""What real schedulers wrote, and ways to respace it."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parents[3] / "fixtures"

RESPACINGS = {
    "as-is": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "blank-lines": lambda text: text.replace("\n", "\n\n"),
    "tabs": lambda text: text.replace("\n     ", "\n\t").replace("\n    ", "\n\t"),
}


def text(path):
    return (FIXTURES / "collected" / path).read_text(encoding="utf-8")


def stdout(product, name):
    lines = (FIXTURES / "recordings" / f"{product}.jsonl").read_text(encoding="utf-8").splitlines()
    return next(record["stdout"] for record in map(json.loads, lines) if record["name"] == name)
