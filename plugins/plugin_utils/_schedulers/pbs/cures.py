"""The cures of Torque and OpenPBS."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ....module_utils._system.hosts_file import short
from ..._judge.finding import INFO, OPT_IN, SETTINGS, STATES, Finding, Fix
from ..._judge.rule import Case, Cure
from ..._model.flow import Flow
from ..._model.records import Node
from ..._model.remedies import Remedies, all_ids, owners_of
from ..._model.section import Section
from ..._model.workload import Job, JobState, Obstacle
from ..._rules.cures import (
    MEANT,
    TRUSTS_HOST,
    full_name,
    hosts_named_in,
    is_named,
    permissions_fix,
    section_of,
    why_not_trusted,
)
from ..moab.cures import harmless_restart
from ..moab.obstacles import drivers_of
from .adapter import is_true
from .limits import Scope
from .restarts import with_restart
from .rules.entrance import barriers, servers_on

# Other defaults steer jobs to certain nodes, and without them jobs would land on the wrong ones.
_SIZES = ("mem", "pmem", "ncpus")
_PACKAGED = {**dict.fromkeys(("the MoM's spool", "/tmp", "/var/tmp"), ("root", "1777")), "pbs.conf": ("root", "0644")}
_SAME_MEMORY = 0.95
# A limit that holds nothing but the zero, so that no other limit is lost with it.
_ONLY_ZERO = re.compile(r'"?(0|\[[ugpo]:PBS_(GENERIC|ALL)=0\])"?')


class PbsRemedies(Remedies):
    vital_needs = ("prologue", "home-not-mounted", "the MoM's spool", "the MoM's folder for jobs")

    def why_not_start(self, section: Section, daemon: str) -> str:
        is_paired = len(section.servers) > 1 and daemon not in ("pbs_mom", "trqauthd")
        return "the server is one of a pair, and the other may be serving" if is_paired else ""

    def packaged(self, setting: str, need: dict[str, Any]) -> tuple[str, str] | None:
        return _PACKAGED.get(need["path"] if setting == "PBS_TMPDIR" else setting)

    def release(self, jobs: Sequence[Job], obstacle: Obstacle) -> str:
        """The server itself holds a job that has failed to start too often."""
        held = [job for job in jobs if job.state is JobState.HELD and job.details.get("Hold_Types") == "s"]
        failed = [job for job in held if "too many failed attempts" in " ".join(job.reasons)]
        if not failed:
            return ""
        listed = f"$(qselect -h s -u {','.join(owners_of(failed))})"
        return f"qrls -h s {all_ids(failed) or listed}"


class TorqueRemedies(PbsRemedies):
    daemons = ("trqauthd", "pbs_server", "pbs_sched", "pbs_mom")
    cost_of_starting = (
        "A server that starts counts its nodes as down until they report, which can take a minute. Maui may defer "
        "waiting jobs meanwhile, for an hour unless you run releasehold."
    )

    def why_not_start(self, section: Section, daemon: str) -> str:
        if daemon == "pbs_server" and section.get("serverdb", {}).get("bytes") == 0:
            return "serverdb is empty, and must be restored first"
        return super().why_not_start(section, daemon)


class OpenPbsRemedies(PbsRemedies):
    daemons = ("pbs_comm", "pbs_mom", "pbs_sched", "pbs_server")
    cost_of_starting = "A server that starts may have forgotten which nodes were offline."


def _qmgr_fix(name: str, pbs: Section, scope: str, attribute: str, *, old: Any, new: Any, cost: str) -> Fix:
    """`scope` is "server" or "queue NAME"."""
    kind, _, queue = scope.partition(" ")
    args = {"product": pbs.name, "object": kind, "attributes": {attribute: new}} | ({"name": queue} if queue else {})
    return Fix(
        name=name,
        safety=OPT_IN,
        host=pbs.host.name,
        module="pbs_qmgr",
        args=args,
        setting=f"{scope} {attribute}",
        old=old,
        new=new,
        cost=cost,
        key=f"{name} {pbs.name} {scope}",
        sets={f"{pbs.product}'s {scope} {attribute}": new},
        stage=STATES if name == "switch-on" else SETTINGS,
    )


def _schedule(case: Case, finding: Finding) -> Iterator[Fix]:
    pbs = section_of(case, finding)
    old = pbs.need("server").get("scheduling")
    yield _qmgr_fix("switch-on", pbs, "server", "scheduling", old=old, new="True", cost=MEANT)


def _open_queues(case: Case, finding: Finding) -> Iterator[Fix]:
    """Only where it hurts. Sites keep old queues closed."""
    pbs = section_of(case, finding)
    listing = pbs.queues()
    for queue in listing.records:
        is_needed = queue.is_default or listing.total == 1
        closed = {
            "enabled": is_needed and not queue.accepts_jobs,
            "started": (is_needed or queue.waiting) and not queue.starts_jobs,
        }
        for attribute in filter(closed.get, closed):
            yield _qmgr_fix("switch-on", pbs, f"queue {queue.name}", attribute, old="False", new="True", cost=MEANT)


def _name_default_queue(case: Case, finding: Finding) -> Iterator[Fix | str]:
    pbs = section_of(case, finding)
    queues = [queue.name for queue in pbs.queues().records]
    if len(queues) == 1 and not is_true(pbs.need("queues")[queues[0]].get("from_route_only")):
        old, cost = pbs.need("server").get("default_queue"), "Jobs that name no queue then go to the only one."
        yield _qmgr_fix("unblock", pbs, "server", "default_queue", old=old, new=queues[0], cost=cost)
    elif finding.severity != INFO:
        yield "it is the site's choice which queue is the default"


def _barriers_behind(case: Case, finding: Finding) -> Iterator[tuple[Section, Scope, str]]:
    """Each barrier has a finding of its own."""
    (pbs,) = (one for one in servers_on(case) if one.name == finding.scheduler)
    return ((pbs, one.scope, one.attribute) for one in barriers(case, pbs) if one.cause == finding.cause)


def _lift_zero_limits(case: Case, finding: Finding) -> Iterator[Fix | str]:
    for pbs, scope, attribute in _barriers_behind(case, finding):
        old, cost = scope.settings[attribute], f"{MEANT} There is then no such limit."
        if _ONLY_ZERO.fullmatch(old):
            yield _qmgr_fix("unblock", pbs, scope.name, attribute, old=old, new=None, cost=cost)
        else:
            yield f"{attribute} holds other limits too"


def _without_default(pbs: Section, scope: Scope, attribute: str) -> Fix:
    cost = "Jobs then get no such default, so set one that fits. Those that already wait keep the old one."
    return _qmgr_fix("unblock", pbs, scope.name, attribute, old=scope.settings[attribute], new=None, cost=cost)


def _drop_default(case: Case, finding: Finding) -> Iterator[Fix | str]:
    for pbs, scope, attribute in _barriers_behind(case, finding):
        resource = attribute.partition(".")[2]
        if resource in _SIZES:
            yield _without_default(pbs, scope, attribute)
        elif resource == "neednodes" and _has_no_wrong_node(pbs):
            yield from _with_new_scheduler(case, pbs, _without_default(pbs, scope, attribute))
        else:
            yield f"without {attribute}, jobs could land on nodes that are not meant for them"


def _with_new_scheduler(case: Case, pbs: Section, fix: Fix) -> Iterator[Fix | str]:
    """Maui gives the property to every new job for as long as it runs."""
    drivers = drivers_of(case.cluster, pbs)
    if not drivers:
        yield fix
    elif len(drivers) == 1 and harmless_restart(drivers[0]):
        yield from with_restart([fix], drivers[0], "maui")
    else:
        yield f"it needs a restart of {drivers[0].product}, which can be made only by hand here"


def _are_alike(nodes: Sequence[Node]) -> bool:
    """Nodes of one kind report slightly different sizes of memory."""
    memory = [size for node in nodes if isinstance(size := node.offers.get("mem"), int | float)]
    kinds = {(node.cores, node.offers.get("gpus"), node.offers.get("properties")) for node in nodes}
    return len(kinds) == 1 and min(memory, default=0) >= _SAME_MEMORY * max(memory, default=0)


def _has_no_wrong_node(pbs: Section) -> bool:
    """With one queue and one kind of node, a property can only have been meant for all of them."""
    nodes = pbs.nodes().records
    is_server_a_node = any(short(node.name) == short(pbs.host.hostname) for node in nodes)
    return len(pbs.need("queues")) == 1 and _are_alike(nodes) and not is_server_a_node


def _drop_tiny_default(case: Case, finding: Finding) -> Iterator[Fix | str]:
    """Some sites set a tiny default on purpose, so that everybody must ask for memory. Their jobs then run."""
    (pbs,) = (one for one in servers_on(case) if one.name == finding.scheduler)
    flow, shown = Flow.of(case.cluster, pbs), {item["text"] for item in finding.evidence}
    scopes = pbs.scopes(pbs.need("server").get("default_queue", ""))
    tiny = [(scope, name) for scope in scopes for name in scope.settings if scope.shown(name) in shown]
    failures = flow.failures(pbs)
    users = {user for one in failures for user in one.users}
    if any(not name.startswith("resources_default.") for _, name in tiny):
        yield "it is a limit, and the right one is the site's choice"
    elif len(users) < 2 or flow.is_moving(min(one.first for one in failures)):
        yield "nothing shows that it ends everybody's jobs, and it may be there to make users ask for memory"
    else:
        yield from (_without_default(pbs, scope, name) for scope, name in tiny)


def _take_unrouted_jobs(case: Case, finding: Finding) -> Iterator[Fix | str]:
    for pbs, scope, attribute in _barriers_behind(case, finding):
        if len(pbs.need("queues")) > 1:
            yield "another queue may be meant as the default, or to route jobs into this one"
        else:
            cost = "Users can then submit to the only queue. It is wrong if its jobs must come from another server."
            yield _qmgr_fix("unblock", pbs, scope.name, attribute, old=scope.settings[attribute], new=None, cost=cost)


def _route_to_the_only_queue(case: Case, finding: Finding) -> Iterator[Fix | str]:
    for pbs, scope, attribute in _barriers_behind(case, finding):
        queues, old = pbs.need("queues"), scope.settings.get(attribute)
        executing = [name for name, own in queues.items() if own.get("queue_type", "").lower() != "route"]
        if set((old or "").split(",")) & set(queues):
            yield "its destination exists, and somebody has disabled it"
        elif len(executing) == 1 and is_true(queues[executing[0]].get("enabled")):
            cost = "Jobs are then routed to the only queue that runs any."
            yield _qmgr_fix("unblock", pbs, scope.name, attribute, old=old, new=executing[0], cost=cost)
        else:
            yield "it is the site's choice where jobs are routed"


def _host_fix(server: Section, args: dict[str, Any], setting: str, cost: str) -> Fix:
    return Fix(
        name="add-host",
        safety=OPT_IN,
        host=server.host.name,
        module="pbs_qmgr",
        args={"product": server.name, **args},
        setting=setting,
        old=None,
        new="present",
        cost=cost,
        sets={f"{server.product}'s {setting}": "present"},
    )


def _add_submit_hosts(case: Case, finding: Finding) -> Iterator[Fix | str]:
    pbs = section_of(case, finding)
    for member in hosts_named_in(case, finding):
        if isinstance(member, str):
            yield member
        elif not any(is_named(member, name) for name in pbs.need("server").get("submit_hosts", "").split(",")):
            name = full_name(member)
            args = {"object": "server", "add": {"submit_hosts": [name]}}
            yield _host_fix(pbs, args, f"submit host {name}", TRUSTS_HOST)


def _name_among(peers: Sequence[Node], mom: Section) -> str:
    """In the form that the other nodes have."""
    return full_name(mom) if any("." in peer.name for peer in peers) else short(mom.host.hostname)


def _add_torque_node(case: Case, finding: Finding) -> Iterator[Fix | str]:
    """Torque does not ask a MoM for its size, so the node must be like all the others."""
    mom = section_of(case, finding)
    server = case.cluster.server_of(mom)
    if server is None:
        return
    peers, cpus = server.nodes().records, case.host.system.data.get("cpus")
    audited = filter(None, (case.cluster.node(server, peer.name) for peer in peers))
    is_plain = _are_alike(peers) and not (peers[0].offers.get("gpus") or peers[0].offers.get("properties"))
    if mom is server or "mom_servers" in mom.data:
        yield "this MoM may be meant to take no jobs from this server"
    elif server.get("nodes_file", {}).get("count"):
        yield "the server would write server_priv/nodes anew, without the lines that it has not loaded"
    elif not is_plain or not cpus or {one.host.system.data.get("cpus") for one in audited} != {cpus}:
        yield "the other nodes do not show which np, GPUs and properties this one should have"
    else:
        name = _name_among(peers, mom)
        args = {"object": "node", "name": name, "state": "present", "attributes": {"np": peers[0].cores}}
        cost = (
            f"Somebody may have removed it on purpose. It gets np = {peers[0].cores}, as the others have, and takes "
            "jobs once its MoM has reported. Torque writes server_priv/nodes anew, without its comments."
        )
        yield _host_fix(server, args, f"node {name}", cost)


def _add_node(case: Case, finding: Finding) -> Iterator[Fix | str]:
    mom = section_of(case, finding)
    server = case.cluster.server_of(mom)
    if server is None:
        return
    peers = server.nodes().records
    if any(peer.queues for peer in peers):
        yield "the other nodes belong to queues, and it is the site's choice which this one gets"
    else:
        name = _name_among(peers, mom)
        cost = (
            "Somebody may have removed it on purpose. It takes jobs at once. The server counts the other nodes as "
            "down until their MoMs have greeted it again."
        )
        yield _host_fix(server, {"object": "node", "name": name, "state": "present"}, f"node {name}", cost)


def _make_iff_setuid(case: Case, finding: Finding) -> Iterator[Fix | str]:
    pbs = section_of(case, finding)
    iff = pbs.need("iff")
    owner = str(iff["uid"] or "root")
    now = (owner, f"{iff['mode']:04o}")
    yield why_not_trusted(owner, iff["mode"]) or permissions_fix(pbs, iff["path"], now=now, packaged=("root", "4755"))


_OFFERS = (
    ("switch-on", "scheduling-disabled:switched-off", _schedule),
    ("switch-on", "queue-disabled:closed", _open_queues),
    ("unblock", "nothing-can-run:no-default-queue", _name_default_queue),
    ("unblock", "nothing-can-run:zero-limit", _lift_zero_limits),
    ("unblock", "nothing-can-run:impossible-default", _drop_default),
    ("unblock", "nothing-can-run:tiny-memory", _drop_tiny_default),
    ("unblock", "nothing-can-run:no-destination", _route_to_the_only_queue),
    ("unblock", "nothing-can-run:route-only", _take_unrouted_jobs),
    ("permissions", "job-needs-unmet:iff", _make_iff_setuid),
    ("add-host", "submit-host-not-trusted:message/torque-ruserok", _add_submit_hosts),
)
_NODE_ADDERS = {"torque": _add_torque_node, "openpbs": _add_node}


def cures_for(scheduler: str) -> tuple[Cure, ...]:
    offers = (*_OFFERS, ("add-host", "node-down:unlisted", _NODE_ADDERS[scheduler]))
    return tuple(Cure(name=name, finding=finding, offer=offer, scheduler=scheduler) for name, finding, offer in offers)
