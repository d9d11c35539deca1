"""What an audit asks only of the qmaster."""

import re
from typing import Any, Dict, List, Tuple

from .._core import files
from .._core.probes import Probe, Section
from .._system import activity, daemon_needs, groups, lost_nodes, needs, site_scripts
from .._system.processes import Process
from .._system.survey import Survey
from . import capacity, cell, endings, history, own_requests, policy, queues, site_programs, submissions, users
from .client import Client
from .cycles import Cycles
from .jobs import Jobs

_SLOW_CYCLE_SECONDS = 0.5
# What a host lacks without each.
_SUPPLIES = {
    "load_sensor": "the values that it reports",
    **dict.fromkeys(("prolog", "epilog", "starter_method", "shepherd_cmd"), "a step of its jobs"),
    "terminate_method": "a way to delete its jobs",
}
_MOST_PROGRAMS, _MOST_OVERRIDES = 20, 50
_LOOKUP_SECONDS = 3


def ask(survey: Survey, tools: Probe, section: Section, common: str, spool: str, qmasters: List[Process]) -> None:
    server = survey.ask_server(section, "server", lambda: tools.require().settings("-ssconf"), tools)
    settings = survey.then(server, section, "global", lambda: tools.value().settings("-sconf"))
    hosts = survey.then(server, section, "hosts", lambda: _hosts(tools.value()))
    survey.then(hosts, {}, "", lambda: _need_clients(survey, section, settings.require(), hosts.value()))
    survey.then(server, section, "scheduler_thread", lambda: bool(tools.value().names("-sss")))
    rules = survey.then(server, section, "policy", lambda: policy.read(tools.value(), common))
    survey.then(rules, {}, "", lambda: _need_client_verifiers(survey, section, tools.value(), rules.value()))
    known = survey.then(settings, section, "users", lambda: users.sample(tools.value(), settings.value()))
    survey.then(settings, {}, "", lambda: _need_verifier(survey, section, settings.value().get("jsv_url", "")))
    survey.then(settings, {}, "", lambda: _ask_for_job_groups(survey, section, settings.value().get("gid_range", "")))
    instances = survey.then(server, {}, "", lambda: queues.listing(tools.value()))
    survey.then(instances, section, "queues", lambda: queues.parse_instances(instances.value()))
    room = survey.then(instances, section, "capacity", lambda: capacity.summarise(capacity.parse(instances.value())))
    lost_nodes.look_up(survey, room)
    survey.then(instances, {}, "", lambda: _ask_for_unplaced(survey, section, tools.value(), rules, instances.value()))
    jobs = survey.then(server, {}, "", lambda: Jobs(tools.value()))
    survey.then(jobs, section, "workload", lambda: jobs.value().workload())
    survey.then(jobs, section, "jobs", lambda: jobs.value().messages(survey.signatures("gridengine")))
    sent = survey.then(jobs, section, "submissions", lambda: _submissions(common, spool, jobs.value(), survey.since))
    survey.then(sent, {}, "", lambda: _ask_for_own_requests(survey, section, sent.value()["refusals"], known))
    aliases = f"{common}/sge_aliases"
    survey.probes.start(section, "path_aliases", lambda: cell.bad_path_alias(files.read_optional(aliases) or ""))
    survey.probes.start(section, "kills", lambda: endings.kills(common, spool, survey.since))
    survey.then(rules, {}, "", lambda: _need_programs(survey, section, settings.require(), rules.value()["queues"]))

    def watch_verifier() -> None:
        script = site_programs.path_in(settings.require().get("jsv_url", ""))
        if script and spool:
            queued = jobs.value().numbers()
            survey.probes.start(section, "verifier", lambda: endings.verifier(common, spool, script, qmasters, queued))

    survey.then(jobs, {}, "", watch_verifier)


def _ask_for_job_groups(survey: Survey, section: Section, gid_range: str) -> None:
    gids = users.first_gids(gid_range)
    survey.probes.start(section, "groups_in_gid_range", lambda: groups.with_members(gids), _LOOKUP_SECONDS)


def _submissions(common: str, spool: str, jobs: Jobs, since: int) -> Dict[str, Any]:
    log = history.tail(f"{spool}/messages") if spool else []
    return submissions.summarise(history.accounting(common), log, jobs.newest_by_owner(), since)


def _ask_for_own_requests(survey: Survey, section: Section, refusals: List[Dict[str, Any]], known: Probe) -> None:
    if refusals:
        names = known.value({})
        survey.probes.start(
            section, "own_requests", lambda: own_requests.inspect(refusals, names), survey.stall_seconds
        )


