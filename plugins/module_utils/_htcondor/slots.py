"""The collector's slots, as nodes, and the policy by which they take jobs."""

import collections
import re
import time
from typing import Any, Dict, List

from .._core import budget
from .._system import outcome
from . import ads
from .ads import Row, number
from .tools import Tools

_STOPPING = "its startd was told to stop or restart, and takes no job until its last one has ended"
_ATTRIBUTES = (
    *("Name", "Machine", "State", "Activity", "PartitionableSlot", "Cpus", "Memory", "Disk", "GPUs"),
    *("TotalSlotCpus", "TotalSlotMemory", "TotalSlotDisk", "TotalSlotGPUs", "LastHeardFrom", "Draining"),
    *("DrainReason", "Offline", "Start", "unparse(Start)"),
)
# Each resource's attribute, and the bytes in its unit.
RESOURCES = {"cores": ("Cpus", 1), "memory": ("Memory", 1 << 20), "disk": ("Disk", 1 << 10), "gpus": ("GPUs", 1)}
_SAMPLED_SLOTS = 30
_KEPT = ("name", "machine", "requirements", "start", "dedicatedscheduler", "uiddomain", "filesystemdomain")
_IN_USE = ("Claimed", "Matched", "Preempting")
_LATE_SECONDS = 20
# DAGMan keeps a claim for 20 s between two jobs. By the node's own clock, so that a wrong one does not count.
_IDLE_CLAIM = (
    '(State == "Claimed" && Activity == "Idle" || State == "Preempting") && PartitionableSlot =!= true'
    " && MyCurrentTime - EnteredCurrentActivity > 30"
)


def listing(tools: Tools) -> List[Row]:
    """A partitionable slot tells what its dynamic slots have taken."""
    text = tools.run("condor_status", "-constraint", "DynamicSlot =!= true", ads.ROWS, *_ATTRIBUTES).checked()
    # Findings quote the source, and the whole command is too long to read.
    budget.waiting_on("condor_status")
    return [slot for slot in ads.rows(text, _ATTRIBUTES) if "Machine" in slot and "Name" in slot]


def capacity(slots: List[Row], update_seconds: int) -> Dict[str, Any]:
    by_machine = collections.defaultdict(list)
    for slot in slots:
        by_machine[slot["Machine"]].append(slot)
    return outcome.capacity(_node(name, own, update_seconds) for name, own in sorted(by_machine.items()))


def _total(slot: Row, attribute: str) -> int:
    return max(number(slot, f"TotalSlot{attribute}"), number(slot, attribute))


def _node(name: str, slots: List[Row], update_seconds: int) -> outcome.NodeFacts:
    unclaimed = [slot for slot in slots if slot.get("State") not in _IN_USE]
    cores = sum(_total(slot, "Cpus") for slot in slots)
    busy = cores - sum(number(slot, "Cpus") for slot in unclaimed)
    draining = [slot for slot in slots if slot.get("Draining") or slot.get("State") == "Drained"]
    silence = int(time.time()) - max(number(slot, "LastHeardFrom") for slot in slots)
    state, shown, note = outcome.UP, "", ""
    if all(slot.get("Offline") for slot in slots):
        state, shown = outcome.CLOSED, "hibernating"
    elif silence > 2.5 * update_seconds + _LATE_SECONDS:
        # The collector goes on listing a dead node for 15 minutes.
        state, shown, note = outcome.LOST, "silent", f"its last update came {silence} s ago"
    elif draining:
        state, shown, note = outcome.OFFLINE, "Drained", str(draining[0].get("DrainReason", ""))
    elif busy and unclaimed and all(slot.get("unparse(Start)") == "" for slot in unclaimed):
        # A startd that is told to stop takes START out of its ads.
        state, shown, note = outcome.OFFLINE, "Retiring", _STOPPING
    elif unclaimed and all(slot.get("Start") is False for slot in unclaimed):
        state, shown = outcome.CLOSED, str(unclaimed[0].get("State", ""))
        note = f"START = {unclaimed[0].get('unparse(Start)', 'false')}"
    elif not busy:
        lacking = [one for one in ("Memory", "Disk") if all(number(slot, one) <= 0 for slot in slots)]
        if lacking:
            state, shown, note = outcome.AILING, "Unclaimed", f"it offers no {' and no '.join(lacking)}"
    # A job runs in one slot, so the largest counts.
    offers: outcome.Amounts = {}
    free: outcome.Amounts = {}
    for resource, (attribute, unit) in RESOURCES.items():
        offers[resource] = max(_total(slot, attribute) for slot in slots) * unit
        free[resource] = max((number(slot, attribute) for slot in unclaimed), default=0) * unit
    return outcome.NodeFacts(name, state, cores, busy, shown, note, offers=offers, free=free)


def idle_claims(tools: Tools) -> List[Dict[str, Any]]:
    """By node, the cores that are claimed and have run nothing for a while. A parallel job gathers its slots so."""
    attributes = ("Machine", "Cpus", "State", "Activity", "RemoteUser")
    text = tools.run("condor_status", "-constraint", _IDLE_CLAIM, ads.ROWS, *attributes).checked()
    found: Dict[str, Dict[str, Any]] = {}
    for slot in ads.rows(text, attributes):
        if "Machine" in slot and not str(slot.get("RemoteUser")).startswith("DedicatedScheduler@"):
            state, user = f"{slot.get('State')}/{slot.get('Activity')}", str(slot.get("RemoteUser", ""))
            node = found.setdefault(
                slot["Machine"], {"node": slot["Machine"], "cores": 0, "state": state, "user": user}
            )
            node["cores"] += number(slot, "Cpus")
    return list(found.values())


def samples(tools: Tools, slots: List[Row]) -> Dict[str, Any]:
    """One free slot for each START expression and its value, with the attributes that it rests on."""
    kinds = collections.defaultdict(list)
    for slot in slots:
        is_free = slot.get("State") in ("Owner", "Unclaimed") and number(slot, "Cpus") and not slot.get("Offline")
        if is_free and not slot.get("Draining") and re.fullmatch(r"[\w@.-]+", slot["Name"]):
            kinds[slot.get("unparse(Start)"), slot.get("Start")].append(slot)
    commonest = sorted(kinds.values(), key=len, reverse=True)[:_SAMPLED_SLOTS]
    machines = {alike[0]["Name"]: sorted({slot["Machine"] for slot in alike}) for alike in commonest}
    if not machines:
        return {"slots": [], "attributes": []}
    names = ",".join(machines)
    found = ads.whole(
        tools.run("condor_status", "-long", "-constraint", f'stringListMember(Name, "{names}")').checked()
    )
    return {
        "slots": [{"machines": machines.get(ads.value(ad["name"]), []), "ad": ads.used_by(ad, _KEPT)} for ad in found],
        "attributes": sorted({name for ad in found for name in ad}),
    }
