"""qsub, qrun and qdel. No script is ever run, and a job ends only when it is deleted."""

from .. import options
from ..host import Exit
from ..pbs import objects
from . import dialect, files, usage

UNAVAILABLE = "Resource temporarily unavailable"
FULL = "job allocation request exceeds currently available cluster nodes, 1 requested, 0 available"


def add(host, owner, spec, name="STDIN", state="Q", tasks=None, members=(None,)):
    """Queue a job, or the members of an array, and return its number."""
    number = host.state["next_job"]
    host.state["next_job"] += 1
    server = host.state["server"][""]
    server["next_job_number"] = str(number + 1)
    for member in members:
        job = {
            "name": name,
            "owner": owner,
            "state": state,
            "queue": server.get("default_queue", "batch"),
            "spec": spec,
        }
        if tasks:
            job["tasks"] = tasks
        if member is not None:
            job["name"] += f"-{member}"
        host.state["jobs"][f"{number}{'' if member is None else [member]}.{host.name}"] = job
    return number


def qsub(host, arguments):
    dialect.answer_version(host, arguments)
    given, _ = options.parse("qsub", arguments, "h", "lLNt")
    dialect.connect(host, "qsub")
    spec, tasks, members = options.pairs(given.get("l", ""), ",").get("nodes", "1"), None, (None,)
    if "L" in given:
        request = options.pairs(given["L"], ":")
        tasks = [(int(request.get("lprocs", 1)), int(request.get("gpus", 0)))] * int(request["tasks"])
    if "t" in given:
        bounds = given["t"].split("-")
        members = range(int(bounds[0]), int(bounds[-1]) + 1)
    with host:
        if host.state["terminating"]:
            raise Exit(214, "qsub: submit error (Request not allowed: Server shutting down)\n")
        number = add(host, host.user, spec, given.get("N", "STDIN"), "H" if "h" in given else "Q", tasks, members)
        job_id = f"{number}{'[]' if 't' in given else ''}.{host.name}"
        files.log(host, f"256;Job;{job_id};enqueuing into batch, state 1 hop 1")
        files.save_serverdb(host)
    print(job_id)


def qrun(host, arguments):
    given, words = options.parse("qrun", arguments, "a", "H")
    dialect.connect(host, "qrun")
    with host:
        for word in words:
            _run(host, objects.job_id(host, word), given.get("H"))


def _run(host, job_id, hosts):
    state, job = host.state, host.state["jobs"].get(job_id)
    if not objects.privilege(host):
        raise Exit(2, f"qrun: Unauthorized Request  {job_id}\n")
    if job is None:
        raise Exit(2, f"qrun: Unknown Job Id Error MSG=cannot locate job {job_id}\n")
    if job["state"] in "RC":
        raise Exit(2, f"qrun: Request invalid for state of job MSG=job already running {job_id}\n")
    # A host list replaces the request, so a bare name means one slot and no GPU.
    spec = hosts or job["spec"]
    where, request = spec.partition(":")[0], options.pairs(spec, ":")
    if not where.isdigit() and where not in state["node"]:
        raise Exit(2, f"qrun: Unknown node in hostlist '{where}...' for job {job_id}\n")
    tasks = job.get("tasks") or [(int(request.get("ppn", 1)), int(request.get("gpus", 0)))]
    name, slots = _find_slots(host, state["node"] if where.isdigit() else [where], sum(task[0] for task in tasks))
    if name is None:
        line = f"08;Job;{job_id};could not locate requested resources '{spec}' (node_spec failed) {FULL}"
        files.log(host, line, files.reject_line(host, 15046, f"{UNAVAILABLE} MSG={FULL}"))
        raise Exit(2, f"qrun: {UNAVAILABLE} MSG={FULL} {job_id}\n")
    # A new tcp_timeout takes effect only after the next job start.
    timeout, state["active_timeout"] = state["active_timeout"], state["server"][""].get("tcp_timeout", "300")
    if timeout == "0":
        log_timeout(host, job_id)
        raise Exit(2, f"qrun: Execution server rejected request MSG=connection to mom timed out {job_id}\n")
    placed = start(host, job_id, name, slots, tasks)
    usage.save(host, name)
    if not placed:
        log_placement_failure(host, job_id, spec)
        raise Exit(2, f"qrun: {UNAVAILABLE} {job_id}\n")
    files.log(host, f"08;Job;{job_id};Job Run at request of {host.caller}")


def _find_slots(host, names, count):
    """The server picks a node by its slots, which know nothing of leaked cores."""
    for name in names:
        node = host.state["node"][name]
        taken = [slot for slots in node["_jobs"].values() for slot in slots]
        free = [slot for slot in range(int(node.get("np", 1))) if slot not in taken]
        if len(free) >= count and dialect.node_states(host, node) == ["free"]:
            return name, free[:count]
    return None, None


def start(host, job_id, name, slots, tasks):
    node, job = host.state["node"][name], host.state["jobs"][job_id]
    if not usage.place(node, job_id, tasks, exclusive=0 if "tasks" in job else 6):
        return False
    node["_jobs"][job_id] = slots
    job.update(state="R", exec_host=f"{name}/{usage.ranges(slots)}")
    return True


def log_placement_failure(host, job_id, spec, when=None):
    line = f"08;Job;{job_id};Could not locate requested resources '{spec}' (node_spec failed) "
    files.log(host, line, files.reject_line(host, 15046, UNAVAILABLE), when=when)


def log_timeout(host, job_id, when=None):
    files.log(
        host,
        "01;Svr;PBS_Server;LOG_WARNING::Time out (15085) in send_job_work, "
        f"child timed-out attempting to start job {job_id}",
        f"08;Job;{job_id};unable to run job, MOM rejected/timeout",
        files.reject_line(host, 15043, "Execution server rejected request MSG=connection to mom timed out"),
        files.reject_line(host, 15085, "Time out"),
        when=when,
    )


def qdel(host, arguments):
    dialect.answer_version(host, arguments)
    _, words = options.parse("qdel", arguments, "p")
    dialect.connect(host, "qdel")
    with host:
        for word in words:
            _delete(host, objects.job_id(host, word))


def _delete(host, job_id):
    job = host.state["jobs"].get(job_id)
    if job is None:
        raise Exit(153, f"qdel: nonexistent job id: {job_id}\n")
    if job["owner"] != host.user and not objects.privilege(host):
        raise Exit(159, f"qdel: Unauthorized Request  {job_id}\n")
    files.log(host, f"08;Job;{job_id};Job deleted at request of {host.caller}")
    name = job.get("exec_host", "").partition("/")[0]
    if job["state"] == "R" and name in host.state["node"]:
        del host.state["node"][name]["_jobs"][job_id]
        usage.release(host, host.state["node"][name], job_id)
        usage.save(host, name)
        files.log(host, f"08;Job;{job_id};Job sent signal SIGTERM on delete")
    job["state"] = "C"
