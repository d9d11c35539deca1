"""The logs of the daemons that are started for each job. One that cannot open its log dies, and the job starts anew."""

import os
import re
from typing import Dict, List, Optional

from .._core import files
from .._core.probes import Section
from .._system import needs
from .._system.survey import Survey

_KNOB_OF = {"condor_schedd": "SHADOW_LOG", "condor_startd": "STARTER_LOG"}
_MOST_LOGS = 1024


def inspect(survey: Survey, section: Section, knobs: Dict[str, str], daemons: List[str], account: str) -> None:
    """To keep snapshots small, only the first log that cannot be written is listed."""
    for knob in (_KNOB_OF[daemon] for daemon in daemons if daemon in _KNOB_OF):
        if knobs.get(knob, "").startswith("/"):
            _inspect_one(survey, section, knob, knobs[knob], account)


def _inspect_one(survey: Survey, section: Section, knob: str, path: str, account: str) -> None:
    closed: Optional[str] = survey.attempt({}, lambda: first_closed(knob, path, account), None)
    if closed:
        survey.need(section, knob, closed, needs.LOG, account)


def first_closed(knob: str, path: str, account: str) -> Optional[str]:
    folder, name = os.path.split(path)
    # A starter adds its slot's name. Rotated copies have a further ending, and are not written.
    in_use = re.escape(name) + (r"\.slot\d+(_\d+)?" if knob == "STARTER_LOG" else "")
    logs = [f"{folder}/{one}" for one in sorted(files.names_in(folder)) if re.fullmatch(in_use, one)]
    for log in logs[:_MOST_LOGS]:
        if not needs.inspect(log, needs.LOG, account).get("is_allowed", True):
            return log
    return None
