"""How recent jobs fared, from the ends of the accounting file and of the qmaster's log."""

import json
import os
import re
from typing import Any, Dict, Iterator, List, Tuple

from .._core import budget, files, timestamps
from .._system import outcome

_TAIL_BYTES = 4 << 20
_QUICK_SECONDS = 5
_MAX_PATH_FAILURES = 200
_COLUMNS = {"hostname": 1, "owner": 3, "job_number": 5, "start_time": 9, "end_time": 10, "failed": 11}
_COLUMNS.update(submission_time=8, exit_status=12)
_PARALLEL_COLUMN, _TASK_COLUMN = 33, 41
_FAILURE = re.compile(r"\|job (\d+)\.\d+ failed on host (\S+) (?:general )?(.*)")
DELETION = re.compile(r"has registered the job(?:-array task)? (\d+)")
IN_PARALLEL = ", in the parallel environment "
# Values of `failed`. These stop a job that had started: the epilog, a limit, a signal and so on.
_AFTER_THE_START = {*range(12, 18), 24, 30, 37, 100}
_RESCHEDULED, _KILLED_BY_SIGNAL = 25, 128
# The job's own output file or working folder. Those jobs stay in the queue, with their reason.
_OWN_PATHS = {26, 28}


def tail(path: str) -> List[str]:
    """Whole lines. A cluster that has run no job has no accounting file."""
    budget.waiting_on(path)
    if files.status(path) is None:
        return []
    with files.open_regular(path) as stream:
        start = max(0, os.fstat(stream.fileno()).st_size - _TAIL_BYTES)
        stream.seek(start)
        lines = stream.read(_TAIL_BYTES).decode("utf-8", "replace").split("\n")
    return lines[1:] if start else lines


def accounting(common: str) -> List[str]:
    path = f"{common}/accounting.jsonl"
    return tail(path if files.exists(path) else f"{common}/accounting")


def _record(line: str) -> Dict[str, Any]:
    """Open Cluster Scheduler writes JSON."""
    if line.startswith("{"):
        record = json.loads(line)
        return dict(
            {name: record[name] for name in _COLUMNS}, granted_pe=record.get("granted_pe"), task=record.get("pe_taskid")
        )
    fields = line.split(":")
    granted = "".join(fields[_PARALLEL_COLUMN : _PARALLEL_COLUMN + 1])
    task = "".join(fields[_TASK_COLUMN : _TASK_COLUMN + 1])
    return dict({name: fields[column] for name, column in _COLUMNS.items()}, granted_pe=granted, task=task)


def seconds(stamp: Any) -> int:
    """Later products count in milliseconds or microseconds."""
    value = int(stamp)
    while value > 10**11:
        value //= 1000
    return value


def _event(record: Dict[str, Any], failures: Dict[Tuple[str, str], Tuple[int, str]]) -> outcome.Event:
    job, node = str(record["job_number"]), record["hostname"]
    failed, status = int(record["failed"]), int(record["exit_status"])
    started, ended = seconds(record["start_time"]), seconds(record["end_time"])
    logged, why = failures.get((job, node), (0, ""))
    if failed == _RESCHEDULED:
        fate = outcome.RESTARTED
    elif failed and failed not in _AFTER_THE_START:
        fate = outcome.FAILED
    elif (failed or status) and ended - started <= _QUICK_SECONDS:
        fate = outcome.DIED
    else:
        fate = outcome.RAN
    # A job that never started has no times of its own.
    when = started or logged or seconds(record["submission_time"])
    parallel = "" if record["granted_pe"] in ("NONE", "", None) else IN_PARALLEL + record["granted_pe"]
    is_clean = fate == outcome.RAN and (failed or not 0 < status < _KILLED_BY_SIGNAL)
    why = "" if is_clean else why or f"failed {failed}, exit_status {status}{parallel}"
    return outcome.Event(when, fate, job, node, record["owner"], why)


def _logged_failures(log: List[str]) -> Dict[Tuple[str, str], Tuple[int, str]]:
    """By job and node, when and why."""
    failures = {}
    for line in log:
        match = _FAILURE.search(line)
        if match:
            why = re.sub(r"\d\d/\d\d/\d{4} [\d:]{8} \[\d+:\d+\]: ", "", match.group(3)).strip()
            failures[match.group(1), match.group(2)] = (int(timestamps.time_of(line.encode()) or 0), why)
    return failures


def _last_failures(log: List[str], since: int) -> List[Dict[str, Any]]:
    """Each node's newest. The accounting file is written only now and then, or not at all."""
    by_time = sorted(_logged_failures(log).items(), key=lambda item: item[1][0])
    newest = {
        node: {"node": node, "job": job, "time": when, "why": why[:300]}
        for (job, node), (when, why) in by_time
        if when >= since
    }
    return list(newest.values())[-_MAX_PATH_FAILURES:]


def events(records: List[str], log: List[str], since: int) -> Iterator[outcome.Event]:
    failures, deleted = _logged_failures(log), set(DELETION.findall("\n".join(log)))
    for line in records:
        try:
            record = _record(line)
            event = _event(record, failures)
        except (IndexError, KeyError, ValueError):
            # A comment, or a line that is still being written.
            continue
        # Someone who deletes a job at once says nothing about its node.
        is_deleted = event.outcome == outcome.DIED and event.job in deleted
        # One task that has ended well says nothing of its parallel job.
        is_a_task = event.outcome == outcome.RAN and record["task"] not in ("NONE", "", None)
        if event.time >= since and int(record["failed"]) not in _OWN_PATHS and not (is_deleted or is_a_task):
            yield event


def read(common: str, spool: str, since: int) -> Dict[str, Any]:
    log = tail(f"{spool}/messages") if spool else []
    # A job in state Eqw does not say on which host it failed.
    failures = (_FAILURE.search(line) for line in log if "directory" in line or "output file" in line)
    hosts = [(match.group(1), match.group(2)) for match in failures if match]
    found = outcome.history(events(accounting(common), log, since))
    return dict(found, path_failures=dict(hosts[-_MAX_PATH_FAILURES:]), last_failures=_last_failures(log, since))
