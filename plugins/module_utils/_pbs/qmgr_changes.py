"""When qmgr last changed each setting, from the server's log."""

import collections
import re
from typing import Dict, List, Set, Tuple

_CHANGE = re.compile(r"(?:[^;]*;){3}(Svr|Que|[Nn]ode|Sched|Hook);([^;]{1,255});attributes (?:un)?set: ([\w.-]{1,80}) ")
_KINDS = {"svr": "server", "que": "queue"}
_MOST_KEPT = 60
# Nobody types so many different settings in a few seconds.
_BULK_ATTRIBUTES, _BULK_SECONDS = 10, 5


def newest(lines: List[Tuple[int, str]]) -> Dict[str, Dict[str, int]]:
    """For each object, as qmgr calls it, the times by attribute. Values stay in the log.

    Configuration management sets everything again each day, which is no change.

    >>> newest([(7, "01/02/2027 10:00:00;0004;PBS_Server;Que;batch;attributes set: max_running = 1")])
    {'queue batch': {'max_running': 7}}
    """
    times: Dict[Tuple[str, str], int] = {}
    values: Dict[Tuple[str, str], str] = {}
    differing: Set[Tuple[str, str]] = set()
    at_once: Dict[int, Set[str]] = collections.defaultdict(set)
    for written, line in lines:
        change = _CHANGE.match(line) if ";attributes " in line else None
        if change:
            kind = _KINDS.get(change.group(1).lower(), change.group(1).lower())
            setting = (kind if kind == "server" else f"{kind} {change.group(2)}", change.group(3))
            value = line[change.end(2) :]
            at_once[written].add(change.group(3))
            if values.get(setting) != value:
                if setting in values:
                    differing.add(setting)
                times[setting], values[setting] = written, value
    bulks = {second for second in set(times.values()) if _is_bulk(at_once, second)}
    times = {setting: written for setting, written in times.items() if setting in differing or written not in bulks}
    found: Dict[str, Dict[str, int]] = {}
    for (scope, attribute), written in sorted(times.items(), key=lambda item: item[1])[-_MOST_KEPT:]:
        found.setdefault(scope, {})[attribute] = written
    return found


def _is_bulk(at_once: Dict[int, Set[str]], second: int) -> bool:
    near = range(second - _BULK_SECONDS, second + _BULK_SECONDS + 1)
    return len({name for one in near for name in at_once.get(one, ())}) >= _BULK_ATTRIBUTES
