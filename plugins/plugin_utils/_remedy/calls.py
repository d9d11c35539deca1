"""From chosen fixes to module calls: each setting once, in an order that keeps the cluster working."""

import copy
import json
from collections.abc import Iterator
from typing import Any

from ...module_utils._core.errors import TriageError
from .selection import Choice, Data

# Names first, since dead DNS stalls sudo. Torque's timeouts before Moab's, and Moab's restart after Torque's.
_ORDER = (
    "hosts_entry",
    "condor_config",
    "pbs_qmgr",
    "pbs_mom_config",
    "sge_schedule_file",
    "sge_config",
    "torque_node_usage",
    "moab_config",
)
_MAPPINGS = ("attributes", "settings", "params")


def steps_for(chosen: list[Choice]) -> list[Data]:
    """Each step is one fix, with its calls for each host."""
    _refuse_disagreement(chosen)
    calls: dict[tuple[str, str], Data] = {}
    steps: dict[tuple[str, str], Data] = {}
    for choice in sorted(chosen, key=lambda one: _ORDER.index(one.fix["module"].rpartition(".")[2])):
        fix = choice.fix
        key = (fix["host"], _target(fix))
        if key not in calls:
            calls[key] = {
                "module": fix["module"],
                "args": copy.deepcopy(fix["args"]),
                "fixes": [],
                "after_torque_on": [],
            }
            step = steps.setdefault((fix["module"], choice.name), {"title": choice.name, "calls": {}})
            step["calls"].setdefault(fix["host"], []).append(calls[key])
        _merge(calls[key], choice)
    return list(steps.values())


def _target(fix: Data) -> str:
    """What a call works on, apart from the values that it sets."""
    args = {name: value for name, value in fix["args"].items() if name not in (*_MAPPINGS, "restart", "names")}
    return json.dumps([fix["module"], args], sort_keys=True)


def _merge(call: Data, choice: Choice) -> None:
    for name, value in choice.fix["args"].items():
        if name in _MAPPINGS:
            value = call["args"].get(name, {}) | value
        elif name == "names":
            value = list(dict.fromkeys(call["args"][name] + value))
        call["args"][name] = value
    call["after_torque_on"] += choice.fix["after_torque_on"]
    call["fixes"].append(choice.fix | {"rule": choice.finding["rule"], "found_on": choice.finding["host"]})


def _settings(fix: Data) -> Iterator[tuple[str, str, Any]]:
    """Each as its place, its name and its value."""
    args = fix["args"]
    for name in args.get("names", ()):
        yield "/etc/hosts", name.lower(), args["address"]
    if "target" in args:
        yield fix["module"], "common/schedule", args["target"]
    for option in _MAPPINGS:
        for name, value in args.get(option, {}).items():
            yield _target(fix), name, value


def _refuse_disagreement(chosen: list[Choice]) -> None:
    first: dict[tuple[str, str, str], tuple[Choice, Any]] = {}
    for choice in chosen:
        for place, name, value in _settings(choice.fix):
            other, other_value = first.setdefault((choice.fix["host"], place, name), (choice, value))
            if other_value != value:
                raise TriageError(
                    f"Nothing was changed: on {choice.fix['host']}, {other.name} would set {name} to {other_value} and "
                    f"{choice.name} to {value}. Put one of the rules into scheduler_remediate_skip."
                )
