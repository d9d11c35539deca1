"""What a snapshot keeps of a PBS server's objects."""

import collections
import re
from typing import Any, Dict, List

from .._system.hosts_file import short
from .listing import Attributes

_TROUBLE = {"down", "offline", "state-unknown", "stale", "unresolvable"}
MAX_VALUE, _MAX_NODE_SETTINGS, _MOST_ODD_NAMES = 300, 200, 10
# What a node reports, what only counts its jobs, and what differs for every node.
_NO_SETTING = re.compile(
    r"state|status|note|comment|jobs|resv|Mom|pcpus|pbs_version|license.*|last_.*|topology_info|gpu_status|mic_status"
    r"|(?:total|dedicated)_.*|resources_assigned\..*|resources_available\.(?:host|vnode|arch)"
)
_NAMING = ("Mom", "resources_available.host")


def settings(attributes: Attributes) -> Attributes:
    return {name: value[:MAX_VALUE] for name, value in attributes.items() if not re.search("cred|passw", name)}


def queues(listed: Dict[str, Attributes]) -> Dict[str, Attributes]:
    return {name: settings(queue) for name, queue in listed.items()}


def states_of(node: Attributes) -> List[str]:
    return [state.strip() for state in node.get("state", "").lower().split(",")]


def nodes(listed: Dict[str, Attributes]) -> Dict[str, Any]:
    troubled = {}
    versions: Dict[str, int] = collections.Counter()
    for name, node in listed.items():
        status = node.get("status", "")
        error = re.search(r"message=(ERROR[^,]*)", status)
        if error or _TROUBLE.intersection(states_of(node)):
            reason = node.get("note") or node.get("comment") or (error.group(1) if error else "")
            troubled[name] = {"state": node.get("state", ""), "reason": reason[:MAX_VALUE]}
        version = re.search(r"(?:^|,)version=([^,]+)", status)
        versions[node.get("pbs_version") or (version.group(1) if version else "")] += 1
    return {
        # OpenPBS's `Mom` is the name that the server resolved.
        "names": sorted({node.get("Mom", name) for name, node in listed.items()}),
        "count": len(listed),
        "troubled": troubled,
        "versions": {version: count for version, count in versions.items() if version},
        "settings": _node_settings(listed),
    }


def _node_settings(listed: Dict[str, Attributes]) -> List[Dict[str, Any]]:
    """Nodes with the same settings are listed once, the rarest first."""
    # A virtual node is named after its host. A site may also call all its MoMs by names on another network.
    named = {
        name: {key: node[key] for key in _NAMING if short(node.get(key, name)) not in short(name)}
        for name, node in listed.items()
    }
    are_rare = sum(map(bool, named.values())) <= min(len(listed) / 2, _MOST_ODD_NAMES)
    alike: Dict[Any, List[str]] = {}
    for name, node in listed.items():
        own = settings({key: value for key, value in node.items() if not _NO_SETTING.fullmatch(key)})
        own.update(named[name] if are_rare else {})
        alike.setdefault(tuple(own.items()), []).append(name)
    rarest = sorted(alike.items(), key=lambda item: len(item[1]))[:_MAX_NODE_SETTINGS]
    return [{"names": names, "settings": dict(own)} for own, names in rarest]


def jobs_in_state(attributes: Attributes, state: str) -> int:
    """
    >>> jobs_in_state({"state_count": "Transit:0 Queued:7 Held:2"}, "Queued")
    7
    """
    match = re.search(state + r":([0-9]{1,12})", attributes.get("state_count", ""))
    return int(match.group(1)) if match else 0
