"""`qacct -j` as people paste it: whole, or cut down to the lines about the job's end."""

import re
from collections.abc import Iterator

from ....module_utils._gridengine.job import accounted
from ....module_utils._system.job_records import HISTORY, RUN_TIME, JobRecord
from ..._job.documents import of_records
from ..._model.scheduler import Document

_ASKED = re.compile(r"\bqacct\b.{0,200}? -j +(\d{1,10})\b")
_NUMBER, _FAILED, _STATUS, _SLOTS = (
    re.compile(rf"(?m)^[ \t]*{name}[ \t]+\d") for name in ("jobnumber", "failed", "exit_status", "slots")
)
_NO_NUMBER = "N"
_KILLED, _LOWEST_SIGNAL_STATUS = 137, 129
# The failure code that lists three limits, and its message.
_ANY_LIMIT, _ANY_LIMIT_MESSAGE = "failed 37 ", "sge-hard-limit"
# Times are local, so a larger excess may be a change of the clocks.
_SECONDS_TO_KILL = 300


def documents(command: str, text: str) -> Iterator[Document]:
    is_whole = bool(_NUMBER.search(text))
    records = [_with_run_time(one) for one in (accounted(text) if is_whole else _excerpt(command, text))]
    # Of any other excerpt, the known messages say more.
    records = [one for one in records if is_whole or _is_at_a_limit(one) or _failed_by_itself(one)]
    is_settled = all(map(_is_at_a_limit, records))
    if is_settled:
        records = [one._replace(said=[line for line in one.said if not line.startswith(_ANY_LIMIT)]) for one in records]
    for document in of_records("qacct -j", HISTORY, records):
        yield document._replace(settles=(_ANY_LIMIT_MESSAGE,) if is_settled else ())


def _excerpt(command: str, text: str) -> list[JobRecord]:
    if not len(_FAILED.findall(text)) == len(_STATUS.findall(text)) == 1:
        return []
    asked = _ASKED.search(f"{command}\n{text}")
    if not asked and not re.search(r"\b(?:qacct|qsub_time|granted_pe|ru_wallclock|maxvmem)\b", f"{command} {text}"):
        return []
    records = accounted(re.sub(r"(?m)^(?=[ \t]*exit_status)", f"jobnumber {asked[1] if asked else 0}\n", text))
    if not _SLOTS.search(text):
        # The other limits count for each slot.
        records = [one._replace(limits={RUN_TIME: (one.limits or {}).get(RUN_TIME, 0)}) for one in records]
    return records if asked else [one._replace(id=_NO_NUMBER) for one in records]


def _with_run_time(record: JobRecord) -> JobRecord:
    """Where ru_wallclock was cut out, the start and the end may show that the job ran to its limit."""
    limit, elapsed = (record.limits or {}).get(RUN_TIME), record.ended - record.started
    if limit and record.started and 0 <= elapsed - limit <= _SECONDS_TO_KILL:
        return record._replace(used={RUN_TIME: elapsed, **(record.used or {})})
    return record


def _is_at_a_limit(record: JobRecord) -> bool:
    used, limits = record.used or {}, record.limits or {}
    return record.exit_status == _KILLED and any(0 < limit <= used.get(name, 0) for name, limit in limits.items())


def _failed_by_itself(record: JobRecord) -> bool:
    return not record.is_aborted and 0 < (record.exit_status or 0) < _LOWEST_SIGNAL_STATUS
