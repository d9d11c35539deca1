"""Why a daemon of OpenPBS does not start, or is not found where pbs.conf says."""

from collections.abc import Iterator
from typing import Any

from .....module_utils._system.hosts_file import short
from ...._judge.causes import Edge, Scope
from ...._judge.finding import CRITICAL, DAEMON, NODE, REPRODUCED, WARNING, Finding, about
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.host import is_loopback
from ...._model.known_messages import filled
from ...._model.records import evidence
from ...._model.section import Section
from ...._model.words import fold, some
from ...pbs.adapter import is_true

# For each problem: what is wrong, and what to do.
_PROBLEMS = {
    "no-home": ("does not exist, and PBS_HOME in pbs.conf names it", "Mount it, or correct PBS_HOME."),
    "missing": ("does not exist", "Restore `{path}`, with {owner} as its owner. Then start the daemon."),
    "exposed": (
        "{facts}. It must belong to {owner}, and nobody else may write it",
        "Check its content. Then run `chown {owner} {path}` and `chmod go-w {path}`, and start the daemon.",
    ),
    "read-only": ("is on a read-only file system", "Read `dmesg` for disk errors, and see `findmnt -T {path}`."),
    "full": ("is on a full file system", "Free some room. `df -h {path}` shows the file system."),
}
_PORTS = {"PBS_BATCH_SERVICE_PORT": "15001", "PBS_MOM_SERVICE_PORT": "15002", "PBS_MANAGER_SERVICE_PORT": "15003"}
_RETIRED_SECONDS = 30 * 86400


def _finding(pbs: Section, kind: str, title: str, cause: str, advice: str, **more: Any) -> Finding:
    return Finding(
        kind=kind,
        severity=WARNING if pbs.roles == ["node"] else CRITICAL,
        title=f"OpenPBS: {title}",
        cause=cause,
        advice=advice,
        scheduler=pbs.name,
        certainty=REPRODUCED,
        **more,
    )


def port_taken(pbs: Section, daemon: str, port: dict[str, Any]) -> Finding:
    taken = f"{port['subject']} {port['what']}"
    return _finding(
        pbs,
        f"port-taken/{port['subject'].split()[-1]}",
        "a daemon's port is taken",
        f"{daemon} cannot start, because {taken}.",
        "End or move that program, and start the daemon.",
        evidence=[evidence("/proc/net/tcp", taken)],
    )


def _owner_of(pbs: Section, path: str) -> str:
    """A scheduler that runs as another user must be able to write its own folders."""
    account = pbs.get("conf", {}).get("settings", {}).get("PBS_DAEMON_SERVICE_USER")
    return str(account) if account and path.endswith(("/sched_priv", "/sched_logs")) else "root"


def _cannot_start(case: Case) -> Iterator[Finding]:
    pbs = case.host.section("openpbs")
    # Logs stay when a host is given other work.
    retired = {one.name for one in pbs.dead_daemons() if (one.last_logged or 0) < case.host.now - _RETIRED_SECONDS}
    flaws: dict[tuple[str, str, str], list[str]] = {}
    for daemon, facts in pbs.get("startup", {}).items():
        if daemon not in retired:
            for one in facts["paths"]:
                flaws.setdefault((one["path"], one["problem"], one["facts"]), []).append(daemon)
            if facts["port"]:
                yield port_taken(pbs, daemon, facts["port"])
    for (path, problem, details), daemons in flaws.items():
        values = {"path": path, "facts": details, "owner": _owner_of(pbs, path)}
        wrong, advice = (filled(text, values) for text in _PROBLEMS[problem])
        yield _finding(
            pbs,
            f"startup/{problem}",
            "a daemon cannot use a file or folder that it needs",
            f"{some(daemons)} cannot start, because {path} {wrong}.",
            advice,
            subject=about("path", [path]),
            evidence=[evidence(path, wrong)],
        )
    raise NotApplicable


