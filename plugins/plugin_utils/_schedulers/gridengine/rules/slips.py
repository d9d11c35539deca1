"""Settings that Grid Engine accepts and that silently harm work, and jobs that only seem to run."""

import re
from collections.abc import Iterator

from .....module_utils._gridengine import config
from ...._judge.causes import Edge
from ...._judge.finding import JOB, NODE, WARNING, Finding, about, impact
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.records import evidence
from ...._model.words import counted, sentences, some
from .. import influences
from ..policy import Policy

# No site means a limit this low. Refusals are not logged.
_TINY = {
    "max_u_jobs": (5, "A user who has that many jobs cannot submit another."),
    "max_aj_tasks": (10, "Every larger array job is refused."),
    "max_aj_instances": (2, "No array job runs more tasks at a time, however idle the cluster is."),
}
_TINY_PARAMETERS = {
    "DESCRIPTORS": (255, "No process of a job can have more files open."),
    "MAXPROC": (100, "A user cannot have more processes and threads on a node."),
    "MAX_DYN_EC": (2, "Beyond that many at a time, `qsub -sync y` and DRMAA are refused."),
}
_SIMULATIONS = ("SIMULATE_JOBS", "SIMULATE_EXECDS")
_FEW_JOBS, _SHORT_OUTAGE_SECONDS = 25, 30


def _by_setting(kind: str, title: str, cause: str, settings: list[str]) -> Finding:
    return Finding(
        kind=kind,
        severity=WARNING,
        title=f"Grid Engine: {title}",
        cause=cause,
        advice="Unless that is meant, correct it with `qconf -mconf`.",
        evidence=[evidence("qconf -sconf", setting) for setting in settings],
        scheduler="gridengine",
    )


def _tiny_limits(case: Case) -> Iterator[Finding]:
    settings = case.host.section("gridengine", "server").get("global", {})
    for key, (most, harm) in _TINY.items():
        value = settings.get(key, "")
        if value.isdecimal() and 0 < int(value) <= most:
            title = f"{key} is very low"
            yield _by_setting(f"tiny/{key}", title, f"{key} is {value}. {harm}", [f"{key} {value}"])
    raise NotApplicable


def _parameters(case: Case) -> Iterator[Finding]:
    for holder in influences.holders(case.host.section("gridengine", "server")):
        for key in ("execd_params", "qmaster_params"):
            for name, value in config.params(holder.settings.get(key)).items():
                most, harm = _TINY_PARAMETERS.get(re.sub("^[SH]_", "", name), (-1, ""))
                if name in _SIMULATIONS and config.is_on(value):
                    harm = "Jobs only seem to run, and none of their commands does."
                elif not (value.isdecimal() and int(value) <= most):
                    continue
                yield Finding(
                    kind=f"parameter/{name}",
                    subject=about(NODE, holder.nodes),
                    severity=WARNING,
                    title=f"Grid Engine: a value in {key} harms jobs",
                    cause=f"{key} has {name}={value} in {holder.name}. {harm}",
                    advice=f"Unless that is meant, correct it {holder.how_to_change}.",
                    evidence=[evidence(holder.source, f"{key} {holder.settings[key]}")],
                    scheduler="gridengine",
                )
                break
    raise NotApplicable


def _user_at_limit(case: Case) -> Iterator[Finding]:
    sge = case.host.section("gridengine", "server")
    most, busiest = sge.get("global", {}).get("max_u_jobs", ""), sge.get("workload", {}).get("busiest")
    if busiest and most.isdecimal() and _TINY["max_u_jobs"][0] < int(most) <= min(busiest["jobs"], _FEW_JOBS):
        cause = f"max_u_jobs is {most}. {busiest['user']} has that many jobs, and cannot submit another."
        yield _by_setting("tiny/max_u_jobs", "max_u_jobs is very low", cause, [f"max_u_jobs {most}"])
    raise NotApplicable


