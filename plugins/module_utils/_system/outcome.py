"""Whether work flows: the `capacity`, `workload` and `history` probes, which have one shape for every scheduler."""

import collections
import json
from typing import Any, Callable, Dict, Iterable, List, NamedTuple, Optional, Sequence, Tuple, Union

# Sizes are in bytes and times in seconds. What is no number stays text.
Amounts = Dict[str, Union[float, str]]

# A node is up; or lost, as the server does not hear from it; or taken offline; or reports an error; or is well, and
# closed to new jobs by a load limit, a policy or its queues' states.
UP, LOST, OFFLINE, AILING, CLOSED = "up", "lost", "offline", "ailing", "closed"
RUNNING, WAITING, HELD, ERROR = "running", "waiting", "held", "error"
# A job ran; or the scheduler says that its start failed; or it was put back in the queue as it started; or it started,
# and ended with an error within seconds.
RAN, FAILED, RESTARTED, DIED = "ran", "failed", "restarted", "died"
# Nobody deleted the job and it was within its limits, yet a signal ended it; or did so just as another job of its
# owner ended on that node. Such an event has the time of the end, and comes beside the one for the job's start.
KILLED, KILLED_AT_AN_END = "killed", "killed-at-an-end"

_MAX_GROUPS, _MAX_IDS, _MAX_OWNERS, _MAX_REASONS, _MAX_TEXT = 60, 5, 20, 12, 500
_MAX_USERS, _FEWEST_ROUNDS = 500, 5


class NodeFacts(NamedTuple):
    name: str
    state: str
    cores: int
    busy: int
    # The state and the note in the scheduler's own words.
    shown_state: str = ""
    note: str = ""
    # Empty where any queue may use it.
    queues: Sequence[str] = ()
    offers: Optional[Amounts] = None
    free: Optional[Amounts] = None


def capacity(nodes: Iterable[NodeFacts]) -> Dict[str, Any]:
    """Alike nodes are listed once, with all their names."""
    groups: Dict[str, Dict[str, Any]] = {}
    totals = dict.fromkeys(("total", "busy", "idle", "lost"), 0)
    for node in nodes:
        facts = dict(node._asdict(), note=node.note[:_MAX_TEXT], queues=sorted(node.queues))
        facts.update(offers=node.offers or {}, free=node.free or {})
        del facts["name"]
        groups.setdefault(json.dumps(facts, sort_keys=True), dict(facts, names=[]))["names"].append(node.name)
        busy = min(node.busy, node.cores)
        totals["total"] += node.cores
        totals["busy"] += busy
        totals["idle" if node.state == UP else "lost"] += node.cores - busy
    return {"cores": totals, "nodes": list(groups.values())}


class JobFacts(NamedTuple):
    id: str
    state: str
    owner: str
    queue: str = ""
    # In all, and what it needs on each of its nodes. There, the cores are called `cores`.
    cores: int = 1
    request: Optional[Amounts] = None
    # When it came into this state, or else when it was submitted.
    since: int = 0
    # An array's waiting tasks are one record.
    tasks: int = 1
    # The scheduler's own words, where the listing has them.
    reasons: Sequence[str] = ()
    # Whatever else the scheduler's adapter needs. A group keeps that of its oldest job.
    details: Optional[Dict[str, Any]] = None


class Workload:
    """Jobs, grouped by what they ask for. Memory grows with the groups, and not with the jobs."""

    def __init__(self) -> None:
        self._groups: Dict[Tuple[Any, ...], Dict[str, Any]] = {}
        self._totals = dict.fromkeys((RUNNING, WAITING, HELD, ERROR), 0)

    def add(self, job: JobFacts, alike: Any = None) -> None:
        """Jobs are grouped only if `alike` is equal too, such as their owner or the code of their hold."""
        self._totals[job.state] += job.tasks
        request = {} if job.state == RUNNING else job.request or {}
        key = (job.state, job.queue, job.cores, tuple(sorted(request.items())), alike)
        group = self._groups.get(key)
        if group is None:
            group = {"state": job.state, "queue": job.queue, "cores": job.cores, "request": request}
            group.update(count=0, owners=[], ids=[], since=None)
            self._groups[key] = group
        group["count"] += job.tasks
        if job.owner not in group["owners"] and len(group["owners"]) < _MAX_OWNERS:
            group["owners"].append(job.owner)
        if group["since"] is None or job.since < group["since"]:
            group.update(since=job.since, reasons=_shortened(job.reasons), details=job.details or {})
            group["ids"] = [job.id, *group["ids"]][:_MAX_IDS]
        elif len(group["ids"]) < _MAX_IDS:
            group["ids"].append(job.id)

    def ask_why(self, most: int, reasons_of: Callable[[List[Dict[str, Any]]], Dict[str, Sequence[str]]]) -> None:
        """Get the scheduler's reasons, by job id, for the first id of the largest groups that do not run."""
        asked = [group for group in self._largest() if group["state"] != RUNNING][:most]
        reasons = reasons_of(asked) if asked else {}
        for group in asked:
            group["reasons"] = _shortened([*group["reasons"], *reasons.get(group["ids"][0], ())])
        for group in self._largest()[len(asked) :]:
            group["unasked"] = group["state"] != RUNNING and not group["reasons"]

    def result(self) -> Dict[str, Any]:
        return {"jobs": self._totals, "groups": self._largest()}

    def _largest(self) -> List[Dict[str, Any]]:
        ranked = sorted(self._groups.values(), key=lambda one: (one["state"] == RUNNING, -one["count"], one["since"]))
        return ranked[:_MAX_GROUPS]


