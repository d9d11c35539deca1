"""Settings of a node that harm every job on it, whatever the job is."""

import re
from collections.abc import Iterator

from ...._judge.causes import Edge, Scope
from ...._judge.finding import NODE, REPRODUCED, WARNING, Finding, about
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.flow import Flow
from ...._model.known_messages import filled
from ...._model.records import evidence
from ...._model.words import counted
from .startup import is_listed_in_service

_OVERBOOKED = 5
# The values that do harm, and what they do.
_HARMFUL = {
    "$reject_job_submission": (
        "(?i)t.*|y.*|1|on",
        "the MoM refuses every job. The server then counts the node as down",
    ),
    "$job_output_file_umask": (
        "0[4-7][0-7]{2}",
        "the owner of a job cannot read its output. It is a mask, and no mode",
    ),
}


def _harmful(case: Case) -> Iterator[Finding]:
    mom = case.host.section("torque", "node")
    for name, (value, line) in mom.get("mom_setup", {}).get("directives", {}).items():
        if name in _HARMFUL and re.fullmatch(_HARMFUL[name][0], value) and is_listed_in_service(case, mom):
            path = f"{mom.data['home']}/mom_priv/config"
            yield Finding(
                kind=f"directive/{name}",
                subject=about(NODE, [case.host.hostname]),
                severity=WARNING,
                title="Torque: a directive of the MoM fails every job",
                cause=f"With {name} {value}, {_HARMFUL[name][1]}.",
                advice=f"Remove line {line} of {path}, and restart pbs_mom.",
                evidence=[evidence(path, f"{name} {value}", line)],
                certainty=REPRODUCED,
                scheduler=mom.name,
            )
    raise NotApplicable


def _oversized(case: Case) -> Iterator[Finding]:
    """Sites do count threads, or overbook a little."""
    mom = case.host.section("torque", "node")
    cores, server = mom.get("node_size", {}).get("cores"), case.cluster.server_of(mom)
    if not (cores and server and mom.data.get("daemons")):
        raise NotApplicable
    node = Flow.of(case.cluster, mom).node_named(case.host.hostname)
    if node and node.busy >= _OVERBOOKED * cores:
        facts = f"np = {node.cores} in the server's records, and {counted(cores, 'processor')}"
        yield Finding(
            kind="oversized",
            subject=about(NODE, [node.name]),
            severity=WARNING,
            title="Torque: a node is declared far larger than it is",
            cause=f"{node.name} has {facts}. Its jobs were given {node.busy} cores, so they all run slowly.",
            advice=filled("Unless that is meant, correct np of {node} with qmgr.", {"node": node.name}),
            evidence=[evidence(server.source("capacity"), facts)],
            certainty=REPRODUCED,
            scheduler=mom.name,
        )
    raise NotApplicable


_REJECTS = "config-invalid:directive/$reject_job_submission"
ADDITIONS = (Addition(rule="config-invalid", checks=(_harmful, _oversized)),)
CAUSES = (
    *(Edge(effect=one, causes=(_REJECTS,), scope=Scope.SUBJECT) for one in ("node-down:lost", "jobs-fail-on-arrival")),
    *(
        Edge(effect=effect, causes=(_REJECTS,), scope=Scope.MEMBER)
        for effect in ("job-launch-failure:message", "server-unreachable:message/moab-rm-down")
    ),
    Edge(effect="node-crowded:overbooked", causes=("config-invalid:oversized",), scope=Scope.SUBJECT),
    Edge(effect="job-io-path-error", causes=("config-invalid:directive/$job_output_file_umask",), scope=Scope.MEMBER),
)
