"""How a schedd's recent jobs fared. A job that fails to start stays in the queue, so the queue counts too."""

import collections
import time
from typing import Any, Deque, Dict, List, Tuple

from .._core import budget, masking
from .._system import outcome
from . import ads
from .ads import Row, number
from .tools import Tools

ATTRIBUTES = (
    *("ClusterId", "ProcId", "Owner", "JobStatus", "JobUniverse", "QDate", "EnteredCurrentStatus"),
    *("JobCurrentStartDate", "RemoteHost", "LastRemoteHost", "RemoteWallClockTime", "NumShadowStarts"),
    *("NumJobStarts", "NumJobCompletions", "ExitCode", "ExitSignal", "HoldReasonCode", "HoldReason"),
    *("RemoveReason", "VacateReason", "TransferQueued"),
)
_IDLE, _RUNNING, _REMOVED, _COMPLETED, _HELD, _SENDING_OUTPUT = 1, 2, 3, 4, 5, 6
# Scheduler, grid and local jobs run on no node of the pool.
_UNMATCHED_UNIVERSES = (7, 9, 12)
# A program, a file or a folder was missing. The job may be at fault as well as the node.
_AMBIGUOUS_HOLDS = (6, 7, 8, 12, 13, 14)
# The node's hook, its policy, or the account to run as.
_NODE_HOLDS = (19, 21, 23)
_SHORT_SECONDS, _SETTLED_SECONDS, _EARLY_SECONDS = 20, 30, 300
_MOST_JOBS, _MOST_FAILURES, _MOST_RESTARTS = "2000", 5000, 20


def id_of(job: Row) -> str:
    """Only numbers, since it becomes an argument."""
    return f"{abs(number(job, 'ClusterId'))}.{abs(number(job, 'ProcId'))}"


class Events:
    """Of the running jobs only each node's and each user's newest are kept, so that memory stays bounded."""

    def __init__(self) -> None:
        self.running: Dict[Tuple[str, str], outcome.Event] = {}
        self.others: Deque[outcome.Event] = collections.deque(maxlen=_MOST_FAILURES)
        self.cut_short: List[Dict[str, Any]] = []
        self.evicted: Deque[Dict[str, Any]] = collections.deque(maxlen=_MOST_FAILURES)
        self.ended_well: Dict[str, int] = {}
        self.last_accepted = self.queued_transfers = self.longest_run = 0

    def add(self, job: Row) -> None:
        self.last_accepted = max(self.last_accepted, number(job, "QDate"))
        if job.get("JobUniverse") in _UNMATCHED_UNIVERSES:
            return
        result, why, count = _fate(job)
        node = str(job.get("RemoteHost") or job.get("LastRemoteHost", "")).rpartition("@")[2]
        started = number(job, "JobCurrentStartDate") or number(job, "QDate")
        event = outcome.Event(started, result, id_of(job), node, str(job.get("Owner", "")), masking.message(why))
        self._note_the_end(job, event)
        if result == outcome.RAN and job.get("JobStatus") == _RUNNING:
            self.longest_run = max(self.longest_run, int(time.time()) - started)
            for key in (("node", event.node), ("user", event.user)):
                self.running[key] = max(event, self.running.get(key, event))
        else:
            self.others.extend([event] * count)

    def _note_the_end(self, job: Row, event: outcome.Event) -> None:
        changed, (how, seconds) = number(job, "EnteredCurrentStatus"), _cut_short(job)
        if how and event.outcome in ("", outcome.RAN):
            cut = {"job": event.job, "owner": event.user, "node": event.node, "time": changed, "seconds": seconds}
            if len(self.cut_short) < _MOST_RESTARTS:
                self.cut_short.append(dict(cut, how=masking.message(how)[:200]))
        elif job.get("JobStatus") == _COMPLETED and event.outcome == outcome.RAN:
            self.ended_well[event.node] = max(changed, self.ended_well.get(event.node, 0))
        if _was_evicted_early(job):
            self.evicted.append({"job": event.job, "owner": event.user, "node": event.node})
        is_queued = job.get("TransferQueued") is True and job.get("JobStatus") in (_RUNNING, _SENDING_OUTPUT)
        self.queued_transfers += is_queued


def _was_evicted_early(job: Row) -> bool:
    """Lately. It waits to start over, or has just done so."""
    status, since = job.get("JobStatus"), number(job, "EnteredCurrentStatus")
    runs = min(number(job, "NumJobStarts"), number(job, "NumShadowStarts") - (status == _RUNNING))
    has_lost_a_run = status in (_IDLE, _RUNNING) and runs > number(job, "NumJobCompletions")
    is_early = number(job, "RemoteWallClockTime") < runs * _EARLY_SECONDS
    return has_lost_a_run and is_early and since > time.time() - 2 * _EARLY_SECONDS


