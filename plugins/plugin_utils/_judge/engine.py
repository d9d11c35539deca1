"""Run every rule over every host."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from .._model.answers import CannotTell, NotApplicable
from .._model.cluster import Cluster
from .._model.host import Host
from .._model.records import evidence
from .causes import Edge, link_causes
from .cures import offer_cures
from .finding import INFO, UNKNOWN, Finding
from .leads import add_leads
from .rule import Case, Check, Rule


class Unchecked(Exception):
    """Evidence is missing, and `evidence-incomplete` says so once for all rules. The rule does not pass."""


@dataclass
class Verdict:
    findings: list[Finding] = field(default_factory=list)
    passed: dict[str, list[str]] = field(default_factory=dict)


def judge(
    cluster: Cluster, rules: Sequence[Rule], edges: Iterable[Edge], overrides: Mapping[str, Mapping[str, float]]
) -> Verdict:
    thresholds = {rule.id: {**rule.thresholds, **overrides.get(rule.id, {})} for rule in rules}
    by_id = {rule.id: rule for rule in rules}
    # Most rules find nothing on most hosts, so only what they find is kept.
    found: dict[tuple[str, str], list[Finding]] = {}
    # By rule and host, whether it passed.
    judged: dict[str, dict[str, bool]] = {rule: {} for rule in by_id}

    def findings_of(rule: str, host: Host) -> list[Finding]:
        if host.name not in judged[rule]:
            findings, complete = _apply(Case(host, cluster, by_id[rule], thresholds, findings_of))
            judged[rule][host.name] = complete and not findings and not host.offline
            if findings:
                found[rule, host.name] = findings
        return found.get((rule, host.name), [])

    findings = [finding for rule in by_id for host in cluster.hosts.values() for finding in findings_of(rule, host)]
    link_causes(findings, edges, cluster)
    add_leads(findings, cluster)
    offer_cures(findings, lambda one: Case(cluster.hosts[one.host], cluster, by_id[one.rule], thresholds, findings_of))
    return Verdict(findings, {name: [rule for rule in by_id if judged[rule][name]] for name in cluster.hosts})


def _apply(case: Case) -> tuple[list[Finding], bool]:
    findings: list[Finding] = []
    applied, unchecked = False, False
    for check in case.rule.checks:
        try:
            # Two checks that need the same probe have the same reason not to know.
            for finding in _guarded(check, case):
                if finding.status != UNKNOWN or finding not in findings:
                    findings.append(finding)
            applied = True
        except NotApplicable:
            pass
        except Unchecked:
            unchecked = True
    for finding in findings:
        finding.rule, finding.host = case.rule.id, case.host.name
        if case.host.offline:
            finding.fixes, finding.withheld = [], []
    return findings, applied and not unchecked


def _guarded(check: Check, case: Case) -> Iterator[Finding]:
    """What a check found before it stopped is kept."""
    try:
        yield from check(case)
    except (NotApplicable, Unchecked):
        raise
    except CannotTell as problem:
        yield unknown(case, problem)
    except Exception as error:
        reason = f"The rule itself failed: {type(error).__name__}: {error}"
        yield unknown(case, CannotTell(reason, "This is a defect. Please report it, with this host's snapshot."))


def unknown(case: Case, problem: CannotTell) -> Finding:
    return Finding(
        kind=problem.status or UNKNOWN,
        status=UNKNOWN,
        severity=INFO,
        title=f"Could not tell whether {case.rule.finds}",
        cause=problem.reason,
        advice=problem.hint,
        evidence=[evidence(problem.source, problem.reason)] if problem.source else [],
    )
