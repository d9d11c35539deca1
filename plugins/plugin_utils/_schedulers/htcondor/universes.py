"""Why a job waits that the negotiator does not place in the usual way: a DAG, a local, grid or parallel job."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ....module_utils._system.hosts_file import short
from ..._model.flow import Flow
from ..._model.section import Section
from ..._model.workload import Job, Obstacle
from ..._rules.obstacles import STALLED
from .matching import Match
from .pool import Pool, Setting, misspelt, settings_of

_SCHEDULER, _GRID, _PARALLEL, _LOCAL = 7, 9, 11, 12
_GATES = {_LOCAL: "START_LOCAL_UNIVERSE", _SCHEDULER: "START_SCHEDULER_UNIVERSE"}
_NONE_RUNNING = {"totallocaljobsrunning": "0", "totalschedulerjobsrunning": "0"}
# The schedd looks at these jobs at least once in its default interval.
_INTERVAL_SECONDS = 330


def obstacles(pool: Pool, flow: Flow, schedd: Section, job: Job, patience: float) -> Iterator[Obstacle]:
    universe = job.details.get("JobUniverse")
    if universe in _GATES:
        yield from _on_the_submit_host(schedd, job, _GATES[universe], patience)
    if universe in (*_GATES, _GRID):
        cause = f"Job {job.id} does not run in this pool's slots."
        yield Obstacle(kind="not-in-the-pool", title="the job needs no node", cause=cause, rule=None)
    if universe == _PARALLEL:
        if not flow.job_counts.get("running"):
            yield from _without_dedicated_nodes(pool, flow, schedd, job)
        cause = f"Job {job.id} waits for all its slots."
        yield Obstacle(kind="gathering", title="a parallel job gathers its slots", cause=cause, rule=None)


def _closed(job: Job, gate: Setting) -> Obstacle:
    return Obstacle(
        kind="universe-closed",
        title="the schedd starts no job of one universe",
        cause=f"Job {job.id} cannot start while {gate}.",
        advice=gate.advice,
        rule=STALLED,
        evidence=[gate.evidence],
    )


def _on_the_submit_host(schedd: Section, job: Job, knob: str, patience: float) -> Iterator[Obstacle]:
    settings = settings_of(schedd)
    gate, most = settings.get(knob), settings.get("MAX_RUNNING_SCHEDULER_JOBS_PER_OWNER")
    if gate and Match(_NONE_RUNNING, None, schedd.host.now).culprit(gate.text):
        yield _closed(job, gate)
    typos = [name for name in re.findall(r"[\w.]+", gate.text) if misspelt(name, _NONE_RUNNING)] if gate else []
    if gate and typos and Match(_NONE_RUNNING, {}, schedd.host.now).culprit(gate.text):
        yield replace(
            _closed(job, gate), cause=f"Job {job.id} cannot start while {gate}, since {typos[0]} is misspelt."
        )
    if most and most.number == 0 and knob == _GATES[_SCHEDULER]:
        yield _closed(job, most)
    is_still = not schedd.need("workload")["jobs"]["running"]
    if is_still and schedd.host.now - job.since > max(patience, _INTERVAL_SECONDS):
        yield Obstacle(
            kind="unexplained",
            title="jobs that need no node do not start",
            cause=f"Job {job.id} would run on the submit host itself, where no job runs, and still it waits.",
            advice=f"Read SchedLog here, and see `condor_config_val -verbose {knob}`.",
            rule=STALLED,
            is_certain=False,
        )


def _without_dedicated_nodes(pool: Pool, flow: Flow, schedd: Section, job: Job) -> Iterator[Obstacle]:
    sampled = pool.matchmaking.get("slots") or ()
    named = sorted({slot["ad"]["dedicatedscheduler"] for slot in sampled if "dedicatedscheduler" in slot["ad"]})
    own = {short(schedd.host.hostname), short(schedd.get("tool_start", {}).get("full_hostname", ""))}
    # A node that this schedd has already claimed is not among the free ones.
    is_foreign = all(one.startswith('"') and short(one.strip('"').rpartition("@")[2]) not in own for one in named)
    is_claimed = any(node.busy for node in flow.nodes or ())
    if sampled and (not named or (is_foreign and not is_claimed)):
        advertised = f"DedicatedScheduler = {named[0]}, which is not this schedd" if named else "no DedicatedScheduler"
        yield Obstacle(
            kind="no-dedicated-nodes",
            title="no node takes parallel jobs",
            cause=f"Job {job.id} is a parallel job, and the nodes advertise {advertised}.",
            advice="On the nodes, set DedicatedScheduler to this schedd's name, and add it to STARTD_ATTRS.",
            rule=STALLED,
        )
