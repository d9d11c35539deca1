"""What an audit asks only of OpenPBS's server."""

import re
import time
from typing import Any, Dict, List

from .._core import files, masking
from .._core.errors import TriageError
from .._core.probes import Probe, Section
from .._core.signatures import Signature
from .._core.tally import tally_text
from .._pbs import amounts, capacity, client, daemons, flow, listing, log_tail, summaries
from .._pbs.jobs import MAX_LISTED_JOBS, Jobs
from .._system import lost_nodes, needs, outcome
from .._system.survey import Survey
from . import datastore, hooks, sched_config
from .locate import Install

_MAX_LISTED, _MAX_SETTINGS = 20, 60
_HOUR, _LAST_BYTES = 3600, 256 << 10
_FAILED = re.compile(r" queue=(\S{1,80}) .* Resource_List\.select=(\S{1,300}) .*Exit_status=[1-9]")


def ask(survey: Survey, tools: Probe, install: Install, section: Section) -> Probe:
    home = install.home
    server = survey.ask_server(section, "server", lambda: summaries.settings(tools.require().server()), tools)
    survey.then(server, section, "scheds", lambda: tools.value().list("sched"))
    queues = survey.then(server, section, "queues", lambda: summaries.queues(tools.value().list("queue", "@default")))
    nodes = survey.then(server, {}, "", lambda: tools.value().nodes())
    survey.then(nodes, section, "nodes", lambda: summaries.nodes(nodes.require()))
    room = survey.then(nodes, section, "capacity", lambda: capacity.of_openpbs(nodes.require(), queues.require()))
    lost_nodes.look_up(survey, room)
    jobs = flow.ask(
        survey,
        section,
        product="openpbs",
        tools=tools,
        server=server,
        queues=queues,
        last=nodes,
        log=(f"{home}/server_logs", daemons.DAILY_LOG),
        accounting=(f"{home}/server_priv/accounting", daemons.DAILY_LOG),
    )
    survey.then(jobs, section, "jobs", lambda: _comments(jobs.require(), survey.signatures("openpbs")))
    survey.then(jobs, section, "requested", lambda: {**_of_failed_jobs(survey, home), **jobs.require().requested})
    survey.then(server, section, "resource_flags", lambda: _resource_flags(tools.value()))
    survey.then(server, section, "reservations", lambda: _reservations(tools.value()))
    survey.probes.start(section, "hooks", lambda: hooks.enabled(f"{home}/server_priv/hooks"))
    survey.probes.start(section, "sched_config", lambda: _sched_config(survey, section, f"{home}/sched_priv"))
    if install.conf.starts("SCHED"):
        account = install.conf.account("pbs_sched") or "root"
        survey.need(section, "sched_config", f"{home}/sched_priv/sched_config", needs.FILE, account)
    if "PBS_DATA_SERVICE_HOST" not in install.conf.values:
        survey.probes.start(section, "datastore", lambda: datastore.describe(survey, section, install))
    return server


def _of_failed_jobs(survey: Survey, home: str) -> Dict[str, outcome.Amounts]:
    """For each queue, what its last failed job asked for. A job on the wrong node leaves the list at once."""
    place, since = (f"{home}/server_priv/accounting", daemons.DAILY_LOG), max(survey.since, int(time.time()) - _HOUR)
    found = (_FAILED.search(line) for _, line in log_tail.newest_lines(place, since, _LAST_BYTES))
    last = {match.group(1): match.group(2) for match in found if match}
    return {queue: amounts.of_select(select)[1] for queue, select in list(last.items())[:_MAX_LISTED]}


def _comments(jobs: Jobs, known: List[Signature]) -> Dict[str, Any]:
    if jobs.is_sample and not jobs.comments:
        raise TriageError(f"the server holds more than {MAX_LISTED_JOBS} jobs, and the oldest have no comment")
    return tally_text(known, "qstat -fw", "".join(jobs.comments))


def _resource_flags(tools: client.Client) -> Dict[str, str]:
    """Of the site's own resources that are whole numbers. With none defined, qmgr fails."""
    listed = listing.of_kind(listing.parse_list(tools.qmgr("list resource").stdout), "resource")
    return {
        name: own.get("flag", "") for name, own in list(listed.items())[:_MAX_SETTINGS] if own.get("type") == "long"
    }


def _reservations(tools: client.Client) -> List[Dict[str, str]]:
    kept = ("Reserve_Owner", "reserve_state", "reserve_start", "reserve_end", "Resource_List.ncpus")
    return [
        dict({key: attributes[key] for key in kept if key in attributes}, name=heading.split()[-1])
        for heading, attributes in listing.parse_blocks(tools.run("pbs_rstat", "-f").checked())[:_MAX_LISTED]
    ]


def _sched_config(survey: Survey, section: Section, folder: str) -> Dict[str, Any]:
    dedicated = re.findall(r"(?m)^[ \t]*(\d[^#\r\n]*)", files.read_optional(f"{folder}/dedicated_time") or "")
    text = files.read_text(f"{folder}/sched_config")
    for resource, program in re.findall(r'(?m)^[ \t]*server_dyn_res:\s*"(\w+)\s+!(/[^\s"]+)', text)[:_MAX_LISTED]:
        survey.need(section, f"server_dyn_res {resource}", program, needs.PROGRAM, "root")
    settings = re.findall(r"(?m)^[ \t]*(\w+)[ \t]*:[ \t]*([^#\r\n]*)", text)
    values: Dict[str, List[str]] = {}
    for name, value in settings[:_MAX_SETTINGS]:
        # A script's arguments may hold a licence server's key.
        words = value.split()[:2] if name == "server_dyn_res" else value.split()
        values.setdefault(name, []).append(masking.message(" ".join(words)))
    status = files.status(f"{folder}/sched_config")
    return {
        "settings": {name: "; ".join(own)[:300] for name, own in values.items()},
        "changed": int(status.st_ctime) if status else 0,
        "resources": re.findall(r"[\w-]+", ",".join(sched_config.values_of(text, "resources"))),
        "dedicated_time": [" ".join(line.split())[:100] for line in dedicated[-_MAX_LISTED:]],
    }
