"""HTCondor's part of a snapshot."""

from types import MappingProxyType
from typing import Any

from ....module_utils._system.hosts_file import short
from ..._model.answers import CannotTell
from ..._model.cluster import Cluster
from ..._model.host import Host
from ..._model.influences import Influence
from ..._model.records import Evidence, IgnoredLine, MemoryLimit
from ..._model.scheduler import Scheduler
from ..._model.section import Section, lines_of
from ..._model.workload import Failures, Job, JobState, Obstacle
from . import holds, influences
from .pool import Pool, logged, runs, settings_of
from .waits import Wait

# One of the sleeps between its retries. They go on for two minutes.
_RETRY_SECONDS = 3
_MASTER_UPDATE_SECONDS, _FIRST_UPDATE_SECONDS = 300, 30
_CYCLE_SECONDS, _LONGEST_CYCLE_SECONDS = 60, 900
# A refused daemon tries again at each update.
_RECENT_SECONDS = 900
_LOGS = {"condor_schedd": "SchedLog", "condor_startd": "StartLog"}


class HTCondorSection(Section):
    queries = MappingProxyType({"server": "condor_collector", "jobs": "condor_schedd"})
    complaining_probes = ("server", "tool_start")
    server_setting = "CONDOR_HOST"
    tolerates_mixed_releases = True
    daemon_identities: tuple[str, ...] = ("condor", "condor_pool", "unauthenticated")
    has_own_submit_hosts = True
    daemon_that_binds = "condor_startd"
    node_settings = MappingProxyType({"cores": "NUM_CPUS", "mem": "MEMORY"})
    daemons_needing_root = ("condor_schedd", "condor_startd")
    advice_on_ending_job = "Read ShadowLog here, and StarterLog.* on {node|its node}, for job {job}."
    advice_on_starting = "Where the master runs, `condor_on` starts its daemons again."
    advice_on_lost_node = "Check that {node} is up and that condor_master runs there. Then read its StartLog."
    advice_on_offline_node = "If it was drained and the work on it is done, run `condor_drain -cancel {node}`."
    advice_on_ailing_node = "On {node}, check the room in EXECUTE, and RESERVED_DISK and RESERVED_MEMORY."
    advice_on_no_usable_node = (
        "On a node, `condor_config_val -verbose START` shows its policy and where it is set. If there are no nodes, "
        "read CollectorLog for refused updates."
    )
    advice_on_unlisted_node = (
        "Correct the ALLOW_ or DENY_ setting, or the token, that a refusal in CollectorLog names. Without one, the "
        "updates never arrive: check CONDOR_HOST on {node}, and that it can reach the collector's port."
    )

    def __init__(self, host: Host, scheduler: Scheduler, data: dict[str, Any]) -> None:
        super().__init__(host, scheduler, data)
        self.daemon_identities = (*self.daemon_identities, *self._missing_slot_users())

    def _missing_slot_users(self) -> list[str]:
        """Such an account owns no job, so anybody's job on this node shows that its failure is over."""
        hits = self.get("log", {}).get("hits", {}).get("condor-user", {})
        verdicts = [line["text"] for line in hits.get("lines", ()) if "getpwnam(" not in line["text"]]
        # The starter has other words for a job's owner.
        are_slot_users = verdicts and all("Could not initialize user_priv as" in text for text in verdicts)
        return list(hits.get("subjects", ())) if are_slot_users else []

    def memory_limits(self) -> list[MemoryLimit]:
        return [
            MemoryLimit(
                shown=f"{one}, which counts megabytes,",
                size=one.number * (1 << 20),
                advice=one.advice,
                source=one.source,
            )
            for name, one in settings_of(self).items()
            if name in ("MEMORY", "STARTER_RLIMIT_AS") and one.number
        ]

    def influences(self, cluster: Cluster) -> list[Influence]:
        return influences.of_host(self)

    def obstacle(self, cluster: Cluster, job: Job) -> Obstacle | None:
        if job.state is JobState.WAITING:
            return Wait(cluster, self, job).obstacle()
        return holds.obstacle(cluster, self, job)

    def seconds_to_consider(self, cluster: Cluster) -> float:
        """Two negotiation cycles."""
        pool = Pool.of(cluster, self)
        interval = pool.settings.get("NEGOTIATOR_INTERVAL")
        pause = (interval.number if interval else None) or _CYCLE_SECONDS
        lengths = [one.get("LastNegotiationCycleDuration0", 0) for one in pool.matchmaking.get("negotiators", ())]
        return 2 * (min(pause, _LONGEST_CYCLE_SECONDS) + float(max(lengths, default=0))) + 5

    def advice_on_request(self, job: Job) -> str:
        return f"Ask the owner to lower the request with `condor_qedit {job.id}`, or to run `condor_rm {job.id}`."

    def advice_on_failing_node(self, failures: Failures) -> str:
        if not failures.node:
            return "The jobs end before they reach a node. Read SchedLog here, and check SYSTEM_PERIODIC_REMOVE."
        return f"Read StartLog and StarterLog.* on {failures.node}, and ShadowLog here."

    def is_unlisted(self, cluster: Cluster, server: Section) -> bool | None:
        if not server.get("server") or self.dead_daemons() or not {"node", "submit"} & set(self.roles):
            return False
        names = {self.host.hostname, self.get("tool_start", {}).get("full_hostname", self.host.hostname)}
        listed = set(map(short, names)) & cluster.known_hosts(server).keys()
        # The collector may take a host's master and refuse its other daemons.
        if server.get("capacity"):
            nodes = cluster.once(("slots", server), lambda: {short(node.name) for node in server.nodes().records})
            schedds = set(map(short, server.get("server")["schedds"]))
            listed = set(map(short, names)) & (nodes if runs(self, "condor_startd") else schedds)
        return not listed

    def refusals_by(self, cluster: Cluster, server: Section) -> list[Evidence]:
        refusals = logged(server, "refusals", server.host.now - _RECENT_SECONDS)
        own = [line for address, line in refusals.items() if address in self.host.addresses()]
        filters = [one.evidence for name, one in settings_of(server).items() if name == "COLLECTOR_REQUIREMENTS"]
        return [*own, *logged(self, "errors", self.host.now - _RECENT_SECONDS).values(), *filters][:3]

    def last_words(self, daemon: str) -> list[Evidence]:
        """A log that was moved may have any name. The master tells of a daemon that it could not run."""
        written = self.data["expected"].get(daemon, 0)
        errors = logged(self, "errors", written - _FIRST_UPDATE_SECONDS)
        own = errors.get(_LOGS.get(daemon, f"{daemon.removeprefix('condor_').capitalize()}Log"))
        return (
            [own]
            if own
            else [line for line in errors.values() if 'ERROR "' in line["text"] or daemon in line["text"]][:1]
        )

    def require_time_to_report(self, server: Section) -> None:
        """A collector starts empty, and learns of each daemon at its next update. The first of those can be lost."""
        written = self.get("knobs", {}).get("MASTER_UPDATE_INTERVAL", "")
        interval = int(written) if written.isdecimal() else _MASTER_UPDATE_SECONDS
        ages = [(self, daemon, _FIRST_UPDATE_SECONDS) for daemon in ("condor_master", "condor_startd", "condor_schedd")]
        for section, daemon, needed in [(server, "condor_collector", 2 * interval + _FIRST_UPDATE_SECONDS), *ages]:
            started = next((one.started for one in section.daemons() if one.name == daemon), None)
            refusals = logged(server, "refusals", started or 0).keys() & set(self.host.addresses())
            age = needed if started is None else int(section.host.now - started)
            if age < needed and not refusals:
                raise CannotTell(
                    f"{daemon} on {section.host.name} started {age} s ago, and this host may not have reported yet",
                    f"Run the audit again in {needed - age} s.",
                )

    def ignored_lines(self) -> list[IgnoredLine]:
        return lines_of(self, "config")

    def known_hosts(self) -> list[str]:
        return list(self.get("server", {}).get("names", []))

    def submit_hosts(self) -> list[str]:
        return list(self.get("server", {}).get("schedds", ()))

    def misses(self, cluster: Cluster, node: Section) -> bool:
        """A collector has no lost nodes. It keeps their last word for a while."""
        listed = cluster.known_hosts(self).get(short(node.host.hostname), set())
        return node.get("tool_start", {}).get("full_hostname") in listed

    def was_asked(self) -> bool:
        return self.status("tool_start") == "ok"

    def needs_own_name(self) -> bool:
        return False

    def retries_failed_lookups(self) -> bool:
        return self.seconds("tool_start") >= _RETRY_SECONDS
