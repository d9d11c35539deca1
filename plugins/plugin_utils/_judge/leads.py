"""Where to look when no rule explains a symptom: what has changed since work flowed, and what only sick nodes have.

A lead is added to a finding that stands anyway, so it never makes a healthy cluster look sick.
"""

import re
from collections.abc import Sequence

from ...module_utils._system.hosts_file import short
from .._model.cluster import Cluster
from .._model.influences import Influence, Step
from .._model.records import evidence
from .._model.section import Section
from .._model.words import fold, in_brackets, sentence, sentences, some
from .causes import is_of_kind
from .finding import FAIL, INFO, NODE, OLD_MESSAGES, VENDOR_ADVICE, Finding
from .new_lines import NewLine
from .signs import NEWS, Lead, Search, Sign, best_leads, leads_named_in, lines_since_work_flowed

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
_NAME_THEIR_CAUSE = ("job-needs-unmet", "site-program-broken", "node-crowded", "spool-disk-full")
# Findings shorten long values.
_TELLING_LENGTH = 20
_MOST_LEADS, _MOST_FILLED_IN, _MOST_QUOTED, _MOST_COMPARED = 3, 2, 2, 50


def add_leads(findings: Sequence[Finding], cluster: Cluster) -> None:
    warnings = [one for one in findings if one.status == FAIL and one.severity != INFO]
    troubled = {name for finding in warnings for name in _nodes_of(finding, cluster)}
    said = " ".join(map(_words_of, warnings[:_MOST_COMPARED]))
    for finding in warnings:
        host = cluster.hosts[finding.host]
        section = host.schedulers.get(finding.scheduler or "")
        if section and not (finding.caused_by or host.offline or finding.rests_on == OLD_MESSAGES):
            try:
                _add_to(finding, cluster, section, troubled, said)
            except Exception as error:
                # A lead must never cost the report.
                problem = f"The search for leads itself failed, which is a defect: {type(error).__name__}: {error}"
                finding.evidence.append(evidence("the audit", problem))


def _add_to(finding: Finding, cluster: Cluster, section: Section, troubled: set[str], said: str) -> None:
    step = finding.step or _step_of(finding)
    symptom = sentences(finding.title, finding.cause, *(one["text"] for one in finding.evidence))
    search = Search(step, _nodes_of(finding, cluster), troubled, symptom, finding.rule == "daemon-down")
    own_words = sentences(finding.cause, finding.advice)
    if step:
        lines = [one for one in lines_since_work_flowed(cluster, section, search) if one.text not in symptom]
        _quote(finding, lines)
        search = search._replace(symptom=sentences(symptom, *(one.text for one in lines)))
        _tell(finding, step, best_leads(cluster, section, search))
    elif not _is_settled(finding):
        # It says what is wrong. A setting that fits, or a change that no finding names, may say why.
        news = best_leads(cluster, section, search)
        unknown = [alike for alike in news if not _is_known(alike[0], finding, said)]
        if len(unknown) < len(news):
            # One change is accounted for. Only a setting that the message itself points to can add something.
            unknown = [alike for alike in unknown if alike[0].fits and finding.rests_on]
        _tell(finding, None, unknown[:_MOST_LEADS])
    if not _is_settled(finding):
        # A rule that reads settings has given their values.
        has_only_words = bool(step or finding.rests_on)
        mentioned = leads_named_in(own_words, cluster, section, search)
        _fill_in(finding, [one for one in mentioned if has_only_words or one.influence.is_a_file])


def _quote(finding: Finding, lines: list[NewLine]) -> None:
    if lines:
        finding.cause = sentences(finding.cause, lines[0].meaning())
        finding.advice = sentences(lines[0].advice(), finding.advice)
        finding.evidence += [one.evidence for one in lines[:_MOST_QUOTED]]


def _fill_in(finding: Finding, mentioned: list[Lead]) -> None:
    """A finding that speaks of a setting should give its value, and one that speaks of a file, that it is new."""
    by_name: dict[str, Lead] = {}
    for lead in (one for one in mentioned if not _is_told(one.influence, finding.cause)):
        by_name.setdefault(lead.influence.name, lead)
    for sign, influence, section, _ in list(by_name.values())[:_MOST_FILLED_IN]:
        when = f"changed at {section.host.clock(influence.changed)}, after the last job that ran well"
        if influence.is_a_file:
            told = sentences(f"{influence.source} on {section.host.name} was {when}.", influence.does)
        else:
            is_new = sign in NEWS and not influence.source.startswith("/")
            told = f"{section.host.name} has {influence.shown}{f', which was {when}' if is_new else ''}."
        finding.cause = sentences(finding.cause, told)


