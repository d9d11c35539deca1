"""What a site has set that acts on jobs, wherever Grid Engine keeps it."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ....module_utils._gridengine import config
from ....module_utils._gridengine.history import IN_PARALLEL
from ..._model.cluster import Cluster
from ..._model.influences import Influence, Step, of_settings
from ..._model.known_messages import filled
from ..._model.section import Section
from ..._model.words import fold, size
from .policy import Policy, is_set

_PARAMETER_LISTS = ("execd_params", "qmaster_params")
_NAMES_A_PATH = re.compile(r"prolog|epilog|\w+_(?:method|proc_args|cmd|daemon)|-[Soei]|-wd")
# How a shell ends at a syntax error, and at a command that it does not have.
_SHELL_ERROR = re.compile(r"failed 0, exit_status (?:2|127)\b")
_SSH_ERROR = re.compile(r"signal HUP|exit_status 255\b")
# The shepherd sets the other limits from the queue. Below these, ordinary programs fail.
_LEAST_INHERITED = {"open files": 1024, "processes": 1024}


@dataclass(frozen=True, kw_only=True)
class Holder:
    """One object with its settings."""

    # To follow "in", as "the queue all.q".
    name: str
    settings: Mapping[str, str]
    # The command that shows it, or its file, and the words that say how to change it.
    source: str
    how_to_change: str
    # The end of its file's path, with classic spooling.
    file: str = ""
    nodes: Sequence[str] = ()


def by_host(value: str) -> Iterator[tuple[str, str]]:
    """A queue's value for all hosts, and those for single hosts or groups.

    >>> list(by_host("NONE,[n1=/a b],[@big=x=1]"))
    [('', 'NONE'), ('n1', '/a b'), ('@big', 'x=1')]
    """
    yield "", value.partition("[")[0].rstrip(", ")
    yield from re.findall(r"\[([^=\]]+)=([^\]]*)\]", value)


def _object(name: str, letter: str, own: str, settings: Mapping[str, str], file: str, *nodes: str) -> Holder:
    """qconf shows an object with -sX, and changes it with -mX."""
    show, change = (filled(f"`qconf -{verb}{letter}{' {name}' if own else ''}`", {"name": own}) for verb in "sm")
    return Holder(
        name=name, settings=settings, source=show.strip("`"), how_to_change=f"with {change}", file=file, nodes=nodes
    )


def _queues(policy: Policy) -> Iterator[Holder]:
    for queue, settings in policy.queues.items():
        by_place: dict[str, dict[str, str]] = {}
        for key, text in settings.items():
            for place, value in by_host(text):
                by_place.setdefault(place, {})[key] = value
        for place, own in by_place.items():
            nodes = [place] if place and not place.startswith("@") else []
            name = f"the queue {queue}@{place}" if place else f"the queue {queue}"
            yield _object(name, "q", queue, own, f"/cqueues/{queue}", *nodes)


def holders(sge: Section) -> Iterator[Holder]:
    """The narrowest first, since those are most easily forgotten."""
    policy = Policy(sge)
    for own in sge.get("hosts", {}).get("overrides", ()):
        first, name = own["nodes"][0], f"the own configuration of {fold(own['nodes'])}"
        yield _object(name, "conf", first, {own["name"]: own["value"]}, f"/local_conf/{first}", *own["nodes"])
    yield from _queues(policy)
    yield _object("the global configuration", "conf", "", policy.cluster, "/configuration")
    for name, settings in policy.parallel_environments.items():
        yield _object(f"the parallel environment {name}", "p", name, settings, f"/pe/{name}")
    path = f"{sge.data.get('home')}/{sge.data.get('cell')}/common/sge_request"
    for option, value in policy.default_request:
        name, how = "the cell's sge_request", f"in {path}"
        yield Holder(name=name, settings={option: value}, source=path, how_to_change=how, file="/sge_request")
    yield _object("the scheduler's configuration", "sconf", "", policy.scheduler, "/sched_configuration")
    yield _object("the global host", "e", "global", policy.global_host, "")


def named_in(sge: Section, said: str) -> Iterator[tuple[Holder, str, str]]:
    """Each setting, with its path, whose program or folder a failure's words name."""
    for holder in holders(sge):
        for key, value in holder.settings.items():
            for path in re.findall(r"/[^\s,\]$]*[^\s,\]$/]", value)[:1] if _NAMES_A_PATH.fullmatch(key) else ():
                # Output goes right into the folder. What lies deeper is a user's own choice.
                file = r"(?:/[\w.+-]+)?" if key in ("-o", "-e") else ""
                if path != "/dev/null" and re.search(rf"(?<![\w/.-]){re.escape(path)}/?{file}(?![\w/.+-])", said):
                    yield holder, key, path


