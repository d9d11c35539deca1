"""A schedd's queue: the `workload` and `jobs` probes, from one listing."""

import re
from typing import Any, Dict, List, Sequence

from .._core import budget, masking
from .._core.signatures import Signature
from .._core.tally import tally_text
from .._system import ending_jobs, outcome
from . import ads, analysis, history
from .ads import Row, number
from .slots import RESOURCES
from .tools import Tools

# Holds that the user asked for, or that end by themselves.
OWN_HOLDS = (1, 15, 16)
_DETAILS = (
    *("JobStatus", "JobUniverse", "HoldReasonCode", "HoldReasonSubCode", "NumShadowStarts", "NumJobStarts"),
    *("LastRejMatchTime", "LastMatchTime", "LastRemoteHost", "ConcurrencyLimits", "AccountingGroup", "DeferralTime"),
)
_ATTRIBUTES = tuple(
    dict.fromkeys(
        (
            *history.ATTRIBUTES,
            *_DETAILS,
            *("AutoClusterId", "LastRejMatchReason"),
            *(f"Request{attribute}" for attribute, _ in RESOURCES.values()),
        )
    )
)
STATES = {1: outcome.WAITING, 2: outcome.RUNNING, 5: outcome.HELD, 6: outcome.RUNNING, 7: outcome.HELD}
_REMOVED, _VACATE_SECONDS = 3, 600
_ANALYSED_JOBS, _LISTED_HOLDS = 20, 2000
_LONGEST_VALUE, _MOST_ATTRIBUTES = 80, 150
_PRIVATE = re.compile(r"env|arg|cmd|claim|x509|iwd|log$|^(in|out|err)$|transfer(in|out)put|mail|notify|reason")


class Queue:
    def __init__(self, tools: Tools, only: Sequence[str] = ()) -> None:
        """`only` are the ids of jobs or clusters. Without any, it lists all."""
        self._tools = tools
        self._workload = outcome.Workload()
        self._lines: List[str] = []
        self._ending: List[ending_jobs.EndingJob] = []
        self.events = history.Events()
        listed = tools.run("condor_q", "-allusers", "-stream-results", *only, ads.ROWS, *_ATTRIBUTES, keep=self._take)
        # The whole command would leave no room for the tool's complaint.
        listed._replace(command="condor_q").checked()
        self._workload.ask_why(_ANALYSED_JOBS, self._reasons)
        budget.waiting_on("condor_q")

    def workload(self) -> Dict[str, Any]:
        return dict(self._workload.result(), **ending_jobs.summarise(self._ending))

    def hits(self, known: List[Signature]) -> Dict[str, Any]:
        return tally_text(known, "condor_q", "\n".join(self._lines))

    def _take(self, lines: bytes) -> bytes:
        for job in ads.rows(lines.decode("utf-8", "replace"), _ATTRIBUTES):
            if job.get("JobStatus") in STATES:
                self._add(job)
                self.events.add(job)
            # Without a node, it may only be waiting for its owner to fetch the output.
            elif job.get("JobStatus") == _REMOVED and "RemoteHost" in job:
                self._ending.append(_ending(job))
        return b""

    def _add(self, job: Row) -> None:
        state, job_id, owner = STATES[job["JobStatus"]], history.id_of(job), str(job.get("Owner", ""))
        request: outcome.Amounts = {
            resource: number(job, f"Request{attribute}") * unit
            for resource, (attribute, unit) in RESOURCES.items()
            if number(job, f"Request{attribute}") > 0 and state == outcome.WAITING
        }
        said = job.get("HoldReason" if state == outcome.HELD else "LastRejMatchReason", "")
        reason = "" if state == outcome.RUNNING else masking.message(str(said).strip())
        is_unwanted_hold = state == outcome.HELD and job.get("HoldReasonCode") not in OWN_HOLDS
        if is_unwanted_hold and reason and len(self._lines) < _LISTED_HOLDS:
            self._lines.append(f"job {job_id} is held: {reason}")
        details = {name: job[name] for name in _DETAILS if name in job and len(str(job[name])) < 300}
        telling = ("JobStatus", "JobUniverse", "AutoClusterId", "HoldReasonCode", "HoldReasonSubCode")
        facts = outcome.JobFacts(
            id=job_id,
            state=state,
            owner=owner,
            cores=max(1, number(job, "RequestCpus")),
            request=request,
            since=number(job, "EnteredCurrentStatus"),
            reasons=[reason],
            details={} if state == outcome.RUNNING else details,
        )
        alike = (owner, "DeferralTime" in job, *(job.get(name) for name in telling))
        self._workload.add(facts, None if state == outcome.RUNNING else alike)

    def _reasons(self, groups: List[Dict[str, Any]]) -> Dict[str, Sequence[str]]:
        waiting = {group["ids"][0]: group for group in groups if group["state"] == outcome.WAITING}
        if not waiting:
            return {}
        for ad in ads.whole(self._tools.run("condor_q", "-allusers", "-long", *waiting).stdout):
            group = waiting.get(f"{ad.get('clusterid')}.{ad.get('procid')}")
            if group:
                group["details"]["ad"] = public_part(ad)
        # It fails where the collector is down, and the listing still counts.
        analyses = analysis.by_job(self._tools.run("condor_q", "-allusers", "-better-analyze", *waiting).stdout)
        for job_id in waiting.keys() & analyses.keys():
            text = analyses[job_id]
            waiting[job_id]["details"].update(slots=analysis.counts(text), unmet=analysis.conditions(text))
            if any("no match" in reason for reason in waiting[job_id]["reasons"]):
                self._lines += [f"job {job_id}: {line}" for line in analysis.unmet_conditions(text)]
        return {job_id: analysis.unmet_conditions(text) for job_id, text in analyses.items()}


def _ending(job: Row) -> ending_jobs.EndingJob:
    return ending_jobs.EndingJob(
        id=history.id_of(job),
        owner=str(job.get("Owner", "")),
        shown_state="X",
        since=number(job, "EnteredCurrentStatus"),
        nodes=[str(job["RemoteHost"]).rpartition("@")[2]],
        cores=max(1, number(job, "RequestCpus")),
        grace=_VACATE_SECONDS,
    )


def public_part(ad: ads.Ad) -> ads.Ad:
    """What a START expression may test. Of an attribute that is private or long, only the name is kept."""
    return {
        name[:_LONGEST_VALUE]: ""
        if _PRIVATE.search(name) or masking.names_a_secret(name) or len(text) > _LONGEST_VALUE
        else text
        for name, text in list(ad.items())[:_MOST_ATTRIBUTES]
    }
