"""Torque's qstat. For jobs, -f and -x give only the attributes that say where a job is."""

import sys

from .. import options
from ..host import Exit
from ..pbs import objects, render
from . import dialect, files

HEADER = (
    "Job ID                    Name             User            Time Use S Queue\n"
    "------------------------- ---------------- --------------- -------- - -----\n"
)


def main(host, arguments):
    dialect.answer_version(host, arguments)
    given, words = options.parse("qstat", arguments, "1BQftx")
    dialect.connect(host, "qstat", server_status="B" in given)
    width = None if "1" in given else 78
    if "B" in given:
        sys.stdout.write(render.qstat_full(f"Server: {host.name}", objects.show(host, dialect, "server", ""), width))
    elif "Q" in given:
        for name, queue in host.state["queue"].items():
            pairs = dict(objects.show(host, dialect, "queue", name), mtime=queue["mtime"]).items()
            sys.stdout.write(render.qstat_full(f"Queue: {name}", pairs, width))
    else:
        jobs = _select(host, words)
        _print(host, jobs if words or "t" in given else _fold_arrays(jobs), given, width)


def _select(host, words):
    """Other people's jobs are hidden without a word, unless they are asked for by name."""
    jobs, user = host.state["jobs"], host.user
    sees_all = objects.privilege(host) or host.state["server"][""].get("query_other_jobs") == "True"
    wanted = [objects.job_id(host, word) for word in words]
    for job_id in wanted:
        if job_id not in jobs:
            raise Exit(153, f"qstat: Unknown Job Id Error {job_id}\n")
        if not sees_all and jobs[job_id]["owner"] != user:
            raise Exit(159, f"qstat: Unauthorized Request  {job_id}\n")
    return {job_id: jobs[job_id] for job_id in wanted or jobs if sees_all or jobs[job_id]["owner"] == user}


def _fold_arrays(jobs):
    folded = {}
    for job_id, job in jobs.items():
        if "[" not in job_id:
            folded[job_id] = job
            continue
        parent = job_id.partition("[")[0] + "[]" + job_id.partition("]")[2]
        if parent not in folded or job["state"] == "R":
            folded[parent] = dict(job, name=job["name"].rpartition("-")[0])
            folded[parent].pop("exec_host", None)
    return folded


def _print(host, jobs, given, width):
    if "x" in given:
        bodies = ("".join(files.element(*pair) for pair in [("Job_Id", i)] + _pairs(host, j)) for i, j in jobs.items())
        print('<?xml version="1.0"?>\n<Data>' + "".join(f"<Job>{body}</Job>" for body in bodies) + "</Data>")
    elif "f" in given:
        sys.stdout.writelines(render.qstat_full(f"Job Id: {i}", _pairs(host, job), width) for i, job in jobs.items())
    elif jobs:
        sys.stdout.write(HEADER + "".join(_row(job_id, job) for job_id, job in jobs.items()))


def _pairs(host, job):
    pairs = [("Job_Name", job["name"]), ("Job_Owner", f"{job['owner']}@{host.name}"), ("job_state", job["state"])]
    pairs += [("queue", job["queue"]), ("server", host.name)]
    return pairs + [("exec_host", job["exec_host"])] if "exec_host" in job else pairs


def _row(job_id, job):
    # The table drops the server's domain, which node_usage and pbsnodes keep.
    short = ".".join(job_id.split(".")[:2])
    used = "00:00:00" if "exec_host" in job else "0"
    return f"{short:25.25}  {job['name']:16.16} {job['owner']:15.15} {used:>8} {job['state']} {job['queue']:15.15}\n"
