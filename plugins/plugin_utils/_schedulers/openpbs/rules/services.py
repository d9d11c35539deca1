"""What OpenPBS needs to run: all its daemons, pbs_iff and hooks that work."""

import stat
from collections.abc import Iterator
from dataclasses import replace

from .....module_utils._system.hosts_file import short
from ...._judge.finding import CRITICAL, DAEMON, INFERRED, INFO, NODE, REPRODUCED, WARNING, Finding, about
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.known_messages import filled
from ...._model.records import NodeState, evidence
from ...._model.words import fold, some
from ...._rules.cures import names_in

# No code at all, and "hook error".
_CODES_OF_HOOKS = (0, 15136)


def _never_started(case: Case) -> Iterator[Finding]:
    pbs = case.host.section("openpbs")
    known = {daemon.name for daemon in pbs.daemons()}
    # Nodes often get a copy of the server's pbs.conf.
    wanted = [name for name in pbs.get("conf", {}).get("starts", []) if name == "pbs_mom" or "server" in pbs.roles]
    missing = [name for name in wanted if name not in known]
    if "pbs_server" in known and "pbs_comm" not in known and "pbs_comm" not in missing:
        nodes = pbs.get("capacity", {}).get("nodes", [])
        missing += ["pbs_comm"] if nodes and all(one["state"] == "lost" for one in nodes) else []
    if missing and not case.host.system.data.get("processes_hidden"):
        yield Finding(
            kind="not-running/never-started",
            subject=about(DAEMON, missing),
            severity=CRITICAL if "server" in pbs.roles else WARNING,
            title=f"{some(missing)} is not running",
            cause="OpenPBS needs it on this host, and no log shows that it has run.",
            advice="Check its PBS_START line in pbs.conf, and start it.",
            evidence=[evidence("/proc", f"no {some(missing)}")],
            certainty=REPRODUCED,
            scheduler=pbs.name,
        )


def _mom_switched_off(case: Case) -> Iterator[Finding]:
    """Only the server's list tells such a node from a login host."""
    pbs = case.host.section("openpbs")
    server, starts = case.cluster.server_of(pbs), pbs.get("conf", {}).get("starts")
    if (
        starts is None
        or "pbs_mom" in (*starts, *pbs.data.get("daemons", ()))
        or not (server and server.get("capacity"))
    ):
        raise NotApplicable
    lost = case.cluster.once(
        ("lost nodes", server),
        lambda: {short(one.name) for one in server.nodes().records if one.state is NodeState.LOST},
    )
    if short(case.host.hostname) in lost and not case.host.system.data.get("processes_hidden"):
        yield Finding(
            # Not a kind of `not-running`, for which a start is offered.
            kind="switched-off",
            subject=about(DAEMON, ["pbs_mom"]),
            severity=WARNING,
            title="pbs_mom is switched off in pbs.conf",
            cause="The server lists this host as a node that is down. No pbs_mom runs here, and the service starts "
            "none, because PBS_START_MOM is 0 or is not set.",
            advice="Set PBS_START_MOM=1 in pbs.conf, and start the service pbs. If this host is no longer meant to run "
            "jobs, delete the node with qmgr.",
            evidence=[evidence(pbs.source("conf"), "no PBS_START_MOM=1")],
            certainty=REPRODUCED,
            scheduler=pbs.name,
        )


