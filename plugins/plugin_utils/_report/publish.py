"""Write a report in every format."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from . import markdown, page, stored, terminal
from .outline import Outline


def publish(report: dict[str, Any], collected: dict[str, Any], options: Mapping[str, Any]) -> str:
    """Returns the terminal summary."""
    folder = Path(options["scheduler_audit_report_dir"])
    outline = Outline(report)
    stored.write(folder, "snapshots.json", stored.as_json(collected))
    stored.write(folder, "report.json", stored.as_json(report))
    stored.write(folder, "report.html", page.render(outline))
    stored.write(folder, "report.md", markdown.render(outline))
    return terminal.render(outline, str(folder))