def _is_told(influence: Influence, cause: str) -> bool:
    if influence.is_a_file:
        return influence.is_mentioned_in(cause)
    return influence.is_mentioned_in(cause) and _has_value(influence.shown.partition(" = ")[2], cause)


def _is_settled(finding: Finding) -> bool:
    names_its_cause = finding.rule in _NAME_THEIR_CAUSE or is_of_kind(finding, "server-not-responding:waits")
    return bool(finding.fixes) or names_its_cause or finding.certainty == VENDOR_ADVICE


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


def _is_known(lead: Lead, finding: Finding, said: str) -> bool:
    """A message may name a setting, and still the reader lacks its value."""
    if not lead.fits:
        return _is_named(lead.influence, said)
    words, value = _words_of(finding), lead.influence.shown.partition(" = ")[2]
    lacks_value = finding.rests_on and value and not _has_value(value, finding.cause)
    return _is_named(lead.influence, words) and not lacks_value


def _has_value(value: str, text: str) -> bool:
    return bool(re.search(rf"(?i)(?<!\w){re.escape(value[:_TELLING_LENGTH])}", text))


def _is_named(influence: Influence, text: str) -> bool:
    """By its file, or by the last word before its value, which is the name of a setting or of a hook."""
    has_a_file = influence.source.startswith("/")
    if not (has_a_file or " = " in influence.shown):
        return influence.shown in text
    name = influence.shown.partition(" = ")[0].split()[-1]
    file = influence.source.rpartition("/")[2] if "." in influence.source else influence.source
    return (has_a_file and file in text) or (len(name) > 2 and name in text)


def _tell(finding: Finding, step: Step | None, best: list[list[Lead]]) -> None:
    if not best or (" = " in best[0][0].influence.shown and best[0][0].influence.shown in finding.cause):
        return
    shown = best[:_MOST_LEADS]
    others = [one.influence.shown for one, *_ in best[_MOST_LEADS:] if one.influence.steps or one.sign in NEWS]
    finding.cause = sentences(
        finding.cause,
        *(_described(alike, step, is_alone=len(best) == 1) for alike in shown),
        f"Also look at {some(others)}." if others else "",
    )
    check = f"check {some([alike[0].influence.shown for alike in shown])}. This is a lead, and no proof."
    finding.advice = sentences(f"First {check}", finding.advice) if step else sentences(finding.advice, f"Also {check}")
    for first in (alike[0].influence for alike in shown):
        finding.evidence.append(evidence(first.source, "has changed" if first.is_a_file else first.shown, first.line))


def _described(alike: list[Lead], step: Step | None, *, is_alone: bool) -> str:
    sign, influence, section, fits = alike[0]
    hosts = fold(influence.nodes or [lead.section.host.name for lead in alike])
    file = influence.source if influence.source.startswith("/") else ""
    what = f"{influence.shown} on {hosts}{in_brackets(file)}"
    since = ", after the last job that ran well" if sign in NEWS else ""
    when = f"was changed at {section.host.clock(influence.changed)}{since}"
    changed = f"{'Its file' if file else 'It'} {when}."
    if influence.is_a_file or (sign in (*NEWS, Sign.CHANGED_LATELY) and step not in influence.steps):
        # A file's time does not show which of its settings is new.
        holds = f"It has {influence.shown}." if file and not influence.is_a_file else ""
        more = sentences(holds, influence.does) if not holds or influence.line or fits or not influence.steps else ""
        return sentences(f"{file or sentence(influence.shown)} on {hosts} {when}.", more)
    if sign <= Sign.FITS_AND_MAY_BE_NEW:
        acts = f", which acts {step.value}" if step and step in influence.steps else ""
        recent = changed if sign is Sign.CHANGED_LATELY else ""
        return sentences(f"A possible cause is {what}{acts}.", influence.does, recent)
    why = "The nodes that work do not have it." if sign is Sign.ONLY_ON_SICK_NODES else changed
    return sentences(f"A {'likely' if is_alone else 'possible'} cause is {what}.", influence.does, why)