def _iff_without_setuid(case: Case) -> Iterator[Finding]:
    pbs = case.host.section("openpbs")
    iff = pbs.get("iff")
    if not iff or pbs.get("conf", {}).get("auth_method", "").lower() != "resvport":
        raise NotApplicable
    # Nobody need submit jobs on a node.
    if iff.get("no_setuid") and pbs.roles != ["node"]:
        yield Finding(
            kind="iff-nosuid",
            subject=about("path", [iff["path"]]),
            severity=CRITICAL if "server" in pbs.roles else WARNING,
            title="OpenPBS: pbs_iff is on a file system that is mounted nosuid",
            cause=f"The setuid bit of {iff['path']} has no effect there, so only root can use qsub on this host.",
            advice=filled("`findmnt -T {path}` shows the mount. Remount it with suid.", {"path": iff["path"]}),
            evidence=[evidence(iff["path"], "nosuid")],
            scheduler=pbs.name,
        )
    if iff["uid"] != 0 or not iff["mode"] & stat.S_ISUID:
        yield Finding(
            kind="iff",
            subject=about("path", [iff["path"]]),
            severity=CRITICAL if "server" in pbs.roles else WARNING,
            title="OpenPBS: pbs_iff is not setuid root",
            cause="Only root can use qsub, qstat and the other commands on this host.",
            advice=filled("Run `chown root {path}` and `chmod 4755 {path}`.", {"path": iff["path"]}),
            evidence=[evidence(iff["path"], f"owner {iff['uid']}, mode {iff['mode']:04o}")],
            certainty=REPRODUCED,
            scheduler=pbs.name,
        )


def _hindering_hooks(case: Case) -> Iterator[Finding]:
    pbs = case.host.section("openpbs", "server")
    hooks, submissions = pbs.get("hooks"), pbs.get("submissions")
    if not hooks or not submissions:
        raise NotApplicable
    for event, pause in submissions["pauses"].items():
        names = [name for name, hook in hooks.items() if event in hook["events"] and hook["changed"] <= pause["at"]]
        if names and pause["seconds"] >= case.limit("slow_seconds"):
            cause = f"The server stood still for {pause['seconds']} s when it ran its {event} hooks: {some(names)}."
            yield _hook_finding(f"slow/{event}", "a hook stalls the server", cause, names[0])
    by_hooks = [one for one in submissions["refused"] if one["code"] in _CODES_OF_HOOKS]
    names = [
        name
        for name, hook in hooks.items()
        if by_hooks
        and "queuejob" in hook["events"]
        and submissions["last_accepted"] <= hook["changed"] <= by_hooks[-1]["at"]
    ]
    if names:
        users = sorted({one["user"] for one in by_hooks})
        cause = f"The server has taken no job since the hook {some(names)} was changed, though {some(users)} sent some."
        yield _hook_finding("refuses-all", "a hook refuses every job", cause, names[0])


def _offlining_hooks(case: Case) -> Iterator[Finding]:
    """A health check is meant to take nodes out, so it counts only where work waits for them."""
    pbs = case.host.section("openpbs", "server")
    logged = pbs.get("server_events", {}).get("offlined_by_hook", {})
    names = [
        name for name, hook in pbs.get("hooks", {}).items() if any(one.startswith("exec") for one in hook["events"])
    ]
    for offline in case.failures("node-down") if logged and names else ():
        nodes = [name for name in names_in(offline) if name in logged]
        if offline.kind == NodeState.OFFLINE.value and offline.severity != INFO and nodes:
            cause = f"A hook on the node took {fold(nodes)} offline. The hooks that run on nodes are: {some(names)}."
            finding = _hook_finding("offlines-nodes", "a hook takes nodes offline", cause, names[0])
            # The first hook may well be the one that confines jobs.
            finding.advice = "Read the MoM's log for which hook it was, and for what it has found on the node."
            finding.evidence = [evidence("server_priv/hooks", f"{name} is enabled") for name in names]
            yield replace(finding, subject=about(NODE, nodes))
    raise NotApplicable


def _hook_finding(kind: str, title: str, cause: str, hook: str) -> Finding:
    return Finding(
        kind=kind,
        severity=WARNING,
        title=f"OpenPBS: {title}",
        cause=cause,
        advice=filled("Correct it, or run `qmgr -c 'set hook {hook} enabled = False'`.", {"hook": hook}),
        evidence=[evidence("server_priv/hooks", f"{hook} is enabled")],
        certainty=INFERRED,
        scheduler="openpbs",
    )


ADDITIONS = (
    Addition(rule="daemon-down", checks=(_never_started, _mom_switched_off)),
    Addition(rule="job-needs-unmet", checks=(_iff_without_setuid,)),
    Addition(rule="hook-failure", checks=(_hindering_hooks, _offlining_hooks), thresholds={"slow_seconds": 10}),
)
