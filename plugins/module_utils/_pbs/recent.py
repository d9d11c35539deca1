"""What a server's newest records say of jobs' starts, and of the jobs that it refused."""

import re
import time
from typing import Any, Dict, Iterator, List, Optional, Set, Tuple

from .._core import masking
from .._system import outcome
from .._system.outcome import Event
from . import qmgr_changes
from .amounts import amount, whole
from .log_tail import newest_lines as newest_lines

_SECONDS_TO_DIE, _LONGEST_ROUND = 10, 60
# Negative exit codes that mean a failed start. The others are a job's own limits, or a restart of its MoM.
_FAILED_START = {
    "torque": {-1: "FAIL1", -2: "FAIL2", -3: "RETRY", -8: "CMDFAIL", -9: "STDOUTFAIL", -13: "RETRY_CGROUP"},
    "openpbs": {-1: "FAIL1", -2: "FAIL2", -3: "RETRY", -10: "FAILUID", -13: "FAIL_PASSWORD", -14: "RERUN_SIS_FAIL"},
}
_FAILED_START["torque"][-14] = "RETRY_PROLOGUE"
_FAILED_START["openpbs"].update({-16: "FAILHOOK_RERUN", -17: "FAILHOOK_DELETE", -18: "HOOK_RERUN", -19: "HOOK_DELETE"})
_FAILED_START["openpbs"].update({-21: "FAIL_SECURITY", -22: "HOOKERROR", -23: "FAIL_KRB5", -30: "JOINJOB"})
_KILLED_BY_SIGNAL = 128
# A shell adds 128 to the number of a signal that ended its child, and a MoM 256 to one that ended the shell.
_DEADLY = {4: "SIGILL", 6: "SIGABRT", 7: "SIGBUS", 9: "SIGKILL", 11: "SIGSEGV", 24: "SIGXCPU", 25: "SIGXFSZ"}
_KILLS = {265: "SIGKILL", 271: "SIGTERM"}
_NEARLY, _SECONDS_APART = 0.8, 3
_SHELL_DID_NOT_START = 254
_REFUSAL = re.compile(
    r"Reject reply code=(\d+)(?:\((.*)\))?, aux=\d+, type=(?:[135]|(?:QueueJob|JobScript|Commit)2?), "
    r"from ([^@\s]+)@(\S+)"
)
_REQUEST = re.compile(r"Type (1|15|23|97) request received from ([^@\s]*)@([^,\s]*)")
# Written while a request is under way, so they do not show that it has ended.
_MEANWHILE = re.compile(r";TPP;|;Compiling script file|;Hook;")
_MAX_REFUSALS = 20


def starts(product: str, records: List[Tuple[int, str]], running: Set[str], queued: Set[str]) -> Iterator[Event]:
    """From the accounting records. `running` and `queued` are the numbers of the jobs that are so now."""
    unfinished: Dict[str, Event] = {}
    deleted = {line.split(";", 3)[2] for _, line in records if ";D;" in line[:24]}
    restless: Set[str] = set()
    ends: List[Tuple[Event, int]] = []
    for written, line in records:
        _, kind, job, text = [*line.split(";", 3), "", "", ""][:4]
        fields = dict(re.findall(r"(?:^| )(user|start|exec_host|Exit_status)=(\S+)", text))
        if kind not in ("S", "E", "R") or "[]" in job or "exec_host" not in fields:
            continue
        node = fields["exec_host"].split("/")[0]
        began = written if kind == "S" else whole(fields.get("start", "")) or written
        event = Event(time=began, outcome=outcome.RAN, job=job, node=node, user=fields.get("user", ""))
        earlier = unfinished.pop(job, None)
        if kind == "S":
            unfinished[job] = event
            if earlier:
                restless.add(job)
                yield _put_back(earlier)
        else:
            code = whole(fields.get("Exit_status", ""))
            is_deleted = job in deleted or re.sub(r"\[[0-9]+\]", "[]", job) in deleted
            is_meant = code > _KILLED_BY_SIGNAL and (kind == "R" or is_deleted or _is_at_a_limit(text))
            if kind == "E" and not is_meant:
                ends.append((event._replace(time=written), code))
            ended = _ended(product, event, code, written, is_rerun=kind == "R", is_meant=is_meant)
            if ended:
                yield ended
    yield from _kills(ends)
    for job, event in unfinished.items():
        if job.split(".")[0] in queued:
            yield _put_back(event)
        # The records were read before the jobs, so a job that loops may be in a later round by now.
        elif job.split(".")[0] in running and time.time() - event.time > (
            _LONGEST_ROUND if job in restless else _SECONDS_TO_DIE
        ):
            yield event


