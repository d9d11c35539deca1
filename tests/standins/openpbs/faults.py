"""`standin openpbs ...`"""

import time

from ..host import Exit
from . import dialect, jobs, logs

POPULATED_CORES = 24


def declare(command):
    command(slow_delete).add_argument("--start", type=float, metavar="EPOCH")
    command(polling).add_argument("seconds", type=int, nargs="*", metavar="MIN MAX")


def slow_delete(host, start):
    """log an 18 s deletion; hosts given the same --start get matching halves"""
    seconds = logs.delete_seconds(logs.DEFAULT_POLLING)
    start = int(time.time() - seconds if start is None else start)
    job_id = f"{start % 1000000}.{host.name}"
    logs.deletion(host, job_id, next(iter(host.state["node"]), "node01"), f"alice@{host.name}", start, seconds)
    print(job_id)


def polling(host, seconds):
    """print the polling values that the MoM last loaded, or give a server those of a MoM on another host"""
    if len(seconds) not in (0, 2):
        raise Exit(2, "standin: give both MIN and MAX, or neither\n")
    if seconds:
        host.state["polling"] = tuple(seconds)
    print(*host.state["polling"])


def populate(host, node_count, job_count):
    """grow to --nodes nodes, and add --jobs one-core jobs that run where there is room"""
    known = host.state["node"]
    for name in (f"node{number:04d}" for number in range(1, node_count + 1)):
        if len(known) < node_count:
            known.setdefault(name, dialect.new_node(name, POPULATED_CORES))
    room = sorted((slot, name) for name, node in known.items() for slot in dialect.free_slots(node))
    for index in range(job_count):
        job_id = jobs.add(host, "alice")
        if index < len(room):
            jobs.start(host, job_id, room[index][1], [room[index][0]])
