"""Where to look when no rule explains a symptom: what has changed since work flowed, and what only sick nodes have.

A lead is added to a finding that stands anyway, so it never makes a healthy cluster look sick.
"""

import contextlib
import enum
import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...module_utils._system.hosts_file import short
from .._model import host_influences
from .._model.answers import CannotTell, NotApplicable
from .._model.cluster import Cluster
from .._model.flow import Flow
from .._model.influences import Influence, Step
from .._model.records import evidence
from .._model.section import Section
from .._model.words import fold, in_brackets, sentence, sentences, some
from .causes import is_of_kind
from .finding import FAIL, INFO, NODE, OLD_MESSAGES, VENDOR_ADVICE, Finding

# Findings that say only that something fails, and the step at which it does.
_SYMPTOMS = {
    "jobs-fail-on-arrival:failing": Step.RUN,
    "jobs-stalled:unexplained": Step.PLACE,
    "job-held:unexplained-held": Step.RUN,
    "job-held:unexplained-error": Step.RUN,
    "daemon-down:not-running": Step.DAEMON,
    "node-down:lost": Step.DAEMON,
    "node-down:unlisted": Step.DAEMON,
    "server-not-responding:silent": Step.DAEMON,
}
# The same for any finding of these rules that is marked as vague.
_STEP_OF_RULE = {
    "submission-refused": Step.SUBMIT,
    "authentication-failure": Step.DAEMON,
    "server-unreachable": Step.DAEMON,
    "jobs-stalled": Step.PLACE,
    "job-waiting": Step.PLACE,
    "job-limit-reached": Step.PLACE,
    "job-request-unsatisfiable": Step.PLACE,
    "job-held": Step.RUN,
    "job-failed": Step.RUN,
    "job-launch-failure": Step.RUN,
    "hook-failure": Step.RUN,
    "job-io-path-error": Step.END,
    "job-memory-limit": Step.RUN,
    "job-state-stale": Step.END,
}
_NAME_THEIR_CAUSE = ("job-needs-unmet", "site-program-broken", "site-script-hangs", "node-crowded", "spool-disk-full")
_MOST_NODES, _MOST_LEADS, _MOST_COMPARED = 5, 3, 50


class Sign(enum.IntEnum):
    """What points to an influence, the weakest first."""

    ACTS_THERE = enum.auto()
    FITS = enum.auto()
    CHANGED = enum.auto()
    ONLY_ON_SICK_NODES = enum.auto()
    ACTS_THERE_AND_CHANGED = enum.auto()


_NEWS = (Sign.CHANGED, Sign.ACTS_THERE_AND_CHANGED)


class Lead(NamedTuple):
    sign: Sign
    influence: Influence
    section: Section
    # The symptom is in the words that this influence would cause.
    fits: bool


class _Search(NamedTuple):
    # None for a finding that says more than that something fails.
    step: Step | None
    # The nodes where it shows, and those where anything does.
    sick: list[str]
    troubled: set[str]
    symptom: str
    # A daemon that is down is its own host's affair.
    is_local: bool


def add_leads(findings: Sequence[Finding], cluster: Cluster) -> None:
    warnings = [one for one in findings if one.status == FAIL and one.severity != INFO]
    troubled = {name for finding in warnings for name in _nodes_of(finding, cluster)}
    said = " ".join(map(_words_of, warnings[:_MOST_COMPARED]))
    for finding in warnings:
        host, step = cluster.hosts[finding.host], finding.step or _step_of(finding)
        section = host.schedulers.get(finding.scheduler or "")
        if not section or finding.caused_by or host.offline or finding.rests_on == OLD_MESSAGES:
            continue
        symptom = sentences(finding.title, finding.cause, *(one["text"] for one in finding.evidence))
        search = _Search(step, _nodes_of(finding, cluster), troubled, symptom, finding.rule == "daemon-down")
        if step:
            _tell(finding, step, _best(list(_leads(cluster, section, search))))
        elif not _is_settled(finding):
            # It says what is wrong. A change that no finding names may say how that came about.
            news = _best(list(_leads(cluster, section, search)))
            if not any(_is_named(alike[0].influence, said) for alike in news):
                _tell(finding, None, _one_for_each_file(news)[:_MOST_LEADS])


