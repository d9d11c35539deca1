"""qsub and qdel. No script is ever run, and a job ends only when it is deleted."""

import sys
import time

from .. import options
from ..host import Exit
from ..pbs import objects, values
from . import dialect, logs


def add(host, owner, **fields):
    job_id = f"{host.state['next_job']}.{host.name}"
    host.state["next_job"] += 1
    job = {"name": "STDIN", "owner": owner, "state": "Q", "queue": "workq", "cores": 1, "time": int(time.time())}
    host.state["jobs"][job_id] = dict(job, **fields)
    return job_id


def start(host, job_id, name, slots):
    host.state["node"][name]["_jobs"][job_id] = slots
    host.state["jobs"][job_id].update(state="R", node=name, slot=slots[0])


def qsub(host, arguments):
    dialect.answer_version(host, arguments)
    given, _ = options.parse("qsub", arguments, "fh", "lNq")
    dialect.connect(host, "qsub")
    request = options.pairs(given.get("l", ""), ",")
    fields = {"name": given.get("N", "STDIN"), "state": "H" if "h" in given else "Q", "arguments": " ".join(arguments)}
    if "select" in request:
        fields.update(select=request["select"], cores=int(options.pairs(request["select"], ":").get("ncpus", 1)))
    if "walltime" in request:
        fields["walltime"] = values.combine(dialect, "time", None, "=", request["walltime"])
    with host:
        queue = given.get("q", host.state["server"][""].get("default_queue"))
        if queue not in host.state["queue"]:
            raise Exit(170, "qsub: Unknown queue\n")
        if host.state["queue"][queue].get("enabled") != "True":
            raise Exit(173, "qsub: Queue is not enabled\n")
        job_id = add(host, host.user, queue=queue, **fields)
        logs.server(host, f"0100;Job;{job_id};enqueuing into {queue}, state Q hop 1")
        _schedule(host, job_id)
    print(job_id)


def _schedule(host, job_id):
    """A job gets one chance to start, when it is submitted."""
    state, job = host.state, host.state["jobs"][job_id]
    if job["state"] != "Q" or state["server"][""].get("scheduling") != "True" or not host.pid("pbs_sched"):
        return
    if state["queue"][job["queue"]].get("started") != "True":
        job["comment"] = "Not Running: Queue not started."
        return
    for name, node in state["node"].items():
        slots = dialect.free_slots(node)
        if len(slots) >= job["cores"] and not node.get("state"):
            start(host, job_id, name, slots[: job["cores"]])
            vnode = f"({name}:ncpus={job['cores']})"
            logs.server(host, f"0008;Job;{job_id};Job Run at request of Scheduler@{host.name} on exec_vnode {vnode}")
            return
    total = sum(int(node.get("resources_available.ncpus", 0)) for node in state["node"].values())
    job["comment"] = "Not Running: Not enough free nodes available"
    if job["cores"] > total:
        job["comment"] = (
            f"Can Never Run: Insufficient amount of resource: ncpus (R: {job['cores']} A: {total} T: {total})"
        )


def qdel(host, arguments):
    dialect.answer_version(host, arguments)
    given, words = options.parse("qdel", arguments, "", "W")
    for word in words:
        if not word.partition(".")[0].isdigit():
            raise Exit(1, f"qdel: illegally formed job identifier: {word}\n")
    dialect.connect(host, "qdel")
    with host:
        return max([_delete(host, word, given.get("W") == "force") for word in words], default=2)


def _delete(host, word, force):
    job_id = objects.job_id(host, word)
    job = host.state["jobs"].get(job_id)
    if job is None:
        sys.stderr.write(f"qdel: Unknown Job Id {word}\n")
        return 153
    if job["owner"] != host.user and not objects.privilege(host):
        sys.stderr.write(f"qdel: Unauthorized Request  {job_id}\n")
        return 159
    del host.state["jobs"][job_id]
    node = host.state["node"].get(job.get("node"))
    if node is None:
        logs.delete_request(host, job_id, host.caller, running=False)
        logs.server(host, f"0100;Job;{job_id};dequeuing from {job['queue']}, state E")
        return 0
    del node["_jobs"][job_id]
    node["last_used_time"] = str(int(time.time()))
    seconds = 1 if force else logs.delete_seconds(host.state["polling"])
    # Backdated to end now: nothing sleeps, and no line lies in the future.
    logs.deletion(host, job_id, job["node"], host.caller, int(time.time()) - seconds, seconds)
    return 0
