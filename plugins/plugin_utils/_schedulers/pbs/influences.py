"""What a site has set with qmgr or on a MoM. Each product's influences.yml says what its settings do."""

import collections
from collections.abc import Iterator, Mapping

from ....module_utils._system.hosts_file import short
from ..._model.influences import Influence, Step, of_settings
from ..._model.section import Section
from ..._model.words import size

_SCRIPTS = {
    "prologue": (Step.RUN, "It runs as root before each job, and the job starts only if it ends with 0."),
    "prologue.user": (Step.RUN, "It runs as the owner before each job, and the job starts only if it ends with 0."),
    "prologue.parallel": (Step.RUN, "It runs on the further nodes of a job, which starts only if it ends with 0."),
}
_EPILOGUE = "It runs after each job, which keeps its cores until then. What it kills or removes can harm other jobs."
# Below these, a limit is tighter than what Linux gives a daemon.
_USUAL_LIMITS = {"stack size": 8 << 20, "locked memory": 8 << 20, "open files": 1024, "processes": 4096}


def changed_by_qmgr(pbs: Section, scope: str, attribute: str = "") -> float:
    """When the server last logged a change of that attribute, or else of any. 0 if it has logged none lately."""
    times = _changes(pbs).get(scope, {})
    return float(times.get(attribute, 0) if attribute else max(times.values(), default=0))


def _changes(pbs: Section) -> dict[str, dict[str, int]]:
    return dict(pbs.get("submissions", {}).get("changes", {}))


def of_scope(pbs: Section, scope: str, settings: Mapping[str, str]) -> Iterator[Influence]:
    """`scope` is as qmgr calls it: "server", or "queue batch"."""
    for name, value in settings.items():
        place = Influence(shown=scope, source="qmgr", changed=changed_by_qmgr(pbs, scope, name))
        yield from of_settings(pbs.name, {name: value}, place)
    for name, changed in _changes(pbs).get(scope, {}).items():
        if settings and name not in settings:
            yield Influence(shown=f"{scope} {name} (now unset)", source="qmgr", changed=changed)


def of_qmgr(pbs: Section) -> Iterator[Influence]:
    server, queues = pbs.get("server", {}), pbs.get("queues", {})
    yield from of_scope(pbs, "server", server)
    default = server.get("default_queue", "")
    in_use = {default, *queues.get(default, {}).get("route_destinations", "").split(",")}
    for name, queue in queues.items():
        if name in in_use or queue.get("total_jobs", "0") != "0" or changed_by_qmgr(pbs, f"queue {name}"):
            yield from of_scope(pbs, f"queue {name}", queue)
    yield from _of_nodes(pbs)


def _of_nodes(pbs: Section) -> Iterator[Influence]:
    holders: dict[tuple[str, str], list[str]] = collections.defaultdict(list)
    for alike in pbs.get("nodes", {}).get("settings", []):
        for setting in alike["settings"].items():
            holders[setting] += alike["names"]
    edited = {scope[len("node ") :]: times for scope, times in _changes(pbs).items() if scope.startswith("node ")}
    for (name, value), nodes in holders.items():
        changed = max((times.get(name, 0) for node, times in edited.items() if node in nodes), default=0)
        place = Influence(shown="node", source="qmgr", changed=changed, nodes=nodes)
        yield from of_settings(pbs.name, {name: value}, place)


def of_mom(mom: Section) -> Iterator[Influence]:
    for name, script in mom.get("scripts", {}).items():
        step, does = _SCRIPTS.get(name, (Step.END, _EPILOGUE))
        yield Influence(shown=f"the {name}", does=does, steps=[step], source=script["path"], changed=script["changed"])
    for error in mom.get("last_errors", {}).get("pbs_mom", [])[:1] if "pbs_mom" in mom.data.get("daemons", ()) else []:
        yield Influence(
            shown=f'the MoM\'s error "{error["text"]}"', steps=[Step.DAEMON], source="the MoM's log", is_a_symptom=True
        )
    setup = mom.get("mom_setup")
    if not setup:
        return
    home = mom.data.get("mom_home", mom.data["home"])
    for name, (value, line) in setup["directives"].items():
        if name in ("$pbsserver", "$clienthost") and short(value) in map(short, mom.servers) and ":" not in value:
            continue
        place = Influence(shown="", source=f"{home}/mom_priv/config", line=line, changed=setup["changed"])
        yield from of_settings(mom.name, {name: value}, place)
    if setup["odd_path"]:
        source, does = f"{home}/pbs_environment", "Jobs and the MoM's scripts get it, and it lacks /usr/bin."
        shown, steps = f"PATH={setup['odd_path']}", [Step.RUN, Step.END]
        yield Influence(shown=shown, does=does, steps=steps, source=source, changed=mom.changed_at(source))
    yield from of_limits(setup["limits"])
    if setup["limits"].get("stack size", 0) > _USUAL_LIMITS["stack size"]:
        shown = f"pbs_mom's limit of {size(setup['limits']['stack size'])} on stack size"
        does = "Every job inherits it, and a program that needs a larger stack dies."
        yield Influence(shown=shown, does=does, source="ulimit", shows_as="SIGSEGV")


def of_limits(limits: Mapping[str, int]) -> Iterator[Influence]:
    for name, limit in limits.items():
        if limit < _USUAL_LIMITS.get(name, limit + 1):
            amount = str(limit) if name in ("cpu time", "open files", "processes") else size(limit)
            yield Influence(
                shown=f"pbs_mom's limit of {amount} on {name}",
                does="Every job inherits it. It comes from the unit, script or shell that started the MoM.",
                steps=[Step.RUN],
                source="ulimit",
            )
