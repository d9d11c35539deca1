"""A change under which no job has run. Most refusals leave no trace, so an idle cluster then proves nothing."""

from collections.abc import Iterator

from .._judge.finding import INFO, UNKNOWN, Finding
from .._judge.rule import Addition, Case
from .._judge.signs import own_influences
from .._model.answers import NotApplicable
from .._model.cluster import Cluster
from .._model.flow import Flow
from .._model.influences import Influence
from .._model.records import evidence
from .._model.section import Section

UNTRIED = "untried"
_RECENT_SECONDS = 86400


def _changes(cluster: Cluster, server: Section) -> Iterator[tuple[Section, Influence]]:
    """On the hosts that take jobs in. A node's faults leave failed jobs behind."""
    for host in (one for one in cluster.members(server) or [server] if one.roles != ["node"]):
        yield from ((host, one) for one in own_influences(cluster, host) if one.steps)
        for file in host.get("changed_files", []):
            yield host, Influence(shown=file["path"], source=file["path"], changed=file["changed"])


def _untried(case: Case) -> Iterator[Finding]:
    for server in (one for one in case.host.schedulers.values() if one.get("capacity")):
        flow = Flow.of(case.cluster, server)
        if not (flow.last_ran() and flow.job_counts) or any(flow.job_counts.values()):
            continue
        since = max(flow.last_ran(), case.host.now - _RECENT_SECONDS)
        new = [(host, one) for host, one in _changes(case.cluster, server) if one.changed > since]
        if new:
            host, change = max(new, key=lambda pair: pair[1].changed)
            # A file's time does not show which of its settings is new.
            what = change.source if change.source.startswith("/") else change.shown
            yield Finding(
                kind=UNTRIED,
                status=UNKNOWN,
                severity=INFO,
                title=f"Could not tell whether {server.product} still takes jobs",
                cause=f"No job is queued, and none has run since {what} was changed on {host.host.name}",
                advice="If users cannot submit, look there first. smoke.yml sends a test job.",
                evidence=[evidence(change.source, f"changed at {host.host.clock(change.changed)}", change.line)],
                scheduler=server.name,
            )
    raise NotApplicable


ADDITIONS = (Addition(rule="evidence-incomplete", checks=(_untried,)),)
