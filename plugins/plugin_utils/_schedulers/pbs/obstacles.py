"""Why a job of Torque or OpenPBS does not start, as far as the server's own listings show it."""

import itertools
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ....module_utils._pbs.amounts import amount
from ..._model.cluster import Cluster
from ..._model.flow import Flow
from ..._model.known_messages import USER, filled
from ..._model.records import Node, evidence
from ..._model.words import some
from ..._model.workload import Job, JobState, Obstacle
from ..._rules.obstacles import STALLED
from . import routes
from .limits import ON_RUNNING, Limit, Scope, limits_for

if TYPE_CHECKING:
    from .adapter import PbsSection

# What the scheduler says where its policy makes a job wait. That is a fault only while nothing runs.
_POLICIES = {
    "dedicated-time": ("(?i)dedicated time", "Correct sched_priv/dedicated_time, and send SIGHUP to pbs_sched."),
    "prime-time": ("primetime|will cross into", "Compare the queue's name with sched_priv/holidays and sched_config."),
    "threshold": (
        "under job_sort_formula threshold",
        "Lower or unset the threshold with qmgr, or correct the formula.",
    ),
    "reservation": ("reservation|resv-exclusive", "`pbs_rstat -f` lists reservations, and `pbs_rdel` removes one."),
    "strict-order": (
        "(?i)strict (sorted|fifo) order|top job|starving job",
        "The first job in the queue cannot start. Hold or correct it, or change the order in sched_priv/sched_config.",
    ),
}
_DEFAULT_MEMORY = ("resources_default.mem", "resources_default.pmem", "default_chunk.mem")


def harmless(kind: str, title: str, cause: str) -> Obstacle:
    return Obstacle(kind=kind, title=title, cause=cause, rule=None)


def is_anything_running(cluster: Cluster, pbs: "PbsSection") -> bool:
    return bool(Flow.of(cluster, pbs).job_counts.get("running"))


def by_its_state(pbs: "PbsSection", job: Job) -> Iterator[Obstacle]:
    details = job.details
    if job.state is JobState.ERROR:
        yield Obstacle(
            kind="stuck-exiting",
            title="jobs are stuck in state E",
            cause=f"Job {job.id} has been exiting on {details.get('exec_host', 'its node')} for over half an hour.",
            advice="Read the MoM's log there. It waits for an epilogue, or cannot copy the job's output.",
            rule=STALLED,
        )
    if job.state is JobState.HELD:
        if re.search(r"(^|,)(after|on:|sync)", details.get("depend", "")):
            yield harmless("dependency", "the job waits for another", f"Job {job.id} waits for {details['depend']}.")
        if details.get("Hold_Types") == "u":
            yield harmless("user-hold", "the job is held", f"Job {job.id} has a user's hold, which qrls releases.")
        if "[" in job.id and details.get("Hold_Types") in ("a", "l", "n"):
            yield harmless("array-limit", "the job's array is at its limit", f"Job {job.id} waits for its array.")
        # The server sets a system hold too, and then says why.
        is_by_hand = all(reason.startswith("Job held by") for reason in job.reasons)
        if is_by_hand and set(details.get("Hold_Types", "")) & set("os"):
            yield Obstacle(
                kind="system-hold",
                title="an administrator holds jobs",
                cause=f"Job {job.id} has a system or operator hold, which its owner cannot release.",
                advice=filled("Unless that is meant, run `qrls -h os {job}`.", {"job": job.id}),
                rule="job-held",
                # OpenPBS notes who has used qhold. Without such a note, a hook or a default has set the hold.
                is_vague=not job.reasons,
            )
    if details.get("job_state") == "W" and not re.search("(?i)stag", " ".join(job.reasons)):
        when = details.get("Execution_Time", "a later time")
        yield harmless("start-time", "the job has a start time", f"Job {job.id} may not start before {when}.")
    queue = pbs.get("queues", {}).get(job.queue, {})
    if job.state is JobState.WAITING and queue and queue.get("started") != "True":
        if pbs.is_reservation(job.queue):
            yield harmless("start-time", "the job's reservation has not begun", f"Job {job.id} waits for {job.queue}.")
        yield Obstacle(
            kind="queue-stopped",
            title="jobs wait in a stopped queue",
            cause=f"Job {job.id} is in the queue {job.queue}, which is not started.",
            advice=filled("Run `qmgr -c 'set queue {queue} started = True'`.", {"queue": job.queue}),
            rule=STALLED,
        )
    if job.state is JobState.WAITING and (unserved := unserved_partition(pbs, job.queue)):
        advice = "Unset the queue's partition with qmgr, or start a scheduler for that partition."
        title = "no scheduler looks at a queue"
        yield Obstacle(kind="no-scheduler", title=title, cause=unserved, advice=advice, rule=STALLED)
    if job.state is JobState.WAITING and queue.get("queue_type", "").lower() == "route":
        destinations = queue.get("route_destinations", "(not set)")
        yield from routes.in_a_circle(pbs, job)
        yield Obstacle(
            kind="not-routed",
            title="jobs stay in a routing queue",
            cause=f"No destination of the queue {job.queue} takes job {job.id}. They are: {destinations}."
            + "".join(f" The queue {name} {why}." for name, why in routes.closed(pbs, queue)),
            advice="Check that a destination is enabled, and that its limits admit the job.",
            # Sites hold a backlog in a routing queue on purpose, while its destinations are full.
            rule=None if pbs.get("workload")["jobs"]["running"] else STALLED,
            is_vague=True,
        )


