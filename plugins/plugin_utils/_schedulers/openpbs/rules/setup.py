"""An OpenPBS whose scheduler is not connected, whose pbs.conf is wrong, or whose sched_config lacks a resource."""

import re
from collections.abc import Iterator

from ...._judge.causes import Edge, Scope
from ...._judge.finding import CRITICAL, INFO, REPRODUCED, WARNING, Finding
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.records import Node, evidence
from ...._model.words import some
from ...pbs.adapter import is_true

# The cgroup hook adds these to nodes and to jobs by itself.
_OF_THE_CGROUP_HOOK = ("vmem", "hpmem", "cgswap")


def _scheduler_down(case: Case) -> Iterator[Finding]:
    pbs = case.host.section("openpbs", "server")
    down = [
        name
        for name, sched in pbs.get("scheds", {}).items()
        if sched.get("state") == "down" and is_true(sched.get("scheduling"))
    ]
    if down and ("pbs_sched" in pbs.data.get("daemons", {}) or "pbs_sched" not in pbs.data.get("expected", {})):
        yield Finding(
            kind="scheduler-disconnected",
            severity=CRITICAL,
            title="The OpenPBS scheduler is not connected",
            cause=f"The server has no contact with the scheduler {some(down)}, so jobs stay queued without a comment. "
            f"It takes it only from sched_host = {pbs.get('scheds')[down[0]].get('sched_host', '(not set)')}.",
            advice="Start pbs_sched on its sched_host, or read its log if it runs.",
            evidence=[evidence(pbs.source("scheds"), "state = down")],
            certainty=REPRODUCED,
            scheduler="openpbs",
        )


def _incomplete_pbs_conf(case: Case) -> Iterator[Finding]:
    pbs = case.host.section("openpbs")
    missing = pbs.need("conf")["missing"]
    if missing:
        yield Finding(
            kind="pbs-conf-incomplete",
            severity=CRITICAL,
            title="pbs.conf lacks a required setting",
            cause=f"OpenPBS needs {some(missing)}, and finds no such line that it can read.",
            advice="Add it as NAME=value. If the file has gone, restore it.",
            evidence=[evidence(pbs.source("conf"), f"no {some(missing)}")],
            certainty=REPRODUCED,
            scheduler="openpbs",
        )


def _unsupported_authentication(case: Case) -> Iterator[Finding]:
    pbs = case.host.section("openpbs")
    server = pbs.upstream(case.cluster)
    method = pbs.get("conf", {}).get("auth_method", "").strip().lower()
    supported = server.get("conf", {}).get("supported_auth_methods") if server else None
    if not (server and method and supported):
        raise NotApplicable
    if method not in (name.strip() for name in supported.lower().split(",")):
        yield Finding(
            kind="unsupported-method",
            severity=CRITICAL if "server" in pbs.roles else WARNING,
            title="OpenPBS: the server does not accept this host's way to authenticate",
            cause=f"PBS_AUTH_METHOD is {method} here, and the server on {server.host.name} accepts only {supported}.",
            advice="Correct PBS_AUTH_METHOD in pbs.conf on this host. Or add the method to PBS_SUPPORTED_AUTH_METHODS "
            "on the server, and restart it.",
            evidence=[evidence(pbs.source("conf"), f"PBS_AUTH_METHOD={method}")],
            certainty=REPRODUCED,
            scheduler="openpbs",
        )


