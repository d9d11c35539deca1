"""Torque's pbsnodes."""

import sys

from .. import options
from ..host import Exit
from ..pbs import objects, render
from ..pbs.values import Rejected
from . import dialect, files

NOT_SENT = (
    "The updated okclients list hasn't been sent out to the cluster yet. "
    "The node(s) will automatically update to free once this is done and the mom has reported in."
)


def main(host, arguments):
    dialect.answer_version(host, arguments)
    given, names = options.parse("pbsnodes", arguments, "aclnorx", "Ns", status=1)
    dialect.connect(host, "pbsnodes")
    if set(given) & set("corN"):
        with host:
            for name in names:
                _mark(host, name, given)
    elif "l" in given:
        _summarise(host, "all" in names, "n" in given)
    else:
        _list(host, names, "x" in given)


def _mark(host, name, given):
    """Failures are only printed: the exit status stays 0."""
    node = host.state["node"].get(name)
    assignments = [("state", "+=" if "o" in given else "-=", "offline")] if set(given) & set("cor") else []
    waiting = node is not None and not node["_numa"] and "o" in given
    if "N" in given and not waiting:
        assignments.append(("note", "=", given["N"]))
    try:
        objects.change(host, dialect, "set", "node", name, assignments)
    except Rejected as error:
        sys.stderr.write(f"Error setting note attribute for {name} - {dialect.ERRORS[error.reason]}\n")
        return
    if waiting:
        sys.stderr.write(f"Error setting note attribute for {name} - {NOT_SENT}\n")
    before, after = (",".join(dialect.node_states(host, each)) for each in (node, host.state["node"][name]))
    if before != after:
        files.log(host, f"04;node;{name};node {name} state changed from {before} to {after}")


def _summarise(host, everything, notes):
    for name, node in host.state["node"].items():
        states = dialect.node_states(host, node)
        if everything or "down" in states or "offline" in states:
            state = ",".join(states)
            print(f"{name:20} {state:26} {node['note']}" if notes and "note" in node else f"{name:20} {state}")


def _list(host, names, xml):
    if not host.state["node"]:
        raise Exit(1, "pbsnodes: Server has no node list\n")
    try:
        nodes = [(name, objects.show(host, dialect, "node", name)) for name in names or host.state["node"]]
    except Rejected as error:
        raise Exit(1, f"pbsnodes: {dialect.ERRORS[error.reason]}\n") from None
    if xml:
        bodies = ("".join(files.element(*pair) for pair in [("name", name)] + pairs) for name, pairs in nodes)
        print("<Data>" + "".join(f"<Node>{body}</Node>" for body in bodies) + "</Data>")
    else:
        sys.stdout.write("".join(render.pbsnodes(name, pairs) for name, pairs in nodes))
