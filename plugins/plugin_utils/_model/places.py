"""How a node's folders and mounts differ from those of the other nodes."""

import collections
from collections.abc import Iterator, Sequence
from typing import Any

from ...module_utils._system.places import MOST_PLACES
from .cluster import Cluster
from .influences import Influence, Step
from .section import Section

_TROUBLES = {
    "missing": "is missing",
    "unmounted": "is in /etc/fstab, and is not mounted",
    "full": "is full",
    "empty": "is empty",
    "closed": "is closed to ordinary users",
    "ro": "is mounted read-only",
    "noexec": "is mounted noexec",
}


def of_places(cluster: Cluster, node: Section) -> Iterator[Influence]:
    """What most nodes have alike is the site's way, unless it is a fault anywhere."""
    own, server = node.get("places"), cluster.server_of(node)
    if own is None or server is None:
        return
    nodes, paths, troubles = cluster.once(("places", server), lambda: _count_places(cluster.members(server)))
    # A list that was cut short does not show what the node lacks.
    usual = [path for path, count in paths.items() if 2 * count >= nodes] if len(own) < MOST_PLACES else []
    found = [(path, "missing") for path in usual if path not in own]
    for path, words in own.items():
        odd = [one for one in words if one in ("full", "unmounted") or 2 * troubles[path, one] <= paths[path]]
        found += [(path, one) for one in odd]
    for path, trouble in found:
        shown = f"the folder {path}, which {_TROUBLES[trouble]}"
        yield Influence(shown=shown, does="Jobs that use it fail.", steps=[Step.RUN, Step.END], source="the mounts")


def _count_places(members: Sequence[Section]) -> tuple[int, collections.Counter[str], collections.Counter[Any]]:
    listed = [one.get("places") for one in members if one.get("places") is not None]
    paths = collections.Counter(path for own in listed for path in own)
    troubles = collections.Counter((path, word) for own in listed for path, words in own.items() for word in words)
    return len(listed), paths, troubles
