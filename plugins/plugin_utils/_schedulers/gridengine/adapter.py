"""Grid Engine's part of a snapshot."""

from types import MappingProxyType

from ....module_utils._gridengine import amounts, config
from ....module_utils._system.ending_jobs import EndingJob
from ....module_utils._system.hosts_file import short
from ..._model.cluster import Cluster
from ..._model.flow import Flow
from ..._model.influences import Influence
from ..._model.known_messages import filled
from ..._model.records import Evidence, Listing, MemoryLimit, Node, NodeState, Queue, evidence
from ..._model.section import Section
from ..._model.words import sentences
from ..._model.workload import Failures, Job, Obstacle
from . import influences, waits
from .policy import Policy

_MEMORY_LIMITS = ("h_vmem", "s_vmem", "h_data", "s_data")


class GridEngineSection(Section):
    runs_jobs_as_owner = True
    daemons_needing_root = ("sge_execd",)
    queries = MappingProxyType({"server": "sge_qmaster"})
    daemon_that_binds = "sge_execd"
    node_settings = MappingProxyType({"cores": "the queue's slots"})
    server_setting = "act_qmaster"
    records_bare_names = True
    writes_own_name = True
    advice_on_starting = "The init script exits 0 even when the daemon does not start, so check for the process."
    advice_on_lost_node = (
        "On {node}, check that sge_execd runs, read syslog and /tmp/execd_messages*, and try "
        "`qping MASTER 6444 qmaster 1`."
    )
    advice_on_offline_node = "The qmaster does not hear from it either. Start sge_execd on {node} before you enable it."
    advice_on_queue_error = (
        "The reason is in the execd's messages on {node|that host}, and is often a full disk or a failed prolog. "
        "Remove it, then run `qmod -cq {queue}`. State c ends only when the queue's settings are corrected."
    )
    advice_on_ending_job = (
        "On {node|its node}, look for the processes of job {job} with `ps axf`, and end them. `qdel -f {job}` only "
        "removes the record, and leaves them running."
    )
    advice_on_no_usable_node = (
        "`qstat -f -explain aAcE` gives each queue instance's slots and state. Check hostlist and slots in `qconf -sq`."
    )
    advice_on_leftovers = "Check ENABLE_ADDGRP_KILL in execd_params, and the queue's terminate_method."
    advice_on_overlap = "give the host a limit of slots in its complex_values, with `qconf -me`"
    advice_on_unlisted_node = "Add {node} to a queue's hostlist with `qconf -mq`, or to a host group that one names."

    def obstacle(self, cluster: Cluster, job: Job) -> Obstacle | None:
        policy = cluster.once(("policy", self), lambda: Policy(self))
        return waits.obstacle(job, policy, Flow.of(cluster, self), self.seconds_to_consider(cluster))

    def has_overlapping_queues(self, node: Node) -> bool:
        own = [
            one for one in self.get("capacity", {}).get("instances", ()) if one["used"] and node.name in one["nodes"]
        ]
        # The jobs of a queue that gives way keep their slots, and do no work.
        gives_way = "preempted" in self.get("workload", {}) or any("S" in one["state"] for one in own)
        return len(own) > 1 and not gives_way

    def has_suspended_jobs(self) -> bool:
        states = "".join(one["state"] for one in self.get("capacity", {}).get("instances", [{"state": "S"}]))
        halted = {"suspended", "preempted", "at_threshold", "ending"} & set(self.need("workload"))
        return bool(set(states) & set("sSCA") or halted)

    def with_times(self, cluster: Cluster, job: EndingJob) -> EndingJob:
        def on_all_nodes() -> dict[str, dict[str, int]]:
            return {task: times for one in cluster.members(self) for task, times in one.get("deletions", {}).items()}

        times = cluster.once(("deletions", self), on_all_nodes).get(job.id if "." in job.id else f"{job.id}.1")
        if not times:
            return job
        # A notify time of hours is itself the mistake.
        return job._replace(since=times["since"], grace=times["grace"] if times["grace"] < 3600 else 0)

    def seconds_to_consider(self, cluster: Cluster) -> float:
        interval = config.seconds(self.get("server", {}).get("schedule_interval", "")) or 15
        return 2 * interval + 30

    def influences(self, cluster: Cluster) -> list[Influence]:
        return [*influences.of(self), *influences.low_memlock(cluster, self)]

    def last_words(self, daemon: str) -> list[Evidence]:
        said = self.get("last_words", {}).get(daemon)
        return [evidence(said["source"], said["text"])] if said else []

    def memory_limits(self) -> list[MemoryLimit]:
        policy = Policy(self)
        defaults = [
            MemoryLimit(
                shown=f"{name} = {own['default']} as the complex's default",
                size=size,
                advice=f"Correct the default of {name} with `qconf -mc`.",
                source="qconf -sc",
            )
            for name, own in policy.resources.items()
            if name in _MEMORY_LIMITS and own["consumable"] != "NO" and (size := amounts.number(own["default"]))
        ]
        return defaults + [
            MemoryLimit(
                shown=f"{name} = {settings[name]} in the queue {queue}",
                size=size,
                advice=filled(f"Correct {name} with `qconf -mq {{queue}}`.", {"queue": queue}),
                source=f"qconf -sq {queue}",
            )
            for queue, settings in policy.queues.items()
            for name in _MEMORY_LIMITS
            if (size := amounts.number(settings.get(name, "")))
        ]

    def advice_on_failing_node(self, failures: Failures) -> str:
        advice = "Read `qacct -j {job}`, the job's error file, and the execd's messages on {node}."
        return filled(advice, {"job": failures.jobs[0], "node": failures.node})

    def nodes(self) -> Listing[Node]:
        if self.get("capacity"):
            return super().nodes()
        queues = self.queues()
        by_host: dict[str, list[Queue]] = {}
        unheard = [queue for queue in queues.records if "u" in queue.shown_state]
        for queue in unheard:
            by_host.setdefault(queue.node, []).append(queue)
        records = [
            Node(
                name=name,
                # A host that was also disabled is one that somebody knows about.
                state=NodeState.OFFLINE if all("d" in one.shown_state for one in instances) else NodeState.LOST,
                shown_state=instances[0].shown_state,
                note=instances[0].note,
                is_silent=True,
            )
            for name, instances in by_host.items()
        ]
        total = len(records)
        if len(unheard) < queues.total:
            total = max(self.get("hosts", {}).get("executing", 0), total + 1)
        return Listing(records=records, total=total, source=queues.source)

    def queues(self) -> Listing[Queue]:
        listed = self.need("queues")
        records = [
            Queue(
                name=name,
                node=short(name.partition("@")[2]),
                starts_jobs=not set(one["state"]) & set("dD"),
                in_error=bool(set(one["state"]) & set("Ec")),
                shown_state=one["state"],
                note=one["reason"],
            )
            for name, one in listed["troubled"].items()
        ]
        return Listing(records=records, total=listed["count"], source=self.source("queues"))

    def advice_on_closed_queue(self, queue: Queue) -> str:
        if "D" in queue.shown_state:
            advice = "A calendar disabled it, and qmod cannot enable it. See `calendar` in `qconf -sq {queue}`."
        else:
            advice = "Unless that is meant, run `qmod -e {queue}`."
            advice = sentences(advice, Policy(self).why_disabled(queue.name.partition("@")[0]))
        return filled(advice, {"queue": queue.name})

    def refusals_by(self, cluster: Cluster, server: Section) -> list[Evidence]:
        is_known = short(self.host.hostname) in cluster.known_hosts(server)
        said = "The qmaster knows this host, but no queue has it in its hostlist or in a host group."
        return [evidence("qconf", said)] if is_known else []

    def known_hosts(self) -> list[str]:
        return list(self.get("hosts", {}).get("names", []))

    def needs_own_name(self) -> bool:
        return True

    def harm_of_loopback(self, is_broken: bool) -> str:
        host = self.host
        reverse = (host.system.get("reverse") or {}).get("names", [])
        # Connections to any loopback address come from 127.0.0.1, so only the first name on that line works.
        is_first_on_line = reverse and short(reverse[0]) == short(host.hostname)
        works = is_first_on_line and "127.0.0.1" in host.resolves(host.hostname)
        if is_broken and "server" in self.roles and not works:
            return "Its clients then seem to come from localhost, and the qmaster denies them."
        return ""
