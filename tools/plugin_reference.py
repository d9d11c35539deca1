"""Tables of every role's variables, and every module's options and return values."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from .markdown import NOTICE, document, table

Spec = dict[str, Any]

_MARKUP = re.compile(r"\b(RV|[BCEIMOPUV])\(((?:\\.|[^)\\])*)\)")


def page(root: Path) -> str:
    blocks = [NOTICE, "# Reference", "`ansible-doc hpcops.triage.MODULE` adds notes and examples.", "## Roles"]
    for path in sorted(root.glob("roles/*/meta/argument_specs.yml")):
        role = yaml.safe_load(path.read_text("utf-8"))["argument_specs"]["main"]
        blocks += [f"### {path.parts[-3]}", _summary(role), _options("Variable", role)]
    blocks.append("## Modules")
    fragments: set[str] = set()
    for path in sorted(root.glob("plugins/modules/[!_]*.py")):
        texts = _constants(path)
        module, returned = yaml.safe_load(texts["DOCUMENTATION"]), yaml.safe_load(texts.get("RETURN", ""))
        shared = [name.removeprefix("hpcops.triage.") for name in _listed(module.get("extends_documentation_fragment"))]
        fragments.update(shared)
        links = " and ".join(f"[{name}](#{name.replace('.', '')})" for name in shared)
        blocks += [f"### {path.stem}", _summary(module), _options("Option", module)]
        blocks += [links and f"It also takes the shared options {links}.", _returns(returned)]
    blocks.append("## Shared options")
    for name in sorted(fragments):
        file, _, part = name.partition(".")
        text = _constants(root / f"plugins/doc_fragments/{file}.py")[part.upper() or "DOCUMENTATION"]
        blocks += [f"### {name}", _options("Option", yaml.safe_load(text))]
    return document(blocks)


def _constants(path: Path) -> dict[str, str]:
    return {
        ast.unparse(node.targets[0]): node.value.value
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
    }


def _summary(spec: Spec) -> str:
    return _prose(spec["short_description"]) + "."


def _options(heading: str, spec: Spec) -> str:
    rows = [(name, _type(one), _default(one), _meaning(one)) for name, one in _flattened(spec.get("options"))]
    return table((heading, "Type", "Default", "Meaning"), rows) if rows else ""


def _returns(returned: Spec | None) -> str:
    rows = [(name, _type(one), _meaning(one)) for name, one in _flattened(returned)]
    return table(("Returns", "Type", "Meaning"), rows) if rows else ""


def _flattened(entries: Spec | None, prefix: str = "") -> Iterator[tuple[str, Spec]]:
    for name, entry in (entries or {}).items():
        yield f"`{prefix}{name}`", entry
        for key in ("options", "suboptions", "contains"):
            yield from _flattened(entry.get(key), f"{prefix}{name}.")


def _type(entry: Spec) -> str:
    return " of ".join(filter(None, [entry.get("type", "str"), entry.get("elements")]))


def _default(entry: Spec) -> str:
    if entry.get("required"):
        return "required"
    return "" if entry.get("default") in (None, [], {}, "") else _code(entry["default"])


def _meaning(entry: Spec) -> str:
    choices = ", ".join(map(_code, entry.get("choices", ())))
    return _prose(entry["description"]) + (choices and f" Choices: {choices}.")


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def _prose(description: str | list[str]) -> str:
    def plain(match: re.Match[str]) -> str:
        kind, text = match.group(1), re.sub(r"\\(.)", r"\1", match.group(2))
        if kind in ("O", "RV"):
            text = re.sub(r"^[\w.]+#\w+:", "", text)
        return text if kind in "BIU" else f"`{text}`"

    return _MARKUP.sub(plain, " ".join(_listed(description)))


def _listed(value: str | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else value or []
