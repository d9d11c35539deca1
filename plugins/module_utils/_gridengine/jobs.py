"""The jobs, from qstat's XML as it arrives, and the qmaster's reasons for a few of them."""

import collections
import contextlib
import html
import re
import time
from typing import Any, Callable, Counter, Dict, List, Optional, Sequence, Set, Tuple

from .._core import budget
from .._core.signatures import Signature
from .._core.tally import tally_text
from .._system import ending_jobs, outcome
from .._system.ending_jobs import EndingJob
from . import amounts, config, queues, verdicts
from .client import Client

# Each verdict holds the qmaster's lock for a moment.
_MAX_ASKED, _MAX_VERIFIED, _MAX_OBJECTS = 40, 16, 4
_SPARE_SECONDS, _SECONDS_TO_ARRIVE = 3, 60
_ELEMENT = re.compile(r'<(\w+)(?: name="([^"]*)"[^>]*)?>([^<\n]*)</')
_FREE = re.compile("^(mem|swap|virtual)_free$")
_SHORT_OR_LOADED = re.compile(r'(?:host "|@)(\w[^"]*)" [a-z ]*(?:offers only [hq]c:(?!slots)|is overloaded)')
# Whether a job with this number and these tasks is wanted.
Selection = Callable[[str, str], bool]