def _half_builtin(case: Case) -> Iterator[Finding]:
    """Hosts may set their own, so the global pair alone must be in force."""
    sge = case.host.section("gridengine", "server")
    settings, own = sge.get("global", {}), {one["name"] for one in sge.get("hosts", {}).get("overrides", ())}
    for tool in ("rsh", "rlogin", "qlogin"):
        pair = {key: settings.get(key, "") for key in (f"{tool}_command", f"{tool}_daemon")}
        if sorted(value[:1] for value in pair.values()) == ["/", "b"] and own.isdisjoint(pair):
            shown = [f"{key} {value}" for key, value in pair.items()]
            cause = f"The configuration has {some(shown)}. `builtin` talks only to `builtin`, so interactive jobs fail."
            yield _by_setting(f"interactive/{tool}", "an interactive job's two ends do not match", cause, shown)
    raise NotApplicable


def _gid_range_in_use(case: Case) -> Iterator[Finding]:
    """Hosts may set their own range, so the global one alone must be in force."""
    sge = case.host.section("gridengine", "server")
    taken, own = sge.get("groups_in_gid_range"), {one["name"] for one in sge.get("hosts", {}).get("overrides", ())}
    if taken and "gid_range" not in own:
        shown, groups = f"gid_range {sge.need('global')['gid_range']}", [f"{one} ({taken[one]})" for one in taken]
        cause = (
            f"The group {some(groups)} has members, and its id lies inside {shown}. The execd marks each job with an "
            "id from that range. So a job can use the group's files, and its end can kill the members' other jobs."
        )
        yield _by_setting("gid-range", "gid_range holds a group that users are in", cause, [shown])
    raise NotApplicable


def _binds_too_few(case: Case) -> Iterator[Finding]:
    """Users may give their own -binding, which no listing shows. So it counts only for the jobs of several."""
    sge = case.host.section("gridengine", "server")
    for _, value in (one for one in Policy(sge).default_request if one[0] == "-binding"):
        bound = re.match(r"(?:set )?(?:linear|striding):([0-9]+)", value)
        running = (one for one in sge.get("workload", {}).get("groups", ()) if one["state"] == "running")
        wider = [one for one in running if bound and one["cores"] >= 2 * int(bound[1])]
        if bound and len({name for one in wider for name in one["owners"]}) > 1:
            yield Finding(
                kind="default-binding",
                severity=WARNING,
                title="Grid Engine: parallel jobs are bound to fewer cores than they have slots",
                cause=f"The cell's sge_request has -binding {value}, so a job gets {counted(int(bound[1]), 'core')} on "
                f"each node, unless it names its own binding. Job {wider[0]['ids'][0]} has {wider[0]['cores']} slots.",
                advice="Unless that is meant, write `-binding linear:slots` in common/sge_request, or take it out.",
                evidence=[evidence("common/sge_request", f"-binding {value}")],
                scheduler="gridengine",
            )
    raise NotApplicable


def _bad_path_alias(case: Case) -> Iterator[Finding]:
    sge = case.host.section("gridengine", "server")
    if bad := sge.get("path_aliases"):
        yield Finding(
            kind="path-aliases",
            severity=WARNING,
            title="Grid Engine: a line of sge_aliases lacks a column",
            cause=f"Line {bad['line']} of the cell's sge_aliases has fewer than four columns. So qsub refuses each job "
            "that has -cwd. A line with only spaces or a carriage return counts too.",
            advice="Give it a path, a submit host, an execution host and the new path, or remove the line.",
            evidence=[evidence(sge.source("path_aliases"), bad["text"] or "(only spaces)", bad["line"])],
            scheduler="gridengine",
        )
    raise NotApplicable


def _suspended_by_hand(case: Case) -> Iterator[Finding]:
    workload = case.host.section("gridengine", "server").get("workload", {})
    halted = workload.get("suspended")
    if halted and 2 * halted["count"] > workload["jobs"]["running"] and workload["jobs"]["waiting"]:
        yield Finding(
            kind="suspended-jobs",
            subject=about(JOB, halted["ids"]),
            severity=WARNING,
            title="Grid Engine: suspended jobs keep their slots while others wait",
            cause=f"Somebody has suspended {halted['count']} of {counted(workload['jobs']['running'], 'started job')} "
            "with qmod (state s). They do no work, and never end by themselves.",
            advice=f"`qstat -u '*' -s s` lists them. `qmod -usj {halted['ids'][0]}` lets one continue.",
            evidence=[evidence("qstat -u '*'", f"job {job} is in state s") for job in halted["ids"]],
            impact=impact(jobs=halted["count"]),
            scheduler="gridengine",
        )
    raise NotApplicable