def unserved_partition(pbs: "PbsSection", queue: str) -> str:
    """A sentence, where the queue is in a partition of OpenPBS that no scheduler works for."""
    partition, scheds = pbs.get("queues", {}).get(queue, {}).get("partition", "pbs-default"), pbs.get("scheds")
    if partition == "pbs-default" or not scheds:
        return ""
    own = {name: sched for name, sched in scheds.items() if sched.get("partition") == partition}
    if any(sched.get("scheduling") == "True" for sched in own.values()):
        return ""
    why = f"scheduling of its scheduler {some(list(own))} is not True" if own else "no scheduler has that partition"
    return f"The queue {queue} has partition = {partition}, and {why}. So its jobs wait without a comment."


def by_limits(cluster: Cluster, pbs: "PbsSection", job: Job) -> Iterator[Obstacle]:
    """Where the scheduler's comment speaks of a limit."""
    if not re.search("^(?!.*Node has reached).*limit", " ".join(job.reasons)):
        return
    names = {"u": job.owners[0], "g": job.details.get("egroup", ""), "p": job.details.get("project", "")}
    limits = [limit for scope in pbs.scopes(job.queue) for limit in limits_for(scope, ON_RUNNING, names)]
    for limit in limits:
        asked = job.details["asked"].get(limit.resource, "0") if limit.resource else "1"
        needed = amount(asked)
        if not isinstance(needed, str) and needed > limit.allows:
            what = f"{limit.resource}={asked}" if limit.resource else "one place among the running jobs"
            yield _limit(
                limit, "limit-too-low", f"Job {job.id} of {job.owners[0]} needs {what}, so it can never start."
            )
    for limit in limits:
        # Jobs that name no project all have the same one.
        is_for_all = limit.is_overall or (limit.entity == "p" and names["p"] == "_pbs_project_default")
        idle = _left_idle(cluster, pbs, limit.scope)
        is_reached = bool(limit.resource) or Flow.of(cluster, pbs).job_counts["running"] >= limit.allows
        if is_for_all and idle and is_reached and not re.search("(?i)user|group", job.reasons[0]):
            yield _limit(limit, "overall-limit", f"It holds for all users together, and leaves {idle} cores idle.")
        is_one_each = limit.entity == "u" and limit.allows == 1 and not limit.resource
        if is_one_each and idle and "user" in job.reasons[0].lower() and _holds_several_users(pbs, job):
            yield _limit(limit, "one-job-each", f"Each user runs one job at a time, while {idle} cores stay idle.")
    if is_anything_running(cluster, pbs):
        yield harmless("fair-limit", "the job waits at a limit", f"Job {job.id}: {job.reasons[0]}")


def _holds_several_users(pbs: "PbsSection", job: Job) -> bool:
    return len({owner for one in pbs.jobs() if one.reasons == job.reasons for owner in one.owners}) > 1


def _left_idle(cluster: Cluster, pbs: "PbsSection", scope: Scope) -> int:
    """The idle cores, if they are half or more, and the scope's limits hold for all the work that there is."""
    flow, queues = Flow.of(cluster, pbs), pbs.get("queues", {})
    idle, busy = flow.idle_cores, flow.busy_cores
    is_default = scope.name == f"queue {pbs.get('server', {}).get('default_queue')}"
    has_all = all(f"queue {job.queue}" == scope.name for job in pbs.jobs())
    return idle if idle >= busy and (scope.name == "server" or len(queues) == 1 or (is_default and has_all)) else 0


