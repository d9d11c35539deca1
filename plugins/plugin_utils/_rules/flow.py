"""Whether work flows: jobs that wait beside idle nodes, a cluster where none could start, jobs that fail at once."""

import collections
from collections.abc import Iterator

from ...module_utils._system.hosts_file import short
from .._judge.engine import Unchecked
from .._judge.finding import CRITICAL, INFERRED, INFO, JOB, NODE, REPRODUCED, WARNING, Finding, about, impact
from .._judge.rule import Case, Rule
from .._model.answers import CannotTell, NotApplicable
from .._model.cluster import Cluster
from .._model.flow import Flow
from .._model.known_messages import USER
from .._model.records import NodeState, evidence
from .._model.section import Section
from .._model.words import counted, fold, sentences, some
from .._model.workload import Failures, Job, JobState, Obstacle
from .obstacles import STALLED, obstacle_of

_SHOWN_REASONS, _SECONDS_TO_FAIL = 4, 12
_TINY_BYTES = 32 << 20


def waits_on(cluster: Cluster, section: Section) -> list[tuple[Job, Obstacle]]:
    """Each group of jobs that does not run, with the reason."""

    def explain() -> list[tuple[Job, Obstacle]]:
        jobs = (section.with_reasons(cluster, job) for job in section.jobs() if job.state is not JobState.RUNNING)
        return [(job, obstacle_of(cluster, section, job)) for job in jobs]

    return cluster.once(("waits", section), explain)


def from_workload(case: Case) -> Iterator[Finding]:
    """The obstacles that belong to this rule. It is a check of every rule, since a job's reason may name any."""
    sections = [section for section in case.host.schedulers.values() if "workload" in section.data]
    for section in sections:
        if section.status("workload") == "ok":
            alike = collections.defaultdict(list)
            for job, obstacle in waits_on(case.cluster, section):
                if obstacle.rule == case.rule.id:
                    alike[obstacle.kind].append((job, obstacle))
            yield from (_stall(case, section, waits) for waits in alike.values())
    # It adds findings to other rules, and never makes one of them pass.
    raise NotApplicable


def _can_see_the_flow(case: Case) -> Iterator[Finding]:
    """Nobody may say that no fault was found without having seen the nodes and the jobs."""
    is_seen = False
    for section in case.host.schedulers.values():
        server = section.upstream(case.cluster)
        if server is None and section.servers and section.roles != ["client"] and not case.host.offline:
            if case.cluster.missed:
                raise Unchecked
            reason = f"Its server, {some(section.servers)}, was not audited"
            raise CannotTell(reason, "Audit the server in the same run.")
        for probe in {"capacity", "workload"} & set(section.data):
            section.need(probe)
            is_seen = True
    if not is_seen:
        raise NotApplicable
    yield from ()


def _stall(case: Case, section: Section, waits: list[tuple[Job, Obstacle]]) -> Finding:
    jobs, (first, obstacle) = [job for job, _ in waits], waits[0]
    flow = Flow.of(case.cluster, section)
    owners = sorted({owner for job in jobs for owner in job.owners})
    oldest, newest = min(job.since for job in jobs), max(job.since for job in jobs)
    # A held job stays held after its fault has gone.
    is_stranded = all(job.state is not JobState.WAITING for job in jobs) and flow.last_ran_for(owners) > newest > 0
    are_few = len(owners) < case.thresholds[STALLED]["users"] and not flow.are_most_users(owners)
    if is_stranded or (obstacle.whose == USER and are_few and flow.is_moving(oldest)):
        severity = INFO
    elif obstacle.blocks_all or (obstacle.whose != USER and len(owners) > 1 and not flow.is_moving(oldest)):
        severity = CRITICAL
    else:
        severity = WARNING
    quoted = [evidence(f"job {first.id}", reason) for reason in first.reasons[:_SHOWN_REASONS]]
    return Finding(
        kind=obstacle.kind,
        subject=about(NODE, (name for _, one in waits for name in one.nodes))
        or about(JOB, (name for job in jobs for name in job.ids)),
        severity=severity,
        title=f"{section.product}: {obstacle.title or case.rule.finds}",
        cause=sentences(obstacle.cause, f"Other jobs of {some(owners)} have run since." if is_stranded else ""),
        advice=obstacle.advice,
        evidence=list(obstacle.evidence) or quoted,
        certainty=REPRODUCED if obstacle.is_certain else INFERRED,
        scheduler=section.name,
        release="" if obstacle.whose == USER else section.scheduler.remedies.release(jobs, obstacle),
        is_vague=obstacle.is_vague,
        step=obstacle.step,
        failed_on=sorted({name for _, one in waits for name in one.failed_on}),
        fixes=[fix for _, one in waits for fix in one.fixes],
        impact=impact(
            jobs=sum(job.count for job in jobs), users=len(owners), cores=sum(job.count * job.cores for job in jobs)
        ),
    )


def _no_usable_node(case: Case) -> Iterator[Finding]:
    servers = [section for section in case.host.schedulers.values() if section.get("capacity")]
    if not servers:
        raise NotApplicable
    for section in servers:
        nodes = section.nodes()
        in_service = [node for node in nodes.records if node.state in (NodeState.UP, NodeState.CLOSED)]
        # Nodes that are down or offline have a rule of their own, and a busy one may be closed by its load.
        if nodes.records and (not in_service or any(one.busy or one.takes_jobs for one in in_service)):
            continue
        states = dict.fromkeys(": ".join(filter(None, [one.name, one.shown_state, one.note])) for one in in_service)
        yield Finding(
            kind="all-nodes-closed" if in_service else "no-nodes",
            subject=about(NODE, (node.name for node in in_service)),
            severity=CRITICAL,
            title=f"{section.product}: {'no node takes jobs' if in_service else 'the server has no nodes'}",
            cause=f"{fold(node.name for node in in_service)} is up and idle, but is closed to new jobs or has no cores."
            if in_service
            else "No node is defined, or none has reported. No job can start.",
            advice=section.advice_on_no_usable_node,
            evidence=[evidence(nodes.source, state) for state in list(states)[:_SHOWN_REASONS]],
            certainty=REPRODUCED,
            scheduler=section.name,
            impact=impact(jobs=Flow.of(case.cluster, section).job_counts.get("waiting", 0)),
        )


