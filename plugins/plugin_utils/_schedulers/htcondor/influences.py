"""What the site has set on one host, as leads for a symptom that no rule explains."""

from dataclasses import replace

from ....module_utils._core.masking import HIDDEN
from ..._model.influences import Influence, Step, of_settings
from ..._model.section import Section

_NOT_SHOWN = "(not shown)"
# By limit, what ordinary jobs need at least. Sizes are in bytes.
_LEAST = {
    "cpu time": 3600,
    "file size": 1 << 30,
    "data size": 1 << 30,
    "stack size": 4 << 20,
    "address space": 1 << 30,
    "open files": 512,
    "processes": 512,
}


def of_host(condor: Section) -> list[Influence]:
    return [*of_knobs(condor), *low_limits(condor)]


def of_knobs(condor: Section) -> list[Influence]:
    found = []
    for place in condor.get("site_settings", []):
        for name, value, line in place["settings"]:
            # `SCHEDD.X` is X for the schedd alone.
            daemon, dot, knob = name.rpartition(".")
            value = _NOT_SHOWN if value == HIDDEN else value
            changed = max(place["changed"], condor.changed_at(value.partition(" ")[0]))
            where = Influence(shown="", source=place["path"], line=line, changed=changed)
            for one in of_settings("htcondor", {knob: value or "(empty)"}, where):
                found.append(replace(one, shown=f"{daemon}{dot}{one.shown}"))
    return found


def last_change(hosts: list[Section]) -> float:
    """Of a setting that acts when jobs are placed."""
    return max((one.changed for host in hosts for one in of_knobs(host) if Step.PLACE in one.steps), default=0)


def knob_of(influence: Influence) -> str:
    return influence.shown.partition(" = ")[0].rpartition(".")[2]


def value_of(influence: Influence) -> str:
    return influence.shown.partition(" = ")[2]


def place_of(influence: Influence) -> str:
    return f"{influence.source}, line {influence.line}" if influence.line else influence.source


def low_limits(condor: Section) -> list[Influence]:
    master = next((one for one in condor.daemons() if one.name == "condor_master" and one.pids), None)
    return [
        Influence(
            shown=f"a hard limit of {limit} on {name}",
            does="The daemons were started with it, and every job on that node inherits it.",
            steps=[Step.RUN],
            source=f"/proc/{master.pids[0]}/limits",
            changed=master.started or 0,
        )
        for name, limit in condor.get("inherited_limits", {}).items()
        if master and limit < _LEAST.get(name, 0)
    ]
