"""Why a job does not start now, and whether that is a fault."""

import itertools
import re
from collections.abc import Iterator, Sequence

from ....module_utils._gridengine import config
from ....module_utils._system.hosts_file import short
from ..._model.flow import Flow
from ..._model.known_messages import SITE, USER, filled
from ..._model.records import evidence
from ..._model.section import Section
from ..._model.words import counted, fold, sentences, some
from ..._model.workload import Job, JobState, Obstacle
from . import blocks, contention, idlers, influences, loads
from .blocks import LIMITED, STALLED
from .policy import Instances, Policy, is_set, split_quota

_LONG_INTERVAL_SECONDS = 300
_VERY_FEW_JOBS = 2
_PATH_ERROR = re.compile(r"can't (chdir to|open output file|stat\(\)|open) \"?(/[^\":]*)")
# Each state's letters, its name, how to say it, and what to do.
_CLOSED = (
    ("u", "unreachable", "not heard from", "Start sge_execd on {node}."),
    ("E", "error", "in an error state", "Remove the cause, then run `qmod -cq {queue}`."),
    (
        "c",
        "error",
        "in an error state",
        "`qstat -f -explain c` names the setting. Correct it with `qconf -mq {queue}`.",
    ),
    ("DC", "calendar", "closed by a calendar", "See `calendar` in `qconf -sq {queue}`. qmod cannot open it."),
    ("d", "disabled", "disabled", "Unless that is meant, run `qmod -e {queue}`."),
    ("s", "suspended", "suspended", "Unless that is meant, run `qmod -usq {queue}`."),
    ("S", "subordinate", "suspended for another queue", "Correct subordinate_list of that queue with `qconf -mq`."),
    ("aA", "alarm", "in load alarm", "Find the load on {node}, or correct the thresholds with `qconf -mq {queue}`."),
)


def _harmless(kind: str, title: str, cause: str) -> Obstacle:
    return Obstacle(kind=kind, title=title, cause=cause, rule=None)


def obstacle(job: Job, policy: Policy, flow: Flow, seconds_to_consider: float) -> Obstacle | None:
    if job.state is JobState.HELD:
        return _hold(job)
    if job.state is JobState.ERROR:
        return _site_program(job, flow.server) or _bad_path(job, flow)
    if job.details.get("empty", {}).get("fits") is False and not loads.is_verdict_void(job):
        # Even the verdict for an empty cluster leaves out what is reserved.
        if policy.reservations and any("c:slots=" in reason for reason in job.reasons):
            return _reserved(job, policy)
        return blocks.permanent(job, policy, flow.nodes or ())
    last_cycle = flow.server.host.now - seconds_to_consider
    return next(itertools.chain(loads.beyond_the_total(job), _for_now(job, policy, flow, last_cycle)), None)


def _hold(job: Job) -> Obstacle:
    if job.details.get("is_held_by_admin"):
        return Obstacle(
            kind="system-hold",
            title="an administrator holds jobs",
            cause=f"Job {job.id} has a system or operator hold, which its owner cannot release.",
            advice=f"Unless that is meant, run `qrls -h so {job.id}`. `qstat -u '*' -s hsho` lists them all.",
            rule="job-held",
        )
    if job.details.get("waits_for"):
        cause = f"Job {job.id} waits for the end of job {', '.join(job.details['waits_for'])}."
        return _harmless("dependency", "the job waits for another", cause)
    if job.details.get("is_deferred"):
        return _harmless("start-time", "the job has a start time", f"Job {job.id} waits for the time given with -a.")
    return _harmless("user-hold", "the job is held", f"Job {job.id} has a user's hold.")


def _site_program(job: Job, sge: Section) -> Obstacle | None:
    """Grid Engine blames the job when it cannot use a program or folder that the site has set for every job."""
    for holder, key, path in influences.named_in(sge, " ".join(job.reasons)):
        is_option = key.startswith("-")
        # A default such as `-o /home/$USER/logs` fails for one user's own reasons too.
        if is_option and "$" in holder.settings[key]:
            continue
        what = f"use {key} {path}" if is_option else f"run the {key} {path}"
        return Obstacle(
            kind=f"site-program/{key}",
            title=f"the default {key} cannot be used" if is_option else f"the {key} cannot be run",
            cause=f"Job {job.id} is in state Eqw, because its node could not {what}. That is set in {holder.name}.",
            advice=f"Make that path work on every node, or change {key} {holder.how_to_change}. Then run "
            f"`qmod -cj {job.id}`.",
            rule="job-launch-failure",
        )
    return None