def count_tasks(ranges: str) -> int:
    """
    >>> count_tasks("1-9:2,12"), count_tasks("")
    (6, 1)
    """
    spans = re.findall(r"(\d+)(?:-(\d+)(?::([1-9]\d*))?)?", ranges)
    return sum((int(last or first) - int(first)) // int(step or 1) + 1 for first, last, step in spans) or 1


def _time_of(stamp: str) -> int:
    with contextlib.suppress(ValueError, OverflowError):
        year, month, day, hour, minute, second = map(int, re.findall(r"\d+", stamp)[:6])
        return int(time.mktime((year, month, day, hour, minute, second, 0, 0, -1)))
    return 0


class Listing:
    """Takes `qstat -r -xml` in pieces, and keeps none of the text."""

    def __init__(self, deferred: Set[str], held_by_admin: Set[str], only: Optional[Selection] = None) -> None:
        self.workload = outcome.Workload()
        self.running_by_owner: Counter[str] = collections.Counter()
        self.running_arrays: Set[str] = set()
        self.records: Counter[str] = collections.Counter()
        self.ids: Set[str] = set()
        self.at_threshold: List[str] = []
        self.suspended: List[str] = []
        self.preempted = 0
        self.in_transfer: List[Tuple[int, str, str]] = []
        self.deleted: List[EndingJob] = []
        self.newest_running = 0
        self.newest_by_owner: Dict[str, int] = {}
        self.jobs_by_owner: Counter[str] = collections.Counter()
        self._deferred, self._held_by_admin = deferred, held_by_admin
        self._only = only
        self._rest = b""

    def __call__(self, lines: bytes) -> bytes:
        *records, self._rest = (self._rest + lines).split(b"</job_list>")
        for record in records:
            self._add(_ELEMENT.findall(record.decode("utf-8", "replace")))
        return b""

    def _add(self, elements: List[Any]) -> None:
        fields = {tag: text for tag, _, text in elements}
        job, owner, letters = fields["JB_job_number"], fields["JB_owner"], fields["state"]
        state = self._state_of(job, letters)
        self.records[state] += 1
        since = _time_of(fields.get("JAT_start_time") or fields.get("JB_submission_time", ""))
        self.newest_by_owner[owner] = max(since, self.newest_by_owner.get(owner, 0))
        self.jobs_by_owner[owner] += job not in self.ids
        self.ids.add(job)
        details: Dict[str, Any] = {}
        queue = fields.get("queue_name", "").partition("@")[0]
        if state == outcome.RUNNING:
            self.running_by_owner[owner] += 1
            self.newest_running = max(self.newest_running, int(job))
            self._note_idler(job, owner, letters, fields)
            if "t" in letters and "d" not in letters and 0 < since < time.time() - _SECONDS_TO_ARRIVE:
                self.in_transfer.append((since, job, fields.get("queue_name", "").partition("@")[2]))
            if "tasks" in fields:
                self.running_arrays.add(job)
        else:
            details = {
                "resources": {name: html.unescape(text) for tag, name, text in elements if tag == "hard_request"},
                "queues": [html.unescape(text) for tag, _, text in elements if tag == "hard_req_queue"],
                "pe": next((name for tag, name, _ in elements if tag == "requested_pe"), ""),
                "is_held_by_admin": job in self._held_by_admin,
                "is_deferred": job in self._deferred,
                "waits_for": [text for tag, _, text in elements if tag == "predecessor_jobs"][:_MAX_OBJECTS],
            }
            queue = ",".join(details["queues"])
        numbers = {name: amounts.number(text) for name, text in details.get("resources", {}).items()}
        facts = outcome.JobFacts(
            id=job,
            state=state,
            owner=owner,
            queue=queue,
            cores=int(fields.get("slots") or 1),
            request={name: details["resources"][name] if value is None else value for name, value in numbers.items()},
            since=since,
            tasks=count_tasks(fields.get("tasks", "")),
            details=details,
        )
        # Access lists and quotas differ by owner.
        alike = (owner, details["pe"], details["is_held_by_admin"]) if details else None
        if self._only is None:
            self.workload.add(facts, alike)
        elif self._only(job, fields.get("tasks", "")):
            node = fields.get("queue_name", "").partition("@")[2]
            self.workload.add(facts._replace(details=dict(details, node=node, letters=letters)), (alike, node, letters))

    def _note_idler(self, job: str, owner: str, letters: str, fields: Dict[str, str]) -> None:
        if "d" in letters:
            task = f"{job}.{fields['tasks']}" if "tasks" in fields else job
            nodes = fields.get("queue_name", "").split("@")[1:]
            self.deleted.append(EndingJob(task, owner, letters, 0, nodes, int(fields.get("slots") or 1)))
        elif "T" in letters:
            self.at_threshold.append(job)
        elif "s" in letters:
            self.suspended.append(job)
        elif "S" in letters or "P" in letters:
            self.preempted += 1

    def _state_of(self, job: str, letters: str) -> str:
        if "E" in letters:
            return outcome.ERROR
        if "q" not in letters:
            return outcome.RUNNING
        return outcome.HELD if "h" in letters or job in self._deferred else outcome.WAITING


class Jobs:
    """One reading serves the probes `workload` and `jobs`."""

    def __init__(self, client: Client, only: Optional[Selection] = None) -> None:
        self._client = client
        self._reasons: Dict[str, List[str]] = {}
        self._listing = Listing(deferred=self._ids("ha"), held_by_admin=self._ids("hsho"), only=only)
        client.run("qstat", "-u", "*", "-r", "-xml", keep=self._listing).checked()
        self._listing.workload.ask_why(_MAX_ASKED, self._explain)

    def workload(self) -> Dict[str, Any]:
        budget.waiting_on("qstat -u '*' -r")
        listing = self._listing
        found = dict(listing.workload.result(), submitted=len(listing.ids))
        for key, halted in (("at_threshold", listing.at_threshold), ("suspended", listing.suspended)):
            if halted:
                found[key] = {"count": len(halted), "ids": halted[:_MAX_OBJECTS]}
        if listing.preempted:
            found["preempted"] = listing.preempted
        for since, job, node in sorted(listing.in_transfer)[:1]:
            found["starting"] = {"count": len(listing.in_transfer), "ids": [job], "nodes": [node], "since": since}
        for user, count in listing.jobs_by_owner.most_common(1):
            found["busiest"] = {"user": user, "jobs": count}
        return dict(found, **ending_jobs.summarise(listing.deleted))

    def newest_by_owner(self) -> Dict[str, int]:
        return self._listing.newest_by_owner

    def numbers(self) -> List[int]:
        return [int(job) for job in self._listing.ids]

    def messages(self, known: List[Signature]) -> Dict[str, Any]:
        lines = (f"job {job}: {line}\n" for job, own in self._reasons.items() for line in own)
        records = self._listing.records
        found = tally_text(known, "qstat -j", "".join(lines))
        return dict(found, in_error=records[outcome.ERROR], waiting=records[outcome.WAITING])

    def _ids(self, states: str) -> Set[str]:
        def only_ids(lines: bytes) -> bytes:
            return b"".join(job + b" " for job in re.findall(rb"(?m)^ *(\d+) ", lines))

        return set(self._client.run("qstat", "-u", "*", "-s", states, keep=only_ids).checked().split())

    def _explain(self, groups: List[Dict[str, Any]]) -> Dict[str, Sequence[str]]:
        stuck = [group["ids"][0] for group in groups if group["state"] != outcome.HELD]
        listing = queues.described(self._client, stuck)
        self._reasons, reserving = queues.parse_reasons(listing), queues.parse_reserving(listing)
        found: Dict[str, Sequence[str]] = dict(self._reasons)
        waiting = [group for group in groups if group["state"] == outcome.WAITING]
        for group in waiting[:_MAX_VERIFIED]:
            if budget.current().remaining() < _SPARE_SECONDS:
                break
            job, details = group["ids"][0], group["details"]
            details.update(verdicts.ask(self._client, job))
            details["owner_runs"] = self._listing.running_by_owner[group["owners"][0]]
            if job in reserving:
                details["is_overtaken"] = self._listing.newest_running > int(job)
            details["tasks_run"] = job in self._listing.running_arrays
            verdict = details["empty"] if details["empty"]["fits"] is False else details["now"]
            found[job] = [reason["text"] for reason in verdict["reasons"]]
        judged = [one["details"] for one in waiting if "now" in one["details"]]
        self._add_loads(judged)
        self._add_settings(sorted(judged, key=lambda details: details["empty"]["fits"] is not False))
        return found

    def _add_loads(self, judged: List[Dict[str, Any]]) -> None:
        """The verdict for an empty cluster calls every load value unknown, so qhost must show which are reported."""
        unknown = [verdicts.unknown_resources(details["empty"]) for details in judged]
        # What is free can never be more than the total.
        wanted = [{*own, *(_FREE.sub(r"\1_total", name) for name in own)} for own in unknown]
        names = sorted({name for own in wanted for name in own})[:_MAX_VERIFIED]
        listing = self._client.run("qhost", "-F", ",".join(names)).stdout if names else ""
        reported = verdicts.largest_loads(listing)
        for details, own in zip(judged, wanted):
            if own:
                details["loads"] = {name: reported[name] for name in own if name in reported}
                details["on_a_host"] = sorted(name for name in own if f":{name}=" in listing)

    def _add_settings(self, blocked: List[Dict[str, Any]]) -> None:
        """qconf shows these objects one at a time, so only those that keep a job out are read."""
        read: Dict[Any, Dict[str, str]] = {}
        for details in blocked:
            if details["empty"]["fits"] is False:
                said = " ".join(reason["text"] for reason in details["empty"]["reasons"])
                host, parallel = re.search(r'(?:for|in) host "(\w[^"]*)"', said), details["pe"]
            else:
                said = " ".join(reason["text"] for reason in details["now"]["reasons"])
                host, parallel = _SHORT_OR_LOADED.search(said), ""
            wanted = {"pe_settings": ("-sp", parallel), "host_settings": ("-se", host.group(1) if host else "")}
            for key, question in wanted.items():
                if question[1] and question not in read and len(read) < _MAX_OBJECTS:
                    settings = config.parse(self._client.run("qconf", *question).stdout)
                    read[question] = {name: value[:300] for name, value in settings.items() if name != "load_values"}
                    read[question].update(
                        re.findall(r"\b(mem_total)=([0-9.]+[KMGT]?)", settings.get("load_values", ""))
                    )
                details[key] = read.get(question, {})
