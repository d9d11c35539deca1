"""HTCondor's cures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ....module_utils._system.controls import MARK
from ....module_utils._system.needs import LOG
from ..._judge.finding import Finding, Fix
from ..._judge.rule import Case, Cure, Offer
from ..._model.cluster import Cluster
from ..._model.flow import Flow
from ..._model.remedies import Remedies, all_ids, owners_of
from ..._model.section import Section
from ..._model.words import some
from ..._model.workload import Job, JobState, Obstacle
from ..._rules.containment import take_out_unfit
from ..._rules.cures import MEANT, names_in, section_of
from . import slips
from .knobs import in_own_file, remove_line
from .pool import Pool, settings_of
from .rules.agreement import fails_jobs_in_a_domain_of_its_own

_CAPS = ("MAX_JOBS_RUNNING", "MAX_JOBS_SUBMITTED", "MAX_JOBS_PER_OWNER", "MAX_JOBS_PER_SUBMISSION")
_DEFAULTS = ("JOB_DEFAULT_REQUESTCPUS", "JOB_DEFAULT_REQUESTMEMORY", "JOB_DEFAULT_REQUESTDISK")
# A knob may name somebody else's folder by mistake, such as /scratch, and that must not be handed to HTCondor.
_OWN_PATHS = {
    "SPOOL": r"/(spool/condor|condor/spool)/?$",
    "EXECUTE": r"/execute/?$",
    "JOB_QUEUE_LOG": r"/job_queue\.log$",
    "SHADOW": r"/condor_shadow$",
    "STARTER": r"/condor_starter$",
}


class HTCondorRemedies(Remedies):
    daemons = ("condor_master", "condor_collector", "condor_negotiator", "condor_schedd", "condor_startd")
    vital_needs = ("EXECUTE", "STARTER", "USER_JOB_WRAPPER")

    def packaged(self, setting: str, need: dict[str, Any]) -> tuple[str, str] | None:
        if need["kind"] == LOG:
            return (need["account"], "0644") if need["path"].endswith("Log") else None
        if setting == "FS_LOCAL_DIR":
            return ("root", "1777") if (need["path"], need["owner"]) == ("/tmp", "root") else None
        if setting not in _OWN_PATHS or not re.search(_OWN_PATHS[setting], need["path"]):
            return None
        return need["account"], "0600" if setting == "JOB_QUEUE_LOG" else "0755"

    def taking_out(self, cluster: Cluster, server: Section, fix: Fix) -> Fix | str:
        """By START, because condor_drain evicts the jobs that run."""
        node = cluster.node(server, fix.args["names"][0])
        if node is None:
            return f"{fix.args['names'][0]} was not audited"
        start = settings_of(node).get("START")
        closed = f'false && isString("{MARK} {fix.args["note"]}")'
        own = in_own_file(fix.name, node, "START", old=start.text if start else None, new=closed, cost=fix.cost)
        return replace(own, stage=fix.stage, waits_for=fix.waits_for, key="START")

    def release(self, jobs: Sequence[Job], obstacle: Obstacle) -> str:
        held = [job for job in jobs if job.state is JobState.HELD and "HoldReasonCode" in job.details]
        if not held:
            return ""
        codes = " || ".join(dict.fromkeys(f"HoldReasonCode == {int(job.details['HoldReasonCode'])}" for job in held))
        owners = ",".join(owners_of(held))
        constraint = f"""-constraint '({codes}) && stringListMember(Owner, "{owners}")'"""
        return f"condor_release {all_ids(held) or constraint}"


def _lift_setting(case: Case, finding: Finding) -> Iterator[Fix | str]:
    condor, knob = section_of(case, finding), finding.kind.partition("/")[2]
    if knob in _CAPS:
        yield remove_line(condor, knob, MEANT)
    elif knob == "NEGOTIATOR_SLOT_CONSTRAINT":
        pool = Pool.of(case.cluster, condor)
        if len(pool.matchmaking["negotiators"]) > 1:
            yield "it divides the slots among several negotiators"
        elif case.cluster.missed or any(member.dead_daemons() for member in pool.members):
            yield "the slots that meet it may be on a host that is down"
        else:
            yield remove_line(condor, knob, f"{MEANT} Jobs may then be matched with every slot.")


def _drop_default(case: Case, finding: Finding) -> Iterator[Fix | str]:
    condor = section_of(case, finding)
    for knob, setting in settings_of(condor).items():
        if knob in _DEFAULTS and setting.evidence in finding.evidence:
            yield remove_line(condor, knob, "Jobs that already wait keep the old request.")


def _drop_bad_number(case: Case, finding: Finding) -> Iterator[Fix | str]:
    """The configuration itself must show the mistake. The log only says that a daemon has died of it."""
    condor = section_of(case, finding)
    for knob, setting in settings_of(condor).items():
        is_word = re.fullmatch(r"(?i)(?!true$|false$)[a-z]\w*", setting.text)
        if knob in _CAPS and is_word and knob in finding.cause:
            yield remove_line(condor, knob, "The limit that was meant is not set.")


def _open_nodes(case: Case, finding: Finding) -> Iterator[Fix | str]:
    """Only where all are closed in this way. One such node is somebody's decision."""
    server = section_of(case, finding)
    nodes = [case.cluster.node(server, name) for name in names_in(finding)]
    closed = [node for node in nodes if node and str(settings_of(node).get("START")).upper() == "START = FALSE"]
    for node in closed if len(closed) == len(nodes) else ():
        yield remove_line(node, "START", f"{MEANT} It also opens nodes that had been closed one by one.")


