"""One scheduler on one host. A scheduler's adapter is a subclass, which turns the snapshot's probes into records."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from ...module_utils._system.ending_jobs import EndingJob
from ...module_utils._system.hosts_file import short
from .answers import CannotTell, NotApplicable
from .influences import Influence
from .records import Daemon, Evidence, IgnoredLine, Listing, MemoryLimit, Node, NodeState, Queue
from .scheduler import Scheduler
from .words import size
from .workload import Failures, Job, JobState, Obstacle

if TYPE_CHECKING:
    from .cluster import Cluster
    from .host import Host


class Probed:
    """A part of a snapshot that holds probes."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data

    def status(self, probe: str) -> str | None:
        return str(self.data[probe]["status"]) if probe in self.data else None

    def source(self, probe: str) -> str:
        return str(self.data[probe]["source"])

    def seconds(self, probe: str) -> float:
        return float(self.data.get(probe, {}).get("seconds", 0))

    def get(self, probe: str, default: Any = None) -> Any:
        return self.data[probe]["value"] if self.status(probe) == "ok" else default

    def need(self, probe: str) -> Any:
        """A probe that was not asked means that the rule does not apply; one with no answer, that it cannot tell."""
        if probe not in self.data:
            raise NotApplicable
        if self.status(probe) != "ok":
            raise CannotTell.of(self.data[probe])
        return self.data[probe]["value"]


