"""Files that every user's commands and jobs need: the host's own, and the scheduler's lesser programs."""

from typing import Dict, Iterable, List

from .._core import files
from .._core.probes import Section
from . import daemon_needs, needs
from .survey import Survey

_FILES = {
    **dict.fromkeys(("/dev/null", "/dev/ptmx"), needs.LOG),
    **dict.fromkeys(("/dev/zero", "/dev/urandom", "/etc/passwd", "/etc/group", "/etc/hosts"), needs.FILE),
    **dict.fromkeys(("/etc/nsswitch.conf", "/etc/resolv.conf", "/etc/ld.so.cache"), needs.FILE),
    **dict.fromkeys(("/bin/sh", "/bin/bash", "/usr/bin/env"), needs.PROGRAM),
}
_OF_JOBS = {"/dev/shm": needs.FOLDER}


def inspect(survey: Survey, section: Section, needs_tmp: bool = True) -> None:
    if needs_tmp:
        survey.need(section, "/tmp", "/tmp", needs.FOLDER)
    _need_if_closed(survey, section, {**_FILES, **_OF_JOBS} if "node" in section["roles"] else _FILES)


def programs(survey: Survey, section: Section, folder: str, names: Iterable[str], optional: Iterable[str] = ()) -> None:
    """Packages leave some out, so one that is missing does not count.

    A site may keep the `optional` ones for root. They count only where nobody at all can run them.
    """
    _need_if_closed(survey, section, {f"{folder}/{name}": needs.PROGRAM for name in names})
    paths = [f"{folder}/{name}" for name in optional]
    broken: List[str] = survey.attempt({}, lambda: list(filter(_is_no_program, paths)), [])
    for path in broken:
        daemon_needs.optional_program(survey, section, path, path, "what some jobs need")


def companion(survey: Survey, section: Section, present: str, path: str, supplies: str) -> None:
    """A program that every package ships together with the one at `present`."""
    if survey.attempt({}, lambda: files.exists(present) and not files.exists(path), False):
        daemon_needs.optional_program(survey, section, path, path, supplies)


def _is_no_program(path: str) -> bool:
    status = files.status(path)
    return bool(status and status.st_mode & 0o777 and not status.st_mode & 0o111)


def _need_if_closed(survey: Survey, section: Section, kinds: Dict[str, str]) -> None:
    """To keep snapshots small, they are listed only where users cannot use them."""
    closed: List[str] = survey.attempt({}, lambda: [path for path in kinds if needs.is_closed(path, kinds[path])], [])
    for path in closed:
        survey.need(section, path, path, kinds[path])
