"""What an audit asks of a Grid Engine host."""

import functools
import os
from typing import Any, Dict, List, Mapping, Optional

from .._core import files
from .._core.errors import Denied
from .._core.probes import Section
from .._system import (
    changed_files,
    common_files,
    daemon_needs,
    hosts_file,
    leftovers,
    mounts,
    needs,
    node_facts,
    stuck_jobs,
)
from .._system import places as places_of_the_site
from .._system.processes import Process
from .._system.survey import Survey, roles
from . import cell, config, deletions, site_programs, starting
from .client import Client
from .locate import DAEMONS, Install

_HOMES = "/home"
# In common/. The last three are there only with classic spooling.
_WATCHED = (
    *("bootstrap", "host_aliases", "sge_request", "sge_aliases", "settings.sh"),
    *("configuration", "sched_configuration", "local_conf"),
)


def collect(survey: Survey, install: Install, section: Section) -> None:
    common, site = install.common(), survey.site
    running = {name: site.processes.named(name) for name in DAEMONS}
    masters: List[str] = survey.attempt(section, lambda: cell.host_list(common, "act_qmaster")[:1], [])
    shadows: List[str] = survey.attempt(section, lambda: cell.host_list(common, "shadow_masters"), [])
    serves = bool(running["sge_qmaster"]) or any(map(site.is_self, masters))
    # A node leaves the qmaster's spool alone: it is on a shared file system that may be the trouble.
    spool = survey.attempt(section, lambda: _qmaster_spool(common), "") if serves else ""
    execd_spool = survey.attempt(section, lambda: _execd_spool(running["sge_execd"], install, site.hostname), None)
    is_node = bool(running["sge_execd"] or execd_spool)
    standby = not serves and any(map(site.is_self, shadows))
    section.update(home=install.root, cell=install.cell, shadow_masters=shadows[:8])
    section["roles"] = roles(server=serves, standby=standby, node=is_node)
    survey.served_from(section, masters)
    spools = {"sge_qmaster": spool, "sge_execd": execd_spool}
    logged = {name: (folder, "messages") for name, folder in spools.items() if folder}
    survey.daemons(section, running, survey.last_written(section, logged))
    places = list(logged.values())
    if places:
        survey.measure_spool(section, places[0][0])
    if is_node or serves:
        common_files.inspect(survey, section, needs_tmp=is_node)
    if is_node:
        survey.probes.start(section, "execd_spool", lambda: mounts.locate(execd_spool or _hidden_spool()))
        survey.probes.start(section, "places", places_of_the_site.inspect, survey.stall_seconds)
        survey.probes.start(section, "homes", _homes, survey.stall_seconds)
        # By default, a job script runs in a login shell.
        node_facts.inspect(survey, section)
    for execd in running["sge_execd"][:1]:
        survey.probes.start(section, "running_scripts", site_programs.running, survey.stall_seconds)
        survey.probes.start(section, "sensors", functools.partial(site_programs.count_sensors, execd))
        survey.probes.start(section, "inherited_limits", functools.partial(node_facts.inherited_limits, [execd]))
        left = functools.partial(leftovers.inspect, execd, ["sge_shepherd"], "JOB_ID", f"{execd_spool}/active_jobs")
        stuck = functools.partial(
            stuck_jobs.inspect, ["sge_shepherd"], f"{execd_spool}/job_scripts", "[0-9]+", "JOB_ID"
        )
        survey.probes.start(section, "stuck_jobs", stuck, survey.stall_seconds)
        survey.probes.start(section, "leftovers", left, survey.stall_seconds)
        survey.probes.start(section, "memlock", functools.partial(_memlock, execd))
    if execd_spool:
        survey.probes.start(section, "deletions", lambda: deletions.pending(str(execd_spool)), survey.stall_seconds)
    _need_spools(survey, section, common, spool, execd_spool)
    _ask_about_starts(survey, section, install, running, spools)
    watched = [*(f"{common}/{name}" for name in _WATCHED), "/etc/default/gridengine", "/etc/services"]
    changed_files.watch(survey, section, watched + ([f"{spool}/cqueues", f"{spool}/pe"] if spool else []))
    _need_daemons(survey, section, install)
    # Every user's command reads these. Root can too, so our own questions would not show it.
    for name in ("bootstrap", "act_qmaster") if section["roles"] != ["node"] else ():
        survey.need_if_there(section, name, f"{common}/{name}", needs.FILE)
    for folder in _own_folders(install)[:1] if serves else ():
        survey.need_if_there(section, "qsub", f"{folder}/qsub", needs.PROGRAM)
        common_files.programs(survey, section, folder, ("qstat", "qdel"), optional=["qsh"])
    folders: List[str] = survey.attempt(section, lambda: _program_folder(running["sge_execd"]), [])
    for folder in folders:
        survey.need(section, "sge_shepherd", f"{folder}/sge_shepherd", needs.PROGRAM, "root")
        common_files.programs(survey, section, folder, (), optional=("qrsh_starter", "qsh"))
    tools = survey.probes.start({}, "", lambda: Client(install), survey.stall_seconds)
    version = survey.probes.start({}, "", lambda: tools.require().version(), survey.stall_seconds)
    if serves or standby:
        survey.probes.start(section, "schedule_file", lambda: cell.schedule_file(common))
    if serves:
        from . import history, server  # a thousand nodes need not compile them

        survey.probes.start(section, "spooling", lambda: cell.spool_places(install.root, common))
        server.ask(survey, tools, section, common, spool, running["sge_qmaster"])
        survey.probes.start(section, "history", lambda: history.read(common, spool, survey.since))
        server.watch(survey, places, running["sge_qmaster"], section)
    elif places:
        survey.scan_logs(section, places, "gridengine")
    section["version"] = version.value()


