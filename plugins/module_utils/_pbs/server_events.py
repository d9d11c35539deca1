"""The `server_events` probe: what the server's log has, and its listings no longer show."""

import re
from typing import Dict, List, Tuple

_OBJECT = re.compile(r"(?:[^;]*;){3}(Que|Resc);([\w.-]{1,80});(created|deleted) at request of")
_BY_HOOK = re.compile(r"(?:[^;]*;){5}Updated vnode (\S{1,255})'s attribute state=(\S+) per mom hook request")
_KINDS = {"Que": "queue", "Resc": "resource"}
_MOST_DELETED, _MOST_NODES = 5, 50


def describe(lines: List[Tuple[int, str]]) -> Dict[str, Dict[str, int]]:
    """When queues and resources were deleted, and when a MoM's hook took a node offline.

    >>> describe([(7, "01/02/2027 10:00:00;0004;Server@head;Resc;lic;deleted at request of root@head")])["deleted"]
    {'resource lic': 7}
    """
    deleted: Dict[str, int] = {}
    offlined: Dict[str, int] = {}
    for written, line in lines:
        change, by_hook = _OBJECT.match(line), _BY_HOOK.match(line)
        if change and change.group(3) == "deleted":
            deleted[f"{_KINDS[change.group(1)]} {change.group(2)}"] = written
        elif change:
            deleted.pop(f"{_KINDS[change.group(1)]} {change.group(2)}", None)
        elif by_hook and "offline" in by_hook.group(2):
            offlined[by_hook.group(1)] = written
        elif by_hook:
            offlined.pop(by_hook.group(1), None)
    return {"deleted": _newest(deleted, _MOST_DELETED), "offlined_by_hook": _newest(offlined, _MOST_NODES)}


def _newest(times: Dict[str, int], most: int) -> Dict[str, int]:
    return dict(sorted(times.items(), key=lambda item: -item[1])[:most])
