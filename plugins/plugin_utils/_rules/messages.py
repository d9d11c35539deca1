"""Findings from what a scheduler printed. Each known message is a finding of its own."""

import collections
import functools
from collections.abc import Iterator

from .._judge.engine import Unchecked
from .._judge.finding import CRITICAL, INFO, MESSAGES, NODE, OLD_MESSAGES, WARNING, Finding, about, candidate
from .._judge.rule import ANSWER, RESTART, Case
from .._model.answers import NotApplicable
from .._model.cluster import Cluster
from .._model.flow import Flow
from .._model.host import Host
from .._model.known_messages import REMARK, USER, KnownMessage
from .._model.logs import log_gap
from .._model.messages import Message, Origin, gives_way, is_outweighed, printed_by, share_of_reasons
from .._model.scheduler import SYSTEM
from .._model.section import Section
from .._model.words import sentence, sentences, some
from .recurring import blame_of_the_site

_RECENT_SECONDS = 3600
# A daemon that cannot reach its server tries again within this time. A new server needs a moment before it listens.
_LONGEST_RETRY_SECONDS, _START_SECONDS = 330, 15
_VAGUE_RULES = ("job-held",)


def from_messages(case: Case) -> Iterator[Finding]:
    sections = [section for section in case.host.schedulers.values() if _is_searched(case, section)]
    if not sections:
        raise NotApplicable
    for section in sections:
        by_id = case.cluster.once(("messages", section), functools.partial(_by_rule, case.cluster, section)).get(
            case.rule.id, {}
        )
        yield from (_finding(case, alike) for alike in by_id.values())
    if any(log_gap(section) or _hides_jobs(section) for section in sections):
        raise Unchecked


def from_pasted_messages(case: Case) -> Iterator[Finding]:
    """For rules whose other checks see the live state, and for messages that are normal on a live cluster."""
    if not case.host.offline:
        raise NotApplicable
    yield from from_messages(case)


def _hides_jobs(section: Section) -> bool:
    return any(section.status(probe) not in (None, "ok") for probe in ("jobs", "workload"))


def _is_searched(case: Case, section: Section) -> bool:
    """A rule may pass only where its messages were looked for."""
    return case.host.offline or ("log" in section.data and case.rule.id in section.scheduler.logged_rules)


def _printed(cluster: Cluster, section: Section) -> list[Message]:
    return cluster.once(("printed", section), lambda: printed_by(section))


def _standing(cluster: Cluster, host: Host) -> list[Message]:
    """The host's messages that none beside them overrules."""
    on_host = [message for own in host.schedulers.values() for message in _printed(cluster, own)]
    return cluster.once(("standing", host.name), lambda: [one for one in on_host if not gives_way(one, on_host)])


def _by_rule(cluster: Cluster, section: Section) -> dict[str, dict[str, list[Message]]]:
    on_host = [message for own in section.host.schedulers.values() for message in _printed(cluster, own)]
    found: dict[str, dict[str, list[Message]]] = collections.defaultdict(dict)
    for message in _printed(cluster, section):
        if not message.known.evidence_only and not gives_way(message, on_host):
            found[message.known.rule].setdefault(message.known.id, []).append(message)
    return found


