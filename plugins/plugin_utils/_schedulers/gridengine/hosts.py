"""Cures that give a cell its hosts back: its nodes, their slots and its master. And one for a node without homes."""

from collections.abc import Iterator

from ....module_utils._system.hosts_file import short
from ..._judge.finding import Finding, Fix
from ..._judge.rule import Case
from ..._model.section import Section
from ..._rules.containment import take_out_unfit
from ..._rules.cures import MEANT, full_name, names_in, section_of
from .policy import Policy, is_set
from .unblocking import only_queue, unblock


def _runs(section: Section, daemon: str) -> bool:
    return bool(section.data.get("daemons", {}).get(daemon))


def give_hosts_slots(case: Case, finding: Finding) -> Iterator[Fix | str]:
    """Only where every host has slots=0. One such host is somebody's decision."""
    sge = section_of(case, finding)
    policy, nodes = Policy(sge), sge.nodes().records
    are_queues_open = all(one.slots and not one.state for one in policy.instances)
    holders = (policy.global_host, *policy.queues.values())
    is_limited_above = policy.reservations or any("slots" in own.get("complex_values", "") for own in holders)
    # What is left to take the slots away is each host's own complex_values.
    if not (policy.queues and are_queues_open) or is_limited_above or any(node.cores for node in nodes):
        return
    for node in nodes:
        member = case.cluster.node(sge, node.name)
        cpus = member and member.host.system.data.get("cpus")
        if not cpus:
            yield f"{node.name} was not audited"
        elif member is sge and len(nodes) > 1:
            yield f"{node.name} runs the qmaster, and may be meant to run no jobs"
        else:
            cost = f"{MEANT} The node gets one slot for each processor, also if it had been closed by itself."
            yield unblock(sge, f"exechost {node.name}", "complex_values.slots", old="0", new=cpus, cost=cost)


def fill_hostlist(case: Case, finding: Finding) -> Iterator[Fix | str]:
    sge = section_of(case, finding)
    queue, listed = only_queue(Policy(sge), "hostlist") or ("", "")
    if not queue:
        return
    unplaced = sge.need("unplaced")
    members = [case.cluster.node(sge, name) for name in unplaced["hosts"]]
    ready = [full_name(one) for one in members if one and _runs(one, "sge_execd")]
    cost = f"{MEANT} It also brings back nodes that had been removed one by one."
    if not members or len(ready) < len(members):
        yield "not every execution host was audited and runs sge_execd"
    elif sge in members and len(members) > 1:
        yield "the qmaster's host is an execution host too, and may be meant to run no jobs"
    elif not is_set(listed):
        yield unblock(sge, f"queue {queue}", "hostlist", old=listed, new=" ".join(ready), cost=cost)
    elif listed in unplaced["empty_groups"]:
        yield unblock(sge, f"hostgroup {listed}", "hostlist", old="NONE", new=" ".join(ready), cost=cost)
    else:
        yield f"which of the groups in the hostlist of {queue} a node belongs to is the site's choice"


def name_the_master(case: Case, finding: Finding) -> Iterator[Fix | str]:
    sge = section_of(case, finding)
    named = sge.servers[0]
    others = [one for one in case.cluster.sections("gridengine") if one is not sge]
    audited = [one for one in others if short(one.host.hostname) == short(named)]
    is_no_host = (sge.host.lookup(named) or {}).get("value", {}).get("error") == "none"
    if set(map(short, sge.data.get("shadow_masters", ()))) - {short(sge.host.hostname)}:
        yield "a shadow master may be taking over"
    elif any({"server", "standby"} & set(one.roles) for one in audited):
        yield f"{named} also takes itself for the master, so a move may be under way"
    elif not audited and not is_no_host:
        yield f"{named} was not audited, and may be the new master"
    else:
        cost = f"It is wrong if the qmaster is about to move to {named}."
        yield unblock(sge, "global", "act_qmaster", old=named, new=full_name(sge), cost=cost)


def _lacks_homes(node: Section, peer: Section) -> bool:
    own, usual = node.get("homes"), peer.get("homes")
    if not (own and usual and usual["exists"]) or usual["read_only"]:
        return False
    return bool(not own["exists"] or own["read_only"] or (usual["is_mount"] and not own["is_mount"]))


def take_out_node_without_homes(case: Case, finding: Finding) -> Iterator[Fix | str]:
    """The log only chooses the node. Its own audit must show that /home is worse there than on a node in service."""
    sge = section_of(case, finding)
    failed_on = sge.need("history").get("path_failures", {})
    blamed: dict[str, set[str]] = {}
    for job in (job for job in sge.jobs() if "/home/" in " ".join(job.reasons)):
        for name in set(job.ids) & set(names_in(finding)) & set(failed_on):
            blamed.setdefault(short(failed_on[name]), set()).update(job.owners)
    serving = {node.name: case.cluster.node(sge, node.name) for node in sge.nodes().records if node.takes_jobs}
    peers = [member for name, member in serving.items() if member and short(name) not in blamed]
    # One user's home may be missing everywhere.
    unfit = [
        name
        for name, member in serving.items()
        if member and len(blamed.get(short(name), ())) > 1 and any(_lacks_homes(member, peer) for peer in peers)
    ]
    yield from take_out_unfit(case, sge, unfit)