def _shortened(reasons: Sequence[str]) -> List[str]:
    return [reason[:_MAX_TEXT] for reason in dict.fromkeys(reasons) if reason][:_MAX_REASONS]


class Event(NamedTuple):
    # When the job started, also for one that ran: its end would not show that a job can start now.
    time: int
    outcome: str
    job: str
    node: str
    user: str
    # The scheduler's own words for a failure. A job that ran has some only if it ended with an error.
    why: str = ""


def history(events: Iterable[Event]) -> Dict[str, Any]:
    """For each node, the counts, its last job that ran, and the failures since that one."""
    by_node = collections.defaultdict(list)
    users: Dict[str, int] = {}
    for event in sorted(events):
        by_node[event.node].append(event)
        if event.outcome == RAN:
            users[event.user] = event.time
    newest_users = dict(sorted(users.items(), key=lambda item: -item[1])[:_MAX_USERS])
    return {"nodes": {node: _of_node(own) for node, own in by_node.items()}, "last_ran_by_user": newest_users}


def _looping(events: List[Event]) -> Dict[str, Any]:
    """The job that was put back most often and has not run yet, however well other jobs fare on its node."""
    has_run = {one.job for one in events if one.outcome == RAN}
    again = [one for one in events if one.outcome in (RESTARTED, FAILED) and one.job not in has_run]
    for job, count in collections.Counter(one.job for one in again).most_common(1):
        last = next(one for one in reversed(again) if one.job == job)
        if count >= _FEWEST_ROUNDS:
            return {"looping": {"job": job, "starts": count, "last": last.time, "why": last.why[:_MAX_TEXT]}}
    return {}


def _failing_users(events: List[Event]) -> Dict[str, Any]:
    """How many of each user's last jobs have failed in a row, however well the jobs of others fare."""
    in_a_row: Dict[str, int] = {}
    for event in events:
        in_a_row[event.user] = 0 if event.outcome == RAN else in_a_row.get(event.user, 0) + 1
    failing = [(user, count) for user, count in in_a_row.items() if count > 1]
    last = {event.user: event.time for event in events}
    kept = dict(failing[-_MAX_IDS:])
    return {"by_user": kept, "last_by_user": {user: last[user] for user in kept}} if kept else {}


def _late_errors(events: List[Event]) -> Dict[str, Any]:
    """The last jobs, if all of them ended with an error, and some only after they had run for a while."""
    last_clean = max((one.time for one in events if one.outcome == RAN and not one.why), default=0)
    erring = [one for one in events if one.time > last_clean]
    if len(erring) < 2 or not any(one.outcome == RAN for one in erring):
        return {}
    return {"late_errors": dict(_described(erring), last_clean=last_clean)}


def _described(failures: List[Event]) -> Dict[str, Any]:
    return {
        "counts": dict(collections.Counter(one.outcome for one in failures)),
        "first": failures[0].time,
        "last": failures[-1].time,
        "jobs": list(dict.fromkeys(one.job for one in reversed(failures)))[:_MAX_OWNERS],
        "users": sorted({one.user for one in failures})[:_MAX_OWNERS],
        "why": next((one.why for one in reversed(failures) if one.why), "")[:_MAX_TEXT],
    }


def _of_node(events: List[Event]) -> Dict[str, Any]:
    kills = [event for event in events if event.outcome in (KILLED, KILLED_AT_AN_END)]
    events = [event for event in events if event.outcome not in (KILLED, KILLED_AT_AN_END)]
    last_ran = max((event.time for event in events if event.outcome == RAN), default=0)
    failures = [event for event in events if event.outcome != RAN and event.time > last_ran]
    summary: Dict[str, Any] = {"counts": dict(collections.Counter(one.outcome for one in events)), "last_ran": last_ran}
    summary.update(_looping(events), **_failing_users(events), **_late_errors(events))
    if kills:
        summary["killed"] = [
            {"at": one.time, "job": one.job, "user": one.user, "why": one.why, "at_an_end": one.outcome != KILLED}
            for one in kills[-_MAX_IDS:]
        ]
    if failures:
        summary["since_then"] = _described(failures)
    return summary
