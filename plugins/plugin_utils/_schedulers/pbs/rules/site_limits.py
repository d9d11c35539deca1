"""Limits of the site that end jobs which never asked for them, or that refuse ordinary jobs."""

import re
from collections.abc import Iterator
from typing import Any

from .....module_utils._pbs.amounts import amount
from ...._judge.causes import Edge, Scope
from ...._judge.finding import INFERRED, INFO, REPRODUCED, WARNING, Finding, impact
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.records import Evidence, evidence
from ...._model.words import counted, sentences, some
from ..adapter import PbsSection
from ..refusals import RECENT_SECONDS, limits_behind
from .entrance import servers_on

_TIMES = ("walltime", "cput", "pcput")
# Up to these, hardly a job fits. Most are hours that were read as seconds, or megabytes as bytes.
_ABSURD = {**dict.fromkeys(_TIMES, 59), "mem": 32 << 20, "pmem": 32 << 20, "file": 1 << 20}
# Up to these, one user's jobs are enough to blame the limit.
_SMALL = {**dict.fromkeys(_TIMES, 240), **dict.fromkeys(("mem", "pmem", "vmem", "pvmem", "file"), 128 << 20)}
_FEWEST_JOBS = 3
_LOW_FOR_A_MOM = {"cpu time": 3600, "processes": 128, "open files": 256, "file size": 128 << 20}
_LOW_FOR_A_MOM |= {"data size": 512 << 20, "address space": 512 << 20, "stack size": 2 << 20}
# Sites scale time by a node's speed, which differs far less.
_HIGH_FACTOR = 10


def _given(pbs: PbsSection, queue: str, resource: str) -> tuple[str, str]:
    """The setting that a job gets if it asks for nothing, and its value. Without a default, it gets the maximum."""
    for attribute in (f"resources_default.{resource}", f"resources_max.{resource}"):
        for scope in pbs.scopes(queue):
            if attribute in scope.settings:
                return scope.shown(attribute), scope.settings[attribute]
    return "", ""


def _is_within(value: str, most: float) -> bool:
    number = amount(value)
    return not isinstance(number, str) and 0 < number <= most


def _is_the_sites_fault(overrun: dict[str, Any]) -> bool:
    """On any day some jobs outrun a sensible default, and their owners must then ask for more."""
    is_common = 2 * overrun["killed"] >= overrun["ended"]
    if _is_within(overrun["limit"], _SMALL[overrun["resource"]]):
        return bool(is_common or overrun["killed"] >= _FEWEST_JOBS)
    return bool(is_common and len(overrun["users"]) > 1 and overrun["killed"] >= _FEWEST_JOBS)


def _ending_jobs(case: Case) -> Iterator[Finding]:
    for pbs in servers_on(case):
        default_queue, found = pbs.get("server", {}).get("default_queue", ""), {}
        for resource, most in _ABSURD.items():
            shown, value = _given(pbs, default_queue, resource)
            if _is_within(value, most):
                found[resource] = _ending(pbs, resource, shown, {}, WARNING)
        for overrun in reversed(pbs.get("overruns", [])):
            resource = overrun["resource"]
            shown, value = _given(pbs, overrun["queue"], resource)
            if shown and amount(value) == amount(overrun["limit"]):
                is_known = resource in found and found[resource].severity == WARNING
                if _is_the_sites_fault(overrun):
                    found[resource] = _ending(pbs, resource, shown, overrun, WARNING)
                elif not is_known:
                    found[resource] = _ending(pbs, resource, shown, overrun, INFO)
        yield from found.values()
    raise NotApplicable


def _ending(pbs: PbsSection, resource: str, shown: str, overrun: dict[str, Any], severity: str) -> Finding:
    effect, seen = "Hardly any job can do with so little.", [evidence("qmgr", shown)]
    if overrun:
        used = f", which had used {overrun['used']}" if overrun["used"] else ""
        effect = f"It has ended {counted(overrun['killed'], 'job')} of {some(overrun['users'])}, such as "
        effect += f"{overrun['job']}{used}."
        seen.append(evidence("the server's accounting", f"job {overrun['job']}: {resource}={overrun['limit']}{used}"))
    unit = "A plain number means seconds, and 12:00 means twelve minutes." if resource in _TIMES else ""
    return Finding(
        kind=f"site-limit/{resource}",
        severity=severity,
        title=f"{pbs.product}: a limit of the site ends jobs that did not ask for it",
        cause=f"A job that asks for no {resource} gets this limit: {shown}. {effect}",
        advice=sentences(
            "Unless that is meant, raise it with qmgr.", unit, "Jobs that already wait keep the old limit until qalter."
        ),
        evidence=seen,
        certainty=REPRODUCED,
        scheduler=pbs.name,
        impact=impact(jobs=overrun.get("killed", 0), users=len(overrun.get("users", ()))),
    )


