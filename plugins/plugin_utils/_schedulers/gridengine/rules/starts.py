"""Why a daemon cannot start, or cannot find its qmaster. It says so only on its terminal or to syslog."""

import collections
from collections.abc import Iterator

from .....module_utils._system.hosts_file import short
from ...._judge.causes import Edge, Scope
from ...._judge.finding import CRITICAL, INFERRED, REPRODUCED, WARNING, Finding
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.flow import Flow
from ...._model.host import is_loopback
from ...._model.records import evidence
from ...._model.section import Section
from ...._rules.wiring import BLOCKED, blocked

_LIBRARIES = {"classic": "libspoolc", "berkeleydb": "libspoolb"}
_SWITCHES = {"sge_qmaster": "SGE_START_MASTERD", "sge_execd": "SGE_START_EXECD"}
_RETIRED_SECONDS = 30 * 86400
_START, _NEED = "config-invalid:start", "job-needs-unmet:daemon"


def _finding(sge: Section, kind: str, title: str, *, cause: str, advice: str, source: str, seen: str) -> Finding:
    return Finding(
        kind=f"start/{kind}",
        severity=CRITICAL if "server" in sge.roles and kind != "cell" else WARNING,
        title=f"Grid Engine: {title}",
        cause=cause,
        advice=advice,
        evidence=[evidence(source, seen)],
        certainty=INFERRED if kind in ("spool", "cell") else REPRODUCED,
        scheduler="gridengine",
    )


def _bootstrap(case: Case) -> Iterator[Finding]:
    sge = case.host.section("gridengine")
    own = sge.get("bootstrap")
    if own and not own["admin_exists"]:
        yield _finding(
            sge,
            "admin-user",
            "the admin user does not exist",
            cause=f"common/bootstrap has admin_user {own['admin_user']}, and this host has no such account. No daemon "
            "starts without it.",
            advice="Correct admin_user, or bring the account back with the uid that owns the spool.",
            source="common/bootstrap",
            seen=f"admin_user {own['admin_user']}",
        )
    library = own and _LIBRARIES.get(own["spooling_method"])
    if library and "server" in sge.roles and own["spooling_lib"] in set(_LIBRARIES.values()) - {library}:
        yield _finding(
            sge,
            "spooling",
            "bootstrap names two different ways to spool",
            cause=f"common/bootstrap has spooling_method {own['spooling_method']}, which needs {library}, and "
            f"spooling_lib {own['spooling_lib']}.",
            advice="Put back the method that the spool was made with. Editing bootstrap does not convert a spool.",
            source="common/bootstrap",
            seen=f"spooling_method {own['spooling_method']}",
        )
    elif own and any("global configuration not defined" in line["text"] for line in sge.last_words("sge_qmaster")):
        yield _finding(
            sge,
            "empty-spool",
            "the qmaster finds no configuration where bootstrap points",
            cause=f"common/bootstrap has spooling_method {own['spooling_method']}, and the qmaster found no global "
            "configuration there. The spool was made with another method or in another place, or it is lost.",
            advice="Compare spooling_method, spooling_lib and spooling_params with a backup of that file. Do not "
            "install again over the spool.",
            source="common/bootstrap",
            seen=f"spooling_method {own['spooling_method']}",
        )
    raise NotApplicable


def _profile(case: Case) -> Iterator[Finding]:
    sge = case.host.section("gridengine")
    dead = {_SWITCHES.get(daemon.name) for daemon in sge.dead_daemons() if daemon.last_logged}
    is_retired = all(case.host.now - (one.last_logged or 0) > _RETIRED_SECONDS for one in sge.dead_daemons())
    for name, value in sge.get("profile_faults", {}).items():
        if name in ("SGE_ROOT", "SGE_CELL"):
            yield _finding(
                sge,
                "cell",
                "the environment names a cell that does not exist",
                cause=f"The login profile sets {name}={value}, and no such folder exists. Unless a condition skips "
                f"that line, commands and daemons get it. The cell is {sge.data['home']}/{sge.data['cell']}.",
                advice=f"Correct it. `grep -r {name} /etc/default/gridengine /etc/profile.d` shows where it is set.",
                source="/etc/default/gridengine or /etc/profile.d",
                seen=f"{name}={value}",
            )
        elif name in dead and not is_retired:
            yield _finding(
                sge,
                "switched-off",
                "the init script is told not to start a daemon",
                cause=f"/etc/default/gridengine has {name}={value}, so the script starts nothing, and reports success.",
                advice=f"Unless that is meant, set {name}=yes there, and start the daemon.",
                source="/etc/default/gridengine",
                seen=f"{name}={value}",
            )
    raise NotApplicable


