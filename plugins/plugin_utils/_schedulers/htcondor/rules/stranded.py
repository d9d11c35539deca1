"""Work that is lost although jobs start: runs that are cut short, claims that run nothing, limits that jobs inherit."""

import collections
from collections.abc import Iterator
from typing import Any

from ...._judge.causes import Edge, Scope
from ...._judge.finding import NODE, WARNING, Finding, about, impact
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.flow import Flow
from ...._model.records import evidence
from ...._model.words import counted, fold, some
from ..influences import low_limits
from ..pool import settings_of

# Some jobs reach an ordinary time limit, or lose their slot to a better claim, on any day.
_ORDINARY_SECONDS, _RECENT_SECONDS = 1800, 86400
_FEW_TRANSFERS = 2


def _is_a_pattern(cuts: list[dict[str, Any]], ended_well: float, least: int) -> list[dict[str, Any]]:
    since = [one for one in cuts if one["time"] > ended_well]
    return since if len(since) >= least and len({one["owner"] for one in since}) > 1 else []


def _cut_short(case: Case) -> Iterator[Finding]:
    schedd = case.host.section("htcondor", "submit")
    history = schedd.get("history", {})
    cuts = [one for one in history.get("cut_short", ()) if one["seconds"] < _ORDINARY_SECONDS]
    cuts = [one for one in cuts if one["time"] > case.host.now - _RECENT_SECONDS]
    ended, by_node = history.get("ended_well", {}), collections.defaultdict(list)
    for one in cuts:
        by_node[one["node"]].append(one)
    # Among long jobs, hours may pass in which some are evicted and none ends.
    everywhere = cuts if history.get("longest_run", 0) < _ORDINARY_SECONDS else []
    found = _is_a_pattern(everywhere, max(ended.values(), default=0), 2) or [
        one for node, own in by_node.items() for one in _is_a_pattern(own, ended.get(node, 0), 3)
    ]
    if found:
        nodes, users = [one["node"] for one in found if one["node"]], sorted({one["owner"] for one in found})
        lines = [f"Job {one['job']} {one['how']}. It runs for about {one['seconds']} s." for one in found[:3]]
        yield Finding(
            kind="cut-short",
            subject=about(NODE, nodes),
            severity=WARNING,
            title="HTCondor: jobs start, and none ends well",
            cause=f"{lines[0]} {counted(len(found), 'job')} of {some(users)} fared alike on "
            f"{fold(nodes) or 'the nodes'}, and none has ended well there since.",
            advice="Read StartLog and StarterLog.* on those nodes, and ShadowLog here.",
            evidence=[evidence("condor_q and condor_history", line) for line in lines],
            impact=impact(jobs=len(found), users=len(users)),
            scheduler="htcondor",
            is_vague=True,
        )
    raise NotApplicable


def _idle_claims(case: Case) -> Iterator[Finding]:
    server = case.host.section("htcondor", "server")
    claims, flow = server.get("matchmaking", {}).get("idle_claims"), Flow.of(case.cluster, server)
    cores = sum(one["cores"] for one in claims or ())
    if cores and flow.job_counts.get("waiting") and 2 * cores >= sum(node.cores for node in flow.nodes or ()):
        first = claims[0]
        yield Finding(
            kind="idle-claims",
            subject=about(NODE, (one["node"] for one in claims)),
            severity=WARNING,
            title="HTCondor: slots are claimed, and run nothing",
            cause=f"{counted(cores, 'core')} of {fold(one['node'] for one in claims)} count as busy while jobs wait. "
            f"A slot of {first['node']} stays {first['state']} for {first['user'] or 'nobody'}.",
            advice="`condor_status -claimed` shows whose they are. Read SchedLog on that user's submit host, and "
            "StartLog on the node.",
            evidence=[evidence("condor_status", f"{one['node']}: {one['state']}") for one in claims[:3]],
            impact=impact(cores=cores),
            scheduler="htcondor",
            is_vague=True,
        )
    raise NotApplicable


def _narrow_transfers(case: Case) -> Iterator[Finding]:
    schedd = case.host.section("htcondor", "submit")
    queued = schedd.get("history", {}).get("queued_transfers", 0)
    for name, limit in settings_of(schedd).items() if queued else ():
        if name.startswith("MAX_CONCURRENT_") and 0 < (limit.number or 0) <= min(_FEW_TRANSFERS, queued):
            yield Finding(
                kind=f"setting/{name}",
                severity=WARNING,
                title="HTCondor: jobs wait for their turn to transfer files",
                cause=f"With {limit}, {counted(queued, 'job')} hold their cores and wait to transfer files.",
                advice=limit.advice,
                evidence=[limit.evidence],
                scheduler="htcondor",
            )
    raise NotApplicable


def _inherited_limits(case: Case) -> Iterator[Finding]:
    limits = low_limits(case.host.section("htcondor", "node"))
    if limits:
        yield Finding(
            kind="inherited-limit",
            subject=about(NODE, [case.host.hostname]),
            severity=WARNING,
            title="HTCondor: jobs inherit a low limit from the daemons",
            cause=f"condor_master runs with {some([one.shown for one in limits])}, and every job here inherits it.",
            advice="Raise it in the unit or the shell that starts condor_master, and restart HTCondor here.",
            evidence=[evidence(one.source, one.shown) for one in limits],
            scheduler="htcondor",
        )
    raise NotApplicable


def _wrapper_drops_jobs(case: Case) -> Iterator[Finding]:
    wrapper = case.host.section("htcondor", "node").data.get("idle_wrapper")
    if wrapper:
        yield Finding(
            kind="wrapper-drops-jobs",
            subject=about(NODE, [case.host.hostname]),
            severity=WARNING,
            title="HTCondor: the job wrapper never starts the job",
            cause=f"The USER_JOB_WRAPPER {wrapper} does not use its arguments. So jobs end here without having run.",
            advice=f'Let {wrapper} end with `exec "$@"`.',
            evidence=[evidence(wrapper, 'no "$@" outside its comments')],
            scheduler="htcondor",
        )
    raise NotApplicable


ADDITIONS = (
    Addition(rule="job-launch-failure", checks=(_wrapper_drops_jobs,)),
    Addition(rule="job-failed", checks=(_cut_short,)),
    Addition(rule="jobs-stalled", checks=(_idle_claims,)),
    Addition(rule="job-limit-reached", checks=(_narrow_transfers, _inherited_limits)),
)
CAUSES = (
    *(
        Edge(effect=effect, causes=("job-limit-reached:inherited-limit",), scope=Scope.SUBJECT)
        for effect in ("jobs-fail-on-arrival", "job-failed:cut-short")
    ),
    Edge(
        effect="jobs-stalled:idle-claims", causes=("job-limit-reached:setting", "site-script-hangs"), scope=Scope.MEMBER
    ),
)
