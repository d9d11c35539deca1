"""What an audit asks of an HTCondor host."""

import contextlib
import os
import pwd
import re
from typing import Any, Dict, List, Tuple

from .._core import files, masking, timestamps
from .._core.probes import Probe, Section
from .._system import changed_files, common_files, daemon_needs, login_profile, named_paths, needs, node_facts
from .._system import places as places_of_the_site
from .._system.processes import Process
from .._system.survey import Survey
from . import (
    builtin,
    certificates,
    history,
    job_logs,
    jobs,
    policy,
    pool,
    site_programs,
    site_settings,
    slots,
    submissions,
    summary,
    tokens,
    tools,
)
from .complaints import Complaints
from .locate import DAEMONS, Install
from .sources import Sources

_KNOBS = (
    *("COLLECTOR_HOST", "CONDOR_HOST", "DAEMON_LIST", "LOG", "SPOOL", "EXECUTE", "MASTER_UPDATE_INTERVAL"),
    "DEBUG_TIME_FORMAT",
    *("MASTER_HA_LIST", "MASTER_NEGOTIATOR_CONTROLLER", "MASTER_SCHEDD_CONTROLLER"),
    *summary.BOOLEAN_KNOBS,
    *("UPDATE_INTERVAL", "CONDOR_IDS", "UID_DOMAIN", "FILESYSTEM_DOMAIN", "TRUST_DOMAIN"),
)
# Each program's log, which a knob such as SCHEDD_LOG may move.
_LOGS = {
    "MASTER": "MasterLog",
    "COLLECTOR": "CollectorLog",
    "NEGOTIATOR": "NegotiatorLog",
    "SCHEDD": "SchedLog",
    "STARTD": "StartLog",
    "HAD": "HADLog",
    "SHADOW": "ShadowLog",
    "STARTER": "StarterLog",
}
# Their values are used here, and a node's snapshot has no room for them.
_PATH_KNOBS = (*(f"{name}_LOG" for name in _LOGS), "LOCK", *policy.KNOBS)
_UPDATE_SECONDS, _FIRST_START_SECONDS = 300, 30
_HELPERS = ("condor_shared_port", "condor_procd", "condor_starter")
_USUAL_LOG_FOLDER = "/var/log/condor"
_ROLES = {"condor_collector": "server", "condor_schedd": "submit", "condor_startd": "node"}


