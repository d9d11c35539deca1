"""The `standin` command: start, stop, inspect and break a stand-in."""

import argparse
import os
import signal
import subprocess
import sys
import time

from .daemon import QUIT
from .host import Exit, Host
from .launch import PRODUCTS, load


def main(root, arguments):
    parser = argparse.ArgumentParser(prog="standin", description=__doc__)
    parser.add_argument("product", choices=PRODUCTS)
    product = parser.parse_args(arguments[:1]).product
    host = Host(root, product)
    if not os.path.isdir(host.store):
        raise Exit(2, f"standin: {product} is not installed under {root}\n")

    commands = parser.add_subparsers(dest="command")
    commands.required = True

    def command(function):
        subparser = commands.add_parser(function.__name__.replace("_", "-"), help=function.__doc__)
        subparser.set_defaults(function=function)
        return subparser

    faults = load(product + ".faults")
    for function in (start, stop, calls):
        command(function)
    populate = command(faults.populate)
    populate.add_argument("--nodes", dest="node_count", type=int, default=0)
    populate.add_argument("--jobs", dest="job_count", type=int, default=0)
    faults.declare(command)

    options = vars(parser.parse_args(arguments))
    function = options.pop("function")
    del options["product"], options["command"]
    if function in (start, stop, calls):
        function(host)
    else:
        with host:
            function(host, **options)


def _daemons(host):
    programs = load(host.product + ".site").PROGRAMS
    return [host.path(path) for path, (role, _) in programs.items() if "/sbin/" in path and host.has(role)]


def start(host):
    """start this host's daemons, and wait until the nodes have reported"""
    for path in _daemons(host):
        if not host.pid(os.path.basename(path)) and subprocess.call([path]):
            raise Exit(1)
    reported = Host(host.root, host.product).state.get("reported", 0)
    time.sleep(max(0, reported - time.time()))


def stop(host):
    """stop this host's daemons, frozen ones too"""
    names = [os.path.basename(path) for path in _daemons(host)]
    for pid in filter(None, map(host.pid, names)):
        os.kill(pid, signal.SIGCONT)
        os.kill(pid, QUIT)
    deadline = time.monotonic() + 10
    while any(map(host.pid, names)):
        if time.monotonic() > deadline:
            raise Exit(1, "standin: a daemon did not stop\n")
        time.sleep(0.01)


def calls(host):
    """print every client command run so far"""
    with open(host.store + "/calls", "rb") as stream:
        sys.stdout.buffer.write(stream.read())
