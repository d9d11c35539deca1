"""The files of a report, on the controller."""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

from ...module_utils._core.errors import TriageError

SCHEMA = 1


def write(folder: Path, name: str, text: str) -> None:
    """Readable by its owner only, and never through a link that someone put in its place."""
    try:
        with tempfile.NamedTemporaryFile(
            "w", encoding="utf-8", errors="replace", dir=folder, prefix=f".{name}.", delete=False
        ) as stream:
            try:
                stream.write(text)
                stream.flush()
                os.replace(stream.name, folder / name)
            except OSError:
                os.unlink(stream.name)
                raise
    except OSError as error:
        raise TriageError(f"Could not write {folder / name}: {error.strerror}") from None


def as_json(document: dict[str, Any]) -> str:
    """One line for each host and finding: quick to write, and still fit for grep and diff."""

    def part(value: Any) -> str:
        if isinstance(value, dict) and value:
            return (
                "{\n" + ",\n".join(f"  {json.dumps(key)}: {json.dumps(item)}" for key, item in value.items()) + "\n }"
            )
        if isinstance(value, list) and value:
            return "[\n" + ",\n".join(f"  {json.dumps(item)}" for item in value) + "\n ]"
        return json.dumps(value)

    return "{\n" + ",\n".join(f" {json.dumps(key)}: {part(value)}" for key, value in document.items()) + "\n}\n"


def parse(name: str, text: str, required: str) -> dict[str, Any]:
    """A stored report or set of snapshots. `required` is a key that tells which."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise TriageError(f"{name} is not JSON: {error}") from None
    schema = document.get("schema") if isinstance(document, dict) else None
    if isinstance(schema, int) and schema > SCHEMA:
        raise TriageError(f"{name} has schema {schema}, and this release reads up to {SCHEMA}. Upgrade hpcops.triage.")
    if schema != SCHEMA or required not in document:
        raise TriageError(f"{name} was not written by hpcops.triage as a file with {required}")
    return dict(document)
