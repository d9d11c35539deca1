"""Why a job is held or suspended."""

import re
from dataclasses import replace

from ....module_utils._htcondor.jobs import OWN_HOLDS
from ..._model.cluster import Cluster
from ..._model.flow import Flow
from ..._model.known_messages import SITE, USER
from ..._model.records import evidence
from ..._model.section import Section
from ..._model.words import sentences, some
from ..._model.workload import Job, Obstacle
from ..._rules.obstacles import from_its_reasons
from . import limits
from .pool import Pool, settings_of

_SUSPENDED = 7
_ADMIN = re.compile(r"\(by user (?:root|condor)(?:@\S+)?\)")
_BY_A_HOOK, _BY_THE_STARTD, _BY_THE_SCHEDD = 19, 21, 26


def obstacle(cluster: Cluster, schedd: Section, job: Job) -> Obstacle | None:
    """Other holds are told by their message."""
    code = job.details.get("HoldReasonCode")
    if job.details.get("JobStatus") == _SUSPENDED:
        return _by_policy(cluster, job, "SUSPEND", "suspends", Pool.of(cluster, schedd).members, schedd)
    if code in OWN_HOLDS:
        return _by_an_admin(cluster, schedd, job) or Obstacle(
            kind="user-hold", title="the job is on hold", cause=f"Job {job.id} was held on request.", rule=None
        )
    if code == _BY_THE_SCHEDD:
        return _by_policy(cluster, job, "SYSTEM_PERIODIC_HOLD", "holds", [schedd], schedd)
    if code == _BY_THE_STARTD:
        return _by_policy(cluster, job, "WANT_HOLD", "holds", Pool.of(cluster, schedd).members, schedd)
    if code == _BY_A_HOOK and job.reasons:
        return Obstacle(
            kind="hook",
            title="a hook of the site fails, so jobs are held",
            cause=f'Job {job.id} is held. The node says: "{job.reasons[0]}".',
            advice="Run that hook by hand on the node, as the job's owner.",
            rule="hook-failure",
            is_vague=True,
        )
    return limits.hold(schedd, job) or _for_several_users(schedd, job)


def _for_several_users(schedd: Section, job: Job) -> Obstacle | None:
    """A message tells of one job. Where it meets several users, a setting of the site may be behind it."""
    alike = [one for one in schedd.jobs() if one.details.get("HoldReasonCode") == job.details.get("HoldReasonCode")]
    told = from_its_reasons(schedd, job) if len({owner for one in alike for owner in one.owners}) > 1 else None
    return told and replace(told, is_vague=True)


def _by_an_admin(cluster: Cluster, schedd: Section, job: Job) -> Obstacle | None:
    """To hold one user's jobs is routine. To hold several users' and run nothing is maintenance, or was."""
    held = [one for one in schedd.jobs() if any(map(_ADMIN.search, one.reasons))]
    owners = sorted({owner for one in held for owner in one.owners})
    if not any(map(_ADMIN.search, job.reasons)) or len(owners) < 2 or Flow.of(cluster, schedd).is_moving(job.since):
        return None
    return Obstacle(
        kind="admin-hold",
        title="an administrator holds the users' jobs",
        cause=f"The jobs of {some(owners)} were held {job.reasons[0]}, and no job has run since.",
        advice="If the work that they were held for is over, release them.",
        rule="job-held",
    )


def _by_policy(cluster: Cluster, job: Job, knob: str, verb: str, hosts: list[Section], schedd: Section) -> Obstacle:
    settings = [one for name, one in settings_of(*hosts).items() if name.startswith(knob)]
    # A policy is there to stop some jobs. It is at fault where it lets none through.
    lets_others_run = Flow.of(cluster, schedd).is_moving(job.since)
    release = f"run `condor_release {job.id}`" if verb == "holds" else "the jobs go on"
    return Obstacle(
        kind=f"policy-{verb}",
        title=f"the site's policy {verb} jobs",
        cause=sentences(f"{knob} {verb} job {job.id}.", *(f"{reason.rstrip('.')}." for reason in job.reasons[:1])),
        advice=f"If that is not meant, correct {knob} and run `condor_reconfig`. Then {release}.",
        rule="job-held",
        whose=USER if lets_others_run else SITE,
        evidence=[
            *(evidence(f"job {job.id}", reason) for reason in job.reasons),
            *(one.evidence for one in settings[:3]),
        ],
    )