def _limit(limit: Limit, kind: str, effect: str) -> Obstacle:
    shown = limit.scope.shown(limit.attribute)
    return Obstacle(
        kind=kind,
        title="a limit keeps jobs off idle nodes",
        cause=f"The limit is: {shown}. {effect}",
        advice=f"Raise {limit.attribute} of the {limit.scope.name} with qmgr, or ask the owner to request less.",
        rule=STALLED,
        evidence=[evidence("qmgr", shown)],
    )


def by_policy(cluster: Cluster, pbs: "PbsSection", job: Job) -> Iterator[Obstacle]:
    said = " ".join(job.reasons)
    for kind, (pattern, advice) in _POLICIES.items():
        # One comment is for a reservation and for a top job.
        if re.search(pattern, said) and not (
            "or top job" in said and kind == "reservation" and pbs.get("reservations") == []
        ):
            if is_anything_running(cluster, pbs):
                yield harmless(kind, "the job waits for its turn", f"Job {job.id}: {said}")
            settings = pbs.evidence_of_policy(kind)
            behind = some([f"{one['text']} ({one['source']})" for one in settings], 3)
            yield Obstacle(
                kind=kind,
                title="the scheduler's policy keeps every node idle",
                cause=f'No job runs, and the scheduler says of job {job.id} in {job.queue}: "{said}".'
                + (f" Behind that is: {behind}." if behind else ""),
                advice=advice,
                rule=STALLED,
                evidence=[evidence(f"job {job.id}", said), *settings],
            )


def by_pools(cluster: Cluster, pbs: "PbsSection", job: Job) -> Iterator[Obstacle]:
    """A resource that the server or a queue counts, such as licences."""
    short = re.search(r"Insufficient amount of (?:queue|server) resource:? (\w+)", " ".join(job.reasons))
    if not short:
        return
    resource, attribute = short[1], f"resources_available.{short[1]}"
    for scope in pbs.scopes(job.queue) if resource in ("ncpus", "mem", "nodect") else ():
        if attribute in scope.settings and (idle := _left_idle(cluster, pbs, scope)):
            limit = Limit(scope=scope, attribute=attribute, resource=resource, allows=0, entity="o")
            yield _limit(limit, "overall-limit", f"It holds for all users together, and leaves {idle} cores idle.")
    if "Can Never Run" not in job.reasons[0] and is_anything_running(cluster, pbs):
        yield harmless("pool-in-use", "a shared resource is in use", f"Job {job.id}: {job.reasons[0]}")
    shown = [scope.shown(attribute) for scope in pbs.scopes(job.queue) if attribute in scope.settings]
    scripts = pbs.get("sched_config", {}).get("settings", {}).get("server_dyn_res", "")
    script = " ".join(["its server_dyn_res script", *re.findall(rf'"{resource} !(/[^\s"]+)', scripts)[:1]])
    yield Obstacle(
        kind="pool-too-small",
        title="the server or a queue has too little of a resource",
        cause=f"Job {job.id} asks for {resource}={job.details['asked'].get(resource, job.cores)}, and "
        f"{'the setting is: ' + some(shown) if shown else f'{script} reports less'}.",
        advice=f"Raise {attribute}, or ask the owner to request less." if shown else "Run that script by hand.",
        rule=STALLED,
        is_vague=not shown,
    )


