"""What an audit asks of an OpenPBS host."""

import re
from typing import Any, Dict

from .._core import files, signatures
from .._core.errors import TriageError
from .._core.probes import Probe, Section, answered
from .._pbs import client, daemons, mom_config, summaries
from .._system.survey import Survey
from .deletions import Deletions
from .locate import DAEMONS, Install
from .signatures import SIGNATURES

# Listing more jobs in full would itself stall the server.
MAX_LISTED_JOBS = 20000
_KEPT_OF_A_JOB = re.compile(rb"(?m)^(?:Job Id: |    (?:job_state|comment) = ).*\n")
_WAITING_JOB = re.compile(r"Job Id: (\S+)\n +job_state = [QHW]\n +comment = (.*)")


def collect(survey: Survey, install: Install, section: Section) -> None:
    home, conf = install.home, install.conf
    running = {name: daemons.running(survey.site.processes, name, home) for name in DAEMONS}
    parts = {name: name[len("pbs_") :] for name in DAEMONS}
    here = [name for name, part in parts.items() if running[name] or conf.starts(part.upper())]
    standby = len(conf.servers()) > 1 and survey.site.is_self(conf.servers()[1])
    places = {
        name: (f"{home}/{parts[name]}_logs", daemons.DAILY_LOG) for name in here if not standby or name == "pbs_mom"
    }
    written = survey.last_written(section, places)
    # Nodes often get a copy of the server's pbs.conf, and their clients would all reach the real server.
    answers_here = bool(running["pbs_server"]) or not conf.servers() or survey.site.is_self(conf.servers()[0])
    serves = "pbs_server" in places and (answers_here or bool(written["pbs_server"]))
    section.update(home=home, roles=["server"] * serves + ["standby"] * standby + ["node"] * ("pbs_mom" in here))
    section["conf"] = answered(describe_conf(install), install.conf_path)
    survey.name_servers(section, conf.servers())
    survey.daemons(section, running, written)
    if places:
        survey.scan_logs(section, list(places.values()), SIGNATURES, [Deletions(survey.since)])
        survey.measure_spool(section, home)
    if "pbs_mom" in here:
        survey.probes.start(
            section, "mom_config", lambda: mom_config.summary(files.read_text(f"{home}/mom_priv/config"))
        )
    tools = survey.probes.start(
        {}, "", lambda: client.find("openpbs", install.folders, install.env()), survey.stall_seconds
    )
    if serves and answers_here:
        section["version"] = _ask_server(survey, tools, section).value({}).get("pbs_version")
    section["version"] = section.get("version") or (tools.value() and tools.value().version)


def describe_conf(install: Install) -> Dict[str, Any]:
    conf = install.conf
    return {"ignored": conf.ignored, "missing": conf.missing(), "leaf_name": conf.values.get("PBS_LEAF_NAME")}


def _ask_server(survey: Survey, tools: Probe, section: Section) -> Probe:
    server = survey.ask_server(section, "server", lambda: summaries.settings(tools.require().server()), tools)
    survey.then(server, section, "scheds", lambda: tools.value().list("sched"))
    survey.then(server, section, "queues", lambda: summaries.queues(tools.value().list("queue", "@default")))
    survey.then(server, section, "nodes", lambda: summaries.nodes(tools.value().nodes()))
    survey.then(server, section, "jobs", lambda: _waiting_jobs(tools.value(), server.require()))
    return server


def _waiting_jobs(tools: client.Client, server: Dict[str, str]) -> Dict[str, Any]:
    counts = [summaries.jobs_in_state(server, state) for state in ("Queued", "Held", "Waiting", "Running")]
    if sum(counts) > MAX_LISTED_JOBS:
        raise TriageError(f"the server holds {sum(counts)} jobs; their comments are read only up to {MAX_LISTED_JOBS}")
    # Filtered as it arrives: the rest holds each job's environment.
    listed = tools.run("qstat", "-fw", keep=_keep_reasons).checked() if any(counts[:3]) else ""
    reasons = "".join(f"{job}: {comment}\n" for job, comment in _WAITING_JOB.findall(listed))
    return signatures.tally_text(SIGNATURES, "qstat -fw", reasons)


def _keep_reasons(lines: bytes) -> bytes:
    return b"".join(_KEPT_OF_A_JOB.findall(lines))
