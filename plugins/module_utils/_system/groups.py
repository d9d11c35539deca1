"""Groups, as other programs list them. Python's own call for that stops every thread until the directory answers."""

import functools
from typing import Dict, List

from .._core import commands


@functools.lru_cache(maxsize=None)
def ids_of(user: str) -> List[int]:
    """The primary group comes first."""
    listed = commands.run([commands.find_program("id"), "-G", "--", user]).stdout
    return [int(word) for word in listed.split() if word.isdecimal()]


def with_members(gids: List[int]) -> Dict[str, int]:
    """By name, those of these groups that exist and list a member."""
    listed = commands.run([commands.find_program("getent"), "group", *map(str, gids)]).stdout if gids else ""
    rows = (line.split(":") for line in listed.splitlines())
    return {row[0][:32]: int(row[2]) for row in rows if len(row) == 4 and row[3] and row[2].isdecimal()}
