"""Who may submit, and why jobs are held, never start or never leave. Most rest on the schedulers' messages."""

from collections.abc import Iterator
from typing import Any

from ...module_utils._system.ending_jobs import EndingJob
from .._judge.causes import Edge, Scope
from .._judge.finding import CRITICAL, INFO, JOB, NODE, WARNING, Finding, about, impact
from .._judge.rule import Addition, Case, Rule
from .._model.answers import NotApplicable
from .._model.flow import Flow
from .._model.influences import Step
from .._model.known_messages import filled
from .._model.records import evidence
from .._model.section import Section
from .._model.words import counted, fold, in_brackets, sentences
from .messages import from_messages, from_pasted_messages

NEVER_ENDS = "job-state-stale:never-ends"
_SHOWN = 4
# When thousands of jobs are deleted at once, each waits for its turn at the server.
_SECONDS_FOR_EACH = 0.25


def _never_ending(case: Case) -> Iterator[Finding]:
    for section in case.host.schedulers.values():
        listed = section.get("workload", {}).get("ending")
        if not listed:
            continue
        counts = Flow.of(case.cluster, section).job_counts
        jobs = [section.with_times(case.cluster, EndingJob(**one)) for one in listed["oldest"]]
        # One job may take its time to clean up. Where most do so while others wait, little patience is left.
        is_clogged = listed["count"] > 1 and 2 * listed["count"] > counts["running"] and bool(counts["waiting"])
        backlog = (listed["count"] - 1) * _SECONDS_FOR_EACH
        patience = case.limit("clogged_seconds" if is_clogged else "ending_seconds") + backlog
        stuck = [job for job in jobs if job.since and case.host.now - job.since >= patience + job.grace]
        if stuck:
            count = listed["count"] if 0 < listed.get("all_due", 0) <= case.host.now - patience else len(stuck)
            is_long = case.host.now - stuck[0].since >= case.limit("ending_seconds") + backlog
            yield _never_ends(section, stuck, count, is_all=is_clogged and is_long and count >= counts["running"])
    # That no job is ending does not show that the server's records are right.
    raise NotApplicable


def _never_ends(section: Section, stuck: list[EndingJob], count: int, is_all: bool) -> Finding:
    first, nodes = stuck[0], [name for job in stuck for name in job.nodes]
    cores = sum(job.cores for job in stuck)
    lines = [f"job {job.id} is in state {job.shown_state} since {section.host.clock(job.since)}" for job in stuck]
    return Finding(
        kind="never-ends",
        subject=about(NODE, nodes) or about(JOB, (job.id for job in stuck)),
        severity=CRITICAL if is_all and cores else WARNING,
        title=f"{section.product}: jobs that were deleted or have ended do not leave",
        cause=sentences(
            f"Job {first.id} of {first.owner} has been in state {first.shown_state} for "
            f"{section.host.now - first.since:.0f} s{in_brackets(f'{count} jobs are stuck' if count > 1 else '')}.",
            f"That keeps {counted(cores, 'core')} of {fold(set(nodes))} from other jobs." if nodes and cores else "",
            *[f'The scheduler says: "{job.reason}"' for job in stuck if job.reason][:1],
        ),
        advice=filled(section.advice_on_ending_job, {"job": first.id, "node": next(iter(first.nodes), "")}),
        evidence=[evidence(section.source("workload"), line) for line in lines[:_SHOWN]],
        impact=impact(jobs=count, users=len({job.owner for job in stuck}), cores=cores),
        scheduler=section.name,
        is_vague=True,
    )


def _may_be_preparing(case: Case, server: Section, jobs: dict[str, Any]) -> bool:
    """A prologue or a hook may take minutes. One that hangs has a rule of its own."""
    nodes = [case.cluster.node(server, name) for name in jobs["nodes"]]
    is_young = case.host.now - jobs["since"] < case.thresholds["site-script-hangs"]["seconds"]
    have_others_begun = Flow.of(case.cluster, server).last_ran_on(jobs["nodes"] or [""]) > jobs["since"] + 1
    return have_others_begun or (is_young and not all(node and node.get("running_scripts") == [] for node in nodes))


def _never_begun(case: Case) -> Iterator[Finding]:
    for section in case.host.schedulers.values():
        jobs = section.get("workload", {}).get("starting")
        if jobs:
            yield Finding(
                kind="never-begun",
                subject=about(NODE, jobs["nodes"]),
                severity=INFO if _may_be_preparing(case, section, jobs) else WARNING,
                title=f"{section.product}: jobs were sent to their nodes, and have not begun",
                cause=f"Job {jobs['ids'][0]} was sent to {fold(jobs['nodes'])} at {section.host.clock(jobs['since'])}, "
                "and its script has not started. A message does not get through, or a prologue or hook waits.",
                advice="Read the log of the scheduler's daemon on those nodes at that time.",
                evidence=[evidence(section.source("workload"), f"job {job} has not begun") for job in jobs["ids"]],
                impact=impact(jobs=jobs["count"]),
                step=Step.RUN,
                scheduler=section.name,
            )
    raise NotApplicable


_FROM_MESSAGES = {
    "submit-host-not-trusted": "a host is not trusted to submit jobs",
    "user-lookup-failure": "a user cannot be looked up",
    "authentication-failure": "a client cannot authenticate",
    "authorization-denied": "a user or host is not authorized",
    "submission-refused": "the server refuses a user's job",
    "hook-failure": "a hook fails or rejects jobs",
    "job-io-path-error": "a job's input or output path cannot be used",
    "job-launch-failure": "jobs fail to start on their nodes",
    "job-memory-limit": "jobs pass their memory limit",
    "job-limit-reached": "a limit holds jobs back or ends them",
    "job-request-unsatisfiable": "jobs ask for what no node offers",
    "job-state-stale": "the server's record of a job is out of date",
    "job-held": "jobs are held",
    "job-failed": "a job ended with an error",
    "command-refused": "a command was refused",
}
RULES = (
    *(Rule(id=name, finds=finds, checks=(from_messages,)) for name, finds in _FROM_MESSAGES.items()),
    Rule(id="job-waiting", finds="a job finds no free node", checks=(from_pasted_messages,)),
)
ADDITIONS = (
    Addition(rule="job-launch-failure", checks=(_never_begun,)),
    Addition(
        rule="job-state-stale", checks=(_never_ending,), thresholds={"ending_seconds": 120, "clogged_seconds": 30}
    ),
)
_ON_ITS_NODE = ("node-down:lost", "daemon-down", "server-not-responding", "site-script-hangs", "host-hung-mount")
CAUSES = (
    Edge(
        effect="job-launch-failure:never-begun",
        causes=(*_ON_ITS_NODE, "job-needs-unmet", "name-address-mismatch:other-address", "server-unreachable:wiring"),
        scope=Scope.SUBJECT,
    ),
    Edge(effect=NEVER_ENDS, causes=_ON_ITS_NODE, scope=Scope.SUBJECT),
    Edge(effect="jobs-stalled:busy-without-jobs", causes=(NEVER_ENDS,)),
)
