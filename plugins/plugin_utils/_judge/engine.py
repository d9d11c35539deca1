"""Run every rule over every host."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from .finding import FAIL, INFO, OLD_MESSAGES, UNKNOWN, Finding, evidence, link
from .hosts import CannotTell, Cluster, NotApplicable
from .rule import Case, Check, Rule

# Why a probe may have gone unanswered, the deepest cause first.
_HIDERS = {
    "timeout": ("host-hung-mount", "host-name-resolution", "condor-slow-tools", "server-not-responding"),
    "failed": ("daemon-down", "config-invalid", "host-name-loopback", "host-name-resolution"),
}


class Unchecked(Exception):
    """Evidence is missing, and `evidence-incomplete` says so once for all rules. The rule does not pass."""


@dataclass
class Verdict:
    findings: list[Finding] = field(default_factory=list)
    passed: dict[str, list[str]] = field(default_factory=dict)


def judge(cluster: Cluster, rules: Sequence[Rule], overrides: Mapping[str, Mapping[str, float]]) -> Verdict:
    thresholds = {rule.id: {**rule.thresholds, **overrides.get(rule.id, {})} for rule in rules}
    verdict = Verdict(passed={name: [] for name in cluster.hosts})
    failed: dict[tuple[str, str], list[Finding]] = {}
    for rule in rules:
        for host in cluster.hosts.values():
            findings, complete = _apply(Case(host, cluster, rule, thresholds, failed))
            for finding in findings:
                finding.rule, finding.host = rule.id, host.name
                finding.caused_by += [link(other, host.name) for other in rule.explained_by if finding.status == FAIL]
                if host.offline:
                    finding.fixes, finding.withheld = [], []
                if finding.status == FAIL:
                    failed.setdefault((rule.id, host.name), []).append(finding)
            verdict.findings += findings
            if complete and not findings and not host.offline:
                verdict.passed[host.name].append(rule.id)
    for finding in verdict.findings:
        _keep_real_causes(finding, failed)
    return verdict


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
        INFO,
        f"Could not tell whether {case.rule.finds}",
        problem.reason,
        problem.hint,
        [evidence(problem.source, problem.reason)] if problem.source else [],
        caused_by=[link(rule, case.host.name) for rule in _HIDERS.get(problem.status, ())],
        status=UNKNOWN,
    )


def _keep_real_causes(finding: Finding, failed: Mapping[tuple[str, str], list[Finding]]) -> None:
    def explains(cause: Finding) -> bool:
        related = {cause.scheduler, finding.scheduler} - {None}
        unrelated = len(related) > 1 and not (related <= {"torque", "moab", "pbs"} or related == {"openpbs", "pbs"})
        # Two messages on a live cluster are seldom about the same job, unless one only says that something failed.
        is_vague = bool(finding.candidates) or finding.rule == "job-held"
        coincidence = cause.rests_on == OLD_MESSAGES or (cause.rests_on and finding.rests_on and not is_vague)
        return cause is not finding and cause.severity != INFO and not unrelated and not coincidence

    named = dict.fromkeys((cause["rule"], cause["host"]) for cause in finding.caused_by)
    finding.caused_by = [link(*key) for key in named if any(map(explains, failed.get(key, ())))]
    if finding.caused_by:
        finding.candidates = []
