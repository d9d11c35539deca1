"""Routing queues that lead only to each other, or to closed queues."""

from collections.abc import Iterator

from ..._model.records import evidence
from ..._model.section import Section
from ..._model.words import some
from ..._model.workload import Job, Obstacle
from ..._rules.obstacles import STALLED


def in_a_circle(pbs: Section, job: Job) -> Iterator[Obstacle]:
    queues = pbs.get("queues", {})
    routes: dict[str, str] = {}
    pending = [job.queue]
    while pending:
        name = pending.pop(0)
        queue = queues.get(name, {})
        if queue.get("queue_type", "").lower() != "route" or not queue.get("route_destinations"):
            return
        if name not in routes:
            routes[name] = queue["route_destinations"]
            pending += queue["route_destinations"].split(",")
    lines = [f"queue {name} route_destinations = {destinations}" for name, destinations in routes.items()]
    yield Obstacle(
        kind="route-loop",
        title="routing queues send jobs round in a circle",
        cause=f"Job {job.id} never reaches an execution queue. The server has {some(lines)}.",
        advice="With qmgr, name an execution queue in one of those route_destinations.",
        rule=STALLED,
        evidence=[evidence("qmgr", line) for line in lines],
    )


def closed(pbs: Section, queue: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Its destinations on this server that take no job at all, each with the reason."""
    queues = pbs.get("queues", {})
    for name in (one for one in queue.get("route_destinations", "").split(",") if one and "@" not in one):
        if name not in queues:
            yield name, "does not exist"
        elif queues[name].get("enabled") != "True":
            yield name, "is not enabled"
