"""Why a daemon of Torque, or Maui, cannot start."""

from collections.abc import Iterator

from .....module_utils._system.hosts_file import short
from ...._judge.causes import Edge, Scope
from ...._judge.finding import CRITICAL, DAEMON, INFO, REPRODUCED, WARNING, Finding, about
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.flow import Flow
from ...._model.known_messages import filled
from ...._model.records import NodeState, evidence
from ...._model.section import Section
from ...._model.words import sentence, sentences

_SHOWN = 3
_ADVICE = {
    "missing": "Restore `{subject}`, or correct the setting that names it.",
    "insecure": "Check who changed it. Then run `chown root {subject}` and `chmod go-w {subject}`.",
    "shared": "Run `chown root {subject}` and `chmod 1777 {subject}`.",
    "port": "Stop that program, or give it another port.",
}


def is_listed_in_service(case: Case, mom: Section) -> bool:
    nodes = case.cluster.server_of(mom) and Flow.of(case.cluster, mom).nodes
    names = case.cluster.once(
        ("nodes in service", case.cluster.server_of(mom)),
        lambda: {short(node.name) for node in nodes or () if node.state is not NodeState.OFFLINE},
    )
    return short(case.host.hostname) in names


def _is_missed(case: Case, section: Section, daemon: str) -> bool:
    """Packages leave a MoM's files on hosts that run none, and a retired daemon's files stay."""
    if daemon == "pbs_mom" and is_listed_in_service(case, section):
        return True
    downs = [one for one in case.failures("daemon-down") if one.subject and daemon in one.subject.names]
    return any(one.severity != INFO for one in downs) if downs else daemon != "pbs_mom"


def _obstacles(case: Case) -> Iterator[Finding]:
    if case.host.system.data.get("processes_hidden"):
        raise NotApplicable
    for section in case.host.schedulers.values():
        for daemon, found in section.get("start_obstacles", {}).items():
            if found and _is_missed(case, section, daemon):
                first = found[0]
                yield Finding(
                    kind=f"cannot-start/{daemon}",
                    subject=about(DAEMON, [daemon]),
                    severity=WARNING if daemon == "pbs_mom" else CRITICAL,
                    title=f"{section.product}: {daemon} cannot start",
                    cause=sentences(
                        *(sentence(f"{one['subject']} {one['what']}.") for one in found[:_SHOWN]),
                        f"{daemon} exits when it finds that.",
                    ),
                    advice=sentences(filled(_ADVICE[first["kind"]], first), f"Then start {daemon}."),
                    evidence=[evidence(one["subject"], one["what"]) for one in found],
                    certainty=REPRODUCED,
                    scheduler=section.name,
                )
    raise NotApplicable


def _listed_without_mom(case: Case) -> Iterator[Finding]:
    """A MoM that has no log here is not known to have run, as on a node that was installed anew."""
    torque = case.host.section("torque")
    is_known = "pbs_mom" in {*torque.data.get("daemons", ["pbs_mom"]), *torque.data.get("expected", ())}
    if is_known or case.host.system.data.get("processes_hidden") or not is_listed_in_service(case, torque):
        raise NotApplicable
    yield Finding(
        kind="not-running/pbs_mom",
        subject=about(DAEMON, ["pbs_mom"]),
        severity=WARNING,
        title="pbs_mom is not running",
        cause="The server lists this host as a node. No MoM runs here, and none has left a log.",
        advice="Start pbs_mom, and enable its service. If this host is no node, delete it on the server.",
        evidence=[evidence("/proc", "no pbs_mom")],
        certainty=REPRODUCED,
        scheduler=torque.name,
    )


ADDITIONS = (
    Addition(rule="config-invalid", checks=(_obstacles,)),
    Addition(rule="daemon-down", checks=(_listed_without_mom,)),
)
CAUSES = (
    *(
        Edge(
            effect=f"job-launch-failure:message/{message}",
            causes=("daemon-down:not-running",),
            scope=Scope.MEMBER,
            naming=("pbs_mom",),
        )
        for message in ("torque-start-failed", "moab-start-failed")
    ),
    Edge(effect="config-invalid:message", causes=("config-invalid:cannot-start",)),
    Edge(effect="config-invalid:cannot-start", causes=("job-needs-unmet:permission",)),
    Edge(effect="nothing-can-run:no-scheduler", causes=("config-invalid:cannot-start/maui",)),
)