def _unscheduled_resources(case: Case) -> Iterator[Finding]:
    pbs = case.host.section("openpbs", "server")
    listed = pbs.get("sched_config", {}).get("resources")
    # Each further scheduler has a file of its own.
    if not listed or not pbs.get("capacity") or len(pbs.get("scheds", {})) > 1:
        raise NotApplicable
    nodes, known = pbs.nodes().records, {name.lower() for name in (*listed, *_OF_THE_CGROUP_HOOK)}
    unlisted = {"ncpus"} - known
    unmet = set(unlisted)
    for queue, request in pbs.get("requested", {}).items():
        usable = [node for node in nodes if node.takes_jobs and (not node.queues or queue in node.queues)]
        for name, asked in request.items():
            if asked and name.lower() not in known and any(node.offers.get(name) for node in nodes):
                unlisted.add(name)
                if any(_lacks(node.offers.get(name), asked) or _is_overdrawn(node, name) for node in usable):
                    unmet.add(name)
    if not unlisted:
        raise NotApplicable
    names = some(sorted(unmet or unlisted))
    yield Finding(
        kind="unscheduled-resource",
        severity=WARNING if unmet else INFO,
        title="OpenPBS: the scheduler ignores a resource that jobs ask for",
        cause=f"Nodes declare {names} and jobs ask for it, but the `resources:` line of sched_config does not list it. "
        f"So jobs can start on nodes that {'do not have enough of it' if unmet else 'have none of it left'}.",
        advice=f"Unless that is meant, add {names} to that line, and send SIGHUP to pbs_sched.",
        evidence=[evidence(pbs.source("sched_config"), f"resources: {', '.join(listed)}")],
        certainty=REPRODUCED,
        scheduler="openpbs",
    )


def _uncounted_devices(case: Case) -> Iterator[Finding]:
    """Other numbers, such as a speed, are rightly only compared."""
    pbs = case.host.section("openpbs", "server")
    asked = {name for request in pbs.get("requested", {}).values() for name in request}
    for name, flags in pbs.get("resource_flags", {}).items():
        if name in asked and re.fullmatch("n?(gpu|mic|accelerator)s", name) and not set(flags) & set("nfq"):
            yield Finding(
                kind=f"uncounted/{name}",
                severity=WARNING,
                title="OpenPBS: the scheduler does not count the devices that jobs use",
                cause=f"The resource {name} has the flags {flags or 'none'}, without n. So it is never used up, and "
                "many jobs get the same device.",
                advice=f"When no job asks for it, run `qmgr -c 'set resource {name} flag = nh'`.",
                evidence=[evidence("qmgr", f"resource {name} flag = {flags}")],
                scheduler="openpbs",
            )
    raise NotApplicable


def _is_overdrawn(node: Node, resource: str) -> bool:
    left = node.free.get(resource, 0)
    return not isinstance(left, str) and left < 0


def _lacks(offered: float | str | None, asked: float | str) -> bool:
    if isinstance(asked, str):
        return asked.lower() not in str(offered or "false").lower().split(",")
    return not isinstance(offered, str) and (offered or 0) < asked


ADDITIONS = (
    Addition(rule="config-warning", checks=(_unscheduled_resources, _uncounted_devices)),
    Addition(rule="authentication-failure", checks=(_unsupported_authentication,)),
    Addition(rule="daemon-down", checks=(_scheduler_down,)),
    Addition(rule="config-invalid", checks=(_incomplete_pbs_conf,)),
)
CAUSES = (
    Edge(effect="nothing-can-run:all-nodes-closed", causes=("jobs-stalled:closed-nodes",), scope=Scope.SUBJECT),
    Edge(effect="jobs-stalled:pool-too-small", causes=("config-invalid:message/openpbs-dynamic-resource-silent",)),
    Edge(effect="node-down:offline", causes=("hook-failure:offlines-nodes",), scope=Scope.SUBJECT),
    Edge(effect="authentication-failure:message", causes=("authentication-failure:unsupported-method",)),
    *(
        Edge(
            effect=f"job-io-path-error:message/{effect}",
            causes=("job-io-path-error:message/openpbs-host-key",),
            scope=Scope.SUBJECT,
        )
        for effect in ("pbs-output-not-copied", "pbs-staging-failed")
    ),
    # Without its file, the scheduler gives a reason that has nothing to do with the job.
    Edge(effect="jobs-stalled", causes=("job-needs-unmet:missing/sched_config",)),
    # The server and the nodes talk only through pbs_comm.
    Edge(effect="node-down", causes=("daemon-down:not-running",), naming=("pbs_comm",)),
    Edge(effect="node-down", causes=("daemon-down:message/openpbs-comm-down",)),
)
