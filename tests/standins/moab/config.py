"""Reads moab.cfg. Where the manual is silent, it does what Maui's parser does."""

import os
import re

HOME = "opt/moab"
PATH = HOME + "/etc/moab.cfg"
DEFAULT_TIMEOUT = 30
STATEMENT = re.compile(r"([A-Za-z][A-Za-z0-9_]*)(?:\[([^\]]*)\])?\s+(\S.*)")
DURATION = re.compile(r"\d+(:\d+){0,3}")


def statements(path, seen=()):
    """Yield (line number, text) with comments dropped and continuations joined, then those of included files."""
    with open(path, errors="surrogateescape") as stream:
        lines = stream.read().splitlines()
    includes, pending = [], ""
    for number, line in enumerate(lines, 1):
        words = line.split()
        if len(words) > 1 and words[0] in ("#INCLUDE", "include"):
            includes.append(os.path.join(os.path.dirname(path), words[1]))
            continue
        text = (pending + line.partition("#")[0]).strip()
        pending = text[:-1] + " " if text.endswith("\\") else ""
        if text and not pending:
            yield number, text
    for include in includes:
        if os.path.isfile(include) and include not in (path, *seen):
            yield from statements(include, (path, *seen))


def _attributes(text):
    return dict(word.partition("=")[::2] for word in text.split())


def seconds(text):
    return sum(int(field) * unit for field, unit in zip(reversed(text.split(":")), (1, 60, 3600, 86400)))


def is_valid(text):
    match = STATEMENT.fullmatch(text)
    if not match:
        return False
    name, _, value = match.groups()
    if name == "RMCFG":
        return bool(DURATION.fullmatch(_attributes(value).get("TIMEOUT", "0")))
    return name != "RMPOLLINTERVAL" or all(DURATION.fullmatch(part.strip()) for part in value.split(","))


def managers(host):
    """{name: attributes}. Lines merge and the last value wins."""
    found = {}
    for _, text in statements(host.path(PATH)):
        match = STATEMENT.fullmatch(text)
        if match and match.group(1) == "RMCFG" and match.group(2):
            attributes = _attributes(match.group(3))
            if not is_valid(text):
                del attributes["TIMEOUT"]
            found.setdefault(match.group(2), {}).update(attributes)
    return found
