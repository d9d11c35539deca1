"""Jobs that count as started, and do no work: suspended ones, and those that their node no longer knows."""

import re
import time
from typing import Any, Dict, List, NamedTuple

from .listing import Attributes

_MOST_LISTED = 5
# A node's report may have been put together just before the job arrived.
_SECONDS_TO_ARRIVE = 60
# Torque asks a MoM about a job every 300 s.
_SECONDS_TO_HEAR = 660
# OpenPBS gives a job that the scheduler has preempted another one.
_SUSPENDED_BY_SIGNAL = "43"
# A job is in state R while it is still being sent to its node, too.
_RUNS, _STARTS = "42", ("40", "41")


class Started(NamedTuple):
    id: str
    owner: str
    letter: str
    substate: str
    # The first is the one that runs the script.
    nodes: List[str]
    cores: int
    # 0 for a job that was started before, since Torque then keeps the first time.
    began: int
    changed: int
    # Torque's is 0 until it has heard that the script runs.
    session: str = ""

    def has_begun(self) -> bool:
        return self.letter != "R" or not (self.substate in _STARTS or self.session == "0")


def suspended(jobs: List[Started], product: str) -> Dict[str, Any]:
    """To be merged into the `workload` probe. A job that has made room for another will be resumed, and is left out."""
    working = {node for job in jobs if job.letter in "RE" for node in job.nodes}

    def is_left(job: Started) -> bool:
        return job.substate == _SUSPENDED_BY_SIGNAL if product == "openpbs" else working.isdisjoint(job.nodes)

    left = sorted((job for job in jobs if job.letter == "S" and is_left(job)), key=lambda job: job.changed)
    found: Dict[str, Any] = {"in_state_s": sum(job.letter in "SU" for job in jobs)}
    return dict(found, suspended=dict(_summary(left), since=left[0].changed)) if left else found


def starting(jobs: List[Started], product: str) -> Dict[str, Any]:
    """To be merged into the `workload` probe. The server has sent these out, and their script has not begun."""
    due = time.time() - (_SECONDS_TO_HEAR if product == "torque" else _SECONDS_TO_ARRIVE)
    stuck = sorted((job for job in jobs if not job.has_begun() and 0 < job.changed <= due), key=lambda job: job.changed)
    if not stuck:
        return {}
    return {"starting": dict(_summary(stuck), since=stuck[0].changed, nodes=stuck[0].nodes[:_MOST_LISTED])}


def forgotten(jobs: List[Started], nodes: Dict[str, Attributes]) -> Dict[str, Any]:
    """A Torque MoM lists its jobs in each report. `nodes` must have been listed before the jobs were."""
    lost = [job for job in jobs if job.substate == _RUNS and job.nodes and _lacks(nodes.get(job.nodes[0], {}), job)]
    return _summary(lost) if lost else {}


def _lacks(node: Attributes, job: Started) -> bool:
    status = node.get("status", "")
    received, known = re.search(r"\brectime=([0-9]+)", status), re.search(r"(?:^|,)jobs=(.*)", status)
    if not (received and known and job.began) or int(received.group(1)) < job.began + _SECONDS_TO_ARRIVE:
        return False
    return not re.search(rf"(?<![\w.]){re.escape(job.id.partition('.')[0])}(?!\w)", known.group(1))


def _summary(jobs: List[Started]) -> Dict[str, Any]:
    listed = jobs[:_MOST_LISTED]
    return {
        "count": len(jobs),
        "cores": sum(job.cores for job in jobs),
        "users": len({job.owner for job in jobs}),
        "ids": [job.id for job in listed],
        "nodes": sorted({job.nodes[0] for job in listed if job.nodes}),
    }
