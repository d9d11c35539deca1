"""When qmgr last changed each setting, from the server's log."""

import re
from typing import Dict, List, Tuple

_CHANGE = re.compile(r"(?:[^;]*;){3}(Svr|Que|[Nn]ode|Sched|Hook);([^;]{1,255});attributes (?:un)?set: ([\w.-]{1,80}) ")
_KINDS = {"svr": "server", "que": "queue"}
_MOST_KEPT = 60


def newest(lines: List[Tuple[int, str]]) -> Dict[str, Dict[str, int]]:
    """For each object, as qmgr calls it, the times by attribute. Values stay in the log.

    >>> newest([(7, "01/02/2027 10:00:00;0004;PBS_Server;Que;batch;attributes set: max_running = 1")])
    {'queue batch': {'max_running': 7}}
    """
    times: Dict[Tuple[str, str], int] = {}
    for written, line in lines:
        change = _CHANGE.match(line) if ";attributes " in line else None
        if change:
            kind = _KINDS.get(change.group(1).lower(), change.group(1).lower())
            times[kind if kind == "server" else f"{kind} {change.group(2)}", change.group(3)] = written
    found: Dict[str, Dict[str, int]] = {}
    for (scope, attribute), written in sorted(times.items(), key=lambda item: item[1])[-_MOST_KEPT:]:
        found.setdefault(scope, {})[attribute] = written
    return found
