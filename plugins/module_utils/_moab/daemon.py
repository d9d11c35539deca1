"""The running Moab. All of this follows its manual: no real Moab has confirmed it."""

import re
from typing import Dict

from .._core import commands
from .locate import Install


def run(install: Install, name: str, *arguments: str) -> commands.Result:
    return commands.run([commands.find_program(name, install.folders), *arguments], install.env())


def version(install: Install) -> str:
    result = run(install, "showq", "--version")
    match = re.search(r"(?i)(?:moab|maui|version)\D*(\d+\.\d[\w.]*)", result.stdout + result.stderr)
    return match.group(1) if match else ""


def loaded_timeouts(install: Install) -> Dict[str, int]:
    return parse_timeouts(run(install, "mdiag", "-R", "-v").checked())


def parse_timeouts(text: str) -> Dict[str, int]:
    r"""Seconds, for each resource manager.

    >>> parse_timeouts("RM[base]  State: Active  Type: PBS\n  Timeout:  30000.00 ms\n")
    {'base': 30}
    """
    parts = re.split(r"(?m)^RM\[([^\]]+)\]", text)
    found = {name: re.search(r"Timeout:\s*(\d{1,12})[.\d]* ms", body) for name, body in zip(parts[1::2], parts[2::2])}
    return {name: int(match.group(1)) // 1000 for name, match in found.items() if match}
