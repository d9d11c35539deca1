"""Settings that keep a waiting job off nodes which have room for it."""

from collections.abc import Iterator, Mapping

from ....module_utils._pbs.amounts import amount, under, whole
from ....module_utils._system.hosts_file import short
from ..._model.cluster import Cluster
from ..._model.flow import Flow
from ..._model.known_messages import SITE, USER
from ..._model.records import Node, NodeState, evidence
from ..._model.words import counted, fold, some
from ..._model.workload import Job, Obstacle
from ..._rules.obstacles import STALLED, could_fit, fits_now
from ..pbs.adapter import PbsSection, is_true

_NO_PARTITION = "pbs-default"
_JOB_LIMITS = ("max_running", "max_user_run", "max_group_run")
# OpenPBS itself ends these states when their time has come.
_PASSING_STATES = ("resv-exclusive", "provisioning", "sleep")
_TELLING_SHARE = 0.1
_CORRECT = "Unless that is meant, correct that setting with qmgr."
_OPENING = {
    "busy": "Compare the node's load with $max_load and $ideal_load in its mom_priv/config.",
    "on a job there": "If the maintenance is over, run `qsig -s admin-resume` on each of its maintenance_jobs.",
}


def settings_of(cluster: Cluster, pbs: PbsSection, node: Node) -> Mapping[str, str]:
    def index() -> dict[str, Mapping[str, str]]:
        return {name: one["settings"] for one in pbs.get("nodes", {}).get("settings", []) for name in one["names"]}

    return cluster.once(("node settings", pbs), index).get(node.name, {})


def partition_of(settings: Mapping[str, float | str]) -> str:
    return str(settings.get("partition", _NO_PARTITION))


def _fence(pbs: PbsSection, node: Node, queue: str, asked: Mapping[str, float | str]) -> str:
    """Why no job of the queue can use the node, as a clause about the node. What a job asks for overrules a default."""
    own = pbs.get("queues", {}).get(queue, {})
    if partition_of(node.offers) != partition_of(own):
        return f"has partition = {partition_of(node.offers)}, and the queue {queue} has {partition_of(own)}"
    if node.queues and queue not in node.queues:
        if is_true(own.get("hasnodes")):
            return f"does not have queue = {queue}, and once a node has that, the queue uses only such nodes"
        return f"has queue = {node.queues[0]}, so no other queue uses it"
    scheduled = pbs.get("sched_config", {}).get("resources", [])
    for scope in pbs.scopes(queue)[:1]:
        for name, value in under(dict(scope.settings), "default_chunk").items():
            offered = str(node.offers.get(name, "")).lower().split(",")
            is_word = isinstance(amount(value), str) and value != "False" and name not in ("host", "vnode")
            is_overruled = str(asked.get(name, value)).lower() != value.lower()
            if is_word and not is_overruled and name in scheduled and value.lower() not in offered:
                return (
                    f"lacks {value} in resources_available.{name}, which {scope.shown(f'default_chunk.{name}')} needs"
                )
    return ""


def _fence_for(cluster: Cluster, pbs: PbsSection, node: Node, job: Job) -> str:
    is_parallel = whole(job.details.get("asked", {}).get("nodect", ""), 1) > 1
    if is_parallel and is_true(settings_of(cluster, pbs, node).get("no_multinode_jobs")):
        return "has no_multinode_jobs = True"
    return _fence(pbs, node, job.queue, job.request)


def _is_stranded(pbs: PbsSection, node: Node) -> bool:
    """A node may well stand idle for its own queue, but not for one that takes no jobs."""
    open_queues = [
        name
        for name, own in pbs.get("queues", {}).items()
        if is_true(own.get("enabled")) and is_true(own.get("started")) and own.get("queue_type") == "Execution"
    ]
    # Users choose among kinds of nodes, but not among the queues that a node lists.
    choices = {name: value for name, value in node.offers.items() if name.lower() != "qlist"}
    return all(_fence(pbs, node, name, choices) for name in open_queues)


def _stranded_nodes(cluster: Cluster, pbs: PbsSection) -> set[str]:
    return {node.name for node in Flow.of(cluster, pbs).nodes or () if node.takes_jobs and _is_stranded(pbs, node)}


def _fenced(job: Job, fences: Mapping[Node, str], kind: str, effect: str, whose: str) -> Obstacle:
    clause = next(iter(fences.values()))
    names = [node.name for node, own in fences.items() if own == clause]
    return Obstacle(
        kind=kind,
        title="a setting keeps jobs off idle nodes",
        cause=f"Job {job.id} of the queue {job.queue} cannot use {fold(names)}, which {clause}. {effect}",
        advice=_CORRECT,
        rule=STALLED,
        whose=whose,
        evidence=[evidence("pbsnodes -av", f"{fold(names)} {clause}")],
        nodes=names,
    )


