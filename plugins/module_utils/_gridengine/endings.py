"""From the accounting file: the jobs that a signal ended, and what became of the last submissions."""

import collections
import contextlib
import json
import re
import time
from typing import Any, Counter, Dict, Iterator, List, Sequence

from .._core import files
from .._core.errors import TriageError
from .._system.processes import Process
from . import history, site_programs

_MOST_RECORDS, _MOST_KILLS, _MOST_PATHS = 2000, 60, 40
_SIGNALS_FROM = 128
_COLUMNS = {"qname": 0, "owner": 3, "job_number": 5, "submission_time": 8, "start_time": 9, "end_time": 10}
_COLUMNS.update(hostname=1, exit_status=12, cpu=36, category=39, maxvmem=42)
_PATH = re.compile(r"(?<![\w$}/:.\"'-])[\"']?(/(?:etc|opt|usr|srv|apps|cm)/[\w./+-]*\w)(?![\w./+$*{-])")
# What comes before a file that the script tests for, or writes.
_OPTIONAL = r"""(?:-[defrsx] |exists\(|isfile\(|>) *["']?"""


def _records(lines: List[str]) -> Iterator[Dict[str, Any]]:
    """The newest first."""
    for line in reversed(lines[-_MOST_RECORDS:]):
        with contextlib.suppress(IndexError, KeyError, ValueError):
            if line.startswith("{"):
                found = json.loads(line)
                raw = {name: found.get(name, 0) for name in _COLUMNS}
            else:
                fields = line.split(":")
                raw = {name: fields[column] for name, column in _COLUMNS.items()}
            start, end = history.seconds(raw["start_time"]), history.seconds(raw["end_time"])
            yield {
                "job": str(int(raw["job_number"])),
                "queue": str(raw["qname"]),
                "owner": str(raw["owner"]),
                "node": str(raw["hostname"]),
                "submitted": history.seconds(raw["submission_time"]),
                "ended": end,
                "signal": int(raw["exit_status"]) - _SIGNALS_FROM,
                "used": {"rt": end - start, "cpu": float(raw["cpu"]), "vmem": float(raw["maxvmem"])},
                "asked": dict(re.findall(r"\b([hs]_[a-z]+)=([\w.]{1,30})", str(raw["category"]))),
            }


def kills(common: str, spool: str, since: int) -> List[Dict[str, Any]]:
    """`later` is how many jobs of its queue have ended after it.

    `at_an_end` says that another job of its owner had just ended on its node.
    """
    deleted = set(history.DELETION.findall("\n".join(history.tail(f"{spool}/messages")))) if spool else set()
    seen: Counter[str] = collections.Counter()
    found, records = [], list(_records(history.accounting(common)))
    ends = {(one["node"], one["owner"], one["ended"]) for one in records if one["signal"] <= 0}
    for record in records:
        if record["job"] not in deleted:
            if record["signal"] > 0 and record["ended"] >= since:
                at_an_end = any((record["node"], record["owner"], record["ended"] - ago) in ends for ago in (0, 1))
                found.append(dict(record, later=seen[record["queue"]], at_an_end=at_an_end))
            seen[record["queue"]] += 1
    return found[:_MOST_KILLS]


def verifier(common: str, spool: str, script: str, qmasters: Sequence[Process], queued: List[int]) -> Dict[str, Any]:
    """A rejection is logged only at log_info. But it uses up a job number, and starts a worker's verifier."""
    ended = list(_records(history.accounting(common)))
    log = "\n".join(history.tail(f"{spool}/messages"))
    deleted = re.findall(r"has (?:deleted|registered the) job(?:-array tasks? [\d:,-]+ of job)? (\d+)", log)
    accepted = max([0, *queued, *map(int, deleted), *(int(one["job"]) for one in ended)])
    last_submitted = max((one["submitted"] for one in ended), default=0)
    given_out = (files.read_optional(f"{spool}/jobseqnum") or "").strip()
    # The qmaster writes that file only now and then.
    verifiers = [child for qmaster in qmasters[:1] for child in site_programs.children(qmaster)]
    started = [time.time() - child.age() for child in verifiers]
    fresh = 0 if queued else sum(when > last_submitted + 2 for when in started)
    return {
        "path": script,
        "last_accepted": accepted,
        "vanished": max(fresh, int(given_out) - accepted if given_out.isdecimal() else 0),
        "logged_rejections": sum(int(job) > accepted for job in re.findall(r'JSV "[^"]*" rejected job (\d+)', log)),
        "longest_call": site_programs.longest_call(verifiers),
        "missing_paths": _missing_paths(script),
    }


def _missing_paths(script: str) -> List[str]:
    """The files of the site that the script names, and that are not there. It is only read."""
    text = ""
    with contextlib.suppress(TriageError):
        text = files.read_text(script)
    named = _PATH.findall(re.sub(r"(?m)^\s*#.*", "", text)) if text.startswith("#!") else []
    needed = [path for path in dict.fromkeys(named) if not re.search(_OPTIONAL + re.escape(path), text)]
    return [path for path in needed[:_MOST_PATHS] if not files.may_exist(path)][:3]