def collect(survey: Survey, install: Install, section: Section) -> None:
    start, hostname = survey.probes.start, builtin.full_name(survey.site.hostname)
    running = {name: survey.site.processes.named(name) for name in DAEMONS}
    section.update(home=install.root_file, roles=[role for name, role in _ROLES.items() if running[name]])
    version = start({}, "", lambda: tools.version(install), survey.stall_seconds)
    sources = start({}, "", lambda: Sources(install.root_file, hostname), survey.stall_seconds)
    survey.then(sources, section, "config", lambda: summary.summarise(sources.value()))
    toolbox = survey.then(sources, {}, "", lambda: tools.Tools(install, sources.value()))
    started = start(section, "tool_start", lambda: _full_name(toolbox.require()), survey.stall_seconds)
    asked = start({}, "", lambda: _knobs(toolbox.require()), survey.stall_seconds)
    knobs = asked.value() or {name: sources.value().value(name) for name in _KNOBS + _PATH_KNOBS if sources.value()}
    section["knobs"] = dict(asked.outcome())
    if asked.value():
        section["knobs"]["value"] = {name: knobs[name] for name in _KNOBS if name in knobs}
    listed = always_running(knobs)
    places = log_places(knobs)
    expected = survey.last_written(section, {name: places[_knob_of(name)] for name in ["condor_master", *listed]})
    if running["condor_master"] and running["condor_master"][0].age() > _FIRST_START_SECONDS:
        # A daemon that has never come far enough to write a log is missing all the same.
        expected.update({name: expected["condor_master"] for name in listed if not (expected[name] or running[name])})
    section["roles"] = [role for name, role in _ROLES.items() if running[name] or expected.get(name)]
    # These are started again when they die, but not when they are stopped.
    frozen = {name: [one for one in survey.site.processes.named(name) if one.state in "Tt"] for name in _HELPERS}
    survey.daemons(section, {**running, **frozen}, expected)
    if any(running.values()) or any(expected.values()):
        survey.served_from(section, collectors(knobs))
        time_of = timestamps.in_format(knobs.get("DEBUG_TIME_FORMAT", ""))
        complaints = Complaints(survey.since, time_of, most_peers=100 if running["condor_collector"] else 2)
        survey.scan_logs(section, list(places.values()), "htcondor", [complaints], time_of=time_of)
        daemons = [name for name in DAEMONS if running[name] or expected.get(name)]
        survey.then(asked, section, "policy", lambda: policy.settings(toolbox.value(), sources.value(), daemons))
        common_files.inspect(survey, section, needs_tmp=False)
        account: str = survey.attempt(section, lambda: _account(knobs), "root")
        policy.inspect_needs(survey, section, knobs, daemons, account)
        job_logs.inspect(survey, section, knobs, [name for name in daemons if running[name]], account)
        survey.then(
            asked, {}, "", lambda: site_programs.inspect(survey, section, toolbox.value(), sources.value(), daemons)
        )
        # Where the tools fail, other probes say so.
        if asked.value():
            _inspect_influences(survey, section, toolbox.value(), sources.value(), running)
        # Anybody but root would be shown their own tokens.
        if not running["condor_collector"] and os.geteuid() == 0:
            survey.then(asked, section, "tokens", lambda: tokens.claims(toolbox.value()))
        # A daemon that cannot open its log has nowhere to say so.
        if knobs.get("LOG", "").startswith("/"):
            daemon_needs.store(survey, section, "condor_master", "LOG", knobs["LOG"], account)
        # The master makes this folder if it is missing.
        if not running["condor_master"] and survey.attempt({}, lambda: files.exists(knobs.get("LOCK", "")), False):
            daemon_needs.store(survey, section, "condor_master", "LOCK", knobs["LOCK"], account)
        for log in (f"{_knob_of(name)}_LOG" for name in daemons if not running[name]):
            if knobs.get(log, "").startswith("/"):
                survey.need_if_there(section, log, knobs[log], needs.LOG, account)
        spool = knobs.get("EXECUTE" if section["roles"] == ["node"] else "SPOOL")
        if spool:
            survey.measure_spool(section, spool)
    elif knobs.get("CONDOR_HOST"):
        survey.served_from(section, [name for name in collectors(knobs) if not survey.site.is_self(name)])
        if knobs.get("LOG", "").startswith("/"):
            start(section, "log_folder", lambda: needs.inspect(knobs["LOG"], needs.FOLDER, _account(knobs)))
    if section["roles"] != ["node"]:
        start(section, "login_config", _login_config, survey.stall_seconds)
    if running["condor_collector"]:
        _ask_collector(survey, section, started, toolbox, knobs.get("UPDATE_INTERVAL", ""))
    if running["condor_schedd"]:
        _ask_schedd(survey, section, started, toolbox, sources)
    section["version"] = version.value()


def _login_config() -> Dict[str, Any]:
    """The file that a login tells the tools to read, if it is gone. The audit itself has no such environment."""
    path = login_profile.variables("CONDOR_CONFIG", ["/etc/environment"]).get("CONDOR_CONFIG", "")
    if not path.startswith("/") or files.may_exist(path):
        return {}
    scripts = login_profile.scripts_with("CONDOR_CONFIG", ["/etc/environment"])
    return {"missing": path[:200], "set_in": changed_files.newest(scripts)[:1]}


def _inspect_influences(
    survey: Survey, section: Section, toolbox: tools.Tools, sources: Sources, running: Dict[str, List[Process]]
) -> None:
    start, daemons = survey.probes.start, [name for name in DAEMONS if running[name] or name in section["expected"]]
    changed_files.watch(survey, section, site_settings.watched(sources))
    own = start(section, "site_settings", lambda: site_settings.by_place(toolbox, sources, running, daemons))
    start(section, "odd_paths", lambda: named_paths.inspect(site_settings.values(own.require())), survey.stall_seconds)
    named: Dict[str, str] = survey.attempt({}, lambda: certificates.named(sources), {})
    if named:
        start(section, "certificates", lambda: certificates.expiries(named), survey.stall_seconds)
    if running["condor_startd"]:
        start(section, "places", places_of_the_site.inspect, survey.stall_seconds)
        start(section, "inherited_limits", lambda: node_facts.inherited_limits(running["condor_startd"]))


def _ask_collector(survey: Survey, section: Section, started: Probe, toolbox: Probe, interval: str) -> None:
    seconds = max(1, int(interval)) if interval.isdecimal() else _UPDATE_SECONDS
    server = survey.ask_server(section, "server", lambda: started.require() and pool.machines(toolbox.value()))
    listing = survey.then(server, {}, "", lambda: slots.listing(toolbox.value()))
    survey.then(listing, section, "capacity", lambda: slots.capacity(listing.value(), seconds))

    def matchmaking() -> Dict[str, Any]:
        found = slots.samples(toolbox.value(), listing.value())
        found["idle_claims"] = slots.idle_claims(toolbox.value())
        return dict(found, negotiators=pool.negotiators(toolbox.value()), ceilings=pool.ceilings(toolbox.value()))

    survey.then(listing, section, "matchmaking", matchmaking)