def _add_negotiator(case: Case, finding: Finding) -> Iterator[Fix | str]:
    condor = section_of(case, finding)
    # Two negotiators in one pool hand out the same slots.
    if case.cluster.missed:
        yield "a host that gave no answer may be the pool's negotiator"
    else:
        listed, cost = condor.need("knobs")["DAEMON_LIST"], "It is wrong if another host is meant to negotiate."
        yield in_own_file("unblock", condor, "DAEMON_LIST", old=listed, new="$(DAEMON_LIST) NEGOTIATOR", cost=cost)


def _restore_role(case: Case, finding: Finding) -> Iterator[Fix | str]:
    """Never a central manager's, since two negotiators in one pool hand out the same slots."""
    condor = section_of(case, finding)
    roles = condor.need("policy").get("DAEMON_LIST", {}).get("overrules", [])
    if roles and set(roles) <= {"execute", "submit"}:
        cost = f"Somebody may have done that on purpose. The daemons of the host's role, {some(roles)}, start at once."
        yield remove_line(condor, "DAEMON_LIST", cost)
    else:
        yield "nothing shows which daemons this host should run"


def _free_the_disk(case: Case, finding: Finding) -> Iterator[Fix | str]:
    """A reserve that only exceeds what is free is doing its work."""
    server = section_of(case, finding)
    for node in filter(None, (case.cluster.node(server, name) for name in names_in(finding))):
        reserve, disk = settings_of(node).get("RESERVED_DISK"), node.get("spool", {})
        is_execute = disk and disk["path"] == node.get("knobs", {}).get("EXECUTE")
        if reserve and is_execute and (reserve.number or 0) * (1 << 20) > disk["size"] > 0:
            cost = "It counts megabytes, and is more than the whole disk. The reserve that was meant is not set."
            yield remove_line(node, "RESERVED_DISK", cost)


def _take_out_foreign_node(case: Case, finding: Finding) -> Iterator[Fix | str]:
    """Joining the domain would let the schedds run jobs there as real users, which only the site can allow."""
    node = section_of(case, finding)
    flow = Flow.of(case.cluster, node)
    if fails_jobs_in_a_domain_of_its_own(case, node):
        serving = [one.name for one in flow.nodes or () if one.takes_jobs]
        own = [name for name in serving if case.cluster.node(flow.server, name) is node]
        yield from take_out_unfit(case, flow.server, own)


def _unblock(finding: str, offer: Offer) -> Cure:
    return Cure(name="unblock", finding=finding, offer=offer, scheduler="htcondor")


CURES = (
    _unblock("nothing-can-run:setting", _lift_setting),
    _unblock("nothing-can-run:setting", slips.respell_requirement),
    _unblock("nothing-can-run:all-nodes-closed", _open_nodes),
    _unblock("nothing-can-run:no-negotiator", _add_negotiator),
    _unblock("jobs-stalled:default-too-large", _drop_default),
    _unblock("jobs-stalled:start-refuses", slips.respell_start),
    _unblock("config-invalid:message/condor-config-value", _drop_bad_number),
    _unblock("config-invalid:fatal-line", slips.add_equals_sign),
    _unblock("config-invalid:message/condor-config", slips.add_equals_sign),
    _unblock("host-name-resolution:unknown/server-name", slips.point_back),
    _unblock("cluster-server-disagreement:port", slips.correct_port),
    _unblock("daemon-down:master-alone", _restore_role),
    _unblock("node-down:ailing", _free_the_disk),
    Cure(
        name="take-out",
        finding="cluster-server-disagreement:domain/UID_DOMAIN",
        offer=_take_out_foreign_node,
        scheduler="htcondor",
    ),
)
