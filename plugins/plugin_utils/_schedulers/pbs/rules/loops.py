"""A job that is started and put back again and again, on a node where other jobs run well."""

from collections.abc import Iterator

from ...._judge.finding import INFERRED, NODE, WARNING, Finding, about, impact
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.flow import Flow
from ...._model.known_messages import filled
from ...._model.records import evidence
from ...._model.words import sentences
from ...._rules.flow import logged_errors
from ..adapter import PbsSection

_RECENT_SECONDS = 600


def _looping(case: Case) -> Iterator[Finding]:
    for pbs in (one for one in case.host.schedulers.values() if isinstance(one, PbsSection) and one.get("workload")):
        unfinished = {name for job in pbs.jobs() for name in job.ids}
        held = {name for job in pbs.jobs() if job.details.get("Hold_Types") == "s" for name in job.ids}
        failing = {name for one in case.failures("jobs-fail-on-arrival") if one.subject for name in one.subject.names}
        loops = {
            node: loop
            for node, facts in pbs.get("history", {}).get("nodes", {}).items()
            if (loop := facts.get("looping")) and loop["last"] > case.host.now - _RECENT_SECONDS
            if loop["job"] in unfinished and node not in failing
        }
        for node, loop in list(loops.items())[:1]:
            logged = logged_errors(case.cluster, Flow.of(case.cluster, pbs), node, loop["last"])[:1]
            yield Finding(
                kind="looping",
                subject=about(NODE, loops),
                severity=WARNING,
                title=f"{pbs.product}: a job is started again and again",
                cause=sentences(
                    f"Job {loop['job']} was started {loop['starts']} times on {node}, and has not run: {loop['why']}.",
                    "The server now holds it, until `qrls -h s` releases it." if loop["job"] in held else "",
                    *(f'The log there says: "{text}".' for text in logged),
                ),
                advice=filled(
                    "On {node}, run `tracejob {job}`. Look at what this job needs and others do not, such as further "
                    "nodes.",
                    {"node": node, "job": loop["job"]},
                ),
                evidence=[evidence(pbs.source("history"), f"{node}: job {loop['job']}, {loop['starts']} starts")],
                certainty=INFERRED,
                is_vague=True,
                scheduler=pbs.name,
                impact=impact(jobs=len({one["job"] for one in loops.values()})),
            )
    raise NotApplicable


ADDITIONS = (Addition(rule="job-launch-failure", checks=(_looping,)),)
