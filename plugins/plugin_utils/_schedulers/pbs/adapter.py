"""What the servers of Torque and OpenPBS list alike."""

import itertools
import re
from collections.abc import Iterator
from types import MappingProxyType

from ....module_utils._pbs.amounts import amount, whole
from ....module_utils._pbs.summaries import jobs_in_state
from ....module_utils._system.hosts_file import short
from ..._model.cluster import Cluster
from ..._model.influences import Influence
from ..._model.known_messages import filled
from ..._model.records import Evidence, Listing, MemoryLimit, Node, NodeState, Queue, evidence
from ..._model.section import Section
from ..._model.workload import Failures, Job, JobState, Obstacle
from . import influences, obstacles
from .limits import Scope

_SILENT = re.compile("(?i)down|unknown|stale|unresolvable")


def is_true(value: str | None) -> bool:
    return (value or "").lower() in ("true", "t", "y", "1")


class PbsSection(Section):
    """By itself, it reads pasted text that may be from either."""

    # Moab and Maui poll the server, and do not wait to be asked for a cycle.
    may_be_polled = True
    runs_jobs_as_owner = True
    uses_owners_shell = True
    queries = MappingProxyType({"server": "pbs_server"})
    advice_on_lost_node = (
        "On {node}, check that pbs_mom runs, that its configuration names this server, that both names resolve alike "
        "on both sides, and that no firewall blocks ports 15001 to 15003 or, for OpenPBS, 17001."
    )
    advice_on_offline_node = "Once the reason is gone, run `pbsnodes -r {node}`."
    advice_on_ailing_node = "`momctl -d 3 -h {node}` shows the message. Take the node offline until it is fixed."

    def nodes(self) -> Listing[Node]:
        if self.get("capacity"):
            return super().nodes()
        listed = self.need("nodes")
        troubled = [_troubled_node(name, one) for name, one in listed["troubled"].items()]
        return Listing(records=troubled, total=listed["count"], source=self.source("nodes"))

    def queues(self) -> Listing[Queue]:
        default = self.get("server", {}).get("default_queue")
        records = [
            self._queue(name, queue, is_default=name == default)
            for name, queue in self.need("queues").items()
            if "queue_type" in queue and not self.is_reservation(name)
        ]
        return Listing(records=records, total=len(records), source=self.source("queues"))

    def _queue(self, name: str, queue: dict[str, str], is_default: bool) -> Queue:
        # The server leaves out what was never set. In pasted text, the line may just be missing.
        switches = {key: is_true(queue[key]) if key in queue else self.host.offline for key in ("enabled", "started")}
        return Queue(
            name=name,
            accepts_jobs=switches["enabled"],
            starts_jobs=switches["started"],
            is_default=is_default,
            waiting=jobs_in_state(queue, "Queued"),
            shown_state=" and ".join(f"not {key}" for key, is_on in switches.items() if not is_on),
        )

    def is_reservation(self, queue: str) -> bool:
        """OpenPBS itself stops a reservation's queue until the reservation begins."""
        return bool(re.fullmatch(r"[RSM]\d+", queue))

    def advice_on_closed_queue(self, queue: Queue) -> str:
        switches = {"enabled": queue.accepts_jobs, "started": queue.starts_jobs}
        settings = ", ".join(f"{key} = True" for key, is_on in switches.items() if not is_on)
        return filled(f"Unless that is meant, run `qmgr -c 'set queue {{queue}} {settings}'`.", {"queue": queue.name})

    def scopes(self, queue: str) -> list[Scope]:
        """The queue, if it exists, and then the server, whose settings it overrules."""
        server, queues = Scope(name="server", settings=self.get("server", {})), self.get("queues", {})
        return [Scope(name=f"queue {queue}", settings=queues[queue]), server] if queue in queues else [server]

    def obstacle(self, cluster: Cluster, job: Job) -> Obstacle | None:
        found = obstacles.by_its_state(self, job)
        if job.state is JobState.WAITING:
            found = itertools.chain(found, self.scheduling_obstacles(cluster, job))
        return next(found, None)

    def scheduling_obstacles(self, cluster: Cluster, job: Job) -> Iterator[Obstacle]:
        for look in (obstacles.by_defaults, obstacles.by_limits, obstacles.by_pools, obstacles.by_policy):
            yield from look(cluster, self, job)

    def may_run_on(self, job: Job, node: Node) -> bool:
        asked = job.details.get("asked", {})
        # The request is only that of the largest chunk, so it says nothing of where the others go.
        if "+" in asked.get("nodes", "") + asked.get("select", ""):
            return True
        names = {node.name, short(node.name), *str(node.offers.get("properties", "")).split(",")}
        wanted = str(job.request.get("properties") or job.request.get("host") or job.request.get("vnode") or "")
        return all(word in names or short(word) in names for word in wanted.split(",") if word)

    def nodes_needed(self, job: Job) -> int:
        asked = job.details.get("asked", {})
        return whole(asked.get("nodect", ""), 1) if "scatter" in asked.get("place", "") else 1

    def memory_limits(self) -> list[MemoryLimit]:
        queues = [Scope(name=f"queue {name}", settings=own) for name, own in self.get("queues", {}).items()]
        return [
            MemoryLimit(shown=scope.shown(name), size=size, advice=f"Correct {name} with qmgr.", source="qmgr")
            for scope in [*queues, Scope(name="server", settings=self.get("server", {}))]
            for name in (f"resources_{kind}.{memory}" for kind in ("default", "max") for memory in ("pvmem", "vmem"))
            if not isinstance(size := amount(scope.settings.get(name, "")), str)
        ]

    def has_suspended_jobs(self) -> bool:
        return bool(self.need("workload").get("in_state_s", True))

    def influences(self, cluster: Cluster) -> list[Influence]:
        return [*influences.of_qmgr(self), *influences.of_mom(self)]

    def last_words(self, daemon: str) -> list[Evidence]:
        return [evidence(f"the log of {daemon}", one["text"]) for one in self.get("last_errors", {}).get(daemon, [])]

    def evidence_of_policy(self, kind: str) -> list[Evidence]:
        """The settings behind a policy that the scheduler has named."""
        return []

    def advice_on_request(self, job: Job) -> str:
        return filled("Lower the request with qalter, or run `qdel {job}`.", {"job": job.id})

    def advice_on_failing_node(self, failures: Failures) -> str:
        advice = "On {node}, run `tracejob {job}`. Check the prologue, the user's account and home, and the spool."
        return filled(advice, {"node": failures.node, "job": failures.jobs[0]})

    def known_hosts(self) -> list[str]:
        return list(self.get("nodes", {}).get("names", []))

    def needs_scheduling(self, cluster: Cluster) -> bool:
        """Whether no job can start while the server's `scheduling` is off."""
        server = self.get("server")
        is_stuck = jobs_in_state(server, "Queued") and not jobs_in_state(server, "Running")
        is_polled = any(moab.upstream(cluster) is self for moab in cluster.sections("moab", "server"))
        return "pbs_sched" in self.data.get("daemons", {}) or bool((is_stuck or self.host.offline) and not is_polled)


def _troubled_node(name: str, listed: dict[str, str]) -> Node:
    is_silent = bool(_SILENT.search(listed["state"]))
    state = NodeState.LOST if is_silent else NodeState.AILING
    # A node that was also taken offline is one that somebody knows about.
    if "offline" in listed["state"]:
        state = NodeState.OFFLINE
    return Node(name=name, state=state, shown_state=listed["state"], note=listed["reason"], is_silent=is_silent)
