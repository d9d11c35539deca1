"""A command that the caller gave as a module option."""

from typing import List

from .._core import commands, trust
from .._core.errors import TriageError


def resolve(option: str, argv: List[str], folders: List[str]) -> List[str]:
    try:
        if argv[0].startswith("/"):
            trust.require_protected(argv[0])
        folder, _, name = argv[0].rpartition("/")
        return [commands.find_program(name, [folder] if folder else folders), *argv[1:]]
    except TriageError as error:
        raise type(error)(f"{option}: {error}") from None