def _bad_path(job: Job, flow: Flow) -> Obstacle | None:
    match = _PATH_ERROR.search(" ".join(job.reasons))
    if not match or re.search("active_jobs|job_scripts|^/dev/null", match[2]):
        return None
    path = match[2].rstrip("/")
    is_home = path.rpartition("/")[2] in job.owners or re.search(rf"/{re.escape(job.owners[0])}/[^/]+\.[oe]\d+$", path)
    is_sites = is_home or re.search("Read-only|No space|Stale|Input/output", " ".join(job.reasons))
    node = flow.server.get("history", {}).get("path_failures", {}).get(job.id, "")
    values = {"job": job.id, "path": path, "node": node}
    return Obstacle(
        kind="site-path" if is_sites else "own-path",
        title="jobs cannot use their home or file system" if is_sites else "jobs name a folder that cannot be used",
        cause=f"Job {job.id} of {some(job.owners)} could not use {path} on {node or 'its node'}, and is in state Eqw.",
        advice=filled(
            "On {node|the node}, check that `{path}` is mounted and that the user may write there. Then run "
            "`qmod -cj {job}`.",
            values,
        ),
        rule="job-io-path-error",
        whose=SITE if is_sites else USER,
        failed_on=[node] if node else (),
    )


def _for_now(job: Job, policy: Policy, flow: Flow, last_cycle: float) -> Iterator[Obstacle]:
    """The first that it yields counts."""
    groups = policy.instances_for(job.details.get("queues", ()))
    now = job.details.get("now", {"fits": None, "reasons": []})
    said = " ".join(reason["text"] for reason in now["reasons"])
    running = flow.job_counts.get("running", 0)
    # A load that jobs cause is no fault, and neither is a queue that gives way to another.
    serving = [one for one in groups if not set(one.state) - set("aAS") and (not one.state or _is_in_use(one, flow))]
    if groups and (not serving or (not running and re.search("dropped because", said))):
        yield from _closed(job, policy, [one for one in groups if one not in serving], is_all=not serving)
    is_full = not any(not one.state and one.used < one.slots for one in groups)
    if is_full:
        yield from _closed(job, policy, [one for one in groups if _is_lasting_alarm(one, flow)], is_all=False)
    lacks_more = re.search(r"offers only g\w:|exceeds limit", said)
    if now["fits"] is False and not lacks_more and (outweighed := idlers.outweighed_queues(policy, groups)):
        yield _outweighed(job, policy, outweighed)
    yield from idlers.settings_that_idle(job, policy, flow, groups, said)
    if now["fits"] is False:
        yield from _shared_quota(job, policy, flow, said)
        if policy.reservations and (not running or any(one.reserved > one.used for one in groups)):
            yield _reserved(job, policy)
        yield from loads.obstacles(job, policy, flow)
        yield from contention.kept_by_the_deleted(job, flow, said)
        if "c:slots" in said and not (lacks_more or job.details.get("tasks_run")):
            yield from contention.starving(job, policy, flow)
        if running:
            yield _harmless("in-use", "what the job needs is in use", f"Job {job.id} can start when other jobs end.")
    if 0 < int(policy.scheduler.get("maxujobs", "0")) <= job.details.get("owner_runs", 0):
        yield from _low_maxujobs(job, policy, groups, flow)
        yield _harmless("maxujobs", "its owner runs as many jobs as maxujobs allows", "That is a fair limit.")
    if job.details.get("tasks_run"):
        yield _harmless("array", "the array runs as many tasks as it may", f"Other tasks of job {job.id} run.")
    if running and is_full:
        yield _harmless("full", "the cluster is busy", f"The queues of job {job.id} are full.")
    yield from _rare_cycles(job, policy)
    # `qalter` knows nothing of room kept for a big job, of load adjustments, or of a job that ended a moment ago.
    keeps_room = policy.scheduler.get("max_reservation", "0") != "0"
    is_mostly_busy = 2 * sum(one.used for one in groups) >= sum(one.slots for one in groups)
    if (running and (keeps_room or is_mostly_busy or now["fits"] is None)) or max(
        job.since, flow.last_ran()
    ) > last_cycle:
        yield _harmless(
            "next-cycle", "the job waits for its turn", f"Job {job.id} waits for the scheduler's next cycle."
        )


def _is_lasting_alarm(group: Instances, flow: Flow) -> bool:
    """A node's load needs minutes to fall after its last job. A lack of memory or disk does not mend alone."""
    lacks_room = re.search(r"h[lL]:\w*(?:mem|swap|virtual|disk|tmp|scratch)", group.note)
    return group.state == "a" and bool(lacks_room) and not _is_in_use(group, flow)


def _is_in_use(group: Instances, flow: Flow) -> bool:
    names = {short(name) for name in group.nodes}
    return any(node.busy for node in flow.nodes or () if short(node.name) in names)


