"""What the running Maui or Moab says of itself and of waiting jobs. Only Maui has confirmed these formats."""

import collections
import itertools
import re
from typing import Any, Dict, List, Tuple

from .daemon import run
from .locate import Install

_MAX_ASKED, _MAX_LINES, _MAX_TEXT, _MAX_RESERVATIONS = 16, 12, 300, 20
_WAITING = re.compile(
    r"(?m)^(\S+?)\*? +(\S+) +(Idle|Deferred|BatchHold|SystemHold|Blocked|NotQueued) +(\d{1,9}) +(\S+)"
)
_REASON = re.compile(
    r"job is deferred|Holds:|job can(not)? run|cannot select job|Rejection Reasons|BLOCK MSG|NOTE:|Reservation '"
    r"|required classes not"
)
_RESERVATION = re.compile(r"(?m)^(\S+) +User +\S +(\S+) +(\S+) +\S+ +(\d{1,9})/(\d{1,9})")


def state(install: Install, is_maui: bool) -> Dict[str, Any]:
    status = run(install, "diagnose" if is_maui else "mdiag", "-S").checked()
    paused = re.search(r"(?i)schedul\w+ (?:is|has been) (?:currently )?(?:stopped|paused)", status)
    mode = re.search(r"(?m)^(?:SERVERMODE\s+|SCHEDCFG.*\bMODE=)(\w+)", run(install, "showconfig").checked())
    return {
        "paused": paused.group() if paused else "",
        "mode": mode.group(1) if mode else "",
        "reservations": parse_reservations(run(install, "showres").stdout),
    }


def parse_reservations(text: str) -> List[Dict[str, Any]]:
    """Those that are not for a job.

    >>> parse_reservations("maint.0   User -   -00:00:04    INFINITY    INFINITY    2/8    Sat Dec 26 11:53:45")
    [{'name': 'maint.0', 'start': '-00:00:04', 'end': 'INFINITY', 'nodes': 2, 'cores': 8}]
    """
    return [
        {"name": name, "start": start, "end": end, "nodes": int(nodes), "cores": int(cores)}
        for name, start, end, nodes, cores in _RESERVATION.findall(text)[:_MAX_RESERVATIONS]
    ]


def reasons(install: Install) -> Dict[str, Any]:
    """checkjob's words for a few jobs of each kind. The kinds with the most jobs come first."""
    listed = run(install, "showq").checked()
    alike: Dict[Tuple[str, ...], List[Tuple[str, str, str]]] = collections.defaultdict(list)
    for job, owner, job_state, cores, walltime in _WAITING.findall(listed):
        alike[owner, job_state, cores, walltime].append((job, owner, cores))
    in_turn = itertools.chain(*itertools.zip_longest(*sorted(alike.values(), key=len, reverse=True)))
    asked = {}
    for job, owner, cores in itertools.islice(filter(None, in_turn), _MAX_ASKED):
        if not job.startswith("-"):
            said = parse_checkjob(run(install, "checkjob", job).stdout)
            asked[job.split(".")[0]] = {"owner": owner, "cores": int(cores), "said": said}
    processors = re.search(r"(?i)\d+ of +(\d{1,9}) processors", listed)
    return {"jobs": asked, "waiting": sum(map(len, alike.values())), "cores": processors and int(processors.group(1))}


def parse_checkjob(text: str) -> List[str]:
    r"""
    >>> parse_checkjob("State: Idle\r\nHolds:    Defer  (hold reason:  NoResources)\r\n")
    ['Holds: Defer (hold reason: NoResources)']
    """
    lines = (" ".join(line.split()) for line in re.sub(r"\r?\n\)", ")", text).splitlines())
    return [line[:_MAX_TEXT] for line in lines if _REASON.match(line)][:_MAX_LINES]