def _taken_port(case: Case) -> Iterator[Finding]:
    """An execd keeps trying, and a qmaster gives up."""
    sge = case.host.section("gridengine")
    for daemon in sge.daemons():
        port = sge.get("ports", {}).get(daemon.name, {})
        if port.get("is_in_use") and (not daemon.pids or port.get("listens_on") == []):
            yield _finding(
                sge,
                "port-taken",
                "another program has a daemon's port",
                cause=f"{daemon.name} needs TCP port {port['number']}, and another process listens there.",
                advice=f"`ss -ltnp sport = {port['number']}` names it. It may be the daemon itself, started by a user.",
                source="/proc/net/tcp",
                seen=f"port {port['number']} is in use",
            )
    raise NotApplicable


def _wrong_port(case: Case) -> Iterator[Finding]:
    """A node that the qmaster hears from may have read its port before the change, or get it from elsewhere."""
    sge = case.host.section("gridengine")
    server = sge.upstream(case.cluster)
    own = sge.get("ports", {}).get("sge_qmaster")
    listening = server.get("ports", {}).get("sge_qmaster", {}).get("listens_on") if server else None
    if server and own and listening and own["number"] not in listening:
        is_lost = short(case.host.hostname) in case.cluster.silent_nodes(server) or sge.dead_daemons()
        if sge.status("server") == "failed" if sge is server else is_lost:
            here = f"port {own['number']}, from {own['set_by']}" if own["number"] else "no port at all"
            yield _finding(
                sge,
                "port",
                "this host has the wrong port for the qmaster",
                cause=f"For sge_qmaster, this host has {here}. The qmaster on {server.host.name} listens on port "
                f"{listening[0]}.",
                advice="Give sge_qmaster the same port on every host, in /etc/services or as SGE_QMASTER_PORT. Then "
                "restart the daemon that had the wrong one.",
                source=own["set_by"],
                seen=f"sge_qmaster {own['number'] or 'is not listed'}",
            )
    raise NotApplicable


def _usual_execd_port(case: Case, server: Section) -> int | None:
    """The one that most hosts call."""
    ports = [one.get("ports", {}).get("sge_execd", {}).get("number") for one in case.cluster.members(server)]
    return next((port for port, count in collections.Counter(ports).items() if 2 * count > len(ports)), None)


def _odd_execd_port(case: Case) -> Iterator[Finding]:
    """The execd calls the qmaster, so its node stays up. Only those who call the execd fail."""
    sge = case.host.section("gridengine", "node")
    server, own = sge.upstream(case.cluster), sge.get("ports", {}).get("sge_execd", {})
    usual = case.cluster.once(("execd port", server), lambda: _usual_execd_port(case, server)) if server else None
    if usual and own.get("listens_on") and usual not in own["listens_on"]:
        yield _finding(
            sge,
            "execd-port",
            "an execd listens on another port than the one that other hosts call",
            cause=f"sge_execd listens on port {own['listens_on'][0]}, from {own['set_by']}. Most hosts call "
            f"port {usual}. So parallel jobs cannot start their tasks here.",
            advice="Give sge_execd the same port on every host, in /etc/services or as SGE_EXECD_PORT, which Debian "
            "reads from /etc/default/gridengine. Then restart it.",
            source=own["set_by"],
            seen=f"sge_execd {own['listens_on'][0]}",
        )
    raise NotApplicable


def _blocked_port(case: Case) -> Iterator[Finding]:
    sge = case.host.section("gridengine", "node")
    server, answer = sge.upstream(case.cluster), sge.get("way_to_qmaster")
    if not (server and answer in BLOCKED and server.status("server") == "ok"):
        raise NotApplicable
    port = sge.get("ports")["sge_qmaster"]["number"]
    is_listening = port in server.get("ports", {}).get("sge_qmaster", {}).get("listens_on", ())
    if is_listening and case.host.reaches(server.host, sge.servers[0]):
        way = f"from here to port {port} of {server.host.name}"
        yield blocked(sge, "blocked-to-server", way=way, answer=answer, daemon="sge_qmaster")
    raise NotApplicable


