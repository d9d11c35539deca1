"""A default that gives each small job a node to itself."""

import re
from collections.abc import Iterator

from ..._model.cluster import Cluster
from ..._model.flow import Flow
from ..._model.records import Node, NodeState, evidence
from ..._model.words import fold
from ..._model.workload import Job, JobState, Obstacle
from ..._rules.obstacles import STALLED
from ..pbs.adapter import PbsSection
from .fences import settings_of

_DEFAULT, _ARGUMENTS = "resources_default.place", "default_qsub_arguments"


def _sources(cluster: Cluster, pbs: PbsSection, job: Job, nodes: list[Node]) -> Iterator[tuple[str, str]]:
    """Each setting that gives the job a whole node, with what to do about it."""
    place = job.details.get("asked", {}).get("place", "")
    if {"excl", "exclhost"} & set(place.split(":")):
        scopes, keep = pbs.scopes(job.queue), "Jobs that already wait keep their defaults until qalter changes them."
        for scope in [one for one in scopes if _DEFAULT in one.settings][:1]:
            if scope.settings[_DEFAULT] == place:
                yield scope.shown(_DEFAULT), f"unset {_DEFAULT} of the {scope.name} with qmgr. {keep}"
        if f"place={place}" in scopes[-1].settings.get(_ARGUMENTS, ""):
            yield scopes[-1].shown(_ARGUMENTS), f"take place out of {_ARGUMENTS} with qmgr. {keep}"
    else:
        sharing = {node.name: settings_of(cluster, pbs, node).get("sharing", "") for node in nodes}
        whole = {name: value for name, value in sharing.items() if re.fullmatch("(force|default)_excl(host)?", value)}
        if whole:
            advice = (
                "correct sharing in the MoM's vnode definition, which `pbs_mom -s list` shows, and restart the MoM."
            )
            yield f"sharing = {next(iter(whole.values()))} on {fold(whole)}", advice


def given_to_small_jobs(cluster: Cluster, pbs: PbsSection, job: Job) -> Iterator[Obstacle]:
    """Many sites hand out whole nodes on purpose, so it counts only where jobs of one core leave most cores unused."""
    # Whoever names no number of cores may mean the whole node.
    if job.cores != 1 or "ncpus=" not in job.details.get("asked", {}).get("select", ""):
        return
    flow = Flow.of(cluster, pbs)
    up = [node for node in flow.nodes or () if node.state is NodeState.UP]
    usable = [node for node in up if not node.queues or job.queue in node.queues]
    running = [one for one in pbs.jobs() if one.state is JobState.RUNNING]
    sees_all = sum(one.count for one in running) == flow.job_counts.get("running")
    used, taken = sum(one.count * one.cores for one in running), sum(node.busy for node in usable)
    if sees_all and not any(node.idle for node in usable) and 0 < 2 * used < taken:
        for shown, advice in _sources(cluster, pbs, job, usable):
            yield Obstacle(
                kind="whole-nodes",
                title="a default gives each small job a whole node",
                cause=f"Job {job.id} needs one core, and gets a whole node by: {shown}. The running jobs asked for "
                f"{used} of the {taken} cores that they hold.",
                advice=f"Unless that is meant, {advice}",
                rule=STALLED,
                evidence=[evidence("the server", shown)],
            )