def _ask_about_starts(
    survey: Survey,
    section: Section,
    install: Install,
    running: Dict[str, List[Process]],
    spools: Mapping[str, Optional[str]],
) -> None:
    ports = survey.probes.start(section, "ports", lambda: starting.ports(install, running), survey.stall_seconds)
    if running["sge_execd"] and section["servers"]:
        knock = functools.partial(starting.way_to_qmaster, running["sge_execd"][0], section["servers"][0])
        survey.then(ports, section, "way_to_qmaster", lambda: knock(ports.require()["sge_qmaster"]["number"]))
    survey.probes.start(section, "profile_faults", lambda: starting.profile_faults(install), survey.stall_seconds)
    dead = {name: str(spools[name]) for name in daemon_needs.dead_daemons(section)}
    if dead:
        survey.probes.start(section, "last_words", lambda: starting.last_words(dead), survey.stall_seconds)
        survey.probes.start(section, "bootstrap", lambda: _start_settings(install.common()), survey.stall_seconds)


def _start_settings(common: str) -> Dict[str, Any]:
    """spooling_params is left out, since it may hold a database's password."""
    settings = _bootstrap(common)
    admin = settings.get("admin_user", "none")
    found = {key: settings.get(key, "")[:80] for key in ("admin_user", "spooling_method", "spooling_lib")}
    return dict(found, admin_exists=admin.lower() == "none" or starting.is_account(admin))


def _need_spools(survey: Survey, section: Section, common: str, qmaster: str, execd: Optional[str]) -> None:
    folders = {"qmaster_spool_dir": qmaster} if qmaster else {}
    if execd:
        folders.update({f"the execd's {name} folder": f"{execd}/{name}" for name in ("active_jobs", "job_scripts")})
    if folders:
        settings: config.Settings = survey.attempt(section, lambda: _bootstrap(common), {})
        admin = "root" if settings.get("admin_user", "none").lower() == "none" else settings["admin_user"]
        for setting, path in folders.items():
            survey.need(section, setting, path, needs.FOLDER, admin)
        database = settings.get("spooling_params", "").split(";")[0]
        if qmaster and settings.get("spooling_method") == "berkeleydb" and database.startswith("/"):
            daemon_needs.store(survey, section, "sge_qmaster", "the spool database", database, admin)
            if "sge_qmaster" in daemon_needs.dead_daemons(section):
                path = f"{database}/sge"
                daemon_needs.own_file(survey, section, "the spool's files", path, admin, daemon="sge_qmaster")
        accounting = f"{common}/accounting"
        if qmaster and survey.attempt({}, lambda: files.exists(accounting), False):
            daemon_needs.own_file(survey, section, "accounting", accounting, admin, supplies="the records of qacct")
    if execd:
        # A job's shell reads the script from there, as the job's owner.
        survey.need(section, "the way to the jobs' scripts", f"{execd}/job_scripts", needs.PASSAGE)


def _own_folders(install: Install) -> List[str]:
    return [one for one in install.folders if one.startswith((f"{install.root}/bin/", "/usr/lib/gridengine"))]


def _need_daemons(survey: Survey, section: Section, install: Install) -> None:
    """Debian's /usr/sbin has only wrappers. With several architectures, this host's own is not known."""
    if daemon_needs.dead_daemons(section):
        own = _own_folders(install)
        filled: List[str] = survey.attempt({}, lambda: _with_programs(own), [])
        if len(filled) <= 1:
            daemon_needs.programs(survey, section, filled or install.folders, "".join(filled))


def _memlock(execd: Process) -> Dict[str, Optional[int]]:
    return {"bytes": node_facts.limits_in_force([execd]).get("locked memory")}


def _with_programs(folders: List[str]) -> List[str]:
    """Debian links the folders of all architectures to one."""
    return sorted({os.path.realpath(one) for one in folders if files.exists(f"{one}/qconf")})


def _homes() -> Dict[str, bool]:
    """Nothing in it is listed, and an automounter is not woken."""
    if not files.exists(_HOMES):
        return {"exists": False, "is_mount": False, "read_only": False}
    place = mounts.locate(_HOMES)
    read_only = place["type"] != "autofs" and mounts.space(_HOMES)["read_only"]
    return {"exists": True, "is_mount": place["kind"] != "local" or place["type"] == "autofs", "read_only": read_only}


def _program_folder(running: List[Process]) -> List[str]:
    programs = [process.link("exe") for process in running[:1]]
    return [os.path.dirname(path) for path in programs if path and os.path.basename(path) == "sge_execd"]


def _bootstrap(common: str) -> config.Settings:
    return config.parse(files.read_optional(f"{common}/bootstrap") or "")


def _qmaster_spool(common: str) -> str:
    return _bootstrap(common).get("qmaster_spool_dir", "")


def _execd_spool(running: List[Process], install: Install, hostname: str) -> Optional[str]:
    """Only the qmaster knows the setting, and nodes do not ask it. But execd works in that folder."""
    working = [process.link("cwd") for process in running]
    own = hosts_file.short(hostname)
    usual = [
        f"{base}/{own}"
        for base in (f"{install.root}/{install.cell}/spool", "/var/spool/gridengine/execd", "/var/spool/sge")
    ]
    return next((path for path in working + usual if path and files.exists(os.path.join(path, "messages"))), None)


def _hidden_spool() -> str:
    raise Denied("execd's working folder, which is its spool, cannot be seen")