def _need_clients(survey: Survey, section: Section, cluster: Dict[str, str], hosts: Dict[str, Any]) -> None:
    """qrsh and qlogin run these, so they need to be here only if this is a submit host."""
    own = {one["name"] for one in hosts["overrides"] if any(map(survey.site.is_self, one["nodes"]))}
    for key in ("rsh_command", "rlogin_command", "qlogin_command"):
        path = site_programs.path_in(cluster.get(key, ""))
        if path and key not in own and any(map(survey.site.is_self, hosts["submitting"])):
            daemon_needs.optional_program(survey, section, key, path, "a way to start interactive jobs")


def _need_programs(survey: Survey, section: Section, cluster: Dict[str, str], own: Dict[str, Dict[str, str]]) -> None:
    """Nodes run them. One that is here too is most likely the same file, and one that is not here proves nothing."""
    named = {
        site_programs.path_in(settings.get(key, "")): key for settings in (cluster, *own.values()) for key in _SUPPLIES
    }
    taken: List[str] = []
    for path, key in [item for item in named.items() if item[0] and files.exists(item[0])][:_MOST_PROGRAMS]:
        taken.append(key)
        setting = key if taken.count(key) == 1 else f"{key}/{taken.count(key)}"
        daemon_needs.optional_program(survey, section, setting, path, _SUPPLIES[key])
    mailer = site_programs.path_in(cluster.get("mailer", ""))
    if mailer:
        daemon_needs.optional_program(survey, section, "mailer", mailer, "mail about jobs", is_minor=True)


def _ask_for_unplaced(survey: Survey, section: Section, client: Client, rules: Probe, instances: str) -> None:
    if not queues.parse_instances(instances)["count"]:
        survey.then(rules, section, "unplaced", lambda: policy.unplaced(client, rules.value()["queues"]))


def _need_verifier(survey: Survey, section: Section, url: str) -> None:
    match = re.fullmatch(r"(?:script:)?(?:([\w.-]+)@)?(/[^$\s]+)", url)
    if match:
        survey.need(section, "jsv_url", match.group(2), needs.PROGRAM, match.group(1) or "root")


def _need_client_verifiers(survey: Survey, section: Section, client: Client, rules: Dict[str, Any]) -> None:
    """qsub runs them, so they need to be here only if this is a submit host."""
    paths = [re.sub("^script:", "", value) for option, value in rules["default_request"] if option == "-jsv"]
    if paths and any(map(survey.site.is_self, client.names("-ss"))):
        for path in paths:
            if path.startswith("/") and "$" not in path:
                survey.need(section, "the -jsv script of sge_request", path, needs.PROGRAM)
        scripts = dict.fromkeys(paths, "-jsv script")
        survey.probes.start(
            section, "submit_scripts", lambda: site_scripts.of_submissions(scripts, may_stay=True), survey.stall_seconds
        )


def _hosts(client: Client) -> Dict[str, Any]:
    executing, submitting = client.names("-sel"), client.names("-ss")
    settings = client.host_settings()
    spools = {name: own["execd_spool_dir"] for name, own in settings.items() if "execd_spool_dir" in own}
    sensors = {own["load_sensor"][:300] for own in settings.values() if own.get("load_sensor", "").startswith("/")}
    return {
        "names": sorted({*executing, *client.names("-sh"), *submitting}),
        "executing": len(executing),
        "submitting": submitting,
        "spools": spools,
        "sensors": sorted(sensors)[:_MOST_PROGRAMS],
        "overrides": _overrides(settings),
    }


def _overrides(settings: Dict[str, Dict[str, str]]) -> List[Dict[str, Any]]:
    """The settings that hosts have of their own, each once. The rarest come first."""
    alike: Dict[Tuple[str, str], List[str]] = {}
    for host, own in settings.items():
        for name, value in own.items():
            alike.setdefault((name, value[:300]), []).append(host)
    rarest = sorted(alike.items(), key=lambda item: len(item[1]))[:_MOST_OVERRIDES]
    return [{"name": name, "value": value, "nodes": nodes[:_MOST_OVERRIDES]} for (name, value), nodes in rarest]


def watch(survey: Survey, logs: List[Tuple[str, str]], qmasters: List[Process], section: Section) -> None:
    """Its log, and what it is busy with where the log shows slow cycles or none."""
    log = survey.scan_logs(section, logs, "gridengine", [Cycles(survey.since)]) if logs else None
    if log and qmasters and _slow_or_unprofiled(log, survey):
        survey.probes.start(section, "activity", lambda: activity.sample(qmasters[0].pid))


def _slow_or_unprofiled(log: Probe, survey: Survey) -> bool:
    cycles = log.value({}).get("cycles")
    return survey.probes.remaining() > 2 and (
        not cycles or any(cycle["wall"] >= _SLOW_CYCLE_SECONDS for cycle in cycles[:3])
    )
