"""Settings under which no ordinary job can be submitted or started, even while the queue is empty."""

import fnmatch
from collections.abc import Iterator
from dataclasses import replace

from .....module_utils._gridengine import amounts, config
from ...._judge.causes import Edge
from ...._judge.finding import CRITICAL, INFO, REPRODUCED, WARNING, Finding
from ...._judge.rule import Addition, Case
from ...._model.records import evidence
from ...._model.section import Section
from ...._model.words import sentences, size, some
from ..policy import Policy, is_set, names_in, split_quota


def _stoppage(*, kind: str, title: str, cause: str, advice: str, source: str, setting: str) -> Finding:
    return Finding(
        kind=kind,
        severity=CRITICAL,
        title=f"Grid Engine: {title}",
        cause=cause,
        advice=advice,
        evidence=[evidence(source, setting)],
        certainty=REPRODUCED,
        scheduler="gridengine",
    )


def _server(case: Case) -> Section:
    sge = case.host.section("gridengine", "server")
    sge.need("policy")
    return sge


def _quota_of_zero(case: Case) -> Iterator[Finding]:
    """Only a set's first rule, since an earlier one lets some jobs pass."""
    for name, rules in Policy(_server(case)).quotas.items():
        filters, limits = split_quota(rules[0] if rules else "")
        # A filter on projects or parallel environments passes the jobs that have none.
        is_for_all = set(filters) <= {"users", "hosts", "queues"} and set(filters.values()) <= {"*", "{*}"}
        if is_for_all and amounts.number(limits.get("slots", "")) == 0:
            yield _stoppage(
                kind=f"quota/{name}",
                title="a quota lets no job start",
                cause=f"The quota set {name} gives every job a limit of slots=0.",
                advice=f"Raise the limit, or set `enabled` to FALSE, with `qconf -mrqs {name}`.",
                source="qconf -srqs",
                setting=f"limit {rules[0]}",
            )


def _default_too_large(case: Case) -> Iterator[Finding]:
    sge = _server(case)
    nodes = sge.nodes().records
    for name, own in Policy(sge).resources.items():
        default = amounts.number(own["default"])
        offers = [offered for node in nodes if isinstance(offered := node.offers.get(name), int | float)]
        if default and own["consumable"] != "NO" and nodes and len(offers) == len(nodes) and max(offers) < default:
            yield _stoppage(
                kind=f"default/{name}",
                title="a resource's default is more than any node has",
                cause=f"{name} defaults to {own['default']}, and the largest node offers {size(max(offers))}. Only a "
                "job that asks for less can start.",
                advice=f"Lower the default of {name} with `qconf -mc`, or raise it in the nodes' complex_values.",
                source="qconf -sc",
                setting=" ".join([name, *own.values()]),
            )


def _default_request(case: Case) -> Iterator[Finding]:
    sge = _server(case)
    policy, listed = Policy(sge), sge.need("policy")
    known = {"-q": list(policy.queues), "-P": listed["projects"], "-pe": listed["parallel_environments"]}
    wrong = [f"-l {name}" for name in policy.default_resources() if name not in policy.resources]
    wrong += listed.get("request_slips", [])
    for option, value in policy.default_request:
        names = [name.partition("@")[0] for name in value.split(",")]
        if option in known and not all(fnmatch.filter(known[option], name) for name in names):
            wrong.append(f"{option} {value}")
    holds = ["-h", ""] in policy.default_request
    if wrong or holds:
        yield _stoppage(
            kind="default-request",
            title="the default request stops every job",
            cause=f"The cell's sge_request file adds {some(wrong)} to every job, and no such thing is defined."
            if wrong
            else "The cell's sge_request file adds -h to every job, so each is held.",
            advice="Correct common/sge_request. No restart is needed.",
            source="common/sge_request",
            setting=some(wrong) or "-h",
        )


