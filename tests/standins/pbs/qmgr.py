"""qmgr, for either product. What differs is in the product's `dialect` module."""

import sys

from .. import options
from ..host import Exit
from ..launch import load
from . import objects, render
from .syntax import Command
from .values import Rejected

USAGE = "Usage: qmgr [-a] [-c command] [-e] [-n] [-z] [server...]\n"


def main(host, arguments):
    dialect = load(host.product + ".dialect")
    if host.product == "openpbs":
        dialect.answer_version(host, arguments)
    given, servers = options.parse("qmgr", arguments, "aenz", "c", USAGE, status=1)
    banner = "" if "c" in given else f"Max open servers: {dialect.MAX_SERVERS}\n"
    # Torque greets before it connects, OpenPBS after.
    sys.stdout.write(banner if host.product == "torque" else "")
    if "n" not in given:
        _reach(host, dialect, servers)
        dialect.connect(host, "qmgr")
    if "c" in given:
        return _run(host, dialect, given["c"], given)
    sys.stdout.write(banner if host.product == "openpbs" else "")
    status = 0
    for line in sys.stdin.read().splitlines():
        if line.strip() and not line.lstrip().startswith("#"):
            # Only the last line's status survives.
            status = _run(host, dialect, line, given)
            if status and "a" in given:
                return 2
    return status


def _reach(host, dialect, servers):
    strangers = [name for name in servers if name.partition(":")[0] not in ("", "default", host.name)]
    if strangers:
        raise dialect.unknown_hosts(strangers)


def _run(host, dialect, text, given):
    try:
        command = Command(dialect, text)
        names = [] if "n" in given else _targets(host, dialect, command)
    except Exit as error:
        sys.stderr.write("" if "z" in given else error.text)
        return error.status
    status = 0
    for name in names:
        error = _serve(host, dialect, command, name)
        if error:
            status, message = dialect.refusal(command.verb, name, error)
            sys.stderr.write("" if "z" in given else message)
    return status


def _targets(host, dialect, command):
    kind, names = command.kind, command.names
    if kind == "server":
        _reach(host, dialect, [name.lstrip("@") for name in names])
        return [""]
    if not names:
        if kind in ("queue", "node"):
            raise Exit(0, f"No Active {kind.title()}s, nothing done.\n")
        return ["default"] if kind == "sched" and command.verb in ("set", "unset") else list(host.state[kind])
    _reach(host, dialect, [name.partition("@")[2] for name in names])
    names = [name.partition("@")[0] for name in names]
    if all(names):
        return names
    if kind == "node" and not host.state[kind]:
        raise Exit(*dialect.refusal(command.verb, "", Rejected("no_nodes")))
    return list(host.state[kind])


def _serve(host, dialect, command, name):
    if command.verb in ("list", "print"):
        try:
            sys.stdout.write(_report(host, dialect, command, name))
        except Rejected as error:
            return error
        return None
    with host:
        try:
            objects.change(host, dialect, command.verb, command.kind, name, command.attributes)
        except Rejected as error:
            return error
    return None


def _report(host, dialect, command, name):
    kind, wanted = command.kind, [attribute for attribute, _, _ in command.attributes]
    if kind in dialect.LISTS_EVERYTHING:
        wanted = []
    pairs = objects.show(host, dialect, kind, name, wanted)
    if command.verb == "list":
        lines = [dialect.list_line(key, value) for key, value in render.flatten(pairs)]
        return "\n".join([f"{kind.title()} {name or host.name}"] + lines) + "\n\n"
    parts = []
    if kind == "server" and not wanted:
        for other in ("resource", "queue"):
            if host.state.get(other):
                parts.append(render.comment(render.PRINT_TITLES[other]))
                parts += [_script(dialect, other, n, objects.show(host, dialect, other, n)) for n in host.state[other]]
    first = name in command.names or name == next(iter(host.state[kind]))
    if first and kind in ("server", "queue", "node"):
        parts.append(render.comment(render.PRINT_TITLES[kind]))
    return "".join(parts) + _script(dialect, kind, name, pairs)


def _script(dialect, kind, name, pairs):
    script, subject = "", kind if name in ("", "default") else f"{kind} {name}"
    if kind != "server":
        noun = "scheduler" if kind == "sched" else kind
        script = render.comment(f"Create and define {noun} {name}") + f"create {kind} {name}\n"
    for attribute, value in pairs:
        if dialect.is_printed(kind, attribute.partition(".")[0]):
            for index, item in enumerate(dialect.print_items(value)):
                script += f"set {subject} {attribute} {'+=' if index else '='} {item}\n"
    return script
