"""One second of a daemon's life: its busiest thread, the busiest disk, and who makes the most writes."""

import os
import time
from typing import Any, Dict, List, Optional

from .._core import budget, files
from .processes import read_proc, stat_fields

_SAMPLE_SECONDS = 1.0
_SECTOR_BYTES = 512

Counters = Dict[str, List[int]]


def sample(pid: int) -> Dict[str, Any]:
    started = time.monotonic()
    before = (_threads(pid), disks(read_proc("/proc/diskstats")), _writers())
    time.sleep(_SAMPLE_SECONDS)
    after = (_threads(pid), disks(read_proc("/proc/diskstats")), _writers())
    budget.waiting_on("/proc")
    threads, busy, writers = (_growth(old, new) for old, new in zip(before, after))
    seconds = time.monotonic() - started
    return {
        "thread": _busiest_thread(pid, threads, seconds),
        "disk": busiest_disk(busy, seconds),
        "writer": _busiest_writer(writers, seconds),
    }


def disks(diskstats: str) -> Counters:
    """For each device: milliseconds busy, requests and sectors."""
    rows = (line.split() for line in diskstats.splitlines())
    whole = (row for row in rows if len(row) > 12 and "".join(row[3:13]).isdecimal())
    return {row[2]: [int(row[12]), int(row[3]) + int(row[7]), int(row[5]) + int(row[9])] for row in whole}


def busiest_disk(growth: Counters, seconds: float) -> Optional[Dict[str, Any]]:
    name = _top({name: counts for name, counts in growth.items() if counts[1]})
    if name is None:
        return None
    busy_ms, requests, sectors = growth[name]
    return {
        "name": name,
        "busy_percent": min(100, round(busy_ms / seconds / 10)),
        "requests_per_second": round(requests / seconds),
        "bytes_per_request": sectors * _SECTOR_BYTES // requests,
    }


def _busiest_thread(pid: int, growth: Counters, seconds: float) -> Optional[Dict[str, Any]]:
    thread = _top(growth)
    if thread is None:
        return None
    return {
        "id": int(thread),
        "name": read_proc(f"/proc/{pid}/task/{thread}/comm").strip(),
        "cpu_percent": round(100 * growth[thread][0] / os.sysconf("SC_CLK_TCK") / seconds),
    }


def _busiest_writer(growth: Counters, seconds: float) -> Optional[Dict[str, Any]]:
    pid = _top(growth)
    if pid is None or not growth[pid][0]:
        return None
    calls, written = growth[pid]
    return {
        "pid": int(pid),
        "name": read_proc(f"/proc/{pid}/comm").strip(),
        "writes_per_second": round(calls / seconds),
        "bytes_per_write": written // calls,
    }


def _threads(pid: int) -> Counters:
    fields = {name: stat_fields(f"/proc/{pid}/task/{name}/stat") for name in files.names_in(f"/proc/{pid}/task")}
    return {name: [int(row[11]) + int(row[12])] for name, row in fields.items() if row}


def _writers() -> Counters:
    counters = {}
    for pid in filter(str.isdigit, os.listdir("/proc")):
        words = read_proc(f"/proc/{pid}/io").split()
        values = dict(zip(words[::2], words[1::2]))
        if "syscw:" in values and int(pid) != os.getpid():
            counters[pid] = [int(values["syscw:"]), int(values["wchar:"])]
    return counters


def _growth(old: Counters, new: Counters) -> Counters:
    return {name: [now - then for then, now in zip(old[name], new[name])] for name in new if name in old}


def _top(growth: Counters) -> Optional[str]:
    return max(growth, key=growth.__getitem__, default=None)