def _set_on_the_node(case: Case) -> Iterator[Finding]:
    for mom in (own for own in case.host.schedulers.values() if isinstance(own, PbsSection)):
        for name, limit in mom.get("inherited_limits", {}).items():
            if limit <= _LOW_FOR_A_MOM[name]:
                cause = f"pbs_mom runs with a hard limit of {limit} on {name}, and every job here inherits it."
                advice = "Raise it in the MoM's unit or init script, and restart the MoM."
                yield _on_the_node(mom, name, cause, advice, evidence("/proc", f"Max {name}: {limit}"))
        for name in ("$wallmult", "$cputmult"):
            line = mom.get("mom_config", {}).get(name, {"value": ""})
            if re.fullmatch(r"[0-9]+\.?[0-9]*", line["value"]) and float(line["value"]) >= _HIGH_FACTOR:
                cause = f"With {name} {line['value']}, each second here counts as that many, so jobs are ended early."
                seen = evidence(mom.source("mom_config"), f"{name} {line['value']}", line["line"])
                yield _on_the_node(mom, name, cause, "It is a factor, and is usually 1.0. Correct it.", seen)
        yield from _low_cpu_factor(mom)
    raise NotApplicable


def _low_cpu_factor(mom: PbsSection) -> Iterator[Finding]:
    enforced, line = mom.get("mom_setup", {}).get("directives", {}).get("$enforce", ("", None))
    for setting in re.findall(r"\b(?:average|delta)_cpufactor 0?\.[0-9]+", enforced)[:1]:
        cause = f"With $enforce {setting}, a job is killed although it uses fewer cores than it asked for."
        seen = evidence(mom.source("mom_config"), f"$enforce {setting}", line)
        yield _on_the_node(mom, "$enforce", cause, "It is a factor, and must be at least 1. Correct it.", seen)


def _on_the_node(mom: PbsSection, name: str, cause: str, advice: str, seen: Evidence) -> Finding:
    return Finding(
        kind=f"node-limit/{name}",
        severity=WARNING,
        title=f"{mom.product}: a limit on the node ends jobs that did not ask for it",
        cause=cause,
        advice=advice,
        evidence=[seen],
        scheduler=mom.name,
    )


def _refusing_some(case: Case) -> Iterator[Finding]:
    """Other jobs may get in between, so only a limit that is tight for any site counts."""
    for pbs in servers_on(case):
        users: dict[str, set[str]] = {}
        for refusal in pbs.get("submissions", {}).get("lately", []):
            if refusal["at"] >= case.host.now - RECENT_SECONDS and refusal["user"] != "root":
                for limit in limits_behind(pbs, refusal):
                    if limit.is_tight:
                        users.setdefault(limit.shown, set()).add(refusal["user"])
        # Whoever asks too much of one resource gets the same answer as for any other.
        blamed = [shown for shown, names in users.items() if len(names) > 1 or not re.search("resources_m", shown)]
        if blamed:
            names = sorted({name for shown in blamed for name in users[shown]})
            yield Finding(
                kind="tight-limit",
                severity=WARNING,
                title=f"{pbs.product}: a limit refuses ordinary jobs",
                cause=f"The server has refused jobs of {some(names)} at a limit. It has: {some(blamed)}.",
                advice="Unless that is meant, raise it with qmgr.",
                evidence=[evidence("qmgr", shown) for shown in blamed],
                certainty=INFERRED,
                scheduler=pbs.name,
                impact=impact(users=len(names)),
            )
    raise NotApplicable


ADDITIONS = (
    Addition(rule="job-limit-reached", checks=(_ending_jobs, _set_on_the_node)),
    Addition(rule="submission-refused", checks=(_refusing_some,)),
)
_SITE_LIMIT = "job-limit-reached:site-limit"
CAUSES = (
    Edge(effect="submission-refused:all-refused", causes=("submission-refused:tight-limit",)),
    *(
        Edge(effect=effect, causes=(_SITE_LIMIT,), scope=Scope.SERVER)
        for effect in ("job-limit-reached:message", "job-memory-limit:message")
    ),
    Edge(effect="jobs-fail-on-arrival", causes=tuple(f"{_SITE_LIMIT}/{name}" for name in ("mem", "pmem", "file"))),
    Edge(effect="jobs-fail-on-arrival", causes=("job-limit-reached:node-limit",), scope=Scope.SUBJECT),
    Edge(effect="job-limit-reached:message", causes=("job-limit-reached:node-limit",)),
)
