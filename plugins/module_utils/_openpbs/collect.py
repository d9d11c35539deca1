"""What an audit asks of an OpenPBS host."""

import os
import re
from typing import Any, Dict, List

from .._core import files, masking
from .._core.probes import Section, answered
from .._pbs import client, copy_errors, daemons, last_errors, mom_config, mom_needs
from .._system import changed_files, common_files, daemon_needs, listeners, login_profile, needs
from .._system.processes import Process
from .._system.survey import Survey, roles
from . import hooks, routers
from .deletions import Deletions
from .locate import DAEMONS, Install

# Other parts of the snapshot have these, or they only say how much is logged.
_UNLISTED = re.compile(r"PBS_(?:SERVER|START_\w+|CORE_LIMIT|\w*LOG\w*)")
_MAX_SETTINGS, _MAX_VALUE = 16, 80
_OF_THE_SCHEDULER = ("sched_config", "dedicated_time", "holidays", "resource_group")


def collect(survey: Survey, install: Install, section: Section) -> None:
    home, conf = install.home, install.conf
    running = {
        name: daemons.running(survey.site.processes, name, install.home_of(name), account=conf.account(name))
        for name in DAEMONS
    }
    parts = {name: name[len("pbs_") :] for name in DAEMONS}
    here = [name for name, part in parts.items() if running[name] or conf.starts(part.upper())]
    standby = len(conf.servers()) > 1 and survey.site.is_self(conf.servers()[1])
    places = {
        name: (f"{install.home_of(name)}/{parts[name]}_logs", daemons.DAILY_LOG)
        for name in here
        if not standby or name == "pbs_mom"
    }
    written = survey.last_written(section, places)
    # Nodes often get a copy of the server's pbs.conf, and their clients would all reach the real server.
    answers_here = bool(running["pbs_server"]) or not conf.servers() or survey.site.is_self(conf.servers()[0])
    serves = "pbs_server" in places and (answers_here or bool(written["pbs_server"]))
    section.update(home=home, roles=roles(server=serves, standby=standby, node="pbs_mom" in here))
    section["conf"] = answered(describe_conf(install), install.conf_path)
    survey.served_from(section, conf.servers())
    survey.daemons(section, running, written)
    programs = conf.values.get("PBS_EXEC", "/opt/pbs")
    sbin = f"{programs}/sbin"
    daemon_needs.programs(survey, section, install.folders, sbin)
    # pbs_server is only a script, which runs this.
    binary = f"{sbin}/pbs_server.bin"
    if "pbs_server" in daemon_needs.dead_daemons(section) and survey.attempt({}, lambda: files.exists(binary), False):
        daemon_needs.program(survey, section, "pbs_server", binary, "the program pbs_server.bin")
    _inspect_setup(survey, install, section, [name for name in places if serves or name == "pbs_mom"])
    if places:
        last_errors.watch(survey, section, places)
        survey.scan_logs(section, list(places.values()), "openpbs", [Deletions(survey.since)])
        survey.measure_spool(section, install.mom_home if "pbs_mom" in here and not serves else home)
    if "pbs_mom" in here:
        section["mom_home"] = install.mom_home
        config = f"{install.mom_home}/mom_priv/config"
        survey.probes.start(section, "mom_config", lambda: mom_config.summary(files.read_text(config)))
        text: str = survey.attempt({}, lambda: files.read_text(config), "")
        mom_needs.inspect(survey, section, install.mom_home, text, running["pbs_mom"], lambda: hooks.running(programs))
        mom_needs.inspect_helpers(survey, section, running["pbs_mom"])
        if running["pbs_mom"]:
            mom = running["pbs_mom"][0]
            survey.probes.start(
                section,
                "copy_errors",
                lambda: copy_errors.reasons(install.mom_home, survey.since),
                survey.stall_seconds,
            )
            survey.probes.start(section, "routers", lambda: routers.inspect(conf, mom), survey.stall_seconds)
        else:
            from . import misspellings  # a MoM that runs has none

            survey.probes.start(section, "misspellings", lambda: misspellings.in_config(text), survey.stall_seconds)
        if conf.values.get("PBS_SCP", "").startswith("/"):
            survey.need(section, "PBS_SCP", conf.values["PBS_SCP"], needs.PROGRAM)
    common_files.inspect(survey, section)
    # qsub copies each script there. On a node, the MoM makes each job's own folder in it.
    writer = "root" if section["roles"] == ["node"] else ""
    temporary = conf.values.get("PBS_TMPDIR", "/var/tmp")
    survey.need(section, "PBS_TMPDIR", temporary, needs.FOLDER, writer)
    if section["roles"] == ["node"]:
        survey.need_if_there(section, "the way to each job's TMPDIR", temporary, needs.PASSAGE)
    else:
        common_files.programs(survey, section, f"{programs}/bin", ("qsub", "qstat", "qdel"))
        survey.need_if_there(section, "pbs.conf", install.conf_path, needs.FILE)
        survey.probes.start(section, "login_servers", lambda: _login_servers(survey, section), survey.stall_seconds)
    iff = f"{sbin}/pbs_iff"
    survey.probes.start(section, "iff", lambda: _describe_iff(iff), survey.stall_seconds)
    tools = survey.probes.start(
        {}, "", lambda: client.find("openpbs", install.folders, install.env()), survey.stall_seconds
    )
    if serves and answers_here:
        from . import server  # a thousand nodes need not compile it

        section["version"] = server.ask(survey, tools, install, section).value({}).get("pbs_version")
    section["version"] = section.get("version") or (tools.value() and tools.value().version)