def _is_at_a_limit(record: str) -> bool:
    fields = dict(re.findall(r" (Resource_List\.\w+|resources_used\.\w+)=(\S+)", record))
    pairs = (
        (amount(fields.get(f"Resource_List.{name}", "")), amount(fields.get(f"resources_used.{name}", "")))
        for name in ("walltime", "cput", "mem", "vmem")
    )
    return any(
        not isinstance(limit, str) and not isinstance(used, str) and used >= _NEARLY * limit > 0
        for limit, used in pairs
    )


def _kills(ends: List[Tuple[Event, int]]) -> Iterator[Event]:
    """Jobs whose own shell got SIGKILL or SIGTERM. The kernel, when memory is short, kills only the large child."""
    natural = {(end.node, end.user, end.time) for end, code in ends if code not in _KILLS}
    for end, code in ends:
        if code in _KILLS:
            near = range(end.time - _SECONDS_APART, end.time + _SECONDS_APART + 1)
            is_at_an_end = any((end.node, end.user, second) in natural for second in near)
            yield end._replace(outcome=outcome.KILLED_AT_AN_END if is_at_an_end else outcome.KILLED, why=_KILLS[code])


def _put_back(event: Event) -> Event:
    return event._replace(outcome=outcome.RESTARTED, why="the job went back into the queue after its start")


def _ended(product: str, event: Event, code: int, written: int, is_rerun: bool, is_meant: bool) -> Optional[Event]:
    if code in _FAILED_START[product]:
        why = f"Exit_status={code} (JOB_EXEC_{_FAILED_START[product][code]})"
        return event._replace(outcome=outcome.RESTARTED if is_rerun else outcome.FAILED, why=why)
    if written - event.time > _SECONDS_TO_DIE or (code == 0 and not is_rerun):
        return event._replace(why=f"Exit_status={code}") if 0 < code < _KILLED_BY_SIGNAL else event
    if code == _SHELL_DID_NOT_START:
        why = f"Exit_status={code}, which a MoM gives where it cannot run the shell of the job or of its owner"
        return event._replace(outcome=outcome.DIED, why=why)
    if 0 < code < _KILLED_BY_SIGNAL or code == 255:
        return event._replace(outcome=outcome.DIED, why=f"Exit_status={code}")
    if code > _KILLED_BY_SIGNAL and not is_meant and code % _KILLED_BY_SIGNAL in _DEADLY:
        return event._replace(outcome=outcome.DIED, why=f"Exit_status={code} ({_DEADLY[code % _KILLED_BY_SIGNAL]})")
    return None


def submissions(lines: List[Tuple[int, str]]) -> Dict[str, Any]:
    """From the server's log: its last refusals, those since it last took a job, its pauses, and qmgr's changes."""
    refused: List[Dict[str, Any]] = []
    lately: List[Dict[str, Any]] = []
    accepted = 0
    changes = qmgr_changes.newest(lines)
    lines = [(written, line) for written, line in lines if not _MEANWHILE.search(line)]
    pauses = {}
    for (written, line), (following, _) in zip(lines, [*lines[1:], (int(time.time()), "")]):
        request, refusal = _REQUEST.search(line), _REFUSAL.search(line)
        if request:
            event = "queuejob" if request.group(1) == "1" else "runjob"
            pauses[event] = {"at": written, "seconds": following - written}
            # OpenPBS logs nothing more of a job that a hook refuses with words of its own.
            if event == "queuejob":
                refused.append(
                    {"at": written, "code": 0, "words": "", "user": request.group(2), "host": request.group(3)}
                )
        elif refusal:
            code, words, user, host = refusal.groups("")
            if refused and refused[-1]["code"] == 0:
                refused.pop()
            refused.append(
                {"at": written, "code": int(code), "words": masking.message(words[:300]), "user": user, "host": host}
            )
            lately.append(refused[-1])
        elif (
            ";Job Queued at request of" in line or ";perform_commit_work;job_id" in line or ";req_commit;job_id" in line
        ):
            accepted, refused = written, []
    return {
        "last_accepted": accepted,
        "refused": refused[-_MAX_REFUSALS:],
        "pauses": pauses,
        "lately": lately[-_MAX_REFUSALS:],
        "changes": changes,
    }