def _tiny_memory(case: Case) -> Iterator[Finding]:
    for section in case.host.schedulers.values():
        tiny = [limit for limit in section.memory_limits() if 0 < limit.size <= _TINY_BYTES]
        if tiny:
            yield Finding(
                kind="tiny-memory",
                severity=WARNING,
                title=f"{section.product}: a memory setting is too small for ordinary jobs",
                cause=f"The setting {tiny[0].shown} leaves a job {section.show_amount('mem', tiny[0].size)}. Most "
                "programs cannot even start with that, so its unit is probably wrong.",
                advice=tiny[0].advice,
                evidence=[evidence(limit.source, limit.shown) for limit in tiny[:_SHOWN_REASONS]],
                certainty=INFERRED,
                scheduler=section.name,
            )
    # That no setting is tiny does not show that jobs can run.
    raise NotApplicable


def _failing_nodes(case: Case) -> Iterator[Finding]:
    keepers = [section for section in case.host.schedulers.values() if "history" in section.data]
    if not keepers:
        raise NotApplicable
    for section in keepers:
        flow = Flow.of(case.cluster, section)
        failures = flow.failures(section)
        # Spread over a whole cluster, each node may have had only one or two.
        since_any_ran = [one for one in failures if one.first > flow.last_ran()]
        failing = [one for one in failures if _is_no_accident(case, flow, [one])]
        if _is_no_accident(case, flow, since_any_ran):
            failing = list({one.node: one for one in failing + since_any_ran}.values())
        if failing:
            yield _fail_on_arrival(case.cluster, section, flow, failing)


def _is_no_accident(case: Case, flow: Flow, failures: list[Failures]) -> bool:
    """One user's broken script also ends at once, so that alone must not blame a node."""
    least = case.limit("jobs")
    if sum(one.blamed + one.died for one in failures) < least:
        return False
    users = {user for one in failures for user in one.users}
    if len(users) > 1 or not flow.is_moving(min(one.first for one in failures)):
        return True
    # The same user's jobs run on other nodes.
    runs_elsewhere = flow.last_ran_for(users) >= min(one.first for one in failures)
    return runs_elsewhere and sum(one.blamed + one.died / 2 for one in failures) >= least


def logged_errors(cluster: Cluster, flow: Flow, node: str, started: float) -> list[str]:
    """What the node's daemon logged as a job failed that was started then."""
    on_it = (one for one in cluster.members(flow.server) if short(one.host.hostname) == short(node))
    errors = (error for one in on_it for own in one.get("last_errors", {}).values() for error in own)
    return [one["text"] for one in errors if 0 <= one["time"] - started + 1 <= _SECONDS_TO_FAIL]


def _fail_on_arrival(cluster: Cluster, section: Section, flow: Flow, failing: list[Failures]) -> Finding:
    names = [one.node for one in failing if one.node]
    newest = max(failing, key=lambda one: one.last)
    users = sorted({user for one in failing for user in one.users})
    is_everywhere = not flow.is_moving(min(one.first for one in failing))
    is_one_users = len(users) == 1 and not any(one.blamed for one in failing)
    logged = logged_errors(cluster, flow, newest.node, newest.last)[:1]
    attempts = sum(one.blamed + one.died for one in failing)
    return Finding(
        kind="failing",
        subject=about(NODE, names),
        severity=CRITICAL if is_everywhere and not is_one_users else WARNING,
        title=f"{section.product}: jobs fail as soon as they start",
        cause=sentences(
            f"The last {counted(attempts, 'start')} on {fold(names) or 'the nodes'} failed within seconds, and no job "
            "has run there since.",
            f"The scheduler says: {newest.why.rstrip('.')}." if newest.why else "",
            *(f'The log on {newest.node} says: "{text}".' for text in logged),
            f"All are {users[0]}'s jobs, so the fault may be in the jobs." if is_one_users and is_everywhere else "",
        ),
        advice=sentences(
            "Begin with the error that the log names." if logged else "", section.advice_on_failing_node(newest)
        ),
        evidence=[
            evidence(section.source("history"), f"{one.node}: job {some(one.jobs, 3)} failed. {one.why}".strip())
            | {
                "count": one.blamed + one.died,
                "first": section.host.clock(one.first),
                "last": section.host.clock(one.last),
            }
            for one in failing[:_SHOWN_REASONS]
        ],
        scheduler=section.name,
        impact=impact(
            jobs=len({job for one in failing for job in one.jobs}),
            users=len(users),
            cores=sum(node.cores for node in flow.nodes or () if node.name in names),
        ),
    )


RULES = (
    Rule(
        id="nothing-can-run",
        finds="no job could start or be submitted",
        checks=(_no_usable_node, _tiny_memory),
        severity=CRITICAL,
    ),
    Rule(id=STALLED, finds="jobs wait beside idle nodes", checks=(_can_see_the_flow,), thresholds={"users": 3}),
    Rule(
        id="jobs-fail-on-arrival",
        finds="jobs fail as soon as they start",
        checks=(_failing_nodes,),
        thresholds={"jobs": 3, "most_out_percent": 10},
    ),
)
