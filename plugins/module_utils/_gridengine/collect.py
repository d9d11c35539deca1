"""What an audit asks of a Grid Engine host."""

import os
from typing import Any, Dict, List, Optional

from .._core import files
from .._core.errors import Denied
from .._core.probes import Probe, Section
from .._system import activity, hosts_file, mounts
from .._system.processes import Process
from .._system.survey import Survey
from . import cell, config, queues
from .client import Client
from .cycles import Cycles
from .locate import DAEMONS, Install
from .signatures import SIGNATURES

_SLOW_CYCLE_SECONDS = 0.5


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
    section["roles"] = ["server"] * serves + ["standby"] * standby + ["node"] * is_node
    survey.name_servers(section, masters)
    spools = {"sge_qmaster": spool, "sge_execd": execd_spool}
    logged = {name: (folder, "messages") for name, folder in spools.items() if folder}
    survey.daemons(section, running, survey.last_written(section, logged))
    places = list(logged.values())
    log = survey.scan_logs(section, places, SIGNATURES, [Cycles(survey.since)] * serves) if places else None
    if places:
        survey.measure_spool(section, places[0][0])
    if is_node:
        survey.probes.start(section, "execd_spool", lambda: mounts.locate(execd_spool or _hidden_spool()))
    tools = survey.probes.start({}, "", lambda: Client(install), survey.stall_seconds)
    version = survey.probes.start({}, "", lambda: tools.require().version(), survey.stall_seconds)
    if serves or standby:
        survey.probes.start(section, "schedule_file", lambda: cell.schedule_file(common))
    if serves:
        survey.probes.start(section, "spooling", lambda: cell.spool_places(install.root, common))
        _ask_server(survey, tools, section)
    if log and running["sge_qmaster"] and _slow_or_unprofiled(log, survey):
        survey.probes.start(section, "activity", lambda: activity.sample(running["sge_qmaster"][0].pid))
    section["version"] = version.value()


def _ask_server(survey: Survey, tools: Probe, section: Section) -> None:
    server = survey.ask_server(section, "server", lambda: tools.require().settings("-ssconf"), tools)
    survey.then(server, section, "global", lambda: tools.value().settings("-sconf"))
    survey.then(server, section, "hosts", lambda: _hosts(tools.value()))
    survey.then(server, section, "scheduler_thread", lambda: bool(tools.value().names("-sss")))
    survey.then(server, section, "queues", lambda: queues.instances(tools.value()))
    survey.then(server, section, "jobs", lambda: queues.waiting_jobs(tools.value()))


def _hosts(client: Client) -> Dict[str, Any]:
    executing = client.names("-sel")
    spools = {name: own["execd_spool_dir"] for name, own in client.host_settings().items() if "execd_spool_dir" in own}
    return {
        "names": sorted({*executing, *client.names("-sh"), *client.names("-ss")}),
        "executing": len(executing),
        "spools": spools,
    }


def _qmaster_spool(common: str) -> str:
    return config.parse(files.read_optional(f"{common}/bootstrap") or "").get("qmaster_spool_dir", "")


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


def _slow_or_unprofiled(log: Probe, survey: Survey) -> bool:
    cycles = log.value({}).get("cycles")
    return survey.probes.remaining() > 2 and (
        not cycles or any(cycle["wall"] >= _SLOW_CYCLE_SECONDS for cycle in cycles[:3])
    )
