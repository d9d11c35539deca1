"""Why Maui or Moab does not start one of Torque's jobs, from what checkjob said."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from ....module_utils._pbs.amounts import whole
from ..._model.cluster import Cluster
from ..._model.flow import Flow
from ..._model.influences import Step
from ..._model.known_messages import SITE, USER, filled
from ..._model.records import Node, NodeState, evidence
from ..._model.section import Section
from ..._model.words import fold, sentences, some
from ..._model.workload import Job, Obstacle
from ..._rules.obstacles import STALLED, could_fit, fits_now, from_its_reasons, out_of_service
from .suspects import is_ordinary, limit_reached_on, settings_behind

_LIMIT = re.compile(r"violates (\w+) \w+ (\w+) limit of (\d+) for (.+?) ?\((?:R|Req): *(\d+),? +(?:U|InUse): *(\d+)")
_SHOWN, _LONG_POLL_SECONDS, _FORGOTTEN_DAYS = 3, 900, 14
_OF_ONE = {"lack": "lacks", "do": "does", "are": "is", "have": "has"}
_REJECTIONS = {
    "Features": "lack a feature that the job or its queue needs",
    "Class": "do not serve the job's queue",
    "Partition": "are in another partition",
    "State": "are not idle in the scheduler's view, which can be for load",
    "CPU": "have too few free processors in the scheduler's view, which can be for load",
    "Policy": "are at a limit of NODECFG",
    "ReserveTime": "are reserved",
}


def drivers_of(cluster: Cluster, torque: Section) -> list[Section]:
    return [moab for moab in cluster.sections("moab", "server") if moab.upstream(cluster) is torque]


def with_reasons(moab: Section, job: Job) -> Job:
    """checkjob was asked about a few jobs of each owner and size, so one of those may have to stand for this one."""
    asked = moab.get("reasons", {}).get("jobs", {})
    own = [asked[number] for number in (name.partition(".")[0] for name in job.ids) if number in asked]
    alike = own or [one for one in asked.values() if one["owner"] in job.owners and one["cores"] == job.cores]
    if not alike:
        return replace(job, unasked=moab.get("reasons", {}).get("waiting", 0) > len(asked))
    return replace(job, reasons=[*job.reasons, *alike[0]["said"]])


def _overall_limit(moab: Section, flow: Flow, holder: str, cause: str) -> Iterator[Obstacle]:
    idle, busy = flow.idle_cores, flow.busy_cores
    is_only_queue = holder.startswith("class") and len(flow.server.get("queues", {})) == 1
    whom = "each user" if holder.endswith(" user") else "all users together"
    # Every job has the QOS of that name, unless the site gives it another.
    is_for_all = re.match("(?i)qos DEFAULT|par ALL", holder) or _is_the_default_qos(moab, flow, holder)
    if (is_only_queue or is_for_all) and idle > busy:
        yield Obstacle(
            kind="overall-limit",
            title="a limit keeps jobs off idle nodes",
            cause=f"{cause} It holds for {whom}, and leaves {idle} cores idle.",
            advice=f"Raise the queue's max_running or max_user_run with qmgr, or its CLASSCFG on {moab.host.hostname}."
            if is_only_queue
            else f"Raise it in the configuration on {moab.host.hostname}, and restart {moab.product}.",
            rule=STALLED,
        )


def _is_the_default_qos(moab: Section, flow: Flow, holder: str) -> bool:
    queue = flow.server.get("server", {}).get("default_queue")
    lines = ("SYSCFG QDEF", "USERCFG[DEFAULT] QDEF", "GROUPCFG[DEFAULT] QDEF", f"CLASSCFG[{queue}] QDEF")
    return any(
        one["name"] in lines and f"qos {one['value']}".lower() == holder.lower() for one in moab.get("settings", [])
    )


def _one_job_each(moab: Section, flow: Flow, cause: str) -> Iterator[Obstacle]:
    """That is a fair limit while it holds one user back."""
    asked = moab.get("reasons", {}).get("jobs", {}).values()
    idle, busy = flow.idle_cores, flow.busy_cores
    held = {one["owner"] for one in asked if "MAXJOB limit of 1 for user" in " ".join(one["said"])}
    if len(held) > 1 and idle > busy:
        yield Obstacle(
            kind="one-job-each",
            title="a limit keeps jobs off idle nodes",
            cause=f"{cause} Each user runs one job at a time, while {idle} cores stay idle.",
            advice=f"Unless that is meant, raise it in USERCFG on {moab.host.hostname}, and restart {moab.product}.",
            rule=STALLED,
        )


def _counted_nodes(count: str, what: str) -> str:
    verb, _, rest = what.partition(" ")
    return f"{count} {_OF_ONE[verb] if count == '1' else verb} {rest}"


def _closed_by_load(flow: Flow) -> str:
    names = [node.name for node in flow.nodes or () if "busy" in node.shown_state and not node.busy]
    return f"{fold(names)} runs no job and reports busy, so its load is above the MoM's $max_load." if names else ""


def by_checkjob(moab: Section, job: Job, flow: Flow) -> Iterator[Obstacle]:
    for obstacle in _from_its_words(moab, job, flow):
        yield _with_settings(moab, job, flow, obstacle) if obstacle.rule else obstacle


def _with_settings(moab: Section, job: Job, flow: Flow, obstacle: Obstacle) -> Obstacle:
    """The scheduler names the kind of its reason, and never the line that it comes from."""
    behind = settings_behind(moab, flow.server, job)
    if not behind:
        return obstacle
    shown = some([one["text"] for one in behind], _SHOWN)
    return replace(
        obstacle,
        cause=sentences(obstacle.cause, f"That can come from {shown}."),
        advice=sentences(f"First check {behind[0]['text']} ({behind[0]['source']}).", obstacle.advice),
        evidence=[*behind[:_SHOWN], *(obstacle.evidence or [evidence(f"checkjob {job.id}", job.reasons[-1])])],
        is_vague=False,
    )


def _nodes_with_room(job: Job, flow: Flow) -> list[Node]:
    """In Torque's view. Empty unless they have enough for the whole job."""
    usable = (node for node in flow.nodes or () if node.takes_jobs and flow.server.may_run_on(job, node))
    nodes = [node for node in usable if fits_now(job, node)]
    piece = job.request.get("cores", 1)
    size = 1 if isinstance(piece, str) else max(1, int(piece))
    return nodes if sum(node.idle // size * size for node in nodes) >= job.cores else []


def _leaves_nodes_unused(moab: Section, job: Job, flow: Flow, rejections: set[str]) -> bool:
    """Sites keep nodes for other queues, so while jobs run this needs a setting that no other queue explains."""
    unused = sum(node.cores for node in _nodes_with_room(job, flow) if not node.busy)
    is_half_unused = unused >= flow.busy_cores
    is_lasting = bool(rejections & {"Features", "Class", "HostList", "Partition"})
    is_only_queue = len(flow.server.get("queues", {})) == 1
    return is_half_unused and is_lasting and is_only_queue and bool(settings_behind(moab, flow.server, job))


def _from_its_words(moab: Section, job: Job, flow: Flow) -> Iterator[Obstacle]:
    is_anything_running = bool(flow.job_counts.get("running"))
    said = " ".join(job.reasons)
    if limit := _LIMIT.search(said):
        allows, asked = int(limit[3]), int(limit[5])
        cause = f"{moab.product} has a {limit[2]} limit of {allows} for {limit[4]}, and job {job.id} needs {asked}."
        if asked <= allows:
            yield from _overall_limit(moab, flow, limit[4], cause)
            if limit[2] == "MAXJOB" and allows == 1 and limit[4].startswith("user "):
                yield from _one_job_each(moab, flow, cause)
            yield Obstacle(kind="fair-limit", title="the job waits at a limit", cause=cause, rule=None)
        yield Obstacle(
            kind="limit-too-low",
            title="a limit keeps jobs off idle nodes",
            cause=f"{cause} It can never start.",
            advice=f"Raise {limit[2]} in the configuration on {moab.host.hostname}, or ask the owner to request less.",
            rule=STALLED,
        )
    rejections = re.findall(r"\[(\w+) *: *(\d+)\]", said.partition("Rejection Reasons")[2])
    reserved = [one["name"] for one in moab.get("state", {}).get("reservations", [])]
    if rejections and not reserved:
        yield from _limit_on_each_node(moab, job, flow)
    if "ReserveTime" in dict(rejections) and is_anything_running and not _is_reserved_for_ever(moab):
        cause = f"The free nodes are kept for another job, or for a reservation, so job {job.id} waits."
        yield Obstacle(kind="reserved", title="room is kept for other work", cause=cause, rule=None)
    kinds = set(dict(rejections))
    is_fault = not is_anything_running or kinds == {"ReserveTime"} or _leaves_nodes_unused(moab, job, flow, kinds)
    if rejections and is_fault:
        is_reserved = "ReserveTime" in dict(rejections) and bool(reserved)
        why = [_counted_nodes(count, _REJECTIONS.get(name, f"do not match in {name}")) for name, count in rejections]
        yield Obstacle(
            kind="reservation" if is_reserved else "nodes-rejected",
            title=f"{moab.product} will not use the idle nodes",
            cause=sentences(
                f"Of the nodes that job {job.id} could use, {some(why)}.",
                f"The reservations are {some(reserved)}." if is_reserved else _closed_by_load(flow),
            ),
            advice=f"On {moab.host.hostname}, `showres` lists reservations, and checkjob -v {job.id} judges each node.",
            rule=STALLED,
            evidence=[evidence(f"checkjob {job.id}", reason) for reason in job.reasons[-2:]],
            is_vague=not is_reserved,
        )
    if "State" in dict(rejections):
        yield from _one_job_on_each_node(moab, job, flow)
    if "NoResources" in said:
        yield from _too_few_nodes(moab, job, flow)
    if _nodes_with_room(job, flow):
        yield from _beside_room(moab, job, flow)


def _too_few_nodes(moab: Section, job: Job, flow: Flow) -> Iterator[Obstacle]:
    """One node may have the cores of `nodes=2:ppn=2`, and the scheduler still wants two."""
    wanted = whole(job.details.get("asked", {}).get("nodect", ""))
    fitting = [node for node in flow.nodes or () if could_fit(job, node) and flow.server.may_run_on(job, node)]
    out = [node.name for node in fitting if node.state not in (NodeState.UP, NodeState.CLOSED)]
    if 0 < len(fitting) - len(out) < wanted <= len(fitting):
        cause = f"Job {job.id} asks for {wanted} nodes, so {moab.product} cannot start it without {fold(out)}."
        yield out_of_service(cause, out)


def _beside_room(moab: Section, job: Job, flow: Flow) -> Iterator[Obstacle]:
    first = job.reasons[0] if job.reasons else ""
    several = "+" in job.details.get("asked", {}).get("nodes", "")
    is_allowed = any(
        one["name"] == "ENABLEMULTIREQJOBS" and one["value"].upper() == "TRUE" for one in moab.get("settings", [])
    )
    if several and "PolicyViolation" in first and moab.product == "Maui" and not is_allowed:
        yield Obstacle(
            kind="several-kinds",
            title="Maui holds jobs that ask for several kinds of node",
            cause=f"Job {job.id} asks for nodes={job.details['asked']['nodes']}, and ENABLEMULTIREQJOBS is off.",
            advice="To allow that, add `ENABLEMULTIREQJOBS TRUE` to maui.cfg, restart Maui, and release the jobs.",
            rule=STALLED,
            whose=USER,
        )
    if re.match("job is deferred|Holds:|cannot select|required classes", first):
        obstacle = _kept_out(moab, job, flow)
        # The reason may quote an error of Torque's that is known.
        if obstacle.kind == "kept-out" or not from_its_reasons(flow.server, job):
            yield obstacle
    if not first and "start_count" in job.details and moab.get("reasons"):
        cause = f"{moab.product} no longer lists job {job.id} as waiting."
        yield Obstacle(kind="new", title="the job is being started", cause=cause, rule=None)
    poll = moab.get("config", {}).get("poll")
    is_woken = flow.server.get("server", {}).get("scheduling") == "True" and flow.is_moving(job.since)
    if poll and poll["seconds"] >= _LONG_POLL_SECONDS and not (job.reasons or job.unasked or is_woken):
        yield Obstacle(
            kind="seldom-polled",
            title=f"{moab.product} seldom looks for new jobs",
            cause=f"With {poll['text']}, {moab.product} asks Torque for jobs only every {poll['seconds']:,} s. It has "
            f"not seen job {job.id} yet.",
            advice=f"Set it to 00:00:30 in {poll['source']}, and restart {moab.product}.",
            rule=STALLED,
            evidence=[evidence(poll["source"], poll["text"], poll["line"])],
        )


def _kept_out(moab: Section, job: Job, flow: Flow) -> Obstacle:
    said, is_explained = job.reasons[0], bool(settings_behind(moab, flow.server, job))
    advice = "Once the reason is gone, `releasehold -a {job}` lets a held job try again."
    return Obstacle(
        kind="kept-out" if is_explained else "unexplained",
        title=f"{moab.product} holds jobs back beside idle nodes",
        cause=sentences(
            f'There is room for job {job.id}, and {moab.product} says: "{said}".',
            "It tries again only after DEFERTIME, even if the reason is gone." if "deferred" in said else "",
            "An administrator has held the job with sethold." if re.search("System|reason: Admin", said) else "",
        ),
        advice=filled(advice, {"job": job.id.partition(".")[0]}),
        rule=STALLED,
        whose=USER if "PolicyViolation" in said and not is_ordinary(flow.server, job) else SITE,
        is_certain=False,
        # The scheduler has placed the job, and its node has not started it.
        step=Step.RUN if "RMFailure" in said and not is_explained else None,
    )


def _limit_on_each_node(moab: Section, job: Job, flow: Flow) -> Iterator[Obstacle]:
    """Maui calls a node at such a limit reserved."""
    nodes = _nodes_with_room(job, flow)
    reached = list(itertools.takewhile(bool, (limit_reached_on(moab, node) for node in nodes)))
    idle = sum(node.idle for node in nodes)
    # The room may be kept for a larger job instead.
    waiting = (one for one in flow.server.jobs() if one.details.get("job_state") == "Q")
    if (
        nodes
        and len(reached) == len(nodes)
        and idle > flow.busy_cores
        and all(_nodes_with_room(one, flow) for one in waiting)
    ):
        yield Obstacle(
            kind="node-limit",
            title="a limit on each node keeps jobs off idle cores",
            cause=f"{moab.product} has {reached[0]['text']}, so job {job.id} waits while {idle} cores stay idle.",
            advice=f"Unless that is meant, change it in {reached[0]['source']}, and restart {moab.product}.",
            rule=STALLED,
            evidence=reached[:1],
        )


def _one_job_on_each_node(moab: Section, job: Job, flow: Flow) -> Iterator[Obstacle]:
    policy = moab.get("config", {}).get("node_access")
    nodes = [node for node in flow.nodes or () if node.takes_jobs]
    idle, busy = sum(node.idle for node in nodes), sum(node.busy for node in nodes)
    is_crowded_out = all(node.busy for node in nodes) and any(fits_now(job, node) for node in nodes)
    if policy in ("SINGLEJOB", "SINGLETASK") and is_crowded_out and idle > busy and idle >= job.cores:
        yield Obstacle(
            kind="whole-nodes",
            title="a policy gives each small job a whole node",
            cause=f"{moab.product} has NODEACCESSPOLICY {policy}, so job {job.id} waits while {idle} cores stay idle.",
            advice=f"Unless that is meant, set it to SHARED on {moab.host.hostname}, and restart {moab.product}.",
            rule=STALLED,
            evidence=[evidence(moab.source("config"), f"NODEACCESSPOLICY {policy}")],
        )


def _is_reserved_for_ever(moab: Section) -> bool:
    """Or, having begun, for so many more days that it is probably forgotten."""
    for one in moab.get("state", {}).get("reservations", []):
        days = re.fullmatch(r"([0-9]{1,9})(?::[0-9]+){3}", one["end"])
        if one["end"] == "INFINITY" or (days and int(days[1]) >= _FORGOTTEN_DAYS and one["start"].startswith("-")):
            return True
    return False