def _reports_too_seldom(case: Case) -> Iterator[Finding]:
    settings = case.host.section("gridengine", "server").get("global", {})
    texts = [settings.get(key, "") for key in ("load_report_time", "max_unheard")]
    interval, patience = map(config.seconds, texts)
    if interval and patience and patience < interval:
        cause = (
            f"Nodes report once in load_report_time, which is {texts[0]}. But the qmaster gives a node up after "
            f"max_unheard, which is {texts[1]}."
        )
        shown = [f"load_report_time {texts[0]}", f"max_unheard {texts[1]}"]
        yield _by_setting("max-unheard", "the qmaster gives nodes up between their reports", cause, shown)
    raise NotApplicable


def _reschedules_at_once(case: Case) -> Iterator[Finding]:
    """It counts only once it has cost somebody's work, since no queue or job may be rerunnable."""
    sge = case.host.section("gridengine", "server")
    text = sge.get("global", {}).get("reschedule_unknown", "")
    restarted = [one for one in sge.get("history", {}).get("last_failures", ()) if "rescheduling" in one["why"]]
    if restarted and 0 < (config.seconds(text) or 0) < _SHORT_OUTAGE_SECONDS:
        cause = (
            f"reschedule_unknown is {text} (hours, minutes and seconds), so even a restart of an execd makes its jobs "
            f"start again from the beginning. That has happened to job {restarted[-1]['job']}."
        )
        yield _by_setting(
            "reschedule-unknown", "jobs lose their work at the shortest outage", cause, [f"reschedule_unknown {text}"]
        )
    raise NotApplicable


def _suspended_by_threshold(case: Case) -> Iterator[Finding]:
    """A threshold is there to stop some jobs for a while."""
    sge = case.host.section("gridengine", "server")
    workload, policy = sge.get("workload", {}), Policy(sge)
    halted = workload.get("at_threshold")
    if halted and 2 * halted["count"] >= workload["jobs"]["running"]:
        alarmed = [one for one in policy.instances if "A" in one.state]
        settings = [text for one in alarmed[:1] for text in policy.queue_settings(one.queue, ["suspend_thresholds"])]
        yield Finding(
            kind="suspend-threshold",
            subject=about(JOB, halted["ids"]),
            severity=WARNING,
            title="Grid Engine: suspend_thresholds stops running jobs",
            cause=sentences(
                f"{halted['count']} of {counted(workload['jobs']['running'], 'started job')} are suspended (state T).",
                *(f"The queue {alarmed[0].queue} has {text}." for text in settings),
            ),
            advice="`qstat -f -explain A` gives the load that is above the threshold. Lower that load, or correct "
            "suspend_thresholds with `qconf -mq`.",
            evidence=[evidence(sge.source("capacity"), one.note) for one in alarmed[:2] if one.note],
            impact=impact(jobs=halted["count"]),
            scheduler="gridengine",
        )
    raise NotApplicable


ADDITIONS = (
    Addition(rule="job-limit-reached", checks=(_tiny_limits, _parameters, _user_at_limit, _suspended_by_threshold)),
    Addition(rule="node-crowded", checks=(_binds_too_few,)),
    Addition(rule="jobs-stalled", checks=(_suspended_by_hand,)),
    Addition(
        rule="config-invalid",
        checks=(_reports_too_seldom, _reschedules_at_once, _half_builtin, _gid_range_in_use, _bad_path_alias),
    ),
)
CAUSES = (
    Edge(
        effect="jobs-fail-on-arrival",
        causes=tuple(
            f"job-limit-reached:parameter/{end}_{name}" for end in "SH" for name in ("DESCRIPTORS", "MAXPROC")
        ),
    ),
    Edge(effect="node-down:lost", causes=("config-invalid:max-unheard",)),
    Edge(effect="jobs-stalled:closed/alarm", causes=("job-limit-reached:suspend-threshold",)),
)
