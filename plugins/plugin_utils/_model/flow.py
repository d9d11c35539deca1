"""Whether work flows under one server. A scheduler may keep its jobs on other hosts than its nodes."""

import contextlib
import functools
from collections.abc import Iterable

from ...module_utils._system import outcome
from ...module_utils._system.hosts_file import short
from .answers import CannotTell, NotApplicable
from .cluster import Cluster
from .records import Node
from .section import Section
from .workload import Failures


class Flow:
    def __init__(self, cluster: Cluster, server: Section) -> None:
        self.server = server
        self._members = cluster.members(server) or [server]
        self._histories = [member.get("history") for member in self._members if member.get("history")]

    @classmethod
    def of(cls, cluster: Cluster, section: Section) -> "Flow":
        server = section.upstream(cluster) or section
        return cluster.once(("flow", server), lambda: cls(cluster, server))

    @functools.cached_property
    def nodes(self) -> list[Node] | None:
        """None unless all of them are known, with their cores."""
        with contextlib.suppress(NotApplicable, CannotTell):
            return self.server.nodes().records if self.server.get("capacity") else None
        return None

    @functools.cached_property
    def idle_cores(self) -> int:
        """On the nodes that take jobs."""
        return sum(node.idle for node in self.nodes or () if node.takes_jobs)

    @functools.cached_property
    def busy_cores(self) -> int:
        return sum(node.busy for node in self.nodes or ())

    @functools.cached_property
    def job_counts(self) -> dict[str, int]:
        counted = [member.get("workload")["jobs"] for member in self._members if member.get("workload")]
        return {state: sum(counts[state] for counts in counted) for state in (counted[0] if counted else ())}

    @functools.cached_property
    def _last_ran(self) -> dict[str, float]:
        last: dict[str, float] = {}
        for node, facts in (item for history in self._histories for item in history["nodes"].items()):
            last[short(node)] = max(last.get(short(node), 0), facts["last_ran"])
        return last

    def last_ran(self) -> float:
        """When the last job that ran well was started, or 0."""
        return max(self._last_ran.values(), default=0)

    def history_begins(self) -> float:
        """From when on every job is known, or 0 if the history is missing or has gaps."""
        logs = [member.get("log", {}) for member in self._members if member.get("history")]
        is_whole = bool(logs) and not any(log.get("cut_short") for log in logs)
        return float(self.server.host.snapshot.get("logs_from") or 0) if is_whole else 0

    def last_ran_on(self, nodes: Iterable[str]) -> float:
        """Since when all of these have run a job."""
        return min(self._last_ran.get(short(node), 0) for node in nodes)

    def last_ran_for(self, users: Iterable[str]) -> float:
        return min(
            max((one["last_ran_by_user"].get(user.partition("@")[0], 0) for one in self._histories), default=0)
            for user in users
        )

    def node_named(self, name: str) -> Node | None:
        return self._nodes_by_label.get(short(name))

    @functools.cached_property
    def _nodes_by_label(self) -> dict[str, Node]:
        return {short(node.name): node for node in self.nodes or ()}

    def are_most_users(self, users: Iterable[str]) -> bool:
        """Two users' mistakes of one kind are chance on a large cluster, and hardly so where few people work."""
        own = {user.partition("@")[0] for user in users}
        active = {user.partition("@")[0] for history in self._histories for user in history["last_ran_by_user"]}
        groups = (group for member in self._members for group in member.get("workload", {}).get("groups", ()))
        active |= {user.partition("@")[0] for group in groups for user in group["owners"]}
        return bool(self.last_ran()) and len(own) > 1 and 2 * len(own) > len(own | active)

    @functools.cached_property
    def owners(self) -> set[str]:
        """Of the jobs that have run, have failed or are in the queue."""
        nodes = [facts for history in self._histories for facts in history["nodes"].values()]
        groups = (group for member in self._members for group in member.get("workload", {}).get("groups", ()))
        names = (
            *(user for history in self._histories for user in history["last_ran_by_user"]),
            *(user for one in nodes for user in (*one.get("by_user", ()), *one.get("since_then", {}).get("users", ()))),
            *(user for group in groups for user in group["owners"]),
        )
        return {name.partition("@")[0] for name in names}

    def has_history_of(self, node: str) -> bool:
        return short(node) in self._last_ran

    def is_moving(self, since: float) -> bool:
        """Whether other work runs, or has run since then."""
        return bool(self.job_counts.get(outcome.RUNNING)) or self.last_ran() >= since > 0

    def failures(self, section: Section) -> list[Failures]:
        """From one member's history, less those on a node that has since run a job for another."""
        found = []
        for node, facts in section.need("history")["nodes"].items():
            since = facts.get("since_then")
            if since and since["last"] > self.last_ran_on([node]):
                died = since["counts"].get(outcome.DIED, 0)
                kept = {key: since[key] for key in ("first", "last", "jobs", "users", "why")}
                found.append(Failures(node=node, blamed=sum(since["counts"].values()) - died, died=died, **kept))
        return found
