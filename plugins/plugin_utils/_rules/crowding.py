"""Jobs that run, and get far less of a node than they were given. Nothing fails, so no log shows it."""

from collections.abc import Iterator

from .._judge.causes import Edge
from .._judge.finding import INFO, NODE, REPRODUCED, WARNING, Finding, about
from .._judge.rule import Case, Rule
from .._judge.signs import own_influences
from .._model.answers import NotApplicable
from .._model.flow import Flow
from .._model.influences import Step
from .._model.records import evidence
from .._model.section import Section
from .._model.words import counted, some

_FAR_MORE = 1.5
_AFFINITY = "CPU affinity"


def _nodes(case: Case) -> list[Section]:
    nodes = [section for section in case.host.schedulers.values() if "node" in section.roles]
    if not nodes:
        raise NotApplicable
    return nodes


def _finding(node: Section, kind: str, severity: str, title: str, cause: str, advice: str) -> Finding:
    return Finding(
        kind=kind,
        subject=about(NODE, [node.host.hostname]),
        severity=severity,
        title=f"{node.product}: {title}",
        cause=cause,
        advice=advice,
        certainty=REPRODUCED,
        scheduler=node.name,
    )


def _leftovers(case: Case) -> Iterator[Finding]:
    for node in (one for one in _nodes(case) if one.need("leftovers")):
        left = node.get("leftovers")
        pids = [str(one["pid"]) for one in left]
        finding = _finding(
            node,
            "leftovers",
            WARNING,
            "processes have outlived their jobs",
            f"The scheduler no longer runs job {some(list(dict.fromkeys(one['job'] for one in left)))} here. Yet "
            f"process {some(pids)} of it still takes CPU or memory, which new jobs are given too.",
            f"Look at them with `ps -fp {','.join(pids)}`, and end them. {node.advice_on_leftovers}".strip(),
        )
        for one in left:
            finding.evidence.append(evidence(f"/proc/{one['pid']}", f"uid {one['uid']}, for {one['age']} s"))
        yield finding


def _bound_daemon(case: Case) -> Iterator[Finding]:
    for node in _nodes(case):
        daemon = node.daemon_that_binds
        facts = node.need("confinement").get(daemon, {})
        own, of_host = facts.get("cpus", (0, 0))
        record = Flow.of(case.cluster, node).node_named(case.host.hostname) if facts.get("binds_jobs") else None
        # A site may keep some CPUs for the system, and then offers fewer.
        if record and 2 * own <= min(of_host, record.cores):
            finding = _finding(
                node,
                "bound-daemon",
                WARNING,
                "a node's jobs share a few of its CPUs",
                f"{daemon} may use only {own} of this host's {of_host} CPUs, and so may its jobs. The node offers "
                f"{counted(record.cores, 'core')}.",
                f"Remove `CPUAffinity` from the unit of {daemon}, or `taskset` from its start. Then restart it.",
            )
            finding.evidence.append(evidence("/proc", f"the CPU affinity of {daemon}"))
            yield finding


def _shared_cpus(case: Case) -> Iterator[Finding]:
    for node in _nodes(case):
        facts = node.get("shared_cpus")
        record = Flow.of(case.cluster, node).node_named(case.host.hostname) if facts else None
        # A site may keep some CPUs for the system, and then offers fewer.
        if record and record.cores >= 2 * facts["cpus"] and record.busy > facts["cpus"]:
            # One user may have bound their own jobs.
            site_binds = any(one.fits(_AFFINITY) for one in own_influences(case.cluster, node))
            finding = _finding(
                node,
                "shared-cpus",
                WARNING if facts["users"] > 1 or site_binds else INFO,
                "jobs are bound to the same CPUs",
                f"{facts['processes']} busy processes of different jobs may all use only the same "
                f"{counted(facts['cpus'], 'CPU')}, while no job uses {facts['idle']} of the node's others.",
                "`ps -eo user,psr,pcpu,cmd --sort=-pcpu` shows them. Correct the scheduler's binding of cores, or the "
                "options with which MPI binds its tasks.",
            )
            finding.evidence.append(evidence("/proc", f"the {_AFFINITY} of the busy processes"))
            finding.step = Step.RUN
            yield finding
    raise NotApplicable


def _overbooked(case: Case) -> Iterator[Finding]:
    for node in _nodes(case):
        record, cpus = Flow.of(case.cluster, node).node_named(case.host.hostname), case.host.system.data.get("cpus", 0)
        if not (record and cpus):
            raise NotApplicable
        if record.busy < _FAR_MORE * cpus:
            continue
        overlaps = Flow.of(case.cluster, node).server.has_overlapping_queues(record)
        if overlaps or record.busy > case.limit("cores_per_cpu") * cpus:
            setting = node.node_settings.get("cores", "the number of slots")
            why = f"It serves the queues {some(record.queues)}, and each counts its slots anew."
            # Sites give many slots to jobs that mostly wait, such as transfers or interactive sessions.
            has_room = node.get("stuck_jobs", {}).get("working", record.busy) <= cpus
            finding = _finding(
                node,
                "overbooked",
                INFO if has_room else WARNING,
                "a node has far more jobs than it has CPUs for",
                f"Jobs hold {record.busy} cores of this node, whose hardware has {counted(cpus, 'CPU')}. "
                + (why if overlaps else f"The scheduler takes it for {record.cores} cores, by {setting}."),
                f"Unless that is meant, {node.advice_on_overlap if overlaps else f'lower {setting}'}.",
            )
            finding.evidence.append(evidence("the server", f"{record.name}: {record.busy} of {record.cores} in use"))
            yield finding


RULES = (
    Rule(
        id="node-crowded",
        finds="jobs get far less of a node than they were given",
        checks=(_leftovers, _bound_daemon, _shared_cpus, _overbooked),
        thresholds={"cores_per_cpu": 2},
    ),
)
CAUSES = (Edge(effect="node-crowded:shared-cpus", causes=("node-crowded:bound-daemon",)),)
