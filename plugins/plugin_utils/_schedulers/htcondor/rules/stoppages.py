"""What stops all work even while the queue is empty, and what a node logs when its jobs fail."""

import fnmatch
import re
from collections.abc import Iterator, Sequence

from .....module_utils._system.hosts_file import short
from ...._judge.causes import Edge, Scope
from ...._judge.finding import CRITICAL, NODE, REPRODUCED, WARNING, Finding, about
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.flow import Flow
from ...._model.records import Evidence, evidence
from ...._model.section import Section
from ...._model.words import sentences, some
from ..matching import Match
from ..pool import Pool, Setting, logged, misspelt, runs, settings_of

_CAPS = {
    "MAX_JOBS_RUNNING": "start",
    "MAX_JOBS_SUBMITTED": "be submitted",
    "MAX_JOBS_PER_OWNER": "be submitted",
    "MAX_JOBS_PER_SUBMISSION": "be submitted",
}
JOB_ATTRIBUTES = ("requestmemory", "requestcpus", "requestdisk", "jobuniverse", "owner", "accountinggroup")
_SLOW_CYCLE_SECONDS = 1800


def _stoppage(
    kind: str, title: str, cause: str, advice: str, shown: Sequence[Evidence], severity: str = CRITICAL
) -> Finding:
    return Finding(
        kind=kind,
        severity=severity,
        title=f"HTCondor: {title}",
        cause=cause,
        advice=advice,
        evidence=list(shown),
        certainty=REPRODUCED,
        scheduler="htcondor",
    )


def _by_setting(title: str, cause: str, setting: Setting, severity: str = CRITICAL) -> Finding:
    return _stoppage(f"setting/{setting.name}", title, cause, setting.advice, [setting.evidence], severity)


def _daemon_list(section: Section) -> str:
    return str(section.get("knobs", {}).get("DAEMON_LIST", ""))


def _no_negotiator(case: Case) -> Iterator[Finding]:
    condor = case.host.section("htcondor", "server")
    if not condor.get("matchmaking"):
        raise NotApplicable
    pool = Pool.of(case.cluster, condor)
    audited = {short(member.host.hostname) for member in pool.members}
    elsewhere = [one for one in pool.matchmaking["negotiators"] if short(one.get("Machine", "")) not in audited]
    # One that should run and does not is a dead daemon, and a standby's may run beside another collector.
    is_listed = any("NEGOTIATOR" in _daemon_list(member).upper() for member in pool.members)
    if not (pool.negotiating or elsewhere or is_listed or len(condor.servers) > 1):
        yield _stoppage(
            "no-negotiator",
            "the pool has no negotiator",
            "No negotiator runs or reports to this collector, so no job is matched with a node.",
            f"On {case.host.hostname}, add NEGOTIATOR to DAEMON_LIST, and run `condor_reconfig`.",
            [evidence("condor_config_val", f"DAEMON_LIST = {_daemon_list(condor)}")],
        )


def _negotiator_settings(case: Case) -> Iterator[Finding]:
    condor = case.host.section("htcondor")
    if not runs(condor, "condor_negotiator") or not condor.get("policy"):
        raise NotApplicable
    pool, settings = Pool.of(case.cluster, condor), settings_of(condor)
    cycles = [
        one
        for one in pool.matchmaking.get("negotiators", ())
        if short(one.get("Machine", "")) == short(case.host.hostname)
    ]
    constraint = settings.get("NEGOTIATOR_SLOT_CONSTRAINT")
    if (
        constraint
        and pool.matchmaking.get("slots")
        and any(one.get("LastNegotiationCycleTotalSlots0") == 0 for one in cycles)
    ):
        yield _by_setting(
            "the negotiator sees no slot", f"No slot meets {constraint}, so no job is matched.", constraint
        )
    for name in ("NEGOTIATOR_CYCLE_DELAY", "NEGOTIATOR_MIN_INTERVAL", "NEGOTIATOR_INTERVAL"):
        pause = settings.get(name)
        if pause and (pause.number or 0) >= _SLOW_CYCLE_SECONDS:
            cause = f"With {pause}, new jobs wait up to that many seconds for a match."
            yield _by_setting("the negotiator seldom runs", cause, pause, WARNING)


def _schedd_settings(case: Case) -> Iterator[Finding]:
    condor = case.host.section("htcondor", "submit")
    if not condor.get("policy"):
        raise NotApplicable
    settings = settings_of(condor)
    for name, verb in _CAPS.items():
        if name in settings and settings[name].number == 0:
            yield _by_setting(f"no job can {verb} here", f"The schedd has {settings[name]}.", settings[name])
    names = settings.get("SUBMIT_REQUIREMENT_NAMES")
    for name in re.findall(r"\w+", names.text.upper()) if names else ():
        requirement, lenient = (settings.get(f"SUBMIT_REQUIREMENT_{name}{end}") for end in ("", "_IS_WARNING"))
        if requirement and not (lenient and lenient.text.lower() == "true"):
            yield from _impossible_requirement(case, requirement)
    denied = settings.get("DENY_WRITE")
    if denied and any(map(_covers_all_users, re.split(r"[,\s]+", denied.text))):
        refusals = [line for line in logged(condor, "refusals", 0).values() if "DENY" in line["text"].upper()]
        if (
            refusals
            or denied.text in ("*", "*/*")
            or fnmatch.fnmatch(
                condor.get("tool_start", {}).get("full_hostname", ""),
                "*." + denied.text.partition("@")[2].partition("/")[0],
            )
        ):
            yield _by_setting("no job can be submitted here", f"{denied} refuses this host's own users.", denied)


