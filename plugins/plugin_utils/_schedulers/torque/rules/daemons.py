"""Daemons that Torque needs, and that leave no log to show that they are missing."""

import re
from collections.abc import Iterator

from .....module_utils._system.hosts_file import short
from ...._judge.causes import Edge, Scope
from ...._judge.finding import CRITICAL, DAEMON, INFERRED, INFO, REPRODUCED, WARNING, Finding, about, impact
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.flow import Flow
from ...._model.records import evidence
from ...._model.section import Section
from ...moab.obstacles import drivers_of
from ...pbs.adapter import is_true

# Older releases have pbs_iff instead.
_WITHOUT_TRQAUTHD = ("1.", "2.", "3.")
_NO_CONNECTION = r"Exit_status=33\b"


def _no_trqauthd(case: Case) -> Iterator[Finding]:
    torque = case.host.section("torque")
    is_needed = torque.version and not torque.version.startswith(_WITHOUT_TRQAUTHD) and "daemons" in torque.data
    if not is_needed or "trqauthd" in torque.data["daemons"] or case.host.system.data.get("processes_hidden"):
        raise NotApplicable
    server = case.cluster.server_of(torque)
    if torque.roles == ["node"]:
        # Nobody need submit from a node, so it counts only with a sign that somebody does.
        members = case.cluster.members(server) if server else []
        is_usual = any(one.roles == ["node"] and "trqauthd" in one.data["daemons"] for one in members)
        is_needed = is_usual or bool(server and _may_fail_to_submit(case, server))
    elif "server" in torque.roles:
        is_needed = torque.status("server") != "ok" and "pbs_server" in torque.data["daemons"]
    if is_needed:
        yield Finding(
            kind="not-running/trqauthd",
            subject=about(DAEMON, ["trqauthd"]),
            severity=CRITICAL if "server" in torque.roles else WARNING,
            title="trqauthd is not running",
            cause="No command of Torque on this host can reach the server without it, and neither can a scheduler.",
            advice="Start trqauthd.",
            evidence=[evidence("/proc", "no trqauthd")],
            certainty=REPRODUCED,
            scheduler=torque.name,
        )


def _may_fail_to_submit(case: Case, server: Section) -> bool:
    """The server takes jobs from nodes, and this node's last jobs have ended as qsub does without trqauthd."""
    if not (is_true(server.get("server", {}).get("allow_node_submit")) and server.get("history")):
        return False

    def nodes() -> set[str]:
        failures = Flow.of(case.cluster, server).failures(server)
        return {short(one.node) for one in failures if re.search(_NO_CONNECTION, one.why)}

    return short(case.host.hostname) in case.cluster.once(("failed to submit", server), nodes)


def _socket_gone(case: Case) -> Iterator[Finding]:
    torque = case.host.section("torque")
    sockets = torque.get("auth_socket")
    if not sockets or any(sockets.values()) or torque.status("server") == "ok":
        raise NotApplicable
    path = next(iter(sockets))
    yield Finding(
        kind="socket-gone",
        subject=about(DAEMON, ["trqauthd"]),
        # Nobody need submit from a node.
        severity=CRITICAL if "server" in torque.roles else INFO if torque.roles == ["node"] else WARNING,
        title="trqauthd runs, but its socket is gone",
        cause=f"trqauthd listens on {path}, and that file is not there. No command of Torque on this host can reach "
        "the server without it. A clean-up may have removed it, or trqauthd may have a private /tmp.",
        advice="Stop trqauthd and start it again, which makes a new socket. Keep clean-ups away from that file.",
        evidence=[evidence("/proc/net/unix", f"{path} is listed, and has no file")],
        certainty=REPRODUCED,
        scheduler=torque.name,
    )


def _empty_serverdb(case: Case) -> Iterator[Finding]:
    torque = case.host.section("torque", "server")
    stored = torque.get("serverdb", {})
    if stored.get("bytes") != 0 and not stored.get("is_cut"):
        raise NotApplicable
    damage = "ends in the middle" if stored["bytes"] else "has 0 bytes"
    yield Finding(
        kind="empty-serverdb",
        severity=CRITICAL,
        title=f"Torque: the server's database is {'cut short' if stored['bytes'] else 'empty'}",
        cause=f"{stored['path']} {damage}, so pbs_server cannot start. A power cut or a full disk can do that.",
        advice="Copy the folder server_priv to a safe place. Then restore serverdb from a backup, and start "
        "pbs_server. Do not use `pbs_server -t create` before you have that copy: it erases the configuration.",
        evidence=[evidence(stored["path"], f"{stored['bytes']} bytes")],
        certainty=REPRODUCED,
        scheduler=torque.name,
    )