def by_fences(cluster: Cluster, pbs: PbsSection, job: Job) -> Iterator[Obstacle]:
    nodes = [node for node in Flow.of(cluster, pbs).nodes or () if could_fit(job, node)]
    named = [node for node in nodes if pbs.may_run_on(job, node)]
    fences = {node: clause for node in named if (clause := _fence_for(cluster, pbs, node, job))}
    if not fences or pbs.is_reservation(job.queue):
        return
    usable = [node for node in named if node not in fences]
    unreachable = cluster.once(("stranded", pbs), lambda: _stranded_nodes(cluster, pbs))
    stranded = {node: clause for node, clause in fences.items() if node.name in unreachable}
    idle = sum(node.idle for node in usable if node.takes_jobs)
    if stranded and idle < job.cores <= idle + sum(node.idle for node in stranded):
        yield _fenced(job, stranded, "stranded-nodes", "No queue that is enabled and started can use it.", SITE)
    chunks = whole(job.details.get("asked", {}).get("nodect", ""), 1)
    needed = chunks if "scatter" in job.details.get("asked", {}).get("place", "") else 1

    def suffice(among: list[Node]) -> bool:
        return len(among) >= needed and sum(node.cores for node in among) >= job.cores

    if suffice(named) and not suffice(usable):
        # The owner may just have chosen the wrong queue.
        whose = USER if any("queue = " in clause for clause in fences.values()) else SITE
        yield _fenced(job, fences, "fenced-nodes", "The other nodes can never run it.", whose)


def _own_nodes(cluster: Cluster, pbs: PbsSection, job: Job) -> list[Node]:
    nodes = Flow.of(cluster, pbs).nodes or ()
    return [node for node in nodes if pbs.may_run_on(job, node) and not _fence(pbs, node, job.queue, job.request)]


def by_node_limits(cluster: Cluster, pbs: PbsSection, job: Job) -> Iterator[Obstacle]:
    """A limit on a node's jobs counts only where it leaves most of the node's cores idle."""
    limits: dict[str, list[Node]] = {}
    for node in _own_nodes(cluster, pbs, job) if job.reasons else ():
        own = settings_of(cluster, pbs, node)
        for name in _JOB_LIMITS if node.takes_jobs and fits_now(job, node) else ():
            if name in own and whole(own[name]) <= node.busy <= node.idle:
                limits.setdefault(f"{name} = {own[name]}", []).append(node)
    for shown, nodes in limits.items():
        names, idle = [node.name for node in nodes], sum(node.idle for node in nodes)
        yield Obstacle(
            kind="node-limit",
            title="a limit keeps jobs off idle nodes",
            cause=f"Job {job.id} waits, while {fold(names)} has {shown}. That leaves {counted(idle, 'core')} idle.",
            advice="Unless that is meant, raise or unset it on those nodes with qmgr.",
            rule=STALLED,
            evidence=[evidence("pbsnodes -av", f"{fold(names)}: {shown}")],
            nodes=names,
        )
    if "Node has reached" in " ".join(job.reasons) and Flow.of(cluster, pbs).job_counts.get("running"):
        cause = f"Job {job.id}: {job.reasons[0]}"
        yield Obstacle(kind="fair-limit", title="the job waits at a limit", cause=cause, rule=None)


def _why_unused(cluster: Cluster, pbs: PbsSection, node: Node) -> str:
    if node.state is NodeState.CLOSED and not any(state in node.shown_state for state in _PASSING_STATES):
        if "maintenance" in node.shown_state:
            return "is in the state maintenance, since `qsig -s admin-suspend` was used on a job there"
        return f"has {node.note}" if " = 0" in node.note else f"is in the state {node.shown_state}"
    # A host that is split into vnodes, or that only serves, has no cores of its own on purpose.
    listed = pbs.get("nodes", {})
    is_whole_host = listed.get("count") == len(listed.get("names", ())) and short(node.name) != short(pbs.host.hostname)
    return (
        "has resources_available.ncpus = 0" if node.state is NodeState.UP and not node.cores and is_whole_host else ""
    )


def by_closed_nodes(cluster: Cluster, pbs: PbsSection, job: Job) -> Iterator[Obstacle]:
    """Nodes that are up, run nothing and take nothing, while the others are full."""
    nodes = _own_nodes(cluster, pbs, job)
    unused = {node.name: why for node in nodes if not node.busy and (why := _why_unused(cluster, pbs, node))}
    # A large cluster always has a few such nodes, and its jobs would wait with them too.
    if (
        unused
        and len(unused) >= _TELLING_SHARE * len(nodes)
        and job.reasons
        and sum(node.idle for node in nodes if node.takes_jobs) < job.cores
    ):
        whys = list(dict.fromkeys(unused.values()))
        lines = [f"{fold(name for name, own in unused.items() if own == why)} {why}" for why in whys]
        yield Obstacle(
            kind="closed-nodes",
            title="idle nodes are closed to jobs that wait",
            cause=f"Job {job.id} waits for room, while {some(lines, 3)}.",
            advice=next((text for end, text in _OPENING.items() if whys[0].endswith(end)), _CORRECT),
            rule=STALLED,
            is_vague=any(why.endswith("busy") for why in whys),
            evidence=[evidence("pbsnodes -av", line) for line in lines[:3]],
            nodes=list(unused),
        )
