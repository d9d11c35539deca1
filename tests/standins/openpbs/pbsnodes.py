"""OpenPBS's pbsnodes."""

import sys
import time

from .. import options
from ..host import Exit
from ..pbs import objects, render
from ..pbs.values import Rejected
from . import dialect


def main(host, arguments):
    dialect.answer_version(host, arguments)
    given, names = options.parse("pbsnodes", arguments, "aclorv", "Cs", status=1)
    dialect.connect(host, "pbsnodes")
    if set(given) & set("corC"):
        with host:
            return max([_mark(host, name, given) for name in names], default=1)
    nodes = host.state["node"]
    if not nodes:
        raise Exit(1, "pbsnodes: Server has no node list\n")
    if "l" in given:
        for name, node in nodes.items():
            if node.get("state"):
                print(f"{name:20} {render.text(node['state'])} {node.get('comment', '')}")
        return 0
    return max(_list(host, name) for name in names or nodes)


def _mark(host, name, given):
    assignments = [("comment", "=", given["C"])] if "C" in given else []
    if set(given) & set("cor"):
        assignments.append(("state", "+=" if "o" in given else "-=", "offline"))
    try:
        objects.change(host, dialect, "set", "node", name, assignments)
    except Rejected as error:
        sys.stderr.write(f"Error marking node {name} - {dialect.ERRORS[error.reason][1]}\n")
        return 1
    return 0


def _list(host, name):
    if name not in host.state["node"]:
        sys.stderr.write(f"Node: {name},  Error: Unknown node \n")
        return 1
    pairs = objects.show(host, dialect, "node", name)
    dated = [(key, time.ctime(int(value)) if key.endswith("_time") else value) for key, value in pairs]
    sys.stdout.write(render.pbsnodes(name, dated))
    return 0