def of(sge: Section) -> list[Influence]:
    found = []
    times = {one["path"]: one["changed"] for one in sge.get("changed_files", [])}
    for holder in holders(sge):
        changed = max((when for path, when in times.items() if holder.file and path.endswith(holder.file)), default=0)
        parts = {"": holder.settings} | {f" {key}": config.params(holder.settings.get(key)) for key in _PARAMETER_LISTS}
        for key, settings in parts.items():
            words = f"{holder.name}'s{key}"
            place = Influence(shown=words, source=holder.source, changed=changed, nodes=holder.nodes)
            found += of_settings(sge.name, settings, place)
    return [*_inherited(sge), *found, *_usual_but_suspect(sge), *_defaults(Policy(sge))]


def _usual_but_suspect(sge: Section) -> Iterator[Influence]:
    """Many sites have these settings. They count only where the last jobs failed in the way that they cause."""
    policy, nodes = Policy(sge), sge.get("history", {}).get("nodes", {}).values()
    endings = {one[key]["why"] for one in nodes for key in ("since_then", "late_errors") if key in one}
    if "ssh" in policy.cluster.get("rsh_command", "") and any(_SSH_ERROR.search(why) for why in endings):
        yield Influence(
            shown=f"the global configuration's rsh_command = {policy.cluster['rsh_command']}",
            does="qrsh and the tasks of parallel jobs then need ssh to let users into the nodes without a password.",
            steps=[Step.RUN],
            source="qconf -sconf",
        )
    for name, own in policy.parallel_environments.items():
        is_loose = own.get("control_slaves", "").lower() == "false" and own.get("allocation_rule") != "$pe_slots"
        if is_loose and any(why.endswith(IN_PARALLEL + name) for why in endings):
            yield Influence(
                shown=f"the parallel environment {name}'s control_slaves = FALSE",
                does="The nodes then refuse the tasks that MPI starts with `qrsh -inherit`.",
                steps=[Step.RUN],
                source=f"qconf -sp {name}",
            )
        is_first = own.get("job_is_first_task", "").lower() == own.get("control_slaves", "").lower() == "true"
        if is_first and any(why.endswith(IN_PARALLEL + name) for why in endings):
            yield Influence(
                shown=f"the parallel environment {name}'s job_is_first_task = TRUE",
                does="The job's script then takes a slot. A launcher that starts a task for every slot is refused.",
                steps=[Step.RUN],
                source=f"qconf -sp {name}",
                shows_as="more tasks on a host|no free (slot|queue)",
            )
    for name, own in policy.queues.items():
        is_plain = own.get("shell_start_mode") == "posix_compliant" and own.get("shell") in ("/bin/sh", "/usr/bin/sh")
        if is_plain and any(_SHELL_ERROR.search(why) for why in endings):
            yield Influence(
                shown=f"the queue {name}'s shell_start_mode = posix_compliant",
                does=f"Every job script is then run by {own['shell']}, whatever its first line says. Where that is "
                "dash, scripts for Bash fail.",
                steps=[Step.RUN],
                source=f"qconf -sq {name}",
            )


def _inherited(sge: Section) -> Iterator[Influence]:
    for name, limit in sge.get("inherited_limits", {}).items():
        if limit < _LEAST_INHERITED.get(name, 0):
            yield Influence(
                shown=f"sge_execd's own limit of {limit} {name}",
                does="Jobs inherit it. It comes from the unit or the shell that started the execd.",
                steps=[Step.RUN],
                source="the execd's limits in /proc",
            )


def low_memlock(cluster: Cluster, sge: Section) -> Iterator[Influence]:
    """Older systems give every daemon 64K, so it counts only where another node has more."""
    own, server = sge.get("memlock", {}).get("bytes"), cluster.server_of(sge)
    if own and server and own < cluster.once(("memlock", server), lambda: _most_locked(cluster.members(server))):
        yield Influence(
            shown=f"sge_execd's own limit of {size(own)} on locked memory",
            does="Jobs inherit it, and MPI needs more. It comes from the unit or the shell that started the execd.",
            steps=[Step.RUN],
            source="the execd's limits in /proc",
        )


def _most_locked(members: Sequence[Section]) -> float:
    limits = [one.get("memlock")["bytes"] or math.inf for one in members if one.get("memlock")]
    return float(max(limits, default=0))


def _defaults(policy: Policy) -> Iterator[Influence]:
    for name, own in policy.resources.items():
        if name != "slots" and own["consumable"] != "NO" and own["default"].strip("0:.") and is_set(own["default"]):
            is_limit = name.startswith(("h_", "s_"))
            yield Influence(
                shown=f"the complex's default {name} = {own['default']}",
                does=f"A job that does not ask for {name} gets that much{', as its limit' if is_limit else ''}.",
                steps=[Step.PLACE, Step.RUN] if is_limit else [Step.PLACE],
                source="qconf -sc",
            )
