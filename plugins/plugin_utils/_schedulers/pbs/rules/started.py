"""Jobs that count as started, and do no work."""

from collections.abc import Iterator
from typing import Any

from .....module_utils._system.hosts_file import short
from ...._judge.finding import INFO, JOB, NODE, REPRODUCED, WARNING, Finding, about, impact
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.flow import Flow
from ...._model.known_messages import filled
from ...._model.records import evidence
from ...._model.section import Section
from ...._model.words import counted, fold, some
from ..adapter import PbsSection

# Whoever suspends jobs for a moment needs no warning.
_LEFT_SECONDS = 60


def _impact(jobs: dict[str, Any]) -> dict[str, int]:
    return impact(jobs=jobs["count"], users=jobs["users"], cores=jobs["cores"])


def _is_maintenance(case: Case, pbs: Section, jobs: dict[str, Any]) -> bool:
    """`qsig -s admin-suspend` marks the nodes, and has a finding of its own once jobs wait."""
    nodes = Flow.of(case.cluster, pbs).nodes or ()
    return any("maintenance" in node.shown_state for node in nodes if short(node.name) in map(short, jobs["nodes"]))


def _left_suspended(case: Case) -> Iterator[Finding]:
    """One job may have been stopped for misbehaving, so that is a note."""
    for pbs in case.host.schedulers.values():
        jobs = pbs.get("workload", {}).get("suspended") if isinstance(pbs, PbsSection) else None
        if jobs and 0 < jobs["since"] <= case.host.now - _LEFT_SECONDS and not _is_maintenance(case, pbs, jobs):
            yield Finding(
                kind="suspended-jobs",
                subject=about(JOB, jobs["ids"]),
                severity=WARNING if jobs["count"] > 1 else INFO,
                title=f"{pbs.product}: jobs were suspended, and have not been resumed",
                cause=f"State S holds {counted(jobs['count'], 'job')}, the first since "
                f"{pbs.host.clock(jobs['since'])}. They give way to no other job, so somebody or a script has "
                "suspended them, as `qsig -s suspend` does.",
                advice=filled(
                    "`qstat` lists them all. Unless that is meant, run `qsig -s resume {job}` for each.",
                    {"job": jobs["ids"][0]},
                ),
                evidence=[evidence(pbs.source("workload"), f"job {some(jobs['ids'])}: job_state = S")],
                impact=_impact(jobs),
                scheduler=pbs.name,
            )
    raise NotApplicable


def _kept_on_lost_nodes(case: Case) -> Iterator[Finding]:
    pbs = case.host.section("openpbs", "server")
    lost = [node for node in Flow.of(case.cluster, pbs).nodes or () if node.is_silent and node.busy]
    if lost and pbs.get("server", {}).get("node_fail_requeue") == "0":
        yield Finding(
            kind="not-requeued",
            subject=about(NODE, (node.name for node in lost)),
            severity=WARNING,
            title="OpenPBS: the jobs of a lost node count as running for ever",
            cause=f"The server has lost {fold(node.name for node in lost)}, and keeps its jobs in state R. With "
            "node_fail_requeue = 0, it never puts them back in the queue.",
            advice="Unless that is meant, run `qmgr -c 'set server node_fail_requeue = 310'`.",
            evidence=[evidence("qmgr", "server node_fail_requeue = 0")],
            impact=impact(cores=sum(node.busy for node in lost)),
            scheduler=pbs.name,
        )
    raise NotApplicable


def _forgotten(case: Case) -> Iterator[Finding]:
    torque = case.host.section("torque", "server")
    if jobs := torque.get("forgotten_jobs"):
        yield Finding(
            kind="forgotten",
            subject=about(NODE, jobs["nodes"]),
            severity=WARNING,
            title="Torque: the server shows jobs as running that their node has lost",
            cause=f"The MoM on {fold(jobs['nodes'])} no longer reports job {some(jobs['ids'])}. That happens when it "
            f"starts without its files in mom_priv/jobs. The server keeps {counted(jobs['cores'], 'core')} for "
            f"{counted(jobs['count'], 'such job')}.",
            advice=filled(
                "Check that none of the jobs' processes are left on {node}. Then run `qdel -p {job}` for each job, "
                "and ask its owner to submit it again.",
                {"node": jobs["nodes"][0], "job": jobs["ids"][0]},
            ),
            evidence=[evidence("pbsnodes -a", f"jobs= in the status of {jobs['nodes'][0]} lacks a running job")],
            impact=_impact(jobs),
            certainty=REPRODUCED,
            scheduler=torque.name,
        )
    raise NotApplicable


ADDITIONS = (
    Addition(rule="jobs-stalled", checks=(_left_suspended,)),
    Addition(rule="job-state-stale", checks=(_forgotten,)),
    Addition(rule="config-warning", checks=(_kept_on_lost_nodes,)),
)
