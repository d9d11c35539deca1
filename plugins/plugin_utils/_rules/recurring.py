"""When a message that is usually one user's mistake is the site's: it recurs, work has stopped, and a setting fits."""

import re
from typing import NamedTuple

from .._judge.signs import own_influences
from .._model.cluster import Cluster
from .._model.flow import Flow
from .._model.influences import Influence, Step
from .._model.known_messages import USER
from .._model.messages import Message, Origin
from .._model.records import Evidence, evidence
from .._model.section import Section
from .._model.words import in_brackets, sentences, some
from .._model.workload import JobState

# Where the trouble of each rule arises. A refused command stops no work, and a wait is judged with the workload.
_STEPS = {
    "submission-refused": {Step.SUBMIT},
    "job-table-full": {Step.SUBMIT},
    "job-request-unsatisfiable": {Step.SUBMIT, Step.PLACE},
    "authorization-denied": {Step.SUBMIT},
    "hook-failure": {Step.SUBMIT, Step.RUN},
    "job-limit-reached": {Step.SUBMIT, Step.RUN},
    "job-memory-limit": {Step.RUN},
    "job-launch-failure": {Step.RUN},
    "job-failed": {Step.RUN},
    "job-held": {Step.RUN},
    "job-io-path-error": {Step.RUN, Step.END},
}
# Jobs reach a limit on time or memory on any day, so only for these is it enough that the message names a setting.
_REFUSALS = ("submission-refused", "job-table-full", "job-request-unsatisfiable", "authorization-denied")
_RECENT_SECONDS, _MOST_SETTINGS = 3600, 2
# With so many jobs running, users make mistakes all day, and a pause between two starts shows nothing.
_BUSY_JOBS = 20


class Blame(NamedTuple):
    cause: str
    advice: str
    evidence: list[Evidence]


def blame_of_the_site(cluster: Cluster, message: Message) -> Blame | None:
    hits, section = message.hits, message.section
    times = [line["time"] for line in hits.tally["lines"] if line["time"]]
    is_logged = message.origin is Origin.LOG and not section.host.offline
    if not (is_logged and message.known.rule in _STEPS and times and hits.count > 1):
        return None
    # The line before the newest, or the first where a node has kept only one.
    began = sorted(times)[-2] if len(times) > 1 else hits.tally["first"]
    flow, users = Flow.of(cluster, section), _users_in(message)
    last_ran = max(flow.last_ran_for([user]) for user in users) if users else flow.last_ran()
    if began < section.host.now - _RECENT_SECONDS or last_ran >= began or _has_taken_a_job(cluster, flow, users, began):
        return None
    # A job shows in the history only after a while, and a limit that is in use is logged in every cycle.
    enough = 1 if message.known.rule == "job-limit-reached" else _BUSY_JOBS
    is_still = flow.last_ran() < began and flow.job_counts.get(JobState.RUNNING.value, 0) < enough
    behind = {one.shown: one for one in _settings_behind(cluster, message, flow, last_ran, is_still)}
    settings = list(behind.values())[:_MOST_SETTINGS]
    if not settings and not (is_still and len(users) > 1):
        return None
    whose = f" of {some(users)}" if users else ""
    named = some([one.shown + in_brackets(one.source if one.source.startswith("/") else "") for one in settings])
    return Blame(
        cause=sentences(
            f"It was logged {hits.times()}, and no job{whose} has been accepted or has run since.",
            f"The site has {named}." if settings else "So it is hardly one user's mistake.",
            *(one.does for one in settings[:1]),
        ),
        advice=f"First check whether {some([one.shown for one in settings])} is meant." if settings else "",
        evidence=[evidence(one.source, one.shown, one.line) for one in settings],
    )


def _users_in(message: Message) -> list[str]:
    """Those whom it has met lately."""
    tally, since = message.hits.tally, message.section.host.now - _RECENT_SECONDS
    if message.known.subject == USER:
        names = [name for name, seen in tally["subjects"].items() if seen["last"] >= since]
    else:
        recent = (line["text"] for line in tally["lines"] if (line["time"] or 0) >= since)
        names = [message.known.values_in(text).get(USER, "") for text in recent]
    return sorted({name.partition("@")[0] for name in names} - {"", *message.section.daemon_identities})


def _has_taken_a_job(cluster: Cluster, flow: Flow, users: list[str], since: float) -> bool:
    """A full cluster starts nothing for hours, and still accepts jobs."""
    keepers = cluster.once(("keepers", flow.server), lambda: _keepers(cluster, flow.server))
    jobs = (job for keeper in keepers for job in keeper.jobs() if job.state in (JobState.WAITING, JobState.RUNNING))
    return any(
        job.since > since and (not users or {owner.partition("@")[0] for owner in job.owners} & set(users))
        for job in jobs
    )


def _keepers(cluster: Cluster, server: Section) -> list[Section]:
    return [one for one in cluster.members(server) or [server] if one.get("workload")]


def _settings_behind(
    cluster: Cluster, message: Message, flow: Flow, last_ran: float, is_still: bool
) -> list[Influence]:
    """A setting needs two of three signs: the message names it, it is new, and nobody's work gets through."""
    known = message.known
    words = " ".join([known.title, known.meaning, known.advice, message.hits.newest_line()]).lower()
    acting = [
        one
        for holder in dict.fromkeys([message.section, flow.server])
        for one in own_influences(cluster, holder)
        if _STEPS[known.rule] & set(one.steps)
    ]
    new = [one for one in acting if message.hits.last >= one.changed > last_ran > 0]
    # These users may have been away for weeks, while others' jobs ran well under the setting.
    untried = [one for one in new if one.changed > flow.last_ran()]
    named = [one for one in acting if _is_named(one, words)]
    return (
        [one for one in named if one in new]
        or [one for one in named if is_still and known.rule in _REFUSALS and Step.SUBMIT in one.steps]
        or sorted(untried if is_still else [], key=lambda one: -one.changed)
    )


def _is_named(influence: Influence, words: str) -> bool:
    """A name such as `queue` or `memory` is also a word of any advice."""
    name = influence.shown.partition(" = ")[0].rpartition(" ")[2]
    is_distinct = "_" in name or re.search("[a-z][A-Z]", name)
    return bool(is_distinct and re.search(rf"(?<!\w){re.escape(name.lower())}(?!\w)", words))