def _covers_all_users(entry: str) -> bool:
    return bool(re.fullmatch(r"\*(@[^/]+)?(/\*)?", entry))


def _impossible_requirement(case: Case, requirement: Setting) -> Iterator[Finding]:
    """It is false whatever the job, or false for want of an attribute that is misspelt."""
    title, now = "no job can be submitted here", case.host.now
    # An empty value is one that is not known.
    names = [name.lower().rpartition(".")[2] for name in re.findall(r"[A-Za-z_][\w.]*", requirement.text)]
    any_job = {name: "" for name in names if not misspelt(name, JOB_ATTRIBUTES)}
    culprit = Match(any_job, any_job, now).culprit(requirement.text)
    if culprit:
        yield _by_setting(title, f"No job meets {requirement.name}. It requires {culprit}.", requirement)


def _users_refused(case: Case) -> Iterator[Finding]:
    """The schedd has refused a submission under an access list that is still there, and no job has come since."""
    condor = case.host.section("htcondor", "submit")
    lists = [one for name, one in settings_of(condor).items() if name in ("ALLOW_WRITE", "DENY_WRITE")]
    newest = max([Flow.of(case.cluster, condor).last_ran(), case.host.now - 3600])
    refusals = [line for line in logged(condor, "refusals", newest).values() if "QMGMT_WRITE" in line["text"]]
    if lists and refusals:
        cause = f"The schedd has refused a submission, and no job has run since. It has {lists[-1]}."
        shown = [refusals[0], *(one.evidence for one in lists)]
        yield _stoppage("access-list", "the schedd refuses users", cause, lists[-1].advice, shown, WARNING)
    raise NotApplicable


def _master_alone(case: Case) -> Iterator[Finding]:
    condor = case.host.section("htcondor")
    listed = set(re.findall(r"\w+", _daemon_list(condor).upper()))
    if runs(condor, "condor_master") and listed and listed <= {"MASTER", "SHARED_PORT"}:
        yield _stoppage(
            "master-alone",
            "only the master runs here",
            "DAEMON_LIST names no startd and no schedd, so this host neither runs jobs nor takes them.",
            "Add `use ROLE : Execute` or `use ROLE : Submit` to its configuration, and run `condor_reconfig`.",
            [evidence("condor_config_val", f"DAEMON_LIST = {_daemon_list(condor)}")],
            WARNING,
        )
    raise NotApplicable


def _why_jobs_fail_here(case: Case) -> Iterator[Finding]:
    condor, name = case.host.section("htcondor", "node"), case.host.hostname
    first = case.cluster.once(("failing since", condor.upstream(case.cluster)), lambda: _failing_since(case, condor))
    if short(name) in first:
        errors = list(logged(condor, "errors", first[short(name)] - 60).values())
        wrapper = condor.data.get("needs", {}).get("USER_JOB_WRAPPER", {}).get("value", {}).get("path")
        policies = [one for knob, one in settings_of(condor).items() if knob in ("PREEMPT", "WANT_HOLD")]
        if errors:
            has_evicted = policies and "PREEMPT is TRUE" in errors[0]["text"]
            policy = f"It has {some(list(map(str, policies)))}." if has_evicted else ""
            cause = sentences(f'Its log says: "{errors[0]["text"]}".', policy)
            advice = f"Correct that on {name}. Until then, `condor_drain {name}` keeps jobs away."
        else:
            cause = f"Its jobs end at once, and each goes through the USER_JOB_WRAPPER {wrapper}."
            advice = f'Run `{wrapper} /bin/true` as a user. It must end with `exec "$@"`.'
        if errors or wrapper:
            yield Finding(
                kind="node-fails-jobs",
                subject=about(NODE, [name]),
                severity=WARNING,
                title="HTCondor: this node fails its jobs as they start",
                cause=cause,
                advice=advice,
                evidence=[*errors, *(one.evidence for one in policies)] or [evidence("USER_JOB_WRAPPER", wrapper)],
                scheduler="htcondor",
            )
    raise NotApplicable


def _failing_since(case: Case, condor: Section) -> dict[str, float]:
    """The nodes that are blamed for failing jobs, by their short names."""
    flow = Flow.of(case.cluster, condor)
    first: dict[str, float] = {}
    for schedd in (member for member in Pool.of(case.cluster, condor).members if member.get("history")):
        findings = case.failures("jobs-fail-on-arrival", schedd.host)
        blamed = {name for finding in findings if finding.subject for name in finding.subject.names}
        first |= {short(one.node): one.first for one in flow.failures(schedd) if one.node in blamed}
    return first


ADDITIONS = (
    Addition(rule="nothing-can-run", checks=(_no_negotiator, _negotiator_settings, _schedd_settings)),
    Addition(rule="submission-refused", checks=(_users_refused,)),
    Addition(rule="daemon-down", checks=(_master_alone,)),
    Addition(rule="job-launch-failure", checks=(_why_jobs_fail_here,)),
)
CAUSES = (
    Edge(effect="submission-refused:access-list", causes=("nothing-can-run",)),
    Edge(
        effect="job-limit-reached:schedd-at-limit",
        causes=("nothing-can-run:setting/MAX_JOBS_RUNNING",),
        scope=Scope.MEMBER,
    ),
    Edge(effect="jobs-stalled:unexplained", causes=("job-needs-unmet",)),
    Edge(effect="datastore-failure", causes=("job-needs-unmet:permission/JOB_QUEUE_LOG",)),
    Edge(effect="jobs-stalled:start-refuses", causes=("nothing-can-run:all-nodes-closed",), scope=Scope.SERVER),
    Edge(effect="job-request-unsatisfiable:unmet-condition", causes=("nothing-can-run:no-nodes",), scope=Scope.SERVER),
)
