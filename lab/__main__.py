"""Small clusters in containers. TRIAGE_LAB_NAME prefixes their names, so that two labs can coexist."""

import argparse
import sys

from . import cluster, connection, image, inventory, parallel, preflight
from .errors import LabError
from .scenarios import FAULTS, SCENARIOS


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m lab", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("check", help="say whether containers can run here")
    commands.add_parser("image", help="build the image, unless that is done")
    commands.add_parser("prepare", help="build the image and fetch the connection plugin, unless that is done")
    for name, choices, summary in (
        ("up", SCENARIOS, "start healthy clusters, in place of any that are left over"),
        ("inject", FAULTS, "give running clusters a fault"),
        ("down", SCENARIOS, "remove clusters"),
        ("inventory", SCENARIOS, "print the clusters' Ansible inventory"),
    ):
        commands.add_parser(name, help=summary).add_argument("names", nargs="+", choices=list(choices))
    return parser


def _prepare() -> None:
    parallel.each(lambda ensure: ensure(), (image.ensure, connection.ensure))


def _dispatch(command: str, names: list[str]) -> None:
    if command == "check":
        preflight.check()
    elif command == "image":
        image.ensure()
    elif command == "prepare":
        _prepare()
    elif command == "up":
        _prepare()
        parallel.each(cluster.up, (SCENARIOS[name] for name in names))
    elif command == "inject":
        parallel.each(cluster.inject, (FAULTS[name] for name in names))
    elif command == "down":
        parallel.each(cluster.down, (SCENARIOS[name] for name in names))
    else:
        print(inventory.of_scenarios(SCENARIOS[name] for name in names), end="")


def main() -> None:
    arguments = _parser().parse_args()
    try:
        _dispatch(arguments.command, list(dict.fromkeys(getattr(arguments, "names", ()))))
    except LabError as error:
        sys.exit(f"lab {arguments.command}: {error}")


if __name__ == "__main__":
    main()