def _ask_schedd(survey: Survey, section: Section, started: Probe, toolbox: Probe, sources: Probe) -> None:
    queue = survey.ask_server({}, "", lambda: started.require() and jobs.Queue(toolbox.value()))
    survey.then(queue, section, "jobs", lambda: queue.value().hits(survey.signatures("htcondor")))
    workload = survey.then(queue, section, "workload", lambda: queue.value().workload())
    survey.then(workload, {}, "", lambda: _follow_missing_paths(survey, section, workload.value()["groups"]))
    survey.then(queue, section, "history", lambda: history.recent(toolbox.value(), queue.value().events, survey.since))
    survey.then(queue, section, "submissions", lambda: submissions.inspect(toolbox.value(), sources.value()))


def _follow_missing_paths(survey: Survey, section: Section, groups: List[Dict[str, Any]]) -> None:
    from . import missing_paths  # a thousand nodes need not compile it

    holds = missing_paths.of_holds(groups)
    if holds:
        survey.probes.start(section, "missing_paths", lambda: missing_paths.inspect(holds), survey.stall_seconds)


def _knob_of(daemon: str) -> str:
    return daemon[len("condor_") :].upper()


def log_places(knobs: Dict[str, str]) -> Dict[str, Tuple[str, str]]:
    """Each program's log, as a folder and a pattern. A log that goes to syslog is looked for in its usual place.

    >>> log_places({"SCHEDD_LOG": "/fast/schedd"})["SCHEDD"]
    ('/fast', 'schedd')
    """
    places = {}
    for program, usual in _LOGS.items():
        path = knobs.get(f"{program}_LOG", "")
        folder, name = os.path.split(path) if path.startswith("/") else (knobs.get("LOG") or _USUAL_LOG_FOLDER, usual)
        places[program] = (folder, re.escape(name))
    return places


def _account(knobs: Dict[str, str]) -> str:
    """The user as whom the daemons write their folders."""
    uid = knobs.get("CONDOR_IDS", "").partition(".")[0]
    with contextlib.suppress(KeyError):
        return (pwd.getpwuid(int(uid)) if uid.isdecimal() else pwd.getpwnam("condor")).pw_name
    return "root"


def always_running(knobs: Dict[str, str]) -> List[str]:
    """DAEMON_LIST, less the daemons that run on only one host of a highly available pair.

    >>> always_running({"DAEMON_LIST": "MASTER, NEGOTIATOR HAD schedd", "MASTER_NEGOTIATOR_CONTROLLER": "HAD"})
    ['condor_master', 'condor_schedd', 'condor_had']
    """
    listed, locked = (re.findall(r"\w+", knobs.get(knob, "").upper()) for knob in ("DAEMON_LIST", "MASTER_HA_LIST"))
    always = [name for name in listed if name not in locked and not knobs.get(f"MASTER_{name}_CONTROLLER")]
    return [daemon for daemon in DAEMONS if _knob_of(daemon) in always]


def collectors(knobs: Dict[str, str]) -> List[str]:
    """
    >>> collectors({"COLLECTOR_HOST": "cm1:9618?sock=collector, cm2.example.org"})
    ['cm1', 'cm2.example.org']
    """
    value = knobs.get("COLLECTOR_HOST") or knobs.get("CONDOR_HOST", "")
    # A trailing comment, or an assignment that a backslash swallowed, must not be sent to a name server.
    named = re.split(r"[,\s]+", re.split(r"#|\s[\w.]+\s*=", value)[0])
    return [re.split("[:?]", name.lstrip("<"))[0] for name in named if name and "[" not in name and "$" not in name]


def _full_name(toolbox: tools.Tools) -> Dict[str, Any]:
    """A tool only warns of some mistakes that stop a daemon before it has opened its log."""
    result = toolbox.run("condor_config_val", "FULL_HOSTNAME")
    found, warning = {"full_hostname": result.checked().strip()}, " ".join(result.stderr.split())
    return dict(found, warning=masking.message(warning)[:200]) if warning else found


def _knobs(toolbox: tools.Tools) -> Dict[str, str]:
    values = toolbox.values(_KNOBS + _PATH_KNOBS)
    keyword = values.get("STARTER_JOB_HOOK_KEYWORD")
    if keyword and re.fullmatch(r"\w+", keyword.text):
        values.update(toolbox.values([f"{keyword.text}_HOOK_PREPARE_JOB"]))
    return {name: value.text[:300] for name, value in values.items()}