def by_defaults(cluster: Cluster, pbs: "PbsSection", job: Job) -> Iterator[Obstacle]:
    nodes = Flow.of(cluster, pbs).nodes or []
    if nodes and not any(_may_use(job.queue, node) for node in nodes):
        yield _of_the_site(
            "queue-without-nodes", f"Job {job.id} is in {job.queue}, and all nodes belong to other queues."
        )
    for scope, attribute, problem in impossible_defaults(pbs, job.queue, nodes):
        resource, value = attribute.partition(".")[2], scope.settings[attribute]
        if resource == "neednodes" or amount(value) in (
            job.request.get(resource),
            amount(job.details["asked"].get(resource, "")),
        ):
            yield _of_the_site("impossible-default", f"Job {job.id} got a default: {problem}")
    yield from _by_greedy_default(pbs, job, [node for node in nodes if node.takes_jobs and _may_use(job.queue, node)])
    for name, asked in job.request.items():
        offers = sorted({word for node in nodes for word in str(node.offers.get(name, "")).split(",") if word})
        is_listed = name in ("properties", "gpus") or re.search(
            rf"resource: {re.escape(name)}\b", " ".join(job.reasons)
        )
        known = {*offers, *(node.name for node in nodes), *(node.name.partition(".")[0] for node in nodes)}
        is_missing = not known.issuperset(asked.split(",")) if isinstance(asked, str) else asked and not offers
        if nodes and is_listed and is_missing and name != "cores":
            for scope, group in itertools.product(pbs.scopes(job.queue), ("default_chunk", "resources_default")):
                if amount(scope.settings.get(f"{group}.{name}", "")) == asked:
                    shown, offered = scope.shown(f"{group}.{name}"), some(offers) or "none"
                    yield _of_the_site(
                        "impossible-default", f"Job {job.id} got a default: {shown}. The nodes offer {offered}."
                    )
            yield Obstacle(
                kind="not-offered",
                title="no node has what these jobs ask for",
                cause=f"Job {job.id} asks for {name}={asked}, and the nodes offer {some(offers) or 'none'}.",
                advice=f"Give the nodes that resource with qmgr, or correct job {job.id} with qalter.",
                rule="job-request-unsatisfiable",
                whose=USER,
            )


def _by_greedy_default(pbs: "PbsSection", job: Job, nodes: list[Node]) -> Iterator[Obstacle]:
    """A default under which one job of one core fills a node's memory."""
    asked, sizes = job.request.get("mem", ""), [node.offers.get("mem", "") for node in nodes]
    if (
        isinstance(asked, str)
        or job.cores > 1
        or not nodes
        or not all(node.busy and node.idle > node.busy for node in nodes)
    ):
        return
    if all(not isinstance(size, str) and asked <= size < 2 * asked for size in sizes):
        for scope, attribute in itertools.product(pbs.scopes(job.queue), _DEFAULT_MEMORY):
            if amount(scope.settings.get(attribute, "")) == asked:
                yield Obstacle(
                    kind="greedy-default",
                    title="a default lets only one job onto each node",
                    cause=f"Job {job.id} got a default: {scope.shown(attribute)}. That is over half of a node's "
                    f"memory, so {sum(node.idle for node in nodes)} cores stay idle.",
                    advice="Lower it with qmgr. Jobs that already wait keep their defaults until qalter changes them.",
                    rule=STALLED,
                    evidence=[evidence("qmgr", scope.shown(attribute))],
                )


def _may_use(queue: str, node: Node) -> bool:
    return not node.queues or queue in node.queues


def _of_the_site(kind: str, cause: str) -> Obstacle:
    advice = "Correct the setting with qmgr. Jobs that already wait keep their defaults until qalter changes them."
    return Obstacle(
        kind=kind, title="a setting leaves jobs no node to run on", cause=cause, advice=advice, rule=STALLED
    )


def impossible_defaults(pbs: "PbsSection", queue: str, nodes: list[Node]) -> Iterator[tuple[Scope, str, str]]:
    """The defaults that no node of the queue can meet, each with a sentence that says so."""
    usable = [node for node in nodes if _may_use(queue, node)]
    seen = set()
    for scope in pbs.scopes(queue):
        for attribute, value in scope.settings.items():
            group, _, resource = attribute.partition(".")
            if group in ("resources_default", "default_chunk") and attribute not in seen:
                seen.add(attribute)
                if usable and (lack := _lack(pbs, usable, resource, value)):
                    yield scope, attribute, f"{scope.shown(attribute)}, and {lack}."


def _lack(pbs: "PbsSection", nodes: list[Node], resource: str, value: str) -> str:
    if resource == "neednodes":
        known = {word for node in nodes for word in [node.name, *str(node.offers.get("properties", "")).split(",")]}
        return "no node has that property" if re.fullmatch(r"[A-Za-z][\w-]*", value) and value not in known else ""
    asked = amount(value)
    name = "mem" if resource == "pmem" else resource
    offers = [node.cores if name == "ncpus" else node.offers.get(name) for node in nodes]
    numbers = [offer for offer in offers if isinstance(offer, int | float)]
    # A node that has never reported may be the large one.
    if isinstance(asked, str) or len(numbers) < len(nodes) or max(numbers) >= asked:
        return ""
    return f"the largest node offers {pbs.show_amount(resource, max(numbers))}"