def _one_for_each_file(news: list[list[Lead]]) -> list[list[Lead]]:
    chosen: dict[str, list[Lead]] = {}
    for alike in news:
        influence = alike[0].influence
        chosen.setdefault(influence.source if influence.line else influence.shown, alike)
    return list(chosen.values())


def has_changed(cluster: Cluster, section: Section, node: str, before: float) -> bool:
    """Whether something that can make jobs fail was changed between the node's last good job and that time."""
    search = _Search(Step.RUN, [short(node)], set(), "", is_local=False)
    return any(one.sign in _NEWS and one.influence.changed <= before for one in _leads(cluster, section, search))


def _is_settled(finding: Finding) -> bool:
    return bool(finding.fixes) or finding.rule in _NAME_THEIR_CAUSE or finding.certainty == VENDOR_ADVICE


def _words_of(finding: Finding) -> str:
    return sentences(finding.cause, finding.advice, *(f"{one['source']} {one['text']}" for one in finding.evidence))


def _step_of(finding: Finding) -> Step | None:
    for end, step in _SYMPTOMS.items():
        if end.partition(":")[0] == finding.rule and is_of_kind(finding, end):
            return step
    return _STEP_OF_RULE.get(finding.rule) if finding.is_vague else None


def _nodes_of(finding: Finding, cluster: Cluster) -> list[str]:
    """The nodes where it shows. None, if it is about the whole cluster."""
    if finding.subject and finding.subject.type == NODE:
        return [short(name) for name in finding.subject.names]
    host = cluster.hosts[finding.host]
    section = host.schedulers.get(finding.scheduler or "")
    return [short(host.hostname)] if section and section.roles == ["node"] else list(map(short, finding.failed_on))


def _leads(cluster: Cluster, section: Section, search: _Search) -> Iterator[Lead]:
    flow, step, sick = Flow.of(cluster, section), search.step, search.sick
    nodes = cluster.by_label(flow.server, "node")
    well = list(itertools.islice((name for name in nodes if name not in search.troubled), _MOST_NODES))
    last_ran = (flow.last_ran_on(sick) if sick else flow.last_ran()) or flow.history_begins()
    on_well_nodes = {one.shown for name in well for one in _influences(cluster, nodes[name])}
    for holder in dict.fromkeys(_holders(cluster, section, search, nodes)):
        for influence in _influences(cluster, holder):
            own = {short(name) for name in influence.nodes}
            if (step and influence.steps and step not in influence.steps) or (sick and own and own.isdisjoint(sick)):
                continue
            if holder.roles == ["node"]:
                is_only_there = bool(sick and well) and influence.shown not in on_well_nodes
            else:
                is_only_there = bool(sick and well and own) and own <= search.troubled
            fits = influence.fits(search.symptom)
            sign = _sign(influence, influence.changed > last_ran > 0, is_only_there, fits)
            if sign and (step or sign in _NEWS or (fits and influence.is_of_the_host)):
                yield Lead(sign, influence, holder, fits)


def _holders(cluster: Cluster, section: Section, search: _Search, nodes: dict[str, Section]) -> Iterator[Section]:
    """The hosts whose settings and files could be the cause."""
    server = Flow.of(cluster, section).server
    yield section
    if not search.is_local:
        yield server
        yield from itertools.islice(cluster.by_label(server, "submit").values(), _MOST_NODES)
    # The nodes have no say in a submission, or in a server's start.
    if search.step is not Step.SUBMIT and (search.sick or search.step is not Step.DAEMON):
        last_changed = cluster.once(("last changed", server), lambda: _last_changed(nodes))
        yield from (nodes[name] for name in (search.sick or last_changed)[:_MOST_NODES] if name in nodes)


def _sign(influence: Influence, is_new: bool, is_only_on_sick_nodes: bool, fits: bool) -> Sign | None:
    if is_new:
        return Sign.ACTS_THERE_AND_CHANGED if influence.steps or fits else Sign.CHANGED
    if not (influence.steps or fits):
        return None
    if is_only_on_sick_nodes:
        return Sign.ONLY_ON_SICK_NODES
    return Sign.FITS if fits else Sign.ACTS_THERE


