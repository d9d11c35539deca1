"""The jobs of Torque or OpenPBS, from one `qstat -f` that is reduced as it arrives."""

import contextlib
import re
import time
from typing import Any, Dict, List, Set

from .._system import ending_jobs, outcome
from . import amounts, started, summaries
from .client import Client
from .listing import Attributes

# Listing more jobs in full would itself stall the server, so then only the oldest that wait are.
MAX_LISTED_JOBS, _SAMPLED_JOBS = 20000, 1000
_COUNTED = {"Queued": outcome.WAITING, "Waiting": outcome.WAITING, "Held": outcome.HELD, "Running": outcome.RUNNING}
_DETAILS = ("job_state", "Hold_Types", "depend", "Execution_Time", "egroup", "project", "exec_host", "exit_status")
_COUNTS = ("array_state_count", "start_count")
_OF_A_START = ("start_time", "substate", "session_id")
_READ = (*_DETAILS, *_COUNTS, "Job_Owner", "queue", "comment", "[qem]time", "schedselect", "stageout", *_OF_A_START)
# Nothing else is kept: the rest holds each job's environment.
_LINE = re.compile(rf"(?m)^(?:Job Id: (\S+)|    ({'|'.join(_READ)}|Resource_List\.\w+) = ([^\r\n]*))".encode())
_HOST = re.compile(rb"(?:^|\+)([^/+]{1,255})/")
_ENDED, _STARTED = ("C", "F", "X", "M"), ("R", "E", "S", "U")
_MAX_VALUE, _MAX_RESOURCES, _MAX_QUEUES = 500, 30, 50
_LONGEST_EXIT_SECONDS = 1800


