"""Slurm's part of a snapshot."""

import re
from types import MappingProxyType
from typing import Any

from ....module_utils._system.hosts_file import short
from ..._model.cluster import Cluster
from ..._model.influences import Influence, of_settings
from ..._model.known_messages import filled
from ..._model.records import Evidence, IgnoredLine, Listing, Node, Queue, evidence
from ..._model.section import Section
from ..._model.workload import Failures, Job, Obstacle
from . import waits

_LONGEST_CYCLE_SECONDS = 60


class SlurmSection(Section):
    queries = MappingProxyType({"server": "slurmctld", "workload": "slurmctld", "slurmd": "slurmd"})
    complaining_probes = ("server", "accounting", "slurmd", "munge")
    runs_jobs_as_owner = True
    compares_own_users = True
    server_setting = "SlurmctldHost in slurm.conf"
    tolerates_mixed_releases = True
    advice_on_starting = (
        "`journalctl -u NAME` has what it said before its log was open. Never start slurmctld with -c or -i, which "
        "discard jobs."
    )
    advice_on_lost_node = "On {node}, run `systemctl status slurmd munge`, and read slurmd's log."
    advice_on_offline_node = "When the work on it is done, run `scontrol update nodename={node} state=resume`."
    advice_on_ailing_node = (
        "Read slurmd's log on {node}, and remove the cause. Then run `scontrol update nodename={node} state=resume`."
    )
    advice_on_no_usable_node = "Compare `sinfo -Nl` with the NodeName and PartitionName lines of slurm.conf."
    advice_on_unlisted_node = "Add a NodeName line for {node} to slurm.conf on every host. `slurmd -C` prints one."

    @property
    def node_name(self) -> str:
        return str(self.data.get("node_name") or short(self.host.hostname))

    def setting(self, key: str, default: str = "") -> str:
        """As the controller runs with it, or else as this host's file has it."""
        text = self.get("server", {}).get(key) or self.get("config", {}).get("settings", {}).get(key, default)
        return default if text == "(null)" else str(text)

    def number(self, key: str, default: int = 0) -> int:
        found = re.match(r"\d+", self.setting(key))
        return int(found.group()) if found else default

    def scheduler_parameter(self, name: str, default: int) -> int:
        found = re.search(rf"(?i)(?:^|,){name}=(-?\d+)", self.setting("SchedulerParameters"))
        return int(found.group(1)) if found else default

    def partitions(self) -> dict[str, dict[str, Any]]:
        return {one["live"]["PartitionName"]: one for one in self.get("partitions", [])}

    def record_on(self, cluster: Cluster, server: Section) -> Node | None:
        """This node as the controller lists it."""

        def by_name() -> dict[str, Node]:
            return {node.name: node for node in server.nodes().records} if server.get("capacity") else {}

        return cluster.once(("nodes by name", server), by_name).get(self.node_name)

    def is_in_doubt(self, node: Node) -> bool:
        return node.name in self.data.get("node_ports", {})

    def errors(self, daemon: str) -> list[Evidence]:
        """What it last complained of, the newest first."""
        lines = self.get("services", {}).get(daemon, {}).get("errors", [])
        return [evidence(line["source"], line["text"]) for line in reversed(lines)]

    def last_words(self, daemon: str) -> list[Evidence]:
        lines = self.errors(daemon)
        # The last line often says only that the start failed, and the first says why.
        return [evidence(lines[0]["source"], " | ".join(line["text"] for line in reversed(lines)))] if lines else []

    def obstacle(self, cluster: Cluster, job: Job) -> Obstacle | None:
        return waits.obstacle(cluster, self, job)

    def seconds_to_consider(self, cluster: Cluster) -> float:
        return 2 * min(max(0, self.scheduler_parameter("sched_interval", 60)), _LONGEST_CYCLE_SECONDS) + 15

    def advice_on_request(self, job: Job) -> str:
        return (
            f"Ask the owner to lower the request with `scontrol update jobid={job.id}`, or to run `scancel {job.id}`."
        )

    def advice_on_failing_node(self, failures: Failures) -> str:
        advice = "Read `sacct -j {job}`, the job's output file, and slurmd's log on {node}."
        return filled(advice, {"job": failures.jobs[0], "node": failures.node})

    def is_unlisted(self, cluster: Cluster, server: Section) -> bool | None:
        has_slurmd = "slurmd" in self.data.get("daemons", {})
        # slurmd may have been given its name with -N, which only its own answer would show.
        is_named = bool(self.data.get("node_name"))
        return bool(has_slurmd and is_named and server.get("capacity") and not self.record_on(cluster, server))

    def queues(self) -> Listing[Queue]:
        waiting = [job for job in self.jobs() if job.reasons] if self.get("workload") else []
        records = [
            Queue(
                name=live["PartitionName"],
                accepts_jobs=live.get("State") not in ("DRAIN", "INACTIVE"),
                starts_jobs=live.get("State") not in ("DOWN", "INACTIVE"),
                is_default=live.get("Default") == "YES",
                waiting=sum(job.count for job in waiting if job.queue == live["PartitionName"]),
                shown_state=f"State={live.get('State')}",
            )
            for live in (one["live"] for one in self.need("partitions"))
        ]
        return Listing(records=records, total=len(records), source=self.source("partitions"))

    def advice_on_closed_queue(self, queue: Queue) -> str:
        is_live = "State" in self.partitions()[queue.name]["changed"]
        advice = "Unless that is meant, run `scontrol update partitionname={queue} state=up`."
        return filled(advice, {"queue": queue.name}) + ("" if is_live else " Also change State in slurm.conf.")

    def companions(self) -> list[str]:
        named = self.setting("AccountingStorageHost") if "server" in self.roles else ""
        return [named] if named and named != "localhost" else []

    def influences(self, cluster: Cluster) -> list[Influence]:
        config = self.need("config")
        place = Influence(shown="", source=self.data["home"], changed=config["modified"])
        return of_settings(self.name, config["settings"], place)

    def ignored_lines(self) -> list[IgnoredLine]:
        # Every host has the same file, so only the controller's is reported.
        problems = self.need("config")["problems"] if "server" in self.roles else []
        return [
            IgnoredLine(source=one["source"], line=one["line"], text=one["why"], why=one["why"])
            for one in problems
            if not one["fatal"] and "sets it again" in one["why"] and "Parameters" in one["why"]
        ]

    def was_asked(self) -> bool:
        lookups = [self.host.lookup(name) or {} for name in self.servers[:1]]
        return self.status("objection") == "ok" and all(one.get("value", {}).get("addresses") for one in lookups)

    def needs_own_name(self) -> bool:
        """Other hosts look its name up. It does so itself only as the controller."""
        return "server" in self.roles and short(self.host.hostname) in map(short, self.servers)

    def retries_failed_lookups(self) -> bool:
        return True