def _calls_itself_localhost(case: Case) -> Iterator[Finding]:
    """An execd takes the first name on its line for its own."""
    sge = case.host.section("gridengine", "node")
    server, first = sge.upstream(case.cluster), next(iter(case.host.system.get("hosts_lines", [])), None)
    is_lost = server and server is not sge and short(case.host.hostname) in case.cluster.silent_nodes(server)
    if is_lost and first and first["names"][0].startswith("localhost"):
        yield _finding(
            sge,
            "localhost",
            "the node's own name is on the line for localhost",
            cause=f"/etc/hosts has {case.host.hostname} behind {first['names'][0]}. So sge_execd calls itself "
            "localhost, and the qmaster refuses it.",
            advice=f"Take the name off line {first['line']} of /etc/hosts, give it a line with the node's real "
            "address, and restart sge_execd.",
            source="/etc/hosts",
            seen=" ".join([first["address"], *first["names"]]),
        )
    raise NotApplicable


def _called_over_loopback(case: Case) -> Iterator[Finding]:
    """Commands take the first line for the name, although a later one has the real address."""
    sge = case.host.section("gridengine", "server")
    lines = case.host.system.get("hosts_lines", [])
    is_denied = sge.status("server") == "failed" and 'resolved to host name "localhost' in sge.data["server"]["reason"]
    if is_denied and lines and is_loopback(lines[0]["address"]) and not is_loopback(lines[-1]["address"]):
        yield _finding(
            sge,
            "loopback-first",
            "the master's name is on a loopback line before its real one",
            cause=f"Line {lines[0]['line']} of /etc/hosts gives {case.host.hostname} the address "
            f"{lines[0]['address']}. So commands here seem to come from localhost, and the qmaster denies them.",
            advice="Take the name off that line, and restart sge_qmaster.",
            source="/etc/hosts",
            seen=" ".join([lines[0]["address"], *lines[0]["names"]]),
        )
    raise NotApplicable


def _moved_spool(case: Case) -> Iterator[Finding]:
    """The old folder must have been in use until after the node's last job. Otherwise the move is long past."""
    sge = case.host.section("gridengine", "node")
    server = sge.upstream(case.cluster)
    written = next((one.last_logged for one in sge.dead_daemons() if one.name == "sge_execd"), None)
    if not (server and written and sge.get("execd_spool")):
        raise NotApplicable
    own = {short(name): path for name, path in server.get("hosts", {}).get("spools", {}).items()}
    wanted = own.get(short(case.host.hostname)) or server.get("global", {}).get("execd_spool_dir")
    place = sge.need("execd_spool")
    is_elsewhere = wanted and not any(place[key].startswith(f"{wanted.rstrip('/')}/") for key in ("path", "real"))
    if is_elsewhere and written >= Flow.of(case.cluster, sge).last_ran_on([case.host.hostname]):
        yield _finding(
            sge,
            "spool",
            "execd_spool_dir has changed, and the execd is down",
            cause=f"The qmaster gives this node execd_spool_dir {wanted}. The execd last worked in {place['path']}. "
            "It does not start unless its admin user can make a folder in the new place.",
            advice="Make that folder on this node, and give it to the admin user. Or correct it with `qconf -mconf`.",
            source="qconf -sconf",
            seen=f"execd_spool_dir {wanted}",
        )
    raise NotApplicable


_CHECKS = (
    _bootstrap,
    _profile,
    _taken_port,
    _wrong_port,
    _odd_execd_port,
    _calls_itself_localhost,
    _called_over_loopback,
    _moved_spool,
)
ADDITIONS = (
    Addition(rule="config-invalid", checks=_CHECKS),
    Addition(rule="server-unreachable", checks=(_blocked_port,)),
)
CAUSES = (
    Edge(effect="name-address-mismatch:message", causes=(f"{_START}/localhost",), scope=Scope.MEMBER),
    # The qmaster logs the same words when it calls an execd that is away.
    Edge(
        effect="daemon-down:message/sge-refused",
        causes=(_START, "daemon-down:not-running", "job-needs-unmet:account", "node-down:renamed"),
        scope=Scope.MEMBER,
    ),
    Edge(effect="name-address-mismatch:message", causes=("node-down:renamed",), scope=Scope.MEMBER),
    # A new owner for the folder alone would not let the qmaster start.
    Edge(effect=f"{_NEED}/permission/the spool database", causes=(f"{_NEED}/permission/the spool's files",)),
    Edge(effect=f"{_NEED}/missing/the spool's files", causes=(f"{_NEED}/missing/the spool database",)),
    Edge(effect="node-down:lost", causes=(_START,), scope=Scope.SUBJECT),
    Edge(effect="job-needs-unmet:permission", causes=(f"{_START}/admin-user",)),
    Edge(effect=f"{_NEED}/permission", causes=(f"{_START}/admin-user",)),
)
