"""How a job ended: limit against use, a deletion, the scheduler's own words, a signal or an exit status."""

import dataclasses
import re
from collections.abc import Iterator

from ...module_utils._system.job_records import CPU_TIME, MEMORY, RUN_TIME, VIRTUAL_MEMORY, outcome_of
from .._model import inner_errors
from .._model.known_messages import SITE, USER
from .._model.messages import Message
from .._model.words import fold, sentences, size
from .story import Story
from .verdict import NOBODY, STATUS_RULE, UNCLEAR, Verdict, messages_in, of_message

_TIME_RULE, _MEMORY_RULE, _FAILED_RULE = "job-limit-reached", "job-memory-limit", "job-failed"
_RESOURCES = {_TIME_RULE: (RUN_TIME, CPU_TIME), _MEMORY_RULE: (MEMORY, VIRTUAL_MEMORY)}
# These can strike after a script that ended well.
_AFTERMATH_RULES = ("job-io-path-error",)
LAUNCH_RULES = ("job-launch-failure", "hook-failure", "user-lookup-failure", *_AFTERMATH_RULES)
_ENDING_RULES = (*_RESOURCES, *LAUNCH_RULES, _FAILED_RULE, "job-state-stale", "node-down", "authentication-failure")
_PARTICULARS = frozenset(("path", "user"))
_PLAIN_WAITS = ("job-waiting", "job-held")
# KILL, USR1, TERM and XCPU, with which schedulers enforce limits.
_ENFORCING_SIGNALS = (9, 10, 15, 24)
_KILL, _TERM, _HIGHEST_SIGNAL = 9, 15, 64
# Use is sampled, so the last sample may be a little under the limit.
_NEARLY = 0.9


def ending(story: Story) -> Verdict:
    found = [one for one in messages_in(story, story.last_run) if one.known.rule in _ENDING_RULES]
    # A line that names a file or a user says more than an exit status does.
    found.sort(key=lambda one: _PARTICULARS.isdisjoint(one.values()))
    if outcome_of(story.record) == "succeeded":
        aftermath = (_output_lost(story, one) for one in found if one.known.rule in _AFTERMATH_RULES)
        return next(aftermath, None) or _success(story)
    return next(_explanations(story, found), None) or _by_status(story)


def _explanations(story: Story, found: list[Message]) -> Iterator[Verdict]:
    """The best first. A scheduler may enforce a time limit by deleting the job."""
    record, signal = story.record, _signal(story)
    was_stopped = signal in _ENFORCING_SIGNALS or (record.is_aborted and not signal)
    if was_stopped and not (story.deleted_by and story.deleted_by == record.owner):
        yield from (_over_limit(story, _TIME_RULE, name) for name in _used_up(story, _TIME_RULE, 1))
    for message in found:
        if message.known.rule in _RESOURCES:
            yield with_use(story, of_message(story, message))
    if story.deleted_by:
        yield _deleted(story)
    for message in found:
        # A user's failure in general words says less than its signal or status does.
        if not (message.known.rule == _FAILED_RULE and message.known.whose == USER and record.exit_status):
            yield _placed(story, of_message(story, message))
    if signal == _KILL:
        yield from (_over_limit(story, _MEMORY_RULE, name) for name in _used_up(story, _MEMORY_RULE, 1))


def _signal(story: Story) -> int | None:
    """A shell adds 128 to a signal's number, and some schedulers add 256."""
    status = story.record.exit_status or 0
    return story.record.signal or (status % 128 if status > 128 and 0 < status % 128 <= _HIGHEST_SIGNAL else None)


def _used_up(story: Story, rule: str, share: float) -> list[str]:
    limits, used = story.record.limits or {}, story.record.used or {}
    return [name for name in _RESOURCES.get(rule, ()) if 0 < limits.get(name, 0) * share <= used.get(name, 0)]


def span(seconds: float) -> str:
    """
    >>> span(3725)
    '01:02:05'
    """
    return f"{int(seconds) // 3600:02}:{int(seconds) // 60 % 60:02}:{int(seconds) % 60:02}"


def _use(story: Story, resource: str) -> str:
    show = span if resource in _RESOURCES[_TIME_RULE] else size
    used, limit = (show((amounts or {})[resource]) for amounts in (story.record.used, story.record.limits))
    return f"Job {story.id} used {used} of {resource}, and its limit was {limit}."


def _ask_for_more(story: Story, resource: str) -> str:
    request = story.terms.requests.get(resource)
    return f"Submit it again with more {resource}{f', as in `{request}`' if request else ''}."