def _finding(case: Case, alike: list[Message]) -> Finding:
    """`alike` is one message, from each place where it stands."""
    message = alike[0]
    known, section = message.known, message.section
    subjects = list(dict.fromkeys(name for one in alike for name in one.hits.subjects()))
    meaning = message.fill(known.meaning)
    names = subjects or list(dict.fromkeys(message.named_values()))
    unnamed = [name for name in names if name.strip("'\"") not in meaning]
    is_over = all(_is_over(case, one) for one in alike)
    is_users = known.whose == USER and known.weight != REMARK and not is_over
    blame = blame_of_the_site(case.cluster, message) if is_users else None
    advice = message.fill(known.advice) or "The message allows several causes. Each has a check of its own."
    what = known.title or case.rule.finds
    return Finding(
        kind=f"message/{known.id}",
        subject=about(known.subject, subjects),
        severity=WARNING if blame else _severity(case, known, is_over),
        title=sentence(what) if section.name == SYSTEM else f"{section.product}: {what}",
        cause=sentences(
            meaning,
            share_of_reasons(message, _printed(case.cluster, section)),
            f"It {'names' if unnamed == names else 'also names'} {some(unnamed)}." if unnamed else "",
            f"It was last logged at {case.host.clock(message.hits.last)}, and is over." if is_over else "",
            blame.cause if blame else "",
        ),
        advice=sentences(blame.advice if blame else "", advice),
        evidence=[*(item for one in alike for item in one.hits.evidence()), *(blame.evidence if blame else ())],
        scheduler=None if section.name == SYSTEM else section.name,
        candidates=[
            candidate(one["rule"], message.fill(one["cause"]), message.fill(one["check"])) for one in known.candidates
        ],
        charts=message.hits.charts("Matching lines"),
        rests_on="" if case.host.offline else MESSAGES if any(map(_is_recent, alike)) else OLD_MESSAGES,
        is_vague=bool(known.candidates) or known.fallback or case.rule.id in _VAGUE_RULES,
    )


def _severity(case: Case, known: KnownMessage, is_over: bool) -> str:
    if known.weight == REMARK:
        return INFO
    if case.host.offline:
        return INFO if is_outweighed(known, _standing(case.cluster, case.host)) else case.rule.severity
    # Every busy cluster has users' own mistakes, so only someone who asks about one is warned.
    if is_over or known.whose == USER:
        return INFO
    # Only a check of the live state can show that nothing works.
    return WARNING if case.rule.severity == CRITICAL else case.rule.severity


def _is_over(case: Case, message: Message) -> bool:
    section, last = message.section, message.hits.last
    if case.host.offline or message.origin is not Origin.LOG or not last:
        return False
    changes = section.get("changed_files", []) if message.known.about_file else []
    if any(one["path"].endswith(message.known.about_file) and one["changed"] > last for one in changes):
        return True
    ends_with = message.known.ends_with or case.rule.ends_with
    if ends_with == RESTART:
        starts = [daemon.started or 0 for daemon in section.daemons()]
        return not section.dead_daemons() and max(starts, default=0) > last + 1
    if ends_with == ANSWER:
        return case.cluster.is_well(section) and _has_stopped(case, message)
    return _last_job_like_it(Flow.of(case.cluster, section), message) > last


def _has_stopped(case: Case, message: Message) -> bool:
    """A server that answers the audit may still be out of reach for a daemon that has a wrong address or port."""
    flow, last = Flow.of(case.cluster, message.section), message.hits.last
    started = max((daemon.started or 0 for daemon in flow.server.daemons()), default=0)
    is_quiet = message.section.host.now - last > _LONGEST_RETRY_SECONDS
    return is_quiet or started + _START_SECONDS > last or _last_job_like_it(flow, message) >= last


def _last_job_like_it(flow: Flow, message: Message) -> float:
    """When a job last ran for the user or on the node that the message is about."""
    section, names = message.section, list(message.hits.subjects())
    times = [flow.last_ran()]
    if section.roles == ["node"]:
        times.append(flow.last_ran_on([section.host.hostname]))
    if names and message.known.subject == NODE and all(map(flow.has_history_of, names)):
        times.append(flow.last_ran_on(names))
    # A node's token often has the node's name.
    accounts = [name.partition("@")[0] for name in names]
    people = [name for name in accounts if name not in section.daemon_identities and not flow.has_history_of(name)]
    if section.runs_jobs_as_owner:
        # An account that a setting names, as for a prolog, will never have a job.
        people = [name for name in people if name in flow.owners]
    if people and message.known.subject == USER:
        times.append(flow.last_ran_for(people))
    return min(times)


def _is_recent(message: Message) -> bool:
    """Measured from a daemon's last line and not from now, since one that died of it has been silent since."""
    silent_since = [daemon.last_logged for daemon in message.section.dead_daemons() if daemon.last_logged]
    latest = min(silent_since, default=message.section.host.now)
    return message.origin is not Origin.LOG or not message.hits.last or message.hits.last > latest - _RECENT_SECONDS