class Jobs:
    def __init__(self, product: str) -> None:
        self.product = product
        self.is_sample = False
        # Job numbers, for telling a start that lasts from one that was put back.
        self.running: Set[str] = set()
        self.queued: Set[str] = set()
        # The owner of each waiting job whose start has been tried.
        self.tried: Dict[str, str] = {}
        self.comments: List[str] = []
        # For each queue, what its jobs' chunks ask for: the largest amount, or one of the words.
        self.requested: Dict[str, outcome.Amounts] = {}
        self.started: List[started.Started] = []
        self._workload = outcome.Workload()
        self._ending: List[ending_jobs.EndingJob] = []
        self._totals: Dict[str, int] = {}
        self._id = ""
        self._job: Attributes = {}
        self._hosts: List[str] = []

    def read(self, tools: Client, server: Attributes) -> "Jobs":
        counts = {state: summaries.jobs_in_state(server, state) for state in (*_COUNTED, "Transit", "Exiting", "Begun")}
        options = ["-f", "-1", "-t"] if self.product == "torque" else ["-fw"]
        self.is_sample = sum(counts.values()) > MAX_LISTED_JOBS
        if self.is_sample:
            for state, name in _COUNTED.items():
                self._totals[name] = self._totals.get(name, 0) + counts[state]
            waiting = tools.run("qselect", "-s", "QH").checked().split()[:_SAMPLED_JOBS]
            if waiting:
                # It exits with an error if one of them has ended meanwhile.
                tools.run("qstat", *options, *waiting, keep=self.feed)
        # Torque's counts can drift from its jobs, so it is always asked.
        elif any(counts.values()) or self.product == "torque":
            tools.run("qstat", *options, keep=self.feed).checked()
        self.finish()
        return self

    def feed(self, lines: bytes) -> bytes:
        for job, name, value in _LINE.findall(lines):
            if job:
                self.finish()
                self._id = job.decode("utf-8", "replace")[:_MAX_VALUE]
            else:
                self._job.setdefault(name.decode(), value[:_MAX_VALUE].decode("utf-8", "replace").strip())
            if name == b"exec_host":
                # From the whole value, which names every core of a wide job.
                self._hosts = [host.decode("utf-8", "replace") for host in dict.fromkeys(_HOST.findall(value))]
        return b""

    def finish(self) -> None:
        job_id, job, nodes = self._id, self._job, self._hosts
        self._id, self._job, self._hosts = "", {}, []
        letter = job.get("job_state", "C")
        if not job_id or letter in _ENDED:
            return
        if letter not in _STARTED:
            self.queued.add(job_id.split(".")[0])
        if letter in ("Q", "H", "W") and "comment" in job:
            self.comments.append(f"{job_id}: {job['comment']}\n")
        facts = self._facts(job_id, job)
        self._note_request(facts)
        if letter not in _STARTED and "start_count" in job:
            self.tried[job_id] = facts.owner
        if letter in _STARTED:
            self.started.append(_start(job, facts, nodes))
            # One that hangs in its start is no proof that jobs can run.
            if self.started[-1].has_begun():
                self.running.add(job_id.split(".")[0])
        if letter == "E" and facts.state == outcome.RUNNING:
            self._ending.append(_ending(job, facts, nodes))
        if letter == "B":
            self._workload.add(facts._replace(state=outcome.RUNNING, tasks=_tasks(job, "Running")), facts.owner)
        if facts.state == outcome.RUNNING:
            self._workload.add(facts._replace(reasons=(), details=None), facts.owner)
        elif facts.tasks:
            comment = re.sub(r"[0-9]+", "", job.get("comment", ""))[:80]
            self._workload.add(facts, (facts.owner, letter, job.get("Hold_Types"), "depend" in job, comment))

    def _note_request(self, facts: outcome.JobFacts) -> None:
        if facts.queue in self.requested or len(self.requested) < _MAX_QUEUES:
            noted = self.requested.setdefault(facts.queue, {})
            for name, asked in (facts.request or {}).items():
                if name in noted or len(noted) < _MAX_RESOURCES:
                    known = noted.setdefault(name, asked)
                    if not isinstance(known, str) and not isinstance(asked, str):
                        noted[name] = max(known, asked)

    def _facts(self, job_id: str, job: Attributes) -> outcome.JobFacts:
        asked = dict(list(amounts.under(job, "Resource_List").items())[:_MAX_RESOURCES])
        if self.product == "torque":
            cores, request = amounts.of_nodes(asked)
        else:
            cores, request = amounts.of_select(job.get("schedselect") or asked.get("select", "1"))
        letter, changed = job["job_state"], seconds_of(job.get("mtime", ""))
        state = outcome.RUNNING if letter in _STARTED else outcome.HELD if letter == "H" else outcome.WAITING
        if letter == "E" and 0 < changed < time.time() - _LONGEST_EXIT_SECONDS:
            state = outcome.ERROR
        eligible = seconds_of(job.get("etime") or job.get("qtime", ""))
        return outcome.JobFacts(
            id=job_id,
            state=state,
            owner=job.get("Job_Owner", "").partition("@")[0],
            queue=job.get("queue", ""),
            cores=cores,
            request=request,
            since=eligible if state == outcome.WAITING else changed,
            tasks=_tasks(job, "Queued") if "array_state_count" in job else 1,
            reasons=[job["comment"]] if "comment" in job and letter != "B" else [],
            details={"asked": asked, **{name: job[name] for name in (*_DETAILS, "start_count") if name in job}},
        )

    def workload(self) -> Dict[str, Any]:
        result = self._workload.result()
        result["jobs"].update(self._totals)
        result.update(started.starting(self.started, self.product))
        return dict(result, **ending_jobs.summarise(self._ending), **started.suspended(self.started, self.product))


def _ending(job: Attributes, facts: outcome.JobFacts, nodes: List[str]) -> ending_jobs.EndingJob:
    """Copying the files that a job stages out may well take long."""
    grace = _LONGEST_EXIT_SECONDS if "stageout" in job else 0
    return ending_jobs.EndingJob(facts.id, facts.owner, "E", facts.since, nodes, facts.cores, grace)


def _start(job: Attributes, facts: outcome.JobFacts, nodes: List[str]) -> started.Started:
    return started.Started(
        id=facts.id,
        owner=facts.owner,
        letter=job["job_state"],
        substate=job.get("substate", ""),
        nodes=nodes,
        cores=facts.cores,
        began=seconds_of(job.get("start_time", "")) if job.get("start_count", "1") == "1" else 0,
        changed=facts.since,
        session=job.get("session_id", ""),
    )


def _tasks(job: Attributes, state: str) -> int:
    return summaries.jobs_in_state({"state_count": job.get("array_state_count", "")}, state)


def seconds_of(date: str) -> int:
    """A date as ctime prints it, or 0."""
    match = re.fullmatch(r"\w{3} (\w{3}) +(\d\d?) (\d\d):(\d\d):(\d\d) (\d{4})", date)
    with contextlib.suppress(ValueError, OverflowError):
        if match:
            month = "JanFebMarAprMayJunJulAugSepOctNovDec".index(match.group(1)) // 3 + 1
            day, hour, minute, second, year = map(int, match.groups()[1:])
            return int(time.mktime((year, month, day, hour, minute, second, 0, 0, -1)))
    return 0
