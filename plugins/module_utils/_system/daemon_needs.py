"""Needs with a part to play: a daemon's own program and store, where jobs run from, what only some jobs use."""

import os
from typing import Any, Dict, Iterable, List

from .._core import files
from .._core.probes import Section
from . import needs
from .survey import Survey


def dead_daemons(section: Section) -> List[str]:
    return [name for name in section.get("expected", ()) if name not in section.get("daemons", ())]


def programs(survey: Survey, section: Section, folders: Iterable[str], usual: str = "") -> None:
    """Look for each dead daemon's program. `usual` is where it must be; without that, none counts as missing."""
    places = [place for folder in folders for place in (folder, f"{os.path.dirname(folder)}/sbin")]
    for daemon in dead_daemons(section):
        paths = [f"{place}/{daemon}" for place in dict.fromkeys(filter(None, [usual, *places]))]
        path = _first_there(survey, paths) or (usual and paths[0])
        if path:
            program(survey, section, daemon, path)


def program(survey: Survey, section: Section, daemon: str, path: str, setting: str = "") -> None:
    """A program without which the daemon does not start. Without `setting`, it is the daemon itself."""
    _need(survey, section, setting or f"the program {daemon}", path, needs.PROGRAM, "root", daemon=daemon)


def store(survey: Survey, section: Section, daemon: str, setting: str, path: str, account: str = "root") -> None:
    """A folder that the daemon dies without, such as that of its database."""
    _need(survey, section, setting, path, needs.FOLDER, account, daemon=daemon)


def run_folder(survey: Survey, section: Section, setting: str, path: str, account: str = "root") -> None:
    """A folder from which jobs' programs or scripts are executed."""
    _need(survey, section, setting, path, needs.FOLDER, account, runs_programs=True)


def optional_program(survey: Survey, section: Section, setting: str, path: str, supplies: str, **more: bool) -> None:
    """A program that the configuration names, and that only some jobs need. `supplies` says what it is for.

    With `is_minor`, many sites do without it.
    """
    _need(survey, section, setting, path, needs.PROGRAM, "root", supplies=supplies, **more)


def own_file(survey: Survey, section: Section, setting: str, path: str, account: str, **part: str) -> None:
    """A file that a daemon writes. `part` names the `daemon` that dies without it, or says what it `supplies`."""
    _need(survey, section, setting, path, needs.LOG, account, **part)


def _first_there(survey: Survey, paths: List[str]) -> str:
    return survey.attempt({}, lambda: next(filter(files.may_exist, paths), ""), paths[0] if paths else "")


def _need(survey: Survey, section: Section, setting: str, path: str, kind: str, account: str, **more: Any) -> None:
    def inspect() -> Dict[str, Any]:
        return dict(needs.inspect(path, kind, account), **more)

    survey.probes.start(section.setdefault("needs", {}), setting, inspect, survey.stall_seconds)
