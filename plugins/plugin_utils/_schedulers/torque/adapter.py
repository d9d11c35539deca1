"""Torque's part of a snapshot."""

from collections.abc import Iterator
from types import MappingProxyType

from ..._model.cluster import Cluster
from ..._model.flow import Flow
from ..._model.influences import Influence, Step
from ..._model.workload import Job, Obstacle
from ..moab import obstacles as moab_obstacles
from ..pbs.adapter import PbsSection
from ..pbs.obstacles import by_defaults
from .default_nodes import by_default_nodes


class TorqueSection(PbsSection):
    server_setting = "server_name"
    advice_on_leftovers = "A MoM loses a process that leaves its job's session, unless it uses cpusets or cgroups."
    daemon_that_binds = "pbs_mom"
    node_settings = MappingProxyType({"cores": "np"})
    advice_on_lost_node = (
        "On {node}, check that pbs_mom runs, that its configuration names this server, that both names resolve alike "
        "on both sides, and that no firewall blocks ports 15001 to 15003."
    )
    advice_on_offline_node = "Once the reason is gone, run `pbsnodes -c {node}`."
    advice_on_ailing_node = (
        "`momctl -d 3 -h {node}` shows the message. A MoM keeps it after the fault is gone, until you run "
        "`momctl -h {node} -q clearmsg`."
    )
    advice_on_unlisted_node = (
        "Unless server_priv/nodes has it already, run `qmgr -c 'create node {node}'` on the server, and set its np."
    )

    def with_reasons(self, cluster: Cluster, job: Job) -> Job:
        for moab in moab_obstacles.drivers_of(cluster, self):
            if job.details.get("job_state") == "Q":
                job = moab_obstacles.with_reasons(moab, job)
        return job

    def scheduling_obstacles(self, cluster: Cluster, job: Job) -> Iterator[Obstacle]:
        drivers = moab_obstacles.drivers_of(cluster, self)
        yield from by_default_nodes(cluster, self, job)
        if not drivers:
            yield from super().scheduling_obstacles(cluster, job)
        for moab in drivers:
            yield from by_defaults(cluster, self, job)
            yield from moab_obstacles.by_checkjob(moab, job, Flow.of(cluster, self))

    def influences(self, cluster: Cluster) -> list[Influence]:
        """A scheduler's settings act on this server's jobs, and not on its daemon."""
        drivers = moab_obstacles.drivers_of(cluster, self)
        found = super().influences(cluster)
        for one in (one for moab in drivers for one in moab.influences(cluster)):
            if Step.DAEMON not in one.steps:
                found.append(one)
        if script := self.get("submitting", {}).get("filter"):
            does, steps = (
                "qsub passes each job's script through it, and it can change any request.",
                [Step.PLACE, Step.RUN],
            )
            found.append(
                Influence(
                    shown="the submit filter", does=does, steps=steps, source=script["path"], changed=script["changed"]
                )
            )
        return found

    def seconds_to_consider(self, cluster: Cluster) -> float:
        polls = [moab.get("config", {}).get("poll") for moab in moab_obstacles.drivers_of(cluster, self)]
        return 2 * max((poll["seconds"] for poll in polls if poll), default=60) + 10

    def is_reservation(self, queue: str) -> bool:
        return False
