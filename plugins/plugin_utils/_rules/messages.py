"""Findings from what a scheduler printed: in a log, as a job's reason, or in answer to one of our own queries."""

import collections
import functools
from collections.abc import Iterator
from typing import Any

from ...module_utils._core.signatures import Signature, tally_text
from ...module_utils._gridengine.signatures import SIGNATURES as GRIDENGINE
from ...module_utils._htcondor.signatures import SIGNATURES as HTCONDOR
from ...module_utils._moab.signatures import SIGNATURES as MOAB
from ...module_utils._openpbs.signatures import SIGNATURES as OPENPBS
from ...module_utils._torque.signatures import SIGNATURES as TORQUE
from .._judge.engine import Unchecked
from .._judge.finding import CRITICAL, INFO, MESSAGES, OLD_MESSAGES, WARNING, Finding
from .._judge.hosts import Host, NotApplicable, Section
from .._judge.rule import Case
from .._judge.words import sentence, some
from .log_evidence import Hits, log_gap

BY_SCHEDULER = {"torque": TORQUE, "moab": MOAB, "openpbs": OPENPBS, "gridengine": GRIDENGINE, "htcondor": HTCONDOR}
SIGNATURES = {signature.id: signature for known in BY_SCHEDULER.values() for signature in known}
_RULES = {name: {signature.rule for signature in known} for name, known in BY_SCHEDULER.items()}
# Every busy cluster has jobs like these, so only someone who asks about one is warned.
_EVERYDAY = ("job-limit-reached", "job-held", "job-memory-limit")
# Lines from before that setting was changed no longer count.
_CURED_BY = {"torque-start-failed": ("pbs_qmgr", "tcp_timeout"), "pbs-output-not-copied": ("pbs_mom_config", "$usecp")}
# Messages that mean something else beside one of these others.
_OVERRULED_BY = {
    # Where some hosts are only busy, what the others lack does not keep the job from running.
    "sge-host-does-not-fit": ("sge-full",),
    "condor-no-match": ("condor-machines-match",),
    "condor-filesystem-domain": ("condor-machines-match",),
    "condor-machines-refuse": ("condor-machines-match", "condor-no-match"),
    "condor-machines-match": ("condor-grid-job",),
    "pbs-job-waits": ("openpbs-never-runs",),
    # A client that cannot connect cannot authenticate either.
    "pbs-iff": ("pbs-refused", "openpbs-reserved-ports"),
    "pbs-host-not-allowed": ("pbs-unknown-host",),
    "pbs-credential": ("openpbs-reserved-ports",),
    "torque-credential-host": ("torque-getpwuid",),
    "moab-connection-lost": ("moab-client-refused",),
    # A server whose nodes could not be created has none.
    "pbs-no-nodes": ("pbs-unauthorized",),
}
# A job's reasons list every host, and any large cluster has a few that are off. The commoner reason counts.
_OUTNUMBERED_BY = {
    "sge-disabled": ("sge-full",),
    "sge-unavailable": ("sge-full",),
    "moab-reserved": ("moab-nodes-do-not-fit", "moab-busy"),
    "moab-nodes-do-not-fit": ("moab-reserved",),
}

_RECENT_SECONDS = 3600

Seen = list[tuple[Signature, Hits]]


def from_messages(case: Case) -> Iterator[Finding]:
    sections = [
        section
        for section in case.host.schedulers.values()
        if case.host.offline or (case.rule.id in _RULES[section.name] and "log" in section.data)
    ]
    if not sections:
        raise NotApplicable
    for section in sections:
        seen = case.cluster.once(("messages", section), functools.partial(_by_rule, section)).get(case.rule.id)
        if seen:
            yield _finding(case, section, seen)
    if any(log_gap(section) or section.status("jobs") not in (None, "ok") for section in sections):
        raise Unchecked


def _tallies(section: Section) -> list[tuple[str, dict[str, Any]]]:
    tallies = [
        (name, tally)
        for name, tally in section.get("log", {}).get("hits", {}).items()
        if name in SIGNATURES and (section.host.offline or tally["count"] >= SIGNATURES[name].in_logs)
    ]
    tallies += section.get("jobs", {}).get("hits", {}).items()
    for probe in ("server", "tool_start"):
        if section.status(probe) == "failed":
            complaint = section.data[probe]["reason"]
            tallies += tally_text(BY_SCHEDULER[section.name], section.source(probe), complaint)["hits"].items()
    return tallies


def _gives_way(name: str, tally: dict[str, Any], host: Host) -> bool:
    if name not in _OVERRULED_BY and name not in _OUTNUMBERED_BY:
        return False
    return any(
        other in _OVERRULED_BY.get(name, ())
        or (other in _OUTNUMBERED_BY.get(name, ()) and its["count"] > tally["count"])
        for section in host.schedulers.values()
        for other, its in _tallies(section)
    )


def _by_rule(section: Section) -> dict[str, Seen]:
    seen = collections.defaultdict(list)
    for name, tally in sorted(_tallies(section), key=lambda named: -named[1]["count"]):
        found = Hits(section.host, tally, section.host.changed(*_CURED_BY[name]) if name in _CURED_BY else 0)
        if name in SIGNATURES and found.count and not _gives_way(name, tally, section.host):
            seen[SIGNATURES[name].rule].append((SIGNATURES[name], found))
    return seen


def _finding(case: Case, section: Section, seen: Seen) -> Finding:
    signatures = list(dict.fromkeys(signature for signature, _ in seen))
    subjects = list(dict.fromkeys(name for _, found in seen for name in found.subjects()))
    # One message that names its cause settles what the others leave open.
    causes = signatures[0].causes if all(signature.causes for signature in signatures) else ()
    advice = " ".join(filter(None, (signature.advice for signature in signatures)))
    return Finding(
        _severity(case),
        sentence(case.rule.finds) if section.name == "system" else f"{section.product}: {case.rule.finds}",
        " ".join(signature.meaning for signature in signatures) + (f" It names {some(subjects)}." if subjects else ""),
        advice or "The message allows several causes. Each has a check that tells it from the others.",
        [item for _, found in seen for item in found.evidence()[: 3 if len(seen) == 1 else 1]],
        scheduler=None if section.name == "system" else section.name,
        candidates=[cause._asdict() for cause in causes],
        charts=seen[0][1].charts("Matching lines"),
        rests_on="" if case.host.offline else MESSAGES if _is_recent(section, seen) else OLD_MESSAGES,
    )


def _is_recent(section: Section, seen: Seen) -> bool:
    """Measured from a daemon's last line and not from now, since one that died of it has been silent since."""
    silent_since = [
        written for name, written in section.data["expected"].items() if name not in section.data["daemons"]
    ]
    latest = min(silent_since, default=section.host.snapshot["collected"])
    listed = section.get("jobs", {}).get("hits", {})
    return any(
        not found.last or signature.id in listed or found.last > latest - _RECENT_SECONDS for signature, found in seen
    )


def _severity(case: Case) -> str:
    if case.host.offline:
        return case.rule.severity
    # A line in a log may tell of something that is over.
    return INFO if case.rule.id in _EVERYDAY else WARNING if case.rule.severity == CRITICAL else case.rule.severity


def from_pasted_messages(case: Case) -> Iterator[Finding]:
    """For rules whose other checks see the live state, and for messages that are normal on a live cluster."""
    if not case.host.offline:
        raise NotApplicable
    yield from from_messages(case)
