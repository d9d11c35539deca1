"""Failures that are too few, or too late in a job, to blame a node.

They count if they are of several users, and began with a change, with a new complaint of the node's daemon, or before
the job's own script.
"""

from collections.abc import Iterator
from typing import Any

from ...module_utils._system.hosts_file import short
from ...module_utils._system.outcome import FAILED
from .._judge import new_lines
from .._judge.causes import Edge, Scope
from .._judge.finding import NODE, WARNING, Finding, about, impact
from .._judge.new_lines import NewLine
from .._judge.rule import Addition, Case
from .._judge.signs import last_changes
from .._model.answers import NotApplicable
from .._model.flow import Flow
from .._model.influences import Step
from .._model.records import evidence
from .._model.section import Section
from .._model.words import counted, fold, sentences, some

_RULE, _KIND = "job-failed", "since-a-change"
_RECENT_SECONDS, _MOST_NODES = 86400, 10


def _runs_of_errors(case: Case, keeper: Section) -> Iterator[tuple[str, dict[str, Any]]]:
    """By node, the jobs since its last good one."""
    flow = Flow.of(case.cluster, keeper)
    blamed = {name for one in case.failures("jobs-fail-on-arrival") if one.subject for name in one.subject.names}
    for node, facts in keeper.need("history")["nodes"].items():
        run = facts.get("late_errors") or facts.get("since_then")
        if run and node not in blamed and run["last"] >= max(flow.last_ran_on([node]), case.host.now - _RECENT_SECONDS):
            yield node, {"last_clean": facts["last_ran"], **run}


def _last_clean_job(keeper: Section) -> float:
    nodes = keeper.need("history")["nodes"].values()
    return float(max((one.get("late_errors", {}).get("last_clean", one["last_ran"]) for one in nodes), default=0))


def _counts(case: Case, keeper: Section, node: str, run: dict[str, Any]) -> bool:
    """On a large cluster, some node's last job has always failed, and some file of the server has always changed."""
    anywhere = case.cluster.once(("last clean job", keeper), lambda: _last_clean_job(keeper))
    if len(run["users"]) < 2 and anywhere > run["first"]:
        return False
    own, shared = last_changes(case.cluster, keeper, node, before=run["first"])
    is_after_a_change = own > run["last_clean"] > 0 or shared > anywhere > 0
    return FAILED in run["counts"] or is_after_a_change or bool(_complaints(case, keeper, node, run))


def _complaints(case: Case, keeper: Section, node: str, run: dict[str, Any]) -> list[NewLine]:
    """What the node has logged for several of these jobs, and never before them."""
    own = case.cluster.by_label(Flow.of(case.cluster, keeper).server, "node").get(short(node))
    lines = new_lines.since([own] if own else [], run["last_clean"], of_users_too=True)
    of_starts = (one for one in lines if one.known and one.known.rule == "job-launch-failure")
    return [one for one in of_starts if one.facts["count"] > 1 and run["first"] <= one.facts["first"] <= run["last"]]


def _since_a_change(case: Case) -> Iterator[Finding]:
    for keeper in (one for one in case.host.schedulers.values() if one.get("history")):
        newest = sorted(_runs_of_errors(case, keeper), key=lambda item: -len(item[1]["users"]))[:_MOST_NODES]
        runs = {node: run for node, run in newest if _counts(case, keeper, node, run)}
        users = sorted({user for run in runs.values() for user in run["users"]})
        jobs = {job for run in runs.values() for job in run["jobs"]}
        # One user's own script may be broken on any day.
        if len(users) > 1:
            logged = [one for node, run in runs.items() for one in _complaints(case, keeper, node, run)][:1]
            yield Finding(
                kind=_KIND,
                subject=about(NODE, runs),
                severity=WARNING,
                title=f"{keeper.product}: the last jobs of several users have failed",
                cause=sentences(
                    f"The last {counted(len(jobs), 'job')} on {fold(runs)}, of {some(users)}, have failed.",
                    f"The scheduler says: {next(iter(runs.values()))['why']}.",
                    *(one.meaning() for one in logged),
                ),
                advice="The jobs' error files show whether they have failed for the same reason.",
                evidence=[
                    evidence(keeper.source("history"), f"{node}: job {some(run['jobs'], 3)}: {run['why']}")
                    for node, run in runs.items()
                ]
                + [one.evidence for one in logged],
                step=Step.RUN,
                scheduler=keeper.name,
                impact=impact(jobs=len(jobs), users=len(users)),
            )
    raise NotApplicable


ADDITIONS = (Addition(rule=_RULE, checks=(_since_a_change,)),)
_CAUSES = ("hook-failure", "user-lookup-failure", "job-io-path-error", "spool-disk-full", "job-needs-unmet")
CAUSES = (
    Edge(effect=f"{_RULE}:{_KIND}", causes=(*_CAUSES, "job-launch-failure", "config-invalid"), scope=Scope.SUBJECT),
    Edge(effect=f"{_RULE}:{_KIND}", causes=("job-launch-failure",)),
)