def _inspect_setup(survey: Survey, install: Install, section: Section, wanted: List[str]) -> None:
    home, dead = install.home, [name for name in wanted if name not in section["daemons"]]
    if dead:
        from . import startup  # a healthy host need not compile it

        survey.probes.start(section, "startup", lambda: startup.describe(install, dead), survey.stall_seconds)
    server = section["daemons"].get("pbs_server")
    if server:
        survey.probes.start(section, "ports", lambda: listeners.listening(Process(server[0]["pid"], "")))
    elif not install.conf.starts("SERVER") and any(map(survey.site.is_self, install.conf.servers()[:1])):
        logged = survey.last_written({}, {"server": (f"{home}/server_logs", daemons.DAILY_LOG)})["server"]
        section["former_server"] = answered(logged or 0, f"{home}/server_logs")
    watched = [install.conf_path]
    if "pbs_mom" in wanted:
        watched += [*mom_needs.steering_files(install.mom_home), f"{install.mom_home}/mom_priv/config.d"]
    if "pbs_server" in wanted:
        watched += [f"{home}/pbs_environment", "/etc/hosts.equiv", f"{home}/server_priv/db_user"]
        watched += [f"{home}/datastore/{name}.conf" for name in ("postgresql", "pg_hba")]
        watched += [f"{home}/sched_priv/{name}" for name in _OF_THE_SCHEDULER]
    changed_files.watch(survey, section, watched)


def _login_servers(survey: Survey, section: Section) -> Dict[str, str]:
    """Variables of a login that overrule pbs.conf, if they name another host."""
    given = login_profile.variables("PBS_DEFAULT|PBS_SERVER", ["/etc/environment"])
    hosts = {name: given[name].partition(":")[0][:255] for name in ("PBS_DEFAULT", "PBS_SERVER") if given.get(name)}
    others = {name: host for name, host in hosts.items() if host not in section["servers"]}
    for host in others.values():
        survey.look_up(host)
    return others


def _describe_iff(path: str) -> Dict[str, Any]:
    """Empty where there is no such program."""
    facts = mom_needs.ownership(path)
    return dict(facts, no_setuid=True) if facts and os.statvfs(path).f_flag & os.ST_NOSUID else facts


def describe_conf(install: Install) -> Dict[str, Any]:
    conf = install.conf
    listed = [name for name in conf.values if not (_UNLISTED.fullmatch(name) or masking.names_a_secret(name))]
    return {
        "settings": {name[:40]: masking.message(conf.values[name])[:_MAX_VALUE] for name in listed[:_MAX_SETTINGS]},
        "ignored": conf.ignored,
        "missing": conf.missing(),
        "server": conf.values.get("PBS_SERVER", "")[:255],
        "leaf_name": conf.values.get("PBS_LEAF_NAME"),
        "starts": [name for name in DAEMONS if conf.starts(name[len("pbs_") :].upper())],
        "auth_method": conf.values.get("PBS_AUTH_METHOD", "resvport"),
        "supported_auth_methods": conf.values.get("PBS_SUPPORTED_AUTH_METHODS", "resvport"),
    }
