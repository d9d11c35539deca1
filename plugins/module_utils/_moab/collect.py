"""What an audit asks of a Moab or Maui host."""

import os
import re
from typing import List

from .._core.probes import Section
from .._system import changed_files, daemon_needs
from .._system.survey import Survey, roles
from . import config, daemon, summary
from .locate import Install


def collect(survey: Survey, install: Install, section: Section) -> None:
    loaded = survey.probes.start({}, "", lambda: config.load(install.config), survey.stall_seconds)
    parsed = loaded.value(config.Config(install.config, {}, [], []))
    name = "maui" if parsed.is_maui() else "moab"
    running = survey.site.processes.named(name, parsed.first_administrator())
    servers = summary.servers(parsed)

    def setting(parameter: str, default: str) -> str:
        statement = parsed.last(parameter)
        return statement.value() if statement and statement.words else default

    log = os.path.join(install.home, setting("LOGDIR", "log"), setting("LOGFILE", f"{name}.log"))
    place = (os.path.dirname(log), re.escape(os.path.basename(log)))
    written = survey.last_written(section, {name: place})[name]
    named_here = not servers or survey.site.is_self(servers[0])
    # A client's file names the server and no resource manager.
    serves = bool(running or named_here or (_manages_torque(parsed) and not _is_fallback(survey, servers)))
    section.update(home=install.home, product=name, roles=roles(server=serves), servers=servers[:2])
    survey.daemons(section, {name: running}, {name: written if named_here else None})
    daemon_needs.programs(survey, section, install.folders)
    survey.then(loaded, section, "config", lambda: summary.summarise(parsed))
    if serves:
        from . import settings  # its clients need not compile it

        survey.scan_logs(section, [place], "moab")
        survey.then(loaded, section, "settings", lambda: settings.of_config(parsed))
        changed_files.watch(survey, section, list(parsed.texts))
    if running:
        from . import live  # its clients need not compile it

        state = survey.ask_server(section, "state", lambda: live.state(install, parsed.is_maui()))
        survey.then(state, section, "reasons", lambda: live.reasons(install))
    if serves and name == "maui":
        from . import startup  # its clients need not compile it

        if running:
            survey.probes.start(section, "restart_command", lambda: startup.restart_command(running[0]))
        else:
            survey.probes.start(
                section, "administrators", lambda: startup.administrators(parsed, log), survey.stall_seconds
            )
            survey.probes.start(
                section, "start_obstacles", lambda: {name: startup.obstacles(parsed, log)}, survey.stall_seconds
            )
    if running and name == "moab":
        survey.ask_server(section, "server", lambda: {"timeouts": daemon.loaded_timeouts(install)})
    section["version"] = (
        survey.probes.start({}, "", lambda: daemon.version(install), survey.stall_seconds).value() or None
    )


def _manages_torque(parsed: config.Config) -> bool:
    # Past the limit, the summary says why nothing more is known.
    return len(parsed.managers()) > summary.MAX_MANAGERS or bool(parsed.torque_managers())


def _is_fallback(survey: Survey, servers: List[str]) -> bool:
    return any(map(survey.site.is_self, servers[1:]))