def _other_port(case: Case) -> Iterator[Finding]:
    """Daemons read pbs.conf only as they start, and commands at each call."""
    pbs = case.host.section("openpbs")
    server, own = case.cluster.server_of(pbs), pbs.get("conf", {}).get("settings")
    if own is None or server is None or "settings" not in server.get("conf", {}):
        raise NotApplicable
    listening = list(map(str, server.get("ports", {}).get("own", [])))
    for name, usual in _PORTS.items():
        port, theirs = own.get(name, usual), server.get("conf")["settings"].get(name, usual)
        if name == "PBS_BATCH_SERVICE_PORT":
            is_wrong = bool(listening) and port not in listening and (name in own or theirs != usual)
            other = f"pbs_server on {server.host.name} listens on {some(listening)}"
        else:
            # A node may have been created with a port of its own.
            is_wrong = port != theirs and server.misses(case.cluster, pbs)
            other = f"the server on {server.host.name} has {theirs}. It does not hear from this node"
        if is_wrong:
            shown = f"{name} is {port}" if name in own else f"{name} is not set, which means {usual}"
            yield _finding(
                pbs,
                "other-port",
                "pbs.conf names another port than the server uses",
                f"In pbs.conf here, {shown}, and {other}.",
                f"Give {name} the same value on all hosts, and restart the daemons where you change it.",
                evidence=[evidence(pbs.source("conf"), shown)],
            )
            break
    raise NotApplicable


def _other_server(case: Case) -> Iterator[Finding]:
    pbs = case.host.section("openpbs", "server")
    if len(pbs.servers) == 1 and pbs.status("server") == "failed" and "pbs_server" in pbs.data["daemons"]:
        (name,) = pbs.servers
        is_own = any(one in case.host.addresses() or is_loopback(one) for one in case.host.resolves(name))
        if short(name) != short(case.host.hostname) and not is_own:
            setting = "PBS_SERVER_HOST_NAME" if pbs.get("conf")["server"].partition(":")[0] != name else "PBS_SERVER"
            yield _finding(
                pbs,
                "other-host",
                "pbs.conf on the server names another host",
                f"pbs_server runs here, and {setting} in pbs.conf is {name}, which does not lead to this host. So the "
                "commands here do not reach it.",
                f"Set {setting} to this host's name, or make {name} resolve to this host.",
                evidence=[evidence(pbs.source("conf"), f"{setting}={name}")],
            )
    raise NotApplicable


def _login_names_no_server(case: Case) -> Iterator[Finding]:
    """A site with two clusters may well send a login host's jobs to the other, so a host that may be one is let be."""
    pbs = case.host.section("openpbs")
    for variable, name in pbs.get("login_servers", {}).items():
        addresses, answer = set(case.host.resolves(name)), (case.host.lookup(name) or {}).get("value", {})
        there = [
            one.schedulers.get(pbs.name) for one in case.cluster.hosts.values() if addresses & set(one.addresses())
        ]
        is_unknown = answer.get("error") == "none" and not addresses
        if is_unknown or (there and all(one and one.roles == ["node"] for one in there)):
            yield _finding(
                pbs,
                "login-server",
                "users' commands call another server",
                f"A login here gets {variable}={name}, which overrules pbs.conf. That host "
                f"{'runs no pbs_server' if addresses else 'does not resolve'}, so users' commands fail.",
                f"`grep -r {variable} /etc/profile.d /etc/environment` shows the line. Correct or remove it.",
                evidence=[evidence("the login profile", f"{variable}={name}")],
            )
            break
    raise NotApplicable


def _no_programs(case: Case) -> Iterator[Finding]:
    pbs = case.host.section("openpbs")
    folder = pbs.get("conf", {}).get("settings", {}).get("PBS_EXEC")
    is_felt = pbs.status("server") == "failed" or not pbs.version or pbs.dead_daemons()
    if folder and is_felt and pbs.get("iff") == {} and pbs.get("conf")["auth_method"].lower() == "resvport":
        yield _finding(
            pbs,
            "no-programs",
            "PBS_EXEC does not hold the programs",
            f"PBS_EXEC in pbs.conf is {folder}, and {folder}/sbin/pbs_iff does not exist. Without it, no user's "
            "command can reach the server.",
            "Correct PBS_EXEC, mount that folder, or install the package again.",
            evidence=[evidence(pbs.source("conf"), f"PBS_EXEC={folder}")],
        )
    raise NotApplicable


