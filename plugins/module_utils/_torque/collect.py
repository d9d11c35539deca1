"""What an audit asks of a Torque host."""

import os
import re
from typing import Any, Dict, List, Tuple

from .._core import files
from .._core.probes import Section, answered
from .._pbs import client, daemons, last_errors, mom_config, mom_needs
from .._system import changed_files, common_files, daemon_needs, resolver
from .._system.processes import Process, read_proc
from .._system.survey import Survey, roles
from . import auth_socket, undelivered, wiring
from .locate import DAEMONS, Install

_DAEMON_BY_ROLE = {"server": "pbs_server", "node": "pbs_mom"}
_MAX_SERVERS = 4
_STEERING = ("server_name", "torque.cfg", "server_priv/mom_hierarchy", "mom_priv/mom.layout")


def server_names(home: str) -> List[str]:
    """A pair in high availability is written `head1,head2`."""
    first_line = (files.read_optional(f"{home}/server_name") or "").strip().split("\n")[0]
    return [name.strip().split(":")[0] for name in first_line.split(",") if name.strip()]


def _place(running: List[Process], option: str, folder: str) -> Tuple[str, str]:
    """Where a daemon writes a log: to a file for each day in `folder`, unless an option names one file."""
    command_line = read_proc(f"/proc/{running[0].pid}/cmdline") if running else ""
    named = re.search(f"\0{option}\0?(/[^\0]+)", command_line)
    if named:
        return os.path.dirname(named.group(1)), re.escape(os.path.basename(named.group(1)))
    return folder, daemons.DAILY_LOG


def collect(survey: Survey, install: Install, section: Section) -> None:
    home = install.home
    names: List[str] = survey.attempt(section, lambda: server_names(home), [])
    running = {name: daemons.running(survey.site.processes, name, home, wrapped=False) for name in DAEMONS}
    config_path = f"{home}/mom_priv/config"
    # Only root may read it, and the rest of the audit does without.
    config: str = survey.attempt({}, lambda: files.read_optional(config_path) or "", "")
    moved = [folder for folder in mom_config.values_of(config, "$log_directory") if folder.startswith("/")]
    places = {
        "pbs_server": _place(running["pbs_server"], "-L", f"{home}/server_logs"),
        "pbs_mom": _place(running["pbs_mom"], "-L", moved[0] if moved else f"{home}/mom_logs"),
    }
    written = survey.last_written(section, places)
    stored_at = f"{home}/server_priv/serverdb"
    named_here = any(map(survey.site.is_self, names))
    has_served = bool(written["pbs_server"]) or (files.may_exist if named_here else files.exists)(stored_at)
    serves = bool(running["pbs_server"]) or (has_served and (named_here or not names))
    is_node = bool(running["pbs_mom"] or written["pbs_mom"])
    section.update(home=home, roles=roles(server=serves, node=is_node))
    survey.served_from(section, names)
    survey.daemons(section, running, dict(written, pbs_server=written["pbs_server"] if serves else None))
    if daemon_needs.dead_daemons(section):
        daemon_needs.programs(survey, section, install.folders, survey.attempt({}, lambda: _sbin(install), ""))
    if running["trqauthd"]:
        survey.probes.start(section, "auth_socket", auth_socket.inspect, survey.stall_seconds)
    _ask_why_not_started(survey, section, config, {name: place[0] for name, place in places.items()})
    wiring.inspect(survey, section, config, running)
    changed_files.watch(survey, section, [*(f"{home}/{name}" for name in _STEERING), *mom_needs.steering_files(home)])
    if serves or is_node:
        logs = [places[_DAEMON_BY_ROLE[role]] for role in section["roles"]]
        survey.scan_logs(section, [*logs, (f"{home}/client_logs", daemons.DAILY_LOG)], "torque")
        survey.measure_spool(section, home)
        last_errors.watch(survey, section, dict(zip(map(_DAEMON_BY_ROLE.__getitem__, section["roles"]), logs)))
    if is_node:
        section["mom_config"] = answered(mom_config.summary(config), config_path)
        mom_needs.inspect(survey, section, home, config, running["pbs_mom"], owner_makes_tmpdir=True)
        _look_up_other_servers(survey, section, config)
        mom_needs.inspect_helpers(survey, section, running["pbs_mom"])
        survey.probes.start(
            section, "undelivered", lambda: undelivered.inspect(home, config, survey.since), survey.stall_seconds
        )
    common_files.inspect(survey, section)
    if section["roles"] != ["node"]:
        from . import submitting  # a thousand nodes need not compile it

        submitting.inspect(survey, section, install)
    tools = survey.probes.start({}, "", lambda: client.find("torque", install.folders, {}), survey.stall_seconds)
    if serves:
        from . import server  # a thousand nodes need not compile it

        accounting = _place(running["pbs_server"], "-A", f"{home}/server_priv/accounting")
        section["version"] = server.ask(survey, tools, home, section, places["pbs_server"], accounting)
    section["version"] = section.get("version") or (tools.value() and tools.value().version)


def _ask_why_not_started(survey: Survey, section: Section, config: str, logs: Dict[str, str]) -> None:
    """A MoM that has never written a log is asked about too, since its server may list this host."""
    home = section["home"]
    has_mom = "node" in section["roles"] or bool(config)
    meant = {"pbs_server": "server" in section["roles"], "pbs_mom": has_mom}
    dead = [name for name, is_meant in meant.items() if is_meant and name not in section["daemons"]]
    if not dead:
        return
    from . import startup  # a healthy node need not compile it

    def look() -> Dict[str, Any]:
        return {name: startup.obstacles(name, home, logs[name], wiring.usual_ports(name)) for name in dead}

    survey.probes.start(section, "start_obstacles", look, survey.stall_seconds)
    if "pbs_server" in dead:
        stored_at = f"{home}/server_priv/serverdb"
        survey.probes.start(section, "serverdb", lambda: startup.serverdb(stored_at), survey.stall_seconds)


def _sbin(install: Install) -> str:
    """Torque installs all its daemons beside trqauthd, which every host has."""
    folders = (f"{os.path.dirname(folder)}/sbin" for folder in install.folders)
    return next((folder for folder in folders if files.exists(f"{folder}/trqauthd")), "")


def _look_up_other_servers(survey: Survey, section: Section, config: str) -> None:
    """Those that $pbsserver names, if any of them is not in server_name."""
    listed = ",".join(mom_config.values_of(config, "$pbsserver")).split(",")
    names = [name.strip().partition(":")[0][:255] for name in listed if name.strip()][:_MAX_SERVERS]
    if set(names) - set(section["servers"]):
        survey.probes.start(
            section, "mom_servers", lambda: {name: resolver.look_up(name) for name in names}, survey.stall_seconds
        )