def with_use(story: Story, verdict: Verdict) -> Verdict:
    """With the figures, where it is about a limit that they show."""
    figures = [_use(story, name) for name in _used_up(story, verdict.rule, _NEARLY)]
    return dataclasses.replace(verdict, cause=sentences(verdict.cause, *figures))


def _where(story: Story) -> str:
    return f" on {fold(story.record.nodes)}" if story.record.nodes else ""


def _placed(story: Story, verdict: Verdict) -> Verdict:
    cause = f"Job {story.id} failed{_where(story)}. {verdict.cause}"
    return dataclasses.replace(verdict, cause=cause, nodes=story.record.nodes[:1] if verdict.whose == SITE else ())


def _over_limit(story: Story, rule: str, resource: str) -> Verdict:
    return Verdict(
        rule=rule,
        kind=f"over-{resource.lower().replace(' ', '-')}",
        title=f"the job was ended at its limit on {resource}",
        cause=f"{_use(story, resource)} So it was ended{_where(story)}.",
        advice=_ask_for_more(story, resource),
        whose=USER,
    )


def _success(story: Story) -> Verdict:
    return Verdict(
        rule=STATUS_RULE,
        kind="succeeded",
        title="the job ended well",
        cause=f"Job {story.id} ended with exit status 0{_where(story)}. That is the status of its last command.",
        advice="If results are missing, read the job's output for an earlier command that failed.",
        whose=NOBODY,
    )


def _output_lost(story: Story, message: Message) -> Verdict:
    """A folder that the user mistyped looks the same as a copy that the site has not set up."""
    verdict = of_message(story, message)
    return dataclasses.replace(
        verdict,
        title="the job ended well, but its output was not delivered",
        cause=f"Job {story.id} ended with exit status 0{_where(story)}, but its files could not be copied back.",
        advice=sentences("If other jobs get their output, the job's own output path is wrong.", verdict.advice),
        whose=UNCLEAR,
    )


def _deleted(story: Story) -> Verdict:
    who, record = story.deleted_by, story.record
    is_own, has_run = who == record.owner, bool(record.started or record.used and any(record.used.values()))
    when = f"while it ran{_where(story)}" if has_run else "before it ran"
    deletion = f"Job {story.id} was deleted by {f'its owner, {who},' if is_own else who} {when}."
    # Someone who gave up on a job wants to know why it did not start.
    earlier = [line for line in story.last_run if not re.search(story.terms.deletion, line)]
    faults = [one for one in messages_in(story, earlier, with_hints=True) if one.known.rule not in _PLAIN_WAITS]
    if faults and not has_run:
        verdict = of_message(story, faults[0])
        return dataclasses.replace(
            verdict,
            title="the job could not start, and was deleted",
            cause=f"{deletion} Before that: {verdict.cause}",
            advice=sentences(verdict.advice, "The job is gone, so submit it again."),
        )
    return Verdict(
        rule=STATUS_RULE,
        kind="deleted",
        title="the job was deleted",
        cause=deletion,
        advice="If the job is still needed, submit it again.",
        whose=NOBODY,
    )


def _by_status(story: Story) -> Verdict:
    status, signal = story.record.exit_status, _signal(story)
    if not signal and (not status or status < 0):
        return _unexplained(story)
    error = inner_errors.of_signal(signal) if signal else inner_errors.of_exit_status(status or 0)
    how = f"was ended by signal {signal}" if signal else f"ended with exit status {status}"
    near = _used_up(story, _MEMORY_RULE, _NEARLY)
    return Verdict(
        rule=_FAILED_RULE,
        kind="signal" if signal else "exit-status",
        title="a signal ended the job" if signal else "the job's own program ended with an error",
        cause=sentences(
            f"Job {story.id} {how}{_where(story)}.",
            error.meaning if error else "" if signal else "That status is from the job's last command.",
            *(_use(story, name) for name in near),
        ),
        advice=sentences(
            "Read the job's error file.", error.advice if error else "", *(_ask_for_more(story, name) for name in near)
        ),
        # Nothing shows who sent these.
        whose=UNCLEAR if signal in (_KILL, _TERM) else USER,
    )


def _unexplained(story: Story) -> Verdict:
    said = story.record.said
    return Verdict(
        rule=_FAILED_RULE,
        kind="unexplained",
        title="the job did not finish",
        cause=sentences(
            f"Job {story.id} left the queue without finishing{_where(story)}.",
            f'The scheduler says: "{said[-1]}"' if said else "The scheduler gives no reason.",
        ),
        advice="Read the scheduler's logs at the time of its end.",
        whose=UNCLEAR,
        is_certain=False,
    )
