"""Grid Engine's cures."""

import stat
from collections.abc import Iterator, Sequence
from typing import Any

from ....module_utils._system.controls import CLEARED, DISABLED, ENABLED, QUEUE, RESUMED, SCHEDULING
from ....module_utils._system.hosts_file import short
from ..._judge.finding import INFO, Finding, Fix
from ..._judge.rule import Case, Cure, Offer
from ..._model.cluster import Cluster
from ..._model.flow import Flow
from ..._model.remedies import Remedies, all_ids, owners_of
from ..._model.section import Section
from ..._model.words import some
from ..._model.workload import Job, JobState, Obstacle
from ..._rules.cures import MEANT, may_hand_over, permissions_fix, section_of, state_fix
from ..._rules.names import stale_server_entry
from . import defaults, hosts, unblocking
from .policy import Policy
from .rules.launch import failures_of, suspects


class GridEngineRemedies(Remedies):
    daemons = ("sge_qmaster", "sge_execd")

    def why_not_start(self, section: Section, daemon: str) -> str:
        shadows = set(map(short, section.data.get("shadow_masters", ()))) - {short(section.host.hostname)}
        return "a shadow master may be taking over" if shadows and daemon == "sge_qmaster" else ""

    def why_not_beside_others(self, cluster: Cluster, section: Section, daemon: str) -> str:
        """In a shared cell, a wrong act_qmaster makes the host that it names look like a master that has died."""
        for other in cluster.sections("gridengine", "server") if daemon == "sge_qmaster" else ():
            names_this_host = list(map(short, other.servers)) == [short(section.host.hostname)]
            is_another = short(other.host.hostname) != short(section.host.hostname)
            if is_another and names_this_host and other.data["daemons"].get(daemon):
                return f"sge_qmaster already runs on {other.host.name}"
        return ""

    vital_needs = ("sge_shepherd",)

    def packaged(self, setting: str, need: dict[str, Any]) -> tuple[str, str] | None:
        if not need["account"]:
            return None
        if setting == "sge_shepherd":
            return "root", "0755"
        is_own = need["is_folder"] and may_hand_over(need["path"], r"sge|gridengine|qmaster|execd|/(?:ge|uge|ocs)\b")
        return (need["account"], "0755") if is_own else None

    def release(self, jobs: Sequence[Job], obstacle: Obstacle) -> str:
        in_error = [job for job in jobs if job.state is JobState.ERROR]
        if not in_error:
            return ""
        listed = f"$(qstat -s p -u {','.join(owners_of(in_error))} | awk '$5 ~ /^E/ {{print $1}}')"
        return f"qmod -cj {all_ids(in_error) or listed}"


def _start_thread(case: Case, finding: Finding) -> Iterator[Fix]:
    sge = section_of(case, finding)
    yield state_fix(
        "switch-on", sge, setting="scheduler thread", old=DISABLED, cost=MEANT, object=SCHEDULING, state=ENABLED
    )


def _queues_wholly(policy: Policy, letter: str) -> list[str]:
    """One instance in that state is how an administrator takes a node out of service, so it is left alone."""
    names = dict.fromkeys(one.queue for one in policy.instances)
    return [name for name in names if all(letter in one.state for one in policy.instances if one.queue == name)]


def _queue_fix(name: str, sge: Section, queues: list[str], *, old: str, state: str, cost: str) -> Fix:
    setting = f"{'error' if state == CLEARED else 'suspension' if state == RESUMED else 'state'} of {some(queues)}"
    return state_fix(name, sge, setting=setting, old=old, cost=cost, object=QUEUE, names=queues, state=state)


def _enable(case: Case, finding: Finding) -> Iterator[Fix]:
    sge = section_of(case, finding)
    policy = Policy(sge)
    by_calendar = _queues_wholly(policy, "D")
    waited_for = {name.partition("@")[0] for job in sge.jobs() for name in job.details.get("queues", ())}
    is_all_closed = all(one.state for one in policy.instances)
    cost = f"{MEANT} It also opens nodes that had been disabled one by one."
    for queue in _queues_wholly(policy, "d"):
        if queue not in by_calendar and finding.severity != INFO and (is_all_closed or queue in waited_for):
            yield _queue_fix("switch-on", sge, [queue], old=DISABLED, state=ENABLED, cost=cost)


