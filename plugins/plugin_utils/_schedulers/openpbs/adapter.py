"""OpenPBS's part of a snapshot."""

from collections.abc import Iterator
from types import MappingProxyType

from ....module_utils._openpbs.deletions import SLOW_SECONDS
from ..._model.cluster import Cluster
from ..._model.influences import Influence
from ..._model.records import Evidence, IgnoredLine, Node, evidence
from ..._model.section import lines_of
from ..._model.words import some
from ..._model.workload import Job, Obstacle
from ..pbs.adapter import PbsSection
from . import fences, policies
from .influences import of_hooks, of_pbs_conf, of_schedulers
from .reservations import left_empty
from .whole_nodes import given_to_small_jobs


class OpenPbsSection(PbsSection):
    server_setting = "PBS_SERVER"
    node_settings = MappingProxyType({"cores": "resources_available.ncpus", "mem": "resources_available.mem"})
    daemon_that_binds = "pbs_mom"
    daemons_needing_root = ("pbs_mom",)
    records_bare_names = True
    may_be_polled = False
    advice_on_starting = (
        "Restarting PBS on a node kills its jobs, and restarting the server forgets which nodes were offline."
    )
    advice_on_lost_node = (
        "On {node}, check that pbs_mom runs, that its configuration names this server, that both names resolve alike "
        "on both sides, and that no firewall blocks ports 15001 to 15003 and 17001."
    )
    advice_on_unlisted_node = "Run `qmgr -c 'create node {node}'` on the server."

    def obstacle(self, cluster: Cluster, job: Job) -> Obstacle | None:
        return next(policies.held_on_arrival(cluster, self, job), None) or super().obstacle(cluster, job)

    def scheduling_obstacles(self, cluster: Cluster, job: Job) -> Iterator[Obstacle]:
        yield from left_empty(cluster, self, job)
        yield from policies.by_lasting_policy(cluster, self, job)
        yield from policies.by_order_without_backfill(cluster, self, job)
        yield from policies.by_new_setting(cluster, self, job)
        yield from super().scheduling_obstacles(cluster, job)
        for look in (fences.by_fences, fences.by_node_limits, given_to_small_jobs, fences.by_closed_nodes):
            yield from look(cluster, self, job)
        yield from policies.by_nothing_known(cluster, self, job)

    def influences(self, cluster: Cluster) -> list[Influence]:
        return [*super().influences(cluster), *of_hooks(self), *of_schedulers(self), *of_pbs_conf(self)]

    def evidence_of_policy(self, kind: str) -> list[Evidence]:
        if kind == "dedicated-time":
            # The package's own examples are from 1998.
            periods = self.get("sched_config", {}).get("dedicated_time", [])
            return [evidence("sched_priv/dedicated_time", period) for period in periods if "/1998 " not in period]
        if kind == "reservation":
            return [evidence("pbs_rstat -f", ", ".join(reversed(one.values()))) for one in self.get("reservations", [])]
        holidays = f"{self.data['home']}/sched_priv/holidays"
        if kind == "prime-time" and (changed := self.changed_at(holidays)):
            times = evidence(holidays, f"the times in a file that was changed at {self.host.clock(changed)}")
            return [times, *policies.settings_behind(self, kind)]
        return policies.settings_behind(self, kind)

    def why_lost(self, nodes: list[Node]) -> str:
        stale = [node.name for node in nodes if node.shown_state.lower() == "stale"]
        if not stale:
            return ""
        return (
            f"The state of {some(stale)} is stale: its MoM answers, and no longer reports a vnode of that name. Either "
            "its definition is gone from mom_priv/config.d or a hook, or the MoM's own name has changed."
        )

    def ignored_lines(self) -> list[IgnoredLine]:
        return lines_of(self, "conf")

    def needs_scheduling(self, cluster: Cluster) -> bool:
        return True

    def harm_of_loopback(self, is_broken: bool) -> str:
        if self.roles == ["client"] or self.get("conf", {}).get("leaf_name"):
            return ""
        if is_broken:
            return "OpenPBS's daemons find no usable address, and exit although the init script reports success."
        if "server" not in self.roles or self.get("nodes", {}).get("count", 0) > 1:
            return "OpenPBS's daemons still run, but will find no usable address when they next start."
        return ""

    def has_had_slow_deletions(self, cluster: Cluster) -> bool:
        logs = (member.get("log", {}) for member in cluster.members(self.upstream(cluster) or self))
        deletions = (
            one for log in logs for side in log.get("deletions", {}).values() for one in side.get("newest", ())
        )
        return any(sum(one["seconds"].values()) >= SLOW_SECONDS for one in deletions)
