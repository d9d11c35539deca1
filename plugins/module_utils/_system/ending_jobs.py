"""The key `ending` of the `workload` probe: jobs that were deleted or have ended, and that are still listed."""

from typing import Any, Dict, Iterable, NamedTuple, Sequence

_MOST_JOBS, _MOST_NODES, _MAX_TEXT = 20, 4, 300


class EndingJob(NamedTuple):
    id: str
    owner: str
    # In the scheduler's own letters, such as dr, E or X.
    shown_state: str
    # When it was deleted or began to end, or 0 if that is not known.
    since: int
    nodes: Sequence[str] = ()
    # Those that it still keeps from other jobs.
    cores: int = 1
    # The seconds that the site allows for this, such as the time between a warning signal and the kill.
    grace: int = 0
    # The scheduler's own words, if it has any.
    reason: str = ""


def summarise(jobs: Iterable[EndingJob]) -> Dict[str, Any]:
    """To be merged into the probe. It is empty where no job is ending."""
    ranked = sorted(jobs, key=lambda job: (not job.since, job.since + job.grace))
    oldest = [
        dict(job._asdict(), nodes=list(job.nodes[:_MOST_NODES]), reason=job.reason[:_MAX_TEXT])
        for job in ranked[:_MOST_JOBS]
    ]
    # From when on all of them are overdue, or 0 if that is not known.
    all_due = ranked[-1].since + ranked[-1].grace if ranked and ranked[-1].since else 0
    return {"ending": {"count": len(ranked), "oldest": oldest, "all_due": all_due}} if ranked else {}
