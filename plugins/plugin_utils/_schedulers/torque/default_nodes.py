"""A default for `nodes` that the cluster cannot meet, such as the ppn of nodes that are gone."""

from collections.abc import Iterator

from ..._model.cluster import Cluster
from ..._model.flow import Flow
from ..._model.records import evidence
from ..._model.words import counted
from ..._model.workload import Job, Obstacle
from ..._rules.obstacles import STALLED
from ..pbs.adapter import PbsSection

_DEFAULTS = ("nodes", "procs", "ncpus")


def by_default_nodes(cluster: Cluster, torque: PbsSection, job: Job) -> Iterator[Obstacle]:
    nodes, piece = Flow.of(cluster, torque).nodes or [], job.request.get("cores", 1)
    fitting = [node for node in nodes if isinstance(piece, str) or node.cores >= piece]
    if not nodes or sum(node.cores for node in fitting) >= job.cores:
        return
    for scope in torque.scopes(job.queue):
        for name in _DEFAULTS:
            attribute = f"resources_default.{name}"
            if scope.settings.get(attribute, "1") == job.details.get("asked", {}).get(name) != "1":
                yield Obstacle(
                    kind="impossible-default",
                    title="a setting leaves jobs no node to run on",
                    cause=f"Job {job.id} got a default: {scope.shown(attribute)}. The server has "
                    f"{counted(len(nodes), 'node')}, and the largest has np = {max(node.cores for node in nodes)}.",
                    advice="Correct it with qmgr. Jobs that already wait keep it until qalter changes them.",
                    rule=STALLED,
                    evidence=[evidence("qmgr", scope.shown(attribute))],
                )