def _default_option(case: Case) -> Iterator[Finding]:
    for option, value in Policy(_server(case)).default_request:
        harm = "qsub then only checks a job, and submits none." if (option, value) == ("-w", "v") else ""
        if option == "-p" and value.isdecimal() and int(value):
            harm = "Only an operator may ask for a priority above 0, so the jobs of all others are refused."
        if harm:
            yield _stoppage(
                kind=f"default-option/{option}",
                title="the default request stops every job",
                cause=f"The cell's sge_request file adds {option} {value} to every job. {harm}",
                advice="Correct common/sge_request. No restart is needed.",
                source="common/sge_request",
                setting=f"{option} {value}",
            )


def _refusals(case: Case) -> Iterator[Finding]:
    sge = _server(case)
    settings, listed = sge.need("global"), sge.need("policy")
    jobs = sge.get("workload", {}).get("submitted", 0)
    reasons = {}
    if config.is_on(settings.get("enforce_project")) and not listed["projects"]:
        reasons["enforce_project"] = "Every job must have a project, and no project is defined."
    if config.is_on(settings.get("enforce_user")) and not listed["users"]:
        reasons["enforce_user"] = "Only users that are defined in Grid Engine may submit, and none is."
    if 0 < int(settings.get("max_jobs", "0")) <= jobs:
        reasons["max_jobs"] = f"The qmaster holds {jobs} jobs, and takes no more."
    for key, reason in reasons.items():
        yield _stoppage(
            kind=f"refuses/{key}",
            title="every new job is refused",
            cause=f"{key} is {settings[key]}. {reason}",
            advice=f"Change {key} with `qconf -mconf`.",
            source=sge.source("global"),
            setting=f"{key} {settings[key]}",
        )
    if not listed["submit_hosts"]:
        yield _stoppage(
            kind="refuses/hosts",
            title="no host may submit jobs",
            cause="The list of submit hosts is empty, so qsub is refused everywhere.",
            advice=f"Add each login host, as in `qconf -as {case.host.hostname}`.",
            source="qconf -ss",
            setting="no submit host defined",
        )


def _refused_users(case: Case) -> Iterator[Finding]:
    sge = _server(case)
    settings = sge.need("global")
    users = {name: own for name, own in sge.need("users").items() if own["uid"]}
    admitted, banned = (set(names_in(settings.get(key))) for key in ("user_lists", "xuser_lists"))
    refused = {
        "min_uid": [name for name, own in users.items() if own["uid"] < int(settings.get("min_uid", "0"))],
        "min_gid": [name for name, own in users.items() if own["gid"] < int(settings.get("min_gid", "0"))],
        "user_lists": [name for name, own in users.items() if admitted and admitted.isdisjoint(own["lists"])],
        "xuser_lists": [name for name, own in users.items() if banned.intersection(own["lists"])],
    }
    for key, names in refused.items():
        if names and is_set(settings.get(key)):
            setting = f"{key} {settings[key]}"
            finding = _stoppage(
                kind=f"refuses/{key}",
                title="users may not submit jobs",
                cause=sentences(
                    f"The global configuration has {setting}, so qsub refuses {some(names)}.",
                    *Policy(sge).members([setting]),
                ),
                advice=f"Unless that is meant, change {key} with `qconf -mconf`.",
                source=sge.source("global"),
                setting=setting,
            )
            # With `auto`, the qmaster forgets a user who has not submitted of late.
            of_some = WARNING if settings.get("enforce_user") == "auto" else INFO
            yield finding if len(names) == len(users) else replace(finding, severity=of_some)


ADDITIONS = (
    Addition(
        rule="nothing-can-run",
        checks=(_quota_of_zero, _default_too_large, _default_request, _default_option, _refusals, _refused_users),
    ),
)
CAUSES = (
    Edge(effect="job-limit-reached:quota", causes=("nothing-can-run:quota",)),
    Edge(effect="job-request-unsatisfiable:resource-setting", causes=("nothing-can-run:default",)),
    Edge(effect="jobs-stalled:closed/disabled", causes=("queue-disabled",)),
    Edge(effect="jobs-stalled:closed/calendar", causes=("queue-disabled",)),
    Edge(effect="nothing-can-run:all-nodes-closed", causes=("jobs-stalled:closed/subordinate",)),
    Edge(effect="jobs-stalled:closed/error", causes=("queue-error-state",)),
    Edge(effect="jobs-stalled:closed/unreachable", causes=("node-down",)),
)
