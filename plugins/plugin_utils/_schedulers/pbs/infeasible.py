"""What no node has, of a request that Torque has refused as infeasible. Its log has that request."""

import re

from ....module_utils._system.hosts_file import short
from ..._model.records import Node
from ..._model.section import Section
from ..._model.words import counted, some

_LOGGED = re.compile(r"never be available - spec = (\S+)")
_SECONDS_APART = 2


def request_refused_at(torque: Section, moment: int) -> str:
    hit = torque.get("log", {}).get("hits", {}).get("torque-infeasible", {})
    lines = (one["text"] for one in hit.get("lines", ()) if abs(one["time"] - moment) <= _SECONDS_APART)
    return next((found[1] for line in lines if (found := _LOGGED.search(line))), "")


def lack(request: str, nodes: list[Node]) -> str:
    """A sentence, or nothing where only a combination is missing. `request` is what follows `-l nodes=`."""
    properties = {word for node in nodes for word in str(node.offers.get("properties", "")).split(",") if word}
    known = {*properties, *(short(node.name) for node in nodes), "shared", "default"}
    largest = {
        "ppn": ("np", max((node.cores for node in nodes), default=0)),
        "gpus": ("gpus", max((int(node.offers.get("gpus", 0)) for node in nodes), default=0)),
    }
    for word in re.findall("[^+:#]+", request):
        name, _, value = word.partition("=")
        if name in largest and value.isdecimal() and int(value) > largest[name][1]:
            return f"The largest node has {largest[name][0]} = {largest[name][1]} in the server's records."
        if not (value or name.isdecimal() or name in known or short(name) in known or name.startswith("exclusive")):
            others = f" The properties are: {some(sorted(properties))}." if properties else ""
            return f"No node has the name or the property {name}.{others}"
    wanted = sum(int(count) for count in re.findall(r"(?:^|\+)(\d{1,9})(?![^:+#])", request))
    return f"The server has only {counted(len(nodes), 'node')}." if wanted > len(nodes) else ""
