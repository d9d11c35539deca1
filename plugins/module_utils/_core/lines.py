"""Editing text so that every byte which need not change stays."""

import difflib
from typing import Callable, List, Optional

from .files import lines_of


def edit(text: str, change: Callable[[str, str], str]) -> str:
    r"""Call `change` with text that ends in a newline, and with that newline. A missing one stays missing.

    >>> edit("a\r\nb", lambda text, newline: text + "c" + newline)
    'a\r\nb\r\nc'
    """
    newline = "\r\n" if 2 * text.count("\r\n") > text.count("\n") else "\n"
    if not text or text.endswith("\n"):
        return change(text, newline)
    changed = change(text + newline, newline)
    # Where the last line went, the one before it may end in another way.
    ending = newline if text.endswith("\r") else "\r\n"
    return changed[: -len(ending)] if changed.endswith(ending) else changed[:-1] if changed.endswith("\n") else changed


def appended(text: str, line: str, newline: str) -> str:
    """A blank line comes first where a trailing backslash would swallow the new one."""
    return text + newline * text.rstrip(" \t\r\n").endswith("\\") + line + newline


def take_back(old: str, new: str, current: str) -> Optional[str]:
    r"""Reverse the edit from `old` to `new` in text that has changed since. None if the same lines have.

    >>> take_back("a\n", "a\nb\n", "top\na\nb\nend\n")
    'top\na\nend\n'
    """

    def reverse(text: str, newline: str) -> str:
        before, after = (lines_of(one if not one or one.endswith("\n") else one + newline) for one in (old, new))
        now = lines_of(text)
        moved = {a + n: b + n for a, b, size in _compare(after, now).get_matching_blocks() for n in range(size)}
        for tag, start, end, old_start, old_end in reversed(_compare(after, before).get_opcodes()):
            if tag != "equal":
                # Lines that the edit removed go back after the nearest line that is still there.
                at = (
                    moved[start]
                    if end > start
                    else next((moved[n] + 1 for n in range(start - 1, -1, -1) if n in moved), 0)
                )
                if now[at : at + end - start] != after[start:end]:
                    raise KeyError(start)
                now[at : at + end - start] = before[old_start:old_end]
        return "".join(now)

    try:
        return old if current == new else edit(current, reverse)
    except KeyError:
        return None


def _compare(first: List[str], second: List[str]) -> "difflib.SequenceMatcher[str]":
    return difflib.SequenceMatcher(None, first, second)
