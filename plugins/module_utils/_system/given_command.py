"""A command that the caller gave as a module option."""

import os
from typing import List

from .._core import commands, trust
from .._core.errors import TriageError


def resolve(option: str, argv: List[str], folders: List[str]) -> List[str]:
    if not argv or len(argv[0].split()) != 1:
        raise TriageError(f"{option}: must be a list of words, with the program first")
    try:
        if argv[0].startswith("/"):
            trust.require_protected(argv[0])
        folder, name = os.path.split(argv[0])
        return [commands.find_program(name, [folder] if folder else folders), *argv[1:]]
    except TriageError as error:
        raise type(error)(f"{option}: {error}") from None