def _cut_short(job: Row) -> Tuple[str, int]:
    """What keeps a job that does start from ending well, and after how many seconds."""
    status, seconds = job.get("JobStatus"), number(job, "RemoteWallClockTime")
    runs = number(job, "NumShadowStarts") - (status == _RUNNING)
    if status == _COMPLETED and number(job, "ExitSignal"):
        return f"was killed by signal {number(job, 'ExitSignal')}", seconds
    if status not in (_IDLE, _RUNNING) or runs < 2:
        return "", 0
    if status == _RUNNING and time.time() - number(job, "JobCurrentStartDate") > 2 * seconds / runs + _SHORT_SECONDS:
        return "", 0
    if number(job, "NumJobCompletions") >= runs:
        # A job may ask to be tried again after an error.
        is_done = job.get("ExitCode") == 0
        return f"has ended well {runs} times, and is started again each time" if is_done else "", seconds // runs
    said = f" ({job['VacateReason']})" if job.get("VacateReason") else ""
    return f"was evicted {runs} times{said}", seconds // runs


def _fate(job: Row) -> Tuple[str, str, int]:
    """What happened, in which words, and how many times."""
    status, starts = job.get("JobStatus"), number(job, "NumShadowStarts")
    started, changed = number(job, "JobCurrentStartDate"), number(job, "EnteredCurrentStatus")
    is_short = changed - (started or number(job, "QDate")) < _SHORT_SECONDS
    held_for, code = str(job.get("HoldReason", "")), job.get("HoldReasonCode")
    if status == _COMPLETED:
        if is_short and number(job, "ExitSignal"):
            return outcome.DIED, f"killed by signal {number(job, 'ExitSignal')}", 1
        if is_short and number(job, "ExitCode"):
            return outcome.DIED, f"exit code {number(job, 'ExitCode')}", 1
        return outcome.RAN, f"exit code {number(job, 'ExitCode')}" if number(job, "ExitCode") else "", 1
    if status == _REMOVED and is_short and "SYSTEM_PERIODIC_REMOVE" in str(job.get("RemoveReason")):
        return outcome.FAILED, job["RemoveReason"], 1
    if status == _HELD and starts and is_short and held_for.startswith(("Error from", "Transfer")):
        if code in _NODE_HOLDS:
            return outcome.FAILED, held_for, 1
        if code in _AMBIGUOUS_HOLDS and "failure at access point" not in held_for:
            return outcome.DIED, held_for, 1
    # The shadow reports that the job has begun only with its next update, minutes later.
    if status == _RUNNING and started and time.time() - started >= _SETTLED_SECONDS:
        return outcome.RAN, "", 1
    # A job that asks to be run again after it has ended is no failure.
    restarts = (starts - 1 if status == _RUNNING else starts) - number(job, "NumJobCompletions")
    if status in (_IDLE, _RUNNING) and restarts > 1 and number(job, "RemoteWallClockTime") < restarts * _SHORT_SECONDS:
        why = job.get("VacateReason") or f"job {id_of(job)} went back to the queue {restarts} times"
        return outcome.RESTARTED, str(why), min(restarts, _MOST_RESTARTS)
    return "", "", 0


def recent(tools: Tools, queued: Events, since: int) -> Dict[str, Any]:
    ended = Events()
    listing = tools.run("condor_history", "-limit", _MOST_JOBS, ads.ROWS, *ATTRIBUTES).checked()
    budget.waiting_on("condor_history")
    removed: List[Dict[str, Any]] = []
    # Only jobs that have run count, and the newest comes first.
    later = 0
    for job in ads.rows(listing, ATTRIBUTES):
        ended.add(job)
        seconds = number(job, "RemoteWallClockTime")
        if _is_removed_while_running(job) and number(job, "EnteredCurrentStatus") >= since:
            removed.append({"job": id_of(job), "owner": str(job.get("Owner", "")), "seconds": seconds, "later": later})
        later += bool(number(job, "NumShadowStarts"))
    dated = [event for event in (*ended.others, *queued.others) if event.time >= since]
    # However old, it shows which settings are newer than the last job that ran well.
    last_good = {event.node: event for event in sorted(ended.others) if event.outcome == outcome.RAN}
    earlier = [event for event in last_good.values() if event.time < since]
    return dict(
        outcome.history([*earlier, *dated, *set(queued.running.values())]),
        removed_by_policy=removed[:_MOST_RESTARTS],
        cut_short=[one for one in queued.cut_short + ended.cut_short if one["time"] >= since],
        evicted={"count": len(queued.evicted), "jobs": list(queued.evicted)[:_MOST_RESTARTS]},
        ended_well=ended.ended_well,
        longest_run=queued.longest_run,
        last_accepted=max(queued.last_accepted, ended.last_accepted),
        queued_transfers=queued.queued_transfers,
    )


def _is_removed_while_running(job: Row) -> bool:
    """A policy that clears away old held jobs is routine."""
    span = number(job, "EnteredCurrentStatus") - number(job, "JobCurrentStartDate")
    was_running = (
        bool(number(job, "JobCurrentStartDate")) and span <= number(job, "RemoteWallClockTime") + _SHORT_SECONDS
    )
    return was_running and "SYSTEM_PERIODIC_REMOVE" in str(job.get("RemoveReason"))