class Section(Probed):
    # The probes that ask a daemon on this host, each with that daemon's name.
    queries: Mapping[str, str] = MappingProxyType({"server": ""})
    # Those whose failure may quote a known message.
    complaining_probes: tuple[str, ...] = ("server",)
    # The setting that names the server.
    server_setting = "The configuration"
    # The server records hosts under the names that it resolved, even where those have no domain.
    records_bare_names = False
    # The server itself writes the file that names it.
    writes_own_name = False
    tolerates_mixed_releases = False
    # The user names under which its daemons call each other. No job runs under them.
    daemon_identities: tuple[str, ...] = ()
    # Jobs are submitted only on hosts with the role `submit`, and each of those keeps its own.
    has_own_submit_hosts = False
    # Every job runs under its owner's account, and starts in the owner's home or writes there.
    runs_jobs_as_owner = False
    # Unless a job names a shell, it runs in its owner's.
    uses_owners_shell = False
    # It has rules of its own for users whose ids or homes differ between hosts.
    compares_own_users = False
    # The daemons that start jobs under their owners' accounts, which only root can do.
    daemons_needing_root: tuple[str, ...] = ()
    # The daemon whose own set of CPUs every job inherits, if the scheduler does not give jobs theirs.
    daemon_that_binds = ""
    # What it calls a node's `cores` and `mem`.
    node_settings: Mapping[str, str] = MappingProxyType({})
    # Advice for the rules that all schedulers share. `{node}` and `{queue}` are filled in.
    advice_on_starting = ""
    advice_on_lost_node = "On {node}, check that the scheduler's daemon runs, and read its log."
    advice_on_offline_node = ""
    advice_on_ailing_node = ""
    advice_on_queue_error = ""
    advice_on_leftovers = ""
    advice_on_overlap = ""
    advice_on_ending_job = "On {node|its node}, look for the processes of job {job} with `ps axf`, and read the log."
    advice_on_no_usable_node = "Compare the nodes' states with the scheduler's configuration."
    advice_on_unlisted_node = "Add it to the server, and read the server's log for why it refuses the node."

    def __init__(self, host: "Host", scheduler: Scheduler, data: dict[str, Any]) -> None:
        super().__init__(data)
        self.host, self.scheduler, self.name = host, scheduler, scheduler.name
        self.roles: list[str] = data.get("roles", [])
        self.version: str | None = data.get("version")
        self.servers: list[str] = data.get("servers", [])
        self.product = str(data.get("product", "")).capitalize() or scheduler.product

    def daemons(self) -> list[Daemon]:
        running, expected = self.data.get("daemons", {}), self.data.get("expected", {})
        now = self.host.now
        return [
            Daemon(
                name=name,
                pids=tuple(one["pid"] for one in running.get(name, ())),
                stopped_pids=tuple(one["pid"] for one in running.get(name, ()) if one["state"] in ("T", "t")),
                last_logged=expected.get(name),
                started=min((now - one["age"] for one in running.get(name, ()) if "age" in one), default=None),
            )
            for name in sorted({*running, *expected})
        ]

    def why_lost(self, nodes: list[Node]) -> str:
        """What their state says beyond that, as a sentence."""
        return ""

    def dead_daemons(self) -> list[Daemon]:
        return [daemon for daemon in self.daemons() if not daemon.pids]

    def nodes(self) -> Listing[Node]:
        """As the server lists them. Like the other listings, it raises NotApplicable or CannotTell."""
        records = [
            Node(
                name=name,
                state=NodeState(alike["state"]),
                is_silent=alike["state"] == NodeState.LOST.value,
                **{key: alike[key] for key in ("shown_state", "note", "cores", "busy", "queues", "offers", "free")},
            )
            for alike in self.need("capacity")["nodes"]
            for name in alike["names"]
        ]
        return Listing(records=records, total=len(records), source=self.source("capacity"))

    def is_in_doubt(self, node: Node) -> bool:
        """Whether the server still counts the node as up, although it has begun to miss it."""
        return False

    def has_overlapping_queues(self, node: Node) -> bool:
        """Whether several queues run jobs on the node, each of which counts its cores anew."""
        return False

    def has_suspended_jobs(self) -> bool:
        """True unless the server is known to have stopped none."""
        return True

    def jobs(self) -> list[Job]:
        return [Job(**group | {"state": JobState(group["state"])}) for group in self.need("workload")["groups"]]

    def with_reasons(self, cluster: "Cluster", job: Job) -> Job:
        """The job with what another daemon, perhaps on another host, has said of it."""
        return job

    def with_times(self, cluster: "Cluster", job: EndingJob) -> EndingJob:
        """For a scheduler in which only the job's node knows since when it is ending."""
        return job

    def obstacle(self, cluster: "Cluster", job: Job) -> Obstacle | None:
        """Why the job does not start, where that takes knowledge of this scheduler. Shared code tries the rest."""
        return None

    def may_run_on(self, job: Job, node: Node) -> bool:
        """False where the job has named other nodes, or a kind of node that this one is not."""
        return True

    def nodes_needed(self, job: Job) -> int:
        """How many different nodes it must have, however few cores it takes on each."""
        return 1

    def seconds_to_consider(self, cluster: "Cluster") -> float:
        """After so long, a working scheduler has looked at a new job."""
        return 60

    def show_amount(self, resource: str, amount: float) -> str:
        return size(amount) if amount >= 1 << 20 else f"{amount:g}"

    def advice_on_request(self, job: Job) -> str:
        return f"Ask the owner to lower the request of job {job.id}, or to delete the job."

    def advice_on_failing_node(self, failures: Failures) -> str:
        return f"Read the log of the scheduler's daemon on {failures.node or 'the nodes'}, and the jobs' error files."

    def is_unlisted(self, cluster: "Cluster", server: "Section") -> bool | None:
        """Whether the server lacks this host. None leaves it to the server's list of nodes."""
        return None

    def refusals_by(self, cluster: "Cluster", server: "Section") -> list[Evidence]:
        """What the logs say of why the server does not list this host."""
        return []

    def last_words(self, daemon: str) -> list[Evidence]:
        """The error with which a dead daemon's log ends."""
        return []

    def require_time_to_report(self, server: "Section") -> None:
        """Raises CannotTell while this node or its server is too young for the server to list it."""

    def queues(self) -> Listing[Queue]:
        raise NotApplicable

    def memory_limits(self) -> list[MemoryLimit]:
        return []

    def influences(self, cluster: "Cluster") -> list[Influence]:
        """What the site has set on this host that acts on jobs. It is asked only where a symptom has no cause."""
        return []

    def changed_at(self, path: str) -> float:
        """When a watched file was changed, or 0 unless it is among the last that were."""
        return float(next((one["changed"] for one in self.get("changed_files", []) if one["path"] == path), 0))

    def ignored_lines(self) -> list[IgnoredLine]:
        raise NotApplicable

    def doubt_about_parser(self) -> str:
        """Why `ignored_lines` may be wrong for this product, if it may."""
        return ""

    def known_hosts(self) -> list[str]:
        """The hosts in a server's own records."""
        return []

    def submit_hosts(self) -> list[str]:
        """Other hosts that keep jobs for this server, by its own records."""
        return []

    def companions(self) -> list[str]:
        """The hosts beside the nodes without which this server's work cannot be judged."""
        return self.submit_hosts()

    def advice_on_closed_queue(self, queue: Queue) -> str:
        return ""

    def upstream(self, cluster: "Cluster") -> "Section | None":
        """The audited server that this host's work depends on."""
        return cluster.server_of(self)

    def misses(self, cluster: "Cluster", node: "Section") -> bool:
        """Whether this server expects that node. One of that name which it hears from is another cluster's."""
        return short(node.host.hostname) in cluster.silent_nodes(self)

    def has_had_slow_deletions(self, cluster: "Cluster") -> bool:
        """If so, a smoke test deletes the kind of job that is slow to go. Elsewhere that would make a new finding."""
        return False

    def was_asked(self) -> bool:
        """False where the client programs stalled before they could ask a daemon anything."""
        return True

    def needs_own_name(self) -> bool:
        """Whether it cannot work unless the host's own name resolves."""
        return self.roles != ["client"]

    def retries_failed_lookups(self) -> bool:
        """Whether it was seen to wait and try again after a lookup that failed at once."""
        return False

    def harm_of_loopback(self, is_broken: bool) -> str:
        """What a host name on a loopback address does to it, if anything. `is_broken` is true if it fails now."""
        return ""


def lines_of(section: Section, probe: str, fatal: bool = False) -> list[IgnoredLine]:
    """The lines that the parser of a configuration file set aside."""
    return [
        IgnoredLine(source=one.get("source", section.source(probe)), line=one["line"], text=one["text"], why=one["why"])
        for one in section.need(probe)["ignored"]
        if bool(one.get("fatal")) == fatal
    ]
