"""Limits that the site has set, and that hold or remove jobs."""

import math
import re
from collections.abc import Iterator

from ..._judge.causes import Edge
from ..._judge.finding import JOB, WARNING, Finding, about, impact
from ..._judge.rule import Addition, Case
from ..._model.answers import NotApplicable
from ..._model.known_messages import SITE, USER
from ..._model.records import evidence
from ..._model.section import Section
from ..._model.words import counted, sentences, some
from ..._model.workload import Job, Obstacle
from .pool import Setting, settings_of

# By the code of a hold, the knob, and how the hold's reason gives the limit and the job's own amount in MB.
_TRANSFER = r"max=(\d+) MB(?:, this file=(\d+) MB)?"
_SIZES = {
    32: ("MAX_TRANSFER_INPUT_MB", _TRANSFER),
    33: ("MAX_TRANSFER_OUTPUT_MB", _TRANSFER),
    34: ("JOB_DEFAULT_REQUESTMEMORY", r"memory limit of (\d+) megabytes(?:\D{1,40}(\d+) megabytes)?"),
}
# The job's attribute behind a hold, which a transform may have set.
_DURATIONS = {46: "AllowedJobDuration", 47: "AllowedExecuteDuration"}
# Some jobs reach an ordinary time limit on any day.
_ORDINARY_SECONDS = 3600
# No site means a value in this range.
_ABSURD = {
    "MAX_JOBS_PER_OWNER": (1, 10, "A user who has that many jobs cannot submit another."),
    "MAX_JOBS_PER_SUBMISSION": (1, 10, "Every larger submission is refused."),
    "MAX_JOBS_SUBMITTED": (1, 10, "With that many jobs in the queue, nobody can submit."),
    "SCHEDD_MIN_INTERVAL": (600, math.inf, "It may take that many seconds to tell the pool of a new job."),
    "JOB_START_DELAY": (60, math.inf, "It pauses for that many seconds between the starts of jobs."),
}


def hold(schedd: Section, job: Job) -> Obstacle | None:
    """None where the limit is the job's own."""
    code, settings, said = job.details.get("HoldReasonCode", 0), settings_of(schedd), " ".join(job.reasons)
    if code in _SIZES:
        knob, pattern = _SIZES[code]
        limit, match = settings.get(knob), re.search(pattern, said)
        if limit and (limit.number == float(match[1]) if match else knob.startswith("MAX_")):
            needed = f"It needed {match[2]} MB." if match and match[2] else ""
            return _held(schedd, job, limit, sentences(f"{limit}, which counts MB, holds job {job.id}.", needed))
    for name, transform in settings.items() if code in _DURATIONS else ():
        if name.startswith("JOB_TRANSFORM_") and _DURATIONS[code].lower() in transform.text.lower():
            return _held(schedd, job, transform, f"{name} sets {_DURATIONS[code]}, which holds job {job.id}. {said}")
    return None


def _held(schedd: Section, job: Job, limit: Setting, cause: str) -> Obstacle:
    """A limit is there to stop some jobs, such as those of one user."""
    alike = [one for one in schedd.jobs() if one.details.get("HoldReasonCode") == job.details["HoldReasonCode"]]
    return Obstacle(
        kind=f"site-limit/{job.details['HoldReasonCode']}",
        title="a limit of the site holds jobs",
        cause=cause,
        advice=f"{limit.advice} Jobs that are in the queue may keep the old limit, so submit them again.",
        rule="job-limit-reached",
        whose=SITE if len({owner for one in alike for owner in one.owners}) > 1 else USER,
        evidence=[limit.evidence, *(evidence(f"job {job.id}", reason) for reason in job.reasons[:1])],
    )


def _removing_policy(case: Case) -> Iterator[Finding]:
    """A removed job leaves the queue, so only the history shows it."""
    schedd = case.host.section("htcondor", "submit")
    removed = schedd.get("history", {}).get("removed_by_policy", [])
    policies = [one for name, one in settings_of(schedd).items() if name.startswith("SYSTEM_PERIODIC_REMOVE")]
    young = [one for one in removed if one["seconds"] < _ORDINARY_SECONDS]
    users = sorted({one["owner"] for one in young})
    if policies and len(young) >= 3 and len(users) > 1 and young[0]["later"] < len(young) > young[-1]["later"] / 2:
        yield Finding(
            kind="site-limit/removes",
            subject=about(JOB, (one["job"] for one in young)),
            severity=WARNING,
            title="HTCondor: the site's policy removes most jobs",
            cause=f"{policies[0]} has removed {counted(len(young), 'running job')} of {some(users)}. Job "
            f"{young[0]['job']} had run for {young[0]['seconds']} s.",
            advice=policies[0].advice,
            evidence=[one.evidence for one in policies[:3]],
            impact=impact(jobs=len(young), users=len(users)),
            scheduler="htcondor",
        )
    raise NotApplicable


def _absurd_limits(case: Case) -> Iterator[Finding]:
    """A cap of zero is a stoppage, with a finding of its own."""
    settings = settings_of(case.host.section("htcondor", "submit"))
    for name, (least, most, harm) in _ABSURD.items():
        limit = settings.get(name)
        if limit and limit.number is not None and least <= limit.number <= most:
            yield Finding(
                kind=f"setting/{name}",
                severity=WARNING,
                title=f"HTCondor: {name} holds ordinary work back",
                cause=f"The schedd has {limit}. {harm}",
                advice=limit.advice,
                evidence=[limit.evidence],
                scheduler="htcondor",
            )
    raise NotApplicable


ADDITIONS = (Addition(rule="job-limit-reached", checks=(_removing_policy, _absurd_limits)),)
CAUSES = (
    Edge(effect="jobs-fail-on-arrival", causes=("job-limit-reached:site-limit",)),
    Edge(
        effect="jobs-stalled:unexplained",
        causes=("job-limit-reached:setting/JOB_START_DELAY", "job-limit-reached:setting/SCHEDD_MIN_INTERVAL"),
    ),
)
