"""Jobs that the server counts as running, and that their node shows to do nothing."""

from collections.abc import Iterator

from .._judge.causes import Edge
from .._judge.finding import INFO, NODE, WARNING, Finding, about, impact
from .._judge.rule import Addition, Case
from .._model.answers import NotApplicable
from .._model.cluster import Cluster
from .._model.flow import Flow
from .._model.influences import Step
from .._model.records import evidence
from .._model.section import Section
from .._model.words import counted

_RULE = "job-state-stale"


def _fills_the_node(node: Section, key: str) -> bool:
    found = node.get("stuck_jobs", {})
    return key in found and bool(found[key]["count"] == found["jobs"] > 1)


def _hits_several_users(cluster: Cluster, node: Section, key: str) -> bool:
    """One user may stop their own jobs, or have a login file that waits. Often a node has only one user's jobs."""
    server = Flow.of(cluster, node).server

    def owners_of_whole_nodes() -> set[int | None]:
        return {one.get("stuck_jobs")[key].get("uid") for one in cluster.members(server) if _fills_the_node(one, key)}

    if node.get("stuck_jobs")[key]["users"] > 1:
        return True
    return _fills_the_node(node, key) and len(cluster.once(("stuck owners", server, key), owners_of_whole_nodes)) > 1


def _finding(cluster: Cluster, node: Section, key: str, title: str, cause: str) -> Finding:
    jobs = node.get("stuck_jobs")[key]
    return Finding(
        kind=key.replace("_", "-"),
        subject=about(NODE, [node.host.hostname]),
        severity=WARNING if _hits_several_users(cluster, node, key) else INFO,
        title=f"{node.product}: {title}",
        cause=cause,
        advice=f"`ps -o pid,stat,wchan,cmd --forest -s {jobs['pid']}` shows the processes of one such job.",
        evidence=[evidence(f"/proc/{jobs['pid']}", f"{counted(jobs['count'], 'job')} on this node")],
        impact=impact(jobs=jobs["count"], users=jobs["users"]),
        step=Step.RUN,
        scheduler=node.name,
    )


def _stuck(case: Case) -> Iterator[Finding]:
    for node in (one for one in case.host.schedulers.values() if one.get("stuck_jobs")):
        found, server = node.get("stuck_jobs"), Flow.of(case.cluster, node).server
        if jobs := found.get("before_script"):
            cause = (
                f"For over a minute, the login shell of {counted(jobs['count'], 'job')} here has not got as far as the "
                "job's script. Something in /etc/profile, /etc/profile.d or the users' own login files waits."
            )
            yield _finding(case.cluster, node, "before_script", "jobs hang in their login shell", cause)
        if (jobs := found.get("stopped")) and server.get("workload") and not server.has_suspended_jobs():
            cause = (
                f"Processes of {counted(jobs['count'], 'job')} here are stopped (state T), and the server has no "
                "suspended job. They were stopped from outside, or their resumption has reached only some processes."
            )
            title = "jobs count as running, and their processes are stopped"
            yield _finding(case.cluster, node, "stopped", title, cause)
    raise NotApplicable


ADDITIONS = (Addition(rule=_RULE, checks=(_stuck,)),)
CAUSES = (Edge(effect=f"{_RULE}:before-script", causes=("host-hung-mount", "host-name-resolution")),)