def _no_scheduler(case: Case) -> Iterator[Finding]:
    torque = case.host.section("torque", "server")
    if not (torque.get("workload") and torque.get("capacity")) or case.cluster.missed:
        raise NotApplicable
    flow, drivers = Flow.of(case.cluster, torque), drivers_of(case.cluster, torque)
    if "pbs_sched" in torque.data["daemons"] or any(moab.daemons() for moab in drivers):
        return
    waiting = [job for job in torque.jobs() if job.details.get("job_state") == "Q"]
    # A scheduler on a host that was not audited shows in the jobs that it starts.
    audited = {short(one.host.hostname) for one in case.cluster.members(torque)}
    sees_all = all(short(node.name) in audited for node in flow.nodes or ())
    oldest = min((job.since for job in waiting), default=case.host.now)
    is_overdue = sees_all or case.host.now - oldest > torque.seconds_to_consider(case.cluster)
    if waiting and is_overdue and not flow.is_moving(oldest):
        yield Finding(
            kind="no-scheduler",
            severity=CRITICAL,
            title="Torque has no scheduler",
            cause="pbs_server starts no job by itself, and no audited host runs pbs_sched, Maui or Moab for it.",
            advice="Start one of them. Maui is found only where its maui.cfg is, so check that the file is there. "
            "If the scheduler runs on another host, audit that host too.",
            evidence=[evidence("/proc", "no pbs_sched, maui or moab")],
            certainty=INFERRED,
            scheduler=torque.name,
            impact=impact(jobs=sum(job.count for job in waiting)),
        )


def _scheduler_astray(case: Case) -> Iterator[Finding]:
    """It runs beside this server, and asks one of the server's nodes."""
    torque, moab = case.host.section("torque", "server"), case.host.section("moab", "server")
    managers = moab.get("config", {}).get("managers", [])
    asked = short(managers[0]["host"] or "") if len(managers) == 1 else ""
    is_a_node = asked in case.cluster.known_hosts(torque) and not case.cluster.servers_named("torque", asked)
    if is_a_node and moab.upstream(case.cluster) is None and not Flow.of(case.cluster, torque).busy_cores:
        line = f"RMCFG[{managers[0]['name']}] has HOST={managers[0]['host']}"
        yield Finding(
            kind="scheduler-astray",
            severity=CRITICAL,
            title=f"{moab.product} looks for Torque's server on a compute node",
            cause=f"{line}, which is a node of the server here. So {moab.product} sees no jobs and no nodes.",
            advice=f"Set HOST={case.host.hostname} in {managers[0]['source']}, and restart {moab.product}.",
            evidence=[evidence(managers[0]["source"], line, managers[0]["line"])],
            certainty=REPRODUCED,
            scheduler=torque.name,
        )
    raise NotApplicable


def _two_schedulers(case: Case) -> Iterator[Finding]:
    torque = case.host.section("torque", "server")
    running = [moab for moab in drivers_of(case.cluster, torque) if moab.data.get("daemons")]
    # Without that setting, the server never calls pbs_sched.
    is_called = torque.get("server", {}).get("scheduling") == "True"
    if not (running and is_called and "pbs_sched" in torque.data.get("daemons", {})):
        raise NotApplicable
    yield Finding(
        kind="two-schedulers",
        subject=about(DAEMON, ["pbs_sched"]),
        severity=WARNING,
        title="Torque has two schedulers",
        cause=f"pbs_sched runs beside {running[0].product}. It starts jobs without regard to the other's limits, "
        "priorities and reservations.",
        advice="Stop the one that is not meant, and disable its service.",
        evidence=[evidence("/proc", f"pbs_sched, and {running[0].product} on {running[0].host.name}")],
        certainty=INFERRED,
        scheduler=torque.name,
    )


ADDITIONS = (
    Addition(rule="config-invalid", checks=(_two_schedulers, _scheduler_astray)),
    Addition(rule="daemon-down", checks=(_no_trqauthd, _socket_gone)),
    Addition(rule="datastore-failure", checks=(_empty_serverdb,)),
    Addition(rule="nothing-can-run", checks=(_no_scheduler,)),
)
CAUSES = (
    Edge(effect="jobs-fail-on-arrival:failing", causes=("daemon-down:not-running/trqauthd",), scope=Scope.MEMBER),
    Edge(effect="daemon-down:message/torque-trqauthd-down", causes=("daemon-down:socket-gone",)),
    *(
        Edge(effect=effect, causes=("config-invalid:scheduler-astray",))
        for effect in ("nothing-can-run:no-scheduler", "server-unreachable")
    ),
    Edge(effect="nothing-can-run:no-scheduler", causes=("name-address-mismatch:message/moab-wrong-host",)),
)
