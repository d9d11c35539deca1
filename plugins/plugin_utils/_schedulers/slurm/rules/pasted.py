"""Pasted lines that explain each other: `slurmd -C` and a NodeName line, or an error and the words above it."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any

from .....module_utils._core.errors import Unparseable
from .....module_utils._slurm import hostlist
from ...._judge.causes import Edge
from ...._judge.finding import NODE, Finding, about
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.known_messages import CAUSE, REMARK, KnownMessage
from ...._model.messages import printed_by
from ...._model.section import Section
from ..texts import without_prefix
from .base import finding, slurm
from .nodes import RESOURCES, declared_by

_FILTERS_ANSWER = re.compile(r"Unspecified error|cli_filter")
# With these, the request was never judged.
_NO_ANSWER = re.compile(r"(?i)contact|timed out|authentication|Zero Bytes|message|I/O error|Protocol|version|resolve")
_FILTERS_WORDS = "slurm-filter-words"
# A filter picks one of Slurm's answers to go with its own words, so that answer's usual meaning does not hold.
_STOCK_REFUSALS = (
    *("filter-refused", "submission-denied", "account-invalid", "qos-invalid", "partition-unknown"),
    *("no-default-partition", "time-limit-missing", "tasks-do-not-fit", "tres-invalid"),
)
_STOCK_MISFITS = (
    *("gres-invalid", "no-such-node-config", "feature-invalid", "node-count-invalid"),
    *("too-many-cpus", "memory-not-available", "partition-config"),
)
_DECORATION = " *#=-_!~>"
_LONGEST_QUOTE = 600


def _line_of(node: str, lines: list[dict[str, str]]) -> dict[str, str]:
    for line in lines:
        with contextlib.suppress(Unparseable):
            if node in hostlist.expand(line["NodeName"]):
                return line
    raise NotApplicable


def _shortfall(case: Case) -> Iterator[Finding]:
    section = slurm(case)
    real = section.need("pasted_hardware")
    node = real["NodeName"]
    declared, has = declared_by(_line_of(node, section.need("pasted_nodes"))), declared_by(real)
    faults = [f"{key}={count}, and the node has {has[key]}" for key, count in declared.items() if count > has[key]]
    if faults:
        yield finding(
            "short",
            "a node has less than is declared for it",
            f"For {node}, slurm.conf declares {'; and '.join(faults)}. Slurm drains a node that registers like that.",
            "Correct the NodeName line on every host from what `slurmd -C` prints, with a little less RealMemory. "
            "Then restart the daemons, and resume the node.",
            subject=about(NODE, [node]),
        )


def _known(section: Section, line: str) -> list[KnownMessage]:
    matches = section.scheduler.matcher.matches(" ".join(line.split()).encode("utf-8", "replace"))
    return [section.scheduler.messages[match.id] for match in matches if match.id != _FILTERS_WORDS]


def _closings(section: Section, kind: str) -> list[dict[str, Any]]:
    return [one for one in section.need("pasted_closings") if one["kind"] == kind]


def _unknown_words(section: Section, lines: list[str]) -> str:
    """The lines that are none of Slurm's known messages, as one quotation."""
    words = (without_prefix(line).removeprefix("lua: ") for line in lines if not _known(section, line))
    plain = (" ".join(one.replace("`", "'").split()).strip(_DECORATION) for one in words)
    return " ".join(dict.fromkeys(filter(None, plain)))[:_LONGEST_QUOTE]


def _first_unexplained(section: Section, kind: str) -> Iterator[tuple[str, str]]:
    """The first closing line's answer, and the words above it, unless a known cause stands among them."""
    for closing in _closings(section, kind)[:1]:
        words = _unknown_words(section, closing["above"])
        if words and not any(one.weight == CAUSE for line in closing["above"] for one in _known(section, line)):
            yield closing["answer"], words


def _objections(closing: dict[str, Any]) -> list[str]:
    """Sites also print notices for every job. Beside an answer that has a meaning, only errors count."""
    if _NO_ANSWER.search(closing["answer"]):
        return []
    return [line for line in closing["above"] if "error: " in line or _FILTERS_ANSWER.match(closing["answer"])]


def _refusal(case: Case) -> Iterator[Finding]:
    section = slurm(case)
    refusals = _closings(section, "submission")
    if any(one.known.weight != REMARK for one in printed_by(section)):
        refusals = [one for one in refusals if one["answer"]]
    quoted = [(one["answer"], words) for one in refusals if (words := _unknown_words(section, _objections(one)))]
    for answer, words in quoted[:1]:
        if _FILTERS_ANSWER.match(answer):
            title = "the site's submit filter refused the job"
            cause = f'The job breaks a rule of this site. Its job_submit or cli_filter plugin says: "{words}"'
        else:
            title = "the job was refused, probably by a rule of the site's submit filter"
            cause = f'The reason given is: "{words}" Those are not among the known messages of Slurm itself.'
            cause += f' Such a filter also chooses the stock answer, here "{answer}".' if answer else ""
        advice = "Change the job as those words say. For a rule of the site, see its documentation or its filter."
        yield finding("site-words", title, cause, advice)


def _plugin_failure(case: Case) -> Iterator[Finding]:
    for plugin, words in _first_unexplained(slurm(case), "plugin"):
        yield finding(
            "plugin-words",
            "a required SPANK plugin failed, after an error of its own",
            f'The plugin {plugin} failed. The error just before that is: "{words}"',
            "Repair what that error names, on the host that printed it.",
        )


def _start_failure(case: Case) -> Iterator[Finding]:
    for answer, words in _first_unexplained(slurm(case), "start"):
        yield finding(
            "start-words",
            "a daemon or command could not start, after another error",
            f'It gave up with "{answer}". The error just before that is: "{words}"',
            "Repair what that error names. For more detail, run the daemon in the foreground with -Dvvv.",
        )


def _explains(cause: str, rule: str, *messages: str) -> list[Edge]:
    return [Edge(effect=f"{rule}:message/slurm-{message}", causes=(cause,)) for message in messages]


ADDITIONS = (
    Addition(rule=RESOURCES, checks=(_shortfall,)),
    Addition(rule="submission-refused", checks=(_refusal,)),
    Addition(rule="hook-failure", checks=(_plugin_failure,)),
    Addition(rule="daemon-down", checks=(_start_failure,)),
)
CAUSES = (
    Edge(effect="node-down:message", causes=(f"{RESOURCES}:short",)),
    # The port that is in use is srun's, and no daemon's.
    *_explains("submission-refused:site-words", "submission-refused", *_STOCK_REFUSALS),
    *_explains("submission-refused:site-words", "job-limit-reached", "policy-violated", "time-limit-invalid"),
    *_explains("submission-refused:site-words", "job-request-unsatisfiable", *_STOCK_MISFITS),
    *_explains("hook-failure:plugin-words", "hook-failure", "spank-plugin-failed"),
    *_explains("daemon-down:start-words", "daemon-down", "daemon-gave-up"),
    *_explains("daemon-down:start-words", "config-invalid", "plugin-init-failed", "conf-unusable"),
)
