"""Files that every user's commands and jobs need: the host's own, and the scheduler's lesser programs."""

from typing import Dict, Iterable, List

from .._core.probes import Section
from . import needs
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


def programs(survey: Survey, section: Section, folder: str, names: Iterable[str]) -> None:
    """Packages leave some out, so one that is missing does not count."""
    _need_if_closed(survey, section, {f"{folder}/{name}": needs.PROGRAM for name in names})


def _need_if_closed(survey: Survey, section: Section, kinds: Dict[str, str]) -> None:
    """To keep snapshots small, they are listed only where users cannot use them."""
    closed: List[str] = survey.attempt({}, lambda: [path for path in kinds if needs.is_closed(path, kinds[path])], [])
    for path in closed:
        survey.need(section, path, path, kinds[path])