def _last_changed(nodes: dict[str, Section]) -> list[str]:
    """Where no node is known to be the sick one, those that somebody has just worked on come first."""

    def newest(name: str) -> float:
        return max((one.changed for one in host_influences.changed_files(nodes[name])), default=0)

    return sorted(nodes, key=newest, reverse=True)


def own_influences(cluster: Cluster, section: Section) -> list[Influence]:
    """Those that the scheduler knows of. There are none where its probes gave no answer."""

    def gather() -> list[Influence]:
        with contextlib.suppress(NotApplicable, CannotTell):
            return section.influences(cluster)
        return []

    return cluster.once(("own influences", section), gather)


def _influences(cluster: Cluster, section: Section) -> list[Influence]:
    """The scheduler's own, the host's, and the changed files that none of the scheduler's stands for."""

    def gather() -> list[Influence]:
        own = own_influences(cluster, section)
        covered = {one.source for one in own if one.changed}
        files = [one for one in host_influences.changed_files(section) if one.source not in covered]
        return [*own, *files, *host_influences.filters(section), *host_influences.confinement(section)]

    return cluster.once(("influences", section), gather)


def _best(leads: list[Lead]) -> list[list[Lead]]:
    """Each influence once, with all the hosts that have it. A weak lead is left out beside a strong one."""
    strongest = max((lead.sign for lead in leads), default=Sign.ACTS_THERE)
    # A file that has changed does not rule out a setting whose time nobody keeps.
    weakest = strongest if strongest > Sign.CHANGED else Sign.ACTS_THERE
    alike: dict[str, list[Lead]] = {}
    for lead in sorted(leads, key=_rank):
        if lead.sign >= weakest:
            alike.setdefault(lead.influence.shown, []).append(lead)
    return list(alike.values())


def _rank(lead: Lead) -> tuple[float, ...]:
    """Admins add to a file's end."""
    return -lead.sign, not lead.fits, -lead.influence.changed, -(lead.influence.line or 0)


def _is_named(influence: Influence, text: str) -> bool:
    """By its file, or by the last word before its value, which is the name of a setting or of a hook."""
    name = influence.shown.partition(" = ")[0].split()[-1]
    return (influence.source.startswith("/") and influence.source in text) or (len(name) > 2 and name in text)


def _tell(finding: Finding, step: Step | None, best: list[list[Lead]]) -> None:
    if not best or (" = " in best[0][0].influence.shown and best[0][0].influence.shown in finding.cause):
        return
    shown, others = best[:_MOST_LEADS], [alike[0].influence.shown for alike in best[_MOST_LEADS:]]
    finding.cause = sentences(
        finding.cause,
        *(_described(alike, step, is_alone=len(best) == 1) for alike in shown),
        f"Also look at {some(others)}." if others else "",
    )
    check = f"check {some([alike[0].influence.shown for alike in shown])}. This is a lead, and no proof."
    finding.advice = sentences(f"First {check}", finding.advice) if step else sentences(finding.advice, f"Also {check}")
    for first in (alike[0].influence for alike in shown):
        is_a_file = first.shown == first.source
        finding.evidence.append(evidence(first.source, "has changed" if is_a_file else first.shown, first.line))


def _described(alike: list[Lead], step: Step | None, *, is_alone: bool) -> str:
    sign, influence, section, _ = alike[0]
    hosts = fold(influence.nodes or [lead.section.host.name for lead in alike])
    file = influence.source if influence.source.startswith("/") else ""
    what = f"{influence.shown} on {hosts}{in_brackets(file)}"
    when = f"was changed at {section.host.clock(influence.changed)}, after the last job that ran well"
    if sign is Sign.CHANGED or (sign in _NEWS and not step):
        # A file's time does not show which of its settings is new.
        holds = f"It has {influence.shown}." if file and file != influence.shown else ""
        return sentences(f"{file or sentence(influence.shown)} on {hosts} {when}.", holds, influence.does)
    if sign in (Sign.ACTS_THERE, Sign.FITS):
        acts = f", which acts {step.value}" if step and influence.steps else ""
        return sentences(f"A possible cause is {what}{acts}.", influence.does)
    changed = f"{'Its file' if file else 'It'} {when}."
    why = "The nodes that work do not have it." if sign is Sign.ONLY_ON_SICK_NODES else changed
    return sentences(f"A {'likely' if is_alone else 'possible'} cause is {what}.", influence.does, why)