def _closed(job: Job, policy: Policy, groups: Sequence[Instances], is_all: bool) -> Iterator[Obstacle]:
    for letters, kind, words, advice in _CLOSED:
        closed = [one for one in groups if set(one.state) & set(letters)]
        if closed:
            first, nodes = closed[0], [node for one in closed for node in one.nodes]
            yield Obstacle(
                kind=f"closed/{kind}",
                title=f"the queues that jobs need are {words}",
                cause=sentences(
                    f"Job {job.id} needs {some(sorted({one.queue for one in closed}))} on {fold(nodes)}, which is "
                    f"{words} (state {first.state}).",
                    f"The qmaster says: {first.note}." if first.note else "",
                    policy.why_disabled(first.queue) if kind == "disabled" else "",
                    sentences("No job runs there.", _superiors(policy, first.queue)) if kind == "subordinate" else "",
                    sentences(_scaling(job), loads.source_of_alarm(policy, first.note)) if kind == "alarm" else "",
                ),
                advice=filled(advice, {"queue": first.queue, "node": first.nodes[0]}),
                rule=STALLED,
                blocks_all=is_all and not job.details.get("queues"),
                nodes=nodes,
            )


def _outweighed(job: Job, policy: Policy, groups: Sequence[Instances]) -> Obstacle:
    queue, nodes = groups[0].queue, [node for one in groups for node in one.nodes]
    return Obstacle(
        kind="idles/subordinate",
        title="a few jobs of one queue keep another queue suspended",
        cause=sentences(
            f"Job {job.id} waits, because {queue} is suspended on {fold(nodes)} (state S). The jobs that it gives way "
            "to use at most half as many slots as it has there.",
            _superiors(policy, queue),
        ),
        advice="Unless that is meant, raise the number in that subordinate_list with `qconf -mq`, or remove it.",
        rule=STALLED,
        is_certain=False,
        nodes=nodes,
    )


def _superiors(policy: Policy, queue: str) -> str:
    lists = {name: own.get("subordinate_list", "") for name, own in policy.queues.items()}
    named = [f"{name} has subordinate_list {text}" for name, text in lists.items() if queue in text]
    return f"The queue {some(named)}." if named else ""


def _scaling(job: Job) -> str:
    host = job.details.get("host_settings", {})
    if not is_set(host.get("load_scaling")):
        return ""
    return f"{host['hostname']} has load_scaling {host['load_scaling']} in `qconf -me`, which multiplies its load."


def _shared_quota(job: Job, policy: Policy, flow: Flow, said: str) -> Iterator[Obstacle]:
    idle = flow.idle_cores
    for label in re.findall(r'in rule "([^"]+)"', said):
        rule = policy.quota_rule(label)
        filters, limits = split_quota(rule)
        if "slots" in limits and set(filters.values()) <= {"*"} and idle >= job.cores:
            yield Obstacle(
                kind="shared-quota",
                title="one quota for everybody keeps nodes idle",
                cause=f"The quota rule {label} is: limit {rule}. It counts all jobs together, so job {job.id} waits "
                f"beside {counted(idle, 'idle slot')}.",
                advice=filled("Run `qconf -mrqs {set}`.", {"set": label.partition("/")[0]})
                + " A limit for each user or host needs braces, as in `users {*}`.",
                rule=LIMITED,
            )


def _low_maxujobs(job: Job, policy: Policy, groups: Sequence[Instances], flow: Flow) -> Iterator[Obstacle]:
    """A larger limit that leaves room for other users is what the setting is for."""
    most = int(policy.scheduler["maxujobs"])
    open_to_it = {name for one in groups if not one.state for name in one.nodes}
    serving = [node for node in flow.nodes or () if node.takes_jobs]
    idle, total = sum(node.idle for node in serving if node.name in open_to_it), sum(node.cores for node in serving)
    if most <= _VERY_FEW_JOBS and idle >= job.cores and 2 * idle >= total:
        yield Obstacle(
            kind="limit-idles-cluster",
            title="a limit on every user leaves the cluster idle",
            cause=f"maxujobs is {most}, so each user may run only {counted(most, 'job')} at a time. Job {job.id} "
            f"waits for that, while {idle} of {counted(total, 'slot')} are idle.",
            advice="Unless that is meant, raise maxujobs with `qconf -msconf`. With 0 there is no limit.",
            rule=LIMITED,
        )


def _reserved(job: Job, policy: Policy) -> Obstacle:
    return Obstacle(
        kind="advance-reservation",
        title="an advance reservation keeps nodes idle",
        cause=f"Job {job.id} would fit, but its slots are reserved. A job without h_rt counts as endless, so a "
        "reservation keeps it out even before the reservation begins.",
        advice="`qrstat -u '*'` lists the reservations, and `qrdel` removes one. Or give the jobs a short enough h_rt.",
        rule=STALLED,
        evidence=[evidence("qrstat -u '*'", line) for line in policy.reservations[:4]],
    )


def _rare_cycles(job: Job, policy: Policy) -> Iterator[Obstacle]:
    interval = policy.scheduler.get("schedule_interval", "")
    if (config.seconds(interval) or 0) >= _LONG_INTERVAL_SECONDS and job.details.get("now", {}).get("fits"):
        yield Obstacle(
            kind="rare-cycles",
            title="the scheduler runs too seldom",
            cause=f"Job {job.id} could start now, but schedule_interval is {interval} (hours, minutes and seconds).",
            advice="Set it to 0:0:15 with `qconf -msconf`. `qconf -tsm` starts a cycle at once.",
            rule=STALLED,
        )
