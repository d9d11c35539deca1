"""A recorded cluster, padded with invented copies of a node, and the search for suspects played on it."""

import json

from ansible_collections.hpcops.triage.plugins.plugin_utils._scope import choice
from ansible_collections.hpcops.triage.plugins.plugin_utils._scope.inventory import Inventory

from lab.gym import auditing

ROUNDS = 3
MODEL = "node01"


def padded(fault, count):
    """By host name. The recorded hosts come last, where no sample meets them by chance.

    The copies share a fault of the whole cluster, and not one that was put on their model alone.
    """
    stages = auditing.recorded(fault)
    recorded = {one["system"]["hostname"]: one for one in stages["sick"]["snapshots"].values()}
    nodes = [
        name for name, one in recorded.items() if any("node" in own["roles"] for own in one["schedulers"].values())
    ]
    # A node whose share is not mounted shows no scheduler.
    other = next(name for name in [*nodes, "node02"] if name != MODEL)
    injected = {step.split()[0] for step in fault.inject}
    is_alone = MODEL in injected and other not in injected
    stage = stages["undone" if is_alone else "sick"]["snapshots"]
    model = next(one for one in stage.values() if one["system"]["hostname"] == MODEL)
    text, address = json.dumps(model), model["system"]["addresses"]["value"][0]["address"]
    names = [f"node{number}" for number in range(100, 100 + count)]
    copies = {
        name: json.loads(text.replace(MODEL, name).replace(address, f"{address.rpartition('.')[0]}.{name[4:]}"))
        for name in names
    }
    for section in (section for one in recorded.values() for section in one["schedulers"].values()):
        _list_beside(section, other if is_alone else MODEL, names)
    return copies | recorded


def _list_beside(data, twin, names):
    """Wherever the server lists that node, it lists the copies too."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if key == "names" and (listed := [one for one in value if one.partition(".")[0] == twin]):
            value[:0] = [listed[0].replace(twin, name) for name in names]
        elif isinstance(value, dict | list):
            _list_beside(value, twin, names)


def inventory_of(names, limit=None, addresses=None, **groups):
    return Inventory({"all": list(names), **groups}, list(limit or names), lambda: addresses or {})


def visit(snapshots, hosts):
    """The content of snapshots.json. A host without a snapshot is dead."""
    dead = {"status": "unreachable", "reason": "No route to host"}
    return {
        "schema": 1,
        "snapshots": {name: snapshots[name] for name in hosts if name in snapshots},
        "unaudited": {name: dead for name in hosts if name not in snapshots},
    }


def scouted(snapshots, inventory, is_thorough=True):
    """The search after the playbook's rounds."""
    search = choice.search_of(inventory, visit(snapshots, []))
    for _ in range(ROUNDS):
        search = choice.search_of(inventory, visit(snapshots, [*search.visited, *search.next_scouts(is_thorough)]))
    return search