def _switched_off(case: Case) -> Iterator[Finding]:
    """Each may also run on another host, or be started by other means. So its absence must be felt."""
    pbs = case.host.section("openpbs")
    nodes = pbs.get("capacity", {}).get("nodes", [])
    sched = pbs.get("scheds", {}).get("default", {})
    # Until it next calls the scheduler, the server lists it as idle.
    is_its_host = short(sched.get("sched_host", "")) == short(case.host.hostname)
    is_missed = {
        "pbs_server": pbs.get("former_server", 0) > case.host.now - _RETIRED_SECONDS,
        "pbs_sched": sched.get("state") == "down" or (is_its_host and is_true(sched.get("scheduling"))),
        "pbs_comm": bool(nodes) and all(one["state"] == "lost" for one in nodes),
    }
    there = {*pbs.get("conf", {}).get("starts", is_missed), *pbs.data.get("daemons", ())}
    off = [name for name, is_felt in is_missed.items() if is_felt and name not in there]
    if off and not (case.host.system.data.get("processes_hidden") or pbs.get("conf")["missing"]):
        settings = some([f"PBS_START_{name.removeprefix('pbs_').upper()}" for name in off])
        yield _finding(
            pbs,
            "switched-off",
            "a daemon is switched off in pbs.conf",
            f"No {some(off)} runs here, and the service starts none, because {settings} is 0 or is not set.",
            f"Unless it is meant to run on another host, set {settings} to 1, and start the service pbs.",
            subject=about(DAEMON, off),
            evidence=[evidence(pbs.source("conf"), f"no {settings}=1")],
        )
    raise NotApplicable


def _not_set_up(case: Case) -> Iterator[Finding]:
    """Without pbs.conf, a node's own audit finds no OpenPBS at all."""
    pbs = case.host.section("openpbs", "server")
    lost = case.cluster.silent_nodes(pbs)
    bare = [
        host.hostname
        for host in case.cluster.hosts.values()
        if not host.schedulers and short(host.hostname) in lost and case.host.reaches(host, short(host.hostname))
    ]
    if bare:
        yield Finding(
            kind="no-pbs-conf",
            subject=about(NODE, bare),
            severity=WARNING,
            title="OpenPBS: a node that is down has no pbs.conf",
            cause=f"The server lists {fold(bare)}, and the audit found no /etc/pbs.conf there. A MoM needs that file.",
            advice="Copy it from a node that works, or install OpenPBS there. Then start the service pbs.",
            evidence=[evidence(bare[0], "no /etc/pbs.conf")],
            scheduler=pbs.name,
        )
    raise NotApplicable


ADDITIONS = (
    Addition(
        rule="config-invalid",
        checks=(_cannot_start, _other_port, _other_server, _login_names_no_server, _no_programs, _not_set_up),
    ),
    Addition(rule="daemon-down", checks=(_switched_off,)),
)
_OFF, _STARTUP = "daemon-down:switched-off", ("config-invalid:startup", "config-invalid:port-taken")
CAUSES = (
    Edge(effect="authentication-failure:message", causes=("config-invalid:no-programs",)),
    Edge(effect="datastore-failure", causes=_STARTUP),
    Edge(effect="config-invalid:message", causes=_STARTUP),
    Edge(effect="job-needs-unmet", causes=("config-invalid:startup/no-home", "config-invalid:no-programs")),
    Edge(effect="config-invalid:message", causes=("config-invalid:pbs-conf-incomplete",)),
    Edge(
        effect="node-down:lost", causes=("config-invalid:other-port", "config-invalid:no-pbs-conf"), scope=Scope.SUBJECT
    ),
    Edge(effect="node-down", causes=(_OFF,), naming=("pbs_comm",)),
    Edge(effect="daemon-down:scheduler-disconnected", causes=(_OFF,), naming=("pbs_sched",)),
    Edge(effect="daemon-down:not-running/never-started", causes=(_OFF,), naming=("pbs_comm",)),
    Edge(effect="daemon-down:message", causes=(_OFF,)),
    Edge(effect="daemon-down:message", causes=(_OFF, "config-invalid:other-port"), scope=Scope.SERVER),
)