def _resume(case: Case, finding: Finding) -> Iterator[Fix | str]:
    sge = section_of(case, finding)
    policy = Policy(sge)
    for queue in _queues_wholly(policy, "s"):
        if any(one.used for one in policy.instances if one.queue == queue):
            yield f"{queue} holds suspended jobs, which would continue too"
        else:
            cost = f"{MEANT} A rollback does not suspend it again."
            yield _queue_fix("resume", sge, [queue], old="suspended", state=RESUMED, cost=cost)


def _clear(case: Case, finding: Finding) -> Iterator[Fix | str]:
    sge = section_of(case, finding)
    policy = Policy(sge)
    steps = {short(one.node): suspects(sge, one) for one in failures_of(sge, Flow.of(case.cluster, sge), policy)}
    clearable, reasons = [], []
    for queue in (queue for queue in sge.queues().records if "E" in queue.shown_state):
        if "u" in queue.shown_state or not case.cluster.node(sge, queue.node):
            reasons.append(f"{queue.node} was not audited, or the qmaster does not hear from it")
        elif steps.get(queue.node):
            reasons.append(f"nothing shows that {steps[queue.node][0]} works again")
        else:
            clearable.append(queue.name)
    yield from dict.fromkeys(reasons[:3])
    if clearable:
        cost = "If the cause is one that the audit cannot see, one more job fails. A rollback cannot undo it."
        yield _queue_fix("clear", sge, clearable, old="in error", state=CLEARED, cost=cost)


def _open_to_users(case: Case, finding: Finding) -> Iterator[Fix | str]:
    sge, name = section_of(case, finding), finding.kind.partition("/")[2]
    if name not in ("bootstrap", "act_qmaster"):
        return
    need, server = sge.data["needs"][name]["value"], sge.upstream(case.cluster) or sge
    admin = server.data.get("needs", {}).get("qmaster_spool_dir", {}).get("value", {}).get("account")
    if name == "bootstrap" and server.get("spooling", {}).get("method") not in ("classic", "berkeleydb"):
        yield "with this spooling method, bootstrap may hold a database's password"
    elif need["owner"] not in ("root", admin) or int(need["mode"], 8) & (stat.S_IWGRP | stat.S_IWOTH):
        yield f"others than Grid Engine's admin user could have changed {name}"
    else:
        yield permissions_fix(sge, need["path"], now=(need["owner"], need["mode"]), packaged=(need["owner"], "0644"))


def _is_about_the_past(cause: Finding) -> bool:
    """These last until a job has run there, which the error state itself prevents."""
    return cause.rule == "job-launch-failure"


def _cure(name: str, finding: str, offer: Offer, **more: Any) -> Cure:
    return Cure(name=name, finding=finding, offer=offer, scheduler="gridengine", **more)


CURES = (
    _cure("switch-on", "scheduling-disabled:thread-stopped", _start_thread),
    _cure("switch-on", "queue-disabled:closed", _enable),
    _cure("resume", "jobs-stalled:closed/suspended", _resume),
    _cure("clear", "queue-error-state:error", _clear, disregards=_is_about_the_past),
    _cure("unblock", "nothing-can-run:refuses/enforce_project", unblocking.allow_no_project),
    _cure("unblock", "nothing-can-run:quota", unblocking.disable_quota),
    _cure("unblock", "nothing-can-run:default", unblocking.drop_default),
    _cure("unblock", "nothing-can-run:all-nodes-closed", unblocking.give_slots),
    _cure("unblock", "nothing-can-run:all-nodes-closed", hosts.give_hosts_slots),
    _cure("unblock", "nothing-can-run:no-nodes", hosts.fill_hostlist),
    _cure("unblock", "nothing-can-run:default-request", defaults.correct_unknown_names),
    _cure("unblock", "job-request-unsatisfiable:resource-setting", defaults.drop_time_above_the_queue),
    _cure("unblock", "cluster-server-disagreement:act-qmaster", hosts.name_the_master),
    _cure("permissions", "job-needs-unmet:permission", _open_to_users),
    _cure("take-out", "job-io-path-error:site-path", hosts.take_out_node_without_homes),
    _cure("unblock", "jobs-stalled:queue-type", unblocking.take_batch_jobs),
    _cure("unblock", "jobs-stalled:parallel-environment", unblocking.open_parallel_environment),
    _cure("add-host", "submit-host-not-trusted:message", unblocking.add_submit_hosts),
    _cure("add-host", "nothing-can-run:refuses/hosts", unblocking.let_the_qmaster_submit),
    stale_server_entry("gridengine"),
)
